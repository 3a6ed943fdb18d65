"""A battle's line of chances and its turning points, in words."""

from itertools import takewhile

from msgspec.structs import replace

from sim.formats.chances import Chances
from sim.formats.log_file import Log
from sim.report.short_story import short_story
from sim.report.words import printable

_BAR = 40


def with_stories(found: Chances, log: Log) -> Chances:
    """With what happened in each turning point."""
    story = list(short_story(log.events, None, log.header.scenario))

    def happened(turn: int) -> tuple[str, ...]:
        after = story[story.index(f"Turn {turn}") + 1 :] if f"Turn {turn}" in story else []
        return tuple(line.strip() for line in takewhile(lambda line: line[:2] == "  ", after))

    points = [replace(point, happened=happened(point.turn)) for point in found.turning_points]
    return replace(found, turning_points=points)


def chances_lines(found: Chances, log: Log) -> list[str]:
    players = " and ".join(f"{agent} for {side}" for side, agent in found.agents.items())
    lines = [
        f"{log.header.scenario.name}, seed {log.header.seed}: {found.side}'s chances",
        f"Each turn was played on {found.battles:,} times, by {players}. A draw counts half.",
        "",
        "  After     Chance  95% interval",
    ]
    for turn, chance in enumerate(found.chances):
        settled = chance.low == chance.high
        interval = "the result" if settled else f"{chance.low:.0%} to {chance.high:.0%}"
        when, bar = f"turn {turn}" if turn else "set-up", "#" * round(chance.p * _BAR)
        lines.append(f"  {when:9} {chance.p:6.0%}  {interval:12}  |{bar:{_BAR}}|")
    if any(point.clear for point in found.turning_points):
        lines += ["", "Turning points"]
    elif found.turning_points:
        lines += ["", "No one turn clearly swung it; a larger -n may tell. The likeliest:"]
    else:
        lines += ["", "No one turn swung it."]
    for point in found.turning_points:
        before, after, change = *found.chances[point.turn - 1 : point.turn + 1], point.change
        swing = f"{change.low * 100:+.0f} to {change.high * 100:+.0f} points"
        lines.append(f"  Turn {point.turn}: from {before.p:.0%} to {after.p:.0%} ({swing})")
        lines += [f"    {line}" for line in point.happened]
    return list(map(printable, lines))
