"""Artillery against anything in the air (flak.*), and the air-defence Arrow (ordnance.ada)."""

from msgspec.structs import replace

from sim.board.hexes import Hex, coords, distance, label
from sim.board.sight import Sight
from sim.errors import Refusal
from sim.model.figures import Figures, Modifier
from sim.model.game import Game
from sim.model.shots import Attack, Shot
from sim.model.terms import band, counted
from sim.model.unit import Unit
from sim.rules.shared import ground, placing, seeing, weather
from sim.rules.tacops import blast, direct, gunnery, ordnance


def layer_hex(rules: Figures, at: Hex) -> Hex:
    """The hex of an altitude layer that lies over a hex of the map: one a board."""
    column, row = coords(at)
    across, down = rules.map_geometry_board_columns, rules.map_geometry_board_hexes
    return label((column - 1) // across + 1, (row - 1) // down + 1)


def _range_and_sight(game: Game, gun: Unit, flyer: Unit, clause: str) -> tuple[int, Sight | None]:
    if not flyer.airborne:
        raise Refusal(clause, f"{flyer.id} is not in the air")
    if flyer.stage == "sky":
        boards = distance(layer_hex(gun.rules, gun.at), flyer.sky)
        return boards * gun.rules.map_geometry_board_hexes, None
    return distance(gun.at, flyer.at), seeing.line_of_fire(game, gun, flyer.at, flyer.top, clause)


def _at_flyer(shot: Shot, flyer: Unit, hexes: int, modifiers: tuple[Modifier, ...]) -> Shot:
    place = {"at": flyer.at, "sky": flyer.sky, "elevation": flyer.elevation}
    return replace(shot, target=flyer.id, range=hexes, modifiers=modifiers, **place)


def aim(game: Game, gun: Unit, shot: Shot, flyer: Unit) -> Shot:
    rules = gun.rules
    if shot.ammo not in ordnance.FLAK:
        raise Refusal("flak.who", f"{shot.ammo} cannot be fired as flak")
    hexes, sight = _range_and_sight(game, gun, flyer, "flak.who")
    if flyer.layer == "high" and flyer.elevation:
        raise Refusal("flak.altitude", "flak reaches only the ground row of the high-altitude map")
    direct.check_range(gun, hexes, minimum=flyer.type.kind != "aircraft")
    bands = "flak.altitude.bands"
    altitude = band(flyer.elevation, rules.flak_altitude_bands) if flyer.layer == "low" else 0
    modifiers = (
        gunnery.skill(gun, "flak.to-hit"),
        rules.modifier("flak.to-hit.modifier", "flak"),
        *counted(rules.modifier("flak.to-hit.bonus", "flak bonus")),
        *gunnery.condition(gun, hot=False),
        *counted(
            Modifier(sight.woods, "sight.blocked", "woods in the way") if sight else None,
            rules.quote(bands, altitude, f"altitude {flyer.elevation}"),
        ),
        *weather.to_hit(rules, "missile"),
    )
    return _at_flyer(shot, flyer, hexes, modifiers)


def aim_ada(game: Game, gun: Unit, shot: Shot, flyer: Unit) -> Shot:
    rules = gun.rules
    hexes, sight = _range_and_sight(game, gun, flyer, "ordnance.ada")
    ceiling, ranges = rules.ordnance_ada_ceiling, rules.ordnance_ada_ranges
    if flyer.layer == "high" or (flyer.type.kind == "aircraft" and flyer.elevation > ceiling):
        raise Refusal("ordnance.ada", f"an air-defence Arrow climbs only to altitude {ceiling}")
    if hexes > ranges[-1]:
        raise Refusal(
            "ordnance.ada", f"an air-defence Arrow reaches {ranges[-1]} hexes, not {hexes}"
        )
    modifiers = (
        gunnery.skill(gun, "ordnance.ada"),
        rules.modifier("ordnance.ada.modifier", "air-defence Arrow"),
        *counted(gunnery.bracket(rules, hexes, ranges)),
        *gunnery.condition(gun),
        *gunnery.darkness(game, gun, flyer.at),
        *gunnery.evasion(gun, flyer),
        *(seeing.hindrances(sight) if sight else ()),
        *weather.to_hit(rules, "missile"),
    )
    return _at_flyer(shot, flyer, hexes, modifiers)


def burst_on_layer(game: Game, shot: Shot, sky: Hex) -> list[Attack]:
    """It reaches no other hex and no other altitude."""
    place = (game.units[shot.target or ""].layer, sky, shot.elevation)
    damage = ordnance.strength_at(game.units[shot.unit].rules, shot.weapon, shot.ammo, 0)
    return [
        blast.on_unit(game, shot, unit, damage, "flak.altitude-maps")
        for unit in game.units.values()
        if unit.stage == "sky" and (unit.layer, unit.sky, unit.elevation) == place
    ]


def burst_over_map(game: Game, shot: Shot, at: Hex) -> list[Attack]:
    """Aircraft, VTOLs and the ground share one scale of levels (map.altitude)."""
    rules, board = game.units[shot.unit].rules, game.board
    target = game.units[shot.target or ""]
    height = board.terrain[shot.at].level + placing.levels_up(target, shot.elevation)
    centre, ring = (ordnance.strength_at(rules, shot.weapon, shot.ammo, away) for away in (0, 1))

    def column(bottom: int, levels: int) -> int:
        gap = max(0, bottom - height, height - (bottom + levels - 1))
        return int(centre - gap * rules.flak_column_loss_a_level)

    attacks = []
    for unit in game.units.values():
        if unit.stage != "map" or unit.serves:  # a crew is struck with its gun
            continue
        abreast = (
            unit.type.kind == target.type.kind == "aircraft" and unit.elevation == shot.elevation
        )
        level = height if abreast else ground.standing_level(game, unit)
        on_a_level = unit.airborne and level == height
        clause = "flak.ground-map" if on_a_level else "flak.column"
        if unit.at == at and (damage := column(level, unit.type.height)) > 0:
            attacks.append(blast.on_unit(game, shot, unit, damage, clause))
        elif on_a_level and ring and distance(unit.at, at) == 1:
            attacks.append(replace(blast.on_unit(game, shot, unit, ring, clause), origin=at))
    terrain = board.terrain[at]
    levels = ground.obstacle_height(game, terrain)
    if levels and (damage := column(terrain.level, levels)) > 0:
        attacks.append(replace(blast.on_hex(game, shot, at, damage, "flak.column"), victims=()))
    return attacks
