"""What can befall a unit in any system."""

from collections.abc import Iterable
from itertools import filterfalse

from sim.model.events import GunManned, StatusChanged, UnitDestroyed, UnitHarmed, UnitUnharmed
from sim.model.game import Game
from sim.model.shots import Attack
from sim.model.unit import Unit
from sim.rules.shared import seeing, victory


def set_status(
    game: Game, unit: Unit, clause: str, gain: Iterable[str] = (), lose: Iterable[str] = ()
) -> None:
    gained = tuple(filterfalse(unit.status.__contains__, gain))
    lost = tuple(filter(unit.status.__contains__, lose))
    if (gained or lost) and unit.in_play:
        unit.status = unit.status.union(gained).difference(lost)
        game.report(unit, StatusChanged(unit.id, clause, gained, lost))


def armour_left(unit: Unit) -> int:
    return unit.body.armour_left()


def unharmed(game: Game, unit: Unit, attack: Attack, reason: str, clause: str = "") -> None:
    game.report(unit, UnitUnharmed(unit.id, clause or attack.clause, reason, attack.by))


def lose_men(game: Game, unit: Unit, men: int, clause: str, by: str) -> None:
    men = min(men, unit.men)
    unit.men -= men
    left = armour_left(unit)
    game.report(unit, UnitHarmed(unit.id, clause, by, men, men=unit.men, armour=left))
    if not unit.men:
        destroy(game, unit, clause, by)


def destroy(game: Game, unit: Unit, clause: str, by: str) -> None:
    if not unit.in_play:
        return
    unit.stage = "destroyed"
    game.report(unit, UnitDestroyed(unit.id, clause, by, unit.at))
    points = unit.points * game.scenario.victory.destroyed
    victory.score(game, game.enemy[unit.side], "destroyed", points, game.events[-1].seen_by)
    leave_the_game(game, unit, clause)


def leave_the_game(game: Game, unit: Unit, clause: str) -> None:
    game.excuse(unit)
    game.knowledge[unit.side].roll_call()
    part_from_gun(game, unit, clause)
    if unit.crew:
        crew = game.units[unit.crew]
        crew.serves = unit.crew = None
        game.show(crew)
    seeing.forget(game, unit)


def part_from_gun(game: Game, crew: Unit, clause: str) -> None:
    if crew.serves:
        gun = game.units[crew.serves]
        gun.crew = crew.serves = None
        game.show(crew)
        game.report(gun, GunManned(gun.id, clause))
