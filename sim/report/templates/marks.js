// All that lies on the map besides the counters: works, mines, smoke, shells and their fall.
const RING = dots(0.82, [0, 0]);
const SIGHTS = `${dots(0.7, [0, 0])}M-.98,0h.46M.98,0h-.46M0,-.98v.46M0,.98v-.46`;
const HARMLESS = /smoke|illumination|laser|spotting|fascam|thunder|vibrabomb/;
const COUNTER = 1.1; // its least width
const WIDEST_RING = 30;

function star(tips, outer, inner) {
  const points = Array.from({ length: 2 * tips }, (_, k) => {
    const [radius, angle] = [k % 2 ? inner : outer, k * Math.PI / tips];
    return [radius * Math.sin(angle), -radius * Math.cos(angle)];
  });
  return `M${points.join("L")}Z`;
}

// The edge of all the hexes within `radius` of the origin.
function area(radius) {
  const points = [];
  let [x, y] = WAYS[0].map((part) => part * radius);
  for (let way = 0; way < 6; way++) {
    const corner = (k) => points.push([x + CORNERS[k % 6][0], y + CORNERS[k % 6][1]]);
    corner(way);
    for (let step = 0; step < radius; step++) {
      corner(way + 1);
      corner(way + 2);
      x += WAYS[(way + 2) % 6][0];
      y += WAYS[(way + 2) % 6][1];
    }
  }
  return `M${points.join("L")}Z`;
}

const DRAWINGS = {
  sangar: () => [shape("work sangar", RING), shape("stones", RING)],
  foxhole: () => [shape("work foxhole", RING)],
  trench: () => [shape("work trench", "M-.85,-.62h.3v-.18h.37v.18h.36v-.18h.37v.18h.3"
    + "M-.85,.62h.3v.18h.37v-.18h.36v.18h.37v-.18h.3")],
  ruin: () => [shape("ruin", dots(0.11, [-0.7, 0.1], [-0.5, 0.5], [-0.28, 0.66], [0.4, 0.58],
    [0.72, -0.1], [0.5, -0.5], [-0.1, -0.7], [-0.52, -0.42], [0.15, 0.2], [-0.2, -0.1]))],
  objective: () => [shape("objective", HEXAGON),
    svg("g", { transform: placed([-0.8, -0.72]) }, shape("star", star(5, 0.48, 0.21)))],
  smoke: (density) => [shape(`smoke ${density}`, "M-.55,.55a.4,.4 0 0 1 -.15,-.75a.42,.42 0 0 1 .62,-.42"
    + "a.42,.42 0 0 1 .72,.3a.45,.45 0 0 1 -.05,.87a.75,.6 0 0 1 -1.14,0Z")],
  fire: () => [shape("flame", "M0,.6c-.7,-.1 -.55,-.7 -.3,-.95l.12,.3l.23,-.6c.15,.4 .85,1.05 -.05,1.25Z")],
  mines: () => [shape("mine", dots(0.16, [-0.42, 0.42], [0, 0.55], [0.42, 0.42]))],
  flare: (radius) => [shape("flare", area(Math.min(radius, WIDEST_RING))),
    shape("burst", star(4, 0.45, 0.12))],
  aim: () => [shape("aim", SIGHTS)],
};

function mark(what, at, children, style = "", size = 1) {
  const attributes = { class: style, "data-mark": what, "data-at": at };
  return svg("g", { ...attributes, transform: placed(pointOf(at), size) }, children);
}

const stroke = (style, from, to) => shape(style, `M${from}L${to}`);
const each = (things, draw) => [...things].flatMap(([key, thing]) => draw(thing, key));

function groundMarks(state, size) {
  const holders = new Map(each(state.units, (unit) =>
    (unit.inside && !isGone(unit) ? [[unit.at, `held ${sideClass(unit.side)}`]] : [])));
  const owner = (at) => (state.held.has(at) ? sideClass(state.held.get(at)) : "");
  return [
    each(state.flares, (flare) => mark("flare", flare.at, DRAWINGS.flare(flare.radius))),
    each(state.ruins, (_, at) => mark("ruin", at, DRAWINGS.ruin())),
    each(state.works, (kind, at) => mark(kind, at, DRAWINGS[kind]?.() ?? [], holders.get(at), size)),
    data.chart.objectives.map((at) => mark("objective", at, DRAWINGS.objective(), owner(at), size)),
    each(state.mines, (field) => mark("mines", field.at, DRAWINGS.mines())),
  ].flat();
}

const PRINTED_HAZE = data.chart.cells.flatMap((kind, cell) => {
  const terrain = data.chart.kinds[kind], { width } = data.chart;
  const hazy = terrain.smoke || terrain.fire;
  return hazy ? [[labelOf(cell % width + 1, Math.floor(cell / width) + 1), terrain]] : [];
});

function haze(state) {
  return each(new Map([...PRINTED_HAZE, ...state.terrain]), (terrain, at) => [
    terrain.fire && mark("fire", at, DRAWINGS.fire()),
    terrain.smoke && mark("smoke", at, DRAWINGS.smoke(terrain.smoke)),
  ]);
}

