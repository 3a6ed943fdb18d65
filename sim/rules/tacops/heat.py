"""Fire and infernos, and the heat that they give a Mek."""

from sim.model.events import Remarked
from sim.model.game import Game
from sim.model.shots import Attack
from sim.model.terms import counted
from sim.model.unit import Unit
from sim.rules.shared.rolls import roll
from sim.rules.tacops import armour


def warm(game: Game, mek: Unit, heat: int) -> None:
    mek.plays_by.warm(game, mek, heat)


def take_at_once(game: Game, mek: Unit, heat: int) -> None:
    heat = min(heat, mek.rules.tacops_heat_most_a_turn - mek.tacops.heated)
    mek.tacops.heated += heat
    mek.tacops.heat += heat
    game.report(
        mek, Remarked("tacops.heat", f"gains {heat} heat, and stands at {mek.tacops.heat}", mek.id)
    )


def cool(mek: Unit) -> None:
    mek.tacops.heat = max(0, mek.tacops.heat - mek.rules.tacops_heat_shed)


def scorch(game: Game, attack: Attack, unit: Unit) -> None:
    rules = unit.rules
    if unit.type.kind == "mek":
        warm(game, unit, rules.ordnance_inferno_heat)
        return
    fire = counted(rules.modifier("tacops.fire.critical", "fire"))
    for _ in range(rules.ordnance_inferno_criticals if attack.blow == "inferno" else 1):
        armour.critical_roll(game, unit, attack.by, fire)


def brave_flames(game: Game, unit: Unit, staying: bool) -> list[Attack]:
    """A unit of any system enters a burning hex, or ends the turn in one."""
    rules = unit.rules
    if unit.type.kind == "mek":
        warm(
            game, unit, rules["tacops.fire.staying-heat" if staying else "tacops.fire.passing-heat"]
        )
        return []
    rolled, number = roll(game.dice(unit.id), "flames"), rules.tacops_fire_safe_on
    safe = rolled.final >= number
    rolled.tell(game, unit, "tacops.fire", "unscathed" if safe else "burnt", number)
    if safe:
        return []
    attack = Attack(
        by="",
        side=game.enemy[unit.side],
        clause="tacops.fire",
        blow="flames",
        at=unit.at,
        strength=rules.crossing_shared_flames,
        victims=(unit.id,),
        cover_counted=True,
    )
    return [attack]
