"""A planted flaw, from the search that finds it to the pages that show it."""

import json
from pathlib import Path

import pytest

from sim.formats.results import read_results
from sim.lab.balance.study import balance
from sim.lab.why.findings import why
from sim.report.results_page import results_page

FLAWS = Path(__file__).parents[1] / "lab" / "flaws"


@pytest.fixture(scope="module")
def searched(tmp_path_factory):
    folder = tmp_path_factory.mktemp("way-round")
    by_the_plain = {"sides.blue.doctrine.route": "direct"}
    return folder, balance(
        FLAWS / "way-round.yaml", 420, overrides=by_the_plain, jobs=1, out=folder
    )


def test_an_unguarded_way_round_is_found_and_named(searched):
    folder, found = searched
    assert (found.verdict, found.default.high < 0.5) == ("blue", True)
    assert found.plans["blue"][0].text.startswith("blue goes round by the south edge")
    assert any("The way by the south edge is open to blue" in f.text for f in why(folder).findings)


def test_a_turn_too_few_is_named(sangar, tmp_path):
    sangar("batch", FLAWS / "late.yaml", "-n", 10, "--jobs", 1, "--out", tmp_path / "out")
    findings = json.loads(sangar("why", tmp_path / "out", "--json").out)["findings"]
    assert [finding["kind"] for finding in findings if "4 turns" in finding["text"]] == ["time"]


def test_where_no_value_is_even_it_says_where_the_lead_changes(sangar, tmp_path):
    search = ("--vary", "turns=3..5", "--budget", 210, "--jobs", 1, "--out", tmp_path / "out")
    told = sangar("balance", FLAWS / "late.yaml", *search).out
    assert "the lead changes sides between turns=4 and turns=5." in told


def test_the_pages_draw_the_routes_and_the_findings(searched, sangar, visit):
    folder, found = searched
    (folder / "report.html").write_text(results_page(read_results(folder)), "utf-8")
    page = visit(folder / "report.html")
    routes = [route for mix in found.plans.values() for plan in mix for route in plan.routes]
    assert page.locator("polyline.route").count() == len(routes) > 0
    assert page.locator("#findings li").count() == len(why(folder).findings) > 0
    assert [page.locator(f".start.side-{side}").count() for side in (0, 1)] == [2, 6]  # crews too
    assert page.locator("figure canvas").count() == 3
    sangar("why", folder)
    page = visit(folder / "why.html")
    assert page.locator("#findings li").count() == len(why(folder).findings)
    assert page.locator("figure canvas").count() == 2
