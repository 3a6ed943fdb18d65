"""Battles played with an eye on the engine's own state, to compare pictures with."""

from pathlib import Path

import msgspec

import sim
from sim.engine import fog, schedule
from sim.engine.view import View
from sim.lab.fight import fight
from sim.model.records import Flare
from sim.report.picture import Light, Mines, Picture, Shell, counter_of, picture_of

MENAGERIE = Path(__file__).parents[1] / "report" / "menagerie.yaml"


def truth_of(game):
    printed = game.board.printed.terrain
    return Picture(
        units={n: counter_of(u) for n, u in game.units.items() if u.stage != "waiting"},
        works={at: work.kind for at, work in game.works.items()},
        terrain={at: now for at, now in game.board.terrain.items() if now != printed[at]},
        shells={s.id: Shell(s.unit, s.side, s.ammo, s.at, s.target, s.due) for s in game.shells()},
        mines={f"{m.at} {m.kind}": Mines(m.at, m.kind, m.density) for m in game.mines.values()},
        flares=flares_of(game),
        held=dict(game.held),
        points={side: sum(points.values()) for side, points in game.points.items()},
    )


def flares_of(game):
    flares = {name: thing for name, thing in game.delayed.items() if isinstance(thing, Flare)}
    return {name: Light(flare.at, flare.radius) for name, flare in flares.items() if flare.lit}


def knowledge_of(game, side):
    known = fog.known_to(game, side)
    picture = picture_of(View(known, side, None, []))
    return msgspec.structs.replace(picture, flares=flares_of(known))


def witnessed(monkeypatch, seed, log=None, scenario=MENAGERIE):
    """A battle, and by turn and side (none for the truth) the engine's state as that turn ended."""
    states = {}

    def note(game):
        states[game.turn] = {None: truth_of(game), **{s: knowledge_of(game, s) for s in game.sides}}

    def opening(game, turn, step, really=schedule._open):
        if turn != game.turn:
            note(game)
        really(game, turn, step)

    with monkeypatch.context() as patch:
        patch.setattr(schedule, "_open", opening)
        battle = fight(sim.load_scenario(scenario), seed, log)
    note(battle._game)
    return battle, states
