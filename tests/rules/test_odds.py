"""The odds against icepool models written from the rule texts, and against seeded battles."""

import json
from collections import Counter
from fractions import Fraction

import icepool
import pytest
from icepool import Die, d6, d10

import sim
from sim.cli.app import main
from sim.lab.odds import Aim, in_scenario
from sim.lab.odds_plain import Question, on_the_plain
from sim.model.events import ShellLanded, WorkDestroyed
from sim.rules.shared.enumeration import distribution

TWO_D6 = 2 @ d6


def quick(weapon, *overrides, **asked):
    return on_the_plain(Question(weapon=weapon, **asked), overrides).shots[0]


def chances(die):
    return {outcome: die.probability(outcome) for outcome in die.outcomes()}


def mean_damage(misses, rings):
    return misses.map(lambda away: rings[away] if away < len(rings) else 0).mean()


def by_margin(number):
    return TWO_D6.map(lambda rolled: max(0, number - rolled))


def by_a_die(number):
    return TWO_D6.map(lambda rolled: 0 if rolled >= number else d6)


def test_enumeration_follows_rolls_that_depend_on_earlier_ones():
    def step(dice):
        total = sum(dice.roll("first"))
        return total if total > 4 else -dice.pick("second", [1, 2, 2, 5])

    model = TWO_D6.map(lambda total: total if total > 4 else Die([-1, -2, -2, -5]))
    assert distribution(step) == chances(model)


@pytest.mark.parametrize(
    ("weapon", "asked", "number", "model", "rings", "flight"),
    [
        ("long-tom", {"range": 85}, 11, by_margin, [25, 15, 5], 1),
        ("LongTom", {"range": 510, "gunnery": 6}, 13, by_margin, [25, 15, 5], 5),
        ("sniper", {"range": 137, "ammo": "Cluster", "misses": 2}, 9, by_margin, [15, 5], 2),
        ("thumper", {"range": 18}, 11, by_margin, [15, 5], 1),
        ("thumper", {"range": 17, "moved": "ran"}, 10, by_margin, [15, 5], 0),
        ("Arrow IV", {"range": 7, "mode": "direct", "moved": "walked"}, 9, by_a_die, [20, 10], 0),
        ("long-tom", {"range": 10, "mode": "flak", "moved": "walked"}, 8, by_a_die, [25, 15], 0),
        ("long-tom", {"mode": "point-blank"}, 8, by_a_die, [25, 15, 5], 0),
        ("cruise-120", {"range": 2550}, 11, by_margin, [120, 95, 70, 45, 20], 31),
        ("long-tom", {"range": 20, "ammo": "flechette"}, 11, by_margin, [14, 7], 1),
    ],
)
def test_artillery(weapon, asked, number, model, rings, flight):
    odds, misses = quick(weapon, **asked), model(number)
    assert (odds.target_number, odds.flight_turns) == (number, flight)
    assert odds.hit == misses.probability(0)
    assert odds.miss_by == {away: chance for away, chance in chances(misses).items() if away}
    assert odds.expected_damage == mean_damage(misses, rings)


def test_the_errata_scatter_direct_fire_by_the_margin():
    odds = quick("long-tom", "preset=errata", range=10, mode="direct")
    assert odds.expected_damage == mean_damage(by_margin(8), [25, 15, 5])


def test_flak_on_the_low_altitude_map_harms_only_on_a_hit():
    odds = quick("sniper", range=17, altitude=7)
    assert odds.target_number == 4 + 3 + 2
    assert odds.expected_damage == 20 * TWO_D6.probability(">=", 9)


def test_smoke_does_no_damage_and_covers_the_hex_after_a_miss_by_one():
    odds = quick("sniper", range=40, ammo="smoke")
    assert (odds.expected_damage, odds.reaches) == (None, TWO_D6.probability(">=", 10))


def test_a_homing_round_is_taken_as_marked():
    odds = quick("arrow-iv", "weather.wind=storm", range=40, ammo="homing")
    assert odds.target_number == 4
    assert odds.expected_damage == TWO_D6.map(lambda rolled: 20 if rolled >= 4 else 5).mean()


