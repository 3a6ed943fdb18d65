"""Whether the core is running compiled, and using a checkout's `make fast` build if it is fresh."""

import os
import sys
from importlib import import_module
from importlib.machinery import EXTENSION_SUFFIXES, ModuleSpec
from importlib.util import spec_from_file_location
from pathlib import Path

_CHECKOUT = Path(__file__).parents[1]
_BUILD = _CHECKOUT / "build" / "fast"
_FOLDERS = {"sim": "sim", "sangar_agents": "agents"}


class _FastBuild:
    """Finds the compiled modules alone, so all others still come from the checkout."""

    @staticmethod
    def find_spec(name: str, path: object = None, target: object = None) -> ModuleSpec | None:
        if name.partition(".")[0] not in _FOLDERS:
            return None
        file = _BUILD / (name.replace(".", "/") + EXTENSION_SUFFIXES[0])
        return spec_from_file_location(name, file) if file.exists() else None


def _is_fresh() -> bool:
    """The build holds a copy of the source that it was made from."""
    for package, folder in _FOLDERS.items():
        for copy in (_BUILD / package).rglob("*.py"):
            source = _CHECKOUT / folder / copy.relative_to(_BUILD / package)
            if not source.exists() or source.read_bytes() != copy.read_bytes():
                return False
    return True


def use_fast_build() -> None:
    if _BUILD.is_dir() and os.environ.get("SANGAR_COMPILE") != "0" and _is_fresh():
        sys.meta_path.insert(0, _FastBuild)


def is_compiled() -> bool:
    return not str(import_module("sim.engine.battle").__file__).endswith(".py")


def how_it_runs() -> str:
    if is_compiled():
        return "compiled"
    stale = _BUILD.is_dir() and not _is_fresh()
    return "interpreted; the source has changed since `make fast`" if stale else "interpreted"
