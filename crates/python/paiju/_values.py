"""Checking arguments, and turning them into what the native module takes."""

import json
import operator
import os
import reprlib
import secrets
from collections.abc import Iterable, Iterator, Mapping, Sequence
from contextlib import contextmanager
from typing import Any, TypeAlias

from paiju import _native
from paiju._errors import Error

File: TypeAlias = str | bytes | os.PathLike[str]
"""A file: its text, its bytes, or a path object. A ``str`` is never taken for a path."""
Json: TypeAlias = File | Mapping[str, Any] | Sequence[Any]
"""A `File`, or the JSON that it holds."""

LARGEST = 2**64 - 1
MOST_FILE_MIB = 64


def refusal(field: str | None, value: object, en: str, zh: str) -> Error:
    """The error for a ``value`` that is not what ``en`` and ``zh`` name."""
    shown = reprlib.repr(value)
    return Error("bad_request", f"{shown} is not {en}", f"{shown} 不对，应为{zh}", field)


def whole(value: Any, field: str, least: int = 0, most: int = LARGEST) -> int:
    try:
        if least <= (number := operator.index(value)) <= most:
            return number
    except TypeError:
        pass
    if most == LARGEST:
        raise refusal(field, value, f"a whole number from {least} up", f"不小于 {least} 的整数")
    raise refusal(
        field, value, f"a whole number from {least} to {most}", f" {least} 到 {most} 的整数"
    )


def seconds(value: Any, field: str) -> float:
    if isinstance(value, int | float) and 0 <= value <= 365 * 86_400:
        return float(value)
    raise refusal(field, value, "a number of seconds, up to a year", "秒数，最多一年")


def name(value: object, field: str) -> str:
    if isinstance(value, str):
        return value.encode(errors="replace").decode()
    raise refusal(field, value, "a name", "名称")


def seed_or_fresh(seed: object) -> int:
    """A fresh seed is below 2**53, so that any JSON reader keeps it exact."""
    return secrets.randbits(53) if seed is None else whole(seed, "seed")


def read(file: File, field: str | None = None) -> str:
    """The text of a file."""
    if isinstance(file, str):
        return file.encode(errors="replace").decode()
    if not isinstance(file, bytes | os.PathLike):
        raise refusal(field, file, "a file's text, its bytes or a path", "文件的文本、字节或路径")
    try:
        if isinstance(file, os.PathLike):
            field = os.fspath(file)
            with open(file, "rb") as opened:
                file = opened.read((MOST_FILE_MIB << 20) + 1)
        if len(file) > MOST_FILE_MIB << 20:
            en = f"it is larger than the limit of {MOST_FILE_MIB} MiB"
            raise Error("too_large", en, f"超过了 {MOST_FILE_MIB} MiB 的上限")
        return _native.decode(file)
    except OSError as error:
        en, zh = f"cannot read it: {error.strerror}", f"无法读取：{error.strerror}"
        raise Error("bad_input", en, zh, field) from error
    except Error as error:
        raise error.at(field) if field else error from None


@contextmanager
def minding_paths(values: Iterable[object]) -> Iterator[None]:
    """Adds a hint to an error about a file's text, if one of ``values`` is a file's name."""
    try:
        yield
    except Error as error:
        names = (it for it in values if isinstance(it, str) and os.path.isfile(it))
        if error.code != "bad_input" or (path := next(names, None)) is None:
            raise
        en = f"{error.text['en']}; to read that file, pass pathlib.Path({path!r})"
        zh = f"{error.text['zh']}；要读取该文件，请传入 pathlib.Path({path!r})"
        raise Error(error.code, en, zh, error.field) from None


def dumps(value: object) -> str:
    """JSON, in which a path or bytes become the file's text, and NumPy's values plain ones."""

    def plain(item: Any) -> Any:
        if isinstance(item, bytes | os.PathLike):
            return read(item)
        if hasattr(item, "tolist"):
            return item.tolist()
        raise refusal(None, item, "a value that JSON can hold", " JSON 能表示的值")

    try:
        return json.dumps(value, default=plain, allow_nan=False)
    except Error:
        raise
    except (TypeError, ValueError, RecursionError) as error:
        raise Error(
            "bad_request", f"cannot read a value: {error}", f"无法读取某个值：{error}"
        ) from None
