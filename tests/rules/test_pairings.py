"""Every kind of weapon against every kind of unit in every kind of cover (crossing.direct).

Each pairing is played as a battle with dice that hit. It must end in an event about the target,
or in a refusal that gives a fitting reason.
"""

from collections.abc import Callable
from functools import cache
from itertools import product
from typing import NamedTuple, get_args

import pytest
from msgspec.structs import replace

from sim.board.terrain import Terrain
from sim.engine.battle import Battle
from sim.errors import Refusal
from sim.formats import catalogue
from sim.model import events
from sim.model.dice import ScriptedDice, SeededDice
from sim.model.figures import Figures
from sim.model.orders import Advance, Fire, Move, Pass, Radio, Tag
from sim.model.scenario import (
    Battery,
    Map,
    MineSpec,
    OffBoard,
    Scenario,
    Side,
    Start,
    UnitSpec,
    WorkSpec,
)
from sim.model.unit_type import Kind
from sim.rules.shared.ground import can_stand

RULES = Figures(catalogue.figures())
TYPES = dict(catalogue.unit_types())
MARK, ABOVE, BELOW, NEAR, FAR = "0203", "0202", "0204", "0205", "0211"

TARGETS = {
    "mek": UnitSpec("reeve-mek"),
    "tracked": UnitSpec("mastiff-tank"),
    "wheeled": UnitSpec("lurcher-car"),
    "hover": UnitSpec("skater-hovercraft"),
    "towed": UnitSpec("thumper"),
    "infantry": UnitSpec("rifle-section"),
    "vtol": UnitSpec("hornbill-gunship", elevation=3),
    "landed vtol": UnitSpec("hornbill-gunship", elevation=0),
    "flying infantry": UnitSpec("glider-troop", elevation=3),
    "aircraft": UnitSpec("shrike-fighter", elevation=3),
    "aircraft on a layer": UnitSpec("shrike-fighter", elevation=3, layer="low"),
    "squad": UnitSpec("british-squad"),
    "half-squad": UnitSpec("british-half-squad"),
    "crew": UnitSpec("british-crew"),
    "leader": UnitSpec("leader-8-0"),
    "gun": UnitSpec("6-pounder", crew="crew"),
    "abandoned gun": UnitSpec("6-pounder"),
    "tank": UnitSpec("matilda-2"),
    "open tank": UnitSpec("matilda-2", exposed=True),
    "band": UnitSpec("spearmen"),
    "machine": UnitSpec("ballista"),
}
COVERS = {
    "open": Terrain(),
    "woods": Terrain(woods="light"),
    "building": Terrain(building="hardened"),
    "smoke": Terrain(smoke="light"),
    "sangar": Terrain(),
    "foxhole": Terrain(),
    "trench": Terrain(),
}
WORKS = ("sangar", "foxhole", "trench")
TOO_HIGH = {"crossing.direct", "flak.who", "map.altitude", "tacops.tag"}
BARRED = frozenset({"map.terrain", "asl.trench", "tacops.movement"})
HITS = {"to-hit": 12, "tag": 12, "homing": 12, "machine-hit": 10, "volley": 10, "mine": 12}
STEADY = {"pin": 2, "manhandling": 2, "ambush": 3, "close-combat": 12, "radio": 2, "dud": 2}


def anyone(spec):
    return True


def on_the_ground(spec):
    """What falls on a hex, or lies in it, is not aimed at a flyer."""
    return not spec.elevation


def can_fight(spec):
    return on_the_ground(spec) and spec != TARGETS["abandoned gun"]


def has_men(spec):
    kind = TYPES[spec.type]
    return on_the_ground(spec) and bool(kind.on_foot or kind.men or spec.crew)


def moves(spec):
    kind = TYPES[spec.type]
    return kind.kind not in ("vtol", "aircraft") and bool(kind.speed or spec.crew)


class Arm(NamedTuple):
    attacker: UnitSpec
    orders: tuple = (("fire", Fire("attacker", target="target")),)
    against: Callable = anyone
    helper: UnitSpec | None = None
    dice: dict = {}
    mine: str | None = None
    walks_in: bool = False  # the target comes to the weapon
    turns: int = 1
    refusals: frozenset = frozenset()


