"""Translates expressions."""

import ast
from abc import abstractmethod
from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from functools import partial
from typing import Any

import numpy as np

from engines.compiler.code import refusal
from engines.compiler.constants import Constants
from engines.compiler.errors import Unsupported
from engines.compiler.kinds import (
    BOOL,
    FLOAT,
    INT,
    MIXED,
    NONE,
    NOTHING,
    UNSET,
    Array,
    Maybe,
    Static,
    Tuple,
    Value,
    Word,
    flag,
    packed,
)
from engines.compiler.library import python
from engines.compiler.library.tables import METHODS
from engines.compiler.operations import Body, Generator, Operations, sort_of
from engines.compiler.scopes import Closure, Definition, Scope, local_names
from engines.compiler.special import is_none
from engines.compiler.storage import Slice
from engines.support.translation import tr

SIGNS: dict[type, str] = {
    **{ast.Add: "+", ast.Sub: "-", ast.Mult: "*", ast.Div: "/", ast.FloorDiv: "//", ast.Mod: "%"},
    **{ast.Pow: "**", ast.LShift: "<<", ast.RShift: ">>", ast.MatMult: "@"},
    **{ast.BitAnd: "&", ast.BitOr: "|", ast.BitXor: "^", ast.USub: "-", ast.Invert: "~"},
    **{ast.Eq: "==", ast.NotEq: "!=", ast.Lt: "<", ast.LtE: "<=", ast.Gt: ">", ast.GtE: ">="},
}
_SORTS: dict[type, type] = {ast.ListComp: list, ast.SetComp: set, ast.DictComp: dict, ast.Set: set}


