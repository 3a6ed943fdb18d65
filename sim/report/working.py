"""The working behind one line of the story: its dice, its modifiers and its clauses."""

from collections.abc import Iterator

from msgspec import Struct

from sim.model import events as ev
from sim.model.figures import Modifiers
from sim.report.roll_words import HIGH, needs_words
from sim.report.words import spaced

_ROLL_D10 = ("machine.", "mace.")
Throw = tuple[str, tuple[int, ...]]  # what it decided, if the line has several; and its faces


class Working(Struct, frozen=True, omit_defaults=True):
    clauses: tuple[str, ...] = ()
    throws: tuple[Throw, ...] = ()
    d10: bool = False
    terms: Modifiers = ()  # these add up to `number`
    number: float | None = None
    modifiers: Modifiers = ()  # and these to the dice, making `total`
    total: int | None = None
    needs: str = ""

    @property
    def cited(self) -> set[str]:
        return {*self.clauses, *(term.clause for term in (*self.terms, *self.modifiers))}


def working(events: list[ev.Event]) -> Working:
    event = events[-1]
    if isinstance(event, ev.TurnBegan):
        return Working(("turn.initiative",), tuple(event.dice.items()))
    named = (getattr(e, "clause", "") or getattr(e, "sure", "") for e in events)
    cited = tuple(dict.fromkeys(filter(None, named)))
    throws = tuple(throw for e in events for throw in _throws(e, len(events) > 1))
    d10 = any(name.startswith(_ROLL_D10) for name in cited)
    match event:
        case ev.Rolled(purpose="access"):  # a chit is drawn, and no die is rolled
            return Working(cited)
        case ev.Rolled():
            total = event.total if len(events) == 1 else None
            reading = event.terms, event.against, event.modifiers, total, needs_words(event)
            return Working(cited, throws, d10, *reading)
        case ev.ShellFired(number=None):  # its modifiers are those of a roll on another line
            return Working(cited or ("turn.shells",))
        case ev.ToHitRolled() | ev.ShellFired():
            needs = HIGH.format(event.number) + ", on the roll to come" * (not throws)
            return Working(cited, throws, terms=event.modifiers, number=event.number, needs=needs)
    return Working(cited, throws, d10 and isinstance(event, ev.ShellScattered))


def _throws(event: ev.Event, among_others: bool) -> Iterator[Throw]:
    if not (faces := getattr(event, "dice", ())):
        return
    if location := getattr(event, "location", ""):
        yield f"where it strikes: {spaced(location)}", faces
    elif isinstance(event, ev.ShellScattered):
        yield "where it strays", faces
    else:
        yield getattr(event, "outcome", "") * among_others, faces
