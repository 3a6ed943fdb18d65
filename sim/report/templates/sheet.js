// A unit's record sheet as it stands: what is left of each location, and what is broken.
const sheetLine = ({ text, struck }) => html("li", {}, struck ? html("s", {}, text) : text);
const sheetList = (tag, lines) => lines?.length > 0 && html(tag, {}, lines.map(sheetLine));

function pointsLeft(name, points) {
  if (!points?.[1]) return null;
  const [left, full] = points;
  return html("div", { class: "points" }, html("span", {}, name), html("span", {}, `${left}/${full}`),
    html("meter", { value: left, max: full, low: full / 3, high: 0.99 * full, optimum: full }));
}

function sheetPart(name, { armour, rear, structure, flooded }, slots) {
  const fate = !structure[0] ? ": destroyed" : flooded && ": flooded";
  return html("section", { class: fate ? "lost" : "" }, html("h4", {}, name, fate),
    pointsLeft("armour", armour), pointsLeft("rear", rear), pointsLeft("structure", structure),
    sheetList("ol", slots));
}

// A sheet is kept in boxes, each under its own name and its unit's. Nothing if the unit has none.
function recordSheet(sheets, unit) {
  const box = (name) => sheets.get(`${name} ${unit}`), head = box("head");
  return head && [
    html("p", {}, html("b", { class: "fact" }, head.name),
      box("facts").map(({ text }) => html("span", { class: "fact" }, text))),
    !head.secrets && html("p", { class: "quiet" }, "Its critical hits, ammunition and crew cannot be seen."),
    sheetList("ul", box("weapons")), sheetList("ul", box("bins")),
    html("div", { class: "parts" },
      head.places.map(([place, name]) => sheetPart(name, box(`points:${place}`), box(`slots:${place}`)))),
  ];
}
