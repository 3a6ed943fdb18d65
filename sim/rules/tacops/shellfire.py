"""How an artillery shot behaves once it is aimed, and what to expect of it."""

from collections.abc import Iterable
from typing import Final

from msgspec.structs import replace

from sim.board.hexes import Axial, distance, heading
from sim.model.derived import derived
from sim.model.dice import Dice
from sim.model.figures import Figures
from sim.model.forecast import Forecast
from sim.model.game import Game
from sim.model.ruleset import ShotRule
from sim.model.shots import Attack, Shot
from sim.model.terms import total
from sim.model.unit import Unit
from sim.rules.shared import forecasts
from sim.rules.shared.forecasts import Aimed, Falling, at_least
from sim.rules.tacops import artillery, direct_fire, impact, ordnance
from sim.rules.tacops.fall import fall

MANNERS: Final = ("indirect", "short", "direct", "flak", "point-blank", "ada")


class Shellfire(ShotRule):
    def commit(self, game: Game, unit: Unit, shot: Shot) -> None:
        artillery.commit(unit, shot)

    def resolve(self, game: Game, shot: Shot) -> Iterable[Attack]:
        shot = artillery.loose(game, shot)
        return [] if shot.manner == "indirect" else impact.land(game, shot)

    def land(self, game: Game, shot: Shot) -> Iterable[Attack]:
        return impact.land(game, shot)

    def forecast(self, known: Game, unit: Unit, shot: Shot) -> Forecast:
        rules, manner = unit.rules, shot.manner
        if shot.ammo in ordnance.GUIDED or manner in ("flak", "ada"):
            points = ordnance.strength_at(rules, shot.weapon, shot.ammo, 0)
            whole = direct_fire.one_hit(shot, "shot", points)
            if shot.ammo not in ordnance.GUIDED:
                return Aimed(known, [(at_least(total(shot.modifiers)), whole)])
            return _Guided(known, rules, shot, replace(whole, clause=shot.sure))
        rings = _rings(rules, shot.weapon, shot.ammo, manner in ("indirect", "short"))
        way = heading(shot.at, shot.origin) if manner == "point-blank" else 0
        spread = forecasts.spread_of(rules, shot, _falls, len(rings), way, 0)
        return Falling(known, shot, rings, spread)


class _Guided(Forecast):
    """It is taken that TAG will mark the unit asked about."""

    def __init__(self, known: Game, rules: Figures, shot: Shot, attack: Attack) -> None:
        super().__init__(at_least(rules[f"{shot.sure}.number"]), shot.due)
        self._known, self._attack = known, attack
        self._reach: int = rules[f"{shot.sure}.reach"]

    def harm_to(self, unit: Unit) -> float:
        if not (unit.on_ground and distance(unit.at, self._attack.at) <= self._reach):
            return 0.0
        return self.chance * forecasts.expected_loss(self._known, self._attack, unit)


def _falls(rules: Figures, shot: Shot, dice: Dice) -> Axial | None:
    fell = fall(rules, shot, dice)
    return forecasts.along(fell.direction, fell.hexes) if fell.hit or fell.hexes else None


@derived
def _rings(rules: Figures, weapon: str, ammo: str, indirect: bool) -> list[Attack]:
    """Smoke, flares and mines do no harm as they land."""
    cell, burst = ordnance.pattern(rules, weapon, ammo), forecasts.blast(0, indirect)
    if ammo == "flechette":
        return [replace(burst, strength=n * direct_fire.MEAN_DIE, blow="flechette") for n in cell]
    if ammo == "inferno":
        fire = replace(burst, strength=rules.crossing_blast_inferno, blow="inferno")
        return [fire] * (cell[0] + 1)
    bare = ammo == "cluster" and rules.ordnance_cluster_ignores_works
    rings = cell if ordnance.bursts(ammo) else ()
    return [replace(burst, strength=points, ignores_works=bare) for points in rings]
