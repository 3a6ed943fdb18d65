"""The bombardment before turn 1, which tests morale and does not use the fire table."""

from collections.abc import Sequence
from typing import Final

from sim.board.hexes import Hex, coords
from sim.model.events import Rolled
from sim.model.figures import Modifier
from sim.model.game import Game
from sim.model.terms import counted
from sim.model.unit import Unit
from sim.rules.asl import cover, morale, tanks
from sim.rules.shared import ground, losses, seeing, works
from sim.rules.shared.rolls import roll

CLAUSE: Final = "asl.bombardment"
_BOARD_ROWS: Final = 10


def beaten_zone(game: Game, side: str, zone: Sequence[Hex]) -> list[Hex]:
    """Dice spare rows, the second half counting from 7. On the map the numbers repeat every ten."""
    half = game.rules.asl_bombardment_sparing_dice
    faces = game.dice(side).roll("bombardment", 2 * half)
    rows = {*faces[:half], *(face + 6 for face in faces[half:])}
    endings = [row % _BOARD_ROWS for row in sorted(rows) if row <= _BOARD_ROWS]
    outcome = f"{side}'s bombardment spares rows ending in {', '.join(map(str, endings))}"
    game.emit(Rolled("bombardment", CLAUSE, faces, sum(faces), outcome))
    return [at for at in zone if coords(at)[1] % _BOARD_ROWS not in endings]


def shell(game: Game, units: Sequence[Unit]) -> None:
    """The asl units of one hex."""
    sheltering = [unit for unit in units if unit.inside]
    failed = [
        unit.id for unit in morale.leaders_first(units) if unit.type.on_foot and _fails(game, unit)
    ]
    for unit in units:
        if unit.type.kind == "tank" or unit.abandoned or unit.crew in failed:
            _equipment_check(game, unit)
    if any(not unit.in_play for unit in sheltering):
        works.destroy_sangar(game, units[0].at, "sangar.kia", "")


def _fails(game: Game, unit: Unit) -> bool:
    rules, sand = unit.rules, "sand" in ground.underfoot(game, unit).ground
    modifiers = counted(
        rules.modifier(f"{CLAUSE}.check", "bombardment"),
        *(
            Modifier(-tem.value, tem.clause, tem.reason)
            for tem in cover.tem(game, unit, "indirect", "")
        ),
        rules.modifier(f"{CLAUSE}.sand", "sand") if sand else None,
    )
    rolled, passed = morale.morale_check(game, unit, modifiers, "", CLAUSE)
    if not passed or "pinned" in unit.status:
        seeing.reveal(game, unit)
    if not passed and rolled.doubles and rolled.original < rules.asl_morale_casualty_on:
        morale.reduce(game, unit, CLAUSE, "")
    return not passed


def _equipment_check(game: Game, unit: Unit) -> None:
    rules, kind = unit.rules, unit.type.kind
    thin = kind == "tank" and max(unit.type.armour.values()) <= rules.asl_to_kill_thin_armour
    level = rules[f"{CLAUSE}.{'thin' if thin else kind}-morale"]
    rolled = roll(game.dice(unit.id), "morale")
    short = rolled.final - level
    if short <= 0:
        rolled.tell(game, unit, CLAUSE, "passes", level)
    elif short >= rules.asl_bombardment_destroyed_by:
        rolled.tell(game, unit, CLAUSE, "destroyed", level)
        losses.destroy(game, unit, CLAUSE, "")
    elif kind == "gun":
        rolled.tell(game, unit, CLAUSE, "jammed", level)
        losses.set_status(game, unit, CLAUSE, gain=["jammed"])
    else:
        rolled.tell(game, unit, CLAUSE, "immobilised", level)
        tanks.disable(game, unit, False, "")
