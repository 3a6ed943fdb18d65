"""Piloting and driving rolls, falls and crashes (meks.piloting, meks.fall, meks.crash)."""

from typing import Final

from sim.model.bodies import TacopsBody
from sim.model.events import Remarked
from sim.model.figures import Modifier, Modifiers
from sim.model.game import Game
from sim.model.terms import counted, total
from sim.model.unit import Unit
from sim.rules.meks import condition, damage, warrior
from sim.rules.meks.body import body_of, confide
from sim.rules.meks.records import Source
from sim.rules.shared import ground, losses, placing, seeing
from sim.rules.shared.rolls import roll
from sim.rules.tacops import boresight

CLAUSE: Final = "meks.piloting"
FALL: Final = "meks.fall"
CRASH: Final = "meks.crash"
_NO_LANDING: Final = ("mud", "rubble")


def missed_by(game: Game, unit: Unit, why: str, clause: str, terms: Modifiers = ()) -> int:
    """Make a roll, and give the margin by which it fails: 0 if it is passed."""
    if condition.why_idle(unit):
        return 1
    return _roll(game, unit, why, clause, terms)


def _roll(game: Game, unit: Unit, why: str, clause: str, terms: Modifiers) -> int:
    by_house = [hook(game, unit) for hook in game.ruleset.piloting]
    terms = condition.piloting_terms(unit) + counted(*terms, *by_house)
    rolled, number = roll(game.dice(unit.id), "piloting"), total(terms)
    outcome = "passed" if rolled.final >= number else "failed"
    event = rolled.event(unit.id, clause, f"{outcome} ({why})", number)
    event.terms = terms
    confide(game, unit, event)
    return max(0, number - rolled.final)


def stays_up(game: Game, mek: Unit, event: Modifier) -> bool:
    """A roll that is made at once, on pain of a fall."""
    if missed_by(game, mek, event.reason, event.clause, (event,)):
        fall(game, mek, 0, (event,))
        return False
    return True


def call_for(unit: Unit, event: Modifier) -> None:
    """A roll that waits for the end of the phase."""
    body_of(unit).rolls += (event,)


def end_phase(game: Game, unit: Unit) -> None:
    body = body_of(unit)
    if not (body.taken or body.rolls or body.recoils or body.falling or body.struck):
        if unit.elevation and not body.drive:
            _come_down(game, unit, "")
        return
    rolls, recoils, falling, taken = body.rolls, body.recoils, body.falling, body.taken
    start_afresh(unit)
    if unit.stage != "map":
        return
    if not body.loadout.is_mek:
        _keep_flying(game, unit, bool(rolls), falling)
    elif not condition.is_prone(unit):
        if taken >= unit.rules.meks_piloting_battered_by:
            rolls += (unit.rules.modifier("meks.piloting.battered", "heavy damage"),)
        _keep_footing(game, unit, rolls, recoils, falling)
    start_afresh(unit)


def start_afresh(unit: Unit) -> None:
    body = body_of(unit)
    body.taken, body.rolls, body.recoils, body.falling = 0, (), (), ""
    body.struck = frozenset()


def _keep_footing(
    game: Game, mek: Unit, rolls: Modifiers, recoils: Modifiers, falling: str
) -> None:
    if falling:
        confide(game, mek, Remarked(FALL, f"cannot stay up: {falling}", mek.id))
        fall(game, mek, 0, rolls)
        return
    for event in recoils:
        if not stays_up(game, mek, event):
            return
    for event in rolls:
        # The roll for shutting down is made as the reactor dies, so it can still be passed.
        fair = event.clause == "meks.shutdown" and body_of(mek).out_since is None
        if (_roll if fair else missed_by)(game, mek, event.reason, event.clause, rolls):
            fall(game, mek, 0, rolls)
            return


def set_prone(game: Game, mek: Unit, prone: bool, clause: str) -> None:
    if prone != condition.is_prone(mek):
        mek.top += (1 - mek.type.height) * (1 if prone else -1)
    losses.set_status(game, mek, clause, ["prone"] * prone, ["prone"] * (not prone))
    game.sight_stale = True
    if prone and condition.depth(game, mek):
        damage.soak(game, mek)


