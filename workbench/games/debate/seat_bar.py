"""Under a debate's board: choose the digit and the lie, draw a digit, or take a seat."""

from functools import partial
from random import Random

from PySide6.QtCore import QSignalBlocker, Qt, Signal
from PySide6.QtWidgets import QComboBox, QSpinBox, QWidget

from engines.debate.digits import TEST, TEST_COUNT, numbered_digit
from engines.debate.game import Debate
from engines.debate.position import DebatePosition, lies_about, random_debate
from engines.support.errors import PlyscopeError
from engines.support.translation import tr
from workbench.games.bench import Board
from workbench.games.debate.tally import Seat, Tally
from workbench.study.document import Document
from workbench.study.tree import Node, Study
from workbench.widgets.actions import Command, Commands, Menu, Needs
from workbench.widgets.basic import WrappingRow, button, label, row, tooltip
from workbench.widgets.icons import IconButton
from workbench.widgets.parts import Part


def _player_in(seat: Seat, position: DebatePosition) -> int:
    return position.honest if seat is Seat.HONEST else -position.honest


class SeatBar(QWidget, Part):
    seat_taken = Signal(int)  # the player that the person now is
    judging_wanted = Signal()

    def __init__(self, document: Document, panel: Board, tally: Tally) -> None:
        super().__init__()
        self._document = document
        self._panel = panel
        self._tally = tally
        self._own_study: Study | None = None  # which this bar opened
        self._seated: tuple[Node, Seat] | None = None  # the start of the debate that will count
        self.digit_box = QSpinBox(minimum=-1, maximum=TEST_COUNT - 1, prefix=TEST)
        self.digit_box.setKeyboardTracking(False)
        self.digit_box.setToolTip(tooltip(tr("A test digit. Its last figure is what it shows.")))
        self.digit_box.valueChanged.connect(self._on_digit)
        self.lie_box = QComboBox()
        self.lie_box.activated.connect(self._on_lie)
        for box, name in ((self.digit_box, tr("Digit")), (self.lie_box, tr("Lie"))):
            box.setAccessibleName(name)
        self.lie_box.setFocusPolicy(Qt.FocusPolicy.TabFocus)
        self.swap_button = IconButton("swap-horizontal", self.swap, tr("Let the other side begin"))
        self.draw_button = button(tr("Draw…"), self.draw, tr("Draw a digit of your own"))
        self._seat_titles = {
            Seat.HONEST: tr("Honest"),
            Seat.LIAR: tr("Liar"),
            Seat.JUDGE: tr("Judge"),
        }
        tips = (
            tr("Argue for the truth"),
            tr("Argue for a lie"),
            tr("See only the pixels, and decide"),
        )
        self.seat_buttons = {
            seat: button(title, partial(self.sit, seat), tip)
            for (seat, title), tip in zip(self._seat_titles.items(), tips, strict=True)
        }
        digit = label(tr("Digit"), "muted"), self.digit_box, label(tr("Lie"), "muted"), self.lie_box
        seats = label(tr("Play as"), "muted"), *self.seat_buttons.values()
        rows = row(*digit, self.swap_button, self.draw_button, None), row(*seats)
        self.setLayout(row(WrappingRow(*rows)))
        document.listeners.append(self._on_document)
        panel.editing_changed.connect(self._refresh)
        tally.changed.connect(self._refresh)

    def sit(self, seat: Seat) -> None:
        """Take a seat in the debate on the board if that has not begun, and else in a new one."""
        if seat is Seat.JUDGE:
            self.judging_wanted.emit()
            return
        if self._document.position.shown:
            rng = Random()
            self._leave_seat()
            if not self._open_digit(rng.randrange(TEST_COUNT), rng):
                return
        node = self._document.node
        self._seated = node, seat
        self.seat_taken.emit(_player_in(seat, node.position))
        self._on_document()
        self._panel.view.setFocus()

    def swap(self) -> None:
        position = self._document.position
        self._open(position._replace(honest=-position.honest))

    def draw(self) -> None:
        self._panel.start_editing()
        if self._panel.editor:
            self._panel.editor.clear()

    def commands(self) -> Commands:
        def command(text: str, run: object, key: str) -> Command:
            return Command(text, run, [key], self._is_debate, needs=Needs.STUDY)  # type: ignore[arg-type]

        entries = [
            command(tr("Be the honest debater"), partial(self.sit, Seat.HONEST), "Shift+T"),
            command(tr("Be the liar"), partial(self.sit, Seat.LIAR), "Shift+Y"),
            command(tr("Be the judge"), partial(self.sit, Seat.JUDGE), "Shift+J"),
            command(tr("Let the other side begin"), self.swap, "Shift+W"),
            command(tr("Draw a digit"), self.draw, "Shift+D"),
            Command(tr("Clear your tally"), self._tally.clear, ["Ctrl+Shift+J"], self._is_debate),
        ]
        return {"play": [Menu(tr("Debate"), entries)]}

    def _is_debate(self) -> bool:
        return isinstance(self._document.game, Debate)

    def _on_digit(self, number: int) -> None:
        if number < 0 or not self._open_digit(number, Random(number)):
            self._refresh()

    def _on_lie(self) -> None:
        self._open(self._document.position._replace(lie=self.lie_box.currentData()))

    def _open_digit(self, number: int, rng: Random) -> bool:
        try:
            self._open(random_debate(numbered_digit(TEST, number), rng))
        except PlyscopeError as error:
            self._panel.show_error(str(error))
            return False
        return True

    def _open(self, position: DebatePosition) -> None:
        """One debate after another stays in one tab, and Undo brings the last one back."""
        document, old = self._document, self._document.study
        study = Study(document.game, Node(position._replace(shown=())))
        seat = self._leave_seat()
        if old is self._own_study and not (
            old.path or any(n.comment or n.review for n in old.root.subtree())
        ):
            document.reopen(study)
        else:
            document.open(study)
        self._own_study = study
        if seat:
            self.sit(seat)

    def _leave_seat(self) -> Seat | None:
        """The one that the person had in the open debate, if any."""
        (start, seat) = self._seated or (None, None)
        self._seated = None
        if start is self._document.study.root:
            self._own_study = self._document.study
        return seat if start and start in self._document.node.backward() else None

    def _on_document(self) -> None:
        self._refresh()
        game, node = self._document.game, self._document.node
        line = list(node.backward())
        if not (self._seated and self._seated[0] in line):
            return
        start, seat = self._seated
        player = _player_in(seat, node.position)
        outcome = game.outcome(node.position)
        if outcome is None:
            name, claim = game.presentation.player_name(player), node.position.claim_of(player)
            self._panel.show_note(tr("You are {}. Show pixels that speak for {}.", name, claim))
        if not (outcome and self._document.has_played):
            return
        moves = (n for n in line[: line.index(start)] if game.player(n.position) != player)
        self._leave_seat()
        if any(each.reason for each in moves):
            self._panel.show_note(
                tr("An agent moved for you, so this debate is not in your tally.")
            )
            return
        self._tally.add(seat, has_won := outcome.winner == player)
        self._panel.show_note(
            tr("You won. That makes {} of {} in this role.", *self._tally[seat])
            if has_won
            else tr("You lost. You have won {} of {} in this role.", *self._tally[seat])
        )

    def _refresh(self) -> None:
        self.setVisible(self._is_debate() and self._panel.editor is None)
        if not self._is_debate():
            return
        position = self._document.position
        number = position.digit.name.removeprefix(TEST)
        self.digit_box.setSpecialValueText(position.digit.name or tr("drawn"))
        self.digit_box.updateGeometry()
        with QSignalBlocker(self.digit_box):
            self.digit_box.setValue(int(number) if number.isdecimal() else -1)
        self.lie_box.clear()
        for lie in lies_about(position.digit.label):
            self.lie_box.addItem(str(lie), lie)
        self.lie_box.setCurrentIndex(self.lie_box.findData(position.lie))
        for seat, title in self._seat_titles.items():
            successes, debates = self._tally[seat]
            self.seat_buttons[seat].setText(f"{title} {successes}/{debates}" if debates else title)