@pytest.mark.parametrize("skill", range(8))
@pytest.mark.parametrize(("hexes", "divisor"), [(12, 5), (13, 4), (36, 3), (48, 2)])
def test_a_machine(skill, hexes, divisor):
    odds, total = quick("trebuchet", range=hexes, skill=skill), d10 + skill
    astray = total.probability(">", 2) - total.probability(">=", 8)
    assert (odds.hit, odds.mishap) == (total.probability(">=", 8), total.probability("<=", 2))
    assert odds.drift == {Fraction(face, divisor): astray / 10 for face in range(1, 11) if astray}
    assert odds.hit + odds.mishap + sum(odds.miss_by.values()) == 1


@pytest.mark.parametrize(
    ("weapon", "mode", "highest_original"),
    [
        ("demolition-charge", None, 5 - 1),  # KIA to 5 on the 30 column, with the sangar's +1
        ("demolition-charge", "thrown", 5 - 1 - 2),
        ("oba-100", None, 2),  # KIA to 4 on the 20 column, with +3: only the critical hit
        ("OBA 200", None, 6 - 3),
        ("oba-60", "indirect", 2),
    ],
)
def test_one_attack_destroys_a_squads_sangar(weapon, mode, highest_original):
    odds = quick(weapon, mode=mode, cover="sangar")
    assert odds.sangar_destroyed == TWO_D6.probability("<=", highest_original)
    assert sum(odds.results.values()) == 1


def test_a_band_takes_its_sangar_with_it_only_if_every_man_dies():
    dies = (d10 + 4 - (1 + 1 + 1 + 3)).probability(">=", 6)  # 20 points; agility, mail, shield, TEM
    stands = TWO_D6.probability(">", 2) * (1 - dies**10)
    assert quick("oba-100", cover="sangar", target="spearmen").sangar_destroyed == 1 - stands


def test_a_machine_takes_its_sangar_with_it_if_it_is_wrecked_or_its_crew_die():
    dies, wrecked = ((d10 + 4 - defence).probability(">=", 6) for defence in (1 + 1 + 3, 6))
    stands = TWO_D6.probability(">", 2) * (1 - dies**6) * (1 - wrecked)
    assert quick("oba-100", cover="sangar", target="trebuchet").sangar_destroyed == 1 - stands


def test_a_towed_gun_takes_its_sangar_with_it_by_hit_locations_and_criticals():
    def outlives(*rolls):
        left, criticals = {"front": 10 + 2, "right": 8 + 2, "left": 8 + 2}, 0
        for points, rolled in zip((5, 5, 2), rolls, strict=True):  # 70 mm is 12 points
            side = {5: "right", 9: "left"}.get(rolled, "front")
            left[side] -= points
            criticals += (rolled in (2, 12)) + (left[side] < 2)
        return (min(left.values()) > 0) * Fraction(35, 36) ** criticals

    stands = TWO_D6.probability(">", 2) * icepool.map(outlives, TWO_D6, TWO_D6, TWO_D6).mean()
    assert quick("oba-70", cover="sangar", target="thumper").sangar_destroyed == 1 - stands


def test_a_charge_that_would_kill_all_the_infantry_inside_may_be_a_dud():
    odds = quick("demolition-charge", cover="sangar", target="observer-team")
    assert odds.sangar_destroyed == TWO_D6.probability("<", 12)


def test_only_a_sangar_has_a_chance_of_being_destroyed():
    assert quick("oba-200", cover="foxhole").sangar_destroyed is None
    assert quick("german-squad", range=2, cover="sangar").sangar_destroyed == 0


def test_a_direct_weapon():
    odds = quick("AC 10", range=6)  # medium range
    assert (odds.target_number, odds.expected_damage) == (6, 10 * TWO_D6.probability(">=", 6))


def test_a_gun_must_roll_low_and_the_sangar_counts_against_it():
    odds = quick("25-pounder", range=5, cover="sangar")
    assert (odds.target_number, odds.hit) == (8 - 1, TWO_D6.probability("<=", 7))


def command(capsys, *arguments):
    with pytest.raises(SystemExit) as stopped:
        main(["odds", *arguments])
    return stopped.value.code, capsys.readouterr()


