"""The bundled rules, as one ruleset."""

from typing import Final

from sim.errors import Fault, InputError
from sim.model.ruleset import Part, Ruleset, ruleset
from sim.model.scenario import RuleFile, Scenario
from sim.rules.asl import system as asl
from sim.rules.crossing import turn
from sim.rules.mace import system as mace
from sim.rules.meks import system as meks
from sim.rules.tacops import system as tacops

# Systems take harm in this order, and strike in close combat in the reverse.
PARTS: Final[tuple[Part, ...]] = (turn.register, tacops.register, mace.register, asl.register)
LOADED: Final[dict[str, Part]] = {}  # files of house rules, by hash


def ruleset_of(scenario: Scenario) -> Ruleset:
    """The phases and orders of record sheets are there only if some type has one."""
    sheets = any(unit_type.sheet for unit_type in scenario.unit_types.values())
    parts = (*PARTS, meks.register) if sheets else PARTS
    return ruleset((*parts, *map(_loaded, scenario.house_rules)))


def _loaded(file: RuleFile) -> Part:
    """A scenario only names its house rules. It is for the caller to have run them."""
    if file.sha256 not in LOADED:
        raise InputError(Fault(file.missing))
    return LOADED[file.sha256]
