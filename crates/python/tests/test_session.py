import copy
import json
import pickle

import pytest

import paiju

GAMES = list(json.loads(paiju._native.schemas())["read"]["sessions"])


def advance(session, moves):
    for _ in range(moves):
        if session.turn:
            session.play(session.bot_move("easy"))
    return session


def state(session):
    seats = range(session.seats)
    return [
        (session.view(s), session.events(s), session.moves(s), session.record(s)) for s in seats
    ]


@pytest.mark.parametrize("game", GAMES)
@pytest.mark.parametrize(
    "twin_of", [copy.copy, copy.deepcopy, lambda it: pickle.loads(pickle.dumps(it))]
)
def test_a_copy_is_the_same_game_and_a_separate_one(game, twin_of):
    session = advance(paiju.Session(game, seed=3), 4)
    before, twin = state(session), twin_of(session)
    assert state(twin) == before
    advance(twin, 3)
    assert state(session) == before != state(twin)
    assert state(advance(session, 3)) == state(twin) == state(twin_of(twin))


@pytest.mark.parametrize("game", GAMES)
def test_a_game_ends_and_its_record_replays(game):
    session = advance(paiju.Session(game, seed=1), 5000)
    assert session.turn == [] and len(session.outcome["points"]) == session.seats
    assert paiju.replay(session.record())["valid"]
    resumed = pickle.loads(pickle.dumps(paiju.Session.from_record(session.record())))
    assert resumed.record() == session.record()
    with pytest.raises(paiju.Error, match="over"):
        session.hint()


def test_a_hint_is_a_legal_move():
    session = paiju.Session("oldmaid", seed=1, players=3)
    assert session.options["players"] == 3
    assert session.hint()["move"] in session.moves()


@pytest.mark.parametrize(
    "wrong",
    [
        lambda _: paiju.Session("chess"),
        lambda _: paiju.Session("oldmaid", players=99),
        lambda _: paiju.Session("oldmaid", seed=-1),
        lambda _: paiju.Session.from_record("{}"),
        lambda it: it.view(-1),
        lambda it: it.view(3),
        lambda it: it.play({"bid": 9}),
        lambda it: it.play("pass", seat=(it.turn[0] + 1) % 3),
        lambda it: it.bot_move("nobody"),
        lambda it: it.hint(time=float("inf")),
    ],
)
def test_a_wrong_turn_raises_and_changes_nothing(wrong):
    session = paiju.Session("doudizhu", seed=1)
    before = state(session)
    with pytest.raises(paiju.Error):
        wrong(session)
    assert state(pickle.loads(pickle.dumps(session))) == before


def test_a_move_that_cannot_be_read_is_answered_with_an_example():
    with pytest.raises(paiju.Error, match=r'a move looks like \{"play"'):
        paiju.Session("doudizhu", landlord=0, seed=1).play("8")
