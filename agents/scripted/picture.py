"""What a side makes of its view: worked out once a turn, and shared by all its decisions."""

from collections.abc import Mapping
from operator import itemgetter
from random import Random
from typing import Final, NamedTuple

from mypy_extensions import mypyc_attr

from sim import Decision, Hex, Order, Unit, View

from . import plans
from .lance.memory import Memory
from .plans import Plan
from .whereabouts import Whereabouts

Option = tuple[float, Order]
Contact = tuple[Unit, float]  # an enemy, and the chance that it is really there

NEAR: Final = (
    17  # a gun answers at once within a board; beyond it, a shell is a turn or more in the air
)
SCATTER: Final = 7  # hexes from the aim, beyond which friends are taken to be safe
ON_AN_OBJECTIVE: Final = 1.5  # what harming an enemy there is worth, against elsewhere
_BROKEN: Final = 1.3  # likewise for broken men, who are finished off before they rally
_GETTING_OUT: Final = 2.0  # a unit that is making for an exit, in times what it would score there
OVERRUNS: Final = ("tracked", "asl-tracked", "mek")  # the gaits that can
BURSTS: Final = ("he", "non-homing", "cluster", "flechette", "inferno")
GUIDED: Final = ("homing", "copperhead")
_FADES: Final = 0.5
_FADES_DUG_IN: Final = 0.85
_FORGOTTEN: Final = 0.15
_SURVIVES: Final = 0.7  # the chance that an enemy out of sight is still there after a shell
_STAGES: Final = {"deploy": "deploy", "targeting": "targeting"} | dict.fromkeys(
    ("tag", "fire", "rout", "advance"), "fire"
)
_SCORE: Final = itemgetter(0)


@mypyc_attr(serializable=True)
class Task:
    __slots__ = ("goal", "kind", "score", "spare", "urgency")

    def __init__(self, score: float, goal: Hex, kind: str, urgency: float, spare: int) -> None:
        self.score, self.goal = score, goal
        self.kind = kind  # take, guard or exit
        self.urgency = urgency  # the points that a turn's delay would cost
        self.spare = spare  # the turns that it can lose and still arrive


class Foresight(NamedTuple):
    """Everyone as they should be after some moves, when a shell lands."""

    enemies: Whereabouts[Contact]
    off_map: list[Contact]
    friends: dict[int, Whereabouts[Unit]]  # by the moves that they make first
    stakes: dict[Hex, float]  # a rough guess at what a shell on each hex is worth
    batteries: dict[Hex, str]  # guns placed only by their shells


