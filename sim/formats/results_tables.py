"""The rows of stored results, and their Parquet parts.

Every table's rows begin with `variant`, `map` and `seed`, which together name a battle.
"""

from collections.abc import Iterable, Sequence
from pathlib import Path
from typing import TYPE_CHECKING, Any, Literal

from msgspec import Struct
from msgspec.structs import astuple, fields

from sim.errors import Fault, InputError

if TYPE_CHECKING:
    import pyarrow

TableName = Literal["battles", "units", "hexes", "moments", "clauses"]
CONDITIONS = ("hexes", "exits", "destroyed")
TIMEOUT = "timeout"


class BattleRow(Struct, array_like=True, gc=False):
    reason: str  # turn-limit, wipe-out or mutual-kill; agent-error, timeout or crash
    winner: str | None = None
    error: str = ""
    turns: int = 0
    orders: int = 0
    margin: int = 0  # the first side's lead in points; under `needs`, over the points needed
    digest: str = ""
    points: tuple[int, ...] = (0,) * 6  # stored as a column for each side and condition
    at_fault: str = ""  # the side whose agent caused the error, if that is known


class UnitRow(Struct, array_like=True, gc=False):
    unit: str
    side: str
    type: str
    orders: int = 0
    shots: int = 0
    hits: int = 0  # enemies harmed, each counted once a phase
    damage: int = 0  # armour points and men taken from the enemy
    kills: int = 0
    friendly_fire: int = 0  # as `hits`, but on its own side
    damage_taken: int = 0
    turns_in_cover: int = 0  # ended inside a sangar, foxhole or trench
    fate: str = "absent"  # or survived, destroyed or exited
    cause: str = ""  # the clause that destroyed it, or by which it left
    killed_by: str = ""
    last_turn: int = 0


class HexRow(Struct, array_like=True, gc=False):
    what: str  # shell or death
    side: str  # whose shell, or whose unit
    hex: str
    count: int


class MomentRow(Struct, array_like=True, gc=False):
    """Something that `why` may tell of. Early results have no such table."""

    what: str
    side: str
    name: str  # a unit, a hex, a zone or a way of scoring
    detail: str = ""
    turn: int = 0
    amount: int = 0


class ClauseRow(Struct, array_like=True, gc=False):
    clause: str
    count: int  # of the events that cite it


class Outcome(Struct, array_like=True):
    """All that is kept of one battle. An error has no unit or hex rows."""

    battle: BattleRow
    units: list[UnitRow] = []
    hexes: list[HexRow] = []
    log: bytes | None = None
    clauses: list[ClauseRow] = []  # counted only for `impact`
    moments: list[MomentRow] = []


class Key(Struct, frozen=True, gc=False):
    variant: int
    map: str
    seed: int


Played = tuple[Key, Outcome]
_ROWS: dict[TableName, type[Struct]] = {
    "battles": BattleRow,
    "units": UnitRow,
    "hexes": HexRow,
    "moments": MomentRow,
    "clauses": ClauseRow,
}


def part_path(folder: Path, name: TableName, part: int) -> Path:
    return folder / name / f"part-{part:06}.parquet"


def count_parts(folder: Path) -> int:
    """A part's battles are written last, so only a part that has them is saved."""
    count = 0
    while part_path(folder, "battles", count).exists():
        count += 1
    return count


def schema(name: TableName, sides: Sequence[str]) -> "pyarrow.Schema":
    import pyarrow

    columns = []
    for field in (*fields(Key), *fields(_ROWS[name])):
        if field.name == "points":
            columns += [(f"points_{s}_{c}", pyarrow.int64()) for s in sides for c in CONDITIONS]
        else:
            columns.append((field.name, pyarrow.int64() if field.type is int else pyarrow.string()))
    return pyarrow.schema(columns)


def encode_part(name: TableName, sides: Sequence[str], played: Iterable[Played]) -> bytes:
    import pyarrow
    from pyarrow import parquet

    layout = schema(name, sides)
    rows = [(*astuple(key), *row) for key, outcome in played for row in _cells(name, outcome)]
    columns = list(zip(*rows, strict=True)) or [()] * len(layout)
    sink = pyarrow.BufferOutputStream()
    table = pyarrow.Table.from_arrays(columns, schema=layout)
    parquet.write_table(table, sink, compression="zstd", write_page_checksum=True)
    return bytes(sink.getvalue())


def _cells(name: TableName, outcome: Outcome) -> Iterable[tuple[Any, ...]]:
    if name == "battles":
        *plain, points, at_fault = astuple(outcome.battle)
        return [(*plain, *points, at_fault)]
    return map(astuple, getattr(outcome, name))


def read_part(folder: Path, name: TableName, part: int, sides: Sequence[str]) -> "pyarrow.Table":
    import pyarrow
    from pyarrow import parquet

    path, layout = part_path(folder, name, part), schema(name, sides)
    if name in ("moments", "clauses") and not path.exists():
        return layout.empty_table()
    try:
        with path.open("rb") as file:  # pyarrow opens only paths that are UTF-8
            table = parquet.ParquetFile(file, page_checksum_verification=True).read(
                use_threads=False
            )
        if name == "battles" and "at_fault" not in table.column_names:  # the first release's
            table = table.append_column("at_fault", pyarrow.repeat("", len(table)))
        return table.select(layout.names).cast(layout)
    except (OSError, KeyError, pyarrow.ArrowException) as error:
        cause = f"this part of the results cannot be read: {error}"
        fix = "remove this part from battles/, and `--resume` plays on from there"
        raise InputError(Fault(cause, str(path), fix=fix)) from None


def read_table(
    folder: Path, name: TableName, sides: Sequence[str], columns: list[str] | None
) -> "pyarrow.Table":
    import pyarrow

    empty = schema(name, sides).empty_table()
    columns = columns or empty.column_names
    parts = [read_part(folder, name, n, sides).select(columns) for n in range(count_parts(folder))]
    return pyarrow.concat_tables(parts or [empty.select(columns)])


def read_played(folder: Path, part: int, sides: Sequence[str]) -> dict[Key, Outcome]:
    """One part, as the outcomes that it was written from."""

    def rows(name: TableName) -> Iterable[tuple[Key, tuple[Any, ...]]]:
        for row in plain_rows(read_part(folder, name, part, sides)):
            yield Key(*row[:3]), row[3:]

    plain = len(fields(BattleRow)) - 2
    played = {}
    for key, row in rows("battles"):
        played[key] = Outcome(BattleRow(*row[:plain]))
        played[key].battle.points, played[key].battle.at_fault = row[plain:-1], row[-1]
    for key, row in rows("units"):
        played[key].units.append(UnitRow(*row))
    for key, row in rows("hexes"):
        played[key].hexes.append(HexRow(*row))
    for key, row in rows("moments"):
        played[key].moments.append(MomentRow(*row))
    for key, row in rows("clauses"):
        played[key].clauses.append(ClauseRow(*row))
    return played


def plain_rows(table: "pyarrow.Table") -> Iterable[tuple[Any, ...]]:
    return zip(*(column.to_pylist() for column in table.columns), strict=True)
