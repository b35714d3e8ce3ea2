"""Copying a few neighbouring items of a buffer at once. Numba would move them one by one."""

from collections.abc import Callable
from typing import Any

from playchest.accel.jit import COMPILED, numba


def _as_slice(source: Any, start: int, target: Any, place: int, count: int) -> None:
    target[place : place + count] = source[start : start + count]


def _as_memcpy(_typing: Any, source: Any, start: Any, target: Any, place: Any, count: Any) -> Any:
    def emit(context: Any, builder: Any, signature: Any, given: Any) -> None:
        def address(at: int) -> Any:
            buffer = context.make_array(signature.args[at])(context, builder, given[at])
            return builder.gep(buffer.data, [given[at + 1]])

        item_bytes = context.get_abi_sizeof(context.get_data_type(source.dtype))
        numba.core.cgutils.raw_memcpy(builder, address(2), address(0), given[4], item_bytes)

    assert source.dtype == target.dtype
    assert source.layout == target.layout == "C"
    return numba.void(source, numba.int64, target, numba.int64, numba.int64), emit


copy_block: Callable[[Any, int, Any, int, int], None] = (
    numba.extending.intrinsic(_as_memcpy) if COMPILED else _as_slice
)
"""`copy_block(source, start, target, place, count)`, between buffers of one kind of number."""
