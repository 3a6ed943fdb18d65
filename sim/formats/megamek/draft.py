"""A scenario of ours in the making, as MegaMek's scenarios and force lists are carried over."""

import re
from collections import Counter
from typing import Any

from sim.errors import InputError
from sim.formats.megamek.equipment import standard
from sim.formats.megamek.library import Library
from sim.formats.megamek.mounting import Line
from sim.formats.megamek.refit import refitted
from sim.formats.typed_yaml.words import LONGEST_NAME
from sim.model.sheet import HULL, MEK_LOCATIONS, Ammo, Sheet

TURNS = 40
WORST_SKILL = 12
MOST_DRIVING = 6  # that motive damage adds to a piloting roll
_IN_A_VTOL = {"driver": "pilot", "commander": "co-pilot", "rotor-stabiliser": "flight-stabiliser"}


class Draft:
    def __init__(self, library: Library) -> None:
        self.library = library
        self.sides: dict[str, list[Recruit]] = {}
        self._left_out: dict[str, dict[str, None]] = {}
        self._ids: Counter[str] = Counter()

    def note(self, cause: str, thing: str) -> None:
        """Things that are not carried over for one cause are named together."""
        self._left_out.setdefault(cause, {})[thing] = None

    def notes(self) -> list[str]:
        return [f"{cause}: {', '.join(things)}" for cause, things in self._left_out.items()]

    def recruit(self, name: str) -> "Recruit | None":
        """A unit that cannot be played is noted, and the battle goes on without it."""
        try:
            file = self.library.file(name)
            sheet, chassis = file.sheet(standard()), file.names()[0]
        except InputError as error:
            fault = error.faults[0]
            why = fault.cause.replace(f"called {name!r}", "of this name").replace(
                "this is", "it is"
            )
            if fault.fix.startswith("did you mean"):
                self.note(f"left out, as {why}", f"{name} ({fault.fix})")
            else:
                self.note(f"left out, as {why}" + (fault.fix and f" ({fault.fix})"), name)
            return None
        stem = slug(chassis.partition("(")[0]) or "unit"
        self._ids[stem] += 1
        while self._ids[stem] > 1 and self._ids[f"{stem}-{self._ids[stem]}"]:
            self._ids[stem] += 1
        unit = stem if self._ids[stem] == 1 else f"{stem}-{self._ids[stem]}"
        self._ids[unit] = max(self._ids[unit], 1)
        return Recruit(self, unit, name, sheet)

    def scenario(self, start: Line, head: dict[str, Any]) -> dict[str, Any]:
        """`head` gives its name, its map and its zones."""
        sides: dict[str, Any] = {}
        types: dict[str, Any] = {}
        for side, recruits in self.sides.items():
            alive = [recruit for recruit in recruits if recruit.is_alive()]
            if not alive:
                raise start.error(f"{side} has no unit that can be played", "; ".join(self.notes()))
            sides[side] = {"units": {recruit.id: recruit.written() for recruit in alive}}
            types |= {r.own_type: {"like": r.name, "refit": r.refit} for r in alive if r.refit}
        document = {
            "format": 1,
            **head,
            "turns": TURNS,
            "victory": {"share": True},
            "unit_types": types,
            "sides": sides,
        }
        return {key: value for key, value in document.items() if value}


