# Record sheets of every layout at close quarters, some of them already damaged, with water to fall in.
turns: 8
map:
  size: 10x9
  terrain: {0504-0505: {water: 1}, 0506: {water: 2}, 0302-0303: {woods: heavy}, 0707-0708: {level: 2}}
sides:
  blue:
    agent: random
    units:
      anvil:
        type: ravelin
        at: 0304
        facing: SE
        state: {armour: {left-leg: 0, right-torso: 2}, slots_hit: {left-arm: 3}, shots: {left-torso 4: 1}}
      hare: {type: whippet, at: 0405, facing: SE, state: {heat: 12, armour: {right-leg: 0}}}
      tank: {type: redan, at: 0306, facing: SE}
      hound: {type: talbot, at: 0404, facing: SE, state: {damage: 40, wounds: 2}}
  red:
    agent: random
    units:
      mule: {type: gabion, at: 0604, facing: NW, state: {armour: {left-arm: 0}, structure: {right-leg: 3}}}
      archer: {type: petard, at: 0605, facing: NW, state: {structure: {left-arm: 0}, damage: 60}}
      fly: {type: dunlin, at: 0803, facing: NW}
      skimmer: {type: skua, at: 0908, facing: NW}
