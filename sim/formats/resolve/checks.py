"""Whether the parts of a scenario agree: each name means something, and each unit fits its type."""

from collections.abc import Mapping

from sim.formats.resolve.figures import binds_everyone
from sim.formats.resolve.sheet_checks import check_start
from sim.formats.resolve.unit_types import artillery, check_ammo, names_under
from sim.formats.typed_yaml.tree import Faults, Trail
from sim.model.figures import Figures
from sim.model.scenario import Scenario, ShellSpec, SpecialRule, UnitSpec
from sim.model.unit_type import ASL_PERSONNEL, UnitType
from sim.rules.crossing import muster

_FLYERS = ("vtol", "aircraft")
_KINDS_WITH = {
    "battery": ("leader",),
    "machine_gun": tuple(sorted(ASL_PERSONNEL)),
    "charges": tuple(sorted(ASL_PERSONNEL)),
    "crew": ("gun",),
    "exposed": ("tank",),
    "skill": ("machine", "band"),
    "elevation": _FLYERS,
    "layer": ("aircraft",),
    "route": ("aircraft",),
    "bombs": ("aircraft",),
}


def figures_for(scenario: Scenario, side: str | None, unit: str | None) -> Figures:
    """The figures that bind at set-up, special rules included."""
    return muster.rules_for(scenario, 0, side, unit)


