"""Whose go it is (turn.initiative)."""

from functools import lru_cache

from sim.model.game import Game
from sim.model.orders import Decision
from sim.model.records import Moving
from sim.model.ruleset import PhaseStep
from sim.model.unit import Unit
from sim.rules.crossing import interrupts, moving


@lru_cache(maxsize=1024)
def alternation(first: str, first_units: int, second: str, second_units: int) -> tuple[str, ...]:
    """Sides take turns; one with twice as many units left takes two goes at a time, and so on."""
    goes: list[str] = []
    while first_units and second_units:
        ours, theirs = max(1, first_units // second_units), max(1, second_units // first_units)
        goes += [first] * ours + [second] * theirs
        first_units, second_units = first_units - ours, second_units - theirs
    return (*goes, *[first] * first_units, *[second] * second_units)


def line_up(game: Game, step: PhaseStep) -> None:
    first, second = game.first, game.enemy[game.first]
    ours, theirs = step.take_part(game, first), step.take_part(game, second)
    game.waiting = {first: tuple(ours), second: tuple(theirs)}
    game.goes = alternation(first, len(ours), second, len(theirs))


def next_decision(game: Game, step: PhaseStep) -> Decision | None:
    """Play on until someone has a choice, or this part of the turn is done."""
    while game.stack:
        if question := _unfinished(game):
            return question
    while game.goes:
        side = game.goes[0]
        waiting = game.waiting[side]
        asked = waiting and (game.ask_all or _has_choice(game, step, game.units[waiting[0]]))
        if asked and step.asks:
            return Decision(side, step.asks, waiting[0], waiting)
        game.goes, game.waiting[side] = game.goes[1:], waiting[1:]
    return None


def _has_choice(game: Game, step: PhaseStep, unit: Unit) -> bool:
    if step.has_choice(game, unit):
        return True
    hooks, asks = game.ruleset.has_choice, step.asks
    return bool(hooks) and asks is not None and any(hook(game, asks, unit) for hook in hooks)


def _unfinished(game: Game) -> Decision | None:
    top = game.stack.pop()
    if isinstance(top, Moving):
        moving.go_on(game, top)
        return None
    question = interrupts.still_open(game, top) if top.target else top
    if question:
        game.stack.append(question)
    return question


def use_go(game: Game, decision: Decision, unit: str) -> None:
    """The decision has been answered for this unit."""
    if not game.stack:
        game.goes = game.goes[1:]
        game.excuse(game.units[unit])
        return
    game.stack.pop()
    if rest := tuple([name for name in decision.units if name != unit]):
        game.stack.append(Decision(decision.side, decision.kind, rest[0], rest, decision.target))
