# Nothing can stop the tank but the clock.
name: A turn too few
turns: 4
map: {size: 24x5}
zones:
  far side: {edge: east, depth: 1}
sides:
  blue:
    units:
      tank: {type: mastiff-tank, at: 0103, facing: SE}
  red:
    units:
      lookout: {type: leader-8-0, at: 0101}
victory:
  exits: [{side: blue, zone: far side}]
  destroyed: 0
  needs: {side: blue, points: 1}
