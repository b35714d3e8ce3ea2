"""Where compiled kernels are kept. The server asks this without importing Numba."""

import os
import sys
from contextlib import suppress
from functools import cache
from hashlib import sha256
from pathlib import Path

_PACKAGE = Path(__file__).parents[1]
_SOURCE_FOLDERS = ("accel", "ai", "core", "games")
"""All that a kernel can import. Numba itself notices no change in what a function calls."""


def source_stamp(package: Path) -> str:
    """It changes whenever a source that kernels may use is edited, moved, added or removed."""
    stamp = sha256(sys.version.encode())
    for folder in _SOURCE_FOLDERS:
        for file in sorted((package / folder).rglob("*.py")):
            stamp.update(file.relative_to(package).as_posix().encode() + file.read_bytes())
    return stamp.hexdigest()[:16]


@cache
def kernel_folder() -> Path:
    """In the user's cache, so that the package may be read-only."""
    import platformdirs  # here, since the static build has no such library and no cache

    chosen = os.environ.get("PLAYCHEST_CACHE_DIR")
    folder = Path(chosen) if chosen else platformdirs.user_cache_path("playchest", appauthor=False)
    return folder / f"kernels-{source_stamp(_PACKAGE)}"


def wants_jit() -> bool:
    """Numba's own switch counts too: its number types fail in functions that it leaves plain."""
    is_disabled = os.environ.get("NUMBA_DISABLE_JIT", "").strip().lstrip("0").isdigit()
    return os.environ.get("PLAYCHEST_JIT", "").lower() != "off" and not is_disabled


def has_compiled() -> bool:
    """Whether the kernels that this process has imported are compiled ones."""
    return wants_jit() and sys.modules.get("numba") is not None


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


def mark_cold() -> None:
    """So that the next start compiles ahead of time again."""
    with suppress(OSError):
        (kernel_folder() / "ready").unlink()
