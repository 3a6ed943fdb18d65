"""MegaMek's scenarios and force lists."""

import os
from pathlib import Path

import pytest
from msgspec.structs import replace
from support.megamek import furnish, sangar, write

import sim
from sim.board.hexes import distance
from sim.errors import InputError

REAL = os.environ.get("SANGAR_MEGAMEK")
MMS = """\
# A comment
MMSVersion=1
Name=Café
BoardWidth=2
BoardHeight=2
Maps=Set\\Hill 1,set/hill 2,rotate:Set/Hill 3,Set/Lost,
Factions=Home,Away,Guest
Team_Home=1
Team_Away=2
Team_Guest=2
Location_Home=W
Location_Away=se
Location_Guest=N
Camo_Home=a,b
Camo_Away=a,c
PlanetaryConditionsLight=1
Unit_Home_1=Bastion RV-9,Ann,3,4,SE,2,3
Unit_Home_1_DamageSpecific=N1:5,R1:0,I4:0
Unit_Home_1_CritHit=3:1
Unit_Home_1_SetAmmoTo=3:5-2
Unit_Home_1_SetAmmoType=3:4-IS Ammo LRM-10 Narc-capable
Unit_Home_1_PilotHits=2
Unit_Away_1=Pestle PT-3,Bo,4,5,
Unit_Away_1_Damage=2
Unit_Away_1_DeploymentRound=3
Unit_Away_2=Toad Tank,Cy,4,5
Unit_Guest_1=Minion Sniper Carrier,Di,4,5
"""
MUL = """<?xml version="1.0" encoding="UTF-8"?>
<unit version="1">
  <entity chassis="Bastion" model="RV-9" deployment="2" camoFileName="red.png">
    <pilot name="Ann &amp; Co" gunnery="2" piloting="3" hits="1"/>
    <location index="3"> Left Torso
      <armor points="Destroyed"/><armor points="4" type="Rear"/><armor points="9" type="Internal"/>
      <slot index="1" type="LRM 10" isHit="true"/><slot index="5" type="IS Ammo AC/20" shots="1"/>
    </location>
    <location index="5" isDestroyed="true"/>
  </entity>
  <entity chassis="Minion" model="Sniper Carrier" offboard="true" offboard_distance="34"
    offboard_direction="3"/>
  <entity chassis="Mortar" model="PT-3"><pilot name="Late" hits="Dead"/></entity>
</unit>
"""


@pytest.fixture(autouse=True)
def data(tmp_path, monkeypatch):
    return furnish(tmp_path, monkeypatch)


def load(text=MMS, **options):
    return sim.load_scenario(write("mm/data/scenarios/x.mms", text), **options)


def test_boards_go_column_by_column_and_turn_about():
    ground = load().map
    assert (ground.width, ground.height) == (8, 6)
    found = {at: (terrain.level, terrain.exits) for at, terrain in ground.terrain.items()}
    assert found == {"0101": (1, 1), "0104": (2, 1), "0803": (3, 8)}  # north becomes south


def test_units_keep_their_places_crews_and_damage():
    scenario = load()
    assert (list(scenario.sides), scenario.turns) == (["home", "away-guest"], 40)
    bastion = scenario.sides["home"].units["bastion"]
    assert (bastion.at, bastion.facing, bastion.pilot, bastion.gunnery) == ("0203", "SE", "Ann", 3)
    state = bastion.state
    assert state.armour == {"centre-torso": 5, "centre-torso-rear": 0, "right-arm": 0}
    assert (state.structure, state.slots_hit) == ({"right-arm": 0}, {"left-torso": (1,)})
    assert (state.shots, state.wounds) == ({"left-torso 5": 2}, 2)
    assert scenario.unit_types[bastion.type].sheet.bin_in("left-torso 4").guidance == "narc"
    mortar, minion = scenario.sides["away-guest"].units.values()
    assert (mortar.arrives, mortar.state.damage, minion.zone) == (3, 10, "north")
    assert {"0806", "0504"} <= set(scenario.zones[mortar.zone])
    assert "0803" not in scenario.zones[mortar.zone]
    assert scenario.figures["weather.spotting.light"] == "dusk"


def test_what_is_not_carried_over_is_named_once():
    said = "\n".join(load().warnings)
    assert [said.count(word) for word in ("Camo", "Toad Tank", "Set/Lost")] == [1, 1, 1]


@pytest.mark.parametrize("encoding", ["cp1252", "utf-8-sig", "utf-16"])
def test_a_file_as_windows_saves_it(encoding):
    plain = load()
    path = Path("mm/data/scenarios/X.MMS")
    path.write_bytes(MMS.replace("\n", " \r\n").replace("Unit_", "unit_").encode(encoding))
    assert sim.load_scenario(path) == plain


