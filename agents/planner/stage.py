"""Where a turn's ideas are tried: imagined battles, against the plain doctrine."""

from collections.abc import Mapping
from dataclasses import dataclass, field
from random import Random
from typing import Any

from sim import Battle, Unit, View

from . import unseen
from .intents import Follower, Intent, LastTurn
from .luck import FirePhase
from .rehearsal import Rehearsal
from .worth import worth


@dataclass
class Stage:
    view: View
    settings: Mapping[str, Any]  # its own side's weights and plan
    memories: Mapping[str, LastTurn]  # by side
    met: dict[str, Unit]
    scored: Mapping[str, int]  # the real points, which an imagined battle starts without
    _imagined: dict[int, Battle] = field(default_factory=dict)  # by seed

    def rehearse(self, rng: Random) -> list[Intent]:
        rehearsal = Rehearsal(rng, self.settings)
        self._play(self._imagine(rng), self._cast(rehearsal, rng), 1)
        present = {unit.id for unit in self.view.units}  # not a unit that is yet to arrive
        return [idea for idea in rehearsal.ideas if idea.unit in present]

    def play_out(self, ideas: list[Intent], seed: int, deep: bool) -> tuple[float, float]:
        """The worth after this turn, and after the last that is played."""
        if seed not in self._imagined:
            self._imagined[seed] = self._imagine(Random(seed))
        battle, side = self._imagined[seed].fork(), self.view.side
        follower = Follower(Random(seed), self.settings)
        follower.follow(ideas)
        players = self._cast(follower, Random(seed))
        luck = self._play(battle, players, 1)
        first = worth(battle, side, self.scored) - luck
        if not deep:
            return first, first
        luck += self._play(battle, players, int(self.settings["depth"]))
        return first, worth(battle, side, self.scored) - luck

    def _imagine(self, rng: Random) -> Battle:
        return self.view.imagine(rng, unseen.sample(self.view, self.met, rng))

    def _cast(self, own: Follower, rng: Random) -> dict[str, Follower]:
        players = {self.view.side: own, self.view.enemy: Follower(rng)}
        for side, player in players.items():
            player.last_turn = self.memories[side]
        return players

    def _play(self, battle: Battle, players: Mapping[str, Follower], depth: int) -> float:
        """On until `depth` turns are over. Gives what its side gained by lucky shooting."""
        luck, phase = 0.0, None
        while (decision := battle.decision) and battle.turn < self.view.turn + depth:
            if decision.kind == "fire":
                phase = phase or FirePhase(battle, self.view.side)
            view = battle.view()
            order = players[decision.side].decide(view, decision)
            if phase:
                phase.note(view, order)
            battle.act(order)
            if phase and phase.is_over():
                luck, phase = luck + phase.luck(), None
        return luck
