"""What the PettingZoo and Gymnasium environments share."""

from collections.abc import Iterable
from typing import Any

import numpy as np
from gymnasium import spaces
from numpy.typing import NDArray

from paiju import _native, _values
from paiju._calls import text
from paiju.envs._spec import Spec


class Game:
    """One game. It copies and pickles as its seed and its actions."""

    def __init__(self, spec: Spec, seed: int, actions: Iterable[int] = ()) -> None:
        self.spec, self.seed = spec, seed
        self.native = _native.Env(spec._native, seed)
        self.actions: list[int] = []
        for action in actions:
            self.step(action)

    def __reduce__(self) -> tuple[Any, ...]:
        return Game, (self.spec, self.seed, self.actions)

    def step(self, action: object) -> None:
        index = _values.whole(action, "action", most=self.spec.action_count - 1)
        self.native.step(index)
        self.actions.append(index)

    def mask(self, seat: int) -> NDArray[np.int8]:
        mask = np.zeros(self.spec.action_count, np.int8)
        if self.native.turn() == seat:
            mask[self.native.legal()] = 1
        return mask

    def render(self, mode: str | None) -> str | None:
        return text("replay", file=self.native.record()) if mode else None


def deal(spec: Spec, seed: int | None, rng: np.random.Generator) -> Game:
    """The game of ``seed``, or else of the next seed from ``rng``."""
    return Game(spec, int(rng.integers(2**53)) if seed is None else seed)


def box(highest: NDArray[np.int8]) -> spaces.Space[Any]:
    return spaces.Box(np.zeros_like(highest), highest, dtype=np.int8)


def checked_render_mode(mode: str | None) -> str | None:
    if mode not in (None, "ansi"):
        raise _values.refusal("render_mode", mode, "None or 'ansi'", " None 或 'ansi'")
    return mode
