"""Marking an enemy with TAG, for guided rounds to fall on (tacops.tag)."""

from collections.abc import Iterable

from sim.board.hexes import distance
from sim.model.forecast import Forecast
from sim.model.game import Game
from sim.model.orders import Decision, Order, Tag
from sim.model.ruleset import OrderRule, PhaseStep
from sim.model.shots import Shot
from sim.model.unit import Unit
from sim.rules.shared import aiming


class Marking(PhaseStep):
    def take_part(self, game: Game, side: str) -> list[str]:
        return [unit.id for unit in game.knowledge[side].afield if unit.has_tag]

    def has_choice(self, game: Game, unit: Unit) -> bool:
        reach = unit.plays_by.tag_reach(unit)
        enemies = aiming.enemies(game, unit.side)
        return any(enemy.on_ground and distance(unit.at, enemy.at) <= reach for enemy in enemies)


class TagRule(OrderRule):
    def options(self, known: Game, decision: Decision, unit: str) -> Iterable[Order]:
        return [Tag(unit, enemy.id) for enemy in aiming.enemies(known, decision.side)]

    def check(self, known: Game, decision: Decision, order: Tag) -> Shot:
        unit = known.units[order.unit]
        return aiming.modified(known, unit, unit.plays_by.aim_tag(known, unit, order.target))

    def apply(self, game: Game, decision: Decision, plan: Shot) -> None:
        game.ruleset.shots[plan.manner].resolve(game, plan)

    def forecast(self, known: Game, order: Tag, plan: Shot) -> Forecast:
        return known.ruleset.shots[plan.manner].forecast(known, known.units[plan.unit], plan)
