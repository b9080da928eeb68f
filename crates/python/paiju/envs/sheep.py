"""Sheep a Sheep, for Gymnasium."""

from typing import Any

import gymnasium
import numpy as np
from numpy.typing import NDArray

from paiju import _values
from paiju._errors import Error
from paiju.envs._game import box, checked_render_mode, deal
from paiju.envs._spec import Spec


class SheepEnv(gymnasium.Env[NDArray[np.int8], int]):
    """Sheep a Sheep. The reward is 1 for clearing the board, and -1 for losing.

    The legal actions are in ``info["action_mask"]``. Gymnasium lets an agent take any action of
    the space, so an illegal one loses the game, with ``info["illegal"]`` set.

    Args:
        tiles: How many tiles each game's new layout has. The default is 90.
        kinds: How many kinds. The default is 10.
        props: The props, such as ``"all"`` or ``"undo=2,revive"``. The default is none.
        level: A file to play instead. A layout is dealt anew for each game.

    Attributes:
        layout: The parts of an observation, and the meaning of each action index.
    """

    metadata = {"render_modes": ["ansi"], "render_fps": 4}  # noqa: RUF012

    def __init__(
        self,
        *,
        tiles: int | None = None,
        kinds: int | None = None,
        props: str | None = None,
        level: _values.Json | None = None,
        render_mode: str | None = None,
    ) -> None:
        self.layout = Spec("sheep", tiles=tiles, kinds=kinds, props=props, level=level)
        self.render_mode = checked_render_mode(render_mode)
        self.observation_space = box(self.layout.bounds()[: self.layout.observation_size])
        self.action_space = gymnasium.spaces.Discrete(self.layout.action_count)  # type: ignore[assignment]
        self._game = deal(self.layout, None, np.random.default_rng())
        self._is_over = False

    def reset(
        self, *, seed: int | None = None, options: dict[str, Any] | None = None
    ) -> tuple[NDArray[np.int8], dict[str, Any]]:
        """Deals the game of ``seed``, which also fixes the deals of later resets."""
        seed = None if seed is None else _values.whole(seed, "seed")
        super().reset(seed=seed)
        self._game = deal(self.layout, seed, self.np_random)
        self._is_over = False
        return self._game.native.observe(0), {"action_mask": self._game.mask(0)}

    def step(self, action: int) -> tuple[NDArray[np.int8], float, bool, bool, dict[str, Any]]:
        if self._is_over:
            raise Error("illegal", "the game is over; call reset()", "本局已结束；请调用 reset()")
        index = _values.whole(action, "action", most=self.layout.action_count - 1)
        is_illegal = not self._game.mask(0)[index]
        if not is_illegal:
            self._game.step(index)
        self._is_over = is_illegal or self._game.native.turn() is None
        reward = -1.0 if is_illegal else self._game.native.scores()[0][0]
        info = {"action_mask": self._game.mask(0), "illegal": is_illegal}
        return self._game.native.observe(0), reward, self._is_over, False, info

    def action_masks(self) -> NDArray[np.bool_]:
        """Whether each action is legal, under the name that masking libraries look for."""
        return self._game.mask(0).astype(np.bool_)

    def full_state(self) -> NDArray[np.int8]:
        """The observation, followed by the hidden kinds. It is for a critic, never for a player."""
        return self._game.native.full_state(0)

    def record(self) -> str:
        """The text of the game's record, which holds every secret."""
        return self._game.native.record()

    def render(self) -> Any:
        """With ``render_mode="ansi"``, the game so far as text, with every secret."""
        return self._game.render(self.render_mode)


gymnasium.register("paiju/Sheep-v1", entry_point="paiju.envs:SheepEnv")
