"""How a tank takes an attack: to kill, the belly, stun, shock and immobilisation."""

from typing import Final

from sim.model.figures import Modifier, Modifiers
from sim.model.game import Game
from sim.model.shots import Attack
from sim.model.terms import band, counted, total
from sim.model.unit import Unit
from sim.rules.asl import fire_table
from sim.rules.shared import ground, losses, placing, strength
from sim.rules.shared.aiming import aspect
from sim.rules.shared.rolls import Roll, roll

CLAUSE: Final = "asl.to-kill"
HALTED: Final[frozenset[str]] = frozenset({"stunned", "shocked", "unconfirmed-kill"})
_FROM_ABOVE_OR_BELOW: Final = ("blast", "stone", "mine", "inferno", "flames")
BULLETS: Final = ("small-arms", "burst", "flechette", "overrun")


def rolls_on_fire_table(attack: Attack, tank: Unit) -> bool:
    bullets_tell = attack.blow in BULLETS and "exposed" in tank.status
    return bullets_tell or attack.blow in _FROM_ABOVE_OR_BELOW


def harm(game: Game, attack: Attack, tank: Unit) -> None:
    """Any attack that does not go by the fire table."""
    if attack.blow in BULLETS:
        losses.unharmed(game, tank, attack, "it is buttoned up", "asl.stun")
    elif attack.blow == "charge":
        _charge(game, attack, tank)
    else:
        turret = attack.turret
        if turret is None:
            coloured, white = game.dice(attack.by, tank.id).roll("hit-location")
            turret = coloured < white
        _to_kill(game, attack, tank, _basic_kill(attack, tank), turret, attack.belly and turret)


def _side(attack: Attack, tank: Unit) -> str:
    """A shot from its own hex finds its tail, unless it is still coming on to overrun."""
    if attack.origin == tank.at and tank.belly is None:
        return "rear"
    struck = aspect(tank, attack.origin)
    return "side" if struck in ("left", "right") else struck


def _basic_kill(attack: Attack, tank: Unit) -> Modifier:
    rules = tank.rules
    if attack.kill:
        return Modifier(attack.kill, CLAUSE, "solid shot")
    if attack.blow == "shell":
        index = band(attack.calibre, rules.asl_to_kill_he_calibres)
        return rules.quote(f"{CLAUSE}.he", rules.asl_to_kill_he[index], "HE")
    key = "crossing.direct.kill-over-points"
    return rules.quote(
        key,
        int(attack.strength) + rules.crossing_direct_kill_over_points,
        f"{attack.strength:g} points",
    )


def aerial_armour(tank: Unit) -> int:
    index = band(min(tank.type.armour.values()), tank.rules.sangar_underbelly_plates)
    return int(tank.rules.sangar_underbelly_armour[index])


def kill_terms(attack: Attack, tank: Unit, basic: Modifier, turret: bool, thin: bool) -> Modifiers:
    """The kill number, term by term. `thin` is the belly or the deck."""
    rules, side = tank.rules, _side(attack, tank)
    plate = f"{'turret' if turret else 'hull'}-{'front' if side == 'front' else 'side'}"
    armour = Modifier(-tank.type.armour[plate], CLAUSE, f"{plate.replace('-', ' ')} armour")
    if thin and attack.belly:
        armour = Modifier(-aerial_armour(tank), "sangar.underbelly", "belly armour")
    elif thin:
        armour = Modifier(-aerial_armour(tank), "asl.demolition", "deck armour")
    extra = basic.value * (rules.asl_critical_hit_times - 1) if attack.critical else 0
    return (
        basic,
        *counted(
            Modifier(extra, "asl.critical-hit", "critical hit"),
            rules.modifier(f"{CLAUSE}.rear", "from the rear") if side == "rear" else None,
            *(attack.modifiers if attack.kill else ()),
        ),
        armour,
    )


def _to_kill(
    game: Game, attack: Attack, tank: Unit, basic: Modifier, turret: bool, thin: bool
) -> None:
    terms = kill_terms(attack, tank, basic, turret, thin)
    number, turret = total(terms), turret and not thin
    rolled = roll(game.dice(attack.by, tank.id), "to-kill")
    explosive = attack.blow in ("shell", "charge")
    outcome = _kill_result(rolled.final, number, explosive, turret)
    if rolled.original >= (attack.fails_on or tank.rules.asl_to_kill_dud_on):
        outcome = "a dud"
    event = rolled.event(tank.id, terms[-1].clause, outcome, number, attack.by)
    event.terms = terms
    game.report(tank, event)
    if outcome in ("burns", "destroyed"):
        losses.destroy(game, tank, CLAUSE, attack.by)
    elif outcome in ("shocked", "immobilised"):
        disable(game, tank, turret, attack.by)
    elif outcome == "crew check" and not _crew_holds(game, tank, CLAUSE, (), attack.by):
        if turret:
            disable(game, tank, True, attack.by)
        else:
            losses.destroy(game, tank, CLAUSE, attack.by)


def _kill_result(rolled: int, number: int, explosive: bool, turret: bool) -> str:
    if rolled < number:
        return "burns" if rolled * 2 <= number else "destroyed"
    if rolled == number or (explosive and rolled == number + 1):
        return "shocked" if turret else "immobilised"
    return "crew check" if rolled == number + 1 else "no effect"


