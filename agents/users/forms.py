"""Which kind of agent a file holds, as far as its text shows. Nothing here runs it."""

import ast
from collections.abc import Callable
from pathlib import Path
from typing import Any, NamedTuple

from agents.models.own_files import ARGUMENTS, LEARN, LEARN_TABLE
from engines.game import Game, Move, Position
from engines.support.user_code import bases_in, files_of, syntax_of


class Form(NamedTuple):
    """An agent for another program, which plays here as it is."""

    find: Callable[[ast.Module], str]  # the name of its function, if the file has one
    can_play: Callable[[Game[Any, Any]], bool]
    ask: Callable[[Any, Any, Position, float | None], Move]  # function, game, position, seconds


FORMS: list[Form] = []


def form_of(path: Path) -> tuple[Form, str] | None:
    """Such a file may well have an `evaluate` or a `choose` of its own, which is only a helper."""
    tree = syntax_of(path)
    for node in tree.body:
        match node:
            case ast.FunctionDef("choose", ast.arguments(args=[ast.arg("game"), *_])):
                return None
    return next(((form, name) for form in FORMS if (name := form.find(tree))), None)


def names_in(path: Path) -> set[str]:
    """What a file defines, outside its functions and classes."""
    names = set[str]()
    nodes = list[ast.AST](syntax_of(path).body)
    for node in nodes:
        match node:
            case ast.FunctionDef(name) | ast.ClassDef(name) | ast.Name(name, ast.Store()):
                names.add(name)
            case _:
                nodes += ast.iter_child_nodes(node)
    return names


def chooses_moves(path: Path) -> bool:
    has_class = bool(bases_in(path)) and any("Agent" in bases_in(f) for f in files_of(path))
    return has_class or "choose" in names_in(path) or bool(form_of(path))


def looks_like_agent(path: Path) -> bool:
    """It may take its function from a module beside it."""
    aliases = [node for node in ast.walk(syntax_of(path)) if isinstance(node, ast.alias)]
    taken = {name for helper in files_of(path)[1:] for name in names_in(helper)}
    names = names_in(path) | {a.asname or a.name for a in aliases if a.name in taken}
    names |= taken if any(alias.name == "*" for alias in aliases) else set()
    return chooses_moves(path) or bool(names & {"choose", "evaluate"})


def looks_like_learner(path: Path) -> bool:
    """Whether it has `learn(games, …)`, `learn_table` or `network(spec)`, here or by an import.

    An agent may have a `learn` or a `network` for its own use, so it takes their usual form.
    """
    nodes = syntax_of(path).body
    functions = {node.name: node for node in nodes if isinstance(node, ast.FunctionDef)}
    if not looks_like_agent(path):
        imported = (
            n.asname or n.name for n in ast.walk(syntax_of(path)) if isinstance(n, ast.alias)
        )
        return bool(ARGUMENTS.keys() & {*names_in(path), *imported})
    first = {name: [arg.arg for arg in node.args.args[:1]] for name, node in functions.items()}
    return any(first.get(name) == [ARGUMENTS[name][0]] for name in (LEARN, LEARN_TABLE))
