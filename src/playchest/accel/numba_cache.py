"""Numba's cache of a kernel, made to outlive damaged files and a full disk.

It buys no speed. With Numba's own, one cut file ends every hint until someone deletes it.
"""

import pickle
from collections.abc import Callable
from contextlib import suppress
from hashlib import sha256
from pathlib import Path
from typing import Any

import numba
from numba.core.caching import FunctionCache, IndexDataCacheFile

from playchest.accel.cache import kernel_folder, mark_cold

_DIGEST_BYTES = sha256().digest_size


def cache_for(function: Callable[..., Any]) -> FunctionCache:
    """Raises RuntimeError if there is nowhere to write to."""
    config: Any = numba.config
    usual, config.CACHE_DIR = config.CACHE_DIR, str(kernel_folder())
    try:
        return _RebuildingCache(function)
    finally:
        config.CACHE_DIR = usual


class _CheckedFiles(IndexDataCacheFile):
    """Machine code with one wrong byte would load, and then crash or play badly."""

    def _dump(self, obj: object) -> bytes:
        content: bytes = super()._dump(obj)
        return content + sha256(content).digest()  # unpickling ignores what follows its end

    def _load_data(self, name: str) -> object:
        stored = Path(self._data_path(name)).read_bytes()
        content, digest = stored[:-_DIGEST_BYTES], stored[-_DIGEST_BYTES:]
        if sha256(content).digest() != digest:
            raise ValueError(f"{name} is damaged")
        return pickle.loads(content)


class _RebuildingCache(FunctionCache):
    def __init__(self, function: Callable[..., Any]) -> None:
        super().__init__(function)
        stamp = self._impl.locator.get_source_stamp()
        self._cache_file = _CheckedFiles(self._cache_path, self._impl.filename_base, stamp)

    def load_overload(self, sig: object, target_context: object) -> object:
        """None makes Numba compile the kernel."""
        try:
            return super().load_overload(sig, target_context)
        except Exception:  # noqa: BLE001 (unpickling a damaged index can raise anything)
            mark_cold()
            try:
                self.flush()
            except OSError:
                self.disable()
            return None

    def save_overload(self, sig: object, data: object) -> None:
        with suppress(OSError):
            super().save_overload(sig, data)
