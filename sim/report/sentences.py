"""Any one event, in words. Nothing here knows what came before it.

Write a sentence in the singular, opening with the unit's name; `describe` fits it to a plural name.
"""

from collections.abc import Callable
from typing import Any

import msgspec

from sim.model import events as ev
from sim.model.orders import Order
from sim.model.sheet import Sheet
from sim.report import ground_words, harm_words, roll_words, sheet_words
from sim.report.phrases import (
    aimed_at,
    aside,
    if_any,
    in_the_plural,
    looks_plural,
    possessive,
    thrown,
)
from sim.report.victory_words import ending
from sim.report.words import (
    FACINGS,
    figure,
    off_board_words,
    printable,
    round_name,
    several,
    spaced,
)

_NO_BLAST = ("illumination", "laser-inhibiting", "smoke")
_MANNERS = {"short": "short indirect", "ada": "air defence"}
_SURE = {"indirect.ranged-in": "it is ranged in, and needs no roll"}
# Told once, for a reader who does not know BattleTech.
ROUNDS = {
    "he": "HE is high explosive",
    "ada": "an ADA missile is for aircraft",
    "cluster": "cluster rounds spread bomblets",
    "copperhead": "a copperhead flies to a target marked by a TAG spotting laser",
    "homing": "a homing missile flies to a target marked by a TAG spotting laser",
    "non-homing": "a non-homing missile explodes as a shell does",
    "flechette": "flechettes are darts, for use on infantry",
    "fascam": "FASCAM lays a minefield",
    "fascam-clan": "FASCAM lays a minefield",
    "thunder-active": "it lays a minefield",
    "vibrabomb": "it lays mines that a Mek's tread sets off",
    "inferno": "inferno rounds start fires",
    "laser-inhibiting": "its smoke weakens lasers",
}
_SCORED_FOR = {"hexes": "for objectives", "exits": "for the exit", "destroyed": "for enemy losses"}
_CALLS = {"spotting-round": "a spotting round", "fire-for-effect": "the full barrage"}
_NAMED_ROUNDS = {"": "shot", "he": "shell", "fire-for-effect": "barrage"} | {
    name: spaced(name) for name in ("stone", "bolt", "bomb", "spotting-round")
}


def describe(event: ev.Event) -> str:
    """One event in words, safe to print."""
    text, name = sentence(event), getattr(event, "unit", "")
    return printable(in_the_plural(text, name) if looks_plural(name) else text)


def sentence(event: ev.Event) -> str:
    return _SENTENCES[type(event)](event)


def _order(order: Order) -> str:
    parts = msgspec.to_builtins(order)
    verb, unit = parts.pop("order"), parts.pop("unit", "")
    return f"{unit} {verb}".strip() + aside(_details(parts))


def _details(value: object) -> str:
    """A volley holds a record for each of its weapons."""
    if isinstance(value, dict):
        return ", ".join(f"{key} {_details(part)}" for key, part in value.items())
    if isinstance(value, tuple | list):
        return " ".join(f"[{_details(v)}]" if isinstance(v, dict) else str(v) for v in value)
    return str(value)


def _turn_began(e: ev.TurnBegan) -> str:
    rolls = ", ".join(f"{side} rolls {thrown(faces)}" for side, faces in e.dice.items())
    return f"{e.first} {'loses the initiative, so ' * bool(rolls)}acts first{aside(rolls)}"


def placed(e: ev.UnitPlaced, sheet: Sheet | None = None) -> str:
    if e.off_board:
        place = off_board_words(e.off_board)
    else:
        place = f"at {e.at}" if e.at else f"aloft at {e.sky}, altitude {e.elevation}"
    state = aside("inside the works" * e.inside, *e.status)
    name = e.unit + aside(sheet.name if sheet else spaced(e.type) * (e.unit != e.type))
    return f"{e.side} {'now has' if e.turn else 'has'} {name} {place}{state}"


def _moved(e: ev.UnitMoved) -> str:
    height = f"height {e.elevation}" * bool(e.elevation)
    state = aside(f"facing {FACINGS[e.facing % 6]}", "inside the works" * e.inside, height)
    return f"{e.unit} is now at {e.at or e.sky}{state}"


