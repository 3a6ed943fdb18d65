import gzip
import json
from pathlib import Path

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from sim import InputError, load_scenario
from sim.formats import log_file
from sim.formats.log_file import read_log
from sim.lab.fight import fight
from sim.lab.replay import verify

SAMPLE = Path(__file__).parents[1] / "samples" / "log-1.jsonl.gz"


@pytest.fixture(scope="module")
def folder(tmp_path_factory):
    return tmp_path_factory.mktemp("logs")


@pytest.fixture(scope="module")
def lines(folder):
    fight(load_scenario("outpost", overrides=["turns=3"]), 5, folder / "whole.jsonl")
    return (folder / "whole.jsonl").read_bytes().splitlines(keepends=True)


def read(folder, data):
    (folder / "edited.jsonl").write_bytes(data if isinstance(data, bytes) else b"".join(data))
    return read_log(folder / "edited.jsonl")


def test_a_log_has_a_header_then_events_and_no_clock(lines):
    header, *events = map(json.loads, lines)
    assert header.keys() - {"corrections"} == {"format", "seed", "version", "scenario", "order"}
    assert header["scenario"].keys() >= {"map", "unit_types", "figures"}
    assert all(event.keys() >= {"event", "turn", "phase"} for event in events)
    assert events[-1]["event"] == "battle_ended"


def test_the_digest_is_the_same_with_or_without_a_log_or_notes(folder):
    scenario = load_scenario("outpost", overrides=["turns=3"])
    explained = fight(scenario, 5, folder / "explained.jsonl", explain=True)
    assert explained.result.digest == fight(scenario, 5).result.digest
    assert verify(read_log(folder / "explained.jsonl")) is None


@pytest.mark.parametrize(
    "save",
    [
        lambda data: data,
        gzip.compress,
        lambda data: data.replace(b"\n", b"\r\n"),
        lambda data: data.replace(b"\n", b"\n\n"),
        lambda data: data.decode().encode("utf-16"),
        lambda data: b"\xef\xbb\xbf" + data.rstrip(),
    ],
)
def test_a_log_replays_however_it_was_saved(folder, lines, save):
    assert verify(read(folder, save(b"".join(lines)))) is None


def test_a_removed_line_is_reported_where_it_stood(folder, lines):
    scenario = read(folder, lines).header.scenario
    for index in range(1, len(lines) - 1, 7):
        divergence = verify(read(folder, lines[:index] + lines[index + 1 :]), scenario)
        # Without an order's line, the replay can agree for as long as a pass would do the same.
        late = b'"ordered"' in lines[index] or lines[index] == lines[index + 1]
        harmless = b'"pre-designate"' in lines[index] or b'"order":"pass"' in lines[index]
        if not harmless:  # those may never come to matter
            assert divergence.line >= index + 1 if late else divergence.line == index + 1


def test_a_changed_die_is_reported_with_both_versions(folder, lines):
    index = next(i for i, line in enumerate(lines) if b'"to_hit_rolled"' in line)
    event = json.loads(lines[index])
    rolled = tuple(event["dice"])
    event["dice"][0] = rolled[0] % 6 + 1
    edited = [*lines[:index], json.dumps(event).encode() + b"\n", *lines[index + 1 :]]
    divergence = verify(read(folder, edited))
    assert divergence.line == index + 1
    assert (divergence.logged.dice, divergence.replayed.dice) == (tuple(event["dice"]), rolled)


@pytest.mark.parametrize(("tail", "line"), [(0, 60), (15, 61)])
def test_a_cut_log_reads_as_far_as_it_goes_and_says_where(folder, lines, tail, line):
    log = read(folder, [*lines[:60], lines[60][:tail]])
    assert len(log.events) == 59
    divergence = verify(log)
    assert (divergence.line, "cut off" in divergence.cause) == (line, True)


def test_a_cut_gzip_reads_as_far_as_it_goes(folder, lines):
    log = read(folder, gzip.compress(b"".join(lines))[:-400])
    assert 0 < len(log.events) < len(lines) - 1
    assert "cut off" in log.damage.cause


def test_a_log_that_unpacks_past_the_limit_is_refused(folder, monkeypatch):
    monkeypatch.setattr(log_file, "MOST_BYTES", 10_000)
    with pytest.raises(InputError, match="unpacks to more than the limit"):
        read(folder, gzip.compress(b" " * 10_001))


@pytest.mark.parametrize(
    ("tail", "what"), [(b"\n" * 500_000, "lines"), (b"[]," * 2_500_000, "values")], ids=len
)
def test_a_log_of_many_tiny_things_is_refused_before_it_is_parsed(folder, lines, tail, what):
    with pytest.raises(InputError, match=f"more than the limit of .* {what}"):
        read(folder, [lines[0], tail])


def test_a_later_format_is_refused(folder):
    with pytest.raises(InputError, match=r"edited\.jsonl:1: this is log format 2"):
        read(folder, b'{"format":2}\n')


def test_the_stored_sample_of_format_1_opens_whole():
    log = read_log(SAMPLE)
    assert log.damage is None
    assert len(log.events) == len(gzip.decompress(SAMPLE.read_bytes()).splitlines()) - 1


@settings(max_examples=40, derandomize=True, deadline=None, database=None)
@given(data=st.data())
def test_a_damaged_log_gives_an_answer_or_a_clean_error(folder, lines, data):
    whole = bytearray(b"".join(lines))
    place = data.draw(st.integers(0, len(whole) - 1))
    whole[place : place + data.draw(st.integers(0, 3))] = data.draw(
        st.sampled_from([b"", b"0", b"99", b"-", b'"', b"\xff", b"\n", b"[", b"x"])
    )
    try:
        divergence = verify(read(folder, bytes(whole)))
    except InputError as error:
        assert "edited.jsonl" in str(error) or "Outpost" in str(error)
    else:
        assert divergence is None or divergence.line >= 1
