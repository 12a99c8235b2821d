"""All that a game gives the window and the terminal. Importing a view needs no Qt."""

from collections.abc import Callable, Mapping
from typing import TYPE_CHECKING, Any, ClassVar, Generic, NamedTuple, TypeVar

from engines.game import Game, Position
from workbench.games.columns import Columns

if TYPE_CHECKING:
    from agents.trace import Trace
    from workbench.games.bench import Bench, GameParts, RulesBox
    from workbench.games.painter import BoardPainter
    from workbench.games.trace_drawing import TraceDrawing

GameT = TypeVar("GameT", bound=Game[Any, Any])


class Job(NamedTuple):
    """It opens the game on its `poster`. The texts are in English."""

    icon: str
    title: str
    about: str
    advice: str  # above the board, once it is open


class GameView(Generic[GameT]):
    """This one serves any game. A game's own overrides what it does better."""

    game_type: ClassVar[type] = Game
    columns: ClassVar[type[Columns]] = Columns
    # Other ways to draw the board: by its key in the window's settings, each one's menu text
    # and shortcut.
    switches: ClassVar[Mapping[str, tuple[str, str]]] = {}
    # By player: the switch that turns the board to a person who plays that side against an agent.
    seat_switches: ClassVar[Mapping[int, str]] = {}
    # The panels beside the board: their share of the width, and each row's tabs with its share of
    # the height. "own" stands for the game's own controls. A panel that is not named is absent.
    panel_share = 0.39
    panel_rows: ClassVar[Mapping[str, float]] = {
        "candidates search_tree compare": 0.49,
        "moves report explorer notes practice": 0.51,
    }
    has_graph = True
    can_be_played = True  # by a person against an agent, and by agents for people to watch
    # For the home page: a position that shows what the game looks like, and a job of its own.
    poster = ""
    job: ClassVar[Job | None] = None
    # For Step by step: the agent to show first, if the one that analyses has no steps; and, for a
    # game that users type themselves, how its text is written.
    stepped_agent = text_help = ""

    @property
    def name(self) -> str:
        return type(self).__name__.removesuffix("View").lower()

    def terminal_commands(self) -> Mapping[str, Callable[..., None]]:
        """The subcommands of `plyscope` that only this game has, by name."""
        return {}

    def painter(self, game: GameT) -> "BoardPainter":
        from workbench.games.fallback import DiagramPainter

        return DiagramPainter(game)

    def drawing(self, trace: "Trace") -> "TraceDrawing | None":
        """Its own picture of a search or an update, in the place of a tree of boards."""
        return None

    def rewritings(self, position: Position) -> Mapping[str, str]:
        """With a `text_help`: other texts to try, by their titles."""
        return {}

    def rules_box(self, game: GameT) -> "RulesBox | None":
        """A form for the settings that players agree on before they play."""
        return None

    def parts(self, bench: "Bench") -> "GameParts":
        """Its own controls and pages. They are made once, and stay while other games are open."""
        from workbench.games.bench import GameParts

        return GameParts()
