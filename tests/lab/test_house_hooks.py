"""What house rules reach, and what they must not show."""

import pickle
import subprocess
import sys
from pathlib import Path
from random import Random

import pytest

import sim
from sim.house.rule import PHASES
from sim.lab.fight import fight
from sim.model import events as ev

OPENING = 'import sim\nrule = sim.HouseRule("mine", "It is mine.")\n'
FIELD = """\
turns: 2
map: {size: 20x20}
first: blue
sides:
  blue: {units: {ours: {type: german-squad, at: 0505}}}
  red: {units: {theirs: {type: rifle-platoon, at: 0507}}}
"""
BRAWL = """\
turns: 1
map: {size: 12x12}
first: blue
sides:
  blue: {units: {ours: {type: ravelin, at: 0505, facing: s, gunnery: 4, piloting: 5}}}
  red: {units: {theirs: {type: ravelin, at: 0506, facing: n}}}
"""


@pytest.fixture(autouse=True)
def here(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)


def ruled(hooks, text=FIELD):
    Path("mine.py").write_text(OPENING + hooks)
    Path("field.yaml").write_text(text)
    return sim.load_scenario("field.yaml", rules="mine.py")


def on_to(battle, kind, side="blue"):
    while battle.decision and (battle.decision.kind, battle.decision.side) != (kind, side):
        battle.act(sim.Pass())
    return battle


def said(battle):
    return [e.text for e in battle.events if getattr(e, "clause", "") == "house.mine"]


PEEK = "@rule.refusal\ndef peek(game, unit, order):\n    return str(game.recall('theirs', 'x'))\n"


@pytest.mark.parametrize("about", ["'theirs'", "game.unit('theirs')"])
def test_a_note_on_a_unit_is_its_sides_secret_and_the_enemy_keeps_what_it_was_told(about):
    hooks = (
        "@rule.phase_end('initiative')\n"
        "def plot(game):\n"
        f"    game.remember({about}, 'x', 'told', openly=True)\n"
        f"    game.remember({about}, 'x', 'secret')\n"
        f"    game.say(game.recall({about}, 'x'))\n"
    )
    battle = sim.Battle(ruled(hooks + PEEK))
    assert on_to(battle, "move").view().refusal(sim.Move("ours", ("0504",))).reason == "told"
    theirs = on_to(battle, "move", "red").view()
    assert theirs.refusal(sim.Move("theirs", ("0508",))).reason == "secret"
    assert said(battle) == ["secret"]


@pytest.mark.parametrize(("openly", "guessed"), [(True, "known"), (False, "None")])
def test_an_imagined_enemy_has_only_the_notes_that_we_were_told(openly, guessed):
    hooks = (
        "@rule.phase_end('initiative')\n"
        f"def plot(game):\n    game.remember('theirs', 'x', 'known', openly={openly})\n"
    )
    imagined = on_to(sim.Battle(ruled(hooks + PEEK)), "move").view().imagine(Random(0))
    theirs = on_to(imagined, "move", "red").view()
    assert theirs.refusal(sim.Move("theirs", ("0508",))).reason == guessed


SPY = """\
def all_of(game):
    return repr([(u.id, u.at, dict(u.ammo), game.recall(u, "x")) for u in game.units])
def number(game):
    return 1 + sum(map(ord, all_of(game))) % 3
@rule.phase_end("initiative")
def plot(game):
    game.remember("theirs", "x", game.unit("lurker").at)
rule.to_hit(lambda game, unit, shot: number(game))
rule.morale(lambda game, unit: number(game))
rule.damage(lambda game, unit, attack: number(game))
rule.cost(lambda game, unit, at, to, cost: number(game))
rule.refusal(lambda game, unit, order: getattr(order, "path", ()) == ("0504",) and all_of(game))
rule.order("wave", during="move", when=lambda game, unit: number(game) > 1)(lambda game, unit: 0)
"""


def test_no_hook_tells_a_side_where_a_hidden_enemy_is():
    answers = []
    for at in ("1010", "1011", "1012"):
        lurker = f"0507}}, lurker: {{type: british-squad, at: {at}, hidden: true}}"
        battle = sim.Battle(ruled(SPY, FIELD.replace("0507}", lurker)))
        view = on_to(battle, "move").view()
        reason = view.refusal(sim.Move("ours", ("0504",))).reason
        moves = view.legal_orders(), view.route(view.unit("ours"), "0515", 4)
        view = on_to(battle, "fire").view()
        harm = view.forecast(sim.Fire("ours", target="theirs")).harm_to(view.unit("theirs"))
        answers.append((reason, moves, harm))
    assert answers[0] == answers[1] == answers[2]
    assert "theirs" in reason
    assert harm > 0


