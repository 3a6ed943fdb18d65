// The story beside the map, and the working behind its current line.
const CLAUSES = new Map(data.clauses);
const when = ({ turn, phase }, of = "") => (turn ? `Turn ${turn}${of} · ${spaced(phase)}` : "Set-up");
const otherEnd = (line) => line.firing ?? line.landing;

function shellLink(line) {
  const other = otherEnd(line);
  return other && html("button", { class: "link", "data-goes": other.place, tabindex: -1 },
    line.firing ? `↑ fired on turn ${other.turn}` : "↓ its landing");
}

// One turn is listed at a time, so a long battle is as quick as a short one; or one unit's events.
function listStory(view, unit) {
  const list = byId("story"), { turn } = view.line;
  const listing = JSON.stringify([view.side, unit ?? turn]);
  if (list.dataset.listing !== listing) {
    list.dataset.listing = listing;
    const lines = view.story.filter((line) => (unit ? line.units.includes(unit) : line.turn === turn));
    refill(list, lines.map((line, k) => [
      (!k || when(lines[k - 1]) !== when(line)) && html("li", { class: "phase" }, when(line)),
      html("li", { class: line.style, "data-line": line.place }, line.text, shellLink(line)),
    ]));
  }
  const items = [...list.querySelectorAll("[data-line]")];
  for (const item of items) {
    item.classList.toggle("now", +item.dataset.line === view.place);
    item.classList.toggle("later", +item.dataset.line > view.place);
  }
  const now = items.findLast((item) => +item.dataset.line <= view.place);
  const down = now ? now.offsetTop - list.scrollTop : 0;
  if (down < 0 || down + now?.offsetHeight > list.clientHeight) {
    list.scrollTop = now.offsetTop - Math.max(0, list.clientHeight - now.offsetHeight) / 2;
  }
}

function sumTable(terms, name, total) {
  const row = (style, reason, value, clause = "") => html("tr", { class: style },
    html("td", {}, reason), html("td", {}, value),
    html("td", { title: CLAUSES.get(clause) ?? "" }, html("code", {}, clause)));
  return html("table", {},
    terms.map(([value, clause, reason]) => row("", reason, (clause && value > 0 ? "+" : "") + value, clause)),
    total !== undefined && row("sum", name, String(total)));
}

function showWorking(line) {
  const { clauses = [], throws = [], d10, terms = [], number, modifiers = [], total, needs } = line.working;
  const die = (face) => html("span", { class: d10 ? "die ten" : "die" }, String(face));
  const thrown = total === undefined ? [] : [[throws[0]?.[1].reduce((a, b) => a + b, 0) ?? 0, "", "dice"]];
  refill(byId("working"), [
    html("p", {}, html("b", {}, line.text), shellLink(line)),
    html("div", {}, throws.map(([label, faces]) => html("span", { class: "throw" }, faces.map(die), label)),
      needs && html("span", { class: "throw needs" }, needs)),
    modifiers.length > 0 && sumTable([...thrown, ...modifiers], "makes", total),
    terms.length > 0 && sumTable(terms, total === undefined ? "needs" : "read against", number),
    clauses.map((name) => html("p", { class: "quiet" }, html("code", {}, html("b", {}, name)), " ",
      CLAUSES.get(name))),
  ]);
  byId("working").scrollTop = 0;
}
