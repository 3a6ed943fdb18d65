// The replay page's state: whose view, which line, which unit. All that it shows follows from those.
const views = data.views.map((one) => new Timeline(one));
const map = new HexMap(byId("map"), data.chart, { onPick: pick });
const address = new Address();
const isNarrow = () => matchMedia("(max-width: 800px) and (orientation: portrait)").matches;
let view = views[0];
let chosen = null; // a unit's name
let timer = null;

// A unit can be followed only while this view knows of it.
const followed = () => (view.known().some(([name]) => name === chosen) ? chosen : null);

function go(place, reveal = false) {
  view.seek(place);
  if (view.repaint) {
    view.repaint = false;
    map.changes = view.state.terrain;
    map.moved();
  }
  const unit = followed(), focus = drawBattle(map, view, unit);
  if (focus && reveal) map.reveal(focus);
  map.read();
  byId("caption").textContent = view.line.text;
  for (const show of [showScore, showVictory, showSpecialRules, showProgress, listForces]) show(view);
  showUnit(view, unit);
  showWorking(view.line);
  listStory(view, unit);
  remember();
}

function remember() {
  const framing = map.fitted ? null : [...map.middle, map.scale];
  address.write({ side: view.side, place: view.place, unit: followed(), framing });
}

const step = (size, way) => go(view.stepped(size, way, followed()), size === "event");

function follow(name) {
  chosen = name;
  if (name && document.body.dataset.tab === "forces") openTab("story");
  go(view.place);
  if (followed()) map.reveal(stations(view.known(), counterSize(map)).get(name));
}

// The one after the unit now followed, among these; after the last, none.
function followNext(known) {
  const all = known.filter(([, unit]) => unit.stage !== "exited").map(([name]) => name).sort();
  if (all.length) follow(all[all.indexOf(chosen) + 1] ?? null);
}

// From far off a counter is larger than its hex, so a tap takes the nearest.
function pick(at, point) {
  const known = view.known(), size = counterSize(map), points = stations(known, size);
  const away = ([name]) => Math.hypot(...points.get(name).map((value, axis) => value - point[axis]));
  const nearest = point ? Math.min(0.8 * size, ...known.map(away)) : 0;
  followNext(known.filter((entry) => (point ? away(entry) <= nearest : entry[1].at === at)));
}

function openTab(name) {
  document.body.dataset.tab = name;
  press(byId("tabs"), [...byId("tabs").children].findIndex((tab) => tab.value === name));
}

// Guns off the map need room, but only those that this view ever learns of.
function setView(next) {
  view = next;
  view.repaint = true;
  press(byId("views"), views.indexOf(view));
  drawTicks(view, go);
  const edges = view.changes.map(({ value }) => value?.off_board?.edge);
  map.margins = [["east", "west"], ["north", "south"]]
    .map((pair) => (pair.some((edge) => edges.includes(edge)) ? 4.4 : 0.3));
  if (map.fitted) map.fit(map.fitted);
}

// Another side's view of the same moment. Switching back and forth does not lose the place.
let lastSwitch = {};
function lookAs(next) {
  if (next === view) return;
  const { moment } = lastSwitch.line === view.line ? lastSwitch : view.line;
  setView(next);
  go(view.lastLine((line) => line.moment <= moment));
  chosen = followed();
  lastSwitch = { line: view.line, moment };
}

function play(on = timer === null) {
  clearTimeout(timer);
  if (on && view.atEnd) go(0);
  const onward = () => {
    step("event", 1);
    play(!view.atEnd);
  };
  timer = on ? setTimeout(onward, +byId("pace").value) : null;
  byId("play").textContent = on ? "Pause" : "Play";
}

function goToAddress() {
  const { side, place, unit, framing } = address.read();
  setView(views.find((one) => one.side === side) ?? views[0]);
  view.seek(place ?? view.lastLine((line) => line.turn <= (data.opens ?? 0)));
  chosen = unit;
  map.frameAll(view.known().filter(([, one]) => one.at).map(([, one]) => pointOf(one.at)));
  if (framing) {
    map.zoom(framing[2] / map.scale);
    map.centre(framing.slice(0, 2));
  }
  go(view.place);
}

function start() {
  refill(byId("views"), views.map((one) =>
    button(one.side === null ? "Whole truth" : [badge(one.side), " knows"], () => lookAs(one))));
  byId("tabs").querySelector("[value=sheet]").hidden = !data.pool.some((value) => value?.places);
  openTab("story");
  drawKey();
  listen();
  goToAddress();
  map.contentsOf = (at) => contentsOf(view, at);
  map.onZoom = () => drawBattle(map, view, followed());
  map.onMove = remember;
  map.open();
}

start();
