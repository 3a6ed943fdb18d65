# A Talbot has each weapon in the place of its SRM 6, and shoots at a Ravelin from 3 hexes. The
# cluster roll is 7 unless a case gives another. A platoon of 28 stands in woods, so its losses are
# not doubled.
common:
  sides:
    blue: {units: {mek: {type: talbot, at: 1010, facing: S}}}
    red: {units: {foe: {type: ravelin, at: 1013, facing: N}}}
  dice:
    to-hit: always 12
    hit-location: always 7
    critical: always 2
    cluster: always 7
    piloting: always 12
    consciousness: always 12
    fall: always 1
    shutdown: always 12
    ammunition: always 12
    motive: always 2
cases:
  - name: Four of an SRM 6 strike one by one
    clauses: [meks.cluster]
    orders: [{order: volley, unit: mek, shots: [{weapon: srm-6, target: foe}]}]
    counts: [{event: unit_harmed, unit: foe, points: 2, count: 4}]
  - name: Twelve of an LRM 20 strike as 5, 5 and 2, at +4 for minimum range
    clauses: [meks.cluster, meks.damage]
    unit_types: {armed: {like: talbot, refit: {srm-6: lrm-20}}}
    sides: {blue: {units: {mek: {type: armed}}}}
    orders: [{order: volley, unit: mek, shots: [{weapon: lrm-20, target: foe}]}]
    expect: [{event: to_hit_rolled, number: 8}]
    counts:
      - {event: unit_harmed, unit: foe, points: 5, count: 2}
      - {event: unit_harmed, unit: foe, points: 2, count: 1}
  - name: A pulse laser is at -2
    clauses: [meks.weapons]
    unit_types: {armed: {like: talbot, refit: {srm-6: large-pulse-laser}}}
    sides: {blue: {units: {mek: {type: armed}}}}
    orders: [{order: volley, unit: mek, shots: [{weapon: large-pulse-laser, target: foe}]}]
    expect: [{event: to_hit_rolled, number: 2}]
    counts: [{event: unit_harmed, unit: foe, points: 9, count: 1}]
  - name: A heavy laser is at +1
    clauses: [meks.weapons]
    unit_types: {armed: {like: talbot, refit: {srm-6: clan-heavy-large-laser}}}
    sides: {blue: {units: {mek: {type: armed}}}}
    orders: [{order: volley, unit: mek, shots: [{weapon: heavy-large-laser, target: foe}]}]
    expect: [{event: to_hit_rolled, number: 5}]
    counts: [{event: unit_harmed, unit: foe, points: 16, count: 1}]
  - name: A snub-nose PPC does 10 at 9 hexes
    clauses: [meks.weapons]
    unit_types: {armed: {like: talbot, refit: {srm-6: snub-nose-ppc}}}
    sides: {blue: {units: {mek: {type: armed}}}, red: {units: {foe: {at: 1019}}}}
    orders: [{order: volley, unit: mek, shots: [{weapon: snub-nose-ppc, target: foe}]}]
    counts: [{event: unit_harmed, unit: foe, points: 10, count: 1}]
  - name: A snub-nose PPC does 8 at 10 hexes
    clauses: [meks.weapons]
    unit_types: {armed: {like: talbot, refit: {srm-6: snub-nose-ppc}}}
    sides: {blue: {units: {mek: {type: armed}}}, red: {units: {foe: {at: 1020}}}}
    orders: [{order: volley, unit: mek, shots: [{weapon: snub-nose-ppc, target: foe}]}]
    counts: [{event: unit_harmed, unit: foe, points: 8, count: 1}]
  - name: A snub-nose PPC does 5 at 14 hexes
    clauses: [meks.weapons]
    unit_types: {armed: {like: talbot, refit: {srm-6: snub-nose-ppc}}}
    sides: {blue: {units: {mek: {type: armed}}}, red: {units: {foe: {at: 1024}}}}
    orders: [{order: volley, unit: mek, shots: [{weapon: snub-nose-ppc, target: foe}]}]
    counts: [{event: unit_harmed, unit: foe, points: 5, count: 1}]
  - name: A heavy Gauss rifle does 20 at 7 hexes, and standing still takes no roll
    clauses: [meks.weapons]
    unit_types: {armed: {like: talbot, refit: {srm-6: heavy-gauss-rifle}}}
    sides: {blue: {units: {mek: {type: armed}}}, red: {units: {foe: {at: 1017}}}}
    orders: [{order: volley, unit: mek, shots: [{weapon: heavy-gauss-rifle, target: foe}]}]
    never: [{event: rolled, purpose: piloting, unit: mek}]
    counts: [{event: unit_harmed, unit: foe, points: 20, count: 1}]
  - name: Fired on the move it takes a roll by the firer's weight
    clauses: [meks.piloting]
    weapons: {recoil: {family: heavy-gauss, damage: 1, ranges: [6, 13, 20]}}
    unit_types:
      light: {like: sheets/ghost.mtf, refit: {medium-laser: recoil}}
      medium: {like: talbot, refit: {srm-6: recoil}}
      heavy: {like: sheets/warden.mtf, refit: {medium-laser: recoil}}
      assault: {like: ravelin, refit: {ac-20: recoil}}
    sides:
      blue:
        units:
          light: {type: light, at: 0910, facing: S}
          medium: {type: medium, at: 1110, facing: S}
          heavy: {type: heavy, at: 1210, facing: S}
          assault: {type: assault, at: 0810, facing: S}
      red: {units: {foe: {at: 1016}}}
    orders:
      - {order: move, unit: light, path: [0911]}
      - {order: volley, shots: [{weapon: recoil, target: foe}], unit: light}
      - {order: move, unit: medium, path: [1111]}
      - {order: volley, shots: [{weapon: recoil, target: foe}], unit: medium}
      - {order: move, unit: heavy, path: [1211]}
      - {order: volley, shots: [{weapon: recoil, target: foe}], unit: heavy}
      - {order: move, unit: assault, path: [0811]}
      - {order: volley, shots: [{weapon: recoil, target: foe}], unit: assault}
    counts:
      - {event: rolled, purpose: piloting, unit: light, against: 7, count: 1}
      - {event: rolled, purpose: piloting, unit: medium, against: 6, count: 1}
      - {event: rolled, purpose: piloting, unit: heavy, against: 5, count: 1}
      - {event: rolled, purpose: piloting, unit: assault, against: 4, count: 1}
  - name: An Ultra's double shot makes 8 heat, spends 2 rounds, and strikes twice on an 8
    clauses: [meks.rapid-fire]
    unit_types: {armed: {like: talbot, refit: {srm-6: ultra-ac-10}}}
    sides: {blue: {units: {mek: {type: armed, state: {heat: 5, shots: {left-torso 3: 3}}}}}}
    orders:
      - {order: volley, unit: mek, shots: [{weapon: ultra-ac-10, rounds: 3, target: foe}], refused: meks.rapid-fire}
      - {order: volley, unit: mek, shots: [{weapon: ultra-ac-10, rounds: 2, target: foe}]}
      - {order: volley, unit: mek, shots: [{weapon: ultra-ac-10, rounds: 2, target: foe}], turn: 2, refused: tacops.ammunition}
    dice: {cluster: 8}
    expect: [{event: heat_changed, gained: 8}]
    counts: [{event: unit_harmed, unit: foe, points: 10, count: 2}]
  - name: A 2 on a double shot jams it for good, but a 3 does not, nor a 2 on a single shot
    clauses: [meks.rapid-fire]
    unit_types: {armed: {like: talbot, refit: {srm-6: ultra-ac-5}}}
    sides: {blue: {units: {mek: {type: armed}}}}
    orders:
      - {order: volley, unit: mek, shots: [{weapon: ultra-ac-5, target: foe}]}
      - {order: volley, unit: mek, shots: [{weapon: ultra-ac-5, rounds: 2, target: foe}], turn: 2}
      - {order: volley, unit: mek, shots: [{weapon: ultra-ac-5, rounds: 2, target: foe}], turn: 3}
      - {order: volley, unit: mek, shots: [{weapon: ultra-ac-5, target: foe}], turn: 4, refused: meks.rapid-fire}
      - {order: unjam, unit: mek, weapon: ultra-ac-5, turn: 4, refused: meks.rapid-fire}
    dice: {to-hit: [2, 3, 2]}
    expect: [{event: jam_changed, turn: 3, jammed: true, seen_by: [blue]}]
  - name: A single shot never jams a rotary gun
    clauses: [meks.rapid-fire]
    unit_types: {armed: {like: talbot, refit: {srm-6: rotary-ac-5}}}
    sides: {blue: {units: {mek: {type: armed}}}}
    orders: [{order: volley, unit: mek, shots: [{weapon: rotary-ac-5, target: foe}]}]
    dice: {to-hit: 2}
    never: [{event: jam_changed}]
  - name: With 2 shots a rotary gun jams on 2, and not on 3
    clauses: [meks.rapid-fire]
    unit_types: {armed: {like: talbot, refit: {srm-6: rotary-ac-2}}}
    sides: {blue: {units: {mek: {type: armed}}}}
    orders:
      - {order: volley, unit: mek, shots: [{weapon: rotary-ac-2, rounds: 2, target: foe}]}
      - {order: volley, unit: mek, shots: [{weapon: rotary-ac-2, rounds: 2, target: foe}], turn: 2}
    dice: {to-hit: [3, 2]}
    expect: [{event: jam_changed, turn: 2}]
    counts: [{event: jam_changed, count: 1}]
  - name: With 3 shots a rotary gun jams on 2, and not on 3
    clauses: [meks.rapid-fire]
    unit_types: {armed: {like: talbot, refit: {srm-6: rotary-ac-2}}}
    sides: {blue: {units: {mek: {type: armed}}}}
    orders:
      - {order: volley, unit: mek, shots: [{weapon: rotary-ac-2, rounds: 3, target: foe}]}
      - {order: volley, unit: mek, shots: [{weapon: rotary-ac-2, rounds: 3, target: foe}], turn: 2}
    dice: {to-hit: [3, 2]}
    expect: [{event: jam_changed, turn: 2}]
    counts: [{event: jam_changed, count: 1}]
  - name: With 4 shots a rotary gun jams on 3, and not on 4
    clauses: [meks.rapid-fire]
    unit_types: {armed: {like: talbot, refit: {srm-6: rotary-ac-2}}}
    sides: {blue: {units: {mek: {type: armed}}}}
    orders:
      - {order: volley, unit: mek, shots: [{weapon: rotary-ac-2, rounds: 4, target: foe}]}
      - {order: volley, unit: mek, shots: [{weapon: rotary-ac-2, rounds: 4, target: foe}], turn: 2}
    dice: {to-hit: [4, 3]}
    expect: [{event: jam_changed, turn: 2}]
    counts: [{event: jam_changed, count: 1}]
  - name: With 5 shots a rotary gun jams on 3, and not on 4
    clauses: [meks.rapid-fire]
    unit_types: {armed: {like: talbot, refit: {srm-6: rotary-ac-2}}}
    sides: {blue: {units: {mek: {type: armed}}}}
    orders:
      - {order: volley, unit: mek, shots: [{weapon: rotary-ac-2, rounds: 5, target: foe}]}
      - {order: volley, unit: mek, shots: [{weapon: rotary-ac-2, rounds: 5, target: foe}], turn: 2}
    dice: {to-hit: [4, 3]}
    expect: [{event: jam_changed, turn: 2}]
    counts: [{event: jam_changed, count: 1}]
  - name: With 6 shots a rotary gun jams on 4, and not on 5
    clauses: [meks.rapid-fire]
    unit_types: {armed: {like: talbot, refit: {srm-6: rotary-ac-2}}}
    sides: {blue: {units: {mek: {type: armed}}}}
    orders:
      - {order: volley, unit: mek, shots: [{weapon: rotary-ac-2, rounds: 6, target: foe}]}
      - {order: volley, unit: mek, shots: [{weapon: rotary-ac-2, rounds: 6, target: foe}], turn: 2}
    dice: {to-hit: [5, 4]}
    expect: [{event: jam_changed, turn: 2}]
    counts: [{event: jam_changed, count: 1}]
  - name: It is cleared on a 7, in a turn with no fire and no jump
    clauses: [meks.rapid-fire]
    unit_types: {armed: {like: talbot, refit: {srm-6: rotary-ac-5}}}
    sides: {blue: {units: {mek: {type: armed}}}}
    orders:
      - {order: volley, unit: mek, shots: [{weapon: rotary-ac-5, rounds: 6, target: foe}]}
      - {order: move, unit: mek, path: [1009], jump: true, facing: S, turn: 2}
      - {order: unjam, unit: mek, weapon: rotary-ac-5, turn: 2, refused: meks.rapid-fire}
      - {order: unjam, unit: mek, weapon: rotary-ac-5, turn: 3}
      - {order: volley, unit: mek, shots: [{weapon: rotary-ac-5, rounds: 6, target: foe}], turn: 4}
    dice: {to-hit: [2, 12], unjam: 7}
    expect: [{event: rolled, purpose: unjam, against: 7, outcome: cleared}]
    counts: [{event: unit_harmed, unit: foe, points: 5, count: 4}]
  - name: An LB-X cluster round is at -1, with no help from a computer, and 6 pellets strike
    clauses: [meks.weapons, meks.cluster]
    sides: {blue: {units: {mek: {type: sheets/marksman.mtf}}}}
    orders: [{order: volley, unit: mek, shots: [{weapon: lb-10-x-ac, ammo: cluster, target: foe}]}]
    expect: [{event: to_hit_rolled, number: 3}]
    counts: [{event: unit_harmed, unit: foe, points: 1, count: 6}]
  - name: At a flyer, which adds 1, it is at -3
    clauses: [meks.weapons]
    sides: {blue: {units: {mek: {type: sheets/marksman.mtf}}}, red: {units: {foe: {type: dunlin}}}}
    orders: [{order: volley, unit: mek, shots: [{weapon: lb-10-x-ac, ammo: cluster, target: foe}]}]
    expect: [{event: to_hit_rolled, number: 2}]
  - name: So is a HAG
    clauses: [meks.weapons]
    unit_types: {armed: {like: talbot, refit: {srm-6: clan-hag-20}}}
    sides: {blue: {units: {mek: {type: armed}}}, red: {units: {foe: {type: dunlin}}}}
    orders: [{order: volley, unit: mek, shots: [{weapon: hag-20, target: foe}]}]
    expect: [{event: to_hit_rolled, number: 2}]
  - name: At short range a HAG's cluster roll of 7 is 9
    clauses: [meks.weapons, meks.cluster]
    unit_types: {armed: {like: talbot, refit: {srm-6: clan-hag-20}}}
    sides: {blue: {units: {mek: {type: armed}}}, red: {units: {foe: {at: 1013}}}}
    orders: [{order: volley, unit: mek, shots: [{weapon: hag-20, target: foe}]}]
    expect: [{event: rolled, purpose: cluster, total: 9, outcome: 16 of 20 hit}]
    counts:
      - {event: unit_harmed, unit: foe, points: 5, count: 3}
      - {event: unit_harmed, unit: foe, points: 1, count: 1}
  - name: At medium range a HAG's cluster roll of 7 is 7
    clauses: [meks.weapons, meks.cluster]
    unit_types: {armed: {like: talbot, refit: {srm-6: clan-hag-20}}}
    sides: {blue: {units: {mek: {type: armed}}}, red: {units: {foe: {at: 1019}}}}
    orders: [{order: volley, unit: mek, shots: [{weapon: hag-20, target: foe}]}]
    expect: [{event: rolled, purpose: cluster, total: 7, outcome: 12 of 20 hit}]
    counts:
      - {event: unit_harmed, unit: foe, points: 5, count: 2}
      - {event: unit_harmed, unit: foe, points: 2, count: 1}
  - name: At long range a HAG's cluster roll of 7 is 5
    clauses: [meks.weapons, meks.cluster]
    unit_types: {armed: {like: talbot, refit: {srm-6: clan-hag-20}}}
    sides: {blue: {units: {mek: {type: armed}}}, red: {units: {foe: {at: 1027}}}}
    orders: [{order: volley, unit: mek, shots: [{weapon: hag-20, target: foe}]}]
    expect: [{event: rolled, purpose: cluster, total: 5, outcome: 12 of 20 hit}]
    counts:
      - {event: unit_harmed, unit: foe, points: 5, count: 2}
      - {event: unit_harmed, unit: foe, points: 2, count: 1}
  - name: A Streak that misses spends nothing, and one that hits lands all six
    clauses: [meks.weapons]
    unit_types: {armed: {like: talbot, refit: {srm-6: streak-srm-6}}}
    sides: {blue: {units: {mek: {type: armed, state: {heat: 24}}}}}
    orders:
      - {order: volley, unit: mek, shots: [{weapon: streak-srm-6, target: foe}]}
      - {order: volley, unit: mek, shots: [{weapon: streak-srm-6, target: foe}], turn: 2}
    dice: {to-hit: [2, 12]}
    expect:
      - {event: heat_changed, turn: 1, gained: 0}
      - {event: heat_changed, turn: 2, gained: 4}
    counts:
      - {event: ammo_changed, count: 1}
      - {event: unit_harmed, unit: foe, points: 2, count: 6}
  - name: An MRM is at +1, and 18 of 30 strike in fives
    clauses: [meks.weapons, meks.cluster]
    unit_types: {armed: {like: talbot, refit: {srm-6: mrm-30}}}
    sides: {blue: {units: {mek: {type: armed}}}}
    orders: [{order: volley, unit: mek, shots: [{weapon: mrm-30, target: foe}]}]
    expect: [{event: to_hit_rolled, number: 5}]
    counts:
      - {event: unit_harmed, unit: foe, points: 5, count: 3}
      - {event: unit_harmed, unit: foe, points: 3, count: 1}
  - name: A rocket launcher is at +1, and fires once
    clauses: [meks.weapons]
    sides: {blue: {units: {mek: {type: sheets/warden.mtf}}}}
    orders:
      - {order: volley, unit: mek, shots: [{weapon: rocket-launcher-10, target: foe}]}
      - {order: volley, unit: mek, shots: [{weapon: rocket-launcher-10, target: foe}], turn: 2, refused: tacops.ammunition}
    expect: [{event: to_hit_rolled, number: 5}]
    counts:
      - {event: unit_harmed, unit: foe, points: 5, count: 1}
      - {event: unit_harmed, unit: foe, points: 1, count: 1}
  - name: An MML with LRMs has their minimum range and their groups
    clauses: [meks.weapons]
    unit_types: {armed: {like: talbot, refit: {srm-6: mml-9}}}
    sides: {blue: {units: {mek: {type: armed}}}}
    orders: [{order: volley, unit: mek, shots: [{weapon: mml-9, target: foe}]}]
    expect: [{event: to_hit_rolled, number: 8}]
    counts: [{event: unit_harmed, unit: foe, points: 5, count: 1}]
  - name: With SRMs it has none, and they strike singly
    clauses: [meks.weapons]
    unit_types: {armed: {like: talbot, refit: {srm-6: mml-9, left-torso 3: IS Ammo MML-9 SRM}}}
    sides: {blue: {units: {mek: {type: armed}}}}
    orders: [{order: volley, unit: mek, shots: [{weapon: mml-9, target: foe}]}]
    expect: [{event: to_hit_rolled, number: 4}]
    counts: [{event: unit_harmed, unit: foe, points: 2, count: 5}]
  - name: An ATM 6 rolls 9 for a 7, and its 10 points fall in fives
    clauses: [meks.weapons]
    unit_types: {armed: {like: talbot, refit: {srm-6: clan-atm-6}}}
    sides: {blue: {units: {mek: {type: armed}}}}
    orders: [{order: volley, unit: mek, shots: [{weapon: atm-6, target: foe}]}]
    expect:
      - {event: to_hit_rolled, number: 6}
      - {event: rolled, purpose: cluster, total: 9}
    counts: [{event: unit_harmed, unit: foe, points: 5, count: 2}]
  - name: Its HE rounds do 3 each, with no minimum range
    clauses: [meks.weapons]
    unit_types: {armed: {like: talbot, refit: {srm-6: clan-atm-6, left-torso 3: Clan Ammo ATM-6 HE}}}
    sides: {blue: {units: {mek: {type: armed}}}}
    orders: [{order: volley, unit: mek, shots: [{weapon: atm-6, target: foe}]}]
    expect: [{event: to_hit_rolled, number: 4}]
    counts: [{event: unit_harmed, unit: foe, points: 5, count: 3}]
  - name: Its ER rounds do 1 each, and 18 hexes is medium range
    clauses: [meks.weapons]
    unit_types: {armed: {like: talbot, refit: {srm-6: clan-atm-6, left-torso 3: Clan Ammo ATM-6 ER}}}
    sides: {blue: {units: {mek: {type: armed}}}, red: {units: {foe: {at: 1028}}}}
    orders: [{order: volley, unit: mek, shots: [{weapon: atm-6, target: foe}]}]
    expect: [{event: to_hit_rolled, number: 6}]
    counts: [{event: unit_harmed, unit: foe, points: 5, count: 1}]
  - name: A Thunderbolt 15 does 7 at 5 hexes
    clauses: [meks.weapons]
    unit_types: {armed: {like: talbot, refit: {srm-6: thunderbolt-15}}}
    sides: {blue: {units: {mek: {type: armed}}}, red: {units: {foe: {at: 1015}}}}
    orders: [{order: volley, unit: mek, shots: [{weapon: thunderbolt-15, target: foe}]}]
    counts: [{event: unit_harmed, unit: foe, points: 7, count: 1}]
  - name: A Thunderbolt 15 does 15 at 6 hexes
    clauses: [meks.weapons]
    unit_types: {armed: {like: talbot, refit: {srm-6: thunderbolt-15}}}
    sides: {blue: {units: {mek: {type: armed}}}, red: {units: {foe: {at: 1016}}}}
    orders: [{order: volley, unit: mek, shots: [{weapon: thunderbolt-15, target: foe}]}]
    counts: [{event: unit_harmed, unit: foe, points: 15, count: 1}]
  - name: A flamer may give 2 heat in place of its damage
    clauses: [tacops.heat]
    unit_types: {armed: {like: talbot, refit: {srm-6: flamer}}}
    sides: {blue: {units: {mek: {type: armed}}}, red: {units: {foe: {state: {heat: 17}}}}}
    orders: [{order: volley, unit: mek, shots: [{weapon: flamer, heat: true, target: foe}]}]
    never: [{event: unit_harmed}]
    state: {foe: {heat: 2}}
  - name: A plasma rifle gives a Mek 10 points and a die of heat
    clauses: [meks.weapons]
    unit_types: {armed: {like: talbot, refit: {srm-6: plasma-rifle}}}
    sides: {blue: {units: {mek: {type: armed}}}, red: {units: {foe: {state: {heat: 17}}}}}
    orders: [{order: volley, unit: mek, shots: [{weapon: plasma-rifle, target: foe}]}]
    dice: {burst: 4}
    counts: [{event: unit_harmed, unit: foe, points: 10, count: 1}]
    state: {foe: {heat: 4}}
  - name: It gives a tank 10 and two dice, in fives
    clauses: [meks.weapons]
    unit_types: {armed: {like: talbot, refit: {srm-6: plasma-rifle}}}
    sides: {blue: {units: {mek: {type: armed}}}, red: {units: {foe: {type: redan}}}}
    orders: [{order: volley, unit: mek, shots: [{weapon: plasma-rifle, target: foe}]}]
    dice: {burst: 3+4}
    counts:
      - {event: unit_harmed, unit: foe, points: 5, count: 3}
      - {event: unit_harmed, unit: foe, points: 2, count: 1}
  - name: A plasma cannon gives a tank three dice
    clauses: [meks.weapons]
    unit_types: {armed: {like: talbot, refit: {srm-6: clan-plasma-cannon}}}
    sides: {blue: {units: {mek: {type: armed}}}, red: {units: {foe: {type: redan}}}}
    orders: [{order: volley, unit: mek, shots: [{weapon: plasma-cannon, target: foe}]}]
    dice: {burst: 1+2+4}
    counts:
      - {event: unit_harmed, unit: foe, points: 5, count: 1}
      - {event: unit_harmed, unit: foe, points: 2, count: 1}
  - name: Two of an array's three guns hit, on one location
    clauses: [meks.weapons, meks.cluster]
    sides: {blue: {units: {mek: {type: sheets/marksman.mtf}}}}
    orders:
      - {order: volley, unit: mek, shots: [{weapon: machine-gun-array, target: foe}, {weapon: machine-gun, target: foe}], refused: meks.weapons}
      - {order: volley, unit: mek, shots: [{weapon: machine-gun-array, target: foe}]}
    dice: {hit-location: 3}
    counts: [{event: unit_harmed, location: right-arm, points: 2, count: 2}]
  - name: An AC/20 kills 2 troopers
    clauses: [meks.weapons]
    map: {terrain: {1013: {woods: light}}}
    unit_types: {armed: {like: talbot, refit: {srm-6: ac-20}}}
    sides: {blue: {units: {mek: {type: armed}}}, red: {units: {foe: {type: rifle-platoon}}}}
    orders: [{order: volley, unit: mek, shots: [{weapon: ac-20, target: foe}]}]
    state: {foe: {men: 26}}
  - name: A medium pulse laser kills 1 and 2 more
    clauses: [meks.weapons]
    map: {terrain: {1013: {woods: light}}}
    unit_types: {armed: {like: talbot, refit: {srm-6: medium-pulse-laser}}}
    sides: {blue: {units: {mek: {type: armed}}}, red: {units: {foe: {type: rifle-platoon}}}}
    orders: [{order: volley, unit: mek, shots: [{weapon: medium-pulse-laser, target: foe}]}]
    state: {foe: {men: 25}}
  - name: A double shot from an Ultra AC/10 kills 2 and 1 more
    clauses: [meks.weapons]
    map: {terrain: {1013: {woods: light}}}
    unit_types: {armed: {like: talbot, refit: {srm-6: ultra-ac-10}}}
    sides: {blue: {units: {mek: {type: armed}}}, red: {units: {foe: {type: rifle-platoon}}}}
    orders: [{order: volley, unit: mek, shots: [{weapon: ultra-ac-10, rounds: 2, target: foe}]}]
    state: {foe: {men: 25}}
  - name: An SRM 4 kills 2, with no cluster roll
    clauses: [meks.weapons]
    map: {terrain: {1013: {woods: light}}}
    unit_types: {armed: {like: talbot, refit: {srm-6: srm-4}}}
    sides: {blue: {units: {mek: {type: armed}}}, red: {units: {foe: {type: rifle-platoon}}}}
    orders: [{order: volley, unit: mek, shots: [{weapon: srm-4, target: foe}]}]
    state: {foe: {men: 26}}
  - name: An ATM 9 kills 2, by its missiles
    clauses: [meks.weapons]
    map: {terrain: {1013: {woods: light}}}
    unit_types: {armed: {like: talbot, refit: {srm-6: clan-atm-9}}}
    sides: {blue: {units: {mek: {type: armed}}}, red: {units: {foe: {type: rifle-platoon}}}}
    orders: [{order: volley, unit: mek, shots: [{weapon: atm-9, target: foe}]}]
    state: {foe: {men: 26}}
  - name: A flamer kills four dice
    clauses: [meks.weapons]
    map: {terrain: {1013: {woods: light}}}
    unit_types: {armed: {like: talbot, refit: {srm-6: flamer}}}
    sides: {blue: {units: {mek: {type: armed}}}, red: {units: {foe: {type: rifle-platoon}}}}
    orders: [{order: volley, unit: mek, shots: [{weapon: flamer, target: foe}]}]
    dice: {burst: 1+2+3+4}
    state: {foe: {men: 18}}
  - name: A plasma rifle kills 10 and two dice
    clauses: [meks.weapons]
    map: {terrain: {1013: {woods: light}}}
    unit_types: {armed: {like: talbot, refit: {srm-6: plasma-rifle}}}
    sides: {blue: {units: {mek: {type: armed}}}, red: {units: {foe: {type: rifle-platoon}}}}
    orders: [{order: volley, unit: mek, shots: [{weapon: plasma-rifle, target: foe}]}]
    dice: {burst: 1+2}
    state: {foe: {men: 15}}
  - name: A pulse laser kills 3, doubled in the open
    clauses: [meks.infantry]
    unit_types: {armed: {like: talbot, refit: {srm-6: medium-pulse-laser}}}
    sides: {blue: {units: {mek: {type: armed}}}, red: {units: {foe: {type: rifle-platoon}}}}
    orders: [{order: volley, unit: mek, shots: [{weapon: medium-pulse-laser, target: foe}]}]
    state: {foe: {men: 22}}
  - name: A kick of 18 kills one trooper
    clauses: [meks.infantry, meks.kick]
    sides: {blue: {units: {mek: {type: ravelin, at: 1012}}}, red: {units: {foe: {type: rifle-platoon}}}}
    orders: [{order: strike, unit: mek, target: foe, blow: kick}]
    state: {foe: {men: 27}}
  - name: A kick of 20 kills two
    clauses: [meks.infantry, meks.kick]
    sides:
      blue: {units: {mek: {type: sheets/brawler.mtf, at: 1012, state: {heat: 9}}}}
      red: {units: {foe: {type: rifle-platoon}}}
    orders: [{order: strike, unit: mek, target: foe, blow: kick}]
    state: {foe: {men: 26}}
