"""What an attack is likely to do, as far as the side that makes it can tell."""

from msgspec.structs import replace

from sim.board.hexes import Hex, axial, distance, from_axial, offset
from sim.engine import vetting
from sim.engine.spreads import spread_of
from sim.engine.tolls import at_least, toll
from sim.errors import Refusal
from sim.model.figures import Figures, derived, total
from sim.model.game import Game
from sim.model.orders import Decision, Fire, Move, Radio, Tag
from sim.model.shots import Attack, Blow, Shot
from sim.model.unit import Unit
from sim.rules.asl import demolition, fire_table, guns, overrun, radio
from sim.rules.mace import bands, machines
from sim.rules.shared import aiming, strength
from sim.rules.shared.rolls import Roll
from sim.rules.tacops import ordnance, weapons

_MEAN_DIE = 3.5
_MEAN_CLUSTER = 0.63  # the share of a rack that hits


class Forecast:
    """`chance` is that of a hit, and `lands` the turn on which it would come."""

    __slots__ = ("_known", "chance", "lands")

    _known: Game
    chance: float
    lands: int

    @property
    def spread(self) -> dict[Hex, float]:
        """Each hex of the map on which a shell or stone may fall, with its chance."""
        return {}

    def harm_to(self, unit: Unit) -> float:
        """The share of a friend or enemy that it is expected to destroy, from 0 to 1.

        The unit is taken as given: to ask about another hex, change its `at` and `inside`.
        """
        raise NotImplementedError


class _Aimed(Forecast):
    """Attacks that strike their mark or nothing, each with its chance."""

    __slots__ = ("_attacks",)

    def __init__(self, known: Game, attacks: list[tuple[float, Attack]], flight: int = 0) -> None:
        self._known, self._attacks = known, attacks
        self.chance, self.lands = attacks[0][0], known.turn + flight

    def harm_to(self, unit: Unit) -> float:
        harm = 0.0
        for chance, attack in self._attacks:
            if unit.at == attack.at if attack.victims is None else unit.id in attack.victims:
                harm += chance * toll(self._known, attack, unit)
        return min(1.0, harm)


class _Guided(_Aimed):
    """It is taken that TAG will mark the unit asked about."""

    __slots__ = ()

    def harm_to(self, unit: Unit) -> float:
        chance, attack = self._attacks[0]
        reach = self._known.units[attack.by].rules[f"{attack.clause}.reach"]
        in_reach = unit.on_ground and distance(unit.at, attack.at) <= reach
        return chance * toll(self._known, attack, unit) if in_reach else 0.0


class _Falling(Forecast):
    """Something that may come down elsewhere, with an attack for each of its rings."""

    __slots__ = ("_rings", "_shot", "_spread")

    def __init__(self, known: Game, unit: Unit, shot: Shot, rings: list[Attack]) -> None:
        self._known, self._shot, self._rings = known, shot, rings
        self._spread = spread_of(unit.rules, shot, len(rings))
        self.chance, self.lands = self._spread.falls.get((0, 0), 0.0), shot.due

    @property
    def spread(self) -> dict[Hex, float]:
        if not self._shot.at:
            return {}
        q, r = axial(self._shot.at)
        falls = ((from_axial(q + dq, r + dr), p) for (dq, dr), p in self._spread.falls.items())
        return {at: chance for at, chance in falls if at and at in self._known.board}

    def harm_to(self, unit: Unit) -> float:
        shot = self._shot
        if shot.at and unit.at and not unit.elevation:
            place = offset(shot.at, unit.at)
        elif not shot.at and unit.id == shot.target:
            place = (0, 0)
        else:
            return 0.0
        harm = 0.0
        for ring, chance in self._spread.rings.get(place, ()):
            harm += chance * toll(self._known, self._rings[ring], unit)
        return harm


def forecast(known: Game, decision: Decision, order: Fire | Radio | Tag | Move) -> Forecast:
    """Raises the refusal that the order would meet."""
    unit = known.units.get(order.unit)
    if unit is None or unit.side != decision.side or not unit.in_play:
        raise Refusal("turn.refusal", f"{decision.side} has no unit in play called {order.unit}")
    if isinstance(order, Fire):
        return _of_shots(known, unit, vetting.aimed(known, unit, order, decision))
    if isinstance(order, Tag):
        shot = weapons.aim_tag(known, unit, order.target)
        return _Aimed(known, [(at_least(total(shot.modifiers)), _attack(shot, "shot", 0, ()))])
    if isinstance(order, Radio):
        shot = radio.aim(known, unit, order)
        rings = unit.rules[f"{radio.EFFECT}.radius"] + 1 if shot.manner == "fire-for-effect" else 0
        return _Falling(known, unit, shot, [radio.attack_of(shot, shot.at)] * rings)
    if not (order.overrun or order.charge):
        raise Refusal("turn.refusal", "a plain move attacks nobody")
    vetting.planned(known, unit, order)
    return _Aimed(known, [(1.0, _on_the_move(known, unit, order))])


def blast(points: float, indirect: bool) -> Attack:
    return Attack(
        by="",
        side="",
        clause="blast.units",
        blow="blast",
        at="",
        strength=points,
        indirect=indirect,
    )


def _attack(shot: Shot, blow: Blow, points: float, victims: tuple[str, ...] | None) -> Attack:
    return Attack(
        by=shot.unit,
        side=shot.side,
        clause="tacops.weapons",
        blow=blow,
        at=shot.at,
        strength=points,
        origin=shot.origin,
        victims=victims,
    )


