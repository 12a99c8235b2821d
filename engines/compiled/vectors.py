"""Whole rows of numbers at once: comparisons that give a bit for each item, and weighted sums.

Numba's own loops would branch on every item, or write a running total to memory after every row.
All of this works in compiled code only.
"""

from collections.abc import Callable
from typing import Any, cast

import numpy as np

from engines.compiled import Buffer, helper
from engines.compiled.decorators import intrinsic
from engines.compiled.loading import cgutils, ir, types

MASK_BITS = 64  # how many items one comparison covers
NARROWEST = 16  # the width of a row of weights must be a multiple of this


def _vector_at(builder: Any, data: Any, first: Any, item: Any, count: int) -> Any:
    return builder.bitcast(builder.gep(data, [first]), ir.VectorType(item, count).as_pointer())


def _repeated(builder: Any, value: Any, count: int) -> Any:
    first = builder.insert_element(ir.VectorType(value.type, count)(None), value, ir.IntType(32)(0))
    return builder.shuffle_vector(first, first, ir.VectorType(ir.IntType(32), count)(None))


def _unpacked(context: Any, builder: Any, signature: Any, arguments: Any) -> list[Any]:
    """Each array as a pointer to its first item."""
    return [
        context.make_array(kind)(context, builder, value).data
        if isinstance(kind, types.Array)
        else value
        for kind, value in zip(signature.args, arguments, strict=True)
    ]


def _type_bytes_above(_: Any, array: Any, limit: Any) -> Any:
    def generate(context: Any, builder: Any, signature: Any, arguments: Any) -> Any:
        (data, limit) = _unpacked(context, builder, signature, arguments)
        byte = ir.IntType(8)
        items = builder.load(_vector_at(builder, data, limit.type(0), byte, MASK_BITS), align=1)
        limits = _repeated(builder, builder.trunc(limit, byte), MASK_BITS)
        return builder.bitcast(builder.icmp_signed(">", items, limits), limit.type)

    return (types.int64(array, types.int64), generate) if array.dtype == types.int8 else None


def _type_floats_differ(_: Any, left: Any, right: Any, first: Any) -> Any:
    def generate(context: Any, builder: Any, signature: Any, arguments: Any) -> Any:
        *arrays, first = _unpacked(context, builder, signature, arguments)
        items = [
            builder.load(_vector_at(builder, data, first, ir.FloatType(), MASK_BITS), align=1)
            for data in arrays
        ]
        return builder.bitcast(builder.fcmp_unordered("!=", *items), first.type)

    is_known = left.dtype == right.dtype == types.float32
    return (types.int64(left, right, types.int64), generate) if is_known else None


# (array, limit): a bit for each of the first 64 int8 items that is above the limit.
bytes_above = intrinsic(_type_bytes_above)
# (left, right, first): a bit for each of the 64 float32 items from `first` on that differs.
floats_differ = intrinsic(_type_floats_differ)


def _add_row(builder: Any, total: Any, table: Any, first: Any, factor: Any, width: int) -> None:
    row = builder.load(_vector_at(builder, table, first, ir.FloatType(), width), align=1)
    term = builder.fmul(row, _repeated(builder, builder.load(factor), width), flags=["contract"])
    builder.store(builder.fadd(builder.load(total), term, flags=["contract"]), total)


def _column_adder(width: int) -> Any:
    def generate(context: Any, builder: Any, signature: Any, arguments: Any) -> Any:
        table, starts, factors, count, column, sums = _unpacked(
            context, builder, signature, arguments
        )
        target = _vector_at(builder, sums, column, ir.FloatType(), width)
        total = cgutils.alloca_once_value(builder, builder.load(target, align=1))
        with cgutils.for_range(builder, count) as loop:
            first = builder.add(builder.load(builder.gep(starts, [loop.index])), column)
            _add_row(builder, total, table, first, builder.gep(factors, [loop.index]), width)
        builder.store(builder.load(total), target, align=1)
        return context.get_dummy_value()

    return intrinsic(
        lambda _, table, starts, factors, count, column, sums: (
            types.none(table, starts, factors, types.int64, types.int64, sums),
            generate,
        )
    )


def _product_adder(width: int, strands: int) -> Any:
    """Several running totals, so that no addition has to wait for the one before it."""

    def generate(context: Any, builder: Any, signature: Any, arguments: Any) -> Any:
        table, first, stride, factors, count, column, sums = _unpacked(
            context, builder, signature, arguments
        )
        target = _vector_at(builder, sums, column, ir.FloatType(), width)
        number = count.type
        nothing = ir.VectorType(ir.FloatType(), width)(None)
        totals = [cgutils.alloca_once_value(builder, nothing) for _ in range(strands)]
        with cgutils.for_range_slice(builder, number(0), count, number(strands)) as (index, _):
            for strand, total in enumerate(totals):
                item = builder.add(index, number(strand))
                start = builder.add(builder.add(first, column), builder.mul(item, stride))
                _add_row(builder, total, table, start, builder.gep(factors, [item]), width)
        result = builder.load(target, align=1)
        for total in totals:
            result = builder.fadd(result, builder.load(total))
        builder.store(result, target, align=1)
        return context.get_dummy_value()

    def typer(
        _: Any,
        table: Any,
        first: Any,
        stride: Any,
        factors: Any,
        count: Any,
        column: Any,
        sums: Any,
    ) -> Any:
        whole = types.int64
        return types.none(table, whole, whole, factors, whole, whole, sums), generate

    return intrinsic(typer)


_multiply_32, _multiply_16 = _product_adder(32, 4), _product_adder(NARROWEST, 8)
_add_128 = _column_adder(128)
_add_64, _add_32, _add_16 = map(_column_adder, (64, 32, NARROWEST))


@helper
def add_rows(
    table: Buffer, starts: Buffer, factors: Buffer, count: int, width: int, sums: Buffer
) -> None:
    """sums += Σ factors[i] × the `width` numbers of `table` from starts[i], for i below `count`."""
    for column in range(0, width - 127, 128):
        _add_128(table, starts, factors, count, column, sums)
    if width & 64:
        _add_64(table, starts, factors, count, width & ~127, sums)
    if width & 32:
        _add_32(table, starts, factors, count, width & ~63, sums)
    if width & NARROWEST:
        _add_16(table, starts, factors, count, width & ~31, sums)


@helper
def add_product(
    table: Buffer, first: int, factors: Buffer, count: int, width: int, sums: Buffer
) -> None:
    """The same for all the rows from `first` on. Their `count` is a multiple of `NARROWEST`."""
    for column in range(0, width - 31, 32):
        _multiply_32(table, first, width, factors, count, column, sums)
    if width & NARROWEST:
        _multiply_16(table, first, width, factors, count, width & ~31, sums)


# Numba widens a number to 64 bits unless it is told not to, and half as many then fit in a vector.
# To a type checker these are plain numbers.
single = cast(Callable[[float], float], np.float32)
short = cast(Callable[[int], int], np.int16)
