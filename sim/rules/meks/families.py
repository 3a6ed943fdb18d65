"""How each family of weapon behaves (meks.weapons). A weapon's data names one of `FAMILIES`."""

from typing import Final

from sim.model.derived import derived
from sim.model.figures import Figures, Modifiers
from sim.model.sheet import Ammo
from sim.model.sheet_records import Salvo
from sim.model.shots import Blow
from sim.model.terms import counted
from sim.rules.meks.condition import per

CLAUSE: Final = "meks.weapons"
_TABLES: Final = ("tacops.cluster-table", "meks.cluster")


@derived
def column(rules: Figures, rack: int) -> list[int]:
    """How many hit, for 2 to 12."""
    for table in _TABLES:
        if f"{table}.{rack}" in rules:
            return list(rules[f"{table}.{rack}"])
    return [rack] * 11


def hits_on(rules: Figures, rack: int, rolled: int) -> int:
    return column(rules, rack)[max(2, min(rolled, 12)) - 2]


@derived
def mean_hits(rules: Figures, rack: int, bonus: int) -> float:
    return sum([hits_on(rules, rack, n + bonus) * min(n - 1, 13 - n) for n in range(2, 13)]) / 36


class Family:
    """By default, one hit on one location."""

    def __init__(self, most_rounds: int = 1, computed: bool = True) -> None:
        self.most_rounds = most_rounds
        self.computed = computed  # a targeting computer helps it
        self.blow: Blow = "shot"  # as other systems take it
        self.intercepted = False  # by an anti-missile system
        self.guided = False  # by Artemis or Narc
        self.locks_on = False  # it fires only if it will hit

    def fires_indirectly(self, ammo: Ammo | None) -> bool:
        return False

    def is_computed(self, ammo: Ammo | None) -> bool:
        return self.computed

    def can_aim(self, salvo: Salvo, immobile: bool) -> bool:
        """At one location. A mobile target also takes a targeting computer."""
        return self.rack(salvo) <= 1 and (immobile or self.is_computed(salvo.ammo))

    def terms(self, rules: Figures, ammo: Ammo | None, flyer: bool) -> Modifiers:
        return ()

    def damage(self, printed: int, minimum: int, away: int) -> int:
        """Of each shell or missile."""
        return printed

    def rack(self, salvo: Salvo) -> int:
        """Its column on the cluster table; 1 takes no roll."""
        return salvo.rounds

    def cluster_terms(self, rules: Figures, salvo: Salvo, jammed: bool) -> Modifiers:
        return ()

    def group(self, rules: Figures, salvo: Salvo) -> int:
        """The points that strike one location together."""
        return salvo.damage

    def dice(self, rules: Figures, at_mek: bool) -> int:
        """Rolled on a hit: for heat on a Mek, and for more damage on anything else."""
        return 0

    def jams_on(self, rules: Figures, rounds: int) -> int:
        return 0

    def troopers(self, rules: Figures, salvo: Salvo) -> int:
        """Those that a hit kills, beside any dice."""
        if salvo.weapon.burst:
            return 0
        rack = self.rack(salvo)
        lost = per(salvo.damage * rack, rules.tacops_infantry_points_a_trooper)
        return lost + (rules.meks_infantry_cluster if rack > 1 else 0)


class Pulse(Family):
    def can_aim(self, salvo: Salvo, immobile: bool) -> bool:
        return immobile

    def troopers(self, rules: Figures, salvo: Salvo) -> int:
        extra = 0 if salvo.weapon.burst else rules.meks_infantry_pulse
        return super().troopers(rules, salvo) + extra


class RapidFire(Family):
    def __init__(self, most_rounds: int, jams: str) -> None:
        super().__init__(most_rounds)
        self.jams = jams

    def jams_on(self, rules: Figures, rounds: int) -> int:
        return int(rules[self.jams][rounds - 1])


def _pellets(ammo: Ammo | None) -> bool:
    return ammo is not None and ammo.kind == "cluster"


class Lbx(Family):
    def is_computed(self, ammo: Ammo | None) -> bool:
        return not _pellets(ammo)

    def terms(self, rules: Figures, ammo: Ammo | None, flyer: bool) -> Modifiers:
        if not _pellets(ammo):
            return ()
        flak = rules.modifier("meks.weapons.pellets-at-flyer", "flak") if flyer else None
        return counted(rules.modifier("meks.weapons.pellets", "cluster round"), flak)

    def rack(self, salvo: Salvo) -> int:
        return salvo.weapon.rack if _pellets(salvo.ammo) else 1


