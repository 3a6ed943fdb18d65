"""Whatever is kept or skipped for speed gives the same battle as the long way round."""

import gc
import weakref
from enum import Enum
from math import inf

import msgspec
import numpy as np
import pytest
from support.generated import load

import sim
from sim.engine import steering, vetting
from sim.lab.fight import fight
from sim.model import knowledge
from sim.model.figures import Figures
from sim.rules.crossing import interrupts
from sim.rules.shared import victory, weather

SCENARIOS = ("ambush", "benchmark", "desert-sangars", "flak-alley", "night-raid", "siege")


def at_any_range(game, unit):
    return inf if unit.piece or unit.type.system == "asl" else 0


@pytest.mark.parametrize("name", SCENARIOS)
def test_a_battle_is_the_same_without_its_short_cuts(monkeypatch, name):
    scenario = sim.load_scenario(name)
    monkeypatch.setattr(knowledge, "FEW", 0)  # so that even a small force is sifted by area
    quick = [fight(scenario, seed).events for seed in range(3)]
    monkeypatch.setattr(knowledge, "FEW", inf)
    monkeypatch.setattr(steering, "usual_descent", lambda board, trip: None)
    monkeypatch.setattr(vetting, "_PLANS_CACHED", 0)
    monkeypatch.setattr(interrupts, "_farthest", at_any_range)
    monkeypatch.setattr(victory, "_is_settled", lambda game: False)
    assert [fight(scenario, seed).events for seed in range(3)] == quick


PATROL = {
    "turns": 1,
    "first": "blue",
    "map": {"size": "9x9"},
    "sides": {
        "blue": {
            "units": {
                "leader": {"type": "leader-8-1", "at": "0101"},
                "squad": {"type": "british-squad", "at": "0101"},
            }
        },
        "red": {"units": {"gun": {"type": "6-pounder", "at": "0105"}}},
    },
}


def at_blues(kind):
    battle = sim.Battle(load(PATROL))
    while (battle.decision.side, battle.decision.kind) != ("blue", kind):
        battle.act(sim.Pass())
    return battle


def test_an_order_weighed_at_one_decision_is_judged_afresh_at_the_next():
    battle, led = at_blues("move"), sim.Move("squad", ("0201",), leader="leader")
    assert battle.view().refusal(led) is None
    while battle.decision.side == "red" or battle.decision.unit != "squad":
        battle.act(sim.Pass())
    with pytest.raises(sim.Refusal, match="not have had his go"):
        battle.act(led)


def test_a_path_that_has_grown_since_it_was_weighed_is_judged_afresh():
    view, path = at_blues("move").view(), ["0201"]
    order = sim.Move("squad", path)
    assert view.refusal(order) is None
    path.append("0909")
    assert view.refusal(order).clause == "map.geometry"


@pytest.mark.parametrize("at", [np.str_("0105"), Enum("Post", {"GUN": "0105"}, type=str).GUN])
def test_a_forecast_with_a_look_alike_of_a_hex_leaves_no_trace(at):
    results = []
    for order in (sim.Fire("squad", at), sim.Fire("squad", "0105")):
        battle = at_blues("fire")
        assert battle.view().forecast(order)
        battle.act(order)
        while battle.decision:
            battle.act(sim.Pass())
        results.append(battle.result)
    assert results[0] == results[1]


def test_derived_tables_let_go_of_figures_that_are_no_longer_used():
    values = load(PATROL).figures
    rules = Figures(values)
    assert weather.to_hit(rules, "missile") == ()
    gone = weakref.ref(rules)
    for _ in range(100):
        rules = Figures(values)
    gc.collect()
    assert gone() is None


def test_a_forecast_follows_what_is_left_of_a_building():
    """A building stops a tenth of its strength of each 5 points: 4 when whole, and 1 at 10."""
    house = {"size": "9x9", "terrain": {"0505": {"building": "medium", "strength": 40}}}
    foot = {"units": {"foot": {"type": "platoon", "at": "0505"}}}
    types = {"platoon": {"kind": "infantry", "men": 28}}
    sides = {"blue": PATROL["sides"]["blue"], "red": foot}
    view = sim.Battle(load({**PATROL, "map": house, "sides": sides, "unit_types": types})).view(
        "red"
    )
    whole = view.blast_harm(view.unit("foot"), 5)
    view._known.strengths = {"0505": 10}
    assert view.blast_harm(view.unit("foot"), 5) == pytest.approx(4 * whole) != 0


@pytest.mark.parametrize(
    "order",
    [
        sim.Move("a", ("0101", "0102")),
        sim.Move("a", ["0101"]),
        sim.Move("a", (101,)),
        sim.Move("a", exit=0),
        sim.Move("\ud800"),
        sim.Fire("a", "0101", ammo="he"),
        sim.Fire("a", target=7),
        sim.Fire("a", "0101", mode="sideways"),
        sim.Fire(None, "0101"),
    ],
    ids=ascii,
)
def test_an_order_is_read_as_a_log_would_read_it_even_by_the_short_cut(order):
    try:
        logged = msgspec.json.decode(msgspec.json.encode(order), type=type(order))
    except (msgspec.ValidationError, UnicodeError):
        with pytest.raises(sim.Refusal, match="not a well-formed order"):
            vetting.well_formed(order)
    else:
        assert vetting.well_formed(order) == logged
