format: 1
name: Rubble
description: >
  A town after the bombers have been. By special rule its defenders have piled sangars out of
  fallen masonry, on paving and in rubble, where no work may otherwise stand. Sight is short, so
  the attack comes to arm's length: pioneers place demolition charges and the defenders throw
  theirs, squads advance into close combat, and one assault gun noses down the main street.
turns: 10
map:
  generate: town
  size: 24x18
  seed: 4
  terrain:
    0806 0810 0812 1009 1108 1211 1308 1411 1510 1708 1711 1713: {building: null, ground: rubble}
    0605 0611 0712 0910 1005 1013 1110 1208 1214 1409 1505 1512 1613 1807 1812: {ground: rubble}
sides:
  blue:
    doctrine: {odds: 1}  # stormers, who close at even odds
    units:
      leutnant: {type: leader-9-1, at: 0208}
      first-pioneers: {type: german-elite-squad, at: 0208, charges: 2}
      second-pioneers: {type: german-elite-squad, at: 0311, charges: 2}
      third-pioneers: {type: german-elite-squad, at: 0405, charges: 2}
      feldwebel: {type: leader-8-0, at: 0313}
      riflemen: {type: german-squad, at: 0313, machine_gun: german-lmg}
      grenadiers: {type: german-squad, at: 0210, machine_gun: german-lmg}
      machine-gunners: {type: german-squad, at: 0306, machine_gun: german-mmg}
      assault-gun: {type: panzer-4e, at: 0108, arrives: 2}
  red:
    sangars: [1108, 1211, 1411, 1308, 1609]
    units:
      north-barricade: {type: british-squad, at: 1108, machine_gun: british-lmg}
      south-barricade: {type: british-squad, at: 1211, machine_gun: british-lmg}
      town-hall: {type: british-elite-squad, at: 1411, charges: 1}
      sergeant: {type: leader-8-1, at: 1411}
      chapel: {type: british-squad, at: 1308, charges: 1}
      street-gun: {type: 2-pounder, at: 1609, facing: SW}
      stragglers: {type: british-squad, at: 1510, machine_gun: british-lmg}
victory:
  hexes:
    - {at: 1108, points: 2, held_by: red}
    - {at: 1211, points: 2, held_by: red}
    - {at: 1308, points: 3, held_by: red}
    - {at: 1411, points: 3, held_by: red}
special_rules:
  town fighting:
    rules: {sangar.setup.town: true}
