"""Ground that gives way or holds fast: bridges, ice, magma, bogs and fuel tanks.

Each function returns the attacks that follow, for units of any system.
"""

import math
from typing import Final

from msgspec.structs import replace

from sim.board.hexes import Hex, distance
from sim.board.terrain import Terrain, beneath, is_paved, wading_depth, without
from sim.model.game import Game
from sim.model.shots import Attack, Blow
from sim.model.terms import counted
from sim.model.unit import Unit
from sim.rules.shared import gaits, ground, losses, placing
from sim.rules.shared.rolls import roll
from sim.rules.tacops import heat

BRIDGE: Final = "map.bridge"
ICE: Final = "map.ice"
MAGMA: Final = "map.magma"
BOG: Final = "map.bog"
_BOG_DOWN: Final = ("mek", "tracked", "wheeled", "infantry", "vtol")
_SOFT: Final = ("quicksand", "swamp", "mud", "deep-snow", "tundra")


def tread(game: Game, unit: Unit) -> list[Attack]:
    """A unit has entered a hex on the ground."""
    at, under = unit.at, ground.underfoot(game, unit)
    if is_paved(under):
        return settle(game, at)
    if "liquid-magma" in under.ground:
        return _in_magma(game, unit, "passing")
    if "magma-crust" in under.ground:
        return _on_crust(game, unit)
    if under.water and "ice" in under.ground and _breaks(game, unit, ICE, "ice"):
        return break_ice(game, at, "")
    if _sticks(game, unit, under, freeing=False):
        losses.set_status(game, unit, BOG, gain=["bogged"])
    return []


def linger(game: Game, unit: Unit) -> list[Attack]:
    """A unit ends the turn on the ground."""
    under = ground.underfoot(game, unit)
    if "bogged" in unit.status:
        if not _sticks(game, unit, under, freeing=True):
            losses.set_status(game, unit, BOG, lose=["bogged"])
        elif "quicksand" in under.ground:
            losses.destroy(game, unit, BOG, "")
    if is_paved(under) or not unit.in_play:
        return []
    if "liquid-magma" in under.ground:
        return _in_magma(game, unit, "staying")
    if "magma-crust" in under.ground:
        _warm(game, unit, "crust.staying")
    return settle(game, unit.at)


def settle(game: Game, at: Hex, by: str = "") -> list[Attack]:
    """What follows from the state of a hex and of those in it, after a step or an attack."""
    terrain = game.board.terrain[at]
    if terrain.fuel and not terrain.building:
        return _explode(game, at, by)
    if terrain.bridge and terrain.bears is not None:
        on_deck = [unit for unit in game.units_at(at) if ground.underfoot(game, unit).bridge]
        load = sum([gaits.weight(unit.rules, unit.type) for unit in on_deck])
        if load > terrain.bears or not terrain.bears:
            return _collapse(game, at, on_deck, by)
    if terrain.water and game.strengths.get(at, 1) <= 0 and ground.is_bare_ice(terrain):
        return break_ice(game, at, by)
    for unit in game.units_at(at) if terrain.water else []:
        if wading_depth(ground.underfoot(game, unit)):
            _in_open_water(game, unit, by)
    return []


def _in_open_water(game: Game, unit: Unit, by: str) -> None:
    if not survives_water(unit):
        losses.destroy(game, unit, "map.water", by)
    elif unit.type.kind == "mek" and unit.top == ground.stature(unit):  # its building has fallen
        placing.stand(game, unit)
        game.show(unit)
        game.sight_stale = True


def break_ice(game: Game, at: Hex, by: str) -> list[Attack]:
    on_ice = [unit for unit in game.units_at(at) if not is_paved(ground.underfoot(game, unit))]
    ground.change_terrain(game, {at: without(game.board.terrain[at], "ice")}, ICE)
    return _fall(game, on_ice, 0, ICE, by)


def _collapse(game: Game, at: Hex, on_deck: list[Unit], by: str) -> list[Attack]:
    bridge = game.board.terrain[at]
    left = replace(without(beneath(bridge), "pavement"), road=False, exits=None)
    ground.change_terrain(game, {at: left if left.water else ground.with_rubble(left)}, BRIDGE)
    return _fall(game, on_deck, bridge.deck, BRIDGE, by)


