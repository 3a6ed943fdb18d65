"""Punches, kicks, blades and pushes (meks.punch, meks.kick, meks.blade, meks.push)."""

from collections.abc import Iterable
from typing import Final, get_args

from sim.board.hexes import direction, distance
from sim.errors import Refusal
from sim.model.figures import Modifier, Modifiers
from sim.model.forecast import Forecast
from sim.model.game import Game
from sim.model.orders import BlowKind, Decision, Order, Strike
from sim.model.ruleset import OrderRule
from sim.model.sheet_records import Locating, Swing
from sim.model.terms import counted, total
from sim.model.unit import Unit
from sim.rules.meks import arcs, blows, condition, displacing, marks, piloting
from sim.rules.meks.body import ARMS, LEGS, SheetBody, body_of
from sim.rules.meks.condition import is_prone, per
from sim.rules.shared import aiming, ground
from sim.rules.shared.forecasts import Aimed, at_least
from sim.rules.tacops import weapons

CLAUSE: Final = "meks.physical"
PUSH: Final = "meks.push"
_BLADES: Final = ("hatchet", "sword")
_KINDS: Final[tuple[BlowKind, ...]] = get_args(BlowKind)
# By how much higher a standing Mek is than its attacker.
_TABLES: Final = {
    "punch": {0: "punch", 1: "kick"},
    "kick": {0: "kick", -1: "punch"},
    "blade": {0: "normal", 1: "kick", -1: "punch"},
    "push": {0: "normal"},
}
_LOW_TARGETS: Final = {"punch": (1,), "kick": (0,), "blade": (0, 1), "push": ()}


def can_strike(unit: Unit) -> bool:
    body = unit.body
    if not isinstance(body, SheetBody) or not body.loadout.is_mek or unit.stage != "map":
        return False
    return not (unit.done or body.ram or body.swings or is_prone(unit) or condition.why_idle(unit))


def common_terms(unit: Unit, target: Unit, clause: str) -> Modifiers:
    skill = Modifier(unit.spec.piloting, clause, "piloting")
    return (skill, *marks.own_movement(unit), *marks.evasion(unit, target))


def swings(known: Game, order: Strike) -> list[Swing]:
    """The blows that an order means: with no limb named, both fists or the better leg or blade."""
    unit, kind = known.units[order.unit], order.blow
    clause = f"meks.{kind}"
    if not can_strike(unit):
        raise Refusal(CLAUSE, f"{unit.id} is no standing Mek that is free to strike")
    target, body = aiming.enemy_in_sight(known, unit, order.target), body_of(unit)
    if target.stage != "map" or distance(unit.at, target.at) != 1:
        raise Refusal(CLAUSE, f"{target.id} is not next to {unit.id}")
    if body.loadout.quad and kind != "kick":
        raise Refusal(clause, "a quad only kicks")
    terms = common_terms(unit, target, CLAUSE) + weapons.cover(known, unit, target, False)
    table = _table(known, unit, target, kind)
    if order.table is not None:
        if kind != "blade" or table != "normal" or target.type.kind != "mek" or is_prone(target):
            raise Refusal(
                "meks.blade", "only a blade chooses its table, against a Mek on its level"
            )
        table = order.table
        terms += (unit.rules.modifier("meks.blade.chosen-table", f"{table} table"),)
    if kind == "push":
        return [_checked(unit, _push(unit, target, terms))]
    return _with_limbs(unit, target, order, terms, table)


def _with_limbs(
    unit: Unit, target: Unit, order: Strike, terms: Modifiers, table: str
) -> list[Swing]:
    kind, found, faults = order.blow, [], []
    for limb in LEGS if kind == "kick" and not body_of(unit).loadout.quad else ARMS:
        if order.limb is None or limb.startswith(order.limb):
            try:
                found.append(_checked(unit, _with_limb(unit, target, kind, limb, terms, table)))
            except Refusal as refusal:
                faults.append((refusal.clause, refusal.reason))
    if not found:
        raise Refusal(faults[0][0], faults[0][1])
    return found if kind == "punch" else [max(found, key=_promise)]


def _promise(swing: Swing) -> float:
    return swing.damage * at_least(total(swing.modifiers))


