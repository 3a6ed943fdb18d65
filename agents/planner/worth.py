"""What an unfinished battle is worth: the lead in points that a side can expect at its end.

The figures are rounded from a least-squares fit of final leads, in the bundled scenarios between
two `scripted` agents. The fit compares only play-outs of one position, as the planner does.
Counting wounds and the balance of forces, and not only the dead and the ground held, takes much of
the luck out of a short play-out.
"""

from collections.abc import Mapping
from math import exp, tanh
from typing import NamedTuple

from sim import Battle, Hex, Unit, View, distance

from ..scripted.arms import armour_left

_BROKEN, _IMMOBILE, _ARTILLERY = 0.4, 0.45, 0.3  # the share of its strength that such a unit has
_KEPT = 0.78  # how much of a hold on an objective lasts from one turn to the next
_HELD = 0.7  # how much of that is the hold itself, and not the force that is there
_NEARBY, _OVERALL = 1.0, 1.5  # what the balance of forces decides of the rest
_FADES = 2.4  # how fast a unit's bearing on a hex falls, for each turn's march
_STUCK = 0.5  # being unable to move, as a wound
_GETS_OUT = 0.5  # the chance that a unit with only just the time to reach an exit will do so
_EACH_SPARE_TURN = 0.35  # what a turn in hand adds to that
_GETS_THROUGH = 0.82  # the chance that it lives through a turn of the journey
_HASTE = 0.8  # a dash for an exit, against the usual time
_WIN, _IN_DOUBT = 4, 2  # points: the worth of winning, and how well a side knows the score
_FORCE = 0.15  # what a unit will yet do, as a share of its points
_GATES = 4  # hexes tried in each exit zone


def worth(battle: Battle, side: str, scored: Mapping[str, int] | None = None) -> float:
    """Of a battle at the start of a turn, or over. `scored` is what its points leave out."""
    victory = battle.scenario.victory
    points = {name: own + (scored or {}).get(name, 0) for name, own in battle.points.items()}
    counted = [victory.needs.side] if victory.needs else list(points)  # whose points matter
    lead: float = sum(points[name] if name == side else -points[name] for name in counted)
    if battle.decision:
        return lead + Prospects(battle, side, battle.scenario.turns - battle.turn + 1).after({})
    if victory.needs:
        lead -= (victory.needs.points - 0.5) * (1 if victory.needs.side == side else -1)
    return lead + _WIN * tanh(lead / _IN_DOUBT)


class _Piece(NamedTuple):
    """A unit, by what it adds to its side's prospects."""

    unit: Unit
    sign: int  # 1 for a friend
    strength: float
    stake: float  # what its loss would give away
    way_out: float
    bearings: list[float]  # on each objective


class Prospects:
    """The lead that a side has yet to gain, with so many turns `left`."""

    def __init__(self, battle: Battle, side: str, left: int) -> None:
        view = battle.view(side)
        self._victory, self._left = view.scenario.victory, left
        signs = {side: 1, view.enemy: -1}
        self._holders = [signs.get(battle.held.get(o.at, "")) for o in self._victory.hexes]
        self._pieces = [
            self._piece(own, unit, signs[own.side])
            for own in (view, battle.view(view.enemy))
            for unit in own.units
        ]

    def _piece(self, view: View, unit: Unit, sign: int) -> _Piece:
        victory = self._victory
        scores = not victory.needs or victory.needs.side != unit.side
        stake = victory.destroyed * unit.points * scores
        bearings = [_bearing(unit, objective.at) for objective in victory.hexes]
        way_out = _way_out(view, unit, self._left)
        return _Piece(unit, sign, _strength(view, unit), stake, way_out, bearings)

    @property
    def units(self) -> list[Unit]:
        return [piece.unit for piece in self._pieces]

    def after(self, harm: Mapping[str, float], deaths: Mapping[str, float] | None = None) -> float:
        """If units lost these shares of what they have left, and had these chances of dying."""
        total, lasting, forces = 0.0, 1 - _KEPT**self._left, []
        for unit, sign, strength, stake, way_out, _ in self._pieces:
            kept, dead = 1 - harm.get(unit.id, 0), deaths.get(unit.id, 0) if deaths else 0
            wounds = 1 - fitness(unit) * kept
            lost = stake * (dead + lasting * (wounds - dead))
            total += sign * (kept * (way_out + lasting * _FORCE * strength) - lost)
            forces.append(sign * kept * strength)
        return total + self._objectives(forces)

    def _objectives(self, forces: list[float]) -> float:
        """Each starts as its holder's, and drifts turn by turn to whoever is stronger."""
        overall, left, total = _balance(forces, 4), self._left, 0.0
        for n, objective in enumerate(self._victory.hexes):
            near = [f * piece.bearings[n] for f, piece in zip(forces, self._pieces, strict=True)]
            nearby = _balance(near, 0.2)
            outlook = _NEARBY * nearby + _OVERALL * overall
            # One that nobody holds yet will soon fall to whoever is nearer.
            holder = _HELD * (self._holders[n] or nearby)
            stake = objective.points * (0.5 if objective.side else 1)  # only one side can score it
            for turn in range(1 if objective.each_turn else left, left + 1):
                total += stake * (outlook + (holder - outlook) * _KEPT**turn)
        return total


def _balance(forces: list[float], slight: float) -> float:
    """From -1 to 1; near 0 while the forces are `slight`. An enemy's force is below 0."""
    return sum(forces) / (sum(map(abs, forces)) + slight)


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


def fitness(unit: Unit) -> float:
    return _health(unit) * (1 - _STUCK * ("immobile" in unit.status))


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
