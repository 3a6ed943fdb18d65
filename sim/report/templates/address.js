// The place, the view, the unit followed and the map's framing, kept in the page's address.
class Address {
  written = []; // when, lately: a browser refuses too many changes of address

  read() {
    const given = new URLSearchParams(location.hash.slice(1));
    const numbers = (name) => (given.get(name) ?? "").split(",").map(parseFloat).filter(Number.isFinite);
    const [line] = numbers("line"), framing = numbers("map");
    return {
      side: given.get("view"), unit: given.get("unit"),
      place: line === undefined ? undefined : Math.round(line) - 1,
      framing: framing.length === 3 && framing[2] > 0 ? framing : null,
    };
  }

  write({ side, place, unit, framing }) {
    const parts = { line: place + 1, view: side, unit, map: framing?.map((n) => +n.toFixed(1)).join(",") };
    const given = new URLSearchParams(Object.entries(parts).filter(([, value]) => value));
    this.hash = `#${given}`.replaceAll("%2C", ",");
    this.written = this.written.filter((time) => performance.now() - time < 30_000);
    if (this.written.length < 50) this.flush();
    else this.waiting ||= setTimeout(() => this.flush(), 700);
  }

  flush() {
    clearTimeout(this.waiting);
    this.waiting = 0;
    if (location.hash === this.hash) return;
    this.written.push(performance.now());
    history.replaceState(null, "", this.hash);
  }
}
