"""SimPy's part: the turn is a process, and each shell, cloud and flare a delayed event.

Nothing here is state. The schedule is built afresh from the game at any decision, which is how a
battle forks although a generator cannot be copied.
"""

from collections.abc import Generator
from itertools import count

import simpy
from simpy.events import EventPriority

from sim.engine import agenda, goes
from sim.model.game import Game
from sim.model.orders import Decision
from sim.model.shots import Shot
from sim.rules.crossing import upkeep
from sim.rules.shared import seeing, victory

_TICKS_A_TURN = len(agenda.TURN)
_IMPACT = next(tick for tick, slot in enumerate(agenda.TURN) if slot is agenda.IMPACT)
_CLEARING = _TICKS_A_TURN - 1
_AFTER_THE_CLOCK = 2  # SimPy's own events have priority 0 or 1


def _time(turn: int, step: int) -> int:
    return turn * _TICKS_A_TURN + step


class _Due(simpy.Event):
    """A timeout with a priority of its own, so that ties fall in the order launched."""

    def __init__(self, env: simpy.Environment, when: int, priority: int, name: str) -> None:
        super().__init__(env)
        self._ok, self._value = True, name
        env.schedule(self, EventPriority(priority), when - env.now)


class Schedule:
    def __init__(self, game: Game) -> None:
        self._game = game
        self._env = simpy.Environment(_time(game.turn, game.step))
        self._slot: agenda.Slot | None = None  # whose goes are being played
        self._played = self._env.event()
        self._posted: set[str] = set()
        self._priorities = count(_AFTER_THE_CLOCK)
        self._env.process(self._clock())

    def run(self) -> Decision | None:
        """Run on to the next decision; there is none once the battle is over.

        Goes take no time, so the clock waits until a whole part of the turn has been played.
        """
        game = self._game
        while not game.over:
            if self._slot:
                if decision := goes.next_decision(game, self._slot):
                    return decision
                self._slot = None
                self._played.succeed()
            self._env.step()
        return None

    def _clock(self) -> Generator[simpy.Event, None, None]:
        game, env = self._game, self._env
        while not game.over:
            slots = agenda.slots(game.turn)
            if game.step >= 0:
                slot = slots[game.step]
                if game.goes or game.stack:
                    self._slot, self._played = slot, env.event()
                    yield self._played
                if slot.closes and not game.closing:
                    slot.closes(game)
            turn_over = game.step == len(slots) - 1
            turn, step = (game.turn + 1, 0) if turn_over else (game.turn, game.step + 1)
            if game.delayed:
                self._post()
            yield env.timeout(_time(turn, step) - env.now)
            if game.turn or turn_over:
                _take_stock(game, turn_over)
            if not game.over:
                _open(game, turn, step)

    def _post(self) -> None:
        for name, thing in self._game.delayed.items():
            if name not in self._posted:
                self._posted.add(name)
                when = _time(thing.due, _IMPACT if isinstance(thing, Shot) else _CLEARING)
                _Due(self._env, when, next(self._priorities), name).callbacks.append(self._arrive)

    def _arrive(self, event: simpy.Event) -> None:
        self._posted.discard(str(event.value))
        upkeep.come_due(self._game, str(event.value))
        self._post()


def _take_stock(game: Game, turn_over: bool) -> None:
    """Between the parts of a turn; only what has happened can have changed anything."""
    if game.sight_stale:
        seeing.refresh(game)
    if turn_over or game.stock_taken != len(game.events):
        victory.claim_all(game)
        upkeep.check_for_end(game, turn_over)
        game.stock_taken = len(game.events)


def _open(game: Game, turn: int, step: int) -> None:
    slot = agenda.slots(turn)[step]
    game.turn, game.step, game.phase = turn, step, slot.phase
    if game.closing and step:  # nobody acts while the last shells come down
        return
    if slot.opens:
        slot.opens(game)
    if slot.asks:
        goes.line_up(game, slot)
