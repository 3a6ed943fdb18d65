"""What is pencilled on a record sheet in play, and what of it an enemy can see (meks.secrets)."""

from typing import Any, Final

from mypy_extensions import mypyc_attr

from sim.board.hexes import Hex
from sim.model.bodies import TacopsBody
from sim.model.events import Event
from sim.model.figures import Modifier
from sim.model.game import Game
from sim.model.records import NOTHING, Tally
from sim.model.sheet import Sheet, Weapon
from sim.model.sheet_records import Ram, Swing
from sim.model.unit import Pace, Unit

ARMS: Final = ("left-arm", "right-arm")
LEGS: Final = ("left-leg", "right-leg")
_NOT_FIRED: Final = ("ams", "tag", "c3-master", "artillery")  # in a volley
_NO_ITEMS: Final[frozenset[int]] = frozenset()
_NO_NAMES: Final[frozenset[str]] = frozenset()


@mypyc_attr(serializable=True)
class Mount:
    """A weapon in its place, with the bins that feed it."""

    def __init__(self, sheet: Sheet, index: int, weapon: Weapon) -> None:
        item = sheet.items[index]
        self.index = index
        self.weapon = weapon
        self.name = weapon.name
        self.family = weapon.family
        self.location = item.location
        self.also = item.also
        self.rear = item.rear
        self.linked = item.linked
        self.bins = _bins_of(sheet, weapon, item.linked)
        loads = [ammo for at in self.bins if (ammo := sheet.items[at].ammo) and ammo.ranges]
        brackets = [weapon.ranges, *[ammo.ranges for ammo in loads]]
        self.reach = max([ranges[-1] for ranges in brackets if ranges], default=-1)


def _bins_of(sheet: Sheet, weapon: Weapon, linked: tuple[int, ...]) -> tuple[int, ...]:
    if weapon.one_shot:
        return tuple([index for index in linked if sheet.items[index].ammo])
    if not weapon.ammo:
        return ()
    bins = [(index, item.ammo) for index, item in enumerate(sheet.items)]
    return tuple([index for index, ammo in bins if ammo and ammo.feeds == weapon.ammo])


@mypyc_attr(serializable=True)
class Loadout:
    """A sheet, indexed for play. It never changes."""

    def __init__(self, sheet: Sheet) -> None:
        self.sheet = sheet
        self.is_mek = sheet.is_mek
        self.quad = sheet.layout == "quad"
        self.legs: tuple[str, ...] = (*ARMS, *LEGS) if self.quad else LEGS if self.is_mek else ()
        self.mounts: dict[int, Mount] = {}
        self.families: dict[str, list[int]] = {}
        for index, item in enumerate(sheet.items):
            self.families.setdefault(item.family, []).append(index)
            if item.weapon:
                self.mounts[index] = Mount(sheet, index, item.weapon)
        self.guns = [one for one in self.mounts.values() if one.family not in _NOT_FIRED]
        self.reach = max([one.reach for one in self.guns], default=-1)
        self.tags = [one for one in self.mounts.values() if one.family in ("tag", "c3-master")]
        arrays = [one for one in self.guns if one.family == "mg-array"]
        self.arrayed = {gun: one.index for one in arrays for gun in one.linked}
        self._firepowers: dict[int, Any] = {}  # cached, by the guns that still fire
        self.full = tuple([item.ammo.shots if item.ammo else 0 for item in sheet.items])
        forearms = [part for arm in ARMS for part in sheet.slots.get(arm, ())]
        self.flips = sheet.layout == "biped" and not ("lower-arm" in forearms or "hand" in forearms)


