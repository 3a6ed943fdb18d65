"""Who goes where: the victory conditions and the clock, shared out among the units."""

from functools import lru_cache
from math import ceil
from typing import Final

from sim import Hex, Unit, distance

from .picture import Picture, Task, is_fit
from .whereabouts import Whereabouts

IN_MIND: Final = 8  # a unit weighs only so many objectives, the nearest
_DEFENDS_WITHIN, _THREATENS_WITHIN = 3, 10  # hexes from an objective
_MAIN_EFFORT: Final = 3.0  # what an objective is worth there, against elsewhere
_QUIET: Final = 0.5  # guarding an objective that no enemy is near, against one that he is
_SECOND_TAKER, _SECOND_GUARD = 1.5, 3.0  # how much each unit already sent puts off the next
_GUN_TAKES: Final = 8  # hexes, within which a gun goes for an objective that nobody defends
_DELAYS: Final = 1.3  # a journey under fire, against the same in peace
_IN_HAND: Final = 2  # turns to spare, at which a unit that is to come late sets off
_GATES: Final = 4  # hexes tried in each exit zone


class _Prize:
    """An objective, as it stands this turn."""

    def __init__(self, at: Hex, points: int, each_turn: bool, ours: bool) -> None:
        self.at, self.points, self.each_turn, self.ours = at, points, each_turn, ours
        self.weight = 1.0
        self.defenders = 0  # in points
        self.sheltered = False
        self.quiet = True  # no enemy is known to be near


def task_of(picture: Picture, name: str) -> Task | None:
    if picture.tasks is None:
        picture.tasks = _share_out(picture)
    return picture.tasks.get(name)


def can_bide(picture: Picture, task: Task | None) -> bool:
    """Whether the plan keeps a unit back, out of the shellfire on ground that it is to take."""
    if task is None or picture.plan.pace != "late":
        return False
    return task.kind == "take" and task.spare > _IN_HAND


