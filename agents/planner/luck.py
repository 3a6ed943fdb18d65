"""The luck of a fire phase: what its shots did, against what they were forecast to do.

Most of a play-out's noise is there. With it taken out, a few play-outs show a small gain.
"""

from sim import Battle, Order, Pass, Unit, View

from .worth import Prospects, fitness

_ON_MEN = 1.6  # a forecast counts a broken squad for less than `fitness` does
# The share of the harm that is units destroyed outright, as counted in the bundled scenarios.
_FATAL = {"tank": 1.0, "vtol": 0.9, "towed": 0.9, "half-squad": 0.9, "squad": 0.2, "band": 0.1}
_USUALLY_FATAL = 0.5


class FirePhase:
    def __init__(self, battle: Battle, side: str) -> None:
        """As the phase opens."""
        self._battle, self._turn = battle, battle.turn
        self._before = Prospects(battle, side, battle.scenario.turns - battle.turn)
        self._spared: dict[str, float] = {}  # what the forecasts leave of each target

    def note(self, view: View, order: Order) -> None:
        forecast = None if isinstance(order, Pass) else view.forecast(order)
        if forecast:
            for enemy in view.enemies:
                if harm := forecast.harm_to(enemy):
                    harm = min(1.0, harm * (_ON_MEN if enemy.type.holds_works else 1))
                    self._spared[enemy.id] = self._spared.get(enemy.id, 1) * (1 - harm)

    def is_over(self) -> bool:
        decision = self._battle.decision
        return not (decision and decision.kind == "fire" and self._battle.turn == self._turn)

    def luck(self) -> float:
        """In points, once it is over."""
        battle = self._battle
        after = {unit.id: unit for side in battle.points for unit in battle.view(side).units}
        fired_at = [unit for unit in self._before.units if unit.id in self._spared]
        harm = {unit.id: _harm(unit, after.get(unit.id)) for unit in fired_at}
        dead = {unit.id: float(unit.id not in after) for unit in fired_at}
        due = {unit.id: 1 - self._spared[unit.id] for unit in fired_at}
        doomed = {u.id: due[u.id] * _FATAL.get(u.type.kind, _USUALLY_FATAL) for u in fired_at}
        return self._before.after(harm, dead) - self._before.after(due, doomed)


def _harm(before: Unit, after: Unit | None) -> float:
    return 1 - fitness(after) / fitness(before) if after and fitness(before) else 1
