# The gun fires down column 5 at 0511, and hits.
common:
  unit_types:
    butt: {like: mastiff-tank, armour: {front: 200, left: 200, right: 200, rear: 200, turret: 200}}
  sides:
    blue: {units: {gun: {type: arrow-iv, at: 0501, ammo: {smoke: 1, illumination: 1, inferno: 2, laser-inhibiting: 1, non-homing: 9}}}}
    red: {units: {far: {type: rifle-section, at: 3030}}}
  dice: {to-hit: always 12, hit-location: always 7}
cases:
  - name: Smoke blocks sight at once, and clears at the end of the third turn after
    clauses: [ordnance.smoke]
    orders:
      - {turn: 1, order: fire, unit: gun, at: 0511, ammo: smoke}
      - {turn: 4, order: fire, unit: gun, at: 0513, mode: direct, refused: direct.to-hit}
      - {turn: 4, order: fire, unit: gun, at: 0511}
      - {turn: 5, order: fire, unit: gun, at: 0513, mode: direct}
    expect:
      - {event: terrain_changed, turn: 1, at: 0511, terrain: {smoke: heavy}}
      - {event: shell_fired, turn: 4, number: 10}  # through one hex of it
      - {event: shell_fired, turn: 5, number: 8}
  - name: Laser-inhibiting smoke takes 2 a hex from a laser, nothing from a PPC, and lasts two more turns
    clauses: [ordnance.laser-inhibiting]
    unit_types: {burner: {like: lurcher-car, weapons: [large-laser, ppc]}}
    sides:
      blue: {units: {car: {type: burner, at: 0506}}}
      red: {units: {tank: {type: butt, at: 0511, facing: N}}}
    orders:
      - {turn: 1, order: fire, unit: gun, at: 0511, ammo: laser-inhibiting}
      - {turn: 3, order: fire, unit: car, target: tank}
      - {turn: 4, order: fire, unit: car, target: tank}
    expect:
      - {event: to_hit_rolled, turn: 3, number: 6}  # light smoke between, and in its hex
      - {event: unit_harmed, turn: 3, points: 4}
      - {event: unit_harmed, turn: 3, points: 10}
      - {event: unit_harmed, turn: 4, points: 8}
  - name: A flare lights at the end of its turn, cancels the dark within its radius, and burns for 5 more
    clauses: [ordnance.illumination, weather.spotting]
    weather: {light: moonless}
    orders:
      - &flare {turn: 1, order: fire, unit: gun, at: 0511, ammo: illumination}
      - {turn: 5, order: fire, unit: gun, at: 0516, mode: direct}
      - {turn: 6, order: fire, unit: gun, at: 0515, mode: direct}
      - {turn: 7, order: fire, unit: gun, at: 0515, mode: direct}
    expect:
      - {event: shell_fired, turn: 1, manner: direct, number: 11}
      - {event: flare_changed, turn: 1, phase: end, at: 0511}
      - {event: shell_fired, turn: 5, number: 11}
      - {event: shell_fired, turn: 6, number: 8}
      - {event: shell_fired, turn: 7, number: 11}
    counts: [{event: flare_changed, count: 2}]
  - name: A lit unit is seen from 45 hexes and not from 46
    clauses: [ordnance.illumination, weather.spotting]
    turns: 3
    map: {size: 30x50}
    weather: {light: pitch-black}
    sides:
      blue: {pre_designated: [0546]}
      red: {units: {near: {type: butt, at: 0546}, beyond: {type: butt, at: 0547}}}
    orders: [{order: fire, unit: gun, at: 0546, ammo: illumination}]
    expect: [{event: sighted, side: blue, unit: near}]
    never: [{event: sighted, unit: beyond}]
  - name: A flare drifts 1, 1, 2 and 3 hexes as the gale rises to a storm
    clauses: [ordnance.illumination]
    turns: 5
    special_rules:
      light: {rules: {weather.to-hit.wind: light-gale}, turns: 2}
      moderate: {rules: {weather.to-hit.wind: moderate-gale}, turns: 3}
      strong: {rules: {weather.to-hit.wind: strong-gale}, turns: 4}
      storm: {rules: {weather.to-hit.wind: storm}, turns: 5}
    orders: [*flare]
    expect:  # south-east
      - {event: flare_changed, turn: 2, at: 0611}
      - {event: flare_changed, turn: 3, at: 0712}
      - {event: flare_changed, turn: 4, at: 0913}
      - {event: flare_changed, turn: 5, at: 1214}
  - name: A tornado carries a flare 3 hexes, and no gun can fire in it
    clauses: [ordnance.illumination, weather.to-hit]
    turns: 3
    weather: {wind_toward: S}
    special_rules:
      tornado: {rules: {weather.to-hit.wind: tornado}, turns: 2}
      worse: {rules: {weather.to-hit.wind: violent-tornado}, turns: 3}
    orders:
      - *flare
      - {turn: 2, order: fire, unit: gun, at: 0525, refused: weather.to-hit}
      - {turn: 2, order: fire, unit: gun, at: 0511, refused: weather.to-hit}
    expect: [{event: flare_changed, turn: 2, at: 0514}, {event: flare_changed, turn: 3, at: 0517}]
  - name: Artillery takes the missiles' modifier, except where it needs no roll
    clauses: [weather.to-hit]
    weather: {wind: storm, sky: moderate-rain}
    sides: {blue: {pre_designated: [0525]}}
    orders:
      - {turn: 1, order: fire, unit: gun, at: 0511}
      - {turn: 2, order: fire, unit: gun, at: 0525}
      - {turn: 3, order: fire, unit: gun, at: 0526}
    expect:
      - {event: shell_fired, manner: direct, number: 12}
      - {event: shell_fired, turn: 3, number: 15}
      - {event: shell_landed, turn: 3, at: 0525}
  - name: At dusk a spotter watches a miss at 8 hexes and not at 9
    clauses: [weather.spotting, indirect.adjust]
    turns: 3
    weather: {light: dusk}
    sides: {blue: {units: {eyes: {type: rifle-section, at: 0512}}}}
    dice: {to-hit: always 10, scatter-direction: always 4}
    orders: [{order: fire, unit: gun, at: 0520}, {turn: 2, order: fire, unit: gun, at: 0521}]
    expect: [{event: shell_fired, number: 11}, {event: fire_adjusted, at: 0520}]
    never: [{event: fire_adjusted, at: 0521}]
  - name: An inferno heats a Mek by 10, gives a tank 5 critical rolls at -2, and kills 15 troopers
    clauses: [ordnance.inferno, tacops.heat, tacops.fire, tacops.critical]
    sides:
      red:
        units:
          mek: {type: reeve-mek, at: 0511}
          tank: {type: butt, at: 0510}
          men: {type: rifle-platoon, at: 0512}
          clear: {type: rifle-platoon, at: 0513}
    dice: {critical: 9 10 12 2 2, flames: 8 8}
    orders: [&burn {order: fire, unit: gun, at: 0511, ammo: inferno}]
    expect: [{event: remarked, text: "gains 10 heat, and stands at 10"}]
    state: {mek: {heat: 5}, tank: {criticals: 2, stage: map}, men: {men: 13}, clear: {men: 28}}
  - name: Two infernos give a Mek no more than 15 heat in a turn, and it sheds 10
    clauses: [ordnance.inferno, tacops.heat]
    sides: {blue: {units: {gun: {count: 2}}}, red: {units: {mek: {type: reeve-mek, at: 0511}}}}
    orders: [*burn, {<<: *burn, unit: gun-2}]
    state: {mek: {heat: 5}}
  - name: A Mek gains 2 heat in passing through a fire, and 5 for staying in one
    clauses: [tacops.fire, tacops.heat]
    map: {terrain: {1002: {fire: true}}}
    sides: {red: {units: {mek: {type: reeve-mek, at: 1001, facing: S}}}}
    orders: [{order: move, unit: mek, path: [1002]}]
    expect: [{event: remarked, text: "gains 2 heat, and stands at 2"}]
    state: {mek: {heat: 5}}
  - name: On a 7 a fire kills infantry, and gives a tank one critical roll
    clauses: [tacops.fire]
    map: {terrain: {1001: {fire: true}}}
    sides: {red: {units: {men: {type: rifle-platoon, at: 1001}, tank: {type: butt, at: 1001}}}}
    dice: {flames: 7 7, critical: 10}
    state: {men: {stage: destroyed}, tank: {criticals: 1}}
  - name: Flechettes give wheels a motive roll, leave tracks, Meks and woods alone, and count cover
    clauses: [ordnance.flechette]
    map: {terrain: {0511: {ground: rough}, 0512: {woods: light}}}
    sides:
      blue: {units: {gun: null, tom: {type: long-tom, at: 0501, ammo: {flechette: 1}}}}
      red:
        units:
          car: {type: lurcher-car, at: 0510}
          tank: {type: butt, at: 0511}
          mek: {type: reeve-mek, at: 0511}
          men: {type: rifle-platoon, at: 0511}
    dice: {flechette: 3+3+3+3 1+1, motive: 6}
    orders: [{order: fire, unit: tom, at: 0511, ammo: flechette}]
    counts: [{event: unit_harmed, count: 1}, {event: terrain_changed, count: 0}]
    state: {car: {speed: 5}, men: {men: 4}}
