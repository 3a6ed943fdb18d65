"""Plans as a search and a reader meet them: listed, told in a sentence, and drawn as routes."""

from collections.abc import Mapping
from random import Random
from typing import Final

from sim import Battle, Hex, Pass, Scenario, View, coords, distance

from . import plans, routes
from .doctrine import CHOICES, DOCTRINE
from .plans import Situation

_EDGES: Final = (("west", "east"), ("north", "south"))
_WORDS: Final = {
    ("route", "direct"): "takes the shortest way",
    ("route", "covered"): "keeps to dead ground and off the roads",
    ("pace", "steady"): "halts to shoot when it has time",
    ("pace", "rush"): "does not halt",
    ("pace", "wait"): "stands off and shoots until it must go in",
    ("pace", "late"): "stays back, and goes in only at the last",
    ("effort", "spread"): "spreads over the objectives",
    ("effort", "centre"): "masses in the centre",
    ("stance", "hold"): "stays in its positions",
    ("stance", "shift"): "shifts to meet the enemy",
    ("stance", "attack"): "goes out after the enemy",
    ("guns", "close"): "brings its guns up",
    ("guns", "back"): "keeps its guns back",
    ("guns", "stay"): "leaves its guns where they are",
    ("fire", "free"): "lets each unit take its best shot",
    ("fire", "together"): "fires together on one target at a time",
    ("fire", "guns"): "fires on the enemy's guns first",
}
_LEANINGS: Final = {  # a weight that is lower than usual, and one that is higher
    "counter_battery": ("shells troops before guns", "shells guns before troops"),
    "smoke": ("spares its smoke", "lays smoke freely"),
    "opportunity": ("fires early on anything that moves", "holds its fire for close targets"),
    "ambush": ("springs its ambush early", "stays hidden until the shot is sure"),
    "guard": ("leaves what it holds to take more", "guards what it holds"),
    "caution": ("goes straight at defended ground", "shuns defended ground"),
    "stand": ("seldom halts to shoot", "halts readily to shoot"),
    "stand_off": ("fights its guns from close up", "fights its guns from far off"),
    "odds": ("closes hand to hand at poor odds", "closes hand to hand only at good odds"),
}
_ROUTES_DRAWN: Final = 4


def opening_view(scenario: Scenario, side: str) -> View:
    """A side's view once the rules have made their own set-up."""
    battle = Battle(scenario)
    while battle.decision and not battle.turn:
        battle.act(Pass())
    return battle.view(side)


def choices_that_matter(view: View, situation: Situation) -> list[str]:
    guns = any(unit.at and unit.speed and view.rounds(unit) for unit in view.units)
    matters = {
        "route": situation.marches,
        "pace": bool(situation.movers and situation.goals),
        "effort": bool(situation.movers) and len(situation.wants + situation.holds) > 1,
        "stance": bool(situation.movers) and not (situation.exits or situation.attacks),
        "guns": guns,
        "fire": True,
    }
    return [name for name in CHOICES if matters[name]]


def candidates(view: View) -> list[dict[str, float | str]]:
    """Its own choice, each single departure from that, and each route at each pace."""
    situation = Situation(view)
    usual, names = plans.usual(situation), choices_that_matter(view, situation)
    found: list[dict[str, float | str]] = [{}]
    for name in names:
        found += [{name: word} for word in CHOICES[name] if word != usual[name] or name == "route"]
    if "route" in names:
        pace = "steady" if usual["pace"] == "rush" else "rush"
        found += [{"route": route, "pace": pace} for route in CHOICES["route"][1:]]
    return found


def sentence(view: View, settings: Mapping[str, float | str]) -> str:
    situation = Situation(view)
    # A part that seems idle at the start may tell later, so only a whole plan is cut down.
    whole = all(name in settings for name in CHOICES)
    names = choices_that_matter(view, situation) if whole else list(CHOICES)
    parts = [_phrase(situation, name, str(settings[name])) for name in names if name in settings]
    usual = {**DOCTRINE, **view.scenario.sides[view.side].doctrine}
    parts += [
        _leaning(name, value, usual.get(name))
        for name, value in settings.items()
        if not isinstance(value, str) and name != "share" and value != usual.get(name)
    ]
    parts = parts or ["chooses its own plan"]
    told = f"{', '.join(parts[:-1])}, and {parts[-1]}" if len(parts) > 1 else parts[0]
    return f"{view.side} {told}"


def _leaning(name: str, value: float, usual: object) -> str:
    if name in _LEANINGS and isinstance(usual, int | float):
        return f"{_LEANINGS[name][value > usual]} ({name} {value:.3g})"
    return f"sets {name} to {value:.3g}"


def _phrase(situation: Situation, name: str, word: str) -> str:
    if (name, word) in _WORDS:
        return _WORDS[name, word]
    edge = _EDGES[situation.axis][not situation.is_low(word)]
    if name == "effort":
        return f"masses in the {edge}"
    return f"goes round by the {edge} edge" if word.startswith("far") else f"swings {edge}"


def ways(view: View, fixed: Mapping[str, str]) -> list[tuple[Hex, ...]]:
    """To the exit, or to each objective, for the unit that is nearest the middle of the force."""
    situation = Situation(view)
    if not situation.marches:
        return []
    plan, (column, row) = plans.choose(view, fixed, Random(0)), situation.start
    unit = min(
        situation.movers, key=lambda u: abs(coords(u.at)[0] - column) + abs(coords(u.at)[1] - row)
    )
    wanted = [at for at in situation.wants if at in plan.favoured] or situation.wants
    wanted.sort(key=lambda at: distance(unit.at, at))
    goals = [situation.exits] if situation.exits else [(at,) for at in wanted[:_ROUTES_DRAWN]]
    found = [routes.field(view, unit, goal, plan.lane).way(view, unit) for goal in goals]
    return [way for way in found if len(way) > 1]
