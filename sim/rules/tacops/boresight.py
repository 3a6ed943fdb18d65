"""A gun secretly laid on one enemy (boresight.*)."""

from collections.abc import Iterable
from typing import Final

from sim.board.hexes import Hex
from sim.errors import Refusal
from sim.model.events import Boresighted
from sim.model.figures import Modifier
from sim.model.game import Game
from sim.model.orders import Decision, Lay, Order
from sim.model.ruleset import OrderRule
from sim.model.scenario import Boresight
from sim.model.shots import Shot
from sim.model.unit import Unit
from sim.rules.shared import aiming, seeing
from sim.rules.tacops import ordnance

AIM: Final = "boresight.aim"


class LayRule(OrderRule):
    def options(self, known: Game, decision: Decision, unit: str) -> Iterable[Order]:
        enemies = aiming.enemies(known, decision.side) if known.units[unit].piece else []
        return [Lay(unit, enemy.id) for enemy in enemies]

    def check(self, known: Game, decision: Decision, order: Lay) -> Lay:
        gun = known.units[order.unit]
        if gun.piece is None or gun.stage != "map":
            raise Refusal(AIM, "only artillery on the map can be boresighted")
        if ordnance.is_cruise(gun.piece):
            raise Refusal("direct.no-cruise", "a cruise missile cannot be boresighted")
        if not _sees(known, gun, order.target):
            raise Refusal(AIM, f"{gun.id} cannot see an enemy called {order.target} on the ground")
        return order

    def apply(self, game: Game, decision: Decision, plan: Lay) -> None:
        gun = game.units[plan.unit]
        if gun.tacops.boresight is None or gun.tacops.boresight.target != plan.target:
            _record(game, gun, Boresight(plan.target), AIM)


def _sees(game: Game, gun: Unit, target: str) -> bool:
    enemy = game.knowledge[gun.side].units.get(target)
    if enemy is None or enemy.side == gun.side or not enemy.on_ground:
        return False
    return seeing.sees(game, gun, enemy.at, enemy.top)


def _record(game: Game, gun: Unit, aim: Boresight | None, clause: str) -> None:
    gun.tacops.boresight = aim
    event = (
        Boresighted(gun.id, clause, aim.target, aim.turns) if aim else Boresighted(gun.id, clause)
    )
    game.emit(event, (gun.side,))


def spoil(game: Game, gun: Unit, clause: str = AIM) -> None:
    if gun.tacops.boresight:
        _record(game, gun, None, clause)


def keep_in_sight(game: Game, gun: Unit) -> None:
    if gun.tacops.boresight and not _sees(game, gun, gun.tacops.boresight.target):
        spoil(game, gun)


def count_turn(game: Game, gun: Unit) -> None:
    keep_in_sight(game, gun)
    if gun.tacops.boresight:
        _record(
            game, gun, Boresight(gun.tacops.boresight.target, gun.tacops.boresight.turns + 1), AIM
        )


def turns_on(game: Game, gun: Unit, at: Hex) -> int:
    """Full turns spent laid on whoever is now in this hex."""
    aim = gun.tacops.boresight
    if aim and _sees(game, gun, aim.target) and game.units[aim.target].at == at:
        return aim.turns
    return 0


def bonus(known: Game, gun: Unit, shot: Shot) -> Modifier | None:
    if not shot.laid:
        return None
    turns = min(shot.laid, gun.rules.boresight_aim_most_turns)
    return gun.rules.modifier("boresight.aim.each-turn", "boresighted", turns)


def on_firing(game: Game, gun: Unit, shot: Shot) -> None:
    """The enemy is shown the record, whether or not the shot gained by it."""
    if aim := gun.tacops.boresight:
        seeing.give_away(game, gun)
        game.emit(Boresighted(gun.id, "boresight.reveal", aim.target, aim.turns))
        spoil(game, gun, "boresight.early" if shot.manner == "indirect" else AIM)
