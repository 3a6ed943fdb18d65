// A unit's record sheet as it stands: what is left of each location, and what is broken.
const sheetLine = ({ text, struck }) => html("li", {}, struck ? html("s", {}, text) : text);

function pointsLeft(name, points) {
  if (!points?.[1]) return null;
  const [left, full] = points;
  return html("div", { class: "points" }, html("span", {}, name), html("span", {}, `${left}/${full}`),
    html("meter", { value: left, max: full, low: full / 3, high: 0.99 * full, optimum: full }));
}

function sheetPart({ name, armour, rear, structure, slots }) {
  const lost = structure[1] > 0 && !structure[0];
  return html("section", { class: lost ? "lost" : "" },
    html("h4", {}, spaced(name), lost && ": destroyed"),
    pointsLeft("armour", armour), pointsLeft("rear", rear), pointsLeft("structure", structure),
    slots.length > 0 && html("ol", {}, slots.map(sheetLine)));
}

function recordSheet({ facts, weapons, parts }) {
  return [
    html("p", {}, facts.map(([label, text]) => html("span", { class: "fact" }, `${label} `, html("b", {}, text)))),
    weapons.length > 0 && html("ul", {}, weapons.map(sheetLine)),
    html("div", { class: "parts" }, parts.map(sheetPart)),
  ];
}
