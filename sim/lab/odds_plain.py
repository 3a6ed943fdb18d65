"""The quick form of the odds: one weapon and its target, set up on an open, endless plain."""

import re
from collections.abc import Sequence
from typing import Any, NamedTuple

from msgspec import Struct
from msgspec.structs import replace

from sim.board.hexes import coords, label
from sim.errors import Fault, InputError, Refusal
from sim.formats import catalogue
from sim.formats.megamek.library import UnknownUnit
from sim.formats.resolve import layers
from sim.formats.resolve.build import resolved
from sim.formats.typed_yaml import words
from sim.formats.typed_yaml.tree import Faults, from_python
from sim.lab.named_unit import NamedUnit, named_unit
from sim.lab.odds import MODES, Aim, Answer, after_set_up, answer, named, watch
from sim.model.figures import Figures
from sim.model.game import Game
from sim.model.records import Adjustment, Tally
from sim.model.scenario import Scenario
from sim.model.unit import Pace, Unit
from sim.model.unit_type import UnitType
from sim.rules.asl import demolition
from sim.rules.tacops import flak, ordnance

_MARGIN = 12  # the most rings that a round can have, so nothing that counts leaves the map
_AIM = label(_MARGIN + 1, _MARGIN + 1)
_IN_SIGHT = 130  # beyond any visual range; a firer farther off needs no map under it
_HOLLOW = 5  # levels
_PACES: dict[str, Pace] = {"still": "still", "walked": "walked", "ran": "ran", "jumped": "jumped"}
_BATTERY = re.compile(r"oba-?([0-9]{1,9})(?:-?mm)?")
_WORKS = {"sangar": "sangars", "foxhole": "foxholes", "trench": "trenches"}
_FIRER, _TARGET = "firer", "target"


class Question(Struct, frozen=True, kw_only=True):
    weapon: str
    range: int | None = None
    ammo: str | None = None
    mode: str | None = None
    moved: str | None = None
    gunnery: int | None = None
    skill: int | None = None
    misses: int | None = None
    cover: str | None = None
    target: str | None = None
    altitude: int | None = None
    heat: int | None = None
    target_moved: int | None = None  # hexes
    target_jumped: bool | None = None


class Stage(NamedTuple):
    """The position that a question describes."""

    game: Game
    firer: Unit
    aim: Aim
    hexes: int
    read: set[str]  # fills with the figures that the game reads


def on_the_plain(question: Question, overrides: Sequence[str] = ()) -> Answer:
    """The two units are `sides.blue.units.firer` and `sides.red.units.target` to an override."""
    game, firer, aim, _, read = staged(question, overrides)
    return answer(game, game, firer, aim, read)


def staged(question: Question, overrides: Sequence[str], volley: bool = False) -> Stage:
    """For a `volley`, the firer may be any unit, and sees as far as it can."""
    kind = _firer_type(question.weapon, volley)
    aimed_at = named_unit(question.target) if question.target else None
    artillery = kind is not None and _is_artillery(kind.type) and not volley
    question = _spelt(question, artillery, aimed_at)
    firer_spec, types = _firer(question, kind)
    hexes = _range(question, firer_spec)
    unseen = hexes > _IN_SIGHT or (artillery and question.mode in (None, "indirect", "short"))
    if usual := not aimed_at and _usual_target(question, kind and kind.type, artillery):
        aimed_at = named_unit(usual)
    target = aimed_at and _target(aimed_at, question.altitude)
    rows = _MARGIN if hexes > _IN_SIGHT else max(_MARGIN, hexes)
    ground = _cover(question.cover)
    if unseen and 1 < hexes <= rows:  # in a hollow, it has no line of sight
        ground["terrain"] = ground.get("terrain", {}) | {_south(hexes): {"level": -_HOLLOW}}
    tree = {
        "name": "odds",
        "turns": 1,
        "map": {"size": f"{2 * _MARGIN + 1}x{_MARGIN + 1 + rows}", **ground},
        "unit_types": types,
        "sides": {
            "blue": {"units": {_FIRER: firer_spec | {"at": _south(rows), "facing": "N"}}},
            "red": {"units": {_TARGET: target} if target else {}},
        },
    }
    game = after_set_up(scenario_of(tree, overrides))
    read = watch(game)
    firer = _take_post(game, question, hexes, unseen)
    _set_moving(game, firer, question)
    at_unit = target is not None and not (artillery and unseen)
    aim = Aim(
        at=None if at_unit else _AIM,
        target=_TARGET if at_unit else None,
        weapon=demolition.WEAPON if question.weapon == demolition.WEAPON else None,
        ammo=question.ammo,
        mode=question.mode,
    )
    return Stage(game, firer, aim, hexes, read)


