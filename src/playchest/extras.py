"""Libraries that are installed only on request."""

import sys
from collections.abc import Iterator
from contextlib import contextmanager


class MissingExtra(ModuleNotFoundError):
    """Names the command that installs what is missing."""


@contextmanager
def extra(name: str) -> Iterator[None]:
    """Around the imports of one of the extras in `pyproject.toml`."""
    try:
        yield
    except ModuleNotFoundError as error:
        raise MissingExtra(
            f"this needs the extra '{name}', since {error.name} is not installed. "
            f'Install it with: {sys.executable} -m pip install "playchest[{name}]"',
            name=error.name,
        ) from None
