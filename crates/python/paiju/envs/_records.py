"""Saved games as arrays."""

import json
import os
from collections.abc import Iterable, Iterator
from pathlib import Path

import numpy as np

from paiju import _native, _values
from paiju._errors import Error
from paiju.envs._arrays import Examples
from paiju.envs._spec import Spec


def read_records(records: _values.File | Iterable[_values.File]) -> Examples:
    """Turns records into arrays with a row for each move, to train on.

    Args:
        records: A record or several, all of one game. Each is a path or a record's text. A
            folder stands for the ``*.jsonl`` files in it, in order of name.

    Raises:
        paiju.Error: If there is no record, or one is damaged or unlike the first.
    """
    spec, examples, sources, counts = None, None, [], []
    for source, record in _files(records):
        try:
            text = _values.read(record)
            if examples is None:
                facts = json.loads(_native.Spec.of_record(text).describe())
                spec = Spec(facts["game"], **facts["options"])
                examples = _native.Examples(spec._native)
            counts.append(examples.read(text))
        except Error as error:
            raise error.at(source) from None
        sources.append(source)
    if spec is None or examples is None:
        raise Error("bad_input", "there is no record there", "那里没有对局记录", "records")
    games = np.repeat(np.arange(len(counts), dtype=np.int64), counts)
    return Examples(**examples.take(), games=games, sources=sources, spec=spec)


def _files(records: _values.File | Iterable[_values.File]) -> Iterator[tuple[str, _values.File]]:
    is_one = isinstance(records, str | bytes) or not isinstance(records, Iterable)
    items: Iterable[_values.File] = [records] if is_one else records  # type: ignore[assignment, list-item]
    for place, record in enumerate(items):
        # Every record has a brace.
        if isinstance(record, os.PathLike) or (isinstance(record, str) and "{" not in record):
            path = Path(record)
            paths = sorted(path.glob("*.jsonl")) if path.is_dir() else [path]
            yield from ((str(path), path) for path in paths)
        else:
            yield f"records[{place}]", record
