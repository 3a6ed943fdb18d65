# The Culverin carries a Long Tom, the Saker a Sniper, the Bombard Mek an Arrow IV, and the Twin two
# Thumpers.
common:
  sides:
    blue: {units: {mek: {type: culverin, at: 1002, facing: S}}}
    red: {units: {foe: {type: ravelin, at: 1012, facing: N}}}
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
  - name: A Long Tom's 25 points are five hits, one on the head, and a roll for the damage
    clauses: [meks.artillery, direct.to-hit, meks.warrior, meks.piloting]
    orders: [{order: fire, unit: mek, at: 1012}]
    dice: {hit-location: [7, 7, 12, 3, 2]}
    expect:
      - {event: ammo_changed, unit: mek, clause: meks.artillery}
      - {event: warrior_hit, unit: foe}
      - {event: rolled, purpose: piloting, unit: foe, against: 6}
    counts:
      - {event: unit_harmed, points: 5, count: 5}
      - {event: rolled, purpose: critical, count: 1}
    state: {mek: {ammo: {he: 19}}}
  - name: A shell that lands in the impact phase has its own roll for 20 damage
    clauses: [meks.artillery, meks.piloting]
    turns: 2
    sides:
      blue:
        units:
          mek: {at: null, facing: null, off_board: {edge: west, boards: 1}}
          eye: {type: talbot, at: 1009, facing: S}
    orders: [{order: fire, unit: mek, at: 1012}]
    expect: [{event: rolled, purpose: piloting, unit: foe, against: 6, phase: impact}]
  - name: An Arrow IV on a Mek makes 10 heat
    clauses: [meks.artillery, meks.heat]
    sides: {blue: {units: {mek: {type: sheets/bombard.mtf, state: {heat: 3}}}}}
    orders: [{order: fire, unit: mek, at: 1012}]
    state: {mek: {heat: 3}}
  - name: A hit on either part of a split launcher silences it
    clauses: [meks.artillery]
    sides: {blue: {units: {mek: {type: sheets/bombard.mtf, state: {slots_hit: {right-arm: 5}}}}}}
    orders: [{order: fire, unit: mek, at: 1012, refused: meks.artillery}]
  - name: Its arm's actuator and its sensors add 3 to direct fire
    clauses: [meks.artillery, meks.systems]
    sides:
      blue: {units: {mek: {type: sheets/bombard.mtf, state: {slots_hit: {right-arm: 2, head: 2}}}}}
    orders: [{order: fire, unit: mek, at: 1012}]
    expect: [{event: shell_fired, number: 11}]
  - name: A ton of Arrows explodes for 100, and its rounds are gone
    clauses: [meks.explosion]
    sides:
      blue: {units: {mek: {type: sheets/bombard.mtf, at: 1009, state: {armour: {left-torso: 0}}}}}
    orders: [{order: volley, shots: [{weapon: large-laser, target: mek}], unit: foe}]
    dice: {hit-location: 8, critical: [8, always 2], slot: 1}
    expect: [{event: remarked, text: the Arrow IV ammunition in its left torso explodes for 100}]
    state: {mek: {stage: destroyed, ammo: {non-homing: 0}}}
  - name: A stunned crew fires no shell
    clauses: [meks.vehicle-critical]
    orders:
      - {order: volley, shots: [{weapon: large-laser, target: mek}], unit: foe}
      - {order: fire, unit: mek, at: 1012, turn: 2, refused: meks.vehicle-critical}
    dice: {hit-location: 2, critical: 10}
  - name: A Mek that has fired in targeting does not charge
    clauses: [meks.charge]
    sides: {blue: {units: {mek: {type: sheets/bombard.mtf, at: 1010}}}}
    orders:
      - {order: move, unit: mek, path: [1011], ram: foe, refused: meks.charge}
      - {order: fire, unit: mek, at: 1030, mode: indirect}
  - name: A Mek that is shut down adjusts no fire
    clauses: [meks.shutdown]
    turns: 2
    sides:
      blue:
        units:
          mek: {at: null, facing: null, off_board: {edge: west, boards: 1}}
          eye: {type: talbot, at: 1009, state: {heat: 60, status: [shut-down]}}
    orders: [{order: fire, unit: mek, at: 1012}]
    never: [{event: fire_adjusted}]
  - name: Two Thumpers fire two shells, each with its own roll
    clauses: [meks.artillery]
    sides: {blue: {units: {mek: {type: sheets/twin.blk}}}}
    orders: [{order: fire, unit: mek, at: 1012}]
    counts:
      - {event: shell_fired, count: 2}
      - {event: to_hit_rolled, count: 2}
    state: {mek: {ammo: {he: 18}}, foe: {armour: {centre-torso: 12}}}
  - name: A VTOL's TAG guides a Copperhead
    clauses: [ordnance.copperhead]
    turns: 2
    sides:
      blue:
        units:
          mek: {ammo: {copperhead: 1}, at: null, facing: null, off_board: {edge: west, boards: 1}}
          eye: {type: dunlin, at: 1009, facing: S}
    orders:
      - {order: fire, unit: mek, at: 1012, ammo: copperhead}
      - {order: tag, unit: eye, target: foe, turn: 2}
    dice: {tag: 12, homing: 4}
    expect: [{event: unit_harmed, unit: foe, points: 15}]
  - name: An inferno Arrow's heat counts in that turn's heat phase
    clauses: [ordnance.inferno, meks.heat]
    sides: {blue: {units: {mek: {type: sheets/bombard.mtf}}}, red: {units: {foe: {state: {heat: 17}}}}}
    orders: [{order: fire, unit: mek, at: 1012, ammo: inferno}]
    expect: [{event: heat_changed, unit: foe, phase: heat}]
