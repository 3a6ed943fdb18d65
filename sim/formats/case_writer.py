"""A case as one YAML file that stands alone and reads back as the same case."""

from collections.abc import Mapping
from typing import Any

import msgspec

from sim.formats import catalogue
from sim.formats.case import SUMMED, Case, CaseOrder, Expectation
from sim.formats.resolve.form import WORK_KEYS
from sim.formats.resolve.layers import FORMAT
from sim.formats.typed_yaml.writer import block
from sim.model.dice import Scripted
from sim.model.events import Event
from sim.model.scenario import Scenario, house_figures


def case_text(case: Case) -> str:
    """Boards, presets and extended files are written out, so the text needs no other file."""
    scenario = _scenario(case.scenario)
    dice = {key: list(map(_roll, rolls)) for key, rolls in case.script.items()}
    for key, roll in case.always.items():
        dice.setdefault(key, []).append(f"always {_roll(roll)}")
    document = {
        "format": FORMAT,
        "name": case.name,
        "clauses": case.clauses,
        **scenario,
        "orders": list(map(_order, case.orders)),
        "dice": dice,
        "expect": list(map(_expectation, case.expect)),
        "never": list(map(_expectation, case.never)),
        "counts": [_expectation(one) | {"count": one.count} for one in case.counts],
        "state": {end.unit: end.fields for end in case.state},
    }
    given = {key: value for key, value in document.items() if value}
    return "".join(f"{line}\n" for line in block(msgspec.to_builtins(given)))


def expectation_of(event: Event) -> Expectation:
    """An expectation of all that this event says, but for who saw it."""
    said = msgspec.to_builtins(event).keys() - {"seen_by", "phase"}
    fields = {name: getattr(event, name) for name in event.__struct_fields__ if name in said}
    for name in fields.keys() & SUMMED:
        sums: dict[str, int] = {}
        for modifier in fields[name]:
            sums[modifier.clause] = sums.get(modifier.clause, 0) + modifier.value
        fields[name] = sums
    return Expectation(type(event), fields)


def _roll(roll: Scripted) -> str:
    return str(roll) if isinstance(roll, int) else "+".join(map(str, roll))


def _order(given: CaseOrder) -> dict[str, Any]:
    timing = {"when": given.when, "after": given.after, "refused": given.refused}
    return {
        "turn": given.turn,
        "side": given.side,
        **msgspec.to_builtins(given.order),
        **{key: value for key, value in timing.items() if value},
    }


def _expectation(expected: Expectation) -> dict[str, Any]:
    return {"event": expected.event.__struct_config__.tag, **expected.fields}


def _scenario(scenario: Scenario) -> dict[str, Any]:
    written: dict[str, Any] = msgspec.to_builtins(scenario)
    for key in ("name", "figures", "warnings", "works", "house_rules"):
        written.pop(key, None)
    ground = written["map"]
    written["map"] = {"size": f"{ground.pop('width')}x{ground.pop('height')}", **ground}
    keys = {kind: key for key, kind in WORK_KEYS.items()}
    for work in scenario.works:
        owner = written["sides"][work.side] if work.side else written["map"]
        owner.setdefault(keys[work.kind], []).append(work.at or {"zone": work.zone})
    for name, side in scenario.sides.items():
        for unit, spec in side.units.items():
            if scenario.unit_types[spec.type].kind == "gun" and spec.crew is None:
                written["sides"][name]["units"][unit]["crew"] = "none"
    written["unit_types"] = _changed(scenario.unit_types, catalogue.unit_types())
    written["rules"] = _changed(
        scenario.figures, {**catalogue.figures(), **house_figures(scenario.house_rules)}
    )
    return written


def _changed(own: Mapping[str, Any], bundled: Mapping[str, Any]) -> dict[str, Any]:
    return {key: value for key, value in own.items() if value != bundled.get(key)}