class Hag(Family):
    def terms(self, rules: Figures, ammo: Ammo | None, flyer: bool) -> Modifiers:
        return counted(rules.modifier("meks.weapons.hag-at-flyer", "flak")) if flyer else ()

    def rack(self, salvo: Salvo) -> int:
        return salvo.weapon.rack

    def cluster_terms(self, rules: Figures, salvo: Salvo, jammed: bool) -> Modifiers:
        key = "meks.weapons.hag-cluster"
        return counted(rules.quote(key, rules.meks_weapons_hag_cluster[salvo.bracket], "range"))

    def group(self, rules: Figures, salvo: Salvo) -> int:
        return rules.meks_damage_group


class Missiles(Family):
    """`spread` missiles land in the usual groups, and the others one by one."""

    def __init__(self, spread: bool, guided: bool = False, lofted: bool = False) -> None:
        super().__init__(computed=False)
        self.blow, self.intercepted = "missiles", True
        self.spread, self.guided, self.lofted = spread, guided, lofted

    def fires_indirectly(self, ammo: Ammo | None) -> bool:
        return self.lofted

    def can_aim(self, salvo: Salvo, immobile: bool) -> bool:
        return False

    def rack(self, salvo: Salvo) -> int:
        return max(1, salvo.weapon.rack)

    def group(self, rules: Figures, salvo: Salvo) -> int:
        return rules.meks_damage_group if self.spread else salvo.damage

    def troopers(self, rules: Figures, salvo: Salvo) -> int:
        points = salvo.damage * self.rack(salvo)
        return per(points, rules.tacops_infantry_missile_points_a_trooper)


class Streak(Missiles):
    def __init__(self) -> None:
        super().__init__(spread=False)
        self.locks_on = True


class Mml(Missiles):
    def __init__(self) -> None:
        super().__init__(spread=True, guided=True)

    def fires_indirectly(self, ammo: Ammo | None) -> bool:
        return ammo is not None and ammo.kind == "lrm"

    def group(self, rules: Figures, salvo: Salvo) -> int:
        return super().group(rules, salvo) if self.fires_indirectly(salvo.ammo) else salvo.damage


class Atm(Missiles):
    def __init__(self) -> None:
        super().__init__(spread=True)

    def cluster_terms(self, rules: Figures, salvo: Salvo, jammed: bool) -> Modifiers:
        return () if jammed else counted(rules.modifier("meks.weapons.atm-cluster", "ATM"))

    def troopers(self, rules: Figures, salvo: Salvo) -> int:
        return per(salvo.weapon.rack, rules.tacops_infantry_missile_points_a_trooper)


class Thunderbolt(Missiles):
    def __init__(self) -> None:
        super().__init__(spread=False, lofted=True)

    def damage(self, printed: int, minimum: int, away: int) -> int:
        return printed // 2 if away <= minimum else printed


class Narc(Missiles):
    def __init__(self) -> None:
        super().__init__(spread=False)

    def damage(self, printed: int, minimum: int, away: int) -> int:
        return 0


class Plasma(Family):
    def __init__(self, kind: str) -> None:
        super().__init__()
        self.kind = kind

    def dice(self, rules: Figures, at_mek: bool) -> int:
        return int(rules[f"meks.weapons.plasma-dice.{self.kind}{'-heat' if at_mek else ''}"])

    def troopers(self, rules: Figures, salvo: Salvo) -> int:
        return salvo.damage


FAMILIES: Final[dict[str, Family]] = {
    "laser": Family(),
    "ppc": Family(),
    "autocannon": Family(),
    "gauss": Family(),
    "heavy-gauss": Family(),
    "pulse-laser": Pulse(),
    "flamer": Family(computed=False),
    "machine-gun": Family(computed=False),
    "mg-array": Family(computed=False),
    "ultra": RapidFire(2, "meks.rapid-fire.ultra-jams-on"),
    "rotary": RapidFire(6, "meks.rapid-fire.rotary-jams-on"),
    "lbx": Lbx(),
    "hag": Hag(),
    "lrm": Missiles(spread=True, guided=True, lofted=True),
    "srm": Missiles(spread=False, guided=True),
    "mrm": Missiles(spread=True),
    "rocket": Missiles(spread=True),
    "streak": Streak(),
    "mml": Mml(),
    "atm": Atm(),
    "thunderbolt": Thunderbolt(),
    "narc": Narc(),
    "plasma-rifle": Plasma("rifle"),
    "plasma-cannon": Plasma("cannon"),
    # These fire in no volley.
    "tag": Family(computed=False),
    "c3-master": Family(computed=False),
    "ams": Family(computed=False),
    "artillery": Family(computed=False),
}
