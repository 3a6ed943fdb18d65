"""Sangar: a wargame engine about artillery and the troops who dig in against it.

These names are the whole public interface. Each is imported on first use, so that a command
loads only what it needs.
"""

from importlib import import_module
from typing import TYPE_CHECKING, Any

from sim.compiled import use_fast_build as _use_fast_build

if TYPE_CHECKING:
    from sim.board.hexes import Hex as Hex
    from sim.board.hexes import bearing as bearing
    from sim.board.hexes import coords as coords
    from sim.board.hexes import distance as distance
    from sim.engine.agent import Agent as Agent
    from sim.engine.battle import Battle as Battle
    from sim.engine.driver import play as play
    from sim.engine.view import View as View
    from sim.errors import InputError as InputError
    from sim.errors import Refusal as Refusal
    from sim.formats.scenario_file import load_map as load_map
    from sim.formats.scenario_file import load_scenario as load_scenario
    from sim.house.rule import HouseRule as HouseRule
    from sim.lab.positions import load_position as load_position
    from sim.lab.rl.encoding import Encoding as Encoding
    from sim.lab.rl.opening import rl_env as rl_env
    from sim.lab.studies.batch import run_batch as run_batch
    from sim.lab.studies.comparison import compare as compare
    from sim.lab.studies.grid import sweep as sweep
    from sim.lab.studies.impact import impact as impact
    from sim.lab.studies.round_robin import tournament as tournament
    from sim.model.forecast import Forecast as Forecast
    from sim.model.orders import Advance as Advance
    from sim.model.orders import Aim as Aim
    from sim.model.orders import Decision as Decision
    from sim.model.orders import Deploy as Deploy
    from sim.model.orders import Dig as Dig
    from sim.model.orders import Fire as Fire
    from sim.model.orders import Lay as Lay
    from sim.model.orders import Move as Move
    from sim.model.orders import Order as Order
    from sim.model.orders import Pass as Pass
    from sim.model.orders import PreDesignate as PreDesignate
    from sim.model.orders import Radio as Radio
    from sim.model.orders import Rout as Rout
    from sim.model.orders import Special as Special
    from sim.model.orders import Strike as Strike
    from sim.model.orders import Tag as Tag
    from sim.model.orders import Unjam as Unjam
    from sim.model.orders import Volley as Volley
    from sim.model.scenario import Scenario as Scenario
    from sim.model.unit import Unit as Unit
    from sim.report.console import Console as Console
    from sim.rules.meks.firepower import Firepower as Firepower
    from sim.rules.meks.handling import Handling as Handling
    from sim.rules.meks.reach import Stop as Stop

_HOMES = {
    "sim.board.hexes": "Hex bearing coords distance",
    "sim.engine.agent": "Agent",
    "sim.engine.driver": "play",
    "sim.engine.battle": "Battle",
    "sim.model.forecast": "Forecast",
    "sim.engine.view": "View",
    "sim.errors": "InputError Refusal",
    "sim.formats.scenario_file": "load_map load_scenario",
    "sim.house.rule": "HouseRule",
    "sim.lab.studies.batch": "run_batch",
    "sim.lab.studies.comparison": "compare",
    "sim.lab.studies.grid": "sweep",
    "sim.lab.studies.impact": "impact",
    "sim.lab.studies.round_robin": "tournament",
    "sim.lab.positions": "load_position",
    "sim.lab.rl.encoding": "Encoding",
    "sim.lab.rl.opening": "rl_env",
    "sim.model.orders": "Advance Decision Deploy Dig Fire Lay Move Order Pass PreDesignate Radio "
    "Rout Special Tag Aim Strike Unjam Volley",
    "sim.model.scenario": "Scenario",
    "sim.model.unit": "Unit",
    "sim.report.console": "Console",
    "sim.rules.meks.firepower": "Firepower",
    "sim.rules.meks.handling": "Handling",
    "sim.rules.meks.reach": "Stop",
}
_HOME_OF = {name: module for module, names in _HOMES.items() for name in names.split()}
_use_fast_build()


def __getattr__(name: str) -> Any:
    if name not in _HOME_OF:
        raise AttributeError(f"module 'sim' has no attribute {name!r}")
    found = globals()[name] = getattr(import_module(_HOME_OF[name]), name)
    return found


def __dir__() -> list[str]:
    return sorted(_HOME_OF)
