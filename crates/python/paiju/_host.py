"""What a call may ask of Python while it runs. Each method is run on the calling thread."""

import logging
from collections.abc import Sequence

log = logging.getLogger("paiju")


class Host:
    streams: Sequence[str] = ()
    """A stream whose name starts with one of these goes to `write`, and not into the answer."""
    bots: Sequence[str] = ()
    """The names of the bots that `ask` speaks for."""

    def __init__(self, wants_text: bool = False) -> None:
        self.wants_text = wants_text

    def note(self, en: str, zh: str) -> None:
        log.info("%s", en)

    def write(self, stream: str, text: str) -> None:
        raise NotImplementedError

    def ask(self, bot: str, request: str) -> str:
        """The JSON of ``{"Ok": answer}``, or of ``{"Err": [English, Chinese]}`` for a forfeit."""
        raise NotImplementedError
