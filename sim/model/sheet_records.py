"""The frozen records that the attacks of a unit with a record sheet carry."""

from msgspec import Struct

from sim.board.hexes import Hex
from sim.model.figures import Modifiers
from sim.model.sheet import Ammo, Weapon


class Salvo(Struct, frozen=True, gc=False):
    """What one weapon of a sheet fires."""

    item: int  # its index on the sheet
    weapon: Weapon
    damage: int  # of each shell or missile
    bracket: int = 0  # 0 is short range
    ammo: Ammo | None = None
    draws: tuple[int, ...] = ()  # a bin for each shot that it spends
    rounds: int = 1  # or the guns of an array
    location: str = ""  # that it is aimed at
    heats: bool = False  # a flamer gives heat in place of damage
    indirect: bool = False
    spotter: str = ""
    twist: int = 0  # of its torso or turret as it fires
    linked: int = 0  # the bracket that it was aimed by, which C3 may have shortened


class Locating(Struct, frozen=True, gc=False):
    """How an attack is located on a record sheet, if not in the usual way."""

    table: str = "normal"  # or punch or kick
    side: str = ""  # by default, that which faces the attack's origin
    location: str = ""  # struck with no roll
    together: bool = False  # all its groups strike one location
    physical: bool = False


class Swing(Struct, frozen=True, gc=False):
    """One physical attack, as declared."""

    kind: str  # punch, kick, hatchet, sword or push
    target: str
    limb: str
    modifiers: Modifiers
    damage: int = 0
    table: str = "normal"


class Ram(Struct, frozen=True, gc=False):
    """A charge or a death from above, declared in movement."""

    target: str
    start: Hex  # the hex that it is made from
    at: Hex
    from_above: bool