def _south(hexes: int) -> str:
    return label(_MARGIN + 1, _MARGIN + 1 + hexes)


def _firer_type(name: str, any_unit: bool) -> NamedUnit | None:
    """None for a weapon that is not a unit."""
    if any_unit:
        return named_unit(name)
    if _BATTERY.fullmatch(words.fold(name)):
        return None
    figures, types = Figures(catalogue.figures()), catalogue.unit_types()
    guns = [gun for gun in figures.under("tacops.weapons") if not gun.endswith("tag")]
    try:
        meant = named(name, [*types, *guns, demolition.WEAPON, "oba-100"], "weapon", "--weapon")
    except InputError as unknown:
        try:
            return named_unit(name)
        except UnknownUnit:
            raise unknown from None
    return named_unit(meant) if meant in types else None


def _spelt(question: Question, artillery: bool, target: NamedUnit | None) -> Question:
    ammo = question.ammo and words.fold(question.ammo)
    mode = question.mode and named(question.mode, MODES, "mode", "--mode")
    flyer = target and target.type.kind in ("vtol", "aircraft")
    if artillery and (flyer or ammo == "ada" or question.altitude is not None):
        mode = mode or "flak"
    return replace(question, weapon=words.fold(question.weapon), ammo=ammo, mode=mode)


def _is_artillery(kind: UnitType) -> bool:
    return any(f"indirect.range.{weapon}" in catalogue.figures() for weapon in kind.weapons)


def _firer(question: Question, kind: NamedUnit | None) -> tuple[dict[str, Any], dict[str, Any]]:
    """Its line in the order of battle, and any type that has to be made up to carry the weapon."""
    given = {"gunnery": question.gunnery, "skill": question.skill}
    spec: dict[str, Any] = {key: value for key, value in given.items() if value is not None}
    if question.mode == "point-blank":
        spec["hidden"] = True
    if kind:
        return spec | {"type": kind.written}, {}
    if battery := _BATTERY.fullmatch(question.weapon):
        return spec | {"type": "leader-8-0", "battery": {"calibre": battery[1]}}, {}
    figures = Figures(catalogue.figures())
    names = [*figures.under("tacops.weapons"), demolition.WEAPON]
    name = named(question.weapon, names, "weapon", "--weapon")
    if name == demolition.WEAPON:
        return spec | {"type": "british-elite-squad", "charges": 1}, {}
    like = "rifle-platoon" if figures[f"tacops.weapons.{name}.class"] == "rifle" else "lurcher-car"
    return spec | {"type": "mount"}, {"mount": {"like": like, "weapons": [name]}}


def _range(question: Question, firer: dict[str, Any]) -> int:
    if "battery" in firer:
        return 1  # its fire is taken as delivered, however far off the observer is
    if question.range is not None:
        return question.range
    if question.mode == "point-blank" or "charges" in firer:
        return 1
    raise InputError(Fault("this weapon needs a range in hexes", "--range", fix="add --range 12"))


def _target(unit: NamedUnit, altitude: int | None) -> dict[str, Any]:
    spec: dict[str, Any] = {"type": unit.written, "at": _AIM, "facing": "S"}
    if altitude is not None:
        spec["elevation"] = altitude
        if unit.type.kind == "aircraft":
            spec |= {"layer": "low", "at": "0101"}
    return spec


