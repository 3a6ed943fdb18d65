"""Each side's order of battle: counts written out, ids made unique, and guns given crews."""

from collections import Counter
from collections.abc import Collection, Iterator, Mapping
from typing import NamedTuple

from msgspec.structs import asdict, replace

from sim.formats.megamek.refit import place
from sim.formats.resolve.form import SideForm, UnitForm
from sim.formats.resolve.sheets import priced
from sim.formats.typed_yaml.parse import MOST_UNITS
from sim.formats.typed_yaml.tree import Faults, Trail
from sim.formats.typed_yaml.words import fold, ident, meant
from sim.model.scenario import Doctrine, Side, Start, UnitSpec
from sim.model.unit_type import UnitType


class Roster:
    """Finds the unit that a name means: `tom`, or `blue.tom` whether or not red has one too."""

    def __init__(self, sides: Mapping[str, Collection[str]]) -> None:
        self._ids: dict[str, str] = {}
        for side, ids in sides.items():
            for unit in ids:
                self._ids[fold(f"{side}.{unit.removeprefix(side + '.')}")] = unit
        self._ids |= {fold(unit): unit for ids in sides.values() for unit in ids}

    def find(self, name: str, side: str | None = None) -> str | None:
        """Where both sides have the name, `side` says whose is meant."""
        return self._ids.get(fold(name)) or self._ids.get(fold(f"{side}.{name}"))

    def id(self, name: str, side: str | None = None) -> str:
        """A name that no unit has is left for the checks to report."""
        return self.find(name, side) or ident(name)


class _Entry(NamedTuple):
    side: str
    key: str  # under `units` in the file
    name: str
    spec: UnitSpec


class Forces:
    def __init__(
        self,
        sides: Mapping[str, SideForm],
        types: Mapping[str, UnitType],
        zones: Collection[str],
        faults: Faults,
    ) -> None:
        self._forms, self._types, self._zones, self._faults = sides, types, zones, faults
        self.groups: dict[str, list[str]] = {}  # the ids that each `side.key` stands for
        self._units: dict[str, dict[str, UnitSpec]] = {side: {} for side in sides}
        self._room = MOST_UNITS
        self._enlist([entry for side in sides for entry in self._with_crews(side)])
        self.roster = Roster(self._units)

    def sides(self) -> dict[str, Side]:
        return {name: self._side(name, form) for name, form in self._forms.items()}

    def zone(self, name: str | None) -> str | None:
        return name and meant(name, self._zones)

    def _side(self, name: str, form: SideForm) -> Side:
        enemy = next((other for other in self._forms if other != name), None)
        units = priced(self._units[name], self._types)
        return Side(
            agent=form.agent if ":" in form.agent else ident(form.agent),
            doctrine=_doctrine(form),
            units={unit: self._linked(spec, name, enemy) for unit, spec in units.items()},
            mines=form.mines,
            pre_designated=tuple(dict.fromkeys(form.pre_designated)),
            pre_designate=form.pre_designate,
            bombardment=self.zone(form.bombardment),
        )

    def _linked(self, spec: UnitSpec, side: str, enemy: str | None) -> UnitSpec:
        if spec.crew:
            spec = replace(spec, crew=self.roster.id(spec.crew, side))
        if spec.state and (laid := spec.state.boresight):
            laid = replace(laid, target=self.roster.id(laid.target, enemy))
            spec = replace(spec, state=replace(spec.state, boresight=laid))
        return spec

    def _enlist(self, entries: list[_Entry]) -> None:
        uses = Counter(name for _, name in {(entry.side, fold(entry.name)) for entry in entries})
        taken = set()
        for side, key, name, spec in entries:
            unit = f"{side}.{name}" if uses[fold(name)] > 1 else name
            origin: Trail = ("sides", side, "units", key)
            if fold(unit) in taken:
                self._faults.add(origin, f"two units would be called {unit}", "rename one")
                continue
            taken.add(fold(unit))
            self._units[side][unit] = spec
            self._faults.trace(("sides", side, "units", unit), origin)
            self.groups[fold(f"{side}.{key}")].append(unit)

    def _with_crews(self, side: str) -> Iterator[_Entry]:
        entries = list(self._counted(side))
        names = {fold(entry.name) for entry in entries}
        for entry in entries:
            spec, unit_type = entry.spec, self._types.get(entry.spec.type)
            crew = fold(spec.crew or (unit_type and unit_type.crew) or "none")
            if spec.crew is None and fold(f"{entry.name}-crew") in names:
                crew = fold(f"{entry.name}-crew")  # written out, to say more about it
            if unit_type is None or unit_type.kind != "gun":
                yield entry
            elif crew == "none":
                yield entry._replace(spec=replace(spec, crew=None))
            elif crew in self._types and not (spec.crew and crew in names):
                name = f"{entry.name}-crew"
                yield entry._replace(spec=replace(spec, crew=name))
                yield entry._replace(name=name, spec=_crew_of(spec, crew))
            else:
                yield entry._replace(spec=replace(spec, crew=spec.crew or crew))

    def _counted(self, side: str) -> Iterator[_Entry]:
        for key, form in self._forms[side].units.items():
            self.groups[fold(f"{side}.{key}")] = []
            if not 0 <= form.count <= self._room:
                cause = f"{form.count} is not from 0 to the limit of {MOST_UNITS:,} units in all"
                self._faults.add(("sides", side, "units", key, "count"), cause)
                continue
            self._room -= form.count
            spec = self._spec(side, key, form)
            for number in range(1, form.count + 1):
                yield _Entry(side, key, ident(key) + (f"-{number}" if number > 1 else ""), spec)

    def _spec(self, side: str, key: str, form: UnitForm) -> UnitSpec:
        fields = asdict(form)
        del fields["count"]
        spec = UnitSpec(**fields)
        placed = spec.at or spec.zone or spec.off_board
        return replace(
            spec,
            type=fold(spec.type),
            zone=self.zone(spec.zone if placed else self._forms[side].zone),
            ammo=spec.ammo and _folded(spec.ammo),
            machine_gun=spec.machine_gun and fold(spec.machine_gun),
            state=spec.state and _folded_start(spec.state),
        )


def _crew_of(gun: UnitSpec, crew_type: str) -> UnitSpec:
    return UnitSpec(
        crew_type,
        at=gun.at,
        zone=gun.zone,
        off_board=gun.off_board,
        arrives=gun.arrives,
        inside=gun.inside,
        hidden=gun.hidden,
    )


def _folded_start(state: Start) -> Start:
    return replace(
        state,
        armour=_folded(state.armour),
        structure=_folded(state.structure),
        slots_hit={fold(location): slots for location, slots in state.slots_hit.items()},
        parts_hit=tuple(map(fold, state.parts_hit)),
        shots={place(text): shots for text, shots in state.shots.items()},
    )


def _folded(counts: Mapping[str, int]) -> dict[str, int]:
    return {fold(name): count for name, count in counts.items()}


def _doctrine(form: SideForm) -> Doctrine:
    return {
        ident(key): tuple({ident(k): v for k, v in plan.items()} for plan in value)
        if isinstance(value, tuple)
        else value
        for key, value in form.doctrine.items()
    }
