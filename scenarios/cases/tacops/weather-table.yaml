# A tank with one weapon of each class and a rifle section fire at the next hex. Each needs its
# gunnery of 4, and whatever the weather adds.
common:
  unit_types:
    arsenal: {like: aurochs-tank, weapons: [srm-6, ac-10, medium-laser], ammo: {}}
  sides:
    blue: {units: {tank: {type: arsenal, at: 0501}, men: {type: rifle-section, at: 0501}}}
    red: {units: {mark: {type: mastiff-tank, at: 0502}}}
  orders: [&volley {order: fire, unit: tank, target: mark}, &rifles {order: fire, unit: men, target: mark}]
  dice: {to-hit: always 2}
cases:
  - name: "Calm: missiles +0, ballistic +0, energy +0, rifles +0"
    clauses: [weather.to-hit]
    weather: {wind: calm}
    expect:
      - {event: to_hit_rolled, weapon: srm-6, number: 4}
      - {event: to_hit_rolled, weapon: ac-10, number: 4}
      - {event: to_hit_rolled, weapon: medium-laser, number: 4}
      - {event: to_hit_rolled, weapon: rifles, number: 4}
  - name: "Light gale: missiles +0, ballistic +0, energy +0, rifles +0"
    clauses: [weather.to-hit]
    weather: {wind: light-gale}
    expect:
      - {event: to_hit_rolled, weapon: srm-6, number: 4}
      - {event: to_hit_rolled, weapon: ac-10, number: 4}
      - {event: to_hit_rolled, weapon: medium-laser, number: 4}
      - {event: to_hit_rolled, weapon: rifles, number: 4}
  - name: "Moderate gale: missiles +1, ballistic +0, energy +0, rifles +0"
    clauses: [weather.to-hit]
    weather: {wind: moderate-gale}
    expect:
      - {event: to_hit_rolled, weapon: srm-6, number: 5}
      - {event: to_hit_rolled, weapon: ac-10, number: 4}
      - {event: to_hit_rolled, weapon: medium-laser, number: 4}
      - {event: to_hit_rolled, weapon: rifles, number: 4}
  - name: "Strong gale: missiles +2, ballistic +1, energy +0, rifles +1"
    clauses: [weather.to-hit]
    weather: {wind: strong-gale}
    expect:
      - {event: to_hit_rolled, weapon: srm-6, number: 6}
      - {event: to_hit_rolled, weapon: ac-10, number: 5}
      - {event: to_hit_rolled, weapon: medium-laser, number: 4}
      - {event: to_hit_rolled, weapon: rifles, number: 5}
  - name: "Storm: missiles +3, ballistic +2, energy +0, rifles +2"
    clauses: [weather.to-hit]
    weather: {wind: storm}
    expect:
      - {event: to_hit_rolled, weapon: srm-6, number: 7}
      - {event: to_hit_rolled, weapon: ac-10, number: 6}
      - {event: to_hit_rolled, weapon: medium-laser, number: 4}
      - {event: to_hit_rolled, weapon: rifles, number: 6}
  - name: "Tornado: missiles cannot fire, ballistic +3, energy +2, rifles +3"
    clauses: [weather.to-hit]
    weather: {wind: tornado}
    orders:
      - {order: fire, unit: tank, target: mark, weapon: srm-6, refused: weather.to-hit}
      - *volley
      - *rifles
    expect:
      - {event: to_hit_rolled, weapon: ac-10, number: 7}
      - {event: to_hit_rolled, weapon: medium-laser, number: 6}
      - {event: to_hit_rolled, weapon: rifles, number: 7}
  - name: "Violent tornado: missiles cannot fire, ballistic cannot fire, energy +3, rifles cannot fire"
    clauses: [weather.to-hit]
    weather: {wind: violent-tornado}
    orders:
      - {order: fire, unit: tank, target: mark, weapon: srm-6, refused: weather.to-hit}
      - {order: fire, unit: tank, target: mark, weapon: ac-10, refused: weather.to-hit}
      - *volley
      - {order: fire, unit: men, target: mark, refused: weather.to-hit}
    expect:
      - {event: to_hit_rolled, weapon: medium-laser, number: 7}
  - name: "Light rain: missiles +0, ballistic +0, energy +0, rifles +1"
    clauses: [weather.to-hit]
    weather: {sky: light-rain}
    expect:
      - {event: to_hit_rolled, weapon: srm-6, number: 4}
      - {event: to_hit_rolled, weapon: ac-10, number: 4}
      - {event: to_hit_rolled, weapon: medium-laser, number: 4}
      - {event: to_hit_rolled, weapon: rifles, number: 5}
  - name: "Light snow: missiles +0, ballistic +0, energy +0, rifles +1"
    clauses: [weather.to-hit]
    weather: {sky: light-snow}
    expect:
      - {event: to_hit_rolled, weapon: srm-6, number: 4}
      - {event: to_hit_rolled, weapon: ac-10, number: 4}
      - {event: to_hit_rolled, weapon: medium-laser, number: 4}
      - {event: to_hit_rolled, weapon: rifles, number: 5}
  - name: "Moderate rain: missiles +1, ballistic +1, energy +1, rifles +1"
    clauses: [weather.to-hit]
    weather: {sky: moderate-rain}
    expect:
      - {event: to_hit_rolled, weapon: srm-6, number: 5}
      - {event: to_hit_rolled, weapon: ac-10, number: 5}
      - {event: to_hit_rolled, weapon: medium-laser, number: 5}
      - {event: to_hit_rolled, weapon: rifles, number: 5}
  - name: "Heavy rain: missiles +1, ballistic +1, energy +1, rifles +1"
    clauses: [weather.to-hit]
    weather: {sky: heavy-rain}
    expect:
      - {event: to_hit_rolled, weapon: srm-6, number: 5}
      - {event: to_hit_rolled, weapon: ac-10, number: 5}
      - {event: to_hit_rolled, weapon: medium-laser, number: 5}
      - {event: to_hit_rolled, weapon: rifles, number: 5}
  - name: "Gusting rain: missiles +3, ballistic +2, energy +1, rifles +2"
    clauses: [weather.to-hit]
    weather: {sky: gusting-rain}
    expect:
      - {event: to_hit_rolled, weapon: srm-6, number: 7}
      - {event: to_hit_rolled, weapon: ac-10, number: 6}
      - {event: to_hit_rolled, weapon: medium-laser, number: 5}
      - {event: to_hit_rolled, weapon: rifles, number: 6}
  - name: "Moderate snow: missiles +1, ballistic +1, energy +1, rifles +1"
    clauses: [weather.to-hit]
    weather: {sky: moderate-snow}
    expect:
      - {event: to_hit_rolled, weapon: srm-6, number: 5}
      - {event: to_hit_rolled, weapon: ac-10, number: 5}
      - {event: to_hit_rolled, weapon: medium-laser, number: 5}
      - {event: to_hit_rolled, weapon: rifles, number: 5}
  - name: "Heavy snow: missiles +1, ballistic +1, energy +1, rifles +1"
    clauses: [weather.to-hit]
    weather: {sky: heavy-snow}
    expect:
      - {event: to_hit_rolled, weapon: srm-6, number: 5}
      - {event: to_hit_rolled, weapon: ac-10, number: 5}
      - {event: to_hit_rolled, weapon: medium-laser, number: 5}
      - {event: to_hit_rolled, weapon: rifles, number: 5}
  - name: "Snow flurries: missiles +2, ballistic +1, energy +1, rifles +1"
    clauses: [weather.to-hit]
    weather: {sky: snow-flurries}
    expect:
      - {event: to_hit_rolled, weapon: srm-6, number: 6}
      - {event: to_hit_rolled, weapon: ac-10, number: 5}
      - {event: to_hit_rolled, weapon: medium-laser, number: 5}
      - {event: to_hit_rolled, weapon: rifles, number: 5}
  - name: "Sleet: missiles +1, ballistic +1, energy +1, rifles +1"
    clauses: [weather.to-hit]
    weather: {sky: sleet}
    expect:
      - {event: to_hit_rolled, weapon: srm-6, number: 5}
      - {event: to_hit_rolled, weapon: ac-10, number: 5}
      - {event: to_hit_rolled, weapon: medium-laser, number: 5}
      - {event: to_hit_rolled, weapon: rifles, number: 5}
  - name: "Downpour: missiles +2, ballistic +2, energy +2, rifles +2"
    clauses: [weather.to-hit]
    weather: {sky: downpour}
    expect:
      - {event: to_hit_rolled, weapon: srm-6, number: 6}
      - {event: to_hit_rolled, weapon: ac-10, number: 6}
      - {event: to_hit_rolled, weapon: medium-laser, number: 6}
      - {event: to_hit_rolled, weapon: rifles, number: 6}
  - name: "Heavy fog: missiles +0, ballistic +0, energy +1, rifles +0"
    clauses: [weather.to-hit]
    weather: {sky: heavy-fog}
    expect:
      - {event: to_hit_rolled, weapon: srm-6, number: 4}
      - {event: to_hit_rolled, weapon: ac-10, number: 4}
      - {event: to_hit_rolled, weapon: medium-laser, number: 5}
      - {event: to_hit_rolled, weapon: rifles, number: 4}
  - name: "Blowing sand: missiles +1, ballistic +0, energy +1, rifles +0"
    clauses: [weather.to-hit]
    weather: {sky: blowing-sand}
    expect:
      - {event: to_hit_rolled, weapon: srm-6, number: 5}
      - {event: to_hit_rolled, weapon: ac-10, number: 4}
      - {event: to_hit_rolled, weapon: medium-laser, number: 5}
      - {event: to_hit_rolled, weapon: rifles, number: 4}
  - name: "Ice storm: missiles +1, ballistic +0, energy +0, rifles +0"
    clauses: [weather.to-hit]
    weather: {sky: ice-storm}
    expect:
      - {event: to_hit_rolled, weapon: srm-6, number: 5}
      - {event: to_hit_rolled, weapon: ac-10, number: 4}
      - {event: to_hit_rolled, weapon: medium-laser, number: 4}
      - {event: to_hit_rolled, weapon: rifles, number: 4}
  - name: "Lightning storm: missiles +1, ballistic +0, energy +0, rifles +0"
    clauses: [weather.to-hit]
    weather: {sky: lightning-storm}
    expect:
      - {event: to_hit_rolled, weapon: srm-6, number: 5}
      - {event: to_hit_rolled, weapon: ac-10, number: 4}
      - {event: to_hit_rolled, weapon: medium-laser, number: 4}
      - {event: to_hit_rolled, weapon: rifles, number: 4}
