"""One side's knowledge, as an agent meets it."""

from collections.abc import Mapping, Sequence
from math import floor
from operator import index
from random import Random
from types import MappingProxyType
from typing import TYPE_CHECKING, SupportsFloat, SupportsIndex

from msgspec.structs import replace
from mypy_extensions import mypyc_attr

from sim.board.board import Board
from sim.board.hexes import Hex
from sim.board.sightlines import NEVER
from sim.engine import fog, imagining, steering, vetting
from sim.errors import Refusal
from sim.model.events import Event, GunObserved, Note, ShellLanded, Sighted
from sim.model.figures import Figures
from sim.model.forecast import Forecast
from sim.model.game import Game
from sim.model.orders import Decision, Move, Order, Pass
from sim.model.records import Minefield, Work
from sim.model.scenario import Facing, Scenario
from sim.model.shots import Shot
from sim.model.unit import IN_PLAY, Unit
from sim.rules.meks.handling import Handling
from sim.rules.shared import forecasts, ground, seeing

if TYPE_CHECKING:
    from sim.engine.battle import Battle


@mypyc_attr(serializable=True)
class View:
    """Good until the next order is given. Units are copies: changing one changes nothing."""

    __slots__ = ("_decision", "_known", "_news", "side")

    def __init__(
        self, known: Game, side: str, decision: Decision | None, news: list[Event]
    ) -> None:
        self.side = side
        self._known = known
        self._decision = decision
        self._news = news

    @property
    def enemy(self) -> str:
        return self._known.enemy[self.side]

    @property
    def decision(self) -> Decision:
        """What this side is being asked."""
        if self._decision is None:
            raise Refusal("turn.initiative", f"it is not {self.side}'s go")
        return self._decision

    @property
    def turn(self) -> int:
        return self._known.turn

    @property
    def phase(self) -> str:
        return self._known.phase

    @property
    def scenario(self) -> Scenario:
        """Without the enemy's order of battle, or any type of his that has not been met."""
        return self._known.scenario

    @property
    def board(self) -> Board:
        return self._known.board

    @property
    def rules(self) -> Figures:
        return self._known.rules

    def unit(self, name: str) -> Unit:
        """One of this side's units, an enemy in sight, or a gun known by its shells."""
        known = self._known
        unit = known.units.get(name) or known.knowledge[self.side].observed.get(name)
        if unit is None:
            raise KeyError(
                f"{self.side} has no unit {name!r}, sees none and has traced no such gun; "
                "enemies out of sight are in view.last_seen"
            )
        return unit.copy()

    @property
    def units(self) -> list[Unit]:
        """This side's units in play, on the map or off it."""
        side, units = self.side, self._known.units.values()
        return [u.copy() for u in units if u.side == side and u.stage in IN_PLAY]

    @property
    def enemies(self) -> list[Unit]:
        """Those in sight."""
        known = self._known
        return [known.units[name].copy() for name in known.knowledge[self.side].watchers]

    def enemies_within(self, at: Hex, hexes: float) -> list[Unit]:
        """Those in sight on the map within so many hexes, nearest first."""
        known = self._known
        near = known.knowledge[self.side].spotted_within(at, floor(min(hexes, NEVER)))
        return [known.units[name].copy() for _, name in sorted(near)] if near else []

    @property
    def last_seen(self) -> list[Unit]:
        """Enemies out of sight, as they were on the turn `seen`."""
        return [unit.copy() for unit in self._known.knowledge[self.side].last_seen.values()]

    @property
    def observed(self) -> list[Unit]:
        """Enemy guns open to counter-battery fire, where they last fired from."""
        return [unit.copy() for unit in self._known.knowledge[self.side].observed.values()]

    @property
    def works(self) -> Mapping[Hex, Work]:
        return MappingProxyType(self._known.works)

    @property
    def held(self) -> Mapping[Hex, str]:
        """Who holds each objective, as far as this side knows."""
        return MappingProxyType(self._known.held)

    @property
    def mines(self) -> list[Minefield]:
        return list(self._known.mines.values())

    @property
    def shells(self) -> list[Shot]:
        """This side's own, in the air."""
        return self._known.shells()

    @property
    def pre_designated(self) -> tuple[Hex, ...]:
        return self._known.knowledge[self.side].pre_designated

    @property
    def events(self) -> list[Event]:
        """All that this side has seen happen. Whether the enemy saw it too is his secret."""
        known = {name for name, unit in self._known.units.items() if unit.side == self.side}
        seen = []
        for event in self._news:
            if isinstance(event, Sighted | GunObserved):
                known.add(event.unit)
            if not isinstance(event, Note):
                seen.append(replace(fog.redacted(event, known), seen_by=(self.side,)))
        return seen

    @property
    def impacts(self) -> list[ShellLanded]:
        """The shells of either side that it has seen land in this turn and the two before."""
        ours, since, landed = self._known.knowledge[self.side], self._known.turn - 2, []
        for event in reversed(ours.impacts):
            if event.turn < since:
                break
            gun = event.shell.rpartition("@")[0]
            known = gun in ours.units or gun in ours.observed
            landed.append(replace(event, shell=event.shell if known else "", seen_by=(self.side,)))
        return landed[::-1]

    @property
    def lit(self) -> frozenset[Hex]:
        """The hexes under flares."""
        return self._known.lit

    # Estimates. Each takes a unit as given, so change the copy to ask "what if it stood there?"

    def sees(self, unit: Unit, at: Hex, height: SupportsIndex = 1) -> bool:
        """Whether the unit sees something at a hex; an enemy's height is its `top`."""
        return unit.stage == "map" and seeing.sees(self._known, unit, at, index(height))

    def range_of(self, unit: Unit) -> int:
        """How many hexes its weapons carry, artillery apart."""
        return unit.plays_by.longest_shot(unit)

    def handling(self, unit: Unit) -> Handling:
        """What is needed to fight a record sheet: where it can go, and what its weapons can do."""
        return Handling(self._known, unit)

    def rounds(self, unit: Unit) -> dict[str, int]:
        """The artillery rounds that it can still fire, by kind."""
        return unit.plays_by.rounds(unit)

    def forecast(self, order: Order) -> Forecast | None:
        """What a shot, an overrun or a placed charge would do now; none if the rules forbid it."""
        try:
            return vetting.forecast(self._known, self.decision, order)
        except Refusal:
            return None

    def blast_harm(self, unit: Unit, points: float) -> float:
        """The share of a unit that so many points of indirect fire are expected to destroy."""
        return forecasts.expected_loss(self._known, forecasts.blast(points, indirect=True), unit)

    def turns_to(self, unit: Unit, goals: Sequence[Hex]) -> list[float]:
        """About how many turns it needs to reach each goal; infinite where it has no route.

        Each new goal costs a search of the map, so keep to a few, such as the objectives.
        """
        return steering.turns_to(self._known, unit, goals)

    def approach(self, unit: Unit, goal: Hex, most: SupportsFloat | None = None) -> Move | None:
        """This turn's move toward a hex, spending all that it has or else `most`.

        It goes round known enemies, mines and fire, and keeps clear of friends if it can.
        It is none if the unit can get no nearer.
        """
        return steering.approach(self._known, unit, goal, None if most is None else float(most))

    def route(self, unit: Unit, goal: Hex, most: float) -> tuple[Hex, ...]:
        """The hexes that a unit of either side would cross toward a goal, by the ground alone."""
        return steering.route(self._known, unit, goal, most)

    def gait(self, unit: Unit) -> ground.Gait:
        """What each step costs it, as `board.strides` and `board.costs_to` take it."""
        return ground.gait(unit.rules, unit.type)

    def facing(self, at: Hex, toward: Hex) -> Facing:
        return steering.facing(at, toward)

    # Orders

    def refusal(self, order: Order) -> Refusal | None:
        """Why the order would be refused, if it would."""
        try:
            vetting.vet(self._known, self.decision, order)
        except Refusal as refusal:
            return refusal.with_traceback(None)  # or it and its frames would keep each other alive
        return None

    def menu(self, unit: str | None = None) -> list[Order]:
        """Orders that a unit might give (by default, the one whose go it is), not yet vetted."""
        known, decision = self._known, self.decision
        orders: list[Order] = []
        for rule in known.ruleset.answers[decision.kind]:
            orders += rule.options(known, decision, unit or decision.unit)
        return orders

    def special_orders(self, unit: str | None = None) -> list[Order]:
        """Those of the legal orders that house rules add."""
        known, decision, rules = self._known, self.decision, self._known.ruleset
        if not rules.has_choice:
            return []
        added = [rule for key, rule in rules.orders.items() if isinstance(key, str)]
        asked = [rule for rule in rules.answers[decision.kind] if rule in added]
        menus = [rule.options(known, decision, unit or decision.unit) for rule in asked]
        return [order for menu in menus for order in menu if not self.refusal(order)]

    def legal_orders(self, unit: str | None = None) -> list[Order]:
        """A pass, and all of the menu that is legal. Other hexes may be legal targets too."""
        return [Pass(unit or ""), *(order for order in self.menu(unit) if not self.refusal(order))]

    def imagine(self, rng: Random, unseen: Sequence[tuple[str, Hex]] = ()) -> "Battle":
        """A battle at this decision, built from this knowledge alone, with fresh dice.

        `unseen` adds enemies that the side only guesses at, each as a unit type and a hex.
        """
        from sim.engine.battle import Battle  # a battle makes views, so it is imported late

        game = imagining.imagined(self._known, self.decision, rng.getrandbits(64), unseen)
        return Battle._resumed(game)
