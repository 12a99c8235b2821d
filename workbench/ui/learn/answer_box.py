"""Where the learner answers a lesson's question: a field, or a button for each choice."""

from functools import partial

from PySide6.QtCore import Signal
from PySide6.QtWidgets import QLineEdit, QPushButton, QVBoxLayout, QWidget

from engines.support.translation import tr
from workbench.study.questions import MOVE, NODE, NUMBER, Question
from workbench.widgets.basic import button, label, row


class AnswerBox(QWidget):
    answered = Signal(object)  # None for a text that is no answer

    def __init__(self) -> None:
        super().__init__()
        self._question: Question | None = None
        self.field = QLineEdit()
        self.how = label(role="changed", wrap=True)
        self.field.setAccessibleName(tr("Your answer"))
        self.field.returnPressed.connect(self._on_typed)
        self.check_button = button(tr("Check"), self._on_typed)
        self.choice_buttons: list[QPushButton] = []
        self._column = QVBoxLayout(self)
        self._column.setContentsMargins(0, 0, 0, 0)
        self._column.addWidget(self.how)
        self._column.addLayout(row(self.field, self.check_button, stretch=self.field))

    def ask(self, question: Question | None) -> None:
        self._question = question
        kind = question.kind if question else ""
        for old in self.choice_buttons:
            old.hide()
            old.deleteLater()
        self.choice_buttons = [
            button(tr(text).replace("&", "&&"), partial(self.answered.emit, index))
            for index, text in enumerate(question.choices if question else ())
        ]
        for each in self.choice_buttons:
            self._column.addWidget(each)
        ways = {
            MOVE: tr("Make the move on the board."),
            NODE: tr("Click it in the picture, or type its name."),
            NUMBER: tr("Type your prediction."),
        }
        self.how.setText(ways.get(kind, tr("Choose your prediction.")))
        self.field.clear()
        for widget in (self.field, self.check_button):
            widget.setVisible(kind in (NODE, NUMBER))
        self.setVisible(question is not None)

    def _on_typed(self) -> None:
        if self._question:
            self.field.selectAll()
            self.answered.emit(self._question.read(self.field.text()))
