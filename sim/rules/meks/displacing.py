"""Units that are shoved, or slide, into the next hex (meks.displacement)."""

from typing import Final

from sim.board.hexes import Hex
from sim.board.terrain import wading_depth
from sim.model.figures import Modifier
from sim.model.game import Game
from sim.model.unit import Unit
from sim.rules.meks import condition, damage, movement, piloting
from sim.rules.meks.body import body_of, has_sheet
from sim.rules.meks.records import Source
from sim.rules.shared import ground, losses, placing
from sim.rules.tacops import footing, heat, mines

CLAUSE: Final = "meks.displacement"
_A_FALL: Final = 2  # levels


def in_excess(game: Game, unit: Unit, at: Hex) -> list[Unit]:
    """Those who must make way if the unit comes into a hex."""
    there = [one for one in game.units_at(at) if one is not unit and not one.type.holds_works]
    meks = [one for one in there if one.type.kind == unit.type.kind == "mek"]
    friends = [one for one in there if one.side == unit.side and one not in meks]
    crowded = ground.stacking_fault(unit.rules, [unit.type, *[one.type for one in friends]])
    return meks + (friends[-1:] if crowded else [])


def is_open(game: Game, unit: Unit, at: Hex) -> bool:
    """Whether the ground lets it be moved there: water and drops do not stop it."""
    terrain = game.board.terrain[at]
    if not (wading_depth(terrain) or ground.can_stand(unit.rules, unit.type, terrain)):
        return False
    climb = movement.bed(game, at) - ground.standing_level(game, unit)
    return climb <= (2 if unit.type.kind == "mek" else 1)


def is_safe(game: Game, unit: Unit, way: int) -> bool:
    """Whether a step that way leaves it on the map, with no fall, and does not drown it."""
    at = game.board.scatter(unit.at, way, 1)
    if at is None or (wading_depth(game.board.terrain[at]) and not footing.survives_water(unit)):
        return False
    return ground.standing_level(game, unit) - movement.bed(game, at) < _A_FALL


def can_go(game: Game, unit: Unit, way: int) -> bool:
    at = game.board.scatter(unit.at, way, 1)
    if at is None:
        return True
    return is_open(game, unit, at) and all(can_go(game, u, way) for u in in_excess(game, unit, at))


def shove(game: Game, unit: Unit, way: int, by: str) -> None:
    """Whoever is in excess there goes on ahead, and rolls to stay up."""
    at = game.board.scatter(unit.at, way, 1)
    if at is None:
        losses.destroy(game, unit, CLAUSE, by)
        return
    for other in in_excess(game, unit, at):
        shove(game, other, way, by)
        unbalance(other, Modifier(0, CLAUSE, "knocked aside"))
    put(game, unit, at, CLAUSE, by)


def unbalance(unit: Unit, event: Modifier) -> None:
    if has_sheet(unit) and unit.type.kind == "mek":
        piloting.call_for(unit, event)


def put(game: Game, unit: Unit, at: Hex, clause: str, by: str, on_jets: bool = False) -> None:
    """Move a unit that has not chosen to, and let the ground have its say."""
    if unit.stage != "map":
        return
    level = ground.standing_level(game, unit)
    piloting.jolt(game, unit)
    losses.set_status(game, unit, clause, lose=["bogged"])
    placing.relocate(game, unit, at, clause)
    game.sight_stale = True
    if unit.elevation:
        return
    if wading_depth(ground.underfoot(game, unit)) and not footing.survives_water(unit):
        losses.destroy(game, unit, CLAUSE, by)
    elif has_sheet(unit):
        _land(game, unit, 0 if on_jets else level - ground.standing_level(game, unit))
    if unit.in_play:
        game.ruleset.deliver(game, footing.tread(game, unit))
    if game.mines and unit.in_play:
        game.ruleset.deliver(game, mines.tread(game, unit))
    if at in game.board.fires and unit.in_play:
        game.ruleset.deliver(game, heat.brave_flames(game, unit, staying=False))


def _land(game: Game, unit: Unit, drop: int) -> None:
    body = body_of(unit)
    if drop >= _A_FALL and body.loadout.is_mek:
        piloting.fall(game, unit, drop)
    elif drop >= _A_FALL and body.sheet.motive != "hover":
        points = condition.per(body.sheet.tons, unit.rules.meks_fall_tons_a_point) * (drop + 1)
        damage.batter(game, unit, points, Source("", piloting.FALL, "front"))
    elif condition.depth(game, unit):
        damage.soak(game, unit)
