"""Rounds with a job other than to burst: flares, smoke, mines, guided rounds, and breaching."""

from collections.abc import Iterator
from math import inf
from typing import Final

from sim import Fire, Hex, Tag, Unit, distance

from . import prediction, tasks
from .picture import GUIDED, Option, Picture, is_fit

_MINES: Final = ("fascam", "fascam-clan", "thunder-active", "vibrabomb")
_TAG_MARKS: Final = 0.6  # the chance that a TAG near enough will mark its target in time
_TAG_NEAR: Final = 15
_SCREENED: Final = range(4, 15)  # how far from a post the troops are who gain by smoke on it
_TRIED: Final = 2  # hexes for each kind of round


def special_rounds(picture: Picture, gun: Unit, rounds: dict[str, int]) -> list[Option]:
    options: list[Option] = []
    for ammo in rounds:
        if ammo in GUIDED:
            options += _guided(picture, gun, ammo)
            continue
        for worth, at, setting in sorted(_uses(picture, ammo), reverse=True)[:_TRIED]:
            order = Fire(gun.id, at, ammo=ammo, setting=setting)
            forecast = picture.view.forecast(order)
            if forecast and forecast.lands < picture.scenario.turns:
                options.append((worth * (0.5 + forecast.chance / 2), order))
    return options


Use = tuple[float, Hex, int]  # what it is worth, where, and a vibrabomb's setting


def _uses(picture: Picture, ammo: str) -> Iterator[Use]:
    if ammo == "illumination":
        return _flares(picture)
    if ammo in _MINES:
        return _mines(picture, ammo)
    return _screens(picture, ammo) if ammo in ("smoke", "laser-inhibiting") else iter(())


def _already(picture: Picture, ammo: str, at: Hex, within: int) -> bool:
    """Whether such a round has lately fallen there, or is on its way."""
    sent = [shell.at for shell in picture.view.shells if shell.ammo == ammo]
    sent += [shell.at for shell in picture.impacts if shell.ammo == ammo]
    return any(there and distance(at, there) <= within for there in sent)


def _flares(picture: Picture) -> Iterator[Use]:
    view = picture.view
    if view.rules["weather.spotting.light"] == "day":
        return
    marks = [(trust, enemy.at) for enemy, trust in picture.contacts() if enemy.at]
    marks += [(0.5, objective.at) for objective in view.scenario.victory.hexes]
    for trust, at in marks:
        ours = sum(distance(at, friend.at) <= 2 for friend in picture.friends)
        if at not in view.lit and not _already(picture, "illumination", at, 4):
            yield picture.doctrine["flares"] * trust / (1 + ours), at, 0


def _mines(picture: Picture, ammo: str) -> Iterator[Use]:
    """One move beyond where a mover will be when they land."""
    view = picture.view
    moves = 3 if picture.decision.kind == "targeting" else 1
    mined = [field.at for field in view.mines]
    for contact in picture.contacts():
        enemy, trust = contact
        suits = enemy.type.kind == "mek" if ammo == "vibrabomb" else enemy.type.motive != "hover"
        if not (suits and enemy.on_ground and prediction.is_under_way(picture, enemy)):
            continue
        at = prediction.enemy_after(picture, contact, moves)[0].at
        clear = all(distance(at, friend.at) > 1 for friend in picture.friends)
        if clear and at != enemy.at and at not in mined and not _already(picture, ammo, at, 1):
            worth = picture.doctrine["mines"] * trust * picture.worth(enemy)
            yield (
                worth / (3 if enemy.type.on_foot else 1),
                at,
                enemy.type.tons * (ammo == "vibrabomb"),
            )


def _screens(picture: Picture, ammo: str) -> Iterator[Use]:
    """Between an enemy who stands and shoots, and the troops who are closing on him."""
    view = picture.view
    closing = [
        u for u in picture.friends if (t := tasks.task_of(picture, u.id)) and t.kind != "guard"
    ]
    posts = []
    for enemy, trust in picture.contacts():
        lasers = any("laser" in weapon for weapon in enemy.type.weapons)
        blinded = not prediction.is_under_way(picture, enemy) if ammo == "smoke" else lasers
        if enemy.on_ground and is_fit(enemy) and blinded:
            posts.append((enemy.at, trust * (1 if ammo == "smoke" else 1.5)))
    if ammo == "smoke":
        posts += [(at, 0.5) for at, work in view.works.items() if work.side == view.enemy]
    for post, trust in posts:
        behind = [unit for unit in closing if distance(unit.at, post) in _SCREENED]
        if behind and not _already(picture, ammo, post, 4):
            at = view.board.crossed(post, behind[0].at)[1]
            yield picture.doctrine["smoke"] * trust * len(behind), at, 0


def _guided(picture: Picture, gun: Unit, ammo: str) -> list[Option]:
    """TAG fires as the impact phase opens, so only a fire mission can use it."""
    markers = [unit for unit in picture.ours if unit.at and unit.has_tag]
    if picture.decision.kind != "targeting" or not markers:
        return []
    marks = []
    for seen, trust in picture.contacts():
        enemy, _ = prediction.enemy_after(picture, (seen, trust), 2)
        if enemy.on_ground and any(distance(enemy.at, u.at) <= _TAG_NEAR for u in markers):
            marks.append((trust * enemy.points, enemy.id, enemy))
    options: list[Option] = []
    for worth, _, enemy in sorted(marks, key=lambda mark: mark[:2], reverse=True)[:_TRIED]:
        order = Fire(gun.id, enemy.at, ammo=ammo)
        forecast = picture.view.forecast(order)
        if forecast and forecast.lands <= picture.scenario.turns:
            options.append((_TAG_MARKS * forecast.harm_to(enemy) * worth * picture.kill, order))
    return options


def tags(picture: Picture, unit: Unit) -> list[Option]:
    """A guided round splashes the whole hex, so no enemy who shares one with a friend is marked."""
    view = picture.view
    options: list[Option] = []
    due = [s for s in view.shells if s.ammo in GUIDED and s.due == picture.turn]
    for enemy in view.enemies_within(unit.at, _TAG_NEAR) if due else ():
        if any(friend.at == enemy.at for friend in picture.friends):
            continue
        if any(distance(s.at, enemy.at) <= view.rules[f"ordnance.{s.ammo}.reach"] for s in due):
            order = Tag(unit.id, enemy.id)
            if forecast := view.forecast(order):
                options.append((forecast.chance * picture.worth(enemy), order))
    return options


def breaches(picture: Picture, machine: Unit) -> list[Option]:
    """Stones go at the wall for as long as it keeps the foot soldiers from their goal."""
    view = picture.view
    stormers = [unit for unit in picture.friends if unit.type.on_foot and is_fit(unit)]
    wanted = [o for o in view.scenario.victory.hexes if view.held.get(o.at) != view.side]
    if machine.type.missile != "stone" or not stormers or not wanted:
        return []
    prize = max(wanted, key=lambda objective: objective.points)
    if view.turns_to(stormers[0], [prize.at]) != [inf]:
        return []
    line = view.board.crossed(stormers[0].at, prize.at)
    walls = [at for at in line if view.board.terrain[at].building == "wall"]
    return picture.legal(prize.points, Fire(machine.id, walls[0])) if walls else []
