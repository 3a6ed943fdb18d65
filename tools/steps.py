"""The environment's steps a second, side by side with another install's.

python tools/steps.py [OTHER_PYTHON]
"""

import subprocess
import sys
import time
from statistics import median

MATCHES = (("benchmark", None), ("benchmark", "hold"), ("outpost", None))
WARM_UP, EPISODES, ROUNDS = 6, 6, 3


def rate(scenario: str, opponent: str | None) -> float:
    """Random legal actions, with an observation and a mask at every step; in CPU time."""
    import numpy as np

    import sim

    env, rng = sim.rl_env(scenario, opponent=opponent), np.random.default_rng(0)
    for seed in range(WARM_UP + EPISODES):
        if seed <= WARM_UP:
            steps, start = 0, time.process_time()
        env.reset(seed=seed)
        for _ in env.agent_iter():
            seen, _, over, _, _ = env.last()
            legal = np.flatnonzero(seen["action_mask"])
            env.step(None if over else legal[rng.integers(len(legal))])
            steps += not over
    return steps / (time.process_time() - start)


def main() -> None:
    if sys.argv[1:2] == ["--match"]:
        print(rate(*MATCHES[int(sys.argv[2])]))
        return
    pythons = [sys.executable, *sys.argv[1:]]
    for place, (scenario, opponent) in enumerate(MATCHES):
        commands = [[python, __file__, "--match", str(place)] for python in pythons]
        rounds = [[float(subprocess.check_output(c)) for c in commands] for _ in range(ROUNDS)]
        rates = [median(column) for column in zip(*rounds, strict=True)]
        others = "".join(f"; {rates[0] / other:.1f} times {other:,.0f}" for other in rates[1:])
        print(f"{scenario}, opponent {opponent}: {rates[0]:,.0f} steps a second{others}")


if __name__ == "__main__":
    main()
