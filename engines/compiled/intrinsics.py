"""Machine operations that Numba does not spell: bit counts, prefetches and calls by address.

All of them work in compiled code only.
"""

from collections.abc import Callable
from typing import Any

from engines.compiled.decorators import Signature, intrinsic, types_of
from engines.compiled.loading import cgutils, ir, types


def _unary(emit: Callable[[Any, Any], Any]) -> Callable[[int], int]:
    """An operation on one word, whose code is `emit(builder, word)`."""

    def generate(_context: Any, builder: Any, _signature: Any, arguments: Any) -> Any:
        return emit(builder, *arguments)

    operation: Callable[[int], int] = intrinsic(
        lambda _, word: (types_of("int64(int64)"), generate)
    )
    return operation


def _binary(instruction: str) -> Callable[[int, int], int]:
    """One of LLVM's instructions on two words."""

    def generate(_context: Any, builder: Any, _signature: Any, arguments: Any) -> Any:
        return getattr(builder, instruction)(*arguments)

    operation: Callable[[int, int], int] = intrinsic(
        lambda _, left, right: (types_of("int64(int64, int64)"), generate)
    )
    return operation


def _emit_prefetch(builder: Any, address: Any) -> Any:
    int32 = ir.IntType(32)
    pointer = ir.IntType(8).as_pointer()
    prototype = ir.FunctionType(ir.VoidType(), [pointer, int32, int32, int32])
    function = cgutils.get_or_insert_function(builder.module, prototype, "llvm.prefetch.p0")
    for_reading, keep_close, is_data = int32(0), int32(3), int32(1)
    builder.call(function, [builder.inttoptr(address, pointer), for_reading, keep_close, is_data])
    return address


count_bits = _unary(lambda builder, bits: builder.ctpop(bits))
# The numbers of the highest and the lowest bit that is set. There must be one.
highest_bit = _unary(lambda b, bits: b.xor(b.ctlz(bits, cgutils.true_bit), bits.type(63)))
lowest_bit = _unary(lambda builder, bits: builder.cttz(bits, cgutils.true_bit))
reverse_bits = _unary(lambda builder, bits: builder.bitreverse(bits))
shift_right = _binary("lshr")  # `>>` would copy the sign bit.
# Numba lets the optimiser assume that signed sums never overflow; hashes need them to wrap.
wrapping_add = _binary("add")
wrapping_multiply = _binary("mul")
# Numba compiles a kernel once more for each constant that another kernel passes to it.
variable = _unary(lambda _, value: value)
prefetch = _unary(_emit_prefetch)


def pointer_to(item_type: str) -> Any:
    """An intrinsic that turns an address into a pointer to items such as "float32"."""

    def generate(context: Any, builder: Any, signature: Any, arguments: Any) -> Any:
        return builder.inttoptr(arguments[0], context.get_value_type(signature.return_type))

    return intrinsic(lambda _, address: (types_of(f"CPointer({item_type})(int64)"), generate))


def _type_address_of(_: Any, pointer: Any) -> Any:
    def generate(_context: Any, builder: Any, _signature: Any, arguments: Any) -> Any:
        return builder.ptrtoint(arguments[0], ir.IntType(64))

    return types.int64(pointer), generate


def _emit_stack_words(_context: Any, builder: Any, _signature: Any, arguments: Any) -> Any:
    return builder.alloca(ir.IntType(64), size=arguments[0])


address_of = intrinsic(_type_address_of)
# A pointer to so many words. They last until the kernel returns, so never ask for them in a loop.
stack_words = intrinsic(lambda _, count: (types_of("CPointer(int64)(int64)"), _emit_stack_words))


def caller(signature: Signature) -> Any:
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
            types_of(signature).args,
            strict=True,
        )
        values = [convert(context, builder, *triple) for triple in triples]
        prototype = ir.FunctionType(
            context.get_value_type(call_signature.return_type), [value.type for value in values]
        )
        return builder.call(builder.inttoptr(address, prototype.as_pointer()), values)

    return intrinsic(
        lambda _, address, arguments: (
            types_of(signature).return_type(types.int64, arguments),
            generate,
        )
    )
