# Red's guns hide on the plain. A ridge screens the south edge from them, and nobody guards it.
name: An unguarded way round
turns: 5
map:
  size: 20x15
  terrain:
    0212-2012: {level: 3}
zones:
  far side: {edge: east, depth: 1}
sides:
  blue:
    units:
      lead: {type: m13-40, at: 0107, facing: S}
      tail: {type: m13-40, at: 0108, facing: S}
  red:
    units:
      north-gun: {type: 6-pounder, at: 1603, facing: SW, hidden: true}
      centre-gun: {type: 6-pounder, at: 1607, facing: NW, hidden: true}
      south-gun: {type: 6-pounder, at: 1610, facing: NW, hidden: true}
victory:
  exits: [{side: blue, zone: far side}]
  destroyed: 0
  needs: {side: blue, points: 5}
