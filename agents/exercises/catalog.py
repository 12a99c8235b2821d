"""Every exercise, by name."""

import ast
from pathlib import Path
from typing import NamedTuple

from agents.users.forms import looks_like_agent, looks_like_learner, names_in
from engines.support.errors import SettingError
from engines.support.settings import unknown_name
from engines.support.translation import translatable
from engines.support.user_code import bases_in, syntax_of


class Exercise(NamedTuple):
    name: str  # of the function, too
    parameters: tuple[str, ...]
    title: str
    task: str

    @property
    def signature(self) -> str:
        return f"{self.name}({', '.join(self.parameters)})"


_ALL = (
    Exercise(
        "minimax",
        ("game", "position"),
        translatable("Minimax"),
        translatable(
            "Return the position's value for player 1, if both players play their best. A player "
            "may move twice in a row."
        ),
    ),
    Exercise(
        "alphabeta",
        ("game", "position", "alpha", "beta"),
        translatable("Alpha-beta"),
        translatable(
            "Return the same value as minimax. Try the moves in their order, and skip those that "
            "cannot matter."
        ),
    ),
    Exercise(
        "expectimax",
        ("game", "position"),
        translatable("Expectimax"),
        translatable(
            "Return the position's value for player 1. Where chance moves, weigh each outcome by "
            "its probability."
        ),
    ),
    Exercise(
        "uct",
        ("game", "position", "simulations", "c", "playout"),
        translatable("Tree search (UCT)"),
        translatable(
            "Run the simulations of a Monte Carlo tree search, and return how often each first "
            "move was visited."
        ),
    ),
    Exercise(
        "value_iteration",
        ("world", "gamma"),
        translatable("Value iteration"),
        translatable("Return the value of every state of a world whose rules you are given."),
    ),
    Exercise(
        "q_learning",
        ("world", "q", "episodes", "alpha", "gamma", "epsilon"),
        translatable("Q-learning"),
        translatable("Walk through a world whose rules you do not know, and fill in the table q."),
    ),
)
EXERCISES = {exercise.name: exercise for exercise in _ALL}


def exercise_named(name: str) -> Exercise:
    """Also by a spelling such as alpha-beta."""
    bare = name.lower().replace("-", "").replace("_", "")
    found = next((each for each in _ALL if each.name.replace("_", "") == bare), None)
    if found is None:
        raise SettingError("{}", unknown_name("exercise", name, EXERCISES))
    return found


def exercises_in(file: Path) -> list[Exercise]:
    """The exercises whose function the file has, with the same parameters. This runs nothing."""
    functions = {
        node.name: tuple(argument.arg for argument in node.args.args)
        for node in syntax_of(file).body
        if isinstance(node, ast.FunctionDef)
    }
    return [e for e in _ALL if functions.get(e.name, ())[: len(e.parameters)] == e.parameters]


def is_homework(file: Path) -> bool:
    """Whether it answers an exercise, and is no agent, learner or game as well."""
    if not exercises_in(file):
        return False
    is_game = "legal_moves" in names_in(file) or "PlainGame" in bases_in(file)
    return not (is_game or looks_like_agent(file) or looks_like_learner(file))
