"""What the readers of unit files share: from names in locations to a finished sheet."""

import re
from collections import Counter
from typing import NamedTuple

from msgspec.structs import replace

from sim.errors import Fault, InputError
from sim.formats import catalogue
from sim.formats.megamek.equipment import GUIDED, Equipment, Part, inert
from sim.formats.typed_yaml import words
from sim.model.sheet import Ammo, Gear, Item, Sheet, Weapon
from sim.model.unit_type import UnitType
from sim.rules.shared.battle_value import battle_value

MOST_ARMOUR = 999  # in one location
MOST_ITEMS = 400
GUNS_IN_AN_ARRAY = 4

_SUFFIX = re.compile(
    r"(\((armored|omnipod|t|r|split|st|pt)\)|:size:[\d.]+|:omni|:shots\d+#?)$", re.IGNORECASE
)
_MOUNTS = {"armored": "armoured component", "t": "Mek turret", "st": "sponson", "pt": "pintle"}


class NotPlayed(InputError):
    """A sound file, of a kind of unit that has no rules here."""


class Line(NamedTuple):
    text: str
    source: str
    number: int | None = None

    def error(self, cause: str, fix: str = "") -> InputError:
        return InputError(Fault(cause, self.source, self.number, fix))

    def not_played(self, kind: str) -> NotPlayed:
        cause = (
            f"this is {kind}, and only biped and quad Meks, combat vehicles and VTOLs are played"
        )
        return NotPlayed(Fault(cause, self.source, self.number))

    def whole(self, what: str, least: int, most: int) -> int:
        try:
            value = words.whole(self.text)
        except words.Misread as error:
            raise self.error(f"{what}: {error.cause}") from None
        if not least <= value <= most:
            raise self.error(f"{what}: {value} is not from {least} to {most}")
        return value

    def name(self) -> str:
        """Its text, fit to print."""
        try:
            return words.name(" ".join(self.text.split()))
        except words.Misread as error:
            raise self.error(error.cause, error.fix) from None


class Mounting:
    """A unit's items, as its file is read."""

    def __init__(self, equipment: Equipment, clan: bool) -> None:
        self._equipment, self._clan = equipment, clan
        self.items: list[Item] = []
        self.unsupported: list[str] = []

    def stripped(self, line: Line) -> tuple[str, bool]:
        """The name without its suffixes, and whether it faces the rear."""
        name, rear = line.name(), False
        while match := _SUFFIX.search(name):
            name, mark = name[: match.start()].rstrip(), (match[2] or "").lower()
            rear = rear or mark == "r"
            if mark in _MOUNTS:
                self.unsupported.append(_MOUNTS[mark])
        return name, rear

    def part(self, name: str, idle: tuple[str, ...] = ()) -> Part:
        """`idle` are the families of gear that do nothing on this kind of unit."""
        found = self._equipment.find(name, self._clan)
        if isinstance(found, Gear) and found.family in idle:
            name, found = found.name, None
        if found is None:
            self.unsupported.append(name)
        return found or inert(name)

    def add(self, part: Part, location: str, rear: bool = False) -> int:
        if isinstance(part, Weapon):
            self.items.append(Item(location=location, weapon=part, rear=rear))
        elif isinstance(part, Gear):
            self.items.append(Item(location=location, gear=part))
        else:
            self.items.append(Item(location=location, ammo=part))
        return len(self.items) - 1

    def finished(self, sheet: Sheet, value: int = 0) -> Sheet:
        """The sheet with these items, and its battle value unless the file gives one."""
        self._link()
        sheet = replace(sheet, items=tuple(self.items))
        unsupported = dict.fromkeys([*self.unsupported, *_idle_artillery(sheet), *_unlinked(sheet)])
        sheet = replace(sheet, unsupported=tuple(n[: words.LONGEST_NAME] for n in unsupported))
        return replace(sheet, value=value or battle_value(sheet))

    def _link(self) -> None:
        taken: set[int] = set()
        for index, item in enumerate(list(self.items)):
            weapon = item.weapon
            if weapon and weapon.one_shot:
                salvo = Ammo(name=f"{weapon.name} salvo", feeds=weapon.ammo)
                linked = [self.add(salvo, item.location)]
            elif weapon and weapon.family == "mg-array":
                guns = self._beside(item, "machine-gun", taken)
                linked = [gun for gun in guns if _feed(self.items[gun]) == weapon.ammo]
                linked = linked[:GUNS_IN_AN_ARRAY]
            else:
                linked = self._beside(item, "artemis", taken)[:1] if item.family in GUIDED else []
            taken.update(linked)
            self.items[index] = replace(item, linked=tuple(linked))

    def _beside(self, item: Item, family: str, taken: set[int]) -> list[int]:
        return [
            index
            for index, other in enumerate(self.items)
            if other.family == family and other.location == item.location and index not in taken
        ]


def _feed(item: Item) -> str:
    return item.weapon.ammo if item.weapon else ""


def _pieces(sheet: Sheet) -> list[Weapon]:
    """A VTOL cannot fire artillery."""
    pieces = [item.weapon for item in sheet.items if item.weapon and item.weapon.piece]
    return [] if sheet.layout == "vtol" else pieces


def _shells(sheet: Sheet) -> list[Ammo]:
    """The bins that its first artillery piece has a line of the ordnance table for."""
    return [
        item.ammo
        for piece in _pieces(sheet)[:1]
        for item in sheet.items
        if item.ammo and item.ammo.feeds == piece.ammo
        if f"ordnance.table.{piece.piece.removesuffix('-clan')}.{item.ammo.kind}"
        in catalogue.figures()
    ]


def _idle_artillery(sheet: Sheet) -> list[str]:
    """A unit fires one kind of piece, and only the rounds in the ordnance table."""
    fired, shells = _pieces(sheet)[:1], _shells(sheet)
    feeds = [piece.ammo for piece in fired]
    return [
        item.name
        for item in sheet.items
        if (item.weapon and item.weapon.piece and item.weapon not in fired)
        or (item.ammo and item.ammo.feeds in feeds and item.ammo not in shells)
    ]


def _unlinked(sheet: Sheet) -> list[str]:
    """What works only together with something that the unit lacks."""
    linked = {index for item in sheet.items for index in item.linked}
    found = (
        ["Artemis IV with no supported launcher"] if set(sheet.having("artemis")) - linked else []
    )
    return found + (
        ["stealth armour with no supported ECM"] * (sheet.stealth and not sheet.having("ecm"))
    )


def unit_type(sheet: Sheet) -> UnitType:
    rounds: Counter[str] = Counter()
    for shells in _shells(sheet):
        rounds[shells.kind] += shells.shots
    return UnitType(
        kind="mek" if sheet.is_mek else "vtol" if sheet.layout == "vtol" else "vehicle",
        description=sheet.name,
        points=sheet.value,
        speed=sheet.walk,
        weapons=tuple(piece.piece for piece in _pieces(sheet)[:1]),
        ammo=dict(rounds),
        armour=sheet.armour,
        motive=sheet.motive,
        tons=sheet.tons,
        sheet=sheet,
    )
