"""The doctrine as a player."""

# Not compiled: users subclass it.

from collections.abc import Mapping
from random import Random
from typing import Any

from msgspec.structs import fields

from sim import Agent, Aim, Decision, Hex, Order, Pass, Scenario, Unit, View

from . import manoeuvre, missions, telling
from .answers import options_for
from .doctrine import CHOICES, DOCTRINE, RANGES
from .picture import Option, Picture
from .plans import Plan

_MARKS_OFFERED = 4  # more hexes than it has time to weigh for itself
_PASS = Pass()


class Scripted(Agent):
    """Scores a few sensible orders for each decision, in victory points, and gives the best.

    It remembers only its picture of the last turn, so a new one can take over at any decision.
    """

    DOCTRINE = DOCTRINE
    CHOICES = CHOICES
    RANGES = RANGES

    def __init__(self, rng: Random, doctrine: Mapping[str, Any] | None = None) -> None:
        super().__init__(rng, doctrine)
        if self.doctrine["stand_off"] == self.DOCTRINE.get("stand_off", 0) > DOCTRINE["stand_off"]:
            self.choices.setdefault("guns", "back")  # a subclass that asks for it means it
        self._picture: Picture | None = None
        self._told: Plan | None = None

    def decide(self, view: View, decision: Decision) -> Order:
        picture = self._picture
        if picture is None or picture.turn != view.turn:
            picture = self._picture = self._new_picture(view)
        options = options_for(picture, view, decision)
        if self.explaining:
            self._explain(picture, options)
        order = options[0][1] if options and options[0][0] >= 0 else _PASS
        if type(order) is Pass and picture.scenario.house_rules:  # their orders beat doing nothing
            return next(iter(view.special_orders(order.unit)), order)
        return order

    def missions(self, view: View, unit: Unit) -> list[Option]:
        """Legal fire missions for a gun, a machine or a leader's battery, best first."""
        return missions.missions(self._look(view, view.decision), unit, _MARKS_OFFERED)

    def postings(self, view: View, unit: Unit) -> list[Option]:
        """Legal moves, best first; taking a work, leaving it and staying put are among them."""
        return manoeuvre.postings(self._look(view, view.decision), unit)

    def plan(self, view: View) -> dict[str, str]:
        """Its plan as it now stands, in the words that a doctrine would fix it by."""
        plan = self._look(view, view.decision).plan
        return {name: getattr(plan, name) for name in CHOICES}

    @classmethod
    def candidate_plans(cls, scenario: Scenario, side: str) -> list[dict[str, float | str]]:
        return telling.candidates(telling.opening_view(scenario, side))

    @classmethod
    def tell_plan(cls, scenario: Scenario, side: str, plan: dict[str, float | str]) -> str:
        return telling.sentence(telling.opening_view(scenario, side), plan)

    @classmethod
    def plan_routes(
        cls, scenario: Scenario, side: str, plan: dict[str, float | str]
    ) -> list[tuple[Hex, ...]]:
        fixed = {name: word for name, word in plan.items() if isinstance(word, str)}
        return telling.ways(telling.opening_view(scenario, side), fixed)

    def _explain(self, picture: Picture, options: list[Option]) -> None:
        """A new plan is told ahead of the first order that it gives."""
        reasons = [(_in_words(order), score) for score, order in options]
        if picture.plan != self._told:
            self._told = picture.plan
            told = telling.sentence(picture.view, self.plan(picture.view))
            reasons.insert(0, (f"plan: {told}", options[0][0] if options else 0.0))
        self.explain(reasons)

    def _look(self, view: View, decision: Decision) -> Picture:
        picture = self._picture
        if picture is None or picture.turn != view.turn:
            picture = self._picture = self._new_picture(view)
        picture.look(view, decision)
        return picture

    def _new_picture(self, view: View) -> Picture:
        return Picture(view, self.doctrine, self.choices, self.rng, self._picture)


def _in_words(order: Order) -> str:
    """Such as `fire: unit tom, at 0507, ammo he`."""
    parts = []
    for field in fields(order):
        name, value = field.name, getattr(order, field.name)
        if value is True:
            parts.append(name)
        elif value and value != field.default:
            parts.append(
                f"{name} {' '.join(map(_plainly, value)) if isinstance(value, tuple) else value}"
            )
    return f"{type(order).__name__.lower()}: {', '.join(parts)}"


def _plainly(value: object) -> str:
    return f"(item {value.weapon} at {value.target})" if isinstance(value, Aim) else str(value)
