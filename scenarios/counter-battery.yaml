format: 1
name: Counter-battery
description: >
  A gunners' duel across a high pass. Each side has one heavy piece far off the map and two
  self-propelled guns behind the crests, and none can be answered until one of its shells is seen
  to land. Shelling the infantry who contest the saddle gives a gun away: those on the map then
  shoot and move, and those off it can only sit and hope. Red's guns are short of shells.
turns: 12
map: {generate: hills, size: 40x24, seed: 5}
sides:
  blue:
    units:
      long-tom: {type: long-tom, off_board: {edge: west, boards: 5}}
      badger: {type: badger-sniper, at: 0213}
      brock: {type: badger-sniper, at: 0215}
      blue-observers: {type: rifle-section, at: 1213, forward_observer: true}
      fusiliers: {type: british-squad, at: 1411, machine_gun: british-lmg}
      borderers: {type: british-squad, at: 1415}
      lurcher: {type: lurcher-car, at: 1114}
  red:
    units:
      old-bess: {type: long-tom, off_board: {edge: east, boards: 7}}
      dachs: {type: badger-sniper, at: 3912}
      fuchs: {type: badger-sniper, at: 3910}
      red-observers: {type: rifle-section, at: 2912, forward_observer: true}
      jaegers: {type: german-squad, at: 2714, machine_gun: german-lmg}
      grenadiers: {type: german-squad, at: 2710}
      windhund: {type: lurcher-car, at: 3011}
victory:
  hexes:
    - {at: 2012, points: 1, each_turn: true}
    - {at: 2113, points: 1, each_turn: true}
special_rules:
  short of shells:
    rules: {tacops.ammunition.percent: 50}
    side: red
    units: [old-bess, dachs, fuchs]
