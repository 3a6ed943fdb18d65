"""A shell comes down: the roll, the scatter, and then whatever the round does."""

from msgspec.structs import replace

from sim.board.hexes import DIRECTIONS, Hex, step
from sim.model.events import ShellLanded, ShellScattered, ToHitRolled
from sim.model.game import Game
from sim.model.shots import Attack, Shot
from sim.model.terms import total
from sim.rules.shared import shells
from sim.rules.tacops import blast, flak, guided, indirect, mines, ordnance, payloads
from sim.rules.tacops.fall import Fall, fall, scatter_clause


def land(game: Game, shot: Shot) -> list[Attack]:
    if shot.ammo in ordnance.GUIDED:
        return guided.home(game, shot)
    rules = game.units[shot.unit].rules
    fell = fall(rules, shot, game.shell_dice(shot))
    _tell(game, shot, fell)
    if shot.manner == "ada":
        return _ada(game, shot, fell)
    if shot.sky:
        return _on_layer(game, shot, fell)
    if not shot.at:
        return _off_the_map(game, shot, fell)
    at = game.board.scatter(shot.at, fell.direction, fell.hexes)
    whole = shot.manner == "point-blank" and fell.hit
    radius = 0 if whole else ordnance.radius(rules, shot.weapon, shot.ammo)
    seen_by = shells.fall_at(game, shot, at, radius, shot.elevation)
    if at is None:
        return []
    if whole:
        target, splash = game.units[shot.target or ""], rules.point_blank_hit_splash
        return blast.strike_and_splash(game, shot, target, True, splash, "point-blank.hit")
    if shot.manner == "flak":
        return flak.burst_over_map(game, shot, at)
    return _burst(game, shot, at, seen_by)


def _tell(game: Game, shot: Shot, fell: Fall) -> None:
    """The aim at a hex is a secret. Indirect fire tells even its own side only by a spotter."""
    seen_by = (shot.side,) if shot.manner == "direct" else game.sides
    spotter = None
    if shot.manner in ("indirect", "short"):
        spotter = indirect.watching(game, shot)
        seen_by = (shot.side,) if spotter else ()
    if fell.dice:
        counter_battery = shot.manner == "indirect" and shot.target
        clause = "counter-battery.aim" if counter_battery else shot.modifiers[0].clause
        number, modifiers = total(shot.modifiers), shot.modifiers
        aim = (shot.at, shot.target, shot.id)
        rolled = ToHitRolled(
            shot.unit, clause, shot.weapon, number, modifiers, fell.dice, fell.hit, *aim
        )
        game.emit(rolled, seen_by)
    if fell.hexes:
        way = DIRECTIONS[fell.direction]
        event = ShellScattered(shot.id, scatter_clause(shot), way, fell.hexes, fell.scatter_dice)
        game.emit(event, seen_by)
    if spotter:
        indirect.learn(game, shot, spotter, fell.hit)


def _burst(game: Game, shot: Shot, at: Hex, seen_by: tuple[str, ...]) -> list[Attack]:
    cell = list(ordnance.pattern(game.units[shot.unit].rules, shot.weapon, shot.ammo))
    if ordnance.bursts(shot.ammo):
        mines.clear_by_shell(game, shot, at, seen_by)
        return blast.ground_burst(game, shot, at, cell)
    if shot.ammo in ordnance.MINES:
        mines.lay(game, shot, at, cell[0], seen_by)
        return []
    return payloads.release(game, shot, at, cell)


def _ada(game: Game, shot: Shot, fell: Fall) -> list[Attack]:
    at = shot.at if fell.hit else ""
    game.tell_of_fall(
        ShellLanded(shot.id, shot.side, shot.ammo, at, 0, shot.elevation, not fell.hit)
    )
    if not fell.hit:
        return []
    damage = ordnance.strength_at(game.units[shot.unit].rules, shot.weapon, shot.ammo, 0)
    attack = blast.on_unit(game, shot, game.units[shot.target or ""], damage, "ordnance.ada")
    return [replace(attack, blow="shot", group=max(1, damage))]


def _on_layer(game: Game, shot: Shot, fell: Fall) -> list[Attack]:
    hexes = fell.hexes // game.units[shot.unit].rules.flak_altitude_maps_divisor
    sky = step(shot.sky, fell.direction, hexes) if fell.hit or hexes else None
    game.tell_of_fall(
        ShellLanded(shot.id, shot.side, shot.ammo, elevation=shot.elevation, lost=not sky)
    )
    return flak.burst_on_layer(game, shot, sky) if sky else []


def _off_the_map(game: Game, shot: Shot, fell: Fall) -> list[Attack]:
    """Each gun there stands alone, and takes whichever ring reaches it."""
    target = game.units[shot.target or ""]
    seen_by = (target.side,) if target.in_play else ()
    game.tell_of_fall(ShellLanded(shot.id, shot.side, shot.ammo), seen_by)
    damage = ordnance.strength_at(game.units[shot.unit].rules, shot.weapon, shot.ammo, fell.hexes)
    return [blast.on_unit(game, shot, target, damage, "counter-battery.aim")] if damage else []
