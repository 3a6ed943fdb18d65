"""What the attacks that reach a hex do there: the first roll against the target."""

from collections.abc import Mapping
from fractions import Fraction
from functools import partial
from typing import Final

from sim.model.dice import Dice
from sim.model.events import Rolled
from sim.model.game import Game
from sim.model.shots import Attack
from sim.model.unit import Unit
from sim.rules.crossing.delivery import deliver
from sim.rules.odds.trials import trial
from sim.rules.shared.enumeration import distribution

Arrivals = Mapping[tuple[Attack, ...], Fraction]  # what can reach the hex, with its chance

READINGS: Final = ("fire-table", "to-kill", "kill")
_WORST_FIRST: Final = ("KIA", "K/", "MC", "PTC", "no effect")


def results(
    game: Game, victim: Unit, arrivals: Arrivals, clauses: set[str]
) -> dict[str, Fraction] | None:
    """The chance of each result of the first roll against a unit that is alone in its hex.

    None where its system makes no such roll, or other dice come first.
    """
    if victim.plays_by.digs_in or _has_company(game, victim):
        return None
    chances: dict[str, Fraction] = {}
    for arrival, chance in arrivals.items():
        for result, share in distribution(partial(_first, game, victim, arrival, clauses)).items():
            if result is None:
                return None
            chances[result] = chances.get(result, 0) + chance * share
    return {result: chances[result] for result in sorted(chances, key=_rank) if chances[result]}


def _rank(result: str) -> tuple[int, int]:
    """The worst first."""
    kind = next((index for index, sign in enumerate(_WORST_FIRST) if sign in result), 0)
    return kind, -int("".join(filter(str.isdigit, result)) or 0)


def _has_company(game: Game, victim: Unit) -> bool:
    party = (victim.id, victim.serves, victim.crew)
    return any(unit.id not in party for unit in game.units_at(victim.at))


def _first(
    game: Game, victim: Unit, arrival: tuple[Attack, ...], clauses: set[str], dice: Dice
) -> str | None:
    purposes: list[str] = []

    def matters(purpose: str, target: str) -> bool:
        purposes.append(purpose)
        return len(purposes) == 1 and purpose in READINGS

    twin = trial(game, dice, matters)
    deliver(twin, arrival)
    if not purposes:
        return "no effect"
    for event in twin.events:
        if isinstance(event, Rolled) and event.purpose == purposes[0] in READINGS:
            clauses.update([event.clause], (m.clause for m in event.modifiers + event.terms))
            result = event.outcome.rpartition(", ")[2]  # with no word of how it came about
            return "no effect" if result == "-" else result
    return None
