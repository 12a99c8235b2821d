"""Above the board: whose turn it is with a message, or else the line that is being looked at."""

import html
from collections.abc import Sequence
from typing import Any

from PySide6.QtCore import Qt, Signal
from PySide6.QtWidgets import QLabel

from engines.game import Game, Step
from engines.support.translation import tr
from workbench.widgets.basic import Strip, button, label, primary, row
from workbench.widgets.icons import IconButton
from workbench.widgets.player_dot import PlayerDot
from workbench.widgets.theme import current_theme


class Heading(Strip):
    review_wanted = Signal()
    again_wanted = Signal()
    next_game_wanted = Signal()

    def __init__(self) -> None:
        dot = PlayerDot()
        turn = label(role="title")
        message = label(role="muted", wrap=True)
        super().__init__(layout := row(dot, turn), lines=2)
        self.dot = dot
        self.turn = turn
        self.message = message
        message.setTextInteractionFlags(Qt.TextInteractionFlag.TextSelectableByMouse)
        self.review_button = primary(button(tr("Review the game"), self.review_wanted.emit))
        self.again_button = button(tr("Play again"), self.again_wanted.emit)
        self.next_game_button = primary(button(tr("Next game"), self.next_game_wanted.emit))
        layout.addSpacing(6)
        layout.addWidget(message, 1)
        for each in (self.review_button, self.again_button, self.next_game_button):
            layout.addWidget(each)
            each.hide()


class LineBar(Strip):
    """The whole line in words. A click on one of its moves shows the board after that move."""

    step_wanted = Signal(int)
    play_wanted = Signal()
    closed = Signal()

    def __init__(self) -> None:
        text = QLabel(wordWrap=True, textFormat=Qt.TextFormat.RichText)
        super().__init__(layout := row(label(tr("Line"), "title")), lines=2)
        self.text = text
        self._step = 0
        self.theme = current_theme()
        text.setTextInteractionFlags(Qt.TextInteractionFlag.LinksAccessibleByMouse)
        text.linkActivated.connect(lambda step: self.step_wanted.emit(int(step)))
        self.back_button = IconButton(
            "chevron-left",
            lambda: self.step_wanted.emit(self._step - 1),
            tr("Back in the line (←)"),
        )
        self.forward_button = IconButton(
            "chevron-right",
            lambda: self.step_wanted.emit(self._step + 1),
            tr("Forward in the line (→)"),
        )
        self.play_button = button(
            tr("Play it"),
            self.play_wanted.emit,
            tr("Play the line as far as it is shown, or else its first move"),
        )
        self.close_button = IconButton("close", self.closed.emit, tr("Back to the position (Esc)"))
        layout.addSpacing(6)
        layout.addWidget(text, 1)
        for each in (self.back_button, self.forward_button, self.play_button, self.close_button):
            layout.addWidget(each)

    def show_line(self, game: Game[Any, Any], steps: Sequence[Step], step: int) -> None:
        """`steps` begin with the position, and `step` of their moves are shown as made."""
        self._step = step
        theme = self.theme
        links = []
        for number, (move, _) in enumerate(steps[1:], start=1):
            before = steps[number - 1].position
            name = html.escape(game.presentation.move_name(before, move)).replace(" ", "&nbsp;")
            if game.player_count == 2:
                colour = theme.player_colour(game, game.player(before))
                name = f'<span style="color:{colour}">•</span>&#8288;{name}'
            ink = theme.accent if number == step else theme.muted if number < step else theme.text
            lining = "underline; font-weight:bold" if number == step else "none"
            links.append(
                f'<a href="{number}" style="color:{ink}; text-decoration:{lining}">{name}</a>'
            )
        self.text.setText("&nbsp; ".join(links))
        self.back_button.setEnabled(step > 0)
        self.forward_button.setEnabled(step < len(links))
