"""What the cases cannot show of record sheets: their secrets, house rules, and mixed battles."""

from random import Random

import pytest
from support import sheet_invariants
from support.generated import Draft, load
from support.reachable import difference

import sim
from sim.cli import main
from sim.formats.megamek.equipment import NATURES
from sim.lab.cases import bundled_cases
from sim.rules.meks.families import FAMILIES

SECRETS = {
    "slots_hit": {"head": 2, "right-torso": [1, 11], "centre-torso": [1, 12], "left-arm": 1},
    "shots": {"left-torso 4": 1, "left-torso 5": 0},
    "wounds": 3,
}
SHEETS = [
    "talbot",
    "gabion",
    "skua",
    "saker",
    *sorted(map(str, (bundled_cases() / "meks").glob("sheets/*"))),
]
BAD_GROUND = (
    {"water": 1},
    {"water": 2},
    {"water": 2, "ground": "ice"},
    {"water": 1, "bridge": True, "deck": 2, "bears": 60},
    {"ground": "pavement"},
    {"ground": "magma-crust"},
    {"level": 2},
)
HOUSE = """\
import sim
rule = sim.HouseRule("house.mire", "All is harder.")
rule.to_hit(lambda game, unit, shot: 2)
rule.cost(lambda game, unit, at, to, cost: cost + 1)
rule.damage(lambda game, unit, attack: attack.strength * 2 if attack.by else None)
rule.refusal(lambda game, unit, order: "no" if getattr(order, "blow", "") == "punch" else None)
rule.after_damage(lambda game, unit, attack: game.say("rings", unit))
rule.phase_end("heat")(lambda game: game.harm(game.unit("mek"), 3))
"""
CASE = """\
name: Every hook
sides:
  blue: {units: {mek: {type: talbot, at: 1009, facing: S}}}
  red: {units: {foe: {type: ravelin, at: 1011, facing: N}}}
orders:
  - {order: move, unit: mek, path: [1010]}
  - {order: volley, unit: mek, shots: [{weapon: medium-laser, target: foe}]}
  - {order: strike, unit: mek, target: foe, blow: punch, refused: house.mire}
  - {order: strike, unit: mek, target: foe, blow: kick}
dice: {to-hit: always 12, hit-location: always 7, limb-location: 1, piloting: always 12}
expect:
  - {event: unit_moved, spent: 2}
  - {event: to_hit_rolled, number: 7}
  - {event: remarked, unit: foe, text: rings}
  - {event: unit_harmed, unit: mek, points: 3, phase: heat}
state: {foe: {armour: {centre-torso: 32, right-leg: 15}}}
"""


def duel(state):
    blue = {"units": {"mek": {"type": "talbot", "at": "1010", "facing": "S"}}}
    red = {"units": {"foe": {"type": "ravelin", "at": "1013", "facing": "N", "state": state}}}
    written = {"turns": 1, "first": "blue", "map": {"size": "20x20"}}
    return sim.Battle(load(written | {"sides": {"blue": blue, "red": red}}), 0)


def test_critical_hits_ammunition_and_wounds_do_not_show_in_the_enemys_view():
    sound, battered = duel({"wounds": 0}), duel(SECRETS)
    assert difference(sound.view("red").units, battered.view("red").units, {})
    assert not difference(sound.view("blue"), battered.view("blue"), {})


def test_armour_and_heat_do():
    (foe,) = duel({"armour": {"head": 2}, "heat": 10}).view("blue").enemies
    assert (foe.armour["head"], foe.heat, foe.speed) == (2, 10, 1)


def test_each_family_that_a_weapon_can_name_has_a_behaviour():
    assert FAMILIES.keys() == NATURES.keys()


def test_the_hooks_of_a_house_rule_bind_a_record_sheet(tmp_path, capsys):
    (tmp_path / "mire.py").write_text(HOUSE)
    (tmp_path / "hooks.yaml").write_text(CASE)
    with pytest.raises(SystemExit) as stop:
        main(["check", str(tmp_path / "hooks.yaml"), "--rules", str(tmp_path / "mire.py")])
    assert "1 passed, 0 failed" in capsys.readouterr().out
    assert not stop.value.code


def mixed(rng):
    """A generated battle of all three rule texts, with two sheets a side and worse ground."""
    while True:
        draft = Draft(rng)
        draft.kinds = [kind for kind in draft.kinds if kind != "mek"]  # short forms may stack
        written, hexes = draft.written(), draft.somewhere(7)
        for name, side in written["sides"].items():
            for n in range(2):
                side["units"][f"{name}-s{n}x"] = {"type": rng.choice(SHEETS), "at": hexes.pop()}
        written["map"]["terrain"] |= {at: rng.choice(BAD_GROUND) for at in hexes}
        try:
            return load(written)
        except sim.InputError:  # somebody was put where he cannot stand
            continue


@pytest.mark.parametrize("seed", range(1, 40, 2))  # odd seeds give some orders blindly
def test_sheets_among_all_other_units_keep_the_invariants(seed, tmp_path):
    battle = sheet_invariants._play(mixed(Random(seed)), seed, tmp_path / "battle.jsonl")
    assert battle.decision is None
