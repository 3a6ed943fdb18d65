"""One decision put to a person: the list on show, and what he types until it is an order."""

from collections.abc import Callable

from sim.board.hexes import Hex, distance
from sim.engine.view import View
from sim.lab.session import Session
from sim.model.orders import Move, Order, Pass, PreDesignate
from sim.report.hand import choices, looks, reckoning, sheet_orders, typed
from sim.report.hand.choices import Choice
from sim.report.hand.delegation import Delegation
from sim.report.hand.typed import Misread
from sim.report.terminal import draw_view
from sim.report.words import printable, round_name, several, spaced

Adviser = Callable[[str], Order]

_PAGE = 12
_SAVED = "The log is saved every time that you are asked. Type quit to leave, and resume later."
_QUESTIONS = {
    "targeting": "fire a mission",
    "defensive-fire": "fire at {target}, which is moving",
    "point-blank": "fire point-blank at {target}",
    "tag": "mark a target",
    "physical": "kick, punch or push",
}
_ALIASES = {
    "?": "help", "los": "sight", "sheet": "look", "show": "look", "info": "look", "unit": "look",
    "objectives": "victory", "score": "victory", "try": "odds", "wait": "pass", "stay": "pass",
    "q": "quit", "units": "map",
}  # fmt: skip
_HELP = """\
  3               take that choice; one with "..." opens a longer list
  more, back      the rest of a long list; the first list again
  0507            move, deploy or aim at that hex (column, then row); a shot shows its odds first
  0405 0505 0506  move along that path; directions do too, as in: n ne ne
  a name          order that unit of yours first, or list the attacks on that enemy
  an order        do it at once: move 0507 face NE, move 0507 inside, fire tank, fire 0507 smoke
  odds ORDER      say what it would do, without doing it
  pass            do nothing; where something must be done, take the rules' default
  look NAME|HEX   a unit with its record sheet, or a hex
  sight [FROM] TO the line of sight between hexes or units
  victory, map    how the battle is won; the map and the forces
  hint            what your deputy would do
  auto            hand this decision to him; or: auto phase, auto turn, auto battle
  auto NAME|dull  leave him a unit, or the dull decisions; `manual` takes them back
  undo            go back to your last decision
  quit            leave; the battle can be resumed from its log
An expected loss is the share of a unit that the attack destroys, on average, if it stays put.
An enemy with a ? would see you from where it was last seen."""


def _say(*lines: str) -> None:
    for line in lines:
        print(printable(line))


def _read(view: View) -> str:
    try:
        return input(printable(f"{view.side}> ")).strip()
    except UnicodeDecodeError:
        return "\N{REPLACEMENT CHARACTER}"
    except EOFError:
        print()
        return "quit"
    except KeyboardInterrupt:
        print()
        raise


