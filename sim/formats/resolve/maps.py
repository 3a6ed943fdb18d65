"""A scenario's map, from a size, boards or a seed, and the zones on it."""

from collections.abc import Iterator, Mapping
from itertools import chain, product, starmap
from pathlib import Path
from typing import Any, NamedTuple, get_args

from msgspec.structs import replace

from sim.board.generate import Kind, generate
from sim.board.hexes import Hex, label
from sim.board.terrain import CLEAR, Terrain
from sim.errors import Fault, InputError
from sim.formats.board_file import MAX_SIDE, BoardFile, read_board, tile
from sim.formats.resolve.boards import Boards, is_random
from sim.formats.resolve.form import MapForm, Strip
from sim.formats.resolve.limits import check_zone_hexes, hex_fault, in_range
from sim.formats.typed_yaml import words
from sim.formats.typed_yaml.reader import MOST_HEXES_NAMED, TOO_MANY_HEXES, Reader
from sim.formats.typed_yaml.tree import Faults
from sim.model.scenario import Map

# Stands in for a map that could not be read, so that the rest of the file is still checked.
_UNKNOWN = BoardFile(MAX_SIDE, MAX_SIDE, {})


class Survey(NamedTuple):
    map: Map
    warnings: tuple[str, ...]


def written_map(form: MapForm, reader: Reader, megamek: Path | None) -> Survey:
    """All but what `generate` adds, which can take seconds that a refusal need not wait for."""
    faults = reader.faults
    if sum(map(words.area_size, form.terrain)) > MOST_HEXES_NAMED:
        faults.add(("map", "terrain"), TOO_MANY_HEXES)
        form = replace(form, terrain={})
    ground = _ground(form, faults, megamek)
    terrain = dict(ground.terrain)
    for key, fields in form.terrain.items():
        trail = ("map", "terrain", key)
        try:
            hexes = reader.area(key)
            _check_on_map(key, ground)
            if in_range(replace(CLEAR, **fields), trail, faults):
                _paint(terrain, hexes, fields)
        except words.Misread as error:
            faults.add(trail, error.cause, error.fix)
    idle = () if faults.found or form.generate else _idle_heights(form, terrain)
    return _surveyed(ground._replace(terrain=terrain, warnings=(*ground.warnings, *idle)))


def generated_map(form: MapForm, width: int, height: int) -> Map:
    """For a form in which `written_map` has found no fault."""
    terrain = generate(form.generate, width, height, form.seed or 0) if form.generate else {}
    for key, fields in form.terrain.items():
        _paint(terrain, words.area(key), fields)
    return _surveyed(BoardFile(width, height, terrain)).map


def sampled(ground: Map) -> Map:
    """One hex of each terrain, which is enough to check a map whose labels we wrote."""
    hexes = {content: hex for hex, content in ground.terrain.items()}
    return replace(ground, terrain={hex: content for content, hex in hexes.items()})


def other_map(board: str | Path, width: int, height: int) -> Survey:
    """A `.board` file, or a kind and a seed as in `hills:7`, made at the scenario's size."""
    kind, colon, seed = str(board).partition(":")
    if not (colon and seed.strip().isdecimal() and kind.isalpha()):
        if kind.lower() in get_args(Kind) and not Path(kind).is_file():
            raise InputError(Fault("a generated map needs a seed", "--map", fix=f"write {kind}:7"))
        return _surveyed(read_board(board))
    try:
        chosen: Any = words.choose(kind, get_args(Kind), "kind of map")
        terrain = generate(chosen, width, height, words.whole(seed.strip()))
    except words.Misread as error:
        raise InputError(Fault(error.cause, "--map", None, error.fix)) from None
    return _surveyed(BoardFile(width, height, terrain))


def _surveyed(ground: BoardFile) -> Survey:
    terrain = {hex: content for hex, content in sorted(ground.terrain.items()) if content != CLEAR}
    return Survey(Map(ground.width, ground.height, terrain), ground.warnings)