class Recruit:
    """One unit, and the damage that it starts with. What does not fit its sheet is noted."""

    def __init__(self, draft: Draft, unit: str, name: str, sheet: Sheet) -> None:
        self._draft, self.id, self.name, self.sheet = draft, unit, name, sheet
        self.own_type = f"{unit}-reloaded"
        self.fields: dict[str, Any] = {}
        self.state: dict[str, Any] = {}
        self.refit: dict[str, str] = {}
        self.dead = False

    def note(self, cause: str, thing: str = "") -> None:
        self._draft.note(cause, f"{self.id}'s {thing}" if thing else self.id)

    def crew(self, pilot: Line, gunnery: Line, piloting: Line) -> None:
        if pilot.text:
            self.fields["pilot"] = pilot._replace(text=pilot.text[:LONGEST_NAME]).name()
        for field, line in (("gunnery", gunnery), ("piloting", piloting)):
            if line.text:
                self.fields[field] = line.whole(field, 0, WORST_SKILL)

    def wound(self, hits: int) -> None:
        if hits and not self.sheet.is_mek:
            self.note("only a Mek's warrior has wounds, so these are ignored", "pilot hits")
        elif hits:
            self.state["wounds"] = hits

    def location(self, number: int) -> str | None:
        """By MegaMek's numbers."""
        top = [name for name in ("rotor", "turret") if name in self.sheet.structure]
        names = MEK_LOCATIONS if self.sheet.is_mek else ("body", *HULL, *top)
        if 0 <= number < len(names):
            return names[number]
        self.note("there is no such location, so its damage is ignored", f"location {number}")
        return None

    def leave(self, layer: str, location: str, points: int) -> None:
        """So many points of its `armour` or `structure`."""
        full = (self.sheet.armour if layer == "armour" else self.sheet.structure).get(location)
        if full is None or points > full:
            if points:
                self.note("more than the sheet has, so ignored", f"{location} {layer} of {points}")
        elif points < full:
            self.state.setdefault(layer, {})[location] = points
            if layer == "structure" and not points:
                self.leave("armour", location, 0)
                self.leave("armour", f"{location}-rear", 0)

    def hit(self, location: str, slot: int) -> None:
        if self.sheet.hittable(self.sheet.in_slot(f"{location} {slot}")):
            hit = self.state.setdefault("slots_hit", {}).setdefault(location, [])
            hit += [] if slot in hit else [slot]
        else:
            self.note("nothing there can take a critical hit", f"{location} slot {slot}")

    def harm(self, part: str, hits: int = 1) -> None:
        """A vehicle's critical hit. MegaMek calls a VTOL's crew and rotor by a tank's names."""
        if self.sheet.layout == "vtol":
            part = _IN_A_VTOL.get(part, part)
        most = self.sheet.lasting_hits().get(part)
        if most is None:
            self.note("nothing there can take a critical hit", part)
            return
        hit = self.state.setdefault("parts_hit", [])
        hit += [part] * min(hits, most - hit.count(part))
        if part == "engine":
            self._land()

    def slow(self, lost: int, driving: int) -> None:
        """A vehicle's motive damage."""
        if self.sheet.is_mek:
            self.note("only a vehicle has motive damage, so it is ignored")
            return
        self.state |= {"cruise": max(self.sheet.walk - lost, 0)} if lost > 0 else {}
        self.state |= {"driving": min(driving, MOST_DRIVING)} if driving > 0 else {}
        if lost >= self.sheet.walk:
            self._land()

    def _land(self) -> None:
        self.fields |= {"elevation": 0} if self.sheet.layout == "vtol" else {}

    def reload(self, place: str, name: str) -> None:
        """Fill a bin with another kind of round for the same weapon."""
        was, ammo = self.sheet.bin_in(place), standard().find(name, self.sheet.clan)
        if was and isinstance(ammo, Ammo) and ammo.feeds == was.feeds:
            if ammo != was:
                self.sheet = refitted(self.sheet, place, name, standard())
                self.refit[place] = name
        else:
            self.note("not supported in that slot, which keeps what it had", f"{name} ({place})")

    def set_shots(self, place: str, shots: int) -> None:
        if (bin_ := self.sheet.bin_in(place)) is None:
            self.note("there is no ammunition there to set", place)
        elif shots > bin_.shots:
            self.note("more than the sheet has, so ignored", f"{shots} shots ({place})")
        elif shots < bin_.shots:
            self.state.setdefault("shots", {})[place] = shots

    def is_alive(self) -> bool:
        lost = [place for place, left in self.state.get("structure", {}).items() if not left]
        hits = self.state.get("slots_hit", {})
        broken = [
            self.sheet.in_slot(f"{place} {n}") for place in hits.keys() - lost for n in hits[place]
        ]
        broken += [slot for place in lost for slot in self.sheet.slots.get(place, ())]
        wrecked = "cockpit" in broken or broken.count("engine") >= 3
        if self.dead or wrecked or any(map(self.sheet.is_vital, lost)):
            self.note("left out, as it is already destroyed")
            return False
        return True

    def written(self) -> dict[str, Any]:
        state = {"state": self.state} if self.state else {}
        return {"type": self.own_type if self.refit else self.name, **self.fields, **state}


def slug(name: str) -> str:
    """A name that is easy to type in an order or a `--set`."""
    return "-".join(re.findall(r"[^\W_]+", name.lower()))[:60].strip("-")
