"""A scenario on a map that it was not drawn for: hexes keep their proportions, and stay legal."""

from collections.abc import Callable, Iterator
from functools import partial
from typing import Any, get_args, get_origin

from msgspec import Struct
from msgspec.structs import replace

from sim.board.hexes import Hex, coords, distance, label
from sim.board.terrain import CLEAR, Terrain
from sim.formats.resolve.checks import figures_for
from sim.formats.resolve.omissions import kinds_of_ground
from sim.formats.resolve.setup import Counter, stack_faults, stacks
from sim.formats.typed_yaml import hints
from sim.model.scenario import Map, Scenario, Side, UnitSpec, Victory, WorkSpec
from sim.model.unit_type import UnitType
from sim.rules.shared import ground, works

_ON_FOOT = (UnitType(kind="infantry"), UnitType(kind="squad"), UnitType(kind="band"))


def fitted(scenario: Scenario, new: Map) -> Scenario:
    fitter = _Fitter(scenario, new)
    sited = tuple(fitter.works())
    return replace(
        scenario,
        map=new,
        zones={name: fitter.zone(hexes) for name, hexes in scenario.zones.items()},
        works=sited,
        sides=fitter.sides(),
        shells=tuple(map(fitter.scaled, scenario.shells)),
        victory=fitter.victory(),
        warnings=(*scenario.warnings, *fitter.warnings, *fitter.moves()),
    )


class _Fitter:
    def __init__(self, scenario: Scenario, new: Map) -> None:
        self.scenario, self.old, self.new = scenario, scenario.map, new
        self.warnings: list[str] = []
        self._moved: dict[Hex, Hex] = {}  # each work's old hex, and its new one
        self._sites: set[Hex] = set()
        self._stacks: dict[Hex, list[Counter]] = {}
        self._kinds = kinds_of_ground(new)
        self._shifts: list[str] = []

    def _note_shift(self, what: str, old: Hex, at: Hex) -> None:
        """Keeping its proportions on a map of another size is not being moved."""
        if at != (meant := _scaled(old, self.old, self.new)):
            self._shifts.append(f"{what} from {meant} to {at}")

    def moves(self) -> Iterator[str]:
        if self._shifts:
            yield f"moved to the nearest legal hex on this map: {', '.join(self._shifts)}"

    def scaled(self, value: Any, hint: Any = None) -> Any:
        """A record with every hex in it moved in proportion."""
        if isinstance(value, UnitSpec) and value.layer:
            return replace(value, bombs=self.scaled(value.bombs, tuple[Hex, ...]))
        if isinstance(value, Struct):
            fields = hints.fields(type(value)).values()
            moved = {f.name: self.scaled(getattr(value, f.name), f.type) for f in fields}
            return replace(value, **moved)
        hint = hints.members(hint)[0]
        if value and get_origin(hint) is tuple:
            return tuple(self.scaled(item, get_args(hint)[0]) for item in value)
        if value and get_origin(hint) is dict:
            keys, items = get_args(hint)
            return {self.scaled(k, keys): self.scaled(v, items) for k, v in value.items()}
        return _scaled(value, self.old, self.new) if value and hints.is_hex(hint) else value

    def zone(self, hexes: tuple[Hex, ...]) -> tuple[Hex, ...]:
        """On a larger map a zone grows to fill the gaps between its scaled hexes."""
        across = _spans(self.old.width, self.new.width)
        down = _spans(self.old.height, self.new.height)
        places = ((c, r) for x, y in map(coords, hexes) for c in across[x] for r in down[y])
        return tuple(dict.fromkeys(label(*place) for place in places))

    def works(self) -> Iterator[WorkSpec]:
        no_room: list[set[Terrain]] = []  # so that a full map is searched only once
        for work in self.scenario.works:
            if work.at is None:
                yield work
                continue
            fault = partial(
                works.site_fault, figures_for(self.scenario, work.side, None), work.kind
            )
            sound = {kind for kind in self._kinds if not fault(kind)}
            if sound in no_room:
                sound = set()
            if at := self._nearest(work.at, sound, lambda hex: hex not in self._sites):
                self._moved[work.at] = at
                self._sites.add(at)
                self._note_shift(f"the {work.kind}", work.at, at)
                yield replace(work, at=at)
            else:
                no_room += [sound] if sound else []
                self.warnings.append(
                    f"the {work.kind} at {work.at} is left out: "
                    "this map has no hex for it [sangar.setup]"
                )

    def sides(self) -> dict[str, Side]:
        places: dict[str, Hex] = {}
        # Those who hold works go first, so that nobody else is moved in ahead of them.
        for stack in sorted(stacks(self.scenario), key=lambda s: s[0].at not in self._moved):
            if at := self._place(stack):
                self._stacks.setdefault(at, []).extend(stack)
                self._note_shift(" and ".join(counter.id for counter in stack), stack[0].at, at)
                places |= {counter.id: at for counter in stack}
        sides: dict[str, Side] = {n: self.scaled(side) for n, side in self.scenario.sides.items()}
        for name, side in sides.items():
            units = {unit: self._put(spec, places.get(unit)) for unit, spec in side.units.items()}
            sides[name] = replace(side, units=units)
        return sides

    def _put(self, spec: UnitSpec, at: Hex | None) -> UnitSpec:
        if at is None:
            return spec
        return replace(spec, at=at, inside=spec.inside if at in self._sites else None)

    def _place(self, stack: list[Counter]) -> Hex | None:
        """A stack stays together, and in its own work if it had one."""
        sound = {kind for kind in self._kinds if not any(stack_faults(stack, kind))}
        home = self._moved.get(stack[0].at)
        if home and self._terrain(home) in sound:
            return home

        def free(hex: Hex) -> bool:
            others = self._stacks.get(hex, [])
            return hex not in self._sites and all(other.at == stack[0].at for other in others)

        return self._nearest(stack[0].at, sound, free)

    def victory(self) -> Victory:
        stands = partial(ground.can_stand, self.scenario.rules)
        sound = {kind for kind in self._kinds if all(stands(foot, kind) for foot in _ON_FOOT)}
        moved: dict[Hex, Hex] = {}
        taken: set[Hex] = set()
        for old in dict.fromkeys(objective.at for objective in self.scenario.victory.hexes):
            at = self._moved.get(old) or self._nearest(old, sound, lambda hex: hex not in taken)
            moved[old] = at or _scaled(old, self.old, self.new)
            taken.add(moved[old])
            self._note_shift("the objective", old, moved[old])
        victory = self.scenario.victory
        return replace(victory, hexes=tuple(replace(o, at=moved[o.at]) for o in victory.hexes))

    def _terrain(self, hex: Hex) -> Terrain:
        return self.new.terrain.get(hex, CLEAR)

    def _nearest(self, old: Hex, sound: set[Terrain], free: Callable[[Hex], bool]) -> Hex | None:
        start = _scaled(old, self.old, self.new)
        reach = 0
        while sound and reach <= 2 * (self.new.width + self.new.height):
            for hex in _around(start, reach, self.new):
                if self._terrain(hex) in sound and free(hex):
                    return hex
            reach = 2 * reach + 1
        return None


