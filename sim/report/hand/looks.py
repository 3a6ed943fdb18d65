"""A close look at a unit, a hex, a line of sight, or how the battle is won."""

import msgspec

from sim.board.hexes import Hex, distance
from sim.engine.view import View
from sim.model.unit import Unit
from sim.report.hand import reckoning, sheet_orders
from sim.report.hand.choices import ground_words
from sim.report.hand.typed import Misread, hex_in, named
from sim.report.special_rules import rule_words
from sim.report.victory_words import conditions
from sim.report.words import FACINGS, off_board_words, round_name, several, spaced

_TOLD_ELSEWHERE = ("kind", "description", "points", "speed", "men", "armour", "ammo", "sheet")


def look(view: View, word: str, actor: str) -> list[str]:
    if unit := _unit_called(view, word):
        return _of_unit(view, unit)
    return _of_hex(view, _hex_called(view, word), actor)


def _unit_called(view: View, word: str) -> Unit | None:
    known = {u.id: u for u in (*view.observed, *view.last_seen, *view.enemies, *view.units)}
    known |= {name: view.unit(name) for name in view.decision.units}
    return known.get(named(word, known) or "")


def _hex_called(view: View, word: str) -> Hex:
    if at := hex_in(view, word):
        return at
    raise Misread(f"{word[:40]!r} is neither a hex nor a unit that you know of.")


def _of_unit(view: View, unit: Unit) -> list[str]:
    """Of an enemy, only what its sighting holds."""
    kind = unit.type
    lines = [f"{unit.id}: {unit.side}'s {spaced(unit.type_name)}, {_whereabouts(view, unit)}"]
    facts = {
        "Type": kind.description or kind.kind,
        "Worth": several(unit.points, "point"),
        "Status": ", ".join(map(spaced, sorted(unit.status))),
        "Men": f"{unit.men} of {kind.men}" if unit.men else "",
        "Movement": _movement(unit),
        "Cover": reckoning.cover_words(view, unit, unit.at, unit.inside) if unit.at else "",
        "Armour": ", ".join(
            f"{spaced(place)} {left} of {kind.armour.get(place, left)}"
            for place, left in unit.armour.items()
        ),
        "Structure": ", ".join(f"{spaced(at)} {left}" for at, left in unit.structure.items()),
        "Heat": unit.heat,
        "Rounds": ", ".join(f"{round_name(name)} {left}" for name, left in unit.ammo.items()),
        "Charges": unit.charges,
        "Fires to": several(reach, "hex", "hexes") if (reach := view.range_of(unit)) > 0 else "",
        "Sees to": several(unit.reach, "hex", "hexes") if unit.reach else "",
        "Served by": unit.crew,
        "Serves": unit.serves,
        "Counter": _counter(unit),
    }
    lines += [f"  {label}: {fact}" for label, fact in facts.items() if fact]
    return lines + (sheet_orders.weapon_lines(unit) if kind.sheet else [])


def _whereabouts(view: View, unit: Unit) -> str:
    if unit.off_board:
        return off_board_words(unit.off_board)
    if not unit.at:
        return f"aloft at {unit.sky}" if unit.sky else "not on the map"
    stale = unit.side != view.side and unit.id not in [enemy.id for enemy in view.enemies]
    facing = "" if unit.type.on_foot else f", facing {FACINGS[unit.facing]}"
    height = f", at height {unit.elevation}" * bool(unit.elevation)
    return f"{'last known ' * stale}at {unit.at}{facing}{height}"


def _movement(unit: Unit) -> str:
    most = reckoning.allowance(unit)
    return f"{unit.speed}, or {most} running" if most > unit.speed else f"{unit.speed or ''}"


def _counter(unit: Unit) -> str:
    """Whatever else is printed on it."""
    parts = []
    for name, value in msgspec.to_builtins(unit.type).items():
        if name not in _TOLD_ELSEWHERE:
            shown = " ".join(value) if isinstance(value, tuple | list) else value
            label = name.replace("_", " ")
            parts.append(label if value is True else f"{label} {'no' if value is False else shown}")
    return "; ".join(parts)


def _of_hex(view: View, at: Hex, actor: str) -> list[str]:
    lines = [f"{at}: {ground_words(view, at)}"]
    unit = view.unit(actor) if actor else None
    if unit:
        away = f"{several(distance(unit.at, at), 'hex', 'hexes')} away; " if unit.at else ""
        cover = reckoning.cover_words(view, unit, at, inside=False)
        lines.append(
            f"  For {actor}: {away}{cover}; {reckoning.watchers_words(view, at, unit.top)}"
        )
    if at in view.scenario.objectives:
        lines.append(f"  Held by {view.held.get(at, 'nobody')}, as far as you know")
    lines += [f"  Mined: {round_name(m.kind)} {m.density}" for m in view.mines if m.at == at]
    return lines + [f"  Your shell is due on turn {s.due}" for s in view.shells if s.at == at]


def sight(view: View, words: list[str], actor: str) -> list[str]:
    """From the first to the second, or from the acting unit to the only one."""
    ends = [word for word in words if word.lower() not in ("from", "to")]
    ends = [actor, *ends] if len(ends) == 1 and actor else ends
    if len(ends) != 2:
        raise Misread("Name a hex or a unit to look at, or two, as in: sight 0405 0907.")
    (eye, start, rise), (_, end, height) = (_end(view, word) for word in ends)
    line = view.board.sight(start, end, (rise, height))
    verdict = f"hindered, +{line.hindrance} to hit" if line.hindrance else "clear"
    away = several(distance(start, end), "hex", "hexes")
    lines = [f"{start} to {end}, {away}: {'blocked' if line.blocked else verdict}"]
    for thing in view.board.obstacles(start, end, (rise, height)):
        effect = "blocks" if thing.blocks else f"counts {thing.points}"
        lines.append(f"  {thing.hex}: {thing.what} up to level {thing.top} {effect}")
    if eye and not line.blocked and not view.sees(eye, end, height):
        lines.append(f"  But {eye.id} sees only {several(eye.reach, 'hex', 'hexes')} now.")
    return lines


def _end(view: View, word: str) -> tuple[Unit | None, Hex, int]:
    unit = _unit_called(view, word)
    if unit and not unit.at:
        raise Misread(f"{unit.id} is not on the map.")
    return (unit, unit.at, unit.top) if unit else (None, _hex_called(view, word), 1)


def victory(view: View) -> list[str]:
    scenario = view.scenario
    now = f"turn {view.turn} of {scenario.turns}" if view.turn else "the set-up"
    lines = [f"It is {now}. Victory conditions:"]
    lines += [f"  {line}" for line in conditions(scenario)]
    held = [f"{o.at} {view.held.get(o.at, 'unheld')}" for o in scenario.victory.hexes]
    lines += [f"Objectives, as far as you know: {'; '.join(held)}"] * bool(held)
    for way in scenario.victory.exits:
        zone = scenario.zones[way.zone]
        lines.append(f'The zone "{way.zone}" runs from {min(zone)} to {max(zone)}.')
    rules = [name for name, rule in scenario.special_rules.items() if rule.on]
    return lines + [f"Special rule: {rule_words(scenario, name, view.side)}" for name in rules]
