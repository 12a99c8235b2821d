"""In an agent's own process: notes the moves that its search makes, so that they can be drawn."""

import math
import sys
import traceback
from collections.abc import Callable
from numbers import Real
from pathlib import Path
from types import FrameType
from typing import Any, NamedTuple, Self

from engines.game import Game, Move, Position
from engines.support.user_code import files_of

MOST_PLAYS = 10_000


class Play(NamedTuple):
    """The search makes a move from a node or, if there is a `value`, returns that for the node."""

    node: int  # 0 is the root, and the others count up as they are first reached
    move: str = ""
    value: float | None = None
    line: tuple[str, int] | None = None  # of the user's code


class Returns:
    """Tells of each number that a function of the user's returns, with its first position.

    Python reports every call and return to a profiler, so the user's code needs no change.
    """

    def __init__(
        self, file: Path, node_of: Callable[[Any], Any], tell: Callable[[Any, float], None]
    ) -> None:
        self._files = set(map(str, files_of(file)))
        self._node_of = node_of
        self._tell = tell
        self._open: dict[FrameType, Any] = {}

    def __enter__(self) -> None:
        sys.setprofile(self._hear)

    def __exit__(self, *_: object) -> None:
        sys.setprofile(None)

    def _hear(self, frame: FrameType, event: str, value: Any) -> None:
        code = frame.f_code
        if event == "call" and code.co_filename in self._files and code.co_name[0] != "<":
            given = (frame.f_locals.get(name) for name in code.co_varnames[: code.co_argcount])
            nodes = (node for node in map(self._node_of, given) if node is not None)
            self._open[frame] = next(nodes, None)
        elif event == "return" and (node := self._open.pop(frame, None)) is not None:
            # Many searches return a value together with a move, in either order.
            parts = value if type(value) is tuple else (value,)
            numbers = [n for n in parts if isinstance(n, Real) and not isinstance(n, bool)]
            if len(numbers) == 1 and not math.isnan(numbers[0]):
                self._tell(node, float(numbers[0]))


class Recording:
    """While it lasts, the game notes each call of `play` and of `step`."""

    def __init__(self, game: Game[Any, Any], root: Position, file: Path) -> None:
        self._game = game
        self._is_inside = False
        self._files = set(map(str, files_of(file)))
        self.plays: list[Play] = []
        self.is_whole = True
        self._kept = [root]  # so that no other object takes the id of one
        self._by_id = {id(root): 0}
        self._by_value = {root: 0}
        self._children: dict[tuple[int, str], int] = {}
        self._returns = Returns(file, lambda given: self._by_id.get(id(given)), self._returned)

    def __enter__(self) -> Self:
        for name in ("play", "step"):
            vars(self._game)[name] = self._noting(getattr(self._game, name))
        self._returns.__enter__()
        return self

    def __exit__(self, *_: object) -> None:
        self._returns.__exit__()
        del vars(self._game)["play"], vars(self._game)["step"]

    def _noting(self, method: Callable[[Position, Move], Position]) -> Any:
        def noted(position: Position, move: Move) -> Position:
            if self._is_inside or not self.is_whole:  # The game's `play` calls its `step`.
                return method(position, move)
            self._is_inside = True
            try:
                after = method(position, move)
            finally:
                self._is_inside = False
            self._note(position, move, after)
            return after

        return noted

    def _note(self, position: Position, move: Move, after: Position) -> None:
        node = self._by_id.get(id(position), self._by_value.get(position))
        if node is not None:
            text = self._game.move_text(move)
            child = self._children.setdefault((node, text), len(self._children) + 1)
            self._by_id[id(after)] = self._by_value[after] = child
            self._kept.append(after)
            self._add(Play(node, text))

    def _returned(self, node: int, value: float) -> None:
        # What is returned for the root may be the chosen move, which is often a number too.
        if node and self.plays[-1][:3] != (node, "", value):
            self._add(Play(node, value=value))

    def _add(self, play: Play) -> None:
        frames = ((f.f_code.co_filename, line) for f, line in traceback.walk_stack(sys._getframe()))
        line = next((each for each in frames if each[0] in self._files), None)
        self.plays.append(play._replace(line=line))
        if len(self.plays) >= MOST_PLAYS:
            self.is_whole = False
            self._returns.__exit__()
