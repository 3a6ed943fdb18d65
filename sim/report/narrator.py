"""Gathers a battle's events into the lines of its story, as one side heard them or as they were."""

from collections.abc import Iterable, Iterator
from itertools import groupby
from typing import Any, NamedTuple

from msgspec.structs import replace

from sim.engine.fog import redacted
from sim.model import events as ev
from sim.model.scenario import Scenario
from sim.report import roll_words
from sim.report.sentences import sentence
from sim.report.story_context import Context, ground
from sim.report.words import FACINGS

_GAITS = {
    "asl.rout": "flees", "asl.advance": "advances", "tacops.aircraft": "flies",
    "meks.jump": "jumps", "meks.displacement": "is shoved", "meks.fall": "falls",
}  # fmt: skip
# What a step is for, if it goes nowhere.
_ON_THE_SPOT = {
    "meks.stand": "tries to stand up", "meks.prone": "drops to the ground",
    "meks.masc": "engages its MASC", "meks.fall": "lies facing {}", "meks.crash": "lies facing {}",
}  # fmt: skip
_FORCED = ("asl.gun-to-hit", "meks.crash", "meks.displacement", "meks.fall")  # moves that result
# Each of these starts a line of its own. Any other event is indented, as a result of the one above.
_CAUSES = (
    ev.TurnBegan, ev.WorkPlaced, ev.UnitPlaced, ev.UnitExited, ev.ShotFired, ev.ShellFired,
    ev.ShellLanded, ev.Boresighted, ev.FlareChanged, ev.HexHeld, ev.BattleEnded, ev.Note,
    ev.HeatChanged,
)  # fmt: skip
_OPENING_ROLLS = (
    "accuracy", "ambush", "bombardment", "close-combat", "flames", "machine-hit", "radio", "rally",
    "repair", "shock", "ammunition", "shutdown", "unjam",
)  # fmt: skip
_UNPROVOKED = ("asl.guns", "tacops.hidden", "turn.phases", "sangar.deploy")
_SIGHTINGS = ("seen", "lost")


class Passage(NamedTuple):
    """One line of the story: an event, or a run of them such as a whole move."""

    end: int  # how many of the battle's events have happened by then
    text: str
    result: bool  # it follows from the line above
    events: list[ev.Event]  # as they were seen


def passages(
    events: Iterable[ev.Event], side: str | None = None, scenario: Scenario | None = None
) -> Iterator[Passage]:
    narrator = _Narrator(side, scenario)
    for _, phase in groupby(events, lambda event: (event.turn, event.phase)):
        yield from narrator.tell(phase)


_Place = ev.UnitPlaced | ev.UnitMoved