def jolt(game: Game, unit: Unit) -> None:
    """A unit of any system is moved against its will, and a gun loses its aim."""
    seeing.reveal(game, unit)
    unit.moves += 1
    if isinstance(unit.body, TacopsBody):
        boresight.spoil(game, unit)
        unit.body.ranged_in = ()


def _tumble(game: Game, unit: Unit, clause: str, text: str, side: str = "") -> str:
    """It comes down facing any way. Gives the side that it lands on."""
    if not side:
        die = game.dice(unit.id).roll("fall", 1)[0]
        side = unit.rules.meks_fall_sides[die - 1]
        unit.facing = (unit.facing + die - 1) % 6
    jolt(game, unit)
    game.mention(unit, Remarked(clause, f"{text} on its {side}", unit.id))
    placing.relocate(game, unit, unit.at, clause)
    return side


def fall(game: Game, mek: Unit, levels: int, terms: Modifiers = (), side: str = "") -> None:
    """`terms` are the modifiers of the roll that it failed, which its warrior rolls again."""
    if mek.stage != "map":
        return
    body = body_of(mek)
    if body.ram and body.ram.from_above:  # it is shot out of the air
        levels, side = max(levels, mek.rules.meks_dfa_miss_levels), "rear"
    text = f"falls {levels} levels" if levels > 1 else "falls"
    side = _tumble(game, mek, FALL, text, side)
    body.ram = None
    set_prone(game, mek, True, FALL)
    points = condition.per(body.sheet.tons, mek.rules.meks_fall_tons_a_point) * (levels + 1)
    points = points // 2 if condition.depth(game, mek) else points
    damage.batter(game, mek, points, Source("", FALL, side))
    body.rolls, body.recoils, body.falling, body.taken = (), (), "", 0
    height = Modifier(max(0, levels - 1), FALL, "height of the fall")
    if mek.in_play and missed_by(game, mek, "to escape hurt", FALL, (*terms, height)):
        warrior.wound(game, mek, 1, FALL, "")


def _keep_flying(game: Game, unit: Unit, pilot_hit: bool, falling: str) -> None:
    if not unit.elevation:
        return
    if not body_of(unit).drive:
        _come_down(game, unit, falling)
    elif pilot_hit and missed_by(game, unit, "pilot hit", "meks.vehicle-critical"):
        below = game.board.terrain[unit.at]
        if unit.elevation <= max(1, ground.obstacle_height(game, below)):
            crash(game, unit, unit.elevation)
        else:
            placing.set_elevation(unit, unit.elevation - 1)
            placing.relocate(game, unit, unit.at, "meks.vehicle-critical")


def _come_down(game: Game, vtol: Unit, falling: str) -> None:
    if vtol.stage != "map":
        return
    below = game.board.terrain[vtol.at]
    rough = ground.is_wooded(below) or below.water or any(g in below.ground for g in _NO_LANDING)
    landing = vtol.rules.modifier("meks.crash.landing", "forced landing")
    if falling or rough or missed_by(game, vtol, landing.reason, CRASH, (landing,)):
        crash(game, vtol, vtol.elevation)
        return
    placing.set_elevation(vtol, 0)
    placing.relocate(game, vtol, vtol.at, CRASH)
    game.sight_stale = True
    condition.refresh(game, vtol, CRASH)


def crash(game: Game, vtol: Unit, levels: int) -> None:
    body, below = body_of(vtol), game.board.terrain[vtol.at]
    placing.set_elevation(vtol, 0)
    game.sight_stale = True
    side = _tumble(game, vtol, CRASH, "crashes")
    body.drive = 0
    condition.refresh(game, vtol, CRASH)
    each: int = vtol.rules.meks_crash_tons_a_point
    points, hull = (body.sheet.tons + each // 2) // each * (levels + 1), vtol.tacops.structure
    if not below.water:
        damage.batter(game, vtol, points, Source("", CRASH, side, "hull"))
    if below.water or vtol.tacops.structure != hull:
        losses.destroy(game, vtol, CRASH, "")
