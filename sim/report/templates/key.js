// The key to the map's marks.
function swatch(terrain) {
  const canvas = html("canvas", { width: 68, height: 68 }), pen = canvas.getContext("2d");
  pen.setTransform(32, 0, 0, 32, 34, 34);
  const around = WAYS.map((_, way) => ({ road: way % 3 === 1 }));
  paintHex(pen, terrain, colourOf(terrain, (terrain.level ?? 0) / 2), around, 32);
  return canvas;
}

function drawKey() {
  const [first, second] = data.sides, own = (drawing) => svg("g", { class: "side-0" }, drawing);
  const drawings = [
    [first, token(first, "infantry")], [second, token(second, "infantry")], ["destroyed", wreck(first)],
    ...Object.keys(SYMBOLS).map((name) => [name, token(first, name)]),
    ["inside the works", [token(second, "infantry"), parapet()]],
    ["exit zone", svg("g", { class: "exit side-0" }, shape("", HEXAGON), shape("", HEXAGON))],
    ["hidden", token(second, "infantry", "hidden")],
    ["last seen, or traced", [token(second, "infantry", "remembered"), flag("?", [0.47, -0.47])]],
    ...["broken", "pinned", "melee", "stunned", "immobile", "jammed", "wounded"].map((status) =>
      [status, svg("g", { transform: "scale(2.2)" }, flag(status[0].toUpperCase(), [0, 0]))]),
    ...["sangar", "foxhole", "trench", "objective", "mines", "fire"].map((n) => [n, DRAWINGS[n]()]),
    ["destroyed sangar", DRAWINGS.ruin()], ["smoke", DRAWINGS.smoke("heavy")],
    ["flare", DRAWINGS.flare(0)], ["aim point", own(DRAWINGS.aim())],
    ["burst, and its rings", [shape("blast", HEXAGON), shape("burst", star(9, 0.62, 0.28))]],
    ...[["flight", "shell in the air"], ["scatter", "scatter"], ["step", "move"], ["shot", "shot"],
      ["trail", "path of the unit followed"]]
      .map(([style, name]) => [name, own(stroke(style, [-1, 0.4], [1, -0.4]))]),
  ].map(([name, drawing]) => [name, icon(drawing, 1.1)]);
  const grounds = Object.entries({
    "higher ground": { level: 1 }, "light woods": { woods: "light" }, "heavy woods": { woods: "heavy" },
    building: { building: "light" }, wall: { building: "wall" }, road: { road: true },
    water: { water: 1 }, "rough or rubble": { ground: ["rough"] }, brush: { ground: ["brush"] },
    grain: { ground: ["grain"] }, sand: { ground: ["sand"] },
  }).map(([name, terrain]) => [name, swatch(terrain)]);
  refill(byId("symbols"), [...drawings, ...grounds].map(([name, art]) => html("li", {}, art, name)));
}
