"""The first side's chances as a battle went on, found by playing on from the end of each turn."""

from collections import Counter
from collections.abc import Mapping

from sim.errors import Fault, InputError
from sim.formats.chances import Chances, TurningPoint
from sim.formats.log_file import Log
from sim.formats.results import Batch, Interval
from sim.formats.results_tables import Key, Outcome
from sim.lab import positions
from sim.lab.studies.intervals import ALPHA, Looks, paired, wilson, z_for
from sim.lab.studies.options import Options, check
from sim.lab.studies.plan import Plan, Recipe
from sim.lab.studies.runner import Study, run
from sim.lab.studies.tally import score_of
from sim.model.events import BattleEnded

BATTLES_A_TURN = 100
_LEAST_SWING = 0.1
_MOST_TURNING_POINTS = 3


def chances(log: Log, n: int, agents: Mapping[str, str], options: Options) -> Chances:
    """Every turn is played on with the same `n` seeds, which sharpens the changes between them."""
    check(options, n)
    turns, hindrance = positions.sound_turns(log)
    if not turns:
        raise InputError(Fault(f"no turn can be played on from: {hindrance}", log.source))
    scenario = log.header.scenario
    standing_in = positions.deputies(scenario, agents)
    cast = {**standing_in, **positions.chosen_agents(scenario, agents)}
    recipes = {str(t): Recipe(positions.position_in(log, t), (), cast) for t in range(turns)}
    study = _PlayOuts(Plan(recipes, options), n)
    run(study, options)
    side, scores = study.side, study.scores
    line = [wilson(sum(turn.values()), len(turn)) for turn in scores]
    end = log.events[-1]
    if not hindrance and isinstance(end, BattleEnded):
        result = 0.5 if end.winner is None else float(end.winner == side)
        line.append(Interval(result, result, result))
        scores.append(dict.fromkeys(scores[-1], result))
    warnings = positions.deputy_warnings(scenario, standing_in)
    warnings += [f"the chances stop at turn {turns - 1}: {hindrance}"] * bool(hindrance)
    if study.errors:
        first = study.errors[0]
        warnings.append(f"{len(study.errors)} battles ended in an error and are left out: {first}")
    return Chances(
        side=side,
        chances=line,
        turning_points=_turning_points(scores),
        battles=n,
        agents={name: cast.get(name, force.agent) for name, force in scenario.sides.items()},
        errors=len(study.errors),
        warnings=warnings,
    )


def _turning_points(scores: list[dict[int, float]]) -> list[TurningPoint]:
    """The largest swings that chance does not explain, with the 5% shared among the turns."""
    z, found = z_for(ALPHA / max(len(scores) - 1, 1)), []
    for turn in range(1, len(scores)):
        before, after = scores[turn - 1], scores[turn]
        change = paired(Counter(after[seed] - before[seed] for seed in after if seed in before), z)
        if abs(change.p) >= _LEAST_SWING:
            found.append(TurningPoint(turn, change, clear=not change.low <= 0 <= change.high))
    found.sort(key=lambda point: -abs(point.change.p))
    named = [point for point in found if point.clear][:_MOST_TURNING_POINTS] or found[:1]
    return sorted(named, key=lambda point: point.turn)


class _PlayOuts(Study[Batch]):
    KIND = "sweep"
    SEED_BY_SEED = False

    def __init__(self, plan: Plan, n: int) -> None:
        super().__init__(plan, Looks(n))
        self.side = plan.sides[0]
        self.scores: list[dict[int, float]] = [{} for _ in plan.variants]  # by turn, then by seed
        self.errors: list[str] = []

    def add(self, key: Key, outcome: Outcome) -> None:
        super().add(key, outcome)
        if outcome.battle.error:
            self.errors.append(outcome.battle.error)
        else:
            self.scores[key.variant][key.seed] = score_of(outcome.battle, self.side)

    def summary(self) -> Batch:
        return self.tallies[0].summary()
