// A map to pan and zoom: the ground on a canvas, and over it `layer`, an SVG group in hex radii.
class HexMap {
  changes = new Map(); // hex -> terrain in place of the printed
  margins = [0.3, 0.3]; // about the map, across and down
  cursor = null; // the column and row of the hex that is being read
  onZoom = () => {};
  onMove = () => {};
  contentsOf = () => [];

  constructor(frame, chart, controls = { inScrollingPage: true }) {
    this.frame = frame;
    this.chart = chart;
    const levels = chart.kinds.map((kind) => kind.level ?? 0);
    this.lowest = Math.min(...levels);
    this.span = Math.max(3, Math.max(...levels) - this.lowest);
    this.canvas = html("canvas");
    this.layer = svg("g");
    this.outline = svg("path", { class: "cursor" });
    this.lens = svg("g", {}, this.layer, this.outline);
    this.sheet = svg("svg", { role: "application", tabindex: 0,
      "aria-label": "Map. The arrow keys read a hex, and with Shift they pan." }, this.lens);
    this.pointed = html("div", { class: "pointed", role: "status" });
    const zoom = html("div", { class: "zoom switch" },
      button("−", () => this.zoom(1 / 1.4), { title: "Zoom out", "aria-label": "Zoom out" }),
      button("+", () => this.zoom(1.4), { title: "Zoom in", "aria-label": "Zoom in" }),
      button("Fit", () => this.fit(), { title: "Show the whole map" }));
    frame.append(this.canvas, this.sheet, zoom, this.pointed);
    new MapControls(this, controls);
  }

  // Begin on the whole map or, if that would be too small to read, on these points.
  frameAll(points) {
    this.fit();
    if (this.scale >= 9 || !points.length) return;
    this.fit(points);
    // Keep them clear of the buttons above, and leave room for their names below.
    const padded = points.flatMap(([x, y]) => [[x, y - 64 / this.scale], [x, y + 16 / this.scale]]);
    this.fit(padded);
  }

  open() {
    if (!this.middle) this.fit();
    this.paint();
    new ResizeObserver(() => (this.fitted ? this.fit(this.fitted) : this.moved())).observe(this.frame);
  }

  fit(points) {
    const { width, height } = this.chart, { clientWidth, clientHeight } = this.frame;
    this.fitted = points ?? [[1.5, TALL], [1.5 * width, TALL * (height + 0.5)]];
    const [xs, ys] = [0, 1].map((axis) => this.fitted.map((point) => point[axis]).sort((a, b) => a - b));
    const room = (values, pixels, axis) => pixels / (values.at(-1) - values[0] + 2 + 2 * this.margins[axis]);
    this.scale = Math.max(0.1, Math.min(room(xs, clientWidth - 36, 0), room(ys, clientHeight - 24, 1), 48));
    this.middle = [(xs[0] + xs.at(-1)) / 2, (ys[0] + ys.at(-1)) / 2];
    this.moved();
  }

  zoom(factor, about = this.middle) {
    const scale = Math.min(90, Math.max(0.5, this.scale * factor));
    const middle = about.map((fixed, axis) => fixed + (this.middle[axis] - fixed) * this.scale / scale);
    this.scale = scale;
    this.centre(middle);
  }

  centre(point) {
    const limits = [1.5 * (this.chart.width + 5), TALL * (this.chart.height + 5)]; // never lose the map
    this.middle = point.map((value, axis) => Math.min(limits[axis], Math.max(-6, value)));
    this.fitted = null;
    this.moved();
  }

  reveal(point) {
    const half = [this.frame.clientWidth, this.frame.clientHeight].map((side) => (side / 2 - 24) / this.scale);
    if (point.every((value, axis) => Math.abs(value - this.middle[axis]) <= half[axis])) return;
    this.centre(point.map((value, axis) =>
      Math.min(value + 0.7 * half[axis], Math.max(value - 0.7 * half[axis], this.middle[axis]))));
  }

  moved() {
    this.pending ||= requestAnimationFrame(() => this.paint(true));
  }

  pointUnder({ clientX, clientY }) {
    const box = this.frame.getBoundingClientRect();
    const offset = [clientX - box.left - box.width / 2, clientY - box.top - box.height / 2];
    return offset.map((pixels, axis) => this.middle[axis] + pixels / this.scale);
  }

  pointTo(hex) {
    this.cursor = hex && this.terrainAt(...hex) ? hex : null;
    this.read();
  }

  // Only the hex is remembered, never its words: call this whenever what is on the map changes.
  read() {
    const at = this.cursor && labelOf(...this.cursor);
    const exits = this.chart.exits.filter(([, hexes]) => hexes.includes(at)).map(([side]) => `${side}'s exit zone`);
    const lines = at ? [`${at}: ${terrainWords(this.terrainAt(...this.cursor))}`, ...exits, ...this.contentsOf(at)] : [];
    if (this.pointed.textContent !== lines.join("\n")) this.pointed.textContent = lines.join("\n");
    this.outline.setAttribute("d", at ? hexagonAt(at) : "");
    this.pointed.classList.toggle("above", Boolean(at) && pointOf(at)[1] > this.middle[1] + 30 / this.scale);
  }

