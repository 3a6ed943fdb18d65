"""Minefields: laying, setting off and clearing them."""

from msgspec.structs import replace

from sim.board.hexes import Hex, distance
from sim.model.events import MinesChanged
from sim.model.figures import Figures
from sim.model.game import Game
from sim.model.records import Minefield
from sim.model.shots import Attack, Shot
from sim.model.terms import band
from sim.model.unit import Unit
from sim.rules.shared import seeing
from sim.rules.shared.rolls import roll
from sim.rules.tacops import ordnance


def record(game: Game, field: Minefield, seen_by: tuple[str, ...]) -> None:
    """Set a field's density, on the map and for the sides that learn of it."""
    key = (field.at, field.kind)
    # Who laid a field, and a vibrabomb's setting, stay its owner's secret.
    for side in (None, *seen_by):
        mines = game.knowledge[side].mines if side else game.mines
        if field.density <= 0:
            mines.pop(key, None)
        else:
            mines[key] = field if side in (None, field.side) else replace(field, by="", setting=0)
    event = MinesChanged(field.at, field.kind, max(0, field.density), f"ordnance.{field.kind}")
    game.emit(event, seen_by)


def lay(game: Game, shot: Shot, at: Hex, density: int, seen_by: tuple[str, ...]) -> None:
    """Fields of one kind add up, but a side that knew nothing of the first sees only the second."""
    key, most = (at, ordnance.MINES[shot.ammo]), game.units[shot.unit].rules.ordnance_fascam_most
    field = Minefield(*key, min(density, most), shot.side, shot.unit, shot.setting)
    if earlier := game.mines.get(key):
        knowing = tuple(side for side in seen_by if key in game.knowledge[side].mines)
        if unaware := tuple(side for side in seen_by if side not in knowing):
            record(game, field, unaware)
        field, seen_by = replace(field, density=min(density + earlier.density, most)), knowing
    record(game, field, seen_by)


def clear_by_shell(game: Game, shot: Shot, at: Hex, seen_by: tuple[str, ...]) -> None:
    for key, field in list(game.mines.items()):
        if field.at != at:
            continue
        knowing = tuple(side for side in seen_by if key in game.knowledge[side].mines)
        rolled = roll(game.shell_dice(shot), "mine-clearing")
        number = game.rules.ordnance_fascam_cleared_on
        cleared = rolled.final >= number
        outcome = "mines cleared" if cleared else "mines remain"
        game.emit(replace(rolled.event("", "ordnance.fascam", outcome, number), at=at), knowing)
        if cleared:
            record(game, replace(field, density=0), knowing)


def tread(game: Game, unit: Unit) -> list[Attack]:
    """A unit has entered a hex on the ground."""
    attacks = []
    for field in list(game.mines.values()):
        if field.kind == "vibrabomb":
            attacks += _shake(game, unit, field)
        elif field.at == unit.at:
            attacks += _trip(game, unit, field)
    return attacks


def _own_trigger(rules: Figures, density: int) -> int:
    return int(rules.ordnance_fascam_triggers[band(density, rules.ordnance_fascam_densities)])


def trigger_number(unit: Unit, density: int) -> int:
    if unit.type.gait == "hover":
        return unit.rules.ordnance_fascam_hover
    light_step: int = unit.rules.ordnance_fascam_infantry if unit.type.on_foot else 0
    return _own_trigger(unit.rules, density) + light_step


def _trip(game: Game, unit: Unit, field: Minefield) -> list[Attack]:
    clause, rules = f"ordnance.{field.kind}", unit.rules
    dice, number = game.dice(unit.id, field.at), trigger_number(unit, field.density)
    rolled = roll(dice, "mine")
    if rolled.final < number:  # nobody learns of a field from crossing it safely
        game.emit(rolled.event(unit.id, clause, "passes safely", number), ())
        return []
    rolled.tell(game, unit, clause, "sets off a mine", number)
    seen_by, density = game.events[-1].seen_by, field.density
    if density >= rules.ordnance_fascam_never_thins_under:
        rolled, number = roll(dice, "mine-thinning"), _own_trigger(rules, density)
        thins = rolled.final >= number
        rolled.tell(game, unit, clause, "the field thins" if thins else "the field holds", number)
        density -= rules.ordnance_fascam_thinning if thins else 0
    record(game, replace(field, density=density), seen_by)
    return [_attack(field, (unit.id,))]


def _shake(game: Game, unit: Unit, field: Minefield) -> list[Attack]:
    if unit.type.kind != "mek":
        return []
    over, each = unit.type.tons - field.setting, unit.rules.ordnance_vibrabomb_tons_a_hex
    if over <= -each or distance(unit.at, field.at) > max(0, over // each):
        return []
    density = field.density - unit.rules.ordnance_vibrabomb_thinning
    record(game, replace(field, density=density), seeing.witnesses(game, field.at))
    return [_attack(field, None)]


def _attack(field: Minefield, victims: tuple[str, ...] | None) -> Attack:
    return Attack(
        by=field.by,
        side=field.side,
        clause=f"ordnance.{field.kind}",
        blow="mine",
        at=field.at,
        strength=field.density,
        victims=victims,
        cover_counted=True,
    )