class _Narrator:
    """Events that belong on one line are gathered in a run, until something else happens."""

    def __init__(self, side: str | None, scenario: Scenario | None) -> None:
        self.side = side
        self.context = Context(scenario)
        self.known: set[str] = set()  # the units whose names this side may be told
        self.places: dict[str, _Place] = {}  # the true ones, read only for a unit in sight
        self.count = 0
        self.told: list[Passage] = []
        self.runs: dict[tuple[str, ...], Passage] = {}
        self.starts: dict[str, _Place] = {}  # of the moves in `runs`
        self.caused = False  # whether a line stands above, for a result to be indented under

    def tell(self, phase: Iterable[ev.Event]) -> list[Passage]:
        self.told, self.caused, self.context.last = [], False, None
        for event in phase:
            self.count += 1
            if isinstance(event, ev.UnitPlaced):
                self.context.meet(event.unit, event.type)
            if self.side is None:
                self._hear(event)
            elif self.side in event.seen_by:
                if isinstance(event, ev.UnitPlaced | ev.Sighted | ev.GunObserved):
                    self.known.add(event.unit)
                self._hear(redacted(event, self.known))
            elif isinstance(event, ev.ShellLanded) and event.side == self.side:
                self._lose_shell(event)
            if isinstance(event, _Place):
                self.places[event.unit] = event
        self._finish()
        return self.told

    def _hear(self, event: ev.Event) -> None:
        if isinstance(event, ev.Sighted | ev.LostSight):
            if self.side is None:  # the whole truth has no use for who sees whom
                return
            self._sight(event)
        elif isinstance(event, ev.UnitMoved):
            self._step(event)
        elif key := self._run_of(event):
            self._gather(key, event)
        else:
            self._finish()
            if not isinstance(event, ev.Ordered):
                self._alone(event)
        self.context.note(event)

    def _alone(self, event: ev.Event) -> None:
        above = self.told[-1].events[-1] if self.told else None
        result = not (_is_cause(event) or self.context.is_set_off(event))
        if isinstance(event, ev.FireAdjusted):  # a shell that needs no roll has no line above
            result = _is_shot_of(event.unit, above)
        elif _settles(event, above):
            self.told.pop()
            result = False
        self._say(Passage(self.count, self.context.words(event), result, [event]))

    def _lose_shell(self, event: ev.ShellLanded) -> None:
        """Its side knows when a shell is due, but not where it fell."""
        self._finish()
        bare = ev.ShellLanded(
            event.shell, event.side, event.ammo, turn=event.turn, phase=event.phase
        )
        self._say(Passage(self.count, self.context.unseen_fall(bare), False, [bare]))

    def _sight(self, event: ev.Sighted | ev.LostSight) -> None:
        """A unit's steps out of sight are never joined to those in sight."""
        name, place = event.unit, self.places.get(event.unit)
        if place is None:
            return
        kind, how = (
            ("seen", "is seen") if isinstance(event, ev.Sighted) else ("lost", "is lost to sight")
        )
        if kind == "seen" and ("lost", name) in self.runs:
            self._finish()
        if kind == "lost" and name not in self.starts and ("seen", name) in self.runs:
            del self.runs["seen", name]
            how = "is glimpsed"
        text = f"{name} {how} at {place.at or place.sky}"
        self.runs[kind, name] = Passage(self.count, text, False, [event])

    def _step(self, event: ev.UnitMoved) -> None:
        key = "move", event.unit, _GAITS.get(event.clause, "moves")
        if event.unit in self.starts and key not in self.runs:
            self._finish()
        self._gather(key, event)
        self.starts.setdefault(event.unit, self.places.get(event.unit, event))

    def _run_of(self, event: ev.Event) -> tuple[str, ...]:
        """What an event shares with those that go on the same line; nothing if it stands alone."""
        match event:
            case ev.UnitHarmed() if event.location:
                return "hits", event.unit, event.by
            case ev.Rolled(purpose="kill"):
                reading = repr((event.modifiers, event.against))
                return "blows", event.unit, event.at, event.by, reading
            case ev.Scored(condition="hexes"):
                return "score", event.side
            case ev.TerrainChanged():
                return "ground", self.context.terrain_change(event)
        return ()

    def _gather(self, key: tuple[str, ...], event: ev.Event) -> None:
        if any(kind not in (key[0], *_SIGHTINGS) for kind, *_ in self.runs):
            self._finish()
        events = self.runs[key].events if key in self.runs else []
        events.append(event)
        result = getattr(event, "clause", "") in _FORCED or key[0] not in ("move", "score")
        self.runs[key] = Passage(self.count, "", result, events)

    def _finish(self) -> None:
        for key, run in sorted(self.runs.items(), key=lambda item: item[1].end):
            self._say(run._replace(text=run.text or self._words(key, run.events)))
        self.runs, self.starts = {}, {}

    def _words(self, key: tuple[str, ...], events: list[Any]) -> str:
        match key[0]:
            case "move":
                return _move(key[2], [self.starts[key[1]], *events])
            case "ground":
                return ground(key[1], events)
            case "hits":
                return self.context.hits(events)
            case "score":
                return sentence(replace(events[0], points=sum(event.points for event in events)))
        return roll_words.blows(events) if len(events) > 1 else sentence(events[0])

    def _say(self, passage: Passage) -> None:
        if not passage.text:
            return
        text = self.context.fitted(passage.text, getattr(passage.events[-1], "unit", ""))
        self.told.append(passage._replace(text=text, result=passage.result and self.caused))
        self.caused |= not passage.result


def _settles(event: ev.Event, before: ev.Event | None) -> bool:
    """A weapon's roll to hit says all that its firing did."""
    if isinstance(event, ev.ToHitRolled) and isinstance(before, ev.ShotFired):
        return (event.unit, event.weapon) == (before.unit, before.weapon)
    return False


def _is_shot_of(gun: str, event: ev.Event | None) -> bool:
    in_flight = isinstance(event, ev.ShellFired | ev.ToHitRolled | ev.ShellScattered)
    return in_flight and (getattr(event, "shell", "") or "").rpartition("@")[0] == gun


def _is_cause(event: ev.Event) -> bool:
    if isinstance(event, ev.ToHitRolled):
        return bool(event.shell) and event.phase == "impact"
    if isinstance(event, ev.Rolled):
        at_phase_end = event.phase != "movement" and event.clause != "meks.fall"
        if event.purpose == "piloting" or (event.purpose, event.phase) == ("consciousness", "end"):
            return at_phase_end
        return event.purpose in _OPENING_ROLLS
    if isinstance(event, ev.StatusChanged | ev.GunManned | ev.UnitReduced):
        return event.clause in _UNPROVOKED
    return isinstance(event, _CAUSES)


def _move(verb: str, steps: list[_Place]) -> str:
    start, end = steps[0], steps[-1]
    path = [at for at, _ in groupby(step.at or step.sky for step in steps)]
    deeds = []
    if len(path) > 1:
        deeds.append(f"{verb} {' > '.join(path)}")
    if end.elevation != start.elevation:
        deeds.append(f"goes to height {end.elevation}")
    if end.inside and (len(path) > 1 or not start.inside):
        deeds.append(f"takes cover in the works at {end.at}")
    elif start.inside and not end.inside and len(path) == 1:
        deeds.append(f"is out of the works at {end.at}")
    idle = _ON_THE_SPOT.get(getattr(end, "clause", ""), "turns to face {}")
    return f"{end.unit} {', and '.join(deeds) or idle.format(FACINGS[end.facing % 6])}"
