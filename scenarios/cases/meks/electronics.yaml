# The Warden has an LRM 10 with Artemis, an LRM 5 with Narc-capable rounds, a Narc, an anti-missile
# system and a C3 master. The Marksman has a C3 slave and a targeting computer, and the Jammer ECM
# and C3i.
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
  - name: Artemis turns a cluster roll of 7 into 9
    clauses: [meks.artemis]
    sides: {blue: {units: {mek: {type: sheets/warden.mtf}}}, red: {units: {foe: {at: 1017}}}}
    orders: [{order: volley, unit: mek, shots: [{weapon: lrm-10, target: foe}]}]
    expect: [{event: rolled, purpose: cluster, total: 9, outcome: 8 of 10 hit}]
  - name: A modified roll stays at 12
    clauses: [meks.artemis, meks.cluster]
    sides: {blue: {units: {mek: {type: sheets/warden.mtf}}}, red: {units: {foe: {at: 1017}}}}
    orders: [{order: volley, unit: mek, shots: [{weapon: lrm-10, target: foe}]}]
    dice: {cluster: 12}
    expect: [{event: rolled, purpose: cluster, outcome: 10 of 10 hit}]
  - name: With the Artemis hit, its rounds are plain ones
    clauses: [meks.cluster]
    sides:
      blue: {units: {mek: {type: sheets/warden.mtf, state: {slots_hit: {left-torso: 3}}}}}
      red: {units: {foe: {at: 1017}}}
    orders: [{order: volley, unit: mek, shots: [{weapon: lrm-10, target: foe}]}]
    expect: [{event: rolled, purpose: cluster, total: 7}]
  - name: ECM 6 hexes from the target cancels Artemis
    clauses: [meks.ecm]
    sides:
      blue: {units: {mek: {type: sheets/warden.mtf}}}
      red: {units: {foe: {at: 1017}, jammer: {type: sheets/jammer.mtf, at: 1023}}}
    orders: [{order: volley, unit: mek, shots: [{weapon: lrm-10, target: foe}]}]
    expect: [{event: rolled, purpose: cluster, total: 7}]
  - name: At 7 hexes it does not
    clauses: [meks.artemis]
    sides:
      blue: {units: {mek: {type: sheets/warden.mtf}}}
      red: {units: {foe: {at: 1017}, jammer: {type: sheets/jammer.mtf, at: 1024}}}
    orders: [{order: volley, unit: mek, shots: [{weapon: lrm-10, target: foe}]}]
    expect: [{event: rolled, purpose: cluster, total: 9}]
  - name: It cancels an ATM's bonus
    clauses: [meks.weapons]
    unit_types: {armed: {like: talbot, refit: {srm-6: clan-atm-6}}}
    sides: {blue: {units: {mek: {type: armed}}}, red: {units: {foe: {type: sheets/jammer.mtf}}}}
    orders: [{order: volley, unit: mek, shots: [{weapon: atm-6, target: foe}]}]
    expect: [{event: rolled, purpose: cluster, total: 7}]
  - name: A Narc pod does no harm, and from the next turn adds 2
    clauses: [meks.narc]
    sides: {blue: {units: {mek: {type: sheets/warden.mtf}}}, red: {units: {foe: {at: 1017}}}}
    orders:
      - {order: volley, unit: mek, shots: [{weapon: narc, target: foe}, {weapon: lrm-5, target: foe}]}
      - {order: volley, unit: mek, shots: [{weapon: lrm-5, target: foe}], turn: 2}
    expect:
      - {event: rolled, purpose: cluster, turn: 1, total: 7}
      - {event: rolled, purpose: cluster, turn: 2, total: 9}
    state: {foe: {armour: {centre-torso: 35}}}
  - name: With a pod on it, a target that nobody sees takes indirect fire, with no bonus
    clauses: [meks.narc, meks.indirect]
    map: {terrain: {0911-0913: {level: 4}}}
    sides: {blue: {units: {mek: {type: sheets/warden.mtf}}}, red: {units: {foe: {at: 1017}}}}
    orders:
      - {order: volley, unit: mek, shots: [{weapon: narc, target: foe}]}
      - {order: move, unit: mek, path: [0910], backward: [0910], facing: S, turn: 2}
      - {order: volley, unit: mek, shots: [{weapon: lrm-5, target: foe}], turn: 2}
    expect:
      - {event: to_hit_rolled, turn: 2, modifiers: {indirect fire: 1}}
      - {event: rolled, purpose: cluster, total: 7}
  - name: A pod inside its enemy's ECM does nothing
    clauses: [meks.narc]
    sides:
      blue: {units: {mek: {type: sheets/warden.mtf}}}
      red: {units: {foe: {type: sheets/jammer.mtf, at: 1017}}}
    orders:
      - {order: volley, unit: mek, shots: [{weapon: narc, target: foe}]}
      - {order: volley, unit: mek, shots: [{weapon: lrm-5, target: foe}], turn: 2}
    expect: [{event: rolled, purpose: cluster, turn: 2, total: 7}]
  - name: A pod is lost with its location
    clauses: [meks.narc]
    sides:
      blue: {units: {mek: {type: sheets/warden.mtf}}}
      red: {units: {foe: {at: 1017, state: {armour: {right-arm: 0}, structure: {right-arm: 1}}}}}
    orders:
      - {order: volley, unit: mek, shots: [{weapon: narc, target: foe}]}
      - {order: volley, unit: mek, shots: [{weapon: medium-laser, target: foe}], turn: 2}
      - {order: volley, unit: mek, shots: [{weapon: lrm-5, target: foe}], turn: 3}
    dice: {hit-location: [3, 3, 7]}
    expect: [{event: rolled, purpose: cluster, turn: 3, total: 7}]
  - name: AMS takes 4 from the first flight's roll, for 1 heat, and nothing from the second
    clauses: [meks.ams]
    sides:
      blue: {units: {mek: {type: petard}}}
      red: {units: {foe: {type: sheets/warden.mtf, at: 1017, state: {heat: 10}}}}
    orders:
      - {order: volley, unit: mek, shots: [{weapon: lrm-15, target: foe}, {weapon: lrm-15, target: foe}]}
    expect:
      - {event: rolled, purpose: cluster, total: 3, outcome: 5 of 15 hit}
      - {event: rolled, purpose: cluster, total: 7}
    state: {foe: {heat: 1}}
  - name: It does not engage missiles from behind
    clauses: [meks.cluster]
    sides: {red: {units: {foe: {type: sheets/warden.mtf, facing: S}}}}
    orders: [{order: volley, unit: mek, shots: [{weapon: srm-6, target: foe}]}]
    expect: [{event: rolled, purpose: cluster, total: 7}]
  - name: A Streak 6 counts as 11 less 4, so 4 strike
    clauses: [meks.ams]
    unit_types: {armed: {like: talbot, refit: {srm-6: streak-srm-6}}}
    sides: {blue: {units: {mek: {type: armed}}}, red: {units: {foe: {type: sheets/warden.mtf}}}}
    orders: [{order: volley, unit: mek, shots: [{weapon: streak-srm-6, target: foe}]}]
    counts: [{event: unit_harmed, unit: foe, points: 2, count: 4}]
  - name: Of a Streak 2, one strikes
    clauses: [meks.ams]
    unit_types: {armed: {like: talbot, refit: {srm-6: streak-srm-2}}}
    sides: {blue: {units: {mek: {type: armed}}}, red: {units: {foe: {type: sheets/warden.mtf}}}}
    orders: [{order: volley, unit: mek, shots: [{weapon: streak-srm-2, target: foe}]}]
    counts: [{event: unit_harmed, unit: foe, points: 2, count: 1}]
  - name: It shoots a Thunderbolt down on 3, and not on 4
    clauses: [meks.ams]
    unit_types: {armed: {like: talbot, refit: {srm-6: thunderbolt-10}}}
    sides:
      blue: {units: {mek: {type: armed}}}
      red: {units: {foe: {type: sheets/warden.mtf, at: 1016}}}
    orders:
      - {order: volley, unit: mek, shots: [{weapon: thunderbolt-10, target: foe}]}
      - {order: volley, unit: mek, shots: [{weapon: thunderbolt-10, target: foe}], turn: 2}
    dice: {ams: [3, 4]}
    expect: [{event: unit_harmed, turn: 2}]
    counts: [{event: unit_harmed, unit: foe, points: 10, count: 1}]
  - name: C3 turns 14 hexes into short range, but gives a laser no more reach
    clauses: [meks.c3]
    sides:
      blue:
        units:
          mek: {type: sheets/marksman.mtf, at: 1001}
          master: {type: sheets/warden.mtf, at: 1014}
      red: {units: {foe: {at: 1015}}}
    orders:
      - {order: volley, unit: mek, shots: [{weapon: medium-laser, target: foe}], refused: tacops.to-hit}
      - {order: volley, unit: mek, shots: [{weapon: lb-10-x-ac, target: foe}]}
    expect: [{event: to_hit_rolled, number: 3, modifiers: {long range: 0}}]
  - name: With its master's computer hit, a slave has its own long range
    clauses: [tacops.to-hit]
    sides:
      blue:
        units:
          mek: {type: sheets/marksman.mtf, at: 1001}
          master: {type: sheets/warden.mtf, at: 1014, state: {slots_hit: {right-torso: 1}}}
      red: {units: {foe: {at: 1015}}}
    orders: [{order: volley, unit: mek, shots: [{weapon: lb-10-x-ac, target: foe}]}]
    expect: [{event: to_hit_rolled, number: 7}]
  - name: C3i needs no master
    clauses: [meks.c3]
    sides:
      blue:
        units:
          mek: {type: sheets/jammer.mtf, at: 1004}
          friend: {type: sheets/jammer.mtf, at: 1012}
    orders: [{order: volley, unit: mek, shots: [{weapon: medium-laser, target: foe}]}]
    expect: [{event: to_hit_rolled, number: 4}]
  - name: ECM that is seen cuts the link
    clauses: [tacops.to-hit]
    sides:
      blue:
        units:
          mek: {type: sheets/marksman.mtf, at: 1001}
          master: {type: sheets/warden.mtf, at: 1014}
      red: {units: {foe: {at: 1015}, jammer: {type: sheets/jammer.mtf, at: 1020}}}
    orders: [{order: volley, unit: mek, shots: [{weapon: lb-10-x-ac, target: foe}]}]
    expect: [{event: to_hit_rolled, number: 7, modifiers: {long range: 4}}]
  - name: So does ECM that is hidden
    clauses: [meks.ecm, meks.c3]
    sides:
      blue:
        units:
          mek: {type: sheets/marksman.mtf, at: 1001}
          master: {type: sheets/warden.mtf, at: 1014}
      red: {units: {foe: {at: 1015}, jammer: {type: sheets/jammer.mtf, at: 1020, hidden: true}}}
    orders: [{order: volley, unit: mek, shots: [{weapon: lb-10-x-ac, target: foe}]}]
    expect: [{event: to_hit_rolled, number: 7, modifiers: {meks.ecm: 4}}]
  - name: A Beagle probe finds a hidden squad at 4 hexes, and not at 5
    clauses: [meks.probe]
    sides:
      blue: {units: {mek: {type: sheets/runner.mtf}}}
      red:
        units:
          foe: {at: 2828}
          near: {type: british-squad, at: 1014, hidden: true}
          far: {type: british-squad, at: 1005, hidden: true}
    state: {near: {status: []}, far: {status: [hidden]}}
  - name: It finds one that it has moved up to
    clauses: [meks.probe]
    sides:
      blue: {units: {mek: {type: sheets/runner.mtf}}}
      red: {units: {foe: {at: 1016, hidden: true}}}
    orders: [{order: move, unit: mek, path: [1011, 1012]}]
    expect: [{event: status_changed, unit: foe, lost: [hidden], clause: meks.probe}]
  - name: It does not find one inside ECM
    clauses: [turn.fog]
    sides:
      blue: {units: {mek: {type: sheets/runner.mtf}}}
      red: {units: {foe: {type: sheets/jammer.mtf, at: 1014, hidden: true}}}
    orders: [{order: volley, unit: mek, shots: [{weapon: medium-laser, target: foe}], refused: turn.fog}]
    state: {foe: {status: [hidden]}}
  - name: Stealth armour makes a laser at 3 hexes need 4
    clauses: [meks.stealth]
    sides: {red: {units: {foe: {type: sheets/ghost.mtf, at: 1013}}}}
    orders: [{order: volley, unit: mek, shots: [{weapon: medium-laser, target: foe}]}]
    expect: [{event: to_hit_rolled, number: 4}]
  - name: Stealth armour makes a laser at 6 hexes need 7
    clauses: [meks.stealth]
    sides: {red: {units: {foe: {type: sheets/ghost.mtf, at: 1016}}}}
    orders: [{order: volley, unit: mek, shots: [{weapon: medium-laser, target: foe}]}]
    expect: [{event: to_hit_rolled, number: 7}]
  - name: Stealth armour makes a laser at 9 hexes need 10
    clauses: [meks.stealth]
    sides: {red: {units: {foe: {type: sheets/ghost.mtf, at: 1019}}}}
    orders: [{order: volley, unit: mek, shots: [{weapon: medium-laser, target: foe}]}]
    expect: [{event: to_hit_rolled, number: 10}]
  - name: It counts against a short-form tank too
    clauses: [meks.stealth]
    sides:
      blue: {units: {mek: {type: mastiff-tank}}}
      red: {units: {foe: {type: sheets/ghost.mtf, at: 1019}}}
    orders: [{order: fire, unit: mek, target: foe}]
    expect: [{event: to_hit_rolled, modifiers: {meks.stealth: 1}}]
  - name: And against TAG, which needs 4, 2 for medium range and 1 more
    clauses: [meks.stealth]
    sides:
      blue: {units: {mek: {type: dunlin}, gun: {type: culverin, at: 0101, ammo: {copperhead: 1}}}}
      red: {units: {foe: {type: sheets/ghost.mtf, at: 1019}}}
    orders: [{order: tag, unit: mek, target: foe}]
    dice: {tag: 12}
    expect: [{event: to_hit_rolled, number: 7}]
  - name: It makes 10 heat, and cannot be a secondary target
    clauses: [meks.stealth]
    sides: {red: {units: {ghost: {type: sheets/ghost.mtf, at: 1112, state: {heat: 3}}}}}
    orders:
      - {order: volley, unit: mek, shots: [{weapon: ppc, target: foe}, {weapon: srm-6, target: ghost}], refused: meks.stealth}
    state: {ghost: {heat: 3}}
  - name: With its ECM hit it does nothing
    clauses: [tacops.to-hit]
    sides:
      red: {units: {foe: {type: sheets/ghost.mtf, at: 1019, state: {slots_hit: {left-torso: 1}}}}}
    orders: [{order: volley, unit: mek, shots: [{weapon: medium-laser, target: foe}]}]
    expect: [{event: to_hit_rolled, number: 8}]
