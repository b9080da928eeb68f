"""Stands in for DouZero's environment. It needs neither DouZero nor PyTorch.

Cards are DouZero's numbers: 3 to 14, 17 for the two, and 20 and 30 for the jokers.
"""

from collections import Counter
from collections.abc import Sequence
from typing import Any

import numpy as np

from paiju import _native, _values
from paiju._errors import Error

__all__ = ["Env", "InfoSet"]

POSITIONS = ("landlord", "landlord_down", "landlord_up")
"""The seats, in playing order."""

_DECK = np.array([*np.repeat([*range(3, 15), 17], 4), 20, 30])
_OBJECTIVES = ("wp", "adp", "logadp")


class InfoSet:
    """What DouZero hands to an agent's ``act``, with the same attributes.

    It is of the seat that acts after ``history``, which has every turn from the landlord's first.
    ``all_handcards`` is ``None`` unless the `Env` made it: a match shows an agent no other hand.
    """

    def __init__(
        self, hand: Sequence[int], bottom: Sequence[int], history: Sequence[Sequence[int]]
    ) -> None:
        turns = [sorted(turn) for turn in history]
        own = {position: turns[seat::3] for seat, position in enumerate(POSITIONS)}
        played = {at: [card for turn in own[at] for card in turn] for at in POSITIONS}
        latest = [[], [], *turns][-2:]
        movers = [POSITIONS[number % 3] for number, turn in enumerate(turns) if turn]
        unseen = Counter(_DECK.tolist()) - sum(map(Counter, played.values()), Counter(hand))

        self.player_position = POSITIONS[len(turns) % 3]
        self.player_hand_cards = sorted(hand)
        self.other_hand_cards = sorted(unseen.elements())
        self.all_handcards: dict[str, list[int]] | None = None
        self.three_landlord_cards = sorted(
            (Counter(bottom) - Counter(played["landlord"])).elements()
        )
        self.legal_actions = _native.douzero_listing(hand, turns)
        self.card_play_action_seq = turns
        self.played_cards = played
        self.num_cards_left_dict = {
            at: (20 if at == "landlord" else 17) - len(played[at]) for at in POSITIONS
        }
        self.last_move = [*(latest[1] or latest[0])]
        self.last_two_moves = [[*latest[1]], [*latest[0]]]
        self.last_move_dict = {at: [*own[at][-1]] if own[at] else [] for at in POSITIONS}
        self.last_pid = movers[-1] if movers else "landlord"
        self.bomb_num = sum(turn == [20, 30] or turn == turn[:1] * 4 != [] for turn in turns)


class Env:
    """Stands in for ``douzero.env.env.Env``: the same deals, observations and rewards.

    As there, a deal comes from NumPy's global generator, so ``np.random.seed`` repeats it.

    Args:
        objective: The landlord's reward for a win: 1 under ``"wp"``, doubled for each bomb under
            ``"adp"``, and 1 more for each bomb under ``"logadp"``. A loss gives the negative.
    """

    def __init__(self, objective: str) -> None:
        if objective not in _OBJECTIVES:
            raise _values.refusal("objective", objective, "wp, adp or logadp", " wp、adp 或 logadp")
        self.objective = objective
        self._pack: list[int] = []
        self._game: _native.DouzeroGame | None = None
        self._infoset: InfoSet | None = None

    def reset(self) -> dict[str, Any]:
        """Deals a game, and returns the landlord's ``obs``."""
        cards = np.random.permutation(_DECK).tolist()
        # DouZero deals to the landlord, the bottom, landlord_up, and then landlord_down.
        self._pack = cards[:17] + cards[37:] + cards[20:37] + cards[17:20]
        self._game, self._infoset = _native.DouzeroGame(self._pack), None
        return self._game.observe() or {}

    def step(
        self, action: Sequence[int]
    ) -> tuple[dict[str, Any] | None, float, bool, dict[str, Any]]:
        """Plays one of ``obs["legal_actions"]``, and returns ``obs, reward, done, {}``.

        Raises:
            paiju.Error: If the action is not legal. Then nothing has changed.
        """
        game = self._game or self._dealt()
        try:
            game.play(action)
        except (TypeError, OverflowError):
            raise _values.refusal("action", action, "a list of cards", "牌的列表") from None
        self._infoset = None
        obs = game.observe()
        if obs is not None:
            return obs, 0.0, False, {}
        bombs = game.bombs()
        stake = {"adp": 2.0**bombs, "logadp": bombs + 1.0}.get(self.objective, 1.0)
        return None, stake if game.landlord_won() else -stake, True, {}

    @property
    def infoset(self) -> InfoSet | None:
        """The latest decision, with every hand. It is built when it is first read."""
        if self._infoset is None and self._game is not None:
            hands, history = self._game.hands(), self._game.history()
            if self._game_over:
                last = history.pop()
                hands[len(history) % 3] = last
            infoset = InfoSet(hands[len(history) % 3], self._pack[-3:], history)
            infoset.all_handcards = {POSITIONS[seat]: hands[seat] for seat in (0, 2, 1)}
            others = [seat for seat in (0, 2, 1) if seat != len(history) % 3]
            infoset.other_hand_cards = hands[others[0]] + hands[others[1]]
            self._infoset = infoset
        return self._infoset

    def close(self) -> None:
        """There is nothing to release."""

    # DouZero's users read these too.

    @property
    def _game_infoset(self) -> InfoSet | None:
        return self.infoset

    @property
    def _game_over(self) -> bool:
        return self._game is not None and self._game.landlord_won() is not None

    @property
    def _game_winner(self) -> str | None:
        won = self._dealt().landlord_won()
        return None if won is None else "landlord" if won else "farmer"

    @property
    def _game_bomb_num(self) -> int:
        return self._dealt().bombs()

    @property
    def _acting_player_position(self) -> str:
        return POSITIONS[(len(self._dealt().history()) - self._game_over) % 3]

    def __getstate__(self) -> tuple[str, list[int], list[list[int]]]:
        return self.objective, self._pack, self._game.history() if self._game else []

    def __setstate__(self, state: tuple[str, list[int], list[list[int]]]) -> None:
        self.objective, self._pack, history = state
        self._game, self._infoset = _native.DouzeroGame(self._pack) if self._pack else None, None
        for turn in history:
            self._dealt().play(turn)

    def _dealt(self) -> _native.DouzeroGame:
        if self._game is None:
            raise Error("bad_request", "call reset() first", "请先调用 reset()")
        return self._game