def _around(start: Hex, reach: int, ground: Map) -> list[Hex]:
    """Nearest first. Ties fall toward the middle, so that neither end of the map gains."""
    column, row = coords(start)
    columns = range(max(1, column - reach), min(ground.width, column + reach) + 1)
    rows = range(max(1, row - reach), min(ground.height, row + reach) + 1)
    hexes = [label(c, r) for c in columns for r in rows]
    if 2 * column <= ground.width:
        hexes.reverse()
    return sorted((h for h in hexes if distance(start, h) <= reach), key=partial(distance, start))


def _scaled(hex: Hex, old: Map, new: Map) -> Hex:
    column, row = coords(hex)
    return label(_along(column, old.width, new.width), _along(row, old.height, new.height))


def _along(place: int, old: int, new: int) -> int:
    """Edges go to edges. Measuring from the nearer one keeps twin hexes twins."""
    if 2 * place > old + 1:
        return new + 1 - _along(old + 1 - place, old, new)
    return 1 + round((place - 1) * (new - 1) / max(old - 1, 1))


def _spans(old: int, new: int) -> dict[int, list[int]]:
    """The new columns, or rows, that each old one stands for."""
    spans = {place: {_along(place, old, new)} for place in range(1, old + 1)}
    for place in range(1, new + 1):
        spans[_along(place, new, old)].add(place)
    return {place: sorted(span) for place, span in spans.items()}
