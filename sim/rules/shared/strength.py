"""One system's strength in another's terms (crossing.strength)."""

from bisect import bisect_right

from msgspec.structs import replace

from sim.model.derived import derived
from sim.model.figures import Figures
from sim.model.shots import Attack


@derived
def column(rules: Figures, firepower: float) -> int:
    """The highest column of the fire table that is reached; -1 below the first."""
    return bisect_right(rules.asl_fire_table_firepower, firepower) - 1


def firepower_of_calibre(rules: Figures, calibre: int) -> int:
    reached = bisect_right(rules.asl_fire_table_calibre, calibre)
    return int(rules.asl_fire_table_firepower[reached - 1]) if reached else 0


def _is_firepower(attack: Attack) -> bool:
    return attack.clause.startswith(("asl.", "sangar."))


def in_points(rules: Figures, attack: Attack) -> Attack:
    """An attack as the tacops and mace systems take it."""
    if not _is_firepower(attack) or (rate := rules.crossing_strength_firepower_a_point) == 1:
        return attack
    return replace(attack, strength=attack.strength / rate)


def firepower(rules: Figures, attack: Attack) -> float:
    """Only what comes from another system is converted."""
    if _is_firepower(attack):
        return attack.strength
    return float(attack.strength * rules.crossing_strength_firepower_a_point)


def calibre(rules: Figures, attack: Attack) -> int:
    if attack.calibre:
        return attack.calibre
    index = column(rules, firepower(rules, attack))
    return int(rules.asl_fire_table_calibre[index]) if index >= 0 else 0


def might(rules: Figures, attack: Attack) -> int:
    if attack.might is not None:
        return attack.might
    return int(attack.strength // rules.crossing_strength_points_a_wb)


def points(rules: Figures, might: int) -> int:
    return int(max(1, might * rules.crossing_strength_points_a_wb))
