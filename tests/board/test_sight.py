import csv
import os
from pathlib import Path
from random import Random

import pytest
from msgspec.structs import replace

from sim.board.board import Board
from sim.board.hexes import coords, distance, from_axial
from sim.board.sight import Optics
from sim.board.sightlines import Eye
from sim.board.terrain import CLEAR, Terrain
from sim.errors import InputError
from sim.formats.board_file import read_board

LIGHT = Terrain(woods="light")
# The slow version works on a lattice where every centre and corner is a whole point.
CORNERS = [(1, -1), (2, 0), (1, 1), (-1, 1), (-2, 0), (-1, -1)]
POINTS = {"light": 1, "heavy": 2, "ultra": 3}


def centre(hex):
    column, row = coords(hex)
    return 3 * column, 2 * row - column % 2


def turn(a, b, c):
    return (b[0] - a[0]) * (c[1] - a[1]) - (b[1] - a[1]) * (c[0] - a[0])


def sides_touched(start, end, hex):
    """The sides of the line for which a hex counts, from its six edges."""
    x, y = centre(hex)
    corners = [(x + dx, y + dy) for dx, dy in CORNERS]
    edges = list(zip(corners, corners[1:] + corners[:1], strict=True))
    turns = [turn(start, end, corner) for corner in corners]
    # The line stops short if the hex lies wholly behind an edge that neither end is inside.
    apart = any(turn(p, q, start) < 0 and turn(p, q, end) <= 0 for p, q in edges)
    if apart or min(turns) > 0 or max(turns) < 0:
        return ()
    if turns.count(0) == 2 and min(turns) * max(turns) == 0:
        return (max(turns) > 0,)
    return (False, True)


def slow_sight(board, a, b, height_a, height_b, corner=(0, 0)):
    """The hindrance, or None when blocked."""
    eyes = [(hex, board.terrain[hex].level + up - 1) for hex, up in ((a, height_a), (b, height_b))]
    end = centre(b)[0] + corner[0], centre(b)[1] + corner[1]
    totals = {False: [0, 0], True: [0, 0]}
    for hex, at in board.graph.nodes(data="terrain"):
        for side in () if hex in (a, b) else sides_touched(centre(a), end, hex):
            bar = min([max(eye for _, eye in eyes)] + [e for h, e in eyes if distance(h, hex) == 1])
            trees = at.foliage or (3 if at.woods == "ultra" else 2)
            totals[side][0] += 3 * (at.level + (at.height if at.building else 0) > bar)
            totals[side][0] += POINTS.get(at.woods, 0) * (at.level + trees > bar)
            totals[side][0] += POINTS.get(at.smoke, 0) * (at.level + 2 > bar)
            totals[side][1] += "grain" in at.ground and at.level + 1 > bar
    if any(dense >= 3 or low >= 6 for dense, low in totals.values()):
        return None
    return max(map(sum, totals.values()))


def answer(sight):
    return None if sight.blocked else sight.hindrance


def random_terrain(random, level):
    kinds = [CLEAR] * 14 + [LIGHT, Terrain(ground=("grain",))] * 3
    kinds += [Terrain(woods="heavy", foliage=1), Terrain(woods="ultra"), Terrain(smoke="heavy")]
    kinds += [Terrain(building="light", height=2), Terrain(woods="light", smoke="light")]
    return replace(random.choice(kinds), level=level)


def random_board(random):
    levels = {hex: random.choice([0] * 12 + [-1, 1, 2]) for hex in Board(10, 9, {}).hexes}
    return Board(10, 9, {hex: random_terrain(random, level) for hex, level in levels.items()})


@pytest.mark.skipif("SANGAR_BOARDS" not in os.environ, reason="SANGAR_BOARDS is not set")
def test_megamek_s_answers_on_real_maps():
    folder = Path(os.environ["SANGAR_BOARDS"])
    rows = list(csv.reader((folder / "sight.tsv").read_text().splitlines()[1:], delimiter="\t"))
    boards = {name: Board(*read_board(folder / name)[:3]) for name in {row[0] for row in rows}}
    assert len(rows) == 6000
    for name, a, height_a, b, height_b, expected in rows:
        sight = boards[name].sight(a, b, (int(height_a), int(height_b)))
        assert answer(sight) == (None if expected == "blocked" else int(expected)), (name, a, b)


@pytest.mark.parametrize("seed", range(4))
def test_fast_sight_is_the_slow_one_as_the_map_changes(seed):
    random = Random(seed)
    board = printed = random_board(random)
    looks = [(*random.sample(board.hexes, 2), *random.choices((1, 2, 3), k=2)) for _ in range(120)]
    boards = [printed]
    for _ in range(3):
        spots = random.sample(board.hexes, 6)
        board = board.changed({h: random_terrain(random, board.terrain[h].level) for h in spots})
        boards.append(board)
    for board in (*boards, printed):
        for look in looks:
            assert answer(board.look(*look)) == slow_sight(board, *look), look


