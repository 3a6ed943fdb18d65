"""Arithmetic on the terms of a roll."""

from collections.abc import Iterable

from sim.model.figures import Modifier, Modifiers


def total(modifiers: Modifiers) -> int:
    value = 0
    for modifier in modifiers:  # several times quicker than sum() on so few terms
        value += modifier.value
    return value


def counted(*modifiers: Modifier | None) -> Modifiers:
    """The modifiers worth showing: those that apply and are not zero."""
    kept: Modifiers = ()
    for modifier in modifiers:
        if modifier is not None and modifier.value:
            kept += (modifier,)
    return kept


def band(value: float, limits: Iterable[float]) -> int:
    """How many of the rising `limits` the value is past; a limit belongs to the band below it."""
    passed = 0
    for limit in limits:
        if value <= limit:
            break
        passed += 1
    return passed
