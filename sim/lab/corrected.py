"""Whether a corrected rule explains why an older log parts from today's rules."""

import re
from collections.abc import Iterable, Sequence
from typing import Any

import msgspec

from sim.board.hexes import Hex
from sim.board.terrain import CLEAR
from sim.formats import catalogue
from sim.formats.corrections import Correction, corrections
from sim.formats.log_file import Header
from sim.model import events as ev
from sim.model.events import Event, Ordered, TerrainChanged, UnitMoved, UnitPlaced
from sim.model.scenario import Scenario

_STRINGS = re.compile(r'"([^"]*)"')
_SIGHTINGS = (ev.Sighted, ev.LostSight, ev.GunObserved, ev.FireAdjusted, ev.MinesChanged)


def explaining(
    header: Header, agreed: Sequence[Event], differing: Sequence[Event], kind: str, refusal: str
) -> tuple[Correction, ...]:
    """The corrections newer than the log that fit. `kind` is "refused", "set-up" or empty."""
    newer = corrections()[header.corrections :]
    if not newer:
        return ()
    scenario = header.scenario
    kinds = {kind, *(str(event.__struct_config__.tag) for event in differing)}
    said = " ".join([refusal, *map(_json, differing)])
    if [isinstance(event, UnitMoved) for event in differing] == [True, False]:
        said += " halts sooner"
    changed = {e.at: e.terrain for e in agreed if isinstance(e, TerrainChanged)}
    ground = {**scenario.map.terrain, **changed}
    places = _places(scenario, agreed)
    named = _named(agreed, differing)
    gone = {e.unit for e in agreed if isinstance(e, ev.UnitDestroyed | ev.UnitExited)}
    watchers = places.keys() - gone if _is_about_sight(differing) else set()

    def concerned(correction: Correction) -> Iterable[Hex]:
        units = _moving_as(scenario, correction.gaits) if correction.gaits else set(places)
        if correction.anywhere or kind == "set-up":
            return ground if units else ()
        hexes = {places[name] for name in units & watchers} if correction.watchers else set()
        if units & named or not correction.gaits:
            hexes |= named | {places[name] for name in units & named}
        return hexes

    def fits(correction: Correction) -> bool:
        hexes = {ground.get(at, CLEAR) for at in concerned(correction)}
        tests = (
            [name in kinds for name in correction.events],
            [quote in said for quote in correction.quotes],
            [_has(terrain, words) for words in correction.terrain for terrain in hexes | {CLEAR}],
            [_is_changed(scenario, key) for key in correction.figures],
        )
        return all(any(answers) for answers in tests if answers)

    return tuple(filter(fits, newer))


def _json(value: Any) -> str:
    return msgspec.json.encode(value).decode()


def _has(terrain: object, words: str) -> bool:
    return set(words.split()) <= set(_STRINGS.findall(_json(terrain)))


def _is_changed(scenario: Scenario, key: str) -> bool:
    tables = (scenario.figures, *(rule.rules for rule in scenario.special_rules.values()))
    return any(key in table and table[key] != catalogue.figures().get(key) for table in tables)


def _places(scenario: Scenario, agreed: Sequence[Event]) -> dict[str, Hex]:
    places = {
        n: spec.at or "" for side in scenario.sides.values() for n, spec in side.units.items()
    }
    return places | {e.unit: e.at for e in agreed if isinstance(e, UnitPlaced | UnitMoved)}


def _moving_as(scenario: Scenario, gaits: Sequence[str]) -> set[str]:
    specs = [item for side in scenario.sides.values() for item in side.units.items()]
    return {name for name, spec in specs if scenario.unit_types[spec.type].gait in gaits}


def _is_about_sight(differing: Sequence[Event]) -> bool:
    """One of them is a sighting, or they differ only in who saw them."""
    bare = [msgspec.structs.replace(event, seen_by=()) for event in differing]
    return bare[:1] == bare[1:] or any(isinstance(event, _SIGHTINGS) for event in differing)


def _named(agreed: Sequence[Event], differing: Iterable[Event]) -> set[str]:
    """Every string that the events hold, since any that is no hex is just open ground."""
    named = {text for event in differing for text in _STRINGS.findall(_json(event))}
    last_order = next((e for e in reversed(agreed) if isinstance(e, Ordered)), None)
    if last_order and last_order.turn == agreed[-1].turn and last_order.phase == agreed[-1].phase:
        named.update(_STRINGS.findall(_json(last_order.order)))
    return named
