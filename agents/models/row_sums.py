"""Adding up rows of a table in vector registers, which is most of a pattern network's work.

Numba's own loops write the running total to memory after every row, and take four times as long.
"""

from typing import Any

import numpy as np
from numpy.typing import NDArray

from engines.compiled import Buffer, helper
from engines.compiled.decorators import intrinsic
from engines.compiled.loading import cgutils, ir, types

LANES = 32  # a table's width must be a multiple of this
_CACHE_LINE = 64


def aligned(array: NDArray[Any]) -> NDArray[Any]:
    """A copy that starts on a cache line, so that no vector straddles two."""
    room = np.empty(array.nbytes + _CACHE_LINE, np.uint8)
    start = -room.ctypes.data % _CACHE_LINE
    copy = room[start : start + array.nbytes].view(array.dtype).reshape(array.shape)
    copy[...] = array
    return copy


def _type_sum_lanes(
    _: Any, table: Any, rows: Any, factors: Any, count: Any, width: Any, lane: Any, total: Any
) -> Any:
    def generate(context: Any, builder: Any, signature: Any, arguments: Any) -> Any:
        table_at, rows_at, factors_at, row_count, row_width, first_lane, total_at = (
            context.make_array(kind)(context, builder, value).data
            if isinstance(kind, types.Array)
            else value
            for kind, value in zip(signature.args, arguments, strict=True)
        )
        vector = ir.VectorType(context.get_value_type(table.dtype), LANES)

        def lanes_at(start: Any, offset: Any) -> Any:
            return builder.bitcast(builder.gep(start, [offset]), vector.as_pointer())

        running = cgutils.alloca_once_value(builder, vector(None))
        with cgutils.for_range(builder, row_count) as loop:
            row = builder.sext(builder.load(builder.gep(rows_at, [loop.index])), row_width.type)
            offset = builder.add(builder.mul(row, row_width), first_lane)
            values = builder.load(lanes_at(table_at, offset), align=1)
            if factors is not types.none:
                factor = builder.load(builder.gep(factors_at, [loop.index]))
                first = builder.insert_element(vector(None), factor, ir.IntType(32)(0))
                everywhere = ir.VectorType(ir.IntType(32), LANES)(None)
                values = builder.fmul(values, builder.shuffle_vector(first, first, everywhere))
            add = builder.add if isinstance(table.dtype, types.Integer) else builder.fadd
            builder.store(add(builder.load(running), values), running)
        builder.store(builder.load(running), lanes_at(total_at, first_lane), align=1)
        return context.get_dummy_value()

    return types.none(table, rows, factors, types.int64, types.int64, types.int64, total), generate


_sum_lanes = intrinsic(_type_sum_lanes)


@helper
def sum_rows(
    table: Buffer, rows: Buffer, factors: Buffer, count: int, width: int, total: Buffer
) -> None:
    """total = Σ factors[i] × table[rows[i]] for i below `count`. `factors` may be None."""
    for lane in range(0, width, LANES):
        _sum_lanes(table, rows, factors, count, width, lane, total)
