format: 1
name: Night raid
description: >
  Under a full moon nobody sees far. Blue's raiders make for a depot in a clearing behind smoke,
  and mark its guards with TAG for homing Arrows and Copperheads from off the map. Red hangs flares
  over the approaches, which cancel the dark for both sides, and drops mines on the road ahead of
  the raid. The moon sets on turn 7.
turns: 10
map:
  generate: woods
  size: 26x20
  seed: 5
  terrain:
    2214 2316 2416: {woods: null, building: light}
    2215 2315: {woods: null, ground: pavement}
weather: {light: full-moon}
sides:
  blue:
    doctrine: {smoke: 0.6}
    units:
      arrows: {type: arrow-iv, off_board: {edge: west, boards: 2}, ammo: {homing: 3, inferno: 2, laser-inhibiting: 1, illumination: 1}}
      long-tom: {type: long-tom, off_board: {edge: west, boards: 3}, ammo: {copperhead: 3, smoke: 3, he: 2}}
      stoat: {type: stoat-mek, at: 0205}
      lurcher: {type: lurcher-car, at: 0211}
      mastiff: {type: mastiff-tank, at: 0111}
      reeve: {type: reeve-mek, at: 0114}
      pathfinders: {type: observer-team, at: 0814}
  red:
    doctrine: {mines: 1}
    sangars: [1916, 2118]
    pre_designated: [1414, 1615]
    mines:
      - {at: 1513, density: 15, kind: thunder-active}
      - {at: 1716, density: 20, kind: vibrabomb, setting: 30}
    units:
      star-gun: {type: sniper, off_board: {edge: east, boards: 1}, ammo: {illumination: 4, flechette: 2, he: 4}}
      mine-gun: {type: sniper, off_board: {edge: east, boards: 2}, ammo: {fascam: 5, cluster: 3}}
      watchdog: {type: mastiff-tank, at: 2017}
      aurochs: {type: aurochs-tank, at: 2315}
      gate-guard: {type: british-squad, at: 1916, machine_gun: british-lmg}
      depot-guard: {type: british-squad, at: 2215, machine_gun: british-lmg}
      night-watch: {type: rifle-section, at: 2118}
      sentries: {type: rifle-section, at: 1315}
victory:
  hexes:
    - {at: 2215, points: 2, side: blue, held_by: red}
    - {at: 2018, points: 2, side: blue, held_by: red}
special_rules:
  the moon sets:
    rules: {weather.spotting.light: moonless}
    turns: 7-10
