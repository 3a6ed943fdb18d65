"""A gun secretly laid on one enemy (boresight.*)."""

from sim.board.hexes import Hex
from sim.errors import Refusal
from sim.model.events import Boresighted
from sim.model.figures import Modifiers, counted
from sim.model.game import Game
from sim.model.scenario import Boresight
from sim.model.shots import Shot
from sim.model.unit import Unit
from sim.rules.shared import seeing
from sim.rules.tacops import ordnance

AIM = "boresight.aim"


def check(game: Game, gun: Unit, target: str) -> None:
    weapon = gun.piece
    if weapon is None or gun.stage != "map":
        raise Refusal(AIM, "only artillery on the map can be boresighted")
    if ordnance.is_cruise(weapon):
        raise Refusal("direct.no-cruise", "a cruise missile cannot be boresighted")
    if not _sees(game, gun, target):
        raise Refusal(AIM, f"{gun.id} cannot see an enemy called {target} on the ground")


def _sees(game: Game, gun: Unit, target: str) -> bool:
    enemy = game.knowledge[gun.side].units.get(target)
    if enemy is None or enemy.side == gun.side or not enemy.on_ground:
        return False
    return seeing.sees(game, gun, enemy.at, enemy.top)


def lay(game: Game, gun: Unit, target: str) -> None:
    if gun.boresight is None or gun.boresight.target != target:
        _record(game, gun, Boresight(target), AIM)


def _record(game: Game, gun: Unit, aim: Boresight | None, clause: str) -> None:
    gun.boresight = aim
    event = (
        Boresighted(gun.id, clause, aim.target, aim.turns) if aim else Boresighted(gun.id, clause)
    )
    game.emit(event, (gun.side,))


def spoil(game: Game, gun: Unit, clause: str = AIM) -> None:
    if gun.boresight:
        _record(game, gun, None, clause)


def keep_in_sight(game: Game, gun: Unit) -> None:
    if gun.boresight and not _sees(game, gun, gun.boresight.target):
        spoil(game, gun)


def count_turn(game: Game, gun: Unit) -> None:
    keep_in_sight(game, gun)
    if gun.boresight:
        _record(game, gun, Boresight(gun.boresight.target, gun.boresight.turns + 1), AIM)


def turns_on(game: Game, gun: Unit, at: Hex) -> int:
    """Full turns spent laid on whoever is now in this hex."""
    aim = gun.boresight
    if aim and _sees(game, gun, aim.target) and game.units[aim.target].at == at:
        return aim.turns
    return 0


def bonus(gun: Unit, turns: int) -> Modifiers:
    if not turns:
        return ()
    turns = min(turns, gun.rules["boresight.aim.most-turns"])
    return counted(gun.rules.modifier("boresight.aim.each-turn", "boresighted", turns))


def on_firing(game: Game, gun: Unit, shot: Shot) -> None:
    """The enemy is shown the record, whether or not the shot gained by it."""
    if aim := gun.boresight:
        seeing.give_away(game, gun)
        game.emit(Boresighted(gun.id, "boresight.reveal", aim.target, aim.turns))
        spoil(game, gun, "boresight.early" if shot.manner == "indirect" else AIM)
