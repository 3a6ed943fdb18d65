# A Talbot of 55 tons, with no right hand, faces a Ravelin of 90 in the next hex. Piloting is 5. The
# Brawler weighs 50 tons, with a sword on the left and a hatchet on the right.
common:
  sides:
    blue: {units: {mek: {type: talbot, at: 1010, facing: S}}}
    red: {units: {foe: {type: ravelin, at: 1011, facing: N}}}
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
  - name: "Both arms punch for 6: on 5, and on 6 with no hand"
    clauses: [meks.punch, meks.physical]
    orders: [{order: strike, unit: mek, target: foe, blow: punch}]
    dice: {limb-location: [3, 3]}
    expect:
      - {event: to_hit_rolled, number: 5}
      - {event: to_hit_rolled, number: 6}
    state: {foe: {armour: {centre-torso: 30}}}
  - name: The punch table from the front
    clauses: [meks.punch, meks.damage]
    sides: {red: {units: {foe: {facing: N}}}}
    orders:
      - {order: strike, unit: mek, target: foe, blow: punch}
      - {order: strike, unit: mek, target: foe, blow: punch, turn: 2}
      - {order: strike, unit: mek, target: foe, blow: punch, turn: 3}
    dice: {limb-location: [1, 2, 3, 4, 5, 6]}
    expect:
      - {event: unit_harmed, dice: [1], location: left-arm}
      - {event: unit_harmed, dice: [2], location: left-torso}
      - {event: unit_harmed, dice: [3], location: centre-torso}
      - {event: unit_harmed, dice: [4], location: right-torso}
      - {event: unit_harmed, dice: [5], location: right-arm}
      - {event: unit_harmed, dice: [6], location: head}
  - name: The punch table from the left
    clauses: [meks.punch, meks.damage]
    sides: {red: {units: {foe: {facing: SE}}}}
    orders:
      - {order: strike, unit: mek, target: foe, blow: punch}
      - {order: strike, unit: mek, target: foe, blow: punch, turn: 2}
      - {order: strike, unit: mek, target: foe, blow: punch, turn: 3}
    dice: {limb-location: [1, 2, 3, 4, 5, 6]}
    expect:
      - {event: unit_harmed, dice: [1], location: left-torso}
      - {event: unit_harmed, dice: [2], location: left-torso}
      - {event: unit_harmed, dice: [3], location: centre-torso}
      - {event: unit_harmed, dice: [4], location: left-arm}
      - {event: unit_harmed, dice: [5], location: left-arm}
      - {event: unit_harmed, dice: [6], location: head}
  - name: The punch table from the right
    clauses: [meks.punch, meks.damage]
    sides: {red: {units: {foe: {facing: SW}}}}
    orders:
      - {order: strike, unit: mek, target: foe, blow: punch}
      - {order: strike, unit: mek, target: foe, blow: punch, turn: 2}
      - {order: strike, unit: mek, target: foe, blow: punch, turn: 3}
    dice: {limb-location: [1, 2, 3, 4, 5, 6]}
    expect:
      - {event: unit_harmed, dice: [1], location: right-torso}
      - {event: unit_harmed, dice: [2], location: right-torso}
      - {event: unit_harmed, dice: [3], location: centre-torso}
      - {event: unit_harmed, dice: [4], location: right-arm}
      - {event: unit_harmed, dice: [5], location: right-arm}
      - {event: unit_harmed, dice: [6], location: head}
  - name: A 50-ton punch of 5 with no lower arm is at +2, for 2
    clauses: [meks.punch]
    sides: {blue: {units: {mek: {type: sheets/runner.mtf}}}}
    orders: [{order: strike, unit: mek, target: foe, blow: punch, limb: left}]
    dice: {limb-location: 3}
    expect:
      - {event: to_hit_rolled, number: 7}
      - {event: unit_harmed, points: 2}
  - name: A 90-ton punch with both actuators hit is at +4, for 2
    clauses: [meks.punch]
    sides: {red: {units: {foe: {state: {slots_hit: {left-arm: [2, 3]}}}}}}
    orders: [{order: strike, unit: foe, target: mek, blow: punch, limb: left}]
    dice: {limb-location: 3}
    expect:
      - {event: to_hit_rolled, number: 9}
      - {event: unit_harmed, points: 2}
  - name: An arm with no shoulder cannot punch, nor one that has fired
    clauses: [meks.punch, meks.physical]
    sides: {blue: {units: {mek: {state: {slots_hit: {left-arm: 1}}}}}}
    orders:
      - {order: volley, unit: mek, shots: [{weapon: ppc, target: foe}]}
      - {order: strike, unit: mek, target: foe, blow: punch, limb: left, refused: meks.punch}
      - {order: strike, unit: mek, target: foe, blow: punch, limb: right, refused: meks.physical}
  - name: Heat and sensors do not count, but movement and woods do
    clauses: [meks.physical]
    map: {terrain: {1011: {woods: light}}}
    sides: {blue: {units: {mek: {at: 1009, state: {slots_hit: {head: 2}, heat: 8}}}}}
    orders:
      - {order: move, unit: mek, path: [1010]}
      - {order: strike, unit: mek, target: foe, blow: kick}
    dice: {limb-location: 1}
    expect: [{event: to_hit_rolled, number: 5}]
  - name: The target must be in the next hex
    clauses: [meks.physical]
    sides: {red: {units: {foe: {at: 1012}}}}
    orders: [{order: strike, unit: mek, target: foe, blow: kick, refused: meks.physical}]
  - name: A kick on 3 does 11 to the right leg, and the target rolls 5
    clauses: [meks.kick]
    orders: [{order: strike, unit: mek, target: foe, blow: kick}]
    dice: {limb-location: 3}
    expect:
      - {event: to_hit_rolled, number: 3}
      - {event: unit_harmed, location: right-leg, points: 11}
      - {event: rolled, purpose: piloting, unit: foe, against: 5, phase: physical}
    never: [{event: rolled, purpose: piloting, unit: mek}]
  - name: From the side it takes that leg
    clauses: [meks.kick]
    sides: {red: {units: {foe: {facing: SE}}}}
    orders: [{order: strike, unit: mek, target: foe, blow: kick}]
    expect: [{event: unit_harmed, location: left-leg}]
  - name: A miss makes the kicker roll
    clauses: [meks.kick]
    orders: [{order: strike, unit: mek, target: foe, blow: kick}]
    dice: {to-hit: 2, piloting: [4, 12]}
    state: {mek: {status: [prone]}}
  - name: A lower leg and a foot add 3, and halve it to 5
    clauses: [meks.kick]
    sides: {blue: {units: {mek: {state: {slots_hit: {left-leg: [3, 4]}}}}}}
    orders: [{order: strike, unit: mek, target: foe, blow: kick, limb: left}]
    dice: {limb-location: 4}
    expect:
      - {event: to_hit_rolled, number: 6}
      - {event: unit_harmed, location: left-leg, points: 5}
  - name: No kick with a hip hit
    clauses: [meks.kick]
    sides: {blue: {units: {mek: {state: {slots_hit: {left-leg: 1}}}}}}
    orders: [{order: strike, unit: mek, target: foe, blow: kick, limb: right, refused: meks.kick}]
  - name: No kick to the side
    clauses: [meks.kick]
    sides: {blue: {units: {mek: {facing: NE}}}}
    orders: [{order: strike, unit: mek, target: foe, blow: kick, refused: meks.kick}]
  - name: A Mek one level higher is punched on its legs, and cannot be kicked
    clauses: [meks.physical, meks.punch]
    map: {terrain: {1011: {level: 1}}}
    orders:
      - {order: strike, unit: mek, target: foe, blow: kick, refused: meks.kick}
      - {order: strike, unit: mek, target: foe, blow: punch, limb: left}
    dice: {limb-location: 6}
    expect: [{event: unit_harmed, location: left-leg}]
  - name: One level lower it is kicked on the punch table
    clauses: [meks.physical, meks.kick]
    map: {terrain: {1010: {level: 1}}}
    orders:
      - {order: strike, unit: mek, target: foe, blow: punch, refused: meks.punch}
      - {order: strike, unit: mek, target: foe, blow: kick}
    dice: {limb-location: 6}
    expect: [{event: unit_harmed, location: head}]
  - name: A tank is kicked on the normal table, and is too low to punch
    clauses: [meks.physical, meks.kick]
    sides: {red: {units: {foe: {type: redan}}}}
    orders:
      - {order: strike, unit: mek, target: foe, blow: punch, refused: meks.punch}
      - {order: strike, unit: mek, target: foe, blow: kick}
    expect: [{event: unit_harmed, location: front, points: 11}]
  - name: A quad only kicks
    clauses: [meks.kick]
    sides: {blue: {units: {mek: {type: gabion}}}}
    orders:
      - {order: strike, unit: mek, target: foe, blow: punch, refused: meks.punch}
      - {order: strike, unit: mek, target: foe, blow: kick}
    dice: {limb-location: 1}
    expect: [{event: unit_harmed, points: 12}]
  - name: A hatchet strikes on 4 for 10
    clauses: [meks.blade]
    sides: {blue: {units: {mek: {type: sheets/brawler.mtf}}}}
    orders: [{order: strike, unit: mek, target: foe, blow: blade, limb: right}]
    expect:
      - {event: to_hit_rolled, number: 4}
      - {event: unit_harmed, location: centre-torso, points: 10}
  - name: A sword strikes on 3 for 6
    clauses: [meks.blade]
    sides: {blue: {units: {mek: {type: sheets/brawler.mtf}}}}
    orders: [{order: strike, unit: mek, target: foe, blow: blade, limb: left}]
    expect:
      - {event: to_hit_rolled, number: 3}
      - {event: unit_harmed, points: 6}
  - name: On the punch table, with an actuator hit, a hatchet needs 10
    clauses: [meks.blade]
    sides: {blue: {units: {mek: {type: sheets/brawler.mtf, state: {slots_hit: {right-arm: 2}}}}}}
    orders: [{order: strike, unit: mek, target: foe, blow: blade, limb: right, table: punch}]
    dice: {limb-location: 6}
    expect:
      - {event: to_hit_rolled, number: 10}
      - {event: unit_harmed, location: head}
  - name: It needs its hand
    clauses: [meks.blade]
    sides: {blue: {units: {mek: {type: sheets/brawler.mtf, state: {slots_hit: {right-arm: 4}}}}}}
    orders: [{order: strike, unit: mek, target: foe, blow: blade, limb: right, refused: meks.blade}]
  - name: A push on 4 moves both, and the target rolls 5
    clauses: [meks.push]
    orders: [{order: strike, unit: mek, target: foe, blow: push}]
    expect:
      - {event: to_hit_rolled, number: 4}
      - {event: rolled, purpose: piloting, unit: foe, against: 5}
    never: [{event: unit_harmed}]
    state: {mek: {at: 1011}, foe: {at: 1012}}
  - name: A shoulder that is hit adds 2
    clauses: [meks.push]
    sides: {blue: {units: {mek: {state: {slots_hit: {left-arm: 1}}}}}}
    orders: [{order: strike, unit: mek, target: foe, blow: push}]
    expect: [{event: to_hit_rolled, number: 6}]
  - name: Two that push each other both stay, and both roll
    clauses: [meks.push]
    orders:
      - {order: strike, unit: mek, target: foe, blow: push}
      - {order: strike, unit: foe, target: mek, blow: push}
    counts: [{event: rolled, purpose: piloting, count: 2}]
    state: {mek: {at: 1010}, foe: {at: 1011}}
  - name: Nobody is pushed up three levels
    clauses: [meks.push]
    map: {terrain: {1012: {level: 3}}}
    orders: [{order: strike, unit: mek, target: foe, blow: push}]
    state: {foe: {at: 1011}}
  - name: Pushed off two levels, 90 tons fall for 27
    clauses: [meks.displacement, meks.fall]
    map: {terrain: {1010-1011: {level: 2}}}
    orders: [{order: strike, unit: mek, target: foe, blow: push}]
    expect: [{event: rolled, purpose: piloting, clause: meks.fall, against: 6}]
    state: {foe: {at: 1012, status: [prone], armour: {centre-torso: 15}}}
  - name: Pushed off the map, it is lost
    clauses: [meks.displacement]
    sides: {blue: {units: {mek: {at: 1029}}}, red: {units: {foe: {at: 1030}}}}
    orders: [{order: strike, unit: mek, target: foe, blow: push}]
    expect: [{event: unit_destroyed, unit: foe, clause: meks.displacement}]
  - name: A Mek in the way is shoved on, and rolls
    clauses: [meks.displacement]
    sides: {red: {units: {behind: {type: petard, at: 1012}}}}
    orders: [{order: strike, unit: mek, target: foe, blow: push}]
    expect: [{event: rolled, purpose: piloting, unit: behind, against: 5}]
    state: {foe: {at: 1012}, behind: {at: 1013}}
  - name: Pushed onto thin ice, it goes through
    clauses: [meks.push, map.ice]
    map: {terrain: {1012: {water: 1, ground: ice}}}
    orders: [{order: strike, unit: mek, target: foe, blow: push}]
    dice: {ice: 6, breach: always 2}
    state: {foe: {at: 1012, status: [prone]}}
  - name: A charge of 3 hexes on 6 does 17 and takes 9, and both roll 7
    clauses: [meks.charge]
    sides: {blue: {units: {mek: {at: 1007}}}}
    orders:
      - {order: move, unit: mek, path: [1008, 1009, 1010], ram: foe}
      - {order: volley, unit: mek, shots: [{weapon: ppc, target: foe}], refused: meks.charge}
    expect: [{event: to_hit_rolled, number: 6, phase: physical}]
    counts: [{event: rolled, purpose: piloting, against: 7, count: 2}]
    state: {mek: {at: 1011, armour: {centre-torso: 16}}, foe: {at: 1012, armour: {centre-torso: 25}}}
  - name: A better pilot in the target makes it harder, and a miss ends beside it
    clauses: [meks.charge]
    sides: {blue: {units: {mek: {at: 1007}}}, red: {units: {foe: {piloting: 3}}}}
    orders: [{order: move, unit: mek, path: [1008, 1009, 1010], ram: foe}]
    dice: {to-hit: 7}
    expect: [{event: to_hit_rolled, number: 8, hit: false}]
    state: {mek: {at: 0911}}
  - name: A Mek does not charge a tank
    clauses: [meks.charge]
    sides: {blue: {units: {mek: {at: 1007}}}, red: {units: {foe: {type: redan}}}}
    orders: [{order: move, unit: mek, path: [1008, 1009, 1010], ram: foe, refused: meks.charge}]
  - name: A target that moves off is not charged
    clauses: [meks.charge]
    sides: {blue: {units: {mek: {at: 1007}}}}
    orders:
      - {order: move, unit: mek, path: [1008, 1009, 1010], ram: foe}
      - {order: move, unit: foe, path: [1012], backward: [1012]}
    never: [{event: to_hit_rolled}]
    state: {mek: {at: 1010}}
  - name: A tank that is rammed into water drowns
    clauses: [meks.charge, meks.displacement, meks.motive]
    map: {terrain: {1012: {water: 1}}}
    sides:
      blue: {units: {mek: {type: sheets/casemate.blk, at: 1007}}}
      red: {units: {foe: {type: redan}}}
    orders: [{order: move, unit: mek, path: [1008, 1009, 1010], ram: foe}]
    expect: [{event: unit_destroyed, unit: foe, clause: meks.displacement}]
    counts: [{event: rolled, purpose: motive, count: 2}]
  - name: A tank of 60 tons rams one of another system, and takes 2 for its 20 tons
    clauses: [meks.charge]
    sides:
      blue: {units: {mek: {type: sheets/casemate.blk, at: 1009}}}
      red: {units: {foe: {type: matilda-2}}}
    orders: [{order: move, unit: mek, path: [1010], ram: foe}]
    dice: {to-kill: always 12}
    state: {mek: {at: 1011, armour: {front: 28}}, foe: {at: 1012}}
  - name: A death from above on 8 ignores woods, does 17 and takes 11 on the legs
    clauses: [meks.dfa]
    map: {terrain: {1011: {woods: heavy}}}
    sides: {blue: {units: {mek: {at: 1007}}}}
    orders: [{order: move, unit: mek, path: [1010], jump: true, ram: foe}]
    dice: {limb-location: always 3}
    expect: [{event: to_hit_rolled, number: 8}]
    counts:
      - {event: rolled, purpose: piloting, unit: foe, against: 7, count: 1}
      - {event: rolled, purpose: piloting, unit: mek, against: 9, count: 1}
    state: {mek: {at: 1011, armour: {right-leg: 11}}, foe: {at: 1012, armour: {centre-torso: 25}}}
  - name: A miss is a fall of two levels on its back, for 18
    clauses: [meks.dfa, meks.fall]
    sides: {blue: {units: {mek: {at: 1007}}}}
    orders: [{order: move, unit: mek, path: [1010], jump: true, ram: foe}]
    dice: {to-hit: 7}
    state:
      mek: {at: 1011, status: [prone], armour: {centre-torso-rear: 0}, structure: {centre-torso: 8}}
      foe: {at: 1012}
  - name: A target with nowhere to go is destroyed
    clauses: [meks.dfa, meks.displacement]
    map: {terrain: {0911-1112: {level: 3}, 1011: {level: 0}, 1010: {level: 3}}}
    orders: [{order: move, unit: mek, jump: true, ram: foe}]
    dice: {limb-location: always 3}
    expect: [{event: unit_destroyed, unit: foe, clause: meks.displacement}]
  - name: A death from above from a ledge is no fall
    clauses: [meks.dfa]
    map: {terrain: {1010: {level: 2}}}
    orders: [{order: move, unit: mek, jump: true, ram: foe}]
    dice: {limb-location: always 3}
    state: {mek: {at: 1011, status: []}}
  - name: A tank that is missed steps aside to dry ground
    clauses: [meks.dfa, meks.displacement]
    map: {terrain: {1012: {water: 1}}}
    sides: {blue: {units: {mek: {at: 1007}}}, red: {units: {foe: {type: redan}}}}
    orders: [{order: move, unit: mek, path: [1010], jump: true, ram: foe}]
    dice: {to-hit: 2}
    state: {foe: {at: 0912, stage: map}}
  - name: A target in a dead end changes places with the jumper
    clauses: [meks.dfa, meks.displacement]
    map: {terrain: {0911-1112: {level: 3}, 1011: {level: 0}}}
    orders: [{order: move, unit: mek, jump: true, ram: foe}]
    dice: {limb-location: always 3}
    state: {mek: {at: 1011}, foe: {at: 1010}}
  - name: A tank that misses a charge keeps out of the water on its right
    clauses: [meks.charge]
    map: {terrain: {0911: {water: 1}}}
    sides:
      blue: {units: {mek: {type: sheets/casemate.blk, at: 1009}}}
      red: {units: {foe: {type: redan}}}
    orders: [{order: move, unit: mek, path: [1010], ram: foe}]
    dice: {to-hit: 2}
    state: {mek: {at: 1111}}
  - name: A jumper that is felled in the air falls two levels where it is
    clauses: [meks.dfa, meks.fall]
    sides: {blue: {units: {mek: {at: 1007}}}}
    orders:
      - {order: move, unit: mek, path: [1010], jump: true, ram: foe}
      - {order: volley, shots: [{weapon: ac-20, target: mek}], unit: foe}
    dice: {hit-location: [6, always 7], piloting: [2, 12]}
    never: [{event: to_hit_rolled, unit: mek}]
    state: {mek: {at: 1010, structure: {centre-torso: 8}}}
