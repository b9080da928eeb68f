import copy
import hashlib
import json
import pickle
from pathlib import Path

import gymnasium
import numpy as np
import pytest
from gymnasium.utils.env_checker import check_env
from pettingzoo.test import api_test, seed_test

import paiju
from paiju.envs import SheepEnv, Spec

DOCS = (Path(__file__).parents[3] / "docs/python-envs.md").read_text(encoding="utf-8")
TABLES = [
    ("doudizhu", {}),
    ("doudizhu", {"rules": "botzone", "landlord": 1}),
    ("oldmaid", {}),
    ("oldmaid", {"players": 5, "variant": "joker", "ghosts": 4}),
    ("sanguosha", {}),
    ("sanguosha", {"players": 8}),
    ("sheep-duel", {}),
]


def play(env, rng, moves=10**9):
    """Makes random moves, and returns what each mover saw."""
    seen = []
    while len(seen) < moves and not env.terminations[env.agent_selection]:
        observation = env.observe(env.agent_selection)
        legal = np.flatnonzero(observation["action_mask"])
        seen.append(observation["observation"].tobytes() + legal.astype("<i8").tobytes())
        env.step(legal[rng.randint(len(legal))])
    return seen


@pytest.mark.filterwarnings("ignore::UserWarning")
@pytest.mark.parametrize(("game", "options"), TABLES)
def test_pettingzoo_accepts_it(game, options):
    api_test(paiju.envs.env(game, **options), num_cycles=300)
    seed_test(lambda: paiju.envs.env(game, **options), num_cycles=100)
    env = paiju.envs.env(game, **options)
    assert env.state() in env.state_space


@pytest.mark.parametrize("options", [{}, {"props": "all", "tiles": 45, "kinds": 5}])
def test_gymnasium_accepts_sheep(options):
    assert SheepEnv
    check_env(gymnasium.make("paiju.envs.sheep:paiju/Sheep-v1", **options).unwrapped)


# If one of these changes, trained agents break: give that game a new version.
RELEASED = {
    "doudizhu": (1, 1288, 93776, "a072162945c0"),
    "oldmaid": (1, 276, 308, "795c86f96952"),
    "sanguosha": (1, 1413, 3744, "a1cdd92fed92"),
    "sheep-duel": (1, 674, 60, "e5d6b777419a"),
    "sheep": (1, 1524, 94, "c00061813bbe"),
}


def fingerprint(game):
    batch = paiju.envs.Batch(game, 8, seed=1, **({"props": "all"} if game == "sheep" else {}))
    spec, digest, step = batch.spec, hashlib.sha256(), batch.reset()
    digest.update(json.dumps([spec.action(i) for i in range(spec.action_count)]).encode())
    for turn in range(150):
        digest.update(batch.full_states().tobytes() + step.legal_indices.astype("<i8").tobytes())
        step = batch.step([legal[turn * 7 % len(legal)] for legal in step.legal_actions])
    return spec.version, spec.observation_size, spec.action_count, digest.hexdigest()[:12]


@pytest.mark.parametrize("game", RELEASED)
def test_a_version_keeps_its_arrays_and_is_documented(game):
    assert fingerprint(game) == RELEASED[game]
    assert [name for name in Spec(game).parts if f"`{name}`" not in DOCS] == []


def counts(cards):
    return [*cards[:52].reshape(13, 4).sum(1), *cards[52:]]


def test_an_observation_and_a_mask_say_what_the_session_does():
    env, rng = paiju.envs.env("doudizhu"), np.random.RandomState(1)
    cards = env.layout.action_cards()
    env.reset(seed=7)
    assert (
        env.record().split('"players"')[0]
        == paiju.Session("doudizhu", seed=7).record().split('"players"')[0]
    )
    while (session := paiju.Session.from_record(env.record())).turn:
        (seat,), view = session.turn, session.view()
        observation = env.observe(f"player_{seat}")
        parts = env.layout.split(observation["observation"])
        assert counts(parts["unseen"]) == [view["unseen"][rank] for rank in "3456789XJQKA2SB"]
        assert parts["hand"].sum() == len(view["hand"])
        assert parts["cards_left"].argmax(1).tolist() == np.roll(view["cards_left"], -seat).tolist()
        legal = np.flatnonzero(observation["action_mask"])
        assert len(legal) == len(session.moves())
        plays = {play["ranks"]: len(play["cards"]) for play in session.legal()["plays"]}
        assert plays == {env.layout.action(i)["play"]: cards[i].sum() for i in legal if i > 3}
        assert not env.observe(f"player_{(seat + 1) % 3}")["action_mask"].any()
        play(env, rng, moves=1)
    points = session.outcome["points"]
    assert [info["points"] for info in env.infos.values()] == points
    assert list(env.rewards.values()) == np.sign(points).tolist()


