"""Damage, losses and changes of state in words, each with its cause."""

from collections import Counter
from collections.abc import Sequence

from sim.model import events as ev
from sim.model.sheet import Sheet
from sim.report import sheet_words
from sim.report.phrases import aside, if_any, listed, possessive
from sim.report.words import several, spaced

DAMAGE = "tacops.damage"  # cited for what follows from damage: a part torn off, a leg lost, death
_SOURCES = {
    "asl.bombardment": "bombardment",
    "machine.mishap": "mishap",
    "ordnance.fascam": "mines",
    "ordnance.thunder-active": "mines",
    "ordnance.vibrabomb": "vibrabombs",
    "tacops.fire": "flames",
}
_DEATHS = {
    "asl.immobilisation": "the crew bails out",
    "asl.melee": "cut down while trying to flee",
    "asl.rally": "the last of the men desert",
    "asl.recovery": "captured and spiked",
    "asl.rout": "broken, with no safe way to flee",
    "asl.shock": "the crew never recovers",
    "map.bog": "swallowed by quicksand",
    "map.bridge": "the bridge gives way",
    "map.ice": "the ice gives way",
    "map.magma": "lost in the magma",
    "map.water": "it sinks",
    "asl.wounds": "the wound is mortal",
    "sangar.overrun": "crushed with the sangar",
    "sangar.recovery": "captured and spiked",
    "tacops.critical": "a critical hit",
    DAMAGE: "a vital part is shot through",
}
_STATES = {
    "bogged": "bogged down",
    "disarmed": "without its main gun",
    "exposed": "open-hatched",
    "melee": "in melee",
    "pushing": "busy with manhandling",
    "unconfirmed-kill": "silent, and perhaps a wreck",
    "weapon-jammed": "clearing a jammed machine gun",
    "weapon-lost": "without its machine gun",
}
# Told once, for a reader who does not know the game that the word comes from.
MEANINGS = {
    "bogged": "a bogged unit cannot move until it rolls to get free",
    "broken": "a broken unit cannot fight, and flees until it rallies",
    "desperate": "a desperate unit is harder to rally",
    "pinned": "a pinned unit moves no further this turn, and fires at half strength",
    "melee": "units in melee are locked in close combat",
    "prone": "a prone Mek can only turn or try to stand, and fires badly",
    "shut-down": "a Mek that is shut down cannot move or fire until it cools",
    "shocked": "a shocked tank does nothing until it recovers",
    "stunned": "a stunned crew does nothing more this turn",
}


def harmed(e: ev.UnitHarmed) -> str:
    if e.structure_there is not None:
        return sheet_words.hits([e])
    if e.location:
        return hits([e])
    left = aside(f"{e.men} left")
    return f"{e.unit} loses {several(e.points, 'man', 'men')}{if_any('to', _source(e))}{left}"


def hits(taken: Sequence[ev.UnitHarmed]) -> str:
    """One attack's damage. What falls off with a side torso was not hit, and is told apart."""
    struck = [hit for hit in taken if hit.clause != DAMAGE]
    torn = [hit.location.removesuffix("-rear") for hit in taken if hit.clause == DAMAGE]
    torsos = [part.replace("arm", "torso") for part in torn]
    lost = [spaced(part) for part in dict.fromkeys(torsos + torn)]
    deeds = [_struck(struck)] if struck else []
    deeds += [f"loses its {listed(lost)}"] * bool(lost)
    left = f"{taken[-1].armour} armour and structure left in all"
    return f"{taken[-1].unit} {', and '.join(deeds)} ({left})"


def _struck(taken: Sequence[ev.UnitHarmed]) -> str:
    places = Counter[str]()
    for hit in taken:
        places[spaced(hit.location)] += hit.points
    damage, source = f"takes {places.total()} damage", if_any("from", _source(taken[-1]))
    if len(places) == 1:
        return f"{damage} to the {_part(taken[0].location)}{source}"
    return f"{damage}{source}: {', '.join(f'{at} {points}' for at, points in places.items())}"


def _part(location: str) -> str:
    return f"{location} side" if location in ("left", "right") else spaced(location)


def _source(e: ev.UnitHarmed | ev.UnitDestroyed) -> str:
    if thing := _SOURCES.get(e.clause):
        return f"{possessive(e.by) if e.by else 'the'} {thing}"
    return e.by


def destroyed(
    e: ev.UnitDestroyed, last_hit: str = "", last_part: str = "", sheet: Sheet | None = None
) -> str:
    """One location is enough to lose, however much armour the others have left."""
    cause = _DEATHS.get(e.clause) or sheet_words.death(e, sheet, last_hit, last_part)
    if e.clause == DAMAGE and last_hit:
        cause = f"its {_part(last_hit.removesuffix('-rear'))} is shot through"
    told = f"{e.unit} is destroyed{if_any('at', e.at)}{if_any('by', _source(e))}"
    return told + f": {cause}" * bool(cause)


def reduced(e: ev.UnitReduced) -> str:
    if e.clause == "sangar.deploy":
        return f"{e.unit} splits into two half-squads, so that one can take over the gun"
    return f"{e.unit} is reduced to a half-squad{if_any('by', e.by)}"


def status(e: ev.StatusChanged) -> str:
    if e.clause == DAMAGE and e.gained == ("immobile",):
        return f"{e.unit} loses a leg, and is now immobile"
    said = [
        f"{how} {' and '.join(_STATES.get(name, spaced(name)) for name in names)}"
        for how, names in (("now", e.gained), ("no longer", e.lost))
        if names
    ]
    return f"{e.unit} is {', and '.join(said) or 'unchanged'}"
