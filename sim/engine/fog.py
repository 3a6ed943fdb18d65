"""The game as one side knows it (turn.fog).

Orders are vetted and views answer from this alone, so no secret can show through either.
"""

from typing import Final, NoReturn

from msgspec.structs import replace
from mypy_extensions import mypyc_attr

from sim.model.events import Event
from sim.model.game import Game
from sim.model.records import Delayed, Flare
from sim.model.shots import Shot


@mypyc_attr(serializable=True)
class _NoDice:
    def hand(self, turn: int, phase: str, actor: str, target: str) -> NoReturn:
        raise RuntimeError("a side's knowledge holds no dice")

    def new_turn(self) -> None:
        """There is nothing to forget."""

    def copy(self) -> "_NoDice":
        return self


_NO_DICE: Final = _NoDice()
_NEVER: Final = -2  # no step of any turn, so that the first catching up is a whole one


class Fog:
    """Keeps one side's knowledge in step with the real game. An agent never meets this."""

    __slots__ = ("_delayed", "_game", "_met", "_side", "_told", "known", "news")

    def __init__(self, game: Game, side: str) -> None:
        self._game, self._side = game, side
        self._told = 0  # how many events there were when it last caught up
        self._delayed: dict[str, Delayed] = {}  # as they were then
        self._met = frozenset[str]()
        self.news: list[Event] = []
        ours = game.knowledge[side]
        self.known = Game(  # it shares the side's own records with the real game
            scenario=game.scenario.briefings[side],
            ruleset=game.ruleset,
            board=game.board,
            rules=game.rules,
            dice_source=_NO_DICE,
            sides=game.sides,
            enemy=game.enemy,
            units=ours.units,
            knowledge={side: ours},
            mines=ours.mines,
            held=ours.held,
            unknown_enemy=game.unknown_enemy,
            ask_all=game.ask_all,
            step=_NEVER,
        )

    def catch_up(self) -> None:
        """Whatever is not named here stays a secret. After a pass, only the waiting has changed."""
        game, known, side = self._game, self.known, self._side
        known.plans.clear()
        known.waiting[side] = game.waiting.get(side, ())
        if known.step != game.step or known.turn != game.turn:
            known.turn, known.phase, known.step = game.turn, game.phase, game.step
            known.first, known.rules = game.first, game.rules
        elif self._told == len(game.events):
            return
        for event in game.events[self._told :]:
            if side in event.seen_by:
                self.news.append(event)
        # An imagined game begins with enemies in sight that it has never met.
        if not self._told or game.knowledge[side].met is not self._met:
            self._learn_types()
        self._told = len(game.events)
        known.board, known.works, known.strengths = game.board, game.works, game.strengths
        known.lit, known.over = game.lit, game.over
        if game.barrages or known.barrages:
            known.barrages = {name: s for name, s in game.barrages.items() if s.side == side}
        if game.delayed != self._delayed:
            self._delayed = dict(game.delayed)
            known.delayed = {
                name: thing
                for name, thing in game.delayed.items()
                if (thing.side == side if type(thing) is Shot else _is_visible(thing))
            }

    def _learn_types(self) -> None:
        """An enemy's type joins the side's scenario once one of them has been met."""
        ours, types = self.known.knowledge[self._side], self.known.scenario.unit_types
        self._met = ours.met
        records = (ours.units, ours.last_seen, ours.observed)
        names = ours.met.union([unit.type_name for units in records for unit in units.values()])
        if not types.keys() >= names:
            met = names.union(types)
            self.known.scenario = self._game.scenario.briefing(self._side, met)


def known_to(game: Game, side: str) -> Game:
    fog = Fog(game, side)
    fog.catch_up()
    return fog.known


def _is_visible(thing: Delayed) -> bool:
    return not isinstance(thing, Flare) or thing.lit


def redacted(event: Event, known_units: set[str]) -> Event:
    """Seeing a shell land, or a friend fall, does not tell which unseen gun fired."""
    blanks = {}
    if (by := getattr(event, "by", "")) and by not in known_units:
        blanks["by"] = ""
    shell: str = getattr(event, "shell", "")
    if shell and shell.rpartition("@")[0] not in known_units:
        blanks["shell"] = ""
    return replace(event, **blanks) if blanks else event
