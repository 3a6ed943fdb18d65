"""Twin battles that differ only in one of red's secrets look the same to blue until it shows."""

from copy import deepcopy
from random import Random

import pytest
from support.generated import load

import sim
from sim.lab.players import agent_class
from sim.model import events as ev
from sim.model.dice import SeededDice

AGENTS = ("hold", "random", "scripted", "planner")
OBJECTIVE = "0414"
FIELD = {
    "turns": 2,
    "first": "red",
    "map": {"size": "8x18", "sangars": ["0405"], "terrain": {"0113-0813": {"ground": ["rough"]}}},
    "victory": {"hexes": [OBJECTIVE]},
    "sides": {
        "blue": {
            "units": {
                "tom": {"type": "long-tom", "off_board": {"edge": "north", "boards": 2}},
                "tank": {"type": "mastiff-tank", "at": "0402"},
                "squad": {"type": "german-squad", "at": "0404"},
            }
        },
        "red": {
            "mines": [{"at": "0412", "density": 20}],
            "units": {
                "far": {"type": "sniper", "off_board": {"edge": "south", "boards": 2}},
                "near": {"type": "thumper", "at": "0518"},
                "lurker": {"type": "british-squad", "at": "0413", "hidden": True},
            },
        },
    },
}
KNOWLEDGE = [name for name, value in vars(sim.View).items() if isinstance(value, property)]


def red_with(**changes):
    written = deepcopy(FIELD)
    written["sides"]["red"] |= changes
    return written


def portrait(view):
    """All that a view says: its knowledge, its helpers' answers, and a battle imagined from it."""
    known = {name: getattr(view, name) for name in KNOWLEDGE} | {"board": view.board.terrain}
    orders = view.legal_orders()
    imagined = view.imagine(Random(0))
    while imagined.decision:
        imagined.act(sim.Pass())
    return known | {
        "orders": orders,
        "forecasts": [estimates(view, order) for order in orders if isinstance(order, sim.Fire)],
        "routes": [view.turns_to(unit, [OBJECTIVE]) for unit in view.units if unit.at],
        "imagined": imagined.result,
    }


def estimates(view, order):
    forecast = view.forecast(order)
    return forecast and (forecast.chance, forecast.spread, [*map(forecast.harm_to, view.enemies)])


def same_order(players, battles):
    assert battles[0].decision == battles[1].decision
    assert portrait(battles[0].view()) == portrait(battles[1].view())
    first, second = (
        player.decide(battle.view(), battle.decision)
        for player, battle in zip(players, battles, strict=True)
    )
    assert first == second
    return first


def on_to_blue(battle):
    """Red passes, however often its secret has it asked."""
    while battle.decision and battle.decision.side == "red":
        battle.act(sim.Pass())
    return battle.decision


def unhidden(event):
    return isinstance(event, ev.StatusChanged) and "hidden" in event.lost


def trodden(event):
    return event.turn > 0 and "mine" in getattr(event, "purpose", "")


def landed(event):
    return isinstance(event, ev.ShellLanded) and event.side == "red"


ELSEWHERE = {"lurker": {"type": "british-squad", "at": "0713", "hidden": True}}
SECRETS = {
    "a hidden unit": (red_with(units=FIELD["sides"]["red"]["units"] | ELSEWHERE), (), unhidden),
    "a mine": (red_with(mines=[{"at": "0312", "density": 30}]), (), trodden),
    "an aim point": (FIELD, (sim.Fire("far", "0404"), sim.Fire("far", "0801")), landed),
    "a boresight": (FIELD, (sim.Lay("near", "tank"), sim.Lay("near", "squad")), lambda _: False),
}


@pytest.mark.parametrize("agent", AGENTS)
@pytest.mark.parametrize("secret", SECRETS)
def test_a_secret_changes_no_view_and_no_order_until_it_shows(agent, secret):
    other, secret_orders, shows = SECRETS[secret]
    battles = [sim.Battle(load(written), seed=3) for written in (FIELD, other)]
    players = [agent_class(agent)(Random(1)) for _ in battles]
    for battle, order in zip(battles, secret_orders, strict=False):
        battle.act(order)
    compared = 0
    while all(map(on_to_blue, battles)) and not any(shows(e) for b in battles for e in b.events):
        order = same_order(players, battles)
        compared += 1
        for battle in battles:
            battle.act(order)
    assert battles[0].events != battles[1].events
    assert compared >= 4


@pytest.mark.parametrize("agent", AGENTS)
def test_dice_not_yet_rolled_change_no_view_and_no_order(agent):
    battle = sim.Battle(load(FIELD), seed=3)
    players = [agent_class(agent)(Random(1)) for _ in range(2)]
    while on_to_blue(battle):
        twin = battle.fork()
        twin._game.dice_source = SeededDice(99)
        battle.act(same_order(players, [battle, twin]))
    assert battle.turn == 2
