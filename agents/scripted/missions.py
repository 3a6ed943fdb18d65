"""Fire missions: where a gun, a machine or a battery should shoot, and with which round."""

from collections.abc import Iterator
from itertools import islice
from math import inf
from typing import Final

from sim import Fire, Forecast, Hex, Lay, Radio, Unit, distance

from . import payloads, prediction, routes
from .picture import BURSTS, GUIDED, NEAR, SCATTER, Foresight, Option, Picture, best_first

_MARKS_TRIED: Final = 2
_ALSO_RAN: Final = 0.6  # of the likeliest hex's rough worth, below which it does not try another
_FLAK: Final = ("he", "non-homing", "cluster", "ada")
_SLIGHT: Final = 0.02  # the share of a friend that it will risk on the very hex aimed at
_POOR_RANGING: Final = 0.125  # of its worth, for a shell that is long in the air or hard to spare
_NEAR_MISS: Final = 4  # hexes from the aim, beyond which enemies are left out
_CALLS_TRIED: Final = 8  # hexes
_LAYS_WITHIN, _WELL_LAID = 26, 2  # hexes, and turns


def missions(picture: Picture, unit: Unit, breadth: int = _MARKS_TRIED) -> list[Option]:
    """Missions on so many hexes, best first. A score under zero would hurt friends more."""
    if unit.mission:
        return best_first(_calls(picture, unit)) if picture.decision.kind == "targeting" else []
    if unit.type.kind == "machine":
        return best_first(
            _shellings(picture, unit, [None], breadth) + payloads.breaches(picture, unit)
        )
    rounds = {} if unit.shelled else picture.view.rounds(unit)
    if not rounds:
        return []
    bursts: list[str | None] = [a for a in rounds if a in BURSTS or a.startswith("cruise")]
    options = _shellings(picture, unit, bursts, breadth) if bursts else []
    if picture.decision.kind == "fire":
        options = _keeping_its_aim(picture, unit, options)
        options += _flak(picture, unit, rounds)
    if len(bursts) < len(rounds):
        options += payloads.special_rounds(picture, unit, rounds)
    return best_first(options)


def _keeping_its_aim(picture: Picture, gun: Unit, options: list[Option]) -> list[Option]:
    """A hidden gun that is well laid waits for its own target, while he is still coming on."""
    aim = gun.boresight
    if not aim or aim.turns < _WELL_LAID or picture.turns_left <= 2:
        return options
    marks = [enemy for enemy, trust in picture.contacts() if enemy.id == aim.target and trust == 1]
    if not marks or distance(gun.at, marks[0].at) <= picture.view.rules["direct.min-range.hexes"]:
        return options
    return [o for o in options if isinstance(o[1], Fire) and o[1].at == marks[0].at]


def price(picture: Picture, unit: Unit) -> float:
    """What a mission must promise: more when shells are short, or a better shot is coming."""
    least = picture.doctrine["least_mission"]
    if unit.type.kind == "machine" or unit.mission:
        return least
    if sum(picture.view.rounds(unit).values()) < picture.turns_left:
        least *= 4
    if picture.decision.kind == "targeting" and unit.at and _expects_a_shot(picture, unit):
        return least + 0.5 * picture.kill
    return least


def _expects_a_shot(picture: Picture, gun: Unit) -> bool:
    for enemy in picture.seen.values():
        if enemy.airborne or distance(enemy.at, gun.at) <= NEAR + enemy.speed // 2:
            return True
    return False


def holds_fire(picture: Picture, gun: Unit) -> bool:
    """A long shot is a poor one, unless it is sure or there is nobody nearer to shoot at."""
    if gun.status and _lies_in_wait(picture, gun):
        return True
    if picture.decision.kind != "targeting" or not gun.at or gun.mission:
        return False
    sure = (*gun.ranged_in, *picture.view.pre_designated)
    worth_a_look = any(distance(gun.at, at) > NEAR for at in sure) or gun.ammo.keys() & GUIDED
    return not worth_a_look and _expects_a_shot(picture, gun)


