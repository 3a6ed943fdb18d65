"""`--from LOG --turn T`, for `run` and `batch`."""

from collections.abc import Mapping, Sequence
from pathlib import Path
from typing import Annotated

import typer

from sim.cli import common
from sim.errors import Fault, InputError
from sim.model.scenario import Scenario

SourceArgument = Annotated[
    str,
    typer.Argument(
        metavar="[SCENARIO]", help="A file, a bundled name, or a rule case.", show_default=False
    ),
]
FromOption = Annotated[
    Path | None,
    typer.Option("--from", metavar="LOG", help="Play on from this log, in place of a scenario."),
]
TurnOption = Annotated[
    int | None,
    typer.Option(min=0, help="With --from: from the end of this turn, with new dice."),
]


def check_source(scenario: str, origin: Path | None, turn: int | None, others: bool) -> None:
    """`others` is whether any option was given that would change the scenario."""
    if origin is None and turn is not None:
        raise InputError(Fault("this needs a log to play on from", "--turn", fix="add --from LOG"))
    if origin is None and not scenario:
        raise InputError(Fault("name a scenario", fix="see `sangar list`; or give --from LOG"))
    if origin and (scenario or others):
        fix = "give no scenario, map or setting with it; --agent and --seed may change"
        raise InputError(Fault("a log holds its own scenario", "--from", fix=fix))


def agents_by_side(agents: Sequence[str] | None) -> dict[str, str]:
    common.settings(agents, ())  # refuses what is not SIDE=NAME
    return dict(choice.split("=", 1) for choice in agents or ())


def for_a_batch(
    origin: Path, turn: int | None, agents: Mapping[str, str]
) -> tuple[Scenario, dict[str, str]]:
    """The position, and its agents with a deputy for any that cannot play unattended."""
    from sim.formats.log_file import read_log
    from sim.lab import positions

    if turn is None:
        raise InputError(Fault("say which turn to play on from", "--from", fix="add --turn T"))
    log = read_log(origin)
    positions.check_turn(log, turn)
    standing_in = positions.deputies(log.header.scenario, agents)
    common.warn_of(positions.deputy_warnings(log.header.scenario, standing_in))
    return positions.position_in(log, turn), {**standing_in, **agents}
