"""What a person has left to his deputy."""

from typing import get_args

from sim.engine.view import View
from sim.model.orders import DecisionKind

DULL = ("defensive-fire", "point-blank", "tag", "rout", "advance")
_GROUPS = {
    "dull": DULL,
    "set-up": ("dig", "pre-designate", "deploy"),
    **{kind: (kind,) for kind in get_args(DecisionKind)},
}


class Delegation:
    def __init__(self) -> None:
        self.span: tuple[object, ...] = ()  # this phase, this turn or the whole battle
        self.kinds: set[str] = set()
        self.units: set[str] = set()

    def covers(self, view: View) -> bool:
        """Whether the decision is handed over, whichever unit it is for."""
        return self.span in _spans(view).values() or view.decision.kind in self.kinds

    def add(self, view: View, word: str, unit: str | None) -> bool:
        """False if the word names nothing that can be handed over."""
        if word in _spans(view):
            self.span = _spans(view)[word]
        elif unit:
            self.units.add(unit)
        else:
            self.kinds.update(kinds := _kinds(view, word))
            return bool(kinds)
        return True

    def remove(self, view: View, word: str, unit: str | None) -> bool:
        if not word:
            self.kinds, self.units = set(), set()
        self.units.discard(unit or "")
        self.kinds.difference_update(kinds := _kinds(view, word))
        return bool(unit or kinds or not word)

    def words(self) -> str:
        left = [*sorted(self.units), *sorted(self.kinds)]
        return f"Left to your deputy: {', '.join(left) or 'nothing'}."


def _spans(view: View) -> dict[str, tuple[object, ...]]:
    return {"phase": (view.turn, view.phase), "turn": (view.turn,), "battle": (view.side,)}


def _kinds(view: View, word: str) -> tuple[str, ...]:
    return (word,) if word == view.decision.kind else _GROUPS.get(word, ())
