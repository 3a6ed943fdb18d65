"""The map, the weather and the starting zones of a `.mms`."""

from pathlib import Path
from typing import Any

from sim.board.hexes import label
from sim.formats.board_file import MAX_SIDE
from sim.formats.megamek.boards import board_path, boards_of_size, size_of
from sim.formats.megamek.draft import Draft
from sim.formats.megamek.folder import inside
from sim.formats.megamek.mms_keys import Keys

DEPTH = 3  # of a starting zone, in hexes
_EDGES = {"n": "north", "s": "south", "e": "east", "w": "west"}
_CORNERS = {"ne": "north-east", "nw": "north-west", "se": "south-east", "sw": "south-west"}
ZONES = _EDGES | _CORNERS | {"any": "anywhere", "edg": "edges", "ctr": "centre"}

# Each of our weather's keys, from MegaMek's key and its values in the order of their numbers.
_CONDITIONS = (
    ("light", "Light", ("day", "dusk", "full-moon", "moonless", "pitch-black")),
    ("sky", "Weather", (
        "clear", "light-rain", "moderate-rain", "heavy-rain", "gusting-rain", "downpour",
        "light-snow", "moderate-snow", "snow-flurries", "heavy-snow", "sleet", "", "ice-storm",
        "light-hail", "heavy-hail",
    )),
    ("sky", "Fog", ("clear", "light-fog", "heavy-fog")),
    ("wind", "Wind", (
        "calm", "light-gale", "moderate-gale", "strong-gale", "storm", "tornado",
        "violent-tornado",
    )),
    ("wind_toward", "WindDir", ("N", "NE", "SE", "S", "SW", "NW")),
)  # fmt: skip


class Ground:
    def __init__(self, keys: Keys, draft: Draft) -> None:
        self._keys, self._draft = keys, draft
        data = draft.library.data
        self._homes = [
            *filter(None, [data and inside(data, "boards")]),
            Path(keys.start.source).parent,
        ]
        self._across = keys.whole("BoardWidth", 1, 1, MAX_SIDE)
        self._down = keys.whole("BoardHeight", 1, 1, MAX_SIDE)
        named = [line.name() for line in keys.listed("Maps")]
        count = self._across * self._down
        for name in named[count:]:
            draft.note("the map has no room for these boards", name)
        self._names = (named + ["RANDOM"] * count)[:count]
        width, height = next(filter(None, map(self._size, named[:count])), (16, 17))
        self._sheet = (
            keys.whole("MapWidth", width, 1, MAX_SIDE),
            keys.whole("MapHeight", height, 1, MAX_SIDE),
        )
        self.width, self.height = self._sheet[0] * self._across, self._sheet[1] * self._down
        if max(self.width, self.height) > MAX_SIDE:
            cause = f"the map is {self.width}x{self.height}, past the limit of {MAX_SIDE} a side"
            raise keys.get("BoardWidth").error(cause)

    def _size(self, name: str) -> tuple[int, int] | None:
        path = board_path(_unrotated(name), self._homes)
        return size_of(path) if path else None

    def written(self) -> dict[str, Any]:
        """MegaMek lays its boards column by column."""
        folders = self._random_folders()
        boards = [self._board(name, folders is not None) for name in self._names]
        ground: dict[str, Any] = {
            "boards": [boards[row :: self._down] for row in range(self._down)]
        }
        if {"random", "open"} & set(map(_unrotated, boards)):
            ground["sheet"] = "{}x{}".format(*self._sheet)
        return ground | ({"random_from": folders} if folders else {}) | {"nudge": True}

    def _random_folders(self) -> list[str] | None:
        """None if there is no board to draw."""
        named = [line.name().replace("\\", "/") for line in self._keys.listed("RandomDirs")]
        if not any(_unrotated(name).lower() == "random" for name in self._names):
            return None
        found = {name: inside(self._homes[0], name) for name in named}
        folders = {name: path for name, path in found.items() if path and path.is_dir()}
        for name in named:
            if name not in folders:
                self._draft.note("no boards are drawn from these folders, which are missing", name)
        searched = list(folders.values()) if named else self._homes[:-1]
        return list(folders) if boards_of_size(searched, self._sheet) else None

    def _board(self, name: str, can_draw: bool) -> str:
        plain = _unrotated(name).replace("\\", "/")
        turned = "rotate:" if _unrotated(name) != name else ""
        if plain.lower() == "random":
            if can_draw:
                return f"{turned}random"
            self._draft.note("there is no board to draw, so open ground stands in for", name)
        elif (size := self._size(name)) == self._sheet:
            return turned + plain
        else:
            fault = "is not {}x{}".format(*self._sheet) if size else "is missing or unreadable"
            self._draft.note(f"open ground stands in for each board that {fault}", plain)
        return "open"

    def zone(self, name: str) -> Any:
        if name in _EDGES.values():
            return {"edge": name, "depth": DEPTH}
        if name == "centre":
            left, top = self.width // 3, self.height // 3
            return [
                self._block(left + 1, top + 1, 2 * self.width // 3 + 1, 2 * self.height // 3 + 1)
            ]
        if name == "anywhere":
            return [self._block(1, 1, self.width, self.height)]
        corners = _CORNERS.values() if name == "edges" else [name]
        return [block for corner in corners for block in self._corner(corner)]

    def _corner(self, name: str) -> list[str]:
        """Half of each of its two edges."""

        def span(length: int, size: int, first: bool) -> tuple[int, int]:
            return (1, size) if first else (length + 1 - size, length)

        blocks = []
        for across, down in ((DEPTH, (self.height + 1) // 2), ((self.width + 1) // 2, DEPTH)):
            left, right = span(self.width, across, "west" in name)
            top, bottom = span(self.height, down, "north" in name)
            blocks.append(self._block(left, top, right, bottom))
        return blocks

    def _block(self, left: int, top: int, right: int, bottom: int) -> str:
        last = label(min(right, self.width), min(bottom, self.height))
        return f"{label(max(left, 1), max(top, 1))}-{last}"


def weather(keys: Keys, draft: Draft) -> dict[str, str]:
    found: dict[str, str] = {}
    for ours, theirs, values in _CONDITIONS:
        key = f"PlanetaryConditions{theirs}"
        if not (text := keys.get(key).text):
            continue
        value = {str(number): value for number, value in enumerate(values)}.get(text)
        if value and found.get(ours, "clear") == "clear":
            found[ours] = value
        elif value != "clear":  # a battle has one kind of sky
            draft.note("keys that are not carried over", key)
    return found


def _unrotated(name: str) -> str:
    return name[len("rotate:") :].strip() if name.lower().startswith("rotate:") else name
