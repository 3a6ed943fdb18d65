"""`odds --firer` and `unit --hits`, against sums worked from the rules and a peer's answers."""

import csv
import os
import zipfile
from fractions import Fraction
from pathlib import Path
from statistics import fmean, variance

import pytest
from support.megamek import sangar, text_of, write

from sim.lab.named_unit import named_unit
from sim.lab.odds_plain import Question
from sim.lab.odds_volley import face_to_face
from sim.lab.toughness import hits_to_destroy

WAYS = {total: Fraction(6 - abs(total - 7), 36) for total in range(2, 13)}
LRM_10 = dict(zip(WAYS, (3, 3, 4, 6, 6, 6, 6, 8, 8, 10, 10), strict=True))
REAL = Path(os.environ.get("SANGAR_MEGAMEK", "nowhere"))
ANSWERS = next((p for p in (REAL / "answers", REAL.parent / "answers") if p.is_dir()), None)
# MegaMek sends both 5 and 9 to a vehicle's left side, where the table has one for each side.
PEERS_TABLE = (
    "rules.tacops.hit-location.vehicle-front=[front c, front m, front m, left m, "
    "front, front, front, left m, turret, turret, turret c]"
)


def at_least(number):
    return sum(chance for total, chance in WAYS.items() if total >= number)


def missiles(modifier=0):
    return sum(chance * LRM_10[max(2, total + modifier)] for total, chance in WAYS.items())


def volley(capsys, firer, target, *more):
    return sangar(capsys, "odds", "--firer", firer, "--target", target, *more, "--json")


def test_each_weapon_has_its_number_and_its_reasons(capsys):
    moves = "--moved", "walked", "--heat", 8, "--target-moved", 5
    answer = volley(capsys, "ravelin", "whippet", "--range", 4, *moves)
    # 4 + 1 + 1 + 2 is 8; 4 hexes is medium for a range of 3, and 3 inside a minimum of 6.
    assert [(one["name"], one["target_number"]) for one in answer["weapons"]] == [
        ("Large Laser", 8), ("Large Laser", 8), ("LRM 10", 11), ("Medium Laser", 10),
        ("AC/20", 10), ("Medium Laser", 10), ("Medium Laser", None),
    ]  # fmt: skip
    laser, _, lrm, *_, rear = answer["weapons"]
    assert [term["value"] for term in laser["modifiers"]] == [4, 1, 1, 2]
    assert Fraction(laser["expected_damage"]) == 8 * Fraction(laser["hit"]) == 8 * at_least(8)
    assert Fraction(lrm["expected_damage"]) == at_least(11) * missiles()
    assert (rear["clause"], answer["heat"]) == ("meks.arcs", 8 + 8 + 4 + 3 + 7 + 3)


def test_a_number_over_twelve_is_given_but_the_weapon_is_not_fired(capsys):
    moves = "--moved", "jumped", "--target-moved", 3, "--target-jumped"
    answer = volley(capsys, "whippet", "talbot", "--range", 9, *moves)
    assert {(one["target_number"], one["hit"]) for one in answer["weapons"]} == {(13, "0")}
    assert answer["heat"] == 0


def test_an_anti_missile_system_meets_only_the_first_flight_that_hits(capsys, tmp_path):
    twin = write(
        tmp_path / "a.mtf", text_of("ravelin", ("Large Laser\nLarge Laser", "LRM 10\nLRM 10"))
    )
    changes = ("Medium Laser\n", "ISAntiMissileSystem\n"), ("IS Ammo SRM-4", "ISAMS Ammo")
    guarded = write(tmp_path / "b.mtf", text_of("whippet", *changes))
    weapons = volley(capsys, twin, guarded, "--range", 7)["weapons"]
    first, second = (Fraction(w["expected_damage"]) for w in weapons if w["name"] == "LRM 10")
    hit = at_least(4)
    assert first == hit * missiles(-4)
    assert second == hit * (hit * missiles() + (1 - hit) * missiles(-4))


