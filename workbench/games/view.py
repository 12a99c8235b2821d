"""How the window shows one kind of game."""

from collections.abc import Callable
from dataclasses import dataclass
from typing import Any

from workbench.games.painter import BoardPainter


@dataclass(frozen=True)
class GameView:
    game_type: type
    painter: Callable[[Any], BoardPainter]
    # The default layout: the docks' share of the width, and their rows' shares of the height.
    dock_width: float = 0.4
    dock_rows: tuple[float, float, float] = (0.28, 0.49, 0.23)
    pages: tuple[str, ...] = ("board",)  # in the centre of that layout