def gates(picture: Picture, side: str) -> list[tuple[Hex, int]]:
    """A few hexes of each of a side's exit zones, with what leaving there is worth."""
    scenario, found = picture.scenario, []
    for way in scenario.victory.exits:
        if way.side == side:
            zone = scenario.zones[way.zone]
            gap = max(1, len(zone) // _GATES)
            found += [(at, way.points) for at in zone[gap // 2 :: gap]]
    return found


def wanted_by(picture: Picture, side: str) -> Whereabouts[Hex]:
    """The objectives that a side does not hold."""
    if side not in picture.wanted:
        held, objectives = picture.view.held, picture.scenario.victory.hexes
        lacked = [(o.at, o.at) for o in objectives if held.get(o.at) != side]
        picture.wanted[side] = Whereabouts(lacked)
    return picture.wanted[side]


def _prizes(picture: Picture) -> list[_Prize]:
    view, prizes, threats = picture.view, [], _threats(picture)
    held, works = view.held, view.works if picture.doctrine["sangars"] else ()
    guard, stance = picture.doctrine["guard"], picture.plan.stance
    for objective in picture.scenario.victory.hexes:
        at = objective.at
        prize = _Prize(at, objective.points, objective.each_turn, held.get(at) == view.side)
        prize.sheltered = at in works
        if at in threats:
            prize.quiet, prize.defenders = False, threats[at]
        if prize.ours:
            prize.weight = guard * _QUIET if prize.quiet else guard
        if at in picture.plan.favoured:
            prize.weight *= _MAIN_EFFORT
        if stance != "shift" and (stance == "hold") == prize.ours:
            prize.weight *= 2
        prizes.append(prize)
    return prizes


def _threats(picture: Picture) -> dict[Hex, int]:
    """Each objective that an enemy is near, with the points of those who defend it."""
    threats: dict[Hex, int] = {}
    for enemy, _ in picture.contacts():
        if enemy.at and is_fit(enemy):
            for at, defends in _threatened_from(enemy.at, picture.objectives):
                threats[at] = threats.get(at, 0) + enemy.points * defends
    return threats


@lru_cache(maxsize=1 << 12)
def _threatened_from(at: Hex, objectives: frozenset[Hex]) -> tuple[tuple[Hex, bool], ...]:
    """Each objective that an enemy there threatens, and whether he is near enough to defend it."""
    near = _located(objectives).near(at, _THREATENS_WITHIN)
    return tuple([(objective, away <= _DEFENDS_WITHIN) for away, objective in near])


@lru_cache(maxsize=16)
def _located(objectives: frozenset[Hex]) -> Whereabouts[Hex]:
    return Whereabouts([(at, at) for at in sorted(objectives)])


def _share_out(picture: Picture) -> dict[str, Task]:
    """Each unit picks in turn, the best placed first; an objective is worth less to the next."""
    prizes, exits = _prizes(picture), gates(picture, picture.view.side)
    ours = Whereabouts([(prize.at, prize) for prize in prizes if prize.ours])
    wanted = Whereabouts([(prize.at, prize) for prize in prizes if not prize.ours])
    bids = []
    for unit in picture.ours:
        if unit.stage != "map" or not unit.speed or unit.serves or not is_fit(unit):
            continue
        if unit.id in picture.guns:  # it takes only what it can have for nothing
            free = wanted.near(unit.at, _GUN_TAKES) if picture.turn > 2 else []
            in_mind = [prize for _, prize in free if not prize.defenders]
        elif len(prizes) > IN_MIND:
            in_mind = ours.nearest(unit.at, IN_MIND // 2) + wanted.nearest(unit.at, IN_MIND // 2)
        else:
            in_mind = prizes
        offers = _objectives(picture, unit, in_mind) if in_mind else []
        if exits:
            offers += _exits(picture, unit, exits)
        if offers:
            best = 0.0 if unit.id in picture.guns else max([offer.score for offer in offers])
            bids.append((best, unit.id, offers))
    bids.sort(reverse=True)
    return _in_turn(picture, bids)


def _in_turn(picture: Picture, bids: list[tuple[float, str, list[Task]]]) -> dict[str, Task]:
    tasks: dict[str, Task] = {}
    sent: dict[Hex, int] = {}
    for _, name, offers in bids:
        best, choice = 0.0, None
        for offer in offers:
            score, goal, kind = offer.score, offer.goal, offer.kind
            if goal in sent and kind != "exit":
                if name in picture.guns:
                    continue
                score /= 1 + sent[goal] * (_SECOND_GUARD if kind == "guard" else _SECOND_TAKER)
            if score > best:
                best, choice = score, offer
        if choice:
            tasks[name] = choice
            sent[choice.goal] = sent.get(choice.goal, 0) + 1
    return tasks


def _objectives(picture: Picture, unit: Unit, prizes: list[_Prize]) -> list[Task]:
    if unit.type.kind in ("vtol", "aircraft", "leader", "machine"):
        return []
    offers, left, on_foot = [], picture.turns_left, unit.type.on_foot
    caution = picture.doctrine["caution"] / unit.points if unit.points else 0.0
    journeys = picture.view.turns_to(unit, [prize.at for prize in prizes])
    for place, prize in enumerate(prizes):
        turns = journeys[place]
        if turns > left:
            if turns < 1000 or not on_foot:
                continue
            turns = min(left, distance(unit.at, prize.at) / unit.speed)  # it hopes for a breach
        spare = max(0, left - (ceil(turns * _DELAYS) or 1))
        stake = prize.points * (spare + 1) if prize.each_turn else prize.points
        score = stake * prize.weight / (2 + turns) / (1 + caution * prize.defenders)
        if on_foot and (prize.sheltered or (unit.inside and turns < 1)):
            score *= 2 if prize.ours else 1.5
        elif prize.ours and prize.quiet and not on_foot:  # armour can come back in time
            score *= _QUIET
        elif not turns:
            score *= 1.5
        urgency = prize.weight * (prize.points if prize.each_turn else stake / (1 + spare))
        offers.append(Task(score, prize.at, "guard" if prize.ours else "take", urgency, spare))
    return offers


def _exits(picture: Picture, unit: Unit, exits: list[tuple[Hex, int]]) -> list[Task]:
    offers: list[Task] = []
    turns_to = [turns * 0.8 for turns in picture.view.turns_to(unit, [at for at, _ in exits])]
    for (at, points), turns in zip(exits, turns_to, strict=True):
        if turns <= picture.turns_left:
            stake, spare = points * unit.points, picture.turns_left - ceil(turns)
            offers.append(Task(stake / (2 + turns), at, "exit", stake / (1 + spare), spare))
    return offers


def focus_of(picture: Picture, home: Hex) -> Hex:
    """Where the fight is: the most central of the objectives that it lacks, near a hex."""
    view = picture.view
    marks = wanted_by(picture, view.side).nearest(home, IN_MIND)
    if not marks:
        hexes = [objective.at for objective in picture.scenario.victory.hexes]
        known = [enemy.at for enemy, _ in picture.contacts() if enemy.at]
        every = view.board.hexes
        any_marks = hexes or known or view.board.crossed(every[0], every[-1]) or every
        marks = Whereabouts([(at, at) for at in any_marks]).nearest(home, 32)
    central = _most_central(tuple(marks))
    return min(central, key=lambda at: distance(at, home)) if len(central) > 1 else central[0]


@lru_cache(maxsize=256)
def _most_central(hexes: tuple[Hex, ...]) -> tuple[Hex, ...]:
    totals = [sum(distance(at, other) for other in hexes) for at in hexes]
    return tuple(at for at, total in zip(hexes, totals, strict=True) if total == min(totals))
