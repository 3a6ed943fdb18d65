"""Reading a Mek or a vehicle, and what it is worth."""

import csv
import os
import random
from contextlib import suppress
from pathlib import Path

import pytest
from support.megamek import mek, sangar, text_of

from sim.errors import InputError
from sim.formats.megamek.blk import read_blk
from sim.formats.megamek.equipment import standard
from sim.formats.megamek.library import bundled_sheets, find_unit
from sim.formats.megamek.mounting import unit_type
from sim.formats.megamek.mtf import read_mtf
from sim.formats.resolve.sheet_checks import check_sheet
from sim.formats.typed_yaml.tree import Faults, Node
from sim.rules.shared.battle_value import networks, with_crew


def vehicle(name, *changes):
    return read_blk(text_of(name, *changes), "x.blk", standard())


def faults_of(sheet):
    faults = Faults(Node(None))
    check_sheet(unit_type(sheet), sheet, (), faults)
    return faults.found


@pytest.mark.parametrize("name", bundled_sheets())
def test_a_bundled_sheet_is_sound_and_wholly_supported(name):
    sheet = find_unit(name).sheet
    assert (sheet.unsupported, faults_of(sheet)) == ((), [])


def test_slots_become_items():
    sheet = mek("ravelin")
    weapons = [(item.name, item.location, item.rear) for item in sheet.items if item.weapon]
    assert len(weapons) == 7
    assert ("Medium Laser", "centre-torso", True) in weapons
    assert len(set(sheet.slots["right-torso"][:10])) == 1  # the AC/20
    assert (sheet.walk, sheet.run, sheet.cooling, sheet.case) == (3, 5, 17, ("left-torso",))
    assert not sheet.hittable(sheet.in_slot("left-torso 8"))  # CASE
    assert sheet.bin_in("left-torso 5").explosion == 20


def test_a_quads_front_legs_have_a_legs_slots_and_structure():
    sheet = mek("gabion")
    assert (len(sheet.slots["left-arm"]), sheet.structure["left-arm"]) == (6, 14)


def test_an_old_file_reads_as_a_new_one_does():
    old = ("chassis:Ravelin\nmodel:RV-9", "Version:1.0\nRavelin\nRV-9")
    padded = ("Sensors\nLife Support\n", "Sensors\nLife Support\n" + "-Empty-\n" * 6)
    listed = ("\nLeft Arm:", "\nWeapons:1\n1 ISPPC, Head, Ammo:3\n\nLeft Arm:")
    text = text_of("ravelin", old, padded, listed, ("LRM 10\n", "islrm10 (OMNIPOD)  \n"))
    prose = "\nOverview: <p>Big.</p>\nEngine: GM 270\nIt is slow.\n"
    assert read_mtf(text + prose, "x", standard()) == mek("ravelin")


def test_a_split_weapon_is_one_item_with_the_narrower_arc():
    arm = ("PPC\nPPC\nPPC\n" + "-Empty-\n" * 5, "Autocannon/20 (Split)\n" * 8)
    sheet = mek("talbot", arm, ("Right Torso:\n", "Right Torso:\n" + "Autocannon/20\n" * 2))
    (gun,) = [item for item in sheet.items if item.name == "AC/20"]
    assert (gun.location, gun.also) == ("right-torso", "right-arm")


def test_artemis_joins_a_launcher_in_its_own_location():
    sheet = mek("petard", ("LRM 15\n-Empty-", "LRM 15\nISArtemisIV"))
    assert {i.location: len(i.linked) for i in sheet.items if i.family == "lrm"} == {
        "left-arm": 1,
        "right-arm": 0,
    }


def test_an_unknown_item_is_inert_and_named():
    sheet = mek("whippet", ("Medium Laser", "Death Ray"), ("armor:Standard", "armor:Hardened"))
    assert sheet.unsupported == ("Hardened armour", "Death Ray")
    assert sheet.items[sheet.in_slot("left-arm 5")].family == "inert"


@pytest.mark.parametrize(
    ("spelling", "clan", "name", "value"),
    [
        ("ER Medium Laser", True, "ER Medium Laser", 108),
        ("ER Medium Laser", False, "ER Medium Laser", 62),
        ("LRM 10", True, "LRM 10", 90),
        ("CLAntiMissileSystem", False, "Anti-Missile System", 32),
        ("Clan Ammo LRM-10 (Clan) Narc-capable", True, "LRM 10 Narc ammunition", 14),
        ("ISLBXAC10 CL Ammo", False, "LB 10-X AC cluster ammunition", 19),
        ("ISMG Ammo (100)", False, "Machine Gun ammunition", 0.5),
        ("ISHeavyMG Ammo (100)", False, "Heavy Machine Gun ammunition", 1),
        ("Clan Ammo ATM-6 HE", True, "ATM 6 HE ammunition", 26),
    ],
)
def test_spellings(spelling, clan, name, value):
    found = standard().find(spelling, clan)
    assert (found.name, found.value) == (name, value)