class Expressions(Operations):
    scope: Scope
    constants: Constants

    @abstractmethod
    def call(
        self, callee: Value, arguments: list[Value], named: dict[str, Value], name: str
    ) -> Value: ...

    @abstractmethod
    def assign(self, target: ast.expr, value: Value) -> None: ...

    @abstractmethod
    def hand_over(self, item: Value) -> None:
        """Give an item to the loop that consumes it, as `yield` does."""

    @abstractmethod
    def note_line(self, node: ast.expr | ast.stmt) -> None: ...

    @contextmanager
    def in_scope(self, scope: Scope) -> Iterator[None]:
        before = self.scope
        self.scope = scope
        try:
            yield
        finally:
            self.scope = before

    def constant(self, thing: Any) -> Value:
        return self.constants.value(self.code, thing)

    def value(self, node: ast.expr) -> Value:
        self.note_line(node)
        with self.code.within(node):
            return self._value(node)

    def _value(self, node: ast.expr) -> Value:
        code = self.code
        match node:
            case ast.Constant(thing):
                return self.constant(thing)
            case ast.Name(name):
                return self._read(name)
            case ast.Tuple(items):
                return packed(self._spread(items))
            case ast.List(items) if not any(isinstance(each, ast.Starred) for each in items):
                return code.list_of(code.inference.list_at(code.path, list), self._spread(items))
            case ast.List(items) | ast.Set(items):
                return self._collected(
                    _SORTS.get(type(node), list), partial(self._each_of, items, self.scope)
                )
            case ast.Dict(keys, values) if None not in keys:
                pairs = (self._spread([k, v]) for k, v in zip(keys, values, strict=True) if k)
                return self.use(dict, packed([*map(packed, pairs)]))
            case ast.GeneratorExp() | ast.ListComp() | ast.SetComp() | ast.DictComp():
                scope = Scope(
                    (*code.path, "own"),
                    _targets(node),
                    self.scope,
                    self.scope.constants,
                    self.scope.users_file,
                )
                run = partial(self._comprehend, node, scope, self.iterable(node.generators[0].iter))
                if isinstance(node, ast.GeneratorExp):
                    return Value(Static(Generator(run, code.loop_depth)))
                return self._collected(_SORTS[type(node)], run)
            case ast.BinOp(left, sign, right):
                return self.binary(SIGNS[type(sign)], self.value(left), self.value(right))
            case ast.UnaryOp(ast.Not(), operand):
                return flag(code.negated(self.test(operand)))
            case ast.UnaryOp(ast.UAdd(), operand):
                return self.binary("+", self.constant(0), self.value(operand))
            case ast.UnaryOp(sign, operand):
                return self.unary(SIGNS[type(sign)], self.value(operand))
            case ast.BoolOp(word, operands):
                return self._short_circuit(isinstance(word, ast.And), operands, as_test=False)
            case ast.Compare(left, signs, others):
                return self._chain(self.value(left), signs, others)
            case ast.IfExp(test, yes, no):
                return code.either(
                    self.test(test), partial(self.value, yes), partial(self.value, no)
                )
            case ast.NamedExpr(target, given):
                self.assign(target, value := self.value(given))
                return value
            case ast.Subscript(ast.Attribute(owner, "flat"), index):
                return self.item(self.use(np.ravel, self.value(owner)), self.keys(index))
            case ast.Subscript(owner, index):
                return self.item(self.value(owner), self.keys(index))
            case ast.Attribute(owner, name):
                return self._attribute(self.value(owner), name)
            case ast.Call():
                return self._call(node)
            case ast.Lambda():
                return self.closure(node)
            case ast.Yield(item):
                self.hand_over(self.value(item) if item else NOTHING)
                return NOTHING
            case ast.YieldFrom(source):
                self.iterate(self.iterable(source), self.hand_over)
                return NOTHING
            case ast.JoinedStr():
                raise Unsupported("building a text cannot be compiled. Compare numbers instead.")
        raise Unsupported("this form cannot be compiled. Write it with loops, numbers and lists.")

    def test(self, node: ast.expr) -> Word:
        if isinstance(node, ast.BoolOp):
            return self._short_circuit(isinstance(node.op, ast.And), node.values, as_test=True).word
        return self.code.truth(self.value(node))

    def iterable(self, node: ast.expr) -> Value:
        """A list that is only gone through need not be built."""
        if isinstance(node, ast.List) and not any(isinstance(n, ast.Starred) for n in node.elts):
            return packed(self._spread(node.elts))
        return self.value(node)

    def keys(self, index: ast.expr) -> list[Value | Slice]:
        parts = index.elts if isinstance(index, ast.Tuple) else []
        if not any(isinstance(part, ast.Slice) for part in (index, *parts)):
            return [self.value(index)]
        return [
            Slice(*(self.value(n) if n else NOTHING for n in (part.lower, part.upper, part.step)))
            if isinstance(part, ast.Slice)
            else self.value(part)
            for part in parts or [index]
        ]

    def closure(self, node: Definition) -> Value:
        given = node.args
        names = [each.arg for each in (*given.posonlyargs, *given.args)]
        pairs = [*zip(names[::-1], given.defaults[::-1], strict=False)]
        pairs += ((a.arg, n) for a, n in zip(given.kwonlyargs, given.kw_defaults, strict=True) if n)
        return Value(Static(Closure(node, self.scope, tuple((n, self.value(d)) for n, d in pairs))))

    def _read(self, name: str) -> Value:
        if (owner := self.scope.owner(name)) is None:
            if name not in self.scope.constants:
                self.code.give_up()
            return self.constant(self.scope.constants[name])
        value = self.code.variables.get((owner.path, name), Value(UNSET))
        if value.kind == UNSET:
            self.code.give_up()
        if isinstance(value.kind, Maybe) and value.kind.otherwise == UNSET:
            self.code.require(value.word)
            return Value(value.kind.kind, value.words[1:])
        return value

    def _spread(self, nodes: Sequence[ast.expr]) -> list[Value]:
        values = []
        for node in nodes:
            if not isinstance(node, ast.Starred):
                values.append(self.value(node))
            elif isinstance((parts := self.code.present(self.value(node.value))).kind, Tuple):
                values += parts.parts
            else:
                raise Unsupported(
                    "a * before {} cannot be compiled here. Name the parts first, as in "
                    "row, column = move.",
                    tr(parts.kind.noun),
                )
        return values

    def _each_of(self, nodes: Sequence[ast.expr], scope: Scope, body: Body) -> None:
        with self.in_scope(scope):
            for node in nodes:
                with self.code.within(node):
                    if isinstance(node, ast.Starred):
                        self.iterate(self.value(node.value), body)
                    else:
                        body(self.value(node))

    def _collected(self, sort: type, run: Any) -> Value:
        items = Value(Static(Generator(run, self.code.loop_depth)))
        return self.use(python.collected, Value(Static(sort)), items)

    def _comprehend(self, node: Any, scope: Scope, first: Value, body: Body) -> None:
        def loop(level: int, items: Value) -> None:
            with self.code.within((node, level)):
                self.iterate(items, partial(one_round, level))

        def one_round(level: int, item: Value) -> None:
            with self.in_scope(scope):
                self.assign(node.generators[level].target, item)
                if_all(level, node.generators[level].ifs)

        def if_all(level: int, tests: list[ast.expr]) -> None:
            if tests:
                self.code.when(self.test(tests[0]), partial(if_all, level, tests[1:]))
            elif level + 1 < len(node.generators):
                loop(level + 1, self.iterable(node.generators[level + 1].iter))
            elif isinstance(node, ast.DictComp):
                body(packed(self._spread([node.key, node.value])))
            else:
                body(self.value(node.elt))

        loop(0, first)
        self.code.forget_within(scope.path)

    def _short_circuit(self, is_and: bool, operands: list[ast.expr], as_test: bool) -> Value:
        first = flag(self.test(operands[0])) if as_test else self.value(operands[0])
        if len(operands) == 1:
            return first
        rest = partial(self._short_circuit, is_and, operands[1:], as_test)
        goes_on = self.code.truth(first) if is_and else self.code.negated(self.code.truth(first))
        return self.code.either(goes_on, rest, lambda: first, for_truth=True)

    def _chain(self, left: Value, signs: list[ast.cmpop], others: list[ast.expr]) -> Value:
        code, sign = self.code, signs[0]
        if isinstance(sign, ast.In | ast.NotIn):
            holds = self.use(python.contains, right := self.iterable(others[0]), left)
        elif isinstance(sign, ast.Is | ast.IsNot):
            holds = flag(self._is_same(left, right := self.value(others[0])))
        else:
            holds = self.binary(SIGNS[type(sign)], left, right := self.value(others[0]))
        if isinstance(sign, ast.NotIn | ast.IsNot):
            holds = flag(code.negated(holds.word))
        if len(signs) == 1:
            return holds
        rest = partial(self._chain, right, signs[1:], others[1:])
        return code.either(code.truth(holds), rest, lambda: flag(0))

    def _is_same(self, left: Value, right: Value) -> Word:
        if MIXED in (left.kind, right.kind):
            raise refusal("is", left, right)
        if NONE in (left.kind, right.kind):
            return is_none(self.code, right if left.kind == NONE else left)
        if isinstance(left.kind, Static) or isinstance(right.kind, Static):
            return int(left == right)
        raise Unsupported("“is” can be compiled only with None. Write == instead.")

    def _method(self, owner: Value, name: str) -> Any:
        numbers: dict[object, type] = {INT: int, FLOAT: float, BOOL: bool}
        home = (
            np.ndarray
            if isinstance(owner.kind, Array)
            else sort_of(owner) or numbers.get(owner.kind)
        )
        if home is None or (home, name) not in METHODS:
            raise refusal("." + name.lstrip("."), owner)
        return METHODS[home, name]

    def _attribute(self, owner: Value, name: str) -> Value:
        if not isinstance((owner := self.code.present(owner)).kind, Static):
            return self.use(self._method(owner, f".{name}"), owner)
        if not hasattr(owner.kind.thing, name):
            self.code.give_up()
        return self.constant(getattr(owner.kind.thing, name))

    def _call(self, node: ast.Call) -> Value:
        name = ast.unparse(node.func)
        first = []
        if name == "print" and not self.scope.owner(name):
            return NOTHING
        if not isinstance(node.func, ast.Attribute):
            callee = self.value(node.func)
        elif isinstance((owner := self.code.present(self.value(node.func.value))).kind, Static):
            callee = self._attribute(owner, node.func.attr)
        else:
            callee = Value(Static(self._method(owner, node.func.attr)))
            first = [owner]
        if any(each.arg is None for each in node.keywords):
            raise Unsupported("** in a call cannot be compiled. Name each argument.")
        match node.args:
            case [ast.Starred(rows)] if callee.kind == Static(zip):
                given = self.code.present(self.value(rows))
                is_fixed = isinstance(given.kind, Tuple)
                return (
                    self.use(zip, *given.parts) if is_fixed else self.use(python.columns_of, given)
                )
        arguments = first + self._spread(node.args)
        named = {str(each.arg): self.value(each.value) for each in node.keywords}
        self.note_line(node)
        return self.call(callee, arguments, named, name)


def _targets(node: Any) -> frozenset[str]:
    return frozenset().union(*(local_names(each.target) for each in node.generators))
