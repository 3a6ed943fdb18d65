// A map under the mouse, under fingers and at the keyboard.
const ARROWS = { ArrowLeft: [-1, 0], ArrowRight: [1, 0], ArrowUp: [0, -1], ArrowDown: [0, 1] };
const TAP = 8; // the pixels that a pointer may stray and still tap

class MapControls {
  pointers = new Map(); // where each one that is down was last seen
  travel = 0;
  pinned = false; // a hex chosen by tap or key stays read when the pointer leaves

  // `onPick` hears of a tap, a click or Enter: the hex, and the point if there was one.
  constructor(map, { onPick = () => {}, inScrollingPage = false } = {}) {
    Object.assign(this, { map, onPick, inScrollingPage });
    const listeners = {
      pointerdown: this.down, pointermove: this.move, pointerup: this.up, lostpointercapture: this.drop,
      pointerleave: this.leave, wheel: this.wheel, keydown: this.key, focus: this.focus,
      mousedown: (event) => event.preventDefault(), // a click must not take the arrow keys for the map
    };
    for (const [name, listener] of Object.entries(listeners)) {
      map.sheet.addEventListener(name, listener.bind(this), { passive: false });
    }
    if (inScrollingPage) map.sheet.style.touchAction = "pan-y";
  }

  down(event) {
    this.travel = this.pointers.size ? Infinity : 0;
    this.pointers.set(event.pointerId, event);
    this.map.sheet.setPointerCapture(event.pointerId);
  }

  // The point between the pointers, and how far apart they are.
  grip() {
    const [a, b = a] = this.pointers.values();
    const between = { clientX: (a.clientX + b.clientX) / 2, clientY: (a.clientY + b.clientY) / 2 };
    return [between, Math.hypot(a.clientX - b.clientX, a.clientY - b.clientY)];
  }

  move(event) {
    const { map } = this;
    if (!this.pointers.has(event.pointerId)) {
      this.pinned = false;
      return map.pointTo(hexUnder(map.pointUnder(event)));
    }
    const [from, apart] = this.grip(), held = map.pointUnder(from);
    this.pointers.set(event.pointerId, event);
    const [to, nowApart] = this.grip();
    this.travel += Math.hypot(to.clientX - from.clientX, to.clientY - from.clientY);
    if (this.travel < TAP) return;
    if (apart && nowApart) map.zoom(nowApart / apart);
    const under = map.pointUnder(to);
    map.centre(map.middle.map((value, axis) => value + held[axis] - under[axis]));
  }

  up(event) {
    if (this.travel >= TAP || !this.pointers.has(event.pointerId)) return;
    const point = this.map.pointUnder(event);
    this.pinned = event.pointerType !== "mouse";
    this.map.pointTo(hexUnder(point));
    this.onPick(labelOf(...hexUnder(point)), point);
  }

  drop(event) { this.pointers.delete(event.pointerId); }

  leave() { if (!this.pinned) this.map.pointTo(null); }

  wheel(event) {
    if (this.inScrollingPage && !event.ctrlKey) return;
    event.preventDefault();
    this.map.zoom(event.deltaY < 0 ? 1.15 : 1 / 1.15, this.map.pointUnder(event));
  }

  focus() { this.walk([0, 0]); }

  key(event) {
    const { map } = this, way = ARROWS[event.key];
    const action = way ? () => (event.shiftKey ? this.pan(way) : this.walk(way)) : {
      Enter: () => map.cursor && this.onPick(labelOf(...map.cursor)),
      Escape: () => { map.pointTo(null); map.sheet.blur(); },
      ...zoomKeys(map),
    }[event.key];
    if (!action || event.ctrlKey || event.metaKey || event.altKey) return;
    event.preventDefault();
    event.stopPropagation();
    action();
  }

  walk(way) {
    const { map } = this, limits = [map.chart.width, map.chart.height];
    const hex = (map.cursor ?? hexUnder(map.middle))
      .map((number, axis) => Math.min(limits[axis], Math.max(1, number + way[axis])));
    this.pinned = true;
    map.reveal(pointAt(...hex));
    map.pointTo(hex);
  }

  pan(way) {
    const { map } = this;
    map.centre(map.middle.map((value, axis) => value + 80 * way[axis] / map.scale));
  }
}

function zoomKeys(map) {
  const by = (factor) => () => map.zoom(factor, map.cursor ? pointAt(...map.cursor) : map.middle);
  return { "+": by(1.4), "=": by(1.4), "-": by(1 / 1.4), 0: () => map.fit() };
}
