"""The unit that an argument names: a bundled type, a unit file, or a name in a MegaMek folder."""

from typing import NamedTuple

from sim.formats import catalogue
from sim.formats.megamek.equipment import standard
from sim.formats.megamek.folder import data_folder
from sim.formats.megamek.library import Library
from sim.formats.megamek.mounting import unit_type
from sim.formats.typed_yaml import words
from sim.model.unit_type import UnitType


class NamedUnit(NamedTuple):
    written: str  # as a scenario's `type` would have it
    type: UnitType
    file: str = ""  # inside its folder or zip


def named_unit(name: str) -> NamedUnit:
    types = catalogue.unit_types()
    run_on = {key.replace("-", ""): key for key in types}
    if short := run_on.get(words.fold(name).replace("-", "")):
        return NamedUnit(short, types[short])
    library = Library(data_folder())
    file = library.file(name, types)
    inside = file.member or library.shortened(file.path)
    return NamedUnit(name, unit_type(file.sheet(standard())), inside)
