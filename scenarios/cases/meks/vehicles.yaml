# A Talbot's laser strikes from 3 hexes, and a location roll of 2 or 12 calls for a critical roll.
# The Casemate is a fusion tank that cruises 4, and the Gnat a VTOL of 30 tons that cruises 6, at
# elevation 3.
common:
  sides:
    blue: {units: {mek: {type: talbot, at: 1010, facing: S}}}
    red: {units: {foe: {type: sheets/casemate.blk, at: 1013, facing: N}}}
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
  - name: A tank's front
    clauses: [meks.vehicle-critical]
    sides:
      blue:
        units:
          by-6: {type: talbot, at: 0220, facing: S}
          by-7: {type: talbot, at: 0620, facing: S}
          by-8: {type: talbot, at: 1020, facing: S}
          by-9: {type: talbot, at: 1420, facing: S}
          by-10: {type: talbot, at: 1820, facing: S}
          by-11: {type: talbot, at: 2220, facing: S}
          by-12: {type: talbot, at: 2620, facing: S}
      red:
        units:
          on-6: {type: sheets/casemate.blk, at: 0223, facing: N}
          on-7: {type: sheets/casemate.blk, at: 0623, facing: N}
          on-8: {type: sheets/casemate.blk, at: 1023, facing: N}
          on-9: {type: sheets/casemate.blk, at: 1423, facing: N}
          on-10: {type: sheets/casemate.blk, at: 1823, facing: N}
          on-11: {type: sheets/casemate.blk, at: 2223, facing: N}
          on-12: {type: sheets/casemate.blk, at: 2623, facing: N}
    orders:
      - {order: volley, shots: [{weapon: medium-laser, target: on-6}], unit: by-6}
      - {order: volley, shots: [{weapon: medium-laser, target: on-7}], unit: by-7}
      - {order: volley, shots: [{weapon: medium-laser, target: on-8}], unit: by-8}
      - {order: volley, shots: [{weapon: medium-laser, target: on-9}], unit: by-9}
      - {order: volley, shots: [{weapon: medium-laser, target: on-10}], unit: by-10}
      - {order: volley, shots: [{weapon: medium-laser, target: on-11}], unit: by-11}
      - {order: volley, shots: [{weapon: medium-laser, target: on-12}], unit: by-12}
    dice:
      hit-location: [2, 2, 2, 2, 2, 2, 2, always 7]
      slot: always 1
      weapon-choice: always 1
      critical on-6: 6
      critical on-7: 7
      critical on-8: 8
      critical on-9: 9
      critical on-10: 10
      critical on-11: 11
      critical on-12: 12
    counts:
      - {event: rolled, unit: on-6, purpose: critical, outcome: driver, count: 1}
      - {event: rolled, unit: on-7, purpose: critical, outcome: weapon jam, count: 1}
      - {event: rolled, unit: on-8, purpose: critical, outcome: stabiliser, count: 1}
      - {event: rolled, unit: on-9, purpose: critical, outcome: sensors, count: 1}
      - {event: rolled, unit: on-10, purpose: critical, outcome: commander, count: 1}
      - {event: rolled, unit: on-11, purpose: critical, outcome: weapon lost, count: 1}
      - {event: rolled, unit: on-12, purpose: critical, outcome: crew killed, count: 1}
  - name: A tank's side, where cargo passes on and a fusion engine has no fuel
    clauses: [meks.vehicle-critical]
    sides:
      blue:
        units:
          by-6: {type: talbot, at: 0220, facing: S}
          by-7: {type: talbot, at: 0620, facing: S}
          by-8: {type: talbot, at: 1020, facing: S}
          by-9: {type: talbot, at: 1420, facing: S}
          by-10: {type: talbot, at: 1820, facing: S}
          by-11: {type: talbot, at: 2220, facing: S}
          by-12: {type: talbot, at: 2620, facing: S}
      red:
        units:
          on-6: {type: sheets/casemate.blk, at: 0223, facing: NW}
          on-7: {type: sheets/casemate.blk, at: 0623, facing: NW}
          on-8: {type: sheets/casemate.blk, at: 1023, facing: NW}
          on-9: {type: sheets/casemate.blk, at: 1423, facing: NW}
          on-10: {type: sheets/casemate.blk, at: 1823, facing: NW}
          on-11: {type: sheets/casemate.blk, at: 2223, facing: NW}
          on-12: {type: sheets/casemate.blk, at: 2623, facing: NW}
    orders:
      - {order: volley, shots: [{weapon: medium-laser, target: on-6}], unit: by-6}
      - {order: volley, shots: [{weapon: medium-laser, target: on-7}], unit: by-7}
      - {order: volley, shots: [{weapon: medium-laser, target: on-8}], unit: by-8}
      - {order: volley, shots: [{weapon: medium-laser, target: on-9}], unit: by-9}
      - {order: volley, shots: [{weapon: medium-laser, target: on-10}], unit: by-10}
      - {order: volley, shots: [{weapon: medium-laser, target: on-11}], unit: by-11}
      - {order: volley, shots: [{weapon: medium-laser, target: on-12}], unit: by-12}
    dice:
      hit-location: [2, 2, 2, 2, 2, 2, 2, always 7]
      slot: always 1
      weapon-choice: always 1
      critical on-6: 6
      critical on-7: 7
      critical on-8: 8
      critical on-9: 9
      critical on-10: 10
      critical on-11: 11
      critical on-12: 12
    counts:
      - {event: rolled, unit: on-6, purpose: critical, outcome: weapon jam, count: 1}
      - {event: rolled, unit: on-7, purpose: critical, outcome: weapon jam, count: 1}
      - {event: rolled, unit: on-8, purpose: critical, outcome: crew stunned, count: 1}
      - {event: rolled, unit: on-9, purpose: critical, outcome: stabiliser, count: 1}
      - {event: rolled, unit: on-10, purpose: critical, outcome: weapon lost, count: 1}
      - {event: rolled, unit: on-11, purpose: critical, outcome: engine, count: 1}
      - {event: rolled, unit: on-12, purpose: critical, outcome: engine, count: 1}
  - name: A tank's rear
    clauses: [meks.vehicle-critical]
    sides:
      blue:
        units:
          by-6: {type: talbot, at: 0220, facing: S}
          by-7: {type: talbot, at: 0620, facing: S}
          by-8: {type: talbot, at: 1020, facing: S}
          by-9: {type: talbot, at: 1420, facing: S}
          by-10: {type: talbot, at: 1820, facing: S}
          by-11: {type: talbot, at: 2220, facing: S}
          by-12: {type: talbot, at: 2620, facing: S}
      red:
        units:
          on-6: {type: sheets/casemate.blk, at: 0223, facing: S}
          on-7: {type: sheets/casemate.blk, at: 0623, facing: S}
          on-8: {type: sheets/casemate.blk, at: 1023, facing: S}
          on-9: {type: sheets/casemate.blk, at: 1423, facing: S}
          on-10: {type: sheets/casemate.blk, at: 1823, facing: S}
          on-11: {type: sheets/casemate.blk, at: 2223, facing: S}
          on-12: {type: sheets/casemate.blk, at: 2623, facing: S}
    orders:
      - {order: volley, shots: [{weapon: medium-laser, target: on-6}], unit: by-6}
      - {order: volley, shots: [{weapon: medium-laser, target: on-7}], unit: by-7}
      - {order: volley, shots: [{weapon: medium-laser, target: on-8}], unit: by-8}
      - {order: volley, shots: [{weapon: medium-laser, target: on-9}], unit: by-9}
      - {order: volley, shots: [{weapon: medium-laser, target: on-10}], unit: by-10}
      - {order: volley, shots: [{weapon: medium-laser, target: on-11}], unit: by-11}
      - {order: volley, shots: [{weapon: medium-laser, target: on-12}], unit: by-12}
    dice:
      hit-location: [2, 2, 2, 2, 2, 2, 2, always 7]
      slot: always 1
      weapon-choice: always 1
      critical on-6: 6
      critical on-7: 7
      critical on-8: 8
      critical on-9: 9
      critical on-10: 10
      critical on-11: 11
      critical on-12: 12
    counts:
      - {event: rolled, unit: on-6, purpose: critical, outcome: weapon jam, count: 1}
      - {event: rolled, unit: on-7, purpose: critical, outcome: stabiliser, count: 1}
      - {event: rolled, unit: on-8, purpose: critical, outcome: stabiliser, count: 1}
      - {event: rolled, unit: on-9, purpose: critical, outcome: weapon lost, count: 1}
      - {event: rolled, unit: on-10, purpose: critical, outcome: engine, count: 1}
      - {event: rolled, unit: on-11, purpose: critical, outcome: ammunition, count: 1}
      - {event: rolled, unit: on-12, purpose: critical, outcome: engine, count: 1}
  - name: A tank's turret
    clauses: [meks.vehicle-critical]
    sides:
      blue:
        units:
          by-6: {type: talbot, at: 0220, facing: S}
          by-7: {type: talbot, at: 0620, facing: S}
          by-8: {type: talbot, at: 1020, facing: S}
          by-9: {type: talbot, at: 1420, facing: S}
          by-10: {type: talbot, at: 1820, facing: S}
          by-11: {type: talbot, at: 2220, facing: S}
          by-12: {type: talbot, at: 2620, facing: S}
      red:
        units:
          on-6: {type: sheets/casemate.blk, at: 0223, facing: N}
          on-7: {type: sheets/casemate.blk, at: 0623, facing: N}
          on-8: {type: sheets/casemate.blk, at: 1023, facing: N}
          on-9: {type: sheets/casemate.blk, at: 1423, facing: N}
          on-10: {type: sheets/casemate.blk, at: 1823, facing: N}
          on-11: {type: sheets/casemate.blk, at: 2223, facing: N}
          on-12: {type: sheets/casemate.blk, at: 2623, facing: N}
    orders:
      - {order: volley, shots: [{weapon: medium-laser, target: on-6}], unit: by-6}
      - {order: volley, shots: [{weapon: medium-laser, target: on-7}], unit: by-7}
      - {order: volley, shots: [{weapon: medium-laser, target: on-8}], unit: by-8}
      - {order: volley, shots: [{weapon: medium-laser, target: on-9}], unit: by-9}
      - {order: volley, shots: [{weapon: medium-laser, target: on-10}], unit: by-10}
      - {order: volley, shots: [{weapon: medium-laser, target: on-11}], unit: by-11}
      - {order: volley, shots: [{weapon: medium-laser, target: on-12}], unit: by-12}
    dice:
      hit-location: [12, 12, 12, 12, 12, 12, 12, always 7]
      slot: always 1
      weapon-choice: always 1
      critical on-6: 6
      critical on-7: 7
      critical on-8: 8
      critical on-9: 9
      critical on-10: 10
      critical on-11: 11
      critical on-12: 12
    counts:
      - {event: rolled, unit: on-6, purpose: critical, outcome: stabiliser, count: 1}
      - {event: rolled, unit: on-7, purpose: critical, outcome: turret jam, count: 1}
      - {event: rolled, unit: on-8, purpose: critical, outcome: weapon jam, count: 1}
      - {event: rolled, unit: on-9, purpose: critical, outcome: turret lock, count: 1}
      - {event: rolled, unit: on-10, purpose: critical, outcome: weapon lost, count: 1}
      - {event: rolled, unit: on-11, purpose: critical, outcome: ammunition, count: 1}
      - {event: rolled, unit: on-12, purpose: critical, outcome: turret off, count: 1}
  - name: A VTOL's front
    clauses: [meks.vehicle-critical]
    sides:
      blue:
        units:
          by-6: {type: talbot, at: 0220, facing: S}
          by-7: {type: talbot, at: 0620, facing: S}
          by-8: {type: talbot, at: 1020, facing: S}
          by-9: {type: talbot, at: 1420, facing: S}
          by-10: {type: talbot, at: 1820, facing: S}
          by-11: {type: talbot, at: 2220, facing: S}
          by-12: {type: talbot, at: 2620, facing: S}
      red:
        units:
          on-6: {type: sheets/gnat.blk, at: 0223, facing: N}
          on-7: {type: sheets/gnat.blk, at: 0623, facing: N}
          on-8: {type: sheets/gnat.blk, at: 1023, facing: N}
          on-9: {type: sheets/gnat.blk, at: 1423, facing: N}
          on-10: {type: sheets/gnat.blk, at: 1823, facing: N}
          on-11: {type: sheets/gnat.blk, at: 2223, facing: N}
          on-12: {type: sheets/gnat.blk, at: 2623, facing: N}
    orders:
      - {order: volley, shots: [{weapon: medium-laser, target: on-6}], unit: by-6}
      - {order: volley, shots: [{weapon: medium-laser, target: on-7}], unit: by-7}
      - {order: volley, shots: [{weapon: medium-laser, target: on-8}], unit: by-8}
      - {order: volley, shots: [{weapon: medium-laser, target: on-9}], unit: by-9}
      - {order: volley, shots: [{weapon: medium-laser, target: on-10}], unit: by-10}
      - {order: volley, shots: [{weapon: medium-laser, target: on-11}], unit: by-11}
      - {order: volley, shots: [{weapon: medium-laser, target: on-12}], unit: by-12}
    dice:
      hit-location: [2, 2, 2, 2, 2, 2, 2, always 7]
      slot: always 1
      weapon-choice: always 1
      critical on-6: 6
      critical on-7: 7
      critical on-8: 8
      critical on-9: 9
      critical on-10: 10
      critical on-11: 11
      critical on-12: 12
    counts:
      - {event: rolled, unit: on-6, purpose: critical, outcome: co pilot, count: 1}
      - {event: rolled, unit: on-7, purpose: critical, outcome: weapon jam, count: 1}
      - {event: rolled, unit: on-8, purpose: critical, outcome: stabiliser, count: 1}
      - {event: rolled, unit: on-9, purpose: critical, outcome: sensors, count: 1}
      - {event: rolled, unit: on-10, purpose: critical, outcome: pilot, count: 1}
      - {event: rolled, unit: on-11, purpose: critical, outcome: weapon lost, count: 1}
      - {event: rolled, unit: on-12, purpose: critical, outcome: crew killed, count: 1}
  - name: A VTOL's side
    clauses: [meks.vehicle-critical]
    sides:
      blue:
        units:
          by-6: {type: talbot, at: 0220, facing: S}
          by-7: {type: talbot, at: 0620, facing: S}
          by-8: {type: talbot, at: 1020, facing: S}
          by-9: {type: talbot, at: 1420, facing: S}
          by-10: {type: talbot, at: 1820, facing: S}
          by-11: {type: talbot, at: 2220, facing: S}
          by-12: {type: talbot, at: 2620, facing: S}
      red:
        units:
          on-6: {type: sheets/gnat.blk, at: 0223, facing: NW}
          on-7: {type: sheets/gnat.blk, at: 0623, facing: NW}
          on-8: {type: sheets/gnat.blk, at: 1023, facing: NW}
          on-9: {type: sheets/gnat.blk, at: 1423, facing: NW}
          on-10: {type: sheets/gnat.blk, at: 1823, facing: NW}
          on-11: {type: sheets/gnat.blk, at: 2223, facing: NW}
          on-12: {type: sheets/gnat.blk, at: 2623, facing: NW}
    orders:
      - {order: volley, shots: [{weapon: medium-laser, target: on-6}], unit: by-6}
      - {order: volley, shots: [{weapon: medium-laser, target: on-7}], unit: by-7}
      - {order: volley, shots: [{weapon: medium-laser, target: on-8}], unit: by-8}
      - {order: volley, shots: [{weapon: medium-laser, target: on-9}], unit: by-9}
      - {order: volley, shots: [{weapon: medium-laser, target: on-10}], unit: by-10}
      - {order: volley, shots: [{weapon: medium-laser, target: on-11}], unit: by-11}
      - {order: volley, shots: [{weapon: medium-laser, target: on-12}], unit: by-12}
    dice:
      hit-location: [2, 2, 2, 2, 2, 2, 2, always 7]
      slot: always 1
      weapon-choice: always 1
      critical on-6: 6
      critical on-7: 7
      critical on-8: 8
      critical on-9: 9
      critical on-10: 10
      critical on-11: 11
      critical on-12: 12
    counts:
      - {event: rolled, unit: on-6, purpose: critical, outcome: weapon jam, count: 1}
      - {event: rolled, unit: on-7, purpose: critical, outcome: stabiliser, count: 1}
      - {event: rolled, unit: on-8, purpose: critical, outcome: stabiliser, count: 1}
      - {event: rolled, unit: on-9, purpose: critical, outcome: weapon lost, count: 1}
      - {event: rolled, unit: on-10, purpose: critical, outcome: engine, count: 1}
      - {event: rolled, unit: on-11, purpose: critical, outcome: ammunition, count: 1}
      - {event: rolled, unit: on-12, purpose: critical, outcome: fuel, count: 1}
  - name: A VTOL's rear
    clauses: [meks.vehicle-critical]
    sides:
      blue:
        units:
          by-6: {type: talbot, at: 0220, facing: S}
          by-7: {type: talbot, at: 0620, facing: S}
          by-8: {type: talbot, at: 1020, facing: S}
          by-9: {type: talbot, at: 1420, facing: S}
          by-10: {type: talbot, at: 1820, facing: S}
          by-11: {type: talbot, at: 2220, facing: S}
          by-12: {type: talbot, at: 2620, facing: S}
      red:
        units:
          on-6: {type: sheets/gnat.blk, at: 0223, facing: S}
          on-7: {type: sheets/gnat.blk, at: 0623, facing: S}
          on-8: {type: sheets/gnat.blk, at: 1023, facing: S}
          on-9: {type: sheets/gnat.blk, at: 1423, facing: S}
          on-10: {type: sheets/gnat.blk, at: 1823, facing: S}
          on-11: {type: sheets/gnat.blk, at: 2223, facing: S}
          on-12: {type: sheets/gnat.blk, at: 2623, facing: S}
    orders:
      - {order: volley, shots: [{weapon: medium-laser, target: on-6}], unit: by-6}
      - {order: volley, shots: [{weapon: medium-laser, target: on-7}], unit: by-7}
      - {order: volley, shots: [{weapon: medium-laser, target: on-8}], unit: by-8}
      - {order: volley, shots: [{weapon: medium-laser, target: on-9}], unit: by-9}
      - {order: volley, shots: [{weapon: medium-laser, target: on-10}], unit: by-10}
      - {order: volley, shots: [{weapon: medium-laser, target: on-11}], unit: by-11}
      - {order: volley, shots: [{weapon: medium-laser, target: on-12}], unit: by-12}
    dice:
      hit-location: [2, 2, 2, 2, 2, 2, 2, always 7]
      slot: always 1
      weapon-choice: always 1
      critical on-6: 6
      critical on-7: 7
      critical on-8: 8
      critical on-9: 9
      critical on-10: 10
      critical on-11: 11
      critical on-12: 12
    counts:
      - {event: rolled, unit: on-6, purpose: critical, outcome: weapon jam, count: 1}
      - {event: rolled, unit: on-7, purpose: critical, outcome: weapon jam, count: 1}
      - {event: rolled, unit: on-8, purpose: critical, outcome: stabiliser, count: 1}
      - {event: rolled, unit: on-9, purpose: critical, outcome: weapon lost, count: 1}
      - {event: rolled, unit: on-10, purpose: critical, outcome: sensors, count: 1}
      - {event: rolled, unit: on-11, purpose: critical, outcome: engine, count: 1}
      - {event: rolled, unit: on-12, purpose: critical, outcome: fuel, count: 1}
  - name: A VTOL's rotor
    clauses: [meks.vehicle-critical]
    sides:
      blue:
        units:
          by-6: {type: talbot, at: 0220, facing: S}
          by-7: {type: talbot, at: 0620, facing: S}
          by-8: {type: talbot, at: 1020, facing: S}
          by-9: {type: talbot, at: 1420, facing: S}
          by-10: {type: talbot, at: 1820, facing: S}
          by-11: {type: talbot, at: 2220, facing: S}
          by-12: {type: talbot, at: 2620, facing: S}
      red:
        units:
          on-6: {type: sheets/gnat.blk, at: 0223, facing: N}
          on-7: {type: sheets/gnat.blk, at: 0623, facing: N}
          on-8: {type: sheets/gnat.blk, at: 1023, facing: N}
          on-9: {type: sheets/gnat.blk, at: 1423, facing: N}
          on-10: {type: sheets/gnat.blk, at: 1823, facing: N}
          on-11: {type: sheets/gnat.blk, at: 2223, facing: N}
          on-12: {type: sheets/gnat.blk, at: 2623, facing: N}
    orders:
      - {order: volley, shots: [{weapon: medium-laser, target: on-6}], unit: by-6}
      - {order: volley, shots: [{weapon: medium-laser, target: on-7}], unit: by-7}
      - {order: volley, shots: [{weapon: medium-laser, target: on-8}], unit: by-8}
      - {order: volley, shots: [{weapon: medium-laser, target: on-9}], unit: by-9}
      - {order: volley, shots: [{weapon: medium-laser, target: on-10}], unit: by-10}
      - {order: volley, shots: [{weapon: medium-laser, target: on-11}], unit: by-11}
      - {order: volley, shots: [{weapon: medium-laser, target: on-12}], unit: by-12}
    dice:
      hit-location: [12, 12, 12, 12, 12, 12, 12, always 7]
      slot: always 1
      weapon-choice: always 1
      critical on-6: 6
      critical on-7: 7
      critical on-8: 8
      critical on-9: 9
      critical on-10: 10
      critical on-11: 11
      critical on-12: 12
    counts:
      - {event: rolled, unit: on-6, purpose: critical, outcome: rotor, count: 1}
      - {event: rolled, unit: on-7, purpose: critical, outcome: rotor, count: 1}
      - {event: rolled, unit: on-8, purpose: critical, outcome: rotor, count: 1}
      - {event: rolled, unit: on-9, purpose: critical, outcome: flight stabiliser, count: 1}
      - {event: rolled, unit: on-10, purpose: critical, outcome: flight stabiliser, count: 1}
      - {event: rolled, unit: on-11, purpose: critical, outcome: rotor off, count: 1}
      - {event: rolled, unit: on-12, purpose: critical, outcome: rotor off, count: 1}
  - name: A 5 is nothing
    clauses: [meks.vehicle-critical]
    sides: {red: {units: {foe: {facing: N}}}}
    orders: [{order: volley, unit: mek, shots: [{weapon: medium-laser, target: foe}]}]
    dice: {hit-location: [2, always 7], critical: [5, always 2]}
    never: [{event: critical_hit}]
  - name: Burning fuel destroys a tank with a combustion engine
    clauses: [meks.vehicle-critical]
    sides: {red: {units: {foe: {type: redan, facing: NW}}}}
    orders: [{order: volley, unit: mek, shots: [{weapon: medium-laser, target: foe}]}]
    dice: {hit-location: [2, always 7], critical: [12, always 2]}
    state: {foe: {stage: destroyed}}
  - name: A driver adds 2 to piloting
    clauses: [meks.vehicle-critical]
    map: {terrain: {1014: {building: light}}}
    sides: {red: {units: {foe: {facing: N}}}}
    orders:
      - {order: volley, unit: mek, shots: [{weapon: medium-laser, target: foe}]}
      - {order: move, unit: foe, path: [1014], backward: [1014], turn: 4}
    dice: {hit-location: [2, always 7], critical: [6, always 2]}
    expect: [{event: rolled, purpose: piloting, against: 7}]
  - name: A commander stuns the crew for a turn, and then adds 1 to fire and to piloting
    clauses: [meks.vehicle-critical]
    map: {terrain: {1014: {building: light}}}
    sides: {red: {units: {foe: {facing: N}}}}
    orders:
      - {order: volley, unit: mek, shots: [{weapon: medium-laser, target: foe}]}
      - {order: move, unit: foe, path: [1113, 1212, 1312, 1411], turn: 2, refused: meks.movement}
      - {order: volley, shots: [{weapon: large-laser, target: mek}], unit: foe, turn: 2, refused: meks.vehicle-critical}
      - {order: volley, shots: [{weapon: large-laser, target: mek}], unit: foe, turn: 3}
      - {order: move, unit: foe, path: [1014], backward: [1014], turn: 4}
    dice: {hit-location: [2, always 7], critical: [10, always 2]}
    expect:
      - {event: to_hit_rolled, unit: foe, number: 5}
      - {event: rolled, purpose: piloting, against: 6}
  - name: With driver and commander hit, a stun kills
    clauses: [meks.vehicle-critical]
    orders:
      - {order: volley, unit: mek, shots: [{weapon: medium-laser, target: foe}, {weapon: medium-laser, target: foe}, {weapon: ppc, target: foe}]}
    dice: {hit-location: always 2, critical: [6, 10, 6]}
    expect: [{event: unit_destroyed, unit: foe, clause: meks.vehicle-critical}]
  - name: Three sensor hits add 3, and the fourth ends fire
    clauses: [meks.vehicle-critical]
    orders:
      - {order: volley, unit: mek, shots: [{weapon: medium-laser, target: foe}, {weapon: medium-laser, target: foe}, {weapon: ppc, target: foe}]}
      - {order: volley, unit: mek, shots: [{weapon: medium-laser, target: foe}], turn: 2}
      - {order: volley, shots: [{weapon: large-laser, target: mek}], unit: foe, turn: 2}
      - {order: volley, shots: [{weapon: large-laser, target: mek}], unit: foe, turn: 3, refused: meks.vehicle-critical}
    dice: {hit-location: [2, 2, 2, 2, 7], critical: always 9}
    expect: [{event: to_hit_rolled, unit: foe, number: 7}]
  - name: A stabiliser doubles the firer's movement for its own location alone
    clauses: [meks.vehicle-critical]
    sides: {red: {units: {foe: {facing: N}}}}
    orders:
      - {order: volley, unit: mek, shots: [{weapon: medium-laser, target: foe}]}
      - {order: move, unit: foe, path: [1012], turn: 2}
      - {order: volley, shots: [{weapon: large-laser, target: mek}, {weapon: medium-laser, target: mek}], unit: foe, turn: 2}
    dice: {hit-location: [12, always 7], critical: [6, always 2]}
    expect:
      - {event: to_hit_rolled, weapon: Large Laser, number: 6}
      - {event: to_hit_rolled, weapon: Medium Laser, number: 5, unit: foe}
  - name: An engine hit stops it, and its lasers, but not its Gauss rifle
    clauses: [meks.vehicle-critical]
    sides: {red: {units: {foe: {facing: NW}}}}
    orders:
      - {order: volley, unit: mek, shots: [{weapon: medium-laser, target: foe}]}
      - {order: volley, shots: [{weapon: large-laser, target: mek}], unit: foe, turn: 2, refused: meks.vehicle-critical}
      - {order: volley, shots: [{weapon: gauss-rifle, target: mek}], unit: foe, turn: 2}
    dice: {hit-location: [2, always 7], critical: [11, always 2]}
    state: {foe: {speed: 0, status: [immobile]}}
  - name: A jammed weapon is cleared by a turn without fire
    clauses: [meks.vehicle-critical]
    sides: {red: {units: {foe: {facing: N}}}}
    orders:
      - {order: volley, unit: mek, shots: [{weapon: medium-laser, target: foe}]}
      - {order: volley, shots: [{weapon: medium-laser, target: mek}], unit: foe, turn: 2, refused: meks.rapid-fire}
      - {order: unjam, unit: foe, weapon: medium-laser, turn: 2}
      - {order: volley, shots: [{weapon: medium-laser, target: mek}], unit: foe, turn: 3}
    dice: {hit-location: [2, always 7], critical: [7, always 2], slot: 1}
    expect: [{event: to_hit_rolled, unit: foe, turn: 3}]
  - name: A jammed turret points where it did, until it is cleared
    clauses: [meks.vehicle-critical, meks.arcs]
    sides: {red: {units: {foe: {facing: S}}}}
    orders:
      - {order: volley, unit: mek, shots: [{weapon: medium-laser, target: foe}]}
      - {order: volley, shots: [{weapon: large-laser, target: mek}], unit: foe, turn: 2, refused: meks.arcs}
      - {order: unjam, unit: foe, turn: 2}
      - {order: volley, shots: [{weapon: large-laser, target: mek}], unit: foe, turn: 3}
    dice: {hit-location: [12, always 7], critical: [7, always 2]}
    expect: [{event: to_hit_rolled, unit: foe, turn: 3}]
  - name: On a 3 the owner gives up the lesser weapon
    clauses: [meks.vehicle-critical]
    sides: {red: {units: {foe: {facing: N}}}}
    orders: [{order: volley, unit: mek, shots: [{weapon: medium-laser, target: foe}]}]
    dice: {hit-location: [12, always 7], critical: [10, always 2], weapon-choice: 3}
    expect: [{event: critical_hit, part: Large Laser}]
  - name: On a 4 the attacker takes the Gauss rifle, which explodes
    clauses: [meks.vehicle-critical, meks.explosion]
    sides: {red: {units: {foe: {facing: N}}}}
    orders: [{order: volley, unit: mek, shots: [{weapon: medium-laser, target: foe}]}]
    dice: {hit-location: [12, always 7], critical: [10, always 2], weapon-choice: 4}
    expect: [{event: unit_destroyed, unit: foe, clause: meks.explosion}]
  - name: A motive roll of 5 leaves 4 MP, and piloting at 5
    clauses: [meks.motive]
    map: {terrain: {1014: {building: light}}}
    orders:
      - {order: volley, unit: mek, shots: [{weapon: medium-laser, target: foe}]}
      - {order: move, unit: foe, path: [1014], backward: [1014], turn: 4}
    dice: {hit-location: 3, motive: 5}
    expect: [{event: rolled, purpose: piloting, against: 5}]
    state: {foe: {speed: 4}}
  - name: A motive roll of 6 leaves 4 MP, and piloting at 6
    clauses: [meks.motive]
    map: {terrain: {1014: {building: light}}}
    orders:
      - {order: volley, unit: mek, shots: [{weapon: medium-laser, target: foe}]}
      - {order: move, unit: foe, path: [1014], backward: [1014], turn: 4}
    dice: {hit-location: 3, motive: 6}
    expect: [{event: rolled, purpose: piloting, against: 6}]
    state: {foe: {speed: 4}}
  - name: A motive roll of 7 leaves 4 MP, and piloting at 6
    clauses: [meks.motive]
    map: {terrain: {1014: {building: light}}}
    orders:
      - {order: volley, unit: mek, shots: [{weapon: medium-laser, target: foe}]}
      - {order: move, unit: foe, path: [1014], backward: [1014], turn: 4}
    dice: {hit-location: 3, motive: 7}
    expect: [{event: rolled, purpose: piloting, against: 6}]
    state: {foe: {speed: 4}}
  - name: A motive roll of 8 leaves 3 MP, and piloting at 7
    clauses: [meks.motive]
    map: {terrain: {1014: {building: light}}}
    orders:
      - {order: volley, unit: mek, shots: [{weapon: medium-laser, target: foe}]}
      - {order: move, unit: foe, path: [1014], backward: [1014], turn: 4}
    dice: {hit-location: 3, motive: 8}
    expect: [{event: rolled, purpose: piloting, against: 7}]
    state: {foe: {speed: 3}}
  - name: A motive roll of 9 leaves 3 MP, and piloting at 7
    clauses: [meks.motive]
    map: {terrain: {1014: {building: light}}}
    orders:
      - {order: volley, unit: mek, shots: [{weapon: medium-laser, target: foe}]}
      - {order: move, unit: foe, path: [1014], backward: [1014], turn: 4}
    dice: {hit-location: 3, motive: 9}
    expect: [{event: rolled, purpose: piloting, against: 7}]
    state: {foe: {speed: 3}}
  - name: A motive roll of 10 leaves 2 MP, and piloting at 8
    clauses: [meks.motive]
    map: {terrain: {1014: {building: light}}}
    orders:
      - {order: volley, unit: mek, shots: [{weapon: medium-laser, target: foe}]}
      - {order: move, unit: foe, path: [1014], backward: [1014], turn: 4}
    dice: {hit-location: 3, motive: 10}
    expect: [{event: rolled, purpose: piloting, against: 8}]
    state: {foe: {speed: 2}}
  - name: The same result twice adds to piloting once
    clauses: [meks.motive]
    map: {terrain: {1014: {building: light}}}
    orders:
      - {order: volley, unit: mek, shots: [{weapon: medium-laser, target: foe}, {weapon: medium-laser, target: foe}]}
      - {order: move, unit: foe, path: [1014], backward: [1014], turn: 4}
    dice: {hit-location: [3, 3], motive: [6, 7]}
    expect: [{event: rolled, purpose: piloting, against: 6}]
  - name: A co-pilot adds 1 to fire, and so does a flight stabiliser, which also forbids flanking
    clauses: [meks.vehicle-critical]
    sides: {red: {units: {foe: {type: sheets/gnat.blk, at: 1011}}}}
    orders:
      - {order: volley, unit: mek, shots: [{weapon: medium-laser, target: foe}, {weapon: medium-laser, target: foe}]}
      - {order: move, unit: foe, path: [1012, 1013, 1014], turn: 2, refused: meks.movement}
      - {order: volley, shots: [{weapon: machine-gun, target: mek}], unit: foe, turn: 2}
    dice: {hit-location: [2, 12, 7], critical: [6, 9]}
    expect: [{event: to_hit_rolled, unit: foe, number: 6}]
  - name: A pilot who is hit rolls 7, or drops a level
    clauses: [meks.vehicle-critical]
    sides: {red: {units: {foe: {type: sheets/gnat.blk}}}}
    orders: [{order: volley, unit: mek, shots: [{weapon: medium-laser, target: foe}]}]
    dice: {hit-location: [2, always 7], critical: [10, always 2], piloting: 6}
    expect: [{event: rolled, purpose: piloting, against: 7}]
    state: {foe: {elevation: 2}}
  - name: With its engine hit a VTOL lands on 9, or on 12 with no flight stabiliser
    clauses: [meks.crash]
    sides: {red: {units: {foe: {type: sheets/gnat.blk, facing: NW}}}}
    orders:
      - {order: volley, unit: mek, shots: [{weapon: medium-laser, target: foe}, {weapon: medium-laser, target: foe}]}
    dice: {hit-location: [12, 2], critical: [9, 10]}
    expect: [{event: rolled, purpose: piloting, against: 12, clause: meks.crash}]
    state: {foe: {elevation: 0, status: [immobile]}}
  - name: If it fails, 30 tons from 3 levels crash for 12, and a hit on the rotor is rolled again
    clauses: [meks.crash]
    sides: {red: {units: {foe: {type: sheets/gnat.blk, facing: NW}}}}
    orders: [{order: volley, unit: mek, shots: [{weapon: medium-laser, target: foe}]}]
    dice: {hit-location: [2, 3, always 7], critical: 10, piloting: 8}
    expect: [{event: rolled, purpose: piloting, against: 9}]
    state: {foe: {elevation: 0, armour: {front: 8, rotor: 2}}}
  - name: Over woods it crashes with no roll, and damage to its structure destroys it
    clauses: [meks.crash]
    map: {terrain: {1013: {woods: light}}}
    sides: {red: {units: {foe: {type: sheets/gnat.blk, facing: NW, state: {armour: {front: 11}}}}}}
    orders: [{order: volley, unit: mek, shots: [{weapon: medium-laser, target: foe}]}]
    dice: {hit-location: [2, always 7], critical: [10, always 2]}
    expect: [{event: unit_destroyed, unit: foe, clause: meks.crash}]
    never: [{event: rolled, purpose: piloting}]
  - name: A punch on the rotor brings it down
    clauses: [meks.crash, meks.punch]
    sides: {red: {units: {foe: {type: sheets/gnat.blk, at: 1011, elevation: 1}}}}
    orders: [{order: strike, unit: mek, target: foe, blow: punch, limb: left}]
    dice: {hit-location: [3, always 7]}
    state: {foe: {elevation: 0, armour: {front: 14}}}
