"""A whole game guessed from one side's knowledge, for an agent to try things in."""

from collections.abc import Sequence

from sim.board.hexes import Hex
from sim.engine import goes
from sim.errors import Fault, InputError
from sim.model.dice import SeededDice
from sim.model.game import Game
from sim.model.knowledge import Knowledge
from sim.model.orders import Decision
from sim.model.scenario import UnitSpec
from sim.model.shots import Shot
from sim.model.unit import Unit
from sim.rules.crossing import muster
from sim.rules.shared import seeing


def imagined(
    known: Game, decision: Decision, seed: int, unseen: Sequence[tuple[str, Hex]] = ()
) -> Game:
    """Each enemy is where it was last seen, fully loaded; of the rest, only `unseen` are there."""
    side, enemy = decision.side, known.enemy[decision.side]
    game = known.copy()
    game.dice_source, game.unknown_enemy = SeededDice(seed), enemy
    ours = game.knowledge[side]
    ours.impacts = ()  # like its events, they start afresh
    sightings = {**ours.observed, **ours.last_seen, **{n: ours.units[n] for n in ours.watchers}}
    theirs = {name: _fleshed_out(game, unit) for name, unit in sightings.items()}
    for number, (kind, at) in enumerate(unseen, 1):
        guess = _guessed(game, enemy, f"unseen {number}", kind, at)
        theirs[guess.id] = guess
    for unit in theirs.values():
        unit.crew = unit.crew if unit.crew in theirs else None
        unit.serves = unit.serves if unit.serves in theirs else None
    game.units = {name: unit for name, unit in game.units.items() if unit.side == side} | theirs
    game.knowledge[enemy] = Knowledge(enemy, ours.grid, dict(theirs), held=dict(game.held))
    game.knowledge[enemy].notes = {key: note for key, note in ours.notes.items() if not note[1]}
    game.points = {one: {"hexes": 0, "exits": 0, "destroyed": 0} for one in game.sides}
    _drop_lost_targets(game, ours)
    muster.bind_rules(game)
    _line_up(game, decision)
    for unit in game.knowledge[side].units.values():
        if unit.side == side and game.turn:
            seeing.watch(game, unit)
    game.sight_stale = True
    return game


def _fleshed_out(game: Game, sighting: Unit) -> Unit:
    spec = UnitSpec(sighting.type_name, off_board=sighting.off_board)
    fresh = muster.new_unit(game, sighting.side, sighting.id, spec)
    if sighting.reach:  # it has been seen, not just placed by its shells
        unit = sighting.copy()
        unit.spec, unit.ammo, unit.in_the_open = spec, fresh.ammo, False
        unit.inside &= unit.at in game.works
        return unit
    fresh.stage, fresh.at = sighting.stage, sighting.at
    return fresh


def _guessed(game: Game, side: str, name: str, kind: str, at: Hex) -> Unit:
    known_type = game.scenario.unit_types.get(kind)
    if known_type is None or known_type.kind == "aircraft" or at not in game.board:
        cause = f"{kind!r} at {at!r} is not a type of ground unit and a hex of this map"
        raise InputError(Fault(cause, "imagine"))
    unit = muster.new_unit(game, side, name, UnitSpec(kind))
    unit.stage, unit.at = "map", at
    unit.inside = at in game.works and known_type.holds_works and known_type.size <= 1
    return unit


def _drop_lost_targets(game: Game, ours: Knowledge) -> None:
    def stands(thing: object) -> bool:
        return not isinstance(thing, Shot) or thing.target is None or thing.target in game.units

    game.delayed = {name: thing for name, thing in game.delayed.items() if stands(thing)}
    game.declared = ours.declared = tuple(filter(stands, ours.declared))
    ours.designated = tuple(name for name in ours.designated if name in game.units)


def _line_up(game: Game, decision: Decision) -> None:
    """The decision comes first. Any enemy not seen to have moved may still have its go."""
    side, enemy = decision.side, game.enemy[decision.side]
    step = game.ruleset.steps(game.turn)[game.step]
    theirs = [game.units[name] for name in step.take_part(game, enemy)]
    waiting = tuple(unit.id for unit in theirs if step.asks != "move" or unit.pace == "still")
    game.waiting[enemy] = waiting
    game.goes = goes.alternation(side, len(game.waiting[side]), enemy, len(waiting))
    if decision.target or not decision.unit:
        game.stack = [decision]