@pytest.mark.parametrize("corner", range(6))
def test_sight_to_a_corner_is_the_slow_one(corner):
    random = Random(corner)
    board = random_board(random)
    for _ in range(150):
        a, b = random.sample(board.hexes, 2)
        expected = slow_sight(board, a, b, 1, 2, CORNERS[corner])
        assert answer(board.look_at_corner(a, b, corner, 1, 2)) == expected, (a, b)


@pytest.mark.parametrize("heights", [(1, 1), (1, 2), (2, 3)])
def test_sight_is_the_same_from_both_ends(heights):
    board = random_board(Random(sum(heights)))
    for a in board.hexes:
        for b in board.hexes:
            assert board.look(a, b, *heights) is board.look(b, a, *reversed(heights))


@pytest.mark.parametrize("origin", [(9, 5), (10, 5), (12, 3)])
def test_corners_count_however_the_line_is_turned(origin):
    figure = [(0, 0), (4, 1), (1, 1), (3, 0)]
    for _ in range(6):
        figure = [(-r, q + r) for q, r in figure]
        for points in (figure, [(r, q) for q, r in figure]):
            a, b, *woods = (from_axial(origin[0] + q, origin[1] + r) for q, r in points)
            assert Board(20, 20, dict.fromkeys(woods, LIGHT)).sight(a, b).hindrance == 2


def test_a_divided_line_takes_the_worse_side_and_says_why():
    terrain = {"0202": LIGHT, "0203": Terrain(smoke="heavy"), "0303": Terrain(ground=("brush",))}
    board = Board(6, 6, terrain)
    sight = board.sight("103", "5,3")
    assert (sight.hindrance, sight.woods, sight.smoke, sight.low) == (3, 0, 2, 1)
    assert board.crossed("0103", "0503") == ("0202", "0203", "0303", "0402", "0403")
    assert board.crossed("0101", "0301") == ("0201",)
    assert board.obstacles("0103", "0503") == [
        ("0202", "light woods", 2, 1, "sight.blocked", "left"),
        ("0203", "heavy smoke", 2, 2, "sight.blocked", "right"),
        ("0303", "brush", 1, 1, "sight.low", None),
    ]


def test_six_hexes_of_grain_block_unless_the_figure_is_changed():
    grain = dict.fromkeys(Board(1, 9, {}).hexes, Terrain(ground=("grain",)))
    assert Board(1, 9, grain).sight("0101", "0107").hindrance == 5
    assert Board(1, 9, grain).sight("0101", "0108").blocked
    assert Board(1, 9, grain, Optics(low_block=7)).sight("0101", "0108").hindrance == 6


@pytest.mark.parametrize(("hex", "cause"), [("0907", "off the map"), ("x", "not a hex")])
def test_a_bad_hex_is_refused(hex, cause):
    with pytest.raises(InputError, match=cause):
        Board(5, 5, {}).sight("0101", hex)


@pytest.mark.parametrize("seed", range(3))
def test_many_eyes_at_once_see_what_each_sees_alone_as_the_map_changes(seed):
    random = Random(seed)
    board = random_board(random)
    eyes = [
        Eye(at=at, top=random.choice((1, 2)), reach=random.randint(2, 9))
        for at in random.sample(board.hexes, 12)
    ]

    def sees(eye, other):
        sight = board.sight(eye.at, other.at, (eye.top, other.top))
        return not sight.blocked and distance(eye.at, other.at) + sight.smoke <= eye.reach

    for at in random.sample(board.hexes, 10):
        for one in eyes:
            assert board.sightlines.seen_by(one, eyes) == [
                other for other in eyes if sees(one, other)
            ]
            rest = [other for other in eyes if other is not one]
            first = next((other for other in rest if sees(other, one)), None)
            assert board.sightlines.first_to_see(rest, one.at, one.top) is first
        board = board.changed({at: random_terrain(random, board.terrain[at].level)})


@pytest.mark.parametrize("optics", [Optics(), Optics(block=2), Optics(light=0, block=4)])
def test_long_lines_are_ruled_out_only_where_following_them_would(optics):
    random, bare = Random(0), Board(40, 40, {})
    places = random.sample(bare.hexes, 90)
    scattered = {at: random_terrain(random, random.choice((0, 0, 1, 2))) for at in places}
    woods = dict.fromkeys(random.sample(bare.hexes, 90), LIGHT)
    board = Board(40, 40, woods | scattered, optics)
    eyes = [
        Eye(at=at, top=random.choice((1, 2, 3)), reach=99) for at in random.sample(board.hexes, 60)
    ]
    long_lines = set()
    for one in eyes:
        seen = board.sightlines.seen_by(one, eyes)
        for other in eyes:
            blocked = board.sight(one.at, other.at, (one.top, other.top)).blocked
            assert (other not in seen) == blocked
            if distance(one.at, other.at) > 16:
                long_lines.add(blocked)
    assert long_lines == {True, False}