@mypyc_attr(serializable=True)
class Picture:
    def __init__(
        self,
        view: View,
        doctrine: Mapping[str, float],
        choices: Mapping[str, str],
        rng: Random,
        last: "Picture | None",
    ) -> None:
        self.view, self.decision = view, view.decision
        self.doctrine, self.rng = doctrine, rng
        self.turn, self.scenario = view.turn, view.scenario
        self.objectives = self.scenario.objectives
        self.turns_left = self.scenario.turns - max(self.turn, 1) + 1
        self.kill = self.scenario.victory.destroyed or 0.5  # the dead take no objectives either
        self.seen = {enemy.id: enemy for enemy in view.enemies}  # as the turn began
        self.seen_before: dict[str, Unit] = last.seen if last else {}
        self.lance: Memory = last.lance if last else Memory()
        aimed_at = last.aimed_at if last else {}
        self.aimed_at: dict[str, int] = {n: k for n, k in aimed_at.items() if n not in self.seen}
        self.scored: dict[str, float] = {}  # what each unit's shot promises
        self.scored_before: dict[str, float] = last.scored if last else {}
        self.impacts = view.impacts
        hostile = [shell for shell in self.impacts if shell.side != view.side]
        self._craters = Whereabouts([(shell.at, shell) for shell in hostile if shell.at])
        self._firing = {s.shell.rpartition("@")[0] for s in hostile if s.turn >= self.turn - 1}
        self.plan: Plan = last.plan if last else plans.choose(view, choices, rng)
        self.exits: tuple[Hex, ...] = last.exits if last else plans.exit_hexes(view, view.side)
        self.escapes = {way.side: way.points for way in self.scenario.victory.exits}
        if last and self.exits and "route" not in choices and self.seen.keys() - last.seen.keys():
            self.plan = plans.reconsidered(view, self.plan)
        elif last and not (last.turn or self.exits or "route" in choices):
            self.plan = plans.on_first_sight(view, self.plan, rng)
        self.ahead: dict[tuple[str, int], Hex] = {}
        self.wanted: dict[str, Whereabouts[Hex]] = {}  # by side: the objectives that it lacks
        self.tasks: dict[str, Task] | None = last.tasks if last else None
        self.posts: dict[str, tuple[Hex, float]] | None = None
        self.goals: dict[str, list[Hex]] = {}  # by the zone that they are approached from
        self.works_in: dict[str, list[Hex]] = {}  # by zone
        self.spotters: set[str] = set()
        self.barrage: set[Hex] = set()  # under its own fire for effect this turn
        self._stage, self._began_in = "", view.decision.kind

    def look(self, view: View, decision: Decision) -> None:
        """Take up a decision. Units are counted again only when the turn has moved on."""
        self.view, self.decision = view, decision
        stage = _STAGES.get(decision.kind, "movement")
        if stage == self._stage:
            return
        if (self._stage, stage) != ("targeting", "movement"):  # nobody has stirred between those
            self._call_the_roll(view)
        if stage == "movement":
            self.tasks = self.posts = None
            self.spotters = {shell.spotters[0] for shell in view.shells if shell.spotters}
        self._stage = stage
        self._contacts: list[Contact] | None = None
        self.falling: dict[Hex, float] | None = None
        self.dealt: dict[str, float] = {}  # the share of each enemy that its shots should take
        self.marks: Whereabouts[Unit] | None = None  # for direct fire
        self.flyers: list[Unit] | None = None  # for flak
        self.foreseen: dict[int, Foresight] = {}  # by the moves that the enemy makes first

    def _call_the_roll(self, view: View) -> None:
        self.ours = view.units
        self.friends: list[Unit] = []
        self.leaders: list[Unit] = []
        self.guns: set[str] = set()
        cannon = [enemy for enemy in self.seen.values() if enemy.type.kind == "gun"]
        self.abandoned: list[Unit] = []
        for unit in self.ours:
            kind = unit.type.kind
            if (unit.piece or kind == "machine") and is_artillery(view, unit):
                self.guns.add(unit.id)
            if unit.stage == "map" and not (unit.elevation or unit.crew):
                self.friends.append(unit)
                if kind == "leader":
                    self.leaders.append(unit)
                elif kind == "gun":
                    self.abandoned.append(unit)
        self.abandoned += [gun for gun in cannon if gun.abandoned]

    def worth(self, unit: Unit) -> float:
        """A gun and its crew stand or fall together."""
        each = self.kill
        if unit.side in self.escapes and unit.speed and unit.type.kind != "aircraft":
            each += self.escapes[unit.side] * ("immobile" not in unit.status) * _GETTING_OUT
        return each * (unit.points + (2 if unit.serves else 0))

    def prize(self, enemy: Unit) -> float:
        """What harm to an enemy is worth: his points, and what he would otherwise go on to do."""
        kind, worth = enemy.type.kind, self.worth(enemy)
        if "broken" in enemy.status:
            worth *= _BROKEN
        elif enemy.at in self.objectives and is_fit(enemy):
            worth *= ON_AN_OBJECTIVE
        if kind == "machine":  # it outranges everything that it fights beside
            worth *= 2
        if self.plan.fire == "guns" and (enemy.serves or enemy.piece or kind == "machine"):
            worth *= 3
        if dealt := self.dealt.get(enemy.id):
            worth *= max(0.1, 1 - dealt) * (2 if self.plan.fire == "together" else 1)
        return worth

    def contacts(self) -> list[Contact]:
        """Every enemy that it sees, remembers or has placed by its shells, as of this phase."""
        if self._contacts is None:
            self._contacts = self._muster()
        return self._contacts

    def _muster(self) -> list[Contact]:
        view = self.view
        unmoved = self._stage == "targeting" and self._began_in == "targeting"
        found = {u.id: (u, 1.0) for u in (self.seen.values() if unmoved else view.enemies)}
        for unit in view.last_seen:
            fades = _FADES_DUG_IN if is_rooted(unit) else _FADES
            trust = fades ** (self.turn - unit.seen + 1)
            trust *= _SURVIVES ** self.aimed_at.get(unit.id, 0)
            found[unit.id] = unit, trust
        for gun in view.observed:
            firing = gun.id in self._firing
            trust = (0.8 if gun.type.speed else 0.95) if firing else 0  # silent: gone, or dead
            if gun.id not in found or found[gun.id][1] < trust:
                found[gun.id] = gun, trust
        return [contact for contact in found.values() if contact[1] > _FORGOTTEN]

    def shelled(self, at: Hex, within: int) -> int:
        """How many enemy shells have lately come down so near."""
        return len(self._craters.near(at, within))

    def legal(self, score: float, order: Order) -> list[Option]:
        return [] if self.view.refusal(order) else [(score, order)]


def is_rooted(unit: Unit) -> bool:
    return unit.inside or not unit.type.speed or bool(unit.serves) or "immobile" in unit.status


def is_fit(unit: Unit) -> bool:
    return not unit.abandoned if unit.type.kind == "gun" else "broken" not in unit.status


def is_artillery(view: View, unit: Unit) -> bool:
    return unit.type.kind == "machine" or bool(unit.piece and view.rounds(unit))


def best_first(options: list[Option]) -> list[Option]:
    if len(options) == 2:  # the usual case, and much quicker than a sort
        return options[::-1] if options[0][0] < options[1][0] else options
    return sorted(options, key=_SCORE, reverse=True) if len(options) > 1 else options