def _checked(unit: Unit, swing: Swing) -> Swing:
    if (number := total(swing.modifiers)) > unit.rules.tacops_to_hit_most:
        raise Refusal(CLAUSE, f"the {swing.kind} would need {number} to hit")
    return swing


def _table(known: Game, unit: Unit, target: Unit, kind: str) -> str:
    rise = ground.standing_level(known, target) - ground.standing_level(known, unit)
    if target.type.kind == "mek" and not is_prone(target):
        table = _TABLES[kind].get(rise)
    else:
        table = "normal" if rise in _LOW_TARGETS[kind] else None
    if table is None:
        raise Refusal(f"meks.{kind}", f"{target.id} is too high or too low for a {kind}")
    return table


def _with_limb(
    unit: Unit, target: Unit, kind: str, limb: str, terms: Modifiers, table: str
) -> Swing:
    body, clause, name = body_of(unit), f"meks.{kind}", limb.replace("-", " ")
    angle = aiming.off_the_bow(unit, target.at)
    if limb in body.limbs_used:
        raise Refusal(CLAUSE, f"its {name} has fired this turn")
    if kind == "kick":
        if body.legs_lost() or condition.hips_hit(body) or not arcs.is_ahead(unit, angle, 0):
            raise Refusal(clause, "a kick needs every leg and hip, and a target in front")
        own, damage = _kick(unit, body, limb)
    elif body.twist == arcs.FLIPPED or not body.has(limb, "shoulder"):
        raise Refusal(clause, f"its {name} cannot strike")
    elif not arcs.within_arm(unit, limb, arcs.turned(angle, body.twist)):
        raise Refusal(clause, f"{target.id} is outside the arc of its {name}")
    elif kind == "punch":
        own, damage = _punch(unit, body, limb)
    else:
        kind = _blade_in(body, limb)
        own, damage = _blade(unit, body, limb, kind)
    damage *= 2 if condition.tsm_is_hot(unit) else 1
    return Swing(kind, target.id, limb, terms + own, damage, table)


def _lacking(body: SheetBody, limb: str, parts: tuple[str, str]) -> int:
    return sum([not body.has(limb, part) for part in parts])


def _punch(unit: Unit, body: SheetBody, arm: str) -> tuple[Modifiers, int]:
    rules, lacking = unit.rules, _lacking(body, arm, ("upper-arm", "lower-arm"))
    handless = body.has(arm, "lower-arm") and not body.has(arm, "hand")
    terms = counted(
        rules.modifier("meks.punch.modifier", "punch"),
        rules.modifier("meks.punch.actuator", "arm actuator", lacking),
        rules.modifier("meks.punch.no-hand", "no hand") if handless else None,
    )
    return terms, per(body.sheet.tons, rules.meks_punch_tons_a_point) >> lacking


def _kick(unit: Unit, body: SheetBody, leg: str) -> tuple[Modifiers, int]:
    rules, lacking = unit.rules, _lacking(body, leg, ("upper-leg", "lower-leg"))
    terms = counted(
        rules.modifier("meks.kick.modifier", "kick"),
        rules.modifier("meks.kick.actuator", "leg actuator", lacking),
        None if body.has(leg, "foot") else rules.modifier("meks.kick.foot", "foot actuator"),
    )
    return terms, body.sheet.tons // rules.meks_kick_tons_a_point >> lacking


def _blade_in(body: SheetBody, arm: str) -> str:
    for kind in _BLADES:
        held = any(body.sheet.items[index].location == arm for index in body.working(kind))
        if held and body.has(arm, "hand"):
            return kind
    raise Refusal("meks.blade", "it has no hand that holds a hatchet or a sword")


def _blade(unit: Unit, body: SheetBody, arm: str, kind: str) -> tuple[Modifiers, int]:
    rules, lacking = unit.rules, _lacking(body, arm, ("upper-arm", "lower-arm"))
    terms = counted(
        rules.modifier(f"meks.blade.{kind}", kind),
        rules.modifier("meks.blade.actuator", "arm actuator", lacking),
    )
    tons, each = body.sheet.tons, int(rules[f"meks.blade.{kind}-tons-a-point"])
    return terms, tons // each if kind == "hatchet" else per(tons, each) + 1


