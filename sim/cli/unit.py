"""`sangar unit`."""

import os
from collections.abc import Iterator
from enum import StrEnum
from pathlib import Path
from typing import Annotated, Any

import msgspec
import typer

from sim.cli.common import JsonOption, SeedOption, SetOption, print_json, say
from sim.errors import Fault, InputError
from sim.formats.megamek.equipment import standard
from sim.formats.megamek.unit_file import containers, files_in, is_zip
from sim.lab.named_unit import named_unit
from sim.lab.studies.intervals import mean_count
from sim.model.sheet import Sheet
from sim.model.unit_type import UnitType
from sim.report.sheet_text import sheet_lines
from sim.report.words import table

Facts = dict[str, Any]
TRIALS = 1000


class Side(StrEnum):
    FRONT = "front"
    LEFT = "left"
    RIGHT = "right"
    REAR = "rear"


def unit(
    words: Annotated[
        list[str],
        typer.Argument(
            metavar="UNIT",
            help='A .mtf or .blk file, a name such as "Atlas AS7-D", a bundled type, '
            "or a folder or zip of unit files.",
        ),
    ],
    hits: Annotated[
        int | None,
        typer.Option(metavar="POINTS", min=1, max=1000, help="How many such hits destroy it?"),
    ] = None,
    side: Annotated[
        Side | None,
        typer.Option(
            "--from", case_sensitive=False, help="Where the hits come from; front by default."
        ),
    ] = None,
    n: Annotated[
        int, typer.Option("-n", min=2, max=1_000_000, help="Trials, for --hits.")
    ] = TRIALS,
    seed: SeedOption = 0,
    sets: SetOption = None,
    as_json: JsonOption = False,
) -> None:
    """Print a record sheet, or a line for each unit in a folder or zip."""
    name = " ".join(words)  # so that Atlas AS7-D needs no quotes
    if (sets or side) and not hits:
        flag = "--set" if sets else "--from"
        raise InputError(Fault("a sheet is printed as it is; this is for --hits", flag))
    side = side or Side.FRONT
    if is_zip(name) or os.path.isdir(name):  # noqa: PTH112 - pathlib's raises on a long name
        if hits:
            raise InputError(Fault("this is for one unit, not for a folder or zip", "--hits"))
        _show_all(list(_every_unit(Path(name))), as_json)
        return
    named = named_unit(name)
    found = named.type
    facts = {"file": named.file, **(_facts(found.sheet) if found.sheet else _short_facts(found))}
    lines = sheet_lines(found.sheet) if found.sheet else _short_lines(found)
    if hits:
        from sim.lab.toughness import hits_to_destroy  # the engine, which a sheet does without

        count = mean_count(list(hits_to_destroy(named, hits, side.value, n, seed, sets or ())))
        mean, low, high = count.p, count.low, count.high
        facts["hits_to_destroy"] = {"mean": mean, "low": low, "high": high}
        spread = f"95% interval {low:.2f} to {high:.2f}, from {n:,} trials"
        lines += ["", f"It takes {mean:.2f} hits of {hits} from the {side} on average ({spread})."]
    if as_json:
        print_json(facts)
    else:
        say(lines)


def _facts(sheet: Sheet) -> Facts:
    return {
        "name": sheet.name,
        "tons": sheet.tons,
        "walk": sheet.walk,
        "run": sheet.run,
        "jump": sheet.jump,
        "armour": sum(sheet.armour.values()),
        "structure": sum(sheet.structure.values()),
        "cooling": sheet.cooling,
        "rounds": sum(item.ammo.shots for item in sheet.items if item.ammo),
        "battle_value": sheet.value,
        "unsupported": sheet.unsupported,
    }


def _short_facts(short: UnitType) -> Facts:
    """What only a record sheet has is null."""
    blank = dict.fromkeys(_facts(Sheet(name="", layout="biped", tons=0, walk=0)))
    return blank | {
        "name": short.description,
        "tons": short.tons,
        "walk": short.speed,
        "armour": sum(short.armour.values()),
        "rounds": sum(short.ammo.values()),
        "unsupported": [],
    }


def _short_lines(short: UnitType) -> list[str]:
    rows = []
    for field, value in msgspec.to_builtins(short).items():
        if isinstance(value, dict):
            value = [f"{key} {count}" for key, count in value.items()]
        rows.append((field, ", ".join(value) if isinstance(value, list | tuple) else str(value)))
    return ["A short-form type, with no record sheet:", *table(rows)]


def _every_unit(where: Path) -> Iterator[Facts]:
    """A zip that is asked for by name is refused whole; one in a folder gets a line."""
    if not where.is_dir():
        yield from _units_in(where, "")
        return
    for path in map(Path, containers(where)):
        inside = path.relative_to(where).as_posix()
        try:
            yield from _units_in(path, inside)
        except InputError as error:
            yield {"file": inside, "error": error.faults[0].cause}


def _units_in(path: Path, inside: str) -> Iterator[Facts]:
    for file, archive in files_in(path):
        names = {"file": file.member or inside} | (
            {"zip": inside} if file.member and inside else {}
        )
        try:
            yield names | _facts(file.sheet(standard(), archive))
        except InputError as error:
            fault = error.faults[0]
            place = f"line {fault.line}: " if fault.line else ""
            yield names | {"error": place + fault.cause}


def _show_all(units: list[Facts], as_json: bool) -> None:
    if not units:
        raise InputError(Fault("there is no .mtf or .blk file in it", "UNIT"))
    if as_json:
        print_json(units)
        return
    refused = sum("error" in facts for facts in units)
    partly = sum(bool(facts.get("unsupported")) for facts in units)
    whole = len(units) - refused - partly
    total = (
        f"{whole:,} play in full, {partly:,} with something unsupported, {refused:,} not at all."
    )
    say([*map(_line, units), total])


def _line(facts: Facts) -> str:
    if "error" in facts:
        return f"{facts['file']}: not played: {facts['error']}"
    line = "{file}: {name}, {tons} t, {walk}/{run}/{jump}, armour {armour}, BV {battle_value}"
    lacking = ", ".join(facts["unsupported"])
    return line.format(**facts) + (lacking and f"; not supported: {lacking}")
