"""The one exception."""

from typing import Any


class Error(ValueError):
    """Why a call or a move was refused.

    Attributes:
        code: The kind of failure, such as ``"bad_input"`` or ``"illegal"``. It is stable.
        field: The argument at fault, if it is one argument.
        text: What is wrong, under ``"en"`` and ``"zh"``.
    """

    __module__ = "paiju"

    def __init__(self, code: str, en: str, zh: str, field: str | None = None) -> None:
        super().__init__(f"{field}: {en}" if field else en)
        self.code = code
        self.field = field
        self.text = {"en": en, "zh": zh}

    def __reduce__(self) -> tuple[Any, ...]:
        return Error, (self.code, self.text["en"], self.text["zh"], self.field)

    def at(self, field: str) -> "Error":
        """The same failure, as one of ``field``."""
        return Error(self.code, self.text["en"], self.text["zh"], field)
