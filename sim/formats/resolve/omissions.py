"""Warnings of what a scenario lists but its battles would leave out, or put somewhere else."""

from collections.abc import Callable, Iterable, Iterator
from functools import partial

from sim.board.hexes import Hex
from sim.board.terrain import CLEAR, Terrain
from sim.formats.resolve.checks import figures_for
from sim.formats.resolve.setup import flies
from sim.model.events import Event, UnitPlaced
from sim.model.figures import Figures
from sim.model.scenario import Map, Scenario, UnitSpec
from sim.rules.shared import ground, works

_NAMED = 6


def named(names: list[str]) -> str:
    more = f" and {len(names) - _NAMED} more" if len(names) > _NAMED else ""
    return ", ".join(names[:_NAMED]) + more


def omissions(scenario: Scenario) -> Iterator[str]:
    survey = _Survey(scenario)
    for side, force in scenario.sides.items():
        if not force.units:
            yield f"{side} has no units"
        troubles: dict[str, list[str]] = {}
        for unit, spec in force.units.items():
            if trouble := survey.unit(side, unit, spec):
                troubles.setdefault(trouble, []).append(unit)
        yield from (f"{side}'s {named(units)} {trouble}" for trouble, units in troubles.items())
    for kind, zone, owner in dict.fromkeys((w.kind, w.zone, w.side) for w in scenario.works):
        if zone:
            suits = partial(_can_be_dug, figures_for(scenario, owner, None), kind)
            if trouble := survey.room(zone, suits):
                yield f"{owner}'s {kind} {trouble}"
    for shell in scenario.shells:
        if shell.lands > scenario.turns:
            yield f"{shell.gun}'s shell will never land: {survey.too_late(shell.lands)}"


def never_placed(scenario: Scenario, events: list[Event]) -> Iterator[str]:
    """Of one finished battle, in which a crowd can leave a unit no room."""
    placed = {event.unit for event in events if isinstance(event, UnitPlaced)}
    for side, force in scenario.sides.items():
        due = [unit for unit, spec in force.units.items() if spec.arrives <= events[-1].turn]
        if absent := [unit for unit in due if unit not in placed]:
            yield f"{side}'s {named(absent)} found no hex to stand in, and never appeared"


def _can_be_dug(rules: Figures, kind: str, terrain: Terrain) -> bool:
    return not works.site_fault(rules, kind, terrain)


def kinds_of_ground(ground_map: Map, hexes: Iterable[Hex] | None = None) -> set[Terrain]:
    terrain = ground_map.terrain
    if hexes is not None:
        return {terrain.get(at, CLEAR) for at in hexes}
    some_clear = len(terrain) < ground_map.width * ground_map.height
    return {*terrain.values(), *[CLEAR] * some_clear}


class _Survey:
    def __init__(self, scenario: Scenario) -> None:
        self._scenario = scenario
        self._kinds: dict[str | None, set[Terrain]] = {}  # by zone; None is the whole map

    def too_late(self, turn: int) -> str:
        return f"it is due on turn {turn}, after the last turn, {self._scenario.turns}"

    def unit(self, side: str, unit: str, spec: UnitSpec) -> str:
        scenario = self._scenario
        if spec.arrives > scenario.turns:
            return f"will never arrive: {self.too_late(spec.arrives)}"
        unit_type = scenario.unit_types[spec.type]
        if not spec.zone or flies(spec, unit_type):
            return ""
        rules = figures_for(scenario, side, unit)
        return self.room(spec.zone, partial(ground.can_stand, rules, unit_type))

    def room(self, zone: str, suits: Callable[[Terrain], bool]) -> str:
        if any(map(suits, self._ground(zone))):
            return ""
        if any(map(suits, self._ground(None))):
            return f"will be placed outside the zone {zone}, which has no legal hex [turn.zones]"
        return "will never appear: the map has no legal hex to stand in [turn.zones]"

    def _ground(self, zone: str | None) -> set[Terrain]:
        if zone not in self._kinds:
            hexes = self._scenario.zones[zone] if zone else None
            self._kinds[zone] = kinds_of_ground(self._scenario.map, hexes)
        return self._kinds[zone]