class Question:
    def __init__(
        self,
        view: View,
        delegation: Delegation,
        adviser: Adviser | None,
        session: Session | None,
        on_undo: Callable[[], None],
    ) -> None:
        self.view, self.decision = view, view.decision
        self.delegation, self.adviser = delegation, adviser
        self.session, self.on_undo = session, on_undo
        self.unit = self.decision.unit
        self.listed: list[Choice] = []
        self.shown = 0
        self.answers: list[Order | None] = []  # it holds one at the end

    def put(self) -> Order | None:
        """None hands it over. A unit with nothing to do passes unasked."""
        view, unit = self.view, self.unit
        shells = self.decision.kind in ("targeting", "fire") and view.rounds(view.unit(unit))
        if unit and not shells and not view.legal_orders(unit)[1:]:
            return Pass()
        if self.session:
            self.session.prompting()
        self._begin()
        while not self.answers:
            try:
                self._hear(typed.split(_read(view)))
            except Misread as error:
                _say(str(error))
        return self.answers[0]

    def _begin(self) -> None:
        _say("", self._heading())
        self._list(choices.grouped(self.view, self.view.legal_orders(self.unit)[1:]))
        _say("  Or type a hex, a path, an order, pass, look, hint, auto, undo, help or quit.")

    def _heading(self) -> str:
        decision = self.decision
        if decision.kind == "dig":
            return f"Site a {decision.work} in the zone {decision.zone}."
        if decision.kind == "pre-designate":
            return f"Pre-designate up to {several(decision.count, 'hex', 'hexes')}, on one line."
        unit = self.view.unit(self.unit)
        about = [spaced(unit.type_name), *[f"at {unit.at}"] * bool(unit.at)]
        about += [f"{left} {round_name(ammo)}" for ammo, left in self.view.rounds(unit).items()]
        about += [f"heat {unit.heat}"] if unit.type.sheet and unit.heat else []
        deed = _QUESTIONS.get(decision.kind, "").format(target=decision.target)
        return f"{unit.id} ({', '.join(about)}) may {deed or spaced(decision.kind)}."

    def _list(self, listed: list[Choice]) -> None:
        self.listed, self.shown = listed, 0
        if listed:
            self._more()

    def _more(self) -> None:
        page = self.listed[self.shown : self.shown + _PAGE]
        for number, choice in enumerate(page, self.shown + 1):
            _say(f"{number:4}  {choice.words(self.view)}")
        self.shown += len(page)
        if left := len(self.listed) - self.shown:
            _say(f"      and {left} others: type more")
        elif not page:
            _say("That is the whole list.")

    def _hear(self, words: list[str]) -> None:
        first, rest = (words[0].lower(), words[1:]) if words else ("", [])
        if not words or (first.isdecimal() and len(first) < 3 and not rest):
            self._choose(int(first or 0))
        elif first.isdecimal() and len(first) == 3 and not rest and 0 < int(first) <= self.shown:
            self._choose(int(first))
        elif command := self._command(first, rest):
            command()
        elif not self._name(words[0], rest):
            self._order(words)

    def _command(self, word: str, rest: list[str]) -> Callable[[], None] | None:
        view, unit = self.view, self.unit
        if word in _ALIASES and typed.named(word, [u.id for u in (*view.units, *view.enemies)]):
            return None
        if rest and word == "back":
            return None  # a move backward
        if rest and _ALIASES.get(word, word) in ("undo", "quit", "hint"):
            raise Misread(f"Type {word} alone.")
        target = next((word for word in rest if word.lower() != "at"), unit)
        commands: dict[str, Callable[[], None]] = {
            "help": lambda: print(_HELP, *[sheet_orders.HELP] * self._has_sheets(), sep="\n"),
            "map": lambda: print(draw_view(view)),
            "more": self._more,
            "back": self._begin,
            "look": lambda: _say(*looks.look(view, target, unit)),
            "sight": lambda: _say(*looks.sight(view, rest, unit)),
            "victory": lambda: _say(*looks.victory(view)),
            "odds": lambda: self._order(rest, at_once=False),
            "hint": self._hint,
            "auto": lambda: self._auto(rest),
            "manual": lambda: self._manual(rest),
            "undo": self._undo,
            "pass": lambda: self._pass(rest),
            "quit": self._quit,
            "save": lambda: _say(_SAVED if self.session else "Only `sangar run` keeps a log."),
        }
        return commands.get(_ALIASES.get(word, word))

    def _has_sheets(self) -> bool:
        return any(unit.type.sheet for unit in self.view.units)

    def _choose(self, number: int) -> None:
        if not 1 <= number <= self.shown:
            numbers = f"a number from 1 to {self.shown}, " if self.shown else ""
            raise Misread(f"Type {numbers}a hex such as 0507, pass, auto or help.")
        orders = self.listed[number - 1].orders
        if len(orders) == 1:
            self.answers.append(orders[0])
        else:
            self._list(choices.one_each(self.view, orders))

    def _pass(self, words: list[str]) -> None:
        name = typed.named(words[0], self.decision.units) if words else self.unit
        if name is None or words[1:]:
            raise Misread("Type pass alone, or with a unit whose go it is.")
        self.answers.append(Pass(name))

    def _quit(self) -> None:
        _say(f"You leave the battle unfinished, on turn {self.view.turn}.")
        raise SystemExit(0)

    def _undo(self) -> None:
        if self.session is None:
            raise Misread("Only a battle that `sangar run` plays can be taken back.")
        if not self.session.can_undo():
            raise Misread("There is no earlier decision of yours to go back to.")
        _say("Taken back. If dice have been rolled or an enemy found since, the log will say so.")
        self.on_undo()
        self.session.undo()

    def _hint(self) -> None:
        if self.adviser is None:
            raise Misread("There is no deputy to ask.")
        _say("Your deputy would:")
        self._list(choices.one_each(self.view, [self.adviser(self.unit)]))
        _say("  Type 1 to do so, or back for the whole list.")

    def _own(self, word: str) -> str | None:
        own = self.view.scenario.sides[self.view.side].units
        return typed.named(word, [*own, *(unit.id for unit in self.view.units)])

    def _auto(self, words: list[str]) -> None:
        view, left = self.view, self.delegation
        for word in words:
            if not left.add(view, word.lower(), self._own(word)):
                choice = "phase, turn, battle, dull, a unit of yours, or a decision such as fire"
                raise Misread(f"After auto, type {choice}.")
        if words and not left.span:
            _say(left.words())
        if left.covers(view):
            self.answers.append(None)
        elif not words or self.unit in left.units:
            self.answers.append(self.adviser(self.unit) if self.adviser else None)

    def _manual(self, words: list[str]) -> None:
        for word in words or [""]:
            if not self.delegation.remove(self.view, word.lower(), self._own(word)):
                raise Misread("After manual, type nothing, or what you typed after auto.")
        _say(self.delegation.words())

    def _name(self, word: str, rest: list[str]) -> bool:
        """Whether it has dealt with a line that opens with a unit's name."""
        view = self.view
        names = [*self.decision.units, *(u.id for u in (*view.units, *view.enemies))]
        name = typed.named(word, names)
        if name in self.decision.units:
            self.unit = name or ""
            if rest:
                self._hear(rest)
            else:
                self._begin()
            return True
        if name and view.unit(name).side == view.side:
            others = f" These may act: {', '.join(self.decision.units)}." * bool(self.unit)
            raise Misread(f"It is not {name}'s go.{others}")
        if name is None or rest:
            return False
        at = view.unit(name).at
        orders = [o for o in view.menu(self.unit) if getattr(o, "target", None) == name]
        orders += choices.orders_at(view, self.unit, at) if at else []
        attacks = [order for order in dict.fromkeys(orders) if choices.is_attack(order)]
        self._offer(attacks, name, at_once=False)
        return True

    def _order(self, words: list[str], at_once: bool = True) -> None:
        view = self.view
        if not words:
            raise Misread("Type an order after it, as in: odds fire 0507.")
        at = typed.hex_in(view, words[0]) if len(words) == 1 else None
        if at and self.decision.kind != "pre-designate":
            self._hex(at, at_once)
            return
        special = sheet_orders.order_from(view, self.unit, words)
        order = special or typed.order_from(view, self.unit, words)
        path = order.path if isinstance(order, Move) and not special else ()
        lone = len(path) == 1 and self.decision.kind == "move"
        if lone and distance(view.unit(self.unit).at, path[0]) > 1:
            self._hex(path[0], at_once=False)
        elif refusal := view.refusal(order):
            _say(f"Not possible: {refusal}.")
        elif at_once or isinstance(order, PreDesignate):
            self.answers.append(order)
        else:
            self._list(choices.one_each(view, [order]))

    def _hex(self, at: Hex, at_once: bool) -> None:
        """The one thing plainly meant; otherwise a list."""
        view = self.view
        orders = choices.orders_at(view, self.unit, at)
        if self.decision.kind == "move" and not (orders and choices.leads_to(view, orders, at)):
            _say(self._out_of_reach(at))
            at_once = False
            if not orders:
                return
        self._offer(orders, at, at_once and not any(map(choices.is_attack, orders)))

    def _out_of_reach(self, at: Hex) -> str:
        unit = self.view.unit(self.unit)
        path = self.view.route(unit, at, 1000)
        refusal = self.view.refusal(Move(unit.id, path if path[-1:] == (at,) else (*path, at)))
        reason = refusal or f"it has {reckoning.allowance(unit)} to spend"
        return f"{unit.id} cannot reach {at} this turn: {reason}."

    def _offer(self, orders: list[Order], mark: str, at_once: bool) -> None:
        refusals = {order: self.view.refusal(order) for order in orders}
        legal = [order for order, refusal in refusals.items() if refusal is None]
        if not legal:
            reason = next(iter(refusals.values()), f"{self.unit} can do nothing about {mark} now")
            _say(f"Not possible: {reason}.")
        elif at_once and len(legal) == 1:
            self.answers.append(legal[0])
        else:
            self._list(choices.one_each(self.view, legal))
