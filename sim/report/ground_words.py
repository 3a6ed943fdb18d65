"""What happens to the ground, in words: smoke, fire, ruin and mines."""

from msgspec.structs import replace

from sim.board.terrain import Terrain, features
from sim.model import events as ev
from sim.report.phrases import aside, listed, possessive
from sim.report.words import round_name, spaced

_MINES = {"fascam": "", "thunder-active": "active "}


def terrain_change(before: Terrain | None, after: Terrain) -> str:
    """What has changed, with `{0}` for the hexes. What has not, such as a road, goes unsaid."""
    before = before or replace(after, smoke=Terrain().smoke, fire=False)
    was, now = ([spaced(name) for name in features(one)] for one in (before, after))
    gone, come = [name for name in was if name not in now], [n for n in now if n not in was]
    changes = []
    if gone:
        left = listed(come) or "open ground"
        changes.append(f"this leaves {left} at {{0}}, in place of the {listed(gone)}")
    elif come:
        changes.append(f"the ground at {{0}} becomes {listed(come)}")
    if after.fire != before.fire:
        changes.append("fire breaks out at {0}" if after.fire else "the fire at {0} goes out")
    if after.smoke != before.smoke:
        covers = f"{after.smoke} smoke covers {{0}}"
        changes.append(covers if after.smoke else "the smoke clears from {0}")
    return "; ".join(changes) or f"the ground at {{0}} is left as {listed(now) or 'open ground'}"


def minefield(e: ev.MinesChanged) -> str:
    field = f"{_MINES.get(e.kind, round_name(e.kind) + ' ')}minefield at {e.at}"
    return f"the {field} {f'has density {e.density}' if e.density else 'is gone'}"


def shaken(e: ev.MinesChanged, mek: str) -> str:
    """Vibrabombs need no roll, and may go off some hexes from the Mek."""
    left = aside(f"density now {e.density}" if e.density else "the last of them")
    return f"{possessive(mek or 'a Mek')} heavy tread sets off the vibrabombs at {e.at}{left}"