def _fall(game: Game, units: list[Unit], levels: int, clause: str, by: str) -> list[Attack]:
    """Those who do not drown are hurt by their weight and the drop. Hovercraft settle unhurt."""
    attacks = []
    for unit in units:
        depth = wading_depth(ground.underfoot(game, unit))
        if depth and not survives_water(unit):
            losses.destroy(game, unit, clause, by)
        if not unit.in_play:
            continue
        placing.stand(game, unit, under_deck=ground.is_beneath(game, unit))
        game.show(unit)
        game.sight_stale = True
        if unit.serves or (unit.type.gait == "hover" and not levels):
            continue
        if unit.plays_by.takes_a_fall(game, unit, levels + depth):
            continue
        tons = max(1, gaits.weight(unit.rules, unit.type))
        points = math.ceil(tons / unit.rules.map_bridge_tons_a_point) * (levels + depth + 1)
        if points := points // 2 if depth else points:
            attacks.append(_attack(game, unit, clause, "blast", points, by))
    return attacks


def survives_water(unit: Unit) -> bool:
    hovering = unit.type.gait == "hover" and "immobile" not in unit.status
    return hovering or unit.type.kind == "mek"


def _breaks(game: Game, unit: Unit, clause: str, purpose: str) -> bool:
    if not gaits.weight(unit.rules, unit.type):
        return False
    rolled, number = roll(game.dice(unit.id), purpose, count=1), unit.rules[f"{clause}.breaks-on"]
    breaks = bool(rolled.final >= number)
    rolled.tell(game, unit, clause, "it breaks" if breaks else "it holds", number)
    return breaks


def _on_crust(game: Game, unit: Unit) -> list[Attack]:
    if unit.type.gait == "hover" or not _breaks(game, unit, MAGMA, "crust"):
        _warm(game, unit, "crust.passing")
        return []
    bare = without(game.board.terrain[unit.at], "magma-crust")
    molten = replace(bare, ground=(*bare.ground, "liquid-magma"))
    ground.change_terrain(game, {unit.at: molten}, MAGMA)
    there = [one for one in game.units_at(unit.at) if not ground.underfoot(game, one).bridge]
    return [attack for one in there for attack in _in_magma(game, one, "passing")]


def _in_magma(game: Game, unit: Unit, stay: str) -> list[Attack]:
    if unit.type.kind != "mek":
        losses.destroy(game, unit, MAGMA, "")
        return []
    _warm(game, unit, f"liquid.{stay}")
    attacks = []
    for _ in range(2):  # once for each leg, which the blow of a mine finds
        rolled = roll(game.dice(unit.id), "magma")
        rolled.tell(game, unit, MAGMA, f"{rolled.final} points")
        burn = _attack(game, unit, MAGMA, "mine", rolled.final, "")
        attacks.append(replace(burn, group=rolled.final))
    return attacks


def _warm(game: Game, unit: Unit, key: str) -> None:
    if unit.type.kind == "mek":
        heat.warm(game, unit, unit.rules[f"{MAGMA}.heat.{key}"])


def _sticks(game: Game, unit: Unit, under: Terrain, freeing: bool) -> bool:
    """Whether it fails the piloting roll to keep, or get, clear of the softest ground there."""
    if unit.type.gait not in _BOG_DOWN:
        return False
    soft = [name for name in _SOFT if name in under.ground]
    if unit.type.kind == "mek" and "mud" in soft:
        soft.remove("mud")
    if not soft:
        return False
    if soft[0] == "quicksand" and not freeing:
        return True
    ease = unit.rules.modifier(f"{BOG}.{soft[0]}", soft[0].replace("-", " "))
    rolled = roll(game.dice(unit.id), "bog", counted(ease))
    number = unit.plays_by.piloting(unit)
    stuck = rolled.final < number
    rolled.tell(game, unit, BOG, "stuck" if stuck else "gets through", number)
    return stuck


def _explode(game: Game, at: Hex, by: str) -> list[Attack]:
    tank, clause = game.board.terrain[at], "map.fuel-tank"
    ground.change_terrain(game, {at: replace(tank, fuel=0)}, clause)
    attacks = []
    for unit in game.units.values():
        if unit.on_ground and unit.top > 0 and not unit.serves:
            points = tank.fuel - distance(at, unit.at) * game.rules.map_fuel_tank_loss_a_hex
            if points > 0:
                blast = _attack(game, unit, clause, "blast", points, by)
                attacks.append(replace(blast, origin=at))
    return attacks


def _attack(game: Game, unit: Unit, clause: str, blow: Blow, points: int, by: str) -> Attack:
    return Attack(
        by=by,
        side=game.units[by].side if by else game.enemy[unit.side],
        clause=clause,
        blow=blow,
        at=unit.at,
        strength=points,
        victims=(unit.id,),
    )
