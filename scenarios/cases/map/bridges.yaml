# A river or a gully runs through 1002, two levels below its banks. Exits of 9 are north and south.
common:
  clauses: [map.bridge]
  map:
    terrain:
      1001: {level: 2, road: true}
      1002: {water: 1, bridge: true, deck: 2, bears: 100, exits: 9}
      1003: {level: 2, road: true}
  unit_types:
    tank: {like: mastiff-tank, tons: 60}
    mek: {like: reeve-mek, tons: 50}
  sides:
    blue: {units: {a: {type: tank, at: 1001, facing: S}}}
    red: {units: {far: {type: spearmen, at: 3030}}}
  orders: [{order: move, unit: a, path: [1002, 1003]}]
cases:
  - name: A deck that is level with its banks costs 1 a hex
    clauses: [map.terrain]
    expect: [{event: unit_moved, at: 1003, spent: 2}]
  - name: A deck one level below its banks is a slope each way, for 3 and 3
    clauses: [map.terrain]
    map: {terrain: {1002: {deck: 1}}}
    expect: [{event: unit_moved, at: 1003, spent: 6}]
  - name: A bridge is entered by its end even from bare ground
    clauses: [map.terrain]
    map: {terrain: {1001: {road: false}}}
    state: {a: {at: 1003}}
  - name: A deck is not left by its side
    clauses: [map.terrain]
    map: {terrain: {1103: {level: 2}}}
    orders: [{order: move, unit: a, path: [1002, 1103], refused: map.terrain}]
  - name: A hovercraft passes under a deck, and cannot turn up onto it
    clauses: [map.terrain]
    sides: {blue: {units: {a: {type: hovercraft, at: 0902, facing: SE}}}}
    unit_types: {hovercraft: {like: lurcher-car, motive: hover, tons: 100}}
    map: {terrain: {1002: {bears: 15}}}
    orders:
      - {order: move, unit: a, path: [1002, 1003], refused: map.terrain}
      - {order: move, unit: a, path: [1002, 1103]}
    expect: [{event: unit_moved, at: 1103, spent: 2}]
    never: [terrain_changed]
  - name: A Mek does not fit under a deck one level above dry ground
    clauses: [map.terrain]
    sides: {blue: {units: {a: {type: mek, at: 0902, facing: SE}}}}
    map: {terrain: {1002: {water: 0, deck: 1}}}
    orders: [{order: move, unit: a, path: 1002, refused: map.terrain}]
  - name: A bridge of 60 bears 60 tons
    clauses: [map.terrain]
    map: {terrain: {1002: {bears: 60}}}
    state: {a: {at: 1003}}
  - name: A bridge of 59 drops 60 tons in the river
    map: {terrain: {1002: {bears: 59}}}
    expect: [{event: terrain_changed, at: 1002}, {event: unit_destroyed, unit: a, clause: map.bridge}]
  - name: Two tanks on one hex of it are one load
    sides: {blue: {units: {b: {type: tank, at: 1002}}}}
    state: {a: {stage: destroyed}, b: {stage: destroyed}}
  - name: Men on foot cross the weakest bridge
    clauses: [map.terrain]
    map: {terrain: {1002: {bears: 1}}}
    sides: {blue: {units: {a: {type: british-squad}}}}
    state: {a: {at: 1003}}
  - name: An asl tank weighs 20 tons
    map: {terrain: {1002: {bears: 19}}}
    sides: {blue: {units: {a: {type: matilda-2}}}}
    state: {a: {stage: destroyed}}
  - name: A bridge of 20 bears it
    map: {terrain: {1002: {bears: 20}}}
    sides: {blue: {units: {a: {type: matilda-2}}}}
    state: {a: {at: 1003}}
  - name: A 50-ton Mek falls two levels to dry ground for 15, and goes no farther
    map: {terrain: {1002: {water: 0, bears: 40}}}
    sides: {blue: {units: {a: {type: mek}}}}
    dice: {hit-location: [7, 6, 8]}
    counts: [{event: unit_harmed, unit: a, points: 5, count: 3}]
    state: {a: {at: 1002}}
  - name: It falls three levels to the bed of the river for half of 20
    map: {terrain: {1002: {bears: 40}}}
    sides: {blue: {units: {a: {type: mek}}}}
    dice: {hit-location: [7, 6]}
    counts: [{event: unit_harmed, unit: a, points: 5, count: 2}]
  - name: A Long Tom's 25 leave a bridge of 80 too weak for the tank on it
    map: {terrain: {1002: {bears: 80}}}
    sides:
      blue: {units: {a: {at: 1002}}}
      red: {units: {tom: {type: long-tom, off_board: {edge: east, boards: 2}}}}
    shells: [{gun: tom, at: 1002, lands: 1, number: 2}]
    orders: []
    dice: {to-hit: 7, hit-location: always 7, critical: always 2}
    expect: [{event: unit_destroyed, unit: a, clause: map.bridge}]
  - name: A tank on a deck is seen over the bank that hides the water
    clauses: [tacops.to-hit]
    sides:
      blue: {units: {a: {at: 1002}}}
      red: {units: {b: {type: tank, at: 1006, facing: N}}}
    map: {terrain: {1003-1006: {level: 2}}}
    orders: [{order: fire, unit: b, target: a, weapon: ac-10}]
    dice: {to-hit: 2}
    expect: [{event: to_hit_rolled, number: 4}]
  - name: The woods under a deck give no cover to those on it
    clauses: [tacops.to-hit]
    sides:
      blue: {units: {a: {at: 1002}}}
      red: {units: {b: {type: tank, at: 1003, facing: N}}}
    map: {terrain: {1002: {water: 0, woods: heavy}}}
    orders: [{order: fire, unit: b, target: a, weapon: ac-10}]
    dice: {to-hit: 2}
    expect: [{event: to_hit_rolled, number: 4}]
  - name: A gun fires directly at a deck that it sees
    sides: {blue: {units: {a: {type: thumper, at: 1010}}}}
    map: {terrain: {1003-1010: {level: 2}}}
    orders: [{order: fire, unit: a, at: 1002}]
    dice: {to-hit: 12}
    expect: [{event: shell_fired, manner: direct}]
