import re
from pathlib import Path

import pytest

DOCS = Path(__file__).parents[3] / "docs"


@pytest.mark.parametrize("page", ["../README.md", "python.md", "python-envs.md"])
def test_the_examples_run(page, tmp_path, monkeypatch):
    # A block marked `py` needs a cluster or a checkpoint, and is left out.
    blocks = re.findall(r"```python\n(.*?)```", (DOCS / page).read_text(encoding="utf-8"), re.S)
    assert blocks
    monkeypatch.chdir(tmp_path)
    exec("\n".join(blocks), {})
