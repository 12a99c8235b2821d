"""`show`, which gives a board as a picture that a notebook displays.

Another process draws it. A program can have only one Qt application, so one of ours without a
display would spoil matplotlib's windows, and could be started only from the main thread.
"""

import threading
from dataclasses import dataclass, field
from pathlib import Path
from typing import Any

from agents.agent import Analysis
from agents.api.arguments import GameLike, game_of, whole_number
from engines.game import Game, Position
from engines.plain.checked import CheckedGame
from engines.support.errors import SettingError, quoted
from engines.support.isolation.process import Process, ample_gigabytes, pickled
from engines.support.translation import tr
from workbench.notebook.host import PaintingHost

_PATIENCE_SECONDS = 120  # The first picture of a game may have to wait for the compiler.


@dataclass(frozen=True)
class Picture:
    """A notebook displays it when it is a cell's last value. `svg` is its text."""

    game: str
    svg: str = field(repr=False)

    def _repr_svg_(self) -> str:
        return self.svg


class _Painter:
    """Keeps the process that draws, so that only the first picture waits for it to start."""

    def __init__(self) -> None:
        self._process: Process | None = None
        self._imported: set[type] = set()
        self._lock = threading.Lock()

    def draw(
        self, game: Game[Any, Any], position: Position, analysis: Analysis | None, width: int | None
    ) -> str:
        request = pickled((game, position, analysis)), width
        with self._lock:
            process = self._process_for(game)
            (svg,) = process.ask("draw", request, _PATIENCE_SECONDS, _overrun)
        return str(svg)

    def _process_for(self, game: Game[Any, Any]) -> Process:
        # A class from the user's module is imported there, and the module may have been reloaded.
        if isinstance(game, CheckedGame) and not game.file:
            rules = game.rules_type
            if rules.__module__ != "__main__" and rules not in self._imported:
                self._imported.add(rules)
                if self._process:
                    self._process.close()
        if not (self._process and self._process.is_alive):
            self._process = Process(PaintingHost, Path("show"), ample_gigabytes())
        return self._process


_painter = _Painter()


def show(
    game: GameLike, position: Position, analysis: Analysis | None = None, width: int | None = None
) -> Picture:
    """Draw a position as `plyscope export` does, with the marks of `analysis` if it is given.

    The position may also be given as text. `width` is in pixels.
    """
    made = game_of(game)
    position = _position_of(made, position)
    if analysis is not None and not isinstance(analysis, Analysis):
        raise SettingError("an analysis is what final_analysis gives, not {}", quoted(analysis))
    if analysis is not None and analysis.position != position:
        raise SettingError("this analysis is of another position")
    pixels = None if width is None else whole_number("width", width, 100, 2_000)
    return Picture(made.spec, _painter.draw(made, position, analysis, pixels))


def _position_of(game: Game[Any, Any], given: Position) -> Position:
    start = game.start()
    if isinstance(given, str) and not isinstance(start, str):
        return game.parse(given)
    if isinstance(game, CheckedGame):
        game.legal_moves(given)  # Its positions may be of several types, so only it can tell.
    elif not isinstance(given, type(start)):
        raise SettingError("{} is not a position of {}", quoted(given), game.spec)
    return given


def _overrun() -> str:
    return tr("the picture was not ready after {} seconds", _PATIENCE_SECONDS)
