# Real boards stack terrain: buildings stand on paving, and bridges cross sand and woods.
common:
  sides:
    red: {units: {far: {type: spearmen, at: 3030}}}
cases:
  - name: A tank of 4 has no eighth point if its road leads through a building
    clauses: [tacops.movement]
    unit_types: {tank: {like: mastiff-tank, speed: 4}}
    sides: {blue: {units: {a: {type: tank, at: 1001, facing: S}}}}
    map: {terrain: {1001-1009: {ground: pavement}, 1003: {building: light}}}
    orders:
      - {order: move, unit: a, path: [1002, 1003, 1004, 1005, 1006, 1007], refused: tacops.movement}
      - {order: move, unit: a, path: [1002, 1003, 1004, 1005, 1006]}
    expect: [{event: unit_moved, at: 1006, spent: 6}]
  - name: The ruins of a building on paving cost a tank 2, as any rubble does
    clauses: [blast.terrain, map.terrain]
    map: {terrain: {1001-1009: {ground: pavement}, 1005: {building: light}}}
    sides:
      blue: {units: {a: {type: mastiff-tank, at: 1001, facing: S}}}
      red: {units: {tom: {type: long-tom, off_board: {edge: east, boards: 2}}}}
    shells: [{gun: tom, at: 1005, lands: 1, number: 2}]
    dice: {to-hit: 7}
    orders: [{order: move, unit: a, turn: 2, path: [1002, 1003, 1004, 1005]}]
    expect: [{event: unit_moved, at: 1005, spent: 5}]
  - name: A gun is emplaced in a building on paving, but not on the paving or on a bridge
    map:
      terrain: {1001-1002: {ground: pavement}, 1002: {building: light}, 1003: {bridge: true, water: 1}}
    sides:
      blue:
        units:
          a: {type: 2-pounder, at: 1001}
          b: {type: 2-pounder, at: 1002}
          c: {type: 2-pounder, at: 1003}
    state: {a: {status: []}, b: {status: [emplaced]}, c: {status: []}}
  - name: The woods under a deck do not help a squad on it to rally
    clauses: [asl.rally]
    map: {terrain: {1002: {woods: light, bridge: true, deck: 3}}}
    sides: {blue: {units: {a: {type: british-squad, at: 1002, state: {status: broken}}}}}
    dice: {rally: 2}
    expect: [{event: rolled, purpose: rally, total: 3}]
  - name: Without the deck they do
    clauses: [asl.rally]
    map: {terrain: {1002: {woods: light}}}
    sides: {blue: {units: {a: {type: british-squad, at: 1002, state: {status: broken}}}}}
    dice: {rally: 2}
    expect: [{event: rolled, purpose: rally, total: 2}]
  - name: The sand under a deck does not halve a Sniper's 20
    clauses: [crossing.blast]
    map: {terrain: {1002: {ground: sand, bridge: true, deck: 2}}}
    sides:
      blue: {units: {a: {type: british-squad, at: 1002}}}
      red: {units: {gun: {type: sniper, off_board: {edge: east, boards: 2}}}}
    shells: [{gun: gun, at: 1002, lands: 1, number: 2}]
    dice: {to-hit: 7, fire-table: 6+5, morale: always 3}
    expect: [{event: rolled, unit: a, purpose: fire-table, against: 20}]
  - name: An asl tank turns on a deck for 1, whatever grows beneath
    clauses: [asl.tank-movement]
    map: {terrain: {1002: {woods: light, bridge: true, deck: 3}}}
    sides: {blue: {units: {a: {type: matilda-2, at: 1002, facing: S}}}}
    orders: [{order: move, unit: a, facing: SE}]
    expect: [{event: unit_moved, unit: a, spent: 3}]
  - name: Light woods one level high cover a tank by 1, and a Mek not at all
    clauses: [tacops.to-hit]
    map: {terrain: {1003: {woods: light, foliage: 1}}}
    sides:
      blue: {units: {a: {type: mastiff-tank, at: 1001}, b: {type: mastiff-tank, at: 1001}}}
      red: {units: {x: {type: mastiff-tank, at: 1003}, y: {type: reeve-mek, at: 1003}}}
    orders:
      - {order: fire, unit: a, target: x, weapon: ac-10}
      - {order: fire, unit: b, target: y, weapon: ac-10}
    dice: {to-hit: always 2}
    expect: [{event: to_hit_rolled, target: x, number: 5}, {event: to_hit_rolled, target: y, number: 4}]
  - name: Fortified ground covers a platoon by 2, and a tank not at all
    clauses: [tacops.to-hit]
    map: {terrain: {1003: {ground: fortified}}}
    sides:
      blue: {units: {a: {type: mastiff-tank, at: 1001}, b: {type: mastiff-tank, at: 1001}}}
      red: {units: {x: {type: rifle-platoon, at: 1003}, y: {type: mastiff-tank, at: 1003}}}
    orders:
      - {order: fire, unit: a, target: x, weapon: ac-10}
      - {order: fire, unit: b, target: y, weapon: ac-10}
    dice: {to-hit: always 2}
    expect: [{event: to_hit_rolled, target: x, number: 6}, {event: to_hit_rolled, target: y, number: 4}]
  - name: Planted fields cover a platoon by 1, and a tank not at all
    clauses: [sight.fields]
    map: {terrain: {1003: {ground: planted-fields}}}
    sides:
      blue: {units: {a: {type: mastiff-tank, at: 1001}, b: {type: mastiff-tank, at: 1001}}}
      red: {units: {x: {type: rifle-platoon, at: 1003}, y: {type: mastiff-tank, at: 1003}}}
    orders:
      - {order: fire, unit: a, target: x, weapon: ac-10}
      - {order: fire, unit: b, target: y, weapon: ac-10}
    dice: {to-hit: always 2}
    expect: [{event: to_hit_rolled, target: x, number: 5}, {event: to_hit_rolled, target: y, number: 4}]
