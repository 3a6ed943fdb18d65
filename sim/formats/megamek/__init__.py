"""MegaMek's files: units, force lists and scenarios."""

from sim.formats.megamek.library import find_unit

__all__ = ["find_unit"]
