"""Files of rule cases: one case, or `cases` with a `common` part that each is laid over."""

import re
from collections.abc import Iterable, Iterator
from math import prod
from pathlib import Path

from msgspec.structs import replace

from sim.errors import Fault, InputError
from sim.formats.case import Case
from sim.formats.case_parts import Parts
from sim.formats.resolve import layers
from sim.formats.resolve.build import resolved
from sim.formats.resolve.form import ScenarioForm, map_size
from sim.formats.resolve.layers import Overrides
from sim.formats.resolve.limits import check_run_ons
from sim.formats.text import read_text
from sim.formats.typed_yaml import hints, words
from sim.formats.typed_yaml.parse import MOST_BYTES, parse_file
from sim.formats.typed_yaml.reader import Reader, text_of
from sim.formats.typed_yaml.tree import MOST_FAULTS, Faults, Node, from_python
from sim.model.scenario import Record

CASE_KEYS = ("clauses", "orders", "dice", "expect", "never", "counts", "state")
MOST_CASES = 500  # in one file
MOST_WORK = 1_000_000  # values and hexes of map, over all the cases of a file

_MARKS = ("cases", "common", *CASE_KEYS)
_HAS_A_MARK = re.compile(rf"\b({'|'.join(_MARKS)})['\"]?\s*:", re.IGNORECASE)


class CaseList(Record, frozen=True):
    format: int = 1
    common: Node | None = None
    cases: tuple[Node, ...] = ()


def is_case(path: str | Path) -> bool:
    """Whether this file holds cases. One that cannot be read does not."""
    try:
        if not _HAS_A_MARK.search(read_text(Path(path), MOST_BYTES)):
            return False  # so that a plain scenario is not parsed twice
        return any(key in _MARKS for key in parse_file(Path(path), []).entries)
    except InputError:
        return False


def cases_beside(rule_paths: Iterable[str | Path]) -> list[Path]:
    """A file of house rules keeps its own cases in the YAML file of the same name."""
    return list(filter(is_case, (Path(path).with_suffix(".yaml") for path in rule_paths)))


def load_cases(path: str | Path, overrides: Overrides = ()) -> list[Case]:
    """Every case in a file. Raises `InputError` with the faults of them all."""
    found: list[Fault] = []
    root = layers.in_current_format(parse_file(Path(path), found))
    overall = Faults(root, found)
    cases = []
    budget = _Budget(overall)
    # A map of a stated size is paid for before any is made; one from boards, once it is read.
    trees = []
    for tree in _trees(root, overall):
        budget.spend(tree, tree.size, _stated_area(tree))
        trees.append(tree)
    for tree in trees:
        found = []
        tree = layers.overridden(tree, overrides, found)
        faults = Faults(_with_defaults(tree), found)
        cases.append(case := _case(faults, open_ended="turns" not in tree.entries))
        check_run_ons(case.scenario.map, faults)
        for fault in faults.found[:MOST_FAULTS]:
            overall.note(fault)
        budget.spend(
            tree, 0, case.scenario.map.width * case.scenario.map.height - _stated_area(tree)
        )
    overall.stop_if_any()
    return cases


class _Budget:
    def __init__(self, faults: Faults) -> None:
        self.faults = faults
        self.spent = 0

    def spend(self, tree: Node, values: int, hexes: int) -> None:
        self.spent += values + hexes // 2
        if self.spent > MOST_WORK:
            self.faults.note(tree.fault("these cases are past the limit for one file", "split it"))
            raise self.faults.error()


def _stated_area(tree: Node) -> int:
    try:
        return prod(map_size(text_of(tree.find(("map", "size")))))
    except words.Misread:
        return 0


def _trees(root: Node, faults: Faults) -> Iterator[Node]:
    if "cases" not in root.entries:
        yield layers.layered(root, faults.found)
        return
    listing: CaseList = Reader(faults).read(root, CaseList)
    if not 1 <= len(listing.cases) <= MOST_CASES:
        faults.add(("cases",), f"a file holds from 1 to the limit of {MOST_CASES} cases")
        return
    common = listing.common or Node({})
    if common.value and not common.entries:
        faults.add(("common",), "expected the keys and values that the cases share")
    common = layers.layered(common, faults.found)
    for node in listing.cases:
        if node.entries:
            yield layers.over(common, layers.layered(node, faults.found))
        else:
            faults.note(node.fault("a case is a list of `key: value` lines", "begin with `name:`"))


def _with_defaults(tree: Node) -> Node:
    defaults: dict[str, object] = {"turns": 1}
    if not tree.entries.get("map", Node(None)).entries.keys() & {"board", "boards"}:
        defaults["map"] = {"size": "30x30"}
    return layers.over(from_python(defaults, tree.source), tree)


def _case(faults: Faults, open_ended: bool) -> Case:
    tree = faults.root
    keys = [*(field.name for field in hints.fields(ScenarioForm).values()), *CASE_KEYS]
    known = [*map(words.fold, keys), layers.HOUSE_RULES]
    strays = {key: node for key, node in tree.entries.items() if key not in known}
    for node in strays.values():
        cause = f"unknown key {words.shown(node.key)}"
        faults.unread((node.key,), node, cause, words.suggestion(node.key, keys))
    scenario = resolved(tree.without(*CASE_KEYS, *strays), faults)
    parts = Parts(scenario, faults)
    orders = parts.orders()
    script, always = parts.dice()
    last = max((order.turn for order in orders), default=0)
    if last > scenario.turns and not open_ended:
        faults.add(("turns",), f"the battle would end before the orders for turn {last}")
    rolls_initiative = any(key.split()[0] == "initiative" for key in (*script, *always))
    first = scenario.first or (None if rolls_initiative else next(iter(scenario.sides), None))
    clauses = parts.reader.read(
        tree.entries.get("clauses", Node([])), tuple[str, ...], ("clauses",)
    )
    return Case(
        name=scenario.name,
        clauses=tuple(map(words.fold, clauses)),
        source=tree.source,
        line=tree.line,
        scenario=replace(scenario, turns=max(scenario.turns, last), first=first),
        orders=orders,
        script=script,
        always=always,
        expect=parts.expectations("expect"),
        never=parts.expectations("never"),
        counts=parts.expectations("counts"),
        state=parts.state(),
    )
