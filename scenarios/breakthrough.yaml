format: 1
name: Breakthrough
description: >
  A race against the clock. Blue must get enough of a mixed force across the valley and off the
  east edge by the pass, and its second wave arrives only on turn 3. Red starts with a thin screen,
  two sangars to site and a gun off the map, and is reinforced from the north on turn 4. Every halt
  to shoot is a turn that blue may not have.
turns: 10
map:
  generate: hills
  size: 34x20
  seed: 12
  terrain:
    2317-2520 2218-2220: {water: 1}  # only the hovercraft and the Meks can cross the lake
zones:
  start line: {edge: west, depth: 3}
  screen: 2106-2816
  north road: 2401-3002
  east edge: 3405-3414
sides:
  blue:
    zone: start line
    units:
      skater: {type: skater-hovercraft}
      mastiff: {type: mastiff-tank, count: 2}
      reeve: {type: reeve-mek}
      crusader: {type: crusader-2, count: 2, arrives: 3}
      stoat: {type: stoat-mek, arrives: 3}
      thumper: {type: thumper, off_board: {edge: west, boards: 1}, ammo: {he: 6, smoke: 3}}
  red:
    zone: screen
    sangars: {count: 2}
    pre_designate: 2
    units:
      pak: {type: pak-38, count: 2}
      grenadiers: {type: german-squad, charges: 1}
      picket: {type: rifle-section}
      hedgehog: {type: hedgehog-carrier}
      sniper: {type: sniper, off_board: {edge: east, boards: 2}, ammo: {he: 6, fascam: 3}}
      panzer: {type: panzer-3h, zone: north road, arrives: 4}
      aurochs: {type: aurochs-tank, zone: north road, arrives: 4}
victory:
  exits: [{side: blue, zone: east edge}]
  destroyed: 0
  needs: {side: blue, points: 20}
