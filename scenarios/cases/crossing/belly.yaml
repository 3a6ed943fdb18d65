# The tank overruns a gun in a sangar, which fires as it mounts the wall.
common:
  clauses: [sangar.underbelly]
  map: {sangars: [0507]}
  unit_types:
    tank: {like: mastiff-tank, armour: {front: 40, left: 30, right: 30, rear: 20, turret: 10}}
  sides:
    blue: {units: {tank: {type: tank, at: 0506, facing: S}}}
    red: {units: {gun: {type: 2-pounder, at: 0507, facing: N}, far: {type: german-squad, at: 2828}}}
  orders:
    - {order: move, unit: tank, path: [0507], overrun: 0507}
    - {order: fire, unit: gun, when: defensive-fire, after: 0507}
  dice:
    fire-table: always 11
    morale: always 2
    pin: always 2
    hit-location gun-crew: always 7
    close-combat: always 11
cases:
  - name: A turret hit strikes a tacops tank's belly, on its thinnest side, and may be critical
    dice: {to-hit: 1+5, critical: 2}
    expect:
      - {event: rolled, purpose: to-hit, modifiers: {same hex: 0}}
      - {event: unit_harmed, unit: tank, clause: sangar.underbelly, location: rear}
      - {event: rolled, purpose: critical}
  - name: A hull hit goes by the usual table
    dice: {to-hit: 5+1, hit-location: 7}
    expect: [{event: unit_harmed, unit: tank, location: front}]
  - name: A Mek shows none, so the gun adds 2 for its own hex
    clauses: [crossing.works]
    sides: {blue: {units: {tank: {type: reeve-mek}}}}
    dice: {to-hit: 1+2, hit-location: 7}
    expect: [{event: rolled, purpose: to-hit, modifiers: {same hex: 2}}]
