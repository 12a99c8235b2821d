"""The Candidates panel: whose opinion is showing, and its ranked moves."""

from functools import partial

from PySide6.QtCore import QPoint, QSignalBlocker, Qt, Signal
from PySide6.QtWidgets import QApplication, QCheckBox, QVBoxLayout, QWidget

from engines.game import Move
from engines.support.translation import tr, translatable
from workbench.control.analyser import Analyser
from workbench.games.catalog import columns_for
from workbench.study import report
from workbench.study.document import Document
from workbench.study.verdicts import choice_text
from workbench.ui.analyse.candidate_table import CandidateTable
from workbench.ui.analyse.marking import tags_at
from workbench.ui.analyse.move_menu import show_move_menu
from workbench.widgets.actions import Command, Commands, Entry, Needs, offer
from workbench.widgets.basic import Saved, Strip, button, label, row, sentence, tooltip
from workbench.widgets.icons import IconButton
from workbench.widgets.parts import Part


class Candidates(QWidget, Part):
    noted = Signal(str)

    def __init__(self, document: Document, analyser: Analyser) -> None:
        super().__init__()
        self._document = document
        self._analyser = analyser
        self.table = CandidateTable()
        self.table.toggled.connect(self._toggle)
        self.table.menu_requested.connect(self._on_menu)
        self.setFocusProxy(self.table)
        self.whose = label(role="muted", wrap=True)
        self.finding = label(wrap=True)
        self.player_box = QCheckBox(tr("As the player saw it"))
        self.player_box.setFocusPolicy(Qt.FocusPolicy.TabFocus)
        self.player_box.setToolTip(
            tooltip(tr("Show what the agent that played here thought, right or wrong (V)"))
        )
        self.player_box.toggled.connect(analyser.see_as_player)
        self.review_button = button(tr("Show the review"), analyser.show_review)
        self.rollout_button = button(
            tr("Roll out"),
            analyser.toggle_rollout,
            tr("Play the best few moves to the end many times. A right click adds any other."),
        )
        self.menu_button = IconButton(
            "table-column-plus-after", self._offer_menu, tr("More columns")
        )
        self.menu_button.setFlat(True)
        self._heading = Strip(
            row(self.whose, self.player_box, self.menu_button, stretch=self.whose)
        )
        self._footing = Strip(
            row(self.finding, self.review_button, self.rollout_button, stretch=self.finding)
        )
        for strip in (self._heading, self._footing):
            strip.set_margins(7, 0)
        layout = QVBoxLayout(self)
        layout.setContentsMargins(6, 0, 6, 6)
        layout.setSpacing(0)
        layout.addWidget(self._heading)
        layout.addWidget(self.table, 1)
        layout.addWidget(self._footing)
        analyser.changed.connect(self._refresh)
        self._refresh()

    def copy(self) -> None:
        if analysis := self._analyser.analysis:
            text = columns_for(self._document.game, is_precise=True).as_text(analysis)
            QApplication.clipboard().setText(text)
        self.noted.emit(
            tr("copied the candidates") if analysis else tr("there are no candidates to copy")
        )

    def switch_column(self, key: str) -> None:
        self.table.turned_on = {*self.table.turned_on} ^ {key}
        self._refresh()

    def commands(self) -> Commands:
        analyser = self._analyser
        entries: list[Entry] = [
            Command(
                tr("Analyse"), analyser.toggle, ["Space"], None, lambda: analyser.is_on, Needs.STUDY
            ),
            Command(
                tr("As the player saw it"),
                self.player_box.toggle,
                ["V"],
                checked=self.player_box.isChecked,
            ),
            Command(
                tr("Search all moves"),
                lambda: analyser.exclude(frozenset()),
                ["Ctrl+Shift+A"],
                lambda: bool(analyser.excluded),
            ),
            Command(tr("Copy the candidates"), self.copy, ["Ctrl+Shift+C"]),
        ]
        if analyser.has_rollouts:
            entries.append(
                Command(
                    tr("Roll out"),
                    analyser.toggle_rollout,
                    ["Shift+O"],
                    lambda: analyser.can_roll_out,
                )
            )
        return {"analysis": entries}

    def work_in_hand(self) -> str:
        return translatable("Roll out") if self._analyser.is_rolling_out else ""

    def remembered(self) -> dict[str, object]:
        return {"columns": " ".join(sorted(self.table.turned_on))}

    def restore(self, saved: Saved) -> None:
        self.table.turned_on = set(saved("columns").split())

    def _offer_menu(self) -> None:
        table = self.table
        switches = [
            Command(
                c.heading, partial(self.switch_column, c.key), checked=partial(self._is_on, c.key)
            )
            for c in table.columns
            if c.is_optional
        ]
        offer(self.menu_button, [*switches, None, Command(tr("Copy the candidates"), self.copy)])

    def _is_on(self, key: str) -> bool:
        return key in self.table.turned_on

    def _toggle(self, move: Move) -> None:
        if self._analyser.legal_moves:
            self._analyser.exclude(self._analyser.excluded ^ {move})

    def _refresh(self) -> None:
        analyser = self._analyser
        game = self._document.game
        node = self._document.node
        found = analyser.analysis
        legal = game.legal_moves(node.position) if found and analyser.excluded else None
        self.table.excuse = analyser.excuse
        self.table.show_analysis(
            game,
            found and report.seen_by(found, analyser.side),
            tags_at(node, analyser),
            [move for move in legal or () if move in analyser.excluded],
        )
        self._say_whose()
        self.menu_button.setVisible(bool(found and found.candidates))
        with QSignalBlocker(self.player_box):
            self.player_box.setChecked(analyser.sees_as_player)
        self.player_box.setVisible(bool(node.next and node.next.reason) and not analyser.veil)
        texts = [tr("Chance decides. Double-click an outcome, or press Enter to draw one.")]
        if not (found and found.candidates):
            texts = []
        elif not found.is_chance:
            texts = [choice_text(game, found), columns_for(game).finding(found)]
        self.finding.setText(sentence(" ".join(filter(None, texts))))
        self.review_button.setVisible(bool(found and node.review and not analyser.is_borrowed))
        self.rollout_button.setVisible(analyser.can_roll_out)
        self.rollout_button.setText(tr("Stop") if analyser.is_rolling_out else tr("Roll out"))
        has_button = not (self.review_button.isHidden() and self.rollout_button.isHidden())
        self._footing.setVisible(has_button or any(texts))

    def _say_whose(self) -> None:
        analyser, found = self._analyser, self._analyser.analysis
        effort = report.effort(found) if found else ""
        parts = [analyser.whose, "" if analyser.is_borrowed else effort] if found else []
        if found and analyser.side:
            parts.append(tr("for {}", self._document.game.presentation.player_name(analyser.side)))
        self.whose.setText(" · ".join(filter(None, parts)))
        more = (
            [effort if analyser.is_borrowed else "", *report.circumstances(found), found.note]
            if found
            else []
        )
        self.whose.setToolTip(tooltip("\n".join(map(sentence, filter(None, more)))))

    def _on_menu(self, move: Move, at: QPoint) -> None:
        show_move_menu(self, at, self._document, self._analyser, move)
