"""Once a turn, it tries its units' other choices in imagined battles, and keeps those that pay."""

from collections import Counter
from collections.abc import Mapping
from functools import partial
from random import Random
from typing import Any

from sim import Battle, Decision, Order, Unit, View

from ..scripted import Scripted
from . import score, trials, unseen
from .beliefs import belief
from .intents import Follower, Intent, LastTurn, Mission, Posting, slot
from .rehearsal import Rehearsal
from .worth import worth


class Planner(Follower):
    """`scripted`, with its fire missions and its choices of works and objectives searched."""

    DOCTRINE = {
        **Scripted.DOCTRINE,
        "playouts": 120,  # for each turn; 0 plays as scripted does
        "depth": 3,  # the turns in a finalist's play-outs, this one included
        "evidence": 0.2,  # the standard errors by which an idea must beat the doctrine
    }

    def __init__(self, rng: Random, doctrine: Mapping[str, Any] | None = None) -> None:
        super().__init__(rng, doctrine)
        self._planned = 0  # the last turn for which it has a plan
        self._met: dict[str, Unit] = {}
        self._stood: dict[str, Unit] = {}  # its own units, when it last planned
        self._ground, self._scored = Counter[str](), Counter[str]()  # the latter has it all

    def decide(self, view: View, decision: Decision) -> Order:
        weighed = {}
        if view.turn > self._planned and decision.kind in ("targeting", "move"):
            self._planned = view.turn
            weighed = self._plan(view)
            self._stood = {unit.id: unit for unit in view.units}
        order = super().decide(view, decision)
        if weighed and self.explaining:
            gains = [(self._verdict(idea), estimate.gain) for idea, estimate in weighed.items()]
            self.explain([*gains, ("keep to the doctrine", 0.0)])
        return order

    def _verdict(self, idea: Intent) -> str:
        return f"{idea} ({'adopted' if idea in self.intents.values() else 'not adopted'})"

    def _plan(self, view: View) -> dict[Intent, trials.Estimate]:
        """With no enemy known, an imagined battle would be all guesswork."""
        self._met |= {unit.id: unit for unit in (*view.observed, *view.last_seen, *view.enemies)}
        self._ground += score.for_ground(view)
        budget, under_way = int(self.doctrine["playouts"]), self._under_way(view)
        self.follow(())
        if budget < 1 or not (view.enemies or view.last_seen):
            return {}
        ideas = [*self._rehearse(view), *under_way]
        beliefs = {idea: belief(view, idea, idea in under_way) for idea in ideas}
        if not beliefs:
            return {}
        self._scored = self._ground + score.announced(view)
        ending = view.turn + self.doctrine["depth"] > view.scenario.turns
        weighed = trials.weigh(beliefs, partial(self._play_out, view), budget, self.rng, ending)
        self.follow(self._adopted(weighed))
        return weighed

    def _under_way(self, view: View) -> list[Intent]:
        """Journeys begun and not finished. They must earn their place again."""
        places = {unit.id: unit.at for unit in view.units}
        return [
            intent
            for intent in self.intents.values()
            if isinstance(intent, Posting)
            and not (intent.stays_until or intent.sidestep)
            and places.get(intent.unit, intent.goal) != intent.goal
        ]

    def _imagine(self, view: View, rng: Random) -> Battle:
        return view.imagine(rng, unseen.sample(view, self._met, rng))

    def _settings(self, view: View) -> dict[str, Any]:
        """In imagination its side keeps to the plan that it really has."""
        return {**self.doctrine, **self.plan(view)}

    def _cast(self, view: View, own: Follower, rng: Random) -> dict[str, Follower]:
        """The enemy is taken to follow the plain doctrine, and to know who has stood still."""
        picture, enemy = self._look(view, view.decision), Follower(rng)
        own.last_turn = LastTurn(picture.seen_before, picture.scored_before, picture.aimed_at)
        enemy.last_turn = LastTurn(self._stood, {}, {})
        return {view.side: own, view.enemy: enemy}

    def _rehearse(self, view: View) -> list[Intent]:
        rehearsal = Rehearsal(self.rng, self._settings(view))
        _play(self._imagine(view, self.rng), self._cast(view, rehearsal, self.rng), view.turn)
        present = {unit.id for unit in view.units}  # not a unit that is yet to arrive
        return [idea for idea in rehearsal.ideas if idea.unit in present]

    def _play_out(
        self, view: View, ideas: list[Intent], seed: int, deep: bool
    ) -> tuple[float, float]:
        battle = self._imagine(view, Random(seed))
        follower = Follower(Random(seed), self._settings(view))
        follower.follow(ideas)
        players = self._cast(view, follower, Random(seed))
        _play(battle, players, view.turn)
        first = worth(battle, view.side, self._scored)
        if not deep:
            return first, first
        _play(battle, players, view.turn + int(self.doctrine["depth"]) - 1)
        return first, worth(battle, view.side, self._scored)

    def _adopted(self, weighed: dict[Intent, trials.Estimate]) -> list[Intent]:
        """Gains do not add up when two units go to one hex, so only the better one goes."""
        adopted: dict[tuple[str, type], Intent] = {}
        goals = set()
        for idea, (gain, error) in weighed.items():
            goal = idea if isinstance(idea, Mission) else idea.goal
            clear = gain > self.doctrine["evidence"] * error
            if clear and slot(idea) not in adopted and goal not in goals:
                adopted[slot(idea)] = idea
                goals.add(goal)
        return list(adopted.values())


def _play(battle: Battle, players: Mapping[str, Scripted], last_turn: int) -> None:
    while (decision := battle.decision) and battle.turn <= last_turn:
        battle.act(players[decision.side].decide(battle.view(), decision))
