"""Every game's view."""

from typing import Any

from engines.game import Game
from engines.grid_game import GridGame
from workbench.games import backgammon, blocks, burst, connect, debate, orbs, plain
from workbench.games.fallback import DiagramPainter, PlainGridPainter
from workbench.games.painter import BoardPainter
from workbench.games.view import GameView

_VIEWS = (
    connect.VIEW,
    burst.VIEW,
    blocks.VIEW,
    orbs.VIEW,
    backgammon.VIEW,
    debate.VIEW,
    plain.VIEW,
    GameView(GridGame, PlainGridPainter),
    GameView(Game, DiagramPainter),
)


def view_for(game: Game[Any, Any]) -> GameView:
    return next(view for view in _VIEWS if isinstance(game, view.game_type))


def painter_for(game: Game[Any, Any]) -> BoardPainter:
    return view_for(game).painter(game)


def all_switches() -> dict[str, tuple[str, str]]:
    """Of every game's painter."""
    return {k: menu for v in _VIEWS for k, menu in getattr(v.painter, "switches", {}).items()}
