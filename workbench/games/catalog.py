"""Every game's view."""

from typing import TYPE_CHECKING, Any

from engines.game import Game
from workbench.games import backgammon, blocks, burst, connect, debate, orbs, plain, textbook
from workbench.games.columns import Columns
from workbench.games.view import GameView

if TYPE_CHECKING:
    from workbench.games.painter import BoardPainter

# A game gets the first that fits it.
VIEWS: tuple[GameView[Any], ...] = (
    connect.ConnectView(),
    burst.BurstView(),
    blocks.BlocksView(),
    orbs.OrbView(),
    backgammon.BackgammonView(),
    debate.DebateView(),
    textbook.TreeView(),
    textbook.GridworldView(),
    textbook.BanditView(),
    plain.PlainView(),
    plain.BoardGameView(),
    plain.GridView(),
    GameView(),
)


def view_for(game: Game[Any, Any]) -> GameView[Any]:
    return view_of_type(type(game))


def view_of_type(game_type: type) -> GameView[Any]:
    return next(view for view in VIEWS if issubclass(game_type, view.game_type))


def painter_for(game: Game[Any, Any]) -> "BoardPainter":
    return view_for(game).painter(game)


def columns_for(game: Game[Any, Any], is_precise: bool = False) -> Columns:
    return view_for(game).columns(game, is_precise)


def all_switches() -> dict[str, tuple[str, str]]:
    return {key: menu for view in VIEWS for key, menu in view.switches.items()}
