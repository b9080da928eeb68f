"""Many games, stepped at once."""

from collections.abc import Mapping
from typing import Any

import numpy as np
from numpy.typing import ArrayLike, NDArray

from paiju import _native, _values
from paiju._errors import Error
from paiju.envs._arrays import Step
from paiju.envs._spec import Spec


class Batch:
    """``n`` games, stepped in one call on all cores. A game that ends is dealt again at once.

    >>> batch = Batch("doudizhu", 256, seed=1, landlord=0, bots={1: "greedy", 2: "greedy"})
    >>> step = batch.reset()
    >>> step = batch.step(step.random_actions(np.random.default_rng(1)))

    Args:
        game: doudizhu, oldmaid, sanguosha, sheep-duel or sheep.
        n: The number of games, up to 100,000.
        seed: Repeats the deals and the bots' moves, on any number of threads.
        bots: The built-in bot of each seat that you do not play.
        threads: The most threads to use. The default is one a core.
        options: The game's options, as for `Spec`.
    """

    def __init__(
        self,
        game: str,
        n: int,
        *,
        seed: int | None = None,
        bots: Mapping[int, str] | None = None,
        threads: int | None = None,
        **options: Any,
    ) -> None:
        self.spec = Spec(game, **options)
        self.n = _values.whole(n, "n", least=1)
        self.seed = _values.seed_or_fresh(seed)
        if not isinstance(bots, Mapping | None):
            raise _values.refusal("bots", bots, "like {1: 'random'}", "形如 {1: 'random'} 的字典")
        self._bots = [
            (_values.whole(seat, "bots"), _values.name(bot, "bots"))
            for seat, bot in (bots or {}).items()
        ]
        self._threads = 0 if threads is None else _values.whole(threads, "threads", least=1)
        self._native = self._deal()
        self._is_begun = False

    def reset(self, seed: int | None = None) -> Step:
        """Starts every game. A later reset with no ``seed`` gives new deals."""
        if seed is not None or self._is_begun:
            following = np.random.default_rng(self.seed).integers(2**53)
            self.seed = _values.whole(following if seed is None else seed, "seed")
            self._native = self._deal()
        self._is_begun = True
        return Step(**self._native.step(None))

    def step(self, actions: ArrayLike) -> Step:
        """Takes one action in each game, and lets the bots answer.

        Raises:
            paiju.Error: If an action is not legal. Then no game has changed.
        """
        try:
            indices = np.asarray(actions).astype(np.int64, casting="same_kind", copy=False)
        except (TypeError, ValueError):
            indices = None
        if indices is None or indices.ndim != 1:
            en, zh = f"a list of {self.n} action indices", f" {self.n} 个行动编号"
            raise _values.refusal("actions", actions, en, zh)
        return Step(**self._begun().step(indices))

    def full_states(self) -> NDArray[np.int8]:
        """``[n, state_size]``: each observation, and then every secret. It is for a critic."""
        return self._begun().full_states()

    def _deal(self) -> _native.Batch:
        return _native.Batch(self.spec._native, self.n, self._bots, self.seed, self._threads)

    def _begun(self) -> _native.Batch:
        if not self._is_begun:
            raise Error("bad_request", "call reset() first", "请先调用 reset()")
        return self._native
