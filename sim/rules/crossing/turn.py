"""The steps of set-up and of a turn that all systems share (turn.phases), and their orders."""

from typing import Final

from sim.model.game import Game
from sim.model.orders import Advance, Deploy, Dig, Fire, Move, PreDesignate
from sim.model.ruleset import PhaseStep, Ruleset
from sim.model.unit import Unit
from sim.rules.asl import radio, readiness
from sim.rules.crossing import deployment, firing, melee, moves, moving, opening, upkeep
from sim.rules.crossing.delivery import deliver
from sim.rules.tacops import ordnance


class _Digging(PhaseStep):
    def opens(self, game: Game) -> None:
        opening.site_works(game)


class _Registering(PhaseStep):
    def opens(self, game: Game) -> None:
        opening.register_hexes(game)


class _Arriving(PhaseStep):
    def opens(self, game: Game) -> None:
        deployment.place_fixed(game)

    def take_part(self, game: Game, side: str) -> list[str]:
        unplaced = [u for u in game.units.values() if u.stage == "waiting" and u.side == side]
        return [unit.id for unit in unplaced if unit.spec.zone and deployment.is_due(game, unit)]

    def closes(self, game: Game) -> None:
        if not game.turn:
            opening.open_the_battle(game)


class _Initiative(PhaseStep):
    def opens(self, game: Game) -> None:
        upkeep.begin_turn(game)


class _Targeting(PhaseStep):
    def take_part(self, game: Game, side: str) -> list[str]:
        own = [unit for unit in game.units.values() if unit.side == side and unit.in_play]
        return [unit.id for unit in own if unit.piece or unit.spec.battery]

    def has_choice(self, game: Game, unit: Unit) -> bool:
        on_the_radio = unit.mission is not None and "broken" not in unit.status
        return on_the_radio or ordnance.has_shell(unit)

    def closes(self, game: Game) -> None:
        radio.keep_firing(game)


class _Movement(PhaseStep):
    def opens(self, game: Game) -> None:
        upkeep.fly_aircraft(game)

    def take_part(self, game: Game, side: str) -> list[str]:
        return [u.id for u in game.knowledge[side].afield if u.type.kind not in ("aircraft", "gun")]

    def has_choice(self, game: Game, unit: Unit) -> bool:
        return moves.may_move(game, unit)

    def closes(self, game: Game) -> None:
        upkeep.keep_aims(game)


class _Firing(PhaseStep):
    def opens(self, game: Game) -> None:
        melee.release(game)

    def take_part(self, game: Game, side: str) -> list[str]:
        own = [u for u in game.units.values() if u.side == side and u.stage in ("map", "off-board")]
        return [unit.id for unit in own if unit.type.kind != "aircraft"]

    def has_choice(self, game: Game, unit: Unit) -> bool:
        fit = unit.stage == "map" and not unit.done and readiness.UNFIT.isdisjoint(unit.status)
        return fit and unit.plays_by.may_fire(game, unit)

    def closes(self, game: Game) -> None:
        firing.resolve_declared(game)
        melee.release(game)


class _Advancing(PhaseStep):
    def take_part(self, game: Game, side: str) -> list[str]:
        return [unit.id for unit in game.knowledge[side].afield if unit.type.on_foot]

    def has_choice(self, game: Game, unit: Unit) -> bool:
        return moves.may_advance(game, unit)


class _CloseCombat(PhaseStep):
    def opens(self, game: Game) -> None:
        melee.fight_all(game)


class _End(PhaseStep):
    def opens(self, game: Game) -> None:
        upkeep.end_turn(game)


IMPACT: Final = PhaseStep(70, "impact")  # the shells that are due land here
CLEARING: Final = PhaseStep(1000, "end")  # and here, last of all, smoke clears and flares go out


def register(rules: Ruleset) -> None:
    rules.deliver = deliver
    rules.set_up += [
        _Digging(10, "set-up"),
        _Registering(20, "set-up"),
        _Arriving(30, "set-up", "deploy"),
    ]
    rules.turn += [
        _Initiative(10, "initiative"),
        _Targeting(30, "targeting", "targeting"),
        _Arriving(40, "movement", "deploy"),
        _Movement(50, "movement", "move"),
        IMPACT,
        _Firing(80, "fire", "fire"),
        _Advancing(100, "close-combat", "advance"),
        _CloseCombat(110, "close-combat"),
        _End(120, "end"),
        CLEARING,
    ]
    rules.add_order(Dig, deployment.DigRule(), "dig")
    rules.add_order(PreDesignate, opening.PreDesignateRule(), "pre-designate")
    rules.add_order(Deploy, deployment.DeployRule(), "deploy")
    rules.add_order(Move, moving.MoveRule(), "move")
    rules.add_order(Advance, moving.AdvanceRule(), "advance")
    rules.add_order(Fire, firing.FireRule(), "targeting", "fire", "defensive-fire", "point-blank")
