"""`sangar run`."""

import shlex
import sys
from collections.abc import Sequence
from contextlib import nullcontext, redirect_stdout, suppress
from itertools import count
from pathlib import Path
from typing import Annotated, NamedTuple

import msgspec
import typer

from sim.cli import common, playing_on
from sim.cli.common import (
    AgentOption,
    ForceOption,
    JsonOption,
    MapOption,
    SetOption,
    say,
    warn,
)
from sim.engine.battle import Battle
from sim.engine.driver import AgentError
from sim.errors import Fault, InputError
from sim.formats.case_file import is_case
from sim.formats.log_file import Log, read_log
from sim.formats.resolve.omissions import never_placed
from sim.lab.fight import fight
from sim.lab.players import agent_class
from sim.lab.positions import is_code, load_position, recast
from sim.lab.session import Session
from sim.model.events import Event, Ordered
from sim.model.scenario import Scenario
from sim.report.narration import narrate
from sim.report.short_story import short_story

_LOGS = Path("logs")


def run(
    scenario: playing_on.SourceArgument = "",
    seed: Annotated[
        int | None,
        typer.Option(min=0, max=common.LARGEST_SEED, help="Fixes the dice; 0 by default."),
    ] = None,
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
    origin: playing_on.FromOption = None,
    turn: playing_on.TurnOption = None,
    short: common.ShortOption = False,
    force: ForceOption = False,
    as_json: JsonOption = False,
) -> None:
    """Play one battle, or one rule case, and narrate it; or resume a log, or play on from it."""
    playing_on.check_source(scenario, origin, turn, bool(board or sets or case or save_case))
    if log and not force:
        _spare_other_files(log)
    if origin:
        chosen = playing_on.agents_by_side(agents)
        _tell(*_from_log(origin, turn, seed, chosen, log, explain, force, as_json), short, as_json)
    elif is_case(scenario):
        from sim.cli import rule_case

        one = rule_case.one_case(scenario, case, sets, bool(agents or board))
        rule_case.run_case(one, seed or 0, log, save_case, force, as_json)
    elif save_case or case:
        raise InputError(Fault("--case and --save-case need a rule case, with orders", scenario))
    else:
        loaded = common.scenario_from(scenario, agents, board, sets, seed or 0)
        _tell(*_fought(loaded, seed or 0, log, explain, as_json), short, as_json)


def _spare_other_files(log: Path) -> None:
    """An earlier log may be replaced, but a mistyped name must not cost the user a scenario."""
    if log.is_file():
        with log.open("rb") as file:
            opening = file.read(10)
        if opening and not opening.startswith((b'{"format":', b"\x1f\x8b")):
            fix = "choose another name, or add --force"
            raise InputError(Fault("this file exists and is not a log", str(log), fix=fix))


class _Fought(NamedTuple):
    battle: Battle
    seed: int
    log: Path | None


def _from_log(
    origin: Path,
    turn: int | None,
    seed: int | None,
    agents: dict[str, str],
    log: Path | None,
    explain: bool,
    force: bool,
    as_json: bool,
) -> _Fought:
    if turn is not None:
        if log and log.exists() and origin.exists() and log.samefile(origin) and not force:
            fix = "choose another name, or add --force"
            raise InputError(Fault("this would replace the log played on from", str(log), fix=fix))
        return _fought(load_position(origin, turn, agents), seed or 0, log, explain, as_json)
    if seed is not None:
        fix = "for new dice, add --turn T"
        raise InputError(Fault("a battle is resumed with its own dice", "--seed", fix=fix))
    past = read_log(origin)
    scenario = recast(past.header.scenario, agents, past.source)
    return _fought(scenario, past.header.seed, log or origin, explain, as_json, past)


def _fought(
    scenario: Scenario,
    seed: int,
    log: Path | None,
    explain: bool,
    as_json: bool,
    past: Log | None = None,
) -> _Fought:
    try:
        with redirect_stdout(sys.stderr) if as_json else nullcontext():  # agents may print
            if not (past or _people(scenario)):
                return _Fought(fight(scenario, seed, log, explain), seed, log)
            session = Session(scenario, seed, log or _unused_log(), explain)
            if past:
                session.resume(past)
            log = session.log
            try:
                return _Fought(session.play(), seed, log)
            except (SystemExit, KeyboardInterrupt):
                say(_how_to_resume(scenario, log))
                raise
    except AgentError as error:
        warn(f"error: seed {seed}: {error}")
        if as_json:
            common.print_json({"error": str(error), "seed": seed})
        raise typer.Exit(common.FAILED) from None
    except SystemExit:  # a person has quit
        if as_json:
            left = {"error": "the battle was left unfinished", "log": log and str(log)}
            common.print_json({**left, "seed": seed})
        raise


def _people(scenario: Scenario) -> list[str]:
    sides = scenario.sides.items()
    return [name for name, side in sides if getattr(agent_class(side.agent), "INTERACTIVE", False)]


def _unused_log() -> Path | None:
    """A person's battle is always kept, if there is anywhere to keep it."""
    try:
        _LOGS.mkdir(exist_ok=True)
        for number in count(1):
            with suppress(FileExistsError):
                (path := _LOGS / f"game-{number}.jsonl").touch(exist_ok=False)
                return path
    except OSError as error:
        warn(f"warning: the battle will not be saved: {_LOGS}: {error.strerror}")
    return None


def _how_to_resume(scenario: Scenario, log: Path | None) -> str:
    sides = scenario.sides.items()
    agents = [f"{name}={side.agent}" for name, side in sides if is_code(side.agent)]
    named = [word for agent in agents for word in ("--agent", agent)]
    command = shlex.join(["sangar", "run", "--from", str(log), *named])
    return f"The log is in {log}. `{command}` resumes it." if log else "It has not been saved."


def _tell(battle: Battle, seed: int, log: Path | None, short: bool, as_json: bool) -> None:
    scenario = battle.scenario
    common.warn_of(never_placed(scenario, list(battle.events)))
    if as_json:
        warned = {"warnings": scenario.warnings} if scenario.warnings else {}
        common.print_json({**msgspec.to_builtins(battle.result), "seed": seed, **warned})
        return
    if people := _people(scenario):  # they have followed it as it went
        say(["", *_closing(battle.events, scenario, people[0] if len(people) == 1 else None)])
    else:
        story = list((short_story if short else narrate)(battle.events, None, scenario))
        title = f"{scenario.name}, seed {seed}"
        if position := scenario.position:
            title += f", played on from the end of turn {position.turn}"
            if (heading := f"Turn {position.turn + 1}") in story:
                story = story[story.index(heading) :]
        say([title, *story])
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
