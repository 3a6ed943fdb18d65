"""The values of each figure that the rules can be played with."""

from fnmatch import fnmatchcase

_MOST = 1000
_MOST_RINGS = 12

# The first line with a pattern that matches decides. Any other figure is a modifier or a
# threshold, which may have either sign.
_BOUNDS: tuple[tuple[float, float, str], ...] = (
    (1, 10, "turn.initiative.dice asl.bombardment.sparing-dice"),
    (0.01, _MOST, "machine.scale.inches"),
    (0.01, 10, "asl.tank-movement.tight-share"),
    (-100, 100, "map.terrain.*-cover"),
    (1, 10, "map.terrain.slopes.*.times"),
    (0, 100, "map.terrain.slopes.*"),
    (-1, 100, "map.terrain.* map.cliff.*"),
    (1, _MOST, "map.ice.strength map.fuel-tank.loss-a-hex"),
    (0, 100, "map.water.* map.magma.heat.* map.bridge.asl-tank-tons"),
    (1, 100, "sight.blocked.block sight.*-block sight.fields.fields-a-point"),
    (0, 100, "sight.*"),
    (0, _MOST_RINGS, "*.radius ordnance.table.*.illumination ordnance.table.*.inferno"),
    (0, _MOST_RINGS, "ordnance.table.*.smoke ordnance.table.*.laser-inhibiting"),
    (1, 20, "crossing.direct.burst"),
    (0, 20, "ordnance.table.*.flechette *.burst *.reach ordnance.illumination.drift.*"),
    (0, 20, "meks.weapons.plasma-dice.* meks.explosion.wounds meks.dfa.miss-levels"),
    (0, 100, "meks.cluster.* meks.heat.* meks.stand.* meks.movement.* meks.tsm.*"),
    (0, 100, "meks.infantry.pulse meks.searchlight.*"),
    (0, 100, "meks.dfa.tenths meks.stealth.heat meks.systems.engine-* meks.infantry.cluster"),
    # Divisors, and the sizes of groups that damage is dealt out in.
    (1, _MOST, "*divisor* *.group *-one-in *.points-a-* *-points-a-* *tons-a-* *.soldiers-a-roll"),
    (1, _MOST, "*.hexes-an-error map.geometry.* indirect.flight.cruise-hexes *loss-a-level"),
    (1, _MOST, "crossing.direct.full-band asl.close-combat.odds asl.fire-table.firepower"),
    (1, _MOST, "tacops.damage.* blast.terrain.woods blast.terrain.jungle blast.terrain.building.*"),
    (1, _MOST, "*.turns *.times crossing.strength.* asl.machine-guns.*.* ordnance.fascam.most"),
    (1, _MOST, "asl.gun-to-hit.long-shot asl.critical-hit.extra-firepower"),
    (0, 100, "*.vtol-elevation *.levels-an-altitude"),
    (1, 10, "tacops.movement.run"),
    (0, 100, "tacops.infantry.building-percent.* tacops.cluster-table.* tacops.weapons.*.damage"),
    (0, 100, "machine.victims.* asl.firepower.* blast.units.* tacops.infantry.in-the-open"),
    (0, 10_000, "indirect.flight.hexes tacops.ammunition.percent weather.spotting.*"),
    (0, _MOST, "ordnance.table.* indirect.range.* map.stacking.* tacops.weapons.* tacops.arcs.*"),
    (0, _MOST, "*.hexes *.cost *.cost-share *.squads *.leaders *.splash *.thinning *.speed *.arc"),
    (0, _MOST, "*.most-* *.jammed-turns *.correction *.allowance *firepower tacops.aircraft.bomb"),
    (0, _MOST, "tacops.movement.* asl.tank-movement.* asl.movement.* sangar.trench.*"),
    (0, _MOST, "crossing.blast.* crossing.shared.* ordnance.inferno.* tacops.heat.* *.damage"),
    (0, _MOST, "crossing.direct.defence-a-squad tacops.aircraft.altitude tacops.fire.*-heat"),
)
_RISING = (
    "*.ranges *.bands *.faces *.quarters *.densities *.plates *.far-hexes *.he-calibres "
    "*.target-hexes *.small-bores indirect.flight.hexes tacops.heat.to-hit "
    "asl.fire-table.firepower asl.fire-table.calibre meks.*heats meks.*-tons meks.heat.slowing "
    "meks.heat.life-support meks.critical.hits-on meks.motive.damaged-on"
)
_COSTS = "mek tracked wheeled hover infantry asl-foot asl-tracked mace-foot up down"
_RINGS = "he cluster flechette non-homing cruise-*"


def _matches(key: str, patterns: str) -> bool:
    return any(fnmatchcase(key, pattern) for pattern in patterns.split())


def bounds(key: str) -> tuple[float, float]:
    found = ((least, most) for least, most, patterns in _BOUNDS if _matches(key, patterns))
    return next(found, (-_MOST, _MOST))


def rises(key: str) -> bool:
    return _matches(key, _RISING)


def takes_fractions(key: str, shape: float) -> bool:
    column = key.rsplit(".", 1)[1]
    is_cost = key.startswith("map.terrain.") and _matches(column, _COSTS)
    return isinstance(shape, float) or is_cost


def lengths(key: str, length: int) -> range:
    """A round that bursts may have any number of rings; every other list keeps its length."""
    if key.startswith("ordnance.table.") and _matches(key.rsplit(".", 1)[1], _RINGS):
        return range(1, _MOST_RINGS + 1)
    return range(length, length + 1)
