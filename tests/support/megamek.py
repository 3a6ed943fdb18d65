"""A small MegaMek folder, made of our own sheets."""

import json
from pathlib import Path

import pytest

from sim.cli import main
from sim.formats.megamek.equipment import standard
from sim.formats.megamek.library import bundled_sheets
from sim.formats.megamek.mtf import read_mtf


def text_of(name, *changes):
    """A bundled sheet's file, with each (old, new) changed once."""
    text = bundled_sheets()[name].read_text("utf-8")
    for old, new in changes:
        assert old in text
        text = text.replace(old, new, 1)
    return text


def mek(name, *changes):
    return read_mtf(text_of(name, *changes), "x.mtf", standard())


def write(path, text):
    path = Path(path)
    path.parent.mkdir(parents=True, exist_ok=True)
    path.write_text(text, "utf-8")
    return path


def board(level, road=""):
    """4 by 3, with a hill in its first hex."""
    cells = [(x, y) for y in (1, 2, 3) for x in (1, 2, 3, 4)]
    rest = [f'hex 0{x}0{y} 0 "" ""' for x, y in cells[1:]]
    return "\n".join(["size 4 3", f'hex 0101 {level} "{road}" ""', *rest, "end\n"])


def furnish(root, monkeypatch):
    monkeypatch.chdir(root)
    monkeypatch.setenv("XDG_CACHE_HOME", str(root / "cache"))
    monkeypatch.delenv("SANGAR_MEGAMEK", raising=False)
    units = root / "mm" / "data" / "mekfiles"
    write(units / "a.mtf", text_of("ravelin", ("Ravelin", "Bastion")))
    write(units / "b.mtf", text_of("petard", ("Petard", "Mortar\nclanname:Pestle")))
    write(units / "c.blk", text_of("saker", ("Saker", "Minion")))
    write(units / "d.blk", text_of("redan", ("Tank", "BattleArmor"), ("Redan", "Toad")))
    for level in (1, 2, 3, 4):
        write(units.parent / "boards" / "Set" / f"Hill {level}.board", board(level, "road:1:1"))
    return units.parent


def sangar(capsys, *arguments, code=0):
    """What it printed, which is parsed if it is JSON."""
    with pytest.raises(SystemExit) as ending:
        main([str(argument) for argument in arguments])
    out, err = capsys.readouterr()
    assert (ending.value.code or 0) == code, out + err
    return json.loads(out) if "--json" in arguments else out + err
