"""A chess clock for a battle, so that a time-out or a death can be laid at one agent's door.

It is kept in a mapped file, where a supervisor can still read it once the worker is dead.
"""

import mmap
import time
from pathlib import Path
from random import Random

from sim.engine.agent import Agent
from sim.engine.view import View
from sim.model.orders import Decision, Order

ENGINE = 2  # the two sides are 0 and 1
_RUNNING, _SINCE = 3, 4  # after the seconds that each of the three has used
BLANK = bytes(8 * 5)


class Clock:
    def __init__(self, path: Path) -> None:
        with path.open("r+b") as file:
            self._cells = memoryview(mmap.mmap(file.fileno(), len(BLANK))).cast("d")

    def reset(self) -> None:
        for party in range(ENGINE + 1):
            self._cells[party] = 0.0
        self._cells[_RUNNING], self._cells[_SINCE] = ENGINE, time.monotonic()

    def switch(self, party: int) -> None:
        cells, now = self._cells, time.monotonic()
        cells[int(cells[_RUNNING])] += now - cells[_SINCE]
        cells[_RUNNING], cells[_SINCE] = party, now

    @property
    def running(self) -> int:
        return int(self._cells[_RUNNING])

    def slowest(self) -> int:
        """Who has used the most time, which need not be whoever happened to be thinking last."""
        self.switch(self.running)
        return max((ENGINE, 0, 1), key=lambda party: self._cells[party])


class Timed(Agent):
    """An agent whose thinking is charged to its side."""

    def __init__(self, agent: Agent, clock: Clock, party: int) -> None:
        super().__init__(Random(0))
        self._agent, self._clock, self._party = agent, clock, party

    def decide(self, view: View, decision: Decision) -> Order:
        self._clock.switch(self._party)
        order = self._agent.decide(view, decision)
        self._clock.switch(ENGINE)
        return order