def _charge(game: Game, attack: Attack, tank: Unit) -> None:
    clause, rules, side = "asl.demolition", tank.rules, _side(attack, tank)
    modifiers = counted(
        *attack.modifiers,
        rules.modifier(f"{clause}.side.{side}", f"from the {side}"),
        rules.modifier(f"{clause}.moving", "moving") if tank.hexes_moved else None,
        rules.modifier(f"{clause}.immobile", "immobile") if "immobile" in tank.status else None,
    )
    rolled = roll(game.dice(attack.by, tank.id), "charge-position", modifiers)
    on_deck = rolled.final <= rules.asl_demolition_deck_on
    wasted = rolled.final >= rules.asl_demolition_wasted_on
    outcome = "on the deck" if on_deck else "falls off" if wasted else "against the armour"
    rolled.tell(game, tank, clause, outcome, by=attack.by)
    if not wasted:
        basic = rules.modifier(f"{clause}.kill", "demolition charge")
        _to_kill(game, attack, tank, basic, rolled.dice[0] < rolled.dice[1], on_deck)


def under_fire(game: Game, attack: Attack, tank: Unit, rolled: Roll) -> None:
    """The hex's roll on the fire table, against the armour and then against an exposed crew."""
    rules = tank.rules
    critical = fire_table.is_critical(attack, rolled.original)
    times = rules.asl_critical_hit_times if critical else 1
    column = strength.column(rules, strength.firepower(rules, attack) * times)
    if attack.blow in _FROM_ABOVE_OR_BELOW:
        terrain = ground.underfoot(game, tank)
        roofed = attack.indirect and not critical and not ground.is_wooded(terrain)
        shelter = counted(ground.terrain_cover(rules, "asl", terrain) if roofed else None)
        _shelled(game, attack, tank, rolled.modified((*_plating(tank), *shelter)), column)
    if tank.in_play and "exposed" in tank.status and attack.blow != "mine":
        column = fire_table.after_cowering(rules, column, attack.cowers, rolled)
        hatch = rules.modifier("asl.stun.cover", "in the hatch")
        _on_crew(game, attack, tank, rolled.modified((*attack.modifiers, hatch)), column)


def _plating(tank: Unit) -> Modifiers:
    rules, plates = tank.rules, tank.type.armour.values()
    if max(plates) <= rules.asl_to_kill_thin_armour:
        return (rules.modifier(f"{CLAUSE}.shelled.thin", "thin armour"),)
    if min(plates) >= rules.asl_to_kill_thick_armour:
        return (rules.modifier(f"{CLAUSE}.shelled.thick", "thick armour"),)
    return ()


def _shelled(game: Game, attack: Attack, tank: Unit, rolled: Roll, column: int) -> None:
    rules = tank.rules
    kind, one_better = (fire_table.result(rules, column, rolled.final - n).kind for n in (0, 1))
    turret = rolled.dice[0] < rolled.dice[1] and attack.blow != "mine"
    outcome = "no effect"
    if kind == "KIA":
        outcome = "destroyed"
    elif "K" in (kind, one_better):
        outcome = "shocked" if turret else "immobilised"
    rolled.tell(game, tank, CLAUSE, outcome, fire_table.heading(rules, column), attack.by)
    if kind == "KIA":
        losses.destroy(game, tank, CLAUSE, attack.by)
    elif outcome != "no effect":
        disable(game, tank, turret, attack.by)


def _on_crew(game: Game, attack: Attack, tank: Unit, rolled: Roll, column: int) -> None:
    clause = "asl.stun"
    result = fire_table.result(tank.rules, column, rolled.final)
    rolled.tell(game, tank, clause, result.text, fire_table.heading(tank.rules, column), attack.by)
    check = counted(Modifier(result.number, fire_table.CLAUSE, result.text))
    stunned = result.kind == "MC" and not _crew_holds(game, tank, clause, check, attack.by)
    if result.kind in ("KIA", "K") or (stunned and "shaken" in tank.status):
        placing.leave_map(game, tank, clause)
    elif stunned:
        losses.set_status(game, tank, clause, gain=["stunned", "shaken"], lose=["exposed"])


def shaken(tank: Unit) -> Modifier | None:
    return (
        tank.rules.modifier("asl.stun.shaken", "once stunned") if "shaken" in tank.status else None
    )


def _crew_holds(game: Game, tank: Unit, clause: str, modifiers: Modifiers, by: str) -> bool:
    rolled = roll(game.dice(tank.id), "morale", counted(*modifiers, shaken(tank)))
    level = tank.rules.asl_to_kill_crew_morale
    rolled.tell(game, tank, clause, "passes" if rolled.final <= level else "fails", level, by)
    return bool(rolled.final <= level)


def disable(game: Game, tank: Unit, turret: bool, by: str) -> None:
    """A turret hit shocks; a hull hit immobilises, and the crew may bail out."""
    if turret:
        lose = ["exposed", "unconfirmed-kill"]
        losses.set_status(game, tank, "asl.shock", gain=["shocked"], lose=lose)
        return
    tank.speed = 0
    losses.set_status(game, tank, "asl.immobilisation", gain=["immobile"])
    if not _crew_holds(game, tank, "asl.immobilisation", (), by):
        losses.destroy(game, tank, "asl.immobilisation", by)


def recover_from_shock(game: Game, tank: Unit) -> None:
    clause, second_try = "asl.shock", "unconfirmed-kill" in tank.status
    number = tank.rules[f"{clause}.{'survives-on' if second_try else 'recovers-on'}"]
    rolled = roll(game.dice(tank.id), "shock", count=1)
    recovers = rolled.final <= number
    outcome = "recovers" if recovers else "a wreck" if second_try else "no sign of life"
    rolled.tell(game, tank, clause, outcome, number)
    if recovers:
        losses.set_status(game, tank, clause, lose=["shocked", "unconfirmed-kill"])
    elif second_try:
        losses.destroy(game, tank, clause, "")
    else:
        losses.set_status(game, tank, clause, gain=["unconfirmed-kill"], lose=["shocked"])
