import pickle

import pytest

import paiju

DEAL = ["3333456789XJQKA2B", "444555666777888JQ", "999XXXJJQQKKKAAA2", "22S"]
VARIANTS = [
    {"auction": "rob", "doubling": True, "show": True, "cap": 32},
    {"wild": "random"},
    {"shuffle": "stacked"},
    {"players": 2},
    {"deal": DEAL},
]


@pytest.mark.parametrize("options", VARIANTS)
def test_a_variant_is_played_pickled_and_replayed(options):
    session = paiju.Session("doudizhu", seed=1, **options)
    assert session.seats == options.get("players", 3)
    while session.turn:
        move = session.bot_move("normal")
        assert move in session.moves()
        session.play(move)
        twin = pickle.loads(pickle.dumps(session))
        assert twin.view(0) == session.view(0)
    assert sum(session.outcome["points"]) == 0
    assert paiju.replay(session.record())["valid"]
    assert paiju.Session.from_record(session.record()).outcome == session.outcome


@pytest.mark.parametrize("options", VARIANTS)
def test_a_function_plays_a_variant_as_the_bot_that_it_asks(options):
    def greedy(request):
        del request["legal"]
        return paiju.ddz.bot(**request, bot="greedy")

    ours, built_in = (
        paiju.match("doudizhu", a, "random", games=6, seed=1, bidding=True, **options)
        for a in (greedy, "greedy")
    )
    assert ours == {**built_in, "bots": ["python:greedy", "random"]}


def test_a_wild_is_declared():
    session = paiju.Session("doudizhu", seed=1, deal=DEAL, landlord=0, wild="2")
    readings = {play["kind"]: play for play in session.legal()["plays"] if play["ranks"] == "3332"}
    assert set(readings) == {"soft_bomb", "trio_single"}
    session.play({"declare": readings["soft_bomb"]})
    view = session.view()
    assert (view["wild"], view["stake"], view["to_beat"]["play"]["as"]) == ("2", 2, "3333")


def test_impossible_options_are_refused_with_the_reason():
    with pytest.raises(paiju.Error, match="call and rob"):
        paiju.Session("doudizhu", players=2, auction="bids")
    with pytest.raises(paiju.Error, match="no threes or fours"):
        paiju.match("doudizhu", "greedy", "random", players=2, wild="3")
    with pytest.raises(paiju.Error, match="through a session"):
        paiju.envs.Batch("doudizhu", 2, wild="random")
