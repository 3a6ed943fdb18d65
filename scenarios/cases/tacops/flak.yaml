# The Thumper's HE does 15 and 5. Every flyer faces the gun, and has 100 points in front.
common:
  unit_types:
    flyer: {like: hornbill-gunship, armour: {front: 100}}
    plane: {like: shrike-fighter, armour: {airframe: 100}}
  sides:
    blue: {units: {gun: {type: jackdaw-thumper, at: 0501, facing: S}}}
    red: {units: {mark: {type: flyer, at: 0511, facing: N, elevation: 3}}}
  orders: [&fire {order: fire, unit: gun, target: mark}]
  dice: {to-hit: always 12, hit-location: always 7}
cases:
  - name: A gun that walked needs 8 against a helicopter at 10 hexes
    clauses: [flak.to-hit, flak.who]
    sides: {red: {units: {mark: {at: 0512}}}}
    orders: [&walk {order: move, unit: gun, path: [0502]}, *fire]
    expect: [{event: shell_fired, manner: flak, range: 10, number: 8}]
  - name: With the errata it needs 6
    clauses: [flak.to-hit]
    preset: errata
    sides: {red: {units: {mark: {at: 0512}}}}
    orders: [*walk, *fire]
    expect: [{event: shell_fired, number: 6}]
  - name: Woods, damage and wind add to flak, but not smoke, dusk or the target's speed
    clauses: [flak.to-hit, weather.to-hit]
    weather: {light: dusk, wind: moderate-gale}
    map: {terrain: {0502: {woods: light}, 0507: {smoke: light, level: 2}}}
    sides: {blue: {units: {gun: {at: 0501, state: {criticals: 1}}}}}
    orders: [{order: move, unit: mark, path: [0510, 0509, 0508]}, *fire]
    expect: [{event: shell_fired, number: 10}]  # 4 + 3 + 1 + 1 + 1
  - name: Flak at a helicopter is refused at 6 hexes, however high, and allowed at 7
    clauses: [flak.who, direct.min-range]
    sides: {red: {units: {mark: {at: 0508}, near: {type: flyer, at: 0507, elevation: 9}}}}
    orders: [{order: fire, unit: gun, target: near, refused: direct.min-range}, *fire]
  - name: Flak is allowed at 17 hexes, however high, and refused at 18
    clauses: [flak.who]
    sides: {red: {units: {mark: {at: 0518, elevation: 9}, beyond: {type: flyer, at: 0519}}}}
    orders: [{order: fire, unit: gun, target: beyond, refused: direct.to-hit}, *fire]
  - name: Flak needs a unit in the air and a round of type F
    clauses: [flak.who]
    sides:
      blue: {units: {gun: {ammo: {he: 1, cluster: 1, flechette: 1, copperhead: 1}}}}
      red: {units: {landed: {type: flyer, at: 0515, elevation: 0}}}
    orders:
      - {order: fire, unit: gun, at: 0511, mode: flak, refused: flak.who}
      - {order: fire, unit: gun, target: landed, mode: flak, refused: flak.who}
      - {order: fire, unit: gun, target: mark, ammo: flechette, refused: flak.who}
      - {order: fire, unit: gun, target: mark, ammo: copperhead, refused: flak.who}
      - {order: fire, unit: gun, target: mark, ammo: cluster}
    state: {mark: {armour: {front: 90}}}
  - name: A burst at height 3 does 15 there, 5 a level above and below, and nothing to a tank
    clauses: [flak.column, flak.ground-map]
    sides:
      red:
        units:
          above: {type: flyer, at: 0511, facing: N, elevation: 4}
          below: {type: flyer, at: 0511, facing: N, elevation: 2}
          higher: {type: flyer, at: 0511, facing: N, elevation: 5}
          tank: {type: mastiff-tank, at: 0511}
    never: [{event: unit_harmed, unit: tank}, {event: unit_harmed, unit: higher}]
    state: {mark: {armour: {front: 85}}, above: {armour: {front: 95}}, below: {armour: {front: 95}}}
  - name: The next hex takes the first ring at the burst's height alone, and there is no second ring
    clauses: [flak.ground-map]
    sides:
      blue: {units: {gun: {type: long-tom}}}
      red:
        units:
          beside: {type: flyer, at: 0512, facing: N, elevation: 3}
          lower: {type: flyer, at: 0512, elevation: 2}
          beyond: {type: flyer, at: 0513, elevation: 3}
    never: [{event: unit_harmed, unit: lower}, {event: unit_harmed, unit: beyond}]
    state: {mark: {armour: {front: 75}}, beside: {armour: {front: 85}}}
  - name: From height 2 a Long Tom's column gives a Mek 15 once, infantry 5, and the woods 15
    clauses: [flak.column, blast.terrain]
    map: {terrain: {0511: {woods: ultra, foliage: 2}}}
    sides:
      blue: {units: {gun: {type: long-tom}}}
      red: {units: {mark: {elevation: 2}, mek: {type: reeve-mek, at: 0511, facing: N}, men: {type: rifle-platoon, at: 0511}}}
    expect: [{event: terrain_changed, at: 0511}]  # 120 less 30 is heavy woods
    state: {mek: {armour: {centre-torso: 9}}, men: {men: 18}}
  - name: A miss scatters a die of hexes and bursts at the target's height
    clauses: [flak.miss]
    sides:
      red: {units: {other: {type: flyer, at: 0515, facing: N, elevation: 3}, men: {type: rifle-platoon, at: 0515}}}
    dice: {to-hit: 6, scatter-direction: 4, scatter-distance: 4}
    expect: [{event: shell_landed, at: 0515, elevation: 3}]
    state: {mark: {armour: {front: 100}}, other: {armour: {front: 85}}, men: {men: 28}}
  - name: With the errata a miss scatters by its margin
    clauses: [flak.miss]
    preset: errata
    dice: {to-hit: 4, scatter-direction: 1}
    expect: [{event: shell_landed, at: 0510, elevation: 3}]
  - name: An aircraft over the map has no minimum range or altitude modifier, and altitude 4 is far above elevation 4
    clauses: [flak.who, flak.ground-map]
    sides:
      red: {units: {mark: {type: plane, at: 0502, elevation: 4}, under: {type: flyer, at: 0502, elevation: 4}}}
    expect: [{event: shell_fired, range: 1, number: 7}]
    never: [{event: unit_harmed, unit: under}]
    state: {mark: {armour: {airframe: 85}}}
  - name: A burst at altitude 1 gives a VTOL at 10 beside it the ring, and one a level under it 5
    clauses: [flak.ground-map, flak.column]
    sides:
      red:
        units:
          mark: {type: plane, at: 0502, elevation: 1}
          beside: {type: flyer, at: 0503, facing: N, elevation: 10}
          under: {type: flyer, at: 0502, facing: N, elevation: 9}
    state: {mark: {armour: {airframe: 85}}, beside: {armour: {front: 95}}, under: {armour: {front: 95}}}
  - name: A burst at a VTOL at 10 reaches an aircraft at altitude 1, and not one at 2
    clauses: [flak.ground-map]
    sides:
      red:
        units:
          mark: {elevation: 10}
          low: {type: plane, at: 0511, elevation: 1}
          high: {type: plane, at: 0511, elevation: 2}
    state: {mark: {armour: {front: 85}}, low: {armour: {airframe: 85}}, high: {armour: {airframe: 100}}}
  - name: At altitude 3 on the low layer flak needs 7
    clauses: [flak.altitude, map.altitude]
    sides: {red: {units: {mark: {type: plane, layer: low, at: 0101, elevation: 3}}}}
    expect: [{event: shell_fired, range: 0, number: 7}]
  - name: At altitude 4 on the low layer flak needs 8
    clauses: [flak.altitude, map.altitude]
    sides: {red: {units: {mark: {type: plane, layer: low, at: 0101, elevation: 4}}}}
    expect: [{event: shell_fired, range: 0, number: 8}]
  - name: At altitude 6 on the low layer flak needs 8
    clauses: [flak.altitude, map.altitude]
    sides: {red: {units: {mark: {type: plane, layer: low, at: 0101, elevation: 6}}}}
    expect: [{event: shell_fired, range: 0, number: 8}]
  - name: At altitude 7 on the low layer flak needs 9
    clauses: [flak.altitude, map.altitude]
    sides: {red: {units: {mark: {type: plane, layer: low, at: 0101, elevation: 7}}}}
    expect: [{event: shell_fired, range: 0, number: 9}]
  - name: At altitude 9 on the low layer flak needs 9
    clauses: [flak.altitude, map.altitude]
    sides: {red: {units: {mark: {type: plane, layer: low, at: 0101, elevation: 9}}}}
    expect: [{event: shell_fired, range: 0, number: 9}]
  - name: At altitude 10 on the low layer flak needs 10
    clauses: [flak.altitude, map.altitude]
    sides: {red: {units: {mark: {type: plane, layer: low, at: 0101, elevation: 10}}}}
    expect: [{event: shell_fired, range: 0, number: 10}]
  - name: On the high layer flak reaches the ground row and not the next
    clauses: [flak.altitude, map.altitude]
    sides:
      red:
        units:
          mark: {type: plane, layer: high, at: 0101, elevation: 0}
          aloft: {type: plane, layer: high, at: 0101, elevation: 1}
    orders: [{order: fire, unit: gun, target: aloft, refused: flak.altitude}, *fire]
    expect: [{event: shell_fired, number: 7}]
    state: {mark: {armour: {airframe: 85}}, aloft: {armour: {airframe: 100}}}
  - name: A layer's next hex is 17 hexes off and in sight on the darkest night, and the one after too far
    clauses: [map.altitude]
    map: {size: 30x60}
    weather: {light: pitch-black}
    sides:
      red: {units: {mark: {type: plane, layer: low, at: 0102}, beyond: {type: plane, layer: low, at: 0103}}}
    orders: [{order: fire, unit: gun, target: beyond, refused: direct.to-hit}, *fire]
    expect: [{event: shell_fired, range: 17, number: 7}]
  - name: Direct weapons cannot reach a layer
    clauses: [map.altitude]
    sides:
      blue: {units: {gun: {type: mastiff-tank}}}
      red: {units: {mark: {type: plane, layer: low, at: 0101}}}
    orders: [{order: fire, unit: gun, target: mark, refused: map.altitude}]
  - name: On a layer a hit harms all at that hex and altitude, and no others
    clauses: [flak.altitude-maps]
    sides: &formation
      red:
        units:
          mark: {type: plane, layer: low, at: 0101, elevation: 3}
          wing: {type: plane, layer: low, at: 0101, elevation: 3}
          above: {type: plane, layer: low, at: 0101, elevation: 4}
          next: {type: plane, layer: low, at: 0102, elevation: 3}
          over-next: {type: plane, layer: low, at: 0102, elevation: 4}
    counts: [{event: unit_harmed, count: 6}]
    state: {mark: {armour: {airframe: 85}}, wing: {armour: {airframe: 85}}}
  - name: On a layer a scatter of 5 stays in the hex and does nothing
    clauses: [flak.altitude-maps, flak.miss]
    sides: *formation
    dice: {to-hit: 6, scatter-direction: 4, scatter-distance: 5}
    never: [unit_harmed]
  - name: On a layer a scatter of 6 strikes the next hex, at that altitude
    clauses: [flak.altitude-maps, flak.miss]
    sides: *formation
    dice: {to-hit: 6, scatter-direction: 4, scatter-distance: 6}
    counts: [{event: unit_harmed, count: 3}]
    state: {next: {armour: {airframe: 85}}}
  - name: An air-defence Arrow has no minimum range, and strikes one location with no splash
    clauses: [ordnance.ada, ordnance.table]
    sides:
      blue: {units: {gun: {type: heron-arrow}}}
      red: {units: {mark: {at: 0503}, other: {type: flyer, at: 0503, elevation: 3}}}
    dice: {to-hit: 3}
    orders:
      - {order: fire, unit: gun, at: 0511, ammo: ada, refused: ordnance.ada}
      - &ada {order: fire, unit: gun, target: mark, ammo: ada}
    expect: [{event: shell_fired, number: 3}, {event: unit_harmed, points: 20}]  # 4 - 2 + 1 for flying
    counts: [{event: unit_harmed, count: 1}]
  - name: An air-defence Arrow reaches altitude 8 and not 9, and a miss does nothing
    clauses: [ordnance.ada, tacops.aircraft]
    sides:
      blue: {units: {gun: {type: heron-arrow}}}
      red:
        units:
          mark: {type: plane, layer: low, at: 0101, elevation: 8}
          aloft: {type: plane, layer: low, at: 0101, elevation: 9}
    dice: {to-hit: 3}
    orders: [{order: fire, unit: gun, target: aloft, ammo: ada, refused: ordnance.ada}, *ada]
    expect: [{event: shell_fired, number: 4}]  # 4 - 2 + 2 for an aircraft
    never: [unit_harmed, shell_scattered]
  - name: An air-defence Arrow's brackets end at 17, 34 and 51 hexes
    clauses: [ordnance.ada]
    map: {size: 10x60}
    sides:
      blue:
        units:
          gun: null
          at-17: {type: heron-arrow, at: 0538}
          at-18: {type: heron-arrow, at: 0537}
          at-34: {type: heron-arrow, at: 0521}
          at-35: {type: heron-arrow, at: 0520}
          at-51: {type: heron-arrow, at: 0504}
          at-52: {type: heron-arrow, at: 0503}
      red: {units: {mark: {at: 0555}}}
    dice: {to-hit: always 2}
    orders:
      - {order: fire, unit: at-17, target: mark, ammo: ada}
      - {order: fire, unit: at-18, target: mark, ammo: ada}
      - {order: fire, unit: at-34, target: mark, ammo: ada}
      - {order: fire, unit: at-35, target: mark, ammo: ada}
      - {order: fire, unit: at-51, target: mark, ammo: ada}
      - {order: fire, unit: at-52, target: mark, ammo: ada, refused: ordnance.ada}
    expect:
      - {event: shell_fired, range: 17, number: 3}
      - {event: shell_fired, range: 18, number: 5}
      - {event: shell_fired, range: 34, number: 5}
      - {event: shell_fired, range: 35, number: 7}
      - {event: shell_fired, range: 51, number: 7}
