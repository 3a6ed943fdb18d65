"""What each sort of idea is usually worth, before it is tried.

The figures are rounded from trials of every idea at 3,000 positions of the bundled scenarios. They
are in units of a turn's luck, the spread in the worth of its play-outs, because in those units
they are much the same in a skirmish and in a great battle. Most ideas are worse than the doctrine,
and without these the luckiest of them would be taken for the best.
"""

from sim import View

from .intents import Intent, Mission
from .trials import Belief, Estimate

# By who does what: the gain by the end of the turn, its spread, and the gain in later turns.
_USUAL = {
    ("any", "fires"): (-0.03, 0.2, -0.1),
    ("any", "goes on"): (0.05, 0.35, -0.1),
    ("men", "stays"): (-0.1, 0.3, -0.03),
    ("men", "sidesteps"): (-0.08, 0.2, -0.07),
    ("men", "goes"): (-0.1, 0.3, -0.22),
    ("armour", "stays"): (-0.22, 0.3, -0.2),
    ("armour", "sidesteps"): (-0.13, 0.28, 0.0),
    ("armour", "goes"): (-0.1, 0.4, -0.2),
    ("gun", "stays"): (-0.03, 0.15, -0.05),
    ("gun", "goes"): (0.0, 0.25, -0.4),
}
_LATER_SPREAD = 0.3
_RIPENS = 2  # turns


def belief(view: View, idea: Intent, under_way: bool) -> Belief:
    ripening = min(1, (view.scenario.turns - view.turn + 0.01) / _RIPENS)
    now, spread, later = _USUAL[("any", "goes on") if under_way else _sort_of(view, idea)]
    return Belief(Estimate(now, spread), Estimate(later * ripening, _LATER_SPREAD * ripening))


def _sort_of(view: View, idea: Intent) -> tuple[str, str]:
    if isinstance(idea, Mission):
        return "any", "fires"
    unit = view.unit(idea.unit)
    who = "men" if unit.type.on_foot else "gun" if view.rounds(unit) else "armour"
    return who, "sidesteps" if idea.sidestep else "stays" if idea.stays_until else "goes"
