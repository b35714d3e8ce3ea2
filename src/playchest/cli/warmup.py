"""What the terminal's commands do while the experts are not compiled yet."""

import sys
import time
from contextlib import suppress
from subprocess import DEVNULL, Popen

from rich.console import Console

from playchest.accel.cache import do_without_jit, is_warm, kernel_folder
from playchest.ai.warmup import warm_up

_COMPILING_SECONDS = 600
"""After so long, an attempt that has not finished is taken to have failed."""


def never_wait_for_kernels() -> None:
    """Advice is then a little less exact, but comes at once."""
    if not is_warm():
        if sys.stderr.isatty():  # a script leaves no process behind
            with suppress(OSError):
                _compile_in_background()
        do_without_jit()


def _compile_in_background() -> None:
    """It outlives the command, which seldom lasts long enough."""
    begun = kernel_folder() / "compiling"
    if begun.exists() and time.time() - begun.stat().st_mtime < _COMPILING_SECONDS:
        return
    begun.parent.mkdir(parents=True, exist_ok=True)
    begun.touch()
    command = [sys.executable, "-P", "-m", warm_up.__module__]
    Popen(command, stdin=DEVNULL, stdout=DEVNULL, stderr=DEVNULL, start_new_session=True)


def warm_up_with_spinner() -> None:
    """Tell a person why nothing happens. For a script, each kernel compiles when it is needed."""
    console = Console(stderr=True)
    if console.is_terminal and not is_warm():
        with console.status("Getting the expert ready. This takes half a minute, once."):
            warm_up()