@pytest.mark.parametrize("name", ["CLRotaryAC5", "ISSniperCannon", "IS Ammo SRM-6 Inferno"])
def test_a_near_name_is_not_taken_for_a_supported_one(name):
    assert standard().find(name, False) is None


def test_an_artillery_carriers_type_holds_its_piece_and_rounds():
    saker = find_unit("saker")
    assert (saker.weapons, saker.ammo) == (("sniper",), {"he": 20, "smoke": 10})
    odd = vehicle("saker", ("Smoke Sniper", "Fuel-Air Sniper"))
    assert (unit_type(odd).ammo, odd.unsupported) == ({"he": 20}, ("Sniper fuel-air ammunition",))


def test_battle_value_by_hand():
    # Whippet. Defence: (96 x 2.5 + 51 x 1.5 + 15 - 15) x 1.3, as it runs 9 and jumps 6.
    # Offence: a budget of 10 covers three lasers and the SRM: (138 + 39 + 5 + 30) x 1.89.
    assert mek("whippet").value == round(316.5 * 1.3 + 212 * 1.89)
    # Redan. (168 x 2.5 + 30 x 1.5) x 0.9 x 1.2, and (123 + 59 + 5 + 30 + 7 + 0.5 + 30) x 1.
    assert vehicle("redan").value == round(465 * 0.9 * 1.2 + 254.5)


def test_crew_and_network():
    assert with_crew(1000, 4, 5) == 1000
    assert with_crew(1000, 3, 4) == 1320
    assert with_crew(1000, 3, 4, network=4000) == 1584
    slave = mek("whippet", ("Medium Laser", "ISC3SlaveUnit"))
    master = vehicle("redan", ("SRM 6\n", "ISC3MasterUnit\n"))
    assert networks({"a": slave, "m": master, **dict.fromkeys("bcd", slave)}) == [list("mabc")]
    assert networks({"a": slave, "b": slave}) == []


@pytest.mark.parametrize(
    ("read", "name", "change", "words"),
    [
        (mek, "ravelin", ("Biped", "LAM"), "x.mtf:6: this is a land-air Mek"),
        (mek, "ravelin", ("mass:90", "mass:heavy"), "x.mtf:8: mass: 'heavy' is not a number"),
        (mek, "ravelin", ("mass:90", "mass:150"), "superheavy"),
        (mek, "ravelin", ("CT armor:42", "CT armor:-1"), "centre-torso armour: -1 is not from 0"),
        (mek, "ravelin", ("Right Leg:", "Notes:"), "right leg are missing"),
        (vehicle, "redan", ("Tank", "Aero"), "an aerospace unit"),
        (vehicle, "redan", ("Tracked", "Submarine"), "a naval vessel"),
        (vehicle, "redan", ("</Turret Equipment>", ""), "is never closed"),
    ],
)
def test_refusals_give_the_place_and_cause(read, name, change, words):
    with pytest.raises(InputError, match=words):
        read(name, change)


@pytest.mark.parametrize(("name", "read"), [("ravelin", read_mtf), ("dunlin", read_blk)])
def test_a_mangled_file_is_refused_or_gives_a_sound_sheet(name, read):
    dice, read_whole = random.Random(1), 0
    for _ in range(150):
        lines = text_of(name).split("\n")
        for _ in range(3):
            lines[dice.randrange(len(lines))] = dice.choice([*lines, "0", ":", "9" * 400])
        with suppress(InputError):
            assert faults_of(read("\n".join(lines), "x", standard())) == []
            read_whole += 1
    assert 0 < read_whole < 150


@pytest.mark.skipif(not os.environ.get("SANGAR_MEGAMEK"), reason="needs SANGAR_MEGAMEK")
def test_a_real_collection(capsys):
    """If the folder has MegaMek's own figures in answers/units.tsv, they are held against ours."""
    folder = Path(os.environ["SANGAR_MEGAMEK"])
    units = {unit["file"]: unit for unit in sangar(capsys, "unit", folder, "--json")}
    assert sum("error" not in unit for unit in units.values()) > len(units) / 4
    for answers in folder.glob("answers/units.tsv"):
        rows = list(csv.DictReader(answers.read_text("utf-8").splitlines(), delimiter="\t"))
        wrong = [row for row in rows if any(str(units[row["file"]][k]) != row[k] for k in row)]
        assert all(units[row["file"]]["unsupported"] for row in wrong)
        assert len(wrong) < len(rows) / 100
