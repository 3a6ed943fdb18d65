"""Weapons, ammunition and gear, and which of them a name in a unit file means.

Files spell one thing in many ways (`ISLRM20 Ammo`, `IS Ammo LRM-20`), so a name is taken apart
into its technology, its thing and its kind of round, and only the thing is looked up.
"""

import re
from collections.abc import Iterator, Mapping
from functools import cache
from typing import Literal, TypeVar

import msgspec
from msgspec.structs import replace

from sim.formats import catalogue
from sim.formats.typed_yaml import words
from sim.model.sheet import Ammo, Gear, Nature, Printed, Weapon

Part = Weapon | Ammo | Gear
Record = TypeVar("Record", Weapon, Gear)

_FAMILIES: dict[Nature, tuple[str, ...]] = {
    "energy": ("laser", "pulse-laser", "ppc", "flamer", "plasma-rifle", "plasma-cannon"),
    "ballistic": ("autocannon", "ultra", "rotary", "lbx", "gauss", "heavy-gauss", "hag",
                  "machine-gun", "mg-array"),
    "missile": ("lrm", "srm", "streak", "mrm", "rocket", "mml", "atm", "thunderbolt", "narc"),
    "electronic": ("ams", "tag", "c3-master"),
    "artillery": ("artillery",),
}  # fmt: skip
NATURES = {family: nature for nature, families in _FAMILIES.items() for family in families}
GUIDED = ("lrm", "srm", "mml")  # the families that Artemis and Narc help
_INERT_AMMO = ("gauss", "heavy-gauss", "hag", "plasma-rifle", "plasma-cannon")
# Without a prefix, MegaMek takes these for Inner Sphere even on a Clan unit.
_OLDER_THAN_THE_CLANS = ("lrm", "srm", "machine-gun", "flamer")

_SHORTENED = {
    "autocannon": "ac", "machinegun": "mg", "gaussrifle": "gauss",
    "artillery": "", "armour": "", "armor": "",
}  # fmt: skip
_SHELLS = {
    "cluster": "cluster", "copperhead": "copperhead", "flechette": "flechette", "smoke": "smoke",
    "thunderfascam": "fascam", "fascam": "fascam", "illumination": "illumination",
    "homing": "homing", "ho": "homing", "infernoiv": "inferno", "inferno": "inferno",
    "laserinhibiting": "laser-inhibiting", "thundervibrabombiv": "vibrabomb", "ada": "ada",
    "fuelair": "fuel-air",
}  # fmt: skip
_FUEL_AIR_VALUE = 1.4  # times that of plain shells; an Arrow IV's missiles are worth no more
_LBX_ROUNDS = {"": "standard", "slug": "standard", "cluster": "cluster", "cl": "cluster"}
# Kinds of armour and structure, which take slots that a critical hit passes over.
_NEVER_HIT = re.compile(
    r"ferro|endo|case ?ii|reflective|reactive|ablation|resistant|reinforced|dissipating|stealth"
    r"|sealing|tsm|myomer",
    re.IGNORECASE,
)


class Round(Printed, frozen=True, kw_only=True):
    """One of a launcher's kinds of missile."""

    damage: int = 0
    minimum: int = 0
    ranges: tuple[int, ...] = ()
    shots: int = 0  # in a ton, if not the launcher's


class WeaponForm(Weapon, frozen=True, kw_only=True):
    """A weapon as it is written, with its ammunition."""

    shots: int = 0  # in a ton; with none, it needs no ammunition
    ammo_value: float = 0.0  # the battle value of a ton
    ammo_explosion: int | None = None  # for each shot; by default, its full damage
    rounds: dict[str, Round] = {}
    called: tuple[str, ...] = ()  # its other names in unit files
    shared: bool = False  # both Clan and Inner Sphere


class GearForm(Gear, frozen=True, kw_only=True):
    clan: bool = False
    called: tuple[str, ...] = ()
    shared: bool = False


