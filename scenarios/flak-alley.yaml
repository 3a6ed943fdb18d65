format: 1
name: Flak alley
description: >
  Blue's helicopters run the valley to reach the far edge, while a fighter and a slow bomber go for
  the guns on either slope. Red's artillery fires as flak: at the helicopters, with bursts that
  reach up and down a column of air, at the fighter over the map, and at the bomber on the
  low-altitude layer. One launcher carries air-defence Arrows.
turns: 8
map: {generate: hills, size: 30x20, seed: 8}
zones:
  far edge: {edge: east, depth: 1}
sides:
  blue:
    units:
      hornbill-lead: {type: hornbill-gunship, at: 0102, facing: SE, elevation: 2}
      hornbill-wing: {type: hornbill-gunship, at: 0117, facing: NE, elevation: 2}
      hornbill-tail: {type: hornbill-gunship, at: 0112, facing: NE, arrives: 2}
      midge: {type: midge-helicopter, at: 0107, facing: SE}
      petrel: {type: petrel-wige, at: 0119, facing: NE, elevation: 2, arrives: 2}
      gliders: {type: glider-troop, at: 0410}
      shrike: {type: shrike-fighter, at: 0114, route: [2014, 2306, 0802], bombs: [2014, 2306]}
      pelican: {type: pelican-bomber, points: 10, layer: low, elevation: 3, at: 0102, route: [0202, 0201, 0101], bombs: [2014, 2306]}
  red:
    sangars: [2306, 2014]
    units:
      north-gun: {type: long-tom, at: 2306, ammo: {he: 8, cluster: 4}}
      south-gun: {type: thumper, at: 2014}
      jackdaw: {type: jackdaw-thumper, at: 2902}
      heron: {type: heron-arrow, at: 2816, ammo: {ada: 3, non-homing: 3}}
      picket: {type: rifle-section, at: 1817}
victory:
  exits: [{side: blue, zone: far edge}]
  needs: {side: blue, points: 15}