function tracks(state) {
  return each(state.lines, ({ kind, side, start, end }) =>
    stroke(`${kind} ${sideClass(side)}`, pointOf(start), pointOf(end)));
}

// The aim point, the scatter from it, and a ring for each hex of the blast's radius.
function fallOfShot({ side, ammo, aim, at, radius }) {
  const style = sideClass(side), bursts = !HARMLESS.test(ammo);
  const rings = Array.from({ length: bursts ? Math.min(radius, WIDEST_RING) + 1 : 0 },
    (_, ring) => shape("blast", area(ring)));
  const flash = bursts ? shape("burst", star(9, 0.62, 0.28)) : shape("splash", star(6, 0.45, 0.2));
  const strayed = aim && aim !== at;
  return [
    mark("fall", at, [...rings, flash], style),
    strayed && stroke(`scatter ${style}`, pointOf(aim), pointOf(at)),
    strayed && mark("aim", aim, DRAWINGS.aim(), style, 0.5),
  ];
}

function shellsInTheAir(state, points, size, labels) {
  const labelled = new Set(); // shells due together on one hex share a label
  return each(state.shells, (shell, name) => {
    const from = points.get(shell.unit), to = shell.aim ? pointOf(shell.aim) : points.get(shell.target);
    if (!to) return [];
    const due = `${to} ${shell.lands}`, first = !labelled.has(due);
    labelled.add(due);
    return svg("g", { class: sideClass(shell.side), "data-shell": name, "data-lands": shell.lands },
      from && shape("flight", `M${from}Q${apex(from, to)} ${to}`),
      svg("g", { transform: placed(to, size) }, DRAWINGS.aim()),
      first && labels.beside([[`lands T${shell.lands}`, ""]], to, size, true));
  });
}

// Shells going opposite ways take different arcs.
function apex([x1, y1], [x2, y2]) {
  return [(x1 + x2) / 2 + (y2 - y1) / 8, (y1 + y2) / 2 - Math.abs(x2 - x1) / (x2 > x1 ? 3 : 6)];
}

function spotlight(point, size) {
  const ring = dots(0.95, [0, 0]);
  return svg("g", { transform: placed(point, size) }, shape("focus glow", ring), shape("focus", ring));
}

// The path of one unit, with the turn at each halt. Dots bridge the time that it was out of sight.
function trail(spells, size, labels) {
  const points = (spell) => spell.map(({ at }) => pointOf(at)), steps = spells.flat();
  const halts = steps.filter((step, k) => steps[k + 1] && steps[k + 1].turn !== step.turn);
  return svg("g", { "data-trail": steps.map(({ at }) => at).join(" ") },
    spells.slice(1).map((spell, k) => stroke("trail unseen", points(spells[k]).at(-1), points(spell)[0])),
    spells.map((spell) => shape("trail", `M${points(spell).join("L")}`)),
    halts.map(({ at }) => shape("halt", dots(0.2 * size, pointOf(at)))),
    halts.map(({ at, turn }) => labels.beside([[turn ? `T${turn}` : "start", ""]], pointOf(at), 0.25 * size)));
}

// From the gun to where its shell has just come down.
function flightOf({ firing, at }, points) {
  const from = firing && points.get(firing.units[0]);
  return from && at && shape("flight flown", `M${from}Q${apex(from, pointOf(at))} ${pointOf(at)}`);
}

const EXITS = exitZones(data.chart);
const exitLabels = (labels) => data.chart.exits.map(([side, hexes]) =>
  hexes.length > 0 && labels.beside([[`${side} exits`, ""]], pointOf(hexes[Math.floor(0.8 * hexes.length)]), 1));

// Counters keep a readable size on the screen, however far off the map is seen from.
const counterSize = (map) => Math.max(COUNTER, (map.scale < 9 ? 14 : 19) / map.scale);

function drawBattle(map, view, followed) {
  const { state, line } = view, size = counterSize(map);
  const known = view.known(), points = stations(known, size), chief = followed ?? line.units[0];
  const stacks = stacksOf(known, points, size, state.works), standing = stacks.filter(({ gone }) => !gone);
  const chiefAt = stacks.find(({ members }) => members.some(([name]) => name === chief))?.point;
  const focus = [line.at && pointOf(line.at), chiefAt].filter(Boolean);
  const labels = new Labels(map.scale, standing.map(({ point }) => point), size);
  const [shells, named] = [shellsInTheAir(state, points, size, labels), names(standing, size, labels, chief)];
  map.layer.style.setProperty("--size", size);
  refill(map.layer, [
    EXITS, haze(state), each(state.falls, fallOfShot), groundMarks(state, size / COUNTER),
    followed ? trail(view.trail(followed), size, labels) : tracks(state), flightOf(line, points),
    focus.map((point) => spotlight(point, size)),
    stacks.flatMap((stack) => counters(stack, size)), shells, named, exitLabels(labels),
  ]);
  return focus[0];
}
