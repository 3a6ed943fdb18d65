"""Charges and death from above, as they come home (meks.charge, meks.dfa)."""

from sim.board.hexes import direction
from sim.model.events import Remarked
from sim.model.figures import Modifier, Modifiers
from sim.model.game import Game
from sim.model.sheet_records import Locating, Ram
from sim.model.terms import counted
from sim.model.unit import Unit
from sim.rules.meks import blows, condition, damage, displacing, physical, piloting
from sim.rules.meks.body import body_of
from sim.rules.meks.condition import is_prone, per
from sim.rules.meks.movement import CHARGE, DFA
from sim.rules.meks.records import Source
from sim.rules.shared import losses
from sim.rules.tacops import weapons


def resolve(game: Game, unit: Unit) -> None:
    body = body_of(unit)
    ram, body.ram = body.ram, None
    if ram is None or unit.stage != "map":
        return
    target, clause = game.units.get(ram.target), DFA if ram.from_above else CHARGE
    if target is None or not _still_stands(unit, target, ram):
        game.mention(unit, Remarked(clause, "its attack comes to nothing", unit.id))
        return
    edge = Modifier(unit.spec.piloting - target.spec.piloting, clause, "difference in piloting")
    terms: Modifiers = physical.common_terms(unit, target, clause) + counted(edge)
    way = direction(unit.at, target.at) or 0
    if ram.from_above:
        _from_above(game, unit, target, terms, way)
    else:
        _charge(game, unit, target, terms + weapons.cover(game, unit, target, False), way)


def _still_stands(unit: Unit, target: Unit, ram: Ram) -> bool:
    """Both must be where they were, and the attacker fit to go through with it."""
    if not target.on_ground or (unit.at, target.at) != (ram.start, ram.at):
        return False
    felled = not ram.from_above and unit.type.kind == "mek" and is_prone(target)
    return not (felled or "immobile" in unit.status or condition.why_idle(unit))


def _charge(game: Game, unit: Unit, target: Unit, terms: Modifiers, way: int) -> None:
    at = target.at
    terms = blows.modified(game, unit, target, "charge", terms)
    if not blows.connects(game, unit, target, "charge", CHARGE, terms):
        for side in (1, -1):
            beside = game.board.scatter(unit.at, (way + side) % 6, 1)
            clear = beside and not displacing.in_excess(game, unit, beside)
            safe = displacing.is_safe(game, unit, (way + side) % 6)
            if beside and clear and safe and displacing.is_open(game, unit, beside):
                displacing.put(game, unit, beside, CHARGE, "")
                return
        return
    blows.collide(game, unit, target, CHARGE)
    if target.in_play:
        if not displacing.can_go(game, target, way):
            return
        displacing.shove(game, target, way, unit.id)
    if not displacing.in_excess(game, unit, at):
        displacing.put(game, unit, at, CHARGE, "")


def dfa_points(unit: Unit) -> int:
    return per(unit.type.tons * unit.rules.meks_dfa_tenths, 10)


def _from_above(game: Game, unit: Unit, target: Unit, terms: Modifiers, way: int) -> None:
    rules, at = unit.rules, target.at
    terms = blows.modified(game, unit, target, "death from above", terms)
    hit = blows.connects(game, unit, target, "death from above", DFA, terms)
    if hit:
        locating = Locating("normal", "front", physical=True)
        if target.type.kind == "mek":
            locating = Locating("normal", "rear") if is_prone(target) else Locating("punch")
        blows.land(game, unit, target, dfa_points(unit), DFA, locating)
        own = per(unit.type.tons, rules.meks_dfa_legs_tons_a_point)
        damage.batter(game, unit, own, Source("", DFA, "front", "kick"))
        displacing.unbalance(target, rules.modifier("meks.dfa.target-piloting", "jumped on"))
        piloting.call_for(unit, rules.modifier("meks.dfa.attacker-piloting", "landing on it"))
    ways = [(way + turn) % 6 for turn in (0, 1, -1, 2, -2, 3)]
    if not hit:  # a target that steps aside keeps out of harm's way if it can
        ways.sort(key=lambda one: not displacing.is_safe(game, target, one))
    if target.in_play:
        _make_way(game, unit, target, ways, hit)
    if not displacing.in_excess(game, unit, at):
        displacing.put(game, unit, at, DFA, "", on_jets=True)
    if not hit:
        piloting.fall(game, unit, rules.meks_dfa_miss_levels, side="rear")


def _make_way(game: Game, unit: Unit, target: Unit, ways: list[int], hit: bool) -> None:
    for way in ways:
        # The attacker is in the air, and will not be knocked on by whoever takes its hex.
        behind = game.board.scatter(target.at, way, 1) == unit.at
        if not behind and displacing.can_go(game, target, way):
            displacing.shove(game, target, way, unit.id)
            return
        room = behind and all(one is unit for one in displacing.in_excess(game, target, unit.at))
        if room and displacing.is_open(game, target, unit.at):
            displacing.put(game, target, unit.at, displacing.CLAUSE, unit.id)
            return
    losses.destroy(game, target if hit else unit, displacing.CLAUSE, unit.id if hit else "")
