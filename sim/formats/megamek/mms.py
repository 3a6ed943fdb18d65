"""A version 1 MegaMek scenario, carried over into one of ours."""

import re
from pathlib import Path
from typing import Any, NamedTuple, get_args

from sim.board.hexes import coords, label, ring
from sim.formats.megamek.draft import Draft, Recruit, slug
from sim.formats.megamek.folder import data_folder
from sim.formats.megamek.library import Library
from sim.formats.megamek.mms_keys import Keys, parts
from sim.formats.megamek.mms_map import ZONES, Ground, weather
from sim.formats.megamek.mounting import Line
from sim.formats.typed_yaml.parse import MOST_UNITS
from sim.formats.typed_yaml.words import LONGEST_PROSE, shown, without_controls
from sim.model.scenario import Facing

MOST_FACTIONS = 100
_SETTINGS = ("autoeject", "commander", "advantages", "camo")  # some files give a faction these
_NUMBER = "([0-9]{1,4})"
_FORMS = {
    "DamageSpecific": (rf"([NRI]){_NUMBER}:{_NUMBER}", "N2:5"),
    "CritHit": (rf"{_NUMBER}:{_NUMBER}", "2:5"),
    "SetAmmoType": (rf"{_NUMBER}:{_NUMBER}-(.+)", "2:5-IS Ammo LRM-20"),
    "SetAmmoTo": (rf"{_NUMBER}:{_NUMBER}-{_NUMBER}", "2:5-3"),
}


class Imported(NamedTuple):
    document: dict[str, Any]  # as a scenario file would have it
    notes: list[str]  # what was not carried over
    data: Path | None  # the MegaMek folder that its names are of


def read_mms(path: Path) -> Imported:
    return _Reader(path).read()


def _hit_a_vehicle(unit: Recruit, result: int) -> None:
    """By the table in MegaMek's example scenario, whose 1 and 2 soon wear off."""
    if result == 3:
        unit.harm("engine")
    elif result in (4, 5, 6):
        unit.dead = True
    else:
        unit.note("only a vehicle's lasting critical hits are carried over", f"result {result}")