def artillery():
    """Each round, from the first gun that fires it."""
    guns = RULES.under("ordnance.table")
    rounds = {ammo: gun for gun in reversed(guns) for ammo in RULES.under(f"ordnance.table.{gun}")}
    for ammo, gun in rounds.items():
        order = Fire("attacker", target="target", ammo=ammo, setting=30)
        spec = UnitSpec(gun, at=FAR, gunnery=0, ammo={ammo: 1})
        arm = Arm(spec, (("fire", order),), refusals=frozenset({"ordnance.ada"}))
        if ammo.startswith("cruise"):
            afar = replace(spec, at=None, off_board=OffBoard("south", 2))
            arm = Arm(afar, (("targeting", order),), helper=UnitSpec("archers", at=NEAR), turns=2)
        elif ammo in ("homing", "copperhead"):
            orders = (("tag", Tag("helper", "target")), ("fire", order))
            arm = Arm(spec, orders, helper=UnitSpec("lurcher-car", at=NEAR, gunnery=0))
        yield f"{ammo} round", arm
    yield (
        "point-blank shot",
        Arm(
            UnitSpec("thumper", at=BELOW, hidden=True),
            (("point-blank", Fire("attacker")),),
            moves,
            walks_in=True,
        ),
    )
    bomber = UnitSpec("pelican-bomber", at=NEAR, route=(ABOVE,), bombs=(MARK,))
    yield "bomb", Arm(bomber, (), on_the_ground)


def direct_weapons():
    """One of each class, and of each way to deal its damage."""
    kinds = {}
    for name in RULES.under("tacops.weapons"):
        row = f"tacops.weapons.{name}"
        kinds.setdefault((RULES[f"{row}.class"], f"{row}.burst" in RULES), name)
    for (kind, _), name in kinds.items():
        carrier = "rifle-platoon" if kind == "rifle" else "mastiff-tank"
        TYPES[f"{name} carrier"] = replace(TYPES[carrier], weapons=(name,), ammo={})
        arm = Arm(UnitSpec(f"{name} carrier", at=NEAR, gunnery=0))
        if kind == "tag":
            arm = arm._replace(orders=(("tag", Tag("attacker", "target")),))
        yield name, arm


def infantry_war():
    low = {"to-hit": 3, "charge-position": 2}
    yield "small arms", Arm(UnitSpec("british-squad", at=NEAR), dice=low)
    for ammo in ("he", "ap"):
        order = Fire("attacker", target="target", ammo=ammo)
        gunner = UnitSpec("panzer-4e", at=NEAR, exposed=True)
        yield f"{ammo} from a gun", Arm(gunner, (("fire", order),), dice=low)
    sapper = UnitSpec("british-elite-squad", at=BELOW, charges=1)
    throw = Fire("attacker", target="target", weapon="demolition-charge")
    sound = {"fire-table": 7, **low}
    yield "thrown charge", Arm(sapper, (("fire", throw),), dice=sound)
    place = Move("attacker", charge=MARK)
    yield "placed charge", Arm(sapper, (("move", place),), on_the_ground, dice=sound)
    observer = UnitSpec(
        "leader-8-0", at=FAR, battery=Battery(100), state=Start(spotting_round=MARK)
    )
    call = Radio("attacker", MARK, effect=True)
    yield "barrage", Arm(observer, (("targeting", call),), on_the_ground)


def close_quarters():
    for name in ("panzer-3h", "mastiff-tank", "stoat-mek"):
        spec = UnitSpec(name, at=BELOW, facing="N")
        overrun = Move("attacker", (MARK,), overrun=MARK)
        yield f"overrun by {name}", Arm(spec, (("move", overrun),), on_the_ground, refusals=BARRED)
        yield (
            f"close combat by {name}",
            Arm(spec, (("move", Move("attacker", (MARK,))),), has_men, refusals=BARRED),
        )
    for name in ("british-squad", "rifle-platoon", "men-at-arms"):
        advance = Advance("attacker", MARK)
        arm = Arm(UnitSpec(name, at=BELOW), (("advance", advance),), can_fight)
        yield f"close combat by {name}", arm


def mines():
    layer = UnitSpec("archers", at=FAR)
    for kind in ("fascam", "thunder-active"):
        yield f"{kind} mines", Arm(layer, (), moves, mine=kind, walks_in=True)
    # Only a Mek's tread sets off a vibrabomb, but then it strikes whoever is over it.
    tread = (("move", Move("attacker", (BELOW,))),)
    mek = UnitSpec("bailiff-mek", at=NEAR, facing="N")
    yield "vibrabomb mines", Arm(mek, tread, on_the_ground, mine="vibrabomb")