def _push(unit: Unit, target: Unit, terms: Modifiers) -> Swing:
    body, rules = body_of(unit), unit.rules
    if not (body.lost.isdisjoint(ARMS) and body.limbs_used.isdisjoint(ARMS)):
        raise Refusal(PUSH, "a push needs two arms that have not fired")
    if direction(unit.at, target.at) != unit.facing or body.twist == arcs.FLIPPED:
        raise Refusal(PUSH, f"{target.id} is not straight ahead")
    shoulders = sum([not body.has(arm, "shoulder") for arm in ARMS])
    own = counted(
        rules.modifier("meks.push.modifier", "push"),
        rules.modifier("meks.push.shoulder", "shoulder hit", shoulders),
    )
    return Swing("push", target.id, "", terms + own)


def _modified(known: Game, unit: Unit, swing: Swing) -> Swing:
    terms = blows.modified(known, unit, known.units[swing.target], swing.kind, swing.modifiers)
    return Swing(swing.kind, swing.target, swing.limb, terms, swing.damage, swing.table)


def _locating(swing: Swing) -> Locating:
    return Locating(swing.table, together=True, physical=True)


def _clause(swing: Swing) -> str:
    return "meks.blade" if swing.kind in _BLADES else f"meks.{swing.kind}"


class StrikeRule(OrderRule):
    def options(self, known: Game, decision: Decision, unit: str) -> Iterable[Order]:
        near = known.knowledge[decision.side].spotted_within(known.units[unit].at, 1)
        return [Strike(unit, name, kind) for _, name in near for kind in _KINDS]

    def check(self, known: Game, decision: Decision, order: Strike) -> tuple[str, list[Swing]]:
        found, unit = swings(known, order), known.units[order.unit]
        return order.unit, [_modified(known, unit, swing) for swing in found]

    def apply(self, game: Game, decision: Decision, plan: tuple[str, list[Swing]]) -> None:
        body_of(game.units[plan[0]]).swings = tuple(plan[1])

    def forecast(self, known: Game, order: Strike, plan: tuple[str, list[Swing]]) -> Forecast:
        unit, target, chances = known.units[order.unit], known.units[order.target], []
        for one in plan[1]:
            attack = blows.attack_of(unit, target, one.damage, _clause(one), _locating(one), False)
            chances.append((at_least(total(one.modifiers)), attack))
        return Aimed(known, chances)


def resolve(game: Game, meks: list[Unit]) -> None:
    """All the blows land before anybody is pushed."""
    pushes: dict[str, Unit] = {}
    for unit in meks:
        body = body_of(unit)
        declared, body.swings = body.swings, ()
        for swing in declared:
            target = game.units.get(swing.target)
            if target is None or not target.in_play:
                continue
            if _swing(game, unit, target, swing) and swing.kind == "push":
                pushes[unit.id] = target
    for name, target in pushes.items():
        _push_back(game, game.units[name], target, pushes.get(target.id) is game.units[name])


def _swing(game: Game, unit: Unit, target: Unit, swing: Swing) -> bool:
    clause = _clause(swing)
    hit = blows.connects(game, unit, target, swing.kind, clause, swing.modifiers)
    if hit:
        blows.land(game, unit, target, swing.damage, clause, _locating(swing))
    if swing.kind == "kick" and hit:
        displacing.unbalance(target, Modifier(0, clause, "kicked"))
    elif swing.kind == "kick":
        piloting.call_for(unit, Modifier(0, clause, "missed a kick"))
    return hit


def _push_back(game: Game, unit: Unit, target: Unit, mutual: bool) -> None:
    displacing.unbalance(target, Modifier(0, PUSH, "pushed"))
    at, in_place = target.at, direction(unit.at, target.at) == unit.facing
    if mutual or not (in_place and target.in_play and displacing.can_go(game, target, unit.facing)):
        return
    displacing.shove(game, target, unit.facing, unit.id)
    if not displacing.in_excess(game, unit, at):
        displacing.put(game, unit, at, PUSH, "")
