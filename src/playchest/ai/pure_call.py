"""One piece of thinking, which another process can do."""

from collections.abc import Callable, Hashable
from typing import Any, NamedTuple


class PureCall(NamedTuple):
    """It pickles and hashes, and always gives the same result, so that may be remembered."""

    think: Callable[[Any], Any]
    subject: Hashable

    def run(self) -> Any:
        return self.think(self.subject)
