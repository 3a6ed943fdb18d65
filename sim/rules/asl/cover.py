"""TEM: what the ground, a work, an emplacement or a gunshield is worth against one attack."""

from typing import Final

from sim.board.hexes import Hex
from sim.board.sight import Sight
from sim.board.terrain import Terrain
from sim.model.derived import derived
from sim.model.figures import Figures, Modifier, Modifiers
from sim.model.game import Game
from sim.model.shots import Attack
from sim.model.terms import counted
from sim.model.unit import Unit
from sim.rules.shared import ground, works
from sim.rules.shared.aiming import off_the_bow

_CROPS: Final = ("brush", "grain", "planted-fields")


def tem(game: Game, unit: Unit, threat: works.Threat, origin: Hex, bare: bool = False) -> Modifiers:
    """The best single cover, with the air burst that indirect fire gains in woods.

    `bare` is for an attack that ignores works.
    """
    made = None
    if not bare and (unit.inside or unit.serves or unit.crew):
        made = works.best(works.work_cover(game, unit, threat), _emplacement(game, unit))
    above = threat == "direct" and _above(game, unit, origin)
    return _tem(unit.rules, ground.underfoot(game, unit), made, threat == "indirect", above)


@derived
def _tem(
    rules: Figures, terrain: Terrain, made: Modifier | None, indirect: bool, above: bool
) -> Modifiers:
    air_burst = indirect and ground.is_wooded(terrain)
    cover = works.best(made, None if air_burst else ground.terrain_cover(rules, "asl", terrain))
    if not cover and above:
        cover = rules.modifier("asl.cover.height", "height advantage")
    return counted(cover, rules.modifier("asl.cover.air-burst", "air burst") if air_burst else None)


def _above(game: Game, unit: Unit, origin: Hex) -> bool:
    if not origin or origin == unit.at:
        return False
    below = game.board.terrain[origin]
    return ground.standing_level(game, unit) > below.level + below.deck


def gun_of(game: Game, unit: Unit) -> Unit | None:
    """The unit itself if it is a gun, or the gun that it serves."""
    return unit if unit.type.kind == "gun" else game.units.get(unit.serves or "")


def _emplacement(game: Game, unit: Unit) -> Modifier | None:
    gun = gun_of(game, unit)
    crew = game.units.get(gun.crew or "") if gun else None
    if not gun or not crew or "emplaced" not in gun.status or crew.type.kind == "squad":
        return None
    in_sangar = unit.inside and works.kind_at(game, unit.at) == "sangar"
    if in_sangar and crew.type.kind != "crew":
        return None
    key = "sangar.emplaced.cover" if in_sangar else "asl.emplacement.cover"
    return unit.rules.modifier(key, "emplaced gun")


def gunshield(game: Game, crew: Unit, attack: Attack) -> Modifier | None:
    gun = gun_of(game, crew)
    if gun is None or not gun.type.gunshield:
        return None
    if crew.type.kind != "crew" or crew.status & {"broken", "pushing"}:
        return None
    if attack.indirect:
        return crew.rules.modifier("asl.gunshield.indirect", "gunshield")
    from_the_front = abs(off_the_bow(gun, attack.origin)) <= crew.rules.asl_gunshield_arc
    if attack.origin not in ("", gun.at) and from_the_front:
        return crew.rules.modifier("asl.gunshield.direct", "gunshield")
    return None


def is_open_ground(rules: Figures, terrain: Terrain) -> bool:
    hinders = terrain.smoke or any(name in terrain.ground for name in _CROPS)
    return not hinders and ground.terrain_cover(rules, "asl", terrain) is None


def hazard(unit: Unit) -> Modifiers:
    """Pushing a gun exposes men to every attack of the turn, in place of the other two risks."""
    if "pushing" not in unit.status:
        return ()
    return counted(unit.rules.modifier("asl.manhandling.hazard", "pushing a gun"))


def exposure(game: Game, firer: Unit, target: Unit, sight: Sight, moving: bool) -> Modifiers:
    """What a foot unit's own movement gives away."""
    rules = firer.rules
    if not moving or not target.type.on_foot or target.status & {"pinned", "pushing"}:
        return ()
    bare = not (sight.hindrance or target.inside or _above(game, target, firer.at))
    return counted(
        rules.modifier("asl.defensive-fire.no-assault", "caught moving")
        if target.in_the_open
        else None,
        rules.modifier("asl.defensive-fire.open-ground", "moving in the open")
        if bare and is_open_ground(rules, ground.underfoot(game, target))
        else None,
    )
