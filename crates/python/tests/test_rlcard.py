"""paiju.rlcard beside the real package."""

import pickle
import random

import numpy as np
import pytest
import rlcard
from rlcard.agents import RandomAgent
from rlcard.models.doudizhu_rule_models import DouDizhuRuleAgentV1
from rlcard.utils import reorganize, tournament

import paiju


def plain(state):
    """The state as lists. RLCard's leads come in an order that changes from run to run."""
    ordered = list if "pass" in state["raw_legal_actions"] else sorted
    raw, legal = state["raw_obs"], state["legal_actions"]
    return (
        list(state),
        (state["obs"].dtype, state["obs"].tobytes()),
        {number: (cards.dtype, cards.tobytes()) for number, cards in legal.items()},
        {**raw, "actions": ordered(raw["actions"])},
        ordered(state["raw_legal_actions"]),
        state["action_record"],
    )


def test_a_thousand_games_go_the_same_way_step_by_step():
    ours, theirs = (maker.make("doudizhu", {"seed": 7}) for maker in (paiju.rlcard, rlcard))
    for name in ("num_players", "num_actions", "state_shape", "action_shape"):
        assert getattr(ours, name) == getattr(theirs, name)
    rng = random.Random(1)
    for game in range(1000):
        our_turn, turn = ours.reset(), theirs.reset()
        while not theirs.is_over():
            assert (plain(our_turn[0]), our_turn[1], ours.is_over()) == (
                plain(turn[0]),
                turn[1],
                False,
            )
            action = max(rng.choices(sorted(turn[0]["raw_legal_actions"]), k=1 + game % 4), key=len)
            number = theirs._ACTION_2_ID[action]
            our_turn = ours.step(action, True) if game % 2 else ours.step(number)
            turn = theirs.step(number)
            if game % 50 == 0:
                assert_same_for_all(ours, theirs)
                assert np.array_equal(
                    ours.get_action_feature(number), theirs.get_action_feature(number)
                )
        assert ours.is_over() and ours.get_payoffs().tolist() == theirs.get_payoffs().tolist()
        assert_same_for_all(ours, theirs)
    assert ours.timestep == theirs.timestep


def assert_same_for_all(ours, theirs):
    assert [plain(ours.get_state(i)) for i in range(3)] == [
        plain(theirs.get_state(i)) for i in range(3)
    ]
    facts = [env.get_perfect_information() for env in (ours, theirs)]
    for each in facts:
        each["legal_actions"] = sorted(each["legal_actions"])
    assert facts[0] == facts[1]


def test_rlcards_own_agents_and_tools_run_on_it():
    payoffs = []
    for maker in (paiju.rlcard, rlcard):
        env = maker.make("doudizhu", {"seed": 1})
        env.set_agents([DouDizhuRuleAgentV1()] * 3)
        np.random.seed(1)
        payoffs.append(tournament(env, 30))
    assert payoffs[0] == payoffs[1]

    env = paiju.rlcard.make("doudizhu")
    env.set_agents([RandomAgent(env.num_actions)] * 3)
    trajectories, payoffs = env.run(is_training=True)
    assert reorganize(trajectories, payoffs)[0][-1][2::2] == [payoffs[0], True]


def test_it_steps_back_pickles_and_refuses_a_wrong_action():
    env = paiju.rlcard.make("doudizhu", {"seed": 1, "allow_step_back": True})
    state, _ = env.reset()
    assert env.step_back() is False
    for action in (27471, 27472, -1, "3", None):
        with pytest.raises(paiju.Error):
            env.step(action)
    after, _ = env.step(max(state["legal_actions"]))
    assert plain(pickle.loads(pickle.dumps(env)).get_state(1)) == plain(after)
    assert plain(env.step_back()[0]) == plain(state)
    with pytest.raises(paiju.Error):
        paiju.rlcard.make("uno")
