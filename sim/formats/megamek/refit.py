"""A sheet with one weapon or kind of ammunition in the place of another. Weight is not checked."""

from msgspec.structs import replace

from sim.formats.megamek.equipment import Equipment, WeaponForm, ammunition, bare, usual_round
from sim.formats.typed_yaml import words
from sim.model.sheet import Ammo, Item, Sheet, Weapon
from sim.rules.shared.battle_value import battle_value


def revalued(sheet: Sheet) -> Sheet:
    return replace(sheet, value=battle_value(sheet))


def refitted(sheet: Sheet, old: str, new: str, equipment: Equipment) -> Sheet:
    """`old` is a place such as `left-torso 5`, or the name of every item to change."""
    chosen = _chosen(sheet, old)
    items = list(sheet.items)
    ammo = equipment.find(new, sheet.clan)
    if isinstance(ammo, Ammo):
        for index in chosen:
            was = items[index].ammo
            if not was or not any(item.weapon and item.weapon.ammo == ammo.feeds for item in items):
                raise words.Misread("a bin can only be filled for a weapon that the unit has")
            items[index] = replace(items[index], ammo=ammo)
    else:
        form = equipment.weapon(new, sheet.clan)
        for index in chosen:
            _rearm(items, index, form)
    names = {item.name for item in items}
    gone = {item.name for item in sheet.items} - names
    left = tuple(name for name in sheet.unsupported if name not in gone)
    return replace(sheet, items=tuple(items), unsupported=left)


def place(text: str) -> str:
    """The sheet's spelling of a location and a slot."""
    return " ".join(words.fold(text).rsplit("-", 1))


def _chosen(sheet: Sheet, old: str) -> list[int]:
    slot = sheet.in_slot(place(old))
    if isinstance(slot, int):
        return [slot]
    names = {item.name: None for item in sheet.items}
    name = words.choose(old.replace("/", "-"), [name.replace("/", "-") for name in names], "item")
    return [i for i, item in enumerate(sheet.items) if item.name.replace("/", "-") == name]


def _rearm(items: list[Item], index: int, form: WeaponForm) -> None:
    """The old weapon's bins go to the new one, once nothing else draws on them."""
    old = items[index]
    if not old.weapon and old.family != "inert":
        raise words.Misread(f"{old.name} is not a weapon")
    if any(w and (w.one_shot or w.family == "mg-array") for w in (old.weapon, form)) or any(
        index in item.linked for item in items
    ):
        raise words.Misread("arrays and one-shot launchers are changed only in the unit's file")
    linked = old.linked if old.family == form.family else ()
    items[index] = replace(old, weapon=bare(form, Weapon), gear=None, linked=linked)
    feeds = old.weapon.ammo if old.weapon else ""
    idle = not any(item.weapon and item.weapon.ammo == feeds for item in items)
    for other, item in enumerate(items):
        if idle and form.shots and item.ammo and item.ammo.feeds == feeds:
            items[other] = replace(item, ammo=ammunition(form, usual_round(form)))
