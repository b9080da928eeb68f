"""The optional packages."""

import importlib.util


def require(package: str) -> None:
    """Says what to install, if ``package`` is missing."""
    if importlib.util.find_spec(package) is None:
        message = f"this part of paiju needs {package} (需要安装): pip install {package}"
        raise ModuleNotFoundError(message, name=package)
