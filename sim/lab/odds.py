"""The odds of one order in a position, with what the answer relied on."""

import dataclasses
from collections.abc import Collection

from msgspec import Struct
from msgspec.structs import replace

from sim.board.hexes import Hex, parse_label
from sim.engine import fog
from sim.engine.battle import Battle
from sim.engine.driver import play
from sim.errors import Fault, InputError, Refusal
from sim.formats.typed_yaml import words
from sim.lab.players import make_agents
from sim.lab.reliance import Reliance, relied_on, watched
from sim.model.game import Game
from sim.model.orders import Decision, DecisionKind, Fire, Mode, Order, Radio
from sim.model.scenario import Scenario
from sim.model.shots import Shot
from sim.model.unit import Unit
from sim.rules.asl import demolition, radio
from sim.rules.crossing import firing, muster
from sim.rules.odds.shot import Odds, odds_of
from sim.rules.shared import aiming
from sim.rules.tacops import indirect

_ARTILLERY_MODES: dict[str, Mode] = {
    "indirect": "indirect",
    "short": "short",
    "direct": "direct",
    "flak": "flak",
    "point-blank": "point-blank",
}
_CHARGE_MODES = ("placed", "thrown")
MODES = (*_ARTILLERY_MODES, *_CHARGE_MODES)


class Aim(Struct, frozen=True, kw_only=True):
    """What is asked of one unit. What is left out is worked out as it is for an order."""

    at: Hex | None = None
    target: str | None = None
    weapon: str | None = None
    ammo: str | None = None
    mode: str | None = None


class Answer(Struct, frozen=True):
    shots: list[Odds]  # one for each weapon that bears
    relied_on: Reliance


def named(word: str, choices: Collection[str], what: str, option: str) -> str:
    """The choice that a word means, in any case or spacing."""
    run_on = {words.fold(choice).replace("-", ""): choice for choice in choices}
    if word not in choices:
        word = run_on.get(words.fold(word).replace("-", ""), word)
    try:
        return words.choose(word, choices, what)
    except words.Misread as error:
        raise InputError(Fault(error.cause, option, fix=error.fix)) from None


def in_scenario(scenario: Scenario, unit: str, aim: Aim, seed: int = 0) -> Answer:
    """The shot as its side could order it once set-up is over."""
    game = after_set_up(scenario, seed)
    firer = game.units[named(unit, game.units, "unit", "--unit")]
    if not firer.in_play:
        raise Refusal("turn.zones", f"{firer.id} is not in play once set-up is over")
    if aim.target:
        aim = replace(aim, target=named(aim.target, game.units, "unit", "--target"))
    if aim.at:
        aim = replace(aim, at=_hex(aim.at))
    read = watch(game)
    return answer(game, fog.known_to(game, firer.side), firer, aim, read)


def _hex(text: str) -> Hex:
    try:
        return parse_label(text)
    except ValueError as error:
        raise InputError(Fault(str(error), "--at")) from None


def after_set_up(scenario: Scenario, seed: int = 0) -> Game:
    """A battle of no turns stops when set-up does. Its agents are briefed on the real one."""
    stopping = replace(scenario, turns=0)
    vars(stopping).update(board=scenario.board, briefings=scenario.briefings)
    battle = Battle(stopping, seed)
    if battle.decision:
        play(battle, make_agents(scenario, seed))
    return dataclasses.replace(
        battle._game, scenario=scenario, turn=1, phase="fire", events=[], over=False
    )


def watch(game: Game) -> set[str]:
    """From now on, the figures that this game reads are noted in the set returned."""
    game.scenario, read = watched(game.scenario)
    muster.bind_rules(game)
    return read


def answer(game: Game, known: Game, firer: Unit, aim: Aim, read: set[str]) -> Answer:
    """The shot is aimed by what is `known`, and falls on what is really there."""
    clauses: set[str] = set()
    odds = [odds_of(game, shot, clauses) for shot in _allowed(known, firer, aim)]
    return Answer(odds, relied_on(sorted(clauses), read, game.scenario.house_rules))


def _allowed(known: Game, firer: Unit, aim: Aim) -> list[Shot]:
    """The shots aimed, unless a house rule would refuse their order."""
    shots = _aimed(known, firer, aim)
    order: Order = Fire(firer.id, aim.at, aim.target, shots[0].ammo or None)
    if shots[0].manner in ("spotting-round", "fire-for-effect"):
        order = Radio(firer.id, shots[0].at, shots[0].manner == "fire-for-effect")
        shots = [aiming.modified(known, firer, shots[0])]
    for hook in known.ruleset.refusal:
        hook(known, order)
    return shots


def _aimed(known: Game, firer: Unit, aim: Aim) -> list[Shot]:
    mode = aim.mode and named(aim.mode, MODES, "mode", "--mode")
    weapon, ammo = (name and words.fold(name) for name in (aim.weapon, aim.ammo))
    order = Fire(firer.id, aim.at, aim.target, ammo, _ARTILLERY_MODES.get(mode or ""), weapon, 1)
    if weapon == demolition.WEAPON:
        mode = named(mode or "placed", _CHARGE_MODES, "way to use a charge", "--mode")
        at = aiming.aim_hex(known, firer, order)
        return [
            demolition.aim(known, firer, firer.at, at, "thrown" if mode == "thrown" else "placed")
        ]
    piece = firer.piece
    if piece and weapon in (None, piece):
        return _shell(known, firer, replace(order, weapon=piece), mode)
    lobs = firer.spec.battery or firer.type.missile == "stone"
    if mode not in (None, "direct", "indirect" if lobs else None):
        raise Refusal("ordnance.table", f"only a tacops gun makes such an attack ({mode})")
    if firer.spec.battery and weapon is None:
        return [_barrage(known, firer, aiming.aim_hex(known, firer, order))]
    shots = firing.aim(known, firer, replace(order, mode=None), Decision(firer.side, "fire"))
    if ammo and all(shot.ammo != ammo for shot in shots):
        raise Refusal("ordnance.table", f"the {shots[0].weapon} fires no {ammo} round")
    return shots


def _shell(known: Game, gun: Unit, order: Fire, mode: str | None) -> list[Shot]:
    if mode in _CHARGE_MODES:
        raise Refusal(demolition.CLAUSE, f"only a demolition charge is {mode}")
    kind: DecisionKind = "fire"
    if mode == "point-blank":
        kind, order = "point-blank", replace(order, target=aiming.target_unit(known, gun, order).id)
    elif mode in (None, "indirect") and _is_a_mission(known, gun, order):
        kind = "targeting"
    return firing.aim(known, gun, order, Decision(gun.side, kind, target=order.target))


def _is_a_mission(known: Game, gun: Unit, order: Fire) -> bool:
    seen = known.units.get(order.target or "")
    if order.target and (seen is None or seen.off_board):
        return True  # counter-battery
    if seen and seen.airborne:
        return False
    hexes = indirect.range_to(known, gun, aiming.aim_hex(known, gun, order))
    return bool(hexes > gun.rules["indirect.short.hexes"])


def _barrage(known: Game, leader: Unit, at: Hex) -> Shot:
    """Fire for effect where the rules allow it, and otherwise the spotting round."""
    try:
        return radio.aim(known, leader, Radio(leader.id, at, effect=True))
    except Refusal:
        return radio.aim(known, leader, Radio(leader.id, at))
