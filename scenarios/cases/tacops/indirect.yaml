# The gun is a board beyond the north edge, so the range to row NN is 17 + NN, and a shell flies
# for a turn.
common:
  sides:
    blue: {units: {gun: {type: long-tom, off_board: {edge: north, boards: 1}}}}
    red: {units: {far: {type: rifle-section, at: 3030}}}
  dice: {scatter-direction: always 4}
cases:
  - name: A fire mission is refused at 17 hexes, and at 18 hits on gunnery + 7
    clauses: [indirect.to-hit, indirect.flight]
    turns: 2
    sides: {blue: {units: {gun: {at: 0501}}}}
    dice: {to-hit: 11}
    orders:
      - {order: fire, unit: gun, at: 0518, mode: indirect, refused: indirect.to-hit}
      - {order: fire, unit: gun, at: 0519}
    expect:
      - {event: shell_fired, phase: targeting, range: 18, number: 11, lands: 2}
      - {event: to_hit_rolled, turn: 2, phase: impact, hit: true}
      - {event: shell_landed, at: 0519}
  - name: Blowing sand brings a gale, so at 85 hexes a Long Tom needs 12
    clauses: [weather.to-hit]
    weather: {sky: blowing-sand}
    sides: {blue: {units: {gun: {off_board: {edge: north, boards: 4}}}}}
    orders: [{order: fire, unit: gun, at: 1517}]
    expect: [{event: shell_fired, range: 85, number: 12}]
  - name: A number over 12 is a legal shot and a certain miss
    clauses: [indirect.to-hit, indirect.scatter]
    turns: 2
    sides: {blue: {units: {gun: {gunnery: 6}}}}
    dice: {to-hit: 12}
    orders: [{order: fire, unit: gun, at: 1510}]
    expect: [{event: shell_fired, range: 27, number: 13}, {event: shell_landed, at: 1511}]
  - name: The number is fixed at launch, though a storm gets up while the shell flies
    clauses: [indirect.to-hit]
    turns: 2
    special_rules: {squall: {rules: {weather.to-hit.wind: storm}, turns: 2}}
    dice: {to-hit: 11}
    orders: [{order: fire, unit: gun, at: 1510}]
    expect: [{event: to_hit_rolled, number: 11, hit: true}]
  - name: From an odd column a miss by 5 goes 5 hexes, straight, in every direction
    clauses: [indirect.scatter]
    turns: 2
    sides: {blue: {units: {gun: {count: 6}}}}
    dice: {to-hit: always 6, scatter-direction: 1 2 3 4 5 6}
    orders:
      - {order: fire, unit: gun, at: 1515}
      - {order: fire, unit: gun-2, at: 1515}
      - {order: fire, unit: gun-3, at: 1515}
      - {order: fire, unit: gun-4, at: 1515}
      - {order: fire, unit: gun-5, at: 1515}
      - {order: fire, unit: gun-6, at: 1515}
    expect:
      - {event: shell_landed, at: 1510}
      - {event: shell_landed, at: 2012}
      - {event: shell_landed, at: 2017}
      - {event: shell_landed, at: 1520}
      - {event: shell_landed, at: 1017}
      - {event: shell_landed, at: 1012}
  - name: From an even column a miss by 5 goes 5 hexes, straight, in every direction
    clauses: [indirect.scatter]
    turns: 2
    sides: {blue: {units: {gun: {count: 6}}}}
    dice: {to-hit: always 6, scatter-direction: 1 2 3 4 5 6}
    orders:
      - {order: fire, unit: gun, at: 1615}
      - {order: fire, unit: gun-2, at: 1615}
      - {order: fire, unit: gun-3, at: 1615}
      - {order: fire, unit: gun-4, at: 1615}
      - {order: fire, unit: gun-5, at: 1615}
      - {order: fire, unit: gun-6, at: 1615}
    expect:
      - {event: shell_landed, at: 1610}
      - {event: shell_landed, at: 2113}
      - {event: shell_landed, at: 2118}
      - {event: shell_landed, at: 1620}
      - {event: shell_landed, at: 1118}
      - {event: shell_landed, at: 1113}
  - name: A shell that scatters one hex off the map is lost, and splashes nobody
    clauses: [indirect.scatter]
    turns: 2
    dice: {to-hit: 10}
    orders: [{order: fire, unit: gun, at: 3030}]
    expect: [{event: shell_landed, lost: true}]
    never: [unit_harmed]
  - name: A watched miss helps only shells launched after it lands
    clauses: [indirect.adjust]
    sides:
      blue:
        units:
          gun: {off_board: {edge: north, boards: 9}}  # 163 hexes: 2 turns
          eyes: {type: rifle-section, at: 0510}
    dice: {to-hit: always 10}
    orders:
      - {turn: 1, order: fire, unit: gun, at: 1510}
      - {turn: 2, order: fire, unit: gun, at: 1510}
      - {turn: 4, order: fire, unit: gun, at: 1510}
    expect:
      - {event: shell_fired, turn: 1, number: 11, lands: 3}
      - {event: shell_fired, turn: 2, number: 11}
      - {event: fire_adjusted, turn: 3, misses: 1}
      - {event: shell_fired, turn: 4, number: 10}
      - {event: to_hit_rolled, turn: 4, number: 11, hit: false}
  - name: Misses add up, for that gun and that hex alone
    clauses: [indirect.adjust]
    sides: {blue: {units: {gun: {count: 2}, eyes: {type: rifle-section, at: 0510}}}}
    dice: {to-hit: always 8}
    orders:
      - {turn: 1, order: fire, unit: gun, at: 1510}
      - {turn: 2, order: fire, unit: gun, at: 1510}
      - {turn: 3, order: fire, unit: gun, at: 1610}
      - {turn: 4, order: fire, unit: gun, at: 1510}
      - {turn: 4, order: fire, unit: gun-2, at: 1510}
    expect:
      - {event: shell_fired, turn: 3, number: 11}
      - {event: shell_fired, turn: 4, unit: gun, number: 9}
      - {event: shell_fired, turn: 4, unit: gun-2, number: 11}
  - name: A spotter who saw the hex only at impact, or only at launch, adjusts nothing
    clauses: [indirect.to-hit, indirect.scatter]
    sides: {blue: {units: {eyes: {type: rifle-section, at: 0101}}}}  # sees 30 hexes
    map: {size: 30x40}
    dice: {to-hit: always 10}
    orders:
      - {turn: 1, order: fire, unit: gun, at: 0132}
      - {turn: 1, order: move, unit: eyes, path: [0102]}
      - {turn: 3, order: fire, unit: gun, at: 0132}
      - {turn: 3, order: move, unit: eyes, path: [0101]}
      - {turn: 5, order: fire, unit: gun, at: 0132}
    counts: [{event: shell_fired, number: 11, count: 3}]
    never: [fire_adjusted]
  - name: After one miss that a spotter of gunnery 0 watched, the gun needs 8
    clauses: [indirect.adjust]
    sides: {blue: {units: {eyes: {type: rifle-section, at: 0510, gunnery: 0}}}}
    dice: {to-hit: 8}
    orders: [{order: fire, unit: gun, at: 1510}, {turn: 3, order: fire, unit: gun, at: 1510}]
    expect: [{event: shell_fired, number: 11}, {event: shell_fired, turn: 3, number: 8}]
  - name: After one miss that a spotter of gunnery 2 watched, the gun needs 9
    clauses: [indirect.adjust]
    sides: {blue: {units: {eyes: {type: rifle-section, at: 0510, gunnery: 2}}}}
    dice: {to-hit: 8}
    orders: [{order: fire, unit: gun, at: 1510}, {turn: 3, order: fire, unit: gun, at: 1510}]
    expect: [{event: shell_fired, number: 11}, {event: shell_fired, turn: 3, number: 9}]
  - name: After one miss that a spotter of gunnery 3 watched, the gun needs 10
    clauses: [indirect.adjust]
    sides: {blue: {units: {eyes: {type: rifle-section, at: 0510, gunnery: 3}}}}
    dice: {to-hit: 8}
    orders: [{order: fire, unit: gun, at: 1510}, {turn: 3, order: fire, unit: gun, at: 1510}]
    expect: [{event: shell_fired, number: 11}, {event: shell_fired, turn: 3, number: 10}]
  - name: After one miss that a spotter of gunnery 5 watched, the gun needs 10
    clauses: [indirect.adjust]
    sides: {blue: {units: {eyes: {type: rifle-section, at: 0510, gunnery: 5}}}}
    dice: {to-hit: 8}
    orders: [{order: fire, unit: gun, at: 1510}, {turn: 3, order: fire, unit: gun, at: 1510}]
    expect: [{event: shell_fired, number: 11}, {event: shell_fired, turn: 3, number: 10}]
  - name: After one miss that a spotter of gunnery 6 watched, the gun needs 11
    clauses: [indirect.adjust]
    sides: {blue: {units: {eyes: {type: rifle-section, at: 0510, gunnery: 6}}}}
    dice: {to-hit: 8}
    orders: [{order: fire, unit: gun, at: 1510}, {turn: 3, order: fire, unit: gun, at: 1510}]
    expect: [{event: shell_fired, number: 11}, {event: shell_fired, turn: 3, number: 11}]
  - name: A forward observer spots in place of a better gunner, for -1 at once and -2 more after a miss
    clauses: [indirect.adjust]
    sides:
      blue:
        units:
          ace: {type: rifle-section, at: 0510, gunnery: 2}
          eyes: {type: rifle-section, at: 0510, forward_observer: true}
    dice: {to-hit: 8}
    orders: [{order: fire, unit: gun, at: 1510}, {turn: 3, order: fire, unit: gun, at: 1510}]
    expect:
      - {event: shell_fired, turn: 1, number: 10}
      - {event: fire_adjusted, spotter: eyes}
      - {event: shell_fired, turn: 3, number: 7}
  - name: A forward observer who cannot see the hex gives nothing
    clauses: [indirect.to-hit]
    map: {terrain: {0511: {level: 3}}}
    sides: {blue: {units: {eyes: {type: rifle-section, at: 0510, forward_observer: true}}}}
    orders: [{order: fire, unit: gun, at: 0520}]
    expect: [{event: shell_fired, number: 11}]
  - name: After a watched hit the gun needs no roll, until it turns
    clauses: [indirect.ranged-in]
    sides: {blue: {units: {gun: {type: badger-sniper, at: 0501, facing: S}}}}
    dice: {to-hit: 11}
    orders:
      - {turn: 1, order: fire, unit: gun, at: 0520}
      - {turn: 3, order: fire, unit: gun, at: 0520}
      - {turn: 3, order: move, unit: gun, facing: SE}
      - {turn: 4, order: fire, unit: gun, at: 0520}
    expect:
      - {event: fire_adjusted, turn: 2, ranged_in: true}
      - {event: shell_fired, turn: 3, sure: indirect.ranged-in}
      - {event: shell_fired, turn: 4, number: 11}
      - {event: shell_landed, turn: 4, at: 0520}
  - name: A hit that nobody watched does not range the gun in
    clauses: [indirect.to-hit]
    dice: {to-hit: 11}
    orders: [{order: fire, unit: gun, at: 1510}, {turn: 3, order: fire, unit: gun, at: 1510}]
    expect: [{event: to_hit_rolled, hit: true, seen_by: []}, {event: shell_fired, turn: 3, number: 11}]
  - name: A pre-designated hex needs no roll, and its neighbour does
    clauses: [indirect.ranged-in]
    sides: {blue: {pre_designated: [1510]}}
    orders: [{order: fire, unit: gun, at: 1510}, {turn: 2, order: fire, unit: gun, at: 1511}]
    expect: [{event: shell_fired, turn: 2, number: 11}, {event: shell_landed, at: 1510}]
    never: [to_hit_rolled]
  - name: A side's last gun dies, but its shell lands once, to its credit, before the battle ends
    clauses: [indirect.flight, counter-battery.aim]
    turns: 6
    sides:
      blue:
        pre_designated: [3030]
        units: {gun: {off_board: {edge: north, boards: 9}, state: {observed: true}}}
      red: {units: {answer: {type: long-tom, off_board: {edge: south, boards: 1}}}}
    shells: [{gun: answer, target: gun, lands: 1}]
    dice: {to-hit: 11, hit-location: always 7}
    orders: [{order: fire, unit: gun, at: 3030}]
    expect:
      - {event: unit_destroyed, unit: gun, turn: 1}
      - {event: unit_destroyed, unit: far, by: gun, turn: 3}
      - {event: scored, side: blue, points: 1}
      - {event: battle_ended, turn: 3, reason: wipe-out}
    counts: [{event: shell_landed, side: blue, count: 1}]
