"""Telling a log that meets a corrected rule from one that is damaged."""

import json
from pathlib import Path

import pytest
from msgspec.structs import replace

from sim import Battle, Move, load_scenario
from sim.cli import main
from sim.formats import catalogue, log_file
from sim.formats.clauses import clauses
from sim.formats.corrections import Correction, corrections
from sim.formats.log_file import read_log, write_log
from sim.lab import audit, corrected
from sim.lab.fight import fight
from sim.model.events import UnitMoved, all_events

OLD_LOGS = Path(__file__).parents[1] / "samples" / "corrected-1"  # each named for what it meets
WOODS = """\
format: 1
name: Woods
turns: 4
map: {size: 12x3, terrain: {0301-0303: {woods: light}}}
victory: {hexes: [{at: 0602}]}
sides:
  blue: {units: {mek: {type: reeve-mek, at: 0102}}}
  red: {agent: hold, units: {men: {type: rifle-platoon, at: 0902}}}
"""
DEARER = Correction(
    "dear-woods", "map.terrain", "Woods cost more.", events=("unit_moved",), terrain=("woods",)
)


@pytest.fixture
def replay(tmp_path, monkeypatch, capsys):
    """Replays a log in which woods cost one less than they do today, after an edit."""
    (tmp_path / "woods.yaml").write_text(WOODS)
    key, path = "map.terrain.light-woods.mek", tmp_path / "old.jsonl"
    cheaper = [f"rules.{key}={catalogue.figures()[key] - 1}"]
    battle = Battle(load_scenario(tmp_path / "woods.yaml", overrides=cheaper), 1)
    while decision := battle.decision:
        if (battle.turn, decision.unit, decision.kind) == (2, "mek", "move"):
            battle.act(Move("mek", ("0202", "0302")))
        else:
            battle.act(battle.view().legal_orders()[-1 if decision.kind == "fire" else 0])
    write_log(path, battle.scenario, 1, battle.events)
    written = path.read_text()

    def call(edit=lambda lines: None, listed=(DEARER,), options=()):
        lines = [json.loads(line) for line in written.splitlines()]
        del lines[0]["scenario"]["figures"][key]
        lines[0].pop("corrections", None)
        edit(lines)
        path.write_text("".join(json.dumps(line) + "\n" for line in lines))
        monkeypatch.setattr(corrected, "corrections", lambda: listed)
        with pytest.raises(SystemExit) as stop:
            main(["replay", str(path), *options])
        return stop.value.code or 0, "".join(capsys.readouterr())

    return call


def last(lines, kind):
    return next(line for line in reversed(lines) if line.get("event") == kind)


def test_the_correction_is_named_and_the_log_is_whole(replay):
    code, out = replay()
    assert code == 0
    assert "is whole" in out
    assert "dear-woods [map.terrain]: Woods cost more." in out
    assert "damaged" not in out
    answer = json.loads(replay(options=["--json"])[1])
    assert (answer["replays"], answer["damaged"]) == (False, False)
    assert answer["divergence"]["corrections"][0]["name"] == "dear-woods"
    code, out = replay(options=["--side", "blue"])
    assert "dear-woods" in out
    assert "The battle ends" in out


@pytest.mark.parametrize(
    "other", [{"terrain": ("water",)}, {"events": ("sighted",)}, {"quotes": ("flak",)}]
)
def test_a_correction_that_does_not_fit_is_not_blamed(replay, other):
    code, out = replay(listed=(Correction("other", "map.terrain", "Other.", **other),))
    assert (code, "other" in out) == (1, False)


@pytest.mark.parametrize(
    "edit",
    [
        lambda lines: lines[0].update(corrections=1),  # it was written with the correction in force
        lambda lines: lines.pop(),
        lambda lines: lines[-1]["points"]["red"].update(hexes=9),
        lambda lines: lines[-1].update(winner="red"),
        lambda lines: lines.remove(last(lines, "turn_began")),
        lambda lines: last(lines, "to_hit_rolled").update(number=30),
        lambda lines: lines.insert(-2, {"event": "nonsense"}),
    ],
)
def test_damage_is_still_damage_before_or_after_a_correction(replay, edit):
    code, out = replay(edit)
    assert (code, "is whole" in out) == (1, False)


def test_other_dice_are_damage_whatever_has_been_corrected(replay):
    def load_the_dice(lines):
        began = next(line for line in lines if line.get("event") == "turn_began")
        began["dice"]["blue"][0] = began["dice"]["blue"][0] % 6 + 1

    assert replay(load_the_dice, listed=(Correction("all", "map.terrain", "Anything."),))[0] == 1


@pytest.mark.parametrize("name", ["outpost", "siege", "flak-alley"])
def test_a_sound_log_passes_the_audit(name, tmp_path):
    fight(load_scenario(name), 2, tmp_path / "log.jsonl")
    log = read_log(tmp_path / "log.jsonl")
    assert audit.first_flaw(log) is None
    assert log.header.corrections == len(log_file.corrections())


def test_each_listed_correction_names_real_things_and_does_not_fit_everything():
    kinds = {kind.__struct_config__.tag for kind in all_events()} | {"refused", "set-up"}
    for one in corrections():
        assert one.clause in clauses(), one.name
        assert kinds.issuperset(one.events), one.name
        assert catalogue.figures().keys() >= set(one.figures), one.name
        assert one.quotes or one.terrain or one.figures, one.name


@pytest.mark.parametrize("name", sorted(path.name.split(".")[0] for path in OLD_LOGS.iterdir()))
def test_a_log_of_the_first_release_opens_whole_and_names_its_correction(name, capsys):
    with pytest.raises(SystemExit) as stop:
        main(["replay", str(OLD_LOGS / f"{name}.jsonl.gz"), "--json"])
    answer = json.loads(capsys.readouterr().out)
    assert (stop.value.code or 0, answer["damaged"]) == (0, False)
    assert name in [one["name"] for one in answer["divergence"]["corrections"]]


def excuses(tmp_path, wader, change):
    """What is blamed when the tank's step, well away from the water, is not as logged."""
    terrain = "{0301-0303: {woods: light}, 0102: {water: 1}}"
    units = f"a: {{type: {wader}, at: 0102}}, tank: {{type: mastiff-tank, at: 0501, facing: S}}"
    text = WOODS.replace("{0301-0303: {woods: light}}", terrain)
    text = text.replace("mek: {type: reeve-mek, at: 0102}", units)
    (tmp_path / "ford.yaml").write_text(
        text + "unit_types: {boat: {like: lurcher-car, motive: hover}}"
    )
    battle = Battle(load_scenario(tmp_path / "ford.yaml"), 1)
    header = replace(log_file.header_for(battle.scenario, 1), corrections=0)
    step = UnitMoved("tank", "tacops.movement", "0502", spent=1, seen_by=("blue",))
    found = corrected.explaining(header, battle.events, [replace(step, **change), step], "", "")
    return [one.name for one in found]


def test_a_mek_in_water_excuses_what_is_seen_differently_and_nothing_else(tmp_path):
    assert excuses(tmp_path, "reeve-mek", {"seen_by": ("blue", "red")}) == ["wading"]
    assert excuses(tmp_path, "reeve-mek", {"spent": 0}) == []
    assert excuses(tmp_path, "boat", {"seen_by": ("blue", "red")}) == []
