"""Games in progress. The generated `paiju.Session` adds each game's types to this."""

import json
from typing import Any, Generic, TypeVar, cast

from typing_extensions import Self, TypedDict

from paiju import _native, _values
from paiju._errors import Error
from paiju.types import Outcome, Text

View = TypeVar("View")
Legal = TypeVar("Legal")
Event = TypeVar("Event")
Move = TypeVar("Move")


class Hint(TypedDict, Generic[Move]):
    """A good move, with the reason if the game gives one."""

    move: Move
    text: Text | None


class BaseSession(Generic[View, Legal, Event, Move]):
    def __init__(self, game: str, *, seed: int | None = None, **options: Any) -> None:
        start = _values.name(game, "game"), _values.dumps(options), _values.seed_or_fresh(seed)
        self.__setstate__((start, []))

    @classmethod
    def from_record(cls, record: _values.File) -> Self:
        """Goes on with the game of a record: its text, its bytes, or a path object."""
        session = cls.__new__(cls)
        with _values.minding_paths([record]):
            session.__setstate__((_values.read(record, "record"), []))
        return session

    @property
    def game(self) -> str:
        """The game's name."""
        return self._native.game()

    @property
    def options(self) -> dict[str, Any]:
        """The options, with every default filled in."""
        return cast("dict[str, Any]", json.loads(self._native.options()))

    @property
    def seats(self) -> int:
        """The number of seats. They count from 0."""
        return self._native.seats()

    @property
    def turn(self) -> list[int]:
        """The seats that may move: one, several in a race, or none once the game is over."""
        return self._native.turn()

    @property
    def outcome(self) -> Outcome | None:
        """The winners and the points, once the game is over."""
        return cast("Outcome | None", json.loads(self._native.outcome()))

    @property
    def event_count(self) -> int:
        """How many events there have been, secret ones included."""
        return self._native.event_count()

    def view(self, seat: int | None = None) -> View:
        """What ``seat`` sees now. Here and below, the default is the seat to move."""
        return cast("View", json.loads(self._native.view(self._seat(seat))))

    def legal(self, seat: int | None = None) -> Legal | None:
        """A summary of what ``seat`` may do, or ``None`` if it may not move."""
        return cast("Legal | None", json.loads(self._native.legal(self._seat(seat))))

    def moves(self, seat: int | None = None) -> list[Move]:
        """Each legal move of ``seat``, as `play` takes it."""
        return cast("list[Move]", json.loads(self._native.moves(self._seat(seat))))

    def events(self, seat: int | None = None, since: int = 0) -> list[Event]:
        """What ``seat`` has seen happen since `event_count` was ``since``."""
        events = self._native.events(self._seat(seat), _values.whole(since, "since"))
        return cast("list[Event]", json.loads(events))

    def play(self, move: Move, seat: int | None = None) -> None:
        """Makes a move.

        Raises:
            paiju.Error: If it is out of turn, unreadable or illegal. Then nothing has changed.
        """
        played = self._mover(seat), _values.dumps(move)
        self._native.play(*played)
        self._moves.append(played)

    def bot_move(
        self,
        bot: str = "normal",
        seat: int | None = None,
        *,
        time: float | None = None,
        nodes: int | None = None,
    ) -> Move:
        """The move that a bot would make. This does not make it.

        ``bot`` is ``"easy"``, ``"normal"``, ``"hard"`` or one of the game's own. A bot that
        searches spends ``time`` seconds or ``nodes``, or else its usual number of nodes.
        """
        bot, limits = _values.name(bot, "bot"), _limits(time, nodes)
        return cast(
            "Move", json.loads(self._native.bot_move(self._mover(seat), bot, limits))["move"]
        )

    def hint(
        self, seat: int | None = None, *, time: float | None = None, nodes: int | None = None
    ) -> Hint[Move]:
        """A good move, with the reason if the game gives one."""
        hint = json.loads(self._native.hint(self._mover(seat), _limits(time, nodes)))
        return {"move": hint["move"], "text": hint["text"]}

    def record(self, seat: int = 0) -> str:
        """The text of the record, which holds every secret. In a race it is that of ``seat``."""
        return self._native.record(self._seat(seat))

    def copy(self) -> Self:
        """A separate game at the same point."""
        twin = type(self).__new__(type(self))
        twin._start, twin._moves, twin._native = self._start, [*self._moves], self._native.copy()
        return twin

    __copy__ = copy

    def __deepcopy__(self, memo: object) -> Self:
        return self.copy()

    def __getstate__(self) -> tuple[str | tuple[str, str, int], list[tuple[int, str]]]:
        return self._start, self._moves

    def __setstate__(self, state: tuple[str | tuple[str, str, int], list[tuple[int, str]]]) -> None:
        self._start, self._moves = start, moves = state
        self._native = (
            _native.Session.from_record(start)
            if isinstance(start, str)
            else _native.Session(*start)
        )
        for seat, move in moves:
            self._native.play(seat, move)

    def __repr__(self) -> str:
        return f"<paiju.Session of {self.game}, turn={self.turn}>"

    def _seat(self, seat: int | None) -> int:
        if seat is None:
            return next(iter(self.turn), 0)
        return _values.whole(seat, "seat", most=self.seats - 1)

    def _mover(self, seat: int | None) -> int:
        if not self.turn:
            raise Error("not_your_turn", "the game is over", "本局已结束")
        return self._seat(seat)


def _limits(time: float | None, nodes: int | None) -> tuple[float | None, int | None]:
    return (
        None if time is None else _values.seconds(time, "time"),
        None if nodes is None else _values.whole(nodes, "nodes", least=1),
    )