class Checks:
    def __init__(self, scenario: Scenario, faults: Faults) -> None:
        self.scenario = scenario
        self.faults = faults
        self.specs = {unit: s for side in scenario.sides.values() for unit, s in side.units.items()}
        self._served: set[str] = set()

    def run(self) -> None:
        scenario = self.scenario
        if len(scenario.sides) != 2:
            cause = f"a battle has exactly two sides, not {len(scenario.sides)} [turn.victory]"
            self.faults.add(("sides",), cause)
        if len(self.specs) < sum(len(side.units) for side in scenario.sides.values()):
            self.faults.add(("sides",), "both sides have a unit with the same id")
        self._side(("first",), scenario.first)
        for name, hexes in scenario.zones.items():
            if not hexes:
                self.faults.add(("zones", name), "this zone has no hexes")
        for name, side in scenario.sides.items():
            self._zone(("sides", name, "bombardment"), side.bombardment)
            for unit, spec in side.units.items():
                self._unit(("sides", name, "units", unit), name, unit, spec)
        for index, shell in enumerate(scenario.shells):
            self._shell(("shells", index), shell)
        for name, rule in scenario.special_rules.items():
            self._special_rule(("special_rules", name), rule)
        self._works()
        self._victory()

    def _side(self, trail: Trail, name: str | None) -> None:
        self.faults.known(trail, name, self.scenario.sides, "side")

    def _zone(self, trail: Trail, name: str | None) -> None:
        self.faults.known(trail, name, self.scenario.zones, "zone")

    def _type_of(self, trail: Trail, unit: str | None) -> UnitType | None:
        if unit is None or not self.faults.known(trail, unit, self.specs, "unit"):
            return None
        return self.scenario.unit_types.get(self.specs[unit].type)

    def _unit(self, trail: Trail, side: str, unit: str, spec: UnitSpec) -> None:
        self._zone((*trail, "zone"), spec.zone)
        if sum(place is not None for place in (spec.at, spec.zone, spec.off_board)) != 1:
            cause = "a unit needs exactly one of `at`, `zone` and `off_board` [turn.zones]"
            self.faults.add(trail, cause)
        unit_type = self.scenario.unit_types.get(spec.type)
        if unit_type is None:
            return
        for field, kinds in _KINDS_WITH.items():
            if getattr(spec, field) and unit_type.kind not in kinds:
                cause = (
                    f"this is for kind {' or '.join(kinds)}, and {spec.type} is {unit_type.kind}"
                )
                self.faults.add((*trail, field), cause)
        self._arms(trail, figures_for(self.scenario, side, unit), spec, unit_type)
        if spec.layer and not spec.at:
            self.faults.add(trail, "an aircraft on a layer needs `at` [map.altitude]")
        if spec.crew and unit_type.kind == "gun":
            self._crew((*trail, "crew"), self.scenario.sides[side].units, spec, spec.crew)
        self._state((*trail, "state"), side, spec, unit_type)

    def _arms(self, trail: Trail, rules: Figures, spec: UnitSpec, unit_type: UnitType) -> None:
        check_ammo(rules, unit_type, spec.ammo or (), (*trail, "ammo"), self.faults)
        if spec.off_board and not artillery(rules, unit_type):
            cause = f"only artillery stands off the map, and {spec.type} has none [indirect.range]"
            self.faults.add((*trail, "off_board"), cause)
        rows = names_under(rules, "asl.machine-guns")
        guns = [row for row in rows if f"asl.machine-guns.{row}.range" in rules]
        self.faults.known((*trail, "machine_gun"), spec.machine_gun, guns, "machine gun")

    def _crew(
        self, trail: Trail, friends: Mapping[str, UnitSpec], gun: UnitSpec, name: str
    ) -> None:
        if not self.faults.known(trail, name, friends, "crew"):
            return
        crew = friends[name]
        crew_type = self.scenario.unit_types.get(crew.type)
        if crew_type and crew_type.kind not in ("squad", "half-squad", "crew"):
            self.faults.add(trail, f"a gun is served by a crew, half-squad or squad, not by {name}")
        elif (crew.at, crew.zone, crew.arrives) != (gun.at, gun.zone, gun.arrives):
            self.faults.add(trail, f"{name} must start where and when its gun does")
        elif name in self._served:
            self.faults.add(trail, f"{name} already serves another gun")
        self._served.add(name)

    def _state(self, trail: Trail, side: str, spec: UnitSpec, unit_type: UnitType) -> None:
        if (state := spec.state) is None:
            return
        check_start(unit_type.sheet, state, trail, self.faults)
        for location in state.armour:
            self.faults.known((*trail, "armour", location), location, unit_type.armour, "location")
        if state.men and state.men > unit_type.men:
            self.faults.add((*trail, "men"), f"{spec.type} has {unit_type.men} men at most")
        if state.spotting_round and not spec.battery:
            self.faults.add((*trail, "spotting_round"), "only a leader with a `battery` has one")
        aimed = state.boresight or state.adjusted or state.ranged_in
        if aimed and not artillery(self.scenario.rules, unit_type):
            self.faults.add(trail, "only artillery is boresighted, adjusted or ranged in")
        if state.boresight:
            self._type_of((*trail, "boresight", "target"), state.boresight.target)
            if state.boresight.target in self.scenario.sides[side].units:
                self.faults.add((*trail, "boresight"), "a gun lays on an enemy [boresight.aim]")

    def _shell(self, trail: Trail, shell: ShellSpec) -> None:
        self._type_of((*trail, "target"), shell.target)
        if shell.at is None and shell.target is None:
            self.faults.add(trail, "a shell needs `at` or `target` [turn.shells]")
        if (gun := self._type_of((*trail, "gun"), shell.gun)) is None:
            return
        if not artillery(self.scenario.rules, gun) and gun.kind != "machine":
            self.faults.add((*trail, "gun"), f"{shell.gun} fires no shells [turn.shells]")
        elif shell.ammo and shell.ammo != gun.missile:
            side = next(n for n, side in self.scenario.sides.items() if shell.gun in side.units)
            rules = figures_for(self.scenario, side, shell.gun)
            check_ammo(rules, gun, [shell.ammo], (*trail, "ammo"), self.faults)

    def _special_rule(self, trail: Trail, rule: SpecialRule) -> None:
        self._side((*trail, "side"), rule.side)
        for index, unit in enumerate(rule.units):
            self._type_of((*trail, "units", index), unit)
        if rule.side or rule.units or rule.turns:
            for key in filter(binds_everyone, rule.rules):
                cause = "this figure cannot be limited to a side, units or turns"
                self.faults.add((*trail, "rules", key), cause, "put it under `rules`")

    def _works(self) -> None:
        for index, work in enumerate(self.scenario.works):
            self._side(("works", index, "side"), work.side)
            self._zone(("works", index, "zone"), work.zone)
            if (work.at is None) == (work.zone is None) or (work.zone and not work.side):
                self.faults.add(("works", index), "a work needs a hex, or a zone [turn.zones]")

    def _victory(self) -> None:
        victory = self.scenario.victory
        for index, objective in enumerate(victory.hexes):
            self._side(("victory", "hexes", index, "side"), objective.side)
            self._side(("victory", "hexes", index, "held_by"), objective.held_by)
        for index, way_out in enumerate(victory.exits):
            self._side(("victory", "exits", index, "side"), way_out.side)
            self._zone(("victory", "exits", index, "zone"), way_out.zone)
        if victory.needs:
            self._side(("victory", "needs", "side"), victory.needs.side)
