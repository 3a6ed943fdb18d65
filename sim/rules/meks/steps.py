"""What befalls a unit with a record sheet at each step of its move."""

from sim.board.hexes import distance
from sim.board.terrain import is_paved, is_rubble
from sim.model.events import Remarked
from sim.model.figures import Modifier
from sim.model.game import Game
from sim.model.records import Moving, Step
from sim.model.sheet_records import Ram
from sim.model.terms import band
from sim.model.unit import Unit
from sim.rules.meks import condition, damage, heat, piloting, skids
from sim.rules.meks.body import SheetBody, body_of, confide
from sim.rules.meks.movement import CHARGE, DFA, DROP, JUMP, MASC, SIDESLIP, SKID, STAND, why_down
from sim.rules.meks.records import Source
from sim.rules.shared import aiming, ground
from sim.rules.shared.rolls import roll
from sim.rules.tacops import scars


def before(unit: Unit, moving: Moving, step: Step) -> None:
    """Its pace is that of the whole move, however early that is cut short."""
    body = body_of(unit)
    body.came_from, body.faced = unit.at, unit.facing
    if moving.order.jump:
        body.mode = "jumped"
        unit.hexes_moved += int(step.spent) - int(step.at != unit.at)
        body.heat_made += heat.jump_heat(unit, int(step.spent))
    elif body.mode == "still":
        spent = moving.steps[-1].spent
        body.mode = "ran" if spent > unit.speed + moving.paved else "walked"
    unit.pace = body.mode


def after(game: Game, unit: Unit, moving: Moving, step: Step) -> bool:
    """Says whether the move may go on."""
    body, clause = body_of(unit), step.clause
    if clause in (SKID, SIDESLIP):
        return skids.holds_the_turn(game, unit, clause)
    if clause == MASC:
        return _masc_holds(game, unit, body)
    if clause == STAND and condition.is_prone(unit) and not _stands(game, unit, body):
        tries_again = any(one.clause == STAND and one.spent > step.spent for one in moving.steps)
        return tries_again and not why_down(body)
    if clause == DROP:
        piloting.set_prone(game, unit, True, DROP)
    if unit.at != body.came_from and not _enters(game, unit, body):
        return False
    return step != moving.steps[-1] or _arrives(game, unit, body, moving, clause)


def _stands(game: Game, mek: Unit, body: SheetBody) -> bool:
    body.heat_made += mek.rules.meks_heat_stand
    sure = body.loadout.quad and not body.legs_lost() and not body.gyro_hits()
    if not sure and not piloting.stays_up(game, mek, Modifier(0, STAND, "standing up")):
        return False
    piloting.set_prone(game, mek, False, STAND)
    return True


def _masc_holds(game: Game, mek: Unit, body: SheetBody) -> bool:
    numbers: list[int] = mek.rules.meks_masc_safe_on
    if idle := game.turn - body.masc_turn - 1:
        body.masc_strain = max(0, body.masc_strain - idle - 1)
    number = numbers[min(body.masc_strain, len(numbers) - 1)]
    body.masc_strain, body.masc_turn = body.masc_strain + 1, game.turn
    rolled = roll(game.dice(mek.id), "masc")
    holds = rolled.final >= number
    confide(game, mek, rolled.event(mek.id, MASC, "it holds" if holds else "it fails", number))
    if holds:
        return True
    for leg in body.loadout.legs:
        if leg not in body.lost:
            damage.critical_hits(game, mek, leg, 1, "")
    piloting.end_phase(game, mek)
    return not condition.is_prone(mek)


def _enters(game: Game, unit: Unit, body: SheetBody) -> bool:
    terrain, rules = ground.underfoot(game, unit), unit.rules
    if terrain.building and not unit.elevation:
        _through_the_wall(game, unit, body, terrain.building)
    if not body.loadout.is_mek or not unit.in_play:
        return unit.in_play
    if depth := condition.depth(game, unit):
        damage.soak(game, unit)
        key = "meks.piloting.water"
        event = rules.quote(key, rules.meks_piloting_water[min(depth, 3) - 1], "entering water")
        return unit.in_play and piloting.stays_up(game, unit, event)
    if is_rubble(terrain) and not is_paved(terrain):
        return piloting.stays_up(game, unit, Modifier(0, piloting.CLAUSE, "entering rubble"))
    return True


def _through_the_wall(game: Game, unit: Unit, body: SheetBody, building: str) -> None:
    rules, key = unit.rules, "tacops.to-hit.target-hexes"
    terms = (
        rules.modifier(f"meks.piloting.building.{building}", f"{building} building"),
        rules.quote(key, band(unit.hexes_moved, rules.tacops_to_hit_target_hexes), "its speed"),
    )
    if piloting.missed_by(game, unit, "entering a building", piloting.CLAUSE, terms):
        source = Source("", piloting.CLAUSE, aiming.aspect(unit, ""))
        damage.batter(game, unit, scars.absorbed(game, unit.at), source)


def _arrives(game: Game, unit: Unit, body: SheetBody, moving: Moving, clause: str) -> bool:
    if body.parts and body.loadout.is_mek and clause != DFA and not _is_steady(game, unit, body):
        return False
    if clause in (CHARGE, DFA):
        target = game.units[moving.order.ram or ""]
        if target.on_ground and distance(unit.at, target.at) == 1:
            body.ram = Ram(target.id, unit.at, target.at, clause == DFA)
            verb = "leaps at" if clause == DFA else "charges"
            game.mention(unit, Remarked(clause, f"{verb} {target.id}", unit.id))
    return True


def why_unsteady(unit: Unit, pace: str) -> str:
    """Why a move at this pace ends in a piloting roll, if it does."""
    body = body_of(unit)
    if not body.parts or not body.loadout.is_mek:
        return ""
    if body.gyro_hits() or condition.hips_hit(body):
        return {"ran": "running damaged", "jumped": "landing damaged"}.get(pace, "")
    lame = any(condition.leg_hits(body, leg) for leg in body.loadout.legs)
    return "landing damaged" if lame and pace == "jumped" else ""


def _is_steady(game: Game, mek: Unit, body: SheetBody) -> bool:
    why = "" if condition.is_prone(mek) or not mek.hexes_moved else why_unsteady(mek, body.mode)
    clause = JUMP if body.mode == "jumped" else piloting.CLAUSE
    return not why or piloting.stays_up(game, mek, Modifier(0, clause, why))
