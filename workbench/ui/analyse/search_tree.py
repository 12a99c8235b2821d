"""The Search tree panel: the analysing agent's tree, fetched one opened node at a time."""

from PySide6.QtCore import QEvent, Qt, Signal
from PySide6.QtWidgets import QHeaderView, QTreeWidget, QTreeWidgetItem, QVBoxLayout, QWidget

from agents.agent import Candidate, ScoreKind
from engines.game import Move
from engines.support.translation import tr
from workbench.control.analyser import Analyser
from workbench.control.worker import Branches
from workbench.study.document import Document
from workbench.study.report import score_text
from workbench.widgets.basic import label, sentence

_Policy = QTreeWidgetItem.ChildIndicatorPolicy


class _Item(QTreeWidgetItem):
    path: tuple[Move, ...] = ()


class SearchTreeView(QWidget):
    previewed = Signal(object)

    def __init__(self, document: Document, analyser: Analyser) -> None:
        super().__init__()
        self._document = document
        self._analyser = analyser
        self._items: dict[tuple[Move, ...], _Item] = {}
        self._is_watched = False
        self.tree = QTreeWidget()
        self.tree.setAccessibleName(tr("Search tree"))
        self.hint = label(role="muted", wrap=True)
        self._name_columns(None)
        self.tree.header().setStretchLastSection(False)
        self.tree.header().setSectionResizeMode(QHeaderView.ResizeMode.ResizeToContents)
        self.tree.setUniformRowHeights(True)
        self.tree.header().setSectionResizeMode(0, QHeaderView.ResizeMode.Stretch)
        self.tree.setIndentation(14)
        self.tree.setMouseTracking(True)
        self.tree.setFocusPolicy(Qt.FocusPolicy.TabFocus)
        self.tree.itemExpanded.connect(self._ask)
        self.tree.itemCollapsed.connect(self._ask)
        self.tree.itemEntered.connect(lambda item: self.previewed.emit(item.path))
        self.tree.currentItemChanged.connect(
            lambda item: self.previewed.emit(item.path if item and self.tree.hasFocus() else ())
        )
        layout = QVBoxLayout(self)
        layout.addWidget(self.tree, 1)
        layout.addWidget(self.hint)
        analyser.restarted.connect(self._clear)
        analyser.branches_found.connect(self._show)

    def set_watched(self, is_watched: bool) -> None:
        self._is_watched = is_watched
        self._ask()

    def leaveEvent(self, event: QEvent) -> None:
        self.previewed.emit(())

    def _ask(self) -> None:
        opened = [path for path, item in self._items.items() if item.isExpanded()]
        self._analyser.watch([(), *opened] if self._is_watched else [])

    def _clear(self) -> None:
        self._items = {}
        self.tree.clear()
        self._name_columns(None)
        self.hint.setText(
            self._analyser.veil or tr("The tree appears while a tree search analyses.")
        )
        self._ask()

    def _show(self, branches: Branches) -> None:
        """Rows keep their places as the numbers change, so that they can be clicked."""
        if first := branches.get(()):
            self._name_columns(first[0])
        for path, candidates in branches.items():
            parent = self._items.get(path) if path else self.tree.invisibleRootItem()
            if parent is None:
                continue
            for candidate in candidates:
                if (item := self._items.get((*path, candidate.move))) is None:
                    item = self._items[(*path, candidate.move)] = _Item(parent)
                    item.path = (*path, candidate.move)
                self._fill(item, candidate)

    def _name_columns(self, sample: Candidate | None) -> None:
        names = [tr("Move"), tr("Visits"), tr("Result"), tr("Prior")]
        hint = tr("Each result is for the player who makes that move.")
        if sample and sample.score and sample.score.kind is ScoreKind.EQUITY:
            names = [tr("Move"), tr("Depth"), tr("Equity"), tr("Probability")]
            hint = tr("Each equity is that of the player who makes that move or throws that roll.")
        self.tree.setHeaderLabels(names)
        self.hint.setText(hint if sample else "")

    def _fill(self, item: _Item, candidate: Candidate) -> None:
        game, shown = self._document.game, self._document.game.presentation
        mover = f"{shown.player_name(candidate.score.player)} " if candidate.score else ""
        effort = "" if candidate.visits is None else f"{candidate.visits:,}"
        texts = (
            (mover if game.player_count > 1 else "") + shown.move_label(candidate.move),
            effort or ("" if candidate.plies is None else str(candidate.plies)),
            sentence(score_text(candidate)),
            "" if candidate.prior is None else f"{candidate.prior:.0%}",
        )
        for column, text in enumerate(texts):
            item.setText(column, text)
        goes_on = candidate.plies is not None and (candidate.plies or candidate.prior)
        is_leaf = len(candidate.line) == 1 and not goes_on
        item.setChildIndicatorPolicy(
            _Policy.DontShowIndicatorWhenChildless if is_leaf else _Policy.ShowIndicator
        )
