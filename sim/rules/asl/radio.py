"""Off-board artillery, from radio contact to fire for effect."""

import math
from collections.abc import Iterable
from typing import Final

from msgspec.structs import replace

from sim.board.hexes import DIRECTIONS, Axial, Hex, distance
from sim.errors import Refusal
from sim.model.dice import Dice, Faces
from sim.model.events import Rolled, ShellScattered
from sim.model.figures import Figures
from sim.model.forecast import Forecast
from sim.model.game import Game
from sim.model.orders import Decision, Order, Radio
from sim.model.records import Mission
from sim.model.ruleset import OrderRule, ShotRule
from sim.model.scenario import Battery
from sim.model.shots import Attack, Manner, Shot
from sim.model.terms import counted
from sim.model.unit import Unit
from sim.rules.asl import readiness
from sim.rules.shared import aiming, forecasts, seeing, shells, strength
from sim.rules.shared.aiming import on_map
from sim.rules.shared.forecasts import Falling
from sim.rules.shared.rolls import Roll, roll

RADIO: Final = "asl.radio"
SPOTTING: Final = "asl.spotting-round"
EFFECT: Final = "asl.fire-for-effect"


def aim(game: Game, leader: Unit, order: Radio) -> Shot:
    battery, mission = leader.spec.battery, leader.mission
    if battery is None or mission is None or leader.stage != "map":
        raise Refusal(RADIO, f"{leader.id} has no battery to call")
    readiness.check_fit(leader)
    rules, at = leader.rules, on_map(game, order.at)
    sight = seeing.line_of_fire(game, leader, at, None, SPOTTING)
    falling = game.barrages.get(leader.id)
    last = falling.at if falling else mission.spotting_round
    registered = at in game.knowledge[leader.side].pre_designated
    if order.effect and last is None and not registered:
        raise Refusal(EFFECT, "fire for effect follows a spotting round, or a registered hex")
    clause, corrected = EFFECT if falling else SPOTTING, distance(last, at) if last else 0
    if corrected > (most := rules[f"{clause}.correction"]):
        raise Refusal(clause, f"it can be corrected by {most} hexes, not {corrected}")
    manner: Manner = "fire-for-effect" if order.effect or falling else "spotting-round"
    return Shot(
        unit=leader.id,
        side=leader.side,
        turn=game.turn,
        manner=manner,
        weapon=f"oba-{battery.calibre}",
        ammo=manner,
        origin="",
        at=at,
        range=corrected,
        modifiers=() if registered else seeing.hindrances(sight),
        number=rules.asl_spotting_round_registered_accuracy if registered else battery.accuracy,
        strength=strength.firepower_of_calibre(rules, battery.calibre),
        sure=clause if at == last else "",
        registered=registered,
    )


class RadioRule(OrderRule):
    def options(self, known: Game, decision: Decision, unit: str) -> Iterable[Order]:
        leader = known.units[unit]
        if leader.mission is None:
            return ()
        marks = [*aiming.marks(known, leader.side), leader.mission.spotting_round or leader.at]
        return [Radio(unit, at, effect) for at in dict.fromkeys(marks) for effect in (False, True)]

    def check(self, known: Game, decision: Decision, order: Radio) -> Shot:
        leader = known.units[order.unit]
        return aiming.modified(known, leader, aim(known, leader, order))

    def apply(self, game: Game, decision: Decision, plan: Shot) -> None:
        leader = game.units[plan.unit]
        battery = leader.spec.battery
        if battery and _make_contact(game, leader, battery) and _gain_access(game, leader):
            shells.launch(game, plan)

    def forecast(self, known: Game, order: Radio, plan: Shot) -> Forecast:
        return known.ruleset.shots[plan.manner].forecast(known, known.units[plan.unit], plan)


class Barrage(ShotRule):
    def land(self, game: Game, shot: Shot) -> Iterable[Attack]:
        return _land(game, shot)

    def forecast(self, known: Game, unit: Unit, shot: Shot) -> Forecast:
        rings = unit.rules.asl_fire_for_effect_radius + 1 if shot.manner == "fire-for-effect" else 0
        spread = forecasts.spread_of(unit.rules, shot, _falls, rings, 0, shot.range)
        return Falling(known, shot, [attack_of(shot, shot.at)] * rings, spread)


def _falls(rules: Figures, shot: Shot, dice: Dice) -> Axial | None:
    if shot.sure:
        return 0, 0
    _, faces, hexes = error(rules, shot, dice)
    return forecasts.along(faces[0] - 1 if hexes else 0, hexes)


def _tell(game: Game, leader: Unit, event: Rolled) -> None:
    game.emit(event, (leader.side,))


