"""The score as a side can reckon it. An imagined battle starts from nothing."""

from collections import Counter

from sim import View


def for_ground(view: View) -> Counter[str]:
    """Last turn's points for objectives, which are never announced."""
    points, held = Counter[str](), view.held
    for objective in view.scenario.victory.hexes:
        side = held.get(objective.at)
        if side and view.turn > 1 and objective.each_turn and objective.side in (None, side):
            points[side] += objective.points
    return points


def announced(view: View) -> Counter[str]:
    """All that it has seen scored for losses and exits."""
    points = Counter[str]()
    for event in view.events:
        if hasattr(event, "condition") and hasattr(event, "side") and hasattr(event, "points"):
            points[event.side] += event.points
    return points
