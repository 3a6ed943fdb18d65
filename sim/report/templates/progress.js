// The foot of the page: a button for each turn, and the first side's chances above the timeline.
function drawTicks(view, goTo) {
  const turns = new Map(); // each one's first place, and its count of lines
  for (const { turn, place } of view.story) {
    turns.set(turn, [turns.get(turn)?.[0] ?? place, (turns.get(turn)?.[1] ?? 0) + 1]);
  }
  refill(byId("ticks"), [...turns].map(([turn, [first, count]]) => button(String(turn), () => goTo(first), {
    value: turn, style: `flex-grow: ${count}`, title: turn ? `The start of turn ${turn}` : "The set-up",
  })));
}

function showProgress(view) {
  const ticks = byId("ticks"), place = [...ticks.children].findIndex((one) => +one.value === view.line.turn);
  press(ticks, place);
  const { offsetLeft, offsetWidth } = ticks.children[place], across = offsetLeft - ticks.scrollLeft;
  if (across < 0 || across + offsetWidth > ticks.clientWidth) ticks.scrollLeft = offsetLeft - ticks.clientWidth / 2;
  byId("scrub").max = view.story.length - 1;
  byId("scrub").value = view.place;
  byId("clock").value = when(view.line, ` of ${data.turns}`);
  showChances(view);
}

const percent = (share) => `${Math.round(100 * share)}%`;

// They are worked out from the whole truth, so a side's view has none.
function showChances(view) {
  const shown = Boolean(data.chances?.chances.length) && view.side === null;
  byId("chances").hidden = !shown;
  refill(byId("chances"), shown ? [chancesWords(view), chancesLine(view)] : []);
}

function chancesWords(view) {
  const { side, chances, turning_points: turning } = data.chances;
  const turn = Math.min(view.line.turn, chances.length - 1), { p, low, high } = chances[turn];
  const point = turning.find((one) => one.turn === turn);
  return html("p", {}, badge(side), `'s chances after ${turn ? `turn ${turn}` : "the set-up"}: `,
    html("b", {}, percent(p)), ` (${percent(low)} to ${percent(high)})`,
    point && [html("b", {}, " ◆ A turning point. "), point.happened.join("; ")]);
}

function chancesLine(view) {
  const { chances, turning_points: turning } = data.chances;
  const across = (place) => 100 * place / Math.max(1, view.story.length - 1);
  const points = (part) => chances.map((chance, turn) =>
    [across(view.lastLine((line) => line.turn <= turn)), 100 * (1 - chance[part])]);
  const middle = points("p");
  return svg("svg", { viewBox: "0 0 100 100", preserveAspectRatio: "none", role: "img", "aria-label": "Chances by turn" },
    shape("even", "M0,50H100"), shape("band", `M${[...points("low"), ...points("high").reverse()].join("L")}Z`),
    shape("line", `M${middle.join("L")}`), shape("here", `M${across(view.place)},0V100`),
    turning.map(({ turn }) => middle[turn] && shape("turning", `M${middle[turn]}h.001`)));
}
