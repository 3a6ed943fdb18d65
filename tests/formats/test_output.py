"""Every output is written whole or not at all."""

import resource
import signal
import sys
from contextlib import contextmanager

import pytest

import sim
from sim.cli.common import write_new
from sim.formats.log_file import header_for, open_log, read_log, write_log
from sim.formats.output import write_whole
from sim.report.pages import write_page

LONG = "x" * 5000
WRITERS = {
    "page": lambda path: write_page(path, LONG, force=True),
    "scenario or case": lambda path: write_new(path, LONG, force=True),
    "log": lambda path: write_log(path, sim.load_scenario("outpost"), 0, []),
}


@contextmanager
def full_disk():
    cached, sys.dont_write_bytecode = sys.dont_write_bytecode, True  # or imports leave torn files
    limits = resource.getrlimit(resource.RLIMIT_FSIZE)
    handler = signal.signal(signal.SIGXFSZ, signal.SIG_IGN)
    resource.setrlimit(resource.RLIMIT_FSIZE, (100, limits[1]))
    try:
        yield
    finally:
        resource.setrlimit(resource.RLIMIT_FSIZE, limits)
        signal.signal(signal.SIGXFSZ, handler)
        sys.dont_write_bytecode = cached


@pytest.mark.parametrize("before", [{}, {"out": "the old one"}], ids=["new", "old"])
@pytest.mark.parametrize("kind", WRITERS)
def test_a_failed_write_leaves_the_folder_as_it_was(tmp_path, kind, before):
    for name, text in before.items():
        (tmp_path / name).write_text(text)
    with pytest.raises(sim.InputError, match=r"out: .* cannot be written"), full_disk():
        WRITERS[kind](tmp_path / "out")
    assert {path.name: path.read_text() for path in tmp_path.iterdir()} == before


def test_a_link_and_its_files_permissions_are_kept(tmp_path):
    real, link = tmp_path / "real", tmp_path / "link"
    real.touch(0o600)
    link.symlink_to(real)
    write_whole(link, "new")
    assert (link.is_symlink(), real.read_text(), real.stat().st_mode & 0o777) == (
        True,
        "new",
        0o600,
    )


@pytest.mark.parametrize("name", ["log.jsonl", "log.jsonl.gz"])
def test_a_battle_that_is_interrupted_still_leaves_its_log(tmp_path, name):
    scenario = sim.load_scenario("outpost")
    for seed in (1, 2):  # a new file, and then over it
        with (
            pytest.raises(KeyboardInterrupt),
            open_log(tmp_path / name, header_for(scenario, seed)),
        ):
            raise KeyboardInterrupt
        assert read_log(tmp_path / name).header.seed == seed
