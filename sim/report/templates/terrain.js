// The ground, painted on a canvas. Lengths are in hex radii; hexes are flat-topped.
const TALL = Math.sqrt(3);
const CORNERS = [4, 5, 0, 1, 2, 3].map((k) => [Math.cos(k * Math.PI / 3), Math.sin(k * Math.PI / 3)]);
const WAYS = CORNERS.map(([x, y], k) => [x + CORNERS[(k + 1) % 6][0], y + CORNERS[(k + 1) % 6][1]]);
const HEXAGON = `M${CORNERS.join("L")}Z`;

function coordsOf(hex) {
  return (hex.includes(",") ? hex.split(",") : [hex.slice(0, 2), hex.slice(2)]).map((n) => +n || 0);
}
const twoDigits = (number) => String(number).padStart(2, "0");
const labelOf = (c, r) => (c > 99 || r > 99 ? `${c},${r}` : twoDigits(c) + twoDigits(r));
const pointAt = (column, row) => [1.5 * column, TALL * (row + (column % 2 ? 0 : 0.5))];
const pointOf = (hex) => pointAt(...coordsOf(hex));

function hexagonAt(at) {
  const [x, y] = pointOf(at);
  return `M${CORNERS.map(([dx, dy]) => [x + dx, y + dy]).join("L")}Z`;
}

function hexUnder([x, y]) {
  const nearest = [Math.floor(x / 1.5), Math.ceil(x / 1.5)]
    .map((column) => [column, Math.round(y / TALL - (column % 2 ? 0 : 0.5))]);
  const away = (hex) => Math.hypot(pointAt(...hex)[0] - x, pointAt(...hex)[1] - y);
  return nearest.sort((a, b) => away(a) - away(b))[0];
}

// The neighbour across side `way`, which runs from corner `way` to the next; 0 is north.
function beside(column, row, way) {
  const lower = column % 2 ? 0 : 1;
  return [column + [0, 1, 1, 0, -1, -1][way], row + [-1, lower - 1, lower, 1, lower, lower - 1][way]];
}

const GROUNDS = {
  rough: [205, 194, 168], "ultra-rough": [180, 168, 144], rubble: [186, 178, 170],
  swamp: [158, 186, 164], mud: [176, 150, 118], sand: [243, 226, 170], ice: [216, 236, 242],
  "thin-snow": [243, 245, 244], "deep-snow": [253, 253, 255], pavement: [201, 200, 196],
  brush: [205, 214, 160], grain: [234, 223, 164], scrub: [214, 212, 166],
  hammada: [216, 196, 164], fortified: [186, 172, 146], impassable: [104, 98, 94],
};
const TREES = { light: [178, 204, 146], heavy: [134, 174, 116], ultra: [104, 148, 98] };
const ROAD = "#f5efe0";
const STONY = ["rough", "ultra-rough", "rubble", "hammada", "fortified", "impassable"];
const LEAFY = ["brush", "scrub", "swamp"];
const has = (terrain, ...names) => terrain.ground?.some((name) => names.includes(name));

// `rise` runs from 0 on the map's lowest ground to 1 on its highest.
function colourOf(terrain, rise) {
  if (terrain.water) return terrain.water > 1 ? "#7fb0d4" : "#a9d0e6";
  const cover = TREES[terrain.woods ?? terrain.jungle] ?? GROUNDS[terrain.ground?.[0]];
  const tint = rise * (cover ? 0.35 : 0.8);
  const mixed = (cover ?? [230, 232, 204]).map((part, k) => part + ([190, 150, 96][k] - part) * tint);
  return `rgb(${mixed.map(Math.round)})`;
}

function terrainWords(terrain) {
  const features = [
    terrain.woods && `${terrain.woods} woods`, terrain.jungle && `${terrain.jungle} jungle`,
    terrain.building && (terrain.building === "wall" ? "wall" : `${terrain.building} building`),
    ...(terrain.ground ?? []).map(spaced), terrain.water && `water, depth ${terrain.water}`,
    terrain.road && "road", terrain.bridge && "bridge", terrain.smoke && `${terrain.smoke} smoke`,
    terrain.fire && "on fire",
  ].filter(Boolean).join(", ");
  return `${features || "open ground"}, level ${terrain.level ?? 0}`;
}

const dots = (radius, ...spots) =>
  spots.map(([x, y]) => `M${x - radius},${y}a${radius},${radius} 0 1 0 0,-.001Z`).join("");
