"""The competitive games, for PettingZoo."""

from typing import Any

import numpy as np
import pettingzoo
from gymnasium import spaces
from numpy.typing import NDArray

from paiju import _values
from paiju._errors import Error
from paiju.envs._game import box, checked_render_mode, deal
from paiju.envs._spec import Spec

Observation = dict[str, NDArray[np.int8]]


class AECEnv(pettingzoo.AECEnv[str, Observation, Any]):
    """A game between ``player_0``, ``player_1`` and so on, in the order of their seats.

    An observation has the seat's view under ``"observation"``, and its legal actions under
    ``"action_mask"``. All agents terminate together, with 1 for a win, -1 for a loss and 0 for a
    draw, and with their ``"points"`` in their info. An illegal action raises `paiju.Error`.

    Attributes:
        layout: The parts of an observation, and the meaning of each action index.
    """

    def __init__(self, game: str, *, render_mode: str | None = None, **options: Any) -> None:
        super().__init__()  # type: ignore[no-untyped-call]
        self.layout = spec = Spec(game, **options)
        if spec.seats == 1:
            en, zh = "it is played alone; use SheepEnv", "这是单人游戏；请用 SheepEnv"
            raise Error("bad_options", en, zh, "game")
        self.render_mode = checked_render_mode(render_mode)
        name = f"paiju_{spec.game.replace('-', '_')}_v{spec.version}"
        self.metadata = {"name": name, "render_modes": ["ansi"], "is_parallelizable": False}
        self.possible_agents = [f"player_{seat}" for seat in range(spec.seats)]
        self.state_space = box(spec.bounds())
        self.observation_spaces: dict[str, spaces.Space[Any]] = {
            agent: spaces.Dict(
                observation=box(spec.bounds()[: spec.observation_size]),
                action_mask=box(np.ones(spec.action_count, np.int8)),
            )
            for agent in self.possible_agents
        }
        self.action_spaces = {
            agent: spaces.Discrete(spec.action_count) for agent in self.possible_agents
        }
        self._seeds = np.random.default_rng()
        self.reset()

    def observation_space(self, agent: str) -> spaces.Space[Any]:
        return self.observation_spaces[agent]

    def action_space(self, agent: str) -> spaces.Space[Any]:
        return self.action_spaces[agent]

    def reset(self, seed: int | None = None, options: dict[str, Any] | None = None) -> None:
        """Deals the game of ``seed``, which also fixes the deals of later resets."""
        if seed is not None:
            seed = _values.whole(seed, "seed")
            self._seeds = np.random.default_rng(seed)
        self._game = deal(self.layout, seed, self._seeds)
        self.agents = [*self.possible_agents]
        self.rewards = dict.fromkeys(self.agents, 0.0)
        self._cumulative_rewards = dict.fromkeys(self.agents, 0.0)
        self.terminations = dict.fromkeys(self.agents, False)
        self.truncations = dict.fromkeys(self.agents, False)
        self.infos = {agent: {} for agent in self.agents}
        self.agent_selection = self.agents[self._game.native.turn() or 0]

    def observe(self, agent: str) -> Observation:
        seat = self._seat(agent)
        return {
            "observation": self._game.native.observe(seat),
            "action_mask": self._game.mask(seat),
        }

    def step(self, action: int | None) -> None:
        if self._game.native.turn() is None:
            if action is not None or not self.agents:
                en = "the game is over; step each agent with None, or call reset()"
                raise Error("illegal", en, "本局已结束；请对每个 agent 传入 None，或调用 reset()")
            self._was_dead_step(None)
            return
        self._game.step(action)
        if (turn := self._game.native.turn()) is not None:
            self.agent_selection = self.agents[turn]
            return
        for agent, reward, points in zip(self.agents, *self._game.native.scores(), strict=True):
            self.rewards[agent] = reward
            self.terminations[agent] = True
            self.infos[agent] = {"points": points}
        self._accumulate_rewards()

    def full_state(self, agent: str) -> NDArray[np.int8]:
        """What ``agent`` sees, followed by every secret. It is for a critic, never for a player."""
        return self._game.native.full_state(self._seat(agent))

    def state(self) -> NDArray[np.int8]:
        """PettingZoo's global state: the `full_state` of ``player_0``."""
        return self._game.native.full_state(0)

    def record(self) -> str:
        """The text of the game's record, which holds every secret."""
        return self._game.native.record()

    def render(self) -> str | None:
        """With ``render_mode="ansi"``, the game so far as text, with every secret."""
        return self._game.render(self.render_mode)

    def close(self) -> None:
        """There is nothing to release."""

    def _seat(self, agent: str) -> int:
        if agent not in self.possible_agents:
            names = ", ".join(self.possible_agents)
            raise _values.refusal("agent", agent, f"one of {names}", f" {names} 之一")
        return self.possible_agents.index(agent)
