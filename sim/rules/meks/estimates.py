"""What each weapon would do to a target, for menus, agents and `sangar odds`."""

from typing import Final

from msgspec.structs import replace

from sim.errors import Refusal
from sim.model.figures import Modifiers
from sim.model.game import Game
from sim.model.orders import Aim, Volley
from sim.model.sheet import Ammo
from sim.model.shots import Shot
from sim.model.terms import total
from sim.model.unit import Unit
from sim.rules.meks import arcs, bins, condition, heat, hits, salvos
from sim.rules.meks.body import ARMS, Mount, body_of
from sim.rules.meks.families import FAMILIES
from sim.rules.meks.marks import Mark
from sim.rules.shared import aiming
from sim.rules.shared.forecasts import at_least

ANY_HEAT: Final = 10_000
USUAL_BURST: Final = 4  # shots, from a gun that could fire more at a greater risk of jamming
_WORTH_A_JAM: Final = 9  # the highest number at which it fires more than one


class Chance:
    """One way of firing one weapon. `damage` is what is expected of it, misses included."""

    def __init__(self, mount: Mount, aim: Aim, shot: Shot, points: float) -> None:
        salvo = hits.salvo_of(shot)
        self.aim, self.name, self.location = aim, mount.name, mount.location
        self.shot, self.points, self.modifiers = shot, points, shot.modifiers
        self.number = total(shot.modifiers)
        self.hit = at_least(self.number)
        self.damage = self.hit * points
        self.heat = hits.heat_of(salvo)
        self.draws = salvo.draws
        self.stock = 0  # the shots left in all its bins


def spotting_terms(known: Game, unit: Unit) -> Modifiers:
    """It is harder for a unit to fire once a friend has called on it to spot."""
    for shot in known.knowledge[unit.side].declared:
        if shot.salvo is not None and shot.salvo.spotter == unit.id:
            return (unit.rules.modifier("meks.indirect.spotting", "spotting"),)
    return ()


def chance(known: Game, unit: Unit, mount: Mount, mark: Mark, aim: Aim) -> Chance:
    shot = aiming.modified(known, unit, salvos.aim(known, unit, mount, mark, aim, []))
    return Chance(mount, aim, shot, hits.mean_felt(known, unit, mark.target, shot))


class Plan:
    """The best way of firing each weapon that can hit one target, the best for its heat first."""

    def __init__(self, known: Game, unit: Unit, target: Unit) -> None:
        self._unit = unit
        self.chances: list[Chance] = []
        mark = Mark(known, unit, target)
        mark.terms += spotting_terms(known, unit)
        guns = [gun for gun in ready(unit) if gun.reach >= mark.away]
        self.twist = mark.twist = arcs.best_twist(unit, [(gun, mark.angle) for gun in guns])
        body, alike = body_of(unit), dict[str, Chance]()
        for gun in guns:
            if salvos.why_masked(known, unit, gun, mark):
                continue
            if (twin := alike.get(gun.name)) and hits.salvo_of(twin.shot).weapon == gun.weapon:
                self.chances.append(
                    Chance(gun, replace(twin.aim, weapon=gun.index), twin.shot, twin.points)
                )
            elif best := _best(known, unit, gun, mark):
                best.stock = sum([body.shots[index] for index in gun.bins])
                self.chances.append(best)
                if not (gun.bins or gun.linked or body.parts):
                    alike[gun.name] = best  # a sound unit's lasers are worked out once
        self.chances.sort(key=_merit)

    def within(self, most_heat: int) -> Volley:
        chosen = []
        for one in self.chances:
            if one.heat <= max(0, most_heat):
                most_heat -= one.heat
                chosen.append(one)
        return self.volley(chosen)

    def volley(self, chances: list[Chance]) -> Volley:
        """These, less any that its ammunition or its posture does not run to."""
        unit, aims, drawn = self._unit, [], list[int]()
        body, arm = body_of(unit), ""
        for one in chances:
            if one.draws and not self._is_stocked(one, drawn):
                continue
            if one.location in ARMS and condition.is_prone(unit):
                arm = arm or one.location
                if arm != one.location:
                    continue
            drawn += one.draws
            aims.append(one.aim)
        flip = body.loadout.is_mek and self.twist == arcs.FLIPPED
        return Volley(unit.id, tuple(aims), None if flip else self.twist, flip)

    def _is_stocked(self, one: Chance, drawn: list[int]) -> bool:
        unit, body = self._unit, body_of(self._unit)
        items, first = body.sheet.items, one.draws[0]
        sort = _sort_in(items[first].ammo)
        mount = body.loadout.mounts[int(one.aim.weapon)]
        alike = [index for index in mount.bins if _sort_in(items[index].ammo) == sort]
        left = sum([bins.usable(unit, body, index) - drawn.count(index) for index in alike])
        return left >= len(one.draws)


def _sort_in(ammo: Ammo | None) -> str:
    return salvos.sort_of(ammo) if ammo else ""


def _merit(one: Chance) -> float:
    return -one.damage / (one.heat + 0.1)


def ready(unit: Unit) -> list[Mount]:
    """The weapons that can fire. An array stands for its guns."""
    body = body_of(unit)
    guns = body.loadout.guns
    if body.parts or body.broken or body.jammed or body.lost:
        guns = [gun for gun in guns if not salvos.why_dead(unit, gun)]
    if arrayed := body.loadout.arrayed:
        working = [gun.index for gun in guns]
        guns = [gun for gun in guns if arrayed.get(gun.index) not in working]
    return guns


def _best(known: Game, unit: Unit, gun: Mount, mark: Mark) -> Chance | None:
    family, best = FAMILIES[gun.family], None
    sorts: list[str | None] = [None]
    if gun.bins:
        sorts = [salvos.sort_of(ammo) for ammo in salvos.loads(unit, gun)]
    if not mark.seen and not family.intercepted:  # no missile, so it cannot be fired indirectly
        return None
    for sort in sorts:
        one = _try(known, unit, gun, mark, Aim(gun.index, mark.target.id, 1, sort))
        if one and family.most_rounds > 1 and one.number <= _WORTH_A_JAM:
            rounds = min(family.most_rounds, USUAL_BURST)
            one = _try(known, unit, gun, mark, Aim(gun.index, mark.target.id, rounds, sort)) or one
        if one and (best is None or one.damage > best.damage):
            best = one
    return best


def _try(known: Game, unit: Unit, gun: Mount, mark: Mark, aim: Aim) -> Chance | None:
    try:
        one = chance(known, unit, gun, mark, aim)
    except Refusal:
        return None
    return one if one.number <= unit.rules.tacops_to_hit_most else None


def spare_cooling(known: Game, unit: Unit) -> int:
    """The heat that its weapons can still make this turn and leave it cold; below 0 if none."""
    if not body_of(unit).loadout.is_mek:
        return ANY_HEAT
    return heat.cooling(known, unit) - unit.tacops.heat - heat.built_up(unit)


def heat_limits(known: Game, unit: Unit) -> tuple[int, int]:
    """What its weapons can make without slowing it, and without a risk of shutting down."""
    spare, rules = spare_cooling(known, unit), unit.rules
    return spare + rules.meks_heat_slowing[0] - 1, spare + rules.meks_shutdown_heats[0] - 1


def volley_heat(unit: Unit, volley: Volley) -> int:
    """Of the weapons that it names by their index."""
    mounts = body_of(unit).loadout.mounts
    guns = [(mounts.get(aim.weapon), aim.rounds) for aim in volley.shots if type(aim.weapon) is int]
    return sum([gun.weapon.heat * rounds for gun, rounds in guns if gun])
