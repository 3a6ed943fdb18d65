common:
  clauses: [map.bog]
  sides:
    blue: {units: {a: {type: mastiff-tank, at: 1001, facing: S}}}
    red:
      units:
        tom: {type: long-tom, off_board: {edge: east, boards: 2}}
  orders: [{order: move, unit: a, path: [1002, 1003]}]
cases:
  - name: A tank gets through swamp on a 5
    map: {terrain: {1002: {ground: swamp}}}
    dice: {bog: 5}
    state: {a: {at: 1003}}
  - name: On a 4 it sticks, and cannot move until a 5 frees it
    map: {terrain: {1002: {ground: swamp}}}
    orders:
      - {order: move, unit: a, path: [1002, 1003]}
      - {turn: 2, order: move, unit: a, path: 1003, refused: map.bog}
      - {turn: 3, order: move, unit: a, path: 1003}
    dice: {bog: [4, 4, 5]}
    expect: [{event: unit_moved, at: 1003, turn: 3}]
  - name: In mud, deep snow and tundra a 4 will do
    map: {terrain: {1002: {ground: mud}, 1003: {ground: deep-snow}, 1004: {ground: tundra}}}
    orders: [{order: move, unit: a, path: [1002, 1003, 1004]}]
    dice: {bog: [4, 4, 4]}
    counts: [{event: rolled, total: 5, count: 3}]
    state: {a: {at: 1004, status: []}}
  - name: A Mek does not roll in mud, nor anyone on a road
    clauses: [map.terrain]
    map: {terrain: {1002: {ground: mud}, 1003: {ground: swamp, road: true}}}
    sides: {blue: {units: {a: {type: reeve-mek}}}}
    never: [rolled]
  - name: Quicksand always holds a tank, and an 8 frees it
    map: {terrain: {1002: {ground: quicksand}}}
    dice: {bog: 8}
    state: {a: {at: 1002, stage: map, status: []}}
  - name: On a 7 the quicksand takes it
    map: {terrain: {1002: {ground: quicksand}}}
    dice: {bog: 7}
    state: {a: {stage: destroyed}}
  - name: Magma crust holds on a 5, and gives a Mek 2 heat, and 5 for staying
    clauses: [map.magma]
    map: {terrain: {1003: {ground: magma-crust}}}
    sides: {blue: {units: {a: {type: reeve-mek}}}}
    dice: {crust: 5}
    expect: [{event: remarked, text: "gains 2 heat, and stands at 2"}]
    state: {a: {heat: 5}}
  - name: On a 6 the crust breaks, and a tank is lost
    clauses: [map.magma]
    map: {terrain: {1002: {ground: magma-crust}}}
    dice: {crust: 6}
    expect: [{event: terrain_changed, at: 1002}, {event: unit_destroyed, clause: map.magma}]
  - name: Liquid magma costs a Mek 2, burns its legs twice over, and gives it 5 and 10 heat
    clauses: [map.magma]
    map: {terrain: {1003: {ground: liquid-magma}}}
    sides: {blue: {units: {a: {type: reeve-mek}}}}
    dice: {magma: [2, 3, 4, 5], mine-leg: [1, 6, 1, 6]}
    expect:
      - {event: unit_moved, at: 1003, spent: 3}
      - {event: remarked, text: "gains 5 heat, and stands at 5"}
      - {event: unit_harmed, location: right-leg, points: 2}
      - {event: unit_harmed, location: left-leg, points: 3}
      - {event: unit_harmed, phase: end, points: 5}
    state: {a: {heat: 10}}
  - name: Wheels cannot cross magma crust, nor tracks ultra rubble
    clauses: [map.terrain]
    map: {terrain: {1002: {ground: ultra-rubble}, 1102: {ground: magma-crust}}}
    sides: {blue: {units: {b: {type: lurcher-car, at: 1101, facing: S}}}}
    orders:
      - {order: move, unit: a, path: 1002, refused: map.terrain}
      - {order: move, unit: b, path: 1102, refused: map.terrain}
  - name: A Mek pays 4 to step down into rapids of depth 1, 5 into a torrent, 3 in ultra rubble and 2 in industry
    clauses: [map.terrain]
    map:
      terrain:
        1002: {water: 1, ground: rapids}
        1102: {water: 1, ground: torrent}
        1202: {ground: ultra-rubble}
        1302: {industry: 3}
    sides:
      blue:
        units:
          a: {type: reeve-mek}
          b: {type: reeve-mek, at: 1101, facing: S}
          c: {type: reeve-mek, at: 1201, facing: S}
          d: {type: reeve-mek, at: 1301, facing: S}
    orders:
      - {order: move, unit: a, path: 1002}
      - {order: move, unit: b, path: 1102}
      - {order: move, unit: c, path: 1202}
      - {order: move, unit: d, path: 1302}
    expect:
      - {event: unit_moved, unit: a, spent: 4}
      - {event: unit_moved, unit: b, spent: 5}
      - {event: unit_moved, unit: c, spent: 3}
      - {event: unit_moved, unit: d, spent: 2}
  - name: A fuel tank of 50 that a shell brings down does 10 at four hexes
    clauses: [map.fuel-tank]
    map: {terrain: {1005: {building: light, strength: 25, fuel: 50}}}
    orders: []
    shells: [{gun: tom, at: 1005, lands: 1, number: 2}]
    dice: {to-hit: 7, hit-location: [7, 7]}
    counts: [{event: unit_harmed, clause: map.fuel-tank, points: 5, count: 2}]
  - name: It does nothing at five
    clauses: [map.fuel-tank]
    map: {terrain: {1006: {building: light, strength: 25, fuel: 50}}}
    orders: []
    shells: [{gun: tom, at: 1006, lands: 1, number: 2}]
    dice: {to-hit: 7}
    never: [unit_harmed]
  - name: A bogged tank is 2 easier to hit
    map: {terrain: {1002: {ground: swamp}}}
    sides: {red: {units: {x: {type: mastiff-tank, at: 1004, gunnery: 6}}}}
    orders:
      - {order: move, unit: a, path: 1002}
      - {order: fire, unit: x, target: a, weapon: ac-10}
    dice: {bog: [4, 4], to-hit: 2}
    expect: [{event: to_hit_rolled, number: 4}]
