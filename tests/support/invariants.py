"""What must hold in every battle, whatever the scenario and the orders."""

import dataclasses
import re
from collections import Counter
from random import Random

import msgspec
from support.generated import scenario_for
from support.orders import legal_order, wild_order

import sim
from sim.formats.clauses import clauses
from sim.formats.log_file import read_log, write_log
from sim.lab.replay import verify
from sim.model import events as ev

MOST_DECISIONS = 5000
WILD_ORDERS = 0.3
SHELLFIRE = ("indirect", "short", "direct", "flak", "point-blank", "ada")
SQUADS_IN = {"sangar": "sangar.capacity", "foxhole": "asl.foxhole", "trench": "asl.trench"}
OWN_SIDE_ONLY = (ev.Ordered, ev.ShellFired, ev.FireAdjusted, ev.UnitPlaced)
UNIT_NAME = re.compile(rb"(?:blue|red)\dx(?:-crew)?[\w/.'-]*")


class BrokenInvariant(AssertionError):
    pass


def check_battle(seed, log):
    """Play one generated battle under every check, and return it. `log` is a scratch file."""
    try:
        return _play(seed, log)
    except Exception as error:
        again = f"python tools/soak.py --seed {seed} --battles 1"
        raise BrokenInvariant(f"seed {seed}: {error!r}; to see it again, run {again}") from error


def _play(seed, log):
    rng, battle = Random(seed), sim.Battle(scenario_for(seed), seed)
    ledger, orders, fork, forked_at = Ledger(), [], None, 0
    while decision := battle.decision:
        assert len(orders) < MOST_DECISIONS, "the battle does not end"
        if rng.randrange(len(orders) + 1) == 0:  # each decision is as likely to be the one kept
            fork, forked_at = battle.fork(), len(orders)
        the_asked_are_alive(battle._game, decision)
        orders.append(_order(battle, decision, rng))
        battle.act(orders[-1])
        if ledger.read(battle.events):
            shells_are_conserved(battle._game, ledger)
            no_work_is_overfull(battle._game)
            each_unit_is_found_in_its_hex(battle._game)
            no_view_holds_a_secret(battle, ledger)
    ledger.read(battle.events)
    shells_are_conserved(battle._game, ledger)
    for side in battle.scenario.sides:
        no_news_holds_a_secret(battle, side)
    if fork:
        an_imagined_battle_plays(fork, rng)
        the_fork_plays_on_alike(battle, fork, orders[forked_at:])
    the_log_replays(battle, seed, log)
    return battle


def _order(battle, decision, rng):
    view = battle.view()
    if rng.random() < WILD_ORDERS:
        order = wild_order(view, decision, list(battle._game.units), rng)
        if view.refusal(order) is None:
            return order
        a_refusal_changes_nothing(battle, order)
    return legal_order(view, decision, rng)


class Ledger:
    """Folded from the events alone, to hold the state against."""

    def __init__(self):
        self.count = 0
        self.fired, self.in_the_air = set(), set()
        self.spent = Counter()
        self.gone = set()
        self.last_order = {}
        self.mines_shown = set()

    def read(self, events):
        fresh, self.count = events[self.count :], len(events)
        for event in fresh:
            self._the_dead_do_not_act(event)
            self._count_shells(event)
            if isinstance(event, ev.MinesChanged):
                self.mines_shown.update((side, event.at) for side in event.seen_by)
        return bool(fresh)

    def _count_shells(self, event):
        if isinstance(event, ev.ShellFired):
            assert event.shell not in self.fired, f"fired twice: {event}"
            self.fired.add(event.shell)
            self.in_the_air.add(event.shell)
            self.spent[event.unit, event.ammo] += event.turn > 0 and event.manner in SHELLFIRE
        elif isinstance(event, ev.ShellLanded):
            assert event.shell in self.in_the_air, f"not in the air: {event}"
            self.in_the_air.remove(event.shell)

    def _the_dead_do_not_act(self, event):
        unit = getattr(event.order if isinstance(event, ev.Ordered) else event, "unit", "")
        if unit in self.gone and isinstance(event, ev.ShotFired | ev.ShellFired):
            # A battery finishes its fire for effect whatever befalls the observer.
            declared = self.last_order.get(unit) == event.turn or event.manner == "fire-for-effect"
            assert declared, f"the dead fire a shot that was never declared: {event}"
        elif unit in self.gone:
            acts = ev.Ordered | ev.UnitMoved | ev.UnitPlaced | ev.UnitDestroyed | ev.UnitExited
            assert not isinstance(event, acts | ev.StatusChanged), f"the dead act: {event}"
        elif isinstance(event, ev.UnitDestroyed | ev.UnitExited):
            self.gone.add(unit)
        elif isinstance(event, ev.Ordered):
            self.last_order[unit] = event.turn


def the_asked_are_alive(game, decision):
    for name in decision.units:
        assert game.units[name].stage not in ("destroyed", "exited"), f"the dead in {decision}"


def shells_are_conserved(game, ledger):
    """Fired = landed + in the air; and loaded = left + declared + fired."""
    assert ledger.in_the_air == {shell.id for shell in game.shells()}, "shells are not conserved"
    for shell in game.shells():
        assert shell.due >= game.turn, f"overdue: {shell}"
    for unit in game.units.values():
        for ammo, loaded in (unit.spec.ammo or {}).items():
            declared = sum((shot.unit, shot.ammo) == (unit.id, ammo) for shot in game.declared)
            left = loaded - declared - ledger.spent[unit.id, ammo]
            assert unit.ammo[ammo] == left >= 0, f"{unit.id} should have {left} {ammo}"


