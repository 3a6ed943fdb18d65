"""What a supervisor and its worker say to each other down a pair of pipes."""

from typing import IO, Literal

from msgspec import Struct

KeepLogs = Literal["errors", "all", "none"]
SCENARIOS_CACHED = 3  # by a worker, each with its map's caches
_LENGTH_BYTES = 4


class Terms(Struct, frozen=True):
    """What holds for every battle of a run."""

    timeout: float  # seconds
    keep_logs: KeepLogs
    folder: bytes  # where the run was started, and so where its agents' files are looked for
    sides: tuple[str, ...]
    clocked: bool = False
    counts_clauses: bool = False
    rule_files: tuple[tuple[str, bytes], ...] = ()  # each path, with the code to run


class Load(Struct, array_like=True, tag=True):
    """Keep this scenario and import its agents. The answer is a fault in words, or empty."""

    place: int
    scenario: bytes
    forget: int | None
    terms: Terms
    clock: bytes | None = None  # the path of a file to keep a `Clock` in from now on


class Play(Struct, array_like=True, tag=True):
    """The answer is an `Outcome`."""

    place: int
    seed: int
    doctrines: bytes = b""  # as in a `Job`


def send(pipe: IO[bytes], message: bytes) -> None:
    pipe.write(len(message).to_bytes(_LENGTH_BYTES) + message)
    pipe.flush()


def receive(pipe: IO[bytes]) -> bytes | None:
    """The next message; none if the other end has gone."""
    head = pipe.read(_LENGTH_BYTES)
    if len(head) < _LENGTH_BYTES:
        return None
    message = pipe.read(length := int.from_bytes(head))
    return message if len(message) == length else None
