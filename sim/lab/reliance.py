"""Which clauses a result went through, and which of them are our own reading or invention."""

from collections.abc import Iterable

from msgspec import Struct
from msgspec.structs import replace

from sim.formats.clauses import clauses, clauses_with
from sim.model.events import Event
from sim.model.figures import WatchedFigures, clause_of
from sim.model.scenario import RuleFile, Scenario


class Reliance(Struct, frozen=True):
    """Each by clause id."""

    rulings: dict[str, tuple[str, ...]]
    house_rules: dict[str, str]
    unverified: dict[str, tuple[str, ...]]


def watched(scenario: Scenario) -> tuple[Scenario, set[str]]:
    """The same scenario, and a set that fills with the key of each figure that its battles read."""
    read: set[str] = set()
    twin = replace(scenario)
    twin.__dict__.update(rules=WatchedFigures(scenario.figures, read), board=scenario.board)
    return twin, read


def cited_in(events: Iterable[Event]) -> set[str]:
    """The clauses that events and their modifiers name."""
    named = set()
    for event in events:
        terms = (*getattr(event, "modifiers", ()), *getattr(event, "terms", ()))
        named |= {getattr(event, "clause", ""), getattr(event, "sure", "")}
        named |= {term.clause for term in terms}
    return named - {""}


def shown_by(events: Iterable[Event], crossing: bool) -> set[str]:
    """The clauses whose `reached_by` fits an event. Within one system, nothing is `crossing`."""
    by_kind: dict[object, list[Event]] = {}
    for event in events:
        by_kind.setdefault(event.__struct_config__.tag, []).append(event)
    return {
        name
        for name, clause in clauses().items()
        for sign in clause.reached_by
        if (crossing or not name.startswith("crossing."))
        and any(_shows(event, sign) for event in by_kind.get(sign["event"], ()))
    }


def _shows(event: Event, sign: dict[str, object]) -> bool:
    def equal(actual: object, wanted: object) -> bool:
        return actual == (tuple(wanted) if isinstance(wanted, list) else wanted)

    return all(key == "event" or equal(getattr(event, key), value) for key, value in sign.items())


def reached(clause_ids: Iterable[str], read: Iterable[str]) -> set[str]:
    return {*clause_ids, *map(clause_of, read)}


def relied_on(
    clause_ids: Iterable[str], read: Iterable[str], house_rules: Iterable[RuleFile] = ()
) -> Reliance:
    names = reached(clause_ids, read)
    used = {name: clause for name, clause in clauses_with(house_rules).items() if name in names}
    return Reliance(
        {name: clause.rulings for name, clause in used.items() if clause.rulings},
        {name: clause.text for name, clause in used.items() if clause.origin == "H"},
        {name: clause.unverified for name, clause in used.items() if clause.unverified},
    )
