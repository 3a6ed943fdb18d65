"""Direct weapons and TAG: the ordinary tacops attack."""

from msgspec import Struct

from sim.board.hexes import distance
from sim.board.terrain import Terrain
from sim.errors import Refusal
from sim.model.events import ShotFired, ToHitRolled
from sim.model.figures import Figures, Modifier, Modifiers, counted, derived, total
from sim.model.game import Game
from sim.model.orders import Fire
from sim.model.shots import Attack, Blow, Shot
from sim.model.unit import Unit
from sim.rules.shared import aiming, ground, seeing, weather
from sim.rules.shared.rolls import roll
from sim.rules.tacops import boresight, gunnery, ordnance, payloads

CLAUSE = "tacops.to-hit"
_WEATHER: dict[str, weather.Column] = {
    "missile": "missile",
    "ballistic": "ballistic",
    "rifle": "rifle",
}


class Weapon(Struct, frozen=True):
    name: str
    kind: str
    damage: float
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
    for one in chosen:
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
    return (
        gunnery.skill(unit, CLAUSE),
        *gunnery.condition(unit),
        *gunnery.evasion(unit, target),
        *seeing.hindrances(sight),
        *_cover(game, unit, target),
        *gunnery.darkness(game, unit, target.at),
    )


def _cover(game: Game, unit: Unit, target: Unit) -> Modifiers:
    if target.elevation:
        return ()
    # The other systems count a work's cover when they take the harm.
    dug_in = target.inside and target.type.system == "tacops"
    partial = target.type.kind == "mek" and _legs_covered(game, unit, target)
    return _cover_in(unit.rules, game.board.terrain[target.at], dug_in, partial)


@derived
def _cover_in(rules: Figures, terrain: Terrain, dug_in: bool, partial: bool) -> Modifiers:
    return counted(
        ground.terrain_cover(rules, "tacops", terrain),
        rules.modifier(f"{CLAUSE}.smoke.{terrain.smoke}", "in smoke") if terrain.smoke else None,
        rules.modifier(f"{CLAUSE}.dug-in", "dug in") if dug_in else None,
        rules.modifier(f"{CLAUSE}.partial-cover", "partial cover") if partial else None,
    )


def _legs_covered(game: Game, unit: Unit, mek: Unit) -> bool:
    terrain = game.board.terrain
    if terrain[mek.at].water == 1:
        return True
    eye = terrain[mek.at].level + 1
    if terrain[unit.at].level + unit.top - 1 > eye:
        return False
    beside = [
        terrain[at] for at in game.board.crossed(unit.at, mek.at) if distance(at, mek.at) == 1
    ]
    return any(t.level + (t.height if t.building else 0) == eye for t in beside)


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
    if (number := total(modifiers)) > rules["tacops.to-hit.most"]:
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
        legs_covered=target.type.kind == "mek" and _legs_covered(game, unit, target),
    )


def resolve(game: Game, shot: Shot) -> list[Attack]:
    unit, target = game.units[shot.unit], game.units[shot.target or ""]
    game.emit(ShotFired(unit.id, shot.manner, shot.weapon, shot.at, target.id))
    if unit.boresight and not unit.shelled:  # a shell of this same phase shows the record itself
        boresight.spoil(game, unit)
    if not target.in_play:
        return []
    dice = game.dice(unit.id, target.id).roll("tag" if shot.manner == "tag" else "to-hit")
    number = total(shot.modifiers)
    hit, clause = sum(dice) >= number, "tacops.tag" if shot.manner == "tag" else CLAUSE
    game.emit(
        ToHitRolled(
            unit.id, clause, shot.weapon, number, shot.modifiers, dice, hit, shot.at, target.id
        )
    )
    if hit and shot.manner == "tag":
        game.knowledge[unit.side].designated += (target.id,)
    return [_attack(game, unit, target, shot)] if hit and shot.manner == "weapon" else []


def _attack(game: Game, unit: Unit, target: Unit, shot: Shot) -> Attack:
    one = weapon(unit.rules, shot.weapon)
    blow: Blow = "burst" if one.burst else "shot"
    damage = one.damage
    if one.kind == "rifle":
        blow, damage = "small-arms", volley(game, unit, int(shot.strength), target.id)
    elif one.rack:
        blow, damage = "missiles", one.damage * _cluster(game, unit, one.rack, target.id)
    elif one.kind == "laser":
        damage = max(0, damage - _inhibited(game, unit, shot))
    return Attack(
        by=unit.id,
        side=unit.side,
        clause="tacops.weapons",
        blow=blow,
        at=target.at,
        strength=damage,
        origin=shot.origin,
        victims=(target.id,),
        group=one.group or max(1, int(damage)),
        burst=one.burst,
        legs_covered=shot.legs_covered,
    )


def volley(game: Game, unit: Unit, troopers: int, target: str) -> int:
    """The damage that so many rifles do."""
    hits = _cluster(game, unit, troopers, target)
    return int(hits * weapon(unit.rules, "rifles").damage + 0.5)


@derived
def _racks(rules: Figures) -> list[int]:
    return sorted(map(int, rules.under("tacops.cluster-table")), reverse=True)


def _cluster(game: Game, unit: Unit, size: int, target: str) -> int:
    """A size with no column is made up from the largest that fit, all read on one roll."""
    rolled = roll(game.dice(unit.id, target), "cluster")
    hits, left = 0, size
    for rack in _racks(unit.rules):
        racks, left = divmod(left, rack)
        if racks:
            hits += racks * unit.rules[f"tacops.cluster-table.{rack}"][rolled.final - 2]
    hits += left
    game.emit(rolled.event(unit.id, "tacops.cluster-table", f"{hits} of {size} hit"))
    return hits


def _inhibited(game: Game, unit: Unit, shot: Shot) -> int:
    clouds = [cloud for cloud in payloads.clouds(game) if cloud.kind == "laser-inhibiting"]
    if not clouds:
        return 0
    line = (*game.board.crossed(shot.origin, shot.at), shot.at)
    hexes = sum(any(at in cloud.hexes for cloud in clouds) for at in line)
    return int(hexes * unit.rules["ordnance.laser-inhibiting.damage"])
