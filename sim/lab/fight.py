"""One battle between a scenario's agents."""

from pathlib import Path

from sim.engine.battle import Battle
from sim.engine.driver import play
from sim.formats import journal
from sim.formats.log_file import header_for, open_log
from sim.lab.players import make_agents
from sim.model.scenario import Scenario


def fight(scenario: Scenario, seed: int, log: Path | None = None, explain: bool = False) -> Battle:
    """The log is written a turn at a time, so that a crash leaves all but the last of it."""
    agents = make_agents(scenario, seed, explain)
    battle = Battle(scenario, seed)
    if log is None:
        play(battle, agents)
        if journal.traced_from():
            journal.Journal(scenario.name, seed).tell(battle.events)
        return battle
    with open_log(log, header_for(scenario, seed)) as writer:
        written = turn = 0

        def catch_up(battle: Battle, now: bool = False) -> None:
            nonlocal written, turn
            if now or battle.turn != turn:
                fresh, written, turn = battle.events[written:], len(battle.events), battle.turn
                writer.write(fresh)

        try:
            play(battle, agents, catch_up)
        finally:
            catch_up(battle, now=True)
    return battle
