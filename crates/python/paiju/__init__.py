"""Engines, solvers, bots and learning environments for Chinese card and tile games.

>>> import paiju
>>> paiju.ddz.split("333456789X", count=True)["splits"]
44

Each command of the tool is a function here, such as `paiju.sheep.solve`. A `Session` is a game in
progress, `match` compares two bots, and `paiju.envs` has the environments. `paiju.douzero` and
`paiju.rlcard` stand in for those packages' own.
"""

import importlib
from types import ModuleType
from typing import TYPE_CHECKING

from paiju import ddz, deck, oldmaid, sgs, sheep, types
from paiju._calls import call, text
from paiju._errors import Error
from paiju._generated import Session, demo, merge, replay
from paiju._match import match
from paiju._native import VERSION as __version__

if TYPE_CHECKING:
    from paiju import douzero as douzero
    from paiju import envs as envs
    from paiju import rlcard as rlcard
else:

    def __getattr__(name: str) -> ModuleType:
        # These import NumPy or RLCard, so they load on first use.
        if name in ("douzero", "envs", "rlcard"):
            return importlib.import_module(f"paiju.{name}")
        raise AttributeError(f"module 'paiju' has no attribute {name!r}")


__all__ = [
    "Error",
    "Session",
    "__version__",
    "call",
    "ddz",
    "deck",
    "demo",
    "match",
    "merge",
    "oldmaid",
    "replay",
    "sgs",
    "sheep",
    "text",
    "types",
]