def _usual_target(question: Question, kind: UnitType | None, artillery: bool) -> str | None:
    if question.mode == "flak" or question.altitude is not None:
        return "midge-helicopter" if question.altitude is None else "shrike-fighter"
    if question.cover:
        return "british-squad"
    if kind and kind.system == "asl":
        solid_shot = kind.calibre and (question.ammo == "ap" or not kind.he)
        return "crusader-2" if solid_shot else "british-squad"
    if kind and kind.system == "mace":
        return None if kind.kind == "machine" else "spearmen"
    if artillery and question.mode != "point-blank" and question.ammo not in ordnance.GUIDED:
        return None
    return "british-squad" if question.weapon.startswith(("oba", "demo")) else "mastiff-tank"


def _cover(name: str | None) -> dict[str, Any]:
    """A work, or a row of the terrain table."""
    rows = [row for row in Figures(catalogue.figures()).under("map.terrain") if row != "slopes"]
    barred = ("wall", "water", "deep-water", "impassable", "quicksand", "liquid-magma")
    rows = [row for row in rows if row not in barred]
    usual = {"woods": "light-woods", "jungle": "light-jungle", "building": "medium-building"}
    name = named(name or "open", ["open", *_WORKS, *usual, *rows], "cover", "--cover")
    if name == "open":
        return {}
    if name in _WORKS:
        return {_WORKS[name]: [_AIM]}
    density, _, feature = usual.get(name, name).partition("-")
    terrain: dict[str, object] = {feature: density} if feature in usual else {"ground": [name]}
    if name == "industry":
        terrain = {name: 2}
    return {"terrain": {_AIM: {name: True} if name in ("road", "bridge") else terrain}}


def scenario_of(written: dict[str, Any], overrides: Sequence[str]) -> Scenario:
    found: list[Fault] = []
    tree = layers.overridden(from_python(written, ""), overrides, found)
    faults = Faults(tree, found)
    scenario = resolved(tree, faults)
    faults.stop_if_any()
    return scenario


def _take_post(game: Game, question: Question, hexes: int, unseen: bool) -> Unit:
    """Put the firer at its range, which may be far off the map, in the state asked about."""
    firer = game.units[_FIRER]
    if firer.stage != "map":
        raise Refusal("turn.zones", "the quick form needs its firer on the plain")
    for unit in game.units.values():
        if unseen:
            unit.reach = -1
        if unit.side == firer.side:
            game.knowledge[unit.side].shift(unit, _south(hexes))
        elif unit.layer:
            column, row = coords(flak.layer_hex(unit.rules, _south(hexes)))
            unit.sky = label(column, row + hexes // unit.rules["map.geometry.board-hexes"])
    if question.ammo and firer.piece:
        firer.ammo = Tally({question.ammo: 1})
    if question.misses:
        firer.adjusted = {_AIM: Adjustment(question.misses)}
    if firer.mission:
        firer.mission = replace(firer.mission, spotting_round=_AIM)
    return firer


def _set_moving(game: Game, firer: Unit, question: Question) -> None:
    """How both have moved this turn, and how hot the firer is."""
    pace = _PACES[named(question.moved or "still", _PACES, "pace", "--moved")]
    for unit in game.units.values():
        if unit.side == firer.side:
            _moved(unit, pace, int(pace != "still"), "--moved")
        elif question.target_jumped:
            _moved(unit, "jumped", question.target_moved or 1, "--target-jumped")
        elif question.target_moved:
            _moved(unit, "walked", question.target_moved, "--target-moved")
    if question.heat and firer.type.kind != "mek":
        raise InputError(Fault(f"only a Mek tracks heat, and {firer.type_name} is none", "--heat"))
    if question.heat:
        firer.tacops.heat = question.heat


def _moved(unit: Unit, pace: Pace, hexes: int, option: str) -> None:
    if pace == "jumped" and not (unit.type.sheet and unit.type.sheet.jump):
        raise InputError(Fault(f"{unit.type_name} has no jump jets", option))
    unit.pace, unit.moves, unit.hexes_moved = pace, int(pace != "still"), hexes
