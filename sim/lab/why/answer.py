"""What `why` says of a set of results."""

from msgspec import Struct

from sim.formats.results import Interval


class Finding(Struct, frozen=True):
    kind: str  # points, time, route, harm, idle, early or ground
    text: str
    seeds: list[int]  # battles that show it
    figures: dict[str, float]  # the numbers in the text
    association: bool = False  # it goes with winning; otherwise it describes how battles go
    command: str | None = None  # plays the first of the seeds


class Why(Struct, frozen=True, kw_only=True):
    name: str  # the scenario's
    variant: int  # its place among the study's
    scenario: int  # the variant whose stored scenario it played
    label: str
    agents: dict[str, str]
    side: str  # the one that is ahead
    score: Interval
    battles: int
    tried: int  # how many things were held against the result
    findings: list[Finding]
    map: str  # the first, which alone is counted in `hexes`
    map_battles: int
    hexes: list[tuple[str, str, str, int]]  # shell or death, side, hex and count
    warnings: list[str]
