"""What each weapon would do to a target, for menus, agents and `sangar odds`."""

from typing import Final

from sim.errors import Refusal
from sim.model.figures import Figures, Modifiers, band, total
from sim.model.game import Game
from sim.model.orders import Aim, Volley
from sim.model.sheet import Ammo
from sim.model.sheet_records import Salvo
from sim.model.shots import Shot
from sim.model.unit import Unit
from sim.rules.meks import arcs, bins, condition, families, heat, hits, salvos
from sim.rules.meks.body import ARMS, Mount, body_of
from sim.rules.meks.families import FAMILIES
from sim.rules.meks.marks import Mark
from sim.rules.shared import aiming
from sim.rules.shared.forecasts import at_least

_ANY_HEAT: Final = 10_000
_USUAL_BURST: Final = 4  # shots, from a gun that could fire more at a greater risk of jamming
_WORTH_A_JAM: Final = 9  # the highest number at which it fires more than one
_USUAL_NUMBER: Final = 7
_NEAR_ENOUGH: Final = 0.8


class Chance:
    """One way of firing one weapon. `damage` is what is expected of it, misses included."""

    def __init__(self, mount: Mount, aim: Aim, shot: Shot, points: float) -> None:
        salvo = hits.salvo_of(shot)
        self.aim, self.name, self.location = aim, mount.name, mount.location
        self.modifiers = shot.modifiers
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
    return Chance(mount, aim, shot, hits.mean_points(known, unit, mark.target, shot))


class Plan:
    """The best way of firing each weapon that can hit one target, the best for its heat first."""

    def __init__(self, known: Game, unit: Unit, target: Unit) -> None:
        self._unit = unit
        self.chances: list[Chance] = []
        mark = Mark(known, unit, target)
        mark.terms += spotting_terms(known, unit)
        guns = [gun for gun in ready(unit) if gun.reach >= mark.away]
        self.twist = mark.twist = arcs.best_twist(unit, [(gun, mark.angle) for gun in guns])
        for gun in guns:
            masked = salvos.why_masked(known, unit, gun, mark)
            if not masked and (best := _best(known, unit, gun, mark)):
                best.stock = sum([body_of(unit).shots[index] for index in gun.bins])
                self.chances.append(best)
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
    if body.parts or body.broken or body.jammed:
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
            rounds = min(family.most_rounds, _USUAL_BURST)
            one = _try(known, unit, gun, mark, Aim(gun.index, mark.target.id, rounds, sort)) or one
        if one and (best is None or one.damage > best.damage):
            best = one
    return best


def _try(known: Game, unit: Unit, gun: Mount, mark: Mark, aim: Aim) -> Chance | None:
    try:
        one = chance(known, unit, gun, mark, aim)
    except Refusal:
        return None
    return one if one.number <= unit.rules["tacops.to-hit.most"] else None


def spare_cooling(known: Game, unit: Unit) -> int:
    """The heat that its weapons can still make this turn and leave it cold; below 0 if none."""
    if not body_of(unit).loadout.is_mek:
        return _ANY_HEAT
    return heat.cooling(known, unit) - unit.tacops.heat - heat.built_up(unit)


def heat_limits(known: Game, unit: Unit) -> tuple[int, int]:
    """What its weapons can make without slowing it, and without a risk of shutting down."""
    spare, rules = spare_cooling(known, unit), unit.rules
    return spare + rules["meks.heat.slowing"][0] - 1, spare + rules["meks.shutdown.heats"][0] - 1


class Firepower:
    """The damage that a unit can keep up to its front, by range."""

    def __init__(self, rules: Figures, loaded: list[tuple[Mount, list[Ammo]]], most_heat: int):
        self.rules, self._loaded, self._most_heat = rules, loaded, most_heat
        self.reach = max([gun.reach for gun, _ in loaded], default=-1)
        self._known: dict[int, float] = {}
        self.heat = min(most_heat, sum([gun.weapon.heat for gun, _ in loaded]))  # that this makes
        self.lofts = any(
            FAMILIES[gun.family].fires_indirectly(ammo) for gun, loads in loaded for ammo in loads
        )
        by_range = [self.at(hexes, _USUAL_NUMBER) for hexes in range(1, self.reach + 1)]
        good = _NEAR_ENOUGH * max(by_range, default=0.0)
        # The longest at which it keeps most of its fire.
        self.best_range = max([n for n, one in enumerate(by_range, 1) if one >= good], default=1)

    def at(self, hexes: int, number: int) -> float:
        """`number` is what it needs to hit, but for the range and the weapons' own modifiers."""
        if hexes > self.reach:
            return 0.0
        key = hexes * 1024 + number
        damage = self._known.get(key)
        if damage is None:
            damage = self._known[key] = self._work_out(hexes, number)
        return damage

    def _work_out(self, hexes: int, number: int) -> float:
        each = []
        for gun, loads in self._loaded:
            damage = self._of_one(gun, None, hexes, number) if not loads else 0.0
            damage = max([damage, *[self._of_one(gun, ammo, hexes, number) for ammo in loads]])
            each.append((damage / (gun.weapon.heat + 0.1), damage, gun.weapon.heat))
        spare, damage = self._most_heat, 0.0
        for _, points, hot in sorted(each, reverse=True):
            if hot <= spare or not damage:
                spare, damage = spare - hot, damage + points
        return damage

    def _of_one(self, gun: Mount, ammo: Ammo | None, hexes: int, number: int) -> float:
        rules, weapon, family = self.rules, gun.weapon, FAMILIES[gun.family]
        ranges = salvos.ranges_of(weapon, ammo)
        if not ranges or hexes > ranges[-1]:
            return 0.0
        number += int(rules["tacops.to-hit.brackets"][band(hexes, ranges)]) + weapon.to_hit
        number += salvos.too_close(weapon, ammo, hexes) + total(family.terms(rules, ammo, False))
        rounds = len(gun.linked) if gun.family == "mg-array" else family.most_rounds
        each = salvos.damage_of(weapon, ammo, hexes)
        rack = family.rack(Salvo(gun.index, weapon, each, 0, ammo, (), min(rounds, _USUAL_BURST)))
        landing = float(rack) if family.locks_on else families.mean_hits(rules, rack, 0)
        return at_least(number) * each * landing


def firepower(unit: Unit) -> Firepower:
    """Of an enemy, it is what can be told by looking: bins are taken to be full."""
    body = body_of(unit)
    loaded, key = [], 0
    for gun in body.loadout.guns if not body.lost and not body.broken else ready(unit):
        behind = gun.rear or gun.location == "rear" or gun.index in body.loadout.arrayed
        dry = bool(gun.bins) and not any(body.shots[index] for index in gun.bins)
        if not (behind or dry) and body.works(gun.index):
            loaded.append(gun)
            key |= 1 << gun.index
    found: Firepower | None = body.loadout.firepowers.get(key)
    if found is None or found.rules is not unit.rules:
        items = body.sheet.items
        loads = [(gun, [a for i in gun.bins if (a := items[i].ammo)]) for gun in loaded]
        most_heat = body.sheet.cooling if body.loadout.is_mek else _ANY_HEAT
        found = body.loadout.firepowers[key] = Firepower(unit.rules, loads, most_heat)
    return found
