// Words on the map. Each takes a place that covers no counter and no other label. Unless it is
// plainly nearest to its own subject, a line joins the two; one that finds no place is left out
// until the map is seen from nearer.
const MOST_LABELS = 150;
const LINE = 11.5; // pixels

// Between a point and a box, which is its middle and its half sizes.
const gapBetween = ([x, y], [left, top, wide, high]) =>
  Math.hypot(Math.max(0, Math.abs(x - left) - wide), Math.max(0, Math.abs(y - top) - high));

class Labels {
  constructor(scale, counters, size) {
    Object.assign(this, { pixel: 1 / scale, counters, size, left: MOST_LABELS });
    this.taken = counters.map(([x, y]) => [x, y, size / 2, size / 2]);
  }

  // `lines` are [text, style]. `gap` is how far the subject reaches. A label that is `needed` may
  // cover something.
  beside(lines, point, gap, needed = false) {
    if (this.left-- <= 0) return null;
    const { pixel } = this, wide = (3.1 * Math.max(...lines.map(([text]) => text.length)) + 2) * pixel;
    const around = (reach) => [[0, 1], [0, -1], [1, 0], [-1, 0], [1, 1], [-1, 1], [1, -1], [-1, -1]]
      .map(([dx, dy]) => {
        const high = LINE / 2 * lines.length * pixel, off = dx && dy ? 0.7 * reach : reach;
        return [point[0] + dx * (off + wide), point[1] + dy * (off + high), wide, high];
      });
    const plain = around(gap).find((box) => this.isClear(box) && this.isPlain(box, point));
    const box = plain ?? [7, 20].flatMap((more) => around(gap + more * pixel)).find((one) => this.isClear(one))
      ?? (needed && around(gap + 7 * pixel)[0]);
    if (!box) return null;
    this.taken.push(box);
    return svg("g", {}, !plain && this.pointer(point, box), lines.map(([text, style], k) => svg("text", {
      class: `label ${style}`, y: 4 + LINE * (k - (lines.length - 1) / 2), transform: placed(box, pixel),
    }, text)));
  }

  isClear([left, top, wide, high]) {
    return this.taken.every(([x, y, wide2, high2]) =>
      Math.abs(left - x) >= wide + wide2 || Math.abs(top - y) >= high + high2);
  }

  isPlain(box, point) {
    const own = gapBetween(point, box);
    return this.counters.every((other) => `${other}` === `${point}` || gapBetween(other, box) > own + 0.4 * this.size);
  }

  pointer(point, [left, top, wide, high]) {
    const end = [[left, wide], [top, high]]
      .map(([middle, half], axis) => Math.min(middle + half, Math.max(middle - half, point[axis])));
    const share = 0.4 * this.size / (Math.hypot(end[0] - point[0], end[1] - point[1]) || 1);
    return shape("pointer", `M${point.map((value, axis) => value + (end[axis] - value) * share)}L${end}`);
  }
}
