"""The record sheet of a Mek, vehicle or VTOL, as printed: it never changes in play.

A sheet holds the figures of everything that it mounts, so a log replays without the unit's file.
"""

from typing import Final, Literal

from msgspec import Struct

# In the order of MegaMek's location numbers. A quad's front legs are stored as its arms.
MEK_LOCATIONS: Final = (
    "head", "centre-torso", "right-torso", "left-torso",
    "right-arm", "left-arm", "right-leg", "left-leg",
)  # fmt: skip
HULL: Final = ("front", "right", "left", "rear")

Layout = Literal["biped", "quad", "vehicle", "vtol"]
Engine = Literal["fusion", "xl", "xxl", "light", "compact", "ice", "fuel-cell", "fission", "none"]
Gyro = Literal["standard", "compact", "heavy-duty", "xl"]
Nature = Literal["energy", "ballistic", "missile", "artillery", "electronic"]

# An index into the sheet's items, or "" if empty, or a part of the Mek itself: engine, gyro,
# sensors, life-support, cockpit, shoulder, upper-arm, lower-arm, hand, hip, upper-leg, lower-leg
# or foot.
Slot = int | str


class Printed(Struct, frozen=True, omit_defaults=True, forbid_unknown_fields=True):
    """Frozen, and stored without its defaults."""


class Weapon(Printed, frozen=True, kw_only=True):
    name: str
    family: str  # the behaviour that it follows
    nature: Nature = "energy"
    clan: bool = False
    heat: int = 0  # of one shot
    damage: int = 0  # of one shell, or of each missile
    by_range: tuple[int, ...] = ()  # in place of `damage`: at short, medium and long range
    rack: int = 0  # missiles, pellets or slugs in a salvo
    minimum: int = 0
    ranges: tuple[int, ...] = ()  # short, medium, long; none for artillery
    underwater: tuple[int, ...] = ()  # its ranges there, if it works there
    to_hit: int = 0
    burst: int = 0  # the dice that it rolls against infantry
    ammo: str = ""  # it draws on the bins whose `feeds` is this
    one_shot: bool = False  # it then has a bin of its own, as `linked`
    explosion: int = 0  # the damage done by a critical hit on it
    piece: str = ""  # its name in the artillery tables
    slots: int = 1
    value: float = 0.0  # battle value


class Ammo(Printed, frozen=True, kw_only=True):
    name: str
    feeds: str
    # standard; cluster (LB-X); lrm or srm (MML); er or he (ATM); a name from the ordnance table
    kind: str = "standard"
    guidance: Literal["artemis", "narc"] | None = None
    shots: int = 1  # in a full bin
    explosion: int = 0  # for each shot left; 0 if it does not explode
    # With `ranges`, these three stand in for the weapon's own.
    damage: int = 0
    minimum: int = 0
    ranges: tuple[int, ...] = ()
    value: float = 0.0  # of a full bin


class Gear(Printed, frozen=True, kw_only=True):
    """Whatever is neither weapon nor ammunition. What has no rules here is of family `inert`."""

    name: str
    family: str
    slots: int = 1  # 0 if that goes by the unit: one item then holds all its slots
    hittable: bool = True
    reach: int = 0  # of ECM or a probe, in hexes
    cooling: int = 0
    value: float = 0.0


class Item(Printed, frozen=True, kw_only=True):
    """A weapon, bin or piece of gear in its place. Just one of the three is set."""

    location: str  # of a split weapon, the part with the narrower arc
    weapon: Weapon | None = None
    ammo: Ammo | None = None
    gear: Gear | None = None
    rear: bool = False
    also: str = ""  # the other location of a split weapon
    # Other items: a launcher's Artemis, a one-shot launcher's bin, or the guns of an array.
    linked: tuple[int, ...] = ()

    @property
    def name(self) -> str:
        part = self.weapon or self.ammo or self.gear
        return part.name if part else ""

    @property
    def family(self) -> str:
        part = self.weapon or self.gear
        return part.family if part else "ammo"


class Sheet(Printed, frozen=True, kw_only=True):
    name: str
    layout: Layout
    tons: int
    walk: int
    jump: int = 0
    motive: Literal["tracked", "wheeled", "hover", "wige"] | None = None
    clan: bool = False
    engine: Engine = "fusion"
    gyro: Gyro = "standard"
    small_cockpit: bool = False
    stealth: bool = False  # its armour
    sinks: int = 0  # all of a Mek's; those that are not among its items are in the engine
    cooling: int = 0  # the heat that they shed in a turn
    armour: dict[str, int] = {}  # a torso's rear is as "left-torso-rear"
    structure: dict[str, int] = {}
    case: tuple[str, ...] = ()  # the locations that have it, bought or built in
    items: tuple[Item, ...] = ()  # a vehicle's are in its "body", a side, or its "turret"
    slots: dict[str, tuple[Slot, ...]] = {}  # a Mek's, by location
    armoured: tuple[str, ...] = ()  # slots such as "left-arm 1", which count only in its value
    unsupported: tuple[str, ...] = ()  # what it has that does nothing here
    value: int = 0  # battle value, without crew or C3

    @property
    def is_mek(self) -> bool:
        return self.layout in ("biped", "quad")

    @property
    def run(self) -> int:
        """Without MASC."""
        return (3 * self.walk + 1) // 2

    def having(self, family: str) -> list[int]:
        """The indices of the items of one family."""
        return [index for index, item in enumerate(self.items) if item.family == family]

    def slots_in(self, location: str) -> tuple[Slot, ...]:
        """A vehicle has no critical slots, so its items are counted off in their order."""
        if self.is_mek:
            return self.slots.get(location, ())
        return tuple(index for index, item in enumerate(self.items) if item.location == location)

    def in_slot(self, place: str) -> Slot:
        """What is at a place such as "left-torso 5", or "" if there is no such place."""
        location, _, number = place.rpartition(" ")
        numbered = {str(n): slot for n, slot in enumerate(self.slots_in(location), 1)}
        return numbered.get(number, "")

    def bin_in(self, place: str) -> Ammo | None:
        slot = self.in_slot(place)
        return self.items[slot].ammo if isinstance(slot, int) else None

    def lasting_hits(self) -> dict[str, int]:
        """The critical hits that a vehicle can come with, and how many of each."""
        if self.is_mek:
            return {}
        flies = self.layout == "vtol"
        parts = ["pilot", "co-pilot", "flight-stabiliser"] if flies else ["driver", "commander"]
        parts += [f"{location}-stabiliser" for location in self.structure if location != "rotor"]
        parts += ["engine", "turret-lock"] if "turret" in self.structure else ["engine"]
        return {"sensors": 4} | dict.fromkeys(parts, 1)

    def is_vital(self, location: str) -> bool:
        """Whether the unit is lost with it."""
        return not self.is_mek or location in ("head", "centre-torso")

    def hittable(self, slot: Slot) -> bool:
        if isinstance(slot, str):
            return bool(slot)
        gear = self.items[slot].gear
        return gear is None or gear.hittable
