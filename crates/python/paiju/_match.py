"""Matches between any two bots, on one machine or on many."""

import os
from collections.abc import Callable, Iterator, Mapping
from concurrent.futures import Executor
from contextlib import closing
from itertools import pairwise
from pathlib import Path
from typing import Any, Protocol, TypeAlias, cast

from paiju import _calls, _values
from paiju._errors import Error
from paiju._referee import Function, Referee
from paiju.types import MatchAnswer


class DouzeroAgent(Protocol):
    def act(self, infoset: Any) -> Any: ...


Bot: TypeAlias = str | Function | DouzeroAgent | Mapping[str, DouzeroAgent]

_COMMANDS = {"doudizhu": "ddz", "oldmaid": "oldmaid", "sanguosha": "sgs"}


def match(
    game: str,
    a: Bot,
    b: Bot,
    *,
    games: int = 1000,
    seed: int | None = None,
    timeout: float = 10.0,
    record: str | os.PathLike[str] | None = None,
    executor: Executor | None = None,
    slices: int = 64,
    **options: Any,
) -> MatchAnswer:
    """Plays ``a`` against ``b``, each deal from every side, and reports how ``a`` did.

    A bot is one of these. One that crashes, stalls or plays illegally forfeits that game.

    - A built-in bot's name, ``"exec:COMMAND"``, or in Dou Dizhu ``"botzone:COMMAND"``.
    - A function that gets a request of ``GAME bot`` and returns one of its ``request["legal"]``.
    - DouZero's agents: ``{"landlord": agent, "landlord_down": agent, "landlord_up": agent}``, or
      one agent for all three. The rules are then DouZero's.

    Args:
        game: doudizhu, oldmaid or sanguosha.
        games: How many games, rounded up to whole deals.
        seed: Repeats the deals and the built-in bots' moves.
        timeout: The seconds that a bot which is not built in may take for a move.
        record: A folder on this machine, which gets each game as a record.
        executor: Runs the match in slices. They merge into exactly the result of one run.
        slices: The most slices for the executor.
        options: The other fields of the game's own ``match``, such as `paiju.ddz.match`.
    """
    command = _COMMANDS.get(_values.name(game, "game"), game)
    if command not in _COMMANDS.values():
        names = ", ".join(_COMMANDS)
        raise _values.refusal("game", game, f"one of {names}", f" {names} 之一")
    call = f"{command}.match"
    functions: dict[str, Function] = {}
    for field, bot in {"a": a, "b": b}.items():
        options[field] = _seat(field, bot, call, options, functions)
    options |= {
        "games": _values.whole(games, "games", 1, 10**9),
        "seed": _values.seed_or_fresh(seed),
        "timeout": _values.seconds(timeout, "timeout"),
        "record": record is not None,
    }
    # On one thread, a function is asked in the same order in every run.
    if (functions or executor is not None) and options.get("threads") is None:
        options["threads"] = 1
    keep = _folder(record)
    if executor is None:
        return cast("MatchAnswer", _play(call, options, functions, keep))

    if not hasattr(executor, "submit"):
        raise _values.refusal("executor", executor, "an Executor", " Executor")
    plan = _plan(call, options, _values.whole(slices, "slices", 1, 10_000))
    futures = [executor.submit(_play_slice, call, options | part, functions) for part in plan]
    answers = []
    try:
        while futures:
            answer, records = futures[0].result()
            del futures[0]
            answers.append(answer)
            for name, text in records.items():
                keep(name, text)
    finally:
        for future in futures:
            future.cancel()
    tables = [answer.pop("csv") for answer in answers if "csv" in answer]
    merged = _calls.call("merge", slices=answers)
    if tables:
        merged["csv"] = tables[0] + "".join(table.partition("\n")[2] for table in tables[1:])
    return cast("MatchAnswer", merged)


def _seat(
    field: str, bot: Bot, call: str, options: dict[str, Any], functions: dict[str, Function]
) -> str:
    """The name of ``bot``. Any function behind it is added to ``functions``."""
    if isinstance(bot, str):
        return bot
    if call == "ddz.match" and (isinstance(bot, Mapping) or hasattr(bot, "act")):
        from paiju._douzero_bot import DouzeroBot

        bot = DouzeroBot(field, bot, options)
    if not callable(bot):
        raise _values.refusal(field, bot, "a bot's name or a function", "机器人名称或函数")
    name = "python:" + getattr(bot, "__name__", type(bot).__name__)
    name += "'" * (functions.get(name, bot) is not bot)
    functions[name] = bot
    return name


def _folder(record: str | os.PathLike[str] | None) -> Callable[[str, str], None]:
    """What saves a record in that folder."""
    if not isinstance(record, str | os.PathLike | None):
        raise _values.refusal("record", record, "a folder's path", "文件夹的路径")

    def keep(name: str, text: str) -> None:
        path = Path(record or "") / name
        try:
            if path.exists() and path.read_bytes() != text.encode():
                en, zh = f"{path} holds another game", f"{path} 里已有另一局的记录"
                raise Error("failed", en, zh, "record")
            path.parent.mkdir(parents=True, exist_ok=True)
            path.write_bytes(text.encode())
        except OSError as error:
            en, zh = f"cannot write there: {error}", f"无法写入：{error}"
            raise Error("failed", en, zh, "record") from error

    return keep


def _plan(call: str, options: dict[str, Any], slices: int) -> Iterator[dict[str, int]]:
    """Cuts the match between blocks of deals, since a bot that learns lives for a whole block."""
    if options.get("time") is not None:
        raise Error(
            "bad_request", "it cannot be used with `executor`", "不能与 `executor` 同时使用", "time"
        )
    # One deal between random bots checks the options, and tells the sides and the block.
    trial = _calls.call(
        call, **options | {"a": "random", "b": "random", "games": 1, "record": False}
    )
    sides, first, block = trial["games"], trial["tally"]["first_deal"], trial["tally"]["block"]
    end = first + -(-options["games"] // sides)
    blocks = range(first // block, -(-end // block))
    starts = blocks[:: -(-len(blocks) // slices)]
    for start, stop in pairwise([first, *(block * number for number in starts[1:]), end]):
        yield {"first_deal": start, "games": (stop - start) * sides}


def _play(
    call: str,
    options: dict[str, Any],
    functions: dict[str, Function],
    keep: Callable[[str, str], None],
) -> Any:
    with closing(Referee(functions, options["timeout"], keep)) as referee:
        return _calls.answer(call, options, referee)


def _play_slice(
    call: str, options: dict[str, Any], functions: dict[str, Function]
) -> tuple[Any, dict[str, str]]:
    records: dict[str, str] = {}
    return _play(call, options, functions, records.__setitem__), records
