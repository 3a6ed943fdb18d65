"""Workers on this machine, each watched by the thread that gave it a battle.

A worker is a fresh interpreter, on every platform. Unlike `multiprocessing`, that never runs the
user's script again, so it needs no `__main__` guard. A worker holds one battle at a time: when
it sticks or dies, no other seed is held up with it.
"""

import os
import signal
import subprocess
import sys
import tempfile
import threading
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from pathlib import Path

import msgspec

from sim.errors import Fault, InputError
from sim.formats.results_tables import TIMEOUT, BattleRow, Outcome
from sim.lab.workers import messages
from sim.lab.workers.clock import BLANK, ENGINE, Clock
from sim.lab.workers.messages import Load, Play, Terms

_SECONDS_TO_LOAD = 120  # an agent may import a large library, which is no part of any battle
_OUTCOME = msgspec.msgpack.Decoder(Outcome)
# Each worker has one core, so a numerical library's own threads would only get in the way.
_ONE_THREAD = {"OMP_NUM_THREADS": "1", "OPENBLAS_NUM_THREADS": "1", "MKL_NUM_THREADS": "1"}


class _Lost(Exception):
    """The worker died, or was ended for taking too long."""


class Worker:
    def __init__(self, terms: Terms) -> None:
        self._terms = terms
        self._loaded: list[int] = []
        self.overdue = False
        self._clock: Clock | None = None
        folder = Path(os.fsdecode(terms.folder))
        paths = os.pathsep.join(str(Path(path).absolute()) for path in sys.path)
        self._process = subprocess.Popen(
            [sys.executable, "-P", "-m", "sim.lab.workers.worker"],
            stdin=subprocess.PIPE,
            stdout=subprocess.PIPE,
            env={**_ONE_THREAD, **os.environ, "PYTHONPATH": paths},
            cwd=folder if folder.is_dir() else None,
            start_new_session=True,  # Ctrl-C is for the supervisor to deal with
        )

    @property
    def fit(self) -> bool:
        return not self.overdue and self._process.poll() is None

    def play(self, scenario: bytes, place: int, seed: int, doctrines: bytes) -> Outcome:
        if place not in self._loaded:
            self._load(place, scenario)
        if self._clock:
            self._clock.reset()
        return _OUTCOME.decode(self._ask(Play(place, seed, doctrines), self._terms.timeout))

    def _load(self, place: int, scenario: bytes) -> None:
        forget = self._loaded.pop(0) if len(self._loaded) == messages.SCENARIOS_CACHED else None
        patience = max(_SECONDS_TO_LOAD, self._terms.timeout)
        with self._new_clock() as clock:
            fault = self._ask(Load(place, scenario, forget, self._terms, clock), patience)
        if fault:
            raise InputError(Fault(f"a worker cannot start: {fault.decode()}"))
        self._loaded.append(place)

    @contextmanager
    def _new_clock(self) -> Iterator[bytes | None]:
        """Its file need last only until the worker has mapped it too."""
        if self._clock or not self._terms.clocked:
            yield None
            return
        with tempfile.TemporaryDirectory(prefix="sangar-", ignore_cleanup_errors=True) as folder:
            (path := Path(folder, "clock")).write_bytes(BLANK)
            clock = Clock(path)
            yield bytes(path)
            self._clock = clock

    def at_fault(self) -> str:
        """Once it is lost: the side whose agent used up the time, or was thinking when it died."""
        if self._clock is None:
            return ""
        party = self._clock.slowest() if self.overdue else self._clock.running
        return "" if party == ENGINE else self._terms.sides[party]

    def _ask(self, request: Load | Play, seconds: float) -> bytes:
        assert self._process.stdin and self._process.stdout
        clock = threading.Timer(seconds, self._give_up)
        clock.daemon = True
        clock.start()
        try:
            messages.send(self._process.stdin, msgspec.msgpack.encode(request))
            answer = messages.receive(self._process.stdout)
        except OSError:
            answer = None
        finally:
            clock.cancel()
            clock.join()  # or it might go off late, against the next battle
        if answer is None:
            raise _Lost
        return answer

    def _give_up(self) -> None:
        self.overdue = True
        self.kill()

    def kill(self) -> None:
        """End it, and any process that its agents have started."""
        if self._process.returncode is None:
            with suppress(OSError):
                if sys.platform != "win32":
                    os.killpg(self._process.pid, signal.SIGKILL)
                self._process.kill()

    def bury(self) -> int:
        """Make sure that it has ended, and give its exit code."""
        self.kill()
        with suppress(OSError), self._process:  # closes the pipes
            pass
        return self._process.wait()


class Crew:
    """As many workers as there are threads asking for battles at once."""

    def __init__(self, terms: Terms) -> None:
        self._terms = terms
        self._idle: list[Worker] = []
        self._busy: set[Worker] = set()
        self._dismissed = False
        self._lock = threading.Lock()

    def play(self, scenario: bytes, place: int, seed: int, doctrines: bytes) -> Outcome:
        """A worker's death may be no fault of its battle, which therefore gets a second try."""
        for _ in range(2):
            worker = self._hire()
            try:
                return worker.play(scenario, place, seed, doctrines)
            except _Lost:
                code = worker.bury()
                if worker.overdue:
                    cause = f"it was still going after {self._terms.timeout:g} seconds"
                    return Outcome(BattleRow(TIMEOUT, error=cause, at_fault=worker.at_fault()))
            finally:
                self._release(worker)
        cause = f"its worker died twice, with exit code {code}"
        return Outcome(BattleRow("crash", error=cause, at_fault=worker.at_fault()))

    def _hire(self) -> Worker:
        with self._lock:
            if self._dismissed:
                raise RuntimeError("the run is over")
            while self._idle and not self._idle[-1].fit:
                self._idle.pop().bury()
            worker = self._idle.pop() if self._idle else Worker(self._terms)
            self._busy.add(worker)
            return worker

    def _release(self, worker: Worker) -> None:
        with self._lock:
            self._busy.remove(worker)
            if self._dismissed:
                worker.bury()
            else:
                self._idle.append(worker)

    def dismiss(self) -> None:
        with self._lock:
            self._dismissed = True
            for worker in self._busy:
                worker.kill()  # its own thread buries it
            while self._idle:
                self._idle.pop().bury()