def siege():
    for name in ("ballista", "trebuchet", "archers"):
        yield name, Arm(UnitSpec(name, at=FAR))


ARMS = dict(
    arm for arms in (artillery, direct_weapons, infantry_war, close_quarters, mines, siege)
    for arm in arms()
)  # fmt: skip


@cache
def field(cover):
    return Scenario(
        name=cover,
        turns=1,
        map=Map(3, 12, {MARK: COVERS[cover]}),
        works=(WorkSpec(cover, MARK),) if cover in WORKS else (),
        sides={},
        first="blue",
        unit_types=TYPES,
        figures=RULES,
    )


def scenario_of(arm, target, cover):
    at = "0101" if target.layer else ABOVE if arm.walks_in else MARK
    red = {"target": replace(target, at=at, facing="S"), "other": UnitSpec("spearmen", at="0301")}
    if target.crew:
        red["crew"] = UnitSpec("british-crew", at=at)
    blue = {"attacker": arm.attacker} | ({"helper": arm.helper} if arm.helper else {})
    laid = (MineSpec(MARK, 20, arm.mine, 30),) if arm.mine else ()
    sides = {"blue": Side(units=blue, mines=laid), "red": Side(units=red)}
    scenario = replace(field(cover), turns=arm.turns, sides=sides)
    scenario.__dict__.update(rules=RULES, board=field(cover).board)  # shared, to save time
    return scenario


def orders_of(arm, target):
    if not arm.walks_in:
        return list(arm.orders)
    if target.crew:
        return [("move", Move("crew", (MARK,), push=True)), *arm.orders]
    return [("move", Move("target", (MARK,))), *arm.orders]


def play(arm, target, cover):
    """The battle's events; or a refusal is raised."""
    dice_source = ScriptedDice({}, HITS | STEADY | arm.dice, SeededDice(0))
    battle = Battle._with_dice(scenario_of(arm, target, cover), dice_source)
    orders = orders_of(arm, target)
    while decision := battle.decision:
        due = orders and decision.kind == orders[0][0] and orders[0][1].unit in decision.units
        battle.act(orders.pop(0)[1] if due else Pass())
    assert not orders, "it was never asked"
    return battle.events


def tells_of_target(event, arm):
    if isinstance(event, events.TerrainChanged | events.FlareChanged | events.MinesChanged):
        # A hex that is full of smoke already shows no change, so the next one counts too.
        return event.at in (MARK, ABOVE) and sheds_only(arm)
    if isinstance(event, events.ToHitRolled):
        return event.clause == "tacops.tag" and event.unit == "attacker" and event.hit
    if getattr(event, "unit", "") not in ("target", "crew"):
        return False
    if isinstance(event, events.Remarked):
        return event.clause == "tacops.heat"
    if isinstance(event, events.Rolled) and event.purpose in ("homing", "flechette", "mine"):
        return False  # these only lead up to the result
    return getattr(event, "by", None) == ("" if arm.mine else "attacker")


def sheds_only(arm):
    """Smoke, light and mines change the target's hex, and not the target."""
    harmless = ("smoke", "laser", "illumination", "fascam", "thunder", "vibrabomb")
    return any(ammo.startswith(harmless) for ammo in arm.attacker.ammo or ())


def outcome(arm, target, cover):
    try:
        story = play(arm, target, cover)
    except Refusal as refusal:
        fitting = TOO_HIGH if target.elevation else BARRED if arm.walks_in else set()
        return "refused" if refusal.clause in fitting | arm.refusals else f"refused: {refusal}"
    return "result" if any(tells_of_target(event, arm) for event in story) else "nothing"


def stands_in(target, cover):
    if target.elevation or TYPES[target.type].kind == "vtol":
        return cover == "open"
    return can_stand(RULES, TYPES[target.type], COVERS[cover])


def test_the_targets_are_of_every_kind():
    assert {TYPES[target.type].kind for target in TARGETS.values()} == set(get_args(Kind))


@pytest.mark.parametrize("weapon", ARMS)
def test_each_pairing_gives_a_result_or_a_named_refusal(weapon):
    arm = ARMS[weapon]
    outcomes = {
        (name, cover): outcome(arm, target, cover)
        for (name, target), cover in product(TARGETS.items(), COVERS)
        if arm.against(target) and stands_in(target, cover)
    }
    assert {pair: how for pair, how in outcomes.items() if how not in ("result", "refused")} == {}
    assert "result" in outcomes.values()
