"""A Mek's warrior: his wounds, and whether he stays awake (meks.warrior)."""

from typing import Final

from sim.model.events import WarriorHit
from sim.model.game import Game
from sim.model.unit import Unit
from sim.rules.meks import condition
from sim.rules.meks.body import body_of, confide
from sim.rules.shared import losses
from sim.rules.shared.rolls import roll

CLAUSE: Final = "meks.warrior"


def wound(game: Game, mek: Unit, hits: int, clause: str, by: str) -> None:
    body = body_of(mek)
    for _ in range(hits):
        if not mek.in_play:
            return
        body.wounds += 1
        confide(game, mek, WarriorHit(mek.id, clause, body.wounds, by))
        if body.wounds > len(mek.rules.meks_warrior_awake_on):
            losses.destroy(game, mek, CLAUSE, by)
        elif body.out_since is None and not _is_awake(game, mek, "stays awake", "passes out"):
            body.out_since = game.turn
            condition.refresh(game, mek, CLAUSE)


def try_to_wake(game: Game, mek: Unit) -> None:
    body = body_of(mek)
    due = body.out_since is not None and body.out_since < game.turn
    if due and _is_awake(game, mek, "wakes", "is still unconscious"):
        body.out_since = None
        condition.refresh(game, mek, CLAUSE)


def _is_awake(game: Game, mek: Unit, passed: str, failed: str) -> bool:
    number: int = mek.rules.meks_warrior_awake_on[body_of(mek).wounds - 1]
    rolled = roll(game.dice(mek.id), "consciousness")
    awake = rolled.final >= number
    confide(game, mek, rolled.event(mek.id, CLAUSE, passed if awake else failed, number))
    return awake
