"""Driving a battle from a rule case's orders and dice."""

from msgspec import Struct

from sim.engine import vetting
from sim.engine.battle import Battle
from sim.errors import Refusal
from sim.formats.case import SOUND_GROUND, Case, CaseOrder
from sim.lab import reliance
from sim.model.dice import DiceError, Drawn, ScriptedDice, SeededDice
from sim.model.events import Event, Refused
from sim.model.game import Game
from sim.model.orders import Decision, Fire, Pass
from sim.rules.crossing import muster
from sim.rules.standard import ruleset_of
from sim.rules.tacops import indirect


class Mismatch(Struct, frozen=True):
    """One way in which a case did not go as written."""

    expected: str
    happened: str
    line: int | None = None
    nearest: tuple[Event, ...] = ()  # what did happen, of the kind expected


class Played(Struct):
    case: Case
    game: Game
    dice_source: ScriptedDice
    read: set[str]  # the figures
    mismatches: list[Mismatch] = []
    ungiven: list[CaseOrder] = []
    refusals: list[tuple[CaseOrder, str]] = []  # each with the clause that refused it

    @property
    def rolls(self) -> list[Drawn]:
        return self.dice_source.drawn

    def clauses(self) -> set[str]:
        events, units = self.game.events, self.game.units.values()
        systems = {unit.type.system for unit in units} | {"asl" for _ in self.case.scenario.works}
        named = reliance.cited_in(events) | reliance.shown_by(events, crossing=len(systems) > 1)
        return reliance.reached(named, self.read)


def play_case(case: Case, seed: int | None = None, ask_all: bool = True) -> Played:
    """With a seed, dice that the case does not give are rolled; without, they stop it.

    Unlike a battle it asks even a unit with no choice, so that any order can be put to the rules.
    """
    scenario, read = reliance.watched(case.scenario)
    always = {**SOUND_GROUND, **case.always} if seed is None else case.always
    dice_source = ScriptedDice(case.script, always, None if seed is None else SeededDice(seed))
    played = Played(
        case, muster.new_game(scenario, dice_source, ruleset_of(scenario)), dice_source, read
    )
    played.game.ask_all = ask_all
    pending = list(case.orders)
    try:
        battle = Battle._resumed(played.game)
        while decision := battle.decision:
            _answer(played, battle, decision, pending)
    except DiceError as error:
        where = f"turn {played.game.turn}, {played.game.phase}"
        played.mismatches.append(Mismatch("every die to be given", f"{error} ({where})", case.line))
        return played
    played.ungiven = pending
    for order in pending:
        why = "no such decision came to that unit on that turn"
        if order.turn > played.game.turn:
            why = f"the battle ended on turn {played.game.turn}"
        played.mismatches.append(Mismatch("this order to be given", why, order.line))
    return played


def _answer(played: Played, battle: Battle, decision: Decision, pending: list[CaseOrder]) -> None:
    index = next((i for i, o in enumerate(pending) if _answers(played.game, o, decision)), None)
    if index is None:
        battle.act(Pass())
        return
    given = pending.pop(index)
    try:
        battle.act(given.order)
    except Refusal as refusal:
        battle._note(Refused(given.side, given.order, refusal.clause, refusal.reason), given.side)
        played.refusals.append((given, refusal.clause))
        if refusal.clause != given.refused:
            expected = f"a refusal under {given.refused}" if given.refused else "a legal order"
            played.mismatches.append(Mismatch(expected, f"refused: {refusal}", given.line))
    else:
        if given.refused:
            expected = f"a refusal under {given.refused}"
            played.mismatches.append(Mismatch(expected, "the order was accepted", given.line))


def _answers(game: Game, given: CaseOrder, decision: Decision) -> bool:
    if (given.turn, given.side) != (game.turn, decision.side):
        return False
    unit = getattr(given.order, "unit", "")
    if unit and unit not in decision.units and given.refused != "turn.initiative":
        return False
    if given.after and (not decision.target or game.units[decision.target].at != given.after):
        return False
    if given.when:
        return decision.kind == given.when
    if isinstance(given.order, Fire):
        return bool(given.after) or decision.kind == _moment_to_fire(game, given.order)
    return isinstance(given.order, Pass) or bool(vetting.answering(game, decision, given.order))


def _moment_to_fire(game: Game, order: Fire) -> str:
    """A far or unseen mark means a fire mission; interrupts must be asked for by name."""
    if order.mode:
        return {"indirect": "targeting", "point-blank": "point-blank"}.get(order.mode, "fire")
    gun = game.units.get(order.unit)
    if gun is None or not gun.in_play or gun.piece is None:
        return "fire"
    target = game.knowledge[gun.side].units.get(order.target or "")
    if order.weapon not in (None, gun.piece) or (target and target.airborne):
        return "fire"
    at = target.at if target else order.at
    near = at in game.board.terrain and not gun.off_board
    short = game.scenario.figures["indirect.short.hexes"]
    return "fire" if near and indirect.range_to(game, gun, at or "") <= short else "targeting"
