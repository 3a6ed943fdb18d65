# At seven hexes the autocannon needs 4, and 2 for the range.
common:
  clauses: [sight.fields]
  sides:
    blue: {units: {a: {type: mastiff-tank, at: 1001, facing: S}}}
    red: {units: {x: {type: mastiff-tank, at: 1008}}}
  orders: [{order: fire, unit: a, target: x, weapon: ac-10}]
cases:
  - name: One hex of planted fields hinders nothing
    clauses: [sight.line]
    map: {terrain: {1004: {ground: planted-fields}}}
    dice: {to-hit: 2}
    expect: [{event: to_hit_rolled, number: 6}]
  - name: Two make +1
    map: {terrain: {1004-1005: {ground: planted-fields}}}
    dice: {to-hit: 2}
    expect: [{event: to_hit_rolled, number: 7}]
  - name: Five make +2
    map: {terrain: {1002-1006: {ground: planted-fields}}}
    dice: {to-hit: 2}
    expect: [{event: to_hit_rolled, number: 8}]
  - name: Six block
    clauses: [sight.blocked]
    map: {terrain: {1002-1007: {ground: planted-fields}}}
    orders: [{order: fire, unit: a, target: x, refused: turn.fog}]
  - name: Two hexes of industry make +2, apart from the heavy woods that make 2 more
    clauses: [sight.industry]
    map: {terrain: {1003-1004: {industry: 1}, 1005: {woods: heavy}}}
    dice: {to-hit: 2}
    expect: [{event: to_hit_rolled, number: 10}]
  - name: A target in a third has +1 of cover
    clauses: [sight.industry]
    map: {terrain: {1003-1004: {industry: 1}, 1008: {industry: 1}}}
    dice: {to-hit: 2}
    expect: [{event: to_hit_rolled, number: 9}]
  - name: Three between block
    clauses: [sight.blocked]
    map: {terrain: {1003-1005: {industry: 1}}}
    orders: [{order: fire, unit: a, target: x, refused: turn.fog}]
