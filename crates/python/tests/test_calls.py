import json
import os
import pickle
import runpy
import signal
import threading
import time
from pathlib import Path

import numpy as np
import pytest

import paiju

ROOT = Path(__file__).parents[1]


def test_a_function_is_the_call_of_its_name():
    answer = {"hand": "333456789X", "splits": 44, "fewest_plays": 2}
    assert paiju.ddz.split("333456789X", count=True) == answer
    assert paiju.call("ddz.split", hand="333456789X", count=True) == answer


def test_a_listing_is_a_list_of_rows():
    assert len(paiju.ddz.split("333456789X")) == 44
    assert paiju.ddz.split("333456789X", best=np.int64(1)) == [["3334", "56789X"]]
    assert paiju.ddz.split("33", ban=["single", "pair"]) == []


def test_text_is_in_either_language():
    assert "输的概率" in paiju.text("oldmaid.odds", pairs=1, ghost="other", lang="zh")
    assert "[3334,56789X]" in paiju.text("ddz.split", hand="333456789X", best=1)


def test_a_file_is_its_text_its_json_its_bytes_or_a_path(tmp_path):
    level = paiju.sheep.generate(tiles=30, seed=1)
    path = tmp_path / "关卡.json"
    path.write_text(json.dumps(level), encoding="utf-16")
    forms = [level, json.dumps(level), path.read_bytes(), path]
    plans = [paiju.sheep.solve(form, nodes=10_000)["steps"] for form in forms]
    assert len(plans[0]) == 30
    assert plans == plans[:1] * 4
    for reader in (paiju.sheep.solve, paiju.Session.from_record):
        with pytest.raises(paiju.Error, match=r"pathlib\.Path"):
            reader(str(path))


def nested(depth):
    value = []
    for _ in range(depth):
        value = [value]
    return value


@pytest.mark.parametrize(
    ("name", "fields", "code", "field"),
    [
        ("ddz.splat", {}, "not_found", None),
        (None, {}, "bad_request", "name"),
        ("ddz.split", {"hand": "33333"}, "bad_input", "hand"),
        ("ddz.split", {"hand": "3", "cont": True}, "bad_request", "cont"),
        ("ddz.split", {"hand": "3", "limit": -1}, "bad_request", "limit"),
        ("ddz.split", {"hand": "3", "limit": 10**400}, "bad_request", None),
        ("ddz.split", {"hand": "3", "time": float("nan")}, "bad_request", None),
        ("ddz.split", {"hand": object()}, "bad_request", None),
        ("ddz.split", {"hand": "\ud800"}, "bad_request", None),
        ("ddz.split", {"hand": nested(500)}, "bad_request", None),
        ("sheep.solve", {"level": Path("no-such-file")}, "bad_input", "no-such-file"),
    ],
)
def test_bad_input_raises_an_error_that_pickles(name, fields, code, field):
    with pytest.raises(paiju.Error) as raised:
        paiju.call(name, **fields)
    error = pickle.loads(pickle.dumps(raised.value))
    assert isinstance(error, ValueError)
    assert (error.code, error.field, str(error)) == (code, field, str(raised.value))
    assert error.text["en"] != error.text["zh"]


def endless_hint():
    # With a wild rank each deal is played to its end, so a clear leader is slow to show.
    session = paiju.Session("doudizhu", seed=6, landlord=0, wild="2")
    session.hint(nodes=10**15)


def endless_batch():
    paiju.envs.Batch("doudizhu", 50_000, seed=1, landlord=0, bots={0: "search"}).reset()


@pytest.mark.skipif(os.name == "nt", reason="it sends a signal")
@pytest.mark.parametrize(
    "work",
    [
        lambda: paiju.ddz.match("search", "search", games=10**9),
        lambda: paiju.match("doudizhu", lambda _: time.sleep(999), "random", timeout=999),
        endless_hint,
        endless_batch,
    ],
)
def test_ctrl_c_from_another_thread_stops_endless_work(work):
    # The timer's thread can run only if the work has let go of the GIL.
    previous = signal.signal(signal.SIGINT, signal.default_int_handler)
    timer = threading.Timer(1, os.kill, [os.getpid(), signal.SIGINT])
    timer.start()
    try:
        with pytest.raises(KeyboardInterrupt):
            work()
    finally:
        timer.cancel()
        signal.signal(signal.SIGINT, previous)


def test_the_generated_files_are_current():
    for name, text in runpy.run_path(str(ROOT / "tools/generate.py"))["generate"]().items():
        is_current = (ROOT / "paiju" / name).read_text(encoding="utf-8") == text
        assert is_current, f"{name} is stale: run `cargo xtask python --generate`"


def test_every_call_is_a_documented_function():
    for name in json.loads(paiju._native.schemas())["read"]["calls"]:
        group, _, function = name.rpartition(".")
        assert "seed:" in getattr(getattr(paiju, group) if group else paiju, function).__doc__
    assert (Path(paiju.__file__).parent / "py.typed").exists()
