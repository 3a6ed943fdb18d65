format: 1
name: Ambush
description: >
  A column must take the causeway over two rivers and leave by the east edge. Red lies hidden along
  it. Guns beside the road hold their fire for one point-blank shot as a vehicle passes; another,
  up on a knoll, boresights the column for turn after turn before it shows itself. The road is
  mined.
turns: 10
map:
  generate: woods
  size: 30x18
  seed: 2
  terrain:
    1001-1108 1011-1118 1901-2008 2012-2118: {woods: null, level: 0, ground: [], water: 1}
    2604-2908 2505-2506: {level: 1}
    2706-2807: {level: 2}
zones:
  east edge: 3008-3012
sides:
  blue:
    units:
      point: {type: lurcher-car, at: 0609, facing: SE}
      mastiff: {type: mastiff-tank, at: 0510, facing: NE}
      bulldog: {type: mastiff-tank, at: 0409, facing: SE}
      reeve: {type: reeve-mek, at: 0508, facing: SE}
      aurochs: {type: aurochs-tank, at: 0309, facing: SE}
      hedgehog: {type: hedgehog-carrier, at: 0109, facing: SE}
  red:
    doctrine: {hunt: 0}
    mines:
      - {at: 1309, density: 15}
      - {at: 2010, density: 10}
      - {at: 2510, density: 20, kind: vibrabomb, setting: 55}
    sangars: [2807]
    units:
      bend-gun: {type: sniper, at: 1511, hidden: true, gunnery: 3}
      causeway-gun: {type: long-tom, at: 2011, hidden: true, gunnery: 3}
      knoll-gun: {type: long-tom, at: 2807, hidden: true}
      heath-gun: {type: thumper, at: 2612, hidden: true}
      woodsmen: {type: rifle-platoon, at: 1808, hidden: true}
victory:
  exits: [{side: blue, zone: east edge}]
  destroyed: 0
  needs: {side: blue, points: 12}
