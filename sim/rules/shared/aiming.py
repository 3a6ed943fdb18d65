"""What any fire order must settle first: its target, and the angles between two units."""

from typing import Literal

from msgspec.structs import replace

from sim.board.hexes import Hex, bearing
from sim.errors import Refusal
from sim.model.figures import Modifier
from sim.model.game import Game
from sim.model.orders import Fire
from sim.model.shots import Shot
from sim.model.unit import IN_PLAY, Unit

Aspect = Literal["front", "left", "right", "rear"]


def on_map(game: Game, at: Hex) -> Hex:
    if at not in game.board.terrain:
        raise Refusal("map.geometry", f"{at} is not a hex of this map")
    return at


def enemy_in_sight(game: Game, unit: Unit, target: str | None) -> Unit:
    """The same refusal whether the enemy is out of sight or does not exist."""
    enemy = game.units.get(target or "")
    if enemy is None or enemy.side == unit.side or enemy.stage not in IN_PLAY:
        raise Refusal("turn.fog", f"{unit.side} sees no enemy called {target}")
    return enemy


def aim_hex(game: Game, unit: Unit, order: Fire) -> Hex:
    """The hex that an order names, or that holds the ground unit that it names."""
    if order.target is None:
        if order.at is None:
            raise Refusal("turn.refusal", "a fire order needs a hex or a target")
        return on_map(game, order.at)
    enemy = enemy_in_sight(game, unit, order.target)
    if enemy.airborne:
        raise Refusal("crossing.direct", f"{unit.id} cannot fire that at anything in the air")
    return enemy.at


def first_enemy_at(game: Game, unit: Unit, at: Hex) -> Unit | None:
    for other in game.units_at(at):
        if other.side != unit.side:
            return other
    return None


def target_unit(game: Game, unit: Unit, order: Fire) -> Unit:
    """The unit that an order names, or the first enemy seen in the hex that it names."""
    if order.target is None and order.at is not None:
        if enemy := first_enemy_at(game, unit, on_map(game, order.at)):
            return enemy
        raise Refusal("turn.fog", f"{unit.side} sees no enemy at {order.at}")
    return enemy_in_sight(game, unit, order.target)


def off_the_bow(unit: Unit, other: Hex) -> float:
    """Degrees from a unit's facing to a hex, from -180 (left) to 180 (right); 0 in its own hex."""
    if not other or not unit.at or other == unit.at:
        return 0
    angle = (bearing(unit.at, other) - 60 * unit.facing) % 360
    return angle - 360 if angle > 180 else angle


def aspect(unit: Unit, origin: Hex) -> Aspect:
    """The side of a unit that faces an attack. A boundary belongs to the side nearer the front."""
    angle = off_the_bow(unit, origin)
    if abs(angle) <= (90 if unit.type.kind == "mek" else 30):
        return "front"
    if abs(angle) > 150:
        return "rear"
    return "right" if angle > 0 else "left"


def hexsides(facing: int, direction: int) -> int:
    """The fewest turns from one direction to another."""
    turns = (direction - facing) % 6
    return turns if turns <= 3 else 6 - turns


def enemies(known: Game, side: str) -> list[Unit]:
    """Those in sight."""
    ours = known.knowledge[side]
    return [ours.units[name] for name in ours.watchers]


def marks(known: Game, side: str) -> list[Hex]:
    """Hexes worth a shell: enemies seen or remembered, objectives, works and registered hexes."""
    ours = known.knowledge[side]
    units = (*enemies(known, side), *ours.last_seen.values(), *ours.observed.values())
    hexes = (
        *(unit.at for unit in units if unit.at),
        *(objective.at for objective in known.scenario.victory.hexes),
        *known.works,
        *ours.pre_designated,
    )
    return list(dict.fromkeys(hexes))


def modified(known: Game, unit: Unit, shot: Shot) -> Shot:
    """An aimed shot, with what the ruleset's hooks add to its roll."""
    for hook in known.ruleset.to_hit:
        term = hook(known, unit, shot)
        if term is not None and term.value and not shot.sure:
            rule = known.ruleset.shots.get(shot.manner)  # a physical attack has none
            value = term.value * (rule.harder() if rule else 1)
            term = Modifier(value, term.clause, term.reason)
            shot = replace(shot, modifiers=(*shot.modifiers, term))
    return shot
