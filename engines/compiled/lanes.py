"""Sixteen 16-bit numbers in one vector register, for kernels that do the same sums many times.

A `Lanes` value takes `& | ^ + - * << >> ~`, with another or with a whole number, and each lane
works on its own. All of this works in compiled code only.
"""

import operator
from collections.abc import Callable
from typing import Any, TypeAlias

from llvmlite import ir
from numba import types
from numba.core import cgutils
from numba.core.typing import signature, templates
from numba.extending import intrinsic, lower_builtin, models, register_model

Lanes: TypeAlias = Any
LANE_COUNT = 16
_VECTOR = ir.VectorType(ir.IntType(16), LANE_COUNT)


class _LanesType(types.Type):  # type: ignore[misc]
    pass


_LANES = _LanesType("Lanes")


@register_model(_LanesType)
class _LanesModel(models.PrimitiveModel):  # type: ignore[misc]
    def __init__(self, manager: Any, numba_type: Any) -> None:
        super().__init__(manager, numba_type, _VECTOR)


def _repeated(builder: Any, vector: Any, value: Any) -> Any:
    first = builder.insert_element(vector(None), value, ir.IntType(32)(0))
    return builder.shuffle_vector(first, first, ir.VectorType(ir.IntType(32), LANE_COUNT)(None))


def _spread(builder: Any, value: Any) -> Any:
    if value.type == _VECTOR:
        return value
    return _repeated(builder, _VECTOR, builder.trunc(value, _VECTOR.element))


def _define(instruction: str, *operators: Callable[..., Any]) -> None:
    def emit(_context: Any, builder: Any, _signature: Any, arguments: Any) -> Any:
        return getattr(builder, instruction)(*(_spread(builder, each) for each in arguments))

    operands = [(_LANES,)] if instruction == "not_" else [(_LANES, _LANES), (_LANES, types.int64)]
    for each in operators:
        cases = [signature(_LANES, *kinds) for kinds in operands]
        templates.infer_global(each)(
            type("LanesTyping", (templates.ConcreteTemplate,), {"cases": cases})
        )
        for kinds in operands:
            lower_builtin(each, *kinds)(emit)


_define("and_", operator.and_, operator.iand)
_define("or_", operator.or_, operator.ior)
_define("add", operator.add, operator.iadd)
_define("mul", operator.mul)
_define("xor", operator.xor)
_define("sub", operator.sub)
_define("shl", operator.lshift)
_define("lshr", operator.rshift)
_define("not_", operator.invert)


def _unary(result: Any, argument: Any, emit: Callable[[Any, Any], Any]) -> Any:
    def generate(_context: Any, builder: Any, _signature: Any, arguments: Any) -> Any:
        return emit(builder, arguments[0])

    return intrinsic(lambda _, value: (result(argument), generate))


def _emit_bit_counts(builder: Any, lanes: Any) -> Any:
    name, prototype = f"llvm.ctpop.v{LANE_COUNT}i16", ir.FunctionType(_VECTOR, [_VECTOR])
    return builder.call(cgutils.get_or_insert_function(builder.module, prototype, name), [lanes])


def _emit_any(builder: Any, lanes: Any) -> Any:
    whole = builder.bitcast(lanes, ir.IntType(16 * LANE_COUNT))
    return builder.icmp_unsigned("!=", whole, whole.type(0))


every_lane = _unary(_LANES, types.int64, _spread)
bit_counts = _unary(_LANES, _LANES, _emit_bit_counts)
any_lane = _unary(types.boolean, _LANES, _emit_any)
# 1 in each lane that is not 0.
is_set = _unary(
    _LANES, _LANES, lambda b, v: b.zext(b.icmp_unsigned("!=", v, _VECTOR(None)), _VECTOR)
)


def _address(context: Any, builder: Any, kind: Any, arguments: Any, vector: Any) -> Any:
    array, index = arguments[:2]
    data = context.make_array(kind)(context, builder, array).data
    return builder.bitcast(builder.gep(data, [index]), vector.as_pointer())


def _type_load(_: Any, array: Any, index: Any) -> Any:
    def generate(context: Any, builder: Any, _signature: Any, arguments: Any) -> Any:
        return builder.load(_address(context, builder, array, arguments, _VECTOR), align=1)

    return (_LANES(array, types.int64), generate) if array.dtype == types.int16 else None


def _type_store(_: Any, array: Any, index: Any, lanes: Any) -> Any:
    def generate(context: Any, builder: Any, _signature: Any, arguments: Any) -> Any:
        value = arguments[2]
        if array.dtype == types.float32:
            value = builder.sitofp(value, ir.VectorType(ir.FloatType(), LANE_COUNT))
        builder.store(value, _address(context, builder, array, arguments, value.type), align=1)
        return context.get_dummy_value()

    is_known = array.dtype in (types.int16, types.float32)
    return (types.none(array, types.int64, _LANES), generate) if is_known else None


# (array, index) and (array, index, lanes): sixteen items of int16; a store also takes float32.
load_lanes, store_lanes = intrinsic(_type_load), intrinsic(_type_store)


def _type_weigh(_: Any, table: Any, weights: Any, bias: Any, first: Any, sums: Any) -> Any:
    floats = ir.VectorType(ir.FloatType(), LANE_COUNT)

    def generate(context: Any, builder: Any, call: Any, arguments: Any) -> Any:
        rows, factors = (
            context.make_array(call.args[i])(context, builder, arguments[i]) for i in (0, 1)
        )
        count, width = cgutils.unpack_tuple(builder, rows.shape)
        total = cgutils.alloca_once_value(builder, _repeated(builder, floats, arguments[2]))
        with cgutils.for_range(builder, count) as loop:
            start = builder.add(builder.mul(loop.index, width), arguments[3])
            row = builder.load(
                _address(context, builder, table, (arguments[0], start), floats), align=1
            )
            factor = _repeated(
                builder, floats, builder.load(builder.gep(factors.data, [loop.index]))
            )
            builder.store(builder.fadd(builder.load(total), builder.fmul(row, factor)), total)
        target = _address(context, builder, sums, (arguments[4], arguments[3]), floats)
        builder.store(builder.load(total), target, align=1)
        return context.get_dummy_value()

    return types.none(table, weights, types.float32, types.int64, sums), generate


# (table, weights, bias, first, sums), all float32: for sixteen columns from `first`,
# sums[column] = bias + Σ weights[row] × table[row, column].
weigh_lanes = intrinsic(_type_weigh)
