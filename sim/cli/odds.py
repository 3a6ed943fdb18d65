"""`sangar odds`."""

from typing import Annotated, Any

import msgspec
import typer

from sim.cli import common
from sim.errors import Fault, InputError
from sim.lab.odds import Aim, in_scenario
from sim.lab.odds_plain import Question, on_the_plain
from sim.lab.odds_volley import face_to_face
from sim.report.odds_text import as_json, odds_lines
from sim.report.volley_text import volley_json, volley_lines

_PLAIN, _SCENARIO = "On an open plain", "In a scenario"
_FARTHEST = 100_000


def _option(text: str, panel: str | None = None, **more: Any) -> Any:
    return typer.Option(help=text, rich_help_panel=panel, **more)


def odds(
    weapon: Annotated[
        str | None, _option("A unit type, a direct weapon, oba-CALIBRE or demolition-charge.")
    ] = None,
    firer: Annotated[
        str | None, _option('A unit, such as "Atlas AS7-D", for the odds of each of its weapons.')
    ] = None,
    ammo: Annotated[str | None, _option("By default, the weapon's standard round.")] = None,
    mode: Annotated[
        str | None, _option("indirect, direct, flak or point-blank; placed or thrown.")
    ] = None,
    target: Annotated[
        str | None, _option("A type, name or unit file on the plain; a unit's id in a scenario.")
    ] = None,
    wind: Annotated[str | None, _option("Such as moderate-gale or storm.")] = None,
    light: Annotated[str | None, _option("Such as dusk or full-moon.")] = None,
    sky: Annotated[str | None, _option("Such as heavy-rain.")] = None,
    preset: Annotated[str | None, _option("Such as errata.")] = None,
    range: Annotated[int | None, _option("In hexes.", _PLAIN, min=0, max=_FARTHEST)] = None,
    gunnery: Annotated[int | None, _option("4 by default.", _PLAIN)] = None,
    skill: Annotated[int | None, _option("A machine's or band's ST + UM.", _PLAIN)] = None,
    moved: Annotated[str | None, _option("still, walked, ran or jumped.", _PLAIN)] = None,
    heat: Annotated[int | None, _option("A Mek's, as it fires.", _PLAIN, min=0, max=29)] = None,
    target_moved: Annotated[int | None, _option("In hexes.", _PLAIN, min=0, max=1000)] = None,
    target_jumped: Annotated[
        bool, typer.Option("--target-jumped", help="It jumped those hexes.", rich_help_panel=_PLAIN)
    ] = False,
    misses: Annotated[int | None, _option("Misses that a spotter watched.", _PLAIN, min=0)] = None,
    cover: Annotated[str | None, _option("sangar, foxhole, trench or terrain.", _PLAIN)] = None,
    altitude: Annotated[int | None, _option("Of a target in the air.", _PLAIN)] = None,
    scenario: Annotated[str | None, _option("A file, or a bundled name.", _SCENARIO)] = None,
    unit: Annotated[str | None, _option("The unit that fires.", _SCENARIO)] = None,
    at: Annotated[str | None, _option("The hex that it fires at.", _SCENARIO)] = None,
    seed: common.SeedOption = 0,
    agents: common.AgentOption = None,
    board: common.MapOption = None,
    sets: common.SetOption = None,
    json: common.JsonOption = False,
) -> None:
    """The exact chances of one shot, or of each of a unit's weapons."""
    conditions = {"weather.wind": wind, "weather.light": light, "weather.sky": sky}
    given = {key: value for key, value in (conditions | {"preset": preset}).items() if value}
    settings = [f"{key}={msgspec.json.encode(value).decode()}" for key, value in given.items()]
    settings += sets or ()
    quick: dict[str, Any] = {"range": range, "gunnery": gunnery, "skill": skill, "moved": moved}
    quick |= {"misses": misses, "cover": cover, "altitude": altitude, "heat": heat}
    quick |= {"target_moved": target_moved, "target_jumped": target_jumped or None}
    if scenario is not None:
        _refuse_any({"firer": firer}, "a scenario has its own units", "name one with --unit")
        _refuse_any(quick, "a scenario settles this itself", "change it with --set")
        if unit is None or (at is None) == (target is None):
            raise InputError(Fault("give --unit, and either --at or --target", "--scenario"))
        aim = Aim(at=at, target=target, weapon=weapon, ammo=ammo, mode=mode)
        loaded = common.scenario_from(scenario, agents, board, settings)
        answer = in_scenario(loaded, unit, aim, seed)
    else:
        placed = {"unit": unit, "at": at, "map": board, "agent": agents or None}
        _refuse_any(placed, "this needs a scenario", "add --scenario")
        if firer is not None:
            _refuse_any({"weapon": weapon}, "--firer fires all its weapons", "give one of the two")
            question = Question(weapon=firer, ammo=ammo, mode=mode, target=target, **quick)
            _show_volley(question, settings, json)
            return
        if weapon is None:
            fix = "try --weapon long-tom --range 85, --firer UNIT --target UNIT --range 6, or "
            fix += "--scenario S --unit U --at HEX"
            raise InputError(Fault("no shot is described", fix=fix))
        question = Question(weapon=weapon, ammo=ammo, mode=mode, target=target, **quick)
        answer = on_the_plain(question, settings)
    if json:
        common.print_json(as_json(answer))
    else:
        common.say(odds_lines(answer))


def _show_volley(question: Question, settings: list[str], json: bool) -> None:
    if question.target is None:
        raise InputError(Fault("--firer needs a target", "--target", fix="add --target ravelin"))
    answer = face_to_face(question, settings)
    if json:
        common.print_json(volley_json(answer))
    else:
        common.say(volley_lines(answer))


def _refuse_any(options: dict[str, Any], cause: str, fix: str) -> None:
    if given := [name for name, value in options.items() if value is not None]:
        raise InputError(*(Fault(cause, f"--{name.replace('_', '-')}", fix=fix) for name in given))
