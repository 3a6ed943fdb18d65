"""The stored battles that `why` reads, played again if they were stored without their moments."""

from collections import Counter, defaultdict
from collections.abc import Iterator
from contextlib import closing
from pathlib import Path
from typing import NamedTuple

import msgspec
from msgspec.structs import replace

from sim.formats import results_tables as tables
from sim.formats.log_file import with_todays_figures
from sim.formats.results import Results
from sim.formats.results_tables import HexRow, Key, MomentRow, Outcome, Played, UnitRow
from sim.lab.players import check_agents
from sim.lab.studies.options import BATTLE_TIMEOUT, Options, Progress, cores, refuse
from sim.lab.studies.plan import side_called
from sim.lab.workers.messages import Terms
from sim.lab.workers.pool import Job, LocalPool
from sim.model.scenario import Scenario


class Record(NamedTuple):
    """One finished battle."""

    key: Key
    winner: str | None
    units: list[UnitRow]
    hexes: list[HexRow]
    moments: dict[str, list[MomentRow]]  # by `what`

    @classmethod
    def of(cls, key: Key, outcome: Outcome) -> "Record":
        moments = defaultdict(list)
        for row in outcome.moments:
            moments[row.what].append(row)
        return cls(key, outcome.battle.winner, outcome.units, outcome.hexes, moments)

    def score(self, side: str) -> float:
        return 0.5 if self.winner is None else float(self.winner == side)

    def total(self, what: str, side: str, name: str | None = None) -> int:
        rows = self.moments[what]
        return sum(row.amount for row in rows if row.side == side and name in (None, row.name))


def read_records(
    results: Results, variant: int, most: int, options: Options
) -> tuple[list[Record], list[str]]:
    """Up to `most` of a variant's finished battles, and what a reader should be warned of."""
    wanted, warnings = _chosen(results, variant, most)
    played = list(_stored(results, wanted))
    if lacking := [key for key, outcome in played if not outcome.moments]:
        again = dict(zip(lacking, _play_again(results, lacking, options), strict=True))
        if all(errors := [outcome.battle.error for outcome in again.values()]):
            refuse(str(results.folder), f"its battles cannot be played again: {errors[0]}")
        warnings.append(_told_again(dict(played), again))
        played = [(key, again.get(key, outcome)) for key, outcome in played]
    return [Record.of(key, one) for key, one in played if not one.battle.error], warnings


def _chosen(results: Results, variant: int, most: int) -> tuple[set[Key], list[str]]:
    """The first battles on each map, in equal shares."""
    rows = tables.plain_rows(results.table("battles", ["variant", "map", "seed", "error"]))
    places: Counter[str] = Counter()
    ranked, errors = [], 0
    for whose, board, seed, error in rows:
        if whose == variant and error:
            errors += 1
        elif whose == variant:
            places[board] += 1
            if places[board] <= most:
                ranked.append((places[board], seed, board))
    warnings = [f"{errors:,} of the battles ended in an error, and are left out"] * bool(errors)
    if places.total() > most:
        warnings.append(f"only {most:,} of {places.total():,} battles are read; -n takes more")
    return {Key(variant, board, seed) for _, seed, board in sorted(ranked)[:most]}, warnings


def _stored(results: Results, wanted: set[Key]) -> Iterator[Played]:
    folder, sides = results.folder, results.manifest.sides
    for part in range(tables.count_parts(folder)):
        keys = tables.read_part(folder, "battles", part, sides).select(["variant", "map", "seed"])
        if any(Key(*row) in wanted for row in tables.plain_rows(keys)):
            played = tables.read_played(folder, part, sides)
            yield from ((key, outcome) for key, outcome in played.items() if key in wanted)


def _play_again(results: Results, keys: list[Key], options: Options) -> Iterator[Outcome]:
    places = {board: place for place, board in enumerate(dict.fromkeys(key.map for key in keys))}
    scenarios = [
        msgspec.json.encode(_with_agents(results.scenario(keys[0].variant, board), options))
        for board in places
    ]
    terms = Terms(BATTLE_TIMEOUT, "none", bytes(Path.cwd()), results.manifest.sides)
    with closing(LocalPool(scenarios, terms, options.get("jobs") or cores())) as pool:
        for done, outcome in enumerate(pool.play(Job(places[k.map], k.seed) for k in keys), 1):
            if progress := options.get("progress"):
                progress(Progress(done, 0, len(keys)))
            yield outcome


def _with_agents(scenario: Scenario, options: Options) -> Scenario:
    """Stored results never run code: an agent's file must be named again by the caller."""
    sides = dict(scenario.sides)
    named = {
        side_called(side, tuple(sides), "--agent"): agent
        for side, agent in options.get("agents", {}).items()
    }
    for name, side in sides.items():
        if ":" in side.agent and name not in named:
            cause = f"these battles must be played again, and {name}'s agent is in a file"
            refuse("", cause, f"if you trust it, add --agent {name}={side.agent}")
        sides[name] = replace(side, agent=named.get(name, side.agent))
    scenario = with_todays_figures(replace(scenario, sides=sides))
    check_agents(scenario)
    return scenario


def _told_again(before: dict[Key, Outcome], again: dict[Key, Outcome]) -> str:
    text = f"{len(again):,} battles were stored without their moments, and were played again"
    if changed := sum(before[key].battle.digest != one.battle.digest for key, one in again.items()):
        text += f"; {changed:,} went otherwise with today's rules and agents, and count so"
    if errors := sum(bool(one.battle.error) for one in again.values()):
        text += f"; {errors:,} ended in an error, and are left out"
    return text
