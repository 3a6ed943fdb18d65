"""The replay page. It is sent the fold's changes, and so its script knows nothing of events."""

from bisect import bisect_left
from typing import Any

from sim.formats.chances import Chances
from sim.formats.clauses import clauses_with
from sim.formats.log_file import Log
from sim.model import events as ev
from sim.model.scenario import Scenario
from sim.model.unit_type import UnitType
from sim.report.fold import Change, Fold
from sim.report.narration import Passage, passages
from sim.report.pages import Pool, chart, render
from sim.report.picture import Counter
from sim.report.special_rules import house_words, rule_words
from sim.report.victory_words import conditions
from sim.report.working import Working, working

_BOARD_FIGURES = ("map.geometry.board-columns", "map.geometry.board-hexes")
_HEADLINES = (ev.UnitDestroyed, ev.WorkDestroyed, ev.HexHeld, ev.BattleEnded)
_NAMING_FIELDS = ("unit", "target", "by", "spotter", "crew")


def replay_page(
    log: Log,
    side: str | None = None,
    turn: int | None = None,
    warning: str = "",
    chances: Chances | None = None,
) -> str:
    """With `side`, the page holds that side's knowledge and nothing else. It opens at `turn`."""
    scenario, pool = log.header.scenario, Pool()
    folded = Fold(scenario)
    changes = [folded.apply(event) for event in log.events]
    viewers = [side] if side else [None, *scenario.sides]
    views = [_view(log, who, changes, pool, alone=bool(side)) for who in viewers]
    values = pool.values()
    cited = {name for value in values if isinstance(value, Working) for name in value.cited}
    drawn = sorted({value.type for value in values if isinstance(value, Counter)})
    types = {name: scenario.unit_types[name] for name in drawn if name in scenario.unit_types}
    known = clauses_with(scenario.house_rules)
    data = {
        "chart": chart(scenario),
        "board": [scenario.figures[key] for key in _BOARD_FIGURES],
        "sides": list(scenario.sides),
        "agents": [one.agent for one in scenario.sides.values()],
        "turns": scenario.turns,
        "opens": turn,
        "kinds": [(name, kind.kind) for name, kind in types.items()],
        "artillery": [name for name, kind in types.items() if _has_piece(kind, scenario)],
        "clauses": [(name, clause.text) for name, clause in known.items() if name in cited],
        "chances": None if side else chances,
        "pool": values,
        "views": views,
    }
    seed = None if side else log.header.seed  # with the scenario, it would give away the rest
    victory = conditions(scenario)
    return render(
        "replay.html", data, scenario=scenario, seed=seed, warning=warning, victory=victory
    )


def _has_piece(kind: UnitType, scenario: Scenario) -> bool:
    return not set(kind.weapons).isdisjoint(scenario.rules.under("ordnance.table"))


def _view(
    log: Log, side: str | None, changes: list[list[Change]], pool: Pool, alone: bool
) -> dict[str, Any]:
    """`moments` line the views up. They count unseen events too, so a lone view goes without."""
    scenario = log.header.scenario
    told = list(passages(log.events, side, scenario))
    moments = [passage.end for passage in told]
    made: list[int] = []  # four numbers a change: its line, then its layer, key and value
    for count, of_event in enumerate(changes, 1):
        for whose, *change in of_event:
            if whose == side:
                made += (bisect_left(moments, count), *map(pool.place, change))
    rules = scenario.special_rules.items()
    return {
        "side": side,
        "changes": made,
        "story": [_line(passage, pool) for passage in told],
        "links": _links(told),
        "moments": [] if alone else moments,
        "special": [
            *((rule_words(scenario, name, side), r.turns) for name, r in rules if r.on),
            *((house_words(scenario, name), ()) for name in scenario.house_clauses),
        ],
    }


def _line(passage: Passage, pool: Pool) -> tuple[int, ...]:
    event = passage.events[-1]
    style = "result" * passage.result + " headline" * isinstance(event, _HEADLINES)
    pooled = (
        event.phase,
        passage.text,
        style.strip(),
        working(passage.events),
        _units_in(event),
        getattr(event, "aim", "") or getattr(event, "at", ""),
    )
    return event.turn, *map(pool.place, pooled)


def _units_in(event: ev.Event) -> tuple[str, ...]:
    """Whom an event concerns, the chief first."""
    names = [getattr(event, field, "") for field in _NAMING_FIELDS]
    gun = getattr(event, "shell", "").rpartition("@")[0]
    return tuple(dict.fromkeys(filter(None, (*names, gun))))


def _links(told: list[Passage]) -> list[tuple[int, int]]:
    """The lines of each shell's firing and of its landing, where the reader heard both."""
    fired: dict[str, int] = {}
    links = []
    for place, passage in enumerate(told):
        event = passage.events[-1]
        if isinstance(event, ev.ShellFired):
            fired[event.shell] = place
        elif isinstance(event, ev.ShellLanded) and event.shell in fired:
            links.append((fired[event.shell], place))
    return links
