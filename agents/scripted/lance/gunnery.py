"""A record sheet's attacks: at whom, with which weapons for the heat, and with foot or fist."""

from typing import Final

from sim import Handling, Order, Strike, Unit, distance

from ..picture import Option, Picture, best_first
from .angles import REAR, bears, off_the_bow, sweep_of
from .foes import Foe, foes_of, memory_of, toughness

_TRIED: Final = 2  # targets worked out in full, if they look alike
_ALIKE: Final = 0.8
_TOGETHER: Final = 0.9  # what a target gains by being half destroyed already this turn
_STAGGERS: Final = 0.15  # what it gains if the damage will call for a piloting roll
# What heat costs, in shares of a turn's fire.
_A_POINT: Final = 0.008
_SLOWED: Final = 0.1
_SHAKY_AIM: Final = 0.2
_SHUT_DOWN: Final = 4.0
_EXPLODED: Final = 8.0
_LEAST_FIRE: Final = 0.8  # the share of its best fire that heat is weighed against, at least
_A_ROUND: Final = 2.5  # the damage that it wants for the last round in a bin
_WORTH_TAKING: Final = 2.0  # the damage of a shot for which it will put off clearing a jam
_A_LITTLE: Final = 0.6  # of its best fire
_A_FALL: Final = 12.0  # in points of damage
_THEY_STAND: Final = 0.8  # the chance that an enemy passes a piloting roll


def volleys(picture: Picture, unit: Unit, weighing: bool = False) -> list[Option]:
    """The best is noted as fired, unless they are only for `weighing`."""
    if unit.fired or unit.stage != "map":
        return []
    handling, memory = picture.view.handling(unit), memory_of(picture)
    rough = _by_promise(picture, unit, handling)
    options: list[tuple[float, Order]] = []
    best, mark, dealt = 0.0, "", 0.0
    for promise, _, foe, worth in rough[:_TRIED]:
        if options and not weighing and promise < _ALIKE * rough[0][0]:
            break
        damage, cost, order = _volley(picture, unit, handling, foe)
        if order and not _keeps_hidden(picture, unit, foe, damage):
            options.append(((damage - cost) * worth, order))
            if options[-1][0] > best:
                best, mark, dealt = options[-1][0], foe.unit.id, damage
    if weighing:
        return best_first(options)
    memory.dealt[mark] = memory.dealt.get(mark, 0.0) + dealt
    memory.effort += dealt - _A_LITTLE * handling.firepower().best
    memory.met = memory.met or picture.turn * bool(options)
    if dealt < _WORTH_TAKING and (
        jams := [o for o in handling.unjams() if not picture.view.refusal(o)]
    ):
        return [(best + picture.doctrine["least_mission"], jams[0])]
    return best_first(options)


def _keeps_hidden(picture: Picture, unit: Unit, foe: Foe, damage: float) -> bool:
    waits = "hidden" in unit.status and picture.turns_left > 2
    return waits and distance(unit.at, foe.at) > unit.speed and damage < _A_FALL


def _by_promise(
    picture: Picture, unit: Unit, handling: Handling
) -> list[tuple[float, str, Foe, float]]:
    """Each enemy that it might hit, the likeliest first, with what a point of damage is worth."""
    view, power, dealt = picture.view, handling.firepower(), memory_of(picture).dealt
    aim, found = handling.aim(unit.spec.gunnery), []
    for foe in foes_of(picture):
        away = distance(unit.at, foe.at)
        if away > view.range_of(unit):
            continue
        sight = view.board.look(unit.at, foe.at, unit.top, foe.top)
        if sight.blocked and not power.lofts:
            continue
        damage = power.at(away, aim + foe.evasion + sight.hindrance + sight.blocked)
        damage *= bears(sweep_of(unit), off_the_bow(unit.at, unit.facing, foe.at))
        damage *= 0.5 if sight.blocked else 1
        worth = foe.worth * _pressing(picture, foe, dealt.get(foe.unit.id, 0.0), damage)
        if off_the_bow(foe.at, foe.unit.facing, unit.at) > REAR:
            worth *= foe.behind
        found.append((damage * worth, foe.unit.id, foe, worth))
    found.sort(key=lambda one: -one[0])
    return found


def _pressing(picture: Picture, foe: Foe, dealt: float, damage: float) -> float:
    """Fire together, until there is more than enough."""
    share = dealt / foe.toughness
    gain = 1 + 2 * _TOGETHER * share if share < 1 else 1 / share**2
    battering = picture.view.rules["meks.piloting.battered-by"]
    return gain + _STAGGERS * (foe.upright and dealt < battering <= 1.2 * (dealt + damage))


def _volley(
    picture: Picture, unit: Unit, handling: Handling, foe: Foe
) -> tuple[float, float, Order | None]:
    """The weapons that are worth their heat and their rounds: their damage, and that cost."""
    plan, heat = handling.plan(foe.unit), -handling.spare_cooling()
    full = sum([one.damage for one in plan.chances])
    scale = max(full, _LEAST_FIRE * handling.firepower().best) * min(1, picture.turns_left - 1)
    chosen, damage = [], 0.0
    before = cost = scale * heat_cost(handling, heat)
    for one in plan.chances:
        if one.draws and one.damage * one.stock < _A_ROUND and picture.turns_left > one.stock:
            continue
        hotter = scale * heat_cost(handling, heat + one.heat)
        if one.damage > hotter - cost or (not one.heat and not one.damage):
            chosen.append(one)
            heat, damage, cost = heat + one.heat, damage + one.damage, hotter
    volley = plan.volley(chosen)
    return damage, cost - before, volley if volley.shots else None


def heat_cost(handling: Handling, heat: int) -> float:
    """Of ending the turn so hot, in turns of fire."""
    if heat <= 0:
        return 0.0
    slowed, aim, shutdown, explosion = handling.heat_effects(heat)
    lasting = _A_POINT * heat + _SLOWED * slowed + _SHAKY_AIM * aim
    return lasting + _SHUT_DOWN * shutdown + _EXPLODED * explosion


def blows(picture: Picture, unit: Unit) -> list[Option]:
    """A kick may fell the enemy, and a missed one the kicker."""
    view, options = picture.view, list[Option]()
    slips = 1 - view.handling(unit).footing()
    own = picture.worth(unit) / toughness(picture, unit)[0]
    for order in view.menu(unit.id):
        if isinstance(order, Strike) and (forecast := view.forecast(order)):
            enemy = view.unit(order.target)
            score = forecast.harm_to(enemy) * picture.prize(enemy)
            if order.blow in ("kick", "push") and enemy.type.kind == "mek":
                theirs = picture.prize(enemy) / toughness(picture, enemy)[0]
                fells = forecast.chance * (1 - _THEY_STAND) * ("prone" not in enemy.status)
                score += fells * _A_FALL * theirs
            if order.blow == "kick":
                score -= (1 - forecast.chance) * slips * _A_FALL * own
            options.append((score, order))
    return best_first(options)
