// One view of the battle at one line of its story. Seeking only sets and unsets keys.
const LAYERS = ["units", "last_seen", "observed", "sheets", "works", "ruins", "terrain", "shells",
  "falls", "lines", "mines", "flares", "held", "points"];
const NO_STORY = { turn: 0, phase: "set-up", text: "Nothing is logged.", style: "", working: {}, units: [] };

class Timeline {
  state = Object.fromEntries(LAYERS.map((layer) => [layer, new Map()]));
  replaced = []; // the value that each change made so far put aside
  repaint = true; // whether the ground has changed since it was last drawn
  place = 0;

  constructor({ side, changes, story, links, moments, special }) {
    Object.assign(this, { side, special });
    this.changes = Array.from({ length: changes.length / 4 }, (_, k) => {
      const [layer, key, value] = [1, 2, 3].map((part) => data.pool[changes[4 * k + part]]);
      return { place: changes[4 * k], layer, key, value };
    });
    this.story = story.map(([turn, ...pooled], place) => {
      const [phase, text, style, working, units, at] = pooled.map((index) => data.pool[index]);
      return { place, moment: moments[place], turn, phase, text, style, working, units, at };
    });
    for (const [firing, landing] of links) {
      this.story[landing].firing = this.story[firing];
      this.story[firing].landing ??= this.story[landing];
    }
    if (!story.length) this.story.push({ place: 0, ...NO_STORY });
  }

  get line() { return this.story[this.place]; }

  get atEnd() { return this.place === this.story.length - 1; }

  seek(place) {
    this.place = Math.max(0, Math.min(place, this.story.length - 1));
    const { changes, replaced } = this;
    while (changes[replaced.length]?.place <= this.place) {
      replaced.push(this.set(changes[replaced.length], changes[replaced.length].value));
    }
    while (changes[replaced.length - 1]?.place > this.place) {
      this.set(changes[replaced.length - 1], replaced.pop());
    }
  }

  set({ layer, key }, value) {
    const things = this.state[layer], before = things.get(key) ?? null;
    if (value === null) things.delete(key);
    else things.set(key, value);
    this.repaint ||= layer === "terrain";
    return before;
  }

  lastLine(test) {
    return Math.max(0, this.story.findLastIndex(test));
  }

  // The place one event, or the end of one phase or turn, on (1) or back (-1). With `unit`, only
  // its events count.
  stepped(size, way, unit) {
    const stops = (line) => {
      const next = this.story[line.place + 1];
      if (size === "event") return !unit || line.units.includes(unit);
      return !next || line.turn !== next.turn || line[size] !== next[size];
    };
    let place = this.place + way;
    while (this.story[place] && !stops(this.story[place])) place += way;
    return place;
  }

  // Every unit that this view knows of, as [name, unit, how it is known].
  known() {
    const all = new Map();
    for (const how of ["observed", "last_seen", "units"]) {
      for (const [name, unit] of this.state[how]) all.set(name, [name, unit, how]);
    }
    return [...all.values()];
  }

  // Where this view has seen a unit so far: the hexes of each spell in sight, with their turns.
  trail(name) {
    const spells = [[]];
    for (const { place, layer, key, value } of this.changes.slice(0, this.replaced.length)) {
      if (layer !== "units" || key !== name) continue;
      if (!value) spells.push([]);
      else if (value.at && value.at !== spells.at(-1).at(-1)?.at) {
        spells.at(-1).push({ at: value.at, turn: this.story[place].turn });
      }
    }
    return spells.filter((spell) => spell.length);
  }
}
