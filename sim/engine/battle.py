"""The one loop: a battle runs until it needs a decision, takes an order, and runs on."""

from collections.abc import Sequence
from hashlib import blake2b
from operator import index
from typing import Final, SupportsIndex

import msgspec
from mypy_extensions import mypyc_attr

from sim.engine import goes, position, vetting
from sim.engine.fog import Fog
from sim.engine.schedule import Schedule
from sim.engine.view import View
from sim.errors import Fault, InputError, Refusal
from sim.model.dice import DiceSource
from sim.model.events import BattleEnded, Event, Note, Ordered, Refused
from sim.model.game import Game
from sim.model.orders import Decision, Order, Pass
from sim.model.records import Result as Result
from sim.model.scenario import Scenario
from sim.rules.crossing import muster
from sim.rules.standard import ruleset_of

_ENCODER: Final = msgspec.json.Encoder()
_NOTES: Final = frozenset(Note.__subclasses__())


def digest_of(events: Sequence[Event]) -> str:
    """Of what happened: notes are left out."""
    if not _NOTES.isdisjoint(map(type, events)):
        events = [event for event in events if type(event) not in _NOTES]
    return blake2b(_ENCODER.encode_lines(events), digest_size=16).hexdigest()


def result_of(game: Game) -> Result | None:
    end = game.events[-1] if game.over else None
    if not isinstance(end, BattleEnded):
        return None
    return Result(end.winner, end.reason, end.turn, end.orders, end.points, digest_of(game.events))


def _carry_out(game: Game, decision: Decision, unit: str, order: Order, plan: object) -> None:
    ruleset = game.ruleset
    rule = None if plan is None else ruleset.rule_for(order)
    if rule is None:
        for rule in ruleset.answers[decision.kind]:
            rule.on_pass(game, decision, unit, order if isinstance(order, Pass) else Pass())
        return
    game.orders += game.turn > 0 and decision.kind != "deploy"
    rule.apply(game, decision, plan)
    for hook in ruleset.after_order:
        hook(game, order)


@mypyc_attr(allow_interpreted_subclasses=True, weakrefs=True)
class Battle:
    """One battle of a scenario. Read `decision`, answer with `act`, and repeat until it is none."""

    def __init__(self, scenario: Scenario, seed: SupportsIndex = 0) -> None:
        if scenario.position:
            self._start(position.reached(scenario, scenario.position, index(seed)))
        else:
            self._start(position.unplayed(scenario, index(seed)))

    @classmethod
    def _with_dice(cls, scenario: Scenario, dice_source: DiceSource) -> "Battle":
        """For rule cases, which ask every unit so that any order can be put to the rules."""
        game = muster.new_game(scenario, dice_source, ruleset_of(scenario))
        game.ask_all = True
        return cls._resumed(game)

    @classmethod
    def _resumed(cls, game: Game) -> "Battle":
        battle = cls.__new__(cls)
        battle._start(game)
        return battle

    def _start(self, game: Game) -> None:
        self._game = game
        self._schedule = Schedule(game)
        self._fogs: dict[str, Fog] = {}
        self._result: Result | None = None
        self._decision = self._schedule.run()
        self._view: View | None = None  # of the side that must decide, once it has been asked for

    @property
    def decision(self) -> Decision | None:
        """What the battle is waiting for; none once it is over."""
        return self._decision

    @property
    def scenario(self) -> Scenario:
        return self._game.scenario

    @property
    def turn(self) -> int:
        return self._game.turn

    @property
    def events(self) -> Sequence[Event]:
        """The whole truth so far, in order."""
        return self._game.events

    @property
    def points(self) -> dict[str, int]:
        """Each side's total so far; in an imagined battle, since it was imagined."""
        return {side: sum(points.values()) for side, points in self._game.points.items()}

    @property
    def held(self) -> dict[str, str]:
        """The side that really holds each objective."""
        return dict(self._game.held)

    @property
    def result(self) -> Result | None:
        self._result = self._result or result_of(self._game)
        return self._result

    def view(self, side: str | None = None) -> View:
        """What a side knows now; by default, the side that must decide."""
        decision = self._decision
        if decision is None or (side and side != decision.side):
            return self._view_of(side or self._game.sides[0], None)
        if self._view is None:
            self._view = self._view_of(decision.side, decision)
        return self._view

    def _view_of(self, side: str, decision: Decision | None) -> View:
        fog = self._fogs.get(side)
        if fog is None:
            if side not in self._game.sides:
                sides = " or ".join(self._game.sides)
                raise InputError(Fault(f"there is no side {side!r}", fix=sides))
            fog = self._fogs[side] = Fog(self._game, side)
        fog.catch_up()
        return View(fog.known, side, decision, fog.news)

    def act(self, order: Order) -> None:
        """Answer the decision. An illegal order raises `Refusal`, and changes nothing."""
        game, decision = self._game, self._decision
        if decision is None:
            raise Refusal("turn.end", "the battle is over")
        unit, plan = decision.unit, None
        if type(order) is not Pass or order.unit not in ("", unit) or order.until is not None:
            known = (self._view or self.view())._known
            given, order = order, vetting.well_formed(order)
            plan = vetting.vet(known, decision, vetting.to_vet(known, given, order))
            unit = vetting.ordered_unit(decision, order)
        if plan is not None or unit != decision.unit:
            recorded = Pass(unit) if plan is None else order
            game.emit(
                Ordered(decision.side, decision.kind, decision.unit, recorded), (decision.side,)
            )
        goes.use_go(game, decision, unit)
        _carry_out(game, decision, unit, order, plan)
        self._decision, self._view = self._schedule.run(), None

    def fork(self) -> "Battle":
        """An exact copy, dice and secrets included, that plays on by itself."""
        return self._resumed(self._game.copy())

    def __copy__(self) -> "Battle":
        return self.fork()

    def __deepcopy__(self, memo: object) -> "Battle":
        """What a fork shares with its original never changes, so it is deep enough."""
        return self.fork()

    def __reduce__(self) -> tuple[object, ...]:
        """SimPy's generators cannot be stored, and are built again from the game."""
        return _unpickled, (self._game,)

    def _note(self, note: Note, side: str) -> None:
        if isinstance(note, Refused):
            try:
                note.order = vetting.well_formed(note.order)
            except Refusal:
                note.order = Pass()  # a log cannot hold it, and the reason quotes it
        self._game.emit(note, (side,))


def _unpickled(game: Game) -> Battle:
    return Battle._resumed(game)
