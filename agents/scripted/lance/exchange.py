"""What it is worth to one unit to end its move on a hex, in victory points."""

from math import inf
from typing import Final

from sim import Hex, Stop, Unit, bearing, distance

from .. import danger, tasks
from ..picture import Picture
from . import angles, hunt
from .foes import Foe, chance, foes_of, memory_of, toughness

_IN_MIND: Final = 3  # enemies, the nearest
_PACES: Final = ("walked", "ran", "jumped")
_LYING: Final = 2  # what being prone adds to its shots
_LEGS: Final = 2  # partial cover adds 1, and stops the hits on the legs: about as much again
_WARY: Final = 1.35  # harm taken, against the same dealt
_PATIENCE: Final = 3  # turns of little fire
_IMPATIENCE: Final = 0.35  # how fast its wariness falls, for each one more
_BOLD: Final = 0.6  # how far it goes by the odds against its side
_WEARING: Final = 0.02  # and for each turn of the fight
_AT_THE_NEAREST: Final = 0.8  # the share of an enemy's fire that goes at his nearest target
_AT_ANOTHER: Final = 0.14
_COMES_IN_SIGHT: Final = 0.4  # the chance, for an enemy who has yet to move
_OTHER_TARGETS: Final = 0.1  # what a second choice of target is worth
_KICKS: Final = 0.65  # a point of its kick, against one of its fire
_IS_KICKED: Final = 0.8
_OUTFLANKED: Final = 0.6  # the chance that an enemy who could get behind it will
_BACK_TURNED: Final = 1.3  # what a shot in the rear does, beyond what the thin armour explains
_CLOSING: Final = 0.012  # for each hex beyond its best range, in turns of its best fire
_SEEKING: Final = 0.1  # the same, when there is no fight
_A_FALL: Final = 3.0  # times its damage, for all that comes with one
_ON_ITS_FEET: Final = 1.0  # in turns of its best fire
_SUBMERGED: Final = 0.3  # likewise: it would be safe there, and out of the fight
_SPARE_HEAT: Final = 4.0  # that it can carry at little cost
_FOR_HEAT: Final = 0.6  # the share of its fire that goes with its cooling
_OPEN_GROUND: Final = 0.85  # the share of an enemy's fire that a glance expects to get through


