"""A record sheet's move: every hex that it can reach, weighed by the fire given and taken there."""

from operator import itemgetter
from typing import Final

from msgspec.structs import replace

from sim import Move, Order, Pass, Stop, Unit, distance

from .. import assault, danger, tasks
from ..picture import OVERRUNS, Option, Picture, best_first
from .angles import AHEAD, off_the_bow
from .exchange import Exchange

_LOOKED_AT: Final = 12  # hexes, for a line of fire
_WEIGHED: Final = 3  # of them, in full
_OFFERED: Final = 3
_TRIES_AGAIN: Final = 0.5  # the chance of a fall, below which it pays for a second try at standing
_FLYING_HEIGHT: Final = 3  # clear of the trees
_SCORE: Final = itemgetter(0)


def first_to_move(picture: Picture, unit: Unit) -> Unit:
    """Those who gain most by seeing the enemy's moves go last: the quick and the engaged."""
    names = picture.decision.units
    if not unit.type.sheet or len(names) == 1:
        return unit
    places = [enemy.at for enemy in picture.seen.values() if enemy.at]

    def at_stake(one: Unit) -> float:
        if not one.type.sheet or one.id in picture.guns:
            return -1.0
        away = min([distance(one.at, at) for at in places], default=0)
        return one.points * (2 + one.speed) * (0.3 if "prone" in one.status else 1) / (4 + away)

    first = min([one for one in picture.ours if one.id in names] or [unit], key=at_stake)
    return unit if first.id == unit.id else picture.view.unit(first.id)


def takes_charge(picture: Picture, unit: Unit) -> bool:
    """A gun is sited as any other, and a unit that must leave the map keeps to the plan's route."""
    if "prone" in unit.status:
        return True
    task = tasks.task_of(picture, unit.id) if picture.exits else None
    return unit.id not in picture.guns and (task is None or task.kind != "exit")


def moves(picture: Picture, unit: Unit) -> list[Option]:
    """The best few, each with what it gains over staying put."""
    mover = _aloft(unit) if unit.type.kind == "vtol" else unit
    exchange = Exchange(picture, mover)
    stay = exchange.weigh(exchange.handling.staying())[0]
    weighed = [(*exchange.weigh(stop), stop) for stop in _shortlist(exchange)]
    weighed.sort(key=_SCORE, reverse=True)
    options: list[Option] = []
    for score, facing, stop in weighed:
        move = stop.order(unit.id, facing)
        if stop.rises and exchange.slips < _TRIES_AGAIN and unit.speed >= 2 * stop.spent:
            move = replace(move, tries=2)
        if mover.elevation != unit.elevation:
            move, score = replace(move, elevation=mover.elevation), max(score, stay + 1e-6)
        if (score > stay or options) and not _is_idle(unit, move, facing):
            if options or not picture.view.refusal(move):
                options.append((score - stay, move))
            if len(options) == _OFFERED:
                break
    stand: Order = Pass(unit.id)
    options = best_first([*options, *_over_works(picture, unit), (0.0, stand)])
    chosen = options[0][1]
    picture.lance.bound[unit.id] = (
        chosen.path[-1] if isinstance(chosen, Move) and chosen.path else unit.at
    )
    return options


def _shortlist(exchange: Exchange) -> list[Stop]:
    """The likeliest hexes with a shot, the likeliest without, and a turn on the spot."""
    stops = _worth_a_glance(exchange)
    scores = exchange.glance(stops)
    least = sorted(scores)[-_LOOKED_AT:][:1]
    best = sorted([(-score, n) for n, score in enumerate(scores) if score >= least[0]])
    ranked = [stops[index] for _, index in best[:_LOOKED_AT]]
    if not exchange.foes:
        return ranked[:_OFFERED]
    firing, blind = list[Stop](), list[Stop]()
    for stop in ranked:
        (firing if exchange.has_a_shot(stop) else blind).append(stop)
        if len(firing) == _WEIGHED:
            break
    chosen = firing + blind[: max(1, _OFFERED - len(firing))]
    unit, nearest = exchange.unit, exchange.foes[0]
    turns = exchange.prone or off_the_bow(unit.at, unit.facing, nearest.at) > AHEAD / 2
    return chosen + [stop for stop in stops[:1] if turns and not stop.path and stop not in chosen]


def _worth_a_glance(exchange: Exchange) -> list[Stop]:
    """A jump is for cover, for the enemy's side, or just long enough to be harder to hit."""
    handling, foes = exchange.handling, exchange.foes
    most, at = handling.jump(), exchange.unit.at
    steps = [handling.evading(hexes, True) for hexes in range(most + 1)]
    long = [n == most or steps[n] > steps[n - 1] for n in range(most + 1)]
    close = [foe.at for foe in foes if foe.settled and distance(at, foe.at) <= most + 1]
    wanted = {near for there in close for near in exchange.board.neighbours(there)}
    wanted.add(exchange.goal)
    backs = bool(foes) and distance(at, foes[0].at) <= exchange.power.best_range + foes[0].run
    return [
        stop
        for stop in handling.stops(backing=backs)
        if stop.pace != "jumped" or long[stop.hexes] or stop.going.cover or stop.at in wanted
    ]


def _is_idle(unit: Unit, move: Move, facing: int) -> bool:
    return not move.path and facing == unit.facing and move.prone is None and not move.elevation


def _aloft(vtol: Unit) -> Unit:
    """As it will be once it has climbed."""
    climb = min(vtol.speed, _FLYING_HEIGHT - vtol.elevation)
    if climb <= 0:
        return vtol
    risen = vtol.copy()
    risen.elevation, risen.top = vtol.elevation + climb, vtol.top + climb
    risen.speed -= climb
    return risen


def _over_works(picture: Picture, unit: Unit) -> list[Option]:
    """It keeps out of works, unless to crush them or to take an objective there."""
    view = picture.view
    if not view.works or "prone" in unit.status or unit.elevation:
        return []
    near = view.enemies_within(unit.at, unit.speed)
    options = assault.overruns(picture, unit, near) if near and unit.type.gait in OVERRUNS else []
    task = tasks.task_of(picture, unit.id)
    if task and task.kind == "take" and task.goal in view.works:
        move = None if view.enemies_within(task.goal, 0) else view.approach(unit, task.goal)
        if move and move.path[-1:] == (task.goal,):
            options.append((2 * task.urgency, move))
    return danger.charged(picture, unit, options)
