"""Where compiled kernels are kept. The server asks this without importing Numba."""

import os
import sys
from contextlib import suppress
from functools import cache
from hashlib import sha256
from pathlib import Path

_SOURCES = (
    *(f"core/{name}.py" for name in ("kernels", "network", "playouts")),
    *(f"games/*/{name}.py" for name in ("kernels/*", "board", "notation", "study")),
)


@cache
def kernel_folder() -> Path:
    """In the user's cache, so that the package may be read-only.

    It is named after all kernel sources: Numba itself notices no change in a function's callees.
    """
    import platformdirs  # here, since the rules need only the standard library

    package = Path(__file__).parents[1]
    sources = [file for pattern in _SOURCES for file in sorted(package.glob(pattern))]
    stamp = sha256(sys.version.encode() + b"".join(file.read_bytes() for file in sources))
    chosen = os.environ.get("PLAYCHEST_CACHE_DIR")
    folder = Path(chosen) if chosen else platformdirs.user_cache_path("playchest", appauthor=False)
    return folder / f"kernels-{stamp.hexdigest()[:16]}"


def wants_jit() -> bool:
    return os.environ.get("PLAYCHEST_JIT", "").lower() != "off"


def do_without_jit() -> None:
    """For a process that needs no expert: the other bots are quick enough with no compiling."""
    os.environ["PLAYCHEST_JIT"] = "off"


def is_warm() -> bool:
    """Whether the experts have nothing left to compile."""
    return not wants_jit() or os.access(kernel_folder() / "ready", os.F_OK)


def mark_warm() -> None:
    if wants_jit():
        with suppress(OSError):
            kernel_folder().mkdir(parents=True, exist_ok=True)
            (kernel_folder() / "ready").touch()
