"""Direct weapons and TAG: the ordinary tacops attack."""

from dataclasses import dataclass
from typing import Final

from sim.board.hexes import distance
from sim.board.terrain import Terrain
from sim.errors import Refusal
from sim.model.derived import derived
from sim.model.figures import Figures, Modifier, Modifiers
from sim.model.game import Game
from sim.model.orders import Fire
from sim.model.shots import Shot
from sim.model.terms import counted, total
from sim.model.unit import Unit
from sim.rules.shared import aiming, ground, seeing, weather
from sim.rules.tacops import gunnery, ordnance

CLAUSE: Final = "tacops.to-hit"
_WEATHER: Final[dict[str, weather.Column]] = {
    "missile": "missile",
    "ballistic": "ballistic",
    "rifle": "rifle",
}


@dataclass(slots=True)
class Weapon:
    name: str
    kind: str
    damage: int | float
    ranges: list[int]
    minimum: int = 0
    rack: int = 0
    group: int = 0
    burst: int = 0


@derived
def weapon(rules: Figures, name: str) -> Weapon:
    row = f"tacops.weapons.{name}"
    figures = {column: rules[f"{row}.{column}"] for column in rules.under(row)}
    return Weapon(name, figures.pop("class"), **figures)


@derived
def _armament(rules: Figures, names: tuple[str, ...], tags: bool) -> tuple[Weapon, ...]:
    known = [weapon(rules, name) for name in names if f"tacops.weapons.{name}.class" in rules]
    return tuple(one for one in known if (one.kind == "tag") == tags)


def armament(unit: Unit, tags: bool = False) -> tuple[Weapon, ...]:
    """Its direct weapons, or its TAG."""
    return _armament(unit.rules, unit.type.weapons, tags)


@derived
def longest_range(rules: Figures, names: tuple[str, ...]) -> int:
    return max([one.ranges[-1] for one in _armament(rules, names, False)], default=-1)


def aim(game: Game, unit: Unit, order: Fire) -> list[Shot]:
    """A shot for each weapon that bears; if none does, the first one's reason is the refusal."""
    chosen = armament(unit)
    if order.weapon is not None:
        chosen = tuple([one for one in chosen if one.name == order.weapon])
    if not chosen:
        raise Refusal("tacops.weapons", f"{unit.id} has no {order.weapon or 'direct weapon'}")
    if unit.fired:
        raise Refusal("turn.simultaneous", f"{unit.id} has already fired this turn")
    target = aiming.target_unit(game, unit, order)
    situation = _situation(game, unit, target)
    shots: list[Shot] = []
    refusals = []  # their words alone: a kept exception would hold every frame above it
    away = distance(unit.at, target.at)
    for one in [one for one in chosen if away <= one.ranges[-1]] or chosen:
        try:
            _check_ammo(unit, one, shots)
            shots.append(_aim_one(game, unit, one, target, situation))
        except Refusal as refusal:
            refusals.append((refusal.clause, refusal.reason))
    if not shots:
        raise Refusal(*refusals[0])
    return shots


def aim_tag(game: Game, unit: Unit, target_id: str) -> Shot:
    tags = armament(unit, tags=True)
    if not tags:
        raise Refusal("tacops.tag", f"{unit.id} carries no TAG")
    if unit.done:
        raise Refusal("point-blank.who", f"{unit.id} does nothing more after its point-blank shot")
    target = aiming.enemy_in_sight(game, unit, target_id)
    if target.airborne:
        raise Refusal("tacops.tag", "TAG marks only units on the ground")
    return _aim_one(game, unit, tags[0], target, _situation(game, unit, target))


def _check_ammo(unit: Unit, one: Weapon, aimed: list[Shot]) -> None:
    """A weapon with no line in the unit's load never runs out."""
    if one.name not in unit.ammo:
        return
    already = [shot.weapon for shot in aimed].count(one.name) if aimed else 0
    if ordnance.rounds_left(unit, one.name) <= already:
        raise Refusal("tacops.ammunition", f"{unit.id} has no {one.name} ammunition left")