const GROVE = [[-0.38, 0.2], [0.36, 0.3], [0.05, -0.3], [-0.45, -0.3], [0.52, -0.2], [0, 0.52]];
const FEATURES = [
  [(t) => has(t, "grain"), null, "#c2ad5c", "M-.5,-.3v.6M-.25,-.45v.9M0,-.45v.9M.25,-.45v.9M.5,-.3v.6"],
  [(t) => has(t, ...LEAFY), null, "#6f8a4a",
    "M-.5,0l.12,.2l.12,-.2M-.38,-.06v.26M.2,-.3l.12,.2l.12,-.2M.32,-.36v.26M0,.35l.12,.2l.12,-.2"],
  [(t) => has(t, ...STONY), "#8d8371", null,
    "M-.55,.1l.14,-.22l.16,.22ZM.15,-.2l.16,-.24l.18,.24ZM-.05,.5l.14,-.22l.18,.22Z"],
  [(t) => t.water, null, "#ffffffb0", "M-.5,-.15q.15,-.15 .3,0t.3,0M-.1,.3q.15,-.15 .3,0t.3,0"],
  [(t) => (t.woods ?? t.jungle) === "light", "#7fa862", "#5c8446", dots(0.21, ...GROVE.slice(0, 3))],
  [(t) => ["heavy", "ultra"].includes(t.woods ?? t.jungle), "#568548", "#3d6634", dots(0.24, ...GROVE)],
  [(t) => t.building === "wall", "#8f8a84", "#4c4843",
    "M-.7,.3v-.6h.28v.2h.28v-.2h.28v.2h.28v-.2h.28v.6Z"],
  [(t) => t.building && t.building !== "wall", "#b0a094", "#5d5149",
    "M-.42,.45v-.5h-.14L0,-.52L.56,-.05h-.14v.5h-.3v-.32h-.24v.32Z"],
].map(([test, fill, stroke, path]) => ({ test, fill, stroke, path: new Path2D(path) }));
const OUTLINE = new Path2D(HEXAGON);

// One hex, about the origin. `around` holds its six neighbours' terrain, where it has any.
function paintHex(pen, terrain, colour, around, scale) {
  pen.fillStyle = colour;
  pen.fill(OUTLINE);
  pen.strokeStyle = scale < 7 ? colour : "#5a503026";
  pen.lineWidth = 1 / scale;
  pen.stroke(OUTLINE);
  paintRoads(pen, terrain, around);
  pen.lineWidth = 0.05;
  for (const { test, fill, stroke, path } of FEATURES) {
    if (!test(terrain)) continue;
    if (fill) { pen.fillStyle = fill; pen.fill(path); }
    if (stroke && scale >= 7) { pen.strokeStyle = stroke; pen.stroke(path); }
  }
  around.forEach((other, way) => {
    const drop = other ? (terrain.level ?? 0) - (other.level ?? 0) : 0;
    if (drop <= 0) return;
    const ends = [CORNERS[way], CORNERS[(way + 1) % 6]].map(([x, y]) => [0.95 * x, 0.95 * y]);
    paintLine(pen, ...ends, drop > 1 ? "#5b3d1c" : "#96713f", drop > 1 ? 0.16 : 0.09);
  });
}

const hasRoad = (terrain) => Boolean(terrain?.road || terrain?.bridge);
const leaves = (terrain, way) => has(terrain, "pavement")
  || (hasRoad(terrain) && (terrain.exits === undefined || Boolean(terrain.exits >> way % 6 & 1)));

// A road runs where both hexes agree that it does. Where three hexes all join one another, the
// ground between is paved too, so a broad road or a square is not drawn as a mesh.
function paintRoads(pen, terrain, around) {
  if (!hasRoad(terrain) || (has(terrain, "pavement") && !terrain.bridge)) return;
  const joined = around.map((other, way) => leaves(terrain, way) && Boolean(other) && leaves(other, way + 3));
  const offTheMap = (way) => !around[way] && leaves(terrain, way)
    && (terrain.exits === undefined ? joined[(way + 3) % 6] : joined.filter(Boolean).length < 2);
  const edge = (way) => WAYS[way % 6].map((part) => part * 0.53);
  const ends = WAYS.flatMap((_, way) => (joined[way] || offTheMap(way) ? [edge(way)] : []));
  const paving = new Path2D(WAYS.map((_, way) => {
    const next = (way + 1) % 6;
    const closed = joined[way] && joined[next] && leaves(around[way], way + 2) && leaves(around[next], way + 5);
    return closed ? `M0,0L${edge(way)}L${CORNERS[next].map((part) => part * 1.06)}L${edge(next)}Z` : "";
  }).join(""));
  for (const [colour, width] of [[terrain.bridge ? "#4c4843" : "#a39a86", 0.4], [ROAD, 0.28]]) {
    for (const end of ends) paintLine(pen, [0, 0], end, colour, width, "butt");
    paintLine(pen, [0, 0], [0.01, 0], colour, ends.length ? width : 2 * width);
  }
  pen.fillStyle = ROAD;
  pen.fill(paving);
}

function paintLine(pen, from, to, colour, width, cap = "round") {
  pen.strokeStyle = colour;
  pen.lineWidth = width;
  pen.lineCap = cap;
  pen.beginPath();
  pen.moveTo(...from);
  pen.lineTo(...to);
  pen.stroke();
}

// Each zone by which a side leaves the map: tinted, with a dashed edge.
function exitZones(chart) {
  return chart.exits.map(([side, hexes]) => {
    const within = new Set(hexes);
    const edges = hexes.flatMap((at) => WAYS.map((_, way) => {
      if (within.has(labelOf(...beside(...coordsOf(at), way)))) return "";
      const [x, y] = pointOf(at), corner = (k) => [x + CORNERS[k % 6][0], y + CORNERS[k % 6][1]];
      return `M${corner(way)}L${corner(way + 1)}`;
    }));
    return svg("g", { class: `exit ${sideClass(side)}`, "data-exit": side },
      svg("path", { d: hexes.map(hexagonAt).join("") }), svg("path", { d: edges.join("") }));
  });
}

const landmarks = (chart) =>
  [...exitZones(chart), ...chart.objectives.map((at) => svg("path", { class: "objective", d: hexagonAt(at) }))];
