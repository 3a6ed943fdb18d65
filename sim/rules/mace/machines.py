"""Shooting with a ballista, a catapult or a trebuchet."""

from collections import Counter
from collections.abc import Iterable
from typing import Final

from msgspec.structs import replace

from sim.board.hexes import Axial, Hex, distance, heading, offset
from sim.errors import Refusal
from sim.model.dice import Dice
from sim.model.events import ShellScattered
from sim.model.figures import Figures, Modifier
from sim.model.forecast import Forecast
from sim.model.game import Game
from sim.model.orders import Fire
from sim.model.ruleset import ShotRule
from sim.model.shots import Attack, Shot
from sim.model.terms import band
from sim.model.unit import Unit
from sim.rules.mace import flight, harm
from sim.rules.shared import aiming, forecasts, losses, seeing, shells, strength
from sim.rules.shared.forecasts import Falling
from sim.rules.shared.rolls import roll

HIT: Final = "machine.hit"
MISHAP: Final = "machine.mishap"


class MachineFire(ShotRule):
    def harder(self) -> int:
        return -1

    def resolve(self, game: Game, shot: Shot) -> Iterable[Attack]:
        return _resolve(game, shot)

    def land(self, game: Game, shot: Shot) -> Iterable[Attack]:
        return land(game, shot)

    def forecast(self, known: Game, unit: Unit, shot: Shot) -> Forecast:
        """Drift is worked out along the row of hexes nearest to the line of fire."""
        struck = unit.rules[f"machine.victims.{shot.ammo}"]
        stone, way = (
            replace(attack_of(unit, shot, shot.at), blows=struck),
            heading(shot.at, shot.origin),
        )
        spread = forecasts.spread_of(unit.rules, shot, _falls, 1, way, shot.band)
        return Falling(known, shot, [stone], spread)


def _falls(rules: Figures, shot: Shot, dice: Dice) -> Axial | None:
    _, outcome = flight.loose(rules, shot, dice)
    if outcome != "drifts":
        return (0, 0) if outcome == "on target" else None
    at = flight.drift(rules, shot, dice).at
    return offset(shot.at, at) if at else None


def check_range(unit: Unit, at: Hex, clause: str) -> int:
    hexes, most = distance(unit.at, at), flight.reach(unit.rules, unit.type.range)
    if not 1 <= hexes <= most:
        reason = f"{unit.id} shoots from 1 to {most} hexes ({unit.type.range} inches), not {hexes}"
        raise Refusal(clause, reason)
    return hexes


def aim(game: Game, machine: Unit, order: Fire) -> Shot:
    if "jammed" in machine.status:
        raise Refusal(MISHAP, f"{machine.id} is jammed")
    if machine.pace != "still":
        raise Refusal("mace.movement", f"{machine.id} cannot shoot in a turn in which it moves")
    at, kind = aiming.aim_hex(game, machine, order), machine.type
    missile = kind.missile or "stone"
    if order.ammo not in (None, missile):
        raise Refusal("machine.flight", f"{machine.id} shoots only {missile}s, not {order.ammo}")
    hexes = check_range(machine, at, "machine.bands")
    if missile == "bolt":
        seeing.line_of_fire(game, machine, at, None, "machine.flight")
    skill = [
        Modifier(kind.shooting, HIT, "shooting"),
        Modifier(kind.machine_use, HIT, "machine use"),
    ]
    if machine.spec.skill is not None:
        skill = [Modifier(machine.spec.skill, HIT, "shooting and machine use")]
    return Shot(
        unit=machine.id,
        side=machine.side,
        turn=game.turn,
        manner="machine",
        weapon=machine.type_name,
        ammo=missile,
        origin=machine.at,
        at=at,
        range=hexes,
        modifiers=tuple(skill),
        band=flight.range_band(machine.rules, hexes, kind.range),
        flight=kind.flight,
    )


def _resolve(game: Game, shot: Shot) -> list[Attack]:
    machine = game.units[shot.unit]
    (seeing.give_away if shot.ammo == "bolt" else seeing.reveal)(game, machine)
    rolled, outcome = flight.loose(machine.rules, shot, game.shell_dice(shot))
    event = rolled.needing(machine.rules, f"{HIT}.hit-on", machine.id, outcome)
    game.emit(replace(event, at=shot.at), (machine.side,))
    if outcome == "mishap":
        _mishap(game, machine)
        return []
    shot = replace(shot, sure=HIT if outcome == "on target" else "")
    if shot.flight:
        shells.launch(game, shot)
        return []
    shells.announce(game, shot)
    return land(game, shot)


def _mishap(game: Game, machine: Unit) -> None:
    rolled = roll(game.dice(machine.id), "mishap", count=1, sides=10)
    index = band(rolled.final, machine.rules.machine_mishap_faces)
    rolled.tell(game, machine, MISHAP, ("jammed", "a crewman dies", "wrecked")[index])
    if index == 0:
        machine.mace.jammed_until = game.turn + machine.rules.machine_mishap_jammed_turns
        losses.set_status(game, machine, MISHAP, gain=["jammed"])
    elif index == 1 and machine.in_play:
        losses.lose_men(game, machine, 1, MISHAP, "")
    else:
        losses.destroy(game, machine, MISHAP, "")


def clear_jam(game: Game, machine: Unit) -> None:
    if game.turn >= machine.mace.jammed_until:
        losses.set_status(game, machine, MISHAP, lose=["jammed"])


def land(game: Game, shot: Shot) -> list[Attack]:
    """The attacks on the men, and last, with no victims, the one on what is built there."""
    machine = game.units[shot.unit]
    at: Hex | None = shot.at
    if not shot.sure:
        drift = flight.drift(machine.rules, shot, game.shell_dice(shot))
        at = drift.at if drift.at in game.board.terrain else None
        watched = at is not None and shot.side in seeing.witnesses(game, at)
        event = ShellScattered(shot.id, "machine.drift", drift.way, float(drift.inches), drift.dice)
        game.emit(event, (shot.side,) if watched else ())
    shells.fall_at(game, shot, at)
    if at is None:
        return []
    attack = attack_of(machine, shot, at)
    struck = _victims(game, shot, at, machine.rules[f"machine.victims.{shot.ammo}"])
    on_men = [replace(attack, victims=(name,), blows=count) for name, count in struck.items()]
    return [*on_men, replace(attack, victims=(), batters=True)]


def attack_of(machine: Unit, shot: Shot, at: Hex) -> Attack:
    points = strength.points(machine.rules, machine.type.might)
    return Attack(
        by=shot.unit,
        side=shot.side,
        clause="machine.kill",
        blow="stone" if shot.ammo == "stone" else "shot",
        at=at,
        strength=points,
        origin=shot.origin,
        group=max(1, points),
        indirect=shot.ammo == "stone",
        might=machine.type.might,
    )


def _victims(game: Game, shot: Shot, at: Hex, count: int) -> Counter[str]:
    """Friend or foe, of any system."""
    heads = [unit.id for unit in game.units_at(at) for _ in range(_heads(unit))]
    return harm.draw(game.shell_dice(shot), heads, count)


def _heads(unit: Unit) -> int:
    """Its chances in the draw: one a man, or one for a vehicle. A gun is hit through its crew."""
    if unit.men or unit.crew:
        return unit.men
    squads = unit.type.size if unit.type.on_foot else 0
    return max(1, int(squads * unit.rules.machine_victims_men_a_squad))
