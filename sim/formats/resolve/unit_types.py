"""A scenario's own unit types, and what a type needs before it can be played."""

from collections.abc import Iterable, Iterator, Mapping
from typing import Any

from msgspec.structs import replace

from sim.formats import catalogue
from sim.formats.resolve.form import ScenarioForm
from sim.formats.resolve.sheet_checks import check_sheet
from sim.formats.resolve.sheets import RealUnits
from sim.formats.typed_yaml import words
from sim.formats.typed_yaml.tree import Faults, Trail
from sim.model.derived import derived
from sim.model.figures import Figures
from sim.model.unit_type import UnitType

_HULL = ("front", "left", "right", "rear")
_TORSOS = ("centre-torso", "left-torso", "right-torso")
_LIMBS = ("left-arm", "right-arm", "left-leg", "right-leg")
# The locations that each kind must have, and those that it may.
_LOCATIONS: dict[str, tuple[tuple[str, ...], tuple[str, ...]]] = {
    "mek": (("head", *_TORSOS, *_LIMBS, *(f"{torso}-rear" for torso in _TORSOS)), ()),
    "vehicle": (_HULL, ("turret",)),
    "towed": (_HULL, ()),
    "vtol": (_HULL, ("rotor",)),
    "aircraft": (("airframe",), ()),
    "tank": (("hull-front", "hull-side", "turret-front", "turret-side"), ()),
}
_ARMED = ("mek", "vehicle", "vtol", "towed", "infantry", "aircraft")  # they list their weapons
_MORALE = ("morale", "broken_morale")
_NEEDS: dict[str, tuple[str, ...]] = {
    "mek": ("tons",), "vehicle": ("tons", "motive"), "vtol": ("tons",), "towed": ("tons",),
    "aircraft": ("tons", "speed"), "infantry": ("men",),
    "squad": (*_MORALE, "half_squad", "size"), "half-squad": (*_MORALE, "size"),
    "crew": (*_MORALE, "size"), "leader": _MORALE, "gun": ("calibre", "crew"), "tank": (),
    "band": ("men",), "machine": ("men", "range", "missile"),
}  # fmt: skip


def known_types(form: ScenarioForm, real: RealUnits, faults: Faults) -> dict[str, UnitType]:
    """The bundled types, the real units that are named, and the scenario's own.

    Without `kind` or `like`, one of its own alters its namesake.
    """
    types = dict(catalogue.unit_types())
    pending = {words.fold(name): fields for name, fields in form.unit_types.items()}
    sought: set[str] = set()
    for name, trail in _names_of_types(form):
        key = words.fold(name)
        is_own = key in pending and _stands_apart(key, pending[key])
        if key not in types and not is_own and key not in sought:
            sought.add(key)
            if found := real.find(name, trail, [*types, *sorted(pending.keys() - {key})]):
                types[key] = found
    for name in list(pending):
        chain: dict[str, str] = {}  # each type, and the one that it is like
        while name in pending and name not in chain:
            chain[name] = words.fold(pending[name].get("like") or name)
            name = chain[name]
        if chain.get(name, name) != name:
            faults.add(("unit_types", name, "like"), "these types are each like the other")
        for link in reversed(chain):
            if made := _made(link, pending.pop(link), types, real, faults):
                types[link] = made
    return types


def _stands_apart(name: str, fields: Mapping[str, Any]) -> bool:
    """Whether it is more than a change to its namesake."""
    return words.fold(fields["like"]) != name if fields.get("like") else "kind" in fields


def _names_of_types(form: ScenarioForm) -> Iterator[tuple[str, Trail]]:
    for name, fields in form.unit_types.items():
        if like := fields.get("like"):
            yield like, ("unit_types", name, "like")
        elif "kind" not in fields:
            yield name, ("unit_types", name)
    for side, force in form.sides.items():
        for key, unit in force.units.items():
            yield unit.type, ("sides", side, "units", key, "type")


def _made(
    name: str,
    fields: Mapping[str, Any],
    types: Mapping[str, UnitType],
    real: RealUnits,
    faults: Faults,
) -> UnitType | None:
    trail = ("unit_types", name)
    given = {field: _folded(field, value) for field, value in fields.items()}
    like = given.pop("like", None)
    is_new = "kind" in given and not like
    base = None if is_new else types.get(like or name)
    if base and base.sheet:
        return real.altered(base, given, trail)
    if given.pop("refit", None) and (base or is_new):
        faults.add((*trail, "refit"), "this is for a type that is `like` one with a record sheet")
    if base is None:
        return UnitType(**given) if is_new else None  # an unknown name has been noted
    if given.get("armour") and given.get("kind", base.kind) == base.kind:
        given["armour"] = base.armour | given["armour"]
    return replace(base, **given)


