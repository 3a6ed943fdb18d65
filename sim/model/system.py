"""What the engine asks of a system of rules, such as tacops, about the units that it plays."""

from collections.abc import Iterable, Sequence

from mypy_extensions import mypyc_attr

from sim.errors import Refusal
from sim.model.bodies import Body
from sim.model.figures import Modifiers
from sim.model.game import Game
from sim.model.orders import Decision, Fire, Move, Order
from sim.model.records import Moving, Step
from sim.model.shots import Attack, Shot
from sim.model.unit import Unit
from sim.model.unit_type import UnitType


@mypyc_attr(allow_interpreted_subclasses=True)
class System:
    """It holds no state. Its module makes one, called `SYSTEM`, and registers that."""

    def __init__(self, name: str) -> None:
        self.name = name
        self.move_clause = f"{name}.movement"
        self.cover_column = name  # of the terrain table
        self.has_morale = False  # it is hurt by the fire table and by morale checks
        self.fires_defensively = False  # at an enemy on the move
        self.advances_freely = False  # and not only into an enemy's hex
        self.digs_in = False  # a work makes it harder to hit, not to hurt
        self.has_sheets = False  # its units jump, back, drop prone and ram

    def __reduce__(self) -> str:
        return "SYSTEM"

    def plays(self, unit_type: UnitType) -> bool:
        """Of the systems that would play a type, the last to register does."""
        return unit_type.system == self.name

    def equip(self, unit: Unit) -> None:
        """Give a new unit its body."""

    def unseen_body(self) -> Body:
        """For a gun that the enemy knows only by its shells."""
        return Body()

    def take_the_field(self, game: Game, unit: Unit) -> None:
        """It is being placed: apply what its `spec` says of the state that it starts in."""

    def after_arrival(self, game: Game, unit: Unit) -> None:
        """It has been placed, and its side told."""

    def begin_turn(self, game: Game, unit: Unit) -> None:
        """Forget what lasts a turn."""

    def end_turn(self, game: Game, unit: Unit) -> None:
        """For a unit on the map, before fire burns it."""

    def allowance(self, unit: Unit) -> int:
        """The most that it may spend on a move."""
        return unit.speed

    def may_move(self, known: Game, unit: Unit) -> bool:
        return unit.speed > 0

    def other_moves(self, known: Game, unit: Unit) -> Iterable[Order]:
        """For its menu, beside the moves that any unit has."""
        return ()

    def move_costs(self, unit: Unit) -> tuple[float, float]:
        """What it pays before its first step, and for each hexside that it turns."""
        return unit.rules["sangar.foxhole.cost"] if unit.inside else 0, 0

    def plan_move(self, known: Game, unit: Unit, order: Move) -> Moving:
        raise Refusal(self.move_clause, f"{unit.id} cannot move")

    def on_step(self, game: Game, unit: Unit, moving: Moving, step: Step) -> None:
        """It is about to take one step of a move, a rout or an advance."""

    def after_step(self, game: Game, unit: Unit, moving: Moving, step: Step) -> bool:
        """Says whether the move may go on."""
        return True

    def longest_shot(self, unit: Unit) -> int:
        """How many hexes its weapons carry, artillery apart."""
        return -1

    def rounds(self, unit: Unit) -> dict[str, int]:
        """The artillery rounds that it can still fire, by kind."""
        return {}

    def means_artillery(self, unit: Unit, order: Fire) -> bool:
        return False

    def tag_reach(self, unit: Unit) -> int:
        return -1

    def aim_tag(self, known: Game, unit: Unit, target: str) -> Shot:
        raise Refusal("tacops.tag", f"{unit.id} carries no TAG")

    def may_fire(self, known: Game, unit: Unit) -> bool:
        """Whether a fit unit is worth asking in the fire phase."""
        if unit.fired:
            return False
        return known.knowledge[unit.side].spots_within(unit.at, self.longest_shot(unit))

    def aim(self, known: Game, unit: Unit, order: Fire, decision: Decision) -> list[Shot]:
        raise Refusal("turn.refusal", f"{unit.id} has nothing to shoot with")

    def strike(
        self, game: Game, fighters: list[Unit], foes: list[Unit], edge: Modifiers
    ) -> Iterable[Attack]:
        """The attacks of its units in one close combat."""
        return ()

    def harm(self, game: Game, attack: Attack, victims: Sequence[Unit], on_sangar: bool) -> None:
        raise NotImplementedError

    def can_spot(self, game: Game, unit: Unit) -> bool:
        """Whether it is fit to watch the fall of a friend's shells."""
        return unit.type.kind != "aircraft"

    def signals(self, game: Game, unit: Unit) -> bool:
        """Whether something on it tells the enemy where it is, though nobody sees it."""
        return False

    def piloting(self, unit: Unit) -> int:
        """What it must roll to keep out of a bog."""
        return unit.spec.piloting

    def takes_a_fall(self, game: Game, unit: Unit, levels: int) -> bool:
        """The ground has given way. Says whether its own rules have dealt with that."""
        return False

    def warm(self, game: Game, unit: Unit, points: int) -> None:
        """Heat from outside, on a Mek."""

    def expected_loss(self, known: Game, attack: Attack, unit: Unit) -> float:
        """The share of a unit that an attack is likely to take, from 0 to 1."""
        raise NotImplementedError
