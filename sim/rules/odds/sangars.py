"""The chance that a sangar is destroyed, whoever holds it."""

from fractions import Fraction
from math import prod
from typing import Final

from sim.board.hexes import Hex
from sim.model.dice import Dice
from sim.model.events import Rolled, UnitHarmed, WorkDestroyed
from sim.model.game import Game
from sim.model.shots import Attack
from sim.model.unit import Unit
from sim.rules.asl import fire_table
from sim.rules.crossing.delivery import deliver
from sim.rules.odds.effects import READINGS, Arrivals
from sim.rules.odds.survival import survives
from sim.rules.odds.trials import trial
from sim.rules.shared import works
from sim.rules.shared.enumeration import distribution

_WITH_ITS_HOLDER: Final = "crossing.works"


def destroyed(game: Game, at: Hex, arrivals: Arrivals, clauses: set[str]) -> Fraction | None:
    """None where there is no sangar."""
    if works.kind_at(game, at) != "sangar":
        return None
    return sum(
        (chance * _falls(game, at, arrival, clauses) for arrival, chance in arrivals.items()),
        Fraction(),
    )


def _falls(game: Game, at: Hex, arrival: tuple[Attack, ...], clauses: set[str]) -> Fraction:
    """A holder from another system dies by too many dice to try them all, but they are his own:
    so the rolls against the hex are enumerated, and his chance is worked out apart.
    """
    heavy = next((a for a in arrival if fire_table.can_level_sangar(game.rules, a)), None)
    holders = [unit for unit in works.occupants(game, at) if not unit.plays_by.has_morale]
    alive = {unit.id: survives(game, heavy, unit) for unit in holders} if heavy else {}

    def matters(purpose: str, target: str) -> bool:
        return purpose in (*READINGS, "dud") and target == at

    def chance(dice: Dice) -> Fraction:
        twin = trial(game, dice, matters)
        deliver(twin, arrival)
        causes = {event.clause for event in twin.events if isinstance(event, WorkDestroyed)}
        clauses.update(causes)
        struck = [unit for unit in holders if unit.id in alive and _was_struck(twin, unit)]
        if not struck or causes - {_WITH_ITS_HOLDER}:
            return Fraction(at not in twin.works)
        clauses.add(_WITH_ITS_HOLDER)
        return 1 - prod((alive[unit.id] for unit in struck), start=Fraction(1))

    return sum((value * share for value, share in distribution(chance).items()), Fraction())


def _was_struck(game: Game, unit: Unit) -> bool:
    return any(isinstance(e, Rolled | UnitHarmed) and e.unit == unit.id for e in game.events)
