"""A vehicle's critical hits and motive damage, from a list or a scenario into play."""

import pytest
from support.megamek import furnish, sangar, write

import sim
from sim.errors import InputError
from sim.lab.players import make_agents
from sim.rules.meks import arcs, condition
from sim.rules.meks.body import body_of

MUL = """<unit>
  <entity chassis="Redan" model="Tank">
    <pilot name="Al" gunnery="4" piloting="5"/>
    <motive damage="1" penalty="3"/><turretlock direction="2"/>
    <tcriticals sensors="2" driver="hit" commander="hit"/>
    <location index="5"><slot index="2" type="SRM 6" isHit="true"/><stabilizer isHit="true"/>
    </location>
  </entity>
  <entity chassis="Dunlin" model="">
    <motive damage="0" penalty="0"/><tcriticals engine="hit" driver="hit"/>
    <location index="5"><stabilizer isHit="true"/></location>
  </entity>
  <entity chassis="Skua" model=""><movement speed="immobile"/></entity>
  <entity chassis="Talbot" model=""><location index="4"><blownOff/></location></entity>
</unit>
"""
MMS = """MMSVersion=1
Factions=A,B
Unit_A_1=Redan,Al,4,5
Unit_A_1_CritHit=0:3,0:1
Unit_A_2=Skua,Bo,4,5
Unit_A_2_CritHit=0:4
Unit_B_1=Talbot,Cy,4,5
"""


@pytest.fixture(autouse=True)
def data(tmp_path, monkeypatch):
    return furnish(tmp_path, monkeypatch)


@pytest.fixture
def duel(capsys):
    said = sangar(capsys, "import", write("a.mul", MUL), "a.mul", "--out", "duel.yaml")
    assert "not carried over" not in said
    return sim.load_scenario("duel.yaml")


def test_a_list_gives_each_hit(duel):
    redan, dunlin, skua, talbot = duel.sides["blue"].units.values()
    assert sorted(redan.state.parts_hit) == [
        "commander", "driver", "sensors", "sensors", "turret-lock", "turret-stabiliser",
    ]  # fmt: skip
    assert (redan.state.cruise, redan.state.driving) == (2, 3)
    assert dunlin.state.parts_hit == ("engine", "pilot", "flight-stabiliser")
    assert (dunlin.elevation, skua.state.cruise) == (0, 0)
    assert talbot.state.structure == {"right-arm": 0}


def test_the_hits_count_in_play(duel):
    battle, agents = sim.Battle(duel, seed=1), make_agents(duel, 1)
    while battle.turn < 1:
        battle.act(agents[battle.decision.side].decide(battle.view(), battle.decision))
    game = battle._game
    redan, dunlin = game.units["redan"], game.units["dunlin"]
    # Piloting 5, motive damage 3, driver 2 and commander 1.
    assert sum(term.value for term in condition.piloting_terms(redan)) == 11
    body = body_of(redan)
    assert (redan.speed, arcs.twists(redan), body.hits("turret stabiliser")) == (2, (0,), 1)
    assert [body.sheet.items[index].name for index in body.broken] == ["SRM 6"]
    assert (dunlin.speed, "immobile" in dunlin.status) == (0, True)


@pytest.mark.parametrize(
    ("setting", "words"),
    [
        ({"redan.state.parts_hit": ["drivr"]}, "did you mean .?driver"),
        ({"redan.state.parts_hit": ["driver", "Driver"]}, "given 2 times, and can take 1"),
        ({"redan.state.cruise": 4}, "it has 3 at most"),
        ({"redan.state.driving": 7}, "adds 6 at most"),
        ({"talbot.state.cruise": 0}, "this is for a vehicle"),
    ],
)
def test_mistakes(duel, setting, words):
    overrides = {f"sides.blue.units.{key}": value for key, value in setting.items()}
    with pytest.raises(InputError, match=words):
        sim.load_scenario("duel.yaml", overrides=overrides)


def test_a_scenarios_critical_hits():
    scenario = sim.load_scenario(write("mm/data/x.mms", MMS))
    (redan,) = scenario.sides["a"].units.values()
    said = "\n".join(scenario.warnings)
    assert redan.state.parts_hit == ("engine",)
    assert "redan's result 1" in said
    assert "already destroyed: skua" in said
