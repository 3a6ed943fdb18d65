"""Stored results: what a batch, comparison, sweep or tournament found, and the reader of them.

results.json        a `Manifest`: what was asked, and the answer so far
scenarios/N.json    each resolved scenario that was played
battles/, units/, hexes/, moments/    Parquet parts, whose rows are in `results_tables`
logs/               the logs that were kept
"""

from pathlib import Path
from typing import TYPE_CHECKING, Any, Literal

import msgspec
from msgspec import Struct

from sim.errors import Fault, InputError
from sim.formats import results_tables
from sim.formats.results_tables import TableName
from sim.formats.text import read_text
from sim.model.scenario import RuleFile, Scenario

if TYPE_CHECKING:
    import pyarrow

FORMAT = 1
MANIFEST = "results.json"
EVEN = 0.1  # how far from a half the score of a fair scenario may be
_LARGEST_MANIFEST = 50_000_000
_LARGEST_SCENARIO = 100_000_000


class Interval(Struct, frozen=True):
    """An estimate and its 95% interval."""

    p: float
    low: float
    high: float


class Example(Struct, frozen=True):
    """One battle, and the command that plays it again (none if no file holds its scenario)."""

    seed: int
    map: str
    winner: str | None
    error: str
    command: str | None


class Standing(Struct, frozen=True, kw_only=True):
    """An error counts among `battles`, and in no rate."""

    battles: int
    wins: dict[str, int]
    draws: int
    errors: int
    win_rate: dict[str, Interval]
    score: dict[str, Interval]  # a draw counts half


class Batch(Standing, frozen=True, kw_only=True, tag="batch", tag_field="kind"):
    """The battles of one variant."""

    label: str
    seed: int  # the first; each battle has the next
    orders: int  # in all of them
    digest: str
    reasons: dict[str, int]  # why they ended
    by_map: dict[str, Standing]  # empty unless there were several maps
    examples: dict[str, Example]  # typical, close and lopsided, by the margin in points
    failures: list[Example]  # the first few errors
    warnings: list[str]
    verdict: str = ""
    battle_value: dict[str, int] = {}  # of each side, with crews and C3; empty with no real units
    agents: dict[str, str] = {}  # by side


class Comparison(Struct, frozen=True, kw_only=True, tag="compare", tag_field="kind"):
    side: str
    difference: Interval  # the variant's score less the base's
    verdict: str
    pairs: int  # seeds on which neither battle was an error
    battles_saved: int | None  # against unpaired runs; none if no pair differed
    stopped_early: bool
    variants: list[Batch]  # the base, then the variant
    battles: int
    errors: int
    digest: str
    changed: int | None = None  # seeds whose two battles differ at all
    warnings: list[str] = []


class Point(Struct, frozen=True):
    values: dict[str, str]  # by parameter
    score: Interval


class Sweep(Struct, frozen=True, kw_only=True, tag="sweep", tag_field="kind"):
    side: str
    parameters: dict[str, list[str]]
    curve: list[Point]  # one for each of `variants`; the last parameter changes fastest
    even: Point | None  # the nearest to an even fight
    variants: list[Batch]
    battles: int
    errors: int
    digest: str


class Rating(Struct, frozen=True):
    agent: str
    rating: Interval  # on the Elo scale, about a mean of 0
    score: Interval
    battles: int  # forfeits included, and the engine's errors left out
    forfeits: int = 0  # battles lost by its own error or time-out


class Pairing(Struct, frozen=True):
    agent: str
    against: str
    score: Interval  # from both sides


class Tournament(Struct, frozen=True, kw_only=True, tag="tournament", tag_field="kind"):
    ratings: list[Rating]  # best first
    pairings: list[Pairing]
    variants: list[Batch]  # one for each way of seating two agents
    battles: int
    errors: int
    digest: str


class ClauseShift(Struct, frozen=True):
    """How many events of a battle cite a clause, on average."""

    clause: str
    base: float
    variant: float


class Parting(Struct, frozen=True):
    """One seed played both ways, and the first event that differs, as each log would have it."""

    seed: int
    base: Example
    variant: Example
    base_event: dict[str, Any] | None  # none if an agent will not play the seed the same again
    variant_event: dict[str, Any] | None


class ScenarioImpact(Struct, frozen=True, kw_only=True):
    battles: int  # each played both ways
    changed: int  # in any event
    other_winner: int
    side: str
    difference: Interval  # in that side's score
    own_clauses: list[ClauseShift]  # those that the change is to
    clauses: list[ClauseShift]  # the others that moved beyond chance, the surest first
    parting: Parting | None
    comparison: Comparison


class BrokenCase(Struct, frozen=True):
    name: str
    source: str
    line: int | None
    expected: str
    happened: str


class CaseReport(Struct, frozen=True):
    passed: int = 0
    failed: list[str] = []  # the names of those that pass without the change
    failures: list[BrokenCase] = []
    failed_before: list[str] = []  # those that fail either way


