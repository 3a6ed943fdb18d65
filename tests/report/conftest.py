import shutil
from types import SimpleNamespace

import pytest
from support.witnessed import witnessed

from sim.cli.app import main
from sim.formats.log_file import read_log
from sim.report.replay_page import replay_page

FLAGS = (
    "--disable-gpu --disable-quic --no-first-run --disable-background-networking "
    "--disable-component-update --disable-sync"
)

# Its names mean something to HTML or to JavaScript, and one unit is never seen.
AWKWARD = r"""
name: "<i>Awkward</i> {{ 7 * 7 }}"
turns: 3
map: {size: 12x8, terrain: {1208: {woods: heavy}}, sangars: [0904]}
sides:
  blue:
    agent: random
    units:
      "</script><b>x": {type: long-tom, at: 0102, ammo: {he: 9}}
      __proto__: {type: german-squad, at: 0204}
  red:
    agent: hold
    units:
      post: {type: british-squad, at: 0904}
      lurker: {type: british-squad, at: 1208, hidden: true}
"""


@pytest.fixture(scope="session")
def fought(tmp_path_factory):
    """One battle with something of everything: its log, and the engine's state at each turn."""
    log = tmp_path_factory.mktemp("fought") / "battle.jsonl"
    battle, states = witnessed(pytest.MonkeyPatch(), 1, log)
    return SimpleNamespace(log=log, battle=battle, states=states)


@pytest.fixture
def sangar(capsys):
    def run(*arguments):
        try:
            main([str(argument) for argument in arguments])
        except SystemExit as stop:
            out, err = capsys.readouterr()
            return SimpleNamespace(code=stop.code or 0, out=out, err=err)

    return run


@pytest.fixture
def awkward(tmp_path):
    path = tmp_path / "awkward.yaml"
    path.write_text(AWKWARD)
    return path


@pytest.fixture(scope="module")
def browser():
    chromium = shutil.which("chromium")
    if not chromium:
        pytest.skip("the pages are tested in a browser, and there is no `chromium` on PATH")
    api = pytest.importorskip("playwright.sync_api")
    with api.sync_playwright() as driver:
        yield driver.chromium.launch(executable_path=chromium, args=FLAGS.split())


@pytest.fixture
def visit(browser):
    """Opens a page. Any console error or request fails the test that caused it."""
    pages, trouble = [], []

    def go(path, place="", **device):
        page = browser.new_page(**device)
        pages.append(page)
        page.set_default_timeout(20_000)
        page.on("pageerror", lambda error: trouble.append(error))
        page.on("console", lambda message: trouble.append(message.text))
        page.on("request", lambda r: r.url.startswith(path.as_uri()) or trouble.append(r.url))
        page.goto(path.as_uri() + place)
        return page

    yield go
    for page in pages:
        page.close()
    assert trouble == []


@pytest.fixture(scope="session")
def battle_page(fought):
    path = fought.log.with_suffix(".html")
    path.write_text(replay_page(read_log(fought.log)), encoding="utf-8")
    return path
