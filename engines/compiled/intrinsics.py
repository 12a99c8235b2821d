"""Machine operations that Numba does not spell: bit counts, prefetches and calls by address.

All of them work in compiled code only.
"""

from collections.abc import Callable
from typing import Any

from llvmlite import ir
from numba import types
from numba.core import cgutils
from numba.extending import intrinsic

_BYTE_POINTER = ir.IntType(8).as_pointer()


def _operation(signature: Any, emit: Callable[..., Any]) -> Callable[..., int]:
    """An intrinsic of one or two arguments whose code is `emit(builder, *arguments)`."""

    def generate(_context: Any, builder: Any, _signature: Any, arguments: Any) -> Any:
        return emit(builder, *arguments)

    operation: Callable[..., int]
    if len(signature.args) == 1:
        operation = intrinsic(lambda _, value: (signature, generate))
    else:
        operation = intrinsic(lambda _, left, right: (signature, generate))
    return operation


def _emit_prefetch(builder: Any, address: Any) -> Any:
    int32 = ir.IntType(32)
    prototype = ir.FunctionType(ir.VoidType(), [_BYTE_POINTER, int32, int32, int32])
    function = cgutils.get_or_insert_function(builder.module, prototype, "llvm.prefetch.p0")
    for_reading, keep_close, is_data = int32(0), int32(3), int32(1)
    builder.call(
        function, [builder.inttoptr(address, _BYTE_POINTER), for_reading, keep_close, is_data]
    )
    return address


_WORD, _TRUE = types.int64, ir.IntType(1)(1)
count_bits = _operation(_WORD(_WORD), lambda builder, bits: builder.ctpop(bits))
# The numbers of the highest and the lowest bit that is set. There must be one.
highest_bit = _operation(_WORD(_WORD), lambda b, bits: b.xor(b.ctlz(bits, _TRUE), bits.type(63)))
lowest_bit = _operation(_WORD(_WORD), lambda builder, bits: builder.cttz(bits, _TRUE))
reverse_bits = _operation(_WORD(_WORD), lambda builder, bits: builder.bitreverse(bits))
# `>>` would copy the sign bit.
shift_right = _operation(_WORD(_WORD, _WORD), lambda builder, bits, by: builder.lshr(bits, by))
# Numba lets the optimiser assume that signed sums never overflow; hashes need them to wrap.
wrapping_add = _operation(_WORD(_WORD, _WORD), lambda builder, a, b: builder.add(a, b))
wrapping_multiply = _operation(_WORD(_WORD, _WORD), lambda builder, a, b: builder.mul(a, b))
# Numba compiles a kernel once more for each constant that another kernel passes to it.
variable = _operation(_WORD(_WORD), lambda _, value: value)
prefetch = _operation(_WORD(_WORD), _emit_prefetch)


def pointer_to(item_type: Any) -> Any:
    """An intrinsic that turns an address into a pointer to `item_type`."""
    pointer_type = types.CPointer(item_type)

    def generate(context: Any, builder: Any, _signature: Any, arguments: Any) -> Any:
        return builder.inttoptr(arguments[0], context.get_value_type(pointer_type))

    return intrinsic(lambda _, address: (pointer_type(_WORD), generate))


def _type_address_of(_: Any, pointer: Any) -> Any:
    return _WORD(pointer), lambda _, builder, __, given: builder.ptrtoint(given[0], ir.IntType(64))


def _emit_stack_words(_context: Any, builder: Any, _signature: Any, arguments: Any) -> Any:
    return builder.alloca(ir.IntType(64), size=arguments[0])


address_of = intrinsic(_type_address_of)
# A pointer to so many words. They last until the kernel returns, so never ask for them in a loop.
stack_words = intrinsic(lambda _, count: (types.CPointer(_WORD)(_WORD), _emit_stack_words))


def caller(signature: Any) -> Any:
    """An intrinsic `call(address, arguments)` for callbacks compiled with `signature`.

    Where the callback takes a pointer, the argument may be an array, a pointer or an address.
    """

    def convert(context: Any, builder: Any, value: Any, given: Any, wanted: Any) -> Any:
        if isinstance(given, types.Array):
            if given.dtype != wanted.dtype or given.layout != "C":
                raise TypeError(f"a callback needs contiguous {wanted.dtype}, not {given}")
            return context.make_array(given)(context, builder, value).data
        if isinstance(wanted, types.CPointer) and isinstance(given, types.Integer):
            return builder.inttoptr(value, context.get_value_type(wanted))
        return context.cast(builder, value, given, wanted)

    def generate(context: Any, builder: Any, call_signature: Any, arguments: Any) -> Any:
        address, packed = arguments
        triples = zip(
            cgutils.unpack_tuple(builder, packed),
            call_signature.args[1],
            signature.args,
            strict=True,
        )
        values = [convert(context, builder, *triple) for triple in triples]
        prototype = ir.FunctionType(
            context.get_value_type(signature.return_type), [value.type for value in values]
        )
        return builder.call(builder.inttoptr(address, prototype.as_pointer()), values)

    return intrinsic(
        lambda _, address, arguments: (signature.return_type(_WORD, arguments), generate)
    )
