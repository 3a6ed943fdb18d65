"""How asl units take any attack: one roll on the fire table for the hex."""

from collections.abc import Sequence
from typing import Final

from msgspec.structs import replace

from sim.model.figures import Figures, Modifier, Modifiers
from sim.model.game import Game
from sim.model.shots import Attack
from sim.model.terms import counted, total
from sim.model.unit import Unit
from sim.rules.asl import close_combat, cover, demolition, fire_table, morale, small_arms, tanks
from sim.rules.asl.fire_table import CLAUSE, Result
from sim.rules.shared import ground, losses, strength, works
from sim.rules.shared.rolls import Roll, roll

_WRECKS_GUNS: Final = ("blast", "charge", "shell", "shot", "stone", "missiles", "mine")
_NO_DUD: Final = 13


def harm(game: Game, attack: Attack, victims: Sequence[Unit], on_sangar: bool) -> None:
    """`on_sangar` says that the attack also falls on a sangar, whoever holds it."""
    if attack.blow == "melee":
        close_combat.harm(game, attack, victims)
        return
    soft, under_the_roll, hard = [], [], []
    for unit in victims:
        if unit.type.kind != "tank":
            soft.append(unit)
        elif tanks.rolls_on_fire_table(attack, unit):
            under_the_roll.append(unit)
        else:
            hard.append(unit)
    if soft or under_the_roll or (on_sangar and attack.he):
        rolled = roll(game.dice(attack.by, attack.at), "fire-table")
        if _misfires(game, attack, rolled):
            return
        for tank in under_the_roll:
            tanks.under_fire(game, attack, tank, rolled)
        _fall_on(game, attack, soft, rolled, on_sangar)
        if hard and attack.blow == "charge":
            attack = replace(attack, fails_on=_NO_DUD)  # that roll has tested its fuse
    for tank in hard:
        tanks.harm(game, attack, tank)


def _misfires(game: Game, attack: Attack, rolled: Roll) -> bool:
    """A dud does nothing; a machine gun that jams has still fired."""
    if not attack.fails_on or rolled.original < attack.fails_on:
        return False
    if attack.blow == "charge":
        game.emit(replace(rolled.event(attack.by, demolition.CLAUSE, demolition.DUD), at=attack.at))
        return True
    small_arms.jam(game, game.units[attack.by])
    return False


def _fall_on(game: Game, attack: Attack, units: list[Unit], rolled: Roll, on_sangar: bool) -> None:
    targets = [unit for unit in units if unit.type.kind != "gun" or unit.abandoned]
    critical = fire_table.is_critical(attack, rolled.original)
    singled_out = morale.at_random(game, targets, 1, attack.by) if critical else []
    leaders, killed_inside = [], False
    by_result: dict[Result, list[Unit]] = {}
    for unit in targets:
        if unit.type.kind == "leader":
            leaders.append((unit, morale.morale_of(unit), "broken" in unit.status))
        result = _read(game, attack, unit, rolled, unit in singled_out)
        by_result.setdefault(result, []).append(unit)
        killed_inside |= unit.inside and result.kind == "KIA"
    if on_sangar and not targets:
        _tell_of_empty_sangar(game, attack, rolled, critical)
    for result, sufferers in by_result.items():
        _suffer(game, attack, result, sufferers)
    if on_sangar and critical and attack.he:
        works.destroy_sangar(game, attack.at, "sangar.critical", attack.by)
    elif killed_inside and fire_table.can_level_sangar(game.rules, attack):
        works.destroy_sangar(game, attack.at, "sangar.kia", attack.by)
    for leader, level, was_broken in leaders:
        if not leader.in_play or ("broken" in leader.status and not was_broken):
            morale.mourn(game, leader, level, attack.by)


def _tell_of_empty_sangar(game: Game, attack: Attack, rolled: Roll, critical: bool) -> None:
    """A roll that does nothing is told to neither side: it would show that nobody is inside."""
    if attack.blow != "shell":
        event = rolled.event("", "sangar.critical", "critical hit" if critical else "no effect")
        game.emit(replace(event, at=attack.at, by=attack.by), None if critical else ())


def reading(
    game: Game, attack: Attack, unit: Unit, rolled: Roll, critical: bool
) -> tuple[int, Roll]:
    """The column, and the roll with its modifiers, for one unit. Gunshields come after."""
    rules, terrain = unit.rules, ground.underfoot(game, unit)
    firepower = strength.firepower(rules, attack)
    explosive = attack.he or attack.blow == "charge"
    tem = cover.tem(game, unit, works.threat_of(attack), attack.origin, attack.ignores_works)
    if critical:
        firepower *= rules.asl_critical_hit_times
        tem = counted(*map(_reversed, tem), fire_table.beyond_the_table(rules, firepower))
    elif attack.cover_counted:
        tem = ()
    if critical or not attack.cover_counted:
        tem += cover.hazard(unit)
    if attack.he and "sand" in terrain.ground and not critical:
        firepower /= rules.asl_cover_sand_divisor
    if explosive and "hammada" in terrain.ground:
        tem += (rules.modifier("asl.cover.hammada", "hammada splinters"),)
    column = strength.column(rules, firepower)
    column = fire_table.after_cowering(rules, column, attack.cowers, rolled)
    return column, rolled.modified((*attack.modifiers, *tem))


