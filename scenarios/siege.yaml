format: 1
name: Siege
description: >
  War machines against a walled keep. Trebuchets and a catapult, two of them with green crews, must
  breach the wall before the storming party can reach the bailey; their stones drift, and their
  crews have mishaps. The garrison answers with a catapult lobbing over the wall and ballistas on
  the motte, and its archers and men-at-arms wait behind the breach.
turns: 12
map:
  size: 28x19
  terrain:
    1607-1612 1707-1713 1806-1813 1906-1914 2005-2014 2106-2114 2206-2213 2307-2313 2407-2412: {level: 1}
    1909-1911 2008-2011 2109-2111: {level: 2}
    1607-1612 2407-2412 1707 1713 1806 1813 1906 1914 2005 2014 2106 2114 2206 2213 2307 2313: {building: wall}
    2110: {building: heavy, height: 2}
    2208 2212: {building: light}
    1710 1810 2009 2010: {ground: pavement}
    0110-1510: {road: true}
    0101-0402 0203-0303 0501 0217-0519 0316-0416 0618-0719: {woods: light}
    0201-0301 0318-0418: {woods: heavy}
    0902-1203 1001-1101 1004-1104: {ground: grain}
    0915-1117 1216-1217: {ground: grain}
    1203 1316: {ground: [], building: light}
    1307 1313 1406 1413 1515 1505: {ground: rough}
    2501-2502 2602-2604 2704-2708 2808-2812 2713-2716 2616-2619: {water: 1}
    2401 2503 2605 2612 2517 2518: {ground: swamp}
    0506-0707 0605 0512-0713 0614: {level: 1}
sides:
  blue:
    units:
      warwolf: {type: trebuchet, at: 0606}
      bad-neighbour: {type: trebuchet, at: 0613, skill: 1}
      the-sow: {type: catapult, at: 0408, skill: 0}
      knights: {type: men-at-arms, at: 0810}
      household: {type: spearmen, at: 0709}
      levy: {type: spearmen, at: 0811}
      mercenaries: {type: spearmen, at: 0711}
      longbows: {type: archers, at: 0908}
  red:
    sangars: [1910]
    units:
      scorpion: {type: ballista, at: 1910}
      springald: {type: ballista, at: 1909}
      mangonel: {type: catapult, at: 2211}
      castle-guard: {type: men-at-arms, at: 2010}
      watch: {type: spearmen, at: 1810}
      crossbows: {type: archers, at: 2008}
victory:
  hexes:
    - {at: 1810, points: 3, held_by: red}
    - {at: 2010, points: 3, held_by: red}
