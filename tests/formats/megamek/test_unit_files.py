"""Reading a Mek or a vehicle, and what it is worth."""

import csv
import os
import random
from contextlib import suppress
from pathlib import Path

import pytest
from msgspec.structs import replace
from support.megamek import mek, sangar, text_of, write

from sim.errors import InputError
from sim.formats.megamek.blk import read_blk
from sim.formats.megamek.equipment import standard
from sim.formats.megamek.library import bundled_sheets, find_unit
from sim.formats.megamek.mounting import unit_type
from sim.formats.megamek.mtf import read_mtf
from sim.formats.resolve.sheet_checks import check_sheet
from sim.formats.typed_yaml.tree import Faults, Node
from sim.model.sheet import MEK_LOCATIONS, Item
from sim.rules.meks import bins
from sim.rules.meks.body import Loadout, SheetBody
from sim.rules.shared.battle_value import battle_value, networks, with_crew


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


def test_armoured_components_add_to_the_defence():
    # A twentieth of the laser's 46 and of the gyro's 15, and 5 for a part with no value.
    parts = ("Medium Laser", "Gyro", "Hip")
    sheet = mek("whippet", *[(f"\n{part}\n", f"\n{part} (ARMORED)\n") for part in parts])
    assert sheet.value == round((316.5 + 2.3 + 0.75 + 5) * 1.3 + 212 * 1.89)


def test_fuel_air_rounds_are_worth_two_fifths_more():
    assert standard().find("ISSniper Fuel-Air Ammo", False).value == 15.4


def rearmed(*guns):
    """A Whippet with just these weapons, each a name, a location and whether it faces the rear."""
    items = [Item(location=at, weapon=standard().find(n, False), rear=r) for n, at, r in guns]
    slots = dict.fromkeys(MEK_LOCATIONS, ()) | {"left-torso": (0,)}
    return replace(mek("whippet"), items=tuple(items), slots=slots)


def test_a_rotary_gun_explodes_only_when_jammed_and_loses_no_value_for_it():
    sheet = rearmed(("ISRotaryAC5", "left-torso", False))
    body = SheetBody(Loadout(sheet))
    assert bins.explosive(body, 0) == 0
    body.jammed |= {0}
    assert bins.explosive(body, 0) == 5
    assert battle_value(sheet) == round(331.5 * 1.3 + (247 + 30) * 1.89)


def test_rear_weapons_that_equal_the_front_ones_count_in_full():
    # The front laser is halved, and so neither rear one is.
    guns = [("Medium Laser", at, True) for at in ("left-torso", "left-arm")]
    sheet = rearmed(*guns, ("Medium Laser", "head", False))
    assert battle_value(sheet) == round(331.5 * 1.3 + (46 + 46 + 23 + 30) * 1.89)


@pytest.mark.parametrize(
    ("blocks", "named"),
    [
        ("<Rear Equipment>|Jump Jet|ISMASC|Sword|</Rear Equipment>", ("Jump Jet", "MASC", "Sword")),
        (
            "<Rear Equipment>|ISArtemisIV|</Rear Equipment>",
            ("Artemis IV with no supported launcher",),
        ),
        ("<slotless_equipment>|Winch|</slotless_equipment>", ("Winch",)),
        ("<Turret Equipment>|Flamer|</Turret Equipment>", ("a second <turret equipment>",)),
        ("<internal_type>|4|</internal_type>", ("reinforced structure",)),
        ("<trailer>|1|</trailer>", ("towing (it is a trailer)",)),
        ("<internal_type>|-1|</internal_type>|<role>|Brawler|</role>", ()),
    ],
)
def test_what_does_nothing_on_a_vehicle_is_named(blocks, named):
    text = text_of("redan") + "\n" + blocks.replace("|", "\n")
    sheet = read_blk(text, "x.blk", standard())
    assert (sheet.unsupported, sheet.having("masc")) == (named, [])


def test_troop_space_is_on_the_printed_sheet(tmp_path, capsys):
    text = text_of("redan") + "\n<transporters>\n</transporters>\n"
    text += "<transporters>\nTroopSpace:3.0\n</transporters>\n"
    assert "Troop space (nobody rides" in sangar(capsys, "unit", write(tmp_path / "x.blk", text))


def test_a_meks_items_without_slots_are_named():
    more = "mass:30\nnocrit:Standard:None\nnocrit:Winch:RT\ncockpit:Industrial Cockpit (AFC)"
    assert mek("whippet", ("mass:30", more)).unsupported == ("Industrial cockpit", "Winch")


def test_a_designers_name_may_come_before_the_chassis():
    old = ("chassis:Ravelin\nmodel:RV-9", "Version:1.1\nGenerator:A designer\nRavelin\nRV-9")
    assert mek("ravelin", old) == mek("ravelin")


def test_a_clan_mek_may_go_without_its_case():
    sheet = mek("whippet", ("techbase:Inner Sphere", "techbase:Clan\nclancaseoptedoutlocs:LT,RA"))
    assert set(MEK_LOCATIONS) - set(sheet.case) == {"left-torso", "right-arm"}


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
        assert (wrong, len(rows) > 0) == ([], True)