  terrainAt(column, row) {
    const { width, height, kinds, cells } = this.chart;
    if (column < 1 || row < 1 || column > width || row > height) return undefined;
    const changed = this.changes.size ? this.changes.get(labelOf(column, row)) : undefined;
    return changed ?? kinds[cells[(row - 1) * width + column - 1]];
  }

  // Thousands of hexes in full detail take too long for a map on the move, so they follow.
  paint(hurried = false) {
    cancelAnimationFrame(this.pending);
    clearTimeout(this.detailing);
    this.pending = 0;
    const size = [this.frame.clientWidth, this.frame.clientHeight], { scale } = this;
    const [left, top] = size.map((pixels, axis) => pixels / 2 - this.middle[axis] * scale);
    this.lens.setAttribute("transform", `translate(${left} ${top}) scale(${scale})`);
    [this.canvas.width, this.canvas.height] = size.map((pixels) => pixels * devicePixelRatio);
    const within = (start, pixels, pitch, most) => [
      Math.max(1, Math.floor(-start / scale / pitch) - 1),
      Math.min(most, Math.ceil((pixels - start) / scale / pitch) + 1),
    ];
    const columns = within(left, size[0], 1.5, this.chart.width);
    const rows = within(top, size[1], TALL, this.chart.height);
    const pen = this.canvas.getContext("2d");
    pen.scale(devicePixelRatio, devicePixelRatio);
    pen.translate(left, top);
    const crowded = hurried && (columns[1] - columns[0]) * (rows[1] - rows[0]) > 2500;
    if (scale < 5 || crowded) this.paintSketch(pen, columns, rows);
    else this.paintHexes(pen, columns, rows);
    this.paintRulers(pen, [left, top], columns, rows);
    if (scale >= 5 && crowded) this.detailing = setTimeout(() => this.paint(), 200);
    if (scale !== this.paintedAt) this.onZoom();
    this.paintedAt = scale;
    this.onMove();
  }

  colour(terrain) {
    terrain.colour ??= colourOf(terrain, ((terrain.level ?? 0) - this.lowest) / this.span);
    return terrain.colour;
  }

  // From far off a hex is a few pixels, and a brick of its colour will do.
  paintSketch(pen, [firstColumn, lastColumn], [firstRow, lastRow]) {
    const { scale } = this;
    for (let column = firstColumn; column <= lastColumn; column++) {
      for (let row = firstRow; row <= lastRow; row++) {
        const terrain = this.terrainAt(column, row), [x, y] = pointAt(column, row);
        pen.fillStyle = terrain.building ? "#8c7e73" : terrain.road ? "#bdb49f" : this.colour(terrain);
        pen.fillRect((x - 0.75) * scale, (y - TALL / 2) * scale, 1.5 * scale + 1, TALL * scale + 1);
      }
    }
  }

  paintHexes(pen, [firstColumn, lastColumn], [firstRow, lastRow]) {
    const { scale } = this, origin = pen.getTransform();
    pen.font = "9px sans-serif";
    pen.textAlign = "center";
    for (let column = firstColumn; column <= lastColumn; column++) {
      for (let row = firstRow; row <= lastRow; row++) {
        const terrain = this.terrainAt(column, row), [x, y] = pointAt(column, row);
        const around = WAYS.map((_, way) => this.terrainAt(...beside(column, row, way)));
        pen.translate(x * scale, y * scale);
        pen.scale(scale, scale);
        paintHex(pen, terrain, this.colour(terrain), around, scale);
        pen.setTransform(origin);
        pen.fillStyle = "#4a402880";
        if (scale >= 24) pen.fillText(labelOf(column, row), x * scale, (y - 0.8) * scale + 9);
        if (scale >= 24 && terrain.level) pen.fillText(`level ${terrain.level}`, x * scale, (y + 0.74) * scale);
      }
    }
  }

  // Column and row numbers keep to the map's edge or, once that is out of sight, to the frame's.
  paintRulers(pen, [left, top], columns, rows) {
    const { scale } = this, [x0, y0] = [Math.max(0.5 * scale - 22, -left), Math.max(TALL / 2 * scale - 15, -top)];
    const every = (pitch, room, [first, last]) => {
      const stride = [1, 2, 5, 10, 20, 50].find((n) => n * pitch * scale >= room) ?? 100;
      return Array.from({ length: last - first + 1 }, (_, k) => first + k).filter((n) => n % stride === 0);
    };
    pen.fillStyle = "#e9e4d6e0";
    pen.fillRect(-left, y0, this.frame.clientWidth, 15);
    pen.fillRect(x0, -top, 22, this.frame.clientHeight);
    pen.font = "11px sans-serif";
    pen.textAlign = "center";
    pen.fillStyle = "#4a463c";
    for (const column of every(1.5, 22, columns)) pen.fillText(twoDigits(column), 1.5 * column * scale, y0 + 12);
    for (const row of every(TALL, 15, rows)) pen.fillText(twoDigits(row), x0 + 11, TALL * row * scale + 4);
    pen.fillStyle = "#e9e4d6";
    pen.fillRect(x0, y0, 22, 15); // where the two rows of numbers would collide
  }
}
