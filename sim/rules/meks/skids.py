"""Skids on paving and ice, and sideslips in the air (meks.skid, meks.sideslip)."""

from sim.board.hexes import Hex
from sim.model.events import Remarked
from sim.model.figures import Modifier, Modifiers
from sim.model.game import Game
from sim.model.terms import band
from sim.model.unit import Unit
from sim.rules.meks import blows, damage, displacing, marks, movement, piloting, vehicles
from sim.rules.meks.body import body_of
from sim.rules.meks.condition import per
from sim.rules.meks.movement import SKID
from sim.rules.meks.records import Source
from sim.rules.shared import ground


def speed_term(unit: Unit, hexes: int) -> Modifier:
    rules, key = unit.rules, "meks.skid.modifiers"
    return rules.quote(
        key, rules.meks_skid_modifiers[band(hexes, rules.meks_skid_bands)], "its speed"
    )


def holds_the_turn(game: Game, unit: Unit, clause: str) -> bool:
    """It has just turned. If it fails, it slides along its old heading and its move is over."""
    body, moved = body_of(unit), unit.hexes_moved
    terms: Modifiers = (speed_term(unit, moved),) if clause == SKID else ()
    margin = piloting.missed_by(game, unit, "turning at speed", clause, terms)
    if not margin:
        return True
    hexes = (moved + 1) // 2
    if clause == SKID:
        body.skidded = True
        game.report(unit, Remarked(SKID, "skids", unit.id))
        if body.loadout.is_mek:
            piloting.fall(game, unit, 0, terms)
    else:
        hexes = min(hexes, margin)
        if not hexes:
            return True
        game.mention(unit, Remarked(clause, "slips sideways", unit.id))
    _slide(game, unit, body.faced, hexes, clause)
    if clause == SKID:
        vehicles.motive_roll(game, unit, "front", "")
    return False


def _slide(game: Game, unit: Unit, way: int, hexes: int, clause: str) -> None:
    body, slid = body_of(unit), 0
    while slid < hexes and unit.stage == "map":
        at = game.board.scatter(unit.at, way, 1)
        if at is None:
            displacing.shove(game, unit, way, "")
        elif _is_stopped(game, unit, at, clause):
            break
        else:
            slid += 1
            displacing.put(game, unit, at, clause, "")
    if body.loadout.is_mek and slid:
        fall = per(body.sheet.tons, unit.rules.meks_fall_tons_a_point)
        damage.batter(game, unit, (fall + 1) // 2 * slid, Source("", SKID, "front"))


def _is_stopped(game: Game, unit: Unit, at: Hex, clause: str) -> bool:
    terrain, tons = game.board.terrain[at], body_of(unit).sheet.tons
    if unit.elevation:
        if unit.elevation >= max(1, ground.obstacle_height(game, terrain)):
            return False
        piloting.crash(game, unit, unit.hexes_moved)
        return True
    higher = movement.bed(game, at) > ground.standing_level(game, unit)
    if higher or terrain.building or not displacing.is_open(game, unit, at):
        points = per(tons, unit.rules.meks_skid_slope_tons_a_point)
        damage.batter(game, unit, points, Source("", clause, "front"))
        return True
    there = game.units_at(at)
    if hulls := [other for other in there if not other.type.holds_works]:
        _run_into(game, unit, hulls[0])
        return True
    for other in there:
        points = tons // unit.rules.meks_skid_infantry_tons_a_point
        blows.land(game, unit, other, points, SKID, whole=True)
    return False


def _run_into(game: Game, unit: Unit, other: Unit) -> None:
    terms: Modifiers = (
        Modifier(unit.spec.piloting, SKID, "piloting"),
        unit.rules.modifier("meks.skid.charge", "unintended charge"),
        *marks.evasion(unit, other),
    )
    terms = blows.modified(game, unit, other, "charge", terms)
    if blows.connects(game, unit, other, "charge", SKID, terms):
        blows.collide(game, unit, other, SKID)
