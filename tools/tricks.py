"""Cheap tricks on top of `scripted`, for `strength.py` to show that they no longer pay."""

from functools import partial

from sangar_agents.scripted import Scripted
from sim import Decision, Hex, Move, Order, Pass, Unit, View, coords, distance


class Rush(Scripted):
    """Every fighting unit makes straight for its exit or the nearest objective, and never halts."""

    def decide(self, view: View, decision: Decision) -> Order:
        order = super().decide(view, decision)
        if decision.kind != "move" or getattr(order, "exit", False):
            return order
        unit = view.unit(decision.unit)
        victory, zones = view.scenario.victory, view.scenario.zones
        goals = [at for way in victory.exits if way.side == view.side for at in zones[way.zone]]
        goals += [o.at for o in victory.hexes if view.held.get(o.at) != view.side]
        if not goals or unit.type.kind in ("leader", "machine") or view.rounds(unit):
            return order
        goal = min(goals, key=lambda at: distance(at, unit.at))
        return view.approach(unit, self.next_stop(view, unit, goal)) or order

    def next_stop(self, view: View, unit: Unit, goal: Hex) -> Hex:
        return goal


class Detour(Rush):
    """It keeps to one row of the map until it is nearly level with its goal."""

    def row(self, view: View, goal: Hex) -> int:
        raise NotImplementedError

    def next_stop(self, view: View, unit: Unit, goal: Hex) -> Hex:
        column, last = coords(unit.at)[0], coords(goal)[0]
        if last - column <= 4:
            return goal
        row = max(1, min(view.board.height, self.row(view, goal)))
        return f"{min(last, column + 2 * unit.speed):02}{row:02}"


class NorthEdge(Detour):
    def row(self, view: View, goal: Hex) -> int:
        return 1


class SouthEdge(Detour):
    def row(self, view: View, goal: Hex) -> int:
        return view.board.height


class NorthOfTheRoad(Detour):
    def row(self, view: View, goal: Hex) -> int:
        return view.board.height // 2 - 3


class SouthOfTheRoad(Detour):
    def row(self, view: View, goal: Hex) -> int:
        return view.board.height // 2 + 5


class SitTight(Scripted):
    """Nobody moves."""

    def decide(self, view: View, decision: Decision) -> Order:
        return Pass() if decision.kind in ("move", "advance") else super().decide(view, decision)


class Withdraw(Scripted):
    """Its men leave the objectives, and come back for the last two turns."""

    def decide(self, view: View, decision: Decision) -> Order:
        if decision.kind == "move" and view.turn <= view.scenario.turns - 2:
            unit = view.unit(decision.unit)
            if unit.at and unit.type.kind != "machine" and not view.rounds(unit):
                column, row = coords(min(view.scenario.objectives, key=partial(distance, unit.at)))
                back = f"{min(view.board.width, column + 3):02}{row:02}"
                return view.approach(unit, back) or Pass(unit.id)
        return super().decide(view, decision)


class LateStart(Scripted):
    """It lets its guns work for two turns before anyone moves."""

    def decide(self, view: View, decision: Decision) -> Order:
        order = super().decide(view, decision)
        return Pass() if view.turn <= 2 and isinstance(order, Move) else order
