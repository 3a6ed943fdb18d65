"""What is printed on a counter. One record serves all three systems; `kind` picks the system."""

from functools import cached_property
from typing import Final, Literal

from msgspec import Struct

from sim.model.sheet import Sheet

System = Literal["tacops", "asl", "mace"]
Kind = Literal[
    "mek", "vehicle", "vtol", "towed", "infantry", "aircraft",
    "squad", "half-squad", "crew", "leader", "gun", "tank",
    "band", "machine",
]  # fmt: skip

ASL_PERSONNEL: Final = frozenset({"squad", "half-squad", "crew", "leader"})
ON_FOOT: Final = ASL_PERSONNEL | {"infantry", "band"}
_SYSTEMS: Final[dict[str, System]] = {
    **dict.fromkeys((*ASL_PERSONNEL, "gun", "tank"), "asl"),
    **dict.fromkeys(("band", "machine"), "mace"),
}
_GAITS: Final = {
    **dict.fromkeys((*ASL_PERSONNEL, "gun"), "asl-foot"),
    **dict.fromkeys(("band", "machine"), "mace-foot"),
    "tank": "asl-tracked",
    "towed": "wheeled",
    "aircraft": "vtol",
}


class UnitType(
    Struct, frozen=True, kw_only=True, omit_defaults=True, forbid_unknown_fields=True, dict=True
):
    kind: Kind
    description: str = ""
    points: int = 1  # what destroying or exiting it is worth
    speed: int = 0  # walking MP, MF, a tank's MP, or an aircraft's hexes a turn
    size: float = 0  # in squads, for stacking and works
    men: int = 0  # troopers, soldiers, or a machine's crew
    range: int = 0  # normal range in hexes (asl), or longest range in inches (mace)
    weapons: tuple[str, ...] = ()
    ammo: dict[str, int] = {}  # rounds by artillery ammunition, or by direct weapon
    armour: dict[str, int] = {}  # by location

    # tacops
    motive: Literal["tracked", "wheeled", "hover", "wige"] | None = None
    tons: int = 0
    sheet: Sheet | None = None  # `weapons` and `ammo` then hold only its artillery

    # asl personnel; a tank's firepower is that of all its machine guns
    firepower: int = 0
    morale: int = 0
    broken_morale: int = 0
    leadership: int = 0
    half_squad: str | None = None
    steady: bool = False  # never cowers
    elite: bool = False

    # asl guns and tanks
    calibre: int = 0
    barrel: Literal["short", "normal", "long", "very-long"] = "normal"
    kill: int = 0  # basic kill number of its solid shot
    he: bool = True
    red: bool = False  # uses the red numbers to hit
    traverse: Literal["fast", "slow", "fixed"] = "fixed"
    gunshield: bool = False
    manhandling: int = 0
    silhouette: Literal["small", "normal", "large"] = "normal"
    crew: str | None = None  # the type of crew that a gun comes with
    coaxial: int = 0

    # mace
    shooting: int = 0  # ST
    machine_use: int = 0  # UM
    might: int = 0  # WB of its missile
    blade: int = 0  # WB hand to hand
    agility: int = 0  # ZR
    mail: int = 0  # ZB
    shield: int = 0  # TA
    defence: int = 0  # WO of the machine itself
    missile: Literal["bolt", "stone"] | None = None
    flight: int = 0

    @cached_property
    def system(self) -> System:
        return _SYSTEMS.get(self.kind, "tacops")

    @cached_property
    def on_foot(self) -> bool:
        return self.kind in ON_FOOT

    @cached_property
    def holds_works(self) -> bool:
        return self.on_foot or self.kind in ("towed", "gun", "machine")

    @cached_property
    def height(self) -> int:
        return 2 if self.kind == "mek" else 1

    @cached_property
    def gait(self) -> str:
        """Its column in the terrain table."""
        if self.kind == "vehicle":
            return "hover" if self.motive == "wige" else self.motive or "tracked"
        return _GAITS.get(self.kind, self.kind)
