"""The exact odds of one shot that has been aimed."""

from collections.abc import Callable, Hashable, Iterable, Mapping
from fractions import Fraction
from typing import Final, NamedTuple, TypeVar

from msgspec import Struct
from msgspec.structs import replace

from sim.board.hexes import Hex, coords, distance, label
from sim.model.dice import Dice
from sim.model.events import Rolled, ShellScattered, ToHitRolled
from sim.model.figures import Modifiers
from sim.model.game import Game
from sim.model.shots import Attack, Shot
from sim.model.terms import total
from sim.model.unit import Unit
from sim.rules.asl import radio
from sim.rules.mace import flight, machines
from sim.rules.odds import effects, sangars
from sim.rules.odds.trials import trial
from sim.rules.shared.enumeration import distribution
from sim.rules.tacops import blast, ordnance, shellfire
from sim.rules.tacops.fall import fall, scatter_clause

T = TypeVar("T")
K = TypeVar("K", bound=Hashable)

_SHELLFIRE: Final = ("indirect", "short", "direct")
_FAR_FROM_ANY_EDGE: Final = 100_000  # even, so that columns keep their half-hex offset
_AIMING_ROLLS: Final = {
    "to-hit": "2d6 at or under",
    "volley": "d10 at or over",
    "homing": "2d6 at or over",
}


class Odds(Struct, kw_only=True, omit_defaults=True):
    """Each field is there only where it applies. `hit`, `mishap` and `miss_by` add up to 1."""

    weapon: str
    mode: str
    range: int
    ammo: str = ""
    roll: str = ""  # the dice, and how they are read against the target number
    target_number: int | None = None
    modifiers: Modifiers = ()
    flight_turns: int | None = None
    hit: Fraction | None = None
    mishap: Fraction | None = None
    miss_by: dict[int, Fraction] | None = None  # hexes
    drift: dict[Fraction, Fraction] | None = None  # inches
    reaches: Fraction | None = None  # the aim hex is within the round's rings or radius
    expected_damage: Fraction | None = None
    results: dict[str, Fraction] | None = None  # of the first roll against the target
    sangar_destroyed: Fraction | None = None


def odds_of(game: Game, shot: Shot, clauses: set[str]) -> Odds:
    """Adds to `clauses` those that decided the answer. The game is left as it was."""
    odds = Odds(weapon=shot.weapon, mode=shot.manner, range=shot.range, ammo=shot.ammo)
    arrivals = _method(shot)(game, shot, odds, clauses)
    attacks = [attack for arrival in arrivals for attack in arrival]
    clauses.update(term.clause for term in (*odds.modifiers, *shot.modifiers))
    clauses.update(attack.clause for attack in attacks)
    clauses.update([shot.sure] if shot.sure else [])
    victim = _victim(game, shot)
    if victim and attacks:
        odds.results = effects.results(game, victim, arrivals, clauses)
    odds.sangar_destroyed = sangars.destroyed(game, shot.at, arrivals, clauses)
    return odds


def _method(shot: Shot) -> Callable[[Game, Shot, Odds, set[str]], effects.Arrivals]:
    if shot.manner == "machine":
        return _machine
    if shot.manner in ("spotting-round", "fire-for-effect"):
        return _battery
    if shot.manner in _SHELLFIRE and shot.at and shot.ammo not in ordnance.GUIDED:
        return _shell
    return _at_a_unit


def _victim(game: Game, shot: Shot) -> Unit | None:
    if shot.target:
        return game.units[shot.target]
    return next((unit for unit in game.units_at(shot.at) if unit.side != shot.side), None)


def _merged(chances: Mapping[T, Fraction], key: Callable[[T], K]) -> dict[K, Fraction]:
    merged: dict[K, Fraction] = {}
    for result, chance in chances.items():
        merged[key(result)] = merged.get(key(result), 0) + chance
    return merged


def _mean(chances: Mapping[T, Fraction], value: Callable[[T], float | Fraction]) -> Fraction:
    return sum((Fraction(value(result)) * chance for result, chance in chances.items()), Fraction())


