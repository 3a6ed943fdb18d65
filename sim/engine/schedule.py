"""SimPy's part: the turn is a process, and each shell, cloud and flare a delayed event.

Nothing here is state. The schedule is built afresh from the game at any decision, which is how a
battle forks although a generator cannot be copied.
"""

from collections.abc import Generator

import simpy

from sim.engine import goes
from sim.model.game import Game
from sim.model.orders import Decision
from sim.model.ruleset import PhaseStep
from sim.model.shots import Shot
from sim.rules.crossing import upkeep
from sim.rules.crossing.turn import CLEARING, IMPACT
from sim.rules.shared import seeing, victory


class Schedule:
    def __init__(self, game: Game) -> None:
        self._game = game
        self._env = simpy.Environment(self._time(game.turn, game.step))
        self._part: PhaseStep | None = None  # whose goes are being played
        self._played = self._env.event()
        self._posted: set[str] = set()
        self._env.process(self._clock())

    def run(self) -> Decision | None:
        """Run on to the next decision; there is none once the battle is over.

        Goes take no time, so the clock waits until a whole part of the turn has been played.
        """
        game = self._game
        while not game.over:
            if self._part:
                if decision := goes.next_decision(game, self._part):
                    return decision
                self._part = None
                self._played.succeed()
            self._env.step()
        return None

    def _clock(self) -> Generator[simpy.Event, None, None]:
        game, env = self._game, self._env
        while not game.over:
            parts = game.ruleset.steps(game.turn)
            if game.step >= 0:
                part = parts[game.step]
                if game.goes or game.stack:
                    self._part, self._played = part, env.event()
                    yield self._played
                if not game.closing:
                    part.closes(game)
                    _end_phase(game, parts)
            turn_over = game.step == len(parts) - 1
            turn, step = (game.turn + 1, 0) if turn_over else (game.turn, game.step + 1)
            if game.delayed:
                self._post()
            yield env.timeout(self._time(turn, step) - env.now)
            if game.turn or turn_over:
                _take_stock(game, turn_over)
            if not game.over:
                _open(game, turn, step)

    def _post(self) -> None:
        for name, thing in self._game.delayed.items():
            if name not in self._posted:
                self._posted.add(name)
                step = self._game.ruleset.turn.index(
                    IMPACT if isinstance(thing, Shot) else CLEARING
                )
                # A tick after its step opens. SimPy runs those due together in the order posted.
                delay = max(0, self._time(thing.due, step) + 1 - self._env.now)
                self._env.timeout(delay, name).callbacks.append(self._arrive)

    def _time(self, turn: int, step: int) -> int:
        return 2 * (turn * len(self._game.ruleset.turn) + step)

    def _arrive(self, event: simpy.Event) -> None:
        self._posted.discard(str(event.value))
        upkeep.come_due(self._game, str(event.value))
        self._post()


def _end_phase(game: Game, parts: list[PhaseStep]) -> None:
    hooks, after = game.ruleset.phase_end, game.step + 1
    if hooks and (after == len(parts) or parts[after].phase != game.phase):
        for hook in hooks:
            hook(game)


def _take_stock(game: Game, turn_over: bool) -> None:
    """Between the parts of a turn; only what has happened can have changed anything."""
    if game.sight_stale:
        seeing.refresh(game)
    if turn_over or game.stock_taken != len(game.events):
        victory.claim_all(game)
        upkeep.check_for_end(game, turn_over)
        game.stock_taken = len(game.events)


def _open(game: Game, turn: int, step: int) -> None:
    part = game.ruleset.steps(turn)[step]
    game.turn, game.step, game.phase = turn, step, part.phase
    if game.closing and step:  # nobody acts while the last shells come down
        return
    part.opens(game)
    if part.asks:
        goes.line_up(game, part)
