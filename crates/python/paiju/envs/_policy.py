"""A policy that was trained on arrays, as a bot of a match."""

import functools
from collections.abc import Callable
from typing import Any, SupportsIndex

import numpy as np
from numpy.typing import NDArray

from paiju import _native, _values

Policy = Callable[[NDArray[np.int8], NDArray[np.int64]], SupportsIndex]


class DoudizhuBot:
    """A bot for ``paiju.match("doudizhu", ...)``, in a match with no bidding.

    Args:
        policy: Gets an observation and the indices of the legal actions, and returns one of those.
        rules: The ``rules`` of the match, and of the policy's action indices.
        notation: The match's ``notation``.
    """

    def __init__(self, policy: Policy, *, rules: str = "classic", notation: str = "standard"):
        self._policy = policy
        self._conventions = _values.name(rules, "rules"), _values.name(notation, "notation")
        self.__name__ = getattr(policy, "__name__", type(policy).__name__)
        _observer(*self._conventions)

    def __call__(self, request: dict[str, Any]) -> Any:
        if "view" in request:
            raise NotImplementedError("a DoudizhuBot plays only the classic game")
        if "bids" in request:
            raise NotImplementedError("a DoudizhuBot does not bid")
        observation, indices = _observer(*self._conventions).observe(
            request["hand"], request["bottom"], request["history"], request["legal"]
        )
        plays = dict(zip(indices, request["legal"], strict=True))
        index = int(self._policy(observation, np.array(sorted(plays), np.int64)))
        if index not in plays:
            raise _values.refusal(None, index, "a legal action", "合法的行动")
        return plays[index]


@functools.cache
def _observer(rules: str, notation: str) -> _native.Observer:
    return _native.Observer(rules, notation)
