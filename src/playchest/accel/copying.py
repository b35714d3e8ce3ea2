"""Copying a few items between buffers, for kernels.

Numba's slices check their bounds and their overlap, which takes longer than so short a copy.
"""

from typing import Any

from playchest.accel.jit import COMPILED


def copy_items(source: Any, start: int, target: Any, place: int, count: int) -> None:
    """The buffers are of one kind, and do not overlap. A constant count is fastest."""
    target[place : place + count] = source[start : start + count]


if COMPILED:
    from numba import types
    from numba.core import cgutils
    from numba.extending import intrinsic

    def _as_memcpy(_: Any, source: Any, start: Any, target: Any, place: Any, count: Any) -> Any:
        def generate(context: Any, builder: Any, signature: Any, given: Any) -> Any:
            origin, goal = (
                builder.gep(context.make_array(kind)(context, builder, array).data, [offset])
                for kind, array, offset in ((source, *given[:2]), (target, *given[2:4]))
            )
            size = context.get_abi_sizeof(context.get_data_type(source.dtype))
            cgutils.raw_memcpy(builder, goal, origin, given[4], size)  # type: ignore[no-untyped-call]
            return context.get_dummy_value()

        if source.dtype != target.dtype or (source.layout, target.layout) != ("C", "C"):
            return None
        return types.none(source, types.int64, target, types.int64, types.int64), generate

    copy_items = intrinsic(_as_memcpy)  # type: ignore[assignment]
