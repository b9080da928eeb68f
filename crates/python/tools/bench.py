"""Times paiju's environments beside DouZero's and RLCard's. Run it as `cargo xtask python --bench`.

Each side plays random legal actions from Python, and builds its whole observation at every step.
The sides take turns for a few rounds, and each keeps its best.
"""

import argparse
import os
import random
import time
from collections.abc import Callable
from typing import Any

import douzero.env.env
import numpy as np
import rlcard

import paiju

BATCH = 1024

Run = Callable[[], int]
"""Plays for a moment, and returns the number of steps."""


def douzero_game(env: Any) -> Run:
    rng = random.Random(1)

    def run() -> int:
        obs, steps = env.reset(), 0
        while obs is not None:
            obs, *_ = env.step(rng.choice(obs["legal_actions"]))
            steps += 1
        return steps

    return run


def rlcard_game(env: Any) -> Run:
    rng = random.Random(1)

    def run() -> int:
        (state, _), steps = env.reset(), 0
        while not env.is_over():
            state, _ = env.step(rng.choice(list(state["legal_actions"])))
            steps += 1
        return steps

    return run


def batch_step(threads: int | None) -> Run:
    batch = paiju.envs.Batch(
        "doudizhu", BATCH, seed=1, threads=threads, rules="douzero", landlord=0
    )
    step, rng = batch.reset(), np.random.default_rng(1)

    def run() -> int:
        nonlocal step
        step = batch.step(step.random_actions(rng))
        return BATCH

    return run


def rate(run: Run, clock: Callable[[], float], seconds: float) -> float:
    start, steps = clock(), 0
    while clock() - start < seconds:
        steps += run()
    return steps / (clock() - start)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--cpu", action="store_true", help="count CPU time, for a busy machine")
    parser.add_argument("--seconds", type=float, default=1.5, help="the length of a round")
    args = parser.parse_args()
    clock = time.process_time if args.cpu else time.perf_counter
    np.random.seed(1)
    # Each has the name of the one that it is compared with.
    sides = {
        "DouZero's Env": (douzero_game(douzero.env.env.Env("adp")), "DouZero's Env"),
        "paiju.douzero.Env": (douzero_game(paiju.douzero.Env("adp")), "DouZero's Env"),
        "rlcard.make": (rlcard_game(rlcard.make("doudizhu", {"seed": 1})), "rlcard.make"),
        "paiju.rlcard.make": (
            rlcard_game(paiju.rlcard.make("doudizhu", {"seed": 1})),
            "rlcard.make",
        ),
        f"Batch of {BATCH}, one thread": (batch_step(1), "DouZero's Env"),
        f"Batch of {BATCH}, {os.cpu_count()} cores": (batch_step(None), "DouZero's Env"),
    }
    best = dict.fromkeys(sides, 0.0)
    for _ in range(3):
        for name, (run, _) in sides.items():
            best[name] = max(best[name], rate(run, clock, args.seconds))
    print(f"{'':28}{'steps a second':>16}{'times':>8}")
    for name, (_, baseline) in sides.items():
        print(f"{name:28}{best[name]:16,.0f}{best[name] / best[baseline]:8.1f}")


if __name__ == "__main__":
    main()
