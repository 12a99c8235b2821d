"""Agents that were written for Kaggle's ConnectX: a function of an observation and a set-up."""

import inspect
import re
from collections.abc import Callable, Iterator, Sequence
from types import ModuleType
from typing import Any

from agents.agent import Agent, Analysis, Candidate, Meter, SearchSettings
from engines.connect.game import ConnectGame
from engines.game import Game, Position

_PARAMETERS = re.compile(r"\(obs\w*[^,]*, (?:conf|cfg)[^,]*\)")


class _Fields(dict[str, Any]):
    """Kaggle's can be read both as obs.board and as obs["board"]."""

    def __getattr__(self, name: str) -> Any:
        if name not in self:
            raise AttributeError(name)
        return self[name]


def function_in(module: ModuleType) -> Callable[..., Any] | None:
    """Kaggle takes the last function in a file."""
    functions = filter(inspect.isfunction, reversed(vars(module).values()))
    return next((f for f in functions if _PARAMETERS.match(str(inspect.signature(f)))), None)


def agent_of(function: Callable[..., Any]) -> type[Agent]:
    class ConnectX(Agent):
        settings_type = SearchSettings

        @classmethod
        def can_play(cls, game: Game[Any, Any]) -> bool:
            return isinstance(game, ConnectGame) and game.board.gravity

        def search(
            self, position: Position, moves: Sequence[int], meter: Meter
        ) -> Iterator[Analysis]:
            board = self.game.board
            # 1 is the first player, 2 the second and 0 empty, row by row from the top.
            cells = [board.owner(position, cell) % 3 for cell in board.cells]
            mark, step = self.game.player(position) % 3, len(cells) - cells.count(0)
            column = function(
                _Fields(board=cells, mark=mark, step=step, remainingOverageTime=60),
                _Fields(rows=board.rows, columns=board.columns, inarow=board.length, actTimeout=2),
            )
            ranked = (column, *(move for move in moves if move != column))
            yield Analysis(position, tuple(Candidate(move, None, (move,)) for move in ranked), 1)

    return ConnectX