def test_another_rate_of_fire_is_given_beside_the_first(capsys):
    gun = "weapons.twin={family: ultra, damage: 5, heat: 1, ranges: [6, 13, 20], shots: 20}"
    sets = "--set", gun, "--set", "unit_types.ravelin={refit: {AC/20: twin}}"
    weapons = volley(capsys, "ravelin", "whippet", "--range", 6, *sets)["weapons"]
    ((double,),) = [one["other_ways"] for one in weapons if one["name"] == "twin"]
    assert (double["rounds"], double["heat"]) == (2, 2)
    assert Fraction(double["expected_damage"]) == at_least(4) * 5 * (1 + at_least(8))


def test_artillery_and_short_form_types_take_part(capsys):
    long_tom, machine_gun = volley(capsys, "culverin", "ravelin", "--range", 85)["weapons"]
    assert (long_tom["target_number"], machine_gun["target_number"]) == (4 + 7, None)
    (gun,) = volley(capsys, "mastiff-tank", "ravelin", "--range", 5, "--target-moved", 5)["weapons"]
    assert gun["target_number"] == 4 + 2


@pytest.mark.parametrize(
    ("arguments", "words"),
    [
        ("odds --firer ravelin --range 3", "needs a target"),
        ("odds --firer ravelin --target petard", "needs a range"),
        ("odds --firer ravelin --target petard --range 3 --moved jumped", "no jump jets"),
        ("odds --firer redan --target petard --range 3 --heat 9", "only a Mek tracks heat"),
        ("odds --firer ravelin --target petard --range 3 --ammo cluster", "--ammo"),
        ("odds --firer ravelin --target petard --range 3 --mode flak", "no artillery"),
        ("odds --firer ravelni --target petard --range 3", "did you mean ravelin"),
        ("unit british-squad --hits 5", "which has armour"),
    ],
)
def test_mistakes(capsys, arguments, words):
    assert words in sangar(capsys, *arguments.split(), code=2)


def test_hits_to_destroy_are_counted_by_the_table(capsys):
    """One hit that takes any location whole is enough, and the table can be changed."""
    facts = sangar(capsys, "unit", "skua", "--hits", 99, "-n", 20, "--json")
    assert facts["hits_to_destroy"]["mean"] == 1
    # Whippet's centre torso has 4 points behind and 10 inside, so the second 7 ends it.
    table = f"rules.tacops.hit-location.mek-front=[{', '.join(['centre-torso'] * 11)}]"
    harmless = "rules.meks.critical.hits-on=[13, 14, 15]"
    counts = {
        side: set(hits_to_destroy(named_unit("whippet"), 7, side, 10, 0, [table, harmless]))
        for side in ("rear", "front")
    }
    assert counts == {"rear": {2}, "front": {4}}  # and 12 in front, so 22 in all


@pytest.fixture
def peer(tmp_path):
    """The rows of one of MegaMek's tables of answers, and a way to get each unit's file."""
    if ANSWERS is None:
        pytest.skip("needs SANGAR_MEGAMEK, with MegaMek's own figures in answers/")
    with zipfile.ZipFile(next(REAL.rglob("units.zip"))) as archive:
        yield (
            lambda name: csv.DictReader((ANSWERS / name).read_text().splitlines(), delimiter="\t"),
            lambda member: archive.extract(member, tmp_path),
        )


def test_every_number_to_hit_is_the_peers(peer):
    rows, file = peer
    for row in rows("to-hit.tsv"):
        figures = {key: int(row[key]) for key in ("range", "heat", "target_moved")}
        firer, target = file(row["firer"]), file(row["target"])
        answer = face_to_face(Question(weapon=firer, target=target, moved=row["moved"], **figures))
        numbers = sorted(w.target_number for w in answer.weapons if w.target_number is not None)
        assert numbers == list(map(int, row["numbers"].split())), row


def test_toughness_is_the_peers_within_sampling_error(peer):
    (rows, file), trials, squares = peer, 100, []
    for seed, row in enumerate(rows("toughness.tsv")):
        unit, points = named_unit(file(row["file"])), int(row["points"])
        ours = list(hits_to_destroy(unit, points, row["from"], trials, seed, [PEERS_TABLE]))
        error = variance(ours) / trials + float(row["deviation"]) ** 2 / int(row["trials"])
        squares.append((fmean(ours) - float(row["mean"])) ** 2 / (error or 1e-9))
        assert squares[-1] < 4**2, row
    assert fmean(squares) < 1.6  # chi-squared for 60 rows passes this 1 time in 400
