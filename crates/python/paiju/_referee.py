"""Python functions as the bots of a match."""

import contextlib
import ctypes
import json
import threading
from collections.abc import Callable, Mapping
from queue import Empty, SimpleQueue
from typing import Any

from paiju import _values
from paiju._host import Host, log

Function = Callable[[dict[str, Any]], Any]


class Referee(Host):
    """Asks the functions for their moves, one at a time, and passes on the records."""

    streams = ("records/",)

    def __init__(
        self, functions: Mapping[str, Function], timeout: float, keep: Callable[[str, str], object]
    ) -> None:
        super().__init__()
        self.bots = [*functions]
        self._functions, self._timeout, self._keep = functions, timeout, keep
        self._runner: _Runner | None = None
        self._crashed: set[str] = set()

    def write(self, stream: str, text: str) -> None:
        self._keep(stream.removeprefix("records/"), text)

    def ask(self, bot: str, request: str) -> str:
        self._runner = self._runner or _Runner()
        self._runner.tasks.put(lambda: _answer(self._functions[bot], json.loads(request)))
        try:
            answer = self._runner.results.get(timeout=self._timeout)
        except Empty:
            self.close()
            limit = f"{self._timeout:g}"
            return json.dumps({"Err": [f"it took over {limit} s", f"它用时超过了 {limit} 秒"]})
        if isinstance(answer, str):
            return answer
        if isinstance(answer, KeyboardInterrupt):
            raise answer
        if bot not in self._crashed:
            self._crashed.add(bot)
            log.warning("%s forfeits a game; later crashes are not shown", bot, exc_info=answer)
        cause = repr(answer)[:200]
        return json.dumps({"Err": [f"it raised {cause}", f"它抛出了 {cause}"]})

    def close(self) -> None:
        if self._runner:
            self._runner.abandon()
        self._runner = None


class _Runner(threading.Thread):
    """Runs the functions. One that stalls is left behind with its thread, and the match goes on."""

    def __init__(self) -> None:
        super().__init__(name="paiju bot", daemon=True)
        self.tasks: SimpleQueue[Callable[[], str] | None] = SimpleQueue()
        self.results: SimpleQueue[str | BaseException] = SimpleQueue()
        self._is_busy = False
        self.start()

    def run(self) -> None:
        with contextlib.suppress(SystemExit):
            while task := self.tasks.get():
                self._is_busy = True
                result: str | BaseException
                try:
                    result = task()
                except BaseException as error:
                    result = error
                self._is_busy = False
                self.results.put(result)

    def abandon(self) -> None:
        if self._is_busy:
            # This ends a loop in Python, which would otherwise take half of the interpreter.
            thread, exception = ctypes.c_ulong(self.ident or 0), ctypes.py_object(SystemExit)
            ctypes.pythonapi.PyThreadState_SetAsyncExc(thread, exception)
        self.tasks.put(None)


def _answer(function: Function, request: dict[str, Any]) -> str:
    """A function may give the protocol's whole answer, or just the move in it."""
    key = "action" if "view" in request else "bid" if "bids" in request else "play"
    answer = function(request)
    is_whole = isinstance(answer, dict) and key in answer
    return _values.dumps({"Ok": answer if is_whole else {key: answer}})