@pytest.mark.parametrize(("written", "facing"), [("1,false,SE", "SE"), ("0,SE", "SE"), ("W", "N")])
def test_a_unit_keeps_its_hex_whatever_comes_before_it(written, facing):
    bastion = load(MMS.replace("3,4,SE", f"3,4,{written}")).sides["home"].units["bastion"]
    assert (bastion.at, bastion.facing) == ("0203", facing)


def test_a_setting_given_to_a_whole_faction_is_no_unit():
    assert "Unit_Home_AutoEject" in "".join(load(MMS + "Unit_Home_AutoEject=true").warnings)


@pytest.mark.parametrize(
    ("line", "side", "unit", "away"),
    [
        ("Unit_Home_2=Talbot", "home", "talbot", 1),
        ("Unit_Home_2=Redan", "home", "redan", 0),
        ("Unit_Guest_2=Redan", "away-guest", "redan", 1),
    ],
)
def test_a_second_mek_or_an_enemy_is_moved_out_of_a_hex(line, side, unit, away):
    scenario = load(f"{MMS}{line},Ed,4,5,N,2,3")
    assert distance(scenario.sides[side].units[unit].at, "0203") == away
    assert ("has no room" in "".join(scenario.warnings)) == bool(away)


def test_teams():
    with pytest.raises(InputError, match=r"x\.mms:7: there are more than two teams"):
        load(MMS.replace("Team_Guest=2", "Team_Guest=3"))
    unteamed = load(MMS.replace("Team_", "#"))
    assert list(unteamed.sides) == ["home", "away-guest"]
    assert "Home fights the rest" in unteamed.warnings[0]


def test_random_boards_go_by_the_seed_in_a_run_and_a_batch_alike(capsys):
    text = MMS.replace("Maps=", "MapWidth=4\nMapHeight=3\nRandomDirs=Set\nMaps=RANDOM\n#")
    maps = [load(text, seed=seed).map for seed in (0, 1, 2, 0)]
    assert maps[0] == maps[3] != maps[1] != maps[2]
    assert load(text, board="random:1").map == maps[1]
    given = "mm/data/scenarios/x.mms", "--set", "turns=1", "--seed", 29, "--out", "out", "--json"
    batch = sangar(capsys, "batch", *given, "-n", 1, "--jobs", 1)
    assert {example["map"] for example in batch["examples"].values()} == {"random:5"}


def test_an_imported_scenario_is_the_same_battle(capsys):
    direct = load()
    assert "Toad Tank" in sangar(capsys, "import", "mm/data/scenarios/x.mms", "--out", "y.yaml")
    assert sim.load_scenario("y.yaml") == replace(direct, warnings=())
    assert "exists" in sangar(capsys, "import", "mm/data/scenarios/x.mms", "--out", "y", code=2)


def test_two_force_lists(capsys):
    lists = write("a.mul", MUL), write("b.mul", MUL)
    said = sangar(capsys, "import", *lists, "--out", "duel.yaml", "--megamek", "mm")
    assert (said.count("camofilename"), said.count("already destroyed")) == (1, 1)
    bastion, minion = sim.load_scenario("duel.yaml").sides["blue"].units.values()
    assert (bastion.pilot, bastion.piloting, bastion.arrives) == ("Ann & Co", 3, 2)
    state = bastion.state
    assert state.armour == {"left-torso": 0, "left-torso-rear": 4, "left-arm": 0}
    assert (state.structure, state.wounds) == ({"left-torso": 9, "left-arm": 0}, 1)
    assert (state.slots_hit, state.shots) == ({"left-torso": (1,)}, {"left-torso 5": 1})
    assert (minion.off_board.edge, minion.off_board.boards) == ("west", 2)


@pytest.mark.parametrize(
    ("text", "words"),
    [
        ('<!DOCTYPE unit [<!ENTITY a "b">]><unit>&a;</unit>', "a.mul:1: a DOCTYPE"),
        (MUL[:300], "not sound XML"),
        (MUL.replace('gunnery="2"', 'gunnery="ace"'), "a.mul:4: gunnery: 'ace' is not a number"),
        ("<unit/>", "blue has no unit"),
    ],
)
def test_a_bad_list_writes_nothing(capsys, text, words):
    lists = write("a.mul", text), write("b.mul", MUL)
    assert words in sangar(capsys, "import", *lists, "--out", "x.yaml", "--megamek", "mm", code=2)
    assert not Path("x.yaml").exists()


@pytest.mark.skipif(not REAL, reason="needs SANGAR_MEGAMEK")
def test_real_scenarios_open_or_are_refused_with_a_cause():
    opened = 0
    for path in sorted(Path(REAL).rglob("*.mms"))[:20]:
        try:
            opened += len(sim.load_scenario(path).sides) == 2
        except InputError as error:
            assert any(word in str(error) for word in ("teams", "version", "no unit"))
    assert opened
