"""Close combat wherever both sides share a hex. Each system strikes, and is struck, its own way."""

from typing import Final

from sim.board.hexes import Hex
from sim.model.figures import Modifiers
from sim.model.game import Game
from sim.model.orders import Move
from sim.model.records import Moving, Step
from sim.model.shots import Attack
from sim.model.unit import Unit
from sim.rules.asl import close_combat
from sim.rules.crossing.delivery import deliver
from sim.rules.shared import ground, losses, paths, seeing
from sim.rules.shared.rolls import roll

CLAUSE: Final = close_combat.CLAUSE
MELEE: Final = "asl.melee"


def _fighters(game: Game, at: Hex, side: str) -> list[Unit]:
    return [unit for unit in game.units_at(at) if unit.side == side and unit.type.kind != "gun"]


def fight_all(game: Game) -> None:
    ours, theirs = [known.stacks for known in game.knowledge.values()]
    if ours.keys().isdisjoint(theirs):
        return
    sides_at: dict[Hex, str] = {}
    contested = {}
    for unit in game.units.values():
        fights = unit.on_ground and unit.type.kind != "gun"
        if fights and sides_at.setdefault(unit.at, unit.side) != unit.side:
            contested[unit.at] = True
    for at in contested:
        if any(map(_has_men, game.units_at(at))):
            _fight(game, at)


def _has_men(unit: Unit) -> bool:
    """Foot units, and the men of a machine or of landed flying infantry."""
    return unit.type.on_foot or unit.men > 0


def _fight(game: Game, at: Hex) -> None:
    for unit in game.units_at(at):
        seeing.reveal(game, unit)
        if unit.status >= {"broken", "melee"}:
            _flee(game, unit)
    ambusher = _ambusher(game, at)
    # An ambush strikes first, and so does infantry against vehicles; the rest is simultaneous.
    for sides in [(ambusher,), (game.enemy[ambusher],)] if ambusher else [game.sides]:
        for on_foot in (True, False):
            deliver(game, [a for side in sides for a in _strike(game, at, side, on_foot, ambusher)])
    _settle(game, game.units_at(at))


def _settle(game: Game, survivors: list[Unit]) -> None:
    """Those who stay are locked in melee, unless all their foes are leaving."""
    for unit in survivors:
        if unit.withdraws_to or not unit.type.holds_works or unit.type.kind == "gun":
            continue
        gain, lose = (["melee"], []) if _is_held(game, unit) else ([], ["melee"])
        losses.set_status(game, unit, MELEE, gain, lose)
    for unit in survivors:
        if unit.withdraws_to:
            _withdraw(game, unit, unit.withdraws_to)


def _flee(game: Game, unit: Unit) -> None:
    """A broken unit must try to withdraw, and dies if it cannot."""
    exits = game.board.exits(unit.at, ground.gait(unit.rules, unit.type))
    free = [at for at in exits if not paths.holds_enemy(game, unit.side, at)]
    if free:
        unit.withdraws_to = min(free, key=lambda at: len(game.units_at(at)))
    else:
        losses.destroy(game, unit, MELEE, "")


def _withdraw(game: Game, unit: Unit, to: Hex) -> None:
    unit.withdraws_to = None
    losses.set_status(game, unit, MELEE, lose=["melee", "pinned"])
    game.stack.append(Moving(Move(unit.id, (to,)), (Step(to, 0, MELEE, unit.facing),), "advance"))


def _ambusher(game: Game, at: Hex) -> str | None:
    terrain, there = ground.on_top(game, at), game.units_at(at)
    fresh = not any("melee" in unit.status for unit in there)
    if not (fresh and (terrain.building or ground.is_wooded(terrain))):
        return None
    rolls = {side: roll(game.dice(side, at), "ambush", count=1) for side in game.sides}
    found = None
    for side, rolled in rolls.items():
        springs = (
            rolls[game.enemy[side]].final - rolled.final >= game.rules.asl_close_combat_ambush_by
        )
        found = side if springs else found
        event = rolled.event("", CLAUSE, f"{side} {'springs an' if springs else 'has no'} ambush")
        event.at = at
        game.emit(event)
    return found


def _strike(game: Game, at: Hex, side: str, on_foot: bool, ambusher: str | None) -> list[Attack]:
    ours = [
        unit
        for unit in _fighters(game, at, side)
        if _has_men(unit) == on_foot and unit.withdraws_to is None
    ]
    enemies = _fighters(game, at, game.enemy[side])
    foes = [unit for unit in enemies if _has_men(unit)] or enemies[:1] * on_foot
    if not ours or not foes:
        return []
    edge: Modifiers = ()
    if ambusher:
        edge = (game.rules.modifier(f"{CLAUSE}.ambush", "ambush", -1 if ambusher == side else 1),)
    attacks: list[Attack] = []
    for system in game.ruleset.systems[::-1]:
        if fighters := [unit for unit in ours if unit.plays_by is system]:
            attacks += system.strike(game, fighters, foes, edge)
    return attacks


def _is_held(game: Game, unit: Unit) -> bool:
    """Only men who stay can hold an enemy in melee."""
    return any(
        _has_men(other) and other.withdraws_to is None
        for other in _fighters(game, unit.at, game.enemy[unit.side])
    )


def release(game: Game) -> None:
    for unit in game.units.values():
        if "melee" in unit.status and unit.stage == "map" and not _is_held(game, unit):
            losses.set_status(game, unit, MELEE, lose=["melee"])
