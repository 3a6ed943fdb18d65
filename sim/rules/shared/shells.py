"""The launch and the fall of any shell, barrage or stone (turn.shells)."""

from typing import Final

from sim.board.hexes import Hex
from sim.model.events import GunObserved, ShellFired, ShellLanded, UnitDestroyed, UnitExited
from sim.model.game import Game
from sim.model.scenario import UnitSpec
from sim.model.shots import Shot
from sim.model.terms import total
from sim.model.unit import Unit
from sim.rules.shared import seeing

_NO_GUN_TO_FIND: Final = ("spotting-round", "fire-for-effect", "bomb")
_NOT_ON_2D6: Final = ("machine", *_NO_GUN_TO_FIND)


def announce(game: Game, shot: Shot) -> None:
    """Only its own side knows that a shell has left, and for where."""
    on_2d6 = shot.modifiers and shot.manner not in _NOT_ON_2D6 and not shot.sure
    event = ShellFired(
        shell=shot.id,
        unit=shot.unit,
        side=shot.side,
        manner=shot.manner,
        weapon=shot.weapon,
        ammo=shot.ammo,
        lands=shot.due,
        aim=shot.at,
        target=shot.target,
        range=shot.range,
        number=total(shot.modifiers) if on_2d6 else None,
        modifiers=shot.modifiers,
        sure=shot.sure,
    )
    game.emit(event, (shot.side,))


def launch(game: Game, shot: Shot) -> None:
    announce(game, shot)
    game.delayed[shot.id] = shot


def fall_at(
    game: Game, shot: Shot, at: Hex | None, radius: int = 0, elevation: int = 0
) -> tuple[str, ...]:
    """Tell those who see it where a shell came down (none: it is lost), and say who they are."""
    if at is None:
        game.tell_of_fall(ShellLanded(shot.id, shot.side, shot.ammo, lost=True), ())
        return ()
    seen = seeing.witnesses(game, at, elevation + 1)
    knows_anyway = shot.sure or shot.manner in _NO_GUN_TO_FIND
    told = seen
    if knows_anyway:
        told = tuple([side for side in game.sides if side in seen or side == shot.side])
    game.tell_of_fall(ShellLanded(shot.id, shot.side, shot.ammo, at, radius, elevation), told)
    if game.enemy[shot.side] in seen and _betrays_its_gun(game, shot):
        observe(game, shot.unit, shot.origin)
    for hook in game.ruleset.landing:
        hook(game, shot, at)
    return told


def _betrays_its_gun(game: Game, shot: Shot) -> bool:
    if shot.manner in _NO_GUN_TO_FIND:
        return False
    gun = game.units[shot.unit]
    if shot.ammo.startswith("cruise") and not gun.off_board:
        return False  # with its hex, the enemy could shell a launcher that he may not answer
    return gun.in_play or not _seen_to_go(game, gun)


def _seen_to_go(game: Game, gun: Unit) -> bool:
    for event in reversed(game.events):
        if isinstance(event, UnitDestroyed | UnitExited) and event.unit == gun.id:
            return game.enemy[gun.side] in event.seen_by
    return False


def observe(game: Game, gun_id: str, origin: Hex) -> None:
    """The enemy has seen this gun's shell land, and may now answer it."""
    gun = game.units[gun_id]
    side = game.enemy[gun.side]
    at = "" if gun.off_board else origin
    known = game.knowledge[side].observed
    if gun_id in known and known[gun_id].at == at:
        return
    # Its type and where it fired from are all that the fall of shot tells.
    known[gun_id] = Unit(
        id=gun.id,
        side=gun.side,
        type_name=gun.type_name,
        type=gun.type,
        plays_by=gun.plays_by,
        body=gun.plays_by.unseen_body(),
        piece=gun.piece,
        spec=UnitSpec(gun.type_name),
        rules=game.rules,
        points=gun.points,
        stage="off-board" if gun.off_board else "map",
        at=at,
        off_board=gun.off_board,
        seen=game.turn,
    )
    game.knowledge[side].meet(gun)
    game.emit(GunObserved(side, gun_id, "counter-battery.observed", at), (side,))
