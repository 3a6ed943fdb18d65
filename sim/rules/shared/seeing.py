"""Who sees whom, and so what each side knows (turn.fog)."""

from operator import countOf

from sim.board.hexes import Hex, distance
from sim.board.sight import Sight
from sim.errors import Refusal
from sim.model.events import LostSight, Sighted, StatusChanged
from sim.model.figures import Modifier, Modifiers
from sim.model.game import Game
from sim.model.terms import counted
from sim.model.unit import Unit
from sim.rules.shared.ground import surface
from sim.rules.shared.weather import visual_range


def sees(game: Game, eye: Unit, at: Hex, height: int | None = None) -> bool:
    """Whether a unit on the map sees a hex, or something of this height there."""
    height = surface(game, at) if height is None else height
    eyes = _by_flarelight([eye]) if at in game.lit else [eye]
    return game.board.sightlines.first_to_see(eyes, at, height) is not None


def sees_under_water(game: Game, eye: Unit, unit: Unit) -> bool:
    """Two submerged Meks with record sheets, with only water between them (meks.water)."""
    if eye.top > 0 or unit.top > 0 or not (eye.plays_by.has_sheets and unit.plays_by.has_sheets):
        return False
    if eye.stage != "map" or distance(eye.at, unit.at) > eye.reach:
        return False
    between = [game.board.terrain[at] for at in game.board.crossed(eye.at, unit.at)]
    return all(terrain.water >= 1 - max(eye.top, unit.top) for terrain in between)


def _by_flarelight(eyes: list[Unit]) -> list[Unit]:
    twins = [eye.copy() for eye in eyes]
    for eye in twins:
        eye.reach = visual_range(eye.rules, eye.type, lit=True)
    return twins


def line_of_fire(game: Game, unit: Unit, at: Hex, height: int | None, clause: str) -> Sight:
    """The sight that a shot needs; refused under `clause` if there is none."""
    height = surface(game, at) if height is None else height
    if not sees(game, unit, at, height):
        raise Refusal(clause, f"{unit.id} cannot see {at}")
    return game.board.look(unit.at, at, unit.top, height)


def line_to(game: Game, unit: Unit, at: Hex) -> Sight:
    """The line of sight to a hex. Darkness and weather shorten how far one sees, but not this."""
    return game.board.look(unit.at, at, unit.top, surface(game, at))


def hindrances(sight: Sight) -> Modifiers:
    if not sight.hindrance:
        return ()
    return counted(
        Modifier(sight.woods, "sight.blocked", "woods in the way"),
        Modifier(sight.smoke, "sight.blocked", "smoke in the way"),
        Modifier(sight.low, "sight.low", "brush or grain in the way"),
        Modifier(sight.fields, "sight.fields", "planted fields in the way"),
        Modifier(sight.industry, "sight.industry", "heavy industry in the way"),
    )


def _eyes_on(game: Game, side: str, at: Hex) -> list[Unit]:
    """Those of a side's eyes that may be near enough to see a hex."""
    known = game.knowledge[side]
    return _by_flarelight(known.eyes) if at in game.lit else known.eyes_near(at)


def onlookers(game: Game, side: str, at: Hex) -> tuple[str, ...]:
    """Those of a side's units on the map that see a hex."""
    eyes, height = _eyes_on(game, side, at), surface(game, at)
    return tuple([eye.id for eye in eyes if game.board.sightlines.first_to_see([eye], at, height)])


def witnesses(game: Game, at: Hex, height: int = 1) -> tuple[str, ...]:
    """The sides that see a hex."""
    height = max(height, surface(game, at))
    return tuple([side for side in game.sides if _first_to_see(game, side, at, height)])


def _first_to_see(game: Game, side: str, at: Hex, height: int) -> str | None:
    eye = game.board.sightlines.first_to_see(_eyes_on(game, side, at), at, height)
    return eye.id if eye else None


