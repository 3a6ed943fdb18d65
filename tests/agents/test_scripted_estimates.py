"""The view's estimates, against figures worked out by hand."""

from dataclasses import replace

import pytest

from sim import Battle, Fire, Move, Pass, load_scenario

FIELD = """
turns: 3
first: blue
map: {size: 40x21, sangars: [2011], terrain: {0509: {woods: light}, 0711: {fire: true}}}
sides:
  blue:
    mines: [{at: 0513, density: 10}]
    units:
      tom: {type: long-tom, off_board: {edge: west, boards: 2}}
      tank: {type: mastiff-tank, at: 0511, facing: N}
      treb: {type: trebuchet, at: 1011}
  red:
    units:
      men: {type: rifle-platoon, at: 2013}
      squad: {type: british-squad, at: 2011}
      section: {type: rifle-section, at: 0811}
"""


@pytest.fixture
def view_at(tmp_path):
    def view(kind):
        (tmp_path / "field.yaml").write_text(FIELD)
        battle = Battle(load_scenario(tmp_path / "field.yaml"))
        while (battle.decision.side, battle.decision.kind) != ("blue", kind):
            battle.act(Pass())
        return battle.view()

    return view


def test_a_shell_at_eleven_to_hit(view_at):
    view = view_at("targeting")
    shell = view.forecast(Fire("tom", "2013"))
    assert (shell.chance, shell.lands) == (pytest.approx(3 / 36), 2)
    assert shell.spread["2012"] == pytest.approx(3 / 36 / 6)  # a 10, and one direction in six
    # 25 and 15 points wipe out a platoon in the open; 5 points, on a 9, kill 20 of its 28.
    assert shell.harm_to(view.unit("men")) == pytest.approx(6 / 36 + 4 / 36 * 20 / 28)


def test_a_forbidden_shot_has_no_forecast(view_at):
    assert view_at("targeting").forecast(Fire("tom", "2013", ammo="smoke")) is None


def test_a_stone_with_three_points_of_skill(view_at):
    stone = view_at("fire").forecast(Fire("treb", "2011"))
    # On target on 5 or more; otherwise it drifts d10/5 inches, and under half an inch stays put.
    assert stone.chance == pytest.approx(0.6 + 0.4 * 0.2)
    assert sum(stone.spread.values()) == pytest.approx(1)


def test_a_cannon_at_short_range(view_at):
    view = view_at("fire")
    shot = view.forecast(Fire("tank", target="section", weapon="ac-10"))
    assert shot.chance == pytest.approx(33 / 36)
    assert shot.harm_to(view.unit("section")) == pytest.approx(33 / 36 * 2 / 7)
    assert shot.harm_to(view.unit("men")) == 0


def test_a_sangar_is_worth_having_under_shellfire(view_at):
    view = view_at("move")
    squad = view.unit("squad")
    assert 0 < view.blast_harm(squad, 20) < view.blast_harm(replace(squad, inside=False), 20) / 2


def test_an_approach_spends_what_the_unit_has(view_at):
    view = view_at("move")
    tank = view.unit("tank")
    # It runs 6, and the wood costs 2.
    assert view.approach(tank, "0501") == Move("tank", ("0510", "0509", "0508", "0507", "0506"))
    assert view.approach(tank, "0501", most=3).path == ("0510", "0509")
    assert view.approach(tank, "0511") is None


@pytest.mark.parametrize(("goal", "hazard"), [("0516", "0513"), ("0911", "0711")])
def test_an_approach_goes_round_known_mines_and_fire(view_at, goal, hazard):
    view = view_at("move")
    path = view.approach(replace(view.unit("tank"), speed=8), goal).path
    assert path[-1] == goal and hazard not in path
