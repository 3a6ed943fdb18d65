// Unit counters, and where they stand.
const KINDS = new Map(data.kinds);
const FACINGS = ["N", "NE", "SE", "S", "SW", "NW"];
const CROSS = "M-.32,-.22h.64v.44h-.64ZL.32,.22M-.32,.22L.32,-.22";
const TRACK = "M-.17,-.19h.34a.19,.19 0 0 1 0,.38h-.34a.19,.19 0 0 1 0,-.38Z";
const SYMBOLS = { // by what the key calls them: the outline, and any solid part
  infantry: [CROSS],
  "half-squad or crew": ["M-.32,-.22h.64v.44h-.64ZM-.32,.22L.32,-.22"],
  leader: ["M-.26,0L0,-.22L.26,0M-.26,.24L0,.02L.26,.24"],
  "tank or vehicle": [TRACK],
  "self-propelled gun": [TRACK, dots(0.1, [0, 0])],
  artillery: ["M-.32,-.22h.64v.44h-.64Z", dots(0.12, [0, 0])],
  gun: ["M0,-.34V.12M-.2,-.12V.12M.2,-.12V.12M-.2,0H.2M-.16,.33L0,.12L.16,.33"],
  mek: ["M-.28,.06V-.14H.28V.06M-.15,.33L-.1,.06H.1L.15,.33", "M-.12,-.34h.24v.42h-.24Z"],
  helicopter: ["", "M-.36,-.2L.36,.2V-.2L-.36,.2Z"],
  aircraft: ["M0,-.34V.3M-.34,.08L0,-.12L.34,.08M-.13,.32H.13"],
  "war machine": ["M-.24,.27L0,-.1L.24,.27ZM-.28,.02L.24,-.24", dots(0.1, [0.24, -0.24])],
  band: ["M-.26,.26L.26,-.26M.26,.26L-.26,-.26M-.27,.07L-.07,.27M.27,.07L.07,.27"],
};
const SYMBOL_OF = {
  squad: "infantry", "half-squad": "half-squad or crew", crew: "half-squad or crew",
  tank: "tank or vehicle", vehicle: "tank or vehicle", vtol: "helicopter", towed: "artillery",
  machine: "war machine",
};
const FACED = ["mek", "vehicle", "tank", "gun", "aircraft"];
const FLAGS = [["broken", "B"], ["melee", "M"], ["pinned", "P"], ["shocked", "S"], ["stunned", "S"],
  ["immobile", "I"], ["jammed", "J"], ["wounded", "W"]];

const isGone = (unit) => unit.stage === "destroyed" || unit.stage === "exited";
const shape = (style, d) => svg("path", { class: style, d });
const placed = ([x, y], size = 1) => `translate(${x} ${y}) scale(${size})`;

function outline(style, side) {
  return shape(style, sideClass(side) === "side-0" ? "M-.5,-.5h1v1h-1Z" : dots(0.56, [0, 0]));
}

function token(side, symbol, style = "") {
  const [lines, solid] = SYMBOLS[symbol] ?? SYMBOLS.infantry;
  return svg("g", { class: `${sideClass(side)} ${style}` },
    outline("face", side), lines && shape("symbol", lines), solid && shape("solid", solid));
}

function flag(letter, point) {
  return svg("g", { transform: placed(point) },
    shape(letter === "B" ? "flag grave" : "flag", dots(0.23, [0, 0])),
    svg("text", { transform: placed([0, 0.12], 0.033), "font-size": 10 }, letter));
}

function wreck(side) {
  return svg("g", { class: sideClass(side), transform: "scale(.62)" },
    outline("wreck-edge", side), shape("wreck", "M-.3,-.3L.3,.3M-.3,.3L.3,-.3"));
}

function parapet() {
  const wall = "M-.62,.05V.6H.62V.05";
  return svg("g", {}, shape("parapet", wall), shape("parapet stones", wall));
}

function counter(unit, how) {
  if (unit.stage === "destroyed") return wreck(unit.side);
  const kind = KINDS.get(unit.type), sure = how === "units";
  const mounted = kind === "vehicle" && data.artillery.includes(unit.type);
  const style = !sure ? "remembered" : unit.status.includes("hidden") ? "hidden" : "";
  const made = token(unit.side, mounted ? "self-propelled gun" : SYMBOL_OF[kind] ?? kind, style);
  if (sure && FACED.includes(kind) && !unit.off_board) {
    const turned = { transform: `rotate(${60 * unit.facing})` };
    made.prepend(svg("g", turned, shape("nose", "M-.26,-.48L0,-.86L.26,-.48Z")));
  }
  if (unit.elevation || unit.sky) {
    made.prepend(svg("g", { transform: placed([0.2, 0.24]) }, outline("shadow", unit.side)));
  }
  if (unit.inside && !isGone(unit)) made.append(parapet());
  const letter = sure ? FLAGS.find(([status]) => unit.status.includes(status))?.[1] : "?";
  if (letter) made.append(flag(letter, [0.47, -0.47]));
  return made;
}

