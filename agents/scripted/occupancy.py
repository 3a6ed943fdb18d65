"""Who holds which work, when to leave it, and who serves each gun."""

from typing import Final

from sim import Hex, Move, Unit, distance

from . import arms, prediction, tasks
from .picture import OVERRUNS, Option, Picture, is_fit
from .whereabouts import Whereabouts

_TYPICAL_SHELL: Final = 12  # points
_AGAINST_BULLETS: Final = 0.15  # the share of a unit that a work saves from direct fire
_WALKS_TO_A_WORK, _PUSHES_TO_A_WORK, _WALKS_TO_A_GUN = 5, 2, 6  # hexes


def gain(picture: Picture, unit: Unit, at: Hex) -> float:
    """The points that the work at a hex should save this unit."""
    view = picture.view
    bare = view.blast_harm(prediction.placed(unit, at), _TYPICAL_SHELL)
    covered = view.blast_harm(prediction.placed(unit, at, inside=True), _TYPICAL_SHELL)
    return picture.doctrine["sangars"] * picture.worth(unit) * (bare - covered + _AGAINST_BULLETS)


def post_of(picture: Picture, name: str) -> tuple[Hex, float] | None:
    if picture.posts is None:
        picture.posts = _give_out(picture) if picture.doctrine["sangars"] else {}
    return picture.posts.get(name)


def is_posted(picture: Picture, at: Hex) -> bool:
    """Whether the work at a hex has been given to anyone."""
    return any(post == at for post, _ in (picture.posts or {}).values())


def _give_out(picture: Picture) -> dict[str, tuple[Hex, float]]:
    """Each work goes to whoever gains most by it, of those whose task keeps them near."""
    view, bids = picture.view, []
    works = view.works
    taken = {u.at for u in picture.seen.values()} | {gun.at for gun in picture.abandoned}
    sites, given, holders = Whereabouts([(at, at) for at in works]), set(), []
    for unit in picture.ours if works else ():
        if _could_hold_one(unit):
            holders.append(unit)
        elif unit.inside:
            given.add(unit.at)
    given -= {unit.at for unit in holders if unit.inside}
    for unit in holders:
        for at in _works_for(picture, unit, sites):
            if at not in taken:
                points, away = gain(picture, unit, at), distance(unit.at, at)
                on_goal = at in picture.objectives
                rank = points * (1 + on_goal) * (3 if unit.inside and not away else 1) / (4 + away)
                bids.append((rank, unit.id, at, points))
    posts: dict[str, tuple[Hex, float]] = {}
    for _, name, at, points in sorted(bids, reverse=True):
        if name not in posts and (at not in given or works[at].kind == "trench"):
            posts[name] = at, points
            given.add(at)
    return posts


def _could_hold_one(unit: Unit) -> bool:
    kind = unit.type
    return unit.stage == "map" and kind.on_foot and kind.kind != "leader" and is_fit(unit)


def _works_for(picture: Picture, unit: Unit, sites: Whereabouts[Hex]) -> list[Hex]:
    works, task = picture.view.works, tasks.task_of(picture, unit.id)
    if unit.serves and unit.inside:
        return [unit.at]
    if task and task.kind != "guard":
        on_goal = task.kind == "take" and task.goal in works
        return [task.goal] if on_goal and distance(unit.at, task.goal) <= _WALKS_TO_A_WORK else []
    centre, radius = unit.at, _PUSHES_TO_A_WORK if unit.serves else _WALKS_TO_A_WORK
    if task:
        centre, radius = task.goal, int(picture.doctrine["guard_radius"])
    small = unit.type.size <= 1
    return [at for _, at in sites.near(centre, radius) if small or works[at].kind == "trench"]


