// The routes of the plans that a search found, all at once or one at a time.

// Plans often share a road, so each is set a little aside from the last.
function routesOf(plan, place) {
  const aside = 0.22 * (place % 4 - 1.5);
  return plan.routes.filter((route) => route.length).map((route) => {
    const points = route.map((at) => pointOf(at).map((value) => value + aside)), [x, y] = points.at(-1);
    return svg("g", { class: `side-${plan.side}` },
      svg("polyline", { class: `route side-${plan.side}`, points: points.join(" "), "stroke-width": 0.15 + 0.35 * plan.share }),
      svg("circle", { class: "goal", cx: x, cy: y, r: 0.75 }),
      svg("text", { class: "number", x, y }, `${place + 1}`));
  });
}

// A square for the first side and a disc for the second, as in their badges.
const startsOf = (units, side) => units.map(([, at]) => {
  const [x, y] = pointOf(at);
  return svg("rect", { class: `start side-${side}`, x: x - 0.45, y: y - 0.45, width: 0.9, height: 0.9, rx: 0.45 * side });
});

{
  const [which, frame] = [".switch", ".map"].map((part) => document.querySelector(`figure ${part}`));
  const { width, height } = data.chart;
  frame.style.aspectRatio = Math.min(2, Math.max(1, 1.5 * (width + 2) / (TALL * (height + 2))));
  const map = new HexMap(frame, data.chart);
  map.contentsOf = (hex) => data.starts.flat().filter(([, at]) => at === hex).map(([name]) => name);
  const drawn = [...data.plans.keys()].filter((place) => data.plans[place].routes.length);
  refill(which, [drawn, ...drawn.map((place) => [place])].map((shown, number) =>
    button(number ? `Plan ${shown[0] + 1}` : "All", () => {
      press(which, number);
      refill(map.layer, [landmarks(data.chart), data.starts.flatMap(startsOf),
        shown.flatMap((place) => routesOf(data.plans[place], place))]);
    })));
  which.firstChild.click();
  map.open();
  for (const study of data.maps) study.chart = data.chart;
}
