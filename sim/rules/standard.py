"""The bundled rules, as one ruleset."""

from sim.model.ruleset import Part, Ruleset, ruleset
from sim.model.scenario import Scenario
from sim.rules.asl import system as asl
from sim.rules.crossing import turn
from sim.rules.mace import system as mace
from sim.rules.tacops import system as tacops

# Systems take harm in this order, and strike in close combat in the reverse.
PARTS: tuple[Part, ...] = (turn.register, tacops.register, mace.register, asl.register)


def ruleset_of(scenario: Scenario) -> Ruleset:
    return ruleset(PARTS)
