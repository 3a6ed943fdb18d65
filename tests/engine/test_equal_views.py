"""Two games that differ only in red's secrets give blue equal views, in every field."""

from copy import deepcopy
from random import Random

import msgspec
import pytest
from support import lances
from support.generated import TYPES, Draft, load
from support.reachable import difference

import sim
from sim.formats.megamek.library import bundled_sheets, find_unit
from sim.model import events as ev

SECRET = "secret"  # in the id of each unit that the twins do not share
LURKERS = ("british-squad", "german-squad", "rifle-platoon", "mastiff-tank", "thumper")
RED_LEARNS = (ev.Sighted, ev.LostSight, ev.GunObserved, ev.MinesChanged)
# What a record sheet keeps from an enemy in sight.
INWARD = (ev.CriticalHit, ev.WarriorHit, ev.AmmoChanged)


def with_secrets(draft, written, rng):
    """Red gets a hidden unit, a gun off the map, a reserve, mines, and plans of its own."""
    written, tag = deepcopy(written), f"{SECRET}{rng.randrange(1000)}"
    red, (lair, mine, mark) = written["sides"]["red"], rng.sample(draft.hexes, 3)
    off_board = {"edge": "south", "boards": rng.randint(1, 3)}
    red["units"] |= {
        f"{tag}-a": {"type": rng.choice(LURKERS), "at": lair, "hidden": True},
        f"{tag}-b": {"type": rng.choice(["sniper", "long-tom"]), "off_board": off_board},
        f"{tag}-c": {"type": rng.choice(list(TYPES)), "arrives": draft.turns + 1},
    }
    red |= {"mines": [{"at": mine, "density": rng.choice([10, 20])}], "pre_designated": [mark]}
    red |= {"agent": rng.choice(["hold", "scripted"]), "doctrine": {"nerve": rng.random()}}
    red.pop("pre_designate", None)
    picked = {"units": [f"{tag}-a"], "rules": {"tacops.ammunition.percent": 50}}
    written["special_rules"]["picked men"] = picked
    return written


def twins(seed):
    draft, rng = Draft(Random(seed)), Random(seed)
    written, scenarios = draft.written(), []
    while len(scenarios) < 2:
        try:
            scenario = load(with_secrets(draft, written, rng))
        except sim.InputError:  # it was given a hex where it cannot hide
            continue
        scenarios.append(scenario)
    return [sim.Battle(scenario, seed) for scenario in scenarios]


def inwardly_worn(name, rng):
    """A record sheet whose pilot, wounds, bins and cockpit slots are drawn afresh."""
    sheet = find_unit(name).sheet
    places = [
        f"{part} {n}" for part, slots in sheet.slots.items() for n in range(1, len(slots) + 1)
    ]
    held = {place: sheet.in_slot(place) for place in places}
    bins = [place for place, at in held.items() if isinstance(at, int) and sheet.items[at].ammo]
    state = {"shots": {place: rng.randint(2, 4) for place in bins}}
    if sheet.is_mek:
        state |= {"wounds": rng.randint(0, 2), "slots_hit": {"head": rng.choice([[], [1], [6]])}}
    # Its worth is no secret, and would otherwise follow its pilot's skill.
    return {"type": name, "points": 100, "piloting": rng.randint(2, 3), "state": state}


def lance_twins(seed):
    """Red's lance differs within, and so do a hidden record sheet and one that never comes."""
    rng, names = Random(seed), sorted(bundled_sheets())
    blue, red = rng.sample(names, 3), rng.sample(names, 3)
    woods = {"0101 0106 0601 0606 0303": {"woods": "light"}}
    ground = {"size": "6x6", "terrain": woods | {"0403": {"water": 1}, "0404": {"water": 2}}}

    def scenario():
        units = [[{"type": name} for name in blue], [inwardly_worn(name, rng) for name in red]]
        written = lances.written(Random(seed), units, ground) | {"turns": 3}
        tag, lair = f"{SECRET}{rng.randrange(1000)}", rng.choice(["0106", "0601", "0606"])
        written["sides"]["red"]["units"] |= {
            f"{tag}-a": {"type": rng.choice(["talbot", "whippet"]), "at": lair, "hidden": True},
            f"{tag}-b": {"type": rng.choice(names), "arrives": 4},
        }
        return load(written)

    return [sim.Battle(scenario(), seed) for _ in range(2)]


def shown(event):
    """The rules give a secret away."""
    if isinstance(event, ev.Sighted | ev.GunObserved):
        return event.side == "blue" and SECRET in event.unit
    return event.turn > 0 and "mine" in getattr(event, "purpose", "")


def in_the_open(battle):
    """All that has happened, whoever saw it, but for red's secrets and what red has learnt."""
    return [
        msgspec.structs.replace(event, seen_by=())
        for event in battle.events
        if SECRET not in repr(event)
        and not isinstance(event, INWARD)
        and getattr(event, "purpose", "") not in ("piloting", "consciousness")
        and not (isinstance(event, RED_LEARNS) and event.seen_by == ("red",))
    ]


