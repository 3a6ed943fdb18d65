// What stands about the map besides the story: the forces, one unit, the score and the rules.
const badge = (side) => html("span", { class: `badge ${sideClass(side)}` }, side);
const icon = (drawing, reach = 1) =>
  svg("svg", { viewBox: [-reach, -reach, 2 * reach, 2 * reach].join(" ") }, drawing);

function unitCard(view, [name, unit, how], title) {
  return html("div", { class: `card ${isGone(unit) ? "gone" : ""}`, "data-unit": name },
    icon(counter(unit, how), 0.85),
    html("div", {}, title, unit.type !== name && ` ${spaced(unit.type)}`,
      html("div", { class: "quiet" }, unitWords(unit, how, view.state.works))));
}

function listForces(view) {
  const known = view.known().sort(([a], [b]) => a.localeCompare(b));
  const focused = document.activeElement.closest("#forces [data-unit]")?.dataset.unit;
  const card = (entry) => unitCard(view, entry, html("button", { class: "link" }, entry[0]));
  refill(byId("forces"), data.sides.map((side) =>
    [html("h3", {}, badge(side)), ...known.filter(([, unit]) => unit.side === side).map(card)]));
  [...byId("forces").children].find((one) => focused && one.dataset.unit === focused)
    ?.querySelector("button").focus();
}

// The unit that is followed, if any, and its record sheet.
function showUnit(view, name) {
  const entry = view.known().find(([one]) => one === name), sheet = entry && recordSheet(view.state.sheets, name);
  byId("unit").hidden = !entry;
  refill(byId("followed"), [entry && unitCard(view, entry, html("b", {}, name))]);
  refill(byId("sheet"), sheet ??
    [html("p", { class: "quiet" }, "Follow a Mek or vehicle that has a record sheet, to see it here.")]);
}

function showScore({ state, side: viewer }) {
  refill(byId("score"), [
    html("span", { class: "quiet" }, viewer === null ? "Points" : "Points known"),
    data.sides.map((side, place) => html("span", {}, badge(side), " ",
      html("span", { class: "quiet agent", title: data.agents[place] }, `(${data.agents[place]})`), " ",
      html("b", {}, String(state.points.get(side) ?? 0)))),
  ]);
}

// The conditions unfold at the start and at the end, where there is room for them.
function showVictory(view) {
  const card = byId("victory"), due = String(!view.line.turn || view.atEnd);
  if (card.dataset.due !== due) card.open = due === "true" && !isNarrow();
  card.dataset.due = due;
}

// A rule for turn 1 also binds the set-up.
function showSpecialRules({ special, line }) {
  refill(byId("special"), special.map(([terms, turns]) => {
    const binds = !turns.length || turns.includes(Math.max(line.turn, 1));
    return html("li", { class: binds ? "" : "quiet" },
      html("b", {}, binds ? "Special rule in force: " : "Special rule, not now: "), terms);
  }));
}

function contentsOf(view, at) {
  const { works, ruins, mines, shells, held } = view.state;
  return [
    works.get(at), ruins.has(at) && `a destroyed ${ruins.get(at)}`,
    data.chart.objectives.includes(at) && `objective, held by ${held.get(at) ?? "nobody"}`,
    each(mines, (field) => field.at === at && `${field.kind} mines, density ${field.density}`),
    each(shells, (s) => s.aim === at && `${s.unit}'s ${spaced(s.ammo)}, due on turn ${s.lands}`),
    view.known().map(([name, unit, how]) =>
      unit.at === at && `${name} (${unit.side} ${spaced(unit.type)}): ${unitWords(unit, how, works)}`),
  ].flat().filter(Boolean);
}
