"""Sangars, foxholes and trenches: where they go, who fits, and what cover they give."""

from collections.abc import Sequence
from typing import Final, Literal

from sim.board.hexes import Hex, direction
from sim.board.terrain import Terrain, cliff_between, is_marsh, is_rubble
from sim.errors import Refusal
from sim.model.events import UnitMoved, WorkDestroyed
from sim.model.figures import Figures, Modifier
from sim.model.game import Game
from sim.model.shots import Attack
from sim.model.unit import Unit
from sim.model.unit_type import UnitType

Threat = Literal["direct", "indirect", "overrun"]

_CAPACITY: Final = {"sangar": "sangar.capacity", "foxhole": "asl.foxhole", "trench": "asl.trench"}
_COVER: Final = _CAPACITY | {"sangar": "sangar.cover"}
_GUN_HANDS: Final = ("crew", "half-squad")


def site_fault(rules: Figures, kind: str, terrain: Terrain) -> str | None:
    """Why a work cannot be set up on this ground (sangar.setup)."""
    ground = terrain.ground
    in_town = kind == "sangar" and rules.sangar_setup_town
    paved = terrain.road or "pavement" in ground
    bans = (
        ("on sand", "sand" in ground and kind != "foxhole"),
        ("in water", terrain.water or terrain.bridge),
        ("in marsh", is_marsh(terrain)),
        ("on magma", "magma-crust" in ground or "liquid-magma" in ground),
        ("on impassable ground", "impassable" in ground or terrain.building == "wall"),
        ("in a building", terrain.building and not in_town),
        ("in rubble", is_rubble(terrain) and not in_town),
        ("on paving", paved and not in_town),
    )
    return next((f"a {kind} cannot be {where}" for where, banned in bans if banned), None)


def room_fault(rules: Figures, kind: str, occupants: Sequence[UnitType]) -> Refusal | None:
    """Why these units cannot all be inside one work."""
    clause = _CAPACITY[kind]
    kinds: list[str] = [occupant.kind for occupant in occupants]
    if not all(occupant.holds_works for occupant in occupants):
        return Refusal("crossing.cover", f"only foot units, guns and machines can hold a {kind}")
    if kind == "foxhole" and "gun" in kinds:
        return Refusal(clause, "a foxhole takes no gun")
    leaders = rules.sangar_capacity_leaders
    if kinds.count("leader") > leaders:
        return Refusal(clause, f"a {kind} holds no more than {leaders} leaders")
    # A gun counts as a whole squad, with or without the men who serve it.
    unserved = max(0, kinds.count("gun") - sum(map(kinds.count, _GUN_HANDS)))
    squads = rules[f"{clause}.squads"]
    if sum(occupant.size for occupant in occupants) + unserved / 2 > squads:
        holds = "one squad, or one gun with its crew" if squads == 1 else f"{squads} squads"
        return Refusal(clause, f"a {kind} holds no more than {holds}")
    return None


def occupants(game: Game, at: Hex) -> list[Unit]:
    return [unit for unit in game.units_at(at) if unit.inside]


def entry_fault(
    game: Game, unit: Unit, at: Hex, types: Sequence[UnitType] = (), party: Sequence[str] = ()
) -> Refusal | None:
    """Why a unit cannot go inside the work at a hex; `types` are all who would go in with it."""
    work = game.works.get(at)
    if work is None:
        return Refusal("sangar.foxhole", f"there is no work at {at} to go into")
    types = types or (unit.type,)
    inside = [u for u in occupants(game, at) if u.id != unit.id and u.id not in party]
    if work.kind != "sangar":
        inside = [other for other in inside if other.side == unit.side]
    elif any(other.side != unit.side and not other.abandoned for other in inside):
        return Refusal("sangar.melee", "the enemy holds that sangar, so this side stays outside")
    elif any(u.abandoned for u in inside) and any(t.kind not in _GUN_HANDS for t in types):
        return Refusal("sangar.recovery", "only a crew or half-squad may join an abandoned gun")
    return room_fault(unit.rules, work.kind, [*(other.type for other in inside), *types])


def kind_at(game: Game, at: Hex) -> str | None:
    work = game.works.get(at)
    return work.kind if work else None


def connected(game: Game, here: Hex, there: Hex) -> bool:
    """A trench joins the next trench or sangar, unless a cliff lies between (sangar.trench)."""
    kinds = (kind_at(game, here), kind_at(game, there))
    if "trench" not in kinds or None in kinds or "foxhole" in kinds:
        return False
    near, far = game.board.terrain[here], game.board.terrain[there]
    if cliff_between(near, far, direction(here, there) or 0):
        return False
    return bool(abs(near.level - far.level) <= game.rules.map_terrain_slopes_asl_foot_most)


def joins_trench(game: Game, at: Hex) -> bool:
    beside = game.works.keys() & game.board.neighbours(at)
    return any(connected(game, at, near) for near in beside)


def threat_of(attack: Attack) -> Threat:
    if attack.blow == "overrun":
        return "overrun"
    return "indirect" if attack.indirect else "direct"


def work_cover(game: Game, unit: Unit, threat: Threat) -> Modifier | None:
    if not unit.inside:
        return None
    kind = game.works[unit.at].kind
    key = f"{_COVER[kind]}.{threat}"
    if kind == "foxhole" and "sand" in game.board.terrain[unit.at].ground:
        value = unit.rules[key] // unit.rules.asl_cover_sand_divisor
        return unit.rules.quote(key, value, "foxhole in sand")
    return unit.rules.modifier(key, kind)


def best(*covers: Modifier | None) -> Modifier | None:
    """Covers do not add up. Of equals, the first is named."""
    found = None
    for cover in covers:
        if cover and (found is None or cover.value > found.value):
            found = cover
    return found


def destroy_sangar(game: Game, at: Hex, clause: str, by: str) -> None:
    """Remove the sangar at a hex, if there is one. Whoever held it is now outside."""
    if kind_at(game, at) != "sangar":
        return
    game.works = {site: work for site, work in game.works.items() if site != at}
    game.emit(WorkDestroyed("sangar", at, clause, by))
    for unit in occupants(game, at):
        unit.inside = False
        game.report(unit, UnitMoved(unit.id, clause, at, facing=unit.facing))
