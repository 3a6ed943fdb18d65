format: 1
name: Two lances
description: >
  Meks with full record sheets fight for a ford. Blue's lance and a tank attack behind a Long Tom and
  a wheeled Sniper. Red's lance backs the squads who hold the crossing from sangars, and has a Sniper
  of its own. The Meks jump, run hot, kick and fall. Each is worth a point for every hundred
  of its battle value, so that the infantry and the ground count too.
turns: 14
map:
  size: 26x19
  terrain:
    1301-1306: {water: 1}
    1207-1208: {water: 1}
    1312-1314: {water: 1}
    1415-1419: {water: 1}
    0110-2610: {road: true}
    1209: {ground: rough}
    1211: {ground: rough}
    0503-0806: {level: 1}
    0604-0705: {level: 2}
    0803: {level: 1, woods: light}
    0614-0816: {level: 1}
    0715: {level: 1, woods: light}
    0907-1008: {woods: light}
    0912-1013: {woods: light}
    1014: {woods: heavy}
    0207-0308: {woods: light}
    1016-1118: {ground: rough}
    1604-1907: {level: 1}
    1805-1906: {level: 2}
    1713-2016: {level: 1}
    1914-2015: {level: 1, woods: light}
    1502-1603: {woods: light}
    1808-1909: {woods: light}
    1511-1512: {woods: light}
    2111-2212: {woods: light}
    2304-2506: {woods: light}
    2405: {woods: heavy}
    1517-1618: {ground: brush}
zones:
  west: {edge: west, depth: 2}
  east: {edge: east, depth: 4}
sides:
  blue:
    zone: west
    pre_designate: 1
    units:
      hammer: {type: ravelin, points: 18}
      lantern: {type: petard, points: 14}
      spur: {type: talbot, points: 13}
      dart: {type: whippet, points: 8}
      escort: {type: redan, points: 8}
      long-tom: {type: culverin, points: 7, off_board: {edge: west, boards: 2}}
      blue-gun: {type: saker, points: 3}
  red:
    zone: east
    sangars: [1607, 1609, 1713]
    units:
      anvil: {type: ravelin, points: 18}
      bulwark: {type: gabion, points: 13}
      thorn: {type: talbot, points: 13}
      swift: {type: whippet, points: 8}
      red-gun: {type: saker, points: 3}
      north-post: {type: british-squad, at: 1607, machine_gun: british-lmg}
      ford-post: {type: british-elite-squad, at: 1609, machine_gun: british-mmg}
      south-post: {type: british-squad, at: 1713, machine_gun: british-lmg}
victory:
  hexes:
    - {at: 1410, points: 6, held_by: red}
    - {at: 1805, points: 3, held_by: red}
