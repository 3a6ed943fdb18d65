name: The second turn's shelling finds a squad shaken by the first
clauses: [house.shell-shock]
turns: 2
sides:
  blue: {units: {gun: {type: thumper, off_board: {edge: west, boards: 1}}}}
  red: {units: {squad: {type: british-squad, at: 1010}}}
shells:
  - {gun: gun, at: 1010, lands: 1, number: 2}
  - {gun: gun, at: 1010, lands: 2, number: 2}
dice: {to-hit: always 12, fire-table: always 4+3, morale: always 2+1}
expect:
  - {event: rolled, purpose: morale, turn: 1, modifiers: {house.shell-shock: 0}}
  - {event: rolled, purpose: morale, turn: 2, modifiers: {house.shell-shock: 1}}