def _lies_in_wait(picture: Picture, gun: Unit) -> bool:
    """A hidden gun keeps quiet for a point-blank shot by the road, or until it is well laid."""
    if "hidden" not in gun.status or gun.type.kind == "machine" or picture.turns_left <= 3:
        return False
    if picture.decision.kind == "targeting":
        return True
    if routes.is_by_a_road(picture.view, gun.at) and _may_come_by(picture, gun):
        return True
    turns = gun.boresight.turns if gun.boresight else -1
    if picture.view.enemies_within(gun.at, picture.view.rules["direct.min-range.hexes"] + 4):
        return turns == 0  # he will soon be too close to hit
    return turns < _WELL_LAID


def _may_come_by(picture: Picture, gun: Unit) -> bool:
    """Not once all the enemies in sight have left the road, or have passed."""
    view = picture.view
    near = [e for e in view.enemies_within(gun.at, NEAR) if e.on_ground]
    for enemy in near:
        before = picture.seen_before.get(enemy.id, enemy)
        closing = distance(enemy.at, gun.at) <= distance(before.at or enemy.at, gun.at)
        if closing and routes.is_by_a_road(view, enemy.at):
            return True
    return not near


def layings(picture: Picture, gun: Unit) -> list[Option]:
    """Boresight costs nothing while the gun waits for its target to come in range."""
    view = picture.view
    if gun.boresight or not gun.at or gun.mission:
        return []
    waits = "hidden" in gun.status or not gun.speed
    marks = [
        enemy
        for enemy in (view.enemies_within(gun.at, _LAYS_WITHIN) if waits else ())
        if enemy.on_ground and view.sees(gun, enemy.at, enemy.top)
    ]
    # The farthest gives the most time, and the best chance that he is still in view.
    if marks and ("hidden" in gun.status or distance(gun.at, marks[0].at) > NEAR):
        return picture.legal(0, Lay(gun.id, marks[-1].id))
    return []


def _shellings(picture: Picture, gun: Unit, rounds: list[str | None], breadth: int) -> list[Option]:
    sight = prediction.foresee(picture, 2 if picture.decision.kind == "targeting" else 0)
    options: list[Option] = []
    tried, ranging = 0.0, picture.doctrine["ranging"]
    spare = sum(picture.view.rounds(gun).values()) >= picture.turns_left
    if not spare or picture.decision.kind == "targeting":
        ranging *= _POOR_RANGING
    least = 0.0
    for rough, at, target in _marks(picture, gun, sight, breadth):
        if rough < least:
            break
        found = len(options)
        for ammo in rounds:
            order = Fire(gun.id, None if target else at, target, ammo)
            if forecast := picture.view.forecast(order):
                options.append((_promise(picture, forecast, at, sight, ranging), order))
        if breadth == _MARKS_TRIED and len(options) > found and options[-1][0] > 0:
            least = _ALSO_RAN * rough
        tried += 1 if len(options) > found else 0.5
        if tried >= breadth:
            break
    return options


def _marks(
    picture: Picture, gun: Unit, sight: Foresight, breadth: int
) -> Iterator[tuple[float, Hex, str | None]]:
    """Hexes in range, and guns off the map, by a rough guess at what a shell there is worth."""
    guess = _stakes_for(picture, gun, sight)
    for at in _suspected(picture) if len(guess) < breadth else ():
        guess.setdefault(at, 0.1)
    # A gun placed only by its shells is named, as counter-battery fire.
    marks = [(worth, at, sight.batteries.get(at, "")) for at, worth in guess.items()]
    for enemy, trust in sight.off_map if picture.decision.kind == "targeting" else ():
        if enemy.off_board:
            marks.append((prediction.stake_in(picture, enemy, trust), "", enemy.id))
    least, most = _ranges(picture, gun)
    for rough, at, name in sorted(marks, reverse=True):
        if not (at and gun.at) or least <= distance(gun.at, at) <= most:
            yield rough, at, name or None


