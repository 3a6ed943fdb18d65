# A Talbot against the units of the other two rule texts, 3 hexes away.
common:
  sides:
    blue: {units: {mek: {type: talbot, at: 1010, facing: S}}}
    red: {units: {foe: {type: british-squad, at: 1013, facing: N}}}
  dice:
    morale: always 2
    pin: always 2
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
  - name: A PPC's 10 points fall on a squad on the 8 column
    clauses: [crossing.strength]
    orders: [{order: volley, unit: mek, shots: [{weapon: ppc, target: foe}]}]
    dice: {fire-table: 10}
    expect: [{event: rolled, purpose: fire-table, against: 8, total: 10}]
  - name: A sangar adds its 1 to that roll, and nothing to the number to hit
    clauses: [sangar.cover]
    map: {sangars: [1013]}
    orders: [{order: volley, unit: mek, shots: [{weapon: medium-laser, target: foe}]}]
    dice: {fire-table: 8}
    expect:
      - {event: to_hit_rolled, number: 4}
      - {event: rolled, purpose: fire-table, against: 4, modifiers: {sangar.cover: 1}}
  - name: A kick of 11 falls on a squad on the 8 column
    clauses: [meks.kick, crossing.strength]
    sides: {red: {units: {foe: {at: 1011}}}}
    orders: [{order: strike, unit: mek, target: foe, blow: kick}]
    dice: {fire-table: 10}
    expect: [{event: rolled, purpose: fire-table, against: 8}]
  - name: It overruns a sangar with 9 firepower, and levels it
    clauses: [crossing.works, sangar.overrun]
    map: {sangars: [1011]}
    sides: {red: {units: {foe: {at: 1011}}}}
    orders:
      - {order: move, unit: mek, path: [1011, 1012], overrun: 1011}
      - {order: volley, unit: mek, shots: [{weapon: ppc, target: foe}], refused: turn.simultaneous}
    dice: {fire-table: 12}
    expect:
      - {event: shot_fired, manner: overrun, strength: 9}
      - {event: work_destroyed, at: 1011}
  - name: A squad's fire strikes a sheet in groups of 2
    clauses: [crossing.direct]
    orders: [{order: fire, unit: foe, target: mek}]
    dice: {to-hit: 7}
    counts: [{event: unit_harmed, unit: mek, points: 2, count: 2}]
    state: {mek: {armour: {centre-torso: 21}}}
  - name: A PPC has a kill number of 14 against a Matilda's 11
    clauses: [crossing.direct, asl.to-kill]
    sides: {red: {units: {foe: {type: matilda-2}}}}
    orders: [{order: volley, unit: mek, shots: [{weapon: ppc, target: foe}]}]
    dice: {to-kill: 9}
    expect: [{event: rolled, purpose: to-kill, against: 3}]
  - name: A laser strikes one spearman
    clauses: [crossing.strength]
    sides: {red: {units: {foe: {type: spearmen}}}}
    orders: [{order: volley, unit: mek, shots: [{weapon: medium-laser, target: foe}]}]
    dice: {kill: 10}
    state: {foe: {men: 9}}
  - name: The 8 points of an SRM 6 strike two
    clauses: [crossing.direct]
    sides: {red: {units: {foe: {type: spearmen}}}}
    orders: [{order: volley, unit: mek, shots: [{weapon: srm-6, target: foe}]}]
    dice: {kill: [10, 10]}
    state: {foe: {men: 8}}
  - name: A trebuchet's stone is 20 points on one location, and a piloting roll
    clauses: [crossing.strength, meks.piloting]
    sides: {red: {units: {foe: {type: trebuchet}}}}
    orders: [{order: fire, unit: foe, target: mek}]
    dice: {machine-hit: 10}
    expect: [{event: rolled, purpose: piloting, against: 6}]
    state: {mek: {armour: {centre-torso: 5}}}
  - name: A mine strikes its legs
    clauses: [ordnance.fascam]
    sides: {red: {mines: [{at: 1011, density: 5}]}}
    orders: [{order: move, unit: mek, path: [1011]}]
    dice: {mine: 12, mine-leg: 1, mine-thinning: always 2}
    state: {mek: {armour: {right-leg: 17}}}
