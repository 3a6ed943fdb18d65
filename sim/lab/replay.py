"""Playing a log's orders again, with no agents, to see whether today's rules agree with it."""

from msgspec import Struct
from msgspec.structs import replace

from sim.engine import position
from sim.engine.battle import Battle
from sim.errors import InputError, Refusal
from sim.formats.corrections import Correction
from sim.formats.log_file import Log
from sim.formats.scenario_file import check_resolved
from sim.lab import audit, corrected
from sim.model.dice import DiceError, ScriptedDice
from sim.model.events import Event, Note, Ordered, Paused
from sim.model.orders import Decision, Order, Pass
from sim.model.scenario import Scenario

_SORTED = (
    "a JSON tool has reordered this log's keys, which loses the order of its sides and units, "
    "so it replays differently from here; use the log as it was written"
)


class Divergence(Struct, frozen=True):
    """The first place where a log and its replay part."""

    line: int
    cause: str
    logged: Event | None = None
    replayed: Event | None = None
    corrections: tuple[Correction, ...] = ()  # if any explain it, the log is not damaged
    cut_off: bool = False  # all that there is of the log agrees


def verify(log: Log, scenario: Scenario | None = None) -> Divergence | None:
    """`scenario` may be the log's own, already loaded, to share its map's tables."""
    if scenario is None:
        scenario = log.header.scenario
        try:
            check_resolved(scenario, log.source)
        except InputError as error:
            if found := corrected.explaining(log.header, (), (), "set-up", str(error)):
                cause = f"its scenario is now refused: {error.faults[0].cause}"
                return _unless_damaged(log, Divergence(1, cause, corrections=found))
            raise
    replay = _Replay(log)
    try:
        parting = replay.run(_battle(log, scenario))
    except DiceError as error:
        parting = Divergence(replay.line(), f"the log's dice do not fit today's rules: {error}")
    if parting and log.reordered and not log.damage:
        return replace(parting, cause=_SORTED)
    if parting and (found := replay.corrections(parting)):
        return _unless_damaged(log, replace(parting, corrections=found))
    return parting


def pause_of(log: Log) -> Paused | None:
    """The last line of a battle that a person has left, which is unfinished but not damaged."""
    last = log.events[-1] if log.events else None
    sound = log.damage is not None and log.lines[-1:] == [log.damage.line]
    return last if isinstance(last, Paused) and sound else None


def _unless_damaged(log: Log, parting: Divergence) -> Divergence:
    """A log may meet a correction and be damaged as well."""
    if flaw := audit.first_flaw(log):
        return Divergence(flaw[0], f"this line is damaged: {flaw[1]}")
    if log.damage and not pause_of(log):
        return Divergence(log.damage.line or 1, log.damage.cause)
    return parting


def _battle(log: Log, scenario: Scenario) -> Battle:
    if log.header.dice is None:
        return Battle._resumed(position.unplayed(scenario, log.header.seed))
    return Battle._with_dice(scenario, ScriptedDice(log.header.dice))


class _Replay:
    def __init__(self, log: Log) -> None:
        self.log = log
        self.lines = [
            n for n, e in zip(log.lines, log.events, strict=True) if not isinstance(e, Note)
        ]
        self.events = [event for event in log.events if not isinstance(event, Note)]
        self.agreed = 0
        self.refusal = ""

    def line(self) -> int:
        return self.lines[min(self.agreed, len(self.lines) - 1)] if self.lines else 1

    def run(self, battle: Battle) -> Divergence | None:
        while True:
            if divergence := self._compare(battle):
                return divergence
            if battle.decision is None:
                return self._leftovers()
            if self.agreed == len(self.events):
                return None if pause_of(self.log) else self._ran_out(None)
            try:
                battle.act(self._order_for(battle, battle.decision))
            except Refusal as refusal:
                self.refusal = str(refusal)
                cause = f"this order is now refused: {refusal}"
                return Divergence(self.line(), cause, self.events[self.agreed])

    def corrections(self, parting: Divergence) -> tuple[Correction, ...]:
        if self.agreed == len(self.events) or audit.other_dice(parting.logged, parting.replayed):
            return ()
        differing = [event for event in (parting.logged, parting.replayed) if event]
        agreed, kind = self.events[: self.agreed], "refused" if self.refusal else ""
        return corrected.explaining(self.log.header, agreed, differing, kind, self.refusal)

    def _compare(self, battle: Battle) -> Divergence | None:
        fresh = battle.events[self.agreed :]
        if fresh == self.events[self.agreed : self.agreed + len(fresh)]:
            self.agreed += len(fresh)
            return None
        for replayed in fresh:
            if self.agreed == len(self.events):
                return self._ran_out(replayed)
            if replayed != (logged := self.events[self.agreed]):
                return Divergence(self.line(), "the replay differs here", logged, replayed)
            self.agreed += 1
        return None

    def _order_for(self, battle: Battle, decision: Decision) -> Order:
        """A pass leaves no line, so a decision that the next line does not answer was passed."""
        line = self.events[self.agreed]
        asked = (battle.turn, decision.side, decision.kind, decision.unit)
        if isinstance(line, Ordered) and (line.turn, line.side, line.decision, line.asked) == asked:
            return line.order
        return Pass()

    def _ran_out(self, replayed: Event | None) -> Divergence:
        damage = self.log.damage
        cause = damage.cause if damage else "the log ends here, but the battle goes on"
        line = (damage and damage.line) or self.line()
        return Divergence(line, cause, None, replayed, cut_off="cut off" in cause)

    def _leftovers(self) -> Divergence | None:
        if self.agreed < len(self.events):
            return Divergence(
                self.line(), "the battle is over by this line", self.events[self.agreed]
            )
        return self._ran_out(None) if self.log.damage else None
