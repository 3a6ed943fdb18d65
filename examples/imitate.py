"""Learn the benchmark from `scripted`'s games, with numpy alone, and write `pupil.npz`.

python examples/imitate.py [GAMES]
sangar batch benchmark --agent blue=examples/imitate.py:Pupil --agent red=random
"""

import sys
from functools import cache
from random import Random

import numpy as np

import sim
from sangar_agents.scripted import Scripted

FILE = "pupil.npz"
SEEN = 969  # the tables of units and objectives; on one map, the window adds little
HIDDEN, EPOCHS, BATCH, RATE = 128, 8, 256, 0.003
SLIPS = 0.05  # of the steps are random, so that it also sees how to recover from a mistake
FIRST_SEED = 1_000_000  # far from the seeds that it is scored on


def lessons(games, rng):
    """At each real choice of the teacher's: what it saw, what it might do, and what it did."""
    for game in range(games):
        opponent, side = ("random", "hold", "scripted")[game % 3], ("blue", "red")[game % 2]
        env, teacher = sim.rl_env("benchmark", opponent=opponent, side=side), Scripted(Random(game))
        env.reset(seed=FIRST_SEED + game)
        while decision := env.battle.decision:
            seen = env.observe(side)
            legal = np.flatnonzero(seen["action_mask"])
            action = env.action(teacher.decide(env.battle.view(), decision))
            if len(legal) > 1:
                yield seen["observation"][:SEEN].copy(), np.packbits(seen["action_mask"]), action
            env.step(rng.choice(legal) if rng.random() < SLIPS else action)


def forward(net, seen, mask):
    """A network with one hidden layer gives a score to each legal action."""
    hidden = np.maximum(seen @ net["inner"] + net["bias"], 0)
    return hidden, np.where(mask, hidden @ net["outer"], -np.inf)


def gradients(net, seen, mask, taught):
    """Of the cross-entropy between the softmax of its scores and the teacher's choice."""
    hidden, scores = forward(net, seen, mask)
    error = np.exp(scores - scores.max(1, keepdims=True))
    error /= error.sum(1, keepdims=True)
    error[np.arange(len(taught)), taught] -= 1
    back = error @ net["outer"].T * (hidden > 0)
    return {"inner": seen.T @ back, "bias": back.sum(0), "outer": hidden.T @ error}


def train(games):
    rng, actions = np.random.default_rng(0), len(sim.Encoding.ACTIONS)
    seen, masks, taught = map(np.array, zip(*lessons(games, rng), strict=True))
    shapes = {"inner": (SEEN, HIDDEN), "bias": HIDDEN, "outer": (HIDDEN, actions)}
    net = {name: rng.standard_normal(shape, np.float32) / 20 for name, shape in shapes.items()}
    squares = {name: np.zeros_like(weights) for name, weights in net.items()}
    for epoch in range(EPOCHS):
        for rows in np.array_split(rng.permutation(len(seen)), len(seen) // BATCH + 1):
            mask = np.unpackbits(masks[rows], 1, actions)
            for name, slope in gradients(net, seen[rows], mask, taught[rows]).items():
                squares[name] += (slope**2 - squares[name]) / 20  # RMSprop
                net[name] -= RATE * (1 - epoch / EPOCHS) * slope / (np.sqrt(squares[name]) + 1e-3)
    np.savez(FILE, **net)
    print(f"Learned from {len(seen):,} decisions in {games} games, and wrote {FILE}.")


@cache
def trained():
    return dict(np.load(FILE))


class Pupil(sim.Agent):
    def decide(self, view, decision):
        encoding = sim.Encoding(view, decision)
        _, scores = forward(trained(), encoding.observation[:SEEN], encoding.mask)
        return encoding.order(scores.argmax())


if __name__ == "__main__":
    train(int(sys.argv[1]) if sys.argv[1:] else 120)
