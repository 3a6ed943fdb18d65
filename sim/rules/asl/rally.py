"""The rally phase: broken men, jammed weapons, shocked tanks and abandoned guns."""

from typing import Final

from sim.model.game import Game
from sim.model.ruleset import PhaseStep
from sim.model.terms import counted
from sim.model.unit import Unit
from sim.rules.asl import manhandling, morale, tanks
from sim.rules.shared import ground, losses, works
from sim.rules.shared.rolls import roll

CLAUSE: Final = "asl.rally"
_SHOCKED: Final = frozenset({"shocked", "unconfirmed-kill"})
_JAMMED: Final = frozenset({"jammed", "weapon-jammed"})


class Rally(PhaseStep):
    def opens(self, game: Game) -> None:
        _rally_all(game)


def _rally_all(game: Game) -> None:
    troops = [u for u in game.units.values() if u.stage == "map" and u.plays_by.has_morale]
    fit = [unit for unit in troops if "broken" not in unit.status]
    tried_alone: set[str] = set()
    for unit in morale.leaders_first([unit for unit in troops if "broken" in unit.status]):
        if "melee" not in unit.status:
            _rally(game, unit, tried_alone)
        losses.set_status(game, unit, CLAUSE, lose=["desperate"])
    guns = {unit.at for unit in troops if unit.type.kind == "gun"}
    for unit in fit:
        if unit.status & _SHOCKED:
            tanks.recover_from_shock(game, unit)
        elif unit.status & _JAMMED:
            _repair(game, unit)
        elif unit.at in guns and unit.type.on_foot and unit.in_play:
            manhandling.recover(game, unit)


def _rally(game: Game, unit: Unit, tried_alone: set[str]) -> None:
    rules, leader = unit.rules, morale.leader_with(game, unit, rallying=True)
    if leader is None and unit.type.kind not in ("leader", "crew"):
        if unit.side in tried_alone:  # one unit a side may try without a leader
            return
        tried_alone.add(unit.side)
    terrain = ground.underfoot(game, unit)
    in_trench = unit.inside and works.kind_at(game, unit.at) == "trench"
    sheltered = in_trench or terrain.building or ground.is_wooded(terrain)
    modifiers = counted(
        morale.led_by(leader, "asl.leaders") or rules.modifier(f"{CLAUSE}.alone", "no leader"),
        rules.modifier(f"{CLAUSE}.cover", "in cover") if sheltered else None,
        rules.modifier(f"{CLAUSE}.desperate", "desperate") if "desperate" in unit.status else None,
    )
    rolled, level = roll(game.dice(unit.id), "rally", modifiers), morale.morale_of(unit)
    casualty = rolled.original >= rules.asl_rally_casualty_on
    rallied = rolled.final <= level and not casualty
    outcome = "rallies" if rallied else "casualties" if casualty else "stays broken"
    rolled.tell(game, unit, CLAUSE, outcome, level)
    if casualty:
        morale.reduce(game, unit, CLAUSE, "")
    elif rallied:
        losses.set_status(game, unit, CLAUSE, lose=["broken", "desperate"])


def _repair(game: Game, unit: Unit) -> None:
    crew = game.units.get(unit.crew or "")
    if unit.abandoned or (crew and "broken" in crew.status):
        return
    fault = "jammed" if "jammed" in unit.status else "weapon-jammed"
    clause = "asl.gun-to-hit" if fault == "jammed" else "asl.machine-guns"
    rolled, number = roll(game.dice(unit.id), "repair", count=1), unit.rules[f"{clause}.repair-on"]
    repaired, ruined = rolled.final <= number, rolled.final >= unit.rules[f"{clause}.ruined-on"]
    outcome = "repaired" if repaired else "ruined" if ruined else "still jammed"
    rolled.tell(game, unit, clause, outcome, number)
    if repaired:
        losses.set_status(game, unit, clause, lose=[fault])
    elif ruined and unit.type.kind == "gun":
        losses.destroy(game, unit, clause, "")
    elif ruined:
        ruin = "disarmed" if fault == "jammed" else "weapon-lost"
        losses.set_status(game, unit, clause, gain=[ruin], lose=[fault])
