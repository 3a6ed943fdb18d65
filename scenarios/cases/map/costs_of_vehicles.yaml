# Each unit is named for the terrain that it tries to enter from clear ground.
common:
  clauses: [map.terrain]
  map:
    size: 35x6
    terrain:
      0103: {woods: light}
      0203: {woods: heavy}
      0303: {woods: ultra}
      0403: {jungle: light}
      0503: {jungle: heavy}
      0603: {jungle: ultra}
      0703: {building: light}
      0803: {building: medium}
      0903: {building: heavy}
      1003: {building: hardened}
      1103: {ground: rough}
      1203: {ground: ultra-rough}
      1303: {ground: rubble}
      1403: {ground: swamp}
      1503: {ground: mud}
      1603: {ground: sand}
      1703: {ground: thin-snow}
      1803: {ground: deep-snow}
      1903: {ground: ice}
      2003: {ground: pavement}
      2103: {road: true}
      2203: {bridge: true}
      2303: {ground: brush}
      2403: {ground: grain}
      2503: {ground: scrub}
      2603: {ground: hammada}
      2703: {ground: fortified}
      2803: {water: 1}
      2903: {water: 2}
      3003: {building: wall}
      3103: {ground: impassable}
      3203: {level: 1}
      3303: {level: -1}
      3403: {level: 2}
      3503: {level: 3}
  sides:
    red: {units: {far: {type: spearmen, at: 0106, hidden: true}}}
    blue:
      units:
        light-woods: {type: mover, at: 0102, facing: S}
        heavy-woods: {type: mover, at: 0202, facing: S}
        ultra-woods: {type: mover, at: 0302, facing: S}
        light-jungle: {type: mover, at: 0402, facing: S}
        heavy-jungle: {type: mover, at: 0502, facing: S}
        ultra-jungle: {type: mover, at: 0602, facing: S}
        light-building: {type: mover, at: 0702, facing: S}
        medium-building: {type: mover, at: 0802, facing: S}
        heavy-building: {type: mover, at: 0902, facing: S}
        hardened-building: {type: mover, at: 1002, facing: S}
        rough: {type: mover, at: 1102, facing: S}
        ultra-rough: {type: mover, at: 1202, facing: S}
        rubble: {type: mover, at: 1302, facing: S}
        swamp: {type: mover, at: 1402, facing: S}
        mud: {type: mover, at: 1502, facing: S}
        sand: {type: mover, at: 1602, facing: S}
        thin-snow: {type: mover, at: 1702, facing: S}
        deep-snow: {type: mover, at: 1802, facing: S}
        ice: {type: mover, at: 1902, facing: S}
        pavement: {type: mover, at: 2002, facing: S}
        road: {type: mover, at: 2102, facing: S}
        bridge: {type: mover, at: 2202, facing: S}
        brush: {type: mover, at: 2302, facing: S}
        grain: {type: mover, at: 2402, facing: S}
        scrub: {type: mover, at: 2502, facing: S}
        hammada: {type: mover, at: 2602, facing: S}
        fortified: {type: mover, at: 2702, facing: S}
        water: {type: mover, at: 2802, facing: S}
        deep-water: {type: mover, at: 2902, facing: S}
        wall: {type: mover, at: 3002, facing: S}
        impassable: {type: mover, at: 3102, facing: S}
        up-1: {type: mover, at: 3202, facing: S}
        down-1: {type: mover, at: 3302, facing: S}
        up-2: {type: mover, at: 3402, facing: S}
        up-3: {type: mover, at: 3502, facing: S}
