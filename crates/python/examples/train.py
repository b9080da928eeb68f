"""Trains a Dou Dizhu agent by self-play, with NumPy alone, and matches it against `random`.

The method is DouZero's, in small: a network learns the value of an action, which is the result
of the game that it was taken in. Usage: python train.py [STEPS]
"""

import sys

import numpy as np
from numpy.typing import NDArray

import paiju
from paiju.envs import Batch, DoudizhuBot

GAMES, HIDDEN, EXPLORE, LEARNING_RATE = 256, 128, 0.05, 1e-3
STEPS = int(sys.argv[1]) if len(sys.argv) > 1 else 3000

Floats = NDArray[np.float32]
rng = np.random.default_rng(1)
batch = Batch("doudizhu", GAMES, seed=1, landlord=0)
cards = batch.spec.action_cards().astype(np.float32)


def features(
    observations: NDArray[np.int8], rows: NDArray[np.int64], actions: NDArray[np.int64]
) -> Floats:
    """For each action: its cards, the hand that it leaves, and how the table stands."""
    parts = batch.spec.split(observations)
    table = [parts[name] for name in ("unseen", "cards_left", "landlord", "to_beat_by")]
    state = np.hstack([part.reshape(len(observations), -1) for part in table])
    hand, played = parts["hand"][rows], cards[actions]
    # A rank's four values count its cards, so what is left is counted anew.
    counts = (hand - played)[:, :52].reshape(-1, 13, 4) @ np.ones(4, np.float32)
    left = (counts[..., None] > np.arange(4)).reshape(-1, 52)
    return np.hstack([played, left, (hand - played)[:, 52:], state[rows]], dtype=np.float32)


step = batch.reset()
size = features(step.observations, step.legal_rows, step.legal_indices).shape[1]
weights = [rng.normal(0, 0.1, shape).astype(np.float32) for shape in ((size, HIDDEN), HIDDEN)]
mean_squares = [np.full_like(weight, 0.01) for weight in weights]


def value(x: Floats) -> Floats:
    return np.maximum(x @ weights[0], 0) @ weights[1]


def learn(x: Floats, results: Floats) -> None:
    """One step of RMSProp on the squared error."""
    hidden = np.maximum(x @ weights[0], 0)
    error = (hidden @ weights[1] - results) / len(x)
    gradients = x.T @ (np.outer(error, weights[1]) * (hidden > 0)), hidden.T @ error
    for weight, gradient, mean_square in zip(weights, gradients, mean_squares, strict=True):
        mean_square += 0.01 * (gradient**2 - mean_square)
        weight -= LEARNING_RATE * gradient / (np.sqrt(mean_square) + 1e-6)


turns: list[list[tuple[int, Floats]]] = [[] for _ in range(GAMES)]
for _ in range(STEPS):
    values = value(features(step.observations, step.legal_rows, step.legal_indices))
    actions = np.where(
        rng.random(GAMES) < EXPLORE, step.random_actions(rng), step.best_actions(values)
    )
    taken = features(step.observations, np.arange(GAMES), actions)
    for game, turn in zip(turns, zip(step.seats.tolist(), taken, strict=True), strict=True):
        game.append(turn)
    step = batch.step(actions)
    ended = [(x, step.rewards[i, seat]) for i in np.flatnonzero(step.dones) for seat, x in turns[i]]
    for i in np.flatnonzero(step.dones):
        turns[i] = []
    if ended:
        learn(np.array([x for x, _ in ended]), np.array([result for _, result in ended]))


def agent(observation: NDArray[np.int8], legal: NDArray[np.int64]) -> int:
    return int(legal[value(features(observation[None], np.zeros_like(legal), legal)).argmax()])


result = paiju.match("doudizhu", DoudizhuBot(agent), "random", games=min(STEPS, 2000), seed=2)
low, high = result["ci95"]
print(f"After {STEPS * GAMES:,} moves it wins {result['win_rate']:.1%} of {result['games']} games")
print(f"against random (95% interval: {low:.1%} to {high:.1%}).")