def _misses(by_hexes: Mapping[int, Fraction]) -> dict[int, Fraction]:
    return {hexes: chance for hexes, chance in sorted(by_hexes.items()) if hexes}


def _points(arrival: tuple[Attack, ...]) -> float:
    return sum(attack.strength for attack in arrival if not attack.batters)


def _shell(game: Game, shot: Shot, odds: Odds, clauses: set[str]) -> effects.Arrivals:
    """Artillery at a hex."""
    rules = game.units[shot.unit].rules
    falls = _merged(
        distribution(lambda dice: fall(rules, shot, dice)),
        lambda fell: (fell.direction, fell.hexes),
    )
    odds.flight_turns, odds.hit = shot.flight, falls.get((0, 0), Fraction())
    odds.miss_by = _misses(_merged(falls, lambda way: way[1]))
    if not shot.sure:
        odds.roll, odds.modifiers = "2d6 at or over", shot.modifiers
        odds.target_number = total(shot.modifiers)
        clauses.add(scatter_clause(shot))

    radius = ordnance.radius(rules, shot.weapon, shot.ammo)
    bursts = _merged(
        falls, lambda way: game.board.scatter(shot.at, *way) if way[1] <= radius else None
    )
    odds.reaches = 1 - bursts.pop(None, Fraction())
    strength = _mean(
        bursts,
        lambda at: ordnance.strength_at(rules, shot.weapon, shot.ammo, distance(at or "", shot.at)),
    )
    if shot.ammo == "flechette":  # its cell counts dice
        odds.expected_damage = strength * _mean(distribution(lambda dice: dice.roll("", 1)), sum)
    if not ordnance.bursts(shot.ammo):
        clauses.add(f"ordnance.{shot.ammo.removesuffix('-clan')}")
        return {}
    odds.expected_damage = strength
    rings = list(ordnance.pattern(rules, shot.weapon, shot.ammo))
    arrivals = _merged(
        bursts, lambda at: _reaching(blast.ground_burst(game, shot, at or "", rings), shot)
    )
    return arrivals | {(): arrivals.get((), 0) + 1 - odds.reaches}


def _reaching(attacks: Iterable[Attack], shot: Shot) -> tuple[Attack, ...]:
    """Those that fall on the shot's target or, where it has none, on its hex."""

    def reaches(attack: Attack) -> bool:
        if shot.target and attack.victims is not None:
            return shot.target in attack.victims
        return attack.at == shot.at

    return tuple(filter(reaches, attacks))


def _machine(game: Game, shot: Shot, odds: Odds, clauses: set[str]) -> effects.Arrivals:
    rules = game.units[shot.unit].rules
    outcomes = distribution(lambda dice: flight.loose(rules, shot, dice)[1])
    odds.roll, odds.modifiers, odds.flight_turns = "d10 at or over", shot.modifiers, shot.flight
    odds.target_number = rules.machine_hit_hit_on - total(shot.modifiers)
    odds.hit, odds.mishap, astray = (
        outcomes.get(outcome, Fraction()) for outcome in ("on target", "mishap", "drifts")
    )
    # A drift over the top or the left edge has no hex to be measured to.
    far = replace(shot, origin=_shifted(shot.origin), at=_shifted(shot.at))
    each = distribution(lambda dice: flight.drift(rules, far, dice)) if astray else {}
    drifts = {drift: chance * astray for drift, chance in each.items()}
    odds.drift = dict(sorted(_merged(drifts, lambda drift: drift.inches).items()))
    odds.miss_by = dict(sorted(_merged(drifts, lambda d: distance(d.at or "", far.at)).items()))
    odds.reaches = odds.hit + odds.miss_by.get(0, 0)
    attack = machines.attack_of(game.units[shot.unit], shot, shot.at)
    odds.expected_damage = odds.reaches * Fraction(attack.strength)
    clauses.update([machines.HIT, "machine.flight"], [machines.MISHAP] if odds.mishap else [])

    def lands(dice: Dice) -> tuple[Attack, ...]:
        twin = trial(game, dice, lambda purpose, target: False)
        return tuple(machines.land(twin, replace(shot, sure=machines.HIT)))

    (arrival,) = distribution(lands)
    return {arrival: odds.reaches, (): 1 - odds.reaches}


