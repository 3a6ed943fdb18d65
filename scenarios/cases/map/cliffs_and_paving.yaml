# Cliffs of 1 are on a hex's north side, and of 8 on its south.
common:
  clauses: [map.cliff]
  map: {terrain: {1002: {level: 1, cliffs: 1}}}
  sides:
    blue: {units: {a: {type: mastiff-tank, at: 1001, facing: S}}}
    red: {units: {far: {type: spearmen, at: 3030}}}
  orders: [{order: move, unit: a, path: 1002}]
cases:
  - name: No vehicle and nobody on foot goes up a cliff
    unit_types: {hovercraft: {like: lurcher-car, motive: hover}}
    map: {terrain: {1002-1602: {level: 1, cliffs: 1}}}
    sides:
      blue:
        units:
          b: {type: lurcher-car, at: 1101, facing: S}
          c: {type: hovercraft, at: 1201, facing: S}
          d: {type: matilda-2, at: 1301, facing: S}
          e: {type: rifle-section, at: 1401}
          f: {type: british-squad, at: 1501}
          g: {type: spearmen, at: 1601}
    orders:
      - {order: move, unit: a, path: 1002, refused: map.terrain}
      - {order: move, unit: b, path: 1102, refused: map.terrain}
      - {order: move, unit: c, path: 1202, refused: map.terrain}
      - {order: move, unit: d, path: 1302, refused: map.terrain}
      - {order: move, unit: e, path: 1402, refused: map.terrain}
      - {order: move, unit: f, path: 1502, refused: map.terrain}
      - {order: move, unit: g, path: 1602, refused: map.terrain}
  - name: Only tacops vehicles and Meks go down one, for the cost of the slope
    unit_types: {hovercraft: {like: lurcher-car, motive: hover}}
    map: {terrain: {1002: {level: 0}, 1001-1701: {level: 1, cliffs: 8}}}
    sides:
      blue:
        units:
          b: {type: lurcher-car, at: 1101, facing: S}
          c: {type: hovercraft, at: 1201, facing: S}
          d: {type: matilda-2, at: 1301, facing: S}
          e: {type: rifle-section, at: 1401}
          f: {type: british-squad, at: 1501}
          g: {type: spearmen, at: 1601}
          h: {type: reeve-mek, at: 1701, facing: S}
    orders:
      - {order: move, unit: a, path: 1002}
      - {order: move, unit: b, path: 1102}
      - {order: move, unit: c, path: 1202}
      - {order: move, unit: d, path: 1302, refused: map.terrain}
      - {order: move, unit: e, path: 1402, refused: map.terrain}
      - {order: move, unit: f, path: 1502, refused: map.terrain}
      - {order: move, unit: g, path: 1602, refused: map.terrain}
      - {order: move, unit: h, path: 1702}
    counts: [{event: unit_moved, spent: 3, count: 3}, {event: unit_moved, unit: h, spent: 2, count: 1}]
  - name: A Mek climbs a cliff for 1, 1 for the level and 1 more
    sides: {blue: {units: {a: {type: reeve-mek}}}}
    expect: [{event: unit_moved, spent: 3}]
  - name: A cliff on another side of the hex is no bar
    clauses: [map.terrain]
    map: {terrain: {1002: {cliffs: 8}}}
    expect: [{event: unit_moved, spent: 3}]
  - name: A road cancels a cliff
    clauses: [map.terrain]
    map: {terrain: {1001-1002: {road: true}}}
    expect: [{event: unit_moved, spent: 3}]
  - name: A heavy building on paving still costs a tank 4
    clauses: [map.terrain]
    map: {terrain: {1001: {ground: pavement}, 1002: {level: 0, ground: pavement, building: heavy}}}
    expect: [{event: unit_moved, spent: 4}]
  - name: A road does not take an asl tank into a hardened building
    clauses: [map.terrain]
    map: {terrain: {1001: {road: true}, 1002: {level: 0, road: true, building: hardened}}}
    sides: {blue: {units: {a: {type: matilda-2}}}}
    orders: [{order: move, unit: a, path: 1002, refused: map.terrain}]
  - name: A tank of 4 that keeps to a road runs 8
    clauses: [tacops.movement]
    unit_types: {tank: {like: mastiff-tank, speed: 4}}
    sides: {blue: {units: {a: {type: tank}}}}
    map: {terrain: {1002: {level: 0}, 1001-1009: {road: true, exits: 9}}}
    orders: [{order: move, unit: a, path: [1002, 1003, 1004, 1005, 1006, 1007, 1008, 1009]}]
    state: {a: {at: 1009}}
  - name: It gains nothing by crossing roads that lead elsewhere
    clauses: [tacops.movement]
    unit_types: {tank: {like: mastiff-tank, speed: 4}}
    sides: {blue: {units: {a: {type: tank}}}}
    map: {terrain: {1002: {level: 0}, 1001-1009: {road: true, exits: 18}}}
    orders:
      - {order: move, unit: a, path: [1002, 1003, 1004, 1005, 1006, 1007, 1008], refused: tacops.movement}
