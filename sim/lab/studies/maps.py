"""What `--maps` names: folders of boards, single boards, and ranges of generated maps."""

import re
from collections.abc import Sequence
from pathlib import Path

from sim.formats.folders import files_under
from sim.formats.scenario_file import is_board
from sim.lab.studies.options import refuse

MOST_MAPS = 2000
_RANGE = re.compile(r"([A-Za-z]+):\s*([0-9]{1,15})\s*(?:-|\.\.)\s*([0-9]{1,15})")


def map_names(maps: str | Path | Sequence[str | Path]) -> tuple[str, ...]:
    """Each map once, as `--map` would take it."""
    entries = [maps] if isinstance(maps, str | Path) else maps
    names = tuple(dict.fromkeys(name for entry in entries for name in _expanded(str(entry))))
    _limit(len(names))
    return names


def _expanded(entry: str) -> list[str]:
    if generated := _RANGE.fullmatch(entry.strip()):
        first, last = sorted((int(generated[2]), int(generated[3])))
        _limit(last - first + 1)
        return [f"{generated[1]}:{seed}" for seed in range(first, last + 1)]
    try:
        if not Path(entry).is_dir():
            return [entry]
        found = list(filter(is_board, files_under(Path(entry))))
    except OSError as error:
        refuse(error.filename or entry, f"the folder cannot be read: {error.strerror}")
    if not found:
        refuse(entry, "this folder holds no .board file")
    return sorted(map(str, found))


def _limit(count: int) -> None:
    if count > MOST_MAPS:
        refuse("--maps", f"{count:,} maps are past the limit of {MOST_MAPS:,}")
