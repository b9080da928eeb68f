"""Calls by name."""

import json
import secrets
from typing import Any

from paiju import _native, _values
from paiju._host import Host


def call(name: str, /, **fields: Any) -> Any:
    """Makes a call such as ``"ddz.split"``, and returns what its command prints with ``--json``.

    The fields are the command's flags and arguments. A listing comes as a list of rows.
    Ctrl-C stops the call, and other Python threads run meanwhile.

    Raises:
        paiju.Error: If there is no such call, or a field is wrong.
    """
    return answer(name, fields, Host())


def text(name: str, /, **fields: Any) -> str:
    """As `call`, but returns the answer for people. ``lang="zh"`` gives it in Chinese."""
    return _run(name, fields, Host(wants_text=True))[0]


def answer(name: str, fields: dict[str, Any], host: Host) -> Any:
    reply, is_listing = _run(name, fields, host)
    # A row holds no line break, so the lines become a list in one step.
    return json.loads("[" + reply.rstrip().replace("\n", ",") + "]" if is_listing else reply)


def _run(name: str, fields: dict[str, Any], host: Host) -> tuple[str, bool]:
    # A field that is named like a keyword, such as `from`, may end with an underscore.
    request = _values.dumps({field.removesuffix("_"): value for field, value in fields.items()})
    with _values.minding_paths(fields.values()):
        return _native.call(_values.name(name, "name"), request, secrets.randbits(64), host)
