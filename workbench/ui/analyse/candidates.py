"""The candidates dock: the ranked moves, the limit on the search, and how far it has got."""

from contextlib import suppress

from PySide6.QtCore import QPoint, Qt, Signal
from PySide6.QtWidgets import QApplication, QComboBox, QSpinBox, QVBoxLayout, QWidget

from agents.agent import MAX_SECONDS, MAX_SIMULATIONS, Budget
from engines.game import FIRST_PLAYER, SECOND_PLAYER, Move
from engines.support.translation import tr, translatable
from workbench.control.analyser import Analyser
from workbench.games import columns
from workbench.games.catalog import columns_for
from workbench.study import report
from workbench.study.document import Document
from workbench.ui.analyse.candidate_table import CandidateTable
from workbench.ui.analyse.move_menu import show_move_menu
from workbench.widgets.actions import Command, Commands, Needs
from workbench.widgets.basic import Saved, Strip, button, label, row, tooltip
from workbench.widgets.parts import Part

NO_LIMIT, VISIT_LIMIT, TIME_LIMIT = range(3)
_SIDES = None, FIRST_PLAYER, SECOND_PLAYER


class Candidates(QWidget, Part):
    previewed = Signal(object)  # a line of moves; empty when the mouse leaves
    chosen = Signal(object)  # move
    noted = Signal(str)

    def __init__(self, document: Document, analyser: Analyser) -> None:
        super().__init__()
        self._document, self._analyser = document, analyser
        self.table = CandidateTable()
        self.table.previewed.connect(self.previewed)
        self.table.chosen.connect(self.chosen)
        self.table.toggled.connect(lambda move: analyser.exclude(analyser.excluded ^ {move}))
        self.table.menu_requested.connect(self._on_menu)
        self.setFocusProxy(self.table)
        self.pause_button = button(
            tr("Pause"), analyser.toggle, tr("Pause or resume the analysis (Space)")
        )
        self.limit_box = QComboBox()
        self.limit_box.addItems([tr("No limit"), tr("Limit visits"), tr("Limit time")])
        self.limit_box.setAccessibleName(tr("Limit"))
        self.limit_box.setFocusPolicy(Qt.FocusPolicy.TabFocus)
        self.visits_box = self._amount_box(tr("Visits"), MAX_SIMULATIONS, 10_000)
        self.seconds_box = self._amount_box(tr("Seconds"), MAX_SECONDS, 5)
        self.seconds_box.setSuffix(tr(" s"))
        self.limit_box.currentIndexChanged.connect(self._on_limit)
        self.side_box = QComboBox(sizeAdjustPolicy=QComboBox.SizeAdjustPolicy.AdjustToContents)
        self.side_box.addItems([tr("For the mover"), "", ""])
        self.side_box.setAccessibleName(tr("Whose view"))
        self.side_box.setToolTip(tooltip(tr("From whose side the scores are shown (V)")))
        self.side_box.setFocusPolicy(Qt.FocusPolicy.TabFocus)
        self.side_box.currentIndexChanged.connect(lambda index: analyser.set_side(_SIDES[index]))
        self.status = label(role="muted", wrap=True)
        self.rollout_button = button(
            tr("Roll out"),
            analyser.toggle_rollout,
            tr("Play the best few moves to the end many times. A right click adds any other."),
        )
        copy = button(tr("Copy"), self.copy, tr("Copy the candidates as text"))

        layout = QVBoxLayout(self)
        layout.setContentsMargins(9, 4, 9, 4)
        layout.setSpacing(3)
        limits = self.limit_box, self.visits_box, self.seconds_box
        layout.addLayout(
            row(self.pause_button, *limits, None, self.side_box, self.rollout_button, copy)
        )
        layout.addWidget(self.table, 1)
        layout.addWidget(Strip(row(self.status)))
        analyser.summarise = lambda analysis: columns_for(document.game).summary(analysis)
        analyser.changed.connect(self._refresh)
        self._on_limit()

    def copy(self) -> None:
        if analysis := self._analyser.analysis:
            QApplication.clipboard().setText(columns_for(self._document.game).as_text(analysis))
        self.noted.emit(
            tr("copied the candidates") if analysis else tr("there are no candidates to copy")
        )

    def work_in_hand(self) -> str:
        return translatable("Roll out") * (self._analyser.is_rolling_out)

    def commands(self) -> Commands:
        analyser = self._analyser
        return {
            "analysis": [
                Command(
                    tr("&Analyse"),
                    analyser.toggle,
                    ["Space"],
                    None,
                    lambda: analyser.is_on,
                    Needs.STUDY,
                ),
                Command(
                    tr("Show the solver's &verdicts"),
                    lambda: analyser.set_verdicts(not analyser.wants_verdicts),
                    ["Ctrl+T"],
                    checked=lambda: analyser.wants_verdicts,
                ),
                Command(
                    tr("&Search all moves"),
                    lambda: analyser.exclude(frozenset()),
                    ["Ctrl+Shift+A"],
                    lambda: bool(analyser.excluded),
                ),
                Command(
                    tr("&Roll out, or stop"),
                    analyser.toggle_rollout,
                    ["Shift+O"],
                    lambda: analyser.can_roll_out,
                ),
                Command(tr("Next side's vie&w"), self._next_side, ["V"], self.side_box.isEnabled),
                Command(tr("&Copy candidates"), self.copy, ["Ctrl+Shift+C"]),
            ]
        }

    def remembered(self) -> dict[str, object]:
        return {
            "verdicts": int(self._analyser.wants_verdicts),
            "side": self.side_box.currentIndex(),
            "limit/kind": self.limit_box.currentIndex(),
            "limit/visits": self.visits_box.value(),
            "limit/seconds": self.seconds_box.value(),
        }

    def restore(self, saved: Saved) -> None:
        self._analyser.set_verdicts(saved("verdicts") != "0")
        for key, box in (("limit/visits", self.visits_box), ("limit/seconds", self.seconds_box)):
            with suppress(ValueError, OverflowError):
                box.setValue(int(saved(key)))
        if saved("side") in ("1", "2"):
            self.side_box.setCurrentIndex(int(saved("side")))
        if saved("limit/kind") in ("1", "2"):
            self.limit_box.setCurrentIndex(int(saved("limit/kind")))

    def _next_side(self) -> None:
        self.side_box.setCurrentIndex((self.side_box.currentIndex() + 1) % len(_SIDES))

    def _amount_box(self, name: str, highest: int, value: int) -> QSpinBox:
        box = QSpinBox()
        box.setAccessibleName(name)
        box.setRange(1, highest)
        box.setValue(value)
        box.setStepType(QSpinBox.StepType.AdaptiveDecimalStepType)
        box.setKeyboardTracking(False)
        box.valueChanged.connect(self._on_limit)
        return box

    def _on_limit(self) -> None:
        limit = self.limit_box.currentIndex()
        self.visits_box.setVisible(limit == VISIT_LIMIT)
        self.seconds_box.setVisible(limit == TIME_LIMIT)
        visits = self.visits_box.value() if limit == VISIT_LIMIT else None
        seconds = self.seconds_box.value() if limit == TIME_LIMIT else None
        self._analyser.set_budget(Budget(visits, seconds))

    def _refresh(self) -> None:
        analyser, rows = self._analyser, self.table.rows
        legal = analyser.excluded and self._document.game.legal_moves(self._document.position)
        excluded = (
            [move for move in legal or () if move in analyser.excluded] if analyser.analysis else []
        )
        game = self._document.game
        rows.show(
            game, analyser.analysis and report.seen_by(analyser.analysis, analyser.side), excluded
        )
        self.side_box.setEnabled(game.player_count == 2)
        self.side_box.setVisible(game.player_count == 2)
        for index, side in enumerate(_SIDES):
            if side and (
                text := tr("For {}", game.presentation.player_name(side))
            ) != self.side_box.itemText(index):
                self.side_box.setItemText(index, text)
        if analyser.analysis:
            for column in (columns.VISITS, columns.PRIOR):
                self.table.setColumnHidden(column, not rows.has_text(column))
        self.table.setColumnHidden(columns.VERDICT, not rows.has_text(columns.VERDICT))
        self.table.fit_columns()
        self.rollout_button.setVisible(analyser.can_roll_out)
        self.rollout_button.setText(tr("Stop") if analyser.is_rolling_out else tr("Roll out"))
        self.status.setText(analyser.status)
        is_live = analyser.is_on and not (
            analyser.veil or analyser.is_recalling or analyser.is_settled
        )
        self.pause_button.setText(tr("Pause") if is_live else tr("Analyse"))

    def _on_menu(self, move: Move, at: QPoint) -> None:
        show_move_menu(self, at, self._document, self._analyser, move)