class SheetBody(TacopsBody):
    """Rules rebind these fields and never change their values in place, so a copy is shallow."""

    def __init__(self, loadout: Loadout) -> None:
        super().__init__()

        # In plain sight
        self.loadout = loadout
        self.sheet = loadout.sheet
        self.lost: frozenset[str] = _NO_NAMES  # locations destroyed or flooded
        self.pods: tuple[str, ...] = ()  # the locations that carry a Narc pod
        self.new_pods: tuple[str, ...] = ()  # which start to signal next turn
        self.ecm = 0  # how far its ECM reaches now
        self.stealthy = False
        self.skidded = False  # this turn

        # Secret
        self.slots_hit: frozenset[str] = _NO_NAMES  # such as "left-torso 5"
        self.parts: Tally = NOTHING  # hits on such as "gyro", "left-leg hip" or "driver"
        self.broken: frozenset[int] = _NO_ITEMS
        self.jammed: frozenset[int] = _NO_ITEMS
        self.shots = loadout.full  # by item
        self.wounds = 0
        self.out_since: int | None = None  # the turn on which its warrior passed out
        self.stunned_until = -1
        self.drive = loadout.sheet.walk  # what is left of a vehicle's cruising MP
        self.masc_strain = 0  # the step of the MASC table that its next use rolls on
        self.masc_turn = -1  # when it was last used
        self.twist = 0  # hexsides clockwise, of its torso or turret

        # Secret, and of this turn
        self.heat_made = 0
        self.mode: Pace = "still"  # as its whole move was planned
        self.came_from: Hex = ""  # where it was, and how it faced, before its last step
        self.faced = 0
        self.spotting = False  # for a friend's indirect missiles
        self.barrels = 1  # the artillery pieces that it has fired together
        self.swings: tuple[Swing, ...] = ()
        self.ram: Ram | None = None
        self.unlinked: Tally = NOTHING  # what unseen ECM adds to each weapon's number
        self.limbs_used: frozenset[str] = _NO_NAMES
        self.ams_used: frozenset[int] = _NO_ITEMS
        self.clearing: int | None = None  # the weapon that it is unjamming; -1 for the turret

        # Secret, and of this phase
        self.taken = 0
        self.struck: frozenset[str] = _NO_NAMES  # locations that have had a critical hit
        self.rolls: tuple[Modifier, ...] = ()  # piloting rolls that are due
        self.recoils: tuple[Modifier, ...] = ()  # and those that carry only their own modifier
        self.falling = ""  # why it falls, or comes down, with no roll

    def seen(self) -> "SheetBody":
        body = SheetBody(self.loadout)
        self.show_in(body)
        body.lost, body.pods, body.skidded = self.lost, self.pods, self.skidded
        body.ecm, body.stealthy, body.new_pods = self.ecm, self.stealthy, self.new_pods
        return body

    def copy(self) -> "SheetBody":
        body = self.seen()
        self.copy_into(body)
        body.mode, body.came_from, body.faced = self.mode, self.came_from, self.faced
        body.slots_hit, body.parts, body.shots = self.slots_hit, self.parts, self.shots
        body.broken, body.jammed, body.wounds = self.broken, self.jammed, self.wounds
        body.out_since, body.stunned_until = self.out_since, self.stunned_until
        body.masc_strain, body.masc_turn = self.masc_strain, self.masc_turn
        body.drive, body.twist, body.heat_made = self.drive, self.twist, self.heat_made
        body.barrels, body.swings, body.ram = self.barrels, self.swings, self.ram
        body.limbs_used, body.ams_used = self.limbs_used, self.ams_used
        body.unlinked, body.spotting = self.unlinked, self.spotting
        body.clearing, body.taken, body.struck = self.clearing, self.taken, self.struck
        body.rolls, body.recoils, body.falling = self.rolls, self.recoils, self.falling
        return body

    def hits(self, part: str) -> int:
        return self.parts.get(part, 0)

    def has(self, location: str, actuator: str) -> bool:
        """Whether it was built with this actuator, and that still works."""
        built = actuator in self.sheet.slots.get(location, ())
        return built and not self.hits(f"{location} {actuator}")

    def works(self, index: int) -> bool:
        if index in self.broken:
            return False
        if not self.lost:
            return True
        item = self.sheet.items[index]
        return item.location not in self.lost and item.also not in self.lost

    def working(self, family: str) -> list[int]:
        items = self.loadout.families.get(family)
        return [index for index in items if self.works(index)] if items else []

    def legs_lost(self) -> int:
        return len(self.lost.intersection(self.loadout.legs)) if self.lost else 0

    def gyro_hits(self) -> int:
        """As a standard gyro counts them: a heavy-duty one takes one more."""
        return max(0, self.hits("gyro") - (self.sheet.gyro == "heavy-duty"))

    def spend(self, index: int, shots: int) -> None:
        left = self.shots
        self.shots = (*left[:index], left[index] - shots, *left[index + 1 :])


def body_of(unit: Unit) -> SheetBody:
    body = unit.body
    assert isinstance(body, SheetBody)
    return body


def has_sheet(unit: Unit) -> bool:
    return isinstance(unit.body, SheetBody)


def confide(game: Game, unit: Unit, event: Event) -> None:
    """Record what happens inside a unit, which only its own side learns."""
    game.emit(event, (unit.side,))
