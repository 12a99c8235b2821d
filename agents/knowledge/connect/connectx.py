"""Agents that were written for Kaggle's ConnectX: a function of an observation and a set-up."""

import ast
import inspect
import re
from collections.abc import Callable
from typing import Any

from engines.connect.game import ConnectGame
from engines.game import Game, Move, Position

_NAME = re.compile(r"(my_?)?agent|act")
_USUAL_SECONDS, _USUAL_OVERTIME = 2, 60


class _Fields(dict[str, Any]):
    """Kaggle's can be read both as obs.board and as obs["board"]."""

    def __getattr__(self, name: str) -> Any:
        if name not in self:
            raise AttributeError(name)
        return self[name]


def function_in(tree: ast.Module) -> str:
    """Kaggle takes the last thing in a file that can be called."""
    for node in reversed(tree.body):
        match node:
            case ast.FunctionDef(name, arguments):
                names = [each.arg.lower().strip("_") for each in arguments.args]
                is_pair = len(names) - len(arguments.defaults) <= 2 <= len(names)
                is_usual = (
                    is_pair and names[0].startswith("obs") and re.match("conf|cfg|$", names[1])
                )
                is_named = _NAME.fullmatch(name) and (is_pair or len(names) == 1)
                if is_usual or (
                    is_named and names[0] not in ("game", "state", "position", "board")
                ):
                    return name
            case ast.Assign([ast.Name(name)]) if _NAME.fullmatch(name) and _reads_a_board(tree):
                return name
    return ""


def _reads_a_board(tree: ast.Module) -> bool:
    return bool(re.search(r"\bobs\w*(\.|\[')board\b", ast.unparse(tree)))


def can_play(game: Game[Any, Any]) -> bool:
    return isinstance(game, ConnectGame) and game.board.gravity


def ask(
    agent: Callable[..., Move], game: ConnectGame, position: Position, seconds: float | None
) -> Move:
    board = game.board
    # 1 is the first player, 2 the second and 0 empty, row by row from the top.
    cells = [board.owner(position, cell) % 3 for cell in board.cells]
    observation = _Fields(
        board=cells,
        mark=game.player(position) % 3,
        step=len(cells) - cells.count(0),
        remainingOverageTime=0 if seconds else _USUAL_OVERTIME,
    )
    times = dict.fromkeys(("actTimeout", "timeout"), seconds or _USUAL_SECONDS)
    configuration = _Fields(
        times,
        rows=board.rows,
        columns=board.columns,
        inarow=board.length,
        agentTimeout=_USUAL_OVERTIME,
        episodeSteps=1_000,
        runTimeout=1_200,
    )
    takes_one = inspect.isfunction(agent) and agent.__code__.co_argcount == 1
    return agent(observation) if takes_one else agent(observation, configuration)
