"""Once a turn, it tries its units' other choices in imagined battles, and keeps those that pay."""

from collections import Counter
from collections.abc import Mapping
from random import Random
from typing import Any

from sim import Decision, Order, Unit, View

from ..scripted import Scripted
from . import score, trials
from .beliefs import belief
from .intents import Follower, Intent, LastTurn, Mission, Posting, slot
from .stage import Stage

_FOR_AN_IDEA = 8  # play-outs: more would tell it nothing new


class Planner(Follower):
    """`scripted`, with its fire missions and moves searched."""

    DOCTRINE = {
        **Scripted.DOCTRINE,
        "playouts": 104,  # the most for a turn; 0 plays as scripted does
        "depth": 3,  # the turns in a finalist's play-outs, this one included
        "evidence": 0.2,  # the standard errors by which an idea must beat the doctrine
    }

    def __init__(self, rng: Random, doctrine: Mapping[str, Any] | None = None) -> None:
        super().__init__(rng, doctrine)
        self._planned = 0  # the last turn for which it has a plan
        self._met: dict[str, Unit] = {}
        self._stood: dict[str, Unit] = {}  # its own units, when it last planned
        self._ground = Counter[str]()  # each side's points for objectives, so far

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
        stage = self._stage(view)
        ideas = [*stage.rehearse(self.rng), *under_way]
        beliefs = {idea: belief(view, idea, idea in under_way) for idea in ideas}
        if not beliefs:
            return {}
        budget = min(budget, _FOR_AN_IDEA * (len(beliefs) + 1))
        ending = view.turn + self.doctrine["depth"] > view.scenario.turns
        weighed = trials.weigh(beliefs, stage.play_out, budget, self.rng, ending)
        self.follow(self._adopted(weighed))
        return weighed

    def _stage(self, view: View) -> Stage:
        """In imagination its side keeps to the plan that it really has."""
        picture = self._look(view, view.decision)
        ours = LastTurn(picture.seen_before, picture.scored_before, picture.aimed_at)
        memories = {view.side: ours, view.enemy: LastTurn(self._stood, {}, {})}
        settings = {**self.doctrine, **self.plan(view)}
        return Stage(view, settings, memories, self._met, self._ground + score.announced(view))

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
