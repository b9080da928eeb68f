"""The shape of a game's arrays."""

import functools
import json
import math
from collections.abc import Mapping
from typing import Any, NamedTuple, TypeVar

import numpy as np
from numpy.typing import NDArray

from paiju import _native, _values

Scalar = TypeVar("Scalar", bound=np.generic)


class Part(NamedTuple):
    """A named stretch of an observation, whose values run from 0 to ``most``."""

    start: int
    shape: tuple[int, ...]
    most: int

    @property
    def stop(self) -> int:
        return self.start + math.prod(self.shape)


class Spec:
    """A game with its options. It fixes the parts of an observation and the index of each action.

    Attributes:
        game: The game's name.
        version: Goes up with any change to the game's observation or action indices.
        options: The options, with every default filled in.
        seats: The number of seats.
        action_count: The number of action indices.
        observation_size: The length of an observation.
        state_size: The length of a full state: an observation, and then the secrets.
        parts: The parts of a full state, by name. Those of an observation come first.
    """

    def __init__(self, game: str, **options: Any) -> None:
        if isinstance(options.get("level"), Mapping):
            options["level"] = _values.dumps(options["level"])
        with _values.minding_paths(options.values()):
            self._native = _native.Spec(_values.name(game, "game"), _values.dumps(options))
        facts = json.loads(self._native.describe())
        self.game: str = facts["game"]
        self.version: int = facts["version"]
        self.options: dict[str, Any] = facts["options"]
        self.seats: int = facts["seats"]
        self.action_count: int = facts["actions"]
        self.parts: dict[str, Part] = {}
        self.observation_size = self._add_parts(facts["parts"], 0)
        self.state_size = self._add_parts(facts["hidden_parts"], self.observation_size)

    def action(self, index: int) -> Any:
        """What an index stands for. Any seat in it is counted from the one that acts."""
        index = _values.whole(index, "index", most=self.action_count - 1)
        return json.loads(self._native.action(index))

    def action_cards(self) -> NDArray[np.int8]:
        """The cards of each Dou Dizhu action: a row of 54 for each index, written as a hand is."""
        if self.game != "doudizhu":
            raise _values.refusal("game", self.game, "doudizhu", " doudizhu")
        return _native.action_cards(self.options["rules"])

    def split(self, values: NDArray[Scalar]) -> dict[str, NDArray[Scalar]]:
        """The parts of an observation or a full state, or of a batch of them. Nothing is copied."""
        *batch, size = values.shape
        if size not in (self.observation_size, self.state_size):
            en, zh = f"the shape of {self.game}'s observations", f" {self.game} 观测的形状"
            raise _values.refusal("values", values.shape, en, zh)
        return {
            name: values[..., part.start : part.stop].reshape(*batch, *part.shape)
            for name, part in self.parts.items()
            if part.stop <= size
        }

    def bounds(self) -> NDArray[np.int8]:
        """The highest that each value of a full state can be."""
        parts = self.parts.values()
        sizes = [part.stop - part.start for part in parts]
        return np.repeat(np.array([part.most for part in parts], np.int8), sizes)

    def __reduce__(self) -> tuple[Any, ...]:
        return functools.partial(Spec, self.game, **self.options), ()

    def __deepcopy__(self, memo: object) -> "Spec":
        return self

    def __repr__(self) -> str:
        sizes = f"{self.observation_size} values, {self.action_count} actions"
        return f"<paiju.envs.Spec of {self.game} v{self.version}: {sizes}>"

    def _add_parts(self, parts: list[dict[str, Any]], start: int) -> int:
        for part in parts:
            self.parts[part["name"]] = Part(start, tuple(part["shape"]), part["most"])
            start = self.parts[part["name"]].stop
        return start
