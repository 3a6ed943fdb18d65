"""Close combat by the odds table, and infantry against tanks."""

from collections.abc import Sequence
from typing import Final

from sim.model.figures import Figures, Modifier, Modifiers
from sim.model.game import Game
from sim.model.shots import Attack
from sim.model.terms import counted
from sim.model.unit import Unit
from sim.rules.asl import morale, small_arms, tanks
from sim.rules.shared import losses, strength
from sim.rules.shared.rolls import roll

CLAUSE: Final = "asl.close-combat"
HUNTING: Final = "asl.tank-hunting"


def printed_firepower(unit: Unit) -> int:
    return unit.rules.asl_close_combat_leader if unit.type.kind == "leader" else unit.type.firepower


def kill_number(rules: Figures, attack: float, defence: float) -> int:
    odds = rules.asl_close_combat_odds
    reached = sum(attack * against >= defence * ours for ours, against in odds)
    ours, against = odds[-1]
    return int(reached + (attack * against > defence * ours))


def strike(fighters: Sequence[Unit], foes: Sequence[Unit], edge: Modifiers) -> list[Attack]:
    """One attack by all the men together; against a tank, one by each. Tanks reply alone."""
    able = [unit for unit in fighters if not unit.status & {"broken", *tanks.HALTED}]
    men = [unit for unit in able if unit.type.on_foot]
    leaders = [unit for unit in men if unit.type.kind == "leader" and "pinned" not in unit.status]
    best = min(leaders, key=morale.leadership_of, default=None) if len(men) > 1 else None
    modifiers = counted(*edge, morale.led_by(best, "asl.leaders"))
    attacks = [
        _attack(tank, foes, tank.type.coaxial, ())
        for tank in able
        if tank.type.coaxial and small_arms.own_firepower(tank)
    ]
    if men and foes[0].type.kind == "tank":
        hunters = [unit for unit in men if unit is not best]
        values = [unit.rules[f"{HUNTING}.value.{unit.type.kind}"] for unit in hunters]
        values[0] += best.rules.asl_tank_hunting_helping_leader if best else 0
        attacks += [
            _attack(unit, foes[:1], printed_firepower(unit), modifiers, value)
            for unit, value in zip(hunters, values, strict=True)
        ]
    elif men:
        attacks.append(
            _attack(men[0], foes, sum([_attacking_firepower(unit) for unit in men]), modifiers)
        )
    return attacks


def _attacking_firepower(unit: Unit) -> float:
    share: float = unit.rules.asl_firepower_pinned if "pinned" in unit.status else 1
    return printed_firepower(unit) * share


def _attack(
    by: Unit, foes: Sequence[Unit], firepower: float, modifiers: Modifiers, kill: int = 0
) -> Attack:
    return Attack(
        by=by.id,
        side=by.side,
        clause=CLAUSE,
        blow="melee",
        at=by.at,
        strength=firepower,
        victims=tuple(foe.id for foe in foes),
        modifiers=modifiers,
        group=by.rules.crossing_direct_burst,
        kill=kill,
    )


def harm(game: Game, attack: Attack, victims: Sequence[Unit]) -> None:
    for tank in (unit for unit in victims if unit.type.kind == "tank"):
        _hunt(game, attack, tank)
    if men := [unit for unit in victims if unit.type.on_foot]:
        _fight(game, attack, men)


def _fight(game: Game, attack: Attack, men: list[Unit]) -> None:
    rules = men[0].rules
    defence = sum(map(printed_firepower, men))
    if game.units[attack.by].type.kind == "tank":
        defence = sum(rules[f"{HUNTING}.value.{unit.type.kind}"] for unit in men)
    number = kill_number(rules, strength.firepower(rules, attack), defence)
    rolled = roll(game.dice(attack.by, attack.at), "close-combat")
    staying = sum(unit.withdraws_to is None for unit in men)
    finals = [rolled.modified((*attack.modifiers, *_weakness(unit, staying))) for unit in men]
    for unit, final in zip(men, finals, strict=True):
        outcome = _outcome(final.final, number, "killed", "casualties")
        final.tell(game, unit, CLAUSE, outcome, number, attack.by)
        if final.final < number:
            losses.destroy(game, unit, CLAUSE, attack.by)
    on_the_number = [unit for unit, final in zip(men, finals, strict=True) if final.final == number]
    for unit in morale.at_random(game, on_the_number, 1, attack.by):
        morale.reduce(game, unit, CLAUSE, attack.by)


def _outcome(final: int, number: int, under: str, equal: str) -> str:
    if final > number:
        return "no effect"
    return equal if final == number else under


def _weakness(unit: Unit, staying: int) -> Modifiers:
    rules, leaving = unit.rules, unit.withdraws_to is not None
    return counted(
        rules.modifier(f"{CLAUSE}.broken", "broken") if "broken" in unit.status else None,
        rules.modifier("asl.melee.withdrawing", "withdrawing") if leaving else None,
        rules.modifier("asl.melee.covered", "friends who stay", staying) if leaving else None,
    )


def _hunt(game: Game, attack: Attack, tank: Unit) -> None:
    rules = tank.rules

    def when(applies: object, name: str) -> Modifier | None:
        return rules.modifier(f"{HUNTING}.{name}", name.replace("-", " ")) if applies else None

    halted = tank.status & {"immobile", *tanks.HALTED}
    modifiers = counted(
        *attack.modifiers,
        when(tank.hexes_moved and not halted, "moving"),
        when(halted, "immobile"),
        when("exposed" in tank.status, "exposed"),
        when(not small_arms.own_firepower(tank), "no-machine-gun"),
    )
    # Men of another system count as a half-squad.
    number = attack.kill or rules.asl_tank_hunting_value_half_squad
    rolled = roll(game.dice(attack.by, tank.id), "close-combat", modifiers)
    outcome = _outcome(rolled.final, number, "destroyed", "immobilised")
    rolled.tell(game, tank, HUNTING, outcome, number, attack.by)
    if outcome == "destroyed":
        losses.destroy(game, tank, HUNTING, attack.by)
    elif outcome == "immobilised":
        tanks.disable(game, tank, False, attack.by)
