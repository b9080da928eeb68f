"""The games as environments for learning.

`env` is a PettingZoo environment, `SheepEnv` a Gymnasium one, and `Batch` steps many games at
once. All share the observations and action indices that a `Spec` describes. `read_records` turns
saved games into the same arrays.
"""

from typing import TYPE_CHECKING, Any

from paiju._extras import require
from paiju.envs._arrays import Decisions, Examples, Step
from paiju.envs._batch import Batch
from paiju.envs._policy import DoudizhuBot
from paiju.envs._records import read_records
from paiju.envs._spec import Part, Spec

if TYPE_CHECKING:
    from paiju.envs._aec import AECEnv
    from paiju.envs.sheep import SheepEnv as SheepEnv
else:

    def __getattr__(name: str) -> Any:
        if name != "SheepEnv":
            raise AttributeError(f"module 'paiju.envs' has no attribute {name!r}")
        require("gymnasium")
        from paiju.envs.sheep import SheepEnv

        return SheepEnv


def env(game: str, *, render_mode: str | None = None, **options: Any) -> "AECEnv":
    """A PettingZoo AEC environment of doudizhu, oldmaid, sanguosha or sheep-duel."""
    require("pettingzoo")
    from paiju.envs._aec import AECEnv

    return AECEnv(game, render_mode=render_mode, **options)


__all__ = [
    "Batch",
    "Decisions",
    "DoudizhuBot",
    "Examples",
    "Part",
    "Spec",
    "Step",
    "env",
    "read_records",
]
