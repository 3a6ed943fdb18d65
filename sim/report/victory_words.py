"""How a battle is won, and why this one was."""

from itertools import groupby

from sim.model import events as ev
from sim.model.scenario import Objective, Scenario
from sim.report.phrases import aside, listed
from sim.report.words import printable, several

_ENDINGS = {
    "turn-limit": "at the turn limit",
    "wipe-out": "with one side wiped out",
    "mutual-kill": "with both sides wiped out",
}
_MOST_HEXES = 8


def conditions(scenario: Scenario) -> list[str]:
    """Who wins, and then each way to score. They are on the scenario card, for both sides."""
    victory, limit = scenario.victory, f"by the end of turn {scenario.turns}"
    if needs := victory.needs:
        other = listed([side for side in scenario.sides if side != needs.side])
        lines = [f"{needs.side} needs {several(needs.points, 'point')} {limit}, or {other} wins"]
    else:
        lines = [f"the side with more points {limit} wins"]
    for _, alike in groupby(sorted(victory.hexes, key=_terms), _terms):
        lines.append(_objectives(list(alike)))
    for way in victory.exits:
        leaves = f'each of its units that leaves the map from the zone "{way.zone}"'
        lines.append(f"{way.side} scores {_worth(way.points)} {leaves}")
    if victory.destroyed and victory.share:
        lines.append("a side scores by the share of the enemy's value that it destroys or damages")
    elif victory.destroyed:
        lines.append(f"a side scores {_worth(victory.destroyed)} each enemy unit destroyed")
    return [printable(line) for line in lines]


def _terms(objective: Objective) -> tuple[int, bool, str]:
    return -objective.points, objective.each_turn, objective.side or ""


def _objectives(alike: list[Objective]) -> str:
    first, hexes = alike[0], listed([objective.at for objective in alike], _MOST_HEXES)
    which = f"each of {hexes} that it holds" if len(alike) > 1 else f"holding {hexes}"
    when = "at the end of every turn" if first.each_turn else "at the end"
    return f"{first.side or 'a side'} scores {several(first.points, 'point')} for {which} {when}"


def _worth(times: int) -> str:
    return "the points value of" if times == 1 else f"{times} times the points value of"


def ending(e: ev.BattleEnded, scenario: Scenario | None = None) -> str:
    """With `scenario`, it says what was needed."""
    scores = [
        f"{side} {sum(points.values())}" + aside(*(f"{k} {n}" for k, n in points.items() if n))
        for side, points in e.points.items()
    ]
    how = _ENDINGS.get(e.reason, e.reason)
    if any(points.get("exits") for points in e.points.values()):
        how = how.replace("wiped out", "gone from the map")
    result = f"{f'{e.winner} wins' if e.winner else 'a draw'} {how}"
    return printable(f"{result}{_why(e, scenario)}; points: {', '.join(scores)}")


def _why(e: ev.BattleEnded, scenario: Scenario | None) -> str:
    if scenario is None:
        return ""
    if needs := scenario.victory.needs:
        scored = sum(e.points.get(needs.side, {}).values())
        return f", as {needs.side} needed {several(needs.points, 'point')} and scored {scored}"
    return ", as it has more points" if e.winner else ", as the points are equal"
