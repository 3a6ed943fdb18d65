"""From a scenario to the state before set-up, and the figures that bind each unit."""

from sim.model.bodies import Body
from sim.model.dice import DiceSource
from sim.model.figures import Figures
from sim.model.game import Game
from sim.model.knowledge import Knowledge
from sim.model.ruleset import Ruleset
from sim.model.scenario import Scenario, UnitSpec
from sim.model.unit import Unit
from sim.rules.shared import placing, weather
from sim.rules.tacops import ordnance


def new_game(scenario: Scenario, dice_source: DiceSource, ruleset: Ruleset) -> Game:
    first, second = sides = tuple(scenario.sides)
    game = Game(
        scenario=scenario,
        ruleset=ruleset,
        board=scenario.board,
        rules=scenario.rules,
        dice_source=dice_source,
        sides=sides,
        enemy={first: second, second: first},
        first=scenario.first or first,
        points={side: {"hexes": 0, "exits": 0, "destroyed": 0} for side in sides},
    )
    for side, force in scenario.sides.items():
        own = {name: new_unit(game, side, name, spec) for name, spec in force.units.items()}
        game.units.update(own)
        game.knowledge[side] = Knowledge(side, game.board._squares, own)
        for gun in (unit for unit in own.values() if unit.crew):
            own[gun.crew or ""].serves = gun.id
    bind_rules(game)
    return game


def new_unit(game: Game, side: str, name: str, spec: UnitSpec) -> Unit:
    scenario = game.scenario
    rules, kind = rules_for(scenario, 0, side, name), scenario.unit_types[spec.type]
    unit = Unit(
        id=name,
        side=side,
        type_name=spec.type,
        type=kind,
        plays_by=game.ruleset.system_for(kind),
        body=Body(),
        spec=spec,
        rules=rules,
        points=kind.points if spec.points is None else spec.points,
        layer=spec.layer,
        off_board=spec.off_board,
        men=kind.men,
        speed=kind.speed,
        crew=spec.crew,
    )
    unit.ammo = ordnance.load(unit)
    unit.plays_by.equip(unit)
    placing.set_elevation(unit, _starting_elevation(unit))
    return unit


def _starting_elevation(unit: Unit) -> int:
    if unit.type.kind not in ("vtol", "aircraft"):
        return 0
    if unit.spec.elevation is not None:
        return unit.spec.elevation
    if unit.type.kind == "vtol":
        return unit.rules.tacops_movement_vtol_elevation
    return 0 if unit.layer == "high" else unit.rules.tacops_aircraft_altitude


def bind_rules(game: Game) -> None:
    """Apply this turn's special rules, set each unit's visual range by them, and call the roll."""
    game.rules = rules_for(game.scenario, game.turn)
    for unit in game.units.values():
        unit.rules = rules_for(game.scenario, game.turn, unit.side, unit.id)
        reach = weather.visual_range(unit.rules, unit.type)
        game.sight_stale |= reach != unit.reach
        unit.reach = reach
    for known in game.knowledge.values():
        known.roll_call()


def rules_for(
    scenario: Scenario, turn: int, side: str | None = None, unit: str | None = None
) -> Figures:
    """The figures that bind a unit, a side or everyone. Of two special rules, the later wins."""
    if not scenario.special_rules:
        return scenario.rules
    binding = tuple(
        name for name, rule in scenario.special_rules.items() if rule.binds(turn, side, unit)
    )
    variants = scenario.rules.variants
    if binding not in variants:
        rules = scenario.rules
        for name in binding:
            values = scenario.special_rules[name].rules
            rules = rules.overridden(values, dict.fromkeys(values, name))
        variants[binding] = rules
    return variants[binding]
