"""Starting a battle from the end of a turn of another, with new dice (`Scenario.position`)."""

from hashlib import blake2b
from typing import TYPE_CHECKING

import msgspec

from sim.errors import Fault, InputError, Refusal
from sim.model.dice import Dice, DiceSource, SeededDice
from sim.model.game import Game
from sim.model.orders import Order, Pass
from sim.model.scenario import Given, Position, Scenario
from sim.rules.crossing import muster
from sim.rules.standard import ruleset_of

if TYPE_CHECKING:
    from sim.engine.battle import Battle


class ChangingDice:
    """Seeded dice whose seed changes as certain turns begin, for shells in the air too."""

    def __init__(self, seeds: dict[int, int], turn: int, source: DiceSource) -> None:
        self.seeds = seeds
        self.turn = turn
        self.source = source

    def hand(self, turn: int, phase: str, actor: str, target: str) -> Dice:
        return self.source.hand(turn, phase, actor, target)

    def new_turn(self) -> None:
        self.turn += 1
        if self.turn in self.seeds:
            self.source = SeededDice(self.seeds[self.turn])
        self.source.new_turn()

    def copy(self) -> "ChangingDice":
        return ChangingDice(self.seeds, self.turn, self.source.copy())

    def __reduce__(self) -> tuple[object, ...]:
        return ChangingDice, (self.seeds, self.turn, self.source)


def seeds_of(position: Position | None, seed: int) -> dict[int, int]:
    """The seed of the dice from each turn on.

    The new seed is mixed with the log's, or playing on with its own would give the old dice again.
    """
    if position is None:
        return {0: seed}
    key = "|".join([str(seed), *(str(old) for _, old in sorted(position.seeds.items()))])
    mixed = int.from_bytes(blake2b(key.encode(), digest_size=7).digest(), "big")
    kept = {turn: old for turn, old in position.seeds.items() if turn <= position.turn}
    return {**kept, position.turn + 1: mixed}


def unplayed(scenario: Scenario, seed: int) -> Game:
    """The game before its set-up, with the dice that it will have throughout."""
    seeds = seeds_of(scenario.position, seed)
    first = SeededDice(seeds.get(0, seed))
    dice: DiceSource = ChangingDice(seeds, 0, first) if scenario.position else first
    return muster.new_game(scenario, dice, ruleset_of(scenario))


def reached(scenario: Scenario, position: Position, seed: int) -> Game:
    """The game at its first decision after the position."""
    given = {order.after: order for order in position.orders}
    if not scenario.lead_up:
        # Only by answering a decision can one tell that it was the last of the turn.
        decisions = _follow(_battle(unplayed(scenario, seed)), given, position.turn, -1)
        if not decisions:
            return unplayed(scenario, seed)
        battle = _battle(unplayed(scenario, seed))
        _follow(battle, given, position.turn, decisions - 1)
        scenario.lead_up.append(battle._game)
    game: Game = scenario.lead_up[0].copy()
    assert isinstance(game.dice_source, ChangingDice)
    game.dice_source.seeds = seeds_of(position, seed)
    _follow(_battle(game), given, position.turn, 1)
    return game


def _battle(game: Game) -> "Battle":
    from sim.engine.battle import Battle  # which imports this module

    return Battle._resumed(game)


def _follow(battle: "Battle", given: dict[int, Given], turn: int, most: int) -> int:
    """Answer decisions as they were answered, to the end of a turn or `most`; say how many."""
    count = 0
    while (decision := battle.decision) and battle.turn <= turn and count != most:
        line = given.get(len(battle.events))
        try:
            if line and line.asked == (decision.side, decision.kind, decision.unit):
                battle.act(msgspec.convert(line.order, Order))
            else:
                battle.act(Pass())
        except (Refusal, msgspec.ValidationError) as error:
            cause = f"an order that led to this position is now refused: {error}"
            raise InputError(Fault(cause, battle.scenario.name)) from None
        count += 1
    return count
