"""What is in a folder, apart from what operating systems and tools leave lying there."""

import os
from collections.abc import Iterator
from pathlib import Path


def is_litter(name: str) -> bool:
    """Such as macOS's `.DS_Store`, and the `._` twin that it gives each file on a foreign disk."""
    return name.startswith(".") or name.lower() in ("thumbs.db", "desktop.ini", "__macosx")


def files_under(folder: Path) -> Iterator[Path]:
    """Subfolders and linked ones too, each once. One that cannot be read raises `OSError`."""
    seen = set()
    for parent, folders, files in os.walk(folder, onerror=_raise, followlinks=True):
        if (real := Path(parent).resolve()) in seen:
            folders.clear()
            continue
        seen.add(real)
        folders[:] = sorted(name for name in folders if not is_litter(name))
        yield from (Path(parent, name) for name in sorted(files) if not is_litter(name))


def _raise(error: OSError) -> None:
    raise error
