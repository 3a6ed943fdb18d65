"""The player at the keyboard."""

from collections.abc import Mapping
from copy import copy
from random import Random
from typing import Any

from sim import Agent, Console, Decision, Order, Pass, View

from .scripted import Scripted


class Human(Agent):
    """Asks a person at the terminal. `scripted` is his deputy, for hints and for `auto`."""

    DOCTRINE = Scripted.DOCTRINE
    CHOICES = Scripted.CHOICES
    INTERACTIVE = True

    def __init__(self, rng: Random, doctrine: Mapping[str, Any] | None = None) -> None:
        super().__init__(copy(rng), doctrine)
        self.console = Console()
        self._briefing = copy(rng), doctrine
        self._deputy = Scripted(rng, doctrine)

    def decide(self, view: View, decision: Decision) -> Order:
        advice = self.recall(view, decision)

        def adviser(unit: str) -> Order:
            if (getattr(advice, "unit", "") or decision.unit) == unit:
                return advice
            return self._second_opinion(view, decision, unit)

        order = self.console.ask(view, adviser)
        return advice if order is None else order

    def recall(self, view: View, decision: Decision) -> Order:
        """The deputy weighs every decision, so a resumed battle finds him in the same mind."""
        advice = self._deputy.decide(view, decision)
        return Pass(advice.unit) if isinstance(advice, Pass) else advice  # no log holds an `until`

    def _second_opinion(self, view: View, decision: Decision, unit: str) -> Order:
        """For a unit that the deputy would not have ordered next."""
        rng, doctrine = self._briefing
        alone = Decision(decision.side, decision.kind, unit, (unit,), decision.target)
        order = Scripted(copy(rng), doctrine).decide(view, alone)
        return order if getattr(order, "unit", "") == unit else Pass(unit)
