"""What is worth trying: the doctrine plays a turn in imagination, and notes its second thoughts."""

from collections.abc import Container, Mapping
from itertools import islice
from random import Random
from typing import Any

from sim import Decision, Hex, Move, Order, Unit, View, distance

from .intents import Follower, Intent, Mission, Posting

_WORKS_TRIED, _MOVES_TRIED, _MISSIONS_TRIED = 3, 2, 1
_SIDESTEPS, _IN_THE_FIGHT = 4, 12  # for each unit that is within so many hexes of an enemy
_TURNS_AWAY = 3  # the longest journey
_THREAT = 9  # hexes within which an enemy makes a friendly work worth manning
_WORTH_A_TRY = 0.4  # a mission's score, as a share of the best one's


class Rehearsal(Follower):
    """`ideas` gathers whatever else each unit might have done."""

    def __init__(self, rng: Random, doctrine: Mapping[str, Any] | None = None) -> None:
        super().__init__(rng, doctrine)
        self.ideas: list[Intent] = []

    def decide(self, view: View, decision: Decision) -> Order:
        order = super().decide(view, decision)
        if decision.kind == "move":
            unit = view.unit(getattr(order, "unit", "") or decision.unit)
            self.ideas += self._other_postings(view, unit, order)
        elif decision.kind in ("targeting", "fire"):
            self.ideas += self._other_missions(view, view.unit(decision.unit), order)
        return order

    def _other_missions(self, view: View, gun: Unit, chosen: Order) -> list[Mission]:
        options = self.attacks(view, gun) if gun.ammo or not gun.type.on_foot else []
        good = [o for score, o in options if score > _WORTH_A_TRY * abs(options[0][0])]
        return [Mission(gun.id, order) for order in good if order != chosen][:_MISSIONS_TRIED]

    def _other_postings(self, view: View, unit: Unit, chosen: Order) -> list[Posting]:
        if unit.serves or unit.airborne or unit.type.kind == "leader" or "hidden" in unit.status:
            return []
        end = _end(unit, chosen)
        ends = [_end(unit, order) for _, order in self.postings(view, unit)[:_MOVES_TRIED]]
        # A turn's play-out shows what coming early gains, and not the shelling that follows.
        too_early = self.plan(view)["pace"] == "late" and view.turn < view.scenario.turns - 1
        works = [] if too_early else _works(view, unit)
        goals = [at for at in works if _end(unit, view.approach(unit, at)) != end]
        others = dict.fromkeys([*goals[:_WORKS_TRIED], *ends, unit.at])
        return [
            *(
                Posting(unit.id, at, (view.turn + 1) * (at == unit.at))
                for at in others
                if at != end
            ),
            *(Posting(unit.id, at, sidestep=True) for at in self._beside(view, unit, end, others)),
        ]

    def _beside(self, view: View, unit: Unit, end: Hex, tried: Container[Hex]) -> list[Hex]:
        """A hex to one side costs no time, and may be in cover, out of sight or a better range."""
        settled = unit.inside or unit.type.sheet or view.rounds(unit)  # a sheet weighs every hex
        if settled or not view.enemies_within(end, _IN_THE_FIGHT):
            return []
        hexes = [at for at in view.board.neighbours(end) if at not in tried]
        self.rng.shuffle(hexes)
        hexes.sort(key=lambda at: not _has_cover(view, at))
        reached = (at for at in hexes if _end(unit, view.approach(unit, at)) == at)
        return list(islice(reached, _SIDESTEPS))


def _has_cover(view: View, at: Hex) -> bool:
    terrain = view.board.terrain[at]
    return bool(terrain.woods or terrain.building)


def _end(unit: Unit, order: Order | None) -> Hex:
    return order.path[-1] if isinstance(order, Move) and order.path else unit.at


def _works(view: View, unit: Unit) -> list[Hex]:
    """The works and objectives that it could win or save in time, nearest first."""
    held, objectives = view.held, [objective.at for objective in view.scenario.victory.hexes]
    reach = unit.speed * 1.5 * min(_TURNS_AWAY, view.scenario.turns - view.turn + 1)
    manned = {friend.at for friend in view.units if "broken" not in friend.status}
    marks = []
    for at in dict.fromkeys([*objectives, *view.works]):
        if at == unit.at or distance(unit.at, at) > reach:
            continue
        if at not in objectives:
            wanted = at not in manned if unit.type.on_foot else bool(view.enemies_within(at, 0))
        elif held.get(at) == view.side:
            wanted = bool(view.enemies_within(at, 2 if at in manned else _THREAT))
        else:  # men on foot storm a post only as a last throw
            guards = [e for e in view.enemies_within(at, 0) if "broken" not in e.status]
            wanted = not (guards and unit.type.on_foot and view.turn < view.scenario.turns - 1)
        marks += [at] * wanted
    return sorted(marks, key=lambda at: distance(unit.at, at))
