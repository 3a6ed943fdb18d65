"""A scenario's special rules in words. No event tells of them: they are on the scenario card."""

from collections.abc import Iterator

from sim.model.scenario import Scenario, SpecialRule
from sim.report.rule_text import figures_of, spelt
from sim.report.words import printable


def in_force(rule: SpecialRule, turn: int) -> bool:
    """For anyone at all."""
    return rule.binds(turn, rule.side, next(iter(rule.units), None))


def rule_words(scenario: Scenario, name: str, side: str | None = None) -> str:
    """Whom it binds, when, and what it changes. With `side`, no enemy unit is named."""
    rule = scenario.special_rules[name]
    if not rule.on:
        return printable(f'"{name}" is switched off')
    limits = [f'"{name}"', _whom(scenario, rule, side), _when(rule)]
    changes = ", ".join(f"{key} = {spelt(value)}" for key, value in rule.rules.items())
    return printable(f"{', '.join(filter(None, limits))}: {changes}")


def house_words(scenario: Scenario, name: str) -> str:
    figures = figures_of(name, scenario.figures)
    values = ", ".join(f"{key[len(name) + 1 :]} = {spelt(value)}" for key, value in figures.items())
    return printable(f"{name}: {scenario.house_clauses[name].text}" + f" ({values})" * bool(values))


def notices(scenario: Scenario, turn: int, side: str | None = None) -> Iterator[str]:
    """At the set-up, every rule; on a later turn, each that begins or ends."""
    for clause in () if turn else scenario.house_clauses:
        yield f"house rule {house_words(scenario, clause)}"
    for name, rule in scenario.special_rules.items():
        if not turn:
            yield f"special rule {rule_words(scenario, name, side)}"
        elif in_force(rule, turn) != in_force(rule, turn - 1):
            change = "comes into force" if in_force(rule, turn) else "is no longer in force"
            yield printable(f'special rule "{name}" {change}')


def _whom(scenario: Scenario, rule: SpecialRule, side: str | None) -> str:
    if not rule.units:
        return f"for {rule.side}" if rule.side else ""
    named = [unit for unit in rule.units if side is None or unit in scenario.sides[side].units]
    return "for " + ", ".join(named + ["some of the enemy"] * (len(named) < len(rule.units)))


def _when(rule: SpecialRule) -> str:
    turns = set(rule.turns)
    firsts = sorted(turn for turn in turns if turn - 1 not in turns)
    lasts = sorted(turn for turn in turns if turn + 1 not in turns)
    runs = zip(firsts, lasts, strict=True)
    spans = ", ".join(f"{first} to {last}" if last > first else str(first) for first, last in runs)
    return f"on turn{'s' * (len(turns) > 1)} {spans}" if turns else ""
