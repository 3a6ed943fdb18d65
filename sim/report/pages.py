"""What the two pages share: their templates, the printed map, and writing the file."""

from pathlib import Path
from typing import Any

import jinja2
import msgspec
from markupsafe import Markup

from sim.board.hexes import coords
from sim.board.terrain import CLEAR
from sim.errors import Fault, InputError
from sim.formats.output import reporting_failure, write_whole
from sim.model.scenario import Scenario
from sim.report.words import printable, spaced

_OPENING = b'<!DOCTYPE html>\n<html lang="en" data-made-by="sangar">'


class Pool:
    """Stores each value once. A long log repeats itself, and so does a large map."""

    def __init__(self, first: object = None) -> None:
        self.places = {first: 0}

    def place(self, value: object) -> int:
        return self.places.setdefault(value, len(self.places))

    def values(self) -> list[object]:
        return list(self.places)


def chart(scenario: Scenario) -> dict[str, Any]:
    """The printed map, row by row, as places in a list of its kinds of terrain."""
    size, kinds = scenario.map, Pool(CLEAR)
    cells = [0] * (size.width * size.height)
    for at, terrain in size.terrain.items():
        try:
            column, row = coords(at)
        except ValueError:
            raise InputError(Fault(f"{at!r} on its map is not a hex", scenario.name)) from None
        if 0 < column <= size.width and 0 < row <= size.height:
            cells[(row - 1) * size.width + column - 1] = kinds.place(terrain)
    return {
        "width": size.width,
        "height": size.height,
        "kinds": kinds.values(),
        "cells": cells,
        "objectives": sorted(scenario.objectives),
        "exits": [(way.side, scenario.zones.get(way.zone, ())) for way in scenario.victory.exits],
    }


def render(template: str, data: object, **context: object) -> str:
    """`data` is for the page's script. With no `<` left in it, no name can close its element."""
    environment = jinja2.Environment(
        loader=jinja2.PackageLoader("sim.report"),
        autoescape=True,
        undefined=jinja2.StrictUndefined,
        trim_blocks=True,
        lstrip_blocks=True,
        finalize=lambda value: printable(value) if type(value) is str else value,
    )
    environment.filters["coded"] = _coded
    environment.filters.update(
        spaced=spaced, percent="{:.1%}".format, number="{:,}".format, mean="{:.2f}".format
    )
    encoded = Markup(msgspec.json.encode(data).decode().replace("<", "\\u003c"))
    return environment.get_template(template).render(data=encoded, **context)


def _coded(text: str) -> Markup:
    """A terminal's `quoted commands`, as code."""
    parts = printable(text).split("`")
    return Markup().join(
        Markup("<code>{}</code>").format(part) if place % 2 else part
        for place, part in enumerate(parts)
    )


def write_page(path: Path, page: str, force: bool) -> None:
    """An earlier page may be replaced, but a mistyped name must not cost the user a log."""
    with reporting_failure(path, "the page"):
        if path.is_file() and not force:
            with path.open("rb") as file:
                if file.read(len(_OPENING)) not in (b"", _OPENING):
                    cause = "this file exists and is not one of Sangar's pages"
                    fix = "choose another name, or add --force"
                    raise InputError(Fault(cause, str(path), fix=fix))
    write_whole(path, page, "the page")
