"""`sangar run CASE` and `sangar batch CASE`: settling an argument."""

from collections.abc import Sequence
from pathlib import Path

import msgspec

from sim.cli.common import print_json, say, warn, write_new
from sim.engine.battle import result_of
from sim.errors import Fault, InputError
from sim.formats.case import Case
from sim.formats.case_file import load_cases
from sim.formats.case_writer import case_text
from sim.formats.log_file import header_for, open_log
from sim.formats.typed_yaml.words import fold
from sim.lab import arguments, reliance
from sim.report.narration import narrate
from sim.report.rule_text import reliance_lines


def one_case(path: str, which: str | None, sets: Sequence[str] | None, has_agents: bool) -> Case:
    if has_agents:
        raise InputError(Fault("a case has its own orders and map: drop --agent and --map", path))
    cases = load_cases(path, sets or ())
    numbered = {str(number): case for number, case in enumerate(cases, 1)}
    named = [case for case in cases if fold(which or "") in fold(case.name)]
    chosen = [numbered[which]] if which in numbered else named
    if len(chosen) != 1:
        cause = f"{len(chosen)} of this file's {len(cases)} cases fit"
        raise InputError(Fault(cause, path, fix="pick one with --case NUMBER or --case WORDS"))
    return chosen[0]


def run_case(
    case: Case, seed: int, log: Path | None, save_to: Path | None, force: bool, as_json: bool
) -> None:
    played = arguments.play_out(case, seed)
    events = played.game.events
    for mismatch in played.mismatches:
        warn(f"warning: {case.source}:{mismatch.line}: {mismatch.happened}")
    if log:
        header = header_for(case.scenario, seed)
        with open_log(
            log, msgspec.structs.replace(header, dice=arguments.dice_of(played))
        ) as writer:
            writer.write(events)
    result = result_of(played.game)
    if save_to:
        write_new(save_to, case_text(arguments.finished(played)), force)
    relied_on = reliance.relied_on(played.clauses(), (), case.scenario.house_rules)
    if as_json:
        summary = {"seed": seed, "outcome": arguments.outcome(played), "relied_on": relied_on}
        print_json({**msgspec.to_builtins(result), **summary})
    else:
        saved = [f"The finished case is in {save_to}."] if save_to else []
        story = narrate(events, scenario=case.scenario, victory=False)
        say([case.name, *story, *saved, "", *reliance_lines(relied_on)])


def batch_case(case: Case, battles: int, seed: int, as_json: bool) -> None:
    fates, winners, failed = arguments.count_outcomes(case, battles, seed)
    for line, plays in failed.items():
        often = f"in {plays} of {battles} plays"
        warn(f"warning: {case.source}:{line}: {often}, this order did not go as written")
    if as_json:
        wins = {side: winners[side] for side in case.scenario.sides}
        outcomes = {name: dict(counts.most_common()) for name, counts in fates.items()}
        print_json({"battles": battles, "wins": wins, "draws": winners[None], "outcomes": outcomes})
        return
    say(f"{case.name}: {battles} plays from seed {seed}")
    for name, counts in fates.items():
        say([name, *(f"  {n / battles:6.1%}  {n:>6}  {fate}" for fate, n in counts.most_common())])
