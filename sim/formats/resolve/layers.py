"""One tree from many layers: the files that a scenario extends, itself, and then `--set`."""

import os
from collections.abc import Iterable, Mapping, Sequence
from importlib.resources import files
from pathlib import Path
from typing import TypeAlias

from sim.errors import Fault, InputError
from sim.formats import catalogue
from sim.formats.megamek.mms import Imported, read_mms
from sim.formats.output import plain, storable
from sim.formats.typed_yaml import words
from sim.formats.typed_yaml.parse import DEEPEST, parse, parse_file
from sim.formats.typed_yaml.tree import Node, Trail, from_python, merged

Overrides: TypeAlias = Mapping[str, object] | Sequence[str]

FORMAT = 1
LONGEST_CHAIN = 8  # files, by `extends`
SET = "--set"
HOUSE_RULES = "house-rules"  # a setting that no file may have, since it names code to run
WEATHER = {
    "light": "weather.spotting.light",
    "sky": "weather.spotting.sky",
    "wind": "weather.to-hit.wind",
    "wind-toward": "weather.to-hit.wind-toward",
}

_PLACES = ("at", "zone", "off-board")
_BOARDS = ("board", "boards")
_NAMED = {"sides": "side", "units": "unit", "special-rules": "special rule"}


def bundled_folder() -> Path:
    return Path(str(files("sangar_scenarios")))


def bundled_scenarios() -> list[str]:
    return sorted(path.stem for path in bundled_folder().glob("*.yaml"))


def beside(node: Node, name: str) -> Path:
    """A path is relative to the file that names it, whichever slash that file was written with."""
    return Path(node.source).parent / name.replace("\\", "/")


def locate(name: str | Path, named_by: Node | None = None) -> Path:
    """A file if there is one of this name, and otherwise a bundled scenario."""
    path = beside(named_by, str(name)) if named_by else Path(name)
    bundled = bundled_scenarios()
    if not os.path.isfile(path) and (meant := words.meant(str(name), bundled)) in bundled:  # noqa: PTH113
        return bundled_folder() / f"{meant}.yaml"
    if os.path.exists(path):  # noqa: PTH110 (pathlib's raises on a name that no file can have)
        return path
    cause = f"there is no file or bundled scenario called {words.name(repr(str(name))[:150])}"
    fix = "" if path.suffix else words.suggestion(str(name), bundled)
    for suffix in (".yaml", ".yml"):
        if os.path.isfile(path.parent / f"{path.stem}{suffix}"):  # noqa: PTH113
            fix = f"did you mean {path.stem}{suffix}?"
    raise InputError(named_by.fault(cause, fix) if named_by else Fault(cause, fix=fix))


def read_tree(path: Path, faults: list[Fault]) -> Node:
    """Of a scenario of ours, or of MegaMek's."""
    if path.suffix.lower() == ".mms":
        return tree_of(read_mms(path), path)
    return parse_file(path, faults)


def tree_of(imported: Imported, source: Path) -> Node:
    notes = [storable(plain(note))[: words.LONGEST_PROSE] for note in imported.notes]
    data = imported.data and imported.data.absolute()
    return from_python({**imported.document, "warnings": notes, "megamek": data}, str(source))


def layered(tree: Node, faults: list[Fault], chain: tuple[Path, ...] = ()) -> Node:
    """A file's tree, laid over all that it extends."""
    if node := tree.entries.get(HOUSE_RULES):
        faults.append(node.fault("a file cannot load code", "give it with --rules FILE.py"))
    tree = _canonical(in_current_format(tree.without(HOUSE_RULES) if node else tree), faults)
    parent = tree.entries.get("extends")
    if parent is None or not isinstance(parent.value, str):
        return tree
    chain = (*chain, Path(tree.source).resolve())
    path = locate(parent.value, parent)
    if path.resolve() in chain:
        raise InputError(
            parent.fault(f"extends: {words.shown(path.name)} ends up extending itself")
        )
    if len(chain) >= LONGEST_CHAIN:
        raise InputError(
            parent.fault(f"extends: past the limit of {LONGEST_CHAIN} files in a chain")
        )
    return over(layered(read_tree(path, faults), faults, chain), tree.without("extends"))


def over(base: Node, layer: Node) -> Node:
    """The layer merged onto the base; what is missing from both is looked for in the layer."""
    return layer._replace(value=merged(base, layer, _rivals).value)


def in_current_format(tree: Node) -> Node:
    """The one place that knows of versions: a new format migrates older trees here."""
    node = tree.entries.get("format")
    if node is None or not isinstance(node.value, str):
        return tree
    try:
        version = words.whole(node.value)
    except words.Misread:
        return tree  # the reader reports it
    if version != FORMAT:
        cause = f"the file is in format {version}, and this Sangar reads format {FORMAT}"
        fix = "upgrade Sangar" if version > FORMAT else f"write `format: {FORMAT}`"
        raise InputError(node.fault(cause, fix))
    return tree


def _rivals(trail: Trail, key: str) -> Iterable[str]:
    """A unit has one place and a map one source, so a later layer's replaces an earlier one's."""
    if len(trail) == 4 and trail[::2] == ("sides", "units") and key in _PLACES:
        return _PLACES
    if trail == ("map",) and key in _BOARDS:
        return (*_BOARDS, "size", "generate", "seed")
    return _BOARDS if trail == ("map",) and key == "generate" else ()


