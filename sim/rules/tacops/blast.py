"""The attacks that a bursting shell makes (blast.units)."""

import math
from collections.abc import Sequence

from msgspec.structs import replace

from sim.board.hexes import Hex
from sim.model.game import Game
from sim.model.shots import Attack, Shot
from sim.model.unit import Unit
from sim.rules.tacops import ordnance


def on_hex(game: Game, shot: Shot, at: Hex, damage: int, clause: str, origin: Hex = "") -> Attack:
    rules = game.units[shot.unit].rules
    cluster = shot.ammo == "cluster"
    return Attack(
        by=shot.unit,
        side=shot.side,
        clause="ordnance.cluster" if cluster and clause == "blast.units" else clause,
        blow="blast",
        at=at,
        strength=damage,
        origin=origin or shot.origin,
        group=rules.blast_units_group,
        he=damage >= rules.crossing_blast_he_points,
        indirect=shot.manner in ("indirect", "short"),
        ignores_works=cluster and rules.ordnance_cluster_ignores_works,
        scars=True,
    )


def on_unit(game: Game, shot: Shot, unit: Unit, damage: int, clause: str) -> Attack:
    return replace(on_hex(game, shot, unit.at, damage, clause), victims=(unit.id,), scars=False)


def ground_burst(game: Game, shot: Shot, at: Hex, rings: Sequence[int]) -> list[Attack]:
    """An attack for each hex in the rings where there is anything to harm."""
    board, works, attacks = game.board, game.works, []
    first, second = game.knowledge.values()
    for away, damage in enumerate(rings):
        for near in board.ring(at, away) if damage > 0 else ():
            terrain = board.terrain[near]
            built_up = terrain.woods or terrain.jungle or terrain.building or near in works
            breakable = terrain.bears or (terrain.water and "ice" in terrain.ground)
            if built_up or breakable or near in first.stacks or near in second.stacks:
                attack = on_hex(game, shot, near, damage, "blast.units", at if away else "")
                attacks += at_the_surface(game, attack, not away) if terrain.water else [attack]
    if at in first.stacks or at in second.stacks:
        attacks += _on_flyers(game, shot, at, rings[0])
    return attacks


def at_the_surface(game: Game, attack: Attack, carries_down: bool) -> list[Attack]:
    """Water keeps an attack off a submerged Mek, but a burst right above it carries down."""
    there = game.units_at(attack.at)
    if all(unit.top > 0 for unit in there):
        return [attack]
    attacks = [replace(attack, victims=tuple([unit.id for unit in there if unit.top > 0]))]
    for unit in there:
        percents = unit.rules.map_water_blast_percent
        if carries_down and 0 <= -unit.top < len(percents):
            damage = math.ceil(attack.strength * percents[-unit.top] / 100)
            attacks.append(replace(attack, victims=(unit.id,), strength=damage, scars=False))
    return attacks


def _on_flyers(game: Game, shot: Shot, at: Hex, centre: int) -> list[Attack]:
    loss = game.units[shot.unit].rules.blast_units_loss_a_level
    attacks = []
    for unit in game.units.values():
        if unit.elevation and unit.at == at and unit.stage == "map" and unit.type.kind == "vtol":
            damage = centre - unit.elevation * loss
            if damage > 0:
                attacks.append(on_unit(game, shot, unit, damage, "blast.units"))
    return attacks


def strike_and_splash(
    game: Game, shot: Shot, target: Unit, hit: bool, splash: int, clause: str
) -> list[Attack]:
    """One whole round on one unit, and a splash on the rest of its hex (or on it, after a miss)."""
    damage = ordnance.strength_at(game.units[shot.unit].rules, shot.weapon, shot.ammo, 0)
    strike = replace(on_unit(game, shot, target, damage, clause), group=max(1, damage))
    if shot.manner == "point-blank" or not target.type.on_foot:
        strike = replace(strike, blow="shot")  # a guided round stays area effect on men
    struck = (target.id, target.crew, target.serves) if hit else ()  # a gun and its crew are one
    others = tuple(unit.id for unit in game.units_at(target.at) if unit.id not in struck)
    spray = replace(on_hex(game, shot, target.at, splash, clause), victims=others, scars=False)
    return [strike] * hit + [spray] * bool(others)
