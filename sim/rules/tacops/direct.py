"""Artillery firing over open sights: direct fire and the point-blank shot."""

from msgspec.structs import replace

from sim.board.hexes import distance
from sim.errors import Refusal
from sim.model.game import Game
from sim.model.shots import Shot
from sim.model.unit import Unit
from sim.rules.shared import seeing, weather
from sim.rules.tacops import boresight, gunnery, ordnance


def check_range(gun: Unit, hexes: int, minimum: bool = True) -> None:
    if hexes > (most := gun.rules.direct_to_hit_hexes):
        raise Refusal("direct.to-hit", f"direct fire reaches {most} hexes, not {hexes}")
    if minimum and hexes <= (least := gun.rules.direct_min_range_hexes):
        raise Refusal("direct.min-range", f"direct fire needs more than {least} hexes, not {hexes}")


def aim(game: Game, gun: Unit, shot: Shot) -> Shot:
    hexes = distance(gun.at, shot.at)
    check_range(gun, hexes)
    sight = seeing.line_to(game, gun, shot.at)
    if sight.blocked:
        raise Refusal("direct.to-hit", f"{gun.id} has no line of sight to {shot.at}")
    laid = boresight.turns_on(game, gun, shot.at)
    modifiers = (
        gunnery.skill(gun, "direct.to-hit"),
        gun.rules.modifier("direct.to-hit.modifier", "direct fire"),
        *gunnery.condition(gun),
        *seeing.hindrances(sight),
        *weather.to_hit(gun.rules, "missile"),
        *gunnery.darkness(game, gun, shot.at),
    )
    return replace(shot, modifiers=modifiers, range=hexes, laid=laid)


def in_ambush(gun: Unit) -> bool:
    return "hidden" in gun.status and not gun.has_fired and not gun.moves


def aim_point_blank(gun: Unit, shot: Shot, mover: Unit) -> Shot:
    if not in_ambush(gun):
        reason = "only a hidden gun that has never fired or moved shoots point-blank"
        raise Refusal("point-blank.who", reason)
    if shot.ammo != ordnance.standard_round(shot.weapon):
        raise Refusal("point-blank.who", f"a point-blank shot is HE, never {shot.ammo}")
    if shot.at != mover.at or distance(gun.at, mover.at) != 1:
        reason = f"a point-blank shot goes at the adjacent hex that {mover.id} has entered"
        raise Refusal("point-blank.who", reason)
    modifiers = (
        gunnery.skill(gun, "point-blank.who"),
        gun.rules.modifier("point-blank.who.modifier", "point-blank shot"),
        *gunnery.condition(gun, moving=False, hot=False),
        *weather.to_hit(gun.rules, "missile"),
    )
    return replace(shot, modifiers=modifiers, range=1, target=mover.id)
