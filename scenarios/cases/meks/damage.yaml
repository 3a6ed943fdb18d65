# A Talbot (55 tons) shoots at a Ravelin (90 tons) from 3 hexes. The Ravelin has 42 armour and 29
# structure in its centre torso, 28 and 19 in a side, 29 and 15 in an arm, and 9 and 3 in its head.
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
  - name: A medium laser takes 5 from the front armour
    clauses: [meks.damage]
    orders: [{order: volley, unit: mek, shots: [{weapon: medium-laser, target: foe}]}]
    expect:
      - {event: to_hit_rolled, number: 4}
      - {event: unit_harmed, unit: foe, location: centre-torso, points: 5, armour_there: 37, structure_there: 29}
    never: [{event: rolled, purpose: critical}]
  - name: From behind it takes 5 of the 13 rear armour
    clauses: [meks.damage]
    sides: {red: {units: {foe: {facing: S}}}}
    orders: [{order: volley, unit: mek, shots: [{weapon: medium-laser, target: foe}]}]
    state: {foe: {armour: {centre-torso: 42, centre-torso-rear: 8}}}
  - name: What the armour does not stop goes to the structure, and calls for one roll
    clauses: [meks.damage, meks.critical]
    sides: {red: {units: {foe: {state: {armour: {centre-torso: 2}}}}}}
    orders: [{order: volley, unit: mek, shots: [{weapon: medium-laser, target: foe}]}]
    counts: [{event: rolled, purpose: critical, count: 1}]
    state: {foe: {armour: {centre-torso: 0}, structure: {centre-torso: 26}}}
  - name: An arm with 2 points left passes 3 to its torso's armour
    clauses: [meks.damage]
    sides: {red: {units: {foe: {state: {armour: {right-arm: 0}, structure: {right-arm: 2}}}}}}
    orders: [{order: volley, unit: mek, shots: [{weapon: medium-laser, target: foe}]}]
    dice: {hit-location: 3}
    never: [{event: rolled, purpose: critical}]
    state: {foe: {structure: {right-arm: 0}, armour: {right-torso: 25}}}
  - name: A side torso takes its arm with it
    clauses: [meks.damage]
    sides: {red: {units: {foe: {state: {armour: {right-torso: 0}, structure: {right-torso: 1}}}}}}
    orders: [{order: volley, unit: mek, shots: [{weapon: medium-laser, target: foe}]}]
    dice: {hit-location: 6}
    state: {foe: {structure: {right-torso: 0, right-arm: 0}, armour: {right-arm: 0, centre-torso: 38}}}
  - name: A hit on a limb that is gone falls on its torso
    clauses: [meks.damage]
    sides: {red: {units: {foe: {state: {structure: {left-arm: 0}}}}}}
    orders: [{order: volley, unit: mek, shots: [{weapon: medium-laser, target: foe}]}]
    dice: {hit-location: 10}
    state: {foe: {armour: {left-torso: 23}}}
  - name: Twenty points take the head off
    clauses: [meks.damage]
    unit_types: {armed: {like: talbot, refit: {srm-6: ac-20}}}
    sides: {blue: {units: {mek: {type: armed}}}}
    orders: [{order: volley, unit: mek, shots: [{weapon: ac-20, target: foe}]}]
    dice: {hit-location: 12}
    expect: [{event: unit_destroyed, unit: foe, clause: meks.damage, by: mek}]
  - name: A Mek is lost with its centre torso
    clauses: [meks.damage]
    sides: {red: {units: {foe: {state: {armour: {centre-torso: 0}, structure: {centre-torso: 5}}}}}}
    orders: [{order: volley, unit: mek, shots: [{weapon: medium-laser, target: foe}]}]
    state: {foe: {stage: destroyed}}
  - name: A quad's front leg takes the hits of an arm
    clauses: [meks.damage]
    sides: {red: {units: {foe: {type: gabion}}}}
    orders: [{order: volley, unit: mek, shots: [{weapon: medium-laser, target: foe}]}]
    dice: {hit-location: 3}
    state: {foe: {armour: {right-arm: 21}}}
  - name: A vehicle is lost with any one location
    clauses: [meks.damage]
    sides: {red: {units: {foe: {type: redan, state: {armour: {front: 4}}}}}}
    orders: [{order: volley, unit: mek, shots: [{weapon: ppc, target: foe}]}]
    expect: [{event: unit_destroyed, unit: foe, clause: meks.damage}]
  - name: Ten points on a rotor count as 1, and cost 1 MP
    clauses: [meks.damage]
    sides: {red: {units: {foe: {type: dunlin}}}}
    orders: [{order: volley, unit: mek, shots: [{weapon: ppc, target: foe}]}]
    dice: {hit-location: 3}
    state: {foe: {armour: {rotor: 1}, speed: 8}}
  - name: A hit on the legs behind partial cover is lost
    clauses: [tacops.to-hit]
    map: {terrain: {1012: {level: 1}}}
    orders: [{order: volley, unit: mek, shots: [{weapon: medium-laser, target: foe}]}]
    dice: {hit-location: 5}
    expect: [{event: to_hit_rolled, number: 5}]
    never: [{event: unit_harmed}]
  - name: An 8 is one critical hit, which only the target's side sees
    clauses: [meks.critical, meks.secrets]
    sides: {red: {units: {foe: {state: {armour: {centre-torso: 0}}}}}}
    orders: [{order: volley, unit: mek, shots: [{weapon: medium-laser, target: foe}]}]
    dice: {critical: 8, slot: 12}
    expect:
      - {event: unit_harmed, unit: foe, seen_by: [blue, red]}
      - {event: critical_hit, unit: foe, location: centre-torso, slot: 12, part: Heat Sink, seen_by: [red]}
    counts: [{event: critical_hit, count: 1}]
  - name: A critical roll of 7 on a torso strikes no slot
    clauses: [meks.critical]
    sides: {red: {units: {foe: {state: {armour: {centre-torso: 0}}}}}}
    orders: [{order: volley, unit: mek, shots: [{weapon: medium-laser, target: foe}]}]
    dice: {critical: 7}
    counts: [{event: critical_hit, count: 0}]
  - name: A critical roll of 9 on a torso strikes one slot
    clauses: [meks.critical]
    sides: {red: {units: {foe: {state: {armour: {centre-torso: 0}}}}}}
    orders: [{order: volley, unit: mek, shots: [{weapon: medium-laser, target: foe}]}]
    dice: {critical: 9, slot: 12}
    counts: [{event: critical_hit, count: 1}]
  - name: A critical roll of 10 on a torso strikes two slots
    clauses: [meks.critical]
    sides: {red: {units: {foe: {state: {armour: {centre-torso: 0}}}}}}
    orders: [{order: volley, unit: mek, shots: [{weapon: medium-laser, target: foe}]}]
    dice: {critical: 10, slot: [12, 11]}
    counts: [{event: critical_hit, count: 2}]
  - name: A critical roll of 11 on a torso strikes two slots
    clauses: [meks.critical]
    sides: {red: {units: {foe: {state: {armour: {centre-torso: 0}}}}}}
    orders: [{order: volley, unit: mek, shots: [{weapon: medium-laser, target: foe}]}]
    dice: {critical: 11, slot: [12, 11]}
    counts: [{event: critical_hit, count: 2}]
  - name: A critical roll of 12 on a torso strikes three slots
    clauses: [meks.critical]
    sides: {red: {units: {foe: {state: {armour: {centre-torso: 0}}}}}}
    orders: [{order: volley, unit: mek, shots: [{weapon: medium-laser, target: foe}]}]
    dice: {critical: 12, slot: [12, 11, 1]}
    counts: [{event: critical_hit, count: 3}]
  - name: A 12 blows an arm off, and its ammunition does not explode
    clauses: [meks.critical]
    sides: {red: {units: {foe: {type: sheets/marksman.mtf, state: {armour: {right-arm: 0}}}}}}
    orders: [{order: volley, unit: mek, shots: [{weapon: medium-laser, target: foe}]}]
    dice: {hit-location: 3, critical: 12}
    never: [{event: remarked, clause: meks.explosion}]
    state: {foe: {structure: {right-arm: 0, right-torso: 12}, armour: {right-torso: 15}}}
  - name: A 12 blows the head off
    clauses: [meks.critical]
    orders: [{order: volley, unit: mek, shots: [{weapon: ppc, target: foe}]}]
    dice: {hit-location: 12, critical: 12}
    expect: [{event: unit_destroyed, unit: foe, clause: meks.critical}]
  - name: A location roll of 2 calls for a roll through sound armour
    clauses: [meks.critical]
    orders: [{order: volley, unit: mek, shots: [{weapon: medium-laser, target: foe}]}]
    dice: {hit-location: 2}
    counts: [{event: rolled, purpose: critical, count: 1}]
  - name: A location roll of 2 on bare structure calls for two
    clauses: [meks.critical]
    sides: {red: {units: {foe: {state: {armour: {centre-torso: 0}}}}}}
    orders: [{order: volley, unit: mek, shots: [{weapon: medium-laser, target: foe}]}]
    dice: {hit-location: 2}
    counts: [{event: rolled, purpose: critical, count: 2}]
  - name: An empty slot, and one that is already hit, are rolled again
    clauses: [meks.critical]
    sides: {red: {units: {foe: {state: {slots_hit: {head: 2}}}}}}
    orders: [{order: volley, unit: mek, shots: [{weapon: ppc, target: foe}]}]
    dice: {hit-location: 12, critical: 8, slot: [4, 2, 1]}
    expect: [{event: critical_hit, location: head, slot: 1, part: life-support}]
  - name: With nothing left to hit in a side torso, the hit moves to the centre
    clauses: [meks.critical]
    sides:
      red:
        units:
          foe: {type: talbot, state: {armour: {right-torso: 0}, slots_hit: {right-torso: [1, 2]}}}
    orders: [{order: volley, unit: mek, shots: [{weapon: medium-laser, target: foe}]}]
    dice: {hit-location: 6, critical: 8, slot: 11}
    expect: [{event: critical_hit, location: centre-torso, part: Jump Jet}]
  - name: If the slots run out during the phase, the second hit is lost
    clauses: [meks.critical]
    sides:
      red:
        units:
          foe: {type: talbot, state: {armour: {right-torso: 0}, slots_hit: {right-torso: 1}}}
    orders: [{order: volley, unit: mek, shots: [{weapon: medium-laser, target: foe}]}]
    dice: {hit-location: 6, critical: 10, slot: 2}
    counts: [{event: critical_hit, by: mek, count: 1}]
  - name: A weapon that is hit still fires in that phase, but not in the next
    clauses: [meks.critical]
    sides: {red: {units: {foe: {state: {armour: {right-torso: 0}}}}}}
    orders:
      - {order: volley, unit: mek, shots: [{weapon: medium-laser, target: foe}]}
      - {order: volley, shots: [{weapon: ac-20, target: mek}], unit: foe}
      - {order: volley, shots: [{weapon: ac-20, target: mek}], unit: foe, turn: 2, refused: meks.critical}
    dice: {hit-location foe: 6, critical: 8, slot: 3}
    expect:
      - {event: critical_hit, part: AC/20}
      - {event: unit_harmed, unit: mek, points: 20}
  - name: Five AC/20 rounds explode for 100, and CASE keeps it to the 14 left in that torso
    clauses: [meks.explosion]
    sides: {red: {units: {foe: {state: {armour: {left-torso: 0}}}}}}
    orders: [{order: volley, unit: mek, shots: [{weapon: medium-laser, target: foe}]}]
    dice: {hit-location: 8, critical: [8, always 2], slot: 5}
    expect:
      - {event: remarked, text: the AC/20 ammunition in its left torso explodes for 100}
      - {event: unit_harmed, clause: meks.explosion, location: left-torso, points: 14}
      - {event: warrior_hit, wounds: 2, seen_by: [red]}
    counts: [{event: warrior_hit, count: 2}]
    state: {foe: {structure: {left-torso: 0, left-arm: 0, centre-torso: 29}, stage: map}}
  - name: With no CASE, one SRM 6 salvo takes the last 8 there and 4 from the centre's structure
    clauses: [meks.explosion]
    sides:
      red: {units: {foe: {type: talbot, state: {armour: {left-torso: 0}, shots: {left-torso 3: 1}}}}}
    orders: [{order: volley, unit: mek, shots: [{weapon: medium-laser, target: foe}]}]
    dice: {hit-location: 8, critical: [8, always 2], slot: 3}
    state: {foe: {structure: {left-torso: 0, centre-torso: 14}, armour: {centre-torso: 25}}}
  - name: A full bin with no CASE destroys the Mek
    clauses: [meks.explosion]
    sides: {red: {units: {foe: {type: talbot, state: {armour: {left-torso: 0}}}}}}
    orders: [{order: volley, unit: mek, shots: [{weapon: medium-laser, target: foe}]}]
    dice: {hit-location: 8, critical: [8, always 2], slot: 3}
    expect: [{event: unit_destroyed, unit: foe, clause: meks.explosion, by: mek}]
  - name: An empty bin does not explode
    clauses: [meks.critical]
    sides:
      red: {units: {foe: {type: talbot, state: {armour: {left-torso: 0}, shots: {left-torso 3: 0}}}}}
    orders: [{order: volley, unit: mek, shots: [{weapon: medium-laser, target: foe}]}]
    dice: {hit-location: 8, critical: 8, slot: 3}
    never: [{event: warrior_hit}]
    state: {foe: {structure: {left-torso: 8}}}
  - name: A Gauss rifle explodes for 20, which is 4 in the arm, 13 in the torso and 3 in the centre
    clauses: [meks.explosion]
    unit_types: {gunner: {like: talbot, refit: {ppc: gauss-rifle}}}
    sides: {red: {units: {foe: {type: gunner, state: {armour: {right-arm: 0}}}}}}
    orders: [{order: volley, unit: mek, shots: [{weapon: medium-laser, target: foe}]}]
    dice: {hit-location: 3, critical: [8, always 2], slot: 4}
    state: {foe: {structure: {right-arm: 0, right-torso: 0, centre-torso: 15}}}
  - name: Gauss ammunition does not explode
    clauses: [meks.critical]
    unit_types: {gunner: {like: talbot, refit: {srm-6: gauss-rifle}}}
    sides: {red: {units: {foe: {type: gunner, state: {armour: {left-torso: 0}}}}}}
    orders: [{order: volley, unit: mek, shots: [{weapon: medium-laser, target: foe}]}]
    dice: {hit-location: 8, critical: 8, slot: 3}
    state: {foe: {structure: {left-torso: 8}}}
  - name: A vehicle's ammunition all goes up into the location struck
    clauses: [meks.explosion, meks.vehicle-critical]
    sides: {red: {units: {foe: {type: redan, facing: S}}}}
    orders: [{order: volley, unit: mek, shots: [{weapon: medium-laser, target: foe}]}]
    dice: {hit-location: 2, critical: 11}
    expect:
      - {event: remarked, text: the ammunition in its rear explodes for 580}
      - {event: unit_destroyed, unit: foe, clause: meks.explosion}
  - name: With CASE it takes only the rear armour, and stuns the crew
    clauses: [meks.explosion, meks.vehicle-critical]
    sides: {red: {units: {foe: {type: sheets/casemate.blk, facing: S}}}}
    orders:
      - {order: volley, unit: mek, shots: [{weapon: medium-laser, target: foe}]}
      - {order: volley, shots: [{weapon: flamer, target: mek}], unit: foe, turn: 2, refused: meks.vehicle-critical}
    dice: {hit-location: 2, critical: 11}
    state: {foe: {armour: {rear: 0}, structure: {rear: 6}, stage: map}}
  - name: A hit on the head's armour is wound 1, and he stays awake on 3
    clauses: [meks.warrior, meks.secrets]
    sides: {red: {units: {foe: {state: {wounds: 0}}}}}
    orders: [{order: volley, unit: mek, shots: [{weapon: medium-laser, target: foe}]}]
    dice: {hit-location: 12, consciousness: 3}
    expect:
      - {event: warrior_hit, wounds: 1, seen_by: [red]}
      - {event: rolled, purpose: consciousness, against: 3, outcome: stays awake}
  - name: A hit on the head's armour is wound 2, and he stays awake on 5
    clauses: [meks.warrior, meks.secrets]
    sides: {red: {units: {foe: {state: {wounds: 1}}}}}
    orders: [{order: volley, unit: mek, shots: [{weapon: medium-laser, target: foe}]}]
    dice: {hit-location: 12, consciousness: 5}
    expect:
      - {event: warrior_hit, wounds: 2, seen_by: [red]}
      - {event: rolled, purpose: consciousness, against: 5, outcome: stays awake}
  - name: A hit on the head's armour is wound 3, and he stays awake on 7
    clauses: [meks.warrior, meks.secrets]
    sides: {red: {units: {foe: {state: {wounds: 2}}}}}
    orders: [{order: volley, unit: mek, shots: [{weapon: medium-laser, target: foe}]}]
    dice: {hit-location: 12, consciousness: 7}
    expect:
      - {event: warrior_hit, wounds: 3, seen_by: [red]}
      - {event: rolled, purpose: consciousness, against: 7, outcome: stays awake}
  - name: A hit on the head's armour is wound 4, and he stays awake on 10
    clauses: [meks.warrior, meks.secrets]
    sides: {red: {units: {foe: {state: {wounds: 3}}}}}
    orders: [{order: volley, unit: mek, shots: [{weapon: medium-laser, target: foe}]}]
    dice: {hit-location: 12, consciousness: 10}
    expect:
      - {event: warrior_hit, wounds: 4, seen_by: [red]}
      - {event: rolled, purpose: consciousness, against: 10, outcome: stays awake}
  - name: A hit on the head's armour is wound 5, and he stays awake on 11
    clauses: [meks.warrior, meks.secrets]
    sides: {red: {units: {foe: {state: {wounds: 4}}}}}
    orders: [{order: volley, unit: mek, shots: [{weapon: medium-laser, target: foe}]}]
    dice: {hit-location: 12, consciousness: 11}
    expect:
      - {event: warrior_hit, wounds: 5, seen_by: [red]}
      - {event: rolled, purpose: consciousness, against: 11, outcome: stays awake}
  - name: The sixth wound kills
    clauses: [meks.warrior]
    sides: {red: {units: {foe: {state: {wounds: 5}}}}}
    orders: [{order: volley, unit: mek, shots: [{weapon: medium-laser, target: foe}]}]
    dice: {hit-location: 12}
    expect: [{event: unit_destroyed, unit: foe, clause: meks.warrior}]
  - name: An unconscious warrior is an immobile target, and wakes at the end of the next turn
    clauses: [meks.warrior]
    orders:
      - {order: volley, unit: mek, shots: [{weapon: medium-laser, target: foe}]}
      - {order: volley, unit: mek, shots: [{weapon: medium-laser, target: foe}], turn: 2}
      - {order: move, unit: foe, path: [1012], turn: 2, refused: meks.movement}
    dice: {hit-location: [12, 7], consciousness: [2, 3]}
    expect:
      - {event: rolled, outcome: passes out, turn: 1}
      - {event: to_hit_rolled, turn: 2, number: 0}
      - {event: rolled, outcome: wakes, turn: 2, phase: end}
    state: {foe: {status: []}}
  - name: An unconscious warrior falls with no roll, and is wounded by it
    clauses: [meks.warrior, meks.fall]
    orders:
      - {order: volley, unit: mek, shots: [{weapon: medium-laser, target: foe}, {weapon: ppc, target: foe}, {weapon: medium-laser, target: foe}]}
    dice: {hit-location: [12, always 7], consciousness: 2}
    expect: [{event: warrior_hit, clause: meks.fall, wounds: 2}]
    never: [{event: rolled, purpose: piloting}]
    state: {foe: {status: [immobile, prone]}}
