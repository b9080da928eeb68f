"""DouZero's agents as a bot of a match."""

from collections.abc import Mapping
from typing import Any

from paiju import _native, _values
from paiju._errors import Error
from paiju.douzero import POSITIONS, InfoSet

# The values of a match's options that ask an agent only for plain plays among three.
_PLAIN: dict[str, tuple[object, ...]] = {
    **dict.fromkeys(["bidding", "doubling", "show"], (None, False)),
    **dict.fromkeys(["auction", "first", "wild"], (None,)),
    "players": (None, 3),
}


class DouzeroBot:
    """Puts each request to the agent of its seat. It sets the match's ``options`` to suit."""

    def __init__(self, field: str, agents: Any, options: dict[str, Any]) -> None:
        self._agents = agents if isinstance(agents, Mapping) else dict.fromkeys(POSITIONS, agents)
        if not all(hasattr(self._agents.get(position), "act") for position in POSITIONS):
            names = ", ".join(POSITIONS)
            en, zh = f"an agent for each of {names}", f" {names} 各一个 agent"
            raise _values.refusal(field, agents, en, zh)
        is_plain = all(options.get(name) in values for name, values in _PLAIN.items())
        if options.setdefault("rules", "douzero") != "douzero" or not is_plain:
            en = "DouZero's agents play by `rules='douzero'`, with no bidding and no variant"
            zh = "DouZero 的 agent 只按 `rules='douzero'` 打经典玩法，且不叫分"
            raise Error("bad_options", en, zh, field)
        self._notation = options.get("notation") or "standard"
        self.__name__ = type(self._agents["landlord"]).__name__

    def __call__(self, request: dict[str, Any]) -> Any:
        texts = [request["hand"], request["bottom"], *request["history"]]
        hand, bottom, *history = _native.douzero_numbers(texts, self._notation)
        infoset = InfoSet(hand, bottom, history)
        return self._agents[infoset.player_position].act(infoset)
