"""`sangar run`."""

import shlex
import sys
from collections.abc import Sequence
from contextlib import nullcontext, redirect_stdout
from pathlib import Path
from typing import Annotated

import msgspec
import typer

from sim.cli import common
from sim.cli.common import (
    AgentOption,
    ForceOption,
    JsonOption,
    MapOption,
    SeedOption,
    SetOption,
    say,
    warn,
)
from sim.engine.agent import AgentError
from sim.errors import Fault, InputError
from sim.formats.case_file import is_case
from sim.formats.resolve.omissions import never_placed
from sim.lab.fight import fight
from sim.lab.players import agent_class
from sim.model.events import Event, Ordered
from sim.model.scenario import Scenario
from sim.report.narration import narrate
from sim.report.short_story import short_story


def run(
    scenario: common.ScenarioOrCaseArgument,
    seed: SeedOption = 0,
    log: Annotated[
        Path | None, typer.Option(metavar="FILE", help="Write the log here; .gz packs it.")
    ] = None,
    agents: AgentOption = None,
    board: MapOption = None,
    sets: SetOption = None,
    explain: Annotated[
        bool, typer.Option("--explain", help="Log the options that each agent weighed.")
    ] = False,
    case: common.CaseOption = None,
    save_case: Annotated[
        Path | None, typer.Option(metavar="FILE", help="Write the case with its dice and outcome.")
    ] = None,
    short: common.ShortOption = False,
    force: ForceOption = False,
    as_json: JsonOption = False,
) -> None:
    """Play one battle, or one rule case, and narrate it."""
    if log and not force:
        _spare_other_files(log)
    if is_case(scenario):
        from sim.cli import rule_case

        chosen = rule_case.one_case(scenario, case, sets, bool(agents or board))
        rule_case.run_case(chosen, seed, log, save_case, force, as_json)
    elif save_case or case:
        raise InputError(Fault("--case and --save-case need a rule case, with orders", scenario))
    else:
        _run_battle(
            common.scenario_from(scenario, agents, board, sets), seed, log, explain, short, as_json
        )


def _spare_other_files(log: Path) -> None:
    """An earlier log may be replaced, but a mistyped name must not cost the user a scenario."""
    if log.is_file():
        with log.open("rb") as file:
            opening = file.read(10)
        if opening and not opening.startswith((b'{"format":', b"\x1f\x8b")):
            fix = "choose another name, or add --force"
            raise InputError(Fault("this file exists and is not a log", str(log), fix=fix))


def _run_battle(
    scenario: Scenario, seed: int, log: Path | None, explain: bool, short: bool, as_json: bool
) -> None:
    try:
        with redirect_stdout(sys.stderr) if as_json else nullcontext():  # agents may print
            battle = fight(scenario, seed, log, explain)
    except AgentError as error:
        warn(f"error: seed {seed}: {error}")
        if as_json:
            common.print_json({"error": str(error), "seed": seed})
        raise typer.Exit(common.FAILED) from None
    except SystemExit:  # a person has quit
        if as_json:
            common.print_json({"error": "the battle was left unfinished", "seed": seed})
        raise
    common.warn_of(never_placed(scenario, list(battle.events)))
    if as_json:
        common.print_json({**msgspec.to_builtins(battle.result), "seed": seed})
        return
    sides = scenario.sides
    people = [
        name for name in sides if getattr(agent_class(sides[name].agent), "INTERACTIVE", False)
    ]
    if people:  # they have followed it as it went
        say(["", *_closing(battle.events, scenario, people[0] if len(people) == 1 else None)])
        return
    tell = short_story if short else narrate
    say([f"{scenario.name}, seed {seed}", *tell(battle.events, None, scenario)])
    if log:
        command = shlex.join(["sangar", "replay", str(log), "--html", "battle.html"])
        say(f"The log is in {log}. `{command}` draws it.")


def _closing(events: Sequence[Event], scenario: Scenario, side: str | None) -> list[str]:
    """The last turn; and the one before, if the side may have had no go in the last."""
    last = events[-1].turn
    ordered = any(isinstance(e, Ordered) and e.turn == last and side in e.seen_by for e in events)
    lines, heading = (
        list(narrate(events, side, scenario)),
        f"Turn {last if ordered else max(last - 1, 1)}",
    )
    return lines[lines.index(heading) :] if heading in lines else lines[-1:]