def _stakes_for(picture: Picture, gun: Unit, sight: Foresight) -> dict[Hex, float]:
    """It favours what it is laid on, and the hexes that it has the range of."""
    view, guess = picture.view, dict(sight.stakes)
    if gun.boresight and gun.at:
        for _, (enemy, _) in sight.enemies.near(gun.at, 2 * _LAYS_WITHIN):
            if enemy.id == gun.boresight.target and enemy.at in guess:
                guess[enemy.at] *= 1 + 3 * gun.boresight.turns
    sure = (*gun.ranged_in, *view.pre_designated)
    for at in (*sure, *gun.adjusted):
        near = 0.0
        for there in view.board.within(at, 1):
            if there in guess:
                near += guess[there]
        if near:
            guess[at] = guess.get(at, 0) + near * (1.5 if at in sure else 0.3)
    return guess


def _ranges(picture: Picture, gun: Unit) -> tuple[int, float]:
    """The nearest and the farthest that it shoots in this phase."""
    if gun.type.kind == "machine":
        return 0, picture.view.range_of(gun)
    return (NEAR + 1, inf) if picture.decision.kind == "targeting" else (2, NEAR)


def _suspected(picture: Picture) -> list[Hex]:
    """Where the enemy is likely to be, or to come: his works, and objectives that it lacks."""
    view = picture.view
    held = view.held
    works = [at for at, work in view.works.items() if work.side == view.enemy]
    return works + [o.at for o in view.scenario.victory.hexes if held.get(o.at) != view.side]


def _promise(
    picture: Picture, forecast: Forecast, at: Hex, sight: Foresight, ranging: float
) -> float:
    """The points that it should cost the enemy, less those that it should cost friends."""
    doctrine, score = picture.doctrine, 0.0
    if at and forecast.lands > picture.scenario.turns:
        return 0.0
    enemies = (
        [contact for _, contact in sight.enemies.near(at, _NEAR_MISS)] if at else sight.off_map
    )
    for enemy, trust in enemies:
        if harm := forecast.harm_to(enemy):
            gun = enemy.type.kind == "towed" or "he" in enemy.type.ammo
            score += (
                harm * trust * picture.prize(enemy) * (doctrine["counter_battery"] if gun else 1)
            )
    if not at:
        return score
    if forecast.chance and (at in picture.objectives or at in picture.view.works):
        score += ranging
    cost, on_a_friend = 0.0, False
    for away, friend in prediction.friends_near(picture, sight, forecast.lands, at, SCATTER):
        harm = forecast.harm_to(friend)
        cost += harm * picture.worth(friend) * doctrine["friends"]
        on_a_friend |= not away and harm > _SLIGHT and friend.type.holds_works
    return -cost if on_a_friend and cost else score - cost


def _flak(picture: Picture, gun: Unit, rounds: dict[str, int]) -> list[Option]:
    if picture.flyers is None:
        picture.flyers = [e for e, trust in picture.contacts() if trust == 1 and e.airborne]
    options: list[Option] = []
    for flyer in picture.flyers:
        for order in [Fire(gun.id, None, flyer.id, ammo) for ammo in rounds if ammo in _FLAK]:
            if forecast := picture.view.forecast(order):
                options.append((forecast.harm_to(flyer) * picture.prize(flyer), order))
    return options


def _calls(picture: Picture, leader: Unit) -> list[Option]:
    """Fire for effect where the rules allow it; until then, a spotting round."""
    view = picture.view
    options: list[Option] = []
    enemies = [prediction.enemy_after(picture, contact, 1) for contact in picture.contacts()]
    in_sight = [(trust * enemy.points, enemy.at) for enemy, trust in enemies if enemy.on_ground]
    in_sight += [(0.1, at) for at in _suspected(picture)]
    marks = list(dict.fromkeys(at for _, at in sorted(in_sight, reverse=True)))
    ranging = picture.doctrine["ranging"] * _POOR_RANGING
    seen = (at for at in marks if view.sees(leader, at))
    for rank, at in enumerate(islice(seen, _CALLS_TRIED), 1):
        effect = Radio(leader.id, at, effect=True)
        if forecast := view.forecast(effect):
            sight = prediction.foresee(picture, 1)
            options.append((_promise(picture, forecast, at, sight, ranging), effect))
        elif not any(distance(at, friend.at) <= 1 for friend in picture.friends):
            options += picture.legal(ranging * 3 / rank, Radio(leader.id, at))
    return options
