"""Our weapons, ammunition and gear, row by row against MegaMek's own figures."""

import csv
import os
from pathlib import Path

import pytest

from sim.formats.megamek.equipment import standard

ANSWERS = Path(os.environ.get("SANGAR_MEGAMEK", "nowhere")) / "answers"
pytestmark = pytest.mark.skipif(not ANSWERS.is_dir(), reason="needs SANGAR_MEGAMEK's answers")

# No supported weapon draws on a bin of these: a rocket launcher's one salvo comes with it.
NOT_IN_BINS = ("RL ", "Prototype Arrow IV", "Air-Launched", "Rifle (")
GEAR = {
    "Heat Sink": "heat-sink", "Improved Jump": "improved-jump-jet", "Jump Jet": "jump-jet",
    "Hatchet": "hatchet", "Sword": "sword", "CASE": "case", "MASC": "masc", "Myomer": "tsm",
    "Slave": "c3-slave", "C3I": "c3i", "Artemis": "artemis", "ECM": "ecm", "Probe": "probe",
    "Targeting": "targeting-computer", "Stealth": "stealth", "Searchlight": "searchlight",
    "Standard": "filler", "Ferro": "filler", "Endo": "filler",
    "Communications": "cargo", "Cargo": "cargo", "Hitch": "cargo",
}  # fmt: skip


def spellings(table):
    """Each row with each of its spellings, and what we take that for."""
    text = (ANSWERS / f"{table}.tsv").read_text("utf-8")
    rows = list(csv.DictReader(text.splitlines(), delimiter="\t"))
    assert len(rows) > 30
    for row in rows:
        for name in row["spellings"].split("|"):
            yield row, name, standard().find(name, row.get("clan") == "true")


def test_weapons():
    for row, name, weapon in spellings("weapons"):
        ours = {"heat": weapon.heat, "to_hit": weapon.to_hit, "slots": weapon.slots}
        ours["battle_value"] = weapon.value
        if weapon.family not in ("autocannon", "ultra"):  # which never hold a jammed round here
            ours["explosion"] = weapon.explosion
        if weapon.family not in ("mml", "artillery"):  # whose ranges lie elsewhere
            ours |= dict(zip(("short", "medium", "long"), weapon.ranges, strict=True))
            ours["min"] = weapon.minimum
        if row["damage"] == "artillery":
            ours["rack"] = weapon.damage
        elif row["damage"] == "missiles" or weapon.family == "lbx":
            ours["rack"] = weapon.rack or 1
        if row["damage"][0].isdigit() and weapon.family != "ams":
            assert "/".join(map(str, weapon.by_range or [weapon.damage])) == row["damage"], name
        assert ours == {key: float(row[key] or 0) for key in ours}, name


def test_ammunition():
    for row, name, ammo in spellings("ammunition"):
        if any(words in row["name"] for words in NOT_IN_BINS):
            assert ammo is None, name
            continue
        blast = int(row["rack"]) * int(row["damage_each"]) * (row["explodes"] == "true")
        theirs = int(row["rounds_a_bin"]), float(row["battle_value"]), blast
        assert (ammo.shots, ammo.value, ammo.explosion) == pytest.approx(theirs), name


def test_a_weapon_draws_on_the_bins_of_its_family_and_rack():
    feeds = {}
    for row, _, ammo in spellings("ammunition"):
        if ammo:
            feeds.setdefault((row["family"], row["rack"]), set()).add(ammo.feeds)
    for row, name, weapon in spellings("weapons"):
        if row["ammunition_family"] and not weapon.one_shot:
            assert feeds[row["ammunition_family"], row["rack"]] == {weapon.ammo}, name


def test_gear():
    for row, name, gear in spellings("equipment"):
        family = next(family for words, family in GEAR.items() if words in row["name"])
        assert gear.family == family, name
