# The same on both sides of column 7.
name: Mirror image
turns: 4
map: {size: 13x7}
sides:
  blue:
    units:
      blue-left: {type: british-squad, at: 0303}
      blue-right: {type: british-squad, at: 0305}
  red:
    units:
      red-right: {type: british-squad, at: 1103}
      red-left: {type: british-squad, at: 1105}
victory:
  hexes: [{at: 0704, points: 2}]
