"""Where guns stand: near enough to answer at once, and not where they have been found."""

from sim import Hex, Unit, distance

from . import tasks
from .doctrine import DOCTRINE
from .picture import NEAR, Option, Picture, is_fit

_CLOSES_TO, _COVERS = 12.0, 14  # hexes from the fight: where it makes for, and where it may stop


def siting(picture: Picture, gun: Unit) -> list[Option]:
    view, doctrine = picture.view, picture.doctrine
    if gun.type.kind == "machine":
        focus = tasks.focus_of(picture, gun.at)
        out_of_range = distance(gun.at, focus) > view.range_of(gun)
        return _shift(picture, gun, focus, doctrine["hunt"], None) if out_of_range else []
    for enemy in view.enemies_within(gun.at, 1)[:1]:
        if enemy.on_ground and is_fit(enemy):
            ring = view.board.ring(gun.at, 4) or view.board.within(gun.at, 3)
            refuge = max(ring, key=lambda at: distance(at, enemy.at))
            return _shift(picture, gun, refuge, doctrine["scoot"], None)
    focus = tasks.focus_of(picture, gun.at)
    if picture.plan.guns != "stay" and _is_too_far(picture, gun, focus):
        return _shift(picture, gun, focus, doctrine["hunt"] + 0.1, None)
    if doctrine["scoot"] and _is_found(picture, gun):
        return _scoot(picture, gun, focus)
    return []


def _is_too_far(picture: Picture, gun: Unit, focus: Hex) -> bool:
    """It runs up, and then stands: a gun that creeps forward shoots worse and never ranges in."""
    away = distance(gun.at, focus)
    if away <= stand_off(picture):
        return False
    if picture.plan.guns == "back":
        return True
    enemies = [enemy for enemy, _ in picture.contacts() if enemy.on_ground]
    if any(e.at in gun.ranged_in and distance(gun.at, e.at) <= NEAR for e in enemies):
        return False
    marks = [distance(gun.at, enemy.at) for enemy in enemies if not enemy.piece]
    return away > _COVERS or 3 * sum(hexes <= NEAR for hexes in marks) < 2 * len(marks)


def stand_off(picture: Picture) -> float:
    """Once there is a fight, a gun is worth most where its shells land in the turn it fires."""
    keep_off = picture.doctrine["stand_off"]
    if picture.plan.guns == "back":
        return keep_off if keep_off > DOCTRINE["stand_off"] else float(NEAR)
    engaged = picture.turn and any(enemy.on_ground for enemy, _ in picture.contacts())
    return min(keep_off, _CLOSES_TO) if engaged else keep_off


def _scoot(picture: Picture, gun: Unit, focus: Hex) -> list[Option]:
    """Off the old position, and no farther from the fight than it likes."""
    view, farthest = picture.view, max(distance(gun.at, focus), stand_off(picture))
    ring = view.board.ring(gun.at, 3)
    fit = [at for at in ring if farthest - 4 <= distance(at, focus) <= farthest + 1] or list(ring)
    for at in picture.rng.sample(fit, min(2, len(fit))):
        move = view.approach(gun, at)
        if move and move.path:
            return [(picture.doctrine["scoot"], move)]
    return []


def _is_found(picture: Picture, gun: Unit) -> bool:
    """A gun that has the range of something gives that up only to a direct hit."""
    return picture.shelled(gun.at, 0) > (1 if gun.ranged_in else 0)


def _shift(picture: Picture, gun: Unit, to: Hex, score: float, most: int | None) -> list[Option]:
    move = picture.view.approach(gun, to, most)
    return [(score, move)] if move else []
