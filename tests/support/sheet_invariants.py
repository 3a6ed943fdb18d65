"""What must hold in every battle of record sheets, beside what holds in any."""

from collections import Counter
from random import Random

from support import invariants, lances
from support.orders import legal_order, wild_sheet_order

import sim
from sim.lab.players import make_agents
from sim.model import events as ev
from sim.rules.meks.body import body_of, has_sheet

BLIND_ORDERS = 0.15  # in every other battle; `scripted` gives all the rest
SECRETS = (ev.CriticalHit, ev.WarriorHit, ev.AmmoChanged)
LOST_WITH = {"left-torso": "left-arm", "right-torso": "right-arm"}


def check_lances(seed, log, real=False):
    """Play one battle of drawn lances under every check, and return it."""
    try:
        return _play(lances.drawn(seed, real), seed, log)
    except Exception as error:
        again = (
            f"python tools/soak.py --lances {'real' if real else 'own'} --seed {seed} --battles 1"
        )
        words = f"seed {seed}: {error!r}; to see it again, run {again}"
        raise invariants.BrokenInvariant(words) from error


def _play(scenario, seed, log):
    rng, battle = Random(seed), sim.Battle(scenario, seed)
    agents, ledger, sheets = make_agents(scenario, seed), invariants.Ledger(), Sheets()
    orders, fork, forked_at, when = [], None, 0, None
    while decision := battle.decision:
        assert len(orders) < invariants.MOST_DECISIONS, "the battle does not end"
        if rng.randrange(len(orders) + 1) == 0:
            fork, forked_at = battle.fork(), len(orders)
        invariants.the_asked_are_alive(battle._game, decision)
        if seed % 2 and rng.random() < BLIND_ORDERS:
            orders.append(_blind_order(battle, decision, rng))
        else:
            orders.append(agents[decision.side].decide(battle.view(), decision))
        battle.act(orders[-1])  # a refusal is raised, and so fails the battle
        if when != (when := (battle.turn, battle._game.phase)):
            _check(battle, ledger, sheets)
    _check(battle, ledger, sheets)
    for side in scenario.sides:
        told = [e for e in battle.view(side).events if isinstance(e, SECRETS)]
        assert all(battle._game.units[e.unit].side == side for e in told), (
            f"{side} is told a secret"
        )
    if fork and seed % 4 == 0:
        invariants.an_imagined_battle_plays(fork, rng)
        invariants.the_fork_plays_on_alike(battle, fork, orders[forked_at:])
    invariants.the_log_replays(battle, seed, log)
    return battle


def _blind_order(battle, decision, rng):
    view = battle.view()
    if decision.unit and rng.random() < 0.5:
        order = wild_sheet_order(view, decision, rng)
        if view.refusal(order) is None:
            return order
        invariants.a_refusal_changes_nothing(battle, order)
    return legal_order(view, decision, rng)


def _check(battle, ledger, sheets):
    game = battle._game
    ledger.read(battle.events)
    invariants.each_unit_is_found_in_its_hex(game)
    invariants.no_view_holds_a_secret(battle, ledger)
    no_two_meks_share_a_hex(game)
    no_enemy_reads_a_sheet(game)
    for unit in game.units.values():
        if has_sheet(unit):
            sheets.check(unit)


class Sheets:
    """Each sheet as it last stood."""

    def __init__(self):
        self.last = {}

    def check(self, unit):
        body = body_of(unit)
        sheet, now = body.sheet, (dict(body.armour), dict(body.structure), body.shots, body.wounds)
        before = self.last.get(unit.id, (sheet.armour, sheet.structure, body.loadout.full, 0))
        self.last[unit.id] = now
        assert 0 <= body.heat < 100 and (sheet.is_mek or not body.heat), f"{unit.id}'s heat"
        if now != before:
            nothing_grows_back(unit, before, now)
            only_the_whole_fight_on(unit, body)


def nothing_grows_back(unit, before, now):
    for was, left in zip(before[:2], now[:2], strict=True):
        assert all(0 <= left.get(at, 0) <= was[at] for at in was), f"{unit.id} is mended: {left}"
    pairs = zip(before[2], now[2], strict=True)
    assert all(0 <= left <= was for was, left in pairs), f"{unit.id} is reloaded"
    assert now[3] >= before[3], f"{unit.id}'s warrior is healed"


def only_the_whole_fight_on(unit, body):
    if not unit.in_play:
        return
    gone = {at for at in body.sheet.structure if not body.structure.get(at)}
    vital = {"head", "centre-torso"} if body.sheet.is_mek else set(body.sheet.structure) - {"rotor"}
    assert not gone & vital, f"{unit.id} fights on without its {gone & vital}"
    assert body.wounds < 6 and not body.hits("cockpit"), f"{unit.id}'s warrior is dead"
    assert not body.sheet.is_mek or body.hits("engine") < 3, f"{unit.id} has no engine"
    assert gone <= body.lost, f"{unit.id} still uses its {gone - body.lost}"
    if body.sheet.layout == "biped":
        assert {LOST_WITH[at] for at in gone if at in LOST_WITH} <= body.lost, "an arm hangs on"


def no_two_meks_share_a_hex(game):
    """Unless one was halted as it passed through (map.stacking)."""
    meks = Counter(u.at for u in game.units.values() if u.stage == "map" and u.type.kind == "mek")
    for at in [at for at, count in meks.items() if count > 1]:
        orders = [event.order for event in game.events if isinstance(event, ev.Ordered)]
        paths = {one.unit: one.path for one in orders if isinstance(one, sim.Move) and one.path}
        halted = any(at in paths.get(unit.id, ())[:-1] for unit in game.units_at(at))
        assert halted, f"two Meks share {at}"


def no_enemy_reads_a_sheet(game):
    for side, known in game.knowledge.items():
        for enemy in (*known.units.values(), *known.last_seen.values()):
            if enemy.side != side and has_sheet(enemy):
                body = body_of(enemy)
                secrets = body.slots_hit, body.parts, body.broken, body.jammed, body.wounds
                hidden = not any(secrets) and body.shots == body.loadout.full
                assert hidden, f"{side} reads {enemy.id}'s sheet"
