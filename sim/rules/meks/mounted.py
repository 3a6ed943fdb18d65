"""Artillery and TAG as equipment on a record sheet (meks.artillery)."""

from collections.abc import Iterable
from typing import Final

from msgspec.structs import replace

from sim.board.hexes import distance
from sim.errors import Refusal
from sim.model.figures import Modifier, Modifiers
from sim.model.game import Game
from sim.model.orders import Fire, Lay, Order
from sim.model.ruleset import Ruleset
from sim.model.shots import Attack, Shot
from sim.model.terms import band, total
from sim.model.unit import Unit
from sim.rules.meks import arcs, bins, condition, marks, salvos
from sim.rules.meks.body import Mount, SheetBody, body_of, has_sheet
from sim.rules.meks.marks import TO_HIT, Mark
from sim.rules.shared import aiming
from sim.rules.tacops import ordnance, weapons
from sim.rules.tacops.shellfire import MANNERS, Shellfire

CLAUSE: Final = "meks.artillery"
_OVER_SIGHTS: Final = ("short", "direct", "flak", "point-blank", "ada")


def pieces(gun: Unit) -> list[Mount]:
    """Those of its artillery weapons that can fire."""
    loadout = body_of(gun).loadout
    mounts = [loadout.mounts[index] for index in loadout.families.get("artillery", [])]
    return [
        one for one in mounts if one.weapon.piece == gun.piece and not salvos.why_dead(gun, one)
    ]


def why_silent(game: Game, gun: Unit) -> tuple[str, str] | None:
    if fault := condition.why_silent(game, gun):
        return fault
    return None if pieces(gun) else (CLAUSE, f"{gun.id}'s {gun.piece} is out of action")


def refuse_silent_gun(known: Game, order: Order) -> None:
    if not isinstance(order, Fire | Lay):
        return
    gun = known.units[order.unit]
    if not has_sheet(gun) or gun.piece is None:
        return
    shells = known.phase != "fire" or isinstance(order, Lay)
    shells = shells or (isinstance(order, Fire) and gun.plays_by.means_artillery(gun, order))
    if shells and (fault := why_silent(known, gun)):
        raise Refusal(fault[0], fault[1])


def _as_one(terms: Modifiers) -> Modifier | None:
    if len(terms) < 2:
        return terms[0] if terms else None
    return Modifier(total(terms), terms[0].clause, ", ".join([term.reason for term in terms]))


def gun_damage(game: Game, gun: Unit, shot: Shot) -> Modifier | None:
    """What the state of a sheet adds to its artillery's aim, where the gun's own state counts."""
    if shot.manner not in _OVER_SIGHTS or shot.sure or not has_sheet(gun):
        return None
    working = pieces(gun)
    around = condition.mount_terms(gun, working[0]) if working else ()
    return _as_one(marks.handicaps(gun) + around)


def target_posture(game: Game, unit: Unit, shot: Shot) -> Modifier | None:
    """A short-form unit also reckons with a target that has jumped, fallen or skidded."""
    if shot.manner not in ("weapon", "tag") or has_sheet(unit):
        return None
    return _as_one(marks.posture(unit, game.units[shot.target or ""]))


def target_stealth(game: Game, unit: Unit, shot: Shot) -> Modifier | None:
    """Stealth armour also works against TAG and short-form weapons, though not infantry's."""
    if shot.manner not in ("weapon", "tag") or unit.type.men:
        return None
    body, key = game.units[shot.target or ""].body, "meks.stealth.brackets"
    if not (isinstance(body, SheetBody) and body.stealthy):
        return None
    if has_sheet(unit):
        bracket = band(shot.range, tags(unit)[0].weapon.ranges)
    else:
        bracket = band(shot.range, weapons.weapon(unit.rules, shot.weapon).ranges)
    return unit.rules.quote(key, unit.rules.meks_stealth_brackets[bracket], "stealth armour")


class MountedShellfire(Shellfire):
    """All of a sheet's pieces of one kind fire together, as far as its rounds go."""

    def commit(self, game: Game, unit: Unit, shot: Shot) -> None:
        if not has_sheet(unit):
            super().commit(game, unit, shot)
            return
        body, firing = body_of(unit), pieces(unit)[: ordnance.rounds_left(unit, shot.ammo)]
        body.barrels = len(firing)
        for piece in firing:
            super().commit(game, unit, shot)
            body.heat_made += piece.weapon.heat
            body.limbs_used |= {piece.location, piece.also}
            bins.draw_shell(game, unit, shot.ammo)

    def resolve(self, game: Game, shot: Shot) -> Iterable[Attack]:
        gun, attacks = game.units[shot.unit], list(super().resolve(game, shot))
        for barrel in range(1, body_of(gun).barrels if has_sheet(gun) else 1):
            attacks += super().resolve(game, replace(shot, barrel=barrel))
        return attacks


def register(rules: Ruleset) -> None:
    for manner in MANNERS:
        rules.shots[manner] = MountedShellfire()
    rules.refusal.append(refuse_silent_gun)
    rules.to_hit += [gun_damage, target_posture, target_stealth]


def tags(unit: Unit) -> list[Mount]:
    return [one for one in body_of(unit).loadout.tags if not salvos.why_dead(unit, one)]


def aim_tag(known: Game, unit: Unit, name: str) -> Shot:
    working, target = tags(unit), aiming.enemy_in_sight(known, unit, name)
    if not working:
        raise Refusal("tacops.tag", f"{unit.id} has no TAG that works")
    if unit.done:
        raise Refusal("point-blank.who", f"{unit.id} does nothing more after its point-blank shot")
    if target.airborne:
        raise Refusal("tacops.tag", "TAG marks only units on the ground")
    tag, mark, away = working[0], Mark(known, unit, target), distance(unit.at, target.at)
    mark.twist = arcs.best_twist(unit, [(tag, mark.angle)])
    if fault := condition.why_silent(known, unit) or salvos.why_masked(known, unit, tag, mark):
        raise Refusal(fault[0], fault[1])
    if not mark.seen or mark.under_water or away > tag.reach:
        raise Refusal(TO_HIT, f"{unit.id}'s TAG does not reach {target.id}")
    terms = mark.terms + salvos.range_terms(unit.rules, band(away, tag.weapon.ranges), 0, 0, "")
    terms += condition.mount_terms(unit, tag)
    if total(terms) > unit.rules.tacops_to_hit_most:
        raise Refusal(TO_HIT, f"the TAG would need {total(terms)} to hit")
    return Shot(
        unit=unit.id,
        side=unit.side,
        turn=known.turn,
        manner="tag",
        weapon="tag",
        origin=unit.at,
        at=target.at,
        target=target.id,
        range=away,
        modifiers=terms,
    )
