"""The generated types, beside real answers and a type checker."""

import subprocess
import sys
from collections.abc import Sequence
from types import UnionType
from typing import Any, Literal, Union, get_args, get_origin

import pytest
from typing_extensions import get_overloads, get_type_hints, is_typeddict

import paiju


def fits(value, kind):
    origin, parts = get_origin(kind), get_args(kind)
    if origin in (Union, UnionType):
        return any(fits(value, part) for part in parts)
    if origin is Literal:
        return value in parts
    if origin in (list, Sequence):
        return isinstance(value, list) and all(fits(item, parts[0]) for item in value)
    if origin is dict:
        return isinstance(value, dict) and all(fits(item, parts[1]) for item in value.values())
    if is_typeddict(kind):
        fields = get_type_hints(kind)
        has_keys = isinstance(value, dict) and kind.__required_keys__ <= {*value} <= {*fields}
        return has_keys and all(fits(item, fields[key]) for key, item in value.items())
    return kind is Any or type(value) is kind


def test_answers_have_their_types():
    level = paiju.sheep.generate(tiles=30, seed=1)
    for function, arguments, options in [
        (paiju.ddz.split, ["33345"], {}),
        (paiju.ddz.split, ["33345"], {"count": True}),
        (paiju.ddz.classify, ["33334444"], {}),
        (paiju.ddz.solve, [["AAAA6667", "2KQJ3333"]], {}),
        (paiju.ddz.hint, ["33445566778899XXJ"], {"samples": 50}),
        (paiju.ddz.hint, ["33K"], {"left": [1, 9, 3], "samples": 50}),
        (paiju.ddz.arrange, ["3467999KK"], {"wild": "K"}),
        (paiju.ddz.puzzle, [], {"cards": 5}),
        (paiju.ddz.companion, ["3455678XJQKKA222B"], {"seat": 1, "history": "99", "samples": 50}),
        (paiju.ddz.review, [], {"hand": "3455678XJQKKA222B", "seat": 1, "history": "99,KK"}),
        (paiju.ddz.match, ["greedy", "random"], {"games": 2, "csv": True, "record": True}),
        (paiju.deck.deal, [], {}),
        (paiju.oldmaid.odds, [], {"pairs": 2, "ghost": "other"}),
        (paiju.sgs.advise, [], {"hand": "杀,闪"}),
        (paiju.sheep.solve, [level], {}),
        (paiju.sheep.hint, [level], {}),
        (paiju.sheep.view, [level], {}),
        (paiju.replay, [paiju.Session("sanguosha", seed=1).record()], {}),
    ]:
        answer, kind = function(*arguments, seed=1, **options), function.__annotations__["return"]
        assert fits(answer, kind) and not fits({"wrong": answer}, kind), function


@pytest.mark.parametrize("overload", get_overloads(paiju.Session.__init__)[:-1])
def test_sessions_have_their_types(overload):
    hints = get_type_hints(overload)
    session = paiju.Session(*get_args(hints["game"]), seed=1)
    view, legal, event, move = get_args(hints["self"])
    while session.turn:
        assert fits(session.view(), view) and fits(session.legal(), legal)
        assert fits(session.moves(), list[move])
        session.play(session.bot_move("easy"))
    assert fits(session.view(), view) and fits(session.events(), list[event])


def test_a_type_checker_knows_them(tmp_path):
    (tmp_path / "use.py").write_text(
        "import paiju\n"
        "reveal_type(paiju.ddz.split('333', count=True)['splits'])\n"
        "reveal_type(paiju.Session('oldmaid', players=3).view()['counts'])\n"
        "paiju.match('doudizhu', 'greedy', 'random')['winrate']\n"
    )
    command = [sys.executable, "-m", "mypy", "use.py"]
    output = subprocess.run(command, cwd=tmp_path, capture_output=True, text=True).stdout
    output = output.replace("builtins.", "")
    assert '"int"' in output and '"list[int]"' in output and 'no key "winrate"' in output
    assert "Found 1 error" in output
