"""The one long wait: compiling the experts."""

from rich.console import Console

from playchest.accel.cache import is_warm
from playchest.ai.warmup import warm_up


def warm_up_with_spinner() -> None:
    """Tell a person why nothing happens. For a script, each kernel compiles when it is needed."""
    console = Console(stderr=True)
    if console.is_terminal and not is_warm():
        with console.status("Getting the expert ready. This takes half a minute, once."):
            warm_up()