def no_work_is_overfull(game):
    """A sangar's room is for both sides together; a foxhole's or a trench's is for each."""
    inside = {}
    for unit in game.units.values():
        if unit.inside and unit.stage == "map":
            assert unit.at in game.works, f"{unit.id} is inside nothing"
            kind = game.works[unit.at].kind
            holder = "" if kind == "sangar" else unit.side
            inside.setdefault((unit.at, kind, holder), []).append(unit)
    for (at, kind, _), units in inside.items():
        names = [unit.id for unit in units]
        room = game.rules[f"{SQUADS_IN[kind]}.squads"]
        assert sum(unit.type.size for unit in units) <= room, f"{names} overfill {at}"
        assert sum(unit.type.kind == "gun" for unit in units) <= room, f"{names} overfill {at}"
        assert all(unit.type.holds_works for unit in units), f"{names} are inside {at}"
        assert len({u.side for u in units if not u.abandoned}) <= 1, f"{names} share {at}"


def each_unit_is_found_in_its_hex(game):
    """The index by hex, against a plain look at every unit."""
    standing = {}
    for unit in game.units.values():
        if unit.stage == "map" and not unit.elevation:
            standing.setdefault(unit.at, set()).add(unit.id)
    indexed = [at for known in game.knowledge.values() for at in known.stacks]
    for at in {*standing, *indexed}:
        found = {unit.id for unit in game.units_at(at)}
        assert found == standing.get(at, set()), f"a unit is mislaid at {at}"
    for side, known in game.knowledge.items():
        in_sight = {u.id: u.at for u in known.units.values() if u.side != side and u.at}
        assert known.spotted == in_sight, f"{side} has mislaid an enemy"


def no_view_holds_a_secret(battle, ledger):
    for side in battle.scenario.sides:
        view = battle.view(side)
        for enemy in view.enemies:
            real = battle._game.units[enemy.id]
            assert real.in_play and "hidden" not in real.status, f"{side} sees {enemy.id}"
            assert (enemy.at, enemy.status) == (real.at, real.status), f"{enemy.id} is misread"
            partner = battle._game.units.get(enemy.crew or enemy.serves or "")
            assert not partner or "hidden" not in partner.status, f"{enemy.id} betrays a partner"
        for enemy in (*view.enemies, *view.last_seen, *view.observed):
            records = (enemy.boresight, enemy.adjusted, enemy.ranged_in, enemy.mission, enemy.ammo)
            assert not any(records) and not enemy.route, f"{side} reads {enemy.id}'s records"
        assert all(shell.side == side for shell in view.shells), f"{side} sees an aim point"
        assert all((side, mine.at) in ledger.mines_shown for mine in view.mines), "an unseen mine"
        assert not view.scenario.sides[view.enemy].units, f"{side} has the order of battle"


def no_news_holds_a_secret(battle, side):
    """No enemy is named before it is seen or its gun is placed, and no enemy order ever is."""
    units = battle._game.units
    known = {name for name, unit in units.items() if unit.side == side}
    for event in battle.view(side).events:
        if isinstance(event, ev.Sighted | ev.GunObserved):
            known.add(event.unit)
        elif (
            isinstance(event, ev.ShotFired | ev.ToHitRolled | ev.Boresighted)
            and event.unit not in known
        ):
            known |= _dead_firer(battle, event)
        if isinstance(event, OWN_SIDE_ONLY):
            owner = event.side if hasattr(event, "side") else units[event.unit].side
            assert owner == side, f"{side} is told {event}"
        for name in map(bytes.decode, UNIT_NAME.findall(msgspec.json.encode(event))):
            guessed = isinstance(event, ev.Ordered)
            assert name in known or name not in units or guessed, f"{side} is told {event}"


def _dead_firer(battle, event):
    """A shot gives its firer away, and one killed since declaring it cannot be sighted."""
    name = event.unit
    deaths = [e for e in battle.events if isinstance(e, ev.UnitDestroyed) and e.unit == name]
    return {name} if deaths and (deaths[0].turn, deaths[0].phase) == (event.turn, "fire") else set()


def a_refusal_changes_nothing(battle, order):
    game, decision = battle._game, battle.decision
    before = game.copy()
    try:
        battle.act(order)
    except sim.Refusal as refusal:
        note = ev.Refused(decision.side, order, refusal.clause, refusal.reason)
    else:
        raise AssertionError(f"the view refuses {order}, and the battle takes it")
    assert game.dice_source.counts == before.dice_source.counts, f"refusing {order} drew a die"
    unchanged = (
        dataclasses.replace(before, dice_source=game.dice_source) == game
        and battle.decision == decision
    )
    assert unchanged, f"refusing {order} changed the game"
    assert note.clause in clauses(), f"no known clause refuses {order}: {note.clause}"
    battle._note(note, decision.side)  # forks and replays lack it, so it must make no difference


def an_imagined_battle_plays(battle, rng):
    imagined = battle.view().imagine(rng)
    assert imagined.decision == battle.decision, f"imagined at {imagined.decision}"
    while imagined.decision and imagined.turn == battle.turn:
        imagined.act(legal_order(imagined.view(), imagined.decision, rng))


def the_fork_plays_on_alike(parent, fork, orders):
    """It plays after its parent has finished, so that any state they share would show."""
    for order in orders:
        fork.act(order)
    assert fork.result == parent.result, "a fork ends otherwise than its parent"


def the_log_replays(battle, seed, path):
    write_log(path, battle.scenario, seed, battle.events)
    # Building the map again is slow, so most replays borrow it.
    divergence = verify(read_log(path), battle.scenario if seed % 8 else None)
    assert divergence is None, f"the log does not replay: {divergence}"
