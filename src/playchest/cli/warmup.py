"""What the terminal's commands do while the experts are not compiled yet."""

from rich.console import Console

from playchest.accel.cache import do_without_jit, is_warm
from playchest.ai.warmup import warm_up


def never_wait_for_kernels() -> None:
    """Advice is then a little less exact, but comes at once."""
    if not is_warm():
        do_without_jit()


def warm_up_with_spinner() -> None:
    """Tell a person why nothing happens. For a script, each kernel compiles when it is needed."""
    console = Console(stderr=True)
    if console.is_terminal and not is_warm():
        with console.status("Getting the expert ready. This takes half a minute, once."):
            warm_up()
