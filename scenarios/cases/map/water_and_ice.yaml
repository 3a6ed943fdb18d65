common:
  clauses: [map.ice]
  map: {terrain: {1002-1003: {water: 2, ground: ice}}}
  unit_types:
    mek: {like: reeve-mek, tons: 50}
    hovercraft: {like: lurcher-car, motive: hover}
  sides:
    blue: {units: {a: {type: mastiff-tank, at: 1001, facing: S}}}
    red:
      units:
        tom: {type: long-tom, off_board: {edge: east, boards: 2}}
  orders: [{order: move, unit: a, path: [1002, 1003]}]
cases:
  - name: Ice costs a tank 2 a hex, and holds on a 5
    dice: {ice: [5, 5]}
    expect: [{event: unit_moved, at: 1003, spent: 4}]
  - name: On a 6 it breaks, and the tank drowns with the men beside it
    sides: {blue: {units: {b: {type: british-squad, at: 1002}}}}
    dice: {ice: 6}
    state: {a: {stage: destroyed, at: 1002}, b: {stage: destroyed}}
  - name: Men on foot do not roll
    clauses: [map.terrain]
    sides: {blue: {units: {a: {type: british-squad}}}}
    never: [rolled]
    state: {a: {at: 1003}}
  - name: A hovercraft rides on over the ice that it breaks
    sides: {blue: {units: {a: {type: hovercraft}}}}
    dice: {ice: [6, 1]}
    expect: [{event: terrain_changed, at: 1002}, {event: unit_moved, at: 1003}]
  - name: A 50-ton Mek goes through into depth 2 for half of 15
    sides: {blue: {units: {a: {type: mek}}}}
    dice: {ice: 6, hit-location: [7, 7]}
    expect: [{event: unit_harmed, points: 5}, {event: unit_harmed, points: 2}]
    state: {a: {at: 1002}}
  - name: A Long Tom's 25, doubled, break the ice of 40; the 15 beside it do not
    orders: []
    shells: [{gun: tom, at: 1003, lands: 1, number: 2}]
    dice: {to-hit: 7, hit-location: always 7}
    counts: [{event: terrain_changed, at: 1003, count: 1}, {event: terrain_changed, count: 1}]
  - name: A Mek in depth 2 is neither seen nor sees
    clauses: [turn.fog]
    map: {terrain: {1002-1003: {ground: []}}}
    sides: {red: {units: {x: {type: mek, at: 1003, facing: N}}}}
    orders:
      - {order: fire, unit: a, target: x, refused: turn.fog}
      - {order: fire, unit: x, target: a, refused: turn.fog}
  - name: A Mek that wades out of its depth is lost to sight
    clauses: [turn.fog]
    map: {terrain: {1002-1003: {ground: []}}}
    sides: {red: {units: {x: {type: mek, at: 1004, facing: N}}}}
    orders: [{order: move, unit: x, path: 1003}]
    expect: [{event: sighted, unit: x}, {event: lost_sight, unit: x}]
  - name: A Mek in depth 1 has partial cover
    clauses: [tacops.to-hit]
    map: {terrain: {1002-1003: {water: 1, ground: []}}}
    sides: {red: {units: {x: {type: mek, at: 1003}}}}
    orders: [{order: fire, unit: a, target: x, weapon: ac-10}]
    dice: {to-hit: 2}
    expect: [{event: to_hit_rolled, number: 5}]
  - name: On the ice or on a bridge it has none
    clauses: [tacops.to-hit]
    map: {terrain: {1002: {water: 1}, 1003: {water: 1, ground: [], bridge: true}}}
    sides:
      blue: {units: {b: {type: mastiff-tank, at: 1001, facing: S}}}
      red: {units: {x: {type: mek, at: 1002}, y: {type: mek, at: 1003}}}
    orders:
      - {order: fire, unit: a, target: x, weapon: ac-10}
      - {order: fire, unit: b, target: y, weapon: ac-10}
    dice: {to-hit: always 2}
    counts: [{event: to_hit_rolled, number: 4, count: 2}]
  - name: A bank of one level hides a Mek in depth 1
    clauses: [turn.fog]
    map: {terrain: {1002: {water: 0, ground: [], level: 1}, 1003: {water: 1, ground: []}}}
    sides: {blue: {units: {a: {type: mek}}}, red: {units: {x: {type: mek, at: 1003}}}}
    orders: [{order: fire, unit: a, target: x, refused: turn.fog}]
  - name: A Mek has partial cover in a building of one level, and none in one of two
    clauses: [tacops.to-hit]
    map: {terrain: {0901: {building: light, height: 1}, 1101: {building: light, height: 2}}}
    sides:
      blue: {units: {b: {type: mastiff-tank, at: 1001}}}
      red: {units: {x: {type: mek, at: 0901}, y: {type: mek, at: 1101}}}
    orders:
      - {order: fire, unit: a, target: x, weapon: ac-10}
      - {order: fire, unit: b, target: y, weapon: ac-10}
    dice: {to-hit: always 2}
    expect: [{event: to_hit_rolled, target: x, number: 5}, {event: to_hit_rolled, target: y, number: 4}]
  - name: A burst reaches a Mek in depth 2 right beneath it, and not one in the next hex
    clauses: [map.water]
    map: {terrain: {1010-1011: {water: 2}}}
    sides: {blue: {units: {x: {type: mek, at: 1010}, y: {type: mek, at: 1011}}}}
    orders: []
    shells: [{gun: tom, at: 1010, lands: 1, number: 2}]
    dice: {to-hit: 7, hit-location: [7, 6, 8, 5, 9]}
    counts: [{event: unit_harmed, unit: x, points: 5, count: 5}, {event: unit_harmed, unit: y, count: 0}]
  - name: In depth 3 it takes 13 of the 25
    clauses: [map.water]
    map: {terrain: {1010: {water: 3}}}
    sides: {blue: {units: {x: {type: mek, at: 1010}}}}
    orders: []
    shells: [{gun: tom, at: 1010, lands: 1, number: 2}]
    dice: {to-hit: 7, hit-location: [7, 6, 8]}
    expect: [{event: unit_harmed, points: 5}, {event: unit_harmed, points: 5}, {event: unit_harmed, points: 3}]
  - name: A hovercraft that is immobilised over water sinks
    clauses: [map.water]
    map: {terrain: {1003: {ground: []}}}
    sides: {red: {units: {x: {type: hovercraft, at: 1003, facing: N}}}}
    orders: [{order: fire, unit: a, target: x, weapon: ac-10}]
    dice: {to-hit: 12, hit-location: 3, motive: 12, critical: always 2}
    expect: [{event: unit_destroyed, unit: x, clause: map.water, by: a}]
  - name: Over ice it stays up
    clauses: [tacops.motive]
    sides: {red: {units: {x: {type: hovercraft, at: 1003, facing: N}}}}
    orders: [{order: fire, unit: a, target: x, weapon: ac-10}]
    dice: {to-hit: 12, hit-location: 3, motive: 12, critical: always 2}
    state: {x: {stage: map, status: [immobile]}}
  - name: A Mek pays 3 to step down into depth 1, 2 to wade on and 2 to climb out
    clauses: [map.terrain]
    map: {terrain: {1002-1003: {water: 1, ground: []}}}
    sides: {blue: {units: {a: {type: stoat-mek}}}}
    orders: [{order: move, unit: a, path: [1002, 1003, 1004]}]
    expect:
      - {event: unit_moved, at: 1002, spent: 3}
      - {event: unit_moved, at: 1003, spent: 5}
      - {event: unit_moved, at: 1004, spent: 7}
  - name: No Mek steps from the bank into depth 3, or out of depth 2 up a bank of one level
    clauses: [map.terrain]
    map: {terrain: {1002: {water: 3, ground: []}, 1201: {water: 2}, 1202: {level: 1}}}
    sides: {blue: {units: {a: {type: mek}, b: {type: talbot, at: 1201, facing: S}}}}
    orders:
      - {order: move, unit: a, path: 1002, refused: map.terrain}
      - {order: move, unit: b, path: 1202, refused: map.terrain}
  - name: A Mek whose building falls into depth 2 sinks out of sight
    clauses: [blast.terrain]
    map: {terrain: {1005: {water: 2, building: light}}}
    sides: {red: {units: {x: {type: mek, at: 1005}}}}
    shells: [{gun: tom, at: 1005, lands: 1, number: 2}]
    orders: [{order: fire, unit: a, target: x, refused: turn.fog}]
    dice: {to-hit: 7, hit-location: [7, 6, 8, 5, 9]}
    expect: [{event: sighted, unit: x}, {event: terrain_changed, at: 1005}, {event: lost_sight, unit: x}]
  - name: A paved bridge leaves no paving on the water when it falls
    clauses: [map.bridge]
    map: {terrain: {1002: {water: 1, ground: pavement, bridge: true, bears: 10, exits: 9}}}
    expect: [{event: unit_destroyed, unit: a, clause: map.bridge}]