def _on_the_move(known: Game, unit: Unit, order: Move) -> Attack:
    if order.charge:
        origin = order.path[-1] if order.path else unit.at
        return demolition.attack_of(demolition.aim(known, unit, origin, order.charge, "placed"))
    at, points = order.overrun or "", overrun.firepower(unit)
    clause = overrun.CLAUSE
    return Attack(by=unit.id, side=unit.side, clause=clause, blow="overrun", at=at, strength=points)


def _of_shots(known: Game, unit: Unit, shots: list[Shot]) -> Forecast:
    shot = shots[0]
    if shot.manner in _AIMED:
        attacks: Chances = []
        for each in shots:
            attacks += _AIMED[each.manner](known, unit, each)
        return _Aimed(known, attacks)
    if shot.manner == "machine":
        struck = unit.rules[f"machine.victims.{shot.ammo}"]
        stone = replace(machines.attack_of(unit, shot, shot.at), blows=struck)
        return _Falling(known, unit, shot, [stone])
    if shot.ammo in ordnance.GUIDED or shot.manner in ("flak", "ada"):
        points = ordnance.strength_at(unit.rules, shot.weapon, shot.ammo, 0)
        whole = _attack(shot, "shot", points, (shot.target or "",))
        if shot.ammo not in ordnance.GUIDED:
            return _Aimed(known, [(at_least(total(shot.modifiers)), whole)])
        chance = at_least(unit.rules[f"{shot.sure}.number"])
        return _Guided(known, [(chance, replace(whole, clause=shot.sure))], shot.flight)
    indirect = shot.manner in ("indirect", "short")
    return _Falling(known, unit, shot, _burst(unit.rules, shot.weapon, shot.ammo, indirect))


@derived
def _burst(rules: Figures, weapon: str, ammo: str, indirect: bool) -> list[Attack]:
    """Smoke, flares and mines do no harm as they land."""
    cell = ordnance.pattern(rules, weapon, ammo)
    if ammo == "flechette":
        return [replace(blast(dice * _MEAN_DIE, indirect), blow="flechette") for dice in cell]
    if ammo == "inferno":
        fire = replace(blast(rules["crossing.blast.inferno"], indirect), blow="inferno")
        return [fire] * (cell[0] + 1)
    bare = ammo == "cluster" and rules["ordnance.cluster.ignores-works"]
    rings = cell if ordnance.bursts(ammo) else ()
    return [replace(blast(points, indirect), ignores_works=bare) for points in rings]


Chances = list[tuple[float, Attack]]


def _weapon(known: Game, unit: Unit, shot: Shot) -> Chances:
    one, target = weapons.weapon(unit.rules, shot.weapon), known.units[shot.target or ""]
    blow: Blow = "shot"
    points = one.damage
    if one.kind == "rifle":
        blow, points = "small-arms", round(points * shot.strength * _MEAN_CLUSTER)
    elif one.rack:
        blow, points = "missiles", round(points * one.rack * _MEAN_CLUSTER)
    elif one.burst:
        troopers = target.type.men and target.type.system == "tacops"
        blow, points = "small-arms", one.burst * _MEAN_DIE if troopers else points
    return [(at_least(total(shot.modifiers)), _attack(shot, blow, points, (target.id,)))]


def _small_arms(known: Game, unit: Unit, shot: Shot) -> Chances:
    """Another system's units must first be found, by any result on the fire table."""
    attack = replace(_attack(shot, "small-arms", shot.strength, None), clause="asl.firepower")
    target = aiming.first_enemy_at(known, unit, shot.at)
    if target is None or target.type.system == "asl":
        return [(1.0, replace(attack, modifiers=shot.modifiers))]
    blank = _first_blank_row(unit.rules, strength.column(unit.rules, shot.strength))
    return [(1 - at_least(blank - total(shot.modifiers)), attack)]


@derived
def _first_blank_row(rules: Figures, column: int) -> int:
    rows = range(fire_table.LAST_ROW + 1)
    return sum(fire_table.result(rules, column, row).kind != "-" for row in rows)


def _ordnance(known: Game, unit: Unit, shot: Shot) -> Chances:
    target = known.units.get(shot.target or "")
    modifier = total(shot.modifiers) + total(guns.tem_against(known, shot, target))
    rolled, vehicle = Roll("to-hit", (6, 1), (), 7, 7), guns.is_vehicle(target)
    attack = guns.attack_of(unit, shot, rolled, "hit", vehicle)
    return [(1 - at_least(shot.number - modifier + 1), attack)]


def _thrown(known: Game, unit: Unit, shot: Shot) -> Chances:
    attack = demolition.attack_of(shot)
    back = unit.rules.modifier(f"{demolition.CLAUSE}.thrower", "the thrower's own hex")
    return [(1.0, attack), (1.0, replace(attack, at=shot.origin, modifiers=(back,)))]


def _volley(known: Game, unit: Unit, shot: Shot) -> Chances:
    rules, might = unit.rules, unit.type.might
    chance = (11 + total(shot.modifiers) - rules[f"{bands.VOLLEY}.hit-on"]) / 10
    points = strength.points(rules, might) * unit.men // rules["crossing.direct.full-band"]
    blows = -(-unit.men // rules[f"{bands.VOLLEY}.soldiers-a-roll"])
    attack = _attack(shot, "small-arms", max(1, points), (shot.target or "",))
    return [(max(0.0, min(1.0, chance)), replace(attack, might=might, blows=blows))]


_AIMED = {
    "weapon": _weapon,
    "small-arms": _small_arms,
    "ordnance": _ordnance,
    "thrown": _thrown,
    "volley": _volley,
}