cases:
  - name: What each kind of terrain costs a Mek
    unit_types: {mover: {like: reeve-mek}}
    orders:
      - {order: move, unit: light-woods, path: 0103}
      - {order: move, unit: heavy-woods, path: 0203}
      - {order: move, unit: ultra-woods, path: 0303, refused: map.terrain}
      - {order: move, unit: light-jungle, path: 0403}
      - {order: move, unit: heavy-jungle, path: 0503}
      - {order: move, unit: ultra-jungle, path: 0603, refused: map.terrain}
      - {order: move, unit: light-building, path: 0703}
      - {order: move, unit: medium-building, path: 0803}
      - {order: move, unit: heavy-building, path: 0903}
      - {order: move, unit: hardened-building, path: 1003}
      - {order: move, unit: rough, path: 1103}
      - {order: move, unit: ultra-rough, path: 1203}
      - {order: move, unit: rubble, path: 1303}
      - {order: move, unit: swamp, path: 1403}
      - {order: move, unit: mud, path: 1503}
      - {order: move, unit: sand, path: 1603}
      - {order: move, unit: thin-snow, path: 1703}
      - {order: move, unit: deep-snow, path: 1803}
      - {order: move, unit: ice, path: 1903}
      - {order: move, unit: pavement, path: 2003}
      - {order: move, unit: road, path: 2103}
      - {order: move, unit: bridge, path: 2203}
      - {order: move, unit: brush, path: 2303}
      - {order: move, unit: grain, path: 2403}
      - {order: move, unit: scrub, path: 2503}
      - {order: move, unit: hammada, path: 2603}
      - {order: move, unit: fortified, path: 2703}
      - {order: move, unit: water, path: 2803}
      - {order: move, unit: deep-water, path: 2903}
      - {order: move, unit: wall, path: 3003, refused: map.terrain}
      - {order: move, unit: impassable, path: 3103, refused: map.terrain}
      - {order: move, unit: up-1, path: 3203}
      - {order: move, unit: down-1, path: 3303}
      - {order: move, unit: up-2, path: 3403}
      - {order: move, unit: up-3, path: 3503, refused: map.terrain}
    expect:
      - {event: unit_moved, unit: light-woods, spent: 2}
      - {event: unit_moved, unit: heavy-woods, spent: 3}
      - {event: unit_moved, unit: light-jungle, spent: 3}
      - {event: unit_moved, unit: heavy-jungle, spent: 4}
      - {event: unit_moved, unit: light-building, spent: 2}
      - {event: unit_moved, unit: medium-building, spent: 3}
      - {event: unit_moved, unit: heavy-building, spent: 4}
      - {event: unit_moved, unit: hardened-building, spent: 5}
      - {event: unit_moved, unit: rough, spent: 2}
      - {event: unit_moved, unit: ultra-rough, spent: 3}
      - {event: unit_moved, unit: rubble, spent: 2}
      - {event: unit_moved, unit: swamp, spent: 2}
      - {event: unit_moved, unit: mud, spent: 2}
      - {event: unit_moved, unit: sand, spent: 1}
      - {event: unit_moved, unit: thin-snow, spent: 1}
      - {event: unit_moved, unit: deep-snow, spent: 2}
      - {event: unit_moved, unit: ice, spent: 2}
      - {event: unit_moved, unit: pavement, spent: 1}
      - {event: unit_moved, unit: road, spent: 1}
      - {event: unit_moved, unit: bridge, spent: 1}
      - {event: unit_moved, unit: brush, spent: 1}
      - {event: unit_moved, unit: grain, spent: 1}
      - {event: unit_moved, unit: scrub, spent: 1}
      - {event: unit_moved, unit: hammada, spent: 1}
      - {event: unit_moved, unit: fortified, spent: 1}
      - {event: unit_moved, unit: water, spent: 3}
      - {event: unit_moved, unit: deep-water, spent: 6}
      - {event: unit_moved, unit: up-1, spent: 2}
      - {event: unit_moved, unit: down-1, spent: 2}
      - {event: unit_moved, unit: up-2, spent: 3}
  - name: What each kind of terrain costs tracks
    unit_types: {mover: {like: mastiff-tank}}
    orders:
      - {order: move, unit: light-woods, path: 0103}
      - {order: move, unit: heavy-woods, path: 0203, refused: map.terrain}
      - {order: move, unit: ultra-woods, path: 0303, refused: map.terrain}
      - {order: move, unit: light-jungle, path: 0403, refused: map.terrain}
      - {order: move, unit: heavy-jungle, path: 0503, refused: map.terrain}
      - {order: move, unit: ultra-jungle, path: 0603, refused: map.terrain}
      - {order: move, unit: light-building, path: 0703}
      - {order: move, unit: medium-building, path: 0803}
      - {order: move, unit: heavy-building, path: 0903}
      - {order: move, unit: hardened-building, path: 1003}
      - {order: move, unit: rough, path: 1103}
      - {order: move, unit: ultra-rough, path: 1203, refused: map.terrain}
      - {order: move, unit: rubble, path: 1303}
      - {order: move, unit: swamp, path: 1403}
      - {order: move, unit: mud, path: 1503}
      - {order: move, unit: sand, path: 1603}
      - {order: move, unit: thin-snow, path: 1703}
      - {order: move, unit: deep-snow, path: 1803}
      - {order: move, unit: ice, path: 1903}
      - {order: move, unit: pavement, path: 2003}
      - {order: move, unit: road, path: 2103}
      - {order: move, unit: bridge, path: 2203}
      - {order: move, unit: brush, path: 2303}
      - {order: move, unit: grain, path: 2403}
      - {order: move, unit: scrub, path: 2503}
      - {order: move, unit: hammada, path: 2603}
      - {order: move, unit: fortified, path: 2703}
      - {order: move, unit: water, path: 2803, refused: map.terrain}
      - {order: move, unit: deep-water, path: 2903, refused: map.terrain}
      - {order: move, unit: wall, path: 3003, refused: map.terrain}
      - {order: move, unit: impassable, path: 3103, refused: map.terrain}
      - {order: move, unit: up-1, path: 3203}
      - {order: move, unit: down-1, path: 3303}
      - {order: move, unit: up-2, path: 3403, refused: map.terrain}
      - {order: move, unit: up-3, path: 3503, refused: map.terrain}
    expect:
      - {event: unit_moved, unit: light-woods, spent: 2}
      - {event: unit_moved, unit: light-building, spent: 2}
      - {event: unit_moved, unit: medium-building, spent: 3}
      - {event: unit_moved, unit: heavy-building, spent: 4}
      - {event: unit_moved, unit: hardened-building, spent: 5}
      - {event: unit_moved, unit: rough, spent: 2}
      - {event: unit_moved, unit: rubble, spent: 2}
      - {event: unit_moved, unit: swamp, spent: 3}
      - {event: unit_moved, unit: mud, spent: 2}
      - {event: unit_moved, unit: sand, spent: 1}
      - {event: unit_moved, unit: thin-snow, spent: 1}
      - {event: unit_moved, unit: deep-snow, spent: 2}
      - {event: unit_moved, unit: ice, spent: 2}
      - {event: unit_moved, unit: pavement, spent: 1}
      - {event: unit_moved, unit: road, spent: 1}
      - {event: unit_moved, unit: bridge, spent: 1}
      - {event: unit_moved, unit: brush, spent: 1}
      - {event: unit_moved, unit: grain, spent: 1}
      - {event: unit_moved, unit: scrub, spent: 1}
      - {event: unit_moved, unit: hammada, spent: 1}
      - {event: unit_moved, unit: fortified, spent: 1}
      - {event: unit_moved, unit: up-1, spent: 3}
      - {event: unit_moved, unit: down-1, spent: 3}
  - name: What each kind of terrain costs wheels
    unit_types: {mover: {like: lurcher-car}}
    orders:
      - {order: move, unit: light-woods, path: 0103, refused: map.terrain}
      - {order: move, unit: heavy-woods, path: 0203, refused: map.terrain}
      - {order: move, unit: ultra-woods, path: 0303, refused: map.terrain}
      - {order: move, unit: light-jungle, path: 0403, refused: map.terrain}
      - {order: move, unit: heavy-jungle, path: 0503, refused: map.terrain}
      - {order: move, unit: ultra-jungle, path: 0603, refused: map.terrain}
      - {order: move, unit: light-building, path: 0703}
      - {order: move, unit: medium-building, path: 0803}
      - {order: move, unit: heavy-building, path: 0903}
      - {order: move, unit: hardened-building, path: 1003}
      - {order: move, unit: rough, path: 1103, refused: map.terrain}
      - {order: move, unit: ultra-rough, path: 1203, refused: map.terrain}
      - {order: move, unit: rubble, path: 1303, refused: map.terrain}
      - {order: move, unit: swamp, path: 1403}
      - {order: move, unit: mud, path: 1503}
      - {order: move, unit: sand, path: 1603}
      - {order: move, unit: thin-snow, path: 1703}
      - {order: move, unit: deep-snow, path: 1803, refused: map.terrain}
      - {order: move, unit: ice, path: 1903}
      - {order: move, unit: pavement, path: 2003}
      - {order: move, unit: road, path: 2103}
      - {order: move, unit: bridge, path: 2203}
      - {order: move, unit: brush, path: 2303}
      - {order: move, unit: grain, path: 2403}
      - {order: move, unit: scrub, path: 2503}
      - {order: move, unit: hammada, path: 2603}
      - {order: move, unit: fortified, path: 2703}
      - {order: move, unit: water, path: 2803, refused: map.terrain}
      - {order: move, unit: deep-water, path: 2903, refused: map.terrain}
      - {order: move, unit: wall, path: 3003, refused: map.terrain}
      - {order: move, unit: impassable, path: 3103, refused: map.terrain}
      - {order: move, unit: up-1, path: 3203}
      - {order: move, unit: down-1, path: 3303}
      - {order: move, unit: up-2, path: 3403, refused: map.terrain}
      - {order: move, unit: up-3, path: 3503, refused: map.terrain}
    expect:
      - {event: unit_moved, unit: light-building, spent: 2}
      - {event: unit_moved, unit: medium-building, spent: 3}
      - {event: unit_moved, unit: heavy-building, spent: 4}
      - {event: unit_moved, unit: hardened-building, spent: 5}
      - {event: unit_moved, unit: swamp, spent: 3}
      - {event: unit_moved, unit: mud, spent: 2}
      - {event: unit_moved, unit: sand, spent: 2}
      - {event: unit_moved, unit: thin-snow, spent: 2}
      - {event: unit_moved, unit: ice, spent: 2}
      - {event: unit_moved, unit: pavement, spent: 1}
      - {event: unit_moved, unit: road, spent: 1}
      - {event: unit_moved, unit: bridge, spent: 1}
      - {event: unit_moved, unit: brush, spent: 1}
      - {event: unit_moved, unit: grain, spent: 1}
      - {event: unit_moved, unit: scrub, spent: 1}
      - {event: unit_moved, unit: hammada, spent: 2}
      - {event: unit_moved, unit: fortified, spent: 1}
      - {event: unit_moved, unit: up-1, spent: 3}
      - {event: unit_moved, unit: down-1, spent: 3}
  - name: What each kind of terrain costs a hovercraft
    unit_types: {mover: {like: skater-hovercraft}}
    orders:
      - {order: move, unit: light-woods, path: 0103, refused: map.terrain}
      - {order: move, unit: heavy-woods, path: 0203, refused: map.terrain}
      - {order: move, unit: ultra-woods, path: 0303, refused: map.terrain}
      - {order: move, unit: light-jungle, path: 0403, refused: map.terrain}
      - {order: move, unit: heavy-jungle, path: 0503, refused: map.terrain}
      - {order: move, unit: ultra-jungle, path: 0603, refused: map.terrain}
      - {order: move, unit: light-building, path: 0703}
      - {order: move, unit: medium-building, path: 0803}
      - {order: move, unit: heavy-building, path: 0903}
      - {order: move, unit: hardened-building, path: 1003}
      - {order: move, unit: rough, path: 1103}
      - {order: move, unit: ultra-rough, path: 1203, refused: map.terrain}
      - {order: move, unit: rubble, path: 1303}
      - {order: move, unit: swamp, path: 1403}
      - {order: move, unit: mud, path: 1503}
      - {order: move, unit: sand, path: 1603}
      - {order: move, unit: thin-snow, path: 1703}
      - {order: move, unit: deep-snow, path: 1803}
      - {order: move, unit: ice, path: 1903}
      - {order: move, unit: pavement, path: 2003}
      - {order: move, unit: road, path: 2103}
      - {order: move, unit: bridge, path: 2203}
      - {order: move, unit: brush, path: 2303}
      - {order: move, unit: grain, path: 2403}
      - {order: move, unit: scrub, path: 2503}
      - {order: move, unit: hammada, path: 2603}
      - {order: move, unit: fortified, path: 2703}
      - {order: move, unit: water, path: 2803}
      - {order: move, unit: deep-water, path: 2903}
      - {order: move, unit: wall, path: 3003, refused: map.terrain}
      - {order: move, unit: impassable, path: 3103, refused: map.terrain}
      - {order: move, unit: up-1, path: 3203}
      - {order: move, unit: down-1, path: 3303}
      - {order: move, unit: up-2, path: 3403, refused: map.terrain}
      - {order: move, unit: up-3, path: 3503, refused: map.terrain}
    expect:
      - {event: unit_moved, unit: light-building, spent: 2}
      - {event: unit_moved, unit: medium-building, spent: 3}
      - {event: unit_moved, unit: heavy-building, spent: 4}
      - {event: unit_moved, unit: hardened-building, spent: 5}
      - {event: unit_moved, unit: rough, spent: 2}
      - {event: unit_moved, unit: rubble, spent: 2}
      - {event: unit_moved, unit: swamp, spent: 1}
      - {event: unit_moved, unit: mud, spent: 1}
      - {event: unit_moved, unit: sand, spent: 1}
      - {event: unit_moved, unit: thin-snow, spent: 1}
      - {event: unit_moved, unit: deep-snow, spent: 1}
      - {event: unit_moved, unit: ice, spent: 1}
      - {event: unit_moved, unit: pavement, spent: 1}
      - {event: unit_moved, unit: road, spent: 1}
      - {event: unit_moved, unit: bridge, spent: 1}
      - {event: unit_moved, unit: brush, spent: 1}
      - {event: unit_moved, unit: grain, spent: 1}
      - {event: unit_moved, unit: scrub, spent: 1}
      - {event: unit_moved, unit: hammada, spent: 1}
      - {event: unit_moved, unit: fortified, spent: 1}
      - {event: unit_moved, unit: water, spent: 1}
      - {event: unit_moved, unit: deep-water, spent: 1}
      - {event: unit_moved, unit: up-1, spent: 3}
      - {event: unit_moved, unit: down-1, spent: 3}
