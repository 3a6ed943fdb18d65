"""Indirect fire, long and short, and what a gun learns from watching it fall."""

from msgspec.structs import replace

from sim.board.hexes import Hex, distance
from sim.errors import Refusal
from sim.model.derived import derived
from sim.model.events import FireAdjusted
from sim.model.figures import Figures, Modifiers
from sim.model.game import Game
from sim.model.records import Adjustment
from sim.model.shots import Shot
from sim.model.terms import band, counted
from sim.model.unit import Unit
from sim.rules.shared import seeing, weather
from sim.rules.tacops import gunnery, ordnance


def range_to(game: Game, gun: Unit, at: Hex) -> int:
    if gun.off_board is None:
        return distance(gun.at, at)
    boards: int = gun.off_board.boards * game.rules.map_geometry_board_hexes
    return boards + game.board.edge_distance(at, gun.off_board.edge)


def longest_range(rules: Figures, weapon: str) -> int:
    return int(rules[f"indirect.range.{weapon}"] * rules.map_geometry_board_hexes)


def flight_turns(rules: Figures, weapon: str, hexes: int) -> int:
    if ordnance.is_cruise(weapon):
        return int(1 + hexes // rules.indirect_flight_cruise_hexes)
    return band(hexes, rules.indirect_flight_hexes)


def aim_long(game: Game, gun: Unit, shot: Shot, hexes: int) -> Shot:
    """Fire declared in targeting, at a hex or at a gun off the map."""
    rules = gun.rules
    if hexes <= rules.indirect_short_hexes:
        if ordnance.is_cruise(shot.weapon):
            raise Refusal("direct.no-cruise", f"a cruise missile cannot fire at {hexes} hexes")
        reason = f"{hexes} hexes is too near for a fire mission; shoot in the fire phase"
        raise Refusal("indirect.to-hit", reason)
    if hexes > (most := longest_range(rules, shot.weapon)):
        raise Refusal("indirect.range", f"{hexes} hexes is beyond the {shot.weapon}'s {most}")
    modifiers = (
        gunnery.skill(gun, "indirect.to-hit"),
        rules.modifier("indirect.to-hit.modifier", "indirect fire"),
        *gunnery.condition(gun, moving=False),
    )
    return _laid(game, gun, shot, modifiers, hexes, flight_turns(rules, shot.weapon, hexes))


def aim_short(game: Game, gun: Unit, shot: Shot) -> Shot:
    hexes = distance(gun.at, shot.at)
    if hexes > gun.rules.indirect_short_hexes:
        reason = f"{shot.at} is {hexes} hexes away, which takes a fire mission in targeting"
        raise Refusal("indirect.short", reason)
    if not seeing.line_to(game, gun, shot.at).blocked:
        reason = f"{gun.id} has a line of sight to {shot.at}, so it must fire directly"
        raise Refusal("indirect.short", reason)
    modifiers = (
        gunnery.skill(gun, "indirect.short"),
        gun.rules.modifier("indirect.short.modifier", "short indirect fire"),
        *gunnery.condition(gun),
    )
    return _laid(game, gun, shot, modifiers, hexes, 0)


def _laid(game: Game, gun: Unit, shot: Shot, base: Modifiers, hexes: int, flight: int) -> Shot:
    at = shot.at
    modifiers = base + weather.to_hit(gun.rules, "missile")
    if at and _observer_sees(game, gun.side, at):
        modifiers += counted(
            gun.rules.modifier("indirect.adjust.observer-watching", "forward observer")
        )
    if at in gun.tacops.adjusted:
        modifiers += _adjustment(gun.rules, gun.tacops.adjusted[at])
    known = at in gun.tacops.ranged_in or at in game.knowledge[gun.side].pre_designated
    return replace(
        shot,
        modifiers=modifiers,
        range=hexes,
        flight=flight,
        sure="indirect.ranged-in" if known else "",
    )


def _observer_sees(game: Game, side: str, at: Hex) -> bool:
    for unit in game.knowledge[side].eyes:
        if (
            unit.spec.forward_observer
            and unit.type.kind != "aircraft"
            and seeing.sees(game, unit, at)
        ):
            return True
    return False


@derived
def _adjustment(rules: Figures, learnt: Adjustment) -> Modifiers:
    key = "indirect.adjust.spotter-gunnery"
    # Rounded toward zero, whichever side of the ordinary the spotter is.
    skill = int(
        (learnt.spotter_gunnery - rules.indirect_adjust_spotter_gunnery)
        / rules.indirect_adjust_spotter_divisor
    )
    observer = rules.modifier("indirect.adjust.forward-observer", "forward observer adjusting")
    return counted(
        rules.modifier("indirect.adjust.each-miss", "misses watched", learnt.misses),
        rules.quote(key, skill, "spotter's gunnery"),
        observer if learnt.forward_observer else None,
    )


def spotters(game: Game, side: str, at: Hex) -> tuple[str, ...]:
    """The units of any system that see the aim hex, aircraft apart."""
    seers = [game.units[name] for name in seeing.onlookers(game, side, at)]
    return tuple([unit.id for unit in seers if unit.plays_by.can_spot(game, unit)])


def watching(game: Game, shot: Shot) -> Unit | None:
    """The best spotter that saw the aim hex at launch and sees it now."""
    for unit in sorted(map(game.units.__getitem__, shot.spotters), key=_best_spotter_first):
        fit = unit.stage == "map" and unit.plays_by.can_spot(game, unit)
        if fit and seeing.sees(game, unit, shot.at):
            return unit
    return None


def _best_spotter_first(unit: Unit) -> tuple[bool, int]:
    return not unit.spec.forward_observer, unit.spec.gunnery


def learn(game: Game, shot: Shot, spotter: Unit, hit: bool) -> None:
    gun, at = game.units[shot.unit], shot.at
    if not gun.in_play:
        return
    if not hit:
        misses = gun.tacops.adjusted[at].misses + 1 if at in gun.tacops.adjusted else 1
        learnt = Adjustment(misses, spotter.spec.gunnery, spotter.spec.forward_observer)
        gun.tacops.adjusted = {**gun.tacops.adjusted, at: learnt}
        game.emit(FireAdjusted(gun.id, at, "indirect.adjust", spotter.id, misses), (gun.side,))
    elif gun.moves == shot.stance and at not in gun.tacops.ranged_in:
        gun.tacops.ranged_in += (at,)
        event = FireAdjusted(gun.id, at, "indirect.ranged-in", spotter.id, ranged_in=True)
        game.emit(event, (gun.side,))
