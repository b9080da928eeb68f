import shlex
import sys
import threading
import time
from concurrent.futures import ThreadPoolExecutor

import numpy as np
import pytest
from distributed import Client, LocalCluster

import paiju


def first(request):
    return request["legal"][0]


def test_built_in_bots_play_the_match_of_the_command():
    result = paiju.match("doudizhu", "greedy", "random", games=50, seed=1, bidding=True)
    assert result == paiju.ddz.match("greedy", "random", games=50, seed=1, bidding=True)


@pytest.mark.parametrize("bidding", [False, True])
def test_a_function_plays_as_the_bot_that_it_asks(bidding):
    def greedy(request):
        del request["legal"]
        return paiju.ddz.bot(**request, bot="greedy")

    options = {"games": 12, "seed": 1, "bidding": bidding, "csv": True}
    ours, built_in = (paiju.match("doudizhu", a, "random", **options) for a in (greedy, "greedy"))
    assert ours == {**built_in, "bots": ["python:greedy", "random"]}


@pytest.mark.parametrize("game", ["doudizhu", "oldmaid", "sanguosha"])
def test_two_functions_of_one_name_each_play_their_side(game):
    asked = set()
    a, b = ((lambda request, side=side: asked.add(side) or first(request)) for side in "ab")
    result = paiju.match(game, a, b, games=4, seed=1)
    assert (result["forfeits"], asked) == ([0, 0], {"a", "b"})


def test_another_program_plays(tmp_path):
    script = tmp_path / "bot.py"
    script.write_text(
        "import json, sys\nfor line in sys.stdin:\n"
        "    print(json.dumps({'action': json.loads(line)['legal'][0]}), flush=True)\n"
    )
    bots = ["exec:" + shlex.join([sys.executable, str(script)]), first]
    program, function = (
        paiju.match("oldmaid", a, "easy", games=6, seed=1, timeout=60) for a in bots
    )
    assert {**program, "bots": None} == {**function, "bots": None}


spinning = []


def spin(_):
    spinning.append(threading.current_thread())
    while True:
        pass


@pytest.mark.parametrize(
    ("bot", "timeout", "reason"),
    [
        (lambda _: 1 / 0, 60, "ZeroDivisionError"),
        (lambda _: sys.exit(), 60, "SystemExit"),
        (lambda _: "33333", 60, "no legal move"),
        (lambda _: None, 60, "no legal move"),
        (lambda _: object(), 60, "JSON"),
        (lambda _: time.sleep(1), 0.1, "took over 0.1 s"),
        (spin, 0.1, "took over 0.1 s"),
    ],
)
def test_a_faulty_function_forfeits(bot, timeout, reason):
    result = paiju.match("doudizhu", bot, "random", games=2, seed=1, timeout=timeout)
    assert (result["win_rate"], result["forfeits"]) == (0, [2, 0])
    assert reason in result["first_forfeits"][0]["reason"]["en"]
    while spinning:
        spinning[-1].join(60)
        assert not spinning.pop().is_alive()


def test_a_policy_sees_in_a_match_what_the_environment_shows(tmp_path):
    seen = []

    def policy(observation, legal):
        seen.append((observation.tobytes(), legal.tolist(), legal[-1]))
        return legal[-1]

    bot = paiju.envs.DoudizhuBot(policy)
    assert paiju.match("doudizhu", bot, bot, games=6, seed=1, record=tmp_path)["forfeits"] == [0, 0]
    examples = paiju.envs.read_records(tmp_path)
    rows = zip(
        map(np.ndarray.tobytes, examples.observations),
        map(list, examples.legal_actions),
        examples.actions,
        strict=True,
    )
    assert seen == [row for row in rows if len(row[1]) > 1]


@pytest.fixture(scope="module")
def dask():
    options = {"n_workers": 2, "threads_per_worker": 1, "dashboard_address": None}
    with LocalCluster(host="127.0.0.1", **options) as cluster, Client(cluster) as client:
        yield client.get_executor()


@pytest.mark.parametrize(
    ("game", "a", "options"),
    [
        ("doudizhu", "heuristic", {"games": 101}),
        ("doudizhu", lambda request: request["legal"][-1], {"games": 30, "bidding": True}),
        ("doudizhu", lambda request: request["legal"][4], {"games": 60}),
        ("oldmaid", "hard", {"games": 200, "players": 3, "block": 7, "first_deal": 3}),
        ("sanguosha", "heuristic", {"games": 25, "players": 4}),
        ("sanguosha", "heuristic", {"games": 1}),
    ],
)
def test_slices_on_dask_merge_into_the_result_of_one_machine(dask, tmp_path, game, a, options):
    def play(folder, **more):
        result = paiju.match(game, a, "random", seed=5, csv=True, record=folder, **options, **more)
        return result, {path.name: path.read_bytes() for path in folder.iterdir()}

    assert play(tmp_path / "many", executor=dask, slices=6) == play(tmp_path / "one")


def test_any_executor_will_do_and_passes_on_an_error(dask):
    with ThreadPoolExecutor(2) as threads:
        result = paiju.match("doudizhu", first, "random", games=20, executor=threads)
    assert result == paiju.match("doudizhu", first, "random", games=20, seed=result["seed"])
    with pytest.raises(paiju.Error, match="nobody"):
        paiju.match("doudizhu", "nobody", "random", executor=dask, slices=2)


@pytest.mark.parametrize(
    ("game", "a", "options"),
    [
        ("chess", "random", {}),
        ("doudizhu", 3, {}),
        ("doudizhu", {"landlord": None}, {}),
        ("doudizhu", "python:missing", {}),
        ("doudizhu", "random", {"games": 0}),
        ("doudizhu", "random", {"record": True}),
        ("doudizhu", "random", {"record": __file__}),
        ("doudizhu", "random", {"players": 4}),
        ("doudizhu", "random", {"executor": 4}),
    ],
)
def test_a_wrong_turn_raises(game, a, options):
    with pytest.raises(paiju.Error):
        paiju.match(game, a, "random", **options)


def test_a_match_does_not_replace_the_records_of_another(tmp_path):
    def play(seed):
        paiju.match("doudizhu", "greedy", "random", games=2, seed=seed, record=tmp_path)
        return {path.name: path.read_text() for path in tmp_path.iterdir()}

    first = play(1)
    with pytest.raises(paiju.Error, match="holds another game"):
        play(2)
    assert play(1) == first
