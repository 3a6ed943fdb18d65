"""Victory by the share of value left (turn.victory)."""

from support.megamek import write

import sim
from sim.model.records import Tally
from sim.rules.shared import victory

FIELD = """\
turns: 1
map: {size: 6x6}
victory: {share: true}
sides:
  blue:
    units: {a: {type: whippet, at: 0101, points: 300}, b: {type: redan, at: 0102, points: 700}}
  red: {units: {c: {type: whippet, at: 0606, points: 100, state: {armour: {head: 1}}}}}
"""


def scored(tmp_path, harm):
    battle = sim.Battle(sim.load_scenario(write(tmp_path / "x.yaml", FIELD)))
    while not battle.turn:
        battle.act(sim.Pass())
    game = battle._game
    harm(game.units)
    victory.score_shares(game)
    return game.points["blue"]["destroyed"], game.points["red"]["destroyed"], victory.winner(game)


def test_the_smaller_share_lost_wins_though_it_is_more_points(tmp_path):
    def harm(units):
        units["a"].stage = "destroyed"
        units["c"].armour = Tally(dict.fromkeys(units["c"].armour, 0))

    # Red came with 89 armour and 51 structure, so 89/140 of it is gone; of blue, 300/1000.
    assert scored(tmp_path, harm) == (635, 300, "blue")


def test_damage_from_before_the_battle_scores_nothing(tmp_path):
    assert scored(tmp_path, lambda units: None) == (0, 0, None)