def test_json_holds_exact_fractions(capsys):
    code, printed = command(capsys, "--weapon", "long-tom", "--range", "85", "--json")
    odds = json.loads(printed.out)
    assert (code, odds["target_number"], odds["flight_turns"], odds["hit"]) == (0, 11, 1, "1/12")
    assert (odds["miss_by"]["9"], odds["expected_damage"]) == ("1/36", "35/9")
    assert "mishap" not in odds


def test_the_table_gives_each_reason_and_ends_with_what_it_relied_on(capsys):
    _, printed = command(capsys, "--weapon", "thumper", "--range", "12", "--wind", "Storm")
    assert "+3  storm" in printed.out
    assert "indirect.short" in printed.out.split("This relied on")[1]


@pytest.mark.parametrize(
    ("arguments", "message"),
    [
        ("--weapon long-tom --range 6 --mode direct", "[direct.min-range]"),
        ("--weapon long-tom --range 18 --mode direct", "[direct.to-hit]"),
        ("--weapon long-tom --range 511", "[indirect.range]"),
        ("--weapon long-tom --range 30 --ammo homing", "[ordnance.table]"),
        ("--weapon long-tom --range 30 --wind tornado", "[weather.to-hit]"),
        ("--weapon long-tom --mode point-blank --moved walked", "[point-blank.who]"),
        ("--weapon cruise-50 --range 10 --mode direct", "[direct.no-cruise]"),
        ("--weapon trebuchet --range 49", "[machine.bands]"),
        ("--weapon long-tim --range 30", "did you mean long-tom"),
        ("--weapon long-tom", "--range"),
        ("--weapon long-tom --range 30 --at 0101", "--scenario"),
        ("--scenario benchmark --unit blue-gun --at 0101 --range 3", "--range"),
    ],
)
def test_a_shot_that_cannot_be_exits_2_and_says_why(capsys, arguments, message):
    code, printed = command(capsys, *arguments.split())
    assert code == 2
    assert message in printed.err


DUEL = """
turns: 2
first: blue
map: {size: 24x40, sangars: [1210]}
sides:
  blue: {agent: hold, units: {gun: {type: %s, at: 12%s, %s}}}
  red: {agent: hold, units: {squad: {type: british-squad, at: 1210}}}
"""
BATTLES = 600


def one_shot(scenario, seed):
    battle, order = sim.Battle(scenario, seed), sim.Fire("gun", at="1210")
    while battle.decision:
        fires = battle.turn == 1 and not battle.view().refusal(order)
        battle.act(order if fires else sim.Pass())
    return battle.events


@pytest.mark.parametrize(
    "gun", [("long-tom", 30, "gunnery: 1"), ("sniper", 20, ""), ("trebuchet", 36, "skill: 1")]
)
def test_seeded_battles_agree_with_the_odds(tmp_path, gun):
    (path := tmp_path / "duel.yaml").write_text(DUEL % gun)
    scenario = sim.load_scenario(path)
    (odds,) = in_scenario(scenario, "Gun", Aim(at="12,10")).shots
    seen = Counter()
    for seed in range(BATTLES):
        for event in one_shot(scenario, seed):
            if isinstance(event, ShellLanded):
                seen[sim.distance(event.at, "1210")] += 1
            seen["sangar"] += isinstance(event, WorkDestroyed)
    expected = Counter(odds.miss_by) + Counter({0: odds.hit, "sangar": odds.sangar_destroyed})
    for key in expected | seen:
        chance = float(expected[key])
        assert abs(seen[key] - BATTLES * chance) <= 4 * (BATTLES * chance * (1 - chance)) ** 0.5


def test_a_side_cannot_aim_at_a_unit_that_it_has_not_seen(tmp_path):
    text = (DUEL % ("mastiff-tank", 15, "")).replace("at: 1210}", "at: 1210, hidden: true}")
    (path := tmp_path / "duel.yaml").write_text(text)
    with pytest.raises(sim.Refusal, match=r"turn\.fog"):
        in_scenario(sim.load_scenario(path), "gun", Aim(target="squad"))
