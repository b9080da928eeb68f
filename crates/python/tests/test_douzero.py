"""paiju.douzero beside the real package."""

import pickle
import random

import numpy as np
import pytest
from douzero.env.env import Env, deck
from douzero.env.game import GameEnv
from douzero.evaluation.random_agent import RandomAgent

import paiju
from paiju.douzero import POSITIONS, InfoSet


def assert_same(ours, theirs):
    assert ours.keys() == theirs.keys()
    for key, value in theirs.items():
        if isinstance(value, np.ndarray):
            assert ours[key].dtype == value.dtype and np.array_equal(ours[key], value), key
        else:
            assert ours[key] == value, key


def test_a_thousand_games_go_the_same_way_step_by_step():
    rng, rewards = random.Random(1), set()
    for game in range(1000):
        objective = ("wp", "adp", "logadp")[game % 3]
        ours, theirs = paiju.douzero.Env(objective), Env(objective)
        np.random.seed(game)
        our_obs, our_next = ours.reset(), np.random.random()
        np.random.seed(game)
        obs, done = theirs.reset(), False
        assert our_next == np.random.random()
        while not done:
            assert_same(our_obs, obs)
            # Short plays last long, and long ones reach the rare kinds.
            action = max(rng.choices(obs["legal_actions"], k=1 + game % 4), key=len)
            our_obs, *our_result = ours.step(action)
            obs, reward, done, info = theirs.step(action)
            assert our_result == [reward, done, info]
            if game % 10 == 0:
                assert vars(ours.infoset) == vars(theirs.infoset)
                assert ours._acting_player_position == theirs._acting_player_position
        assert our_obs is None and ours._game_winner == theirs._game_winner
        rewards.add(reward)
    assert {1, -1, 2, -2, 3, 4} <= rewards


def deal_with_planes(rng):
    """Two hands that are mostly trios and fours, where the rare plays are."""
    ranks, hands = [*range(3, 15), 17], [[], []]
    for hand in hands:
        start = rng.randrange(len(ranks) - 3)
        taken = ranks[start : start + rng.choice([2, 3, 3, 3, 4, 4, 5])]
        taken += rng.sample([rank for rank in ranks if rank not in taken], rng.randrange(3))
        ranks = [rank for rank in ranks if rank not in taken]
        hand += [rank for rank in taken for _ in range(rng.choice([3, 3, 3, 4]))][:17]
    rest = [*deck]
    for card in hands[0] + hands[1]:
        rest.remove(card)
    rng.shuffle(rest)
    return [
        sorted(hand + [rest.pop() for _ in range(size - len(hand))])
        for hand, size in zip(hands, (20, 17), strict=True)
    ]


def their_actions(hand, history):
    game = GameEnv({})
    game.acting_player_position = POSITIONS[len(history) % 3]
    game.info_sets[game.acting_player_position].player_hand_cards = hand
    game.card_play_action_seq = history
    return game.get_legal_card_play_actions()


def test_rare_plays_and_the_replies_to_them_are_the_same():
    rng, answered = random.Random(1), 0
    for _ in range(400):
        landlord, peasant = deal_with_planes(rng)
        leads = their_actions(landlord, [])
        assert InfoSet(landlord, [], []).legal_actions == leads
        long = sorted({tuple(lead) for lead in leads if 8 <= len(lead) < 20})
        odd = [
            lead for lead in long if sum(lead.count(rank) >= 3 for rank in {*lead}) * 4 > len(lead)
        ]
        for lead in map(list, odd[:30] + rng.sample(long, min(len(long), 5))):
            replies = their_actions(peasant, [lead])
            assert InfoSet(peasant, [], [lead]).legal_actions == replies, (lead, peasant)
            answered += len(replies[0]) >= 12
    assert answered > 200


def test_it_pickles_and_refuses_a_wrong_action():
    env = paiju.douzero.Env("adp")
    with pytest.raises(paiju.Error, match="reset"):
        env.step([3])
    first = env.reset()["legal_actions"][0]
    for action in ([], [3, 4], [15], [3] * 5, "3", 3, None):
        with pytest.raises(paiju.Error):
            env.step(action)
    env.step(first)
    assert_same(pickle.loads(pickle.dumps(env)).step([])[0], env.step([])[0])


class Checker(RandomAgent):
    """Checks that DouZero finds the same legal actions, and that no hand is given away."""

    def act(self, infoset):
        hand, history = infoset.player_hand_cards, infoset.card_play_action_seq
        assert infoset.legal_actions == their_actions(hand, history)
        assert infoset.all_handcards is None
        return super().act(infoset)


@pytest.mark.parametrize("notation", [None, "rlcard"])
def test_douzeros_agents_play_in_a_match(notation):
    result = paiju.match("doudizhu", Checker(), "greedy", games=20, seed=1, notation=notation)
    assert (result["forfeits"], result["options"]["rules"]) == ([0, 0], "douzero")


@pytest.mark.torch
def test_douzeros_deep_agent_plays_in_a_match_as_in_its_own_game(tmp_path):
    import torch
    from douzero.dmc.models import model_dict
    from douzero.evaluation.deep_agent import DeepAgent

    agents = {}
    for position in POSITIONS:
        torch.save(model_dict[position]().state_dict(), tmp_path / position)
        agents[position] = DeepAgent(position, tmp_path / position)
    result = paiju.match("doudizhu", agents, agents, games=4, seed=1, record=tmp_path / "games")
    assert (result["games"], result["forfeits"]) == (4, [0, 0])

    def numbers(cards):
        return np.array(deck)[cards > 0].tolist()

    cards = paiju.envs.Spec("doudizhu", rules="douzero").action_cards()
    for record in (tmp_path / "games").iterdir():
        examples = paiju.envs.read_records(record)
        parts = examples.spec.split(examples.observations)
        hands = dict(zip(POSITIONS, map(numbers, parts["hand"]), strict=False))
        game = GameEnv(agents)
        game.card_play_init({**hands, "three_landlord_cards": numbers(parts["bottom"][0])})
        while not game.game_over:
            game.step()
        assert game.card_play_action_seq == [numbers(cards[i]) for i in examples.actions]