def _make_contact(game: Game, leader: Unit, battery: Battery) -> bool:
    rules, mission = leader.rules, leader.asl.mission or Mission(0, 0)
    holding = rules.modifier(f"{RADIO}.holding", "keeping contact") if mission.contact else None
    rolled = roll(game.dice(leader.id), "radio", counted(holding))
    broken = rolled.original >= rules.asl_radio_broken_on
    contact = rolled.final <= battery.radio and not broken
    outcome = "contact" if contact else "the radio breaks" if broken else "no contact"
    _tell(game, leader, rolled.event(leader.id, RADIO, outcome, battery.radio))
    leader.asl.mission = None if broken else replace(mission, contact=contact)
    return contact


def _gain_access(game: Game, leader: Unit) -> bool:
    """One chit a mission, drawn without replacement. The black ones are numbered first."""
    mission = leader.asl.mission
    if mission is None or mission.access:
        return mission is not None
    chit = game.dice(leader.id).pick("access", range(1, max(1, mission.black + mission.red) + 1))
    black = chit <= mission.black
    if black:
        leader.asl.mission = replace(mission, black=mission.black - 1, access=True)
    elif mission.reds_drawn + 1 < leader.rules.asl_radio_reds_to_lose:
        leader.asl.mission = replace(
            mission, red=max(0, mission.red - 1), reds_drawn=mission.reds_drawn + 1
        )
    else:
        leader.asl.mission = None
    outcome = "black chit" if black else "red chit" if leader.asl.mission else "the battery is lost"
    _tell(
        game, leader, Rolled("access", RADIO, (chit,), chit, outcome, leader.id, (), mission.black)
    )
    return black


def keep_firing(game: Game) -> None:
    """Fire for effect that nobody has corrected comes down again where it fell."""
    for first in game.barrages.values():
        again = replace(first, turn=game.turn, sure=EFFECT, modifiers=(), range=0)
        if again.id not in game.delayed:
            shells.launch(game, again)


def error(rules: Figures, shot: Shot, dice: Dice) -> tuple[Roll, Faces, int]:
    """The accuracy roll, the error dice and the hexes astray. Pure: odds run the same step."""
    rolled = roll(dice, "accuracy", shot.modifiers, count=1)
    if rolled.final <= shot.number:
        return rolled, (), 0
    faces = dice.roll("error")
    hexes = faces[1]
    if shot.registered:
        hexes = math.ceil(hexes / rules.asl_spotting_round_registered_divisor)
    if shot.range:
        hexes = min(hexes, math.ceil(shot.range / rules.asl_spotting_round_hexes_an_error))
    return rolled, faces, hexes


def _land(game: Game, shot: Shot) -> list[Attack]:
    leader = game.units[shot.unit]
    at = shot.at if shot.sure else _stray(game, leader, shot)
    for_effect = shot.manner == "fire-for-effect"
    radius = leader.rules.asl_fire_for_effect_radius if for_effect else 0
    shells.fall_at(game, shot, at, radius)
    second = game.barrages.pop(leader.id, None) is not None
    if for_effect and at and not second:
        game.barrages[leader.id] = replace(shot, at=at)
    if leader.asl.mission:
        access = not for_effect or leader.id in game.barrages
        leader.asl.mission = replace(
            leader.asl.mission, access=access, spotting_round=None if for_effect else at
        )
    if not for_effect or at is None:
        return []
    return [attack_of(shot, near) for near in game.board.within(at, radius)]


def _stray(game: Game, leader: Unit, shot: Shot) -> Hex | None:
    rolled, faces, hexes = error(leader.rules, shot, game.shell_dice(shot))
    outcome = "astray" if hexes else "accurate"
    _tell(game, leader, rolled.event(leader.id, SPOTTING, outcome, shot.number))
    if not hexes:
        return shot.at
    event = ShellScattered(shot.id, SPOTTING, DIRECTIONS[faces[0] - 1], hexes, faces)
    game.emit(event, (leader.side,))
    return game.board.scatter(shot.at, faces[0] - 1, hexes)


def attack_of(shot: Shot, at: Hex) -> Attack:
    return Attack(
        by=shot.unit,
        side=shot.side,
        clause=EFFECT,
        blow="blast",
        at=at,
        strength=shot.strength,
        he=True,
        calibre=int(shot.weapon.removeprefix("oba-")),
        indirect=True,
    )


def on_movers(game: Game, movers: list[Unit]) -> list[Attack]:
    """Between its two impacts, fire for effect attacks whoever enters it or leaves cover in it."""
    at, names = movers[0].at, tuple(unit.id for unit in movers)
    return [
        replace(attack_of(shot, at), victims=names)
        for shot in game.barrages.values()
        if distance(shot.at, at) <= game.units[shot.unit].rules.asl_fire_for_effect_radius
    ]
