"""The damage that a sheet can keep up to its front, by range, as tables that are quick to read."""

from typing import Final

from mypy_extensions import mypyc_attr

from sim.model.derived import derived
from sim.model.figures import Figures
from sim.model.sheet import Ammo, Weapon
from sim.model.sheet_records import Salvo
from sim.model.terms import band, total
from sim.model.unit import Unit
from sim.rules.meks import families, salvos
from sim.rules.meks.body import Mount, body_of
from sim.rules.meks.estimates import ANY_HEAT, USUAL_BURST, ready
from sim.rules.meks.families import FAMILIES
from sim.rules.shared.forecasts import at_least

_USUAL_NUMBER: Final = 7  # at which its weapons are chosen
_NEAR_ENOUGH: Final = 0.8  # of its best fire

_Hit = tuple[int, float]  # what a weapon and the range add to the number, and a hit's damage


@mypyc_attr(serializable=True)
class Firepower:
    """At each range it fires the weapons that do most for their heat, up to its cooling."""

    def __init__(self, rules: Figures, loaded: list[tuple[Mount, list[Ammo]]], most_heat: int):
        self.rules = rules
        self.reach = max([gun.reach for gun, _ in loaded], default=-1)
        self.heat = min(most_heat, sum([gun.weapon.heat for gun, _ in loaded]))  # that this makes
        self.lofts = any(  # it can fire indirectly
            FAMILIES[gun.family].fires_indirectly(ammo) for gun, loads in loaded for ammo in loads
        )
        guns = [
            (gun.weapon.heat, _by_range(rules, gun.weapon, tuple(loads), len(gun.linked)))
            for gun, loads in loaded
        ]
        self._hits = [_chosen(guns, hexes, most_heat) for hexes in range(self.reach + 2)]
        self._rows: dict[int, list[float]] = {}
        usual = self.by_range(_USUAL_NUMBER)
        self.best = max(usual[1:], default=0.0)  # the most that it does, at a usual number
        good = [n for n, damage in enumerate(usual) if n and damage > _NEAR_ENOUGH * self.best]
        self.best_range = max(good, default=1)  # the longest at which it keeps most of that

    def by_range(self, number: int) -> list[float]:
        """`number` is what it needs, but for the range and the weapons' own modifiers.

        The last is one hex beyond its reach. The list is shared, and must only be read.
        """
        row = self._rows.get(number)
        if row is None:
            row = self._rows[number] = [
                sum([at_least(number + more) * damage for more, damage in hits], 0.0)
                for hits in self._hits
            ]
        return row

    def at(self, hexes: int, number: int) -> float:
        return 0.0 if hexes > self.reach else self.by_range(number)[hexes]


def _chosen(guns: list[tuple[int, list[_Hit]]], hexes: int, spare: int) -> list[_Hit]:
    each = [
        (_usual(hits[hexes]) / (hot + 0.1), hot, hits[hexes])
        for hot, hits in guns
        if hexes < len(hits)
    ]
    chosen: dict[int, float] = {}
    for _, hot, (more, damage) in sorted(each, reverse=True):
        if hot <= spare or not chosen:
            spare, chosen[more] = spare - hot, chosen.get(more, 0.0) + damage
    return list(chosen.items())


def _usual(hit: _Hit) -> float:
    return (at_least(_USUAL_NUMBER + hit[0]) + 0.01) * hit[1]


@derived
def _by_range(rules: Figures, weapon: Weapon, loads: tuple[Ammo, ...], linked: int) -> list[_Hit]:
    """With the best of its kinds of ammunition at each."""
    kinds: list[Ammo | None] = [*loads] if loads else [None]
    found: list[_Hit] = []
    while hits := [hit for ammo in kinds if (hit := _hit(rules, weapon, ammo, linked, len(found)))]:
        found.append(max(hits, key=_usual))
    return found


def _hit(rules: Figures, weapon: Weapon, ammo: Ammo | None, linked: int, hexes: int) -> _Hit | None:
    family, ranges = FAMILIES[weapon.family], salvos.ranges_of(weapon, ammo)
    if not ranges or hexes > ranges[-1]:
        return None
    more = int(rules.tacops_to_hit_brackets[band(hexes, ranges)]) + weapon.to_hit
    more += salvos.too_close(weapon, ammo, hexes) + total(family.terms(rules, ammo, False))
    rounds = linked if weapon.family == "mg-array" else min(family.most_rounds, USUAL_BURST)
    each = salvos.damage_of(weapon, ammo, hexes)
    rack = family.rack(Salvo(0, weapon, each, 0, ammo, (), rounds))
    return more, each * (float(rack) if family.locks_on else families.mean_hits(rules, rack, 0))


def firepower(unit: Unit) -> Firepower:
    """Of an enemy, it is what can be told by looking: bins are taken to be full."""
    body = body_of(unit)
    loaded, key = [], 0
    for gun in body.loadout.guns if not body.lost and not body.broken else ready(unit):
        behind = gun.rear or gun.location == "rear" or gun.index in body.loadout.arrayed
        dry = bool(gun.bins) and not sum([body.shots[index] for index in gun.bins])
        if not (behind or dry) and body.works(gun.index):
            loaded.append(gun)
            key |= 1 << gun.index
    found: Firepower | None = body.loadout._firepowers.get(key)
    if found is None or found.rules is not unit.rules:
        items = body.sheet.items
        loads = [(gun, [a for i in gun.bins if (a := items[i].ammo)]) for gun in loaded]
        most_heat = body.sheet.cooling if body.loadout.is_mek else ANY_HEAT
        found = body.loadout._firepowers[key] = Firepower(unit.rules, loads, most_heat)
    return found
