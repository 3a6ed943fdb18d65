"""What it costs a unit to end its move on a hex: its own side's shells, and the enemy's."""

from typing import Final

from sim import Hex, Move, Rout, Unit, distance

from . import prediction
from .picture import BURSTS, GUIDED, Option, Picture, is_fit

_TYPICAL_SHELL: Final = 15  # points
_SWEPT, _INTERDICTS = 7, 3  # hexes
_ON_THE_MARK: Final = 0.5  # the chance that an unsure shell of its own falls where it was aimed
_RANGED_IN, _AGAIN = 0.6, 0.35  # that the enemy's next falls as his last did: on a unit, or not


def falling(picture: Picture) -> dict[Hex, float]:
    """The chance that a shell strikes each hex this turn, where there is reason to expect one."""
    if picture.falling is None:
        view, found = picture.view, _expected(picture)
        for shell in view.shells:
            if shell.at and shell.due <= picture.turn:
                barrage = shell.manner == "fire-for-effect"
                if barrage or shell.ammo in BURSTS:
                    reach = 1 if barrage else _radius(picture, shell.weapon, shell.ammo)
                    chance = 1.0 if shell.sure or barrage else _ON_THE_MARK
                    picture.barrage.update(view.board.within(shell.at, 1) if barrage else ())
                    found.update(dict.fromkeys(view.board.within(shell.at, reach), chance))
        picture.falling = found
    return picture.falling


def is_left_to_the_guns(picture: Picture, at: Hex) -> bool:
    """Whether its own shell is meant for a hex this turn or next. On the last, it goes in too."""
    if picture.turns_left <= 1:
        return False
    for shell in picture.view.shells:
        if shell.at and shell.due <= picture.turn + 1:
            if shell.manner == "fire-for-effect":
                if distance(shell.at, at) <= 1:
                    return True
            elif shell.at == at and (shell.ammo in BURSTS or shell.ammo in GUIDED):
                return True
    return False


def _expected(picture: Picture) -> dict[Hex, float]:
    """The enemy's shells fall where they fell before, most surely if that was on a unit."""
    manned = [unit.at for unit in picture.friends if not unit.inside]
    side, since = picture.view.side, picture.turn - 1
    return {
        shell.at: _RANGED_IN if shell.at in manned else _AGAIN
        for shell in picture.impacts
        if shell.side != side and shell.turn >= since and shell.at and shell.ammo in BURSTS
    }


def routs(picture: Picture, unit: Unit) -> list[Option]:
    """The rules' own choice is sound, but for men who could get out from under shellfire."""
    view = picture.view
    if unit.inside or not picture.shelled(unit.at, 1) or view.enemies_within(unit.at, _INTERDICTS):
        return []
    for order in view.menu():
        if isinstance(order, Rout) and not (order.crawl or picture.shelled(order.path[-1], 1)):
            return picture.legal(1.0, order)
    return []


def _radius(picture: Picture, weapon: str, ammo: str) -> int:
    key, rules = f"ordnance.table.{weapon.removesuffix('-clan')}.{ammo}", picture.view.rules
    cell = rules[key] if key in rules else (1,)  # noqa: SIM401
    return int(cell[0]) if ammo == "inferno" else len(cell) - 1


def risk(picture: Picture, unit: Unit, at: Hex, inside: bool = False) -> float:
    """In points. A hex that is shelled is the likelier mark for each unit that crowds into it."""
    chance = falling(picture).get(at, 0.0)
    if not chance or unit.elevation:
        return 0.0
    crowd = sum(friend.at == at and friend.id != unit.id for friend in picture.view.units)
    harm = picture.view.blast_harm(prediction.placed(unit, at, inside), _TYPICAL_SHELL)
    return (
        min(1.0, chance * (1 + 2 * crowd))
        * harm
        * picture.worth(unit)
        * picture.doctrine["friends"]
    )


def heeded(picture: Picture, unit: Unit, options: list[Option]) -> list[Option]:
    """Each move is charged its risk, against that of staying; it may stop short, or get clear."""
    zone = falling(picture)
    if not zone:
        return options
    here = risk(picture, unit, unit.at, unit.inside)
    found: list[Option] = []
    for score, order in options:
        if not isinstance(order, Move) or order.exit:
            found.append((score, order))
            continue
        if not order.path:  # to stay under its own barrage is never worth what it was staying for
            found.append((0.0 if unit.at in picture.barrage else score, order))
            continue
        there = risk(picture, unit, order.path[-1], bool(order.inside))
        found.append((score + here - there, order))
        if there > here:
            found += _short_of(picture, unit, order.path, score, here)
    if here and falling(picture)[unit.at] >= _ON_THE_MARK and not unit.serves:
        found += _clear_of(picture, unit, here)
    return found


def charged(picture: Picture, unit: Unit, options: list[Option]) -> list[Option]:
    """Each move less what it adds to the unit's risk."""
    found: list[Option] = []
    for score, order in options:
        if isinstance(order, Move) and order.path:
            score += risk(picture, unit, unit.at) - risk(picture, unit, order.path[-1])
        found.append((score, order))
    return found


def is_taken(picture: Picture, at: Hex) -> bool:
    """Whether a friend who can hold the hex stands there, so that one shell would strike both."""
    return any(
        friend.at == at and friend.type.kind != "leader" and is_fit(friend)
        for friend in picture.view.units
    )


def under_cover(picture: Picture, unit: Unit, move: Move) -> Move | None:
    """As much of a move as draws no fire. The advance, which draws none, must do the rest."""
    steps = _unseen_part(picture, move.path) if move.path else 0
    if steps == len(move.path):
        return move
    short = Move(unit.id, move.path[:steps])
    return short if steps and not picture.view.refusal(short) else None


def _unseen_part(picture: Picture, path: tuple[Hex, ...]) -> int:
    """How many steps men can take before they come under the fire of an enemy who is ready."""
    view = picture.view
    posts = [
        enemy
        for enemy in view.enemies_within(path[-1], _SWEPT + len(path))
        if enemy.plays_by.fires_defensively and enemy.type.firepower and is_fit(enemy)
    ][:3]
    for steps, at in enumerate(path):
        for enemy in posts:
            if distance(at, enemy.at) <= enemy.type.range + 1 and view.sees(enemy, at):
                return steps
    return len(path)


def _short_of(
    picture: Picture, unit: Unit, path: tuple[Hex, ...], score: float, here: float
) -> list[Option]:
    for steps in range(len(path) - 1, 0, -1):
        if path[steps - 1] not in falling(picture):
            return picture.legal(score * steps / len(path) + here, Move(unit.id, path[:steps]))
    return []


def _clear_of(picture: Picture, unit: Unit, here: float) -> list[Option]:
    view, zone = picture.view, falling(picture)
    safe = [at for at in view.board.within(unit.at, 3) if at not in zone]
    for at in sorted(safe, key=lambda at: distance(at, unit.at))[:3]:
        move = view.approach(unit, at)
        if move and move.path and move.path[-1] not in zone:
            return [(here, move)]
    return []
