"""Translates calls. A function is written out where it is called, unless it calls itself."""

import ast
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from functools import partial
from typing import Any

from engines.compiler.builder import GIVE_UP
from engines.compiler.code import Code, Meeting, Variables, refusal
from engines.compiler.errors import Unreachable, Unsupported
from engines.compiler.kinds import NOTHING, Array, List, Static, Value, holds, packed
from engines.compiler.library.tables import FUNCTIONS
from engines.compiler.operations import Body, Generator
from engines.compiler.runtime import MAX_DEPTH
from engines.compiler.scopes import Closure, Scope, Sources, is_generator, local_names
from engines.compiler.special import Special
from engines.compiler.statements import Exits, Statements
from engines.support.translation import tr


class Calls(Statements):
    sources: Sources
    closures: dict[Any, Closure]  # of the functions outside any other
    own_functions: dict[object, str]  # the names of those that call themselves
    running: list[ast.AST]  # the user's functions that are being written out

    def use(self, function: Any, *arguments: Value) -> Value:
        return self.call(Value(Static(function)), [*arguments], {}, "")

    def call(
        self, callee: Value, arguments: list[Value], named: dict[str, Value], name: str
    ) -> Value:
        if not isinstance(callee.kind, Static):
            raise refusal(tr("a call"), callee)
        thing = FUNCTIONS.get(callee.kind.thing, callee.kind.thing)
        with self.code.within(getattr(thing, "node", None) or getattr(thing, "__code__", None)):
            if isinstance(thing, Special) and not named:
                return thing.write(self.code, *arguments) or NOTHING
            closure = thing if isinstance(thing, Closure) else self._closure_of(thing, name)
            bound = self._bound(closure, arguments, named, name)
            if is_generator(closure.node):
                run = partial(self._written_out_call, closure, bound)
                return Value(Static(Generator(run, self.code.loop_depth)))
            if closure.node in self.running:
                return self._call_own_function(closure, bound)
            return self._tidily(closure, bound)

    def _closure_of(self, thing: Any, name: str) -> Closure:
        if thing in self.closures:
            return self.closures[thing]
        if not (function := self.sources.unwrapped(thing)):
            if "random" in name or "random" in str(getattr(thing, "__module__", "")):
                raise Unsupported(
                    "{} cannot be compiled, since a board game has no chance. For dice or cards, "
                    "write a PlainGame.",
                    name,
                )
            if isinstance(thing, type) and thing.__module__ != "builtins":
                raise Unsupported(
                    "an object of the class {} cannot be compiled. Use numbers, tuples, lists or "
                    "arrays.",
                    thing.__name__,
                )
            raise Unsupported(
                "{} cannot be compiled. Write it with loops, numbers and lists.",
                name or getattr(thing, "__name__", "?"),
            )
        scope, node = self.sources.scope_and_node(function)
        names = [each.arg for each in (*node.args.posonlyargs, *node.args.args)]
        pairs = [*zip(names[::-1], (function.__defaults__ or ())[::-1], strict=False)]
        pairs += (function.__kwdefaults__ or {}).items()
        defaults = tuple((each, self.constant(default)) for each, default in pairs)
        return self.closures.setdefault(thing, Closure(node, scope, defaults))

    def _bound(
        self, closure: Closure, arguments: list[Value], named: dict[str, Value], name: str
    ) -> dict[str, Value]:
        wanted = closure.node.args
        names = [each.arg for each in (*wanted.posonlyargs, *wanted.args)]
        given = dict(zip(names, arguments, strict=False))
        bound = dict(closure.defaults) | given | named
        fits = bound.keys() == {*names, *(each.arg for each in wanted.kwonlyargs)}
        fits &= given.keys().isdisjoint(named) and (
            len(arguments) <= len(names) or bool(wanted.vararg)
        )
        if not fits and closure.scope.users_file and not wanted.kwarg:
            self.code.give_up()
        if not fits or wanted.kwarg:
            raise Unsupported(
                "{} cannot be compiled with these arguments. Use its simplest form, or a loop.",
                name or closure.name,
            )
        return bound | (
            {wanted.vararg.arg: packed(arguments[len(names) :])} if wanted.vararg else {}
        )

    def _tidily(self, closure: Closure, bound: dict[str, Value]) -> Value:
        """Its memory is used again afterwards, if nothing can still point there."""
        code = self.code
        if closure.scope.outer or not closure.scope.users_file:
            return self._written_out_call(closure, bound)
        takings = code.takings
        before = code.value("load [2 x i64], ptr %memory")
        result = self._written_out_call(closure, bound)
        may_keep = any(holds(each.kind, (List, Static)) for each in (*bound.values(), result))
        if code.takings > takings and not (may_keep or holds(result.kind, Array)):
            code.write(f"store [2 x i64] {before}, ptr %memory")
        return result

    def _written_out_call(
        self, closure: Closure, bound: dict[str, Value], yielding: Body | None = None
    ) -> Value:
        code, node, outer = self.code, closure.node, closure.scope
        if yielding and node in self.running:
            raise Unsupported("a generator that calls itself cannot be compiled. Return a list.")
        with code.within(node):
            scope = Scope(code.path, local_names(node), outer, outer.constants, outer.users_file)
            code.variables.update({(scope.path, name): value for name, value in bound.items()})
            exits = Exits(
                Meeting(code), yielding and partial(self._outside, self.running, yielding)
            )
            running = [*self.running, node] if outer.users_file else self.running
            with self.inside(scope, exits), self._while_running(running), suppress(Unreachable):
                if isinstance(node, ast.Lambda):
                    exits.returning.leave(self.value(node.body))
                self.run(node.body)  # type: ignore[arg-type]
                exits.returning.arrive()
            result = exits.returning.close()
            if not holds(result.kind, Static):  # A generator or a function may need them yet.
                code.forget_within(scope.path)
            return result

    def _outside(self, running: list[ast.AST], body: Body, item: Value) -> None:
        """The code that uses a generator's item is no part of the generator."""
        with self._while_running(running):
            body(item)

    @contextmanager
    def _while_running(self, running: list[ast.AST]) -> Iterator[None]:
        before = self.running
        self.running = running
        try:
            yield
        finally:
            self.running = before

    def _call_own_function(self, closure: Closure, bound: dict[str, Value]) -> Value:
        """It is given the variables of the functions around it too."""
        code = self.code
        paths = closure.scope.paths()
        given: Variables = {((), name): value for name, value in bound.items()}
        given |= {key: value for key, value in code.variables.items() if key[0] in paths}
        given = {key: value for key, value in given.items() if _can_be_passed(value)}
        key = closure, tuple((name, value.kind) for name, value in given.items())
        learned = code.inference.learned_at(key)
        if key not in self.own_functions:
            self.own_functions[key] = f"@{code.shared.name}.own{len(self.own_functions)}"
            self._write_own_function(closure, given, key)
        kind = learned.get("result", NOTHING.kind)
        code.blocks["entry"].insert(0, f"{(out := code.name())} = alloca [{kind.size + 1} x i64]")
        words = "".join(f", i64 {word}" for value in given.values() for word in value.words)
        call = f"{self.own_functions[key]}(ptr %memory, ptr %fuel, ptr {out}, i64 %deeper{words})"
        code.takings += 1
        code.require(code.value(f"call i64 {call}"))
        if "result" not in learned:
            code.give_up()
        address = code.value(f"ptrtoint ptr {out} to i64")
        return Value(kind, tuple(code.load(address, index) for index in range(kind.size)))

    def _write_own_function(self, closure: Closure, given: Variables, key: object) -> None:
        outer = self.code
        self.code = (code := Code(self.code.shared, (key,)))
        code.place = outer.place
        learned = code.inference.learned_at(key)
        own = {k: Value(v.kind, tuple(code.name() for _ in v.words)) for k, v in given.items()}
        around = {k: value for k, value in own.items() if k[0]}
        code.variables = dict(around)
        code.write("%deeper = add i64 %depth, 1")
        with self._while_running([]), suppress(Unreachable):
            code.require(code.compare("slt", "%deeper", MAX_DEPTH))
            code.burn_fuel()
            result = self._written_out_call(closure, {k[1]: v for k, v in own.items() if not k[0]})
            if any(code.variables.get(k) != value for k, value in around.items()):
                raise Unsupported(
                    "nonlocal cannot be compiled in a function that calls itself. Return the "
                    "value instead."
                )
            code.inference.learn(learned, "result", result.kind)
            address = code.value("ptrtoint ptr %out to i64")
            for index, word in enumerate(code.convert(result, learned["result"]).words):
                code.store(address, index, word)
            code.write("ret i64 1")
        words = "".join(f", i64 {word}" for value in own.values() for word in value.words)
        head = f"{self.own_functions[key]}(ptr %memory, ptr %fuel, ptr %out, i64 %depth{words})"
        code.shared.functions.append(
            f"define internal i64 {head} {{\n{code.text()}\n{GIVE_UP}:\nret i64 0\n}}"
        )
        self.code = outer


def _can_be_passed(value: Value) -> bool:
    """A generator, or a function with defaults, holds values of the place where it was made."""
    thing = value.kind.thing if isinstance(value.kind, Static) else None
    return not (isinstance(thing, Generator) or (isinstance(thing, Closure) and thing.defaults))
