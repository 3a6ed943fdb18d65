"""What comes of a salvo once it is aimed: the roll, the cluster table and the attack."""

from collections.abc import Iterable
from typing import Final

from sim.model.events import JamChanged, Remarked, ShotFired, ToHitRolled
from sim.model.figures import Modifier, Modifiers
from sim.model.forecast import Forecast
from sim.model.game import Game
from sim.model.ruleset import ShotRule
from sim.model.sheet_records import Locating, Salvo
from sim.model.shots import Attack, Blow, Shot
from sim.model.terms import band, counted, total
from sim.model.unit import Unit
from sim.rules.meks import arcs, bins, damage, electronics, families, salvos
from sim.rules.meks.body import SheetBody, body_of, confide, has_sheet
from sim.rules.meks.families import CLAUSE, FAMILIES
from sim.rules.meks.records import Source
from sim.rules.shared import aiming, seeing
from sim.rules.shared.forecasts import Aimed, at_least, under_house_rules
from sim.rules.shared.rolls import roll
from sim.rules.tacops import boresight, direct_fire

AMS: Final = "meks.ams"
_TOGETHER: Final = Locating(together=True)


def salvo_of(shot: Shot) -> Salvo:
    assert shot.salvo is not None
    return shot.salvo


def heat_of(salvo: Salvo) -> int:
    return salvo.weapon.heat * salvo.rounds


class SalvoRule(ShotRule):
    def commit(self, game: Game, unit: Unit, shot: Shot) -> None:
        body, salvo = body_of(unit), salvo_of(shot)
        unit.fired = unit.has_fired = True
        mount, body.twist = body.loadout.mounts[salvo.item], salvo.twist
        body.limbs_used |= {mount.location, mount.also}
        if not FAMILIES[mount.family].locks_on:
            _spend(game, unit, salvo)
        if salvo.spotter and has_sheet(game.units[salvo.spotter]):
            body_of(game.units[salvo.spotter]).spotting = True
        if salvo.linked < salvo.bracket:
            _test_the_link(game, unit, shot)
        if mount.family == "heavy-gauss" and body.loadout.is_mek and unit.pace != "still":
            key = "meks.piloting.heavy-gauss"
            weight = band(body.sheet.tons, unit.rules.meks_piloting_heavy_gauss_tons)
            body.recoils += (
                unit.rules.quote(key, unit.rules.meks_piloting_heavy_gauss[weight], "recoil"),
            )

    def resolve(self, game: Game, shot: Shot) -> Iterable[Attack]:
        unit, target, salvo = game.units[shot.unit], game.units[shot.target or ""], salvo_of(shot)
        (seeing.reveal if salvo.indirect else seeing.give_away)(game, unit)
        fired = ShotFired(unit.id, "weapon", shot.weapon, shot.at, target.id)
        # Nobody sees where indirect fire comes from, unless he sees the firer.
        game.mention(unit, fired) if salvo.indirect else game.emit(fired)
        seen_by = game.events[-1].seen_by
        if unit.tacops.boresight and not unit.tacops.shelled:
            boresight.spoil(game, unit)
        if not target.in_play or not _hits(game, unit, shot, seen_by):
            return ()
        return _strike(game, unit, target, shot)

    def forecast(self, known: Game, unit: Unit, shot: Shot) -> Forecast:
        target = known.units[shot.target or ""]
        attack = _attack(unit, target, shot, mean_points(known, unit, target, shot), None)
        return Aimed(known, [(at_least(total(shot.modifiers)), attack)])


def _test_the_link(game: Game, unit: Unit, shot: Shot) -> None:
    """The shot was aimed by what its side knows, but ECM that nobody has seen cuts C3 too."""
    body, salvo = body_of(unit), salvo_of(shot)
    away = electronics.nearest_link(game, unit, game.units[shot.target or ""], shot.range)
    bracket = band(away, salvos.ranges_of(salvo.weapon, salvo.ammo))
    terms: list[int] = unit.rules.tacops_to_hit_brackets
    if bracket > salvo.linked:
        body.unlinked = body.unlinked.changed(str(salvo.item), terms[bracket] - terms[salvo.linked])


def _spend(game: Game, unit: Unit, salvo: Salvo) -> None:
    body = body_of(unit)
    body.heat_made += heat_of(salvo)
    for index in salvo.draws:
        body.spend(index, min(1, body.shots[index]))
    if salvo.draws:
        bins.tell(game, unit, salvo.draws, "tacops.ammunition")


def _as_fired(game: Game, unit: Unit, shot: Shot) -> Modifiers:
    """Its terms, with those that could not be known when it was declared."""
    body, salvo, terms = body_of(unit), salvo_of(shot), shot.modifiers
    if salvo.linked < salvo.bracket:
        terms += counted(Modifier(body.unlinked.get(str(salvo.item), 0), "meks.ecm", "C3 jammed"))
    if body.spotting:
        terms = _with(terms, unit.rules.modifier("meks.indirect.spotting", "spotting"))
    if salvo.spotter and game.units[salvo.spotter].fired:
        terms = _with(
            terms, unit.rules.modifier("meks.indirect.spotter-attacks", "spotter attacks")
        )
    return terms


