"""The doctrine as a player: each kind of decision goes to the concern that answers it."""

# Not compiled: users subclass it.

from collections.abc import Callable, Mapping
from random import Random
from typing import Any

from sim import Agent, Aim, Decision, Fire, Hex, Order, Pass, Radio, Scenario, Unit, View

from . import assault, direct_fire, manoeuvre, missions, payloads, set_up, telling
from .doctrine import CHOICES, DOCTRINE, RANGES
from .lance import footwork, gunnery
from .picture import Option, Picture, best_first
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
        self._picture: Picture | None = None
        self._told: Plan | None = None

    def decide(self, view: View, decision: Decision) -> Order:
        picture = self._look(view, decision)
        answer = _FOR_A_UNIT.get(decision.kind)
        if answer:
            options = answer(self, picture, view.unit(decision.unit))
        else:
            options = _FOR_THE_SIDE[decision.kind](picture)
        if self.explaining:
            self._explain(picture, options)
        order = options[0][1] if options and options[0][0] >= 0 else _PASS
        if type(order) is Pass and view.scenario.house_rules:  # their orders beat doing nothing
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
            picture = self._picture = Picture(view, self.doctrine, self.choices, self.rng, picture)
        picture.look(view, decision)
        return picture

    def _shelling(self, picture: Picture, unit: Unit) -> list[Option]:
        """The missions that are worth a shell."""
        if self.doctrine["random_missions"]:
            return self._any_mission(picture, unit)
        if missions.holds_fire(picture, unit):
            return []
        options = missions.missions(picture, unit)
        least = missions.price(picture, unit) if options else 0
        return [option for option in options if option[0] >= least]

    def _any_mission(self, picture: Picture, unit: Unit) -> list[Option]:
        view = picture.view
        shells = [o for o in view.menu() if isinstance(o, Radio | Fire) and _is_mission(unit, o)]
        self.rng.shuffle(shells)
        return next(([(1.0, order)] for order in shells if not view.refusal(order)), [])

    def _targeting(self, picture: Picture, unit: Unit) -> list[Option]:
        return self._shelling(picture, unit) or missions.layings(picture, unit)

    def _fire(self, picture: Picture, unit: Unit) -> list[Option]:
        if unit.id not in picture.guns:
            return direct_fire.committed(picture, direct_fire.shots(picture, unit))
        options = self._shelling(picture, unit)
        if not options and "hidden" in unit.status:
            return []
        return best_first(options + direct_fire.shots(picture, unit))

    def _move(self, picture: Picture, unit: Unit) -> list[Option]:
        """A leader lets his squad go first, so that it can take him along."""
        if unit.type.sheet:
            unit = footwork.first_to_move(picture, unit)
        if unit.type.kind == "leader" and not unit.mission:
            for squad in picture.view.units:
                together = squad.at == unit.at and squad.type.kind == "squad"
                if together and squad.id in picture.decision.units and not squad.status:
                    return manoeuvre.postings(picture, squad)
        return manoeuvre.postings(picture, unit)

    def _interrupt(self, picture: Picture, unit: Unit) -> list[Option]:
        decision = picture.decision
        shoot = (
            direct_fire.point_blank
            if decision.kind == "point-blank"
            else direct_fire.defensive_fire
        )
        return shoot(picture, unit, picture.view.unit(decision.target or ""))


def _is_mission(unit: Unit, order: Fire | Radio) -> bool:
    return isinstance(order, Radio) or bool(order.ammo) or unit.type.kind == "machine"


def _in_words(order: Order) -> str:
    """Such as `fire: unit tom, at 0507, ammo he`."""
    parts = []
    for name in order.__struct_fields__:
        value = getattr(order, name)
        if value is True:
            parts.append(name)
        elif value and (name, value) != ("vertex", "left"):
            parts.append(
                f"{name} {' '.join(map(_plainly, value)) if isinstance(value, tuple) else value}"
            )
    return f"{type(order).__name__.lower()}: {', '.join(parts)}"


def _plainly(value: object) -> str:
    return f"{value.weapon}>{value.target}" if isinstance(value, Aim) else str(value)


_FOR_THE_SIDE: dict[str, Callable[[Picture], list[Option]]] = {
    "dig": set_up.digs,
    "pre-designate": set_up.registrations,
    "rout": lambda _: [],  # the rules' own choice is sound
}
_FOR_A_UNIT: dict[str, Callable[[Scripted, Picture, Unit], list[Option]]] = {
    "deploy": lambda _, picture, unit: set_up.deployments(picture, unit),
    "targeting": Scripted._targeting,
    "move": Scripted._move,
    "defensive-fire": Scripted._interrupt,
    "point-blank": Scripted._interrupt,
    "tag": lambda _, picture, unit: best_first(payloads.tags(picture, unit)),
    "fire": Scripted._fire,
    "physical": lambda _, picture, unit: gunnery.blows(picture, unit),
    "advance": lambda _, picture, unit: best_first(assault.advances(picture, unit)),
}
