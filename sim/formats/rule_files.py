"""Files of house rules. Only the command line or the caller can name one, and so run it.

A scenario, a log or a result holds only a file's name, hash and clauses. To play, the engine looks
the hash up among the files that this process has been told to load.
"""

import sys
from collections.abc import Iterable, Sequence
from contextlib import redirect_stdout
from hashlib import sha256
from pathlib import Path
from types import ModuleType
from typing import TYPE_CHECKING, Any, NamedTuple, TypeAlias

from sim.errors import Fault, InputError, RuleError
from sim.formats.clauses import clauses
from sim.formats.output import storable
from sim.formats.resolve.figures import check_figure
from sim.formats.resolve.layers import HOUSE_RULES, names_rule_file
from sim.formats.text import decoded, read_bytes
from sim.formats.typed_yaml.words import Misread
from sim.model.ruleset import Ruleset
from sim.model.scenario import HouseClause, RuleFile
from sim.rules.standard import LOADED

if TYPE_CHECKING:
    from sim.house.rule import HouseRule

RulePaths: TypeAlias = str | Path | Sequence[str | Path]
MOST_BYTES = 1_000_000


class Code(NamedTuple):
    """A file as it was read. Workers are sent this, so they need not have the file."""

    path: str
    data: bytes


class _Loaded:
    """One part of a ruleset."""

    def __init__(self, code: Code, rules: "list[HouseRule]") -> None:
        self.code, self._rules = code, rules
        self.clauses = {rule.id: HouseClause(rule.text, rule.figures) for rule in rules}
        self.orders = [order.name for rule in rules for order in rule.orders]

    def __call__(self, ruleset: Ruleset) -> None:
        from sim.house.hooks import register

        for rule in self._rules:
            register(rule, ruleset)

    def __reduce__(self) -> tuple[Any, ...]:
        return run, (self.code,)


_loaded: dict[str, _Loaded] = {}  # by hash


def as_settings(paths: RulePaths | None) -> tuple[str, ...]:
    """`--rules` is shorthand for a `--set`, and so goes wherever settings do."""
    listed = [paths] if isinstance(paths, str | Path) else paths or ()
    return tuple(f"{HOUSE_RULES}={path}" for path in listed)


def named_in(settings: str | Sequence[str]) -> list[str]:
    settings = [settings] if isinstance(settings, str) else settings
    return [s.partition("=")[2] for s in settings if names_rule_file(s.partition("=")[0])]


def load(paths: RulePaths) -> tuple[RuleFile, ...]:
    """Run each file, once, and describe it. Raises `InputError`."""
    files: dict[str, RuleFile] = {}
    owners: dict[str, str] = {}
    for path in map(Path, [paths] if isinstance(paths, str | Path) else paths):
        data = read_bytes(path, MOST_BYTES)
        if path.suffix.lower() != ".py":
            raise InputError(Fault("house rules are a Python file, ending in .py", str(path)))
        if (digest := sha256(data).hexdigest()) in files:
            continue
        part = run(Code(storable(str(path)), data))
        for name in (*part.clauses, *(f"the order {order}" for order in part.orders)):
            if name in owners:
                raise InputError(Fault(f"{name} is already in {owners[name]}", str(path)))
            owners[name] = str(path)
        files[digest] = RuleFile(storable(path.name), digest, part.clauses)
    return tuple(files.values())


def run(code: Code) -> _Loaded:
    digest = sha256(code.data).hexdigest()
    if digest not in _loaded or _loaded[digest].code != code:
        LOADED[digest] = _loaded[digest] = _Loaded(code, _rules_in(code, digest))
    return _loaded[digest]


def code_for(scenarios: Sequence[bytes]) -> tuple[Code, ...]:
    """The loaded files that any of these scenarios, as JSON, plays by."""
    used = (key for key in _loaded if any(key.encode() in scenario for scenario in scenarios))
    return tuple(_loaded[key].code for key in used)


def _rules_in(code: Code, digest: str) -> "list[HouseRule]":
    from sim.house import rule
    from sim.house.calls import fault_in

    text = decoded(code.data, Path(code.path))
    module = ModuleType(f"sangar_rules_{digest[:12]}")
    sys.modules[module.__name__], module.__file__ = module, code.path
    rule.made.clear()
    try:
        with redirect_stdout(sys.stderr):
            exec(compile(text, code.path, "exec", dont_inherit=True), vars(module))
    except (Exception, SystemExit) as error:
        raise RuleError(fault_in(code.path, error)) from None
    _check(rule.made, code.path)
    return list(rule.made)


def _check(rules: "Sequence[HouseRule]", path: str) -> None:
    if not rules:
        fix = 'begin one with: rule = sim.HouseRule("house.NAME", "What it says.")'
        raise RuleError(Fault("this file makes no house rule", path, fix=fix))
    taken = set(clauses())
    for rule in rules:
        try:
            if rule.id in taken:
                raise Misread(f"there is already a clause called {rule.id}")
            if not (rule.hooks or rule.orders):
                raise Misread(f"{rule.id} has no hook", "mark a function, as with @rule.to_hit")
            for name, value in rule.figures.items():
                check_figure(f"{rule.id}.{name}", value, value)
        except Misread as error:
            raise RuleError(Fault(error.cause, path, rule.line, error.fix)) from None
        taken.add(rule.id)


def disagreement(needed: Iterable[RuleFile], given: Sequence[RuleFile]) -> str:
    """How the files given are not those that a stored battle was played with; empty if they are."""
    hashes, names = {file.sha256 for file in given}, {file.name: file for file in given}
    for file in needed:
        if file.sha256 in hashes:
            hashes.remove(file.sha256)
        elif other := names.get(file.name):
            return (
                f"{file.name} has changed since this battle was played: its SHA-256 began "
                f"{file.sha256[:12]}, and now begins {other.sha256[:12]}"
            )
        else:
            return file.missing
    extra = [file.name for file in given if file.sha256 in hashes]
    return f"this battle was played without the house rules in {extra[0]}" if extra else ""
