"""Holding a scenario's `doctrine` against the agent that is to play it."""

from collections.abc import Iterator, Mapping
from typing import Any

from sim.errors import Fault, InputError
from sim.formats.typed_yaml import words
from sim.model.scenario import Doctrine, Plan, Side


def as_spelt_by(kind: type[Any], doctrine: Mapping[str, Any]) -> dict[str, Any]:
    """A file's names are read without regard to case or hyphens; an agent wants its own."""
    choices = getattr(kind, "CHOICES", {})
    names, spelt = [*kind.DOCTRINE, *choices], dict[str, Any]()
    for key, value in doctrine.items():
        name = words.meant(key, names)
        if isinstance(value, tuple):
            spelt[name] = tuple(as_spelt_by(kind, plan) for plan in value)
        else:
            spelt[name] = words.meant(value, choices.get(name, ())) if type(value) is str else value
    return spelt


def check(kind: type[Any], side: Side, source: str) -> None:
    """Refuse a weight or a choice that the agent lacks, and a mix that cannot be drawn from."""
    doctrine = as_spelt_by(kind, side.doctrine)
    plans = doctrine.pop("plans", ())
    if not isinstance(plans, tuple):
        raise InputError(Fault("`plans` is a list", source, fix="write [{share: 1, ...}, ...]"))
    shares = [plan.pop("share", 1) for plan in plans]
    if any(type(share) is str or share < 0 for share in shares) or (shares and not any(shares)):
        cause = "a plan's `share` is a number from 0 up, and at least one is above 0"
        raise InputError(Fault(cause, source))
    for settings in (doctrine, *plans):
        for key, value in settings.items():
            if fault := _fault_in(kind, side.agent, key, value):
                raise InputError(Fault(fault[0], source, fix=fault[1]))


def _fault_in(kind: type[Any], agent: str, key: str, value: object) -> tuple[str, str] | None:
    """Its cause, and how to mend it."""
    choices = getattr(kind, "CHOICES", {})
    if key in choices:
        if value in choices[key]:
            return None
        return f"{words.shown(value)} is no choice of {key}", f"give {', '.join(choices[key])}"
    if key not in kind.DOCTRINE:
        fix = words.suggestion(key, [*kind.DOCTRINE, *choices, "plans"])
        return f"{agent} has no weight called {words.shown(key)}", fix
    if isinstance(value, str | tuple):
        return f"the weight {key} is not a number", f"give one, such as {kind.DOCTRINE[key]}"
    return None


def overridden(kind: type[Any], name: str, side: Side) -> Iterator[str]:
    """A warning for each weight that a subclass has changed, and the scenario changes again."""
    tables = [vars(base)["DOCTRINE"] for base in kind.__mro__ if "DOCTRINE" in vars(base)]
    if len(tables) < 2:
        return
    for key, value in _settings(as_spelt_by(kind, side.doctrine)):
        own = tables[0].get(key, value)
        if own != value and any(table.get(key, own) != own for table in tables[1:]):
            yield (
                f"{name}'s doctrine sets {key} to {value:g}, in place of {kind.__name__}'s own "
                f"{own:g}; to play by the agent's own weights, add --set sides.{name}.doctrine=null"
            )


def _settings(doctrine: Doctrine) -> list[tuple[str, float]]:
    """Every weight that it sets, in any plan."""
    plans = doctrine.get("plans")
    layers: list[Doctrine | Plan] = [doctrine, *(plans if isinstance(plans, tuple) else ())]
    found = [(k, v) for layer in layers for k, v in layer.items() if isinstance(v, int | float)]
    return list(dict.fromkeys(found))
