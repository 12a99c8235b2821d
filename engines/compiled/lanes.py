"""Sixteen 16-bit numbers in one vector register, for kernels that do the same sums many times.

A `Lanes` value takes `& | ^ + - * << >> ~`, with another or with a whole number, and each lane
works on its own. All of this works in compiled code only.
"""

import operator
from collections.abc import Callable
from functools import cache
from typing import Any, TypeAlias

from engines.compiled.decorators import intrinsic
from engines.compiled.loading import cgutils, extending, ir, types, when_loaded

Lanes: TypeAlias = Any
LANE_COUNT = 16
_OPERATORS: dict[str, tuple[Callable[..., Any], ...]] = {  # by the name of LLVM's instruction
    "and_": (operator.and_, operator.iand),
    "or_": (operator.or_, operator.ior),
    "add": (operator.add, operator.iadd),
    "mul": (operator.mul,),
    "xor": (operator.xor,),
    "sub": (operator.sub,),
    "shl": (operator.lshift,),
    "lshr": (operator.rshift,),
    "not_": (operator.invert,),
}


def _vector() -> Any:
    """LLVM's type of a `Lanes` value."""
    return ir.VectorType(ir.IntType(16), LANE_COUNT)


@cache
def _lanes() -> Any:
    """Numba's type of a `Lanes` value."""
    kind = type("LanesType", (types.Type,), {"__reduce__": lambda _: (_lanes, ())})
    extending.register_model(kind)(
        lambda manager, lanes: extending.models.PrimitiveModel(manager, lanes, _vector())
    )
    return kind("Lanes")


def _repeated(builder: Any, vector: Any, value: Any) -> Any:
    first = builder.insert_element(vector(None), value, ir.IntType(32)(0))
    return builder.shuffle_vector(first, first, ir.VectorType(ir.IntType(32), LANE_COUNT)(None))


def _spread(builder: Any, value: Any) -> Any:
    if value.type == _vector():
        return value
    return _repeated(builder, _vector(), builder.trunc(value, _vector().element))


def _define(instruction: str, operation: Callable[..., Any]) -> None:
    from numba.core.typing import templates

    def emit(_context: Any, builder: Any, _signature: Any, arguments: Any) -> Any:
        return getattr(builder, instruction)(*(_spread(builder, each) for each in arguments))

    lanes = _lanes()
    operands = [(lanes,)] if instruction == "not_" else [(lanes, lanes), (lanes, types.int64)]
    cases = [templates.signature(lanes, *kinds) for kinds in operands]
    templates.infer_global(operation)(
        type("LanesTyping", (templates.ConcreteTemplate,), {"cases": cases})
    )
    for kinds in operands:
        extending.lower_builtin(operation, *kinds)(emit)


def _define_operators() -> None:
    for instruction, operations in _OPERATORS.items():
        for operation in operations:
            _define(instruction, operation)


when_loaded(_define_operators)


def _unary(signature: Callable[[], Any], emit: Callable[[Any, Any], Any]) -> Any:
    def generate(_context: Any, builder: Any, _signature: Any, arguments: Any) -> Any:
        return emit(builder, arguments[0])

    return intrinsic(lambda _, value: (signature(), generate))


def _emit_bit_counts(builder: Any, lanes: Any) -> Any:
    name = f"llvm.ctpop.v{LANE_COUNT}i16"
    prototype = ir.FunctionType(_vector(), [_vector()])
    return builder.call(cgutils.get_or_insert_function(builder.module, prototype, name), [lanes])


def _emit_any(builder: Any, lanes: Any) -> Any:
    whole = builder.bitcast(lanes, ir.IntType(16 * LANE_COUNT))
    return builder.icmp_unsigned("!=", whole, whole.type(0))


def _emit_is_set(builder: Any, lanes: Any) -> Any:
    return builder.zext(builder.icmp_unsigned("!=", lanes, lanes.type(None)), lanes.type)


every_lane = _unary(lambda: _lanes()(types.int64), _spread)
bit_counts = _unary(lambda: _lanes()(_lanes()), _emit_bit_counts)
any_lane = _unary(lambda: types.boolean(_lanes()), _emit_any)
is_set = _unary(lambda: _lanes()(_lanes()), _emit_is_set)  # 1 in each lane that is not 0


def _address(context: Any, builder: Any, kind: Any, arguments: Any, vector: Any) -> Any:
    array, index = arguments[:2]
    data = context.make_array(kind)(context, builder, array).data
    return builder.bitcast(builder.gep(data, [index]), vector.as_pointer())


def _type_load(_: Any, array: Any, index: Any) -> Any:
    def generate(context: Any, builder: Any, _signature: Any, arguments: Any) -> Any:
        return builder.load(_address(context, builder, array, arguments, _vector()), align=1)

    return (_lanes()(array, types.int64), generate) if array.dtype == types.int16 else None


def _type_store(_: Any, array: Any, index: Any, lanes: Any) -> Any:
    def generate(context: Any, builder: Any, _signature: Any, arguments: Any) -> Any:
        value = arguments[2]
        if array.dtype == types.float32:
            value = builder.sitofp(value, ir.VectorType(ir.FloatType(), LANE_COUNT))
        builder.store(value, _address(context, builder, array, arguments, value.type), align=1)
        return context.get_dummy_value()

    is_known = array.dtype in (types.int16, types.float32)
    return (types.none(array, types.int64, _lanes()), generate) if is_known else None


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
