# A Talbot of 55 tons walks 5, runs 8 and jumps 5, with piloting 5. It falls for 6 a level.
common:
  sides:
    blue: {units: {mek: {type: talbot, at: 1010, facing: S}}}
    red: {units: {foe: {type: ravelin, at: 2828, facing: N}}}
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
  - name: It backs up to its walking MP, and keeps its facing
    clauses: [meks.movement]
    orders:
      - {order: move, unit: mek, path: [1009, 1008, 1007, 1006, 1005, 1004], backward: [1009, 1008, 1007, 1006, 1005, 1004], refused: meks.movement}
      - {order: move, unit: mek, path: [1009, 1008, 1007, 1006, 1005], backward: [1009, 1008, 1007, 1006, 1005]}
    state: {mek: {at: 1005, facing: S}}
  - name: It cannot back to another level
    clauses: [meks.movement]
    map: {terrain: {1009: {level: 1}}}
    orders: [{order: move, unit: mek, path: [1009], backward: [1009], refused: meks.movement}]
  - name: A quad sidesteps for 2
    clauses: [meks.movement]
    sides: {blue: {units: {mek: {type: gabion}}}}
    orders: [{order: move, unit: mek, path: [1111], sideways: [1111]}]
    expect: [{event: unit_moved, at: 1111, spent: 2}]
    state: {mek: {facing: S}}
  - name: A biped does not
    clauses: [meks.movement]
    orders: [{order: move, unit: mek, path: [1111], sideways: [1111], refused: meks.movement}]
  - name: It runs 8 and no more
    clauses: [meks.movement]
    orders:
      - {order: move, unit: mek, path: [1011, 1012, 1013, 1014, 1015, 1016, 1017, 1018, 1019], refused: meks.movement}
      - {order: move, unit: mek, path: [1011, 1012, 1013, 1014, 1015, 1016, 1017, 1018]}
    state: {mek: {at: 1018}}
  - name: It cannot run into water
    clauses: [meks.movement]
    map: {terrain: {1015: {water: 1}}}
    orders: [{order: move, unit: mek, path: [1011, 1012, 1013, 1014, 1015], refused: meks.movement}]
  - name: One hex ahead is never too far, and counts as running
    clauses: [meks.movement]
    map: {terrain: {1011: {woods: heavy, level: 2}}}
    sides: {blue: {units: {mek: {state: {heat: 20}}}}}
    orders: [{order: move, unit: mek, path: [1011]}]
    expect: [{event: heat_changed, gained: 2}]
    state: {mek: {at: 1011}}
  - name: It passes a friendly Mek but does not stop with it, and never passes an enemy
    clauses: [meks.movement]
    sides: {blue: {units: {friend: {type: whippet, at: 1011}}}, red: {units: {foe: {at: 1013}}}}
    orders:
      - {order: move, unit: mek, path: [1011], refused: meks.movement}
      - {order: move, unit: mek, path: [1011, 1012, 1013, 1014], refused: meks.movement}
      - {order: move, unit: mek, path: [1011, 1012]}
    state: {mek: {at: 1012}}
  - name: A short-form Mek cannot jump
    clauses: [tacops.movement]
    sides: {blue: {units: {mek: {type: stoat-mek}}}}
    orders: [{order: move, unit: mek, path: [1012], jump: true, refused: tacops.movement}]
  - name: It jumps 5 over any ground, and lands facing as it likes
    clauses: [meks.jump]
    map: {terrain: {1011-1015: {woods: heavy}, 1013: {level: 5}}}
    orders:
      - {order: move, unit: mek, path: [1016], jump: true, refused: meks.jump}
      - {order: move, unit: mek, path: [1015], jump: true, facing: NE}
    state: {mek: {at: 1015, facing: NE}}
  - name: A hill of 6 levels is too high for 5 jets
    clauses: [meks.jump]
    map: {terrain: {1013: {level: 6}}}
    orders: [{order: move, unit: mek, path: [1015], jump: true, refused: meks.jump}]
  - name: A jumper fires at +3, and after 5 hexes is 3 harder to hit
    clauses: [meks.jump]
    sides: {red: {units: {foe: {at: 1018}}}}
    orders:
      - {order: move, unit: mek, path: [1015], jump: true}
      - {order: volley, unit: mek, shots: [{weapon: medium-laser, target: foe}]}
      - {order: volley, shots: [{weapon: ac-20, target: mek}], unit: foe}
    expect:
      - {event: to_hit_rolled, unit: mek, number: 7}
      - {event: to_hit_rolled, unit: foe, number: 7, modifiers: {meks.jump: 1}}
  - name: A short-form Mek has the same +1 against it
    clauses: [meks.jump]
    sides: {red: {units: {foe: {type: mastiff-tank, at: 1018}}}}
    orders:
      - {order: move, unit: mek, path: [1015], jump: true}
      - {order: fire, unit: foe, target: mek}
    expect: [{event: to_hit_rolled, unit: foe, modifiers: {meks.jump: 1}}]
  - name: A jet that is hit costs a hex
    clauses: [meks.jump]
    sides: {blue: {units: {mek: {state: {slots_hit: {centre-torso: 11}}}}}}
    orders:
      - {order: move, unit: mek, path: [1015], jump: true, refused: meks.jump}
      - {order: move, unit: mek, path: [1014], jump: true}
  - name: In depth 1 only its one torso jet works
    clauses: [meks.jump]
    map: {terrain: {1010: {water: 1}}}
    orders:
      - {order: move, unit: mek, path: [1012], jump: true, refused: meks.jump}
      - {order: move, unit: mek, path: [1011], jump: true}
  - name: It does not jump from prone
    clauses: [meks.jump]
    sides: {blue: {units: {mek: {state: {status: [prone]}}}}}
    orders: [{order: move, unit: mek, path: [1012], jump: true, refused: meks.jump}]
  - name: Dropping prone costs 1, with no roll and no harm
    clauses: [meks.stand, meks.prone]
    orders: [{order: move, unit: mek, path: [1011], prone: true}]
    expect: [{event: unit_moved, clause: meks.prone, spent: 2}]
    never:
      - {event: rolled, purpose: piloting}
      - {event: unit_harmed}
    state: {mek: {status: [prone]}}
  - name: Standing costs 2, gives any facing, and lets it walk on
    clauses: [meks.stand]
    sides: {blue: {units: {mek: {state: {status: [prone]}}}}}
    orders: [{order: move, unit: mek, path: [1009]}]
    dice: {piloting: 5}
    expect:
      - {event: rolled, purpose: piloting, against: 5}
      - {event: unit_moved, at: 1009, spent: 3}
    state: {mek: {facing: N, status: []}}
  - name: Failing to stand is a fall, and ends the move
    clauses: [meks.stand, meks.fall]
    sides: {blue: {units: {mek: {state: {status: [prone]}}}}}
    orders: [{order: move, unit: mek, path: [1011]}]
    dice: {piloting: [4, 5]}
    state: {mek: {at: 1010, status: [prone], armour: {centre-torso: 19}}}
  - name: With two tries it falls, gets up and runs on, for 5 MP and 4 heat
    clauses: [meks.stand, meks.heat]
    sides: {blue: {units: {mek: {state: {status: [prone], heat: 12}}}}}
    orders:
      - {order: move, unit: mek, path: [1011], tries: 4, refused: meks.movement}
      - {order: move, unit: mek, path: [1011], tries: 2}
    dice: {piloting: [4, 5, 5]}
    expect: [{event: unit_moved, at: 1011, spent: 5}]
    state: {mek: {status: [], heat: 4, armour: {centre-torso: 19}}}
  - name: A second try that is not needed takes no roll
    clauses: [meks.stand]
    sides: {blue: {units: {mek: {state: {status: [prone]}}}}}
    orders: [{order: move, unit: mek, prone: false, tries: 2}]
    counts: [{event: rolled, purpose: piloting, count: 1}]
    state: {mek: {status: []}}
  - name: A quad on four legs stands with no roll
    clauses: [meks.stand]
    sides: {blue: {units: {mek: {type: gabion, state: {status: [prone]}}}}}
    orders: [{order: move, unit: mek, prone: false}]
    never: [{event: rolled, purpose: piloting}]
    state: {mek: {status: []}}
  - name: A quad with no front legs stands on a 10
    clauses: [meks.stand, meks.systems]
    sides: {blue: {units: {mek: {type: gabion, state: {structure: {left-arm: 0, right-arm: 0}}}}}}
    orders: [{order: move, unit: mek, prone: false}]
    expect: [{event: rolled, purpose: piloting, against: 10}]
  - name: Without a leg and both arms it cannot stand
    clauses: [meks.stand]
    sides: {blue: {units: {mek: {state: {structure: {left-leg: 0, left-arm: 0, right-arm: 0}}}}}}
    orders: [{order: move, unit: mek, prone: false, refused: meks.stand}]
  - name: MASC makes a run of 8 from a walk of 4, on 3, 5, 7 and 11, and then fails
    clauses: [meks.masc]
    map: {size: 30x45}
    sides: {blue: {units: {mek: {type: sheets/runner.mtf, at: 1001}}}}
    orders:
      - {order: move, unit: mek, path: [1002, 1003, 1004, 1005, 1006, 1007, 1008, 1009, 1010], refused: meks.movement}
      - {order: move, unit: mek, path: [1002, 1003, 1004, 1005, 1006, 1007, 1008, 1009]}
      - {order: move, unit: mek, path: [1010, 1011, 1012, 1013, 1014, 1015, 1016], turn: 2}
      - {order: move, unit: mek, path: [1017, 1018, 1019, 1020, 1021, 1022, 1023], turn: 3}
      - {order: move, unit: mek, path: [1024, 1025, 1026, 1027, 1028, 1029, 1030], turn: 4}
      - {order: move, unit: mek, path: [1031, 1032, 1033, 1034, 1035, 1036, 1037], turn: 5}
    dice: {masc: [3, 5, 7, 11, 12], slot: [4, 4]}
    expect:
      - {event: rolled, purpose: masc, against: 3, outcome: it holds}
      - {event: rolled, purpose: masc, against: 5, outcome: it holds}
      - {event: rolled, purpose: masc, against: 7, outcome: it holds}
      - {event: rolled, purpose: masc, against: 11, outcome: it holds}
      - {event: rolled, purpose: masc, outcome: it fails}
    counts: [{event: critical_hit, part: foot, count: 2}]
  - name: A turn of plain running takes the next number back from 11 to 5
    clauses: [meks.masc]
    map: {size: 30x45}
    sides: {blue: {units: {mek: {type: sheets/runner.mtf, at: 1001}}}}
    orders:
      - {order: move, unit: mek, path: [1002, 1003, 1004, 1005, 1006, 1007, 1008], turn: 1}
      - {order: move, unit: mek, path: [1009, 1010, 1011, 1012, 1013, 1014, 1015], turn: 2}
      - {order: move, unit: mek, path: [1016, 1017, 1018, 1019, 1020, 1021, 1022], turn: 3}
      - {order: move, unit: mek, path: [1023, 1024, 1025, 1026, 1027, 1028], turn: 4}
      - {order: move, unit: mek, path: [1029, 1030, 1031, 1032, 1033, 1034, 1035], turn: 5}
    dice: {masc: [12, 12, 12, 12]}
    expect: [{event: rolled, purpose: masc, turn: 5, against: 5}]
  - name: Wading into depth 1 is a roll of 4
    clauses: [meks.piloting]
    map: {terrain: {1010: {water: 0}, 1011: {water: 1}}}
    orders: [{order: move, unit: mek, path: [1011]}]
    expect: [{event: rolled, purpose: piloting, against: 4}]
  - name: Wading into depth 2 is a roll of 5
    clauses: [meks.piloting]
    map: {terrain: {1010: {water: 1}, 1011: {water: 2}}}
    orders: [{order: move, unit: mek, path: [1011]}]
    expect: [{event: rolled, purpose: piloting, against: 5}]
  - name: Wading into depth 3 is a roll of 6
    clauses: [meks.piloting]
    map: {terrain: {1010: {water: 2}, 1011: {water: 3}}}
    orders: [{order: move, unit: mek, path: [1011]}]
    expect: [{event: rolled, purpose: piloting, against: 6}]
  - name: Rubble is a roll of 5, or 3 for a quad and 6 from a small cockpit
    clauses: [meks.piloting]
    map: {terrain: {1011-1411: {ground: rubble}}}
    sides:
      blue:
        units:
          quad: {type: gabion, at: 1210, facing: S}
          cramped: {type: sheets/runner.mtf, at: 1410, facing: S}
    orders:
      - {order: move, unit: mek, path: [1011]}
      - {order: move, unit: quad, path: [1211]}
      - {order: move, unit: cramped, path: [1411]}
    expect:
      - {event: rolled, purpose: piloting, unit: mek, against: 5, seen_by: [blue]}
      - {event: rolled, purpose: piloting, unit: quad, against: 3}
      - {event: rolled, purpose: piloting, unit: cramped, against: 6}
  - name: With a gyro hit it walks safely, but rolls 8 after running
    clauses: [meks.piloting]
    sides: {blue: {units: {mek: {state: {slots_hit: {centre-torso: 4}}}}}}
    orders:
      - {order: move, unit: mek, path: [1011]}
      - {order: move, unit: mek, path: [1012, 1013, 1014, 1015, 1016, 1017], turn: 2}
    expect: [{event: rolled, purpose: piloting, turn: 2, against: 8}]
    counts: [{event: rolled, purpose: piloting, count: 1}]
  - name: With a foot hit it runs safely, but rolls 6 on landing
    clauses: [meks.piloting, meks.jump]
    sides: {blue: {units: {mek: {state: {slots_hit: {left-leg: 4}}}}}}
    orders:
      - {order: move, unit: mek, path: [1011, 1012, 1013, 1014, 1015, 1016]}
      - {order: move, unit: mek, path: [1018], jump: true, turn: 2}
    expect: [{event: rolled, purpose: piloting, turn: 2, against: 6}]
    counts: [{event: rolled, purpose: piloting, count: 1}]
  - name: Entering a light building is a roll of 5
    clauses: [meks.piloting]
    map: {terrain: {1011: {building: light}}}
    orders: [{order: move, unit: mek, path: [1011]}]
    expect: [{event: rolled, purpose: piloting, against: 5}]
  - name: Entering a medium building is a roll of 6
    clauses: [meks.piloting]
    map: {terrain: {1011: {building: medium}}}
    orders: [{order: move, unit: mek, path: [1011]}]
    expect: [{event: rolled, purpose: piloting, against: 6}]
  - name: Entering a heavy building is a roll of 7
    clauses: [meks.piloting]
    map: {terrain: {1011: {building: heavy}}}
    orders: [{order: move, unit: mek, path: [1011]}]
    expect: [{event: rolled, purpose: piloting, against: 7}]
  - name: Entering a hardened building is a roll of 10
    clauses: [meks.piloting]
    map: {terrain: {1011: {building: hardened}}}
    orders: [{order: move, unit: mek, path: [1011]}]
    expect: [{event: rolled, purpose: piloting, against: 10}]
  - name: Entering a wall where that is allowed is a roll of 7
    clauses: [meks.piloting]
    rules: {map.terrain.wall.mek: 2}
    map: {terrain: {1011: {building: wall}}}
    orders: [{order: move, unit: mek, path: [1011]}]
    expect: [{event: rolled, purpose: piloting, against: 7}]
  - name: After 3 hexes it is 1 more, and a building of factor 40 then does 4 points
    clauses: [meks.piloting]
    map: {terrain: {1013: {building: medium, strength: 40}}}
    orders: [{order: move, unit: mek, path: [1011, 1012, 1013]}]
    dice: {piloting: 6}
    expect: [{event: rolled, purpose: piloting, against: 7}]
    state: {mek: {status: [], armour: {centre-torso: 21}}}
  - name: Twenty points in a phase are one roll of 6
    clauses: [meks.piloting]
    sides: {red: {units: {foe: {at: 1013}}}}
    orders:
      - {order: volley, shots: [{weapon: ac-20, target: mek}, {weapon: large-laser, target: mek}], unit: foe}
    counts: [{event: rolled, purpose: piloting, against: 6, count: 1}]
  - name: Nineteen are none
    clauses: [meks.damage]
    weapons: {ac-20: {damage: 19}}
    sides: {red: {units: {foe: {at: 1013}}}}
    orders: [{order: volley, shots: [{weapon: ac-20, target: mek}], unit: foe}]
    never: [{event: rolled, purpose: piloting}]
  - name: Twenty points and a gyro hit are two rolls, each of 9
    clauses: [meks.piloting]
    sides:
      blue: {units: {mek: {state: {armour: {centre-torso: 19}}}}}
      red: {units: {foe: {at: 1013}}}
    orders: [{order: volley, shots: [{weapon: ac-20, target: mek}], unit: foe}]
    dice: {critical: 8, slot: 4}
    counts: [{event: rolled, purpose: piloting, against: 9, count: 2}]
  - name: A fall on a 1 leaves it facing S, with 5 and 1 on its centre torso
    clauses: [meks.fall]
    map: {terrain: {1011: {ground: rubble}}}
    orders: [{order: move, unit: mek, path: [1011, 1012]}]
    dice: {piloting: [4, 5], fall: 1}
    never: [{event: warrior_hit}]
    counts: [{event: unit_harmed, count: 2}]
    state: {mek: {at: 1011, facing: S, status: [prone], armour: {centre-torso: 19}}}
  - name: A fall on a 2 leaves it facing SW, with 5 and 1 on its right torso
    clauses: [meks.fall]
    map: {terrain: {1011: {ground: rubble}}}
    orders: [{order: move, unit: mek, path: [1011, 1012]}]
    dice: {piloting: [4, 5], fall: 2}
    never: [{event: warrior_hit}]
    counts: [{event: unit_harmed, count: 2}]
    state: {mek: {at: 1011, facing: SW, status: [prone], armour: {right-torso: 13}}}
  - name: A fall on a 3 leaves it facing NW, with 5 and 1 on its right torso
    clauses: [meks.fall]
    map: {terrain: {1011: {ground: rubble}}}
    orders: [{order: move, unit: mek, path: [1011, 1012]}]
    dice: {piloting: [4, 5], fall: 3}
    never: [{event: warrior_hit}]
    counts: [{event: unit_harmed, count: 2}]
    state: {mek: {at: 1011, facing: NW, status: [prone], armour: {right-torso: 13}}}
  - name: A fall on a 4 leaves it facing N, with 5 and 1 on its centre torso rear
    clauses: [meks.fall]
    map: {terrain: {1011: {ground: rubble}}}
    orders: [{order: move, unit: mek, path: [1011, 1012]}]
    dice: {piloting: [4, 5], fall: 4}
    never: [{event: warrior_hit}]
    counts: [{event: unit_harmed, count: 2}]
    state: {mek: {at: 1011, facing: N, status: [prone], armour: {centre-torso-rear: 2}}}
  - name: A fall on a 5 leaves it facing NE, with 5 and 1 on its left torso
    clauses: [meks.fall]
    map: {terrain: {1011: {ground: rubble}}}
    orders: [{order: move, unit: mek, path: [1011, 1012]}]
    dice: {piloting: [4, 5], fall: 5}
    never: [{event: warrior_hit}]
    counts: [{event: unit_harmed, count: 2}]
    state: {mek: {at: 1011, facing: NE, status: [prone], armour: {left-torso: 13}}}
  - name: A fall on a 6 leaves it facing SE, with 5 and 1 on its left torso
    clauses: [meks.fall]
    map: {terrain: {1011: {ground: rubble}}}
    orders: [{order: move, unit: mek, path: [1011, 1012]}]
    dice: {piloting: [4, 5], fall: 6}
    never: [{event: warrior_hit}]
    counts: [{event: unit_harmed, count: 2}]
    state: {mek: {at: 1011, facing: SE, status: [prone], armour: {left-torso: 13}}}
  - name: A 90-ton Mek falls for 9, and a warrior who fails again is wounded
    clauses: [meks.fall]
    map: {terrain: {1011: {ground: rubble}}}
    sides: {blue: {units: {mek: {type: ravelin}}}}
    orders: [{order: move, unit: mek, path: [1011]}]
    dice: {piloting: [4, 4]}
    expect: [{event: warrior_hit, clause: meks.fall}]
    state: {mek: {armour: {centre-torso: 33}}}
  - name: A 50-ton Mek falls for 5, halved to 2 in water
    clauses: [meks.fall]
    map: {terrain: {1011: {water: 1}}}
    sides: {blue: {units: {mek: {type: sheets/jammer.mtf}}}}
    orders: [{order: move, unit: mek, path: [1011]}]
    dice: {piloting: [3, 12], breach: 2}
    state: {mek: {armour: {centre-torso: 18}}}
  - name: Through ice into depth 2 it falls for 6 times 3, halved, and the warrior needs 6
    clauses: [meks.fall, map.ice]
    map: {terrain: {1011: {water: 2, ground: ice}}}
    orders: [{order: move, unit: mek, path: [1011, 1012]}]
    dice: {ice: 6, breach: always 2}
    expect: [{event: rolled, purpose: piloting, clause: meks.fall, against: 6}]
    state: {mek: {at: 1011, status: [prone], armour: {centre-torso: 16}}}
  - name: A bridge that bears 50 tons drops it two levels, for 18
    clauses: [meks.fall, map.bridge]
    map: {terrain: {1010: {level: 2, road: true}, 1011: {bridge: true, deck: 2, bears: 50, exits: 9}}}
    orders: [{order: move, unit: mek, path: [1011]}]
    state: {mek: {status: [prone], armour: {centre-torso: 7}}}
  - name: A damaged gyro makes a swamp a roll of 8
    clauses: [map.bog, meks.systems]
    map: {terrain: {1011: {ground: swamp}}}
    sides: {blue: {units: {mek: {state: {slots_hit: {centre-torso: 4}}}}}}
    orders: [{order: move, unit: mek, path: [1011, 1012]}]
    dice: {bog: [7, 7]}
    expect: [{event: rolled, purpose: bog, against: 8, outcome: stuck}]
    state: {mek: {at: 1011, status: [bogged]}}
  - name: A failed turn on paving after 5 hexes is a fall for 6, and a slide of 3 hexes for 9
    clauses: [meks.skid]
    map: {terrain: {0901-1220: {ground: pavement}}}
    orders: [{order: move, unit: mek, path: [1011, 1012, 1013, 1014, 1015, 1116]}]
    dice: {piloting: [5, 12]}
    expect: [{event: rolled, purpose: piloting, clause: meks.skid, against: 6}]
    state: {mek: {at: 1018, status: [prone], armour: {centre-torso: 10}}}
  - name: At a walk it turns there safely
    clauses: [meks.movement]
    map: {terrain: {0901-1220: {ground: pavement}}}
    orders: [{order: move, unit: mek, path: [1011, 1012, 1113]}]
    never: [{event: rolled, purpose: piloting}]
  - name: On ice even a walk takes a roll
    clauses: [meks.skid]
    map: {terrain: {1011-1113: {ground: ice}}}
    orders: [{order: move, unit: mek, path: [1011, 1112]}]
    expect: [{event: rolled, purpose: piloting, clause: meks.skid, against: 4}]
  - name: The roll grows with the hexes moved
    clauses: [meks.skid]
    map: {terrain: {0101-2630: {ground: pavement}}}
    unit_types:
      speed-3: {like: whippet, speed: 3}
      speed-4: {like: whippet, speed: 4}
      speed-5: {like: whippet, speed: 5}
      speed-6: {like: whippet, speed: 6}
      speed-8: {like: whippet, speed: 8}
      speed-9: {like: whippet, speed: 9}
      speed-11: {like: whippet, speed: 11}
      speed-12: {like: whippet, speed: 12}
      speed-18: {like: whippet, speed: 18}
      speed-19: {like: whippet, speed: 19}
      speed-25: {like: whippet, speed: 25}
      speed-26: {like: whippet, speed: 26}
    sides:
      blue:
        units:
          after-2: {type: speed-3, at: 0201, facing: S}
          after-3: {type: speed-4, at: 0401, facing: S}
          after-4: {type: speed-5, at: 0601, facing: S}
          after-5: {type: speed-6, at: 0801, facing: S}
          after-7: {type: speed-8, at: 1201, facing: S}
          after-8: {type: speed-9, at: 1401, facing: S}
          after-10: {type: speed-11, at: 1601, facing: S}
          after-11: {type: speed-12, at: 1801, facing: S}
          after-17: {type: speed-18, at: 2001, facing: S}
          after-18: {type: speed-19, at: 2201, facing: S}
          after-24: {type: speed-25, at: 2401, facing: S}
          after-25: {type: speed-26, at: 2601, facing: S}
    orders:
      - {order: move, unit: after-2, path: [0202, 0203, 0104]}
      - {order: move, unit: after-3, path: [0402, 0403, 0404, 0305]}
      - {order: move, unit: after-4, path: [0602, 0603, 0604, 0605, 0506]}
      - {order: move, unit: after-5, path: [0802, 0803, 0804, 0805, 0806, 0707]}
      - {order: move, unit: after-7, path: [1202, 1203, 1204, 1205, 1206, 1207, 1208, 1109]}
      - {order: move, unit: after-8, path: [1402, 1403, 1404, 1405, 1406, 1407, 1408, 1409, 1310]}
      - {order: move, unit: after-10, path: [1602, 1603, 1604, 1605, 1606, 1607, 1608, 1609, 1610, 1611, 1512]}
      - {order: move, unit: after-11, path: [1802, 1803, 1804, 1805, 1806, 1807, 1808, 1809, 1810, 1811, 1812, 1713]}
      - {order: move, unit: after-17, path: [2002, 2003, 2004, 2005, 2006, 2007, 2008, 2009, 2010, 2011, 2012, 2013, 2014, 2015, 2016, 2017, 2018, 1919]}
      - {order: move, unit: after-18, path: [2202, 2203, 2204, 2205, 2206, 2207, 2208, 2209, 2210, 2211, 2212, 2213, 2214, 2215, 2216, 2217, 2218, 2219, 2120]}
      - {order: move, unit: after-24, path: [2402, 2403, 2404, 2405, 2406, 2407, 2408, 2409, 2410, 2411, 2412, 2413, 2414, 2415, 2416, 2417, 2418, 2419, 2420, 2421, 2422, 2423, 2424, 2425, 2326]}
      - {order: move, unit: after-25, path: [2602, 2603, 2604, 2605, 2606, 2607, 2608, 2609, 2610, 2611, 2612, 2613, 2614, 2615, 2616, 2617, 2618, 2619, 2620, 2621, 2622, 2623, 2624, 2625, 2626, 2527]}
    expect:
      - {event: rolled, purpose: piloting, unit: after-2, against: 4}
      - {event: rolled, purpose: piloting, unit: after-3, against: 5}
      - {event: rolled, purpose: piloting, unit: after-4, against: 5}
      - {event: rolled, purpose: piloting, unit: after-5, against: 6}
      - {event: rolled, purpose: piloting, unit: after-7, against: 6}
      - {event: rolled, purpose: piloting, unit: after-8, against: 7}
      - {event: rolled, purpose: piloting, unit: after-10, against: 7}
      - {event: rolled, purpose: piloting, unit: after-11, against: 9}
      - {event: rolled, purpose: piloting, unit: after-17, against: 9}
      - {event: rolled, purpose: piloting, unit: after-18, against: 10}
      - {event: rolled, purpose: piloting, unit: after-24, against: 10}
      - {event: rolled, purpose: piloting, unit: after-25, against: 11}
  - name: A tank that skids makes a motive roll, fires at +3, and is 2 harder to hit
    clauses: [meks.skid, meks.motive]
    map: {terrain: {0901-1220: {ground: pavement}}}
    sides: {blue: {units: {mek: {type: sheets/casemate.blk}}}, red: {units: {foe: {at: 1020}}}}
    orders:
      - {order: move, unit: mek, path: [1011, 1012, 1013, 1014, 1115]}
      - {order: volley, unit: mek, shots: [{weapon: large-laser, target: foe}]}
      - {order: volley, shots: [{weapon: ac-20, target: mek}], unit: foe}
    dice: {piloting: 4}
    expect:
      - {event: unit_moved, at: 1016, clause: meks.skid}
      - {event: rolled, purpose: motive}
      - {event: to_hit_rolled, unit: mek, number: 7}
      - {event: to_hit_rolled, unit: foe, modifiers: {meks.skid: 2}}
  - name: A skid into a hill stops there, for 3
    clauses: [meks.skid]
    map: {terrain: {0901-1220: {ground: pavement}, 1016: {level: 1}}}
    orders: [{order: move, unit: mek, path: [1011, 1012, 1013, 1014, 1015, 1116]}]
    dice: {piloting: [5, 12]}
    state: {mek: {at: 1015, armour: {centre-torso: 16}}}
  - name: A 60-ton tank takes 3 from the hill
    clauses: [meks.skid]
    map: {terrain: {0901-1220: {ground: pavement}, 1015: {level: 1}}}
    sides: {blue: {units: {mek: {type: sheets/casemate.blk}}}}
    orders: [{order: move, unit: mek, path: [1011, 1012, 1013, 1014, 1115]}]
    dice: {piloting: 4}
    state: {mek: {at: 1014, armour: {front: 27}}}
  - name: A skid into a Mek is a charge on an 8, for 28
    clauses: [meks.skid]
    map: {terrain: {0901-1220: {ground: pavement}}}
    sides: {red: {units: {foe: {at: 1016}}}}
    orders: [{order: move, unit: mek, path: [1011, 1012, 1013, 1014, 1015, 1116]}]
    dice: {piloting mek: [5, always 12]}
    expect: [{event: to_hit_rolled, clause: meks.skid, number: 8}]
    state: {foe: {armour: {centre-torso: 14}}, mek: {at: 1015}}
  - name: A skid through a platoon kills 11
    clauses: [meks.skid]
    map: {terrain: {0901-1220: {ground: pavement}}}
    sides: {red: {units: {foe: {type: rifle-platoon, at: 1016}}}}
    orders: [{order: move, unit: mek, path: [1011, 1012, 1013, 1014, 1015, 1116]}]
    dice: {piloting: [5, 12]}
    state: {foe: {men: 17}}
  - name: A flanking hovercraft that fails its turn by 2 slips 2 hexes
    clauses: [meks.sideslip]
    sides: {blue: {units: {mek: {type: skua}}}}
    orders: [{order: move, unit: mek, path: [1011, 1012, 1013, 1014, 1015, 1016, 1017, 1018, 1119]}]
    dice: {piloting: 3}
    expect: [{event: rolled, purpose: piloting, clause: meks.sideslip, against: 5}]
    state: {mek: {at: 1020}}
  - name: After one hex it slips only one, however badly it fails
    clauses: [meks.sideslip]
    sides: {blue: {units: {mek: {type: skua}}}}
    orders: [{order: move, unit: mek, path: [1011, 1112, 1212, 1313, 1413, 1514, 1614, 1715, 1815]}]
    dice: {piloting: 2}
    state: {mek: {at: 1012}}
  - name: At cruising speed it takes no roll
    clauses: [meks.movement]
    sides: {blue: {units: {mek: {type: skua}}}}
    orders: [{order: move, unit: mek, path: [1011, 1112, 1212]}]
    never: [{event: rolled, purpose: piloting}]
  - name: A 25-ton VTOL that slips into woods after 2 hexes crashes for 9
    clauses: [meks.sideslip, meks.crash]
    map: {terrain: {1013: {woods: light}}}
    sides: {blue: {units: {mek: {type: dunlin, elevation: 1}}}}
    orders: [{order: move, unit: mek, path: [1011, 1012, 1113, 1213, 1314, 1414, 1515, 1615, 1716]}]
    dice: {piloting: 4}
    state: {mek: {at: 1012, elevation: 0, status: [immobile], armour: {front: 7}}}