def test_a_sanguosha_action_counts_seats_from_the_one_that_acts():
    env, rng, targets = paiju.envs.env("sanguosha", players=5), np.random.RandomState(1), 0
    env.reset(seed=2)
    for _ in range(150):
        seat = env.possible_agents.index(env.agent_selection)
        index = rng.choice(np.flatnonzero(env.observe(env.agent_selection)["action_mask"]))
        env.step(index)
        named, taken = env.layout.action(index), json.loads(env.record().splitlines()[-1])["action"]
        if "use" in named and named["use"]["target"] is not None:
            assert taken["use"] == {**named["use"], "target": (seat + named["use"]["target"]) % 5}
            targets += seat > 0
    assert targets > 0


@pytest.mark.parametrize(("game", "options"), TABLES)
def test_an_environment_copies_and_pickles(game, options):
    env = paiju.envs.env(game, render_mode="ansi", **options)
    env.reset(seed=5)
    play(env, np.random.RandomState(1), moves=3)
    twins = [copy.deepcopy(env), pickle.loads(pickle.dumps(env)), env]
    futures = [(play(it, np.random.RandomState(2), moves=50), it.render()) for it in twins]
    assert futures[0] == futures[1] == futures[2]


def test_only_the_full_state_tells_a_hidden_sheep_tile():
    pile = {str(layer): [{"rolNum": 0, "rowNum": 0}] for layer in range(1, 10)}
    env = SheepEnv(level={"blockTypeData": {"1": 1, "2": 1, "3": 1}, "levelData": pile})
    by_top = {}
    for seed in range(30):
        observation, _ = env.reset(seed=seed)
        top = env.layout.split(env.full_state())["true_kinds"][-1].argmax()
        by_top.setdefault(top, []).append((observation.tobytes(), env.full_state().tobytes()))
    for worlds in by_top.values():
        assert len({seen for seen, _ in worlds}) == 1 < len({state for _, state in worlds})


def test_sheep_is_won_by_a_plan_and_lost_by_an_illegal_tap():
    level = paiju.sheep.generate(tiles=30, seed=1)
    env = SheepEnv(level=level)
    observation, _ = env.reset()
    places = env.layout.split(observation)["places"].tolist()
    plan = [places.index([*map(int, id.split("-"))]) for id in paiju.sheep.solve(level)["steps"]]
    assert [env.step(tile)[1:3] for tile in plan] == [(0, False)] * 29 + [(1, True)]
    _, info = env.reset()
    _, reward, is_over, _, info = env.step(info["action_mask"].argmin())
    assert (reward, is_over, info["illegal"]) == (-1, True, True)
    with pytest.raises(paiju.Error, match="reset"):
        env.step(plan[0])


@pytest.mark.parametrize(
    "wrong",
    [
        lambda: paiju.envs.env("chess"),
        lambda: paiju.envs.env("sheep"),
        lambda: paiju.envs.env("doudizhu", landlord=3),
        lambda: paiju.envs.env("sanguosha", player=3),
        lambda: paiju.envs.env("sheep-duel", tiles=10**12),
        lambda: paiju.envs.env("doudizhu").step(5000),
        lambda: paiju.envs.env("doudizhu").step(None),
        lambda: paiju.envs.env("doudizhu").observe("player_3"),
        lambda: SheepEnv(tiles=10),
        lambda: SheepEnv(level="level.json"),
        lambda: SheepEnv().step(-1),
    ],
)
def test_a_wrong_turn_raises(wrong):
    with pytest.raises(paiju.Error):
        wrong()
