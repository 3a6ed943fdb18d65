"""The bundled rule cases, and the catalogue of clauses that they cover."""

import re
from collections import Counter
from pathlib import Path

import pytest
from msgspec.structs import replace

from sim.formats import catalogue
from sim.formats.case_index import cases_by_clause, index_path, index_text
from sim.formats.clauses import clauses
from sim.lab.case_play import play_case
from sim.lab.cases import check_case, load_all
from sim.model.events import UnitHarmed
from sim.model.figures import clause_of
from sim.model.sheet import Item, Sheet, Weapon
from sim.report.case_text import failure_lines
from sim.report.rule_text import manual
from sim.rules.tacops import ordnance

ROOT = Path(__file__).parents[1]
CASES = load_all()


@pytest.mark.parametrize("case", CASES, ids=lambda case: f"{Path(case.source).stem}: {case.name}")
def test_case(case):
    played = check_case(case)
    assert not played.mismatches, "\n".join(failure_lines(played))


def test_a_battle_asks_for_every_order_that_a_case_has_accepted():
    """A battle skips the units that seem to have no choice, and must be right about that."""
    legal = [case for case in CASES if case.orders and not any(o.refused for o in case.orders)]
    assert len(legal) > 300
    unasked = [case.name for case in legal if play_case(case, ask_all=False).ungiven]
    # Rifles with no enemy in sight are the stated exception (turn.initiative).
    assert unasked == ["A miss does not tell the squad that a band is hiding in the hex"]


def test_every_clause_has_two_cases():
    counts = Counter(name for case in CASES for name in set(case.clauses))
    assert [name for name in clauses() if counts[name] < 2] == []


def test_every_figure_and_every_clause_that_the_rules_cite_is_in_the_catalogue():
    families = "|".join({name.split(".")[0] for name in clauses()})
    files = [*(ROOT / "sim" / "rules").rglob("*.py"), *(ROOT / "sim" / "engine").glob("*.py")]
    source = "".join(path.read_text("utf-8") for path in files if "odds" not in path.parts)
    cited = set(re.findall(rf'"((?:{families})\.[a-z][a-z-]+)"', source))
    assert (cited | set(map(clause_of, catalogue.figures()))) - clauses().keys() == set()


def test_the_index_and_the_manual_are_current():
    assert cases_by_clause().keys() == clauses().keys()
    assert index_path().read_text("utf-8") == index_text(CASES), "run `make generated`"
    assert (ROOT / "docs" / "rules.md").read_text("utf-8") == manual(), "run `make generated`"


def with_a_sheet(unit_type, figures):
    """The same gun as a vehicle with a record sheet that mounts nothing else."""
    piece = ordnance.piece_of(figures, unit_type)
    if piece is None or unit_type.kind not in ("vehicle", "towed"):
        return unit_type
    gun = Weapon(name=piece, family="artillery", nature="artillery", piece=piece)
    sheet = Sheet(
        name=piece,
        layout="vehicle",
        tons=unit_type.tons,
        walk=unit_type.speed or 1,
        motive=unit_type.motive or "tracked",
        armour=unit_type.armour,
        structure=dict.fromkeys(unit_type.armour, 5),
        items=(Item(location="front", weapon=gun),),
    )
    return replace(unit_type, kind="vehicle", speed=sheet.walk, motive=sheet.motive, sheet=sheet)


def test_a_gun_on_a_record_sheet_passes_the_cases_of_the_artillery_text():
    """But for those in which the gun is hurt, for there a sheet differs."""
    text = ("ordnance.", "indirect.", "direct.", "flak.", "point-blank.", "counter-battery.")
    tried, failed = set(), []
    for case in CASES:
        named = [name for name in case.clauses if name.startswith(text)]
        if not named or any(one.sheet for one in case.scenario.unit_types.values()):
            continue
        scenario = case.scenario
        types = {n: with_a_sheet(one, scenario.figures) for n, one in scenario.unit_types.items()}
        played = check_case(replace(case, scenario=replace(scenario, unit_types=types)))
        guns = {unit.id: unit for unit in played.game.units.values() if unit.type.sheet}
        hurt = any(isinstance(e, UnitHarmed) and e.unit in guns for e in played.game.events)
        hurt = hurt or any(gun.spec.state and gun.spec.state.criticals for gun in guns.values())
        if guns and not hurt:
            tried.update(named)
            failed += failure_lines(played) if played.mismatches else []
    assert not failed, "\n".join(failed)
    assert tried == {name for name in clauses() if name.startswith(text)}
