"""`sangar why LOG`."""

from pathlib import Path

import msgspec

from sim.cli import common
from sim.cli.playing_on import agents_by_side
from sim.cli.studies import showing_progress
from sim.formats.log_file import read_log
from sim.lab.chances import BATTLES_A_TURN, chances
from sim.report.chances_text import chances_lines, with_stories


def why_log(
    path: Path,
    n: int | None,
    html: Path | None,
    agents: list[str] | None,
    jobs: int | None,
    force: bool,
    as_json: bool,
) -> None:
    log, battles = read_log(path), BATTLES_A_TURN if n is None else n
    with showing_progress(None) as progress:
        found = chances(log, battles, agents_by_side(agents), {"jobs": jobs, "progress": progress})
    found = with_stories(found, log)
    common.warn_of(found.warnings)
    if not as_json:  # before the page, which may fail to be written
        common.say(chances_lines(found, log))
    if html:
        from sim.cli.replay import caution_about
        from sim.report.pages import write_page
        from sim.report.replay_page import replay_page

        write_page(html, replay_page(log, warning=caution_about(log), chances=found), force)
        common.warn(f"Wrote {html}; open it in a browser.")
    if as_json:
        common.print_json({**msgspec.to_builtins(found), "html": html and str(html)})
    if found.errors:
        raise SystemExit(common.FAILED)
