common:
  clauses: [house.settled-gun]
  sides:
    blue: {units: {gun: {type: thumper, at: 0110}}}
    red: {units: {platoon: {type: rifle-platoon, at: 1011}}}
  dice: {to-hit: always 12}
cases:
  - name: A gun is 1 better after two still turns, and not after one
    orders:
      - {order: fire, unit: gun, at: 0805, turn: 2}
      - {order: fire, unit: gun, at: 0815, turn: 3}
    expect:
      - {event: shell_fired, turn: 2, modifiers: {house.settled-gun: 0}}
      - {event: shell_fired, turn: 3, modifiers: {house.settled-gun: -1}}