def _canonical(tree: Node, faults: list[Fault]) -> Node:
    """Spell each figure one way, as one dotted key under `rules`, so that layers meet on it."""
    entries = dict(tree.entries)
    rules = entries.get("rules")
    figures = _dotted(rules, faults).entries if rules else {}
    if weather := entries.get("weather"):
        for key, figure in WEATHER.items():
            if node := weather.entries.get(key) if weather.value is not None else weather:
                _add_figure(figures, node._replace(key=figure), faults)
        if weather.entries:
            entries["weather"] = weather.without(*WEATHER)
    if figures:
        entries["rules"] = (rules or tree)._replace(value=figures, key="rules")
    if (special := entries.get("special-rules")) and special.entries:
        named = {name: _special_rule(rule, faults) for name, rule in special.entries.items()}
        entries["special-rules"] = special._replace(value=named)
    return tree._replace(value=entries)


def _special_rule(rule: Node, faults: list[Fault]) -> Node:
    if isinstance(rule.value, str):
        return rule.nested(["on"])
    if "rules" not in rule.entries:
        return rule
    return rule._replace(value=rule.entries | {"rules": _dotted(rule.entries["rules"], faults)})


def _dotted(table: Node, faults: list[Fault]) -> Node:
    if not table.entries:
        return table
    figures: dict[str, Node] = {}
    for entry in table.entries.values():
        if not entry.entries:
            _add_figure(figures, entry, faults)
        for cell in _dotted(entry, faults).entries.values():
            _add_figure(figures, cell._replace(key=f"{entry.key}.{cell.key}"), faults)
    return table._replace(value=figures)


def _add_figure(figures: dict[str, Node], node: Node, faults: list[Fault]) -> None:
    first = figures.setdefault(words.fold(node.key), node)
    if first is not node:
        cause = f"duplicate key {words.shown(node.key)}, also given on line {first.line}"
        faults.append(node.fault(cause, "keep one of them"))


def names_rule_file(key: str) -> bool:
    return words.fold(key) == HOUSE_RULES


def _with_rule_file(tree: Node, path: str) -> Node:
    paths = [*tree.entries.get(HOUSE_RULES, Node(None)).items, Node(path, SET)]
    return tree._replace(value=tree.entries | {HOUSE_RULES: Node(paths, SET, key=HOUSE_RULES)})


def rule_paths(tree: Node) -> list[str]:
    """The files of house rules that settings have named. `layered` lets no file name one."""
    named = tree.entries.get(HOUSE_RULES, Node(None)).items
    return [str(node.value) for node in named if node.source == SET]


def overridden(tree: Node, overrides: Overrides, faults: list[Fault]) -> Node:
    """Apply each KEY=VALUE in turn. A value given as text is YAML."""
    for key, value in _pairs(overrides, faults):
        if names_rule_file(key):
            tree = _with_rule_file(tree, str(value))
            continue
        try:
            node = _setting(value, faults)
            layer = node.nested(_steps(tree, key, adds=bool(node.entries)))
        except words.Misread as error:
            faults.append(Fault(f"{words.shown(key)[1:-1]}: {error.cause}", SET, None, error.fix))
        else:
            tree = merged(tree, _canonical(in_current_format(layer), faults), _rivals)
    return tree


def _pairs(overrides: Overrides, faults: list[Fault]) -> Iterable[tuple[str, object]]:
    if isinstance(overrides, Mapping):
        yield from overrides.items()
        return
    for setting in [overrides] if isinstance(overrides, str) else overrides:
        key, equals, value = setting.partition("=")
        if equals and value.strip():
            yield key, value
        else:
            fix = "write KEY=VALUE, as in turns=8"
            faults.append(Fault(f"{words.shown(setting)} gives no value", SET, None, fix))


def _setting(value: object, faults: list[Fault]) -> Node:
    if not isinstance(value, str):
        return from_python(value, SET)
    try:
        return _unnumbered(parse(value, SET, faults))
    except InputError as error:
        raise words.Misread(error.faults[0].cause, error.faults[0].fix) from None


def _unnumbered(node: Node) -> Node:
    if isinstance(node.value, dict):
        node = node._replace(value={key: _unnumbered(item) for key, item in node.value.items()})
    elif isinstance(node.value, list):
        node = node._replace(value=[_unnumbered(item) for item in node.value])
    return node._replace(line=None)


def _steps(tree: Node, key: str, adds: bool) -> list[str]:
    """Split a key at its dots, except those inside a name that the scenario already has."""
    parts = [part.strip() for part in key.split(".")]
    if len(parts) > DEEPEST or not all(parts):
        raise words.Misread("this is not a key", "write one such as sides.blue.agent")
    if words.fold(parts[0]) == "extends":
        raise words.Misread("only a file can extend another")
    if words.fold(key) in catalogue.figures():
        raise words.Misread("a figure goes under `rules`", f"write rules.{key}")
    steps: list[str] = []
    while parts:
        joined = (".".join(parts[:length]) for length in range(len(parts), 0, -1))
        step = next((name for name in joined if words.fold(name) in tree.entries), parts[0])
        parts = parts[step.count(".") + 1 :]
        what = _NAMED.get(words.fold(steps[-1])) if len(steps) in (1, 3) else None
        if what and (parts or not adds):  # only a whole record can bring in a new name
            words.choose(step, [node.key for node in tree.entries.values()], what)
        steps.append(step)
        tree = tree.entries.get(words.fold(step), Node({}))
    return steps
