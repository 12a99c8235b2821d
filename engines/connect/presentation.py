"""The Connect games in words: diagrams, threats and forks."""

from collections.abc import Sequence
from typing import TYPE_CHECKING

from engines.connect import notation
from engines.connect.bitboard import playable_cells, threats
from engines.connect.board import ConnectPosition
from engines.game import FIRST_PLAYER, SECOND_PLAYER
from engines.presentation import DANGER, PLAYED, Presentation, Reason, Spot
from engines.support.translation import tr, translatable

if TYPE_CHECKING:
    from engines.connect.game import ConnectGame


class ConnectPresentation(Presentation):
    game: "ConnectGame"
    piece_patterns = ("X", "O")

    def __init__(self, game: "ConnectGame") -> None:
        super().__init__(game)
        self.move_heading = translatable("Column") if game.board.gravity else self.move_heading

    def diagram(self, position: ConnectPosition) -> str:
        numbers = "".join(str(column + 1) for column in range(self.game.board.columns))
        return "\n".join(map(" ".join, [*notation.grid_rows(self.game.board, position), numbers]))

    def player_name(self, player: int) -> str:
        return tr(self.game.board.player_names[player])

    def move_phrase(self, position: ConnectPosition, move: int) -> str:
        label = self.move_label(move)
        return tr("column {}", label) if self.game.board.gravity else label

    def move_caption(self, position: ConnectPosition, move: int) -> str:
        return self.move_phrase(position, move).capitalize()

    def threats(self, position: ConnectPosition) -> list[Spot]:
        """The empty cells that would complete a line. One that no disc can reach yet is distant."""
        board, spots = self.game.board, []
        playable = playable_cells(board.shape, position.occupied)
        for player, discs in ((FIRST_PLAYER, position.first), (SECOND_PLAYER, position.second)):
            wins = threats(board.shape, discs, position.occupied)
            cells = (cell for cell in board.cells if wins & board.bit(cell))
            spots += [Spot(c, player, DANGER, not playable & board.bit(c)) for c in cells]
        return spots

    def reason(
        self, position: ConnectPosition, played: Sequence[int], best: Sequence[int]
    ) -> Reason | None:
        game = self.game
        after, other = game.play(position, played[0]), -position.player
        if not (fork := self._fork(after)) or self._fork(game.play(position, best[0])):
            return None
        move, spots = fork
        text = tr(
            "Now {} can play {} and make two threats at once.",
            self.player_name(other),
            self.move_phrase(after, move),
        )
        own = Spot(game.move_cell(position, played[0]), position.player, PLAYED)
        return Reason(text, (own, Spot(game.move_cell(after, move), other, "1"), *spots))

    def _fork(self, position: ConnectPosition) -> tuple[int, list[Spot]] | None:
        """A move that makes two threats, side by side or one on the other, with no win in reply."""
        for move in self.game.legal_moves(position):
            after = self.game.play(position, move)
            spots = [] if self.game.outcome(after) else self.threats(after)
            if any(spot.player == after.player and not spot.is_distant for spot in spots):
                continue
            own = [spot for spot in spots if spot.player == position.player]
            ready = {spot.cell for spot in own if not spot.is_distant}
            both = [s for s in own if s.cell in ready or (s.cell[0] + 1, s.cell[1]) in ready]
            if len(both) > 1:
                return move, both
        return None