@pytest.mark.parametrize(
    ("line", "words"),
    [
        ("game.remember('red', 'foe', [game.units[0]])", "ours cannot be remembered"),
        ("game.remember('red', 'how', lambda: 1)", "cannot be remembered"),
        ("game.units[1].body.heat = 9", "a rule cannot set a unit's heat"),
        ("game.units[1].adjusted['0101'] = 1", "does not support item assignment"),
    ],
)
def test_state_cannot_be_kept_where_a_fork_or_the_log_would_miss_it(line, words):
    with pytest.raises(sim.InputError, match=f"mine.py:5: .*{words}"):
        fight(ruled(f"@rule.phase_end\ndef keep(game):\n    {line}\n"), 0)


def test_a_pickled_battle_takes_its_rules_and_their_state_to_another_process():
    hooks = (
        "@rule.phase_end('initiative')\n"
        "def count(game):\n"
        "    game.remember('0101', 'turns', [*game.recall('0101', 'turns', []), game.turn])\n"
        "    game.say(game.recall('0101', 'turns'))\n"
    )
    pickled = pickle.dumps(on_to(sim.Battle(ruled(hooks)), "move"))
    Path("mine.py").unlink()
    script = (
        "import pickle, sys, sim\n"
        "battle = pickle.load(sys.stdin.buffer)\n"
        "while battle.decision: battle.act(sim.Pass())\n"
        "print([e.text for e in battle.events if getattr(e, 'clause', '') == 'house.mine'])"
    )
    there = subprocess.run([sys.executable, "-c", script], input=pickled, capture_output=True)
    assert there.stdout.decode().strip() == "['[1]', '[1, 2]']", there.stderr


def test_with_no_house_rule_none_of_their_code_is_even_imported():
    script = (
        "import sys, sim\n"
        "battle = sim.Battle(sim.load_scenario('benchmark'))\n"
        "while battle.decision: battle.act(sim.Pass())\n"
        "print([name for name in sys.modules if name.startswith('sim.house')])"
    )
    assert subprocess.check_output([sys.executable, "-c", script], text=True).strip() == "[]"


def test_agents_step_round_a_dear_hex_and_go_further_on_cheap_ones():
    def path(cost):
        hooks = f"rule.cost(lambda game, unit, at, to, cost: {cost})\n"
        view = on_to(sim.Battle(ruled(hooks)), "move").view()
        return view.approach(view.unit("ours"), "1505", 4).path

    usual = path("None")
    assert len(usual) == 4
    assert len(path("cost / 2")) == 8
    round_it = path(f"9 if to == {usual[0]!r} else None")
    assert (usual[0] in round_it, len(round_it)) == (False, 4)


def test_each_phase_ends_once_a_turn():
    hooks = f"for phase in {PHASES}:\n    rule.phase_end(phase)(lambda g: g.say(g.phase))\n"
    assert said(on_to(sim.Battle(ruled(hooks, BRAWL)), "")) == list(PHASES)


def test_a_record_sheet_feels_them_in_its_volleys_blows_and_piloting():
    hooks = (
        "rule.to_hit(lambda game, unit, shot: -9 if shot.weapon == 'kick' else 1)\n"
        "rule.damage(lambda game, unit, attack: 3)\n"
        "rule.piloting(lambda game, unit: 2)\n"
        "rule.after_damage(lambda game, unit, attack: game.heat(unit, 4))\n"
    )
    battle = on_to(sim.Battle(ruled(hooks, BRAWL)), "fire")
    # Gunnery 4 and the rule's 1 need 5, which 30 of 36 throws reach.
    chances = [
        battle.view().forecast(o).chance for o in battle.view().menu() if hasattr(o, "shots")
    ]
    assert max(chances) == pytest.approx(30 / 36)
    on_to(battle, "physical").act(sim.Strike("ours", "theirs", "kick"))
    events = on_to(battle, "").events
    (kick,) = [e for e in events if isinstance(e, ev.ToHitRolled)]
    assert kick.number == 5 - 2 - 9
    assert next(e for e in events if isinstance(e, ev.UnitHarmed)).points == 3
    footing = next(e for e in events if getattr(e, "purpose", "") == "piloting")
    assert (footing.unit, footing.against) == ("theirs", 5 + 2)
    assert any("takes 4 heat" in getattr(e, "text", "") for e in events)


def test_a_record_sheet_is_offered_only_moves_that_it_can_pay_for_and_a_new_order():
    hooks = (
        "rule.cost(lambda game, unit, at, to, cost: cost + 1)\n"
        "rule.order('taunt', during='physical')(lambda game, unit: None)\n"
    )
    battle = on_to(sim.Battle(ruled(hooks, BRAWL.replace("0506", "1111"))), "move")
    view = battle.view()
    backward = [order for order in view.menu() if getattr(order, "backward", ())]
    assert backward
    assert not any(map(view.refusal, backward))
    assert on_to(battle, "physical").view().special_orders() == [sim.Special("ours", "taunt")]
