# A Talbot shoots at a Ravelin 3 hexes to its south. It has a laser in its left arm, a PPC in its
# right, and an SRM 6 and a laser in its torso. Gunnery is 4.
common:
  sides:
    blue: {units: {mek: {type: talbot, at: 1010, facing: S}}}
    red: {units: {foe: {type: ravelin, at: 1013, facing: N}}}
  dice:
    to-hit: always 12
    hit-location: always 7
    critical: always 2
    cluster: always 7
    piloting: always 12
    consciousness: always 12
    fall: always 1
    shutdown: always 12
    ammunition: always 12
    motive: always 2
cases:
  - name: The front arc takes in 60 degrees
    clauses: [meks.arcs]
    sides: {blue: {units: {mek: {facing: SE}}}}
    orders: [{order: volley, unit: mek, shots: [{weapon: srm-6, target: foe}], twist: 0}]
    expect: [{event: to_hit_rolled, number: 4}]
  - name: At 120 degrees to the right only the right arm bears
    clauses: [meks.arcs]
    sides: {blue: {units: {mek: {facing: NE}}}}
    orders:
      - {order: volley, unit: mek, shots: [{weapon: srm-6, target: foe}], twist: 0, refused: meks.arcs}
      - {order: volley, unit: mek, shots: [{weapon: medium-laser, target: foe}], twist: 0, refused: meks.arcs}
      - {order: volley, unit: mek, shots: [{weapon: ppc, target: foe}], twist: 0}
    expect: [{event: to_hit_rolled, weapon: PPC}]
  - name: A twist of one hexside brings the torso to bear at 120 degrees
    clauses: [meks.arcs]
    sides: {blue: {units: {mek: {facing: NE}}}}
    orders:
      - {order: volley, unit: mek, shots: [{weapon: srm-6, target: foe}], twist: 2, refused: meks.arcs}
      - {order: volley, unit: mek, shots: [{weapon: srm-6, target: foe}, {weapon: medium-laser, target: foe}]}
    counts: [{event: to_hit_rolled, count: 2}]
  - name: With a twist an arm reaches straight behind, but the torso does not
    clauses: [meks.arcs]
    sides: {blue: {units: {mek: {facing: N}}}}
    orders:
      - {order: volley, unit: mek, shots: [{weapon: srm-6, target: foe}], refused: meks.arcs}
      - {order: volley, unit: mek, shots: [{weapon: ppc, target: foe}]}
    expect: [{event: to_hit_rolled, weapon: PPC}]
  - name: A twist does not turn a leg's weapon
    clauses: [meks.arcs]
    sides: {blue: {units: {mek: {type: sheets/brawler.mtf, facing: NE}}}}
    orders: [{order: volley, unit: mek, shots: [{weapon: medium-laser, target: foe}], refused: meks.arcs}]
  - name: A quad does not twist
    clauses: [meks.arcs]
    sides: {blue: {units: {mek: {type: gabion, facing: NE}}}}
    orders: [{order: volley, unit: mek, shots: [{weapon: ac-10, target: foe}], refused: meks.arcs}]
  - name: Only the rear mount fires behind
    clauses: [meks.arcs]
    sides: {red: {units: {foe: {facing: S}}}}
    orders:
      - {order: fire, unit: foe, target: mek, weapon: ac-20, refused: meks.arcs}
      - {order: volley, shots: [{weapon: medium-laser, target: mek}], unit: foe, refused: meks.arcs}
      - {order: volley, shots: [{weapon: 6, target: mek}], unit: foe}
    counts: [{event: to_hit_rolled, count: 1}]
  - name: Arms with no lower arms or hands flip to the rear together
    clauses: [meks.arcs]
    sides: {blue: {units: {mek: {type: sheets/runner.mtf, facing: N}}}}
    orders:
      - {order: volley, unit: mek, shots: [{weapon: medium-laser, target: foe}, {weapon: medium-laser, target: foe}], flip: true}
    counts: [{event: to_hit_rolled, count: 2}]
  - name: Other arms do not flip
    clauses: [meks.arcs]
    sides: {blue: {units: {mek: {facing: N}}}}
    orders: [{order: volley, unit: mek, shots: [{weapon: ppc, target: foe}], flip: true, refused: meks.arcs}]
  - name: A turret fires behind, and the hull's front gun does not
    clauses: [meks.arcs]
    sides: {blue: {units: {mek: {type: redan, facing: N}}}}
    orders:
      - {order: volley, unit: mek, shots: [{weapon: machine-gun, target: foe}], refused: meks.arcs}
      - {order: volley, unit: mek, shots: [{weapon: ac-10, target: foe}]}
    expect: [{event: to_hit_rolled, number: 4}]
  - name: A vehicle's right side covers 120 degrees, and its left and rear do not
    clauses: [meks.arcs]
    sides: {blue: {units: {mek: {type: sheets/casemate.blk, facing: NE}}}}
    orders:
      - {order: volley, unit: mek, shots: [{weapon: small-laser, target: foe}], refused: meks.arcs}
      - {order: volley, unit: mek, shots: [{weapon: flamer, target: foe}], refused: meks.arcs}
      - {order: volley, unit: mek, shots: [{weapon: srm-2, target: foe}]}
    counts: [{event: to_hit_rolled, count: 1}]
  - name: A second target ahead is at +1, and one on the flank at +2
    clauses: [meks.secondary]
    sides: {red: {units: {ahead: {type: petard, at: 1112}, flank: {type: petard, at: 1209}}}}
    orders:
      - {order: volley, unit: mek, shots: [{weapon: srm-6, target: foe}, {weapon: ppc, target: ahead}, {weapon: medium-laser, target: flank}]}
    expect:
      - {event: to_hit_rolled, target: foe, number: 4}
      - {event: to_hit_rolled, target: ahead, modifiers: {meks.secondary: 1}}
      - {event: to_hit_rolled, target: flank, number: 6}
  - name: The primary target is the one ahead, even if it is named second
    clauses: [meks.secondary]
    sides: {red: {units: {flank: {type: petard, at: 1209}}}}
    orders:
      - {order: volley, unit: mek, shots: [{weapon: medium-laser, target: flank}, {weapon: srm-6, target: foe}], twist: 0}
    expect:
      - {event: to_hit_rolled, target: flank, number: 6}
      - {event: to_hit_rolled, target: foe, number: 4}
  - name: A prone Mek is 1 harder to hit at 3 hexes, and fires at +2
    clauses: [meks.prone]
    sides: {red: {units: {foe: {state: {status: [prone]}}}}}
    orders:
      - {order: volley, unit: mek, shots: [{weapon: medium-laser, target: foe}]}
      - {order: volley, shots: [{weapon: ac-20, target: mek}], unit: foe}
    expect:
      - {event: to_hit_rolled, unit: mek, number: 5}
      - {event: to_hit_rolled, unit: foe, number: 6}
  - name: From the next hex it is 2 easier
    clauses: [meks.prone]
    sides: {red: {units: {foe: {at: 1011, state: {status: [prone]}}}}}
    orders: [{order: volley, unit: mek, shots: [{weapon: medium-laser, target: foe}]}]
    expect: [{event: to_hit_rolled, number: 2}]
  - name: Prone, it fires only one arm
    clauses: [meks.prone]
    sides: {blue: {units: {mek: {state: {status: [prone]}}}}}
    orders:
      - {order: volley, unit: mek, shots: [{weapon: medium-laser, target: foe}, {weapon: ppc, target: foe}], refused: meks.prone}
      - {order: volley, unit: mek, shots: [{weapon: ppc, target: foe}, {weapon: srm-6, target: foe}]}
    counts: [{event: to_hit_rolled, count: 2}]
  - name: Prone with one arm, it fires nothing
    clauses: [meks.prone]
    sides: {blue: {units: {mek: {state: {status: [prone], structure: {left-arm: 0}}}}}}
    orders: [{order: volley, unit: mek, shots: [{weapon: srm-6, target: foe}], refused: meks.prone}]
  - name: A sound quad fires from prone at no penalty
    clauses: [tacops.to-hit]
    sides: {blue: {units: {mek: {type: gabion, state: {status: [prone]}}}}}
    orders: [{order: volley, unit: mek, shots: [{weapon: ac-10, target: foe}]}]
    expect: [{event: to_hit_rolled, number: 4}]
  - name: A Mek in depth 1 cannot fire its leg's weapon
    clauses: [tacops.to-hit]
    map: {terrain: {1010: {water: 1}}}
    sides: {blue: {units: {mek: {type: sheets/brawler.mtf}}}}
    orders: [{order: volley, unit: mek, shots: [{weapon: medium-laser, target: foe}], refused: tacops.to-hit}]
  - name: A shot aimed at an immobile Mek's leg is astray on 5
    clauses: [meks.aimed-shot]
    sides: {red: {units: {foe: {state: {status: [shut-down]}}}}}
    orders: [{order: volley, unit: mek, shots: [{weapon: medium-laser, location: left-leg, target: foe}]}]
    dice: {aimed-shot: 5}
    expect:
      - {event: to_hit_rolled, number: 0}
      - {event: unit_harmed, location: centre-torso}
  - name: A shot aimed at an immobile Mek's leg is true to its aim on 6
    clauses: [meks.aimed-shot]
    sides: {red: {units: {foe: {state: {status: [shut-down]}}}}}
    orders: [{order: volley, unit: mek, shots: [{weapon: medium-laser, location: left-leg, target: foe}]}]
    dice: {aimed-shot: 6}
    expect:
      - {event: to_hit_rolled, number: 0}
      - {event: unit_harmed, location: left-leg}
  - name: A shot aimed at an immobile Mek's leg is true to its aim on 8
    clauses: [meks.aimed-shot]
    sides: {red: {units: {foe: {state: {status: [shut-down]}}}}}
    orders: [{order: volley, unit: mek, shots: [{weapon: medium-laser, location: left-leg, target: foe}]}]
    dice: {aimed-shot: 8}
    expect:
      - {event: to_hit_rolled, number: 0}
      - {event: unit_harmed, location: left-leg}
  - name: A shot aimed at an immobile Mek's leg is astray on 9
    clauses: [meks.aimed-shot]
    sides: {red: {units: {foe: {state: {status: [shut-down]}}}}}
    orders: [{order: volley, unit: mek, shots: [{weapon: medium-laser, location: left-leg, target: foe}]}]
    dice: {aimed-shot: 9}
    expect:
      - {event: to_hit_rolled, number: 0}
      - {event: unit_harmed, location: centre-torso}
  - name: The head is at +3 in place of -4, and missiles cannot be aimed
    clauses: [meks.aimed-shot]
    sides: {red: {units: {foe: {state: {status: [shut-down]}}}}}
    orders:
      - {order: volley, unit: mek, shots: [{weapon: srm-6, location: head, target: foe}], refused: meks.aimed-shot}
      - {order: volley, unit: mek, shots: [{weapon: medium-laser, location: head, target: foe}]}
    dice: {aimed-shot: 7}
    expect:
      - {event: to_hit_rolled, number: 7}
      - {event: unit_harmed, location: head}
  - name: A mobile target cannot be aimed at by eye
    clauses: [meks.aimed-shot]
    orders:
      - {order: volley, unit: mek, shots: [{weapon: medium-laser, location: left-leg, target: foe}], refused: meks.aimed-shot}
  - name: A computer gives -1 to a laser, a pulse laser and a slug, but not to a machine gun
    clauses: [meks.computer]
    sides: {blue: {units: {mek: {type: sheets/marksman.mtf}}}, red: {units: {foe: {at: 1011}}}}
    orders:
      - {order: volley, unit: mek, shots: [{weapon: medium-laser, target: foe}, {weapon: medium-pulse-laser, target: foe}, {weapon: lb-10-x-ac, target: foe}, {weapon: machine-gun, target: foe}]}
    expect:
      - {event: to_hit_rolled, weapon: Medium Laser, number: 3}
      - {event: to_hit_rolled, weapon: Medium Pulse Laser, number: 1}
      - {event: to_hit_rolled, weapon: LB 10-X AC, number: 3}
      - {event: to_hit_rolled, weapon: Machine Gun, number: 4}
  - name: It aims at a mobile target at +3, but not at the head or with a pulse laser
    clauses: [meks.computer, meks.aimed-shot]
    sides: {blue: {units: {mek: {type: sheets/marksman.mtf}}}}
    orders:
      - {order: volley, unit: mek, shots: [{weapon: medium-laser, location: head, target: foe}], refused: meks.aimed-shot}
      - {order: volley, unit: mek, shots: [{weapon: medium-pulse-laser, location: left-leg, target: foe}], refused: meks.aimed-shot}
      - {order: volley, unit: mek, shots: [{weapon: medium-laser, location: left-leg, target: foe}]}
    dice: {aimed-shot: 7}
    expect:
      - {event: to_hit_rolled, number: 7}
      - {event: unit_harmed, location: left-leg}
  - name: Indirect LRMs add 1, the spotter's run and the woods that it looks into
    clauses: [meks.indirect]
    map: {terrain: {1012: {level: 3}, 1017: {woods: light}}}
    sides:
      blue: {units: {mek: {type: petard}, eye: {type: whippet, at: 1521, facing: N}}}
      red: {units: {foe: {at: 1017}}}
    orders:
      - {order: move, unit: eye, path: [1520, 1519, 1518, 1517, 1516, 1515, 1514]}
      - {order: volley, unit: mek, shots: [{weapon: medium-laser, target: foe}], refused: tacops.to-hit}
      - {order: volley, unit: mek, shots: [{weapon: lrm-15, target: foe}]}
    expect: [{event: to_hit_rolled, number: 8, modifiers: {indirect fire: 1, spotter ran: 2}}]
  - name: A spotter that has fired adds 1 to both attacks
    clauses: [meks.indirect]
    map: {terrain: {1012: {level: 3}}}
    sides:
      blue: {units: {mek: {type: petard}, eye: {type: whippet, at: 1020, facing: N}}}
      red: {units: {foe: {at: 1017}}}
    orders:
      - {order: volley, shots: [{weapon: medium-laser, target: foe}], unit: eye}
      - {order: volley, unit: mek, shots: [{weapon: lrm-15, target: foe}]}
    counts:
      - {event: to_hit_rolled, unit: mek, number: 6, count: 1}
      - {event: to_hit_rolled, unit: eye, number: 5, count: 1}
  - name: A spotter that fires afterwards adds its 1 to both all the same
    clauses: [meks.indirect]
    map: {terrain: {1012: {level: 3}}}
    sides:
      blue: {units: {mek: {type: petard}, eye: {type: whippet, at: 1020, facing: N}}}
      red: {units: {foe: {at: 1017}}}
    orders:
      - {order: volley, unit: mek, shots: [{weapon: lrm-15, target: foe}]}
      - {order: volley, shots: [{weapon: medium-laser, target: foe}], unit: eye}
    expect:
      - {event: to_hit_rolled, unit: mek, number: 6}
      - {event: to_hit_rolled, unit: eye, number: 5}
  - name: Submerged Meks fight with lasers at 2, 4 and 6 hexes, and with no missiles
    clauses: [meks.water]
    map: {terrain: {1010-1013: {water: 2}}}
    orders:
      - {order: volley, unit: mek, shots: [{weapon: srm-6, target: foe}], refused: meks.water}
      - {order: volley, unit: mek, shots: [{weapon: medium-laser, target: foe}]}
    dice: {breach: 9}
    expect:
      - {event: to_hit_rolled, number: 6}
      - {event: rolled, purpose: breach, outcome: the hull holds}
  - name: No shot crosses the surface
    clauses: [turn.fog]
    map: {terrain: {1013: {water: 2}}}
    orders: [{order: volley, unit: mek, shots: [{weapon: medium-laser, target: foe}], refused: turn.fog}]
  - name: Nor does one cross dry land between two pools
    clauses: [turn.fog]
    map: {terrain: {1010: {water: 2}, 1013: {water: 2}}}
    orders: [{order: volley, unit: mek, shots: [{weapon: medium-laser, target: foe}], refused: turn.fog}]
  - name: A breach on 10 floods a centre torso, and the Mek is lost
    clauses: [meks.water]
    map: {terrain: {1010-1013: {water: 2}}}
    orders: [{order: volley, unit: mek, shots: [{weapon: medium-laser, target: foe}]}]
    dice: {breach: 10}
    expect: [{event: unit_destroyed, unit: foe, clause: meks.water}]
  - name: A leg with no armour floods as it wades in, and the Mek falls
    clauses: [meks.water]
    map: {terrain: {1011: {water: 1}}}
    sides: {blue: {units: {mek: {state: {armour: {left-leg: 0}}}}}}
    orders: [{order: move, unit: mek, path: [1011]}]
    dice: {breach: always 2}
    expect: [{event: location_flooded, location: left-leg}]
    state: {mek: {speed: 1, status: [prone]}}
  - name: A searchlight takes 3 from the 4 of a pitch-black night
    clauses: [meks.searchlight]
    weather: {light: pitch-black}
    sides: {blue: {units: {mek: {type: sheets/runner.mtf}}}, red: {units: {foe: {at: 1011}}}}
    orders: [{order: volley, unit: mek, shots: [{weapon: medium-laser, target: foe}]}]
    expect: [{event: to_hit_rolled, number: 5}]
  - name: It cancels a full moon's 2, and no more
    clauses: [meks.searchlight]
    weather: {light: full-moon}
    sides: {blue: {units: {mek: {type: sheets/runner.mtf}}}}
    orders: [{order: volley, unit: mek, shots: [{weapon: medium-laser, target: foe}]}]
    expect: [{event: to_hit_rolled, number: 4}]
  - name: A plain fire order fires all four weapons
    clauses: [meks.weapons]
    orders: [{order: fire, unit: mek, target: foe}]
    counts: [{event: to_hit_rolled, count: 4}]
  - name: No weapon fires twice, nor one that it lacks
    clauses: [meks.weapons]
    orders:
      - {order: volley, unit: mek, shots: [{weapon: ppc, target: foe}, {weapon: ppc, target: foe}], refused: meks.weapons}
      - {order: volley, unit: mek, shots: [{weapon: ac-20, target: foe}], refused: meks.weapons}
  - name: The last round is spent, and then it is refused
    clauses: [tacops.ammunition, meks.secrets]
    sides: {blue: {units: {mek: {state: {shots: {left-torso 3: 1}}}}}}
    orders:
      - {order: volley, unit: mek, shots: [{weapon: srm-6, target: foe}]}
      - {order: volley, unit: mek, shots: [{weapon: srm-6, target: foe}], turn: 2, refused: tacops.ammunition}
    expect: [{event: ammo_changed, turn: 1, seen_by: [blue]}]
