"""Siting works and placing units, at set-up or as reinforcements (turn.zones)."""

from collections.abc import Callable, Iterable, Iterator, Sequence
from typing import Final

from sim.board.hexes import DIRECTIONS, Hex, distance, heading, label
from sim.board.terrain import is_paved
from sim.errors import Refusal
from sim.model.events import Remarked, WorkPlaced
from sim.model.game import Game
from sim.model.orders import Decision, Deploy, Dig, Order, Pass
from sim.model.records import Work
from sim.model.ruleset import OrderRule
from sim.model.scenario import WorkKind
from sim.model.unit import Unit
from sim.rules.crossing import muster
from sim.rules.shared import ground, placing, works
from sim.rules.shared.aiming import on_map

CLAUSE: Final = "turn.zones"
_NEARBY: Final = 12  # hexes to choose from, when a zone has none that will do


def _within_zone(game: Game, zone: Sequence[Hex], suits: Callable[[Hex], bool]) -> list[Hex]:
    """The zone's hexes that suit, or failing that the nearest few outside it."""
    if found := [at for at in zone if suits(at)]:
        return found
    middle = zone[len(zone) // 2]
    outside = [at for at in game.board.hexes if suits(at)]
    return sorted(outside, key=lambda at: distance(at, middle))[:_NEARBY]


def _site_fault(game: Game, decision: Decision, at: Hex) -> str | None:
    if at in game.works:
        return f"{at} already has a {game.works[at].kind}"
    rules = muster.rules_for(game.scenario, game.turn, decision.side)
    return works.site_fault(rules, decision.work or "sangar", game.board.terrain[at])


def sites(game: Game, decision: Decision) -> list[Hex]:
    zone = game.scenario.zones[decision.zone or ""]
    return _within_zone(game, zone, lambda at: not _site_fault(game, decision, at))


class DigRule(OrderRule):
    def options(self, known: Game, decision: Decision, unit: str) -> Iterable[Order]:
        return [Dig(at) for at in sites(known, decision)]

    def check(self, known: Game, decision: Decision, order: Dig) -> Hex:
        at = order.at
        if fault := _site_fault(known, decision, on_map(known, at)):
            raise Refusal("sangar.setup", fault)
        if at not in known.scenario.zones[decision.zone or ""] and at not in sites(known, decision):
            raise Refusal(CLAUSE, f"{at} is outside the zone {decision.zone}")
        return at

    def apply(self, game: Game, decision: Decision, plan: Hex) -> None:
        dig(game, decision.work or "sangar", plan, decision.side)

    def on_pass(self, game: Game, decision: Decision, unit: str, order: Pass) -> None:
        if choices := sites(game, decision):
            self.apply(game, decision, choices[len(choices) // 2])
        else:
            text = f"there is nowhere for {decision.side}'s {decision.work}, so it is dropped"
            game.emit(Remarked("sangar.setup", text))


def dig(game: Game, kind: WorkKind, at: Hex, side: str | None) -> None:
    game.works = {**game.works, at: Work(kind, side)}
    game.emit(WorkPlaced(kind, at, side))


def _party(game: Game, unit: Unit) -> list[Unit]:
    return [unit, game.units[unit.crew]] if unit.crew else [unit]


def _stand_fault(game: Game, unit: Unit, at: Hex) -> Refusal | None:
    if unit.elevation:
        return None
    if not ground.can_stand(unit.rules, unit.type, game.board.terrain[at], at == unit.spec.at):
        return Refusal("map.terrain", f"{unit.id} cannot stand at {at}")
    known = [u for u in game.knowledge[unit.side].units.values() if u.at == at and u.on_ground]
    if not known:
        return None
    if any(other.side != unit.side for other in known):
        return Refusal(CLAUSE, f"the enemy is at {at}")
    return ground.stacking_fault(unit.rules, [u.type for u in (*known, *_party(game, unit))])


def places(game: Game, unit: Unit) -> list[Hex]:
    zone = game.scenario.zones[unit.spec.zone] if unit.spec.zone else (unit.spec.at or "0101",)
    return _within_zone(game, zone, lambda at: not _stand_fault(game, unit, at))


class DeployRule(OrderRule):
    def options(self, known: Game, decision: Decision, unit: str) -> Iterable[Order]:
        return [Deploy(unit, at) for at in places(known, known.units[unit])]

    def check(self, known: Game, decision: Decision, order: Deploy) -> Deploy:
        _check(known, known.units[order.unit], order)
        return order

    def apply(self, game: Game, decision: Decision, plan: Deploy) -> None:
        place(game, game.units[plan.unit], plan)

    def on_pass(self, game: Game, decision: Decision, unit: str, order: Pass) -> None:
        place_by_default(game, game.units[unit])


def _check(game: Game, unit: Unit, order: Deploy) -> None:
    at = on_map(game, order.at)
    if fault := _stand_fault(game, unit, at):
        raise fault
    if at not in game.scenario.zones[unit.spec.zone or ""] and at not in places(game, unit):
        raise Refusal(CLAUSE, f"{at} is outside the zone {unit.spec.zone}")
    if order.inside and (fault := _entry_fault(game, unit, at)):
        raise fault
    if order.hidden and not (unit.spec.hidden and ground.can_hide(game.board.terrain[at])):
        raise Refusal("tacops.hidden", f"{unit.id} cannot hide at {at}")


def _entry_fault(game: Game, unit: Unit, at: Hex) -> Refusal | None:
    return works.entry_fault(game, unit, at, [one.type for one in _party(game, unit)])


def place(game: Game, unit: Unit, order: Deploy) -> None:
    at, spec = order.at, unit.spec
    wanted = spec.inside if order.inside is None else order.inside
    would_enter = wanted is not False and not unit.layer and at in game.works
    inside = would_enter and not _entry_fault(game, unit, at)
    would_hide = spec.hidden and order.hidden is not False and not unit.layer
    hides = would_hide and ground.can_hide(game.board.terrain[at])
    middle = label((game.board.width + 1) // 2, (game.board.height + 1) // 2)
    facing = order.facing or spec.facing
    for one in _party(game, unit):
        one.stage, one.at, one.sky = ("sky", "", at) if unit.layer else ("map", at, "")
        one.facing = DIRECTIONS.index(facing) if facing else heading(at, middle)
        one.inside = inside
        one.status = frozenset(_first_status(game, one, hides))
        _take_the_field(game, one)


def _first_status(game: Game, unit: Unit, hides: bool) -> Iterator[str]:
    if hides:
        yield "hidden"
    if unit.spec.exposed:
        yield "exposed"
    if unit.crew and game.turn == 0:
        terrain = game.board.terrain[unit.at]
        if unit.inside or not is_paved(terrain) or (terrain.building and not terrain.deck):
            yield "emplaced"


def _take_the_field(game: Game, unit: Unit) -> None:
    if start := unit.spec.state:
        unit.status |= frozenset(start.status)
        unit.men = unit.men if start.men is None else start.men
        unit.has_fired = start.has_fired
        unit.speed = 0 if "immobile" in unit.status else unit.speed
        unit.speed = unit.rules.asl_wounds_speed if "wounded" in unit.status else unit.speed
    unit.plays_by.take_the_field(game, unit)
    game.sight_stale = True
    placing.announce_arrival(game, unit)
    unit.plays_by.after_arrival(game, unit)


def is_due(game: Game, unit: Unit) -> bool:
    """A crew comes with its gun."""
    return unit.stage == "waiting" and unit.spec.arrives <= game.turn and not unit.serves


def place_by_default(game: Game, unit: Unit) -> None:
    """At its own hex, in the middle of its zone, or as near as it can. With no room, it waits."""
    spec = unit.spec
    if spec.off_board:
        unit.stage = "off-board"
        _take_the_field(game, unit)
    elif spec.at and (spec.layer or game.turn == 0 or not _stand_fault(game, unit, spec.at)):
        place(game, unit, Deploy(unit.id, spec.at))
    elif choices := places(game, unit):
        place(game, unit, Deploy(unit.id, choices[len(choices) // 2 if spec.zone else 0]))


def place_fixed(game: Game) -> None:
    for unit in game.units.values():
        if unit.stage == "waiting" and not unit.spec.zone and is_due(game, unit):
            place_by_default(game, unit)