def find_watcher(game: Game, unit: Unit) -> str | None:
    """An enemy that sees the unit. Nobody in particular sees an aircraft on its layer: all do."""
    if unit.stage != "map" or "hidden" in unit.status:
        return "" if unit.stage == "sky" else None
    side = game.enemy[unit.side]
    known = game.knowledge[side]
    if unit.top < 1:
        return next((eye.id for eye in known.eyes if sees_under_water(game, eye, unit)), None)
    last = known.units.get(known.watchers.get(unit.id, ""))  # whoever saw it mostly still does
    if last is not None and last.stage == "map" and sees(game, last, unit.at, unit.top):
        return last.id
    watcher = _first_to_see(game, side, unit.at, unit.top)
    if watcher is None and unit.plays_by.has_sheets and unit.plays_by.signals(game, unit):
        return ""
    return watcher


def record_watcher(game: Game, unit: Unit, watcher: str | None) -> None:
    side = game.enemy[unit.side]
    known = game.knowledge[side]
    if watcher is not None:
        if unit.id not in known.watchers:
            known.units[unit.id] = unit.sighting(game.turn, game.rules)
            known.last_seen.pop(unit.id, None)
            known.meet(unit)
            game.emit(Sighted(side, unit.id), (side,))
        known.watchers[unit.id] = watcher
        if unit.at:
            known.spotted[unit.id] = unit.at
    elif unit.id in known.watchers:
        del known.watchers[unit.id]
        known.spotted.pop(unit.id, None)
        known.last_seen[unit.id] = known.units.pop(unit.id)
        game.emit(LostSight(side, unit.id), (side,))


def watch(game: Game, unit: Unit) -> None:
    record_watcher(game, unit, find_watcher(game, unit))


def look_around(game: Game, eye: Unit) -> None:
    """Bring a side's knowledge up to date after one of its units has moved, come or gone."""
    watchers = game.knowledge[eye.side].watchers
    in_doubt = [
        enemy
        for enemy in _within_view(game, eye)
        if watchers.get(enemy.id, eye.id) == eye.id and "hidden" not in enemy.status
    ]
    seen = []
    if in_doubt and eye.stage == "map" and eye.type.kind != "gun":
        if eye.top < 1:
            seen = [enemy.id for enemy in in_doubt if sees_under_water(game, eye, enemy)]
        elif game.lit:
            seen = [enemy.id for enemy in in_doubt if sees(game, eye, enemy.at, enemy.top)]
        else:
            seen = [enemy.id for enemy in game.board.sightlines.seen_by(eye, in_doubt)]
    for enemy in in_doubt:
        if enemy.id in seen:
            record_watcher(game, enemy, eye.id)
        elif enemy.id in watchers:
            watch(game, enemy)


def _within_view(game: Game, eye: Unit) -> list[Unit]:
    """At least the enemies that it might now see, and those that it was watching."""
    enemies = game.knowledge[game.enemy[eye.side]]
    if not enemies.squares or game.lit or not eye.at:
        return enemies.afield
    near, watchers = enemies.near(eye.at, eye.reach), game.knowledge[eye.side].watchers
    watched_near = countOf([watchers.get(enemy.id) for enemy in near], eye.id)
    return near if watched_near == countOf(watchers.values(), eye.id) else enemies.afield


def refresh(game: Game) -> None:
    """Look at everything again, after the map or the light has changed."""
    game.sight_stale = False
    for unit in game.units.values():
        if unit.stage in ("map", "sky"):
            watch(game, unit)


def forget(game: Game, unit: Unit) -> None:
    """A unit has left the game. An enemy who did not see it go still believes in it."""
    known = game.knowledge[game.enemy[unit.side]]
    if known.watchers.pop(unit.id, None) is not None:
        del known.units[unit.id]
        known.spotted.pop(unit.id, None)
        known.observed.pop(unit.id, None)
    look_around(game, unit)


def reveal(game: Game, unit: Unit, clause: str = "tacops.hidden") -> None:
    """Take a unit out of hiding, and its gun or crew with it."""
    if "hidden" not in unit.status or not unit.in_play:
        return
    unit.status -= {"hidden"}
    game.report(unit, StatusChanged(unit.id, clause, lost=("hidden",)))
    watch(game, unit)
    if partner := unit.crew or unit.serves:
        reveal(game, game.units[partner], clause)


def give_away(game: Game, unit: Unit) -> None:
    """Direct fire shows where it comes from, if only for a moment."""
    reveal(game, unit)
    unseen = unit.id not in game.knowledge[game.enemy[unit.side]].watchers
    if unseen and unit.stage == "map":
        record_watcher(game, unit, unit.id)
        record_watcher(game, unit, None)
