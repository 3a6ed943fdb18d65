"""How a unit with a record sheet takes any attack."""

from typing import Final

from sim.model.game import Game
from sim.model.sheet_records import Locating
from sim.model.shots import Attack
from sim.model.terms import counted
from sim.model.unit import Unit
from sim.rules.meks import condition, damage, heat, vehicles
from sim.rules.meks.body import body_of
from sim.rules.meks.records import Source, Spot
from sim.rules.shared import aiming, losses
from sim.rules.tacops import harm as short_form

_USUAL: Final = Locating()
_FIRED: Final = ("shell", "missiles", "burst", "small-arms", "stone", "shot")


def harm(game: Game, attack: Attack, unit: Unit) -> None:
    vetted = attack.clause.startswith("meks.")  # it was aimed with the water in mind
    if attack.blow in ("inferno", "flames"):
        _scorch(game, attack, unit)
    elif attack.blow == "flechette" and unit.type.gait in ("wheeled", "hover"):
        vehicles.motive_roll(game, unit, "front", attack.by)
    elif attack.blow == "flechette":
        losses.unharmed(game, unit, attack, "flechettes do nothing to armour")
    elif attack.blow in _FIRED and not vetted and condition.is_submerged(game, unit):
        losses.unharmed(game, unit, attack, "no shot crosses the surface", damage.WATER)
    else:
        _batter(game, attack, unit)


def _scorch(game: Game, attack: Attack, unit: Unit) -> None:
    rules = unit.rules
    if unit.type.kind == "mek":
        heat.warm(game, unit, rules.ordnance_inferno_heat)
        return
    fire = counted(rules.modifier("tacops.fire.critical", "fire"))
    side = aiming.aspect(unit, attack.origin)
    for _ in range(rules.ordnance_inferno_criticals if attack.blow == "inferno" else 1):
        damage.vehicle_critical(game, unit, side, attack.by, fire)


def _batter(game: Game, attack: Attack, unit: Unit) -> None:
    groups, how = short_form.groups(game, attack, unit), attack.locating or _USUAL
    if not groups:
        losses.unharmed(game, unit, attack, "no damage gets through")
        return
    side = how.side or aiming.aspect(unit, attack.origin)
    table = "mine" if attack.blow == "mine" else how.table
    source = Source(attack.by, attack.clause, side, table, attack.legs_covered)
    spot = Spot(how.location) if how.location else None
    for points in groups:
        if not unit.in_play:
            return
        struck = spot or damage.locate(game, unit, source)
        damage.hit_at(game, unit, points, source, struck)
        spot = Spot(struck.location) if how.together else None
        if how.physical and struck.location == "rotor" and unit.in_play:
            vehicles.lose_rotor(game, unit, attack.clause)
    if attack.blow == "mine" and not body_of(unit).loadout.is_mek:
        mine = unit.rules.modifier("ordnance.fascam.motive", "mine")
        vehicles.motive_roll(game, unit, "front", attack.by, counted(mine))
