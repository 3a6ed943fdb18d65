"""`sangar list`."""

import textwrap
from collections.abc import Callable, Iterator
from itertools import groupby
from typing import Annotated, Any

import typer

from sim.cli.common import JsonOption, print_json, say
from sim.errors import Fault, InputError
from sim.formats import catalogue
from sim.formats.clauses import clauses
from sim.formats.parameters import scenario_keys
from sim.formats.scenario_file import bundled_scenarios, load_scenario
from sim.formats.typed_yaml.words import fold, shown, suggestion
from sim.lab.players import agent_class, installed
from sim.model.figures import Figures, clause_of
from sim.report.rule_text import spelt, wrapped

_KEYS = "scenario_keys"


def _scenarios() -> dict[str, Any]:
    return {name: " ".join(load_scenario(name).description.split()) for name in bundled_scenarios()}


def _agents() -> dict[str, Any]:
    return {name: _summary(name) for name in sorted(installed())}


def _summary(agent: str) -> str:
    try:
        return " ".join((agent_class(agent).__doc__ or "").split("\n\n")[0].split())
    except InputError as error:  # someone else's broken package must not hide the rest
        return str(error)


def _units() -> dict[str, Any]:
    types = catalogue.unit_types()
    return {name: f"{kind.system} {kind.kind}: {kind.description}" for name, kind in types.items()}


def _weapons() -> dict[str, Any]:
    rules = Figures(catalogue.figures())

    def row(prefix: str) -> str:
        return ", ".join(
            f"{cell} {spelt(rules[f'{prefix}.{cell}'])}" for cell in rules.under(prefix)
        )

    found = {}
    for name in rules.under("indirect.range"):
        rounds = row(f"ordnance.table.{name.removesuffix('-clan')}")
        found[name] = f"artillery, {rules[f'indirect.range.{name}']} boards: {rounds}"
    for table in ("tacops.weapons", "asl.machine-guns"):
        found |= {name: text for name in rules.under(table) if (text := row(f"{table}.{name}"))}
    return found


_TOPICS: dict[str, Callable[[], dict[str, Any]]] = {
    "scenarios": _scenarios,
    "agents": _agents,
    "units": _units,
    "weapons": _weapons,
    "parameters": lambda: dict(catalogue.figures()),
}


def _scenario_keys() -> dict[str, Any]:
    doctrines = {
        f"sides.SIDE.doctrine.{name}": takes
        for agent in ("planner", "scripted")
        for name, takes in _doctrine(agent)
    }
    return scenario_keys() | doctrines


def _doctrine(agent: str) -> Iterator[tuple[str, str]]:
    player = agent_class(agent)
    for name, weight in player.DOCTRINE.items():
        yield name, f"a number (by default {weight}, for {agent})"
    for name, words in player.CHOICES.items():
        yield name, ", ".join(words)


def listing(
    topic: Annotated[
        str | None, typer.Argument(help="scenarios, agents, units, weapons or parameters.")
    ] = None,
    words: Annotated[
        list[str] | None,
        typer.Argument(metavar="[WORD]...", help="Keep only the entries that have all of these."),
    ] = None,
    as_json: JsonOption = False,
) -> None:
    """List or search the scenarios, agents, unit types, weapons, and the keys that --set takes."""
    meant = {"unit-types": "units", "rules": "parameters"}.get(fold(topic or ""), fold(topic or ""))
    names = [name for name in _TOPICS if name.startswith(meant)]
    if not names:
        fix = suggestion(meant, _TOPICS)
        raise InputError(Fault(f"there is no list of {shown(topic)}", fix=fix))
    sought = [fold(word) for phrase in words or () for word in phrase.split()]
    lists = {name: _found(name, _TOPICS[name](), sought) for name in names}
    if topic and "parameters" in lists:
        lists = {_KEYS: _found(_KEYS, _scenario_keys(), sought), **lists}
    if as_json:
        print_json(lists)
    elif not any(lists.values()):
        say(f"Nothing among the {' or '.join(names)} has {shown(' '.join(words or ()))}.")
    else:
        for name, entries in lists.items():
            if entries:
                say([*_lines(name, entries, brief=not topic, explained=bool(sought)), ""])


def _found(topic: str, entries: dict[str, Any], sought: list[str]) -> dict[str, Any]:
    """A figure is sought in its clause's text only if no figure's key has the words."""

    def having(text_of: Callable[[str], str]) -> dict[str, Any]:
        return {k: v for k, v in entries.items() if all(w in fold(text_of(k)) for w in sought)}

    if topic != "parameters":
        return having(lambda key: f"{key} {entries[key]}")
    return having(lambda key: f"rules.{key}") or having(lambda key: f"{key} {_rule(key)}")


def _rule(key: str) -> str:
    clause = clauses().get(clause_of(key))
    return clause.text if clause else ""


def _lines(topic: str, entries: dict[str, Any], brief: bool, explained: bool) -> Iterator[str]:
    if topic == _KEYS:
        yield "Scenario keys, for --set KEY=VALUE. Capitals stand for the scenario's own names."
    elif topic != "parameters":
        yield topic.capitalize()
    elif brief:
        yield "Parameters"
        yield f"  {len(entries)} figures of the rules, and the scenario's own keys, go in --set."
        yield "  `sangar list parameters` prints them, and `sangar list parameters WORD` searches."
        return
    else:
        yield from _figures(entries, explained)
        return
    width = min(max(map(len, entries)), 44) + 4
    for key, value in entries.items():
        first, rest = f"  {key}  ".ljust(width), " " * width
        yield from textwrap.wrap(
            spelt(value) or "-",
            110,
            initial_indent=first,
            subsequent_indent=rest,
            break_on_hyphens=False,
        )


def _figures(figures: dict[str, Any], explained: bool) -> Iterator[str]:
    yield "Parameters of the rules, with their defaults, as --set takes them."
    for clause, keys in groupby(figures, clause_of):
        if explained:
            yield from wrapped(f"{clause}: {_rule(clause)}", "  ", "  ")
        yield from (f"  {'  ' * explained}rules.{key}={spelt(figures[key])}" for key in keys)
