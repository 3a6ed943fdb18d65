"""Finding agents. Code is loaded only by entry point, or when the command line names it."""

import importlib.util
import sys
from contextlib import suppress
from functools import cache
from hashlib import blake2b
from importlib.metadata import EntryPoint, entry_points
from pathlib import Path
from typing import Any

from sim.engine.agent import Agent, generator
from sim.engine.driver import AgentError
from sim.errors import Fault, InputError
from sim.formats.typed_yaml import words
from sim.lab import doctrines
from sim.model.scenario import Scenario

GROUP = "sangar.agents"


@cache
def installed() -> dict[str, EntryPoint]:
    return {point.name: point for point in entry_points(group=GROUP)}


def agent_class(name: str) -> type[Any]:
    """By entry point, or as `path/to/file.py:Class`."""
    path, _, class_name = name.rpartition(":")
    if name.lower().endswith(".py"):
        raise InputError(Fault("name the class too", name, fix=f"write {name}:ClassName"))
    found = _from_file(Path(path), class_name) if path else _from_entry_point(name)
    if not isinstance(found, type) or not callable(getattr(found, "decide", None)):
        raise InputError(Fault("an agent is a class with a method `decide(view, decision)`", name))
    return found


@cache
def _from_entry_point(name: str) -> object:
    point = installed().get(words.meant(name, installed()))
    if point is None:
        fix = words.suggestion(name, installed()) + " (a class of your own is file.py:Class)"
        raise InputError(Fault(f"there is no agent called {words.shown(name)}", fix=fix))
    try:
        return point.load()
    except Exception as error:
        raise InputError(Fault(f"the agent {name} cannot be loaded: {error!r}")) from error


def _from_file(path: Path, class_name: str) -> object:
    if not path.is_file():
        raise InputError(Fault("there is no such file", str(path)))
    module = _module(path.resolve(), str(path))
    if not hasattr(module, class_name):
        classes = [name for name, value in vars(module).items() if hasattr(value, "decide")]
        cause = f"it has no class {words.shown(class_name)}"
        raise InputError(Fault(cause, str(path), fix=words.suggestion(class_name, classes)))
    return getattr(module, class_name)


@cache
def _module(path: Path, shown: str) -> object:
    # A name of its own, so that a user's agents.py or random.py shadows nothing.
    name = f"sangar_user_{blake2b(bytes(path), digest_size=6).hexdigest()}"
    spec = importlib.util.spec_from_file_location(name, path)
    if spec is None or spec.loader is None:
        raise InputError(Fault("this is not a Python file", shown))
    module = sys.modules[name] = importlib.util.module_from_spec(spec)
    if str(path.parent) not in sys.path:
        sys.path.append(str(path.parent))  # last: its neighbours can be imported, but hide nothing
    try:
        spec.loader.exec_module(module)
    except (Exception, SystemExit) as error:
        cause = f"loading it raised {type(error).__name__}: {error}"
        raise InputError(Fault(cause, shown, _line_in(path, error))) from error
    return module


def _line_in(path: Path, error: BaseException) -> int | None:
    line = error.lineno if isinstance(error, SyntaxError) else None
    step = error.__traceback__
    while step:
        line = step.tb_lineno if step.tb_frame.f_code.co_filename == str(path) else line
        step = step.tb_next
    return line


def check_agents(scenario: Scenario) -> None:
    """Refuse an unknown agent, or a weight that its doctrine does not have."""
    for name, side in scenario.sides.items():
        kind = agent_class(side.agent)
        if side.doctrine and getattr(kind, "DOCTRINE", None):  # an agent with none ignores one
            doctrines.check(kind, side, f"sides.{name}.doctrine")


def doctrine_warnings(scenario: Scenario) -> list[str]:
    """An agent that cannot be found is left for `check_agents` to refuse."""
    warnings: list[str] = []
    for name, side in scenario.sides.items():
        if side.doctrine:
            with suppress(InputError):
                warnings += doctrines.overridden(agent_class(side.agent), name, side)
    return warnings


def make_agents(scenario: Scenario, seed: int, explain: bool = False) -> dict[str, Agent]:
    check_agents(scenario)
    return {side: make_agent(scenario, side, seed, explain) for side in scenario.sides}


def make_agent(scenario: Scenario, side: str, seed: int, explain: bool = False) -> Agent:
    spec = scenario.sides[side]
    kind = agent_class(spec.agent)
    try:
        if not issubclass(kind, Agent):
            plain: Agent = kind()
            return plain
        agent = kind(generator(seed, side), doctrines.as_spelt_by(kind, spec.doctrine))
    except Exception as error:
        raise AgentError(side, f"could not be made: {type(error).__name__}: {error}") from error
    agent.explaining = explain
    return agent
