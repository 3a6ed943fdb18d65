"""All of one unit's weapons against another, face to face on an open plain."""

from collections.abc import Sequence
from fractions import Fraction

from msgspec import Struct
from msgspec.structs import replace

from sim.errors import Fault, InputError, Refusal
from sim.lab.odds import named
from sim.lab.odds_plain import Question, Stage, on_the_plain, staged
from sim.lab.reliance import Reliance, relied_on
from sim.model.sheet import Sheet
from sim.rules.meks import salvos
from sim.rules.meks.body import body_of
from sim.rules.odds.shot import Odds
from sim.rules.odds.volley import WeaponOdds, volley_odds


class VolleyAnswer(Struct, frozen=True, kw_only=True):
    firer: str
    target: str
    range: int
    weapons: list[WeaponOdds]
    heat: int  # of the weapons that are fired
    cooling: int
    anti_missile: bool  # whether the target has such a system
    expected_damage: Fraction
    unsupported: tuple[str, ...]  # of either unit
    relied_on: Reliance


def face_to_face(question: Question, overrides: Sequence[str] = ()) -> VolleyAnswer:
    """`question.weapon` is the firer."""
    stage = staged(question, overrides, volley=True)
    firer, target = stage.firer, stage.game.units["target"]
    if sheet := firer.type.sheet:
        weapons = _of_a_sheet(stage, sheet, question, overrides)
        cited = {term.clause for one in weapons for term in one.modifiers}
        cited |= {one.clause for one in weapons}
        if stage.game.ruleset.damage:  # a change to damage leaves no modifier to name it
            cited |= set(stage.game.scenario.house_clauses)
        reliance = relied_on(sorted(cited), stage.read, stage.game.scenario.house_rules)
    else:
        answer = on_the_plain(question, overrides)
        weapons, reliance = list(map(_as_a_weapon, answer.shots)), answer.relied_on
    sheets = [one.type.sheet for one in (firer, target) if one.type.sheet]
    fired = [one for one in weapons if one.fired]
    return VolleyAnswer(
        firer=sheet.name if sheet else firer.type_name,
        target=target.type.sheet.name if target.type.sheet else target.type_name,
        range=stage.hexes,
        weapons=weapons,
        heat=sum(one.heat for one in fired),
        cooling=sheet.cooling if sheet else 0,
        anti_missile=bool(target.type.sheet and target.type.sheet.having("ams")),
        expected_damage=sum((one.expected_damage for one in fired), Fraction()),
        unsupported=tuple(dict.fromkeys(name for one in sheets for name in one.unsupported)),
        relied_on=reliance,
    )


def _of_a_sheet(
    stage: Stage, sheet: Sheet, question: Question, overrides: Sequence[str]
) -> list[WeaponOdds]:
    firer, mounts = stage.firer, list(body_of(stage.firer).loadout.mounts.values())
    sorts = [salvos.sort_of(item.ammo) for item in sheet.items if item.ammo]
    ammo = question.ammo and named(question.ammo, dict.fromkeys(sorts), "round", "--ammo")
    weapons = volley_odds(stage.game, firer, stage.game.units["target"], ammo)
    pieces = [n for n, mount in enumerate(mounts) if mount.weapon.piece == firer.piece]
    if question.mode and not pieces:
        raise InputError(Fault(f"{sheet.name} has no artillery to fire in this way", "--mode"))
    if pieces:
        asked = replace(question, ammo=ammo if ammo in firer.ammo else None)
        alone = not any(one.fired for one in weapons)
        shell = _artillery(asked, overrides, alone)
        for n in pieces:
            heat = mounts[n].weapon.heat if sheet.is_mek and shell.hit else 0
            weapons[n] = replace(shell, name=mounts[n].name, location=mounts[n].location, heat=heat)
    return weapons


def _artillery(question: Question, overrides: Sequence[str], alone: bool) -> WeaponOdds:
    """It counts towards the total only if no other weapon does, as it takes the turn's fire."""
    try:
        shell = _as_a_weapon(on_the_plain(question, overrides).shots[0])
    except Refusal as refusal:
        return WeaponOdds(name="", reason=refusal.reason, clause=refusal.clause)
    if alone:
        return shell
    return replace(shell, fired=False, reason="in place of a volley", clause="meks.artillery")


def _as_a_weapon(odds: Odds) -> WeaponOdds:
    return WeaponOdds(
        name=odds.weapon,
        ammo=odds.ammo,
        target_number=odds.target_number,
        modifiers=odds.modifiers,
        hit=Fraction(1) if odds.hit is None else odds.hit,  # small arms take no roll to hit
        expected_damage=odds.expected_damage or Fraction(),
        fired=True,
    )
