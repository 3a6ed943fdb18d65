"""What a side knows, as numbers from -1 to 1. The manual gives their order, which is fixed."""

from functools import lru_cache
from struct import Struct
from typing import Final

import numpy as np
from numpy.typing import NDArray

from sim.board.hexes import Hex
from sim.lab.rl import window
from sim.lab.rl.frame import ENEMIES, FRIENDS, OBJECTIVES, WIDTH, Frame
from sim.model.orders import Decision
from sim.model.unit import Unit

DECISIONS: Final = (
    "dig", "pre-designate", "deploy", "targeting", "move", "defensive-fire", "point-blank", "tag",
    "fire", "rout", "advance",
)  # fmt: skip
KINDS: Final = (
    "mek", "vehicle", "vtol", "towed", "infantry", "aircraft", "squad", "half-squad", "crew",
    "leader", "gun", "tank", "band", "machine",
)  # fmt: skip
STATUSES: Final = (
    "broken",
    "pinned",
    "hidden",
    "immobile",
    "melee",
    "jammed",
    "shocked",
    "exposed",
)
_STATE: Final = 15  # the numbers of a unit that come before its flags
GENERAL: Final = 3 + len(DECISIONS)
UNIT: Final = _STATE + len(KINDS) + len(STATUSES)
OBJECTIVE: Final = 5
TABLES: Final = GENERAL + (1 + FRIENDS + ENEMIES) * UNIT + OBJECTIVES * OBJECTIVE
SIZE: Final = TABLES + WIDTH * WIDTH * window.HEX

_HOTTEST: Final = 30
_READ_AS: Final = {
    "prone": "pinned",
    "shut-down": "shocked",
}  # a Mek's, which have no flags of their own
_FAR: Final = 32  # hexes; anything farther reads the same
# Rows are packed as bytes, which is several times quicker than making an array of a list.
_FLOAT: Final = 4
_PACK_TIME, _PACK_STATE, _PACK_OBJECTIVE = (Struct(f"{n}f").pack for n in (3, _STATE, OBJECTIVE))


def features(frame: Frame, decision: Decision | None) -> NDArray[np.float32]:
    known, turns = frame.known, frame.known.scenario.turns
    rows = [
        _PACK_TIME(known.turn / turns, (turns - known.turn) / 20, len(known.shells()) / 8),
        _flags(DECISIONS, decision.kind if decision else ""),
    ]
    tables = (([frame.unit] if frame.unit else [], 1), (frame.friends, FRIENDS))
    for units, count in (*tables, (frame.enemies, ENEMIES)):
        for unit in units:
            rows += _state(frame, unit), _kind_and_status(unit.type.kind, unit.status)
        rows.append(bytes(_FLOAT * UNIT * (count - len(units))))
    rows += [_PACK_OBJECTIVE(1, *_place(frame, at), _holder(frame, at)) for at in frame.objectives]
    rows.append(bytes(_FLOAT * (OBJECTIVE * (OBJECTIVES - len(frame.objectives)) + SIZE - TABLES)))
    values = np.frombuffer(bytearray().join(rows), np.float32)
    window.fill(values[TABLES:].reshape(-1, window.HEX), frame)
    return values.clip(-1, 1, out=values)


@lru_cache(maxsize=64)
def _flags(names: tuple[str, ...], *raised: str) -> bytes:
    return np.array([name in raised for name in names], np.float32).tobytes()


@lru_cache(maxsize=256)
def _kind_and_status(kind: str, status: frozenset[str]) -> bytes:
    return _flags(KINDS, kind) + _flags(STATUSES, *[_READ_AS.get(one, one) for one in status])


def _place(frame: Frame, at: Hex) -> tuple[float, float, float]:
    if not at:
        return 0, 0, 1
    q, r = frame.offset(at)
    return q / _FAR, r / _FAR, max(abs(q), abs(r), abs(q + r)) / _FAR


def _holder(frame: Frame, at: Hex) -> int:
    holder = frame.known.held.get(at)
    return 0 if holder is None else 1 if holder == frame.view.side else -1


def _state(frame: Frame, unit: Unit) -> bytes:
    kind, armour = unit.type, unit.armour
    return _PACK_STATE(
        1,
        *_place(frame, unit.at),
        bool(unit.at),
        unit.side == frame.view.side or unit.id in frame.in_sight,
        frame.way(unit.facing) / 5,
        unit.elevation / 10,
        unit.inside,
        unit.points / 20,
        unit.speed / 20,
        unit.men / kind.men if kind.men else 1 - unit.heat / _HOTTEST if kind.sheet else 1,
        sum(armour.values()) / (sum(kind.armour.values()) or 1) if armour else 1,
        sum(unit.ammo.values()) / 40,
        unit.fired or unit.shelled,
    )