def _reversed(cover: Modifier) -> Modifier:
    if cover.value <= 0:
        return cover
    return Modifier(-cover.value, "asl.critical-hit", f"{cover.reason}, reversed by a critical hit")


def _read(game: Game, attack: Attack, unit: Unit, rolled: Roll, critical: bool) -> Result:
    rules, gun = unit.rules, cover.gun_of(game, unit)
    column, final = reading(game, attack, unit, rolled, critical)
    result = fire_table.result(rules, column, final.final)
    on_the_gun = gun is not None and attack.blow in _WRECKS_GUNS
    if on_the_gun and (critical or (result.kind == "K" and attack.kill)):
        result = Result("1KIA", "KIA", 1)
    elif gun and not (on_the_gun and result.kind in ("KIA", "K")):
        final = _behind_shield(game, attack, unit, final)
        result = fire_table.result(rules, column, final.final)
    outcome = f"critical hit, {result.text}" if critical else result.text
    if attack.cowers and rolled.doubles:
        outcome = f"cowers, {outcome}"
    final.tell(game, unit, CLAUSE, outcome, fire_table.heading(rules, column), attack.by)
    if gun and result.kind in ("KIA", "K"):
        damage = result if on_the_gun else _stray_hit(game, attack, gun, column, result)
        _harm_gun(game, attack, gun, damage)
    return result


def _behind_shield(game: Game, attack: Attack, unit: Unit, final: Roll) -> Roll:
    """The shield stands in for TEM where it is the better."""
    shield = cover.gunshield(game, unit, attack)
    tem: Modifiers = final.modifiers[len(attack.modifiers) :]
    kept = tuple(modifier for modifier in tem if modifier.value < 0)
    if shield is None or shield.value + total(kept) <= total(tem):
        return final
    return final.modified((*attack.modifiers, *kept, shield))


def _stray_hit(game: Game, attack: Attack, gun: Unit, column: int, result: Result) -> Result:
    """Small arms and tracks reach the gun itself only after a KIA, on a die of its own."""
    rules: Figures = gun.rules
    if result.kind != "KIA":
        return fire_table.result(rules, -1, 0)
    tracks = rules.modifier("asl.overrun.on-guns", "tracks") if attack.blow == "overrun" else None
    rolled = roll(game.dice(attack.by, gun.id), "gun-damage", counted(tracks), count=1)
    result = fire_table.result(rules, column, rolled.final)
    rolled.tell(game, gun, "asl.guns", result.text, fire_table.heading(rules, column), attack.by)
    return result


def _harm_gun(game: Game, attack: Attack, gun: Unit, result: Result) -> None:
    if result.kind == "KIA":
        crew = game.units.get(gun.crew or "")
        losses.destroy(game, gun, "asl.guns", attack.by)
        if crew and attack.blow in _WRECKS_GUNS:
            losses.destroy(game, crew, "asl.guns", attack.by)
    elif result.kind == "K":
        losses.set_status(game, gun, "asl.guns", gain=["jammed"])


def _suffer(game: Game, attack: Attack, result: Result, units: list[Unit]) -> None:
    by = attack.by
    men = [unit for unit in units if unit.type.on_foot]
    alive = [unit for unit in men if unit.in_play]
    if result.kind == "KIA":
        still_to_die = result.number - (len(men) - len(alive))
        dead = morale.at_random(game, alive, still_to_die, by) if still_to_die > 0 else []
        for unit in dead:
            losses.destroy(game, unit, CLAUSE, by)
        for unit in alive:
            if unit.in_play:
                morale.shatter(game, unit, CLAUSE, by)
        return
    if result.kind == "K":
        for unit in morale.at_random(game, alive, 1, by):
            morale.reduce(game, unit, CLAUSE, by)
    for unit in morale.leaders_first(alive):
        if unit.in_play:
            _test_nerve(game, attack, result, unit)


def _test_nerve(game: Game, attack: Attack, result: Result, unit: Unit) -> None:
    if "broken" in unit.status:
        losses.set_status(game, unit, "asl.rally", gain=["desperate"])
    elif result.kind == "PTC":
        morale.pin_check(game, unit, (), attack.by, "asl.pinning")
    if result.kind in ("K", "MC"):
        own_guns = attack.clause == "asl.fire-for-effect" and attack.side == unit.side
        modifiers = counted(
            Modifier(result.number, CLAUSE, result.text),
            unit.rules.modifier("asl.fire-for-effect.friends", "own artillery")
            if own_guns
            else None,
        )
        morale.morale_check(game, unit, modifiers, attack.by)
