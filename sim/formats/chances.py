"""What `sangar why LOG` finds: the first side's chances as a battle went on."""

from msgspec import Struct

from sim.formats.results import Interval


class TurningPoint(Struct, frozen=True):
    turn: int
    change: Interval  # over that turn; it allows for every turn having been looked at
    happened: tuple[str, ...] = ()  # in words
    clear: bool = True  # false for the largest swing of a battle in which none is beyond chance


class Chances(Struct, frozen=True, kw_only=True):
    """A draw counts half."""

    side: str
    chances: list[
        Interval
    ]  # at the end of each turn from 0; a finished battle's last is its result
    turning_points: list[TurningPoint]  # in order of time
    battles: int  # played on from each turn
    agents: dict[str, str]  # who played them
    errors: int = 0
    warnings: list[str] = []
