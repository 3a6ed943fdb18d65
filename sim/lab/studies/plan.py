"""What a study will play: each variant on each map, loaded and checked before any battle."""

import sys
from collections.abc import Iterable, Iterator, Mapping
from contextlib import redirect_stdout
from hashlib import blake2b
from itertools import count, islice, pairwise
from pathlib import Path
from typing import NamedTuple

import msgspec
from msgspec.structs import replace

from sim.errors import Fault, InputError
from sim.formats import rule_files
from sim.formats.output import storable
from sim.formats.resolve.layers import Overrides
from sim.formats.resolve.sheets import battle_values
from sim.formats.results import Variant
from sim.formats.results_tables import Key
from sim.formats.scenario_file import load_scenario, map_draws
from sim.formats.typed_yaml import words
from sim.lab.players import agent_class, check_agents, doctrine_warnings
from sim.lab.studies.intervals import Looks
from sim.lab.studies.maps import map_names
from sim.lab.studies.options import Options, refuse
from sim.lab.workers.pool import Job
from sim.model.scenario import RuleFile, Scenario

Source = Scenario | str | Path
MOST_SCENARIOS = 4000  # variants times maps


class Recipe(NamedTuple):
    """How to make one variant: as on a command line, the agents are chosen last."""

    source: Source
    settings: tuple[str, ...]
    agents: Mapping[str, str]
    loaded_by: tuple[str, ...] = ()

    @classmethod
    def of(cls, source: Source, options: Options) -> "Recipe":
        settings = settings_of(options)
        return cls(source, settings, options.get("agents", {}), options.get("loaded_by", ()))

    def changed(self, setting: str, sides: tuple[str, ...]) -> "Recipe":
        """With one more KEY=VALUE. A side's name as the key chooses its agent."""
        key, _, value = setting.partition("=")
        named = {words.fold(k): side for side in sides for k in (side, f"sides.{side}.agent")}
        if side := named.get(words.fold(key)):
            others = {k: name for k, name in self.agents.items() if words.meant(k, sides) != side}
            return self._replace(agents=others | {side: value.strip()})
        return self._replace(settings=(*self.settings, setting))

    def load(self, board: str) -> Scenario:
        if not isinstance(self.source, Scenario):
            scenario = load_scenario(self.source, overrides=self.settings, board=board or None)
        elif self.settings or board:
            fix = "give its file or its name instead"
            refuse("", "a scenario that is already loaded can take no other setting or map", fix)
        else:
            scenario = self.source
        sides = dict(scenario.sides)
        for name, agent in self.agents.items():
            side = side_called(name, tuple(sides), "--agent")
            sides[side] = replace(sides[side], agent=agent if ":" in agent else words.ident(agent))
        return replace(scenario, sides=sides)

    def arguments(self) -> tuple[str, ...]:
        if isinstance(self.source, Scenario) and not self.loaded_by:
            return ()
        sets = [word for setting in self.settings for word in _as_option(setting)]
        agents = [w for side, name in self.agents.items() for w in ("--agent", f"{side}={name}")]
        return (*(self.loaded_by or [str(self.source)]), *sets, *agents)


def settings_of(options: Options) -> tuple[str, ...]:
    return (
        *as_settings(options.get("overrides", ())),
        *rule_files.as_settings(options.get("rules")),
    )


def _as_option(setting: str) -> tuple[str, str]:
    files = rule_files.named_in(setting)
    return ("--rules", files[0]) if files else ("--set", setting)


def as_settings(overrides: Overrides) -> tuple[str, ...]:
    if isinstance(overrides, Mapping):
        return tuple(f"{key}={as_yaml(value)}" for key, value in overrides.items())
    return (overrides,) if isinstance(overrides, str) else tuple(overrides)


def as_yaml(value: object) -> str:
    return value if isinstance(value, str) else msgspec.json.encode(value, enc_hook=str).decode()


def side_called(name: str | None, sides: tuple[str, ...], option: str = "--side") -> str:
    try:
        return sides[0] if name is None else words.choose(name, sides, "side")
    except words.Misread as error:
        refuse(option, error.cause, error.fix)


def maps_of(options: Options) -> tuple[str, ...]:
    maps = options.get("maps")
    return map_names(maps) if maps else (str(options.get("board") or ""),)


def _draws(recipes: Iterable[Recipe]) -> tuple[str, ...]:
    """The maps to play on, if every variant draws its boards at random."""
    draws: tuple[str, ...] = ()
    for recipe in recipes:
        source, settings = recipe.source, recipe.settings
        if isinstance(source, Scenario) or not (draws := map_draws(source, settings)):
            return ()
    return draws


def sides_of(recipe: Recipe, options: Options) -> tuple[str, ...]:
    return tuple(recipe.load(maps_of(options)[0]).sides)


class Brief(NamedTuple):
    """What a variant's battles ought to show."""

    actors: dict[str, str]  # the units that take orders of their own, each with its side
    conditions: list[tuple[str | None, str]]  # with the side, where only one can score
    warnings: list[str]
    arrivals: dict[str, int]  # the turn on which each unit is due
    agents: dict[str, str]  # by side
    battle_value: dict[str, int]  # by side; empty with no real units


