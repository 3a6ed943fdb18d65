import os
import re
from pathlib import Path
from random import Random

import pytest

from sim.board.board import Board
from sim.board.terrain import Terrain
from sim.errors import InputError
from sim.formats.board_file import MAX_BYTES, BoardFile, read_board, tile
from sim.formats.text import read_text

TEXT = """size 2 2
# A hamlet
tag "Forêt #1"
hex 0101 0 "fluff:3" ""
hex 0201 -1 "water:2;bridge:1:9;bridge_cf:40;bridge_elev:0" "deep snow"  # the ford
hex 0102 1 "woods:2:36;foliage_elev:1;snow:2" ""
hex 0202 0 "building:2;bldg_elev:3;bldg_cf:40" ""
end
"""
HAMLET = BoardFile(
    2,
    2,
    {
        "0201": Terrain(level=-1, water=2, bridge=True, exits=9, bears=40),
        "0102": Terrain(level=1, woods="heavy", foliage=1, ground=("deep-snow",)),
        "0202": Terrain(building="medium", height=3, strength=40),
    },
)


@pytest.fixture
def read(tmp_path):
    def read(content):
        path = tmp_path / "hamlet.board"
        path.write_bytes(content.encode() if isinstance(content, str) else content)
        return read_board(path)

    return read


@pytest.mark.parametrize("ending", ["\n", "\r\n", "\r", " \n\n\t"])
@pytest.mark.parametrize(
    "encoding",
    ["utf-8", "utf-8-sig", "utf-16", "utf-16-le", "utf-16-be", "utf-32", "utf-32-be", "cp1252"],
)
def test_however_it_was_saved(read, encoding, ending):
    assert read(TEXT.replace("\n", ending).encode(encoding)) == HAMLET


def test_however_it_was_typed(read):
    for text in (TEXT.upper(), TEXT.replace(" ", "\t"), TEXT[:-5], TEXT + "hex 0103 nonsense"):
        assert read(text) == HAMLET


def test_one_warning_names_all_that_is_not_modelled(read):
    (warning,) = read(TEXT.replace("fluff:3", "elevator:1").replace("snow:2", "geyser:1")).warnings
    assert warning.endswith("hamlet.board: terrain that is not modelled: elevator, geyser")


def test_ground_above_its_highest_level_is_not_played_as_the_mildest_in_silence(read):
    (warning,) = read(TEXT.replace("snow:2", "snow:3")).warnings
    assert warning.endswith("snow:3 (played as snow:1)")


@pytest.mark.parametrize(
    ("words", "fields"),
    [
        ("cliff_top:1:35", {"cliffs": 35}),
        ("planted_fields:2", {"ground": ("planted-fields",)}),
        ("heavy_industrial:4", {"industry": 4}),
        ("magma:2;rubble:6", {"ground": ("liquid-magma", "ultra-rubble")}),
        ("swamp:3;tundra:1", {"ground": ("quicksand", "tundra")}),
        ("water:1;rapids:2", {"water": 1, "ground": ("torrent",)}),
        (
            "fuel_tank_elev:2;fuel_tank:1;fuel_tank_cf:15;fuel_tank_magn:100",
            {"building": "light", "height": 2, "strength": 15, "fuel": 100},
        ),
        (
            "road:1:18;bridge:1:9;bridge_elev:3;bridge_cf:90",
            {"road": True, "exits": 18, "bridge": True, "deck_exits": 9, "deck": 3, "bears": 90},
        ),
    ],
)
def test_what_a_word_becomes(read, words, fields):
    assert read(f'size 1 1\nhex 0101 0 "{words}" ""') == (1, 1, {"0101": Terrain(**fields)}, ())


@pytest.mark.parametrize("word", ["bldg_elev", "bldg_cf", "bridge_elev", "foliage_elev"])
def test_a_measure_of_nothing_is_named(read, word):
    board = read(f'size 1 1\nhex 0101 0 "{word}:2" ""')
    assert not board.terrain
    assert f"{word} with no " in board.warnings[0]


def test_each_word_in_the_manual_does_what_its_section_says(read):
    manual = (Path(__file__).parents[2] / "docs" / "boards.md").read_text("utf-8")
    _, *sections = manual.split("\n## ")
    rows = [re.findall(r"^\| (`.*?) \|", section, re.M) for section in sections]
    modelled, cosmetic, warned = ([re.findall(r"`(\w+)`", row) for row in part] for part in rows)

    def hex_of(words, level):
        text = ";".join(f"{word}:{level}:9" for word in words)
        return read(f'size 1 1\nhex 0101 0 "{text}" ""')

    for row in modelled:
        assert hex_of(row, 1).terrain and not hex_of(row, 1).warnings, row
    for row in cosmetic:
        assert hex_of(row, 0) == (1, 1, {}, ()), row
    (warning,) = hex_of(warned[0], 1).warnings
    assert warning.endswith(", ".join(sorted(warned[0])))


