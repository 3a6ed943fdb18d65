"""A study's plan that gains a variant for each pair of doctrines that the search tries."""

from collections.abc import Mapping, Sequence
from typing import Any

import msgspec

from sim.formats.output import storable
from sim.formats.results import Variant
from sim.formats.results_tables import Key
from sim.lab.balance.tactics import Mix, Space, mix_of
from sim.lab.doctrines import as_spelt_by
from sim.lab.players import agent_class
from sim.lab.studies.options import Options
from sim.lab.studies.plan import Plan, Recipe
from sim.lab.workers.pool import Job
from sim.model import scenario as model


class Contest:
    """One scenario to be judged, with what its agents can choose."""

    def __init__(self, place: int, recipe: Recipe, scenario: model.Scenario) -> None:
        self.place, self.recipe, self.scenario = place, recipe, scenario
        self.sides = tuple(scenario.sides)
        self.agents = [agent_class(side.agent) for side in scenario.sides.values()]
        self._doctrines = [
            as_spelt_by(agent, side.doctrine) if hasattr(agent, "DOCTRINE") else {}
            for agent, side in zip(self.agents, scenario.sides.values(), strict=True)
        ]
        self.usual = [mix_of(doctrine) for doctrine in self._doctrines]

    def space(self, side: int) -> Space:
        agent = self.agents[side]
        if not hasattr(agent, "candidate_plans"):  # a class that is no `Agent`
            return Space({}, {}, {}, [])
        candidates = agent.candidate_plans(self.scenario, self.sides[side])
        usual = {**agent.DOCTRINE, **self._doctrines[side]}
        return Space(agent.CHOICES, agent.RANGES, usual, candidates)

    def plans(self, mixes: Sequence[Mix]) -> dict[str, tuple[model.Plan, ...]]:
        """The `plans` of each side that does not play as usual."""
        return {
            name: tuple({"share": round(share, 4), **dict(t)} for t, share in mix.items())
            for name, mix, usual in zip(self.sides, mixes, self.usual, strict=True)
            if mix != usual
        }

    def settings(self, mixes: Sequence[Mix]) -> list[str]:
        """The same, as `--set` takes them."""
        return [
            f"sides.{name}.doctrine.plans={msgspec.json.encode(plans).decode()}"
            for name, plans in self.plans(mixes).items()
        ]

    def doctrines(self, mixes: Sequence[Mix]) -> dict[str, Any]:
        plans = self.plans(mixes)
        return {
            name: side.doctrine | {"plans": plans[name]} if name in plans else side.doctrine
            for name, side in self.scenario.sides.items()
        }

    def recipe_with(self, mixes: Sequence[Mix]) -> Recipe:
        return self.recipe._replace(settings=(*self.recipe.settings, *self.settings(mixes)))


class Lineups(Plan):
    """The contests are its first variants. The rest play their scenarios with other doctrines."""

    def __init__(self, recipes: Mapping[str, Recipe], options: Options) -> None:
        super().__init__(recipes, options)
        self.contests = [
            Contest(place, recipe, recipe.load(self._boards[0]))
            for place, recipe in enumerate(recipes.values())
        ]
        self._lineups = [(contest.place, b"") for contest in self.contests]

    def line_up(self, contest: Contest, mixes: Sequence[Mix], label: str) -> int:
        """Add a variant, and give its place."""
        self._lineups.append((contest.place, msgspec.json.encode(contest.doctrines(mixes))))
        arguments = contest.recipe_with(mixes).arguments()
        self.variants.append(Variant(label, tuple(map(storable, arguments))))
        self.briefs.append(self.briefs[contest.place])
        return len(self.variants) - 1

    def job(self, key: Key) -> Job:
        place, doctrines = self._lineups[key.variant]
        return super().job(Key(place, key.map, key.seed))._replace(doctrines=doctrines)