class Equipment:
    """All that is known: what is bundled, and a scenario's own weapons."""

    def __init__(self, own: Mapping[str, WeaponForm]) -> None:
        self.weapons = {key: _completed(key, form) for key, form in {**_weapons(), **own}.items()}
        self._named: dict[tuple[str, bool], WeaponForm | GearForm] = {}
        self._found: dict[tuple[str, bool], Part | None] = {}
        # A scenario's own come last, to have the last word on a name.
        for key in sorted(self.weapons, key=lambda key: key in own):
            self._learn(self.weapons[key], *([key] if key in own else []))
        for gear in _gear().values():
            self._learn(gear)

    def _learn(self, form: WeaponForm | GearForm, *more: str) -> None:
        for name in (form.name, *form.called, *more):
            for clan in (False, True) if form.shared else (form.clan,):
                self._named[_squashed(name), clan] = form

    def find(self, name: str, clan: bool) -> Part | None:
        """What a name means on a Clan or an Inner Sphere unit."""
        if (name, clan) not in self._found:
            self._found[name, clan] = self._thing(name, clan) or self._ammo(name, clan)
        return self._found[name, clan]

    def weapon(self, name: str, clan: bool) -> WeaponForm:
        """By its key, or by a name that a unit file would use."""
        form = self.weapons.get(words.fold(name)) or self._form(_squashed(name), clan)
        if not isinstance(form, WeaponForm):
            fix = words.suggestion(name, self.weapons)
            raise words.Misread(f"unknown weapon or ammunition {words.shown(name)}", fix)
        return form

    def _thing(self, name: str, clan: bool) -> Weapon | Gear | None:
        sized = re.sub(r"\([\d.]+ tons?\)|(?<=Gear):\d+", "", name, flags=re.IGNORECASE)
        form = self._form(_squashed(sized), clan)
        if form is None:
            return None
        return bare(form, Weapon) if isinstance(form, WeaponForm) else bare(form, Gear)

    def _form(self, text: str, clan: bool) -> WeaponForm | GearForm | None:
        own, other = self._named.get((text, clan)), self._named.get((text, not clan))
        if clan and other and other.family in _OLDER_THAN_THE_CLANS:
            return other
        prefixed = (
            self._named.get((text.removeprefix(prefix), prefix != "is"))
            for prefix in ("is", "cl", "clan")
            if text.startswith(prefix)
        )
        return own or other or next(filter(None, prefixed), None)

    def _ammo(self, name: str, clan: bool) -> Ammo | None:
        text = _squashed(re.sub(r"\(clan\)", "", name, flags=re.IGNORECASE))
        text, marks = re.subn("ammo|pods", "", text)
        if not marks:
            return None
        guidance: Literal["artemis", "narc"] | None = None
        if guided := re.search("(artemis|narc)capable", text):
            guidance = "narc" if guided[1] == "narc" else "artemis"
            text = text.replace(guided[0], "")
        text, size = _without_size(text)
        for thing, word in _readings(text):
            form = self._form(thing, clan)
            if not isinstance(form, WeaponForm) or not form.shots:
                continue
            if (kind := _kind(form, word)) and (not guidance or form.family in GUIDED):
                ammo = ammunition(form, kind, guidance)
                half = size in ("half", "12ton", str(ammo.shots // 2))
                return replace(ammo, shots=ammo.shots // 2, value=ammo.value / 2) if half else ammo
        return None


@cache
def standard() -> Equipment:
    return Equipment({})


def inert(name: str) -> Gear:
    return Gear(name=name, family="inert", slots=0, hittable=not _NEVER_HIT.search(name))


def bare(form: Printed, record: type[Record]) -> Record:
    """Only what a sheet keeps."""
    return record(**{field: getattr(form, field) for field in record.__struct_fields__})


def ammunition(
    form: WeaponForm, kind: str, guidance: Literal["artemis", "narc"] | None = None
) -> Ammo:
    """A ton of it."""
    load = form.rounds.get(kind, Round())
    salvo = (load.damage or form.damage) * (1 if form.family == "lbx" else max(form.rack, 1))
    if form.ammo_explosion is not None:
        salvo = form.ammo_explosion
    dearer = kind == "fuel-air" and not form.piece.startswith("arrow")
    label = "" if kind in ("standard", _plain_shell(form)) else kind
    parts = (form.name, label.upper() if len(label) <= 3 else label, (guidance or "").title())
    return Ammo(
        name=" ".join([*filter(None, parts), "ammunition"]),
        feeds=form.ammo,
        kind=kind,
        guidance=guidance,
        shots=load.shots or form.shots,
        explosion=0 if form.family in _INERT_AMMO and form.ammo_explosion is None else salvo,
        damage=load.damage,
        minimum=load.minimum,
        ranges=load.ranges,
        value=round(form.ammo_value * _FUEL_AIR_VALUE, 2) if dearer else form.ammo_value,
    )


def usual_round(form: WeaponForm) -> str:
    return _plain_shell(form) or next(iter(form.rounds), "standard")


def _kind(form: WeaponForm, word: str) -> str | None:
    """The kind of round that a word of its name stands for, if this weapon has one."""
    if form.family == "lbx":
        return _LBX_ROUNDS.get(word)
    if not word:
        return usual_round(form)
    if form.family != "artillery":
        return word if word in form.rounds else None
    kind = _SHELLS.get(word)
    if kind == "fascam" and (form.clan or form.piece == "thumper"):  # it has no other
        return "fascam-clan"
    return kind


def _plain_shell(form: WeaponForm) -> str:
    if form.piece.startswith("arrow"):
        return "non-homing"
    return form.piece if form.piece.startswith("cruise") else form.piece and "he"


def _readings(text: str) -> Iterator[tuple[str, str]]:
    """Each way to part a name into a weapon and a kind of round."""
    yield text, ""
    for word in (*_SHELLS, *_LBX_ROUNDS, "lrm", "srm", "er", "he"):
        if word and text.endswith(word):
            yield text.removesuffix(word), word
        if word and word in text:
            before, _, after = text.partition(word)
            yield before + after, word
            yield before, word if after and before.endswith(after) else "?"  # it says it twice


def _without_size(text: str) -> tuple[str, str]:
    """Only machine gun rounds come by the half ton."""
    match = re.fullmatch(r"(.*mg)(full|half|proto|12ton|\d+)", text)
    return (match[1], match[2]) if match else (text, "")


def _squashed(name: str) -> str:
    text = re.sub(r"[\W_]+", "", name.casefold())
    return re.sub("|".join(_SHORTENED), lambda match: _SHORTENED[match[0]], text)


def _completed(key: str, form: WeaponForm) -> WeaponForm:
    """Clan and Inner Sphere weapons of one size draw on each other's bins."""
    fed = form.shots or form.one_shot
    feeds = form.ammo or (key.removeprefix("clan-") if fed else "")
    return replace(form, ammo=feeds, nature=NATURES.get(form.family, form.nature))


@cache
def _weapons() -> dict[str, WeaponForm]:
    return msgspec.convert(catalogue.read_data("weapons"), dict[str, WeaponForm])


@cache
def _gear() -> dict[str, GearForm]:
    return msgspec.convert(catalogue.read_data("gear"), dict[str, GearForm])
