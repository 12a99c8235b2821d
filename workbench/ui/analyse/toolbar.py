"""The toolbar: the game and the agent on the left, and a button for each job on the right."""

from PySide6.QtCore import QEvent
from PySide6.QtGui import QResizeEvent

from engines.support.translation import tr
from workbench.control.analyser import Analyser
from workbench.ui.analyse.selector import Selector
from workbench.widgets.basic import Strip, row
from workbench.widgets.drawing import scaled, text_metrics
from workbench.widgets.icons import IconButton


class Toolbar(Strip):
    def __init__(self, selector: Selector, analyser: Analyser) -> None:
        super().__init__(layout := row())
        self._analyser = analyser
        self._boxes = (selector.game_box, selector.agent_box)
        self._states = tr("Analyse"), tr("Analysing"), tr("Analysed")
        self.settings_button = IconButton(
            "tune", None, tr("The settings of the analysis, the agent and the game")
        )
        self.analyse_button = IconButton(
            "play", analyser.toggle, tr("Start or pause the analysis (Space)"), self._states[0]
        )
        self.open_button = IconButton(
            "folder-open-outline",
            None,
            tr("Paste a position, or open a file or an example"),
            tr("Open"),
        )
        self.play_button = IconButton(
            "account-outline", None, tr("Play a game yourself"), tr("Play")
        )
        self.watch_button = IconButton(
            "play-circle-outline",
            None,
            tr("Let agents play, and step through their game (W)"),
            tr("Watch"),
        )
        self.review_button = IconButton(
            "check-decagram-outline", None, tr("Grade every move of this game (R)"), tr("Review")
        )
        self.edit_button = IconButton(
            "pencil-outline", None, tr("Set up a position (Ctrl+E)"), tr("Edit")
        )
        self.export_button = IconButton(
            "export-variant", None, tr("Save a picture or an animation"), tr("Export")
        )
        self._jobs = (
            *(self.open_button, self.play_button, self.watch_button),
            *(self.review_button, self.edit_button, self.export_button),
        )
        for switch in (self.settings_button, self.edit_button):
            switch.setCheckable(True)
        for widget in (*self._boxes, self.settings_button, self.analyse_button):
            layout.addWidget(widget)
        layout.addStretch()
        for job in self._jobs:
            layout.addWidget(job)
        analyser.changed.connect(self._show_state)
        selector.refreshed.connect(self._fit_captions)
        self._show_state()

    def suit(self, can_be_played: bool, can_be_edited: bool) -> None:
        for job in (self.play_button, self.watch_button, self.review_button):
            job.setVisible(can_be_played)
        self.edit_button.setVisible(can_be_edited)
        self._fit_captions()

    def resizeEvent(self, event: QResizeEvent) -> None:
        super().resizeEvent(event)
        self._fit_captions()

    def changeEvent(self, event: QEvent) -> None:
        if event.type() == QEvent.Type.FontChange:
            self._fit_captions()

    def _fit_captions(self) -> None:
        """Where the room runs out, the last buttons keep only their icons."""
        widest = max(map(text_metrics(1, True).horizontalAdvance, self._states))
        self.analyse_button.setMinimumWidth(widest + scaled(21) + 28)
        fixed = (*self._boxes, self.settings_button)
        room = self.width() - self.analyse_button.minimumWidth()
        room -= sum(widget.sizeHint().width() + 6 for widget in fixed)
        jobs = [job for job in self._jobs if not job.isHidden()]
        for job in jobs:
            job.show_caption(True)
        for job in (*jobs[:1], *reversed(jobs)):
            if sum(each.sizeHint().width() + 6 for each in jobs) > room:
                job.show_caption(False)

    def _show_state(self) -> None:
        analyser = self._analyser
        (idle, busy, done) = self._states
        if analyser.is_searching:
            self.analyse_button.set_look("pause", busy, is_primary=True)
        elif analyser.is_on and analyser.analysis and not analyser.is_borrowed:
            self.analyse_button.set_look("check", done)
        else:
            self.analyse_button.set_look("play", idle)
