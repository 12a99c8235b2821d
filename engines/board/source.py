"""The file of a board game: how it is known, and how its numbers in capitals become settings."""

import ast
import difflib
from collections.abc import Iterator, Mapping
from pathlib import Path
from types import ModuleType
from typing import Any

from engines.support.errors import UserCodeError
from engines.support.settings import Settings, Value, settings_of
from engines.support.translation import tr
from engines.support.user_code import place_at, run_file, syntax_of

# Each function, with its parameters.
NEEDED = {
    "start": (),
    "legal_moves": ("board", "player"),
    "play": ("board", "player", "move"),
    "result": ("board", "player"),
}
OPTIONAL = {"estimate": ("board", "player")}
_DECLARATIONS = ("TITLE", "PIECES", "SYMMETRIC", "STEPS")
_FEWEST = 3  # of the needed functions; a file with so many is taken for a board game


def looks_like_board_game(path: Path, must_be_whole: bool) -> bool:
    """Without running the file."""
    names = set[str]()
    for node in syntax_of(path).body:
        if isinstance(node, ast.FunctionDef):
            names.add(node.name)
        elif isinstance(node, ast.ImportFrom):
            names.update(alias.asname or alias.name for alias in node.names)
    return len(names & NEEDED.keys()) >= (len(NEEDED) if must_be_whole else _FEWEST)


def is_board_game(module: ModuleType) -> bool:
    return sum(callable(getattr(module, name, None)) for name in NEEDED) >= _FEWEST


class BoardFile:
    def __init__(self, module: ModuleType, text: str) -> None:
        self.module = module
        self.text = text
        self.path = Path(module.__file__ or "")
        for name in (name for name in NEEDED if not callable(getattr(module, name, None))):
            message = tr("a board game needs a function {}({})", name, ", ".join(NEEDED[name]))
            if near := difflib.get_close_matches(name, vars(module).keys() - NEEDED.keys(), 1):
                message += tr("; is {} meant to be that?", near[0])
            raise UserCodeError(f"{self.path.name}: {message}")

    @property
    def title(self) -> str:
        usual = self.path.stem.replace("_", " ").capitalize()
        return " ".join(str(getattr(self.module, "TITLE", "")).split()) or usual

    @property
    def description(self) -> str:
        """The docstring's first paragraph, less a first sentence that only repeats the title."""
        about = " ".join((self.module.__doc__ or "").strip().partition("\n\n")[0].split())
        return about.removeprefix(f"{self.title}. ") or self.title

    def settings_type(self) -> type[Settings]:
        found = _numbers(ast.parse(self.text))
        return settings_of({name.lower(): ast.literal_eval(value) for name, value in found})

    def with_settings(self, changed: Mapping[str, Value]) -> ModuleType:
        """The file runs again with those numbers, so that whatever depends on them follows."""
        if not changed:
            return self.module
        tree = ast.parse(self.text)
        for index, line in reversed([*enumerate(tree.body)]):
            for name in (name for name, _ in _numbers_of(line) if name.lower() in changed):
                target = ast.Name(name, ast.Store())
                value = ast.Constant(changed[name.lower()])
                tree.body.insert(index + 1, ast.copy_location(ast.Assign([target], value), line))
        return run_file(self.path, ast.fix_missing_locations(tree))

    def place_of(self, name: str) -> str:
        """Where the file sets one of its names in capitals."""
        for node in ast.walk(ast.parse(self.text)):
            if isinstance(node, ast.Name) and node.id == name and isinstance(node.ctx, ast.Store):
                return place_at(self.path, node.lineno)
        return self.path.name


def _numbers(tree: ast.Module) -> Iterator[tuple[str, ast.expr]]:
    return (found for line in tree.body for found in _numbers_of(line))


def _numbers_of(line: ast.stmt) -> Iterator[tuple[str, ast.expr]]:
    """The names in capitals that a line sets to a plain number, or to True or False."""
    pairs: list[tuple[Any, Any]] = []
    match line:
        case ast.Assign([ast.Tuple(names)], ast.Tuple(values)):
            pairs += zip(names, values, strict=False)
        case ast.Assign(names, value):
            pairs += ((name, value) for name in names)
        case ast.AnnAssign(name, _, given):
            pairs.append((name, given))
    for target, number in pairs:
        match target, number.operand if isinstance(number, ast.UnaryOp) else number:
            case ast.Name(word), ast.Constant(int() | float()) if word.isupper():
                if word not in _DECLARATIONS:
                    yield word, number
