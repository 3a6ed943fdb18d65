format: 1
name: Outpost
description: >
  Guns and a war machine against a line of sangars, with all three rule systems on one field. Blue
  has a Long Tom two boards back, a self-propelled Sniper, a salvaged trebuchet, a tank and a mixed
  company of foot. Red holds a ridge with squads, an anti-tank gun and archers behind stone, and has
  a Thumper and a mortar battery on call. Blue must take the ridge's three posts without paying
  too much for them.
turns: 10
map:
  size: 28x20
  terrain:
    1804-2316: {level: 1}
    1903-2203: {level: 1}
    1917-2217: {level: 1}
    1707-1713: {level: 1}
    2406-2414: {level: 1}
    2107-2213: {level: 2}
    2209-2211: {level: 2, woods: light}
    0303-0605: {level: 1}
    0402-0502: {level: 1}
    0403-0504: {level: 1, woods: light}
    0802-1003: {woods: light}
    0902: {woods: heavy}
    0714-0916: {woods: light}
    0815: {woods: heavy}
    0817: {woods: light}
    1206-1307: {ground: brush}
    1213-1414: {ground: grain}
    1317-1518: {ground: rough}
    1502-1603: {ground: rough}
    0217-0418: {woods: light}
    2602-2704: {woods: light}
    2517-2718: {woods: light}
    0110-1610: {road: true}
    1710-2010: {level: 1, road: true}
    1109: {building: light}
    1211: {building: light}
    1011: {ground: rubble}
    2609: {building: medium}
sides:
  blue:
    pre_designate: 1
    units:
      long-tom: {type: long-tom, off_board: {edge: west, boards: 2}, ammo: {he: 6, smoke: 2, cluster: 1}}
      badger: {type: badger-sniper, at: 0312, ammo: {he: 6, machine-gun: 100}}
      trebuchet: {type: trebuchet, at: 0607}
      panzer: {type: panzer-4e, at: 0615}
      scouts: {type: observer-team, at: 0604}
      lieutenant: {type: leader-9-1, at: 0509}
      grenadiers: {type: german-squad, at: 0509, machine_gun: german-lmg}
      pioneers: {type: german-elite-squad, at: 0613, charges: 1}
      riflemen: {type: german-squad, at: 0706, machine_gun: german-lmg}
      spearmen: {type: spearmen, at: 0715}
  red:
    sangars: [1805, 1808, 1812, 1815, 2110]
    trenches: [1911, 1912]
    units:
      thumper: {type: thumper, off_board: {edge: east, boards: 1}, ammo: {he: 5}}
      north-post: {type: british-squad, at: 1805, machine_gun: british-lmg}
      centre-post: {type: british-squad, at: 1812, machine_gun: british-mmg}
      south-post: {type: british-squad, at: 1815, machine_gun: british-lmg}
      six-pounder: {type: 6-pounder, at: 1808, facing: SW}
      archers: {type: archers, at: 1911}
      captain: {type: leader-8-1, at: 2110, battery: {calibre: 80}}
      reserve: {type: british-half-squad, at: 2106, machine_gun: british-lmg}
victory:
  hexes:
    - {at: 1805, points: 6, held_by: red}
    - {at: 1812, points: 6, held_by: red}
    - {at: 1815, points: 6, held_by: red}
