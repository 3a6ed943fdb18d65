# On a pitch-black night the gun sees 3 hexes.
common:
  weather: {light: pitch-black}
  sides:
    blue: {units: {gun: {type: thumper, at: 0501}}}
    red: {units: {far: {type: rifle-section, at: 3030}}}
cases:
  - name: The dark does not lift the minimum range, nor let a gun lob its shell
    clauses: [direct.min-range, indirect.short]
    orders:
      - {order: fire, unit: gun, at: 0507, refused: direct.min-range}
      - {order: fire, unit: gun, at: 0507, mode: indirect, when: fire, refused: indirect.short}
  - name: A hex that the dark hides is fired at directly, for 4 + 4 + 4
    clauses: [direct.to-hit, weather.spotting]
    orders: [{order: fire, unit: gun, at: 0508}]
    dice: {to-hit: 12}
    expect: [{event: shell_fired, manner: direct, number: 12}]
  - name: Nor does fog lift the minimum range
    clauses: [direct.min-range]
    weather: {light: day, sky: heavy-fog}
    orders: [{order: fire, unit: gun, at: 0507, refused: direct.min-range}]
  - name: A hill does, by night as by day
    clauses: [indirect.short]
    map: {terrain: {0503: {level: 2}}}
    orders: [{order: fire, unit: gun, at: 0506}]
    dice: {to-hit: 12}
    expect: [{event: shell_fired, manner: short, number: 8}]
