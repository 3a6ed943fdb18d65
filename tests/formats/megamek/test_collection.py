"""Finding units in a folder, and fielding them."""

import shutil
import zipfile
from pathlib import Path

import pytest
from support.megamek import furnish, sangar, text_of, write

import sim
from sim.errors import InputError
from sim.formats.megamek import find_unit, unit_file

DUEL = """\
turns: 1
map: {size: 6x6}
sides:
  blue: {agent: hold, units: {a: {type: Bastion RV-9, at: 0101, gunnery: 3, piloting: 4}}}
  red: {agent: hold, units: {b: {type: whippet, at: 0606}}}
"""


@pytest.fixture(autouse=True)
def data(tmp_path, monkeypatch):
    return furnish(tmp_path, monkeypatch)


def duel(*settings, more=""):
    return sim.load_scenario(write("mm/data/duel.yaml", DUEL + more), overrides=settings)


@pytest.mark.parametrize("name", ["mortar (pestle) pt-3", "Pestle PT-3", "Mortar PT 3", "b"])
def test_a_unit_goes_by_several_names(name):
    assert find_unit(name, "mm").description == "Mortar (Pestle) PT-3"


@pytest.mark.parametrize("words", [("Bastion", "RV-9"), ("bastion rv9",), ("Bas tion RV 9",)])
def test_a_name_as_it_is_typed(data, capsys, words):
    assert sangar(capsys, "unit", *words, "--megamek", data, "--json")["name"] == "Bastion RV-9"


def test_a_slip_at_the_command_line_is_explained(capsys):
    assert "for --hits" in sangar(capsys, "unit", "ravelin", "--from", "rear", code=2)
    assert "`sangar import`" in sangar(capsys, "unit", "lance.mul", code=2)


def test_an_old_name_and_a_near_miss(data):
    write(data / "mekfiles/name_changes.txt", "Keep RV-9|Bastion RV-9\n")
    assert find_unit("Keep RV-9", data).tons == 90
    with pytest.raises(InputError, match="did you mean Bastion RV-9"):
        find_unit("Bastoin RV-9", data)


def test_the_index_notices_a_changed_file_and_outlives_its_own_damage(data):
    assert find_unit("Bastion RV-9", data)
    write(data / "mekfiles/a.mtf", text_of("ravelin", ("Ravelin", "Citadel")))
    assert find_unit("Citadel RV-9", data)
    with pytest.raises(InputError, match="no unit called"):
        find_unit("Bastion RV-9", data)
    for cache in Path("cache").rglob("*.json"):
        cache.write_text("{")
    assert find_unit("Citadel RV-9", data)


def test_a_zip_gives_a_line_for_each_file(data, capsys, monkeypatch):
    path = data / "mekfiles/units.zip"
    with zipfile.ZipFile(path, "w", zipfile.ZIP_DEFLATED) as archive:
        archive.writestr("meks/hare.MTF", text_of("whippet", ("Whippet", "Hare")))
        archive.writestr("meks/huge.mtf", " " * 1_000_001)
        archive.writestr("meks/torn.mtf", text_of("whippet")[:200])
    hare, huge, torn = sangar(capsys, "unit", path, "--json")
    assert (hare["file"], hare["jump"], hare["rounds"]) == ("meks/hare.MTF", 6, 25)
    assert "larger than the limit" in huge["error"]
    assert "armor" in torn["error"]
    assert "Hare WP-1" in sangar(capsys, "unit", "hare wp-1", "--megamek", "mm")
    monkeypatch.setattr(unit_file, "LARGEST_ZIP", 500_000)
    assert "more than the limit" in sangar(capsys, "unit", path, code=2)


def test_a_real_unit_is_worth_its_battle_value_with_its_crew():
    assert duel().sides["blue"].units["a"].points == round(find_unit("ravelin").points * 1.32)
    assert duel("sides.blue.units.a.points=7").sides["blue"].units["a"].points == 7


def test_a_log_replays_without_the_folder_and_all_name_what_is_unsupported(data, capsys):
    changes = ("Ravelin", "Bastion"), ("Medium Laser", "Death Ray")
    write(data / "mekfiles/a.mtf", text_of("ravelin", *changes))
    given = write("duel.yaml", DUEL), "--megamek", "mm"
    assert "Death Ray" in sangar(capsys, "validate", *given)
    assert "Death Ray" in sangar(capsys, "run", *given, "--log", "a.jsonl")
    assert "Death Ray" in sangar(capsys, "run", *given, "--json")["warnings"][0]
    batch = sangar(capsys, "batch", *given, "-n", 1, "--jobs", 1, "--out", "out", "--json")
    assert "Death Ray" in batch["warnings"][0]
    assert batch["battle_value"]["red"] == find_unit("whippet").points
    shutil.rmtree("mm")
    sangar(capsys, "replay", "a.jsonl")


def test_a_scenarios_own_weapon_fills_an_unknown_name_or_is_refitted(data):
    changes = ("Ravelin", "Bastion"), ("Medium Laser", "ISDeathRay")
    write(data / "mekfiles/a.mtf", text_of("ravelin", *changes))
    scenario = duel(
        more="weapons:\n"
        "  death-ray: {family: laser, damage: 11, heat: 9, ranges: [2, 4, 6], value: 90}\n"
        "  big-srm: {like: srm-6, damage: 3}\n"
        "unit_types: {whippet: {refit: {SRM 4: big-srm}}}\n"
    )
    bastion, whippet = (scenario.unit_types[name].sheet for name in ("bastion-rv-9", "whippet"))
    assert bastion.items[bastion.in_slot("left-torso 3")].weapon.damage == 11
    assert not scenario.warnings
    (ammo,) = [item.ammo for item in whippet.items if item.ammo]
    assert (ammo.feeds, ammo.shots, ammo.explosion) == ("big-srm", 15, 18)


@pytest.mark.parametrize(
    ("setting", "words"),
    [
        ("sides.red.units.b.type=Toad Tank", "this is battle armour"),
        ("sides.red.units.b.type=Bastion RV-8", "did you mean Bastion RV-9"),
        ("sides.red.units.b.state={structure: {head: 0}}", "destroyed before the battle"),
        ("sides.red.units.b.state={slots_hit: {head: 4}}", "nothing at head 4"),
        ("sides.red.units.b.state={shots: {Left Torso 5: 26}}", "holds 25 at most"),
        ("weapons.ray={family: lazer}", "did you mean laser"),
        ("weapons.ray={family: lrm, rack: 8, ranges: [1, 2, 3]}", "no column for 8"),
        ("unit_types.whippet={tons: 35}", "the record sheet settles this"),
    ],
)
def test_mistakes(setting, words):
    with pytest.raises(InputError, match=words):
        duel(setting)
