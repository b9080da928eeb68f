import multiprocessing
import os
import subprocess
import sys
from pathlib import Path

import numpy as np
import pytest

import paiju
from paiju.envs import Batch

TABLES = [
    ("doudizhu", {"bots": {1: "heuristic"}}),
    ("oldmaid", {"players": 3, "bots": {0: "hard"}}),
    ("sanguosha", {"players": 10, "lineup": "random"}),
    ("sanguosha", {"bots": {1: "heuristic"}}),
    ("sheep-duel", {"bots": {0: "greedy"}}),
    ("sheep", {"props": "all"}),
]


def run(batch, steps, seed=None):
    step, rng = batch.reset(seed), np.random.default_rng(1)
    return [step := batch.step(step.random_actions(rng)) for _ in range(steps)]


def same(some, others):
    pairs = zip(some, others, strict=True)
    return all(np.array_equal(vars(a)[key], vars(b)[key]) for a, b in pairs for key in vars(a))


@pytest.mark.parametrize(("game", "options"), TABLES)
def test_a_seed_repeats_on_any_number_of_threads(game, options):
    batch = Batch(game, 150, seed=1, threads=1, **options)
    steps = run(batch, 120)
    assert same(steps, run(Batch(game, 150, threads=4, **options), 120, seed=1))
    assert not same(steps[:2], run(batch, 2))
    bounds = batch.spec.bounds()
    assert (batch.full_states() <= bounds).all()
    for step in steps:
        assert step.observations.min() >= 0
        assert (step.observations <= bounds[: batch.spec.observation_size]).all()
        assert not set(step.seats) & set(options.get("bots", ()))
        assert not step.rewards[~step.dones].any()


def test_the_batch_plays_the_game_that_its_arrays_show():
    batch, rng = Batch("doudizhu", 100, seed=1, landlord=0), np.random.default_rng(1)
    step, cards, ended = batch.reset(), batch.spec.action_cards(), 0
    for _ in range(100):
        state = batch.spec.split(batch.full_states())
        assert np.array_equal(
            batch.full_states()[:, : batch.spec.observation_size], step.observations
        )
        assert np.array_equal(state["hands"][:, 0], state["hand"])
        assert (cards[step.legal_indices] <= state["hand"][step.legal_rows]).all()
        actions, seats = step.random_actions(rng), step.seats
        step = batch.step(actions)
        assert np.array_equal(step.dones, (cards[actions] == state["hand"]).all(1))
        assert (step.rewards[step.dones, seats[step.dones]] == 1).all()
        assert not step.points.sum(1).any()
        latest = batch.spec.split(step.observations)["history"][:, -1]
        assert np.array_equal(latest, cards[actions] * ~step.dones[:, None])
        ended += step.dones.sum()
    assert ended > 100


def test_bots_play_as_they_do_in_a_match():
    steps = run(Batch("doudizhu", 300, seed=1, landlord=0, bots={1: "greedy", 2: "greedy"}), 150)
    results = np.concatenate([step.rewards[step.dones, 0] for step in steps])
    expected = paiju.match("doudizhu", "random", "greedy", games=6000, seed=1)["by_side"][0]
    assert (results > 0).mean() == pytest.approx(expected, abs=0.02)


def test_the_forms_of_the_legal_actions_agree():
    step = run(Batch("oldmaid", 20, seed=1), 3)[-1]
    assert [np.flatnonzero(row).tolist() for row in step.mask()] == [*map(list, step.legal_actions)]
    assert step.best_actions(step.legal_indices).tolist() == [*map(max, step.legal_actions)]
    assert step.best_actions(step.legal_indices * 0).tolist() == [*map(min, step.legal_actions)]


def test_an_illegal_action_changes_no_game():
    batch, twin = (Batch("doudizhu", 3, seed=1) for _ in range(2))
    batch.reset(), twin.reset()
    for actions in ([1, 1, 999], [1, 1, -1], [1, 1], [1.0] * 3, [[1]] * 3, None, [1, [1], 1]):
        with pytest.raises(paiju.Error, match="actions"):
            batch.step(actions)
    assert same([batch.step([0, 0, 0])], [twin.step(np.zeros(6, np.uint8)[::2])])


@pytest.mark.parametrize(
    "wrong",
    [
        lambda: Batch("doudizhu", 0),
        lambda: Batch("doudizhu", 10**9),
        lambda: Batch("doudizhu", 1, bots={3: "random"}),
        lambda: Batch("doudizhu", 1, bots={1: "nobody"}),
        lambda: Batch("doudizhu", 1, bots="random"),
        lambda: Batch("sheep", 1, bots={0: "greedy"}),
        lambda: Batch("doudizhu", 1).step([0]),
        lambda: Batch(
            "oldmaid", 1, players=8, ranks=2, bots=dict.fromkeys(range(7), "easy")
        ).reset(),
    ],
)
def test_a_wrong_turn_raises(wrong):
    with pytest.raises(paiju.Error):
        wrong()


@pytest.mark.skipif(not hasattr(os, "fork"), reason="it forks")
def test_a_batch_goes_on_in_a_forked_process():
    batch = Batch("doudizhu", 500, seed=1)
    batch.reset()
    child = multiprocessing.get_context("fork").Process(
        target=batch.step, args=([1] * 500,), daemon=True
    )
    child.start()
    child.join(120)
    assert child.exitcode == 0


def test_the_training_example_runs():
    script = Path(__file__).parents[1] / "examples/train.py"
    output = subprocess.check_output([sys.executable, script, "100"], text=True)
    assert "of 100 games\nagainst random (95% interval" in output
