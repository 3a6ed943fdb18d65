"""A roll in words. The three games want dice high or low by turns, so each says what it needs."""

import re
from collections import Counter
from collections.abc import Sequence
from typing import NamedTuple

from sim.model import events as ev
from sim.report.phrases import aimed_at, aside, looks_plural, possessive, signed, summed, thrown
from sim.report.words import figure, spaced


class Purpose(NamedTuple):
    name: str
    needs: str = "against {}"  # with the number that the total is read against


LOW, HIGH = "needs {} or less", "needs {} or more"
_ON_A_D10 = f"{HIGH} on a d10"
_AIMED = ("to-hit", "machine-hit", "volley")
# By a roll's purpose or, where one clause reads it differently, by "purpose clause".
PURPOSES = {
    "accuracy": Purpose("accuracy of the call", LOW),
    "ambush": Purpose("ambush", "much the lower roll springs one"),
    "aimed-shot": Purpose("to strike where it aimed"),
    "ammunition": Purpose("to keep its ammunition from cooking off", HIGH),
    "ams": Purpose("its anti-missile system", "{} or less shoots the missile down"),
    "breach": Purpose("whether the water gets in", "{} or more floods it"),
    "burst meks.weapons": Purpose("what the plasma adds"),
    "cluster meks.cluster": Purpose("on the cluster table"),
    "consciousness": Purpose("for its warrior to be conscious", HIGH),
    "masc": Purpose("for its MASC to hold", HIGH),
    "motive meks.motive": Purpose("for damage to the drive", "{} or more harms it"),
    "piloting": Purpose("piloting roll", HIGH),
    "shutdown": Purpose("to keep its reactor running", HIGH),
    "unjam": Purpose("to clear the jam", HIGH),
    "bog": Purpose("to keep from sticking", HIGH),
    "crust": Purpose("the magma's crust", "{} or more breaks it"),
    "ice": Purpose("the ice", "{} or more breaks it"),
    "magma": Purpose("the magma's burn"),
    "burst": Purpose("troopers caught by the burst"),
    "charge-position": Purpose("where the charge lodges", "low is worse for the tank"),
    "close-combat": Purpose("close combat", "under {0} kills, and {0} harms"),
    "cluster": Purpose("how many missiles hit"),
    "critical": Purpose("for a critical hit", "{} or more harms it"),
    "dud": Purpose("the fuse", "{} or more is a dud"),
    "fire-table": Purpose("on the fire table", "firepower {}, low is deadly"),
    "fire-table sangar.critical": Purpose("on the fire table", "only a critical hit harms it"),
    "flames": Purpose("to escape the flames", HIGH),
    "flechette": Purpose("damage from flechettes"),
    "homing": Purpose("for the round to home", "{} or more hits"),
    "house": Purpose("for a house rule"),
    "interdiction": Purpose("morale, fleeing under fire", LOW),
    "kill": Purpose("for losses", "{} or more on a d10 kills"),
    "machine-hit": Purpose("to hit", _ON_A_D10),
    "manhandling": Purpose("to push the gun", LOW),
    "mine": Purpose("crossing a minefield", "{} or more sets one off"),
    "mine-clearing": Purpose("for the shell to clear the mines", HIGH),
    "mine-thinning": Purpose("whether the minefield thins", "{} or more thins it"),
    "mishap": Purpose("mishap", "high is worse"),
    "morale": Purpose("morale", LOW),
    "motive": Purpose("for damage to the drive", "{} or more slows it"),
    "pin": Purpose("not to be pinned", LOW),
    "radio": Purpose("to raise the battery by radio", LOW),
    "rally": Purpose("to rally", LOW),
    "random-selection": Purpose("who suffers", "the highest roll is chosen"),
    "recovery": Purpose("to take over the gun", LOW),
    "repair": Purpose("to clear the jam", LOW),
    "shock": Purpose("to recover from shock", LOW),
    "to-hit": Purpose("to hit", LOW),
    "to-hit crossing.direct": Purpose("to hit", "firepower {}, any result on the fire table hits"),
    "to-kill": Purpose("to pierce the armour", "under {0} kills, and {0} disables"),
    "volley": Purpose("to hit with the volley", _ON_A_D10),
    "wound": Purpose("how bad the wound is", "{} or more kills"),
}
_RESULTS = {
    "-": "no effect",
    "PTC": "a check for pinning (PTC)",
    "NMC": "a morale check (NMC)",
    r"(\d)MC": r"a morale check at +\1 (\1MC)",
    r"K/(\d)": r"casualties, and a morale check at +\1 (K/\1)",
    r"(\d)KIA": r"up to \1 wiped out (\1KIA)",
    "crew check": "a near thing, and the crew checks its morale",
    r"(\d+) MP left": r"slowed to \1 movement points",
}
_CHITS = {
    "black chit": "draws a black chit, so the battery will fire",
    "red chit": "draws a red chit, so the battery is busy this turn",
}


