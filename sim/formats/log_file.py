"""A battle's log: a header line, then one event a line, as JSON Lines."""

import codecs
import gzip
import io
import zlib
from collections.abc import Iterable, Iterator
from contextlib import contextmanager, nullcontext, suppress
from functools import cache
from pathlib import Path
from typing import Any, BinaryIO, TypeVar, Union

import msgspec
from msgspec.structs import replace

from sim.errors import Fault, InputError
from sim.formats import catalogue
from sim.formats.corrections import corrections
from sim.formats.journal import Journal
from sim.formats.json_records import keys_begin, records
from sim.formats.output import growing_file, reporting_failure
from sim.formats.resolve.limits import check_limits
from sim.formats.text import decoded, read_bytes
from sim.formats.typed_yaml.tree import Faults, Node
from sim.model.dice import Faces
from sim.model.events import BattleEnded, Event, all_events
from sim.model.scenario import Scenario, house_figures
from sim.version import VERSION

Value = TypeVar("Value")
FORMAT = 1
MOST_BYTES = 64_000_000  # unpacked
MOST_LINES = 500_000
MOST_VALUES = 5_000_000  # commas and opening brackets: a tiny value is large once it is read
_ENCODER = msgspec.json.Encoder()
_GZIP = b"\x1f\x8b"
_UNREADABLE = (msgspec.DecodeError, UnicodeDecodeError, RecursionError)


class Header(msgspec.Struct, frozen=True, omit_defaults=True):
    format: int
    seed: int
    version: str  # of the engine that wrote it
    scenario: Scenario
    dice: dict[str, list[Faces]] | None = None  # a rule case's, by purpose, in place of the seed's
    corrections: int = 0  # how many of the corrections to the rules were in force
    # The ids of the sides, units and special rules. JSON tools sort keys, but leave a list alone.
    order: tuple[tuple[str, ...], ...] = ()


class Log(msgspec.Struct, frozen=True):
    header: Header
    events: list[Event]
    lines: list[int]  # where each event stands in the file
    damage: Fault | None  # why it stops before the battle's end, if it does
    source: str = ""
    reordered: bool = False  # by some JSON tool, and the order of sides and units is lost


class _Format(msgspec.Struct):
    format: int


class LogWriter:
    def __init__(self, file: BinaryIO, header: Header) -> None:
        self._file, self._journal = file, Journal(header.scenario.name, header.seed, file)
        file.write(_ENCODER.encode(header) + b"\n")
        file.flush()

    def write(self, events: Iterable[Event]) -> None:
        self._journal.tell(events)
        self._file.flush()


@contextmanager
def open_log(path: Path, header: Header) -> Iterator[LogWriter]:
    """A name that ends in `.gz` is gzipped, with no time stamp to make two logs differ."""
    with reporting_failure(path, "the log"), growing_file(path) as raw:
        packed = gzip.GzipFile("", "wb", 6, raw, mtime=0) if path.suffix == ".gz" else None
        opened: Any = packed or nullcontext(raw)
        with opened as file:
            yield LogWriter(file, header)


def header_for(scenario: Scenario, seed: int) -> Header:
    units = tuple(name for side in scenario.sides.values() for name in side.units)
    order = tuple(scenario.sides), units, tuple(scenario.special_rules)
    return Header(FORMAT, seed, VERSION, scenario, corrections=len(corrections()), order=order)


def write_log(path: Path, scenario: Scenario, seed: int, events: Iterable[Event]) -> None:
    with open_log(path, header_for(scenario, seed)) as writer:
        writer.write(events)


@cache
def _event_decoder() -> "msgspec.json.Decoder[Any]":
    return msgspec.json.Decoder(Union[all_events()])  # noqa: UP007 - built from a tuple