def _folded(field: str, value: Any) -> Any:
    """Names of weapons, rounds, locations and types, in the tables' spelling."""
    if isinstance(value, dict):
        return {words.fold(key): item for key, item in value.items()}
    if isinstance(value, tuple):
        return tuple(map(words.fold, value))
    return words.fold(value) if value and field in ("like", "crew", "half_squad") else value


def used_types(names: Iterable[str], types: Mapping[str, UnitType]) -> dict[str, UnitType]:
    """These types, with their half-squads and crews."""
    used: dict[str, UnitType] = {}
    waiting: list[str | None] = list(names)
    for name in waiting:
        if name and name in types and name not in used:
            used[name] = types[name]
            waiting += [types[name].half_squad, types[name].crew]
    return dict(sorted(used.items()))


@derived
def names_under(rules: Figures, prefix: str) -> list[str]:
    return rules.under(prefix)


def artillery(rules: Figures, unit_type: UnitType) -> str | None:
    return next((name for name in unit_type.weapons if f"indirect.range.{name}" in rules), None)


def rounds(rules: Figures, gun: str) -> list[str]:
    return names_under(rules, f"ordnance.table.{gun.removesuffix('-clan')}")


def check_ammo(
    rules: Figures, unit_type: UnitType, ammo: Iterable[str], trail: Trail, faults: Faults
) -> None:
    gun = artillery(rules, unit_type)
    loads = [*(rounds(rules, gun) if gun else ()), *(w for w in unit_type.weapons if w != gun)]
    for name in ammo:
        if name not in loads:
            cause = f"{gun or 'this type'} cannot fire {words.shown(name)} [ordnance.table]"
            faults.add((*trail, name), cause, words.suggestion(name, loads))


def check_type(rules: Figures, name: str, types: Mapping[str, UnitType], faults: Faults) -> None:
    unit_type, trail = types[name], ("unit_types", name)
    if unit_type.sheet:
        check_sheet(unit_type, unit_type.sheet, trail, faults)
        guns = names_under(rules, "indirect.range")
        for index, piece in enumerate(unit_type.weapons):
            faults.known((*trail, "weapons", index), piece, guns, "artillery piece")
        return
    # Flying infantry move as a VTOL, but are made of men and not of armour.
    kind = "infantry" if unit_type.kind == "vtol" and unit_type.men else unit_type.kind
    for field in _NEEDS[kind]:
        if not getattr(unit_type, field):
            faults.add((*trail, field), f"a type of kind {kind} needs `{field}`")
    if unit_type.men and "men" not in _NEEDS[kind]:
        faults.add((*trail, "men"), f"a type of kind {kind} has no `men`")
    tonnages = names_under(rules, "tacops.damage.structure")
    if kind == "mek" and unit_type.tons and str(unit_type.tons) not in tonnages:
        fix = f"give one of {', '.join(tonnages)}"
        faults.add((*trail, "tons"), "no Mek has this weight [tacops.damage]", fix)
    for field, kinds in (("half_squad", ("half-squad",)), ("crew", ("crew", "half-squad"))):
        other = getattr(unit_type, field)
        known = faults.known((*trail, field), other, types, "unit type")
        if known and types[other].kind not in kinds:
            faults.add((*trail, field), f"{other} is not of kind {kinds[0]}")
    _check_armour(kind, unit_type.armour, (*trail, "armour"), faults)
    _check_weapons(rules, unit_type, trail, faults)


def _check_armour(kind: str, armour: Mapping[str, int], trail: Trail, faults: Faults) -> None:
    needed, optional = _LOCATIONS.get(kind, ((), ()))
    for location in armour:
        faults.known((*trail, location), location, needed + optional, f"{kind} location")
    if lacking := [location for location in needed if location not in armour]:
        faults.add(trail, f"a type of kind {kind} needs armour for {', '.join(lacking)}")


def _check_weapons(rules: Figures, unit_type: UnitType, trail: Trail, faults: Faults) -> None:
    if unit_type.weapons and unit_type.kind not in _ARMED:
        faults.add((*trail, "weapons"), f"a type of kind {unit_type.kind} lists no weapons")
        return
    guns = names_under(rules, "indirect.range")
    weapons = guns + names_under(rules, "tacops.weapons")
    for index, weapon in enumerate(unit_type.weapons):
        faults.known((*trail, "weapons", index), weapon, weapons, "weapon")
    pieces = sum(weapon in guns for weapon in unit_type.weapons)
    if pieces > 1:
        faults.add((*trail, "weapons"), "a unit carries one artillery piece at most")
    if pieces and unit_type.kind not in ("mek", "vehicle", "towed"):
        faults.add((*trail, "weapons"), "only a Mek, a vehicle or a towed gun carries artillery")
    if all(weapon in weapons for weapon in unit_type.weapons):
        check_ammo(rules, unit_type, unit_type.ammo, (*trail, "ammo"), faults)