def needs_words(roll: ev.Rolled) -> str:
    """What the dice must do, such as `needs 7 or less`."""
    needs = _purpose(roll).needs
    if roll.against is None:
        return "" if "{" in needs else needs
    if roll.purpose == "kill" and not roll.unit:
        needs = _ON_A_D10
    return needs.format(figure(roll.against))


def rolled(e: ev.Rolled) -> str:
    if e.purpose == "bombardment":
        return f"{e.outcome} (rolls {', '.join(map(str, e.dice))})"
    if e.purpose == "access":
        return f"{e.unit} {_CHITS.get(e.outcome, f'draws a red chit, and {e.outcome}')}"
    modified = f", {signed(e.modifiers)}, making {e.total}" * bool(e.modifiers)
    return f"{_opening(e)} rolls {thrown(e.dice)}{modified}: {_outcome(e.outcome)}{_surprise(e)}"


def blows(rolls: Sequence[ev.Rolled]) -> str:
    """Single dice, all read in the same way: the blows of one attack on a band."""
    first, outcomes = rolls[0], Counter(roll.outcome for roll in rolls)
    faces = ", ".join(thrown(roll.dice) for roll in rolls)
    each = f", each with {signed(first.modifiers)}" * bool(first.modifiers)
    results = "; ".join(f"{what} (x{n})" if n > 1 else what for what, n in outcomes.items())
    return f"{_opening(first)} rolls {faces}{each}: {results}"


def to_hit(e: ev.ToHitRolled) -> str:
    weapon = "shell" if e.shell else "TAG spotting laser" if e.weapon == "tag" else spaced(e.weapon)
    needs = HIGH.format(e.number) + aside(summed(e.modifiers))
    if looks_plural(weapon):
        needs = needs.replace("needs", "need", 1)
    result = f"rolls {thrown(e.dice)}: {'hit' if e.hit else 'miss'}"
    return f"{possessive(e.unit)} {weapon}{aimed_at(e.target, e.at)} {needs}; {result}"


def _purpose(e: ev.Rolled) -> Purpose:
    general = PURPOSES.get(e.purpose) or Purpose(spaced(e.purpose))
    return PURPOSES.get(f"{e.purpose} {e.clause}", general)


def _opening(e: ev.Rolled) -> str:
    mark, purpose = aimed_at(e.target, e.at), _purpose(e).name
    who = f"{e.unit}{', aiming' * bool(mark and e.purpose in _AIMED)}{mark}" if e.unit else e.at
    if e.clause == "sangar.critical" and not e.unit:
        who = f"the sangar at {e.at}"
    if e.purpose == "bog" and e.phase == "end":
        purpose = "to get free"
    if e.purpose == "kill" and not e.unit:  # its last modifier is the defence of what stands there
        built = e.modifiers[-1].reason if len(e.modifiers) > 1 else "building"
        who, purpose = f"the {built} at {e.at}", "to bring it down"
    needs = needs_words(e) + aside(summed(e.terms))
    attacker = aside(f"attacked by {e.by}" * (e.by not in ("", e.unit)))
    return f"{who}{attacker}, " * bool(who) + f"{purpose}:" + f" {needs};" * bool(needs)


def _surprise(e: ev.Rolled) -> str:
    """Why a result is not the one that the total and its number would suggest."""
    if e.against is None:
        return ""
    if e.clause == "asl.gun-to-hit" and e.outcome.endswith("hit") and e.total > e.against:
        return ", by a fluke (a roll of 2 hits half the time, whatever the total)"
    if e.purpose == "morale" and e.outcome == "pinned" and e.total == e.against:
        return ", as it passed with nothing to spare"
    return ""


def _outcome(outcome: str) -> str:
    """A table's result, spelt out. Before it may stand how it came about."""
    cowers = "on doubles the firer cowers and loses firepower"
    how, comma, last = outcome.replace("cowers", cowers).rpartition(", ")
    for pattern, words in _RESULTS.items():
        if result := re.fullmatch(pattern, last):
            return how + comma + result.expand(words)
    return outcome
