"""A battle's structlog logger. It writes the log file, and the trace that SANGAR_TRACE asks for."""

import logging
import os
import sys
from collections.abc import Iterable
from typing import Any, BinaryIO

import msgspec

from sim.errors import Fault, InputError
from sim.model.events import Event, Explained, Refused

LEVELS = ("debug", "info", "warning", "error")  # events, agents' reasons, refusals, failures
_LEVEL_OF: dict[type, str] = {Explained: "info", Refused: "warning"}
_ENCODER = msgspec.json.Encoder()


def traced_from() -> int | None:
    """The least level that goes to standard error. Workers inherit it with the environment."""
    level = os.environ.get("SANGAR_TRACE", "").lower()
    if level and level not in LEVELS:
        raise InputError(Fault(f"unknown level {level!r}", "SANGAR_TRACE", fix=", ".join(LEVELS)))
    return logging.getLevelNamesMapping()[level.upper()] if level else None


class Journal:
    """Each entry is bound to its scenario and seed, and to its turn and side."""

    def __init__(self, scenario: str, seed: int, file: BinaryIO | None = None) -> None:
        import structlog  # slow to import, and most commands write no log

        self._file, self._least = file, traced_from()
        steps: list[Any] = [self._store]
        if self._least is not None:
            steps = [
                *steps,
                self._filter,
                structlog.processors.add_log_level,
                structlog.processors.format_exc_info,
                structlog.processors.JSONRenderer(default=msgspec.to_builtins),
            ]
        self._dropped = structlog.DropEvent
        sink = structlog.WriteLogger(sys.stderr) if self._least else structlog.ReturnLogger()
        self._logger = structlog.BoundLogger(sink, steps, {}).bind(scenario=scenario, seed=seed)

    def _store(self, logger: object, level: str, entry: Any) -> Any:
        """The file's header has the scenario and the seed, so each line is the event alone."""
        if self._file and isinstance(entry["event"], Event):
            self._file.write(_ENCODER.encode(entry["event"]) + b"\n")
        return entry if self._least else ""

    def _filter(self, logger: object, level: str, entry: Any) -> Any:
        if logging.getLevelNamesMapping()[level.upper()] < (self._least or 0):
            raise self._dropped
        return entry

    def tell(self, events: Iterable[Event]) -> None:
        for event in events:
            log = getattr(self._logger, _LEVEL_OF.get(type(event), "debug"))
            log(event, turn=event.turn, side=getattr(event, "side", None))

    def failed(self, cause: str, turn: int, side: str, error: BaseException) -> None:
        self._logger.error(cause, turn=turn, side=side or None, exc_info=error)
