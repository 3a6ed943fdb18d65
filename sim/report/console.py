"""Putting decisions to a person at a terminal."""

from sim.engine.view import View
from sim.lab.session import Session
from sim.model.orders import Order
from sim.report.hand.delegation import Delegation
from sim.report.hand.question import Adviser, Question
from sim.report.news import News
from sim.report.terminal import draw_view

_MAPPED = ("dig", "pre-designate", "deploy", "targeting", "move", "fire")


class Console:
    """Shows one side what it knows, and asks until the answer is a legal order."""

    def __init__(self) -> None:
        self.session: Session | None = None  # `sangar run` sets it, to keep the log and to undo
        self._news = News()
        self._mapped: tuple[int, str] | None = None
        self._delegation = Delegation()
        self._asked = self._undone = False

    def ask(self, view: View, adviser: Adviser | None = None) -> Order | None:
        """None hands the decision over. To quit, or to end the input, raises `SystemExit`.

        `adviser(unit)` gives an order for that unit, for hints and for a unit that is handed over.
        """
        decision, now = view.decision, (view.turn, view.phase)
        away = self._delegation.covers(view)
        left = decision.unit in self._delegation.units
        if not (away or left) and decision.kind in _MAPPED and now != self._mapped:
            self._mapped = now
            print(f"\n{draw_view(view)}\n")
        if news := self._latest(view):
            print(*news, sep="\n")
        if away or left:
            return adviser(decision.unit) if adviser and not away else None
        return Question(view, self._delegation, adviser, self.session, self._forget).put()

    def _latest(self, view: View) -> list[str]:
        """A battle taken up in the middle is told from the turn before; an undo tells nothing."""
        news, asked, undone = self._news.since_last(view), self._asked, self._undone
        self._asked, self._undone = True, False
        heading = f"Turn {view.turn - 1}"
        if undone:
            return []
        if asked or heading not in news or "Set-up" not in news:
            return news
        return news[: news.index("Set-up")] + news[news.index(heading) :]

    def _forget(self) -> None:
        self._news, self._mapped, self._undone = News(), None, True
        self._delegation.span = ()
