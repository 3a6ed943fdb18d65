"""Each kind of decision goes to the concern that answers it."""

from collections.abc import Callable
from typing import Final

from sim import Decision, Fire, Pass, Radio, Unit, View

from . import assault, danger, direct_fire, manoeuvre, missions, payloads, set_up
from .lance import footwork, gunnery
from .picture import Option, Picture, best_first


def options_for(picture: Picture, view: View, decision: Decision) -> list[Option]:
    """For the decision in hand, best first."""
    picture.look(view, decision)
    if answer := _FOR_A_UNIT.get(decision.kind):
        return answer(picture, view.unit(decision.unit))
    return _FOR_THE_SIDE[decision.kind](picture)


def _shelling(picture: Picture, unit: Unit) -> list[Option]:
    """The missions that are worth a shell."""
    if picture.doctrine["random_missions"]:
        return _any_mission(picture, unit)
    if missions.holds_fire(picture, unit):
        return []
    options = missions.missions(picture, unit)
    least = missions.price(picture, unit) if options else 0
    return [option for option in options if option[0] >= least]


def _any_mission(picture: Picture, unit: Unit) -> list[Option]:
    view = picture.view
    shells = [o for o in view.menu() if isinstance(o, Radio | Fire) and _is_mission(unit, o)]
    picture.rng.shuffle(shells)
    return next(([(1.0, order)] for order in shells if not view.refusal(order)), [])


def _targeting(picture: Picture, unit: Unit) -> list[Option]:
    return _shelling(picture, unit) or missions.layings(picture, unit)


def _fire(picture: Picture, unit: Unit) -> list[Option]:
    if unit.id not in picture.guns:
        return direct_fire.committed(picture, direct_fire.shots(picture, unit))
    options = _shelling(picture, unit)
    if not options and "hidden" in unit.status:
        return []
    return direct_fire.committed(picture, best_first(options + direct_fire.shots(picture, unit)))


def _move(picture: Picture, unit: Unit) -> list[Option]:
    """A leader lets his squad go first, so that it can take him along."""
    if unit.type.sheet:
        unit = footwork.first_to_move(picture, unit)
    if unit.type.kind == "leader" and not unit.mission:
        for squad in picture.view.units:
            together = squad.at == unit.at and squad.type.kind == "squad"
            if together and squad.id in picture.decision.units and not squad.status:
                return manoeuvre.postings(picture, squad)
    return manoeuvre.postings(picture, unit)


def _advance(picture: Picture, unit: Unit) -> list[Option]:
    """A leader steps last, so that he is not left behind."""
    if unit.type.kind == "leader":
        for other in map(picture.view.unit, picture.decision.units):
            if other.type.kind != "leader":
                return best_first([*assault.advances(picture, other), (0.0, Pass(other.id))])
    return best_first(assault.advances(picture, unit))


def _interrupt(picture: Picture, unit: Unit) -> list[Option]:
    decision = picture.decision
    shoot = (
        direct_fire.point_blank if decision.kind == "point-blank" else direct_fire.defensive_fire
    )
    return shoot(picture, unit, picture.view.unit(decision.target or ""))


def _is_mission(unit: Unit, order: Fire | Radio) -> bool:
    return isinstance(order, Radio) or bool(order.ammo) or unit.type.kind == "machine"


_FOR_THE_SIDE: Final[dict[str, Callable[[Picture], list[Option]]]] = {
    "dig": set_up.digs,
    "pre-designate": set_up.registrations,
}
_FOR_A_UNIT: Final[dict[str, Callable[[Picture, Unit], list[Option]]]] = {
    "deploy": lambda picture, unit: set_up.deployments(picture, unit),
    "targeting": _targeting,
    "move": _move,
    "defensive-fire": _interrupt,
    "point-blank": _interrupt,
    "tag": lambda picture, unit: best_first(payloads.tags(picture, unit)),
    "fire": _fire,
    "physical": lambda picture, unit: gunnery.blows(picture, unit),
    "rout": danger.routs,
    "advance": _advance,
}