def _shot(e: ev.ShotFired) -> str:
    strength = aside(f"firepower {figure(e.strength)}" * bool(e.strength))
    if e.manner == "physical":
        return sheet_words.blow(e)
    if e.manner == "overrun":
        return f"{e.unit} overruns {e.at}{strength}"
    verb = {"placed": "sets off", "thrown": "throws"}.get(e.manner, "fires")
    return f"{e.unit} {verb} its {spaced(e.weapon)}{aimed_at(e.target, e.at)}{strength}"


def _fired(e: ev.ShellFired) -> str:
    if e.manner == "bomb":
        return f"{e.unit} drops a bomb on {e.aim}"
    if e.manner in _CALLS:
        return f"{e.unit} calls down {_CALLS[e.manner]} on {e.aim} ({_battery(e.weapon)})"
    manner = _MANNERS.get(e.manner, e.manner) * (e.manner != "machine")
    how = aside(spaced(e.weapon), manner, several(e.range, "hex", "hexes"))
    text = f"{e.unit} fires {_a_round(e.ammo)}{aimed_at(e.target, e.aim)}{how}"
    if e.lands > e.turn:
        text += f", due on turn {e.lands}"
        text += f"; it will need {e.number} or more" if e.number is not None else ""
    unrolled = e.sure and e.manner != "machine"  # a machine has rolled already
    return text + f"; {_SURE.get(e.sure, 'it needs no roll to aim')}" * bool(unrolled)


def _a_round(ammo: str) -> str:
    if ammo in ("he", "smoke"):
        return round_name(ammo)
    name = ammo if ammo in ("stone", "bolt") else f"{round_name(ammo)} round"
    return f"{'an' if name[0] in 'aeiouA' else 'a'} {name}"


def _battery(weapon: str) -> str:
    calibre = weapon.removeprefix("oba-")
    return f"{calibre} mm guns off the map" if calibre.isdigit() else spaced(weapon)


def whose(shell: str, ammo: str = "") -> str:
    gun = shell.rpartition("@")[0]
    thing = _NAMED_ROUNDS.get(ammo) or f"{round_name(ammo)} round"
    return f"{possessive(gun)} {thing}" if gun else f"an enemy {thing}"


def _scattered(e: ev.ShellScattered) -> str:
    unit = ("hex", "hexes") if e.direction in FACINGS else ("inch", "inches")
    rolls = f"rolls {e.dice[0]} for the direction" if e.dice else ""
    if e.dice[1:]:
        rolls += f", and {thrown(e.dice[1:])} for the distance"
    elif e.dice:
        rolls += ", and goes as far as it missed by"
    return f"{whose(e.shell)} strays {several(e.distance, *unit)} {e.direction}{aside(rolls)}"


def _landed(e: ev.ShellLanded) -> str:
    shell = whose(e.shell, e.ammo)
    if e.lost:
        return f"{shell} is lost, and harms nothing"
    radius = "radius" if e.ammo in _NO_BLAST else "blast radius"
    blast = aside(f"{radius} {e.radius}" * bool(e.radius))
    if e.elevation:
        return f"{shell} bursts at height {e.elevation}{if_any('over', e.at)}{blast}"
    return f"{shell} lands {f'at {e.at}' if e.at else 'off the map'}{blast}"


def _adjusted(e: ev.FireAdjusted) -> str:
    if e.ranged_in:
        return f"{e.unit} is ranged in on {e.at} by {e.spotter}, and will hit it with no roll"
    watched = f"{several(e.misses, 'miss', 'misses')} watched"
    return f"{possessive(e.unit)} aim at {e.at} is corrected by {e.spotter} ({watched})"


def _boresighted(e: ev.Boresighted) -> str:
    if not e.target:
        return f"{e.unit} stops tracking its target, and loses the boresight bonus to hit"
    held = several(e.turns, "turn") * bool(e.turns)
    if e.clause == "boresight.reveal":
        return f"{e.unit} has been tracking {e.target} in secret{if_any('for', held)}"
    so_far = aside("boresighting", f"{held} so far" * bool(held))
    return f"{e.unit} tracks {e.target}, to make a later shot easier{so_far}"


