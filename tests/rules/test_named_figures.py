"""mypy trusts the declared type of each named figure, so the data must bear it out."""

import msgspec

from sim.formats import catalogue
from sim.formats.resolve import figure_bounds
from sim.model.figures import Figures, WatchedFigures
from sim.model.named_figures import NamedFigures


def test_each_named_figure_exists_with_its_declared_type():
    figures = catalogue.figures()
    keys = {key.replace(".", "_").replace("-", "_"): key for key in figures}
    assert len(keys) == len(figures)
    for name, kind in NamedFigures.__annotations__.items():
        value = getattr(Figures({keys[name]: figures[keys[name]]}), name)
        assert msgspec.convert(value, kind) == figures[keys[name]]
        assert kind is not int or not figure_bounds.takes_fractions(keys[name], value), name


def test_reading_a_figure_by_name_counts_as_relying_on_it():
    read = set()
    rules = WatchedFigures(catalogue.figures(), read)
    assert rules.overridden({"direct.min-range.hexes": 9}, {}).direct_min_range_hexes == 9
    assert read == {"direct.min-range.hexes"}
