"""Aiming one weapon of a sheet at one target."""

from typing import Final

from sim.errors import Refusal
from sim.model.derived import derived
from sim.model.figures import Figures, Modifier, Modifiers
from sim.model.game import Game
from sim.model.orders import Aim
from sim.model.sheet import Ammo, Weapon
from sim.model.sheet_records import Salvo
from sim.model.shots import Shot
from sim.model.terms import band, counted
from sim.model.unit import Unit
from sim.rules.meks import arcs, bins, condition, electronics
from sim.rules.meks.body import Mount, SheetBody, body_of
from sim.rules.meks.families import CLAUSE, FAMILIES, Family
from sim.rules.meks.marks import TO_HIT, Mark
from sim.rules.shared import ground, weather

AIMED: Final = "meks.aimed-shot"
_AMMUNITION: Final = "tacops.ammunition"
_BRACKETS: Final = ("short range", "medium range", "long range")

Fault = tuple[str, str]  # a clause and a reason


def why_dead(unit: Unit, mount: Mount) -> Fault | None:
    """Why a weapon cannot fire at anything."""
    body = body_of(unit)
    if not body.works(mount.index):
        return "meks.critical", f"the {mount.name} is destroyed"
    if mount.index in body.jammed:
        return "meks.rapid-fire", f"the {mount.name} is jammed"
    if not body.loadout.is_mek and mount.weapon.nature == "energy" and body.hits("engine"):
        return "meks.vehicle-critical", f"the {mount.name} has no power"
    if mount.family == "mg-array" and not _guns_of(body, mount):
        return CLAUSE, f"the {mount.name} has no gun left"
    return None


def _guns_of(body: SheetBody, array: Mount) -> int:
    return sum([body.works(gun) and gun not in body.jammed for gun in array.linked])


def why_masked(game: Game, unit: Unit, mount: Mount, mark: Mark) -> Fault | None:
    """Why a weapon cannot be brought to bear on a target."""
    if mark.away and not arcs.bears(unit, mount, mark.angle, mark.twist):
        return arcs.CLAUSE, f"{mark.target.id} is outside the {mount.name}'s arc"
    if mark.under_water and not mount.weapon.underwater:
        return "meks.water", f"the {mount.name} does not work under water"
    loadout = body_of(unit).loadout
    if mount.location in loadout.legs:
        if condition.is_prone(unit):
            return "meks.prone", "a prone Mek fires no weapon in a leg"
        covered = condition.depth(game, unit) or ground.legs_covered(game, mark.target, unit)
        if covered and not mark.under_water:
            return TO_HIT, f"the {mount.name} is behind {unit.id}'s own cover"
    return None


def loads(unit: Unit, mount: Mount) -> list[Ammo]:
    """One of each sort of ammunition that it has left, in the order of its bins."""
    body, found = body_of(unit), list[Ammo]()
    for index in mount.bins:
        ammo = body.sheet.items[index].ammo
        if ammo and bins.usable(unit, body, index) and not _among(ammo, found):
            found.append(ammo)
    return found


def _among(ammo: Ammo, found: list[Ammo]) -> bool:
    return any(ammo.kind == one.kind and ammo.guidance == one.guidance for one in found)


def sort_of(ammo: Ammo) -> str:
    """What an order calls it: such as standard, cluster, artemis or lrm-narc."""
    if not ammo.guidance:
        return ammo.kind
    return ammo.guidance if ammo.kind == "standard" else f"{ammo.kind}-{ammo.guidance}"


def _draw(unit: Unit, mount: Mount, sort: str | None, shots: int, drawn: list[int]) -> list[int]:
    """The bins that give so many shots, beyond those already `drawn` in this volley."""
    body, draws = body_of(unit), list[int]()
    for index in mount.bins:
        ammo, left = body.sheet.items[index].ammo, bins.usable(unit, body, index)
        left -= drawn.count(index) if drawn else 0
        if ammo is None or left <= 0 or (sort is not None and sort != sort_of(ammo)):
            continue
        sort = sort_of(ammo)
        draws += [index] * min(left, shots - len(draws))
        if len(draws) == shots:
            return draws
    what = f"{sort} ammunition" if sort not in (None, "standard") else "ammunition"
    raise Refusal(_AMMUNITION, f"the {mount.name} has too little {what} left")


def ranges_of(weapon: Weapon, ammo: Ammo | None) -> tuple[int, ...]:
    return ammo.ranges if ammo and ammo.ranges else weapon.ranges


def _ranges_at(weapon: Weapon, ammo: Ammo | None, mark: Mark) -> tuple[int, ...]:
    return weapon.underwater if mark.under_water and weapon.underwater else ranges_of(weapon, ammo)


def minimum_of(weapon: Weapon, ammo: Ammo | None) -> int:
    return ammo.minimum if ammo and ammo.ranges else weapon.minimum


def damage_of(weapon: Weapon, ammo: Ammo | None, away: int) -> int:
    """Of each shell, pellet or missile."""
    if ammo and ammo.kind == "cluster":
        return 1
    if weapon.by_range:
        return max(0, weapon.by_range[min(band(away, weapon.ranges), len(weapon.by_range) - 1)])
    printed = ammo.damage if ammo and ammo.ranges else weapon.damage
    return FAMILIES[weapon.family].damage(printed, weapon.minimum, away)


@derived
def range_terms(rules: Figures, bracket: int, too_close: int, own: int, nature: str) -> Modifiers:
    key = "tacops.to-hit.brackets"
    terms = counted(
        rules.quote(key, rules.tacops_to_hit_brackets[bracket], _BRACKETS[bracket]),
        Modifier(too_close, TO_HIT, "minimum range"),
        Modifier(own, CLAUSE, "the weapon"),
    )
    if nature == "missile":
        return terms + weather.to_hit(rules, "missile")
    return terms + weather.to_hit(rules, "ballistic" if nature == "ballistic" else "energy")


