"""Stands in for RLCard's Dou Dizhu.

It needs RLCard, whose action ids, seeding and ``Env.run`` it uses. The game and its observations
are paiju's.
"""

import functools
from collections import OrderedDict
from collections.abc import Mapping
from typing import Any

import numpy as np
from numpy.typing import NDArray

from paiju import _native, _values
from paiju._errors import Error
from paiju._extras import require

require("rlcard")

import rlcard.envs  # noqa: E402
from rlcard.games.doudizhu.utils import ACTION_2_ID, ID_2_ACTION, TYPE_CARD  # noqa: E402

__all__ = ["DoudizhuEnv", "make"]

# RLCard's deck in its order, by name and by DouZero's number.
_NAMES = [*(suit + rank for rank in "3456789TJQKA2" for suit in "SHDC"), "BJ", "RJ"]
_LETTERS = "".join(rank * 4 for rank in "3456789TJQKA2") + "BR"
_NUMBERS = np.array([*np.repeat([*range(3, 15), 17], 4), 20, 30])


def make(env_id: str, config: Mapping[str, Any] | None = None) -> "DoudizhuEnv":
    """Stands in for ``rlcard.make``. ``config`` may set ``"seed"`` and ``"allow_step_back"``."""
    if env_id != "doudizhu":
        raise _values.refusal("env_id", env_id, "'doudizhu'", " 'doudizhu'")
    if not isinstance(config, Mapping | None):
        raise _values.refusal("config", config, "like {'seed': 1}", "形如 {'seed': 1} 的字典")
    return DoudizhuEnv({"allow_step_back": False, "seed": None, **(config or {})})


@functools.cache
def _actions() -> _native.RlcardActions:
    listed = [play for kind in TYPE_CARD.values() for plays in kind.values() for play in plays]
    places = {play: place for place, play in enumerate(["pass", *listed])}
    return _native.RlcardActions(ID_2_ACTION, [places[action] for action in ID_2_ACTION])


class _Game:
    """What RLCard's ``Env`` asks of a game. A state is ``obs, raw_obs, legal_actions``."""

    np_random: np.random.RandomState

    def __init__(self) -> None:
        self.pack: list[int] = []
        """The places in RLCard's deck of the shuffled cards."""
        self.trace: list[tuple[int, str]] = []
        self._native: _native.RlcardGame | None = None

    @property
    def native(self) -> _native.RlcardGame:
        if self._native is None:
            if not self.pack:
                raise Error("bad_request", "call reset() first", "请先调用 reset()")
            self._native = _native.RlcardGame(_NUMBERS[self.pack].tolist(), _actions())
            for _, action in self.trace:
                self._native.play(ACTION_2_ID[action])
        return self._native

    def __getstate__(self) -> dict[str, Any]:
        return {**vars(self), "_native": None}

    def init_game(self) -> tuple[Any, int]:
        self.pack = self.np_random.permutation(len(_NAMES)).tolist()
        self.trace, self._native = [], None
        return self.get_state(0), 0

    def step_back(self) -> bool:
        self._native = None
        return bool(self.trace and self.trace.pop())

    def get_state(self, player_id: int) -> Any:
        return self.native.observe(_values.whole(player_id, "player_id", most=2), [*self.trace])

    def get_player_id(self) -> int:
        return len(self.trace) % 3

    def is_over(self) -> bool:
        return self.native.landlord_won() is not None

    def get_num_players(self) -> int:
        return 3

    def get_num_actions(self) -> int:
        return len(ID_2_ACTION)


class DoudizhuEnv(rlcard.envs.Env):  # type: ignore[misc]
    """RLCard's environment, with the same deals, states, action ids and payoffs.

    An illegal action raises `paiju.Error`, where RLCard would play it.
    """

    def __init__(self, config: Mapping[str, Any]) -> None:
        self.name = "doudizhu"
        self.game = _Game()
        super().__init__(config)
        self.state_shape = [[790], [901], [901]]
        self.action_shape = [[54], [54], [54]]

    def seed(self, seed: int | None = None) -> Any:
        """Starts the deals anew from ``seed``."""
        return super().seed(None if seed is None else _values.whole(seed, "seed"))

    def step(self, action: int | str, raw_action: bool = False) -> tuple[dict[str, Any], int]:
        """Takes an action by id, or by name if ``raw_action``. Returns the state and player."""
        game = self.game
        number = ACTION_2_ID.get(str(action)) if raw_action else self._checked(action)
        if number is None:
            raise _values.refusal("action", action, "an action such as '33'", "形如 '33' 的行动")
        game.native.play(number)
        turn = len(game.trace) % 3, ID_2_ACTION[number]
        game.trace.append(turn)
        self.action_recorder.append(turn)
        self.timestep += 1
        player = len(game.trace) % 3
        return self._extract_state(game.native.observe(player, game.trace.copy())), player

    def get_payoffs(self) -> NDArray[np.int64]:
        """1 for each player of the side that won, and 0 for the others."""
        return np.array([1, 0, 0] if self.game.native.landlord_won() else [0, 1, 1])

    def get_action_feature(self, action: int) -> NDArray[np.int8]:
        """The 54 values of the action of this id."""
        return _actions().features(self._checked(action))

    def get_perfect_information(self) -> dict[str, Any]:
        """Every hand, the trace, the player to act and its legal actions."""
        pack, player = self.game.pack, self.get_player_id()
        states = [self.get_state(seat)["raw_obs"] for seat in range(3)]
        hands = []
        for dealt, state in zip(
            (pack[:17] + pack[51:], pack[17:34], pack[34:51]), states, strict=True
        ):
            hand = sorted(dealt, key=lambda card: _NUMBERS[card])
            for letter in state["played_cards"][state["self"]]:
                hand.remove(next(card for card in hand if _LETTERS[card] == letter))
            hands.append(" ".join(_NAMES[card] for card in hand))
        return {
            "hand_cards_with_suit": hands,
            "hand_cards": [state["current_hand"] for state in states],
            "trace": states[player]["trace"],
            "current_player": player,
            "legal_actions": states[player]["actions"],
        }

    def _extract_state(self, state: Any) -> dict[str, Any]:
        obs, raw, legal = state
        return OrderedDict(
            obs=obs,
            legal_actions=legal,
            raw_obs=raw,
            raw_legal_actions=raw["actions"].copy(),
            action_record=self.action_recorder,
        )

    def _checked(self, action: object) -> int:
        return _values.whole(action, "action", most=len(ID_2_ACTION) - 1)

    def _decode_action(self, action_id: int) -> str:
        return str(ID_2_ACTION[self._checked(action_id)])

    def _get_legal_actions(self) -> Any:
        return self.get_state(self.get_player_id())["legal_actions"]
