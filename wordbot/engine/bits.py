"""Machine instructions that kernels need and Numba does not offer. Only kernels can call these."""

from collections.abc import Callable
from typing import Any

from llvmlite import ir
from numba import types
from numba.extending import intrinsic

from wordbot.engine.arrays import Bytes


def _popcount(_typing: Any, _mask: Any) -> Any:
    return types.int64(types.int64), lambda _c, builder, _s, args: builder.ctpop(args[0])


def _lowest_bit(_typing: Any, _mask: Any) -> Any:
    def emit(_context: Any, builder: Any, _signature: Any, args: Any) -> Any:
        return builder.cttz(args[0], ir.Constant(ir.IntType(1), 0))

    return types.int64(types.int64), emit


def _highest_bit(_typing: Any, _mask: Any) -> Any:
    def emit(_context: Any, builder: Any, _signature: Any, args: Any) -> Any:
        zeros = builder.ctlz(args[0], ir.Constant(ir.IntType(1), 0))
        return builder.sub(ir.Constant(ir.IntType(64), 63), zeros)

    return types.int64(types.int64), emit


def _is_raised(_typing: Any, flag: Any) -> Any:
    def emit(context: Any, builder: Any, _signature: Any, args: Any) -> Any:
        data = context.make_array(flag)(context, builder, args[0]).data
        value = builder.load_atomic(data, "monotonic", 1)
        return builder.icmp_unsigned("!=", value, ir.Constant(value.type, 0))

    return types.boolean(flag), emit


popcount: Callable[[int], int] = intrinsic(_popcount)
"""How many bits of a 64-bit mask are set."""
lowest_bit: Callable[[int], int] = intrinsic(_lowest_bit)
"""The index of the lowest set bit; 64 for none."""
highest_bit: Callable[[int], int] = intrinsic(_highest_bit)
"""The index of the highest set bit; -1 for none."""
is_raised: Callable[[Bytes], bool] = intrinsic(_is_raised)
"""Whether `Control.flag` is set. The load is atomic, so that no loop hoists it."""
