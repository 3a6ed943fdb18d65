"""Any unit's fire order: aimed by its own system, then declared, resolved or landed."""

from collections.abc import Iterable

from sim.errors import Refusal
from sim.model.forecast import Forecast
from sim.model.game import Game
from sim.model.orders import Decision, Fire, Order, Pass
from sim.model.ruleset import OrderRule
from sim.model.shots import Shot
from sim.model.unit import Unit
from sim.rules.crossing import menus
from sim.rules.crossing.delivery import deliver
from sim.rules.shared import aiming, forecasts
from sim.rules.tacops import artillery


class FireRule(OrderRule):
    def options(self, known: Game, decision: Decision, unit: str) -> Iterable[Order]:
        return menus.shots(known, decision, known.units[unit])

    def check(self, known: Game, decision: Decision, order: Fire) -> list[Shot]:
        return aim(known, known.units[order.unit], order, decision)

    def apply(self, game: Game, decision: Decision, plan: list[Shot]) -> None:
        declare(game, plan, at_once=decision.kind != "fire")

    def forecast(self, known: Game, order: Fire, plan: list[Shot]) -> Forecast:
        unit, rules = known.units[order.unit], known.ruleset.shots
        each = [rules[shot.manner].forecast(known, unit, shot) for shot in plan]
        return each[0] if len(each) == 1 else forecasts.together(each[0], each[1:])

    def on_pass(self, game: Game, decision: Decision, unit: str, order: Pass) -> None:
        if decision.kind == "defensive-fire":
            game.units[unit].holds_fire_beyond = order.until


def aim(game: Game, unit: Unit, order: Fire, decision: Decision) -> list[Shot]:
    """The shots that an order means, with their numbers to hit; or a refusal."""
    if unit.done:
        raise Refusal("point-blank.who", f"{unit.id} does nothing more after its point-blank shot")
    if "melee" in unit.status:
        raise Refusal("asl.melee", f"{unit.id} is locked in melee")
    if decision.kind in ("targeting", "point-blank"):
        shots = [artillery.aim(game, unit, order, decision)]
    else:
        shots = unit.plays_by.aim(game, unit, order, decision)
    return [aiming.modified(game, unit, shot) for shot in shots]


def declare(game: Game, shots: list[Shot], at_once: bool) -> None:
    """Spend the ammunition now. The shots wait for the rest of the fire phase, or do not."""
    unit = game.units[shots[0].unit]
    for shot in shots:
        game.ruleset.shots[shot.manner].commit(game, unit, shot)
    if not at_once:
        game.declare(tuple(shots))
        return
    for shot in shots:
        resolve(game, shot)


def resolve_declared(game: Game) -> None:
    shots, game.declared = game.declared, ()
    for known in game.knowledge.values():
        known.declared = ()
    for shot in shots:
        resolve(game, shot)


def resolve(game: Game, shot: Shot) -> None:
    deliver(game, game.ruleset.shots[shot.manner].resolve(game, shot))


def land(game: Game, shot: Shot) -> None:
    deliver(game, game.ruleset.shots[shot.manner].land(game, shot))
