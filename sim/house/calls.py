"""Calling a designer's function, so that a mistake in it is reported at its own file and line."""

import inspect
import traceback
from collections.abc import Callable
from math import nan
from numbers import Real
from typing import Any, NoReturn

from sim.errors import Fault, Refusal, RuleError
from sim.model.dice import DiceError

_LARGEST = 10_000


def check_takes(function: Callable[..., Any], takes: str) -> None:
    if not inspect.isfunction(function) or inspect.isgeneratorfunction(function):
        raise TypeError(f"a hook is a plain function of ({takes})")
    try:
        inspect.signature(function).bind(*takes.split(","))
    except TypeError:
        raise TypeError(f"{function.__name__} must take ({takes})") from None


def fault_in(file: str, error: BaseException, line: int | None = None) -> Fault:
    """At the last line of the file that ran."""
    lines = [
        frame.lineno
        for frame in traceback.extract_tb(error.__traceback__)
        if frame.filename == file
    ]
    if isinstance(error, SyntaxError) and error.filename == file:
        return Fault(f"{type(error).__name__}: {error.msg}", file, error.lineno)
    return Fault(f"{type(error).__name__}: {error}", file, lines[-1] if lines else line)


class Hook:
    def __init__(self, clause: str, function: Callable[..., Any]) -> None:
        self.clause = clause
        self.reason = function.__name__.strip("_<>").replace("_", " ")  # as narration gives it
        self._function = function
        self._file, self._line = function.__code__.co_filename, function.__code__.co_firstlineno

    def __call__(self, *arguments: object, may_refuse: bool = False) -> Any:
        try:
            return self._function(*arguments)
        except (RuleError, DiceError):  # another hook's mistake, or a case's
            raise
        except (Exception, SystemExit) as error:
            if may_refuse and isinstance(error, Refusal):
                raise
            raise RuleError(fault_in(self._file, error, self._line)) from None

    def number(self, *arguments: object, least: float | None = None) -> float | None:
        """With no `least` it is a modifier, and so must be whole."""
        given = self(*arguments)
        if given is None or given is False:
            return None
        number = float(given) if given is not True and isinstance(given, Real) else nan
        if not (number.is_integer() if least is None else least <= number <= _LARGEST):
            wanted = (
                "a whole number" if least is None else f"a number from {least:g} to {_LARGEST:,}"
            )
            self.wrongly_gave(given, wanted)
        return number

    def wrongly_gave(self, given: object, wanted: str) -> NoReturn:
        cause = f"{self._function.__name__} returned {given!r}"
        raise RuleError(Fault(cause, self._file, self._line, f"return {wanted}, or None"))
