"""A finished battle's rows, counted from its events in one pass."""

from collections import Counter
from collections.abc import Callable, Sequence
from typing import Any

from sim.engine.battle import Result
from sim.formats.results_tables import CONDITIONS, BattleRow, ClauseRow, HexRow, Outcome, UnitRow
from sim.lab.reliance import cited_in
from sim.lab.why.moments import moments_of
from sim.model import events as ev
from sim.model.orders import Pass
from sim.model.scenario import Scenario


def outcome_of(scenario: Scenario, result: Result, events: Sequence[ev.Event]) -> Outcome:
    points = tuple(result.points[side][name] for side in scenario.sides for name in CONDITIONS)
    battle = BattleRow(
        reason=result.reason,
        winner=result.winner,
        turns=result.turns,
        orders=result.orders,
        margin=_margin(scenario, result),
        digest=result.digest,
        points=points,
    )
    roll = _Roll(scenario)
    for event in events:
        if count := _COUNTED.get(type(event)):
            count(roll, event)
    hexes = [HexRow(*place, count) for place, count in roll.hexes.items()]
    moments = moments_of(scenario, events, battle.margin)
    return Outcome(battle, list(roll.units.values()), hexes, moments=moments)


def clause_rows(events: Sequence[ev.Event]) -> list[ClauseRow]:
    cited = Counter(clause for event in events for clause in cited_in([event]))
    return [ClauseRow(*entry) for entry in sorted(cited.items())]


def _margin(scenario: Scenario, result: Result) -> int:
    totals = {side: sum(points.values()) for side, points in result.points.items()}
    first, second = scenario.sides
    if needs := scenario.victory.needs:
        return (totals[needs.side] - needs.points) * (1 if needs.side == first else -1)
    return totals[first] - totals[second]


class _Roll:
    def __init__(self, scenario: Scenario) -> None:
        self.units = {
            name: UnitRow(name, side, spec.type)
            for side, force in scenario.sides.items()
            for name, spec in force.units.items()
        }
        self.hexes: Counter[tuple[str, str, str]] = Counter()
        self._inside: dict[str, bool] = {}  # of each unit in play
        self._struck: set[tuple[str, str, int, str]] = set()

    def placed(self, event: ev.UnitPlaced) -> None:
        row = self.units.setdefault(event.unit, UnitRow(event.unit, event.side, event.type))
        row.fate = "survived"
        self._inside[event.unit] = event.inside

    def moved(self, event: ev.UnitMoved) -> None:
        if event.unit in self._inside:
            self._inside[event.unit] = event.inside

    def ordered(self, event: ev.Ordered) -> None:
        acts = event.turn > 0 and event.decision != "deploy" and not isinstance(event.order, Pass)
        if acts and (row := self.units.get(getattr(event.order, "unit", ""))):
            row.orders += 1

    def fired(self, event: ev.ShotFired | ev.ShellFired) -> None:
        if row := self.units.get(event.unit):
            row.shots += 1

    def landed(self, event: ev.ShellLanded) -> None:
        if event.at:
            self.hexes["shell", event.side, event.at] += 1

    def harmed(self, event: ev.UnitHarmed) -> None:
        self.units[event.unit].damage_taken += event.points
        if enemy := self.struck(event):
            enemy.damage += event.points

    def destroyed(self, event: ev.UnitDestroyed) -> None:
        row = self._gone(event, "destroyed")
        row.killed_by = event.by
        if enemy := self.struck(event):
            enemy.kills += 1
        if event.at:
            self.hexes["death", row.side, event.at] += 1

    def exited(self, event: ev.UnitExited) -> None:
        self._gone(event, "exited")

    def struck(self, event: ev.UnitHarmed | ev.UnitReduced | ev.UnitDestroyed) -> UnitRow | None:
        """Credit the blow, and give the attacker's row if it is the victim's enemy."""
        attacker = self.units.get(event.by)
        if attacker is None:
            return None
        friendly = attacker.side == self.units[event.unit].side
        # One blast harms a tank in several places and then destroys it, but is one hit.
        if (blow := (event.by, event.unit, event.turn, event.phase)) not in self._struck:
            self._struck.add(blow)
            attacker.hits += not friendly
            attacker.friendly_fire += friendly
        return None if friendly else attacker

    def _gone(self, event: ev.UnitDestroyed | ev.UnitExited, fate: str) -> UnitRow:
        row = self.units[event.unit]
        row.fate, row.cause, row.last_turn = fate, event.clause, event.turn
        self._inside.pop(event.unit, None)
        return row

    def turn_began(self, event: ev.TurnBegan) -> None:
        if event.turn > 1:
            self._close_turn(event.turn - 1)

    def battle_ended(self, event: ev.BattleEnded) -> None:
        self._close_turn(event.turn)

    def _close_turn(self, turn: int) -> None:
        for name, inside in self._inside.items():
            row = self.units[name]
            row.turns_in_cover += inside
            row.last_turn = turn


_COUNTED: dict[type[ev.Event], Callable[[_Roll, Any], object]] = {
    ev.UnitPlaced: _Roll.placed,
    ev.UnitMoved: _Roll.moved,
    ev.Ordered: _Roll.ordered,
    ev.ShotFired: _Roll.fired,
    ev.ShellFired: _Roll.fired,
    ev.ShellLanded: _Roll.landed,
    ev.UnitHarmed: _Roll.harmed,
    ev.UnitReduced: _Roll.struck,
    ev.UnitDestroyed: _Roll.destroyed,
    ev.UnitExited: _Roll.exited,
    ev.TurnBegan: _Roll.turn_began,
    ev.BattleEnded: _Roll.battle_ended,
}