// A gun off the map stands just beyond its edge; an aircraft on a layer, over its board.
function stations(known, size) {
  const { width, height } = data.chart, [right, bottom] = [1.5 * width, TALL * (height + 0.5)];
  const points = new Map(), beyond = 1.9 + size;
  for (const [name, unit] of known) {
    if (unit.off_board) {
      const { edge } = unit.off_board;
      const battery = known.filter(([, other]) => other.off_board?.edge === edge).map(([one]) => one);
      const along = (battery.sort().indexOf(name) - (battery.length - 1) / 2) * 2.6 * size;
      const [x, y] = [(right + 1.5) / 2 + along, (bottom + TALL) / 2 + along];
      points.set(name, {
        north: [x, TALL - beyond], south: [x, bottom + beyond],
        west: [1.5 - beyond, y], east: [right + beyond, y],
      }[edge]);
    } else if (unit.sky) {
      const [column, row] = coordsOf(unit.sky).map((n, axis) => (n - 0.5) * data.board[axis]);
      points.set(name, [1.5 * Math.min(column, width + 1), TALL * Math.min(row, height + 1)]);
    } else {
      points.set(name, pointOf(unit.at));
    }
  }
  return points;
}

// Those who stand together: in one place, and all inside its works or all outside. Those outside
// stand clear of the works.
function stacksOf(known, points, size, works) {
  const stacks = new Map();
  for (const entry of known.filter(([, unit]) => unit.stage !== "exited")) {
    const [name, unit] = entry, gone = isGone(unit), outside = !gone && !unit.inside && works.has(unit.at);
    const point = points.get(name).map((value, axis) => value + (outside ? [-0.27, 0.54][axis] * size : 0));
    if (!stacks.has(`${point} ${gone}`)) stacks.set(`${point} ${gone}`, { point, gone, outside, members: [] });
    stacks.get(`${point} ${gone}`).members.push(entry);
  }
  return [...stacks.values()].sort((a, b) => b.gone - a.gone || a.outside - b.outside);
}

// A stack fans out, from the top left.
function counters({ point: [x, y], members, outside }, size) {
  const fan = Math.min(0.5, 1 / members.length), shrunk = members.length > 1 || outside ? 0.85 : 1;
  return members.map(([name, unit, how], place) => {
    const shift = (place - (members.length - 1) / 2) * size * fan;
    const transform = placed([x + shift, y + shift / 2], size * shrunk);
    return svg("g", { class: "counter", "data-unit": name, "data-known": how, transform }, counter(unit, how));
  });
}

// A stack's names stand together, in its order. The stack of the `chief` unit always finds room.
function names(stacks, size, labels, chief) {
  const leads = ({ members }) => members.some(([name]) => name === chief);
  return [...stacks].sort((a, b) => leads(b) - leads(a)).map((stack) => {
    const { members, point } = stack, wide = members.length > 1 || members[0][1].inside;
    const lines = members.map(([name, unit]) => [shortened(name), sideClass(unit.side)]);
    return svg("g", { class: "name" }, labels.beside(lines, point, size * (wide ? 0.85 : 0.62), leads(stack)));
  });
}

const shortened = (name) => ([...name].length > 18 ? `${[...name].slice(0, 17).join("")}…` : name);

function unitWords(unit, how, works) {
  const { off_board: off } = unit;
  const place = off ? `${off.boards} board${off.boards === 1 ? "" : "s"} off the ${off.edge} edge`
    : unit.sky ? `aloft at ${unit.sky}` : `at ${unit.at}`;
  if (isGone(unit)) return `${unit.stage} ${place}`;
  if (how !== "units") return `${how === "observed" ? "traced, firing" : "last seen"} ${place}`;
  return [
    place, (unit.inside || works.has(unit.at)) && `${unit.inside ? "inside" : "outside"} the ${works.get(unit.at) ?? "works"}`,
    FACED.includes(KINDS.get(unit.type)) && unit.at && `facing ${FACINGS[unit.facing]}`,
    unit.elevation && `height ${unit.elevation}`,
    unit.men && `${unit.men} ${unit.men === 1 ? "man" : "men"}`, unit.armour && `${unit.armour} armour and structure`,
    KINDS.get(unit.type) === "gun" && (unit.crew ? `served by ${unit.crew}` : "abandoned"),
    ...unit.status.map(spaced),
  ].filter(Boolean).join(", ");
}
