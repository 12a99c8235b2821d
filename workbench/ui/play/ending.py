"""The end of a game is announced above the board, with an offer to review it."""

from engines.support.translation import tr
from workbench.control.game_loop import GameLoop
from workbench.games.catalog import view_for
from workbench.study.document import Document
from workbench.study.record import level_of
from workbench.ui.analyse.board_panel import BoardPanel
from workbench.ui.play.review import Review
from workbench.ui.play.seats import Seats


class Ending:
    def __init__(
        self,
        document: Document,
        game_loop: GameLoop,
        panel: BoardPanel,
        seats: Seats,
        review: Review,
    ) -> None:
        self._document = document
        self._game_loop = game_loop
        self._panel = panel
        self._seats = seats
        self._review = review
        self._node = document.node
        panel.heading.review_wanted.connect(review.toggle)
        panel.heading.again_wanted.connect(seats.play_again)
        panel.heading.next_game_wanted.connect(game_loop.next_game)
        review.changed.connect(self._offer)
        game_loop.changed.connect(self._offer)
        document.listeners.append(self._on_document)
        self._offer()

    def _offer(self) -> None:
        node, heading = self._document.node, self._panel.heading
        has_ended = bool(node.parent) and self._game_loop.is_over and node.next is None
        has_ended &= view_for(self._document.game).can_be_played
        has_ended &= not self._document.study.is_exercise
        goes_on = has_ended and self._game_loop.is_between_games
        heading.next_game_button.setVisible(goes_on and not self._game_loop.is_playing)
        has_ended &= not goes_on
        heading.review_button.setText(self._review.title)
        is_judged = self._review.task.is_busy or (has_ended and not self._review.is_due())
        heading.review_button.setVisible(has_ended and not is_judged)
        heading.again_button.setVisible(has_ended and self._game_loop.is_seated)

    def _on_document(self) -> None:
        is_new = self._document.node is not self._node
        self._node = self._document.node
        self._offer()
        if is_new and self._game_loop.is_over and (text := self._announcement()):
            self._panel.show_note(text, "")

    def _announcement(self) -> str:
        document, game_loop = self._document, self._game_loop
        outcome = document.game.outcome(document.position)
        names = document.study.players
        if not (outcome and outcome.winner and len(names) == 2) or document.node.grade:
            return ""
        if game_loop.is_between_games:
            return ""
        if not (game_loop.is_seated and game_loop.humans):
            return tr("{} beat {}.", names[outcome.winner], names[-outcome.winner])
        (person,) = game_loop.humans
        has_won, sparring = outcome.winner == person, self._seats.sparring
        text = (
            tr("You beat {}.", names[-person]) if has_won else tr("You lost to {}.", names[-person])
        )
        level = sparring.suggestion(document.game)
        if sparring.has_counted and level != level_of(game_loop.seats[-person]):
            text += " " + tr("The next game is against level {}.", level)
        return text
