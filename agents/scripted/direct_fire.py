"""Rifles, guns and bows over open sights: in the fire phase, and at an enemy on the move."""

from typing import Final

from sim import Fire, Pass, Unit, distance

from . import arms
from .lance import gunnery
from .picture import Option, Picture, best_first
from .whereabouts import Whereabouts

_WORTH_A_JAM: Final = 0.06  # points: a gun jams on a 12, and may never be mended
_ALSO_RAN: Final = 0.3  # of the likeliest target's rough worth, below which none is worked out
_THROWN: Final = "demolition-charge"


def shots(picture: Picture, unit: Unit) -> list[Option]:
    if unit.type.sheet:
        return gunnery.volleys(picture, unit)
    view = picture.view
    options: list[Option] = []
    if unit.fired or unit.type.kind == "machine":
        return options
    if unit.serves and not view.unit(unit.serves).status & {"jammed", "disarmed"}:
        return options  # a gun and its crew have one shot between them
    marks: list[tuple[float, str, Unit]] = []
    for away, enemy in _marks(picture).near(unit.at, arms.useful_range(view, unit)):
        if not enemy.elevation or arms.can_shoot_flyers(unit):
            marks.append((-_rough_worth(picture, unit, enemy) / (2 + away) ** 2, enemy.id, enemy))
    marks.sort()
    # For a gun against armour, the rough worth knows nothing of the face that is turned to it.
    likeliest, most = 0.0, picture.doctrine["targets"] * (2 if unit.type.calibre else 1)
    for rough, _, enemy in marks:
        if -rough < _ALSO_RAN * likeliest:
            break
        if view.sees(unit, enemy.at, enemy.top):
            options += _at(picture, unit, enemy)
            likeliest = likeliest or (-rough if options else 0.0)
            if len(options) >= most:
                break
    return best_first(options)


def committed(picture: Picture, options: list[Option]) -> list[Option]:
    """Note the best shot, so that those who fire after it can join in or look elsewhere."""
    shot = options[0][1] if options else None
    if isinstance(shot, Fire) and shot.target:
        promise = picture.scored[shot.unit] = options[0][0]
        share = promise / (picture.prize(picture.view.unit(shot.target)) or 1.0)
        picture.dealt[shot.target] = picture.dealt.get(shot.target, 0.0) + share
    elif isinstance(shot, Fire):
        for enemy, trust in picture.contacts():
            if enemy.at == shot.at and trust < 1:
                picture.aimed_at[enemy.id] = picture.aimed_at.get(enemy.id, 0) + 1
    return options


def _marks(picture: Picture) -> Whereabouts[Unit]:
    """Fire is simultaneous, so they stand still all phase. A gun is attacked through its crew."""
    if picture.marks is None:
        picture.marks = Whereabouts(
            [
                (enemy.at, enemy)
                for enemy, trust in picture.contacts()
                if trust == 1 and enemy.at and not enemy.crew and "melee" not in enemy.status
            ]
        )
    return picture.marks


def _rough_worth(picture: Picture, unit: Unit, enemy: Unit) -> float:
    """Enough to choose which targets to ask the rules about."""
    worth = picture.prize(enemy)
    if enemy.type.holds_works:
        anti_tank = unit.type.calibre and unit.type.kind == "gun"
        worth *= (0.5 if anti_tank else 1.5) * (0.6 if enemy.inside else 1)
    elif unit.type.on_foot:
        worth *= 0.1
    elif "immobile" in enemy.status:
        worth *= 3
    elif enemy.type.kind == "tank":  # one hit can kill it, where other armour must be worn away
        worth *= 4
    elif enemy.type.kind == "mek":
        worth *= 0.4
    return worth


def _at(picture: Picture, unit: Unit, enemy: Unit) -> list[Option]:
    orders = [Fire(unit.id, target=enemy.id)]
    if unit.charges and distance(unit.at, enemy.at) == 1:
        orders.append(Fire(unit.id, target=enemy.id, weapon=_THROWN))
    worth = picture.prize(enemy)
    least = picture.doctrine["ambush"] if _keeps_hidden(picture, unit, enemy) else 0
    jam = _WORTH_A_JAM * picture.kill if unit.type.calibre and picture.turns_left > 1 else 0.0
    options: list[Option] = []
    for order in orders:
        forecast = picture.view.forecast(order)
        if forecast and (harm := forecast.harm_to(enemy)) > least and harm * worth >= jam:
            own = forecast.harm_to(unit) * picture.worth(unit) if order.weapon else 0
            options.append((harm * worth - own * picture.doctrine["friends"], order))
    return options


def _keeps_hidden(picture: Picture, unit: Unit, enemy: Unit) -> bool:
    return "hidden" in unit.status and picture.turns_left > 2 and distance(unit.at, enemy.at) > 3


def defensive_fire(picture: Picture, unit: Unit, mover: Unit) -> list[Option]:
    """It has one shot a turn, so it waits for a good one: the fire phase is still to come."""
    away = distance(unit.at, mover.at)
    if unit.serves or (away > unit.type.range and not unit.type.calibre):
        return [(0.0, Pass(until=0 if unit.serves else unit.type.range))]
    if not mover.type.holds_works:
        # A gun in a sangar lets a tank come on, for the sake of its belly.
        waits = unit.type.calibre and unit.inside and away > 0
        if mover.belly is None and (waits or away > 1):
            return []
    if unit.type.calibre and mover.type.on_foot and away > 1:  # its shot is for armour
        return []
    options = _at(picture, unit, mover)
    if away <= 2 or mover.belly is not None:
        return best_first(options)
    least = picture.doctrine["opportunity"] * picture.prize(mover)
    return [option for option in options if option[0] >= least]


def point_blank(picture: Picture, gun: Unit, mover: Unit) -> list[Option]:
    order = Fire(gun.id, mover.at)
    forecast = picture.view.forecast(order)
    return [(forecast.harm_to(mover) * picture.worth(mover), order)] if forecast else []
