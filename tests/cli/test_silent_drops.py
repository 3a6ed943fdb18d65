"""Nothing is left out or moved without a word, and files as people have them just work."""

import gzip
import json
import os
from pathlib import Path

import pytest
from support import duel

import sim
from sim.cli import main
from sim.formats.log_file import read_log
from sim.lab.studies.maps import map_names

POND = """\
turns: 2
map: {size: 3x3, terrain: {0101-0303: {water: 1}}}
zones: {pond: 0101-0202}
sides:
  blue: {agent: hold, zone: pond, units: {wader: {type: british-squad}}}
  red: {agent: hold, zone: pond, units: {paddler: {type: german-squad}}}
"""
HEXES = (f'hex 0{x}0{y} 0 "nonesuch:1" ""\n' for y in range(1, 7) for x in range(1, 7))
BOARD = f"size 6 6\n{''.join(HEXES)}end\n"


@pytest.fixture(autouse=True)
def here(tmp_path, monkeypatch):
    monkeypatch.chdir(duel.furnish(tmp_path))
    Path("pond.yaml").write_text(POND)


@pytest.fixture
def sangar(capsys):
    def run(*arguments, code=0):
        with pytest.raises(SystemExit) as ending:
            main(list(arguments))
        said = "".join(capsys.readouterr())
        assert (ending.value.code or 0) == code, said
        return said

    return run


def test_a_unit_with_nowhere_to_stand_is_told_of_everywhere(sangar):
    assert "blue's wader will never appear" in sangar("validate", "pond.yaml")
    assert "blue's wader found no hex" in sangar("run", "pond.yaml")
    sangar("batch", "pond.yaml", "-n", "2", "-j", "1", "--out", "out")
    stored = "\n".join(duel.manifest("out")["summary"]["warnings"])
    assert "wader, paddler never appeared in 2 of 2 battles" in stored
    assert "never acted" not in stored


@pytest.mark.parametrize(
    ("name", "setting", "words"),
    [
        ("pond.yaml", "map.size=5x5", "wader will be placed outside the zone pond"),
        ("duel.yaml", "sides.red.units.theirs.count=0", "red has no units"),
        ("duel.yaml", "sides.red.units.theirs.arrives=3", "due on turn 3, after the last turn, 2"),
    ],
)
def test_validate_warns(sangar, name, setting, words):
    said = sangar("validate", name, "--set", setting)
    assert words in said
    assert "warning" in said.splitlines()[0]
    assert "warning" not in sangar("validate", "duel.yaml")


def test_what_a_generated_map_moves_is_named():
    ground = {"generate": "desert", "size": "6x6", "terrain": {"0505": {"water": 2}}}
    changes = {"map": ground | {"sangars": ["0505"]}, "victory.hexes": ["0505"]}
    scenario = sim.load_scenario("duel.yaml", overrides=changes)
    at = scenario.works[0].at
    assert f"the sangar from 0505 to {at}, the objective from 0505 to {at}" in scenario.warnings[0]


def test_maps_are_found_in_subfolders_and_litter_is_not():
    for name in ("a.board", "deep/er/b.BOARD", "deep/._a.board", ".git/c.board"):
        Path("maps", name).parent.mkdir(parents=True, exist_ok=True)
        Path("maps", name).touch()
    Path("maps/deep/loop").symlink_to("..")
    assert map_names("maps") == ("maps/a.board", "maps/deep/er/b.BOARD")


def test_odd_names_and_litter_do_not_stop_a_batch(sangar):
    Path("maps").mkdir()
    for name in (os.fsdecode(b"caf\xe9.board"), "\x1b[31mred.board"):
        Path("maps", name).write_text(BOARD)
        sangar("run", "duel.yaml", "--map", f"maps/{name}", "--log", "log.jsonl")
    out = Path(os.fsdecode(b"r\xe9sultats"))
    out.mkdir()
    (out / ".DS_Store").touch()
    sangar("batch", "duel.yaml", "-n", "2", "-j", "1", "--maps", "maps", "--csv", "--out", str(out))
    table = (out / "battles.csv").read_text("utf-8-sig")
    assert "caf\\xe9.board" in table
    assert "\\x1b[31mred.board" in table


def indented(records, **how):
    return "".join(json.dumps(record, indent=2, **how) + "\n" for record in records).encode()


def packed_in_two(records):
    lines = [json.dumps(record).encode() + b"\n" for record in records]
    return gzip.compress(b"".join(lines[:3])) + gzip.compress(b"".join(lines[3:]))


@pytest.mark.parametrize(
    "resave",
    [
        indented,
        packed_in_two,
        lambda records: json.dumps(records).encode(),
        lambda records: json.dumps(records, indent=1).encode("utf-16"),
        lambda records: indented(records, sort_keys=True),
    ],
    ids=["indented", "two gzip members", "a list", "an indented list", "sorted"],
)
def test_a_log_that_a_tool_has_saved_again_replays(sangar, resave):
    sangar("run", "duel.yaml", "--log", "log.jsonl")
    records = list(map(json.loads, Path("log.jsonl").read_text().splitlines()))
    Path("again").write_bytes(resave(records))
    assert read_log("again").events == read_log("log.jsonl").events
    assert "replays" in sangar("replay", "again")


def test_sorting_keeps_the_order_of_sides_and_units_or_is_named_in_an_older_log(sangar):
    Path("duel.yaml").write_text(duel.DUEL.replace("blue", "yellow"))
    second = "sides.red.units.another={type: rifle-platoon, at: 0505}"
    sangar("run", "duel.yaml", "--set", second, "--log", "log.jsonl")
    records = list(map(json.loads, Path("log.jsonl").read_text().splitlines()))
    Path("sorted").write_bytes(indented(records, sort_keys=True))
    assert "replays" in sangar("replay", "sorted")
    sides = read_log("sorted").header.scenario.sides
    assert (list(sides), list(sides["red"].units)) == (["yellow", "red"], ["theirs", "another"])
    del records[0]["order"]
    Path("sorted").write_bytes(indented(records, sort_keys=True))
    assert "a JSON tool has reordered this log's keys" in sangar("replay", "sorted", code=1)
    Path("cut").write_bytes(indented(records)[:-20])
    assert "cut off" in sangar("replay", "cut", code=1)
