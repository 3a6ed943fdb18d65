"""The exact odds of each weapon of a record sheet, when all are fired at one target."""

from collections.abc import Iterator
from fractions import Fraction

from msgspec import Struct
from msgspec.structs import replace

from sim.errors import Refusal
from sim.model.dice import Dice
from sim.model.figures import Modifiers
from sim.model.game import Game
from sim.model.orders import Aim, Volley
from sim.model.shots import Shot
from sim.model.terms import total
from sim.model.unit import Unit
from sim.rules.meks import arcs, estimates, hits, salvos, volleys
from sim.rules.meks.body import Mount, SheetBody, body_of
from sim.rules.meks.families import CLAUSE, FAMILIES
from sim.rules.meks.marks import Mark
from sim.rules.odds.trials import trial
from sim.rules.shared import aiming, forecasts
from sim.rules.shared.enumeration import distribution

# The chance of each set of the target's anti-missile systems having been used so far.
_Spent = dict[frozenset[int], Fraction]


class WeaponOdds(Struct, kw_only=True):
    name: str
    location: str = ""
    ammo: str = ""
    rounds: int = 1
    target_number: int | None = None  # none if it cannot fire
    modifiers: Modifiers = ()
    hit: Fraction = Fraction()
    expected_damage: Fraction = Fraction()
    heat: int = 0
    fired: bool = False  # whether it counts towards the volley
    reason: str = ""  # why it does not
    clause: str = ""  # of that reason
    other_ways: "tuple[WeaponOdds, ...]" = ()  # with another round, or at its fastest


class _Volley:
    def __init__(self, game: Game, unit: Unit, target: Unit, ammo: str | None) -> None:
        self._game, self._unit, self._ammo = game, unit, ammo
        self._mark = mark = Mark(game, unit, target)
        ready = estimates.ready(unit)
        mark.twist = arcs.best_twist(unit, [(gun, mark.angle) for gun in ready])
        self._spent: _Spent = {frozenset(): Fraction(1)}

    def fire(self, mount: Mount) -> WeaponOdds:
        sorts = [salvos.sort_of(ammo) for ammo in salvos.loads(self._unit, mount)]
        sort = self._ammo if self._ammo in sorts else next(iter(sorts), None)
        others = tuple(self._other_ways(mount, sorts, sort))
        odds, spent = self._way(mount, sort, 1)
        if odds.fired and mount.index in body_of(self._unit).loadout.arrayed:
            odds = replace(odds, fired=False, reason="it fires with its array", clause=CLAUSE)
        if odds.fired:
            self._spent = spent
        return replace(odds, other_ways=others)

    def _other_ways(self, mount: Mount, sorts: list[str], sort: str | None) -> Iterator[WeaponOdds]:
        fastest = FAMILIES[mount.family].most_rounds
        ways: list[tuple[str | None, int]] = [(other, 1) for other in sorts if other != sort]
        for other, rounds in ways + [(sort, n) for n in range(2, fastest + 1)]:
            if (odds := self._way(mount, other, rounds)[0]).target_number is not None:
                yield replace(odds, fired=False)

    def _way(self, mount: Mount, sort: str | None, rounds: int) -> tuple[WeaponOdds, _Spent]:
        odds = WeaponOdds(name=mount.name, location=mount.location, ammo=sort or "", rounds=rounds)
        try:
            shot = self._aimed(mount, Aim(mount.index, self._mark.target.id, rounds, sort))
        except Refusal as refusal:
            return replace(odds, reason=refusal.reason, clause=refusal.clause), self._spent
        number = total(shot.modifiers)
        odds.target_number, odds.modifiers = number, shot.modifiers
        if number > self._unit.rules.tacops_to_hit_most:
            return replace(odds, reason="it cannot hit", clause="tacops.to-hit"), self._spent
        rolls = distribution(lambda dice: sum(dice.roll("to-hit")) >= number)
        odds.hit, odds.fired = rolls.get(True, Fraction()), True
        if body_of(self._unit).loadout.is_mek:
            odds.heat = hits.heat_of(hits.salvo_of(shot))
        spent = {used: chance * (1 - odds.hit) for used, chance in self._spent.items()}
        for before, chance in self._spent.items():
            for (points, used), share in self._on_a_hit(shot, before).items():
                odds.expected_damage += chance * odds.hit * share * points
                spent[used] = spent.get(used, Fraction()) + chance * odds.hit * share
        return odds, spent

    def _aimed(self, mount: Mount, aim: Aim) -> Shot:
        game, unit, mark = self._game, self._unit, self._mark
        if mount not in body_of(unit).loadout.guns:
            raise Refusal(CLAUSE, "it is not fired in a volley")
        if fault := salvos.why_dead(unit, mount) or salvos.why_masked(game, unit, mount, mark):
            raise Refusal(fault[0], fault[1])
        shot = salvos.aim(game, unit, mount, mark, aim, [])
        for hook in game.ruleset.refusal:
            hook(game, Volley(unit.id, (aim,)))
        return aiming.modified(game, unit, shot)

    def _on_a_hit(
        self, shot: Shot, used: frozenset[int]
    ) -> dict[tuple[Fraction, frozenset[int]], Fraction]:
        sure = replace(shot, modifiers=())  # it then needs 0

        def resolved(dice: Dice) -> tuple[Fraction, frozenset[int]]:
            twin = trial(self._game, dice, lambda purpose, target: purpose != "to-hit")
            body = twin.units[self._mark.target.id].body
            if isinstance(body, SheetBody):
                body.ams_used = used
            attacks = twin.ruleset.shots[shot.manner].resolve(twin, sure)
            target = twin.units[self._mark.target.id]
            felt = [forecasts.under_house_rules(twin, attack, target) for attack in attacks]
            points = Fraction(sum([attack.strength for attack in felt]))
            return points, body.ams_used if isinstance(body, SheetBody) else used

        return distribution(resolved)


def volley_odds(game: Game, unit: Unit, target: Unit, ammo: str | None) -> list[WeaponOdds]:
    """In the order of the sheet. A weapon fires `ammo` if it has that, or else its first bin's."""
    volleys.firer(game, unit.id)
    volley = _Volley(game, unit, target, ammo)
    return [volley.fire(mount) for mount in body_of(unit).loadout.mounts.values()]
