"""The two things that Sangar says no to: a bad file or argument, and an illegal order."""

from typing import NamedTuple


class Fault(NamedTuple):
    """One thing wrong with the user's input."""

    cause: str
    source: str = ""  # a file, or an option such as --set
    line: int | None = None
    fix: str = ""

    def __str__(self) -> str:
        place = ":".join(str(part) for part in (self.source, self.line) if part)
        cause = f"{self.cause}; {self.fix}" if self.fix else self.cause
        return f"{place}: {cause}" if place else cause


class InputError(Exception):
    """Bad input, with every fault found in it. Commands print it and exit with 2."""

    def __init__(self, *faults: Fault) -> None:
        super().__init__(*faults)
        self.faults = faults

    def __str__(self) -> str:
        return "\n".join(map(str, self.faults))


class RuleError(InputError):
    """A mistake in a file of house rules, at its own line."""


def why(error: OSError) -> str:
    """Why a file could not be written. Of a file in a folder's place, the system says little."""
    if isinstance(error, FileExistsError):
        return f"{error.filename} is a file, not a folder"
    return error.strerror or str(error)


class Refusal(Exception):
    """An order that the rules forbid. It has changed nothing."""

    def __init__(self, clause: str, reason: str) -> None:
        super().__init__(clause, reason)
        self.clause = clause
        self.reason = reason

    def __str__(self) -> str:
        return f"{self.reason} [{self.clause}]"
