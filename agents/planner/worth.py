"""What an unfinished battle is worth: the lead in points that a side can expect at its end.

But for those of exits, which are guesses, the figures are rounded from a least-squares fit of
final leads in `benchmark` battles between two `scripted` agents. Counting wounds and the balance
of forces, and not only the dead and the ground held, takes much of the luck out of a short
play-out.
"""

from math import exp

from sim import Battle, Hex, Unit, View, distance

from ..scripted.arms import armour_left

_BROKEN, _IMMOBILE, _ARTILLERY = 0.4, 0.45, 0.3  # the share of its strength that such a unit has
_KEPT = 0.78  # how much of a hold on an objective lasts from one turn to the next
_NEARBY, _OVERALL = 0.7, 1.8  # what the balance of forces decides of the rest
_FADES = 2.4  # how fast a unit's bearing on a hex falls, for each turn's march
_WOUNDS = 0.65  # the share of the harm done that will end in kills
_GETS_OUT = 0.5  # the chance that a unit with only just the time to reach an exit will do so
_EACH_SPARE_TURN = 0.35  # what a turn in hand adds to that
_GETS_THROUGH = 0.88  # the chance that it lives through a turn of the journey
_HASTE = 0.8  # a dash for an exit, against the usual time
_GATES = 4  # hexes tried in each exit zone


def worth(battle: Battle, side: str) -> float:
    """Of a battle at the start of a turn, or over."""
    view = battle.view(side)
    points = battle.points
    lead = points[side] - points[view.enemy]
    if battle.decision is None:
        return lead
    left = view.scenario.turns - battle.turn + 1
    forces = [(1, view), (-1, battle.view(view.enemy))]
    units = [(sign, u, _strength(own, u)) for sign, own in forces for u in own.units]
    wounds = sum(sign * unit.points * (_health(unit) - 1) for sign, unit, _ in units)
    wounds *= _WOUNDS * (1 - _KEPT**left) * (view.scenario.victory.destroyed or 0.5)
    exits = sum(sign * _way_out(view, unit, left) for sign, unit, _ in units)
    return lead + wounds + exits + _objectives(view, battle.held, units, left)


def _objectives(
    view: View, held: dict[Hex, str], units: list[tuple[int, Unit, float]], left: int
) -> float:
    """Each starts as its holder's, and drifts turn by turn to whoever is stronger."""
    overall = _balance([(sign, strength) for sign, _, strength in units], 4)
    total = 0.0
    for objective in view.scenario.victory.hexes:
        at = objective.at
        nearby = _balance([(sign, s * _bearing(unit, at)) for sign, unit, s in units], 0.2)
        outlook = _NEARBY * nearby + _OVERALL * overall
        # One that nobody holds yet will soon fall to whoever is nearer.
        holder = {view.side: 1, view.enemy: -1}.get(held.get(at, ""), _NEARBY * nearby)
        stake = objective.points * (0.5 if objective.side else 1)  # only one side can score it
        for turn in range(1 if objective.each_turn else left, left + 1):
            total += stake * (outlook + (holder - outlook) * _KEPT**turn)
    return total


def _balance(forces: list[tuple[int, float]], slight: float) -> float:
    """From -1 to 1; near 0 while the forces are `slight`."""
    return sum(sign * force for sign, force in forces) / (sum(f for _, f in forces) + slight)


def _bearing(unit: Unit, at: Hex) -> float:
    if not unit.on_ground:
        return 0.0
    return exp(-_FADES * distance(unit.at, at) / (_pace(unit) + 1))


def _pace(unit: Unit) -> int:
    return 0 if "immobile" in unit.status else unit.speed


def _health(unit: Unit) -> float:
    kind = unit.type
    if (share := armour_left(unit)) is not None:
        return share
    if kind.men:
        return unit.men / kind.men
    return (0.5 if kind.kind == "half-squad" else 1) * (_BROKEN if "broken" in unit.status else 1)


def _strength(view: View, unit: Unit) -> float:
    strength = unit.points * _health(unit) * (1 if _pace(unit) else _IMMOBILE)
    return strength * (_ARTILLERY if view.rounds(unit) else 1)


def _way_out(view: View, unit: Unit, left: int) -> float:
    """Each turn of the journey is a risk; otherwise a halt out of range would seem free."""
    scenario, best = view.scenario, 0.0
    for way in scenario.victory.exits:
        if way.side == unit.side and unit.at and _pace(unit):
            zone = scenario.zones[way.zone]
            turns = _HASTE * min(view.turns_to(unit, zone[:: max(1, len(zone) // _GATES)]))
            in_time = min(1.0, max(0.0, _GETS_OUT + _EACH_SPARE_TURN * (left - turns)))
            best = max(best, way.points * in_time * _GETS_THROUGH**turns)
    return best * unit.points * _health(unit)
