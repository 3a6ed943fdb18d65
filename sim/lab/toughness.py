"""How many hits it takes to destroy a unit, by the same steps that a battle runs."""

from collections.abc import Iterator, Sequence

from sim.errors import Fault, InputError
from sim.lab.named_unit import NamedUnit
from sim.lab.odds import after_set_up
from sim.lab.odds_plain import scenario_of
from sim.model.dice import SeededDice
from sim.model.game import Game
from sim.model.shots import Attack
from sim.rules.crossing.delivery import deliver
from sim.rules.meks import piloting
from sim.rules.shared import aiming

_UNIT, _MIDDLE = "target", "0303"
_MOST_HITS = 20_000  # single points, on the most armour that a file can give


def hits_to_destroy(
    unit: NamedUnit, points: int, side: str, trials: int, seed: int, overrides: Sequence[str] = ()
) -> Iterator[int]:
    """For each trial. Every hit has a phase of its own, and nothing falls or gains heat."""
    if not unit.type.armour:
        raise InputError(Fault("this is for a Mek, vehicle or gun, which has armour", "--hits"))
    placed = {_UNIT: {"type": unit.written, "at": _MIDDLE, "facing": "N"}}
    sides = {"blue": {"units": {}}, "red": {"units": placed}}
    tree = {"name": "hits", "turns": 1, "map": {"size": "5x5"}, "sides": sides}
    start = after_set_up(scenario_of(tree, overrides))
    target = start.units[_UNIT]
    origin = next(at for at in start.board.ring(target.at, 2) if aiming.aspect(target, at) == side)
    attack = Attack(
        by="",
        side="blue",
        clause="tacops.damage",
        blow="shot",
        at=target.at,
        strength=points,
        group=points,
        origin=origin,
        victims=(_UNIT,),
    )
    for trial in range(trials):
        game = start.copy()
        game.dice_source, game.turn = SeededDice(seed), trial + 1  # the turn keys the dice
        yield _until_destroyed(game, attack)


def _until_destroyed(game: Game, attack: Attack) -> int:
    target = game.units[_UNIT]
    for hits in range(1, _MOST_HITS):
        deliver(game, [attack])
        if not target.in_play:
            return hits
        if target.type.sheet:
            piloting.start_afresh(target)  # the phase is over, but no roll is made
    raise InputError(Fault(f"it is still there after {_MOST_HITS:,} such hits", "--hits"))