def _with(terms: Modifiers, term: Modifier) -> Modifiers:
    return terms if term in terms else terms + counted(term)


def _hits(game: Game, unit: Unit, shot: Shot, seen_by: tuple[str, ...]) -> bool:
    salvo, target, terms = salvo_of(shot), shot.target or "", _as_fired(game, unit, shot)
    family, number = FAMILIES[salvo.weapon.family], total(terms)
    dice = game.dice(unit.id, target).roll("to-hit")
    hit, clause = dice[0] + dice[1] >= number, "tacops.to-hit"
    event = ToHitRolled(unit.id, clause, shot.weapon, number, terms, dice, hit, shot.at, target)
    game.emit(event, seen_by)
    if dice[0] + dice[1] <= family.jams_on(unit.rules, salvo.rounds):
        body = body_of(unit)
        body.jammed |= {salvo.item}
        if salvo.weapon.family == "ultra":
            body.parts = body.parts.changed(f"seized {salvo.item}", 1)
        confide(game, unit, JamChanged(unit.id, "meks.rapid-fire", shot.weapon, salvo.item, True))
    if hit and family.locks_on:
        _spend(game, unit, salvo)
    return hit


def is_troopers(target: Unit) -> bool:
    """Infantry of the base game, whom each family has its own way of killing."""
    return target.type.men > 0 and target.plays_by.digs_in


def _cluster_terms(game: Game, unit: Unit, target: Unit, shot: Shot) -> Modifiers:
    salvo, rules = salvo_of(shot), unit.rules
    family, guidance = FAMILIES[salvo.weapon.family], salvo.ammo.guidance if salvo.ammo else None
    steered = guidance == "artemis" or salvo.weapon.family == "atm"
    jammed = steered and electronics.is_jammed(game, unit.side, shot.origin, shot.at)
    terms = family.cluster_terms(rules, salvo, jammed)
    if not guidance or not family.guided or salvo.indirect:
        return terms
    if salvos.homes_on_pod(game, unit.side, salvo.ammo, target):
        return (*terms, rules.modifier("meks.narc.cluster", "Narc pod"))
    body = body_of(unit)
    fitted = set(body.working("artemis")).intersection(body.loadout.mounts[salvo.item].linked)
    if guidance != "artemis" or not fitted or body.stealthy:
        return terms
    if jammed:
        return (*terms, Modifier(0, "meks.ecm", "Artemis jammed"))
    return (*terms, rules.modifier("meks.artemis.cluster", "Artemis"))


def mean_points(known: Game, unit: Unit, target: Unit, shot: Shot) -> float:
    """The damage of a hit on average, or the troopers that it kills. AMS is left out."""
    salvo, rules = salvo_of(shot), unit.rules
    family, at_mek = FAMILIES[salvo.weapon.family], target.type.kind == "mek"
    dice = 0 if at_mek else family.dice(rules, False)
    if is_troopers(target):
        dice += salvo.weapon.burst * salvo.rounds
        return family.troopers(rules, salvo) + dice * direct_fire.MEAN_DIE
    hits = float(rack := family.rack(salvo))
    if rack > 1 and not family.locks_on:
        hits = families.mean_hits(rules, rack, total(_cluster_terms(known, unit, target, shot)))
    return 0.0 if salvo.heats else salvo.damage * hits + dice * direct_fire.MEAN_DIE


def mean_felt(known: Game, unit: Unit, target: Unit, shot: Shot) -> float:
    """The same, as the ruleset's hooks leave it."""
    points = mean_points(known, unit, target, shot)
    if not (known.ruleset.damage and points):
        return points
    return under_house_rules(known, _attack(unit, target, shot, points, None), target).strength


def _strike(game: Game, unit: Unit, target: Unit, shot: Shot) -> list[Attack]:
    salvo, rules = salvo_of(shot), unit.rules
    family, at_mek = FAMILIES[salvo.weapon.family], target.type.kind == "mek"
    if is_troopers(target):
        dice = salvo.weapon.burst * salvo.rounds + family.dice(rules, False)
        lost = family.troopers(rules, salvo) + _throw(game, unit, target, dice, "troopers")
        return [_attack(unit, target, shot, lost, None)] if lost else []
    hits = _cluster(game, unit, target, shot)
    points = 0 if salvo.heats else salvo.damage * hits
    extra = _throw(game, unit, target, family.dice(rules, at_mek), "heat" if at_mek else "points")
    if at_mek and (salvo.heats or extra):
        target.plays_by.warm(game, target, salvo.damage if salvo.heats else extra)
    elif not at_mek:
        points += extra
    if hits and salvo.weapon.family == "narc":
        _attach_pod(game, unit, target, shot)
    if salvo.weapon.family in ("laser", "pulse-laser"):
        points = max(0, points - direct_fire.inhibited(game, unit, shot))
    if not points:
        return []
    return [_attack(unit, target, shot, points, _locating(game, unit, target, salvo))]


