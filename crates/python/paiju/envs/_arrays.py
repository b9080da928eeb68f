"""Many decisions as arrays."""

from dataclasses import dataclass
from itertools import pairwise

import numpy as np
from numpy.typing import ArrayLike, NDArray

from paiju import _values
from paiju.envs._spec import Spec


@dataclass(frozen=True, eq=False)
class Decisions:
    """A row for each of ``n`` decisions.

    Attributes:
        observations: ``[n, observation_size]``: what the seat to decide sees.
        seats: ``[n]``: that seat.
        legal_indices: The legal actions of all the rows, one row after another, each ascending.
        legal_offsets: ``[n + 1]``: row ``i`` has ``legal_indices[offsets[i]:offsets[i + 1]]``.
        action_count: The number of action indices.
    """

    observations: NDArray[np.int8]
    seats: NDArray[np.int64]
    legal_indices: NDArray[np.int64]
    legal_offsets: NDArray[np.int64]
    action_count: int

    def __len__(self) -> int:
        return len(self.seats)

    @property
    def legal_actions(self) -> list[NDArray[np.int64]]:
        """The indices of each row's legal actions."""
        return [self.legal_indices[a:b] for a, b in pairwise(self.legal_offsets.tolist())]

    @property
    def legal_rows(self) -> NDArray[np.int64]:
        """The row that each of ``legal_indices`` belongs to."""
        return np.repeat(np.arange(len(self), dtype=np.int64), np.diff(self.legal_offsets))

    def mask(self) -> NDArray[np.bool_]:
        """``[n, action_count]``: whether each action is legal."""
        mask = np.zeros((len(self), self.action_count), np.bool_)
        mask[self.legal_rows, self.legal_indices] = True
        return mask

    def random_actions(self, rng: np.random.Generator) -> NDArray[np.int64]:
        """A legal action for each row, each as likely as the next."""
        starts = self.legal_offsets[:-1]
        return self.legal_indices[starts + rng.integers(np.diff(self.legal_offsets))]

    def best_actions(self, values: ArrayLike) -> NDArray[np.int64]:
        """Each row's action of the highest value, given a value for each of ``legal_indices``."""
        values, starts = np.asarray(values), self.legal_offsets[:-1]
        if values.shape != self.legal_indices.shape or np.isnan(values).any():
            en, zh = "a number for each of legal_indices", "与 legal_indices 一一对应的数"
            raise _values.refusal("values", values, en, zh)
        best = np.flatnonzero(values == np.maximum.reduceat(values, starts)[self.legal_rows])
        return self.legal_indices[best[np.searchsorted(best, starts)]]


@dataclass(frozen=True, eq=False)
class Step(Decisions):
    """The next decision of each game of a `Batch`, and what the last step brought.

    Attributes:
        rewards: ``[n, seats]``: 1 for a win and -1 for a loss, in the step that ends a game.
        points: ``[n, seats]``: the points that then changed hands.
        dones: ``[n]``: whether the game ended. If so, the row's decision is of a new deal.
    """

    rewards: NDArray[np.float32]
    points: NDArray[np.float32]
    dones: NDArray[np.bool_]


@dataclass(frozen=True, eq=False)
class Examples(Decisions):
    """A row for each move of some recorded games.

    Attributes:
        actions: ``[n]``: the index of the action that was taken.
        rewards: ``[n]``: 1 if the mover won in the end, -1 if it lost, and else 0.
        points: ``[n]``: the mover's points in the end.
        finished: ``[n]``: whether the game was played to its end.
        games: ``[n]``: the game's place in ``sources``.
        sources: The path of each record, or its place among those given.
        spec: The game, with the options of the first record.
    """

    actions: NDArray[np.int64]
    rewards: NDArray[np.float32]
    points: NDArray[np.float32]
    finished: NDArray[np.bool_]
    games: NDArray[np.int64]
    sources: list[str]
    spec: Spec
