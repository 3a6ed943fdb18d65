"""`sangar validate`."""

from collections.abc import Iterator
from itertools import chain, islice
from typing import Annotated

import typer
from msgspec.structs import replace

from sim.cli import common
from sim.cli.common import AgentOption, JsonOption, MapOption, SetOption, print_json, say, warn
from sim.errors import Fault, InputError
from sim.formats.board_file import read_board
from sim.formats.case import Case
from sim.formats.case_file import is_case, load_cases
from sim.formats.clauses import clauses_with
from sim.formats.scenario_file import is_board, load_scenario, placed
from sim.formats.typed_yaml import words
from sim.formats.typed_yaml.tree import MOST_FAULTS, Trail
from sim.lab.players import check_agents
from sim.model.scenario import Scenario
from sim.report.words import several


def validate(
    paths: Annotated[
        list[str], typer.Argument(metavar="FILE...", help="Scenarios, cases or boards.")
    ],
    agents: AgentOption = None,
    board: MapOption = None,
    sets: SetOption = None,
    as_json: JsonOption = False,
) -> None:
    """Report every fault in a file, with its line, its cause and a likely fix."""
    faults: list[Fault] = []
    warnings: list[str] = []
    for path in paths:
        found, doubts = _findings(path, agents, board, sets)
        faults += found
        doubts = [doubt if path in doubt else f"{path}: {doubt}" for doubt in doubts]
        warnings += doubts
        common.warn_of(doubts)
        if not found and not as_json:
            say(f"{path}: no faults" + f", but {several(len(doubts), 'warning')}" * bool(doubts))
    for fault in faults:
        warn(f"error: {fault}")
    if as_json:
        listed = [fault._asdict() for fault in faults]
        print_json({"valid": not faults, "faults": listed, "warnings": warnings})
    if faults:
        raise typer.Exit(common.BAD_INPUT)


def _findings(
    path: str, agents: list[str] | None, board: str | None, sets: list[str] | None
) -> tuple[list[Fault], list[str]]:
    """The file's faults, and its warnings."""
    try:
        if is_board(path):
            return [], list(read_board(path).warnings)
        if is_case(path):
            found = chain.from_iterable(map(_unknown_clauses, load_cases(path, sets or ())))
            return list(islice(found, MOST_FAULTS)), []
        settings = common.settings(agents, sets)
        scenario = load_scenario(path, overrides=settings, board=board)
        faults = [placed(fault, trail, path, settings) for trail, fault in _agent_faults(scenario)]
        return faults, common.warnings_about(scenario)
    except InputError as error:
        return [f if f.source else f._replace(source=path) for f in error.faults], []


def _unknown_clauses(case: Case) -> Iterator[Fault]:
    """`check` fails such a case, but only by playing it."""
    named = [(name, case.line) for name in case.clauses]
    named += [(order.refused, order.line) for order in case.orders if order.refused]
    known = clauses_with(case.scenario.house_rules)
    for name, line in named:
        if name not in known:
            unloaded = name.startswith("house.") and not case.scenario.house_rules
            fix = "load it with --rules FILE.py" if unloaded else words.suggestion(name, known)
            yield Fault(f"unknown clause {words.shown(name)}", case.source, line, fix)


def _agent_faults(scenario: Scenario) -> Iterator[tuple[Trail, Fault]]:
    """Each side's own, with the key that it is about."""
    for name, side in scenario.sides.items():
        try:
            check_agents(replace(scenario, sides={name: side}))
        except InputError as error:
            fault = error.faults[0]
            if fault.source == f"sides.{name}.doctrine":
                yield ("sides", name, "doctrine"), fault
            else:  # a fault in the agent's own file keeps that place in its words
                yield ("sides", name, "agent"), Fault(str(fault._replace(fix="")), fix=fault.fix)