def _throw(game: Game, unit: Unit, target: Unit, dice: int, what: str) -> int:
    if not dice:
        return 0
    rolled = roll(game.dice(unit.id, target.id), "burst", count=dice)
    clause = "meks.infantry" if what == "troopers" else CLAUSE
    rolled.tell(game, target, clause, f"{rolled.final} {what}", by=unit.id)
    return rolled.final


def _cluster(game: Game, unit: Unit, target: Unit, shot: Shot) -> int:
    salvo, rules = salvo_of(shot), unit.rules
    family = FAMILIES[salvo.weapon.family]
    rack, engaged = family.rack(salvo), family.intercepted and _intercepts(game, target, shot)
    if rack == 1:
        return int(not (engaged and _shoots_down(game, unit, target)))
    if family.locks_on:
        thinned = rules.meks_ams_streak_roll + rules.meks_ams_cluster if engaged else 12
        return families.hits_on(rules, rack, thinned) if engaged else rack
    terms = _cluster_terms(game, unit, target, shot)
    if engaged:
        terms += (rules.modifier("meks.ams.cluster", "anti-missile system"),)
    rolled = roll(game.dice(unit.id, target.id), "cluster", terms)
    hits = families.hits_on(rules, rack, rolled.final)
    event = rolled.event(unit.id, "meks.cluster", f"{hits} of {rack} hit")
    game.mention(unit, event) if salvo.indirect else game.emit(event)
    return hits


def _intercepts(game: Game, target: Unit, shot: Shot) -> bool:
    """Each anti-missile system engages the first flight of the turn that hits from its arc."""
    body = target.body
    if not isinstance(body, SheetBody) or "shut-down" in target.status:
        return False
    for index in body.working("ams"):
        mount, angle = body.loadout.mounts[index], aiming.off_the_bow(target, shot.origin)
        loaded = [at for at in mount.bins if bins.usable(target, body, at)]
        ready = index not in body.ams_used and not salvos.why_dead(target, mount)
        if ready and (loaded or not mount.bins) and arcs.bears(target, mount, angle, body.twist):
            body.ams_used |= {index}
            _spend(game, target, Salvo(index, mount.weapon, 0, draws=tuple(loaded[:1])))
            game.mention(target, Remarked(AMS, "its anti-missile system fires", target.id))
            return True
    return False


def _shoots_down(game: Game, unit: Unit, target: Unit) -> bool:
    rolled = roll(game.dice(unit.id, target.id), "ams", count=1)
    downed: bool = rolled.final <= target.rules.meks_ams_kills_on
    outcome = "shot down" if downed else "it gets through"
    rolled.tell(game, target, AMS, outcome, target.rules.meks_ams_kills_on, unit.id)
    return downed


def _attach_pod(game: Game, unit: Unit, target: Unit, shot: Shot) -> None:
    body = target.body
    if not isinstance(body, SheetBody):
        return
    source = Source(unit.id, "meks.narc", aiming.aspect(target, shot.origin))
    location = damage.first_intact(target, damage.locate(game, target, source).location)
    if not (shot.legs_covered and location in body.loadout.legs):
        body.new_pods += (location,)
        text = f"a Narc pod clings to its {location.replace('-', ' ')}"
        game.report(target, Remarked("meks.narc", text, target.id))


def _locating(game: Game, unit: Unit, target: Unit, salvo: Salvo) -> Locating | None:
    if not salvo.location:
        return _TOGETHER if salvo.weapon.family == "mg-array" else None
    rolled = roll(game.dice(unit.id, target.id), "aimed-shot")
    least, most = unit.rules.meks_aimed_shot_strikes_on
    true: bool = least <= rolled.final <= most
    game.emit(rolled.event(unit.id, salvos.AIMED, "true to its aim" if true else "astray"))
    return Locating(location=salvo.location) if true else None


def _attack(
    unit: Unit, target: Unit, shot: Shot, points: float, locating: Locating | None
) -> Attack:
    salvo, rules = salvo_of(shot), unit.rules
    family = FAMILIES[salvo.weapon.family]
    blow: Blow = "burst" if salvo.weapon.burst else family.blow
    splashes = target.type.kind != "mek" and family.dice(rules, False)
    group = rules.meks_damage_group if splashes else family.group(rules, salvo)
    return Attack(
        by=unit.id,
        side=unit.side,
        clause=CLAUSE,
        blow="small-arms" if is_troopers(target) else blow,
        at=target.at,
        strength=points,
        origin=shot.origin,
        victims=(target.id,),
        group=max(1, group),
        burst=salvo.weapon.burst,
        indirect=salvo.indirect,
        legs_covered=shot.legs_covered,
        locating=locating,
    )
