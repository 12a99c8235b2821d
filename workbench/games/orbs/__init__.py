"""The orb puzzle."""

from typing import TYPE_CHECKING, ClassVar

from engines.orbs.game import Orbs
from engines.support.translation import translatable
from workbench.games.orbs.columns import PathColumns
from workbench.games.view import GameView, Job

if TYPE_CHECKING:
    from workbench.games.bench import Bench, GameParts
    from workbench.games.painter import BoardPainter


class OrbView(GameView[Orbs]):
    game_type = Orbs
    columns = PathColumns
    panel_share = 0.36
    panel_rows: ClassVar = {"candidates": 0.42, "own notes": 0.58}
    has_graph = can_be_played = False
    poster = "HLDHLDHBRBBHHRGDRDRGDBGBDBHGGL"
    job = Job(
        "image-outline",
        translatable("Solve an orb board"),
        translatable("From a screenshot to an animation"),
        translatable(
            "This is an example. Paste or drop your own screenshot, and then press Export."
        ),
    )

    def painter(self, game: Orbs) -> "BoardPainter":
        from workbench.games.orbs.painter import OrbPainter

        return OrbPainter(game)

    def parts(self, bench: "Bench") -> "GameParts":
        from workbench.games.orbs.parts import parts_on

        return parts_on(bench)
