"""`sangar replay`."""

import shlex
from pathlib import Path
from typing import Annotated, Any

import msgspec
import typer

from sim.cli import common
from sim.cli.common import ForceOption, JsonOption, print_json, say, warn
from sim.errors import Fault, InputError
from sim.formats import rule_files
from sim.formats.log_file import Log, read_log
from sim.formats.rule_files import disagreement
from sim.lab.replay import Divergence, pause_of, verify
from sim.model.events import BattleEnded, Event
from sim.report.fold import fold
from sim.report.narration import describe, narrate
from sim.report.short_story import short_story
from sim.report.terminal import draw
from sim.report.victory_words import ending
from sim.report.words import several


def replay(
    path: Annotated[Path, typer.Argument(metavar="LOG", help="A log that `run --log` wrote.")],
    turn: Annotated[
        int | None, typer.Option(min=0, help="Draw the end of this turn; 0 is the set-up.")
    ] = None,
    side: Annotated[str | None, typer.Option(help="Show only what this side knew.")] = None,
    html: Annotated[
        Path | None, typer.Option(metavar="FILE", help="Write a page that plays the battle.")
    ] = None,
    rules: common.RulesOption = None,
    short: common.ShortOption = False,
    force: ForceOption = False,
    as_json: JsonOption = False,
) -> None:
    """Check that a log replays, or show it: as a map, as one side's story, or as a page."""
    log = read_log(path)
    lacking = disagreement(log.header.scenario.house_rules, rule_files.load(rules or ()))
    if turn is None and side is None and html is None and not short:
        if lacking:
            raise InputError(Fault(lacking, log.source))
        _check(log, as_json)
        return
    side = side if side is None else _side_named(log, side)
    turn = turn if turn is None else _turn_reached(log, turn)
    caution = f"{lacking}; it is shown as written, unchecked" if lacking else caution_about(log)
    if caution:
        warn(f"warning: {caution}")
    shown: dict[str, Any]
    if html:
        from sim.report.pages import write_page
        from sim.report.replay_page import replay_page

        write_page(html, replay_page(log, side, turn, caution), force)
        text, shown = f"Wrote {html}; open it in a browser.", {"html": str(html)}
    elif turn is not None:
        picture = fold(log.header.scenario, (e for e in log.events if e.turn <= turn), side)
        if log.events and (turn < log.events[-1].turn or not log.damage):
            picture.phase = "end" if turn else picture.phase  # it may have passed without event
        text, shown = draw(log.header.scenario, picture), msgspec.to_builtins(picture)
        del shown["lines"], shown["falls"]  # these are the page's own
    else:
        story = list((short_story if short else narrate)(log.events, side, log.header.scenario))
        text, shown = "\n".join(story), {"side": side, "story": story}
    if as_json:
        print_json({**shown, "warning": caution or None})
    else:
        say(text)


def _check(log: Log, as_json: bool) -> None:
    parting = verify(log)
    corrections = parting.corrections if parting else ()
    if as_json:
        named = [{"name": c.name, "clause": c.clause, "text": c.text} for c in corrections]
        found = parting and {**msgspec.to_builtins(parting), "corrections": named}
        verdict = {"replays": not parting, "damaged": bool(parting and not corrections)}
        print_json({**verdict, "events": len(log.events), "divergence": found})
    elif parting and corrections:
        say(_corrected_words(log, parting))
    elif parting:
        say(_parting_words(log, parting))
    else:
        events = several(len(log.events), "event")
        say(f"{log.source} replays: all of its {events} follow from its seed and orders.")
        say(f"{log.header.scenario.name}, seed {log.header.seed}: {_ending(log)}.")
    if parting and not corrections:
        raise typer.Exit(common.FAILED)


def _ending(log: Log) -> str:
    if paused := pause_of(log):
        command = shlex.join(["sangar", "run", "--from", log.source])
        return f"paused in turn {paused.turn}; `{command}` resumes it"
    ended = next(e for e in reversed(log.events) if isinstance(e, BattleEnded))
    return ending(ended, log.header.scenario)


def _corrected_words(log: Log, parting: Divergence) -> list[str]:
    which = "a rule" if len(parting.corrections) == 1 else "one of these rules"
    return [
        f"{log.source} is whole, but it meets {which} corrected since it was written:",
        *(f"  {one.name} [{one.clause}]: {one.text}" for one in parting.corrections),
        *_parting_words(log, parting),
        f"It replays as far as that line, and all of its {len(log.events)} events can be shown.",
        f"{log.header.scenario.name}, seed {log.header.seed}: {_ending(log)}.",
    ]


def _parting_words(log: Log, parting: Divergence) -> list[str]:
    lines = [f"{log.source}:{parting.line}: {parting.cause}"]
    logged, replayed = parting.logged, parting.replayed
    for source, event in (("the log has: ", logged), ("the rules give:", replayed)):
        if event:
            lines.append(f"  {source:15} turn {event.turn}, {event.phase}: {describe(event)}")
    if logged and replayed and type(logged) is type(replayed):
        lines += _differences(logged, replayed)
    return lines


def _differences(logged: Event, replayed: Event) -> list[str]:
    """Two events can differ in something that their words leave out."""
    lines = []
    for name in logged.__struct_fields__:
        values = getattr(logged, name), getattr(replayed, name)
        if values[0] != values[1]:
            was, now = (msgspec.json.encode(value).decode() for value in values)
            lines.append(f"  `{name}` is {was} in the log, and {now} by the rules")
    return lines


def caution_about(log: Log) -> str:
    """Showing needs no rules, so even a log that they refuse is shown."""
    if log.damage and not pause_of(log):
        return f"{log.damage}; it is shown as far as it goes"
    try:
        parting = verify(log)
    except InputError as error:
        return f"today's rules cannot play this log ({error.faults[0]}); it is shown as written"
    if parting is None:
        return "this battle is paused, and is shown as far as it goes" if log.damage else ""
    named = " or ".join(f"{one.name} [{one.clause}]" for one in parting.corrections)
    cause = f"a rule that it meets here has since been corrected: {named}"
    cause = cause if named else "today's rules part from the log here"
    return f"{log.source}:{parting.line}: {cause}; it is shown as written"


def _side_named(log: Log, name: str) -> str:
    sides = list(log.header.scenario.sides)
    for side in sorted(sides, key=lambda side: side != name):
        if side.casefold() == name.casefold():
            return side
    fix = f"its sides are {' and '.join(sides)}"
    raise InputError(Fault(f"this battle has no side {name!r}", "--side", fix=fix))


def _turn_reached(log: Log, turn: int) -> int:
    last = log.events[-1].turn if log.events else 0
    if turn > last and not log.damage:
        raise InputError(Fault(f"this battle ended on turn {last}", "--turn"))
    return min(turn, last)