class Impact(Struct, frozen=True, kw_only=True, tag="impact", tag_field="kind"):
    change: str
    verdict: str
    scenarios: dict[str, ScenarioImpact]  # the most affected first
    skipped: dict[str, str]  # the bundled scenarios that the change does not fit, and why
    cases: CaseReport
    battles: int
    errors: int
    digest: str

    @property
    def variants(self) -> list[Batch]:
        return [batch for found in self.scenarios.values() for batch in found.comparison.variants]


class WinningPlan(Struct, frozen=True):
    share: float  # of its side's battles
    plan: dict[str, float | str]  # as a scenario's `doctrine` takes it
    text: str
    routes: list[tuple[str, ...]]
    seed: int | None  # a battle of the search in which it was played
    command: str | None


class Step(Struct, frozen=True):
    """A reply that the search kept, with its gain over its side's plans at the time."""

    round: int
    side: str
    text: str
    gain: float
    seeds: int


class Balance(Struct, frozen=True, kw_only=True, tag="balance", tag_field="kind"):
    verdict: str  # a side, even or unsettled
    doubt: str  # why it is unsettled
    side: str  # the first, whose scores these are
    default: Interval
    tuned: Interval
    gains: dict[str, Interval] = {}  # over the side's default play, against the enemy's plans
    plans: dict[str, list[WinningPlan]] = {}
    ways: dict[str, dict[str, float]] = {}  # by side, the shares in which units cross the map
    steps: list[Step] = []
    rounds: int = 0
    agents: dict[str, str] = {}
    fixed: list[str] = []  # the sides whose agents have nothing to choose
    curve: list[Point] = []  # the tuned score at each value of --vary
    fairest: Point | None = None  # of those, the one that all else is about
    settings: list[str] = []  # for --set, to play as tuned
    scenario: int = 0  # the variant whose stored scenario was judged
    variants: list[Batch] = []  # those of the verdict, tuned play first
    places: list[int] = []  # of each of them, among the manifest's
    battles: int
    errors: int
    failures: list[Example] = []  # the search's first few errors
    digest: str = ""


Summary = Balance | Impact | Batch | Comparison | Sweep | Tournament
Kind = Literal["balance", "batch", "compare", "impact", "sweep", "tournament"]


class Variant(Struct, frozen=True):
    """One of the things played. A row's `variant` is a place in the manifest's list of them."""

    label: str
    arguments: tuple[str, ...]  # for `sangar run`, less map and seed; empty if it cannot be named


class Manifest(Struct, frozen=True, kw_only=True):
    format: int = FORMAT
    kind: Kind
    name: str  # the scenario's
    sides: tuple[str, ...]
    command: str  # empty when called from Python
    versions: dict[str, str]
    variants: list[Variant]
    maps: tuple[str, ...]  # each as `--map` takes it; one empty name for the scenario's own
    seed: int
    seeds: int  # how many were asked for
    terms: dict[str, str]  # what a resumed run must share with this one
    house_rules: tuple[RuleFile, ...] = ()  # of any variant
    finished: bool = False
    summary: Summary | None = None  # of the battles saved so far


class Results(Struct, frozen=True):
    folder: Path
    manifest: Manifest

    def table(self, name: TableName, columns: list[str] | None = None) -> "pyarrow.Table":
        """The saved rows of `battles`, `units`, `hexes` or `moments`, in the order played."""
        return results_tables.read_table(self.folder, name, self.manifest.sides, columns)

    def scenario(self, variant: int = 0, map: str | None = None) -> Scenario:
        """A variant's resolved scenario on one of the maps; by default, the first."""
        maps = self.manifest.maps
        place = variant * len(maps) + (0 if map is None else maps.index(map))
        path = scenario_path(self.folder, place)
        try:
            return msgspec.json.decode(read_text(path, _LARGEST_SCENARIO), type=Scenario)
        except (msgspec.DecodeError, RecursionError) as error:
            raise InputError(Fault(f"this is not a stored scenario: {error}", str(path))) from None


def scenario_path(folder: Path, place: int) -> Path:
    return folder / "scenarios" / f"{place}.json"


class _Versioned(Struct):
    format: int


def read_results(folder: str | Path) -> Results:
    """Open a folder that `--out` wrote, finished or not."""
    path = Path(folder) if Path(folder).name == MANIFEST else Path(folder) / MANIFEST
    if not path.exists():
        fix = "name a folder that `--out` wrote"
        raise InputError(Fault(f"there is no {MANIFEST} here", str(folder), fix=fix))
    text = read_text(path, _LARGEST_MANIFEST)
    try:
        if (version := msgspec.json.decode(text, type=_Versioned).format) != FORMAT:
            cause = f"these results are in format {version}, and this Sangar reads format {FORMAT}"
            raise InputError(Fault(cause, str(path), fix="upgrade Sangar"))
        return Results(path.parent, msgspec.json.decode(text, type=Manifest))
    except (msgspec.DecodeError, RecursionError) as error:
        raise InputError(Fault(f"these results are damaged: {error}", str(path))) from None
