"""Python's functions as the compiler sees them: their syntax, and what their names refer to."""

import ast
import builtins
import inspect
from collections.abc import Iterator, Mapping
from dataclasses import dataclass, field
from functools import cache
from pathlib import Path as FilePath
from types import FunctionType
from typing import Any, TypeAlias

from engines.compiler.code import Path
from engines.compiler.errors import Unsupported
from engines.compiler.kinds import Value
from engines.support.user_code import files_of, syntax_of

Definition: TypeAlias = ast.FunctionDef | ast.Lambda
_OWN_SCOPES = ast.FunctionDef, ast.Lambda, ast.ClassDef
_ENGINES = FilePath(__file__).parents[1]


@dataclass(frozen=True)
class Scope:
    """One call of a function, or one comprehension. Its variables are kept under its path."""

    path: Path
    names: frozenset[str] = field(compare=False)
    outer: "Scope | None" = field(compare=False)
    constants: Mapping[str, Any] = field(compare=False)  # the names outside any function
    users_file: str = field(compare=False)  # empty for our own code

    def owner(self, name: str) -> "Scope | None":
        return self if name in self.names else self.outer and self.outer.owner(name)

    def paths(self) -> list[Path]:
        return [self.path, *(self.outer.paths() if self.outer else ())]


@dataclass(frozen=True)
class Closure:
    node: Definition
    scope: Scope  # in which it was defined
    defaults: tuple[tuple[str, Value], ...]

    @property
    def name(self) -> str:
        return getattr(self.node, "name", "lambda")


def _own_nodes(node: ast.AST) -> Iterator[ast.AST]:
    """All that lies in a function, without the insides of the functions that it defines."""
    for child in ast.iter_child_nodes(node):
        yield child
        if isinstance(child, ast.comprehension):
            yield from (n for part in (child.iter, *child.ifs) for n in (part, *_own_nodes(part)))
        elif not isinstance(child, _OWN_SCOPES):
            yield from _own_nodes(child)


@cache
def local_names(node: ast.AST) -> frozenset[str]:
    names, foreign = set[str](), set[str]()
    for each in (node, *_own_nodes(node)):
        match each:
            case ast.Name(name, ast.Store()) | ast.arg(name):
                names.add(name)
            case ast.FunctionDef(name) if each is not node:
                names.add(name)
            case ast.Nonlocal(outer):
                foreign.update(outer)
    return frozenset(names - foreign)


@cache
def is_generator(node: Definition) -> bool:
    return any(isinstance(each, ast.Yield | ast.YieldFrom) for each in _own_nodes(node))


def _definitions(tree: ast.Module) -> dict[int, list[Definition]]:
    """By their first line, which is that of any decorator."""
    found: dict[int, list[Definition]] = {}
    for node in ast.walk(tree):
        if isinstance(node, ast.FunctionDef | ast.Lambda):
            lines = (each.lineno for each in (node, *getattr(node, "decorator_list", ())))
            found.setdefault(min(lines), []).append(node)
    return found


@cache
def _our_definitions(file: str) -> dict[int, list[Definition]]:
    return _definitions(syntax_of(FilePath(file)))


class Sources:
    def __init__(self, texts: Mapping[str, str]) -> None:
        """`texts` are the user's files as they were loaded, by name."""
        self._files = {each for file in texts for each in files_of(FilePath(file))}
        self._users = {file: _definitions(ast.parse(text)) for file, text in texts.items()}

    def unwrapped(self, thing: Any) -> FunctionType | None:
        """A function of the user's or of ours. A cache, or Numba's decorator, changes no answer."""
        while not inspect.isfunction(thing) and hasattr(thing, "__wrapped__"):
            thing = thing.__wrapped__
        if not isinstance(thing, FunctionType):
            return None
        file = FilePath(thing.__code__.co_filename)
        return thing if _ENGINES in file.parents or file in self._files else None

    def scope_and_node(self, function: FunctionType) -> tuple[Scope, Definition]:
        file = function.__code__.co_filename
        is_ours = _ENGINES in FilePath(file).parents
        if not is_ours and file not in self._users:
            self._users[file] = _definitions(syntax_of(FilePath(file)))
        nodes = (_our_definitions(file) if is_ours else self._users[file]).get(
            function.__code__.co_firstlineno, []
        )
        nodes = [n for n in nodes if getattr(n, "name", "<lambda>") == function.__code__.co_name]
        if len(nodes) != 1:
            raise Unsupported(
                "the code of {} cannot be found. Write it with def.", function.__name__
            )
        cells = zip(function.__code__.co_freevars, function.__closure__ or (), strict=True)
        constants = vars(builtins) | function.__globals__ | {n: c.cell_contents for n, c in cells}
        return Scope((function,), frozenset(), None, constants, "" if is_ours else file), nodes[0]
