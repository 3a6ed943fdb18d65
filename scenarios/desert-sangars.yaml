format: 1
name: Desert sangars
description: >
  Tanks, infantry and a battery on the radio go in against a stony knoll, where the ground is too
  hard to dig and the guns sit in sangars tied to a short trench. One gun has just come up the
  track and must be pushed into its sangar. A tank that overruns a sangar flattens it, gun and all,
  but bares its belly as it climbs the wall. Crews that break leave their guns for others to man.
turns: 9
map: {generate: desert, size: 30x20, seed: 3}
sides:
  blue:
    pre_designate: 1
    units:
      panzer-lead: {type: panzer-4e, at: 0512}
      panzer-left: {type: panzer-3h, at: 0410}
      panzer-right: {type: panzer-3h, at: 0414}
      carro: {type: m13-40, at: 0316}
      observer: {type: leader-8-0, at: 0909, battery: {calibre: 100}}
      hauptmann: {type: leader-9-1, at: 0713}
      first-squad: {type: german-squad, at: 0713, machine_gun: german-lmg}
      second-squad: {type: german-squad, at: 0811, machine_gun: german-lmg}
      pioneers: {type: german-elite-squad, at: 0814, charges: 1}
      bersaglieri: {type: bersaglieri-squad, at: 0912}
  red:
    sangars: [2011, 2013, 2114, 2209, 2310, 2412]
    trenches: [2111, 2112, 2311]
    units:
      six-pounder: {type: 6-pounder, at: 2011, facing: SW}
      two-pounder: {type: 2-pounder, at: 2013, facing: SW}
      field-gun: {type: 25-pounder, at: 2413, facing: NW, arrives: 1}
      left-section: {type: british-squad, at: 2114, machine_gun: british-lmg}
      right-section: {type: british-squad, at: 2209, machine_gun: british-mmg}
      rear-section: {type: british-squad, at: 2310, machine_gun: british-lmg}
      reserve: {type: british-squad, at: 2112}
      major: {type: leader-8-1, at: 2112}
victory:
  hexes:
    - {at: 2011, points: 3, held_by: red}
    - {at: 2013, points: 3, held_by: red}
    - {at: 2311, points: 3, held_by: red}
