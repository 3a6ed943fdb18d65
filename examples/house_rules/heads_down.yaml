common:
  clauses: [house.heads-down]
  sides:
    blue: {units: {gun: {type: thumper, off_board: {edge: west, boards: 1}}}}
    red: {units: {platoon: {type: rifle-platoon, at: 1010}}}
cases:
  # A Thumper's shell is 15 in its own hex and 5 beside it.
  - name: A platoon that has gone to ground feels a shell at half strength
    shells: [{gun: gun, at: 1010, lands: 2, number: 2}]
    turns: 2
    orders: [{order: special, name: go-to-ground, unit: platoon}]
    dice: {to-hit: 12}
    expect:
      - event: remarked
        unit: platoon
        text: feels the attack at strength 7.5 in place of 15 (gone to ground)
  - name: A platoon that has moved may not go to ground
    orders:
      - {order: move, unit: platoon, path: [1011]}
      - {order: special, name: go-to-ground, unit: platoon, refused: house.heads-down}
