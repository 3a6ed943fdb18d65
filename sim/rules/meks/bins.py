"""Ammunition bins, and the artillery rounds that are kept in them (meks.artillery)."""

from collections.abc import Sequence

from sim.model.events import AmmoChanged
from sim.model.game import Game
from sim.model.unit import Unit
from sim.rules.meks.body import SheetBody, body_of, confide


def usable(unit: Unit, body: SheetBody, index: int) -> int:
    """The shots that a bin can still give. A shortage holds back part of each."""
    left = body.shots[index]
    if not left or not body.works(index):
        return 0
    percent: int = unit.rules.tacops_ammunition_percent
    if percent >= 100:
        return left
    full = body.loadout.full[index]
    return max(0, left - (full - full * percent // 100))


def tell(game: Game, unit: Unit, changed: Sequence[int], clause: str) -> None:
    shots = body_of(unit).shots
    left = tuple([(index, shots[index]) for index in sorted(set(changed))])
    confide(game, unit, AmmoChanged(unit.id, clause, left))


def explosive(body: SheetBody, index: int) -> int:
    """The damage that an item would do if it blew up now."""
    item = body.sheet.items[index]
    if item.ammo:
        return item.ammo.explosion * body.shots[index]
    # An autocannon's figure is for a jammed round, which only a rotary gun can hold.
    weapon = item.weapon
    charged = weapon is not None and weapon.family not in ("autocannon", "ultra", "rotary")
    jammed = weapon is not None and weapon.family == "rotary" and index in body.jammed
    return weapon.explosion if weapon and (charged or jammed) else 0


def shell_bins(body: SheetBody) -> list[int]:
    pieces = body.loadout.families.get("artillery")
    return list(body.loadout.mounts[pieces[0]].bins) if pieces else []


def empty(game: Game, unit: Unit, index: int, clause: str) -> None:
    """What was in a bin is lost."""
    body = body_of(unit)
    ammo, lost = body.sheet.items[index].ammo, body.shots[index]
    if ammo is None or not lost:
        return
    body.spend(index, lost)
    tell(game, unit, (index,), clause)
    if index in shell_bins(body):
        for kind in (ammo.kind, *unit.ammo):
            if gone := min(lost, unit.ammo.get(kind, 0)):
                unit.ammo, lost = unit.ammo.changed(kind, -gone), lost - gone


def draw_shell(game: Game, gun: Unit, kind: str) -> None:
    """A round has left the gun's load. Any that the bins could not hold are fired first."""
    body = body_of(gun)
    stocked = [index for index in shell_bins(body) if body.shots[index]]
    if sum([body.shots[index] for index in stocked]) <= sum(gun.ammo.values()):
        return
    alike = [i for i in stocked if (ammo := body.sheet.items[i].ammo) and ammo.kind == kind]
    index = (alike or stocked)[0]
    body.spend(index, 1)
    tell(game, gun, (index,), "meks.artillery")
