"""A house rule: a clause with its figures, and the functions that make it bite."""

import inspect
import re
from collections.abc import Callable
from typing import Any, Literal, NamedTuple, TypeVar, get_args, overload

from sim.house.calls import Hook, check_takes

Function = TypeVar("Function", bound=Callable[..., Any])
During = Literal["targeting", "move", "fire", "physical", "advance"]
Aim = Literal["", "hex", "enemy"]
PHASES = (
    "set-up", "initiative", "rally", "targeting", "movement", "impact", "fire", "physical",
    "heat", "close-combat", "end",
)  # fmt: skip
_NAME = re.compile(r"[^\W\d_][\w-]*")

made: list["HouseRule"] = []  # by the file that is being loaded


class NewOrder(NamedTuple):
    name: str
    during: During
    aim: Aim
    when: Hook | None
    effect: Hook


class HouseRule:
    """Make one in a file for `--rules`, and mark functions with its decorators.

    `id` is such as `house.steady-aim`; the `house.` may be left out. Each keyword is a figure,
    which `--set rules.ID.NAME=VALUE` can change and `game.figure("NAME")` reads.
    """

    def __init__(self, id: str, text: str, /, **figures: float | list[float]) -> None:
        parts = [spelt(part, "a rule's id") for part in str(id).split(".")]
        if len(parts) > 2 or not (isinstance(text, str) and text.strip()):
            raise ValueError('a rule begins as HouseRule("house.steady-aim", "What it says.")')
        self.id = ".".join(["house", *parts][-2:])
        self.text = " ".join(text.split())
        self.figures = {spelt(name, "a figure"): _figure(name, v) for name, v in figures.items()}
        self.hooks: list[tuple[str, Hook]] = []  # each after the point at which it is called
        self.orders: list[NewOrder] = []
        self.line = inspect.stack(0)[1].lineno
        made.append(self)

    # These change nothing, so forecasts and odds call them too. None means "as usual".

    def to_hit(self, function: Function) -> Function:
        """`(game, unit, shot)` gives a modifier to the unit's shot; plus is harder."""
        return self._add("to_hit", function, "game, unit, shot")

    def cost(self, function: Function) -> Function:
        """`(game, unit, at, to, cost)` gives what the step from `at` into `to` costs instead."""
        return self._add("cost", function, "game, unit, at, to, cost")

    def damage(self, function: Function) -> Function:
        """`(game, unit, attack)` gives the strength that the attack has on this unit instead."""
        return self._add("damage", function, "game, unit, attack")

    def morale(self, function: Function) -> Function:
        """`(game, unit)` gives a modifier to the unit's morale and pin checks; plus is harder."""
        return self._add("morale", function, "game, unit")

    def piloting(self, function: Function) -> Function:
        """`(game, unit)` gives a modifier to a record sheet's piloting rolls; plus is harder."""
        return self._add("piloting", function, "game, unit")

    def refusal(self, function: Function) -> Function:
        """`(game, unit, order)` gives the reason why the unit may not be given this order."""
        return self._add("refusal", function, "game, unit, order")

    # These act.

    def after_damage(self, function: Function) -> Function:
        """`(game, unit, attack)` is called for each unit that an attack has reached."""
        return self._add("after_damage", function, "game, unit, attack")

    def landing(self, function: Function) -> Function:
        """`(game, shot, at)` is called as a shell comes down on the map, before it bursts."""
        return self._add("landing", function, "game, shot, at")

    @overload
    def phase_end(self, phase: str) -> Callable[[Function], Function]: ...
    @overload
    def phase_end(self, phase: Function) -> Function: ...
    def phase_end(self, phase: Any) -> Any:
        """`(game)` is called as the phase named ends; with none named, as each turn does."""
        if callable(phase):
            return self._add("end", phase, "game")
        _choose(phase, PHASES, "phase")
        return lambda function: self._add(phase, function, "game")

    def order(
        self,
        name: str,
        *,
        during: During = "fire",
        aim: Aim = "",
        when: Callable[..., object] | None = None,
    ) -> Callable[[Function], Function]:
        """`(game, unit)` carries out a new order, which uses up the unit's go.

        `when` says whether the unit may give it. With `aim`, both also take the hex or the enemy.
        """
        name = spelt(name, "an order's name")
        _choose(during, get_args(During), "during")
        _choose(aim, get_args(Aim), "aim")
        takes = "game, unit" + {"": "", "hex": ", at", "enemy": ", enemy"}[aim]
        allowed = self._hook(when, takes) if when else None

        def add(function: Function) -> Function:
            self.orders.append(NewOrder(name, during, aim, allowed, self._hook(function, takes)))
            return function

        return add

    def _add(self, point: str, function: Function, takes: str) -> Function:
        self.hooks.append((point, self._hook(function, takes)))
        return function

    def _hook(self, function: Callable[..., Any], takes: str) -> Hook:
        check_takes(function, takes)
        return Hook(self.id, function)


def spelt(name: object, what: str) -> str:
    folded = re.sub(r"[\s_]+", "-", name.strip().lower()) if isinstance(name, str) else ""
    if not _NAME.fullmatch(folded):
        raise ValueError(f"{what} is words such as 'steady-aim', not {name!r}")
    return folded


def _choose(given: object, choices: tuple[str, ...], what: str) -> None:
    if given not in choices:
        raise ValueError(f"{what} is one of {', '.join(map(repr, choices))}, not {given!r}")


def _figure(name: str, value: object) -> Any:
    cells = list(value) if isinstance(value, list | tuple) else [value]
    if not cells or any(type(cell) not in (bool, int, float) for cell in cells):
        raise ValueError(f"the figure {name} must be a number, True or False, or a list of numbers")
    return cells if isinstance(value, list | tuple) else value