def in_arc(unit: Unit, target: Unit) -> bool:
    kind = unit.type.kind
    if unit.type.men or "turret" in unit.type.armour:
        return True
    half_width = unit.rules["tacops.arcs.mek" if kind == "mek" else "tacops.arcs.hull"]
    return bool(abs(aiming.off_the_bow(unit, target.at)) <= half_width)


def _situation(game: Game, unit: Unit, target: Unit) -> Modifiers:
    """The terms that are the same for every weapon."""
    if unit.stage != "map" or target.stage != "map":
        raise Refusal("map.altitude", "direct weapons work only on the map itself")
    if not in_arc(unit, target):
        raise Refusal("tacops.arcs", f"{target.id} is outside {unit.id}'s arc of fire")
    sight = seeing.line_of_fire(game, unit, target.at, target.top, CLAUSE)
    partial = has_partial_cover(game, unit, target)
    return (
        gunnery.skill(unit, CLAUSE),
        *gunnery.condition(unit),
        *gunnery.evasion(unit, target),
        *seeing.hindrances(sight),
        *cover(game, unit, target, partial),
        *gunnery.darkness(game, unit, target.at),
    )


def has_partial_cover(game: Game, firer: Unit, target: Unit) -> bool:
    standing = target.type.kind == "mek" and "prone" not in target.status
    return standing and ground.legs_covered(game, firer, target)


def cover(game: Game, unit: Unit, target: Unit, partial: bool) -> Modifiers:
    if target.elevation:
        return ()
    rules, terrain = unit.rules, ground.around(ground.underfoot(game, target), target.top)
    fortified = "fortified" in terrain.ground and target.type.holds_works
    # The other systems count a work's cover when they take the harm.
    dug_in = (target.inside or fortified) and target.plays_by.digs_in
    terms = cover_in(rules, terrain, dug_in, partial)
    if "planted-fields" in terrain.ground and target.type.on_foot:
        terms += counted(rules.modifier("sight.fields.cover", "in planted fields"))
    if "bogged" in target.status:
        terms += counted(rules.modifier("map.bog.to-hit", "target bogged"))
    return terms


@derived
def cover_in(rules: Figures, terrain: Terrain, dug_in: bool, partial: bool) -> Modifiers:
    return counted(
        ground.terrain_cover(rules, "tacops", terrain),
        rules.modifier(f"{CLAUSE}.smoke.{terrain.smoke}", "in smoke") if terrain.smoke else None,
        rules.modifier(f"{CLAUSE}.dug-in", "dug in") if dug_in else None,
        rules.modifier(f"{CLAUSE}.partial-cover", "partial cover") if partial else None,
    )


@derived
def _at_range(rules: Figures, name: str, away: int) -> Modifiers:
    """The terms that are a weapon's own."""
    one = weapon(rules, name)
    same_hex = one.kind == "rifle" and not away
    too_close = one.minimum - away + 1 if away <= one.minimum > 0 else 0
    terms = counted(
        gunnery.bracket(rules, away, one.ranges),
        Modifier(too_close, CLAUSE, "minimum range") if too_close else None,
        rules.modifier("tacops.infantry.same-hex", "same hex") if same_hex else None,
    )
    return terms + weather.to_hit(rules, _WEATHER.get(one.kind, "energy"))


def _aim_one(game: Game, unit: Unit, one: Weapon, target: Unit, situation: Modifiers) -> Shot:
    rules, away = unit.rules, distance(unit.at, target.at)
    if away > one.ranges[-1]:
        raise Refusal(CLAUSE, f"the {one.name} reaches {one.ranges[-1]} hexes, not {away}")
    modifiers = situation + _at_range(rules, one.name, away)
    if (number := total(modifiers)) > rules.tacops_to_hit_most:
        raise Refusal(CLAUSE, f"the {one.name} would need {number} to hit")
    return Shot(
        unit=unit.id,
        side=unit.side,
        turn=game.turn,
        manner="tag" if one.kind == "tag" else "weapon",
        weapon=one.name,
        origin=unit.at,
        at=target.at,
        target=target.id,
        range=away,
        modifiers=modifiers,
        strength=unit.men if one.kind == "rifle" else one.damage,
        legs_covered=has_partial_cover(game, unit, target),
    )
