"""A Mek's heat, and what comes of it (meks.heat, meks.shutdown)."""

from typing import Final

from sim.model.events import HeatChanged, Remarked
from sim.model.game import Game
from sim.model.unit import Unit
from sim.rules.meks import bins, condition, criticals, damage, piloting, warrior
from sim.rules.meks.body import SheetBody, body_of, confide
from sim.rules.meks.condition import reached
from sim.rules.meks.records import Explosion
from sim.rules.shared import losses
from sim.rules.shared.rolls import roll

CLAUSE: Final = "meks.heat"
SHUTDOWN: Final = "meks.shutdown"


def warm(game: Game, mek: Unit, points: int) -> None:
    """Heat from outside, of which a turn can bring only so much."""
    mek.tacops.heated = min(mek.tacops.heated + points, mek.rules.tacops_heat_most_a_turn)
    text = f"takes {points} heat, which counts in the next heat phase"
    game.report(mek, Remarked("tacops.heat", text, mek.id))


def cooling(game: Game, mek: Unit) -> int:
    """What it sheds in a turn, as and where it now stands."""
    body = body_of(mek)
    shed, wet = body.sheet.cooling, 0
    if not body.broken and not condition.depth(game, mek):
        return shed
    for index in body.loadout.families.get("heat-sink", []):
        item = body.sheet.items[index]
        each = item.gear.cooling if item.gear else 0
        if not body.works(index):
            shed -= each
        elif condition.is_under_water(game, mek, item.location):
            wet += each
    wet = shed if condition.is_submerged(game, mek) else wet
    return shed + min(wet, mek.rules.meks_heat_most_in_water)


def built_up(mek: Unit) -> int:
    """The heat that this turn has brought so far, with what is sure to come."""
    body, rules = body_of(mek), mek.rules
    points = body.heat_made + mek.tacops.heated
    if body.mode in ("walked", "ran"):
        points += int(rules["meks.heat.ran" if body.mode == "ran" else "meks.heat.walked"])
    if body.parts and "shut-down" not in mek.status:
        points += body.hits("engine") * rules.meks_systems_engine_heat
    return points + (rules.meks_stealth_heat if body.stealthy else 0)


def jump_heat(mek: Unit, hexes: int) -> int:
    if "improved-jump-jet" in body_of(mek).loadout.families:
        hexes = (hexes + 1) // 2
    return max(hexes, mek.rules.meks_heat_least_jump)


def heat_phase(game: Game, mek: Unit) -> None:
    body, before, gained = body_of(mek), mek.tacops.heat, built_up(mek)
    body.heat_made, body.heated, body.mode = 0, 0, "still"
    if not (gained or before or "shut-down" in mek.status):
        return
    shed = min(cooling(game, mek), before + gained)
    mek.tacops.heat = before + gained - shed
    if mek.tacops.heat != before:
        game.report(mek, HeatChanged(mek.id, CLAUSE, mek.tacops.heat, gained, shed))
        condition.refresh(game, mek, CLAUSE)
    if mek.tacops.heat or "shut-down" in mek.status:
        _tend_reactor(game, mek)
        _cook_off(game, mek, body)
        if body.hits("life-support"):
            hits = reached(mek.tacops.heat, mek.rules.meks_heat_life_support)
            warrior.wound(game, mek, hits, CLAUSE, "")


def _tend_reactor(game: Game, mek: Unit) -> None:
    step, down = (
        reached(mek.tacops.heat, mek.rules.meks_shutdown_heats),
        "shut-down" in mek.status,
    )
    runs = not step
    if step and body_of(mek).out_since is None:
        number: int = mek.rules.meks_shutdown_avoid_on[step - 1]
        words = ("restarts", "stays down") if down else ("keeps running", "shuts down")
        runs = number <= 12 and _avoids(game, mek, "shutdown", SHUTDOWN, number, words)
    if runs != down:
        return
    losses.set_status(game, mek, SHUTDOWN, ["shut-down"] * (not runs), ["shut-down"] * runs)
    condition.refresh(game, mek, SHUTDOWN)
    if not runs:
        piloting.call_for(mek, mek.rules.modifier("meks.shutdown.piloting", "shutting down"))


def _avoids(
    game: Game, mek: Unit, purpose: str, clause: str, number: int, words: tuple[str, str]
) -> bool:
    rolled = roll(game.dice(mek.id), purpose)
    passed = rolled.final >= number
    confide(game, mek, rolled.event(mek.id, clause, words[0] if passed else words[1], number))
    return passed


def _cook_off(game: Game, mek: Unit, body: SheetBody) -> None:
    for kind in ("inferno", "explosion"):
        step = reached(mek.tacops.heat, mek.rules[f"meks.heat.{kind}-heats"])
        index = _worst_bin(body, kind == "inferno") if step and mek.in_play else None
        if index is None:
            continue
        number: int = mek.rules[f"meks.heat.{kind}-on"][step - 1]
        if not _avoids(game, mek, "ammunition", CLAUSE, number, ("it holds", "it explodes")):
            _blow_up(game, mek, index)


def _worst_bin(body: SheetBody, infernos: bool) -> int | None:
    """That with the most damage in a shot, and then in all."""
    worst, found = (0, 0), None
    for index in body.working("ammo"):
        ammo, points = body.sheet.items[index].ammo, bins.explosive(body, index)
        counts = ammo is not None and points and (ammo.kind == "inferno" or not infernos)
        if ammo and counts and (ammo.explosion, points) > worst:
            worst, found = (ammo.explosion, points), index
    return found


def _blow_up(game: Game, mek: Unit, index: int) -> None:
    body = body_of(mek)
    item = body.sheet.items[index]
    explosion = Explosion(item.name, item.location, bins.explosive(body, index))
    slots = body.sheet.slots.get(item.location, ())
    if index in slots:  # a one-shot launcher's load has no slot of its own
        criticals.ruin_slot(game, mek, item.location, slots.index(index) + 1, CLAUSE, "")
    bins.empty(game, mek, index, CLAUSE)
    damage.explode(game, mek, explosion, "")
