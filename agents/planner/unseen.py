"""Guesses at the enemies that a side has not met, from what it could know.

It takes the enemy to have begun about as strong as itself, and to field more of what it has met.
The rest of him is near his objectives, his works and his other troops, where nobody is looking.
"""

from collections.abc import Mapping
from random import Random
from typing import Final

from sim import Hex, Unit, View, distance

_STRENGTH: Final = (0.6, 1.1)  # the enemy's points, as a share of its own
_MOST: Final = 4  # units in one guess; each makes a play-out dearer
_STRAYS: Final = 5  # hexes from what he is near
_TRIES: Final = 3  # for each unit
_KINDS: Final = ("squad", "half-squad", "infantry", "band", "vehicle", "tank", "mek")


def sample(view: View, met: Mapping[str, Unit], rng: Random) -> list[tuple[str, Hex]]:
    """A type and a hex for each unit guessed. `met` has all the enemies met, living or dead."""
    ours = [view.unit(name) for name in view.scenario.sides[view.side].units]
    missing = rng.uniform(*_STRENGTH) * sum(unit.points for unit in ours)
    missing -= sum(unit.points for unit in met.values())
    likes = [u for u in met.values() if _is_a_pattern(u)] or [u for u in ours if _is_a_pattern(u)]
    haunts = _haunts(view)
    taken = {unit.at for unit in (*view.units, *view.enemies, *view.last_seen)}
    found: list[tuple[str, Hex]] = []
    for _ in range(_MOST * _TRIES if likes and haunts and missing > 0 else 0):
        like = rng.choice(likes)
        if len(found) == _MOST or missing < like.type.points / 2:
            break
        at = _near(view, like, rng.choice(haunts), rng)
        if at and at not in taken and not any(view.sees(eyes, at) for eyes in view.units):
            found.append((like.type_name, at))
            taken.add(at)
            missing -= like.type.points
    return found


def _is_a_pattern(unit: Unit) -> bool:
    return unit.type.kind in _KINDS and unit.type.speed > 0


def _haunts(view: View) -> list[Hex]:
    """With no sign of him at all, he is on the far side of the map."""
    haunts = [at for at, side in view.held.items() if side == view.enemy]
    haunts += [at for at, work in view.works.items() if work.side == view.enemy]
    haunts += [enemy.at for enemy in (*view.enemies, *view.last_seen) if enemy.at]
    ours = [unit.at for unit in view.units if unit.at]
    if haunts or not ours:
        return haunts
    middles = [view.board.edge_middle(edge) for edge in ("north", "south", "east", "west")]
    return [max(middles, key=lambda at: distance(at, ours[0]))]


def _near(view: View, like: Unit, at: Hex, rng: Random) -> Hex | None:
    """The end of a short walk, so that it is a hex where such a unit can be."""
    if like.type.on_foot and at in view.works and rng.random() < 0.5:
        return at
    gait = view.gait(like)
    for _ in range(rng.randint(1, _STRAYS)):
        steps = [there for there, _, _ in view.board.strides(at, gait).values()]
        if not steps:
            return None
        at = rng.choice(steps)
    return at