class Plan:
    """Every variant is played on the same seeds, and each seed on the same map."""

    def __init__(self, recipes: Mapping[str, Recipe], options: Options) -> None:
        self.seed = options.get("seed", 0)
        chosen = maps_of(options)
        self.draws = () if any(chosen) else _draws(recipes.values())
        self._boards = self.draws or chosen
        self.maps = tuple(map(storable, self._boards))
        self._map_places = {name: place for place, name in enumerate(self.maps)}
        self.variants = [
            Variant(storable(label), tuple(map(storable, recipe.arguments())))
            for label, recipe in recipes.items()
        ]
        check_size(len(recipes) * len(self.maps))
        self.scenarios: list[bytes] = []  # as JSON, which is small, and is what workers are sent
        self.briefs: list[Brief] = []
        self.essences: list[str] = []  # of each variant, apart from what it is called
        self.house_rules: dict[str, RuleFile] = {}  # by hash
        self.name = ""
        self.sides: tuple[str, ...] = ()
        for recipe in recipes.values():
            self._add(recipe)

    def _add(self, recipe: Recipe) -> None:
        essence = blake2b(digest_size=16)
        warnings: dict[str, None] = {}
        for path, board in zip(self._boards, self.maps, strict=True):
            scenario = recipe.load(path)
            self._check(scenario)
            self.house_rules |= {file.sha256: file for file in scenario.house_rules}
            self.scenarios.append(msgspec.json.encode(scenario))
            bare = replace(scenario, name="", description="", warnings=())
            essence.update(msgspec.json.encode(bare))
            for warning in (*scenario.warnings, *doctrine_warnings(scenario)):
                several = len(self.maps) > 1 and not self.draws and board not in warning
                warnings[f"{board}: {warning}" if several else warning] = None
        self.essences.append(essence.hexdigest())
        units = (unit for force in scenario.sides.values() for unit in force.units.items())
        arrivals = {name: spec.arrives for name, spec in units}
        agents = {name: side.agent for name, side in scenario.sides.items()}
        self.briefs.append(
            Brief(
                _actors(scenario),
                _conditions(scenario),
                list(warnings),
                arrivals,
                agents,
                battle_values(scenario),
            )
        )

    def _check(self, scenario: Scenario) -> None:
        self.name = self.name or scenario.name
        self.sides = self.sides or tuple(scenario.sides)
        if tuple(scenario.sides) != self.sides:
            cause = f"its sides are {' and '.join(scenario.sides)}, not {' and '.join(self.sides)}"
            refuse(scenario.name, cause, "give every variant the same sides, in the same order")
        with redirect_stdout(sys.stderr):  # an agent's file may print as it loads
            check_agents(scenario)
        for name, side in scenario.sides.items():
            if getattr(agent_class(side.agent), "INTERACTIVE", False):
                cause = f"{name}'s agent, {side.agent}, needs a person at the terminal"
                fix = f"use `sangar run`, or choose another with --agent {name}=scripted"
                raise InputError(Fault(cause, fix=fix))

    def deal(self, looks: Looks) -> Iterator[tuple[str, int]]:
        """Each seed with its map. At every look the maps have had equal shares, to within one.

        Between looks a map's seeds come together, so that a worker needs few maps' caches at once.
        """
        seeds, maps = count(self.seed), len(self.maps)
        for start, end in pairwise((0, *looks.counts)):
            for place, name in enumerate(self.maps):
                share = len(range(place, end, maps)) - len(range(place, start, maps))
                mine: Iterable[int] = islice(seeds, share)
                if self.draws:  # each seed has the boards that `run` would draw for it
                    first = self.seed + start
                    mine = range(first + (place - first) % maps, self.seed + end, maps)
                yield from ((name, seed) for seed in mine)

    def job(self, key: Key) -> Job:
        return Job(key.variant * len(self.maps) + self._map_places[key.map], key.seed)

    def scenario(self, key: Key) -> Scenario:
        return msgspec.json.decode(self.scenarios[self.job(key).place], type=Scenario)

    def fingerprint(self) -> str:
        return blake2b(msgspec.json.encode([self.essences, self.maps]), digest_size=16).hexdigest()


def check_size(scenarios: int) -> None:
    if scenarios > MOST_SCENARIOS:
        cause = f"{scenarios:,} variants and maps together are past the limit of {MOST_SCENARIOS:,}"
        refuse("", cause)


def _actors(scenario: Scenario) -> dict[str, str]:
    forces = {side: force.units for side, force in scenario.sides.items()}
    crews = {spec.crew for units in forces.values() for spec in units.values()}
    return {
        name: side
        for side, units in forces.items()
        for name, spec in units.items()
        if name not in crews and not spec.route and spec.arrives <= scenario.turns
    }


def _conditions(scenario: Scenario) -> list[tuple[str | None, str]]:
    victory = scenario.victory
    offered: list[tuple[str | None, str]] = [(way.side, "exits") for way in victory.exits]
    offered += [(objective.side, "hexes") for objective in victory.hexes]
    offered += [(None, "destroyed")] if victory.destroyed else []
    return list(dict.fromkeys(offered))
