// What each key and button does on the replay page.
function onKey(event) {
  const { key, shiftKey, target } = event, size = shiftKey ? "phase" : "event";
  const action = {
    " ": () => play(),
    ArrowRight: () => step(size, 1),
    ArrowLeft: () => step(size, -1),
    ArrowDown: () => step("turn", 1),
    ArrowUp: () => step("turn", -1),
    Home: () => go(0),
    End: () => go(Infinity),
    Escape: () => follow(null),
    f: () => otherEnd(view.line) && go(otherEnd(view.line).place, true),
    m: () => map.sheet.focus(),
    u: () => followNext(view.known()),
    v: () => lookAs(views[(views.indexOf(view) + 1) % views.length]),
    ...zoomKeys(map),
  }[key.length === 1 ? key.toLowerCase() : key];
  // A control reached by Tab keeps its own keys. The speed menu opens with Enter, and not Space.
  const itsOwn = key === " " ? target.matches("button, summary")
    : target.id === "pace" && ["ArrowUp", "ArrowDown"].includes(key);
  if (!action || itsOwn || event.ctrlKey || event.metaKey || event.altKey) return;
  event.preventDefault();
  action();
}

function onClick({ target, detail }) {
  const { goes, line, unit } = target.closest("aside :is([data-goes], [data-line], #forces [data-unit])")?.dataset ?? {};
  if (detail) target.closest("button, summary")?.blur(); // after a click, Space still plays
  if (unit) follow(unit);
  if (goes ?? line) {
    play(false);
    go(+(goes ?? line), true);
  }
}

function listen() {
  const on = (id, name, listener) => byId(id).addEventListener(name, listener);
  addEventListener("keydown", onKey);
  addEventListener("click", onClick);
  addEventListener("hashchange", goToAddress);
  for (const one of document.querySelectorAll("[data-step]")) {
    one.addEventListener("click", () => step(one.dataset.step, +one.value));
  }
  on("tabs", "click", ({ target }) => {
    if (target.value) openTab(target.value);
    go(view.place);
  });
  on("play", "click", () => play());
  on("unfollow", "click", () => follow(null));
  on("scrub", "input", ({ target }) => go(+target.value));
  let byPointer = false;
  on("pace", "pointerdown", () => { byPointer = true; });
  on("pace", "focusout", () => { byPointer = false; });
  on("pace", "change", ({ target }) => byPointer && target.blur());
}
