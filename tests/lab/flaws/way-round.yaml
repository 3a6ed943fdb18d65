# Red's guns hide by the road. A ridge screens the south edge from them, and nobody guards it.
name: An unguarded way round
turns: 7
map:
  size: 16x15
  terrain:
    0105-1605: {road: true}
    0411-1411: {level: 3}
zones:
  far side: {edge: east, depth: 1}
sides:
  blue:
    units:
      lead: {type: lurcher-car, at: 0105, facing: SE}
      tail: {type: lurcher-car, at: 0106, facing: SE}
  red:
    units:
      near-gun: {type: 6-pounder, at: 0904, facing: SW, hidden: true}
      far-gun: {type: 6-pounder, at: 1206, facing: NW, hidden: true}
victory:
  exits: [{side: blue, zone: far side}]
  destroyed: 0
  needs: {side: blue, points: 6}
