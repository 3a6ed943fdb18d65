"""Real units in a scenario: finding them, refitting them, and what they are worth."""

from collections.abc import Iterator, Mapping
from typing import Any

from msgspec.structs import replace

from sim.errors import InputError
from sim.formats.megamek.equipment import Equipment, WeaponForm, standard
from sim.formats.megamek.folder import data_folder, inside
from sim.formats.megamek.library import Library, UnknownUnit
from sim.formats.megamek.mounting import unit_type
from sim.formats.megamek.refit import refitted, revalued
from sim.formats.megamek.unit_file import is_unit_file
from sim.formats.resolve.form import ScenarioForm
from sim.formats.resolve.layers import beside
from sim.formats.resolve.sheet_checks import weapon_faults
from sim.formats.typed_yaml import words
from sim.formats.typed_yaml.tree import Faults, Trail
from sim.model.scenario import Scenario, UnitSpec
from sim.model.sheet import Sheet
from sim.model.unit_type import UnitType
from sim.rules.shared.battle_value import networks, with_crew

_ALTERABLE = ("description", "points", "armour", "speed", "refit")


def library_of(form: ScenarioForm, faults: Faults) -> Library:
    """The user's own choice of folder comes first, then the file's, then where the file lies."""
    data = data_folder()
    if data is None and form.megamek:
        node = faults.root.find(("megamek",))
        try:
            data = data_folder(beside(node, form.megamek))
        except InputError as error:
            faults.add(("megamek",), str(error))
    return Library(data or data_folder(near=faults.root.source))


class RealUnits:
    def __init__(self, form: ScenarioForm, library: Library, faults: Faults) -> None:
        self._own_weapons, self._library, self._faults = form.weapons, library, faults
        self._equipment: Equipment | None = None
        if form.weapons:
            self._equipment = Equipment(self._weapons())

    @property
    def equipment(self) -> Equipment:
        """A scenario with no real unit never reads the tables."""
        return self._equipment or standard()

    def _weapons(self) -> dict[str, WeaponForm]:
        """Without `family` or `like`, a weapon alters its namesake."""
        made: dict[str, WeaponForm] = {}
        for name, fields in self._own_weapons.items():
            key, trail, given = words.fold(name), ("weapons", name), dict(fields)
            known, like = standard().weapons | made, words.fold(given.pop("like", None) or "")
            if like and not self._faults.known((*trail, "like"), like, known, "weapon"):
                continue
            if like and like != key:
                own = {"name": name, "called": (), "shared": True, "ammo": ""}
                weapon = replace(known[like], **(own | given))
            elif key in known:
                weapon = replace(known[key], **given)
            elif "family" in given:
                weapon = replace(WeaponForm(name=name, family="", shared=True), **given)
            else:
                cause = "a new weapon needs `family` or `like`"
                self._faults.add(trail, cause, words.suggestion(name, known))
                continue
            weapon = replace(weapon, family=words.fold(weapon.family))
            if "damage" in given and "by_range" not in given:
                weapon = replace(weapon, by_range=())
            found = list(weapon_faults(weapon))
            for field, cause, fix in found:
                self._faults.add((*trail, field), cause, fix)
            if not found:
                made[key] = weapon
        return made

    def find(self, name: str, trail: Trail, types: list[str]) -> UnitType | None:
        """The unit that is named at `trail`; or else the fault is noted."""
        node = self._faults.root.find(trail)
        try:
            if is_unit_file(name):
                path = beside(node, name)
                name = str(inside(path.parent, path.name) or path)
            return unit_type(self._library.file(name, types).sheet(self.equipment))
        except UnknownUnit as error:
            fix = error.faults[0].fix
            cause = f"unknown unit type {words.shown(name)}"
            is_new = len(trail) == 2  # the name is a key under `unit_types`
            self._faults.add(trail, "a new type needs `kind` or `like`" if is_new else cause, fix)
        except InputError as error:
            self._faults.add(trail, str(error))
        return None

    def altered(self, base: UnitType, given: Mapping[str, Any], trail: Trail) -> UnitType:
        """A type with a sheet, with the changes made on the sheet too."""
        assert base.sheet is not None
        sheet = base.sheet
        for field in given.keys() - _ALTERABLE:
            fix = f"change only {', '.join(_ALTERABLE)}"
            self._faults.add((*trail, field), "the record sheet settles this", fix)
        armour = {
            location: points
            for location, points in given.get("armour", {}).items()
            if self._faults.known((*trail, "armour", location), location, sheet.armour, "location")
        }
        sheet = replace(sheet, armour=sheet.armour | armour, walk=given.get("speed", sheet.walk))
        for old, new in given.get("refit", {}).items():
            try:
                sheet = refitted(sheet, old, new, self.equipment)
            except words.Misread as error:
                self._faults.add((*trail, "refit", old), error.cause, error.fix)
        made = base if sheet == base.sheet else unit_type(revalued(sheet))
        return replace(
            made, **{key: given[key] for key in ("description", "points") if key in given}
        )


def priced(units: Mapping[str, UnitSpec], types: Mapping[str, UnitType]) -> dict[str, UnitSpec]:
    """One side's units, with battle value as the points of each that is given no others."""
    sheets = _sheets(units, types)
    network = {
        unit: sum(sheets[member].value for member in members)
        for members in networks(sheets)
        for unit in members
    }
    found = dict(units)
    for unit, sheet in sheets.items():
        spec = units[unit]
        if spec.points is None and types[spec.type].points == sheet.value:
            value = with_crew(sheet.value, spec.gunnery, spec.piloting, network.get(unit, 0))
            found[unit] = replace(spec, points=value)
    return found


def battle_values(scenario: Scenario) -> dict[str, int]:
    """Each side's total, with crews and C3, whatever its points; none if no unit is real."""
    types = {
        name: replace(kind, points=kind.sheet.value) if kind.sheet else kind
        for name, kind in scenario.unit_types.items()
    }
    totals = {}
    for name, side in scenario.sides.items():
        real = {unit: replace(side.units[unit], points=None) for unit in _sheets(side.units, types)}
        totals[name] = sum(spec.points or 0 for spec in priced(real, types).values())
    return totals if any(totals.values()) else {}


def unsupported(scenario: Scenario) -> Iterator[str]:
    sheets = (kind.sheet for kind in scenario.unit_types.values() if kind.sheet)
    for name, items in dict.fromkeys((sheet.name, sheet.unsupported) for sheet in sheets):
        if items:
            yield f"{name} plays without what is not supported: {', '.join(items)}"[
                : words.LONGEST_PROSE
            ]


def _sheets(units: Mapping[str, UnitSpec], types: Mapping[str, UnitType]) -> dict[str, Sheet]:
    kinds = {unit: types.get(spec.type) for unit, spec in units.items()}
    return {unit: kind.sheet for unit, kind in kinds.items() if kind and kind.sheet}