def on_to_blue(battle, orders, rng):
    """Red's other units do the same in both games. Its secret ones lie low."""
    while (decision := battle.decision) and decision.side == "red":
        key = battle.turn, decision.kind, decision.unit, decision.target
        if SECRET in decision.unit:
            battle.act(sim.Pass())
            continue
        if key not in orders:
            orders[key] = rng.choice(battle.view().legal_orders())
        battle.act(sim.Pass() if battle.view().refusal(orders[key]) else orders[key])
    return decision


def answers(view, orders):
    """The view itself, what it says of some orders, and a battle imagined from it."""
    forecasts = [view.forecast(order) for order in orders]
    harm = [[f.harm_to(unit) for unit in view.enemies] for f in forecasts if f]
    imagined = view.imagine(Random(0))
    named = [view.unit(unit.id) for unit in (*view.enemies, *view.observed)]
    told = [view.legal_orders(), forecasts, harm, named, sized_up(view)]
    return [view, *told, imagined.scenario, imagined.events, imagined.view("red").units]


def sized_up(view):
    """What it makes of each record sheet in sight."""
    foes = [view.handling(foe) for foe in view.enemies if foe.plays_by.has_sheets]
    return [
        (it.aim(4), it.jump(), it.footing(), it.heat_effects(20), it.firepower()) for it in foes
    ]


def views_compared(seed, pair=twins):
    battles, rng, orders, alike, count = pair(seed), Random(seed), {}, {}, 0
    while on_to_blue(battles[0], orders, rng) and on_to_blue(battles[1], orders, rng):
        one, other = map(in_the_open, battles)
        if one != other or any(shown(event) for battle in battles for event in battle.events):
            break
        legal = battles[0].view().legal_orders()
        tried = rng.sample(legal, min(3, len(legal)))
        found = difference(*(answers(battle.view(), tried) for battle in battles), alike)
        assert not found, f"seed {seed}: {found}"
        count += 1
        for battle in battles:
            battle.act(tried[0])
    return count


def test_games_that_differ_only_in_secrets_give_equal_views():
    assert sum(map(views_compared, range(16))) > 60


def test_so_do_games_that_differ_only_inside_their_record_sheets():
    assert sum(views_compared(seed, lance_twins) for seed in range(8)) > 60


def strangers_named(seed):
    """The events of a side's view that name an enemy whom it has neither seen nor traced."""
    battle, rng = sim.Battle(load(Draft(Random(seed)).written()), seed), Random(seed)
    while battle.decision:
        battle.act(rng.choice(battle.view().legal_orders()))
    for side, enemy in (("blue", "red"), ("red", "blue")):
        events = battle.view(side).events
        met = {event.unit for event in events if isinstance(event, ev.Sighted | ev.GunObserved)}
        strangers = battle.scenario.sides[enemy].units.keys() - met
        assert {event.seen_by for event in events} == {(side,)}
        yield from (e for e in events if any(f"'{name}'" in repr(e) for name in strangers))


def test_no_event_names_an_enemy_that_was_never_met():
    assert not [event for seed in range(40) for event in strangers_named(seed)]


def test_a_gun_and_its_type_are_known_once_its_shell_is_seen_to_land():
    gun = {"type": "long-tom", "off_board": {"edge": "south", "boards": 1}}
    sides = {
        "blue": {"units": {"tank": {"type": "mastiff-tank", "at": "0101"}}},
        "red": {"pre_designated": ["0909"], "units": {"gun": gun}},
    }
    battle = sim.Battle(load({"turns": 3, "map": {"size": "12x12"}, "sides": sides}), 1)
    assert list(battle.view("blue").scenario.unit_types) == ["mastiff-tank"]
    with pytest.raises(KeyError, match="blue has no unit 'gun', sees none"):
        battle.view("blue").unit("gun")
    while decision := battle.decision:
        battle.act(sim.Fire("gun", "0909") if decision.kind == "targeting" else sim.Pass())
    view = battle.view("blue")
    assert (view.unit("gun").type_name, view.unit("gun").ammo) == ("long-tom", {})
    assert list(view.scenario.unit_types) == ["long-tom", "mastiff-tank"]


def test_a_copy_of_a_battle_still_knows_the_types_of_dead_enemies():
    sides = {
        "blue": {"units": {"tank": {"type": "mastiff-tank", "at": "0101"}}},
        "red": {
            "units": {
                "men": {"type": "rifle-platoon", "at": "0102"},
                "gun": {"type": "long-tom", "off_board": {"edge": "south", "boards": 1}},
                "far": {"type": "mastiff-tank", "at": "0909", "hidden": True},
            }
        },
    }
    battle = sim.Battle(load({"turns": 30, "map": {"size": "12x12"}, "sides": sides}), 1)
    while battle.view("blue").enemies:
        fires = (battle.decision.side, battle.decision.kind) == ("blue", "fire")
        shots = [order for order in battle.view().legal_orders() if isinstance(order, sim.Fire)]
        battle.act(shots[0] if fires and shots else sim.Pass())
    assert [unit.id for unit in battle.view("red").units] == ["gun", "far"]
    known = battle.fork().view("blue").scenario.unit_types
    assert sorted(known) == ["mastiff-tank", "rifle-platoon"]
