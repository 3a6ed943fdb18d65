"""The start and the end of a turn, and of the battle."""

from typing import Final

from sim.model.events import BattleEnded, TurnBegan
from sim.model.game import Game
from sim.model.records import Cloud
from sim.model.shots import Shot
from sim.rules.crossing import firing, melee, muster
from sim.rules.crossing.delivery import deliver
from sim.rules.mace import machines
from sim.rules.shared import losses, victory
from sim.rules.tacops import aircraft, boresight, footing, heat, payloads

_FOR_ONE_TURN: Final = ("pinned", "pushing", "stunned")


def begin_turn(game: Game) -> None:
    game.dice_source.new_turn()
    if game.scenario.special_rules:
        muster.bind_rules(game)
    for known in game.knowledge.values():
        known.designated, known.sentries = (), None
    for unit in game.units.values():
        unit.pace, unit.hexes_moved = "still", 0
        unit.fired = unit.done = False
        unit.plays_by.begin_turn(game, unit)
        game.show(unit)
    _roll_initiative(game)


def _roll_initiative(game: Game) -> None:
    if game.scenario.first or game.closing:
        game.emit(TurnBegan(game.first))
        return
    count = game.rules.turn_initiative_dice
    while True:
        dice = {side: game.dice(side).roll("initiative", count) for side in game.sides}
        if len({sum(faces) for faces in dice.values()}) > 1:
            break
    game.first = min(dice, key=lambda side: sum(dice[side]))
    game.emit(TurnBegan(game.first, dice))


def fly_aircraft(game: Game) -> None:
    for unit in game.units.values():
        if unit.type.kind == "aircraft" and unit.in_play:
            deliver(game, aircraft.fly(game, unit))


def keep_aims(game: Game) -> None:
    for unit in game.units.values():
        if unit.boresight and unit.stage == "map":
            boresight.keep_in_sight(game, unit)


def come_due(game: Game, name: str) -> None:
    """A shell lands, a cloud clears or a flare goes out."""
    thing = game.delayed.pop(name, None)
    if isinstance(thing, Shot):
        firing.land(game, thing)
    elif isinstance(thing, Cloud):
        payloads.settle_smoke(game, thing)
    elif thing is not None:
        payloads.relight(game, name, None)


def end_turn(game: Game) -> None:
    for unit in game.units.values():
        if unit.stage != "map":
            continue
        unit.plays_by.end_turn(game, unit)
        if unit.at in game.board.fires and not unit.elevation and unit.type.kind != "gun":
            deliver(game, heat.brave_flames(game, unit, staying=True))
        if unit.at in game.board.printed.treacherous and unit.on_ground:
            deliver(game, footing.linger(game, unit))
        if unit.boresight and unit.in_play:
            boresight.count_turn(game, unit)
        if not unit.status.isdisjoint(_FOR_ONE_TURN):
            losses.set_status(game, unit, "turn.phases", lose=_FOR_ONE_TURN)
        if unit.type.kind == "machine":
            machines.clear_jam(game, unit)
    melee.release(game)
    if game.delayed:
        payloads.tend_flares(game)


def standing(game: Game) -> tuple[str, ...]:
    """The sides with a unit on the map, off it or yet to arrive. An abandoned gun is no unit."""
    first, second = game.knowledge.values()
    if first.eyes and second.eyes:
        return game.sides
    return tuple([side for side in game.sides if side == game.unknown_enemy or _stands(game, side)])


def _stands(game: Game, side: str) -> bool:
    for unit in game.knowledge[side].units.values():
        if unit.side == side and unit.stage not in ("destroyed", "exited") and not unit.abandoned:
            return True
    return False


def check_for_end(game: Game, turn_over: bool) -> None:
    """After each part of a turn (turn.end)."""
    left = standing(game)
    game.closing = len(left) < len(game.sides)
    out_of_time = turn_over and game.turn >= game.scenario.turns
    if out_of_time or (game.closing and not game.shells()):
        _end_battle(game, left)
    elif turn_over and game.turn and not game.closing:
        victory.score_hexes(game, each_turn=True)


def _end_battle(game: Game, left: tuple[str, ...]) -> None:
    if len(left) == 1:
        for objective in game.scenario.victory.hexes:
            victory.hold(game, objective.at, left[0], game.sides)
    victory.score_hexes(game, each_turn=True)
    victory.score_hexes(game, each_turn=False)
    if game.scenario.victory.share:
        victory.score_shares(game)
    reason = ("mutual-kill", "wipe-out", "turn-limit")[len(left)]
    points = {side: dict(points) for side, points in game.points.items()}
    game.emit(BattleEnded(victory.winner(game), reason, points, game.orders, "turn.end"))
    game.over = True
