# A Talbot walks 5 and sheds 12. A unit called h14 starts so hot that it ends the turn at 14.
common:
  sides:
    blue: {units: {mek: {type: talbot, at: 1010, facing: S}}}
    red: {units: {foe: {type: ravelin, at: 1013, facing: N}}}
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
  - name: Walking makes 1 heat
    clauses: [meks.heat]
    sides: {blue: {units: {mek: {state: {heat: 12}}}}}
    orders: [{order: move, unit: mek, path: [1011]}]
    expect: [{event: heat_changed, gained: 1, shed: 12, heat: 1}]
  - name: Running makes 2
    clauses: [meks.heat]
    sides: {blue: {units: {mek: {state: {heat: 12}}}}}
    orders: [{order: move, unit: mek, path: [1111, 1211, 1312, 1412]}]
    state: {mek: {heat: 2}}
  - name: A jump of 2 hexes makes 3
    clauses: [meks.heat, meks.jump]
    sides: {blue: {units: {mek: {state: {heat: 12}}}}}
    orders: [{order: move, unit: mek, path: [1008], jump: true}]
    state: {mek: {heat: 3}}
  - name: A jump of 5 hexes makes 5
    clauses: [meks.heat, meks.jump]
    sides: {blue: {units: {mek: {state: {heat: 12}}}}}
    orders: [{order: move, unit: mek, path: [1005], jump: true}]
    state: {mek: {heat: 5}}
  - name: Improved jets make 4 for 7 hexes
    clauses: [meks.heat, meks.jump]
    sides: {blue: {units: {mek: {type: sheets/runner.mtf, state: {heat: 10}}}}}
    orders: [{order: move, unit: mek, path: [1003], jump: true}]
    state: {mek: {heat: 4}}
  - name: Standing up makes 1, beside the 1 for walking
    clauses: [meks.heat, meks.stand]
    sides: {blue: {units: {mek: {state: {heat: 12, status: [prone]}}}}}
    orders: [{order: move, unit: mek, prone: false}]
    state: {mek: {heat: 2}}
  - name: Everything fired makes 20, hit or miss, and the next turn's shot is at +1
    clauses: [meks.heat]
    orders:
      - {order: volley, unit: mek, shots: [{weapon: ppc, target: foe}, {weapon: medium-laser, target: foe}, {weapon: medium-laser, target: foe}, {weapon: srm-6, target: foe}]}
      - {order: volley, unit: mek, shots: [{weapon: medium-laser, target: foe}], turn: 2}
    dice: {to-hit: always 2}
    expect:
      - {event: heat_changed, gained: 20, shed: 12, heat: 8, seen_by: [blue, red]}
      - {event: to_hit_rolled, turn: 2, number: 5}
    state: {mek: {heat: 0}}
  - name: A sink that is hit sheds nothing
    clauses: [meks.heat]
    sides: {blue: {units: {mek: {state: {heat: 12, slots_hit: {right-torso: 1}}}}}}
    state: {mek: {heat: 1}}
  - name: Ten double sinks shed 20, and 18 with one hit in any of its slots
    clauses: [meks.heat]
    sides:
      blue: {units: {mek: {type: sheets/marksman.mtf, state: {heat: 20, slots_hit: {left-torso: 7}}}}}
    state: {mek: {heat: 2}}
  - name: In depth 1 the Ravelin's four leg sinks shed double, for 21
    clauses: [meks.heat]
    map: {terrain: {1013: {water: 1}}}
    sides: {red: {units: {foe: {state: {heat: 25}}}}}
    state: {foe: {heat: 4}}
  - name: Submerged, its 17 sinks shed only 6 more
    clauses: [meks.heat]
    map: {terrain: {1013: {water: 2}}}
    sides: {red: {units: {foe: {state: {heat: 25}}}}}
    state: {foe: {heat: 2}}
  - name: Two plasma cannon roll 24 heat, of which 15 count
    clauses: [meks.heat, meks.weapons]
    unit_types: {burner: {like: talbot, refit: {srm-6: clan-plasma-cannon, ppc: clan-plasma-cannon}}}
    sides: {blue: {units: {mek: {type: burner}}}, red: {units: {foe: {state: {heat: 5}}}}}
    orders:
      - {order: volley, unit: mek, shots: [{weapon: plasma-cannon, target: foe}, {weapon: plasma-cannon, target: foe}]}
    dice: {burst: [12, 12]}
    never: [{event: unit_harmed}]
    state: {foe: {heat: 3}}
  - name: A vehicle tracks no heat
    clauses: [meks.weapons]
    sides: {blue: {units: {mek: {type: skua}}}}
    orders:
      - {order: volley, unit: mek, shots: [{weapon: medium-laser, target: foe}, {weapon: medium-laser, target: foe}, {weapon: srm-4, target: foe}]}
    never: [{event: heat_changed}]
  - name: Each 5 heat costs a walking MP
    clauses: [meks.heat]
    sides:
      blue:
        units:
          h4: {type: talbot, at: 0202, state: {heat: 16}}
          h5: {type: talbot, at: 0402, state: {heat: 17}}
          h9: {type: talbot, at: 0602, state: {heat: 21}}
          h10: {type: talbot, at: 0802, state: {heat: 22}}
          h14: {type: talbot, at: 1002, state: {heat: 26}}
          h15: {type: talbot, at: 1202, state: {heat: 27}}
          h19: {type: talbot, at: 1402, state: {heat: 31}}
          h20: {type: talbot, at: 1602, state: {heat: 32}}
          h24: {type: talbot, at: 1802, state: {heat: 36}}
          h25: {type: talbot, at: 2002, state: {heat: 37}}
    state:
      h4: {speed: 5}
      h5: {speed: 4}
      h9: {speed: 4}
      h10: {speed: 3}
      h14: {speed: 3}
      h15: {speed: 2}
      h19: {speed: 2}
      h20: {speed: 1}
      h24: {speed: 1}
      h25: {speed: 0}
  - name: At 10 heat it walks 3 and runs 5, but still jumps 5
    clauses: [meks.heat, meks.jump]
    sides: {blue: {units: {mek: {state: {heat: 10}}}}}
    orders:
      - {order: move, unit: mek, path: [1009, 1008, 1007], refused: meks.movement}
      - {order: move, unit: mek, path: [1005], jump: true}
    state: {mek: {at: 1005}}
  - name: The number to avoid shutdown rises at 14, 18, 22 and 26
    clauses: [meks.shutdown]
    sides:
      blue:
        units:
          h13: {type: talbot, at: 0202, state: {heat: 25}}
          h14: {type: talbot, at: 0402, state: {heat: 26}}
          h17: {type: talbot, at: 0602, state: {heat: 29}}
          h18: {type: talbot, at: 0802, state: {heat: 30}}
          h21: {type: talbot, at: 1002, state: {heat: 33}}
          h22: {type: talbot, at: 1202, state: {heat: 34}}
          h25: {type: talbot, at: 1402, state: {heat: 37}}
          h26: {type: talbot, at: 1602, state: {heat: 38}}
          h29: {type: talbot, at: 1802, state: {heat: 41}}
    counts:
      - {event: rolled, unit: h13, purpose: shutdown, count: 0}
      - {event: rolled, unit: h14, purpose: shutdown, against: 4, count: 1}
      - {event: rolled, unit: h17, purpose: shutdown, against: 4, count: 1}
      - {event: rolled, unit: h18, purpose: shutdown, against: 6, count: 1}
      - {event: rolled, unit: h21, purpose: shutdown, against: 6, count: 1}
      - {event: rolled, unit: h22, purpose: shutdown, against: 8, count: 1}
      - {event: rolled, unit: h25, purpose: shutdown, against: 8, count: 1}
      - {event: rolled, unit: h26, purpose: shutdown, against: 10, count: 1}
      - {event: rolled, unit: h29, purpose: shutdown, against: 10, count: 1}
  - name: At 30 it shuts down with no roll, and rolls 8 to stay on its feet
    clauses: [meks.shutdown, meks.piloting]
    sides: {blue: {units: {mek: {state: {heat: 42}}}}}
    expect: [{event: rolled, purpose: piloting, against: 8}]
    never: [{event: rolled, purpose: shutdown}]
    state: {mek: {status: [immobile, shut-down]}}
  - name: Shut down at 14, it does nothing next turn, and then restarts with no roll
    clauses: [meks.shutdown]
    sides: {blue: {units: {mek: {state: {heat: 26}}}}}
    orders:
      - {order: move, unit: mek, path: [1011], turn: 2, refused: meks.movement}
      - {order: volley, unit: mek, shots: [{weapon: ppc, target: foe}], turn: 2, refused: meks.shutdown}
    dice: {shutdown: 3}
    expect:
      - {event: status_changed, gained: [shut-down], turn: 1}
      - {event: status_changed, lost: [shut-down], turn: 2}
    state: {mek: {heat: 2, status: []}}
  - name: Still at 18 it restarts only on a 6
    clauses: [meks.shutdown]
    sides: {blue: {units: {mek: {state: {heat: 30, status: [shut-down]}}}}}
    dice: {shutdown: 5}
    expect: [{event: rolled, against: 6, outcome: stays down}]
  - name: A Mek that is shut down makes no heat from its engine
    clauses: [meks.shutdown]
    sides:
      blue: {units: {mek: {state: {heat: 13, status: [shut-down], slots_hit: {centre-torso: 1}}}}}
    state: {mek: {heat: 1}}
  - name: The number to avoid an explosion rises at 19, 23 and 28
    clauses: [meks.heat]
    sides:
      blue:
        units:
          h18: {type: talbot, at: 0202, state: {heat: 30}}
          h19: {type: talbot, at: 0402, state: {heat: 31}}
          h22: {type: talbot, at: 0602, state: {heat: 34}}
          h23: {type: talbot, at: 0802, state: {heat: 35}}
          h27: {type: talbot, at: 1002, state: {heat: 39}}
          h28: {type: talbot, at: 1202, state: {heat: 40}}
    counts:
      - {event: rolled, unit: h18, purpose: ammunition, count: 0}
      - {event: rolled, unit: h19, purpose: ammunition, against: 4, count: 1}
      - {event: rolled, unit: h22, purpose: ammunition, against: 4, count: 1}
      - {event: rolled, unit: h23, purpose: ammunition, against: 6, count: 1}
      - {event: rolled, unit: h27, purpose: ammunition, against: 6, count: 1}
      - {event: rolled, unit: h28, purpose: ammunition, against: 8, count: 1}
  - name: Heat sets off the bin with the most damage in a shot
    clauses: [meks.heat, meks.explosion]
    sides: {red: {units: {foe: {state: {heat: 36}}}}}
    dice: {ammunition: 3}
    expect: [{event: remarked, text: the AC/20 ammunition in its left torso explodes for 100}]
  - name: Infernos take a further roll from 10 heat up
    clauses: [meks.heat]
    sides:
      blue:
        units:
          h9: {type: sheets/bombard.mtf, at: 0202, state: {heat: 19}}
          h10: {type: sheets/bombard.mtf, at: 0402, state: {heat: 20}}
          h13: {type: sheets/bombard.mtf, at: 0602, state: {heat: 23}}
          h14: {type: sheets/bombard.mtf, at: 0802, state: {heat: 24}}
          h18: {type: sheets/bombard.mtf, at: 1002, state: {heat: 28}}
          h19: {type: sheets/bombard.mtf, at: 1202, state: {heat: 29}}
          h22: {type: sheets/bombard.mtf, at: 1402, state: {heat: 32}}
          h23: {type: sheets/bombard.mtf, at: 1602, state: {heat: 33}}
          h27: {type: sheets/bombard.mtf, at: 1802, state: {heat: 37}}
          h28: {type: sheets/bombard.mtf, at: 2002, state: {heat: 38}}
    counts:
      - {event: rolled, unit: h9, purpose: ammunition, count: 0}
      - {event: rolled, unit: h10, purpose: ammunition, against: 4, count: 1}
      - {event: rolled, unit: h13, purpose: ammunition, against: 4, count: 1}
      - {event: rolled, unit: h14, purpose: ammunition, against: 6, count: 1}
      - {event: rolled, unit: h18, purpose: ammunition, against: 6, count: 1}
      - {event: rolled, unit: h19, purpose: ammunition, against: 8, count: 1}
      - {event: rolled, unit: h22, purpose: ammunition, against: 8, count: 1}
      - {event: rolled, unit: h23, purpose: ammunition, against: 10, count: 1}
      - {event: rolled, unit: h27, purpose: ammunition, against: 10, count: 1}
      - {event: rolled, unit: h28, purpose: ammunition, against: 12, count: 1}
  - name: With life support hit, 15 heat is one wound and 25 is two
    clauses: [meks.heat]
    sides:
      blue:
        units:
          h14: {type: talbot, at: 0202, state: {heat: 26, slots_hit: {head: 1}}}
          h15: {type: talbot, at: 0402, state: {heat: 27, slots_hit: {head: 1}}}
          h24: {type: talbot, at: 0602, state: {heat: 36, slots_hit: {head: 1}}}
          h25: {type: talbot, at: 0802, state: {heat: 37, slots_hit: {head: 1}}}
    counts:
      - {event: warrior_hit, unit: h14, count: 0}
      - {event: warrior_hit, unit: h15, count: 1}
      - {event: warrior_hit, unit: h24, count: 1}
      - {event: warrior_hit, unit: h25, count: 2}
  - name: TSM does nothing at 8 heat, and at 9 turns a walk of 4 less 1 into 5
    clauses: [meks.tsm]
    sides:
      blue:
        units:
          h8: {type: sheets/brawler.mtf, at: 0202, state: {heat: 18}}
          h9: {type: sheets/brawler.mtf, at: 0402, state: {heat: 19}}
    state: {h8: {speed: 3}, h9: {speed: 5}}
  - name: Hot TSM doubles a 50-ton kick to 20
    clauses: [meks.tsm, meks.kick]
    sides: {blue: {units: {mek: {type: sheets/brawler.mtf, at: 1012, state: {heat: 9}}}}}
    orders: [{order: strike, unit: mek, target: foe, blow: kick}]
    dice: {limb-location: 1}
    expect: [{event: unit_harmed, location: right-leg, points: 20}]
