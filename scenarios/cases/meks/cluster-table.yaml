# A launcher of each size fires eleven times, and rolls from 2 to 12.
common:
  unit_types:
    wall: {like: ravelin, armour: {centre-torso: 400}}
    armed: {like: talbot, refit: {srm-6: lrm-5}}
  sides:
    blue: {units: {mek: {type: armed, at: 1010, facing: S}}}
    red: {units: {foe: {type: wall, at: 1017, facing: N}}}
  orders:
    - {order: volley, unit: mek, shots: [{weapon: lrm-5, target: foe}], turn: 1}
    - {order: volley, unit: mek, shots: [{weapon: lrm-5, target: foe}], turn: 2}
    - {order: volley, unit: mek, shots: [{weapon: lrm-5, target: foe}], turn: 3}
    - {order: volley, unit: mek, shots: [{weapon: lrm-5, target: foe}], turn: 4}
    - {order: volley, unit: mek, shots: [{weapon: lrm-5, target: foe}], turn: 5}
    - {order: volley, unit: mek, shots: [{weapon: lrm-5, target: foe}], turn: 6}
    - {order: volley, unit: mek, shots: [{weapon: lrm-5, target: foe}], turn: 7}
    - {order: volley, unit: mek, shots: [{weapon: lrm-5, target: foe}], turn: 8}
    - {order: volley, unit: mek, shots: [{weapon: lrm-5, target: foe}], turn: 9}
    - {order: volley, unit: mek, shots: [{weapon: lrm-5, target: foe}], turn: 10}
    - {order: volley, unit: mek, shots: [{weapon: lrm-5, target: foe}], turn: 11}
  dice:
    to-hit: always 12
    hit-location: always 7
    critical: always 2
    cluster: always 7
    piloting: always 12
    consciousness: always 12
    fall: always 1
    shutdown: always 12
    ammunition: always 12
    motive: always 2
