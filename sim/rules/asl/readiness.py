"""Whether an asl unit is in a state to act."""

from typing import Final

from sim.errors import Refusal
from sim.model.game import Game
from sim.model.unit import Unit

_CANNOT: Final = {
    "broken": ("asl.morale", "is broken"),
    "melee": ("asl.melee", "is locked in melee"),
    "stunned": ("asl.stun", "is stunned"),
    "shocked": ("asl.shock", "is shocked"),
    "unconfirmed-kill": ("asl.shock", "is shocked"),
    "pushing": ("asl.manhandling", "is busy pushing a gun"),
}
UNFIT: Final[frozenset[str]] = frozenset(_CANNOT)


def check_fit(unit: Unit) -> None:
    if not UNFIT.isdisjoint(unit.status):
        clause, why = next(reason for status, reason in _CANNOT.items() if status in unit.status)
        raise Refusal(clause, f"{unit.id} {why}")


def check_unpinned(unit: Unit) -> None:
    check_fit(unit)
    if "pinned" in unit.status:
        raise Refusal("asl.pinning", f"{unit.id} is pinned")


def check_may_fire(game: Game, unit: Unit) -> Unit:
    """Returns the men behind the weapon: a gun's crew, or the unit itself."""
    if unit.abandoned:
        raise Refusal("asl.guns", f"{unit.id} has no crew")
    men = game.units[unit.crew] if unit.crew else unit
    check_fit(men)
    if unit.fired or men.fired:
        raise Refusal("turn.simultaneous", f"{unit.id} has already fired this turn")
    return men