class Exchange:
    def __init__(self, picture: Picture, unit: Unit) -> None:
        view, rules, memory = picture.view, unit.rules, memory_of(picture)
        self.picture, self.unit, self.board = picture, unit, view.board
        self.handling = handling = view.handling(unit)
        self.power = handling.firepower()
        self.prone = "prone" in unit.status
        self.sweep = angles.sweep_of(unit)
        self.aim = handling.aim(unit.spec.gunnery) - _LYING * self.prone
        self.paces = {pace: int(rules[f"tacops.to-hit.{pace}"]) for pace in _PACES}
        self.paces["still"] = _LYING * self.prone
        self.spare = handling.spare_cooling() + _SPARE_HEAT
        self.kick = unit.type.tons / 5 if unit.type.kind == "mek" else 0.0
        self.foes = _nearest(picture, unit)

        front, rear = toughness(picture, unit)
        quiet = max(0, memory.lull - _PATIENCE)
        fought = picture.turn - memory.met if memory.met else 0
        self.worth = picture.worth(unit) / front  # of each point of damage
        self.wary = _WARY * picture.doctrine["caution"] * 2 * self.worth
        self.wary /= 1 + _IMPATIENCE * quiet + _WEARING * fought
        self.wary *= min(1.5, _odds_against(picture)) ** _BOLD
        self.behind = _BACK_TURNED * front / rear
        theirs = max([foe.worth for foe in self.foes], default=self.worth)
        self.volley = max(self.power.best, self.kick / 2, 1.0) * theirs
        self.slips = 1 - handling.footing()
        self.fall = self.slips * _A_FALL * (unit.type.tons / 10 * self.worth + self.volley / 4)
        self.shelled = danger.falling(picture)
        self._set_goal(quiet)

    def _set_goal(self, quiet: int) -> None:
        """`pull` is what it loses for each hex that it ends beyond `enough` from the goal."""
        picture, unit = self.picture, self.unit
        task = tasks.task_of(picture, unit.id) if picture.objectives else None
        self.enough, self.bonus = 0, 0.0
        if task:
            self.goal, self.pull = task.goal, task.urgency / max(1, unit.speed)
            self.enough = 2 if task.kind == "guard" else 0
            self.bonus = task.urgency * (task.kind == "take")
        else:
            sure = [foe.at for foe in self.foes if foe.trust == 1]
            self.goal = sure[0] if sure else hunt.quarry(picture, unit)
            keen = picture.doctrine["hunt"] * 10 * (picture.plan.stance != "hold" or quiet > 0)
            self.pull = keen * self.volley * (_CLOSING if self.foes else _SEEKING) * (1 + quiet)
            if self.foes:
                self.enough = max(0, self.power.best_range - quiet) if quiet < 5 else 0
        direct = unit.elevation or (self.enough and self.picture.view.sees(unit, self.goal, 2))
        costs = None if direct else self.handling.costs_to(self.goal)
        self.costs = costs if costs is not None and costs[unit.at] < inf else None

    def _errand(self, stop: Stop) -> float:
        """All that does not depend on the enemy's fire or its own."""
        at, costs = stop.at, self.costs
        away = float(distance(at, self.goal) if costs is None else min(costs[at], 1000.0))
        score = self.pull * (self.enough - away) if away > self.enough else 0.0
        if stop.rolls:
            score -= self.fall * stop.rolls
        if stop.going.top < 1:
            score -= _SUBMERGED * self.volley
        if away == 0:
            score += self.bonus
        if self.prone and stop.pace != "still":
            score += _ON_ITS_FEET * self.volley * (1 - self.slips)
        if at in self.shelled:
            score -= danger.risk(self.picture, self.unit, at)
        return score

    def _cool(self, stop: Stop) -> float:
        """The share of its fire that the heat of the move leaves it."""
        made = self.power.heat
        short = made - self.spare + stop.heat
        return max(0.2, 1 - _FOR_HEAT * short / made) if made and short > 0 else 1.0

    def glance(self, stops: list[Stop]) -> list[float]:
        """A rough score for each, by its cover and its range to the nearest enemy alone.

        This is the hottest loop of a battle. What a kind of move has in common is worked out once.
        """
        if not self.foes:
            return [self._errand(stop) for stop in stops]
        foe, scores, kinds = self.foes[0], [], dict[int, _Terms]()
        takes = _OPEN_GROUND * self.wary
        for stop in stops:
            kind = stop.going.cover + 8 * (
                stop.heat + 32 * stop.hexes + 1024 * (stop.pace == "ran")
            )
            terms = kinds.get(kind)
            if terms is None:
                terms = kinds[kind] = self._terms(stop, foe)
            ours, gives, theirs = terms
            away = distance(stop.at, foe.at)
            hexes = away if foe.settled else foe.range_from(away)
            score = ours[hexes] * gives if hexes < len(ours) else 0.0
            if away <= 2 and foe.settled:
                score = self._up_close(stop, foe, away, score)
            if hexes < len(theirs):
                share = _AT_THE_NEAREST if away <= foe.nearest else _AT_ANOTHER
                score -= theirs[hexes] * takes * share
            scores.append(score + self._errand(stop))
        return scores

    def _evasion(self, stop: Stop) -> int:
        return self.handling.evading(stop.hexes, stop.pace == "jumped") + stop.going.cover

    def _terms(self, stop: Stop, foe: Foe) -> "_Terms":
        ours = self.power.by_range(self.aim + self.paces[stop.pace] + foe.evasion)
        return ours, self._cool(stop) * foe.worth, foe.fire(self._evasion(stop))

    def _up_close(self, stop: Stop, foe: Foe, away: int, given: float) -> float:
        given += self.kick * 0.7 * foe.worth * (away == 1)
        behind = angles.off_the_bow(foe.at, foe.unit.facing, stop.at) > angles.REAR
        return given * foe.behind if behind else given

    def has_a_shot(self, stop: Stop) -> bool:
        """Whether it would face and see one of the nearest enemies."""
        for foe in self.foes[:2]:
            if stop.spare < 2 and stop.at != foe.at:
                degrees = bearing(stop.at, foe.at)
                if angles.off(degrees, stop.facing) - 60 * stop.spare > self.sweep:
                    continue
            if not self.board.look(stop.at, foe.at, stop.going.top, foe.top).blocked:
                return True
        return False

    def weigh(self, stop: Stop) -> tuple[float, int]:
        """Its score, and the way that it had best face there."""
        score, cool = self._errand(stop), self._cool(stop)
        evasion = self._evasion(stop)
        duels = [self._duel(stop, foe, evasion, cool) for foe in self.foes]
        if not any(duel.given or duel.taken for duel in duels):
            onward = self._onward(stop.at)
            facing = stop.turned(onward)
            return score - self.pull * angles.off(60.0 * onward, facing) / 60, facing
        mark = threat = duels[0]
        for duel in duels:
            mark = duel if duel.given + duel.kick > mark.given + mark.kick else mark
            threat = duel if duel.taken > threat.taken else threat
        facing, guarded = stop.turned(mark.way), stop.turned(threat.way)
        best = self._facing(duels, facing)
        other = self._facing(duels, guarded) if guarded != facing else best
        return (score + other, guarded) if other > best else (score + best, facing)

    def _onward(self, at: Hex) -> int:
        costs = self.costs
        ahead = min(self.board.neighbours(at), key=costs.__getitem__) if costs else self.goal
        return angles.heading(at, ahead) if ahead != at else self.unit.facing

    def _duel(self, stop: Stop, foe: Foe, evasion: int, cool: float) -> "_Duel":
        at, lie = stop.at, stop.going
        away = distance(at, foe.at)
        duel = _Duel(foe, away, bearing(at, foe.at) if away else 60.0 * stop.facing)
        hexes = away if foe.settled else foe.range_from(away)
        if hexes > max(self.power.reach, foe.reach, 1):
            return duel
        sight = self.board.look(at, foe.at, lie.top, foe.top)
        blocked = sight.blocked or away > self.unit.reach
        seen = 0.0 if blocked else 1.0
        if not foe.settled:
            seen = (_COMES_IN_SIGHT if blocked else 1.0) * foe.trust
        if seen and lie.top > 0:
            ours = self.aim + self.paces[stop.pace] + foe.evasion + sight.hindrance
            theirs = evasion + sight.hindrance
            if foe.settled and foe.upright:
                ours += _LEGS * (foe.wades or self._screened(foe.at, duel.way + 3, lie.level))
            if self.kick and (lie.depth == 1 or self._screened(at, duel.way, foe.level)):
                theirs += _LEGS if foe.settled else 1
            duel.given = seen * self.power.at(hexes, ours) * cool
            duel.taken = seen * foe.fire(theirs)[hexes] if hexes <= foe.reach else 0.0
        upright = not self.prone or stop.pace != "still"
        if foe.settled and away == 1 and -1 <= foe.level - lie.level <= 0 and upright:
            number = self.unit.spec.piloting - 2 + self.paces[stop.pace] + foe.evasion
            duel.kick = _KICKS * self.kick * chance(number)
        if foe.upright and (away == 1 if foe.settled else away <= foe.closes + 1):
            duel.taken += _IS_KICKED * foe.kick * chance(4 + evasion) * (1 if foe.settled else 0.5)
        duel.taken *= _AT_THE_NEAREST if away <= foe.nearest else _AT_ANOTHER
        worth = foe.worth
        if foe.settled:
            angle = angles.off(duel.bearing + 180, foe.unit.facing)
            duel.taken *= angles.bears(foe.sweep, angle)
            worth *= foe.behind if angle > angles.REAR else 1
        duel.given, duel.kick = duel.given * worth, duel.kick * worth
        return duel

    def _screened(self, at: Hex, way: int, other: int) -> bool:
        """Whether a rise hides a Mek's legs from somebody at that level, in that direction."""
        terrain, ahead = self.board.terrain, self.board.scatter(at, way % 6, 1)
        if ahead is None:
            return False
        rise = terrain[ahead].level + (terrain[ahead].height if terrain[ahead].building else 0)
        return other < rise == terrain[at].level + 1

    def _facing(self, duels: list["_Duel"], facing: int) -> float:
        best = rest = taken = 0.0
        for duel in duels:
            angle, foe = angles.off(duel.bearing, facing), duel.foe
            exposed = 1.0 if angle > angles.REAR else 0.0
            if not foe.settled:  # he can work round it, the more so from close by
                angle += min(60.0, 20.0 * foe.run / max(1, duel.away))
                exposed = max(exposed, _OUTFLANKED * (duel.away + 3 <= foe.run or angle > 150))
            given = duel.given * angles.bears(self.sweep, angle) * (1 - angle / 3600)
            given += duel.kick * (angle <= angles.AHEAD)
            best, rest = max(best, given), rest + given
            taken += duel.taken * (1 + exposed * (self.behind - 1))
        return best + _OTHER_TARGETS * (rest - best) - self.wary * taken


