import numpy as np
import pytest

import paiju
from paiju.envs import read_records


@pytest.mark.parametrize("game", ["doudizhu", "oldmaid", "sanguosha", "sheep-duel"])
def test_a_record_gives_the_arrays_that_the_environment_gave(game):
    env, rng, rows = paiju.envs.env(game), np.random.default_rng(1), []
    env.reset(seed=1)
    while not env.terminations[agent := env.agent_selection]:
        seen = env.observe(agent)
        action = rng.choice(np.flatnonzero(seen["action_mask"]))
        rows.append((seen["observation"], seen["action_mask"], action, agent))
        env.step(action)
    observations, masks, actions, agents = zip(*rows, strict=True)
    examples = read_records(env.record())
    assert np.array_equal(examples.observations, observations)
    assert np.array_equal(examples.mask(), masks)
    assert np.array_equal(examples.actions, actions)
    assert examples.rewards.tolist() == [env.rewards[agent] for agent in agents]
    assert examples.finished.all()


def test_a_sheep_record_does_too():
    env = paiju.envs.SheepEnv(props="all")
    (observation, info), observations, actions = env.reset(seed=1), [], []
    for _ in range(6):
        observations.append(observation)
        actions.append(np.flatnonzero(info["action_mask"])[-1])
        observation, *_, info = env.step(actions[-1])
    examples = read_records([env.record()])
    assert np.array_equal(examples.observations, observations)
    assert np.array_equal(examples.actions, actions)
    assert not examples.finished.any() and not examples.rewards.any()


def test_the_folder_of_a_match_becomes_arrays(tmp_path):
    result = paiju.match("doudizhu", "greedy", "random", games=20, seed=1, record=tmp_path / "new")
    examples = read_records(str(tmp_path / "new"))
    assert len(examples.sources) == 20
    assert examples.mask()[np.arange(len(examples)), examples.actions].all()
    # A game's first move is the landlord's, and greedy is the landlord in every other game.
    firsts = np.flatnonzero(np.diff(examples.games, prepend=-1))
    assert (examples.rewards[firsts][::2] > 0).mean() == result["by_side"][0]


def test_a_wrong_record_is_named(tmp_path):
    two, three = (paiju.Session("oldmaid", players=n).record() for n in (2, 3))
    for other in (three, paiju.Session("doudizhu").record(), two[:30], 7):
        with pytest.raises(paiju.Error, match=r"records\[1\]"):
            read_records([two, other])
    with pytest.raises(paiju.Error, match="no record"):
        read_records(tmp_path)
    with pytest.raises(paiju.Error, match="missing"):
        read_records(tmp_path / "missing")
