"""The `moments` rows of a finished battle: who did what, and when. docs/balance.md lists them."""

from collections import Counter
from collections.abc import Callable, Iterable, Iterator
from statistics import fmean
from typing import Any

from sim.board.hexes import Hex, coords, distance
from sim.formats.results_tables import MomentRow
from sim.model import events as ev
from sim.model.scenario import Scenario

_LANES_ACROSS = ("north edge", "north", "middle", "south", "south edge")
_LANES_DOWN = ("west edge", "west", "middle", "east", "east edge")
_BY_HAND = {"asl.recovery": "spiking a gun", "sangar.recovery": "spiking a gun"}
_LONG_MARCH = 1 / 3  # of the map; a shorter one has no route to speak of
_FEWEST_HEXES = 6  # however small the map


def moments_of(scenario: Scenario, events: Iterable[ev.Event], margin: int) -> list[MomentRow]:
    """`margin` is the first side's lead, as in the battle's own row."""
    moments = _Moments(scenario, margin)
    for event in events:
        if note := _NOTED.get(type(event)):
            note(moments, event)
    return moments.rows


class _Track:
    """One unit's way over the map."""

    def __init__(self, event: ev.UnitPlaced, points: int) -> None:
        self.side, self.points, self.inside = event.side, points, event.inside
        self.path = [event.at] if event.at else []
        self.turn_start = event.at
        self.pace = 0  # the most hexes that it has covered in a turn
        self.blows = 0  # taken
        self.in_play = True


class _Moments:
    def __init__(self, scenario: Scenario, margin: int) -> None:
        self._scenario, self._margin = scenario, margin
        self.rows: list[MomentRow] = []
        self._sums: dict[tuple[str, str, str, str], MomentRow] = {}
        self._tracks: dict[str, _Track] = {}
        self._shells: dict[str, tuple[str, str]] = {}  # each one's gun and weapon
        self._weapons: dict[str, tuple[int, str, str]] = {}  # by unit: turn, phase and weapon
        self._blows: set[tuple[str, str, int, str]] = set()
        self._tested: dict[str, str] = {}  # by unit, who last made it roll
        self._last_roll = ""  # its clause, which says what reduced a squad
        self._held: dict[Hex, str] = {}
        self._sangars: dict[Hex, str] = {}  # who is in each that stands

    def _add(self, what: str, side: str, name: str, detail: str, turn: int, amount: int) -> None:
        """Add to the row for this thing, which keeps the turn on which it first happened."""
        row = self._sums.get((what, side, name, detail))
        if row is None:
            row = self._sums[what, side, name, detail] = MomentRow(what, side, name, detail, turn)
            self.rows.append(row)
        row.amount += amount

    def placed(self, event: ev.UnitPlaced) -> None:
        spec = self._scenario.sides[event.side].units.get(event.unit)
        kind = self._scenario.unit_types.get(event.type)
        points = spec.points if spec and spec.points is not None else kind.points if kind else 0
        self._tracks[event.unit] = _Track(event, points)

    def moved(self, event: ev.UnitMoved) -> None:
        if event.at and (track := self._tracks.get(event.unit)):
            track.inside = event.inside
            track.path.append(event.at)

    def fired(self, event: ev.ShotFired) -> None:
        self._weapons[event.unit] = event.turn, event.phase, event.weapon

    def shelled(self, event: ev.ShellFired) -> None:
        self._shells[event.shell] = event.unit, event.weapon
        self._weapons[event.unit] = event.turn, event.phase, event.weapon

    def landed(self, event: ev.ShellLanded) -> None:
        if shell := self._shells.get(event.shell):
            self._weapons[shell[0]] = event.turn, event.phase, shell[1]

    def rolled(self, event: ev.Rolled) -> None:
        self._tested[event.unit], self._last_roll = event.by, event.clause

    def status(self, event: ev.StatusChanged) -> None:
        if "broken" in event.gained and (track := self._tracks.get(event.unit)):
            self._add("broke", track.side, event.unit, "", event.turn, 1)
            self._blow(event, self._tested.get(event.unit, ""))

    def harmed(self, event: ev.UnitHarmed | ev.UnitReduced) -> None:
        self._blow(event, event.by)

    def destroyed(self, event: ev.UnitDestroyed) -> None:
        victim = self._tracks[event.unit]
        victim.in_play = False
        if weapon := self._blow(event, event.by):
            side = self._tracks[event.by].side
            self._add("kill", side, event.by, weapon, event.turn, victim.points)

    def _blow(
        self, event: ev.UnitHarmed | ev.UnitReduced | ev.UnitDestroyed | ev.StatusChanged, by: str
    ) -> str:
        """Count it once a phase, and give the weapon, if it was an enemy's."""
        attacker, victim = self._tracks.get(by), self._tracks[event.unit]
        if attacker is None or attacker.side == victim.side:
            return ""
        turn, phase, weapon = self._weapons.get(by, (-1, "", ""))
        if (turn, phase) != (event.turn, event.phase) or not weapon:
            clause = self._last_roll if isinstance(event, ev.UnitReduced) else event.clause
            weapon = _BY_HAND.get(clause) or clause.rpartition(".")[2].replace("-", " ")
        if (blow := (by, event.unit, event.turn, event.phase)) not in self._blows:
            self._blows.add(blow)
            victim.blows += 1
            self._add("hit", attacker.side, by, weapon, event.turn, 1)
        return weapon

    def exited(self, event: ev.UnitExited) -> None:
        self._tracks[event.unit].in_play = False

    def held(self, event: ev.HexHeld) -> None:
        if self._held.get(event.at) != event.side:
            self._held[event.at] = event.side
            self.rows.append(MomentRow("held", event.side, event.at, "", event.turn))

    def scored(self, event: ev.Scored) -> None:
        self.rows.append(
            MomentRow("scored", event.side, event.condition, "", event.turn, event.points)
        )

    def built(self, event: ev.WorkPlaced) -> None:
        if event.kind == "sangar":
            self._sangars[event.at] = ""

    def ruined(self, event: ev.WorkDestroyed) -> None:
        if self._sangars.pop(event.at, None) is not None:
            self.rows.append(MomentRow("sangar", "", event.at, "destroyed", event.turn))

    def turn_began(self, event: ev.TurnBegan) -> None:
        self._close_turn(event.turn - 1)

    def _close_turn(self, turn: int) -> None:
        holders = {}
        for track in self._tracks.values():
            if track.path:
                at = track.path[-1]
                if at != track.turn_start:
                    track.pace = max(track.pace, distance(track.turn_start or at, at))
                    track.turn_start = at
                if track.inside and track.in_play:
                    holders[at] = track.side
        for at, before in self._sangars.items():
            if (side := holders.get(at, "")) != before:
                self._sangars[at] = side
                self.rows.append(MomentRow("sangar", side, at, "", turn))

    def ended(self, event: ev.BattleEnded) -> None:
        self._close_turn(event.turn)
        for name, track in self._tracks.items():
            if lane := _lane(track.path, self._scenario):
                self.rows.append(MomentRow("route", track.side, name, lane, 0, track.blows))
        for side, lead in zip(self._scenario.sides, (self._margin, -self._margin), strict=True):
            if event.reason == "turn-limit" and event.winner != side:
                self._time_ran_out(side, -lead, event.turn)
            if event.winner != side:
                self._fell_short(side, event.turn)
        self.rows.append(MomentRow("end", event.winner or "", event.reason, "", event.turn))

    def _time_ran_out(self, side: str, behind: int, turn: int) -> None:
        """Would one more turn's move, with nobody in the way, have made up what it lacked?"""
        near = list(self._within_reach(side))
        needs = self._scenario.victory.needs
        enough = behind if needs and needs.side == side else behind + 1
        if near and sum(points for _, points in near) >= enough:
            goal = Counter(goal for goal, _ in near).most_common(1)[0][0]
            self.rows.append(MomentRow("late", side, goal, "", turn, len(near)))

    def _fell_short(self, side: str, turn: int) -> None:
        """How near its nearest unit ended to an exit, or to an objective that it lacks."""
        victory, zones = self._scenario.victory, self._scenario.zones
        goals = [
            (way.zone, at) for way in victory.exits if way.side == side for at in zones[way.zone]
        ]
        goals += [
            (goal.at, goal.at)
            for goal in victory.hexes
            if goal.side in (None, side) and self._held.get(goal.at) != side
        ]
        ends = {
            t.path[-1] for t in self._tracks.values() if t.side == side and t.in_play and t.path
        }
        if gaps := [(distance(end, at), name) for end in ends for name, at in goals]:
            hexes, name = min(gaps)
            self.rows.append(MomentRow("short", side, name, "", turn, hexes))

    def _within_reach(self, side: str) -> Iterator[tuple[str, int]]:
        """Each exit and empty objective that a unit could reach, with the swing in points."""
        victory = self._scenario.victory
        on_map = [track for track in self._tracks.values() if track.in_play and track.path]
        movers = [track for track in on_map if track.side == side and track.pace]
        for way in victory.exits:
            zone = self._scenario.zones[way.zone]
            for track in movers if way.side == side else ():
                if any(distance(track.path[-1], at) <= track.pace for at in zone):
                    yield way.zone, way.points * track.points
        guarded = {track.path[-1] for track in on_map if track.side != side}
        for goal in victory.hexes:
            holder = self._held.get(goal.at)
            if holder == side or goal.at in guarded or goal.each_turn:
                continue
            if any(distance(track.path[-1], goal.at) <= track.pace for track in movers):
                counted = [who for who in (side, holder) if who and goal.side in (None, who)]
                if victory.needs:
                    counted = [who for who in counted if who == victory.needs.side]
                yield goal.at, goal.points * len(counted)


