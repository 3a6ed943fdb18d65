"""What a scenario has in place before turn 1: works, mines, records, shells and a bombardment."""

import dataclasses
from collections.abc import Iterable

from msgspec.structs import replace

from sim.board.hexes import Hex
from sim.errors import Fault, InputError, Refusal
from sim.model.figures import Modifier
from sim.model.game import Game
from sim.model.orders import Decision, Fire, Order, PreDesignate
from sim.model.records import Adjustment, Minefield
from sim.model.ruleset import OrderRule
from sim.model.scenario import ShellSpec
from sim.model.shots import Attack, Shot
from sim.model.unit import Unit
from sim.rules.asl import bombardment
from sim.rules.crossing import deployment, muster
from sim.rules.crossing.delivery import deliver
from sim.rules.mace import machines
from sim.rules.shared import aiming, seeing, shells, victory, works
from sim.rules.tacops import artillery, indirect, mines


def site_works(game: Game) -> None:
    questions = []
    for work in game.scenario.works:
        if work.at:
            deployment.dig(game, work.kind, work.at, work.side)
        else:
            side = work.side or game.sides[0]
            questions.append(Decision(side, "dig", work=work.kind, zone=work.zone))
    game.stack += reversed(questions)


def register_hexes(game: Game) -> None:
    """Before the enemy is seen."""
    for side, force in reversed(game.scenario.sides.items()):
        pre_designate(game, side, force.pre_designated)
        if force.pre_designate:
            game.stack.append(Decision(side, "pre-designate", count=force.pre_designate))


class PreDesignateRule(OrderRule):
    def options(self, known: Game, decision: Decision, unit: str) -> Iterable[Order]:
        marks = aiming.marks(known, decision.side)
        return [PreDesignate(tuple(marks[i : i + decision.count])) for i in range(len(marks))]

    def check(self, known: Game, decision: Decision, order: PreDesignate) -> tuple[Hex, ...]:
        hexes = tuple([aiming.on_map(known, at) for at in order.hexes])
        if len(hexes) > decision.count:
            raise Refusal("indirect.ranged-in", f"it may pre-designate {decision.count} hexes")
        return hexes

    def apply(self, game: Game, decision: Decision, plan: tuple[Hex, ...]) -> None:
        pre_designate(game, decision.side, plan)


def pre_designate(game: Game, side: str, hexes: tuple[Hex, ...]) -> None:
    game.knowledge[side].pre_designated += hexes


def open_the_battle(game: Game) -> None:
    for side, force in game.scenario.sides.items():
        for spec in force.mines:
            field = Minefield(spec.at, spec.kind, spec.density, side, setting=spec.setting)
            mines.record(game, field, (side,))
    for objective in game.scenario.victory.hexes:
        if objective.held_by:
            victory.hold(game, objective.at, objective.held_by, game.sides)
    seeing.refresh(game)
    for unit in game.units.values():
        _restore_records(game, unit)
    for shell in game.scenario.shells:
        shells.launch(game, _in_flight(game, shell))
    for side, force in game.scenario.sides.items():
        if force.bombardment:
            _bombard(game, side, game.scenario.zones[force.bombardment])


def _restore_records(game: Game, unit: Unit) -> None:
    if unit.mission and game.knowledge[unit.side].pre_designated:
        unit.mission = replace(unit.mission, black=unit.mission.black + 1)
    start = unit.spec.state
    if start is None:
        return
    unit.boresight, unit.ranged_in = start.boresight, start.ranged_in
    unit.adjusted = {at: Adjustment(misses) for at, misses in start.adjusted.items()}
    if unit.mission and start.spotting_round:
        unit.mission = replace(
            unit.mission, contact=True, access=True, spotting_round=start.spotting_round
        )
    if start.observed and unit.in_play:
        shells.observe(game, unit.id, unit.at)


def _in_flight(game: Game, shell: ShellSpec) -> Shot:
    """As if fired on some turn before the first, and aimed as the gun would aim it now."""
    gun = game.units[shell.gun]
    try:
        shot = _aim_again(game, gun, shell)
    except Refusal as refusal:
        cause = f"{gun.id}'s shell cannot be in the air: {refusal}"
        raise InputError(Fault(cause, game.scenario.name)) from None
    fired = -sum(earlier.unit == gun.id for earlier in game.shells())
    gun.has_fired = True
    spotters = indirect.spotters(game, gun.side, shot.at) if shot.at else ()
    return replace(shot, turn=fired, flight=shell.lands - fired, spotters=spotters)


def _aim_again(game: Game, gun: Unit, shell: ShellSpec) -> Shot:
    """For a machine's missile, `number` is the WT that was rolled; with none it flies true."""
    if not gun.in_play:
        raise Refusal("turn.shells", f"{gun.id} has not arrived")
    known = dataclasses.replace(game, units=game.knowledge[gun.side].units)
    order = Fire(gun.id, shell.at, shell.target, shell.ammo, setting=1)
    if gun.type.kind == "machine":
        true = shell.number is None or shell.number >= gun.rules.machine_hit_hit_on
        return replace(machines.aim(known, gun, order), sure=machines.HIT if true else "")
    shot = artillery.aim(known, gun, order, Decision(gun.side, "targeting"))
    if shell.number is None:
        return shot
    return replace(shot, modifiers=(Modifier(shell.number, "indirect.to-hit", "as given"),))


def _bombard(game: Game, side: str, zone: tuple[Hex, ...]) -> None:
    occupied = {unit.at for unit in game.units.values() if unit.on_ground}
    for at in bombardment.beaten_zone(game, side, zone):
        if at not in occupied:
            continue
        there = game.units_at(at)
        if troops := [unit for unit in there if unit.plays_by.has_morale]:
            bombardment.shell(game, troops)
        if strangers := [unit for unit in there if not unit.plays_by.has_morale]:
            _bombard_strangers(game, side, strangers)


def _bombard_strangers(game: Game, side: str, units: list[Unit]) -> None:
    """The other systems have no morale to test, so they take a light blast."""
    blast = Attack(
        by="",
        side=side,
        clause="crossing.indirect",
        blow="blast",
        at=units[0].at,
        strength=muster.rules_for(game.scenario, 0, side)["crossing.indirect.bombardment"],
        victims=tuple(unit.id for unit in units),
        indirect=True,
    )
    deliver(game, [blast])
    if any(unit.inside and not unit.in_play for unit in units):
        works.destroy_sangar(game, blast.at, "crossing.works", "")
