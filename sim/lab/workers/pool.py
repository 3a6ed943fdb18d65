"""Battles played side by side, with their outcomes handed back in the order asked."""

from collections import deque
from collections.abc import Callable, Generator, Iterable, Iterator, Sequence
from concurrent.futures import ThreadPoolExecutor
from itertools import islice
from typing import NamedTuple, Protocol, TypeVar

from msgspec.structs import replace

from sim.formats.results_tables import Outcome
from sim.formats.rule_files import code_for
from sim.lab.workers.messages import Terms
from sim.lab.workers.supervisor import Crew

Task = TypeVar("Task")
Answer = TypeVar("Answer", covariant=True)
_AHEAD_A_WORKER = 128  # how far the rest may run on past a slow battle; it bounds the memory


class Job(NamedTuple):
    place: int  # of its scenario
    seed: int
    doctrines: bytes = b""  # JSON, by side, in place of the scenario's: its caches stay warm


class Pending(Protocol[Answer]):
    def result(self) -> Answer: ...


class Pool(Protocol):
    def play(self, jobs: Iterable[Job]) -> Iterator[Outcome]: ...

    def close(self) -> None: ...


def in_order(
    submit: Callable[[Task], Pending[Answer]], tasks: Iterable[Task], ahead: Callable[[], int]
) -> Generator[Answer, None, None]:
    tasks = iter(tasks)
    pending = deque(map(submit, islice(tasks, ahead())))
    while pending:
        yield pending.popleft().result()
        pending.extend(map(submit, islice(tasks, max(ahead() - len(pending), 0))))


def with_rule_files(terms: Terms, scenarios: Sequence[bytes]) -> Terms:
    return replace(terms, rule_files=code_for(scenarios))


class LocalPool:
    def __init__(self, scenarios: Sequence[bytes], terms: Terms, workers: int) -> None:
        self._scenarios = scenarios
        self._crew = Crew(with_rule_files(terms, scenarios))
        self._threads = ThreadPoolExecutor(workers, "sangar-supervisor")
        self._ahead = workers * _AHEAD_A_WORKER

    def play(self, jobs: Iterable[Job]) -> Iterator[Outcome]:
        return in_order(self._submit, jobs, lambda: self._ahead)

    def _submit(self, job: Job) -> Pending[Outcome]:
        return self._threads.submit(self._crew.play, self._scenarios[job.place], *job)

    def close(self) -> None:
        self._threads.shutdown(wait=False, cancel_futures=True)
        self._crew.dismiss()
        self._threads.shutdown()