def _lane(path: list[Hex], scenario: Scenario) -> str:
    """The fifth of the map in which a long march had its middle half."""
    if len(path) < 2:
        return ""
    size = scenario.map.width, scenario.map.height
    start, end = coords(path[0]), coords(path[-1])
    across, down = abs(end[0] - start[0]), abs(end[1] - start[1])
    axis, lanes = (1, _LANES_ACROSS) if across >= down else (0, _LANES_DOWN)
    if max(across, down) < max(_LONG_MARCH * size[1 - axis], _FEWEST_HEXES):
        return ""
    quarter = len(path) // 4
    place = fmean(coords(at)[axis] for at in path[quarter : len(path) - quarter])
    return lanes[int((place - 0.5) / size[axis] * len(lanes))]


_NOTED: dict[type[ev.Event], Callable[[_Moments, Any], None]] = {
    ev.UnitPlaced: _Moments.placed,
    ev.UnitMoved: _Moments.moved,
    ev.ShotFired: _Moments.fired,
    ev.ShellFired: _Moments.shelled,
    ev.ShellLanded: _Moments.landed,
    ev.Rolled: _Moments.rolled,
    ev.StatusChanged: _Moments.status,
    ev.UnitHarmed: _Moments.harmed,
    ev.UnitReduced: _Moments.harmed,
    ev.UnitDestroyed: _Moments.destroyed,
    ev.UnitExited: _Moments.exited,
    ev.HexHeld: _Moments.held,
    ev.Scored: _Moments.scored,
    ev.WorkPlaced: _Moments.built,
    ev.WorkDestroyed: _Moments.ruined,
    ev.TurnBegan: _Moments.turn_began,
    ev.BattleEnded: _Moments.ended,
}
