"""The same work on a Dask cluster. Each Dask thread supervises a worker, as a local one would."""

import logging
import time
from collections.abc import Callable, Iterable, Iterator, Sequence
from concurrent.futures import CancelledError
from contextlib import suppress
from itertools import islice
from typing import Any
from uuid import uuid4

import msgspec

from sim.errors import Fault, InputError
from sim.formats.results_tables import Outcome
from sim.lab.workers.messages import Terms
from sim.lab.workers.pool import Job, in_order, with_rule_files
from sim.lab.workers.supervisor import Crew
from sim.version import VERSION

_OPTION = "--scheduler"
_BATTLES_A_TASK = 8  # Dask spends a few milliseconds on each task
_TASKS_A_THREAD = 4
_SECONDS_TO_CONNECT = 10
_SECONDS_FOR_A_WORKER = 60
_SECONDS_BETWEEN_COUNTS = 5

_crews: dict[str, Crew] = {}  # on each of the cluster's workers, by run


def _envoy() -> Callable[..., object]:
    """What the cluster is sent to run: it calls one of this module's functions, or says why not.

    Being local, it is sent whole and not by name. Dask itself hangs, or prints a traceback, when
    a worker or the scheduler cannot import what it is sent.
    """

    def call(ours: str, name: str, *arguments: object) -> object:
        from pkgutil import resolve_name

        try:
            theirs = resolve_name("sim.version:VERSION")
        except (ImportError, AttributeError):
            return "has no Sangar"
        if theirs != ours:
            return f"has Sangar {theirs}, not {ours}"
        try:
            function = resolve_name(f"sim.lab.workers.cluster:{name}")
        except (ImportError, AttributeError) as error:
            return f"has a different or broken Sangar {theirs} ({error})"
        return function(*arguments)

    return call


def _greet() -> None:
    """Being found is all that it is for."""


def _play(
    run: str, terms: bytes, jobs: list[tuple[int, int, bytes]], held: dict[int, bytes]
) -> bytes:
    crew = _crews.setdefault(run, Crew(msgspec.msgpack.decode(terms, type=Terms)))
    return msgspec.msgpack.encode([crew.play(held[job[0]], *job) for job in jobs])


def _unfit(worker: str, trouble: object) -> InputError:
    fix = f"install Sangar {VERSION} on every worker"
    return InputError(Fault(f"{worker} {trouble}", _OPTION, fix=fix))


def _dismiss(run: str) -> None:
    # The crew stays listed, so that a task which starts late cannot hire another.
    if crew := _crews.get(run):
        crew.dismiss()


class ClusterPool:
    def __init__(self, scenarios: Sequence[bytes], terms: Terms, address: str) -> None:
        terms = with_rule_files(terms, scenarios)
        self._client = _connect(address)
        self._scenarios = scenarios
        self._run, self._terms, self._envoy = uuid4().hex, msgspec.msgpack.encode(terms), _envoy()
        self._held: dict[int, Any] = {}
        self._threads, self._counted = 1, float("-inf")
        for worker, trouble in self._on_every_worker("_greet").items():
            if trouble:
                self.close()
                raise _unfit(f"the worker at {worker}", trouble)

    def _on_every_worker(self, *call: str) -> Any:
        return self._client.run(self._envoy, VERSION, *call, on_error="return")

    def play(self, jobs: Iterable[Job]) -> Iterator[Outcome]:
        from distributed import KilledWorker

        rest = iter(jobs)
        tasks = iter(lambda: list(islice(rest, _BATTLES_A_TASK)), [])
        try:
            for answer in in_order(self._submit, tasks, self._ahead):
                if isinstance(answer, str):
                    raise _unfit("a worker that has joined", answer)
                yield from msgspec.msgpack.decode(answer, type=list[Outcome])
        except (OSError, CancelledError, KilledWorker) as error:
            fix = "what was saved is safe: run again with --resume"
            raise InputError(Fault(f"the cluster failed: {error}", _OPTION, fix=fix)) from None

    def _submit(self, jobs: list[Job]) -> Any:
        held = {job.place: self._hold(job.place) for job in jobs}
        call = (VERSION, "_play", self._run, self._terms, [tuple(job) for job in jobs], held)
        return self._client.submit(self._envoy, *call, pure=False)

    def _hold(self, place: int) -> Any:
        """Sent once, as a task: scattered data would be lost with the worker that held it."""
        if place not in self._held:
            self._held[place] = self._client.submit(bytes, self._scenarios[place], pure=False)
        return self._held[place]

    def _ahead(self) -> int:
        """A cluster can grow while it works."""
        if time.monotonic() - self._counted > _SECONDS_BETWEEN_COUNTS:
            self._threads = max(sum(self._client.nthreads().values()), 1)
            self._counted = time.monotonic()
        return self._threads * _TASKS_A_THREAD

    def close(self) -> None:
        with suppress(OSError, RuntimeError):  # the scheduler may be what ended the run
            if self._client.status == "running":
                self._on_every_worker("_dismiss", self._run)
        # Closing cuts short any try at reconnecting, which Dask would log with a traceback.
        logger = logging.getLogger("distributed.client")
        level = logger.level
        logger.setLevel(logging.CRITICAL)
        try:
            self._client.close()
        finally:
            logger.setLevel(level)


def _connect(address: str) -> Any:
    try:
        import distributed
    except ImportError:
        fix = "add the extra to this environment with: pip install 'sangar[cluster]'"
        raise InputError(Fault("a cluster needs Dask distributed", _OPTION, fix=fix)) from None
    dask: Any = distributed
    try:
        dask.comm.get_address_host_port(address)  # a client made with a bad one hangs on closing
        client = dask.Client(address, timeout=_SECONDS_TO_CONNECT, set_as_default=False)
    except (OSError, ValueError) as error:
        fix = "start one with `dask scheduler`, and give the address that it prints"
        raise InputError(Fault(f"no scheduler answers: {error}", _OPTION, fix=fix)) from None
    try:
        client.wait_for_workers(1, timeout=_SECONDS_FOR_A_WORKER)
    except TimeoutError:
        client.close()
        fix = f"start one with `dask worker {address}`"
        raise InputError(Fault("the scheduler has no workers", _OPTION, fix=fix)) from None
    return client
