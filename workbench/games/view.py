"""All that a game gives the window and the terminal. Importing a view needs no Qt."""

from collections.abc import Callable, Mapping
from typing import TYPE_CHECKING, Any, ClassVar

from engines.game import Game
from workbench.games.columns import Columns

if TYPE_CHECKING:
    from workbench.games.bench import Bench, GameParts
    from workbench.games.painter import BoardPainter


class GameView:
    """This one serves any game. A game's own overrides what it does better."""

    game_type: ClassVar[type] = Game
    columns: ClassVar[type[Columns]] = Columns
    terminal_commands: ClassVar[Mapping[str, Callable[..., None]]] = {}
    # Other ways to draw the board: by its key in the window's settings, each one's menu text
    # and shortcut.
    switches: ClassVar[Mapping[str, tuple[str, str]]] = {}
    # The default layout: the docks' share of the width, and their rows' shares of the height.
    dock_width = 0.4
    dock_rows = 0.28, 0.49, 0.23

    def painter(self, game: Any) -> "BoardPainter":
        from workbench.games.fallback import DiagramPainter

        return DiagramPainter(game)

    def parts(self, bench: "Bench") -> "GameParts":
        """Its own controls and pages. They are made once, and stay while other games are open."""
        from workbench.games.bench import GameParts

        return GameParts()
