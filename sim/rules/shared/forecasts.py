"""The two shapes of forecast: attacks that strike their mark or nothing, and those that stray."""

from collections.abc import Callable, Iterable
from typing import Final

from msgspec.structs import replace

from sim.board.hexes import STEPS, Axial, Hex, axial, from_axial, label, length, offset, step
from sim.model.dice import Dice
from sim.model.events import Remarked
from sim.model.figures import Figures
from sim.model.forecast import Forecast
from sim.model.game import Game
from sim.model.shots import Attack, Shot
from sim.model.terms import total
from sim.model.unit import Unit
from sim.rules.shared.enumeration import distribution

Chances = list[tuple[float, Attack]]
Lands = Callable[[Figures, Shot, Dice], Axial | None]  # where it falls, as a step from the aim

_CACHED: Final = 1 << 14
_FAR_FROM_ANY_EDGE: Final = label(500, 500)
_AT_LEAST: Final = [sum(min(n - 1, 13 - n) for n in range(max(k, 2), 13)) / 36 for k in range(14)]


def at_least(number: int) -> float:
    """The chance that 2d6 reach a number."""
    return _AT_LEAST[max(0, min(number, 13))]


def under_house_rules(game: Game, attack: Attack, unit: Unit, telling: bool = False) -> Attack:
    for hook in game.ruleset.damage:
        if change := hook(game, attack, unit):
            if telling:
                text = f"feels the attack at strength {change.words(attack.strength)}"
                game.mention(unit, Remarked(change.clause, text, unit.id))
            attack = replace(attack, strength=change.value)
    return attack


def expected_loss(known: Game, attack: Attack, unit: Unit) -> float:
    if known.ruleset.damage:
        usual, attack = attack.strength, under_house_rules(known, attack, unit)
        if usual and not attack.strength:
            return 0.0
    if unit.inside and unit.at not in known.works:  # as it was last seen
        unit = unit.copy()
        unit.inside = False
    return unit.plays_by.expected_loss(known, attack, unit)


def share_of_men(
    known: Game, attack: Attack, unit: Unit, lost: Callable[[Game, Attack, Unit], float]
) -> float:
    """`lost` gives the men that a full unit loses, and may read only what is in this key."""
    work = known.works[unit.at].kind if unit.inside else None
    key = (
        unit.type_name, known.board.terrain.get(unit.at), known.strengths.get(unit.at), work,
        unit.elevation, attack.blow, attack.strength, attack.indirect, attack.ignores_works,
        attack.cover_counted, total(attack.modifiers), attack.might, attack.blows, attack.group,
        attack.clause,
    )  # fmt: skip
    cache = unit.rules._losses
    men = cache.get(key)
    if men is None:
        if len(cache) >= _CACHED:
            cache.clear()
        men = cache[key] = lost(known, attack, unit)
    return min(1.0, men / (unit.men or unit.type.men or 1))


class Aimed(Forecast):
    """Attacks that strike their mark or nothing, each with its chance."""

    def __init__(self, known: Game, attacks: Chances, flight: int = 0) -> None:
        super().__init__(attacks[0][0], known.turn + flight)
        self._known, self._attacks = known, attacks

    def harm_to(self, unit: Unit) -> float:
        harm = 0.0
        for chance, attack in self._attacks:
            victims = attack.victims
            if unit.at == attack.at if victims is None else unit.id in victims:
                harm += chance * expected_loss(self._known, attack, unit)
        return min(1.0, harm)


def together(first: Forecast, others: Iterable[Forecast]) -> Forecast:
    """One unit's shots at one mark."""
    for other in others:
        if isinstance(first, Aimed) and isinstance(other, Aimed):
            first._attacks += other._attacks
    return first


class Spread:
    """Each place is a step from the aim hex."""

    def __init__(self, falls: dict[Axial, float], rings: int) -> None:
        self.falls = falls  # the chance that it lands there
        across = range(1 - rings, rings)
        area = [(q, r) for q in across for r in across if length(q, r) < rings]
        reached: dict[Axial, dict[int, float]] = {}
        for (q, r), chance in falls.items():
            for dq, dr in area:
                by_ring, ring = reached.setdefault((q + dq, r + dr), {}), length(dq, dr)
                by_ring[ring] = by_ring.get(ring, 0.0) + chance
        # Each ring that may reach there, and its chance.
        self.rings = {place: list(by_ring.items()) for place, by_ring in reached.items()}


def along(direction: int, hexes: int) -> Axial:
    q, r = STEPS[direction]
    return q * hexes, r * hexes


def spread_of(rules: Figures, shot: Shot, lands: Lands, rings: int, way: int, by: int) -> Spread:
    """From every fall of the dice. `way` points back to the firer, and `by` is whatever else of
    the shot `lands` reads, beyond its number to hit.
    """
    number = total(shot.modifiers)
    key = (shot.manner, number, shot.number, bool(shot.sure), shot.registered, rings, way, by)
    spread: Spread | None = rules._spreads.get(key)
    if spread is None:
        if len(rules._spreads) >= _CACHED >> 4:
            rules._spreads.clear()
        far = replace(shot, at=_FAR_FROM_ANY_EDGE, origin=step(_FAR_FROM_ANY_EDGE, way) or "")
        spread = rules._spreads[key] = Spread(_falls(rules, far, lands), rings)
    return spread


def _falls(rules: Figures, shot: Shot, lands: Lands) -> dict[Axial, float]:
    chances = distribution(lambda dice: lands(rules, shot, dice))
    return {place: float(chance) for place, chance in chances.items() if place is not None}


class Falling(Forecast):
    """Something that may come down elsewhere, with an attack for each of its rings."""

    def __init__(self, known: Game, shot: Shot, rings: list[Attack], spread: Spread) -> None:
        super().__init__(spread.falls.get((0, 0), 0.0), known.turn + shot.flight)
        self._known, self._rings, self._spread = known, rings, spread
        self._at, self._target = shot.at, shot.target

    @property
    def spread(self) -> dict[Hex, float]:
        if not self._at:
            return {}
        q, r = axial(self._at)
        falls = [(from_axial(q + dq, r + dr), p) for (dq, dr), p in self._spread.falls.items()]
        return {at: chance for at, chance in falls if at and at in self._known.board}

    def harm_to(self, unit: Unit) -> float:
        if self._at and unit.at and not unit.elevation:
            rings = self._spread.rings.get(offset(self._at, unit.at))
        else:
            aimed_at = not self._at and unit.id == self._target
            rings = self._spread.rings.get((0, 0)) if aimed_at else None
        harm = 0.0
        if rings is not None:
            for ring, chance in rings:
                harm += chance * expected_loss(self._known, self._rings[ring], unit)
        return harm


def blast(points: float, indirect: bool) -> Attack:
    """From nobody in particular."""
    clause = "blast.units"
    return Attack(
        by="", side="", clause=clause, blow="blast", at="", strength=points, indirect=indirect
    )
