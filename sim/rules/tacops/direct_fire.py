"""What a direct weapon's shot does once it is aimed, and what to expect of it."""

from collections.abc import Iterable, Sequence
from typing import Final

from msgspec.structs import replace

from sim.model.derived import derived
from sim.model.events import ShotFired, ToHitRolled
from sim.model.figures import Figures
from sim.model.forecast import Forecast
from sim.model.game import Game
from sim.model.ruleset import ShotRule
from sim.model.shots import Attack, Blow, Shot
from sim.model.terms import total
from sim.model.unit import Unit
from sim.rules.shared import seeing
from sim.rules.shared.forecasts import Aimed, at_least
from sim.rules.shared.rolls import roll
from sim.rules.tacops import boresight, ordnance, payloads
from sim.rules.tacops.weapons import CLAUSE, Weapon, weapon

MEAN_DIE: Final = 3.5
_MEAN_CLUSTER: Final = 0.63  # the share of a rack that hits


class DirectFire(ShotRule):
    def commit(self, game: Game, unit: Unit, shot: Shot) -> None:
        ordnance.spend(unit, shot.weapon)
        super().commit(game, unit, shot)

    def resolve(self, game: Game, shot: Shot) -> Iterable[Attack]:
        seeing.give_away(game, game.units[shot.unit])
        return _resolve(game, shot)

    def forecast(self, known: Game, unit: Unit, shot: Shot) -> Forecast:
        """The battle's own step, with the mean in place of each roll for damage."""
        one, target = weapon(unit.rules, shot.weapon), known.units[shot.target or ""]
        blow, pieces = _salvo(one, shot)
        points = round(one.damage * pieces * _MEAN_CLUSTER) if pieces else one.damage
        if blow == "burst":
            troopers = target.type.men and target.plays_by.digs_in
            blow, points = "small-arms", one.burst * MEAN_DIE if troopers else points
        attack = one_hit(shot, blow, points)
        if shot.manner == "tag":
            attack = replace(attack, victims=())
        return Aimed(known, [(at_least(total(shot.modifiers)), attack)])


def _salvo(one: Weapon, shot: Shot) -> tuple[Blow, int]:
    """The kind of blow, and how many rifles or missiles go on the cluster table."""
    if one.kind == "rifle":
        return "small-arms", int(shot.strength)
    if one.rack:
        return "missiles", one.rack
    return "burst" if one.burst else "shot", 0


def one_hit(shot: Shot, blow: Blow, points: float, group: int = 5, burst: int = 0) -> Attack:
    return Attack(
        by=shot.unit,
        side=shot.side,
        clause="tacops.weapons",
        blow=blow,
        at=shot.at,
        strength=points,
        origin=shot.origin,
        victims=(shot.target or "",),
        group=group,
        burst=burst,
        legs_covered=shot.legs_covered,
    )


def _resolve(game: Game, shot: Shot) -> list[Attack]:
    unit, target = game.units[shot.unit], game.units[shot.target or ""]
    game.emit(ShotFired(unit.id, shot.manner, shot.weapon, shot.at, target.id))
    if (
        unit.tacops.boresight and not unit.tacops.shelled
    ):  # a shell of this same phase shows the record itself
        boresight.spoil(game, unit)
    if not target.in_play:
        return []
    dice = game.dice(unit.id, target.id).roll("tag" if shot.manner == "tag" else "to-hit")
    number = total(shot.modifiers)
    hit, clause = sum(dice) >= number, "tacops.tag" if shot.manner == "tag" else CLAUSE
    game.emit(
        ToHitRolled(
            unit.id, clause, shot.weapon, number, shot.modifiers, dice, hit, shot.at, target.id
        )
    )
    if hit and shot.manner == "tag":
        game.knowledge[unit.side].designated += (target.id,)
    return [_attack(game, unit, target, shot)] if hit and shot.manner == "weapon" else []


def _attack(game: Game, unit: Unit, target: Unit, shot: Shot) -> Attack:
    one = weapon(unit.rules, shot.weapon)
    (blow, pieces), damage = _salvo(one, shot), one.damage
    if blow == "small-arms":
        damage = _volley(game, unit, pieces, target.id)
    elif pieces:
        damage *= _cluster(game, unit, pieces, target.id)
    elif one.kind == "laser":
        damage = max(0, damage - inhibited(game, unit, shot))
    return one_hit(shot, blow, damage, one.group or max(1, int(damage)), one.burst)


def _volley(game: Game, unit: Unit, troopers: int, target: str) -> int:
    """The damage that so many rifles do."""
    hits = _cluster(game, unit, troopers, target)
    return int(hits * weapon(unit.rules, "rifles").damage + 0.5)


@derived
def _racks(rules: Figures) -> list[int]:
    return sorted(map(int, rules.under("tacops.cluster-table")), reverse=True)


def _cluster(game: Game, unit: Unit, size: int, target: str) -> int:
    """A size with no column is made up from the largest that fit, all read on one roll."""
    rolled = roll(game.dice(unit.id, target), "cluster")
    hits, left = 0, size
    for rack in _racks(unit.rules):
        racks, left = divmod(left, rack)
        if racks:
            hits += racks * unit.rules[f"tacops.cluster-table.{rack}"][rolled.final - 2]
    hits += left
    game.emit(rolled.event(unit.id, "tacops.cluster-table", f"{hits} of {size} hit"))
    return hits


def inhibited(game: Game, unit: Unit, shot: Shot) -> int:
    clouds = [cloud for cloud in payloads.clouds(game) if cloud.kind == "laser-inhibiting"]
    if not clouds:
        return 0
    line = (*game.board.crossed(shot.origin, shot.at), shot.at)
    hexes = sum(any(at in cloud.hexes for cloud in clouds) for at in line)
    return int(hexes * unit.rules.ordnance_laser_inhibiting_damage)


def strike(game: Game, unit: Unit, foes: Sequence[Unit]) -> Attack:
    """Infantry empties its rifles, and needs no roll to hit; a vehicle manages one burst."""
    burst = unit.rules.crossing_direct_burst
    return Attack(
        by=unit.id,
        side=unit.side,
        clause="crossing.direct",
        blow="melee",
        at=unit.at,
        strength=_volley(game, unit, unit.men, unit.at) if unit.men else burst,
        victims=tuple(foe.id for foe in foes),
        group=burst,
    )