def _ground(form: MapForm, faults: Faults, megamek: Path | None) -> BoardFile:
    if sum(map(bool, (form.board, form.boards, form.generate))) > 1:
        faults.add(("map",), "a map comes from only one of `board`, `boards` and `generate`")
    drawn = any(map(is_random, chain([form.board or ""], *form.boards)))
    if form.seed is not None and not (form.generate or drawn):
        faults.add(
            ("map", "seed"),
            "only a generated map has a seed, or one with a random board",
            "add `generate: hills`",
        )
    if form.board or form.boards:
        ground = _boards(form, faults, megamek)
        if ground is not _UNKNOWN and form.size not in (None, ground[:2]):
            faults.add(("map", "size"), f"the boards make {ground.width}x{ground.height}")
        return ground
    if form.size is None:
        faults.add(("map",), "the map needs `size` or `board`", "write map: {size: 32x34}")
        return _UNKNOWN
    return BoardFile(*form.size, {})


def _boards(form: MapForm, faults: Faults, megamek: Path | None) -> BoardFile:
    node = faults.root.find(("map", "board" if form.board else "boards"))
    rows = ((form.board,),) if form.board else form.boards
    boards, laid, hexes = Boards(form, node, megamek), [], 0
    try:
        for name in chain.from_iterable(rows):
            laid.append(boards.board(name))
            if (hexes := hexes + laid[-1].width * laid[-1].height) > MAX_SIDE**2:
                break
        else:
            in_turn = iter(laid)
            return tile([[next(in_turn) for _ in row] for row in rows])
        faults.note(node.fault(f"the boards make more than the limit of {MAX_SIDE}x{MAX_SIDE}"))
    except InputError as error:
        for fault in error.faults:
            faults.note(fault if fault.line else node.fault(str(fault)))
    return _UNKNOWN


def _check_on_map(area: str, ground: BoardFile) -> None:
    for hex in chain.from_iterable(words.corners(area)):
        if cause := hex_fault(hex, ground.width, ground.height):
            raise words.Misread(cause)


def _paint(terrain: dict[Hex, Terrain], hexes: list[Hex], fields: Mapping[str, Any]) -> None:
    """Change only the fields that are given, so that woods can be planted on a board's hill."""
    painted: dict[Terrain, Terrain] = {}
    for hex in hexes:
        old = terrain.get(hex, CLEAR)
        if old not in painted:
            painted[old] = replace(old, **fields)
        terrain[hex] = painted[old]


def _idle_heights(form: MapForm, terrain: Mapping[Hex, Terrain]) -> Iterator[str]:
    """Whoever writes `height` on bare ground most likely wants a hill."""
    for key, fields in form.terrain.items():
        alone = "height" in fields and "building" not in fields
        if alone and not any(terrain[hex].building for hex in words.area(key)):
            cause = f"{words.shown(key)} has no building, so its `height` does nothing"
            yield f"{cause}; for a hill, write `level`"


def zones_on(
    ground: Map, forms: Mapping[str, tuple[Hex, ...] | Strip], faults: Faults
) -> dict[str, tuple[Hex, ...]]:
    strips = {name: form for name, form in forms.items() if isinstance(form, Strip)}
    blocks = {name: _strip(ground, strip) for name, strip in strips.items()}
    check_zone_hexes(sum(len(columns) * len(rows) for columns, rows in blocks.values()), faults)
    zones = {}
    for name, form in forms.items():
        if isinstance(form, Strip):
            if form.depth < 1:
                faults.add(("zones", name, "depth"), "a zone is at least 1 hex deep")
            form = tuple(starmap(label, product(*blocks[name])))
        zones[words.ident(name)] = tuple(dict.fromkeys(form))
    return zones


def _strip(ground: Map, strip: Strip) -> tuple[range, range]:
    """Its columns and its rows."""
    columns, rows = range(1, ground.width + 1), range(1, ground.height + 1)
    depth = max(strip.depth, 1)
    cut = slice(depth) if strip.edge in ("north", "west") else slice(-depth, None)
    return (columns[cut], rows) if strip.edge in ("west", "east") else (columns, rows[cut])
