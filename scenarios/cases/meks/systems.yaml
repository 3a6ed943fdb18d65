# A Talbot walks 5, sheds 12, and has gunnery 4 and piloting 5. Its gyro is in slots 4 to 7.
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
  - name: Two engine hits make 10 heat a turn
    clauses: [meks.systems, meks.heat]
    sides: {blue: {units: {mek: {state: {slots_hit: {centre-torso: [1, 2]}, heat: 5}}}}}
    expect: [{event: heat_changed, gained: 10, heat: 3}]
  - name: The third engine hit destroys it
    clauses: [meks.systems]
    sides:
      red: {units: {foe: {state: {slots_hit: {centre-torso: [1, 2]}, armour: {centre-torso: 0}}}}}
    orders: [{order: volley, unit: mek, shots: [{weapon: medium-laser, target: foe}]}]
    dice: {critical: 8, slot: 3}
    expect: [{event: unit_destroyed, unit: foe, clause: meks.systems}]
  - name: An XL engine has three slots in a side torso, and is lost with it
    clauses: [meks.systems]
    sides:
      red:
        units:
          foe: {type: sheets/brawler.mtf, state: {armour: {right-torso: 0}, structure: {right-torso: 5}}}
    orders: [{order: volley, unit: mek, shots: [{weapon: medium-laser, target: foe}]}]
    dice: {hit-location: 6}
    expect: [{event: unit_destroyed, unit: foe, clause: meks.systems}]
  - name: A hit on the cockpit destroys it
    clauses: [meks.systems]
    orders: [{order: volley, unit: mek, shots: [{weapon: ppc, target: foe}]}]
    dice: {hit-location: 12, critical: 8, slot: 3}
    state: {foe: {stage: destroyed}}
  - name: A gyro hit calls for a roll of 8 as the phase ends
    clauses: [meks.systems, meks.piloting]
    sides: {red: {units: {foe: {state: {armour: {centre-torso: 0}}}}}}
    orders: [{order: volley, unit: mek, shots: [{weapon: medium-laser, target: foe}]}]
    dice: {critical: 8, slot: 4}
    counts: [{event: rolled, purpose: piloting, against: 8, phase: fire, count: 1}]
  - name: The second fells it, and the warrior needs 11 to escape hurt
    clauses: [meks.systems, meks.fall]
    sides: {red: {units: {foe: {state: {slots_hit: {centre-torso: 4}, armour: {centre-torso: 0}}}}}}
    orders: [{order: volley, unit: mek, shots: [{weapon: medium-laser, target: foe}]}]
    dice: {critical: [8, always 2], slot: 5}
    expect:
      - {event: remarked, text: "cannot stay up: its gyro is destroyed", seen_by: [red]}
      - {event: rolled, purpose: piloting, clause: meks.fall, against: 11}
    counts: [{event: rolled, purpose: piloting, count: 1}]
    state: {foe: {status: [prone]}}
  - name: With no gyro it cannot stand, and turns only one hexside
    clauses: [meks.systems, meks.stand]
    sides: {blue: {units: {mek: {state: {slots_hit: {centre-torso: [4, 5]}}}}}}
    orders:
      - {order: move, unit: mek, prone: false, refused: meks.stand}
      - {order: move, unit: mek, facing: NW, refused: meks.movement}
      - {order: move, unit: mek, facing: SW}
    expect: [{event: status_changed, gained: [prone], clause: meks.damage}]
    state: {mek: {facing: SW, status: [prone]}}
  - name: A heavy-duty gyro's first hit is a roll of 7
    clauses: [meks.systems]
    sides: {red: {units: {foe: {type: sheets/brawler.mtf, state: {armour: {centre-torso: 0}}}}}}
    orders: [{order: volley, unit: mek, shots: [{weapon: medium-laser, target: foe}]}]
    dice: {critical: 8, slot: 4}
    expect: [{event: rolled, purpose: piloting, against: 7}]
  - name: After that it adds 1, and with a second hit 3
    clauses: [meks.systems]
    sides:
      blue:
        units:
          mek: {type: sheets/brawler.mtf, state: {slots_hit: {centre-torso: 4}, status: [prone]}}
      red:
        units:
          foe: {type: sheets/brawler.mtf, state: {slots_hit: {centre-torso: [4, 5]}, status: [prone]}}
    orders:
      - {order: move, unit: mek, prone: false}
      - {order: move, unit: foe, prone: false}
    expect:
      - {event: rolled, purpose: piloting, unit: mek, against: 6}
      - {event: rolled, purpose: piloting, unit: foe, against: 8}
  - name: One sensor hit adds 2 to fire
    clauses: [meks.systems]
    sides: {blue: {units: {mek: {state: {slots_hit: {head: 2}}}}}}
    orders: [{order: volley, unit: mek, shots: [{weapon: medium-laser, target: foe}]}]
    expect: [{event: to_hit_rolled, number: 6, modifiers: {meks.systems: 2}}]
  - name: Two end it
    clauses: [meks.systems]
    sides: {blue: {units: {mek: {state: {slots_hit: {head: [2, 5]}}}}}}
    orders: [{order: volley, unit: mek, shots: [{weapon: medium-laser, target: foe}], refused: meks.systems}]
  - name: Two arm actuators add 2 to that arm's laser, and nothing to the other
    clauses: [meks.systems]
    sides: {blue: {units: {mek: {state: {slots_hit: {left-arm: [2, 3]}}}}}}
    orders:
      - {order: volley, unit: mek, shots: [{weapon: medium-laser, target: foe}, {weapon: medium-laser, target: foe}]}
    counts:
      - {event: to_hit_rolled, number: 6, count: 1}
      - {event: to_hit_rolled, number: 4, count: 1}
  - name: A shoulder adds 4, in place of the other actuators
    clauses: [meks.systems]
    sides: {blue: {units: {mek: {state: {slots_hit: {right-arm: [1, 2]}}}}}}
    orders: [{order: volley, unit: mek, shots: [{weapon: ppc, target: foe}]}]
    expect: [{event: to_hit_rolled, number: 9, modifiers: {meks.systems: 4}}]
  - name: A hip halves a walk of 5 to 3, and adds 2 in place of that leg's other damage
    clauses: [meks.systems]
    sides: {blue: {units: {mek: {state: {slots_hit: {left-leg: [1, 2]}, status: [prone]}}}}}
    orders: [{order: move, unit: mek, prone: false}]
    expect: [{event: rolled, purpose: piloting, against: 7}]
    state: {mek: {speed: 3}}
  - name: Two hips leave a biped no MP
    clauses: [meks.systems]
    sides: {blue: {units: {mek: {state: {slots_hit: {left-leg: 1, right-leg: 1}}}}}}
    state: {mek: {speed: 0, status: []}}
  - name: Each other leg actuator costs 1 MP and adds 1
    clauses: [meks.systems]
    sides: {blue: {units: {mek: {state: {slots_hit: {left-leg: [2, 4]}, status: [prone]}}}}}
    orders: [{order: move, unit: mek, prone: false}]
    expect: [{event: rolled, purpose: piloting, against: 7}]
    state: {mek: {speed: 3}}
  - name: A hit on a foot is a roll of 6, for it counts once
    clauses: [meks.systems, meks.piloting]
    sides: {red: {units: {foe: {state: {armour: {right-leg: 0}}}}}}
    orders: [{order: volley, unit: mek, shots: [{weapon: medium-laser, target: foe}]}]
    dice: {hit-location: 5, critical: 8, slot: 4}
    counts: [{event: rolled, purpose: piloting, against: 6, count: 1}]
  - name: The loss of a leg fells it. It has 1 MP, and stands for that on a 10
    clauses: [meks.systems, meks.stand]
    sides: {red: {units: {foe: {state: {armour: {right-leg: 0}, structure: {right-leg: 5}}}}}}
    orders:
      - {order: volley, unit: mek, shots: [{weapon: medium-laser, target: foe}]}
      - {order: move, unit: foe, path: [1012], turn: 2, refused: meks.movement}
      - {order: move, unit: foe, prone: false, turn: 2}
    dice: {hit-location: [5, always 7]}
    expect:
      - {event: status_changed, unit: foe, gained: [prone], turn: 1}
      - {event: rolled, purpose: piloting, turn: 2, against: 10}
    state: {foe: {speed: 1, status: []}}
  - name: With no legs it has no MP
    clauses: [meks.systems]
    sides: {blue: {units: {mek: {state: {structure: {left-leg: 0, right-leg: 0}}}}}}
    state: {mek: {speed: 0, status: [prone]}}
  - name: A quad that walks 4 has 3 on three legs, 1 on two and none on one
    clauses: [meks.systems]
    sides:
      blue:
        units:
          mek: {type: gabion, state: {structure: {left-arm: 0}}}
          two: {type: gabion, at: 1210, state: {structure: {left-arm: 0, right-leg: 0}}}
          one: {type: gabion, at: 1410, state: {structure: {left-arm: 0, right-arm: 0, right-leg: 0}}}
    state: {mek: {speed: 3}, two: {speed: 1}, one: {speed: 0}}
