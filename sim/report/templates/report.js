// The report's maps: how often a shell fell, or a unit died, in each hex.
const SHADES = ["#fdd66bb0", "#fda245d8", "#f0642f", "#c0202c", "#5f0a2d"];

const landmarkWords = ({ chart }) =>
  " Objectives are outlined.".repeat(chart.objectives.length > 0)
  + " Exit zones are edged in dashes.".repeat(chart.exits.length > 0);

function countsOf(study, what, side) {
  const counts = new Map();
  for (const [kind, whose, at, count] of study.hexes) {
    if (kind === what && (side ?? whose) === whose) counts.set(at, (counts.get(at) ?? 0) + count);
  }
  return counts;
}

// The shades rise as squares, so that one hex shelled every turn does not wash out the rest.
function drawHeat(figure, map, study, side) {
  const counts = countsOf(study, figure.dataset.what, side);
  const most = [...counts.values()].reduce((a, b) => Math.max(a, b), 0);
  const limits = SHADES.map((_, shade) => Math.ceil(most * ((shade + 1) / SHADES.length) ** 2));
  const paths = SHADES.map(() => "");
  for (const [at, count] of counts) paths[limits.findIndex((top) => count <= top)] += hexagonAt(at);
  refill(map.layer, [
    paths.map((d, shade) => d && svg("path", { d, fill: SHADES[shade] })),
    landmarks(study.chart),
  ]);
  const key = limits.map((top, shade) => {
    const least = (limits[shade - 1] ?? 0) + 1;
    return top >= least && html("span", {}, html("i", { style: `background: ${SHADES[shade]}` }),
      top > least ? `${least}–${top}` : `${top}`);
  });
  const total = [...counts.values()].reduce((a, b) => a + b, 0);
  refill(figure.querySelector("figcaption"),
    [key, html("div", {}, `${total} in all, in ${study.battles} battles.${landmarkWords(study)}`)]);
  map.contentsOf = (at) => [`${counts.get(at) ?? 0} in ${study.battles} battles`];
}

for (const figure of document.querySelectorAll("figure[data-study]")) {
  const study = data.maps[figure.dataset.study], { width, height } = study.chart;
  const [whose, frame] = [".switch", ".map"].map((part) => figure.querySelector(part));
  frame.style.aspectRatio = Math.min(2, Math.max(0.75, 1.5 * (width + 2) / (TALL * (height + 2))));
  const map = new HexMap(frame, study.chart);
  refill(whose, [null, ...data.sides].map((side, place) =>
    button(side === null ? "Both sides'" : `${side}'s`, () => {
      press(whose, place);
      drawHeat(figure, map, study, side);
      map.read();
    })));
  whose.firstChild.click();
  map.open();
}