class _Reader:
    def __init__(self, path: Path) -> None:
        self._path = path
        self._keys = Keys(path)
        self._draft = Draft(Library(data_folder(near=path)))
        self._ground = Ground(self._keys, self._draft)
        self._room = MOST_UNITS

    def read(self) -> Imported:
        keys, draft = self._keys, self._draft
        for number, factions in enumerate(self._teams(), 1):
            side = slug(" ".join(factions))
            side = side if side and side not in draft.sides else f"team-{number}"
            draft.sides[side] = [unit for faction in factions for unit in self._faction(faction)]
        self._spread_out()
        zones = (unit.fields.get("zone") for units in draft.sides.values() for unit in units)
        description = " ".join(keys.get("Description").text.split())[:LONGEST_PROSE]
        head = {
            "name": keys.get("Name").name() or self._path.stem,
            "description": without_controls(description),
            "map": self._ground.written(),
            "weather": weather(keys, draft),
            "zones": {zone: self._ground.zone(zone) for zone in zones if zone},
        }
        document = draft.scenario(keys.get("Factions"), head)
        self._note_the_rest()
        return Imported(document, draft.notes(), draft.library.data)

    def _teams(self) -> list[list[str]]:
        """As in MegaMek, a faction with no team takes the number after the last one's."""
        line = self._keys.needed("Factions")
        factions = list(dict.fromkeys(part.name() for part in self._keys.listed("Factions")))
        if len(factions) > MOST_FACTIONS:
            raise line.error(f"there are more factions than the limit of {MOST_FACTIONS}")
        if len(factions) > 2 and not any(self._keys.all(f"Team_{name}") for name in factions):
            cause = f"the file gives no teams and a battle has two sides, so {factions[0]} fights"
            self._draft.note(f"{cause} the rest together", ", ".join(factions[1:]))
            return [factions[:1], factions[1:]]
        teams: dict[int, list[str]] = {}
        team = 0
        for faction in factions:
            team = self._keys.whole(f"Team_{faction}", team + 1, 0, 2**31)
            teams.setdefault(team, []).append(faction)
        if len(teams) != 2:
            named = "; ".join(" and ".join(members) for members in teams.values())
            amount = "more" if len(teams) > 2 else "fewer"
            cause = f"there are {amount} than two teams ({named}), and a battle has two sides"
            raise line.error(cause, "put each faction in team 1 or 2, as `Team_NAME=1`")
        return list(teams.values())

    def _faction(self, faction: str) -> list[Recruit]:
        start = self._keys.get(f"Location_{faction}").name() or "Any"
        if start.lower() not in ZONES:
            self._draft.note(
                "an unknown or random location is played as Any", f"{faction}'s {start}"
            )
        pattern = re.compile(rf"Unit_{re.escape(faction)}_[^_]+", re.IGNORECASE)
        keys = [key for key in self._keys.unused() if pattern.fullmatch(key)]
        keys = [key for key in keys if key.rpartition("_")[2].lower() not in _SETTINGS]
        self._room -= len(keys)
        if self._room < 0:
            raise self._keys.start.error(f"there are more units than the limit of {MOST_UNITS:,}")
        units = [self._unit(key, ZONES.get(start.lower(), "anywhere")) for key in keys]
        return [unit for unit in units if unit]

    def _unit(self, key: str, zone: str) -> Recruit | None:
        line, *again = self._keys.all(key)
        if again:
            raise again[0].error(f"{shown(key)} is also given on line {line.number}", "keep one")
        given = parts(line)
        if len(given) < 4:
            raise line.error(f"{shown(key)} needs a unit, a pilot, a gunnery and a piloting skill")
        unit = self._draft.recruit(given[0].name())
        if unit is None:
            for suffix in (*_FORMS, "Damage", "PilotHits", "DeploymentRound"):
                self._keys.all(f"{key}_{suffix}")  # they go with it
            return None
        unit.crew(*given[1:4])
        rest = [part for part in given[4:] if part.text]
        if rest and re.fullmatch("-?[0-9]+", rest[0].text):
            self._draft.note("keys that are not carried over", "a pilot's gender")
            del rest[0]
            if rest and rest[0].text.lower() in ("true", "false"):  # whether the pilot is Clan
                del rest[0]
        arrives = self._keys.whole(f"{key}_DeploymentRound", 0, 0, 1000)
        unit.fields |= self._place(unit, rest, arrives) or {"zone": zone}
        unit.fields |= {"arrives": arrives} if arrives else {}
        self._damage(unit, key)
        self._ammunition(unit, key)
        return unit

    def _place(self, unit: Recruit, given: list[Line], arrives: int) -> dict[str, str]:
        if not given:
            return {}
        if len(given) != 3 or not all(re.fullmatch("-?[0-9]+", p.text) for p in given[1:]):
            unit.note(
                "not a facing and a hex, so it starts in its zone",
                shown(",".join(p.text for p in given)),
            )
            return {}
        column, row = (part.whole("a unit's hex", -10_000, 10_000) for part in given[1:])
        if arrives:
            unit.note("as in MegaMek, a late unit enters by its zone and not at its hex")
        elif not (0 < column <= self._ground.width and 0 < row <= self._ground.height):
            unit.note("off the map, so it starts in its zone", f"hex {column},{row}")
        elif given[0].text.upper() in get_args(Facing):
            return {"at": label(column, row), "facing": given[0].text.upper()}
        else:
            unit.note("no hexside, so as in MegaMek it faces north", shown(given[0].text))
            return {"at": label(column, row), "facing": "N"}
        return {}

    def _spread_out(self) -> None:
        """MegaMek lets a file put any units in one hex, though no move could."""
        placed = [
            (side, unit)
            for side, units in self._draft.sides.items()
            for unit in units
            if "at" in unit.fields
        ]
        claimed = {unit.fields["at"] for _, unit in placed}
        held: dict[str, list[tuple[str, Recruit]]] = {}
        for side, unit in placed:
            there = held.setdefault(at := unit.fields["at"], [])
            if len(there) < 2 and all(
                side == owner and not (unit.sheet.is_mek and other.sheet.is_mek)
                for owner, other in there
            ):
                there.append((side, unit))
            elif free := self._free_hex(at, claimed):
                unit.note("moved out of a hex that has no room", f"place from {at} to {free}")
                unit.fields["at"] = free
                claimed.add(free)

    def _free_hex(self, at: str, claimed: set[str]) -> str | None:
        width, height = self._ground.width, self._ground.height
        around = (near for radius in range(1, width + height) for near in ring(at, radius))
        on_map = (near for near in around if coords(near)[0] <= width and coords(near)[1] <= height)
        return next((near for near in on_map if near not in claimed), None)

    def _damage(self, unit: Recruit, key: str) -> None:
        groups = sum(line.whole("Damage", 0, 200) for line in self._keys.listed(f"{key}_Damage"))
        unit.state |= {"damage": 5 * min(groups, 200)} if groups else {}
        unit.wound(min(self._keys.whole(f"{key}_PilotHits", 0, 0, 100), 5))
        for layer, number, points in self._entries(key, "DamageSpecific"):
            if location := unit.location(int(number)):
                if layer.upper() == "R" and f"{location}-rear" in unit.sheet.armour:
                    location += "-rear"
                unit.leave("structure" if layer.upper() == "I" else "armour", location, int(points))
        for number, slot in self._entries(key, "CritHit"):
            if not unit.sheet.is_mek:
                _hit_a_vehicle(unit, int(slot))
            elif location := unit.location(int(number)):
                unit.hit(location, int(slot))

    def _ammunition(self, unit: Recruit, key: str) -> None:
        for number, slot, name in self._entries(key, "SetAmmoType"):
            if location := unit.location(int(number)):
                unit.reload(f"{location} {int(slot)}", name)
        for number, slot, shots in self._entries(key, "SetAmmoTo"):
            if location := unit.location(int(number)):
                unit.set_shots(f"{location} {int(slot)}", int(shots))

    def _entries(self, key: str, suffix: str) -> list[tuple[str, ...]]:
        form, example = _FORMS[suffix]
        found = []
        for line in self._keys.listed(f"{key}_{suffix}"):
            match = re.fullmatch(form, re.sub(" ?: ?", ":", line.name()), re.IGNORECASE)
            if not match:
                raise line.error(
                    f"{suffix}: {shown(line.text)} cannot be read", f"write it as {example}"
                )
            found.append(match.groups())
        return found

    def _note_the_rest(self) -> None:
        """A key that many units or factions have is named once, by its kind."""
        for key in self._keys.unused():
            first, *rest = key.split("_")
            if first.lower() != "unit" or not rest:
                self._draft.note(
                    "keys that are not carried over",
                    first if first.lower() in ("camo", "minefields") else key,
                )
            elif len(rest) > 2 and rest[-1].isalpha() and self._keys.all(key.rpartition("_")[0]):
                self._draft.note("keys of units that are not carried over", rest[-1])
            else:
                self._draft.note("these keys are of no listed faction or unit", key)
        for line in self._keys.strays:
            self._draft.note("lines with no `=` are passed over", f"line {line.number}")
