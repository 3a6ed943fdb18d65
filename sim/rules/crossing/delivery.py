"""Handing a neutral attack to the system of each unit that it reaches."""

from collections.abc import Iterable

from msgspec.structs import replace

from sim.model.game import Game
from sim.model.shots import Attack
from sim.model.unit import Unit
from sim.rules.asl import fire_table
from sim.rules.shared import forecasts, seeing, works
from sim.rules.shared.rolls import roll
from sim.rules.tacops import footing


def deliver(game: Game, attacks: Iterable[Attack]) -> None:
    for attack in attacks:
        victims = _victims(game, attack)
        if attack.blow == "charge" and not all(unit.plays_by.has_morale for unit in victims):
            if _is_dud(game, attack):
                continue
            attack = replace(attack, fails_on=0)
        on_sangar = attack.at in game.works and _falls_on_sangar(game, attack, victims)
        if victims or on_sangar:
            _harm(game, attack, victims, on_sangar)
        for hook in game.ruleset.after_attack:
            hook(game, attack)
        if attack.at in game.board.printed.treacherous:
            deliver(game, footing.settle(game, attack.at, attack.by))


def _victims(game: Game, attack: Attack) -> list[Unit]:
    """A gun and its crew are one target."""
    if attack.victims is None:
        return game.units_at(attack.at)
    names = dict.fromkeys(attack.victims)
    for name in attack.victims:
        if crew := game.units[name].crew:
            names[crew] = None
    return [unit for name in names if (unit := game.units[name]).in_play]


def _is_dud(game: Game, charge: Attack) -> bool:
    """Only asl units roll on the fire table, so for the others the fuse has a roll of its own."""
    if not charge.fails_on:
        return False
    rolled = roll(game.dice(charge.by, charge.at), "dud")
    dud = rolled.original >= charge.fails_on
    event = rolled.event(charge.by, "crossing.direct", "a dud" if dud else "it explodes")
    game.emit(replace(event, against=charge.fails_on, at=charge.at))
    return dud


def _falls_on_sangar(game: Game, attack: Attack, victims: list[Unit]) -> bool:
    if works.kind_at(game, attack.at) != "sangar":
        return False
    if attack.victims is None or any(unit.inside for unit in victims):
        return True
    return attack.blow == "shell" and not works.occupants(game, attack.at)


def _harm(game: Game, attack: Attack, victims: list[Unit], on_sangar: bool) -> None:
    for unit in victims:
        seeing.reveal(game, unit)
    strangers_inside = [unit for unit in victims if unit.inside and not unit.plays_by.has_morale]
    for system in game.ruleset.systems:
        own = [unit for unit in victims if unit.plays_by is system]
        if own or (on_sangar and system.has_morale):  # the fire table also tries an empty sangar
            for felt, group in _as_felt(game, attack, own):
                system.harm(game, felt, group, on_sangar)
    for hook in game.ruleset.after_damage:
        for unit in victims:
            hook(game, attack, unit)
    wiped_out = strangers_inside and any(not unit.in_play for unit in strangers_inside)
    if wiped_out and fire_table.can_level_sangar(game.rules, attack):
        works.destroy_sangar(game, attack.at, "crossing.works", attack.by)


def _as_felt(game: Game, attack: Attack, victims: list[Unit]) -> list[tuple[Attack, list[Unit]]]:
    """Those on whom the hooks leave it equally strong take it together."""
    if not (game.ruleset.damage and victims):
        return [(attack, victims)]
    groups: dict[Attack, list[Unit]] = {}
    for unit in victims:
        felt = forecasts.under_house_rules(game, attack, unit, telling=True)
        if felt.strength or not attack.strength:
            groups.setdefault(felt, []).append(unit)
    return list(groups.items())
