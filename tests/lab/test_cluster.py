"""A real Dask scheduler and two workers, all on loopback."""

import json
import subprocess
import sys
from pathlib import Path

import pytest
from support import duel
from support.duel import blue, rows, wait_until

import sim
from sim.lab.balance.study import balance

ON_LOOPBACK = ("--host", "127.0.0.1", "--no-dashboard", "--dashboard-address", "127.0.0.1:0")


@pytest.fixture(autouse=True)
def here(tmp_path, monkeypatch):
    monkeypatch.chdir(duel.furnish(tmp_path))


@pytest.fixture
def cluster(tmp_path):
    """The scheduler's address, and the workers, which start in a folder with no agents.py."""
    distributed = pytest.importorskip("distributed")
    (elsewhere := tmp_path / "elsewhere").mkdir()
    card = elsewhere / "scheduler.json"

    def start(*arguments):
        command = [sys.executable, "-m", "dask", *arguments, *ON_LOOPBACK, "--scheduler-file", card]
        return subprocess.Popen(command, cwd=elsewhere, stderr=subprocess.DEVNULL)

    processes = [start("scheduler", "--port", "0")]
    try:
        processes += [start("worker", "--no-nanny", "--nthreads", "1") for _ in range(2)]
        wait_until(lambda: card.exists() and card.read_text().rstrip().endswith("}"))
        address = json.loads(card.read_text())["address"]
        with distributed.Client(address) as client:
            client.wait_for_workers(2, timeout=60)
        yield address, processes[1:]
    finally:
        for process in processes:
            process.kill()
            process.wait()


def test_a_cluster_that_loses_a_worker_gives_the_local_rows_and_enforces_timeouts(cluster):
    address, workers = cluster

    def kill_one(progress):
        if progress.played == 20:
            workers[0].kill()

    there = sim.run_batch("duel.yaml", 120, scheduler=address, out="there", progress=kill_one)
    assert workers[0].wait(10) != 0
    assert there == sim.run_batch("duel.yaml", 120, jobs=1, out="here")
    assert all(rows("there", name) == rows("here", name) for name in ("battles", "units", "hexes"))

    rule = "import sim\nrule = sim.HouseRule('no', 'No.')\nrule.refusal(lambda *given: 'no')\n"
    Path("no.py").write_text(rule)
    ruled = sim.run_batch("duel.yaml", 3, rules="no.py", scheduler=address)
    assert (ruled.reasons, ruled.orders) == ({"turn-limit": 3}, 0)

    tried = {"agents": {"blue": "scripted"}, "budget": 30}
    assert balance("duel.yaml", scheduler=address, **tried) == balance("duel.yaml", jobs=1, **tried)

    stuck = sim.run_batch(
        "duel.yaml", 4, seed=22, agents=blue("Sticks"), scheduler=address, battle_timeout=1
    )
    assert (stuck.battles, stuck.reasons["timeout"], stuck.failures[0].seed) == (4, 1, 24)
    survivor = pytest.importorskip("psutil").Process(workers[1].pid)
    assert not survivor.children()


@pytest.mark.parametrize(
    ("version", "words"), [("", "has no Sangar"), ("VERSION = '0.0'", "has Sangar 0.0, not")]
)
def test_a_worker_without_our_sangar_is_named(tmp_path, version, words):
    distributed = pytest.importorskip("distributed")
    (other := tmp_path / "other" / "sim").mkdir(parents=True)  # found first, from its folder
    (other / "__init__.py").touch()
    (other / "version.py").write_text(version)
    loopback = {"host": "127.0.0.1", "protocol": "tcp", "dashboard_address": "127.0.0.1:0"}
    with distributed.LocalCluster(n_workers=0, processes=False, **loopback) as empty:
        address = empty.scheduler_address
        command = [sys.executable, "-m", "dask", "worker", address, "--no-nanny", *ON_LOOPBACK]
        with subprocess.Popen(command, cwd=other.parent, stderr=subprocess.DEVNULL) as worker:
            try:
                with pytest.raises(sim.InputError, match=words):
                    sim.run_batch("duel.yaml", 1, scheduler=address)
            finally:
                worker.kill()


def test_a_missing_extra_says_how_to_install_it(monkeypatch):
    monkeypatch.setitem(sys.modules, "distributed", None)
    with pytest.raises(sim.InputError, match=r"pip install 'sangar\[cluster\]'"):
        sim.run_batch("duel.yaml", 1, scheduler="tcp://127.0.0.1:0", out="out")
    assert not Path("out").exists()
