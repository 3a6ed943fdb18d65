"""What a story's reader has been told so far, and the sentences that are better for knowing it."""

from collections.abc import Callable, Sequence
from typing import Any

from sim.board.hexes import Hex
from sim.board.terrain import CLEAR, Terrain
from sim.model import events as ev
from sim.model.scenario import Scenario
from sim.model.sheet import Sheet
from sim.report import ground_words, harm_words, sheet_words
from sim.report.phrases import aimed_at, in_the_plural, listed, looks_plural
from sim.report.sentences import ROUNDS, placed, sentence, whose
from sim.report.victory_words import ending
from sim.report.words import printable

_WITH_A_SHEET: dict[type[ev.Event], Callable[[Any, Sheet | None], str]] = {
    ev.AmmoChanged: sheet_words.emptied,
    ev.CriticalHit: sheet_words.critical,
    ev.LocationFlooded: sheet_words.flooded,
    ev.SpeedChanged: sheet_words.speed,
    ev.UnitPlaced: placed,
}


class Context:
    """It is shown only what the reader hears, so nothing secret can colour a sentence."""

    def __init__(self, scenario: Scenario | None) -> None:
        self.scenario = scenario
        self.singular: set[str] = set()  # names that only look plural
        self.terrain: dict[Hex, Terrain] = {}
        self.last_hits: dict[str, str] = {}
        self.last_parts: dict[str, str] = {}  # that took a critical hit, since the last damage
        self.sheets: dict[str, Sheet] = {}
        self.lost: dict[str, set[str]] = {}  # locations
        self.fired: dict[str, ev.ShellFired] = {}
        self.destroyed: set[str] = set()
        self.explained: set[str] = set()
        self.repaired = ""  # the gun whose jam the last event tried to clear
        self.last: ev.Event | None = None  # the latest step, or fall of a shell, in this phase

    def meet(self, name: str, type_name: str) -> None:
        """One man or machine may have a name in -s, as `dachs` has; but `guns` are many."""
        kind = self.scenario.unit_types.get(type_name) if self.scenario else None
        if kind is None:
            return
        if kind.sheet:
            self.sheets[name] = kind.sheet
        nouns = (*type_name.casefold().split("-"), "gun", kind.kind)
        many = kind.on_foot or any(f"{noun}s" in name.casefold() for noun in nouns)
        if kind.sheet or kind.kind in ("leader", "mek") or not many:
            self.singular.add(name)

    def note(self, event: ev.Event) -> None:
        repair = isinstance(event, ev.Rolled) and event.purpose == "repair"
        self.repaired = getattr(event, "unit", "") if repair else ""
        match event:
            case ev.UnitHarmed():
                self.last_hits[event.unit] = event.location
                self.last_parts[event.unit] = ""
            case ev.CriticalHit():
                self.last_parts[event.unit] = event.part
            case ev.UnitDestroyed():
                self.destroyed.add(event.unit)
            case ev.ShellFired():
                self.fired[event.shell] = event
            case ev.TerrainChanged():
                self.terrain[event.at] = event.terrain
            case ev.UnitMoved() | ev.ShellLanded() | ev.LostSight():
                self.last = event

    def fitted(self, text: str, name: str) -> str:
        """Safe to print, and in the number that the name calls for."""
        plural = name not in self.singular and looks_plural(name)
        return printable(in_the_plural(text, name) if plural else text)

    def words(self, event: ev.Event) -> str:
        """Empty for what is not worth a line."""
        sheet = self.sheets.get(getattr(event, "unit", ""))
        if tell := _WITH_A_SHEET.get(type(event)):
            return tell(event, sheet)
        match event:
            case ev.BattleEnded():
                return ending(event, self.scenario)
            case ev.UnitDestroyed() if event.unit == self.repaired:
                return f"{sentence(event)}: ruined in the attempt to repair it"
            case ev.UnitDestroyed():
                hit, part = self.last_hits.get(event.unit, ""), self.last_parts.get(event.unit, "")
                return harm_words.destroyed(event, hit, part, sheet)
            case ev.ShotFired() if event.target in self.destroyed:
                return sentence(event) + ", but the target is already destroyed"
            case ev.ShellScattered() if fired := self.fired.get(event.shell):
                return sentence(event).replace(
                    whose(event.shell), whose(event.shell, fired.ammo), 1
                )
            case ev.StatusChanged():
                return sentence(event) + self._meanings(event.gained)
            case ev.ShellFired():
                return sentence(event) + self._meanings([event.ammo])
            case ev.MinesChanged() if self.is_set_off(event):
                mek = self.last.unit if isinstance(self.last, ev.UnitMoved) else ""
                return ground_words.shaken(event, mek)
        return sentence(event)

    def hits(self, taken: Sequence[ev.UnitHarmed]) -> str:
        """One attack's damage. The loss of a location is told once."""
        if taken[0].structure_there is None:
            return harm_words.hits(taken)
        told = self.lost.setdefault(taken[0].unit, set())
        text = sheet_words.hits(taken, self.sheets.get(taken[0].unit), told)
        told.update(sheet_words.losses(taken))
        return text

    def is_set_off(self, event: ev.Event) -> bool:
        """Vibrabombs change only when a shell lays or clears them, or a Mek walks near."""
        vibrabombs = isinstance(event, ev.MinesChanged) and event.kind == "vibrabomb"
        return (
            vibrabombs and event.phase == "movement" and not isinstance(self.last, ev.ShellLanded)
        )

    def terrain_change(self, event: ev.TerrainChanged) -> str:
        printed = self.scenario.map.terrain.get(event.at, CLEAR) if self.scenario else None
        return ground_words.terrain_change(self.terrain.get(event.at, printed), event.terrain)

    def unseen_fall(self, landed: ev.ShellLanded) -> str:
        fired = self.fired.get(landed.shell)
        mark = aimed_at(fired.target, fired.aim) if fired else ""
        return f"{whose(landed.shell, landed.ammo)}{f', aimed{mark},' * bool(mark)} falls unseen"

    def _meanings(self, words: Sequence[str]) -> str:
        meanings = harm_words.MEANINGS | ROUNDS
        new = [word for word in words if word in meanings and word not in self.explained]
        self.explained.update(new)
        return f" ({'; '.join(meanings[word] for word in new)})" * bool(new)


def ground(change: str, events: Sequence[ev.TerrainChanged]) -> str:
    return change.replace("{0}", listed([event.at for event in events]))