cases:
  - name: The column for 3
    clauses: [meks.cluster]
    weapons: {lrm-5: {rack: 3}}
    dice: {cluster: [2, 3, 4, 5, 6, 7, 8, 9, 10, 11, 12]}
    expect:
      - {event: rolled, turn: 1, outcome: 1 of 3 hit}
      - {event: rolled, turn: 2, outcome: 1 of 3 hit}
      - {event: rolled, turn: 3, outcome: 1 of 3 hit}
      - {event: rolled, turn: 4, outcome: 2 of 3 hit}
      - {event: rolled, turn: 5, outcome: 2 of 3 hit}
      - {event: rolled, turn: 6, outcome: 2 of 3 hit}
      - {event: rolled, turn: 7, outcome: 2 of 3 hit}
      - {event: rolled, turn: 8, outcome: 2 of 3 hit}
      - {event: rolled, turn: 9, outcome: 3 of 3 hit}
      - {event: rolled, turn: 10, outcome: 3 of 3 hit}
      - {event: rolled, turn: 11, outcome: 3 of 3 hit}
  - name: The column for 7
    clauses: [meks.cluster]
    weapons: {lrm-5: {rack: 7}}
    dice: {cluster: [2, 3, 4, 5, 6, 7, 8, 9, 10, 11, 12]}
    expect:
      - {event: rolled, turn: 1, outcome: 2 of 7 hit}
      - {event: rolled, turn: 2, outcome: 2 of 7 hit}
      - {event: rolled, turn: 3, outcome: 3 of 7 hit}
      - {event: rolled, turn: 4, outcome: 4 of 7 hit}
      - {event: rolled, turn: 5, outcome: 4 of 7 hit}
      - {event: rolled, turn: 6, outcome: 4 of 7 hit}
      - {event: rolled, turn: 7, outcome: 4 of 7 hit}
      - {event: rolled, turn: 8, outcome: 6 of 7 hit}
      - {event: rolled, turn: 9, outcome: 6 of 7 hit}
      - {event: rolled, turn: 10, outcome: 7 of 7 hit}
      - {event: rolled, turn: 11, outcome: 7 of 7 hit}
  - name: The column for 9
    clauses: [meks.cluster]
    weapons: {lrm-5: {rack: 9}}
    dice: {cluster: [2, 3, 4, 5, 6, 7, 8, 9, 10, 11, 12]}
    expect:
      - {event: rolled, turn: 1, outcome: 3 of 9 hit}
      - {event: rolled, turn: 2, outcome: 3 of 9 hit}
      - {event: rolled, turn: 3, outcome: 4 of 9 hit}
      - {event: rolled, turn: 4, outcome: 5 of 9 hit}
      - {event: rolled, turn: 5, outcome: 5 of 9 hit}
      - {event: rolled, turn: 6, outcome: 5 of 9 hit}
      - {event: rolled, turn: 7, outcome: 5 of 9 hit}
      - {event: rolled, turn: 8, outcome: 7 of 9 hit}
      - {event: rolled, turn: 9, outcome: 7 of 9 hit}
      - {event: rolled, turn: 10, outcome: 9 of 9 hit}
      - {event: rolled, turn: 11, outcome: 9 of 9 hit}
  - name: The column for 12
    clauses: [meks.cluster]
    weapons: {lrm-5: {rack: 12}}
    dice: {cluster: [2, 3, 4, 5, 6, 7, 8, 9, 10, 11, 12]}
    expect:
      - {event: rolled, turn: 1, outcome: 4 of 12 hit}
      - {event: rolled, turn: 2, outcome: 4 of 12 hit}
      - {event: rolled, turn: 3, outcome: 5 of 12 hit}
      - {event: rolled, turn: 4, outcome: 8 of 12 hit}
      - {event: rolled, turn: 5, outcome: 8 of 12 hit}
      - {event: rolled, turn: 6, outcome: 8 of 12 hit}
      - {event: rolled, turn: 7, outcome: 8 of 12 hit}
      - {event: rolled, turn: 8, outcome: 10 of 12 hit}
      - {event: rolled, turn: 9, outcome: 10 of 12 hit}
      - {event: rolled, turn: 10, outcome: 12 of 12 hit}
      - {event: rolled, turn: 11, outcome: 12 of 12 hit}
  - name: The column for 30
    clauses: [meks.cluster]
    weapons: {lrm-5: {rack: 30}}
    dice: {cluster: [2, 3, 4, 5, 6, 7, 8, 9, 10, 11, 12]}
    expect:
      - {event: rolled, turn: 1, outcome: 10 of 30 hit}
      - {event: rolled, turn: 2, outcome: 10 of 30 hit}
      - {event: rolled, turn: 3, outcome: 12 of 30 hit}
      - {event: rolled, turn: 4, outcome: 18 of 30 hit}
      - {event: rolled, turn: 5, outcome: 18 of 30 hit}
      - {event: rolled, turn: 6, outcome: 18 of 30 hit}
      - {event: rolled, turn: 7, outcome: 18 of 30 hit}
      - {event: rolled, turn: 8, outcome: 24 of 30 hit}
      - {event: rolled, turn: 9, outcome: 24 of 30 hit}
      - {event: rolled, turn: 10, outcome: 30 of 30 hit}
      - {event: rolled, turn: 11, outcome: 30 of 30 hit}
  - name: The column for 40
    clauses: [meks.cluster]
    weapons: {lrm-5: {rack: 40}}
    dice: {cluster: [2, 3, 4, 5, 6, 7, 8, 9, 10, 11, 12]}
    expect:
      - {event: rolled, turn: 1, outcome: 12 of 40 hit}
      - {event: rolled, turn: 2, outcome: 12 of 40 hit}
      - {event: rolled, turn: 3, outcome: 18 of 40 hit}
      - {event: rolled, turn: 4, outcome: 24 of 40 hit}
      - {event: rolled, turn: 5, outcome: 24 of 40 hit}
      - {event: rolled, turn: 6, outcome: 24 of 40 hit}
      - {event: rolled, turn: 7, outcome: 24 of 40 hit}
      - {event: rolled, turn: 8, outcome: 32 of 40 hit}
      - {event: rolled, turn: 9, outcome: 32 of 40 hit}
      - {event: rolled, turn: 10, outcome: 40 of 40 hit}
      - {event: rolled, turn: 11, outcome: 40 of 40 hit}
