name: A gun may aim 4 hexes from a friend, but not 3
clauses: [house.danger-close]
sides:
  blue: {units: {gun: {type: thumper, at: 0110}, friend: {type: rifle-platoon, at: 1010}}}
  red: {units: {platoon: {type: rifle-platoon, at: 2020}}}
orders:
  - {order: fire, unit: gun, at: 1013, refused: house.danger-close}
  - {order: fire, unit: gun, at: 1014}
dice: {to-hit: 12}
expect: [{event: shell_fired, aim: 1014}]