def test_labels_out_of_order_are_read_in_file_order_with_a_warning(read):
    board = read(TEXT.replace("0201", "0909"))
    assert board.terrain == HAMLET.terrain
    assert ":5: hexes are read in file order" in board.warnings[0]


def test_roads_can_be_kept_from_joining_paving(read):
    text = 'size 1 2\nhex 0101 0 "road:1" ""\nhex 0102 0 "pavement:1" ""'
    assert read(text).terrain["0101"].exits is None
    assert read("option exit_roads_to_pavement false\n" + text).terrain["0101"].exits == 0b110111


@pytest.mark.parametrize(
    ("old", "new", "line", "cause"),
    [
        ("size 2 2", "size 2 3", 1, "too few hexes"),
        ("size 2 2", "size 1 3", 7, "too many hexes"),
        ("size 2 2", "size 2 501", 1, "from 1 to 500"),
        ("size 2 2", "size two 2", 1, "whole number"),
        ("size 2 2", "", 4, "before the `size` line"),
        ("end", "size 2 2", 8, "already given"),
        ("0102 1", "0102 1.5", 6, "whole number"),
        ("water:2", "water:-2", 5, "negative"),
        ("water:2", "water", 5, "name:level"),
        ('3" ""', '3 ""', 4, "not closed"),
        ("hamlet", "\0", 2, "binary"),
    ],
)
def test_a_fault_has_its_line_and_cause(read, old, new, line, cause):
    with pytest.raises(InputError, match=cause) as raised:
        read(TEXT.replace(old, new))
    assert [fault.line for fault in raised.value.faults] == [line]


def test_what_is_not_a_text_file(tmp_path):
    with (tmp_path / "huge").open("wb") as file:
        file.truncate(MAX_BYTES + 1)
    (tmp_path / "empty").touch()
    causes = {"huge": "larger than", "empty": "no `size`", "gone": "no such file", ".": "folder"}
    for name, cause in causes.items():
        with pytest.raises(InputError, match=cause):
            read_board(tmp_path / name)
    (tmp_path / "old").write_bytes(TEXT.encode("cp1252"))
    with pytest.raises(InputError, match=":3: this line is not UTF-8"):
        read_text(tmp_path / "old", 1000)


def test_a_damaged_file_gives_a_board_or_a_clean_error(read):
    random, outcomes = Random(1), set()
    for _ in range(600):
        data = bytearray(TEXT.encode(random.choice(["utf-8", "utf-8", "utf-16"])))
        at = random.randrange(len(data))
        data[at : at + random.randrange(6)] = random.choices(b'\0\xff\xd8\n "#:;-019x', k=2)
        try:
            Board(*read(data)[:3]).sight("0101", "0101")
            outcomes.add("read")
        except InputError as error:
            assert all(fault.source.endswith("hamlet.board") for fault in error.faults)
            outcomes.add("refused")
    assert outcomes == {"read", "refused"}


def test_tiling():
    board = tile([[BoardFile(2, 2, {}), HAMLET], [HAMLET, BoardFile(2, 2, {})]])
    assert (board.width, board.height) == (4, 4)
    assert sorted(board.terrain) == ["0104", "0203", "0204", "0302", "0401", "0402"]
    assert board.terrain["0401"] == board.terrain["0203"] == HAMLET.terrain["0201"]


@pytest.mark.parametrize(
    ("rows", "cause"),
    [
        ([[BoardFile(3, 2, {}), HAMLET]], "odd width"),
        ([[HAMLET, BoardFile(2, 3, {})]], "3 hexes high"),
        ([[HAMLET, HAMLET], [HAMLET]], "row 2 is 2 hexes wide"),
        ([[HAMLET] * 251], "no side may pass 500"),
        ([[]], "at least one"),
    ],
)
def test_tiles_that_do_not_fit(rows, cause):
    with pytest.raises(InputError, match=cause):
        tile(rows)


@pytest.mark.skipif("SANGAR_BOARDS" not in os.environ, reason="SANGAR_BOARDS is not set")
def test_every_real_board_loads():
    paths = sorted(Path(os.environ["SANGAR_BOARDS"]).glob("*.board"))
    assert paths
    for path in paths:
        file = read_board(path)
        assert len(Board(*file[:3]).hexes) == path.read_bytes().count(b"\nhex ")
        assert len(file.warnings) <= 1