def _remarked(e: ev.Remarked) -> str:
    """A remark about a unit may be what it does, or what its shell does."""
    if not e.unit:
        return e.text + aside(e.at)
    first, _, rest = e.text.partition(" ")
    if first == "its":
        return f"{possessive(e.unit)} {rest}{aside(e.at)}"
    return f"{e.unit}{':' * (not first.endswith(('s', 'cannot')))} {e.text}{aside(e.at)}"


def _flare(e: ev.FlareChanged) -> str:
    return f"a flare lights {e.at} (radius {e.radius})" if e.at else "a flare goes out"


def _scored(e: ev.Scored) -> str:
    cause = _SCORED_FOR.get(e.condition, f"({e.condition})")
    return f"{e.side} scores {several(e.points, 'point')} {cause}"


def _explained(e: ev.Explained) -> str:
    options = "; ".join(f"{option} ({score:.3g})" for option, score in e.options)
    return f"{e.side} weighs{if_any('for', e.unit)}: {options or 'nothing'}"


_SENTENCES: dict[type[ev.Event], Callable[[Any], str]] = {
    ev.TurnBegan: _turn_began,
    ev.Ordered: lambda e: f"{e.side} orders: {_order(e.order)}",
    ev.WorkPlaced: lambda e: f"a {e.kind} stands at {e.at}{aside(e.side or '')}",
    ev.WorkDestroyed: lambda e: f"the {e.kind} at {e.at} is destroyed{if_any('by', e.by)}",
    ev.UnitPlaced: placed,
    ev.UnitMoved: _moved,
    ev.UnitExited: lambda e: f"{e.unit} leaves the map",
    ev.UnitHarmed: harm_words.harmed,
    ev.UnitUnharmed: lambda e: f"{e.unit} is unharmed{if_any('by', e.by)}: {e.reason}",
    ev.UnitReduced: harm_words.reduced,
    ev.UnitDestroyed: harm_words.destroyed,
    ev.StatusChanged: harm_words.status,
    ev.GunManned: lambda e: f"{e.unit} is {f'manned by {e.crew}' if e.crew else 'abandoned'}",
    ev.Sighted: lambda e: f"{e.side} sights {e.unit}",
    ev.LostSight: lambda e: f"{e.side} loses sight of {e.unit}",
    ev.GunObserved: lambda e: f"{e.side} traces the shell to {e.unit}{if_any('at', e.at)}",
    ev.ShotFired: _shot,
    ev.ShellFired: _fired,
    ev.ShellScattered: _scattered,
    ev.ShellLanded: _landed,
    ev.ToHitRolled: roll_words.to_hit,
    ev.Rolled: roll_words.rolled,
    ev.FireAdjusted: _adjusted,
    ev.Boresighted: _boresighted,
    ev.TerrainChanged: lambda e: ground_words.terrain_change(None, e.terrain).replace("{0}", e.at),
    ev.MinesChanged: ground_words.minefield,
    ev.FlareChanged: _flare,
    ev.Remarked: _remarked,
    ev.CriticalHit: sheet_words.critical,
    ev.WarriorHit: sheet_words.wounded,
    ev.HeatChanged: sheet_words.heat,
    ev.AmmoChanged: sheet_words.ammunition,
    ev.SpeedChanged: sheet_words.speed,
    ev.JamChanged: sheet_words.jam,
    ev.LocationFlooded: sheet_words.flooded,
    ev.HexHeld: lambda e: f"{e.side} holds the objective at {e.at}",
    ev.Scored: _scored,
    ev.BattleEnded: ending,
    ev.Refused: lambda e: f"{e.side} is refused {_order(e.order)}: {e.reason} [{e.clause}]",
    ev.Explained: _explained,
    ev.Undone: lambda e: (
        f"{e.side} takes back his orders from turn {e.reached} to here, after "
        f"{several(e.rolls, 'roll')} and {several(e.discoveries, 'discovery', 'discoveries')}"
    ),
    ev.Paused: lambda e: "the battle is paused here",
}
