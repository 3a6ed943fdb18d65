"""A unit as a fighter: what it can deal out, what it can take, and what harm to it is worth."""

from functools import lru_cache
from typing import Final

from mypy_extensions import mypyc_attr

from sim import Firepower, Unit

from ..picture import Picture, is_fit, is_rooted
from .angles import sweep_of
from .memory import Memory

_AT_LEAST: Final = tuple([ways / 36 for ways in (36, 36, 36, 35, 33, 30, 26, 21, 15, 10, 6, 3, 1)])
_CENTRE: Final = 0.3  # the share of all damage that reaches the centre torso, sooner or later
_SIDE: Final = 0.22  # and a side torso, which holds an XL engine
_LEG: Final = 0.13
_WHOLE: Final = 0.62  # the share of its armour and structure that a unit loses before it dies
_WEAKEST: Final = 0.6  # how far it is judged by its weakest place
_FACING: Final = 0.55  # the share of hits that strike the side of a vehicle that faces them
_A_MAN, _A_SQUAD, _A_TANK = 4.0, 25.0, 60.0  # the damage that a unit with no armour diagram takes
_ARMS, _GUNS = 3.0, 12.0  # the damage of men on foot, and of other units with no sheet
_GUNNERY: Final = 4  # of an enemy, whose skill cannot be seen
_A_MEK: Final = 100.0  # the damage that a middling one takes
_FOR_THE_KILL: Final = 0.75  # how far it goes by the share destroyed, and not just the damage done
_FADED: Final = 0.8  # the chance that an enemy just lost from sight is about where he was
_STILL_CLOSES: Final = 0.7  # the share of its run by which an enemy will close the range


def chance(number: int) -> float:
    """Of so many or more, on two dice."""
    return 0.0 if number > 12 else _AT_LEAST[max(0, number)]


def memory_of(picture: Picture) -> Memory:
    memory = picture.lance
    when = picture.turn, picture.decision.kind == "move"
    if memory.when[0] != picture.turn and memory.met:
        memory.lull, memory.effort = max(0, memory.lull + (-1 if memory.effort > 0 else 1)), 0.0
    if memory.when != when:
        if memory.when[0] != picture.turn:
            memory.foes = {}
        memory.when, memory.dealt, memory.bound, memory.odds = when, {}, {}, 0.0
        memory.marks = None
    return memory


def toughness(picture: Picture, unit: Unit) -> tuple[float, float]:
    """About how much damage would destroy it, from the front and from the rear."""
    known = picture.lance.toughness
    found, left = known.get(unit.id), (unit.armour, unit.structure, unit.men)
    if found is None or found[0] != left:
        found = known[unit.id] = left, _toughness(unit)
    return found[1]


def _toughness(unit: Unit) -> tuple[float, float]:
    armour, structure, sheet = unit.armour, unit.structure, unit.type.sheet
    if not armour:
        points = unit.men * _A_MAN or (_A_SQUAD if unit.type.holds_works else _A_TANK)
        return points, points
    whole = _WHOLE * (sum(armour.values()) + sum(structure.values())) + 1

    def left(place: str, rear: str = "") -> int:
        return armour.get(place + rear, 0) + structure.get(place, 0)

    if "centre-torso" in structure:
        sides = ("left-torso", "right-torso") if sheet and sheet.engine == "xl" else ()
        legs = min(left("left-leg"), left("right-leg")) / _LEG or whole
        front = min([left("centre-torso") / _CENTRE, legs, *[left(at) / _SIDE for at in sides]])
        rear = min([left("centre-torso", "-rear") / _CENTRE, front])
    else:
        front, rear = left("front") / _FACING, left("rear") / _FACING
    rest = (1 - _WEAKEST) * whole
    return rest + _WEAKEST * min(front, whole), rest + _WEAKEST * min(rear, whole)


@lru_cache(maxsize=1024)
def _rough_fire(damage: float, reach: int, number: int) -> list[float]:
    """By range, of a unit with no sheet."""
    return [damage * chance(number + 2 * (3 * n // (reach + 1))) for n in range(reach + 1)] + [0.0]


@mypyc_attr(serializable=True)
class Foe:
    """An enemy as it will be when the shooting starts. Until it has moved, that is a guess."""

    def __init__(self, picture: Picture, unit: Unit, trust: float, moving: bool) -> None:
        handling, kind = picture.view.handling(unit), unit.type
        self.unit, self.at, self.top, self.trust = unit, unit.at, unit.top, trust
        self.power: Firepower | None = handling.firepower() if kind.sheet else None
        self.reach = self.power.reach if self.power else picture.view.range_of(unit)
        if not is_fit(unit) or "shut-down" in unit.status:
            self.reach = -1
        going = handling.staying().going
        self.level, self.wades = going.level, going.depth == 1
        self.upright = kind.kind == "mek" and "prone" not in unit.status
        self.sweep = sweep_of(unit)
        self.kick = kind.tons / 5 if kind.kind == "mek" else 0.0
        has_moved = trust == 1 and unit.pace != "still"
        self.settled = has_moved or is_rooted(unit) or not (moving and unit.speed)
        self.run = 0 if self.settled else max(unit.speed * 3 // 2, handling.jump())
        self.closes = int(self.run * _STILL_CLOSES)
        self.opens = self.closes // 3
        self.likes = self.power.best_range if self.power else max(1, self.reach // 2)
        self.number, self.evasion = handling.aim(_GUNNERY), handling.evasion()
        if not self.settled:
            self.number, self.evasion = self.number + 1, handling.evading(self.closes, False)
        self.evasion += going.cover
        front, rear = toughness(picture, unit)
        self.toughness = front
        # Of each point of damage
        self.worth: float = picture.prize(unit) / _A_MEK * (_A_MEK / front) ** _FOR_THE_KILL
        self.behind = front / rear  # how much more, from there
        self.nearest = 0  # the range to the nearest other unit of ours

    def is_still(self, unit: Unit, trust: float, moving: bool) -> bool:
        """Whether all that it was made from is as it was."""
        was = self.unit
        placed = was.at == unit.at and was.pace == unit.pace and was.status == unit.status
        return (
            placed
            and trust == self.trust
            and (moving or (self.settled and was.armour == unit.armour))
        )

    def fire(self, number: int) -> list[float]:
        """The damage to expect of it by range, if the target and the ground add so much."""
        if self.power and self.reach >= 0:
            return self.power.by_range(self.number + number)
        damage = _ARMS if self.unit.type.on_foot else _GUNS
        return _rough_fire(damage, self.reach, self.number + number)

    def range_from(self, away: int) -> int:
        """The range that it will make of this one."""
        if away > self.likes:
            return away - self.closes if away - self.closes > self.likes else self.likes
        return away + self.opens if away + self.opens < self.likes else self.likes


def foes_of(picture: Picture) -> list[Foe]:
    """Those in sight and, while units are moving, those that have only just gone from it."""
    memory, view = memory_of(picture), picture.view
    moving = memory.when[1]
    if memory.marks is not None:
        return memory.marks
    known = [(enemy, 1.0) for enemy in view.enemies]
    if moving:
        known += [(e, _FADED) for e in view.last_seen if picture.turn - e.seen <= 1]
    found = []
    for enemy, trust in known:
        if enemy.stage == "map" and not enemy.crew and "melee" not in enemy.status:
            foe = memory.foes.get(enemy.id)
            if foe is None or not foe.is_still(enemy, trust, moving):
                foe = memory.foes[enemy.id] = Foe(picture, enemy, trust, moving)
            found.append(foe)
    memory.marks = None if moving else found
    return found