# Its own fire by range, what a point of that is worth, and the enemy's fire.
_Terms = tuple[list[float], float, list[float]]


class _Duel:
    """With one enemy, from one hex. What it gives is in points, and what it takes in damage."""

    def __init__(self, foe: Foe, away: int, degrees: float) -> None:
        self.foe, self.away, self.bearing = foe, away, degrees
        self.way = int((degrees + 30) // 60) % 6
        self.given = self.kick = self.taken = 0.0


def _nearest(picture: Picture, unit: Unit) -> list[Foe]:
    foes = sorted(foes_of(picture), key=lambda foe: distance(foe.at, unit.at))[:_IN_MIND]
    bound = picture.lance.bound
    others = [bound.get(one.id, one.at) for one in picture.friends if one.id != unit.id]
    for foe in foes:
        foe.nearest = min([distance(at, foe.at) for at in others], default=1000)
    return foes


def _odds_against(picture: Picture) -> float:
    """By the enemies that it has met and not seen destroyed; never so low as to be careless."""
    memory = picture.lance
    if not memory.odds:
        theirs = sum([one.points for one in (*picture.seen.values(), *picture.view.last_seen)])
        memory.odds = max(0.2, theirs / (sum([one.points for one in picture.ours]) or 1))
    return memory.odds
