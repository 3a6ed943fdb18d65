"""From a file's tree to a resolved scenario, with every fault on the way."""

from collections.abc import Iterator
from functools import reduce
from itertools import islice
from operator import or_
from pathlib import Path
from typing import Any, TypeVar
from unicodedata import normalize

from msgspec.structs import replace

from sim.board.hexes import Hex
from sim.formats import catalogue, rule_files
from sim.formats.resolve import maps
from sim.formats.resolve.checks import Checks
from sim.formats.resolve.figures import binds_everyone, read_figures
from sim.formats.resolve.fit import fitted
from sim.formats.resolve.forces import Forces
from sim.formats.resolve.form import WORK_KEYS, Allotment, ScenarioForm, SpecialRuleForm, Strip
from sim.formats.resolve.layers import HOUSE_RULES, SET, rule_paths
from sim.formats.resolve.limits import (
    MOST_SPECIAL_RULES,
    check_limits,
    check_run_ons,
)
from sim.formats.resolve.setup import check_setup
from sim.formats.resolve.sheets import RealUnits, library_of
from sim.formats.resolve.unit_types import check_type, known_types, used_types
from sim.formats.typed_yaml.parse import MOST_IN_A_LIST
from sim.formats.typed_yaml.reader import Reader
from sim.formats.typed_yaml.tree import Faults, Node, Trail
from sim.formats.typed_yaml.words import fold, ident, meant
from sim.model.scenario import (
    Exit,
    Needs,
    Objective,
    RuleFile,
    Scenario,
    ShellSpec,
    SpecialRule,
    Victory,
    WorkKind,
    WorkSpec,
    house_figures,
)

Sided = TypeVar("Sided", Objective, Exit, Needs)


def resolved(tree: Node, faults: Faults, board: str | Path | None = None) -> Scenario:
    """The scenario, which is fit to play only if no fault has been noted."""
    reader, house_rules = Reader(faults), rule_files.load(rule_paths(tree))
    form: ScenarioForm = reader.read(
        tree.without(HOUSE_RULES) if house_rules else tree, ScenarioForm
    )
    form = replace(form, sides={ident(name): side for name, side in form.sides.items()})
    library = library_of(form, faults)
    builder = _Builder(form, RealUnits(form, library, faults), house_rules, faults)
    scenario = builder.scenario(maps.written_map(form.map, reader, library.data))
    check_limits(replace(scenario, map=maps.sampled(scenario.map)), faults)
    check_run_ons(scenario.map, faults)
    for name in dict.fromkeys([*scenario.unit_types, *map(fold, form.unit_types)]):
        if name in builder.types:
            check_type(scenario.rules, name, builder.types, faults)
    Checks(scenario, faults).run()
    if board is not None or form.map.generate or form.map.nudge:
        if faults.found:
            return scenario  # its hexes cannot be trusted to be on any map
        scenario = _refitted(scenario, form, board, faults)
    check_setup(scenario, faults)
    return scenario


def _refitted(
    scenario: Scenario, form: ScenarioForm, board: str | Path | None, faults: Faults
) -> Scenario:
    size = scenario.map.width, scenario.map.height
    if board is None:
        ground = maps.generated_map(form.map, *size) if form.map.generate else scenario.map
        return fitted(scenario, ground)
    new, warnings = maps.other_map(board, *size)
    scenario = fitted(replace(scenario, warnings=(*form.warnings, *warnings)), new)
    strips = {name: zone for name, zone in form.zones.items() if isinstance(zone, Strip)}
    return replace(scenario, zones=scenario.zones | maps.zones_on(new, strips, faults))