def moves(picture: Picture, unit: Unit) -> list[Option]:
    """To stay in its work, to make for one, or to get out while it can."""
    options = _to_a_gun(picture, unit) if arms.can_serve_a_gun(unit) and not unit.serves else []
    post = post_of(picture, unit.id)
    if post is None:
        return options
    at, points = post
    task = tasks.task_of(picture, unit.id)
    score = points + (task.urgency if task else 0) + picture.doctrine["stand"]
    if unit.serves:
        return _pushes(picture, unit, at, score)
    if unit.inside and unit.at == at:
        return [(score, Move(unit.id)), *options, *_escapes(picture, unit, score)]
    if unit.at == at:
        return options + picture.legal(score, Move(unit.id, inside=True))
    move = picture.view.approach(unit, at)
    if move and move.path[-1:] == (at,):
        inside = picture.legal(score, Move(unit.id, move.path, inside=True))
        return options + (inside or [(score, move)])
    return [*options, (score, move)] if move else options


def is_a_trap(picture: Picture, unit: Unit) -> Hex | None:
    """Where the danger lies, if a sangar has been ranged in or is about to be overrun."""
    if picture.turns_left <= 1 or picture.view.works[unit.at].kind != "sangar":
        return None
    if picture.shelled(unit.at, 0) >= 2:
        return unit.at
    if unit.at in picture.objectives:  # that is worth the risk
        return None
    for enemy in picture.view.enemies_within(unit.at, 2):
        if enemy.type.gait in OVERRUNS and enemy.speed and enemy.pace == "still":
            return enemy.at
    return None


def _escapes(picture: Picture, unit: Unit, staying: float) -> list[Option]:
    danger = is_a_trap(picture, unit)
    if danger is None:
        return []
    view = picture.view
    foes = [enemy.at for enemy in view.enemies_within(unit.at, 12)[:1]] or [danger]
    refuge = max(view.board.ring(unit.at, 2), key=lambda at: distance(at, foes[0]), default=None)
    move = view.approach(unit, refuge) if refuge else None
    return [(staying + 0.1, move)] if move else []


def _pushes(picture: Picture, crew: Unit, at: Hex, score: float) -> list[Option]:
    """An emplacement is as good as a sangar, except under shellfire."""
    view = picture.view
    gun = view.unit(crew.serves or "")
    dug_in = "emplaced" in gun.status and not picture.shelled(gun.at, 3)
    if crew.inside or dug_in or "hidden" in gun.status or view.enemies_within(gun.at, 6):
        return []
    way = min(view.board.within(crew.at, 1), key=lambda near: distance(near, at))
    path = () if way == crew.at else (way,)
    return picture.legal(score, Move(crew.id, path, inside=way == at or None, push=True))


def _to_a_gun(picture: Picture, unit: Unit) -> list[Option]:
    """It mans one of its own side's again, and spikes one of the enemy's."""
    view = picture.view
    for gun in picture.abandoned:
        if distance(gun.at, unit.at) > _WALKS_TO_A_GUN * (2 if unit.type.kind == "crew" else 1):
            continue
        if (unit.at, unit.inside) == (gun.at, gun.inside):
            return [(picture.worth(gun) * 2, Move(unit.id))]  # it tries again as it rallies
        if (gun.inside and not picture.doctrine["sangars"]) or _is_seen_to(picture, gun, unit):
            continue
        score = picture.worth(gun) * (3 if unit.type.kind == "crew" else 1.5)
        path = move.path if (move := view.approach(unit, gun.at)) else ()
        if (path[-1] if path else unit.at) != gun.at:
            return [(score, move)] if move else []
        splits = gun.inside and unit.type.kind == "squad"
        order = Move(unit.id, path, inside=None if splits else gun.inside, split=splits)
        return picture.legal(score, order) or ([(score, move)] if move else [])
    return []


def _is_seen_to(picture: Picture, gun: Unit, unit: Unit) -> bool:
    """Whether a friend is nearer to it."""
    away = distance(gun.at, unit.at)
    for other in picture.ours:
        free = arms.can_serve_a_gun(other) and not other.serves
        if free and is_fit(other) and other.at and distance(gun.at, other.at) < away:
            return True
    return False
