"""`sangar import`."""

import os
import shlex
from pathlib import Path
from textwrap import wrap
from typing import Annotated

import typer

from sim.cli.common import ForceOption, JsonOption, print_json, say, warn_of, write_new
from sim.errors import Fault, InputError
from sim.formats.megamek.boards import board_path
from sim.formats.megamek.mms import Imported, read_mms
from sim.formats.megamek.mul import read_muls
from sim.formats.resolve.layers import tree_of
from sim.formats.scenario_file import load_tree
from sim.formats.typed_yaml.writer import block
from sim.report.words import printable

_WIDTH = 98


def importing(
    files: Annotated[
        list[Path], typer.Argument(metavar="FILE.mms | BLUE.mul RED.mul", help="What to import.")
    ],
    out: Annotated[
        Path | None, typer.Option("--out", metavar="FILE.yaml", help="Where to write it.")
    ] = None,
    force: ForceOption = False,
    as_json: JsonOption = False,
) -> None:
    """Write a scenario from one of MegaMek's, or from two of its force lists."""
    imported = _read(files)
    scenario = load_tree(tree_of(imported._replace(notes=[]), files[0]))  # so that it is sound
    path = out or Path(f"{files[0].stem}.yaml")
    path = path if path.suffix or not path.name else path.with_suffix(".yaml")
    if path.suffix.lower() in (".mms", ".mul"):
        raise InputError(Fault("a scenario of ours is YAML", "--out", fix="name a .yaml file"))
    write_new(path, _text(imported, files, path), force)
    warnings = [*imported.notes, *scenario.warnings]
    warn_of(warnings)
    if as_json:
        print_json({"path": str(path), "warnings": warnings})
    else:
        say(f"Wrote {path}. Play it with `sangar batch {shlex.quote(str(path))}`.")


def _read(files: list[Path]) -> Imported:
    suffixes = [file.suffix.lower() for file in files]
    if suffixes == [".mms"]:
        return read_mms(files[0])
    if suffixes == [".mul", ".mul"]:
        return read_muls(*files)
    raise InputError(Fault("give one .mms file, or two .mul files, one for each side", "import"))


def _text(imported: Imported, files: list[Path], out: Path) -> str:
    comments = [f"Imported from {' and '.join(file.name for file in files)}.", *imported.notes]
    document = dict(imported.document)
    if imported.data:
        document["megamek"] = imported.data.resolve().as_posix()
    if rows := document["map"].get("boards"):
        rows = [[_moved(name, files[0].parent, out.parent) for name in row] for row in rows]
        document["map"] = document["map"] | {"boards": rows}
    wrapped = (line for comment in comments for line in wrap(printable(comment), _WIDTH))
    lines = [f"# {line}" for line in wrapped]
    return "".join(f"{line}\n" for line in (*lines, *block(document)))


def _moved(name: str, old: Path, new: Path) -> str:
    """A board that lay beside the `.mms` is named from where the new file lies."""
    turned, colon, board = name.rpartition(":")
    path = board_path(board, [old])
    return turned + colon + Path(os.path.relpath(path, new)).as_posix() if path else name
