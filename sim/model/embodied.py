"""Reaching a unit's body: typed for its own system, and by flat names for everyone else."""

from collections.abc import Mapping
from dataclasses import dataclass

from mypy_extensions import mypyc_attr

from sim.board.hexes import Hex
from sim.board.sightlines import Eye
from sim.model.bodies import AslBody, Body, MaceBody, TacopsBody
from sim.model.records import NOTHING, Adjustment, Mission, Tally
from sim.model.scenario import Boresight


@mypyc_attr(serializable=True)
@dataclass(slots=True, kw_only=True)
class Embodied(Eye):
    """A flat name reads as nothing on a unit whose system has no such thing."""

    body: Body

    @property
    def tacops(self) -> TacopsBody:
        if isinstance(body := self.body, TacopsBody):
            return body
        raise AttributeError("tacops")

    @property
    def asl(self) -> AslBody:
        if isinstance(body := self.body, AslBody):
            return body
        raise AttributeError("asl")

    @property
    def mace(self) -> MaceBody:
        if isinstance(body := self.body, MaceBody):
            return body
        raise AttributeError("mace")

    def _set(self, name: str, value: object) -> None:
        if hasattr(self.body, name):
            setattr(self.body, name, value)

    @property
    def armour(self) -> Mapping[str, int]:
        return self.body.armour if isinstance(self.body, TacopsBody) else NOTHING

    @armour.setter
    def armour(self, value: Mapping[str, int]) -> None:
        self._set("armour", Tally(value))

    @property
    def structure(self) -> Mapping[str, int]:
        return self.body.structure if isinstance(self.body, TacopsBody) else NOTHING

    @structure.setter
    def structure(self, value: Mapping[str, int]) -> None:
        self._set("structure", Tally(value))

    @property
    def heat(self) -> int:
        return self.body.heat if isinstance(self.body, TacopsBody) else 0

    @heat.setter
    def heat(self, value: int) -> None:
        self._set("heat", value)

    @property
    def heated(self) -> int:
        return self.body.heated if isinstance(self.body, TacopsBody) else 0

    @heated.setter
    def heated(self, value: int) -> None:
        self._set("heated", value)

    @property
    def criticals(self) -> int:
        return self.body.criticals if isinstance(self.body, TacopsBody) else 0

    @criticals.setter
    def criticals(self, value: int) -> None:
        self._set("criticals", value)

    @property
    def has_tag(self) -> bool:
        return self.body.has_tag if isinstance(self.body, TacopsBody) else False

    @has_tag.setter
    def has_tag(self, value: bool) -> None:
        self._set("has_tag", value)

    @property
    def shelled(self) -> bool:
        return self.body.shelled if isinstance(self.body, TacopsBody) else False

    @shelled.setter
    def shelled(self, value: bool) -> None:
        self._set("shelled", value)

    @property
    def boresight(self) -> Boresight | None:
        return self.body.boresight if isinstance(self.body, TacopsBody) else None

    @boresight.setter
    def boresight(self, value: Boresight | None) -> None:
        self._set("boresight", value)

    @property
    def adjusted(self) -> dict[Hex, Adjustment]:
        return self.body.adjusted if isinstance(self.body, TacopsBody) else {}

    @adjusted.setter
    def adjusted(self, value: dict[Hex, Adjustment]) -> None:
        self._set("adjusted", value)

    @property
    def ranged_in(self) -> tuple[Hex, ...]:
        return self.body.ranged_in if isinstance(self.body, TacopsBody) else ()

    @ranged_in.setter
    def ranged_in(self, value: tuple[Hex, ...]) -> None:
        self._set("ranged_in", value)

    @property
    def route(self) -> tuple[Hex, ...]:
        return self.body.route if isinstance(self.body, TacopsBody) else ()

    @route.setter
    def route(self, value: tuple[Hex, ...]) -> None:
        self._set("route", value)

    @property
    def bombs(self) -> tuple[Hex, ...]:
        return self.body.bombs if isinstance(self.body, TacopsBody) else ()

    @bombs.setter
    def bombs(self, value: tuple[Hex, ...]) -> None:
        self._set("bombs", value)

    @property
    def heaves(self) -> int:
        return self.body.heaves if isinstance(self.body, AslBody) else 0

    @heaves.setter
    def heaves(self, value: int) -> None:
        self._set("heaves", value)

    @property
    def charges(self) -> int:
        return self.body.charges if isinstance(self.body, AslBody) else 0

    @charges.setter
    def charges(self, value: int) -> None:
        self._set("charges", value)

    @property
    def mission(self) -> Mission | None:
        return self.body.mission if isinstance(self.body, AslBody) else None

    @mission.setter
    def mission(self, value: Mission | None) -> None:
        self._set("mission", value)

    @property
    def acquired(self) -> tuple[Hex, int] | None:
        return self.body.acquired if isinstance(self.body, AslBody) else None

    @acquired.setter
    def acquired(self, value: tuple[Hex, int] | None) -> None:
        self._set("acquired", value)

    @property
    def holds_fire_beyond(self) -> int | None:
        return self.body.holds_fire_beyond if isinstance(self.body, AslBody) else None

    @holds_fire_beyond.setter
    def holds_fire_beyond(self, value: int | None) -> None:
        self._set("holds_fire_beyond", value)

    @property
    def jammed_until(self) -> int:
        return self.body.jammed_until if isinstance(self.body, MaceBody) else 0

    @jammed_until.setter
    def jammed_until(self, value: int) -> None:
        self._set("jammed_until", value)