def read_log(path: str | Path) -> Log:
    """Read as far as the log is sound. Only a bad header, or a file past the limit, is refused."""
    source = str(path)
    lines = records(_utf8(Path(path)))
    last, first_line = next(lines, (1, b""))
    header = _header(first_line, source, last)
    resorted = not (header.order or keys_begin(first_line, Header.__struct_fields__[:4]))
    decode = _event_decoder().decode
    events: list[Event] = []
    numbers: list[int] = []
    for last, line in lines:
        try:
            events.append(decode(line))
        except _UNREADABLE as error:
            whole = line.endswith(b"\n")
            cause = f"this line is not an event ({error})" if whole else "the log is cut off here"
            return Log(header, events, numbers, Fault(cause, source, last), source, resorted)
        numbers.append(last)
    ended = any(isinstance(event, BattleEnded) for event in reversed(events))
    cut = Fault("the log is cut off after this line, before the battle ends", source, last)
    return Log(header, events, numbers, None if ended else cut, source, resorted)


def _utf8(path: Path) -> bytes:
    """Bytes, because as text a large log may take four times the memory."""
    data = read_bytes(path, MOST_BYTES)
    if data.startswith(_GZIP):
        data = _unpacked(data, str(path))
    lines, values = max(map(data.count, b"\n\r")), sum(map(data.count, b",[{"))
    for what, count, most in (("lines", lines, MOST_LINES), ("values", values, MOST_VALUES)):
        if count > most:
            raise InputError(Fault(f"it holds more than the limit of {most:,} {what}", str(path)))
    data = data.removeprefix(codecs.BOM_UTF8)
    as_written = data.startswith(b'{"') and b"\n" in data
    return data if as_written else decoded(data, path, torn_end=True).encode()


def _unpacked(data: bytes, source: str) -> bytes:
    """As much as there is: a crash leaves a gzip stream without its end."""
    unpacked = bytearray()
    try:
        with gzip.GzipFile(fileobj=io.BytesIO(data)) as file, suppress(EOFError):
            while len(unpacked) <= MOST_BYTES and (more := file.read1(1 << 20)):
                unpacked += more
    except (zlib.error, gzip.BadGzipFile) as error:
        raise InputError(Fault(f"the gzip data is damaged ({error})", source)) from None
    if len(unpacked) > MOST_BYTES:
        raise InputError(
            Fault(f"it unpacks to more than the limit of {MOST_BYTES:,} bytes", source)
        )
    return bytes(unpacked)


def _header(line: bytes, source: str, number: int) -> Header:
    try:
        version = msgspec.json.decode(line, type=_Format).format
        if version != FORMAT:  # a later format's migrations begin here
            cause = f"this is log format {version}, and this Sangar reads format {FORMAT}"
            raise InputError(Fault(cause, source, number, "install a later version"))
        header = msgspec.json.decode(line, type=Header)
    except _UNREADABLE as error:
        cause = f"this is not the first line of a Sangar log ({error})"
        raise InputError(
            Fault(cause, source, number, "`sangar run --log FILE` writes one")
        ) from None
    faults = Faults(Node(None, source, number))
    check_limits(header.scenario, faults)
    faults.stop_if_any()
    return replace(header, scenario=with_todays_figures(_as_ordered(header)))


def _as_ordered(header: Header) -> Scenario:
    scenario = header.scenario
    sides, units, special_rules = (*header.order, (), (), ())[:3]
    forces = {
        name: replace(side, units=_in_order(side.units, units))
        for name, side in _in_order(scenario.sides, sides).items()
    }
    return replace(
        scenario, sides=forces, special_rules=_in_order(scenario.special_rules, special_rules)
    )


def _in_order(table: dict[str, Value], names: Iterable[str]) -> dict[str, Value]:
    return {name: table[name] for name in names if name in table} | table


def with_todays_figures(stored: Scenario) -> Scenario:
    """A figure that is newer than the scenario takes today's value; one that is gone is dropped."""
    todays = {**catalogue.figures(), **house_figures(stored.house_rules)}
    figures = {key: stored.figures.get(key, value) for key, value in todays.items()}
    return replace(stored, figures=figures)
