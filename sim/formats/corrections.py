"""The list of rules that have been corrected since the first release."""

from functools import cache

import msgspec

from sim.formats.catalogue import read_data


class Correction(msgspec.Struct, frozen=True, forbid_unknown_fields=True):
    """The data file explains the fields."""

    name: str
    clause: str
    text: str
    events: tuple[str, ...] = ()
    quotes: tuple[str, ...] = ()
    terrain: tuple[str, ...] = ()
    anywhere: bool = False
    gaits: tuple[str, ...] = ()
    watchers: bool = False
    figures: tuple[str, ...] = ()


@cache
def corrections() -> tuple[Correction, ...]:
    return msgspec.convert(read_data("corrections").get("correction", ()), tuple[Correction, ...])
