"""What a player wants to know before he orders: the cost, the cover, the watchers, the effect."""

from collections.abc import Sequence
from itertools import product
from random import Random

from sim.board.hexes import Hex
from sim.engine import vetting
from sim.engine.view import View
from sim.model.dice import Dice, Faces, SeededDice
from sim.model.events import Rolled
from sim.model.orders import Deploy, Move, Order, Pass
from sim.model.records import Moving
from sim.model.unit import Unit
from sim.report.phrases import listed
from sim.rules.shared import ground

_TABLE = "fire-table"
_WATCHERS_NAMED = 3


def allowance(unit: Unit) -> int:
    return unit.plays_by.allowance(unit)


def cost_words(view: View, move: Move) -> str:
    """Of a legal move."""
    unit = view.unit(move.unit)
    plan = _plan(view, move) or Moving(move, ())
    spent = plan.steps[-1].spent if plan.steps else 0
    if move.jump:
        return f"{spent:g} hexes of its {view.handling(unit).jump()}"
    runs = unit.speed + plan.paved < spent and unit.speed < allowance(unit)
    return f"costs {spent:g} of {allowance(unit) + plan.bonus:g}{', running' * runs}"


def _plan(view: View, order: Order) -> Moving | None:
    plan = vetting.vet(view._known, view.decision, order)
    return plan if isinstance(plan, Moving) else None


def cover_words(view: View, unit: Unit, at: Hex, inside: bool) -> str:
    cover = ground.terrain_cover(unit.rules, unit.plays_by.cover_column, view.board.terrain[at])
    covers = [f"in the {view.works[at].kind}"] if inside and at in view.works else []
    covers += [f"cover {cover.value:+}"] if cover else []
    return ", ".join(covers) or "no cover"


def ends_inside(view: View, order: Order) -> bool:
    unit = view.unit(getattr(order, "unit", ""))
    if isinstance(order, Deploy):
        return unit.type.holds_works and order.inside is not False
    plan = _plan(view, order)
    return plan.steps[-1].inside if plan and plan.steps else unit.inside


def watchers_words(view: View, at: Hex, height: int) -> str:
    """Of the enemies that the side knows of."""
    names = [enemy.id for enemy in view.enemies if _watches(view, enemy, at, height)]
    names += [f"{enemy.id}?" for enemy in view.last_seen if _watches(view, enemy, at, height)]
    return f"seen by {listed(names, _WATCHERS_NAMED)}" if names else "seen by no known enemy"


def _watches(view: View, enemy: Unit, at: Hex, height: int) -> bool:
    return enemy.type.kind != "gun" and view.sees(enemy, at, height)  # a gun's crew sees for it


def chance_of_effect(view: View, order: Order) -> float | None:
    """That the fire table gives any result; none for an attack that does not go to the table.

    The rules themselves are asked, in an imagined battle, once for each fall of the two dice.
    """
    firer, effects = getattr(order, "unit", ""), 0
    start = view.imagine(Random(0))
    start._game.declared = ()  # its friends' shots might leave nothing to shoot at
    falls = list(product(range(1, 7), repeat=2))
    for faces in falls:
        battle = start.fork()
        battle._game.dice_source = _Loaded(firer, faces)
        battle.act(order)
        while battle.decision and battle.decision.kind == "fire" and battle.turn == view.turn:
            battle.act(Pass())
        rolls = [event for event in battle.events if isinstance(event, Rolled)]
        read = [roll for roll in rolls if roll.purpose == _TABLE and roll.by == firer]
        if not read:
            return None
        effects += any(roll.outcome.rpartition(", ")[2] not in ("-", "no effect") for roll in read)
    return effects / len(falls)


class _Loaded:
    """One unit's roll on the fire table shows the given faces."""

    def __init__(self, firer: str, faces: Faces) -> None:
        self.firer, self.faces, self.fair = firer, faces, SeededDice(0)

    def hand(self, turn: int, phase: str, actor: str, target: str) -> Dice:
        fair = self.fair.hand(turn, phase, actor, target)
        return _LoadedHand(fair, self.faces) if actor == self.firer else fair

    def new_turn(self) -> None:
        self.fair.new_turn()

    def copy(self) -> "_Loaded":
        return _Loaded(self.firer, self.faces)


class _LoadedHand:
    def __init__(self, fair: Dice, faces: Faces) -> None:
        self.fair, self.faces = fair, faces

    def roll(self, purpose: str, count: int = 2, sides: int = 6) -> Faces:
        return self.faces if purpose == _TABLE else self.fair.roll(purpose, count, sides)

    def pick(self, purpose: str, faces: Sequence[int]) -> int:
        return self.fair.pick(purpose, faces)
