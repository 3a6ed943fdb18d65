"""Small records that pass between the rules of damage."""

from msgspec import Struct

from sim.model.dice import Faces


class Source(Struct, frozen=True, gc=False):
    """Where some damage comes from, and how it is located."""

    by: str
    clause: str
    side: str  # front, left, right or rear
    table: str = "normal"  # or punch, kick, mine, or hull, which spares a rotor
    legs_covered: bool = False


class Spot(Struct, frozen=True, gc=False):
    location: str
    dice: Faces = ()
    mark: str = ""  # "c" calls for a critical roll, and "m" for a motive roll


class Explosion(Struct, frozen=True, gc=False):
    what: str
    location: str
    points: int