class _Builder:
    """Spells each name as its owner does. Names with no owner are left for the checks."""

    def __init__(
        self, form: ScenarioForm, real: RealUnits, house_rules: tuple[RuleFile, ...], faults: Faults
    ) -> None:
        self.form = form
        self.house_rules, self.house_figures = house_rules, house_figures(house_rules)
        self.faults = faults
        self.types = known_types(form, real, faults)
        self.forces = Forces(form.sides, self.types, list(map(ident, form.zones)), faults)

    def scenario(self, survey: maps.Survey) -> Scenario:
        form = self.form
        if form.turns is None:
            self.faults.add(("turns",), "this is missing", "add a line such as `turns: 12`")
        self._check_agents()
        sides = self.forces.sides()
        fielded = (spec.type for side in sides.values() for spec in side.units.values())
        written = islice(form.special_rules.items(), MOST_SPECIAL_RULES + 1)  # enough to refuse
        special = {normalize("NFC", name): self._special(name, rule) for name, rule in written}
        return Scenario(
            name=normalize("NFC", form.name or Path(self.faults.root.source).stem),
            description=normalize("NFC", form.description),
            turns=1 if form.turns is None else form.turns,
            map=survey.map,
            zones=maps.zones_on(survey.map, form.zones, self.faults),
            works=self._works(),
            sides=sides,
            shells=tuple(map(self._shell, form.shells)),
            first=self._side(form.first),
            victory=self._victory(),
            special_rules=special,
            unit_types=used_types(fielded, self.types),
            figures=self._figures(special),
            house_rules=self.house_rules,
            warnings=(*form.warnings, *survey.warnings),
        )

    def _check_agents(self) -> None:
        for name, side in self.form.sides.items():
            trail = ("sides", name, "agent")
            is_code = any(sign in side.agent for sign in (":", "/", "\\", ".py"))
            if is_code and self.faults.root.find(trail).source != SET:
                fix = f"give it on the command line, as --agent {name}=file.py:Class"
                self.faults.add(trail, "a scenario cannot load code", fix)

    def _side(self, name: str | None) -> str | None:
        return name and meant(name, self.form.sides)

    def _sided(self, record: Sided) -> Sided:
        return replace(record, side=self._side(record.side))

    def _figures(self, special: dict[str, SpecialRule]) -> dict[str, Any]:
        figures = {**catalogue.figures(), **self.house_figures}
        for index, preset in enumerate(map(fold, self.form.preset)):
            if self.faults.known(("preset", index), preset, catalogue.presets(), "preset"):
                figures |= catalogue.presets()[preset]
        figures |= read_figures(self.form.rules, ("rules",), self.faults, self.house_figures)
        for rule in special.values():
            if rule.on:
                figures |= {key: value for key, value in rule.rules.items() if binds_everyone(key)}
        return figures

    def _special(self, name: str, form: SpecialRuleForm) -> SpecialRule:
        side = self._side(form.side)
        units = [unit for named in form.units for unit in self._group(named, side)]
        turns = reduce(or_, form.turns, 0)
        return SpecialRule(
            rules=read_figures(
                form.rules, ("special_rules", name, "rules"), self.faults, self.house_figures
            ),
            side=side,
            units=tuple(dict.fromkeys(units)),
            turns=tuple(turn for turn in range(turns.bit_length()) if turns >> turn & 1),
            # With `count: 0` its units are gone, and an empty list would mean everyone.
            on=form.on and bool(units or not form.units),
        )

    def _group(self, name: str, side: str | None) -> list[str]:
        """A name with a `count` stands for all of its copies."""
        keys = [name, *(f"{owner}.{name}" for owner in ([side] if side else self.form.sides))]
        groups = [self.forces.groups[fold(key)] for key in keys if fold(key) in self.forces.groups]
        return groups[0] if len(groups) == 1 else [self.forces.roster.id(name, side)]

    def _shell(self, shell: ShellSpec) -> ShellSpec:
        roster = self.forces.roster
        return replace(
            shell,
            gun=roster.id(shell.gun),
            target=shell.target and roster.id(shell.target),
            ammo=shell.ammo and fold(shell.ammo),
        )

    def _victory(self) -> Victory:
        form = self.form.victory
        hexes = (Objective(item) if isinstance(item, str) else item for item in form.hexes)
        return Victory(
            hexes=tuple(replace(self._sided(o), held_by=self._side(o.held_by)) for o in hexes),
            exits=tuple(replace(self._sided(e), zone=self.forces.zone(e.zone)) for e in form.exits),
            destroyed=form.destroyed,
            share=form.share,
            needs=form.needs and self._sided(form.needs),
        )

    def _works(self) -> tuple[WorkSpec, ...]:
        works: list[WorkSpec] = []
        for origin, kind, side, item in self._works_written():
            if isinstance(item, str):
                work, count = WorkSpec(kind, item, side=side), 1
            else:
                zone = self.forces.zone(item.zone or self.form.sides[side or ""].zone)
                work, count = WorkSpec(kind, None, zone, side), item.count
            if not 0 <= count <= MOST_IN_A_LIST - len(works):
                self.faults.add(origin, f"a battle has 0 to the limit of {MOST_IN_A_LIST:,} works")
                break
            for _ in range(count):
                self.faults.trace(("works", len(works)), origin)
                works.append(work)
        return tuple(works)

    def _works_written(self) -> Iterator[tuple[Trail, WorkKind, str | None, Hex | Allotment]]:
        for side, owner in ((None, self.form.map), *self.form.sides.items()):
            trail: Trail = ("sides", side) if side else ("map",)
            for key, kind in WORK_KEYS.items():
                for index, item in enumerate(getattr(owner, key)):
                    yield (*trail, key, index), kind, side, item
