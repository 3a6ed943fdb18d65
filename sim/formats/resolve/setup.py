"""Whether what starts on the map may start there."""

from collections.abc import Iterator, Sequence
from typing import NamedTuple

from sim.board.hexes import Hex
from sim.board.terrain import CLEAR, Terrain
from sim.errors import Refusal
from sim.formats.resolve.checks import figures_for
from sim.formats.typed_yaml.tree import Faults, Trail
from sim.model.figures import Figures
from sim.model.scenario import Scenario, UnitSpec
from sim.model.unit_type import UnitType
from sim.rules.shared import ground, works


class Counter(NamedTuple):
    """A unit that starts on the ground, in a hex that the scenario names."""

    side: str
    id: str
    at: Hex
    spec: UnitSpec
    type: UnitType
    rules: Figures

    @property
    def trail(self) -> Trail:
        return ("sides", self.side, "units", self.id)


def stacks(scenario: Scenario) -> list[list[Counter]]:
    """Those of one side that come to one hex at one time."""
    found: dict[tuple[str, Hex, int], list[Counter]] = {}
    for side, forces in scenario.sides.items():
        for unit, spec in forces.units.items():
            unit_type = scenario.unit_types.get(spec.type)
            if spec.at and unit_type and not flies(spec, unit_type):
                rules = figures_for(scenario, side, unit)
                counter = Counter(side, unit, spec.at, spec, unit_type, rules)
                found.setdefault((side, spec.at, spec.arrives), []).append(counter)
    return list(found.values())


def flies(spec: UnitSpec, unit_type: UnitType) -> bool:
    return unit_type.kind == "aircraft" or (unit_type.kind == "vtol" and spec.elevation != 0)


def stack_faults(stack: Sequence[Counter], terrain: Terrain) -> Iterator[tuple[Counter, Refusal]]:
    for counter in stack:
        if not ground.can_stand(counter.rules, counter.type, terrain, named=True):
            yield counter, Refusal("map.terrain", f"a {counter.spec.type} cannot stand there")
        if counter.spec.hidden and not ground.can_hide(terrain):
            reason = "nothing hides on a bare road, paving, a bridge or water"
            yield counter, Refusal("tacops.hidden", reason)
    # Any one unit fits a hex, however large it is.
    types = [counter.type for counter in stack]
    if len(stack) > 1 and (fault := ground.stacking_fault(stack[-1].rules, types)):
        yield stack[-1], fault


def check_setup(scenario: Scenario, faults: Faults) -> None:
    sites = _sites(scenario, faults)
    inside: dict[tuple[Hex, int, str], list[Counter]] = {}
    for stack in stacks(scenario):
        at = stack[0].at
        for counter, fault in stack_faults(stack, scenario.map.terrain.get(at, CLEAR)):
            faults.add((*counter.trail, "at"), f"at {at}, {fault}")
        for counter in stack:
            if counter.spec.inside and at not in sites:
                faults.add((*counter.trail, "inside"), f"{at} has no work [sangar.foxhole]")
            elif at in sites and _starts_inside(counter, sites[at]):
                holder = "" if sites[at] == "sangar" else counter.side
                inside.setdefault((at, counter.spec.arrives, holder), []).append(counter)
    for (at, _, _), occupants in inside.items():
        if refusal := _crowding(sites[at], occupants):
            fix = "move a unit, or leave it outside with `inside: false`"
            faults.add((*occupants[-1].trail, "at"), f"at {at}, {refusal}", fix)


def _sites(scenario: Scenario, faults: Faults) -> dict[Hex, str]:
    sites: dict[Hex, str] = {}
    for index, work in enumerate(scenario.works):
        if work.at is None:
            continue
        rules = figures_for(scenario, work.side, None)
        reason = works.site_fault(rules, work.kind, scenario.map.terrain.get(work.at, CLEAR))
        if work.at in sites:
            reason = f"there is already a {sites[work.at]}, and a hex holds one work"
        if reason:
            faults.add(("works", index), f"at {work.at}, {reason} [sangar.setup]")
        sites.setdefault(work.at, work.kind)
    return sites


def _starts_inside(counter: Counter, kind: str) -> bool:
    if counter.spec.inside is not None:
        return counter.spec.inside
    return counter.type.holds_works and (kind, counter.type.kind) != ("foxhole", "gun")


def _crowding(kind: str, occupants: Sequence[Counter]) -> Refusal | None:
    manned = [c for c in occupants if c.type.kind != "gun" or c.spec.crew]
    if len({counter.side for counter in manned}) > 1:
        return Refusal("sangar.melee", "only one side can be inside a sangar")
    return works.room_fault(occupants[-1].rules, kind, [counter.type for counter in occupants])
