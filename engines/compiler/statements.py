"""Translates statements."""

import ast
from collections.abc import Callable, Iterator, Sequence
from contextlib import contextmanager, suppress
from functools import partial
from typing import NamedTuple

from engines.compiler.code import Meeting
from engines.compiler.errors import Unreachable, Unsupported
from engines.compiler.expressions import SIGNS, Expressions
from engines.compiler.kinds import NOTHING, Value
from engines.compiler.operations import Body
from engines.compiler.scopes import Scope
from engines.support.translation import translatable

_ADVICE: dict[type, str] = {
    ast.Try: translatable(
        "try cannot be compiled. Test beforehand with if, as in: if 0 <= row < SIZE."
    ),
    ast.Global: translatable(
        "global cannot be compiled. The board must hold all that the rules remember, since "
        "searches ask about many boards in any order."
    ),
    ast.Match: translatable("match cannot be compiled. Write it with if and elif."),
    ast.Delete: translatable("del cannot be compiled. Use pop, or build a new list."),
    ast.Import: translatable("an import in a function cannot be compiled. Move it to the top."),
}
_ADVICE[ast.ImportFrom] = _ADVICE[ast.Import]


class Exits(NamedTuple):
    """Where the jumps of a function lead."""

    returning: Meeting
    yielding: Body | None = None
    breaking: Meeting | None = None
    continuing: Meeting | None = None


class Statements(Expressions):
    exits: Exits

    @contextmanager
    def inside(self, scope: Scope, exits: Exits) -> Iterator[None]:
        before = self.exits
        self.exits = exits
        try:
            with self.in_scope(scope):
                yield
        finally:
            self.exits = before

    def hand_over(self, item: Value) -> None:
        assert self.exits.yielding
        self.exits.yielding(item)

    def run(self, statements: Sequence[ast.stmt]) -> None:
        for statement in statements:
            self.note_line(statement)
            with self.code.within(statement):
                self._run(statement)

    def _run(self, statement: ast.stmt) -> None:
        code, exits = self.code, self.exits
        match statement:
            case ast.Expr(ast.Constant()) | ast.Pass() | ast.Nonlocal() | ast.AnnAssign(value=None):
                pass
            case ast.Expr(given):
                self.value(given)
            case ast.Assign(targets, given):
                value = self.value(given)
                for target in targets:
                    self.assign(target, value)
            case ast.AnnAssign(target, _, ast.expr() as given):
                self.assign(target, self.value(given))
            case ast.AugAssign(ast.Subscript(owner, index), sign, given):
                whole, keys = self.value(owner), self.keys(index)
                item = self.in_place(SIGNS[type(sign)], self.item(whole, keys), self.value(given))
                self.set_item(whole, keys, item)
            case ast.AugAssign(target, sign, given):
                old = self.value(target)
                self.assign(target, self.in_place(SIGNS[type(sign)], old, self.value(given)))
            case ast.If(test, body, otherwise):
                code.either(self.test(test), partial(self.run, body), partial(self.run, otherwise))
            case ast.While():
                self._while(statement)
            case ast.For():
                self._for(statement)
            case ast.Break() | ast.Continue():
                meeting = exits.breaking if isinstance(statement, ast.Break) else exits.continuing
                assert meeting
                meeting.leave()
            case ast.Return(result):
                exits.returning.leave(self.value(result) if result else NOTHING)
            case ast.Raise():
                code.give_up()
            case ast.Assert(test):
                code.require(self.test(test))
            case ast.FunctionDef(name, decorator_list=[]):
                self.assign(ast.Name(name), self.closure(statement))
            case _:
                usual = translatable(
                    "this form cannot be compiled. Write it with loops, numbers and lists."
                )
                raise Unsupported(_ADVICE.get(type(statement), usual))

    def assign(self, target: ast.expr, value: Value) -> None:
        match target:
            case ast.Name(name) if owner := self.scope.owner(name):
                self.code.variables[owner.path, name] = value
            case ast.Tuple(parts) | ast.List(parts) if ast.Starred not in map(type, parts):
                with self.code.within(target):
                    for part, item in zip(parts, self.unpacked(value, len(parts)), strict=True):
                        self.assign(part, item)
            case ast.Tuple() | ast.List():
                raise Unsupported(
                    "a * before a name cannot be compiled. Take a slice, as move[:2]."
                )
            case ast.Subscript(whole, index):
                with self.code.within(target):
                    self.set_item(self.value(whole), self.keys(index), value)
            case _:
                raise Unsupported(
                    "this assignment cannot be compiled. Give the value to a plain name, or to an "
                    "item of a list or an array."
                )

    def _round(self, statement: ast.For | ast.While, breaking: Meeting) -> Callable[..., None]:
        """A generator may write it in the middle of its own code, so it brings its scope along."""
        scope, exits = self.scope, self.exits

        def one_round(item: Value = NOTHING) -> None:
            continuing = Meeting(self.code)
            inner = exits._replace(breaking=breaking, continuing=continuing)
            with self.inside(scope, inner), suppress(Unreachable):
                if isinstance(statement, ast.For):
                    self.note_line(statement)
                    self.assign(statement.target, item)
                self.run(statement.body)
                continuing.arrive()
            continuing.close()

        return one_round

    def _for(self, statement: ast.For) -> None:
        breaking = Meeting(self.code)
        with suppress(Unreachable):
            self.iterate(self.iterable(statement.iter), self._round(statement, breaking))
            self.run(statement.orelse)
            breaking.arrive()
        breaking.close()
        self.code.forget_within(self.code.path)

    def _while(self, statement: ast.While) -> None:
        code = self.code
        breaking = Meeting(self.code)
        ended = Meeting(self.code)
        body = self._round(statement, breaking)

        def one_round() -> None:
            self.note_line(statement)
            code.burn_fuel()
            code.when(code.negated(self.test(statement.test)), ended.leave)
            body()

        code.forever(one_round)
        with suppress(Unreachable):
            ended.close()
            self.run(statement.orelse)
            breaking.arrive()
        breaking.close()
