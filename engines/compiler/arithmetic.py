"""Sums and comparisons of numbers, with Python's results."""

from engines.compiler.code import Code, bits_of, refusal
from engines.compiler.errors import Unsupported
from engines.compiler.kinds import BOOL, FLOAT, INT, Value, Word, flag, whole

_SUMS = {"+": "add", "-": "sub", "*": "mul"}
_BITS = {"&": "and", "|": "or", "^": "xor"}
# For whole numbers, and for those with a fraction.
COMPARISONS = {
    "==": ("eq", "oeq"),
    "!=": ("ne", "une"),
    "<": ("slt", "olt"),
    "<=": ("sle", "ole"),
    ">": ("sgt", "ogt"),
    ">=": ("sge", "oge"),
}
_EXACT = 2**53  # Above this, not every whole number has a float.


def calculate(code: Code, sign: str, left: Value, right: Value) -> Value:
    has_fraction = FLOAT in (left.kind, right.kind)
    if sign in COMPARISONS and not has_fraction:
        return flag(code.compare(COMPARISONS[sign][0], left.word, right.word))
    if has_fraction or sign == "/":
        return _with_fractions(code, sign, left, right)
    result = _of_whole_numbers(code, sign, left, right)
    return result if result.kind == BOOL else code.within_limits(result.word, left.kind, right.kind)


def _of_whole_numbers(code: Code, sign: str, left: Value, right: Value) -> Value:
    are_flags = left.kind == right.kind == BOOL
    a = left.word
    b = right.word
    if sign in _BITS:
        return Value(BOOL if are_flags else INT, (code.op(_BITS[sign], a, b),))
    if sign == "+" and are_flags:  # True + True is 2 in Python, but True in NumPy.
        code.require(code.negated(code.op("and", a, b)))
    if sign in _SUMS:
        return whole(code.checked(_SUMS[sign], a, b))
    if sign in ("//", "%"):
        return whole(_divided(code, a, b)[sign == "%"])
    if sign not in ("<<", ">>"):
        raise refusal(sign, left, right)
    code.require(code.compare("ult", b, 63))
    if sign == ">>":
        return whole(code.op("ashr", a, b))
    return whole(code.checked("mul", a, code.op("shl", 1, b)))


def _divided(code: Code, a: Word, b: Word) -> tuple[Word, Word]:
    """Python rounds down, and the machine towards 0."""
    code.require(code.compare("ne", b, 0))
    code.require(code.compare("ne", a, -(2**63)))
    if isinstance(a, int) and isinstance(b, int):
        return divmod(a, b)
    quotient, rest = code.op("sdiv", a, b), code.op("srem", a, b)
    is_off = code.all_of(
        [code.compare("ne", rest, 0), code.compare("slt", code.op("xor", rest, b), 0)]
    )
    return code.op("sub", quotient, is_off), code.op("add", rest, code.select(is_off, b, 0))


def _with_fractions(code: Code, sign: str, left: Value, right: Value) -> Value:
    a, b = (as_double(code, value) for value in (left, right))
    if sign in COMPARISONS:
        return flag(code.widened(code.value(f"fcmp {COMPARISONS[sign][1]} double {a}, {b}")))
    if sign == "/":
        code.require(code.truth(right))
        return Value(FLOAT, (code.from_double(f"fdiv double {a}, {b}"),))
    if sign == "**":
        return finite(code, f"call double @pow(double {a}, double {b})")
    if sign not in _SUMS:
        raise Unsupported("{} is compiled only for whole numbers. Put int(…) around each.", sign)
    return Value(FLOAT, (code.from_double(f"f{_SUMS[sign]} double {a}, {b}"),))


def as_double(code: Code, value: Value) -> str:
    if value.kind == INT:
        code.require(code.compare("ult", code.op("add", value.word, _EXACT), 2 * _EXACT))
    return code.double(code.convert(value, FLOAT).word)


def finite(code: Code, instruction: str) -> Value:
    word = code.from_double(instruction)
    code.require(code.compare("slt", code.op("and", word, 2**63 - 1), bits_of(float("inf"))))
    return Value(FLOAT, (word,))


def truncated(code: Code, value: Value) -> Value:
    if value.kind != FLOAT:
        return whole(value.word)
    code.require(code.compare("slt", code.op("and", value.word, 2**63 - 1), bits_of(2.0**62)))
    return whole(code.value(f"fptosi double {code.double(value.word)} to i64"))