def too_close(weapon: Weapon, ammo: Ammo | None, away: int) -> int:
    minimum = minimum_of(weapon, ammo)
    return minimum - away + 1 if away <= minimum and minimum > 0 else 0


def aim(game: Game, unit: Unit, mount: Mount, mark: Mark, how: Aim, drawn: list[int]) -> Shot:
    """The weapon is taken to work and to bear. Its number may be over 12."""
    body, weapon, family = body_of(unit), mount.weapon, FAMILIES[mount.family]
    if not 1 <= how.rounds <= family.most_rounds:
        raise Refusal("meks.rapid-fire", f"the {mount.name} cannot fire {how.rounds} shots")
    rounds = _guns_of(body, mount) if mount.family == "mg-array" else how.rounds
    fed = weapon.ammo or weapon.one_shot
    draws = _draw(unit, mount, how.ammo, rounds, drawn) if fed else []
    ammo = body.sheet.items[draws[0]].ammo if draws else None
    ranges, away, target = _ranges_at(weapon, ammo, mark), mark.away, mark.target
    if away > ranges[-1]:
        raise Refusal(TO_HIT, f"the {mount.name} reaches {ranges[-1]} hexes, not {away}")
    if how.heat and (mount.family != "flamer" or target.type.kind != "mek"):
        raise Refusal(CLAUSE, "only a flamer chooses to give heat, and only to a Mek")
    terms = mark.terms if mark.seen else mark.terms + _indirect(game, unit, mount, mark, ammo)
    terms += _weapon_terms(unit, mount, mark, ammo)
    damage, bracket = damage_of(weapon, ammo, away), band(away, ranges)
    salvo = Salvo(
        mount.index, weapon, damage, bracket, ammo, tuple(draws), rounds, how.location or "",
        how.heat, not mark.seen, "" if mark.seen else mark.spotter, mark.twist,
        bracket if mark.linked_away == away else band(mark.linked_away, ranges),
    )  # fmt: skip
    terms += _aimed(unit, family, salvo, mark) if how.location else _computer(unit, family, ammo)
    return Shot(
        unit=unit.id,
        side=unit.side,
        turn=game.turn,
        manner="salvo",
        weapon=weapon.name,
        origin=unit.at,
        at=target.at,
        target=target.id,
        range=away,
        modifiers=terms,
        legs_covered=mark.legs_covered,
        salvo=salvo,
    )


def _weapon_terms(unit: Unit, mount: Mount, mark: Mark, ammo: Ammo | None) -> Modifiers:
    rules, weapon = unit.rules, mount.weapon
    bracket = band(mark.linked_away, _ranges_at(weapon, ammo, mark))
    close = too_close(weapon, ammo, mark.away)
    terms = range_terms(rules, bracket, close, weapon.to_hit, weapon.nature)
    if mark.linked_away < mark.away and bracket < band(mark.away, ranges_of(weapon, ammo)):
        terms += (Modifier(0, "meks.c3", f"range {mark.linked_away} by C3"),)
    if mark.stealthy:
        key = "meks.stealth.brackets"
        terms += counted(rules.quote(key, rules.meks_stealth_brackets[bracket], "stealth armour"))
    terms += FAMILIES[mount.family].terms(rules, ammo, mark.target.airborne)
    return terms + condition.mount_terms(unit, mount)


def homes_on_pod(game: Game, side: str, ammo: Ammo | None, target: Unit) -> bool:
    body = target.body
    if ammo is None or ammo.guidance != "narc" or not isinstance(body, SheetBody) or not body.pods:
        return False
    return not electronics.is_jammed(game, side, target.at, target.at)


def _indirect(game: Game, unit: Unit, mount: Mount, mark: Mark, ammo: Ammo | None) -> Modifiers:
    if not FAMILIES[mount.family].fires_indirectly(ammo) or min(unit.top, mark.target.top) < 1:
        raise Refusal(TO_HIT, f"{unit.id} cannot see {mark.target.at}")
    return mark.spotted_terms(game, unit, homes_on_pod(game, unit.side, ammo, mark.target))


def _computer(unit: Unit, family: Family, ammo: Ammo | None) -> Modifiers:
    if family.is_computed(ammo) and body_of(unit).working("targeting-computer"):
        return counted(unit.rules.modifier("meks.computer.modifier", "targeting computer"))
    return ()


def _aimed(unit: Unit, family: Family, salvo: Salvo, mark: Mark) -> Modifiers:
    target, location = mark.target, salvo.location
    body, immobile = target.body, "immobile" in target.status
    if not isinstance(body, SheetBody) or not body.structure.get(location):
        raise Refusal(AIMED, f"{target.id} has no {location} to aim at")
    if mark.legs_covered and location in body.loadout.legs:
        raise Refusal(AIMED, f"{target.id}'s legs are behind cover")
    if not family.can_aim(salvo, immobile):
        raise Refusal(AIMED, f"the {salvo.weapon.name} cannot be aimed at a location like this")
    if immobile and location == "head":
        return (unit.rules.modifier("meks.aimed-shot.head", "aimed at the head"),)
    if immobile:
        return _computer(unit, family, salvo.ammo)
    if location == "head" or not body_of(unit).working("targeting-computer"):
        reason = "a mobile target takes a targeting computer, and its head cannot be aimed at"
        raise Refusal(AIMED, reason)
    return (unit.rules.modifier("meks.computer.aimed", "aimed by computer"),)
