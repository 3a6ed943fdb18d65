name: Open ground costs 1, and 2 once a shell has landed on it
clauses: [house.craters]
sides:
  blue: {units: {gun: {type: thumper, at: 0110}}}
  red: {units: {tank: {type: mastiff-tank, at: 1013, facing: N}}}
orders:
  - {order: fire, unit: gun, at: 1011}
  - {order: move, unit: tank, path: [1012, 1011], turn: 2}
dice: {to-hit: 12}
expect:
  - {event: unit_moved, at: 1012, spent: 1}
  - {event: unit_moved, at: 1011, spent: 3}
