"""ECM, probes, C3 and searchlights."""

from sim.board.hexes import Hex, distance
from sim.model.figures import Modifiers
from sim.model.game import Game
from sim.model.terms import counted, total
from sim.model.unit import Unit
from sim.rules.meks import arcs, condition
from sim.rules.meks.body import SheetBody, body_of
from sim.rules.shared import aiming, battle_value, seeing
from sim.rules.tacops import gunnery


def is_jammed(game: Game, side: str, start: Hex, end: Hex) -> bool:
    """Whether an enemy's ECM covers any hex of a line (meks.ecm)."""
    for enemy in game.units.values():
        body = enemy.body
        if enemy.side == side or enemy.stage != "map" or not isinstance(body, SheetBody):
            continue
        if body.ecm and distance(enemy.at, start) <= body.ecm + distance(start, end):
            line = (start, end, *game.board.crossed(start, end))
            if any(distance(enemy.at, at) <= body.ecm for at in line):
                return True
    return False


def _is_linked(unit: Unit, family: str) -> bool:
    body = body_of(unit)
    running = unit.stage == "map" and "shut-down" not in unit.status and not body.stealthy
    return running and bool(body.working(family))


def _network(game: Game, unit: Unit) -> list[Unit]:
    """The others whose sensors it shares now. Slaves reach each other through their master."""
    side = unit.side
    own = [u for u in game.units.values() if u.side == side and isinstance(u.body, SheetBody)]
    networks = battle_value.networks({u.id: body_of(u).sheet for u in own})
    members = [game.units[name] for names in networks if unit.id in names for name in names]
    if _is_linked(unit, "c3i"):
        hub, members = unit, [u for u in members if _is_linked(u, "c3i")]
    elif members and _is_linked(members[0], "c3-master"):
        hub = members[0]
        members = [u for u in members if _is_linked(u, "c3-slave") or _is_linked(u, "c3-master")]
    else:
        return []
    clear = [u for u in members if not is_jammed(game, side, hub.at, u.at)]
    return [u for u in clear if u.id != unit.id] if any(u.id == unit.id for u in clear) else []


def nearest_link(game: Game, unit: Unit, target: Unit, away: int) -> int:
    """The range from the nearest member of its C3 network that sees the target (meks.c3)."""
    families = body_of(unit).loadout.families
    if "c3-slave" in families or "c3-master" in families or "c3i" in families:
        for other in _network(game, unit):
            hexes = distance(other.at, target.at)
            if hexes < away and seeing.sees(game, other, target.at, target.top):
                away = hexes
    return away


def probe(game: Game, unit: Unit) -> None:
    """An active probe finds what hides within its reach and its sight (meks.probe)."""
    body = body_of(unit)
    probes = [body.sheet.items[index].gear for index in body.working("probe")]
    if not probes or unit.stage != "map" or condition.why_idle(unit):
        return
    reach = max([gear.reach for gear in probes if gear])
    for enemy in game.enemies_of(unit.side):
        near = "hidden" in enemy.status and distance(unit.at, enemy.at) <= reach
        found = near and not game.board.look(unit.at, enemy.at, unit.top, enemy.top).blocked
        if found and not is_jammed(game, unit.side, unit.at, enemy.at):
            seeing.reveal(game, enemy, "meks.probe")


def darkness(game: Game, unit: Unit, at: Hex) -> Modifiers:
    """A searchlight eases the night, though not the dusk (meks.searchlight)."""
    dark, rules = gunnery.darkness(game, unit, at), unit.rules
    if not dark or rules.weather_spotting_light == "dusk":
        return dark
    ahead = arcs.is_ahead(unit, aiming.off_the_bow(unit, at), 0)
    if not (ahead and body_of(unit).working("searchlight")):
        return dark
    key = "meks.searchlight.most-eased"
    return dark + counted(
        rules.quote(key, -min(total(dark), rules.meks_searchlight_most_eased), "searchlight")
    )
