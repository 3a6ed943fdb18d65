"""Scenario files, and the maps in them."""

import warnings
from collections.abc import Iterable
from pathlib import Path

from msgspec.structs import replace

from sim.board.board import Board
from sim.engine.battle import Battle
from sim.errors import Fault, InputError, RuleError
from sim.formats import catalogue
from sim.formats.board_file import read_board
from sim.formats.output import storable
from sim.formats.resolve import layers
from sim.formats.resolve.boards import DRAWS, RANDOM, draw_named, draws_boards
from sim.formats.resolve.build import resolved
from sim.formats.resolve.checks import Checks
from sim.formats.resolve.figures import check_figures
from sim.formats.resolve.layers import Overrides, bundled_scenarios
from sim.formats.resolve.limits import check_limits
from sim.formats.resolve.omissions import omissions
from sim.formats.resolve.setup import check_setup
from sim.formats.resolve.sheets import unsupported
from sim.formats.resolve.unit_types import check_type
from sim.formats.rule_files import RulePaths, as_settings
from sim.formats.typed_yaml.tree import Faults, Node, Trail
from sim.model.orders import Pass
from sim.model.scenario import Scenario, house_figures

__all__ = ["bundled_scenarios", "check_resolved", "load_map", "load_scenario", "starter"]

_OTHER_FILES = {
    ".board": ("a map", "play a scenario on it with --map"),
    ".mul": ("a force list", "`sangar import` makes a scenario of two"),
    ".mtf": ("a unit", "`sangar unit` takes one"),
    ".blk": ("a unit", "`sangar unit` takes one"),
    ".jsonl": ("a log", "`sangar replay` takes one"),
}


def load_scenario(
    name_or_path: str | Path,
    *,
    overrides: Overrides = (),
    board: str | Path | None = None,
    seed: int = 0,
    rules: RulePaths = (),
) -> Scenario:
    """Read a scenario file, a MegaMek `.mms`, or a bundled scenario by name.

    `overrides` are `KEY=VALUE` settings, or a mapping of them, as in `sides.blue.agent=random`.
    `board` moves the battle to a `.board` file, or to a generated map such as `hills:7`.
    `seed` is the battle's, which picks the boards if the scenario draws them at random.
    `rules` are files of house rules, which are run.
    Raises `InputError` with every fault found.
    """
    found: list[Fault] = []
    tree = _tree(name_or_path, found)
    if tree.entries.keys() & {"cases", "orders"}:
        fix = "`run`, `batch`, `check` and `validate` take one"
        raise InputError(tree.fault("this is a rule case, not a scenario", fix))
    tree = layers.overridden(tree, as_settings(rules), found)
    tree = layers.overridden(tree, overrides, found)
    if (draw := draw_named(board)) is not None:
        tree, board = layers.overridden(tree, {"map.seed": draw}, found), None
    elif draws_boards(tree):
        tree = layers.overridden(tree, {"map.seed": seed % DRAWS}, found)
    return load_tree(tree, found, board)


def map_draws(name_or_path: str | Path, overrides: Overrides = ()) -> tuple[str, ...]:
    """The maps of a scenario with random boards, as `board` takes them, by seed from 0."""
    tree = layers.overridden(_tree(name_or_path, []), overrides, [])
    return tuple(f"{RANDOM}:{draw}" for draw in range(DRAWS)) if draws_boards(tree) else ()


def load_tree(tree: Node, found: Iterable[Fault] = (), board: str | Path | None = None) -> Scenario:
    faults = Faults(tree, found)
    scenario = resolved(tree, faults, board)
    faults.stop_if_any()
    notes = tuple(map(storable, (*scenario.warnings, *unsupported(scenario), *omissions(scenario))))
    scenario = replace(scenario, name=storable(scenario.name), warnings=notes)
    _check_shells(scenario, faults)
    return scenario


def _tree(name_or_path: str | Path, found: list[Fault]) -> Node:
    path = layers.locate(name_or_path)
    if other := _OTHER_FILES.get(Path(path.name.lower().removesuffix(".gz")).suffix):
        raise InputError(Fault(f"this is {other[0]}, not a scenario", str(path), fix=other[1]))
    return layers.layered(layers.read_tree(path, found), found)


def placed(fault: Fault, trail: Trail, name_or_path: str | Path, overrides: Overrides) -> Fault:
    """Give its file and line to a fault that was found in a scenario after it was read."""
    faults = Faults(layers.overridden(_tree(name_or_path, []), overrides, []))
    faults.add(trail, fault.cause, fault.fix)
    return faults.found[0]


def _check_shells(scenario: Scenario, faults: Faults) -> None:
    """Only a battle can tell whether a gun could have fired them, so try the default set-up."""
    if not scenario.shells:
        return
    try:
        battle = Battle(scenario)
        while battle.decision and not battle.turn:
            battle.act(Pass())
    except RuleError:
        raise
    except InputError as error:
        faults.add(("shells",), error.faults[0].cause)
    faults.stop_if_any()


def load_map(path: str | Path) -> Board:
    """The map in a `.board` file, or in a scenario. Terrain that is not modelled is warned of."""
    if is_board(path):
        width, height, terrain, notes = read_board(path)
        board = Board(width, height, terrain)
    else:
        scenario = load_scenario(path)
        board, notes = scenario.board, scenario.warnings
    if notes:
        warnings.warn("\n".join(notes), stacklevel=2)
    return board


def is_board(path: str | Path) -> bool:
    return Path(path).suffix.lower() == ".board"


def starter() -> str:
    """A commented scenario to begin from."""
    return (layers.bundled_folder() / "templates" / "starter.yaml").read_text("utf-8")


def check_resolved(scenario: Scenario, source: str) -> None:
    """Hold a scenario from a log's first line to all that a scenario file is held to."""
    faults = Faults(Node(None, source, 1))
    check_limits(scenario, faults)
    house = house_figures(scenario.house_rules)
    check_figures(scenario.figures, ("figures",), faults, house)
    for name, rule in scenario.special_rules.items():
        check_figures(rule.rules, ("special_rules", name, "rules"), faults, house)
    if lacking := [key for key in catalogue.figures() if key not in scenario.figures]:
        fix = "it may have been written by another version of Sangar"
        faults.add(("figures",), f"{len(lacking)} missing, the first being {lacking[0]}", fix)
    faults.stop_if_any()  # the checks below read the figures
    for name in scenario.unit_types:
        check_type(scenario.rules, name, scenario.unit_types, faults)
    for name, side in scenario.sides.items():
        for unit, spec in side.units.items():
            trail = ("sides", name, "units", unit, "type")
            faults.known(trail, spec.type, scenario.unit_types, "unit type")
    Checks(scenario, faults).run()
    check_setup(scenario, faults)
    faults.stop_if_any()
