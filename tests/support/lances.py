"""Lances drawn from a seed, and the simplest player who could be said to fight with them."""

import os
from functools import cache, lru_cache
from pathlib import Path
from random import Random

from support.generated import BATTLES_A_SCENARIO, load

import sim
from sim.board.hexes import label
from sim.formats.megamek import index
from sim.formats.megamek.equipment import standard
from sim.formats.megamek.folder import data_folder, unit_folder
from sim.formats.megamek.library import bundled_sheets

LANCE = 4
SIDES = {"blue": ("north", "west"), "red": ("south", "east")}


@cache
def _entries():
    return [entry for entry in index.indexed(unit_folder(data_folder(None))).entries if entry.name]


def _real_unit(rng, meks_only):
    while True:
        entry = rng.choice(_entries())
        try:
            sheet = entry.file.sheet(standard())
        except sim.InputError:  # a kind that is not played
            continue
        if not meks_only or (sheet.is_mek and not sheet.unsupported):
            return entry.name


@cache
def boards():
    return sorted(map(str, Path(os.environ["SANGAR_BOARDS"]).glob("*.board")))


def written(rng, lances, ground):
    way = rng.randrange(2)
    zones = {side: {"edge": edges[way], "depth": 3} for side, edges in SIDES.items()}
    sides = {
        side: {"zone": side, "units": {f"{side}{n}x": unit for n, unit in enumerate(units)}}
        for side, units in zip(SIDES, lances, strict=True)
    }
    return {"turns": 40, "map": ground, "zones": zones, "sides": sides, "victory": {"share": True}}


def _loaded(rng, lances, ground):
    """A board is drawn again if it has no room at its edges for these units."""
    for _ in range(20):
        try:
            return load(written(rng, lances, ground()))
        except sim.InputError as error:
            last = error
    raise last


@lru_cache(maxsize=1)
def mirrored(seed):
    """The same four real Meks on each side of a real board, so that only the play differs."""
    rng = Random(seed)
    lance = [{"type": _real_unit(rng, meks_only=True)} for _ in range(LANCE)]
    return _loaded(rng, [lance, lance], lambda: {"board": rng.choice(boards())})


def drawn(seed, real):
    """Neighbouring seeds share a scenario, as the battles of a batch do."""
    return _drawn(seed // BATTLES_A_SCENARIO, real)


@lru_cache(maxsize=1)
def _drawn(seed, real):
    """Any eight units and crews: real ones on a real board, or else our own on generated ground."""
    rng = Random(seed)

    def unit():
        name = _real_unit(rng, False) if real else rng.choice(sorted(bundled_sheets()))
        return {"type": name, "gunnery": rng.randint(2, 5), "piloting": rng.randint(3, 6)}

    def ground():
        hills = {"generate": "hills", "size": "10x12", "seed": seed}
        return {"board": rng.choice(boards())} if real else hills

    return _loaded(rng, [[unit() for _ in range(LANCE)] for _ in SIDES], ground)


class Closer(sim.Agent):
    """Makes for the nearest enemy by the shortest way, faces him, and fires everything."""

    def __init__(self, rng, doctrine=None):
        super().__init__(rng, doctrine)
        self.search = None

    def decide(self, view, decision):
        if decision.kind not in ("move", "fire"):
            return sim.Pass()
        unit = view.unit(decision.unit)
        if not unit.at:
            return sim.Pass()
        enemies = sorted(view.enemies, key=lambda enemy: sim.distance(unit.at, enemy.at))
        if decision.kind == "fire":
            return _first_legal(view, [sim.Fire(unit.id, target=enemy.id) for enemy in enemies])
        goal = enemies[0].at if enemies else self._lead(view, unit)
        handling = view.handling(unit)
        costs = handling.costs_to(goal)

        def move(stop):
            ahead = round(sim.bearing(stop.at, goal) / 60) % 6 if stop.at != goal else stop.facing
            facing = stop.turned(ahead)
            away = sim.distance(stop.at, goal)
            left = 0 if away <= 1 else min(costs[stop.at], 1000 + away)
            askew = min((facing - ahead) % 6, (ahead - facing) % 6)
            return (left + askew, stop.heat), stop.order(unit.id, facing)

        moves = sorted(map(move, handling.stops()), key=lambda one: one[0])
        return _first_legal(view, [order for _, order in moves[:3]])

    def _lead(self, view, unit):
        """Where an enemy was last seen; or else the middle of the map, and then anywhere."""
        if fresh := [enemy for enemy in view.last_seen if view.turn - enemy.seen <= 3]:
            return max(fresh, key=lambda enemy: enemy.seen).at
        board = view.board
        if self.search is None:
            self.search = label((board.width + 1) // 2, (board.height + 1) // 2)
        elif sim.distance(unit.at, self.search) <= 2 or self.rng.random() < 0.03:
            self.search = self.rng.choice(board.hexes)
        return self.search


class Kicker(Closer):
    """It also kicks, or failing that punches, whenever it can."""

    def decide(self, view, decision):
        if decision.kind != "physical":
            return super().decide(view, decision)
        blows = [order for order in view.menu() if order.blow != "push"]
        return _first_legal(view, sorted(blows, key=lambda order: order.blow != "kick"))


def _first_legal(view, orders):
    return next((order for order in orders if not view.refusal(order)), sim.Pass())
