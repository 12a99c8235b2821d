"""The Connect games in words: diagrams, threats and forks."""

from collections.abc import Sequence
from typing import Protocol

from engines.connect import notation
from engines.connect.bitboard import playable_cells, threats
from engines.connect.board import Board, ConnectPosition
from engines.game import FIRST_PLAYER, SECOND_PLAYER, Cell
from engines.presentation import BETTER, DANGER, PLAYED, Presentation, Reason, ShownGame, Spot
from engines.support.translation import tr, translatable


class ShownConnect(ShownGame, Protocol):
    """What the presentation asks of the game."""

    board: Board

    def start(self) -> ConnectPosition: ...
    def legal_moves(self, position: ConnectPosition) -> Sequence[int]: ...
    def play(self, position: ConnectPosition, move: int) -> ConnectPosition: ...
    def move_cell(self, position: ConnectPosition, move: int) -> Cell: ...


class ConnectPresentation(Presentation):
    game: ShownConnect
    piece_patterns = ("X", "O")

    def __init__(self, game: ShownConnect) -> None:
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
        after = game.play(position, played[0])
        other = -position.player
        if not (fork := self._fork(after)) or self._fork(game.play(position, best[0])):
            return None
        move, spots = fork
        text = tr(
            "Now {} can play {} and make two threats at once.",
            self.player_name(other),
            self.move_phrase(after, move),
        )
        own = Spot(game.move_cell(position, played[0]), position.player, PLAYED)
        spots = [own, Spot(game.move_cell(after, move), other, "1"), *spots]
        return Reason(text, tuple(spots), translatable("Allowed two threats at once"))

    def consequence(
        self, position: ConnectPosition, played: Sequence[int], best: Sequence[int]
    ) -> Reason | None:
        """A threat that is lost, allowed or missed, where the best move would have differed."""
        game, player = self.game, position.player
        after, instead = game.play(position, played[0]), game.play(position, best[0])
        own = Spot(game.move_cell(position, played[0]), player, PLAYED)
        wanted = game.move_cell(position, best[0])
        other = self.player_name(-player)
        if len(played) > 1:
            reply = played[1]
            cell = game.move_cell(after, played[1])
            spots = (own, Spot(cell, -player, "1"))
            words = (other, self.move_phrase(after, reply))
            if Spot(cell, player, DANGER, True) in self.threats(position):
                text = tr("That lets {} play {} on top of it, and block the line there.", *words)
                return Reason(text, spots, translatable("Wasted a threat"))
            made = self._new_threats(after, reply)
            is_possible_anyway = reply in game.legal_moves(instead) and any(
                each.cell == spot.cell
                for each in self._new_threats(instead, reply)
                for spot in made
            )
            if made and not is_possible_anyway:
                where = self._place_of(made[0].cell)
                text = tr("That lets {} play {}, which makes a threat in {}.", *words, where)
                return Reason(text, (*spots, made[0]), translatable("Allowed a threat"))
            if cell == wanted:
                words = self.move_caption(position, best[0]), other
                text = tr("{} was the place to play. Now {} can take it.", *words)
                spots = own, Spot(wanted, player, BETTER)
                return Reason(text, spots, translatable("Gave up a key cell"))
        if (made := self._new_threats(position, best[0])) and not self._new_threats(
            position, played[0]
        ):
            words = self.move_caption(position, best[0]), self._place_of(made[0].cell)
            text = tr("{} would have made a threat in {}.", *words)
            spots = Spot(wanted, player, BETTER), made[0]
            return Reason(text, spots, translatable("Failed to make a threat"))
        return None

    def _place_of(self, cell: Cell) -> str:
        (row, column) = cell
        board = self.game.board
        move = column if board.gravity else row * board.columns + column
        return self.move_phrase(self.game.start(), move)

    def _new_threats(self, position: ConnectPosition, move: int) -> list[Spot]:
        known = {(spot.cell, spot.player) for spot in self.threats(position)}
        spots = self.threats(self.game.play(position, move))
        return [spot for spot in spots if (spot.cell, spot.player) not in known]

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