def _shifted(at: Hex) -> Hex:
    column, row = coords(at)
    return label(column + _FAR_FROM_ANY_EDGE, row + _FAR_FROM_ANY_EDGE)


def _battery(game: Game, shot: Shot, odds: Odds, clauses: set[str]) -> effects.Arrivals:
    """Off-board artillery, once the battery has answered."""
    rules = game.units[shot.unit].rules

    def strays(dice: Dice) -> tuple[int, int]:
        _, faces, hexes = radio.error(rules, shot, dice)
        return (faces[0] - 1, hexes) if hexes else (0, 0)

    falls = {(0, 0): Fraction(1)} if shot.sure else distribution(strays)
    odds.ammo, odds.hit = "", falls.get((0, 0), Fraction())
    odds.miss_by = _misses(_merged(falls, lambda way: way[1]))
    if not shot.sure:
        odds.roll, odds.modifiers = "d6 at or under", shot.modifiers
        odds.target_number = shot.number - total(shot.modifiers)
        clauses.add(radio.SPOTTING)
    if shot.manner == "spotting-round":
        return {}
    radius = rules.asl_fire_for_effect_radius
    odds.reaches = _mean(
        falls, lambda way: way[1] <= radius and game.board.scatter(shot.at, *way) is not None
    )
    attack = radio.attack_of(shot, shot.at)
    odds.expected_damage = odds.reaches * Fraction(attack.strength)
    return {(attack,): odds.reaches, (): 1 - odds.reaches}


class _Tried(NamedTuple):
    hit: bool | None
    hexes: int
    arrival: tuple[Attack, ...]


def _at_a_unit(game: Game, shot: Shot, odds: Odds, clauses: set[str]) -> effects.Arrivals:
    """Whatever is resolved against one unit or hex. Its events say what was needed."""
    rule, shell = game.ruleset.shots[shot.manner], shot.manner in shellfire.MANNERS
    resolve = rule.land if shell else rule.resolve
    aim = shot
    if shot.ammo in ordnance.GUIDED and (marked := _victim(game, shot)):
        game, aim = game.copy(), replace(shot, target=marked.id)
        game.knowledge[shot.side].designated = (marked.id,)

    def tried(dice: Dice) -> _Tried:
        twin = trial(game, dice)
        arrival = _reaching(resolve(twin, shot), aim)
        hit, hexes = None, 0
        for event in twin.events:
            if isinstance(event, ShellScattered):
                hexes = int(event.distance)
            elif isinstance(event, ToHitRolled):
                hit = event.hit
                odds.roll, odds.target_number = "2d6 at or over", event.number
            elif isinstance(event, Rolled) and event.purpose in _AIMING_ROLLS:
                hit = event.outcome != "miss"
                _note_number(odds, event)
            else:
                continue
            clauses.add(event.clause)
        return _Tried(hit, hexes, arrival)

    odds.modifiers = shot.modifiers
    tries = distribution(tried)
    if any(one.hit is not None for one in tries):
        odds.hit = _mean(tries, lambda one: bool(one.hit))
    odds.miss_by = _misses(_merged(tries, lambda one: one.hexes)) or None
    odds.flight_turns = shot.flight if shell else None
    odds.expected_damage = _mean(tries, lambda one: _points(one.arrival))
    return _merged(tries, lambda one: one.arrival)


def _note_number(odds: Odds, event: Rolled) -> None:
    odds.modifiers = event.modifiers
    if event.against is not None and odds.mode != "small-arms":  # theirs is a column
        odds.roll = _AIMING_ROLLS[event.purpose]
        odds.target_number = int(event.against) - total(event.modifiers)
