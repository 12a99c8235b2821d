"""Analyse: the board with its panels, under the studies' tabs and a toolbar."""

from typing import Self

from PySide6.QtWidgets import QVBoxLayout, QWidget

from engines.game import EditableGame
from engines.support.translation import tr
from workbench.control.evaluations import Evaluations
from workbench.games.catalog import view_for
from workbench.library.queries import Filter
from workbench.study.turns import is_match
from workbench.ui.analyse.analysis_settings import AnalysisSettings
from workbench.ui.analyse.candidates import Candidates
from workbench.ui.analyse.compare import Compare
from workbench.ui.analyse.graph import EvaluationGraph
from workbench.ui.analyse.move_list import MoveList
from workbench.ui.analyse.notes import Notes
from workbench.ui.analyse.search_tree import SearchTreeView
from workbench.ui.analyse.study_tabs import StudyTabs
from workbench.ui.analyse.toolbar import Toolbar
from workbench.ui.common.pages import Pages
from workbench.ui.common.panels import BOTTOM, RIGHT, Panels, Side
from workbench.ui.library.explorer import Explorer
from workbench.ui.places.desk import ANALYSE, LIBRARY, Desk, Place
from workbench.ui.play.cards import Cards
from workbench.ui.play.ending import Ending
from workbench.ui.play.practice import Practice
from workbench.ui.play.practice_panel import PracticePanel
from workbench.ui.play.report import Report
from workbench.ui.play.review import Review
from workbench.ui.play.threats import ThreatsBox
from workbench.widgets.actions import Command, Commands, offer
from workbench.widgets.basic import scrolling
from workbench.widgets.parts import Part

_OWN = "own"  # in a game's rows of panels, the name of its own
_GRAPH_SHARE = 0.115


class AnalysePlace(Place, Part):
    def __init__(self, desk: Desk) -> None:
        super().__init__(desk)
        document, analyser, panel = desk.document, desk.analyser, desk.panel
        self.wants_analysis = True
        self._node = document.node
        self.tabs = desk.add(StudyTabs(document, desk.files), ANALYSE)
        self.review = desk.add(Review(document, analyser, panel), ANALYSE)
        self.ending = Ending(document, desk.game_loop, panel, desk.seats, self.review)
        self.practice = desk.add(Practice(document, analyser, panel), ANALYSE)
        self.cards = Cards(document, self.practice, desk.keeping, panel)
        self.practice_panel = desk.add(PracticePanel(document, self.practice, self.cards), ANALYSE)
        self.explorer = desk.add(Explorer(document, analyser, desk.keeping, desk.saved), ANALYSE)
        self.candidates = desk.add(Candidates(document, analyser), ANALYSE)
        self.threats = desk.add(ThreatsBox(document, panel), ANALYSE)
        self.settings = desk.add(AnalysisSettings(document, analyser, desk.selector, self.threats))
        self.search_tree = SearchTreeView(document, analyser)
        self.compare = desk.add(Compare(document, analyser, desk.selector.agent_choices))
        self.moves = desk.add(MoveList(document, analyser), ANALYSE)
        self.report = Report(document, self.review, self.cards.practise_game)
        self.notes = desk.add(Notes(document), ANALYSE)
        self.evaluations = Evaluations(document, analyser, desk.game_loop, self)
        self.graph = EvaluationGraph(document, self.evaluations)
        self.toolbar = Toolbar(desk.selector, analyser)

        self.pages = Pages(desk.board_pages())
        self.panels = desk.add(Panels(self.pages), ANALYSE)
        for name, title, body in (
            ("candidates", tr("Candidates"), self.candidates),
            ("search_tree", tr("Search tree"), self.search_tree),
            ("compare", tr("Compare"), self.compare),
            ("moves", tr("Moves"), self.moves),
            ("report", tr("Report"), self.report),
            ("explorer", tr("Explorer"), self.explorer),
            ("notes", tr("Notes"), self.notes),
            ("practice", tr("Practice"), scrolling(self.practice_panel)),
            ("graph", tr("Graph"), self.graph),
            ("settings", tr("Settings"), scrolling(self.settings)),
        ):
            self.panels.add(name, title, body)
        layout = QVBoxLayout(self)
        layout.setContentsMargins(8, 2, 8, 8)
        layout.setSpacing(6)
        for widget in (self.tabs, self.toolbar, self.panels):
            layout.addWidget(widget, int(widget is self.panels))
        desk.add(self, ANALYSE)
        self._connect()
        self.suit_game()

    @property
    def page(self) -> QWidget:
        return self.pages.page

    def enter(self) -> None:
        self.desk.analyser.set_on(self.wants_analysis)

    def leave(self) -> None:
        self.desk.panel.stop_editing(take_draft=False)
        self.desk.panel.transport.pause()
        self.wants_analysis = self.desk.analyser.is_on

    def show_page(self, name: str) -> None:
        self.pages.show_page(name)

    def bring_up(self, panel: str) -> None:
        self.panels.bring_up(self._own_name() if panel == _OWN else panel)

    def suit_game(self) -> None:
        desk, game = self.desk, self.desk.document.game
        view = view_for(game)
        own = desk.game_parts()
        if own.controls and self._own_name() not in self.panels.docks:
            self.panels.add(self._own_name(), own.controls[0], scrolling(own.controls[1]))
        rows = {
            tabs.replace(_OWN, self._own_name()): share for tabs, share in view.panel_rows.items()
        }
        if game.player_count == 1:  # It has no results to explore.
            rows = {tabs.replace(" explorer", ""): share for tabs, share in rows.items()}
        last, share = rows.popitem()
        rows[f"{last} settings"] = share
        has_graph = view.has_graph and bool(
            game.player_count > 1 or game.presentation.standing_name
        )
        sides = [
            Side(RIGHT, view.panel_share, rows, closed={"settings"}),
            *([Side(BOTTOM, _GRAPH_SHARE, {"graph": 1})] if has_graph else []),
        ]
        self.panels.arrange(
            view.name + ("_alone" if view.has_graph and not has_graph else ""), sides
        )
        self.pages.offer(desk.board_pages())
        for place, side in enumerate(self.compare.sides):
            side.picker.suit(game, place, desk.selector.unfit_models(game))
        self.toolbar.suit(view.can_be_played, isinstance(game, EditableGame))

    def commands(self) -> Commands:
        settings = Command(
            tr("Settings"),
            self.toolbar.settings_button.click,
            ["Ctrl+,"],
            checked=self.toolbar.settings_button.isChecked,
        )
        pages = [Command(tr("Next page"), self.pages.show_next, ["Ctrl+PgDown"])]
        return {"analysis": [settings], "view": [*pages] if self.pages.tabs.count() > 1 else []}

    def take_over(self, old: Self) -> None:
        self.wants_analysis = old.desk.analyser.is_on if old.isVisible() else old.wants_analysis
        self.pages.show_page(old.pages.current)
        self.desk.analyser.see_as_player(old.desk.analyser.sees_as_player)

    def _own_name(self) -> str:
        return f"{_OWN}_{view_for(self.desk.document.game).name}"

    def _connect(self) -> None:
        desk = self.desk
        panel = self.desk.panel
        bar = self.toolbar
        docks = self.panels.docks
        for table in (self.candidates.table, *(side.table for side in self.compare.sides)):
            table.previewed.connect(panel.preview)
            table.selected.connect(panel.pin_line)
            table.chosen.connect(panel.play)
        self.search_tree.previewed.connect(panel.preview)
        self.candidates.noted.connect(panel.show_note)
        self.moves.table.line_wanted.connect(panel.pin_line)
        self.moves.table.comment_wanted.connect(lambda: self.panels.focus("notes"))
        self.review.ended.connect(self.cards.take_from)
        self.practice.begun.connect(self._on_practice)
        self.explorer.table.previewed.connect(panel.preview)
        self.explorer.table.played.connect(panel.play)
        self.explorer.games_wanted.connect(self._show_games)
        self.review.begun.connect(self._on_review)
        desk.seats.begun.connect(lambda: self.bring_up("moves"))
        docks["compare"].visibilityChanged.connect(self.compare.set_watched)
        docks["search_tree"].visibilityChanged.connect(self.search_tree.set_watched)
        docks["graph"].visibilityChanged.connect(self.evaluations.set_watched)
        docks["settings"].visibilityChanged.connect(bar.settings_button.setChecked)
        panel.refreshed.connect(self._mark_line)
        panel.editing_changed.connect(self._on_editing)
        self.pages.changed.connect(self.changed)
        desk.document.listeners.append(self._on_document)
        for pressed, run in (
            (bar.settings_button, self._toggle_settings),
            (bar.open_button, self._offer_to_open),
            (bar.play_button, desk.seats.ask_to_play),
            (bar.watch_button, desk.seats.ask_to_watch),
            (bar.review_button, self.review.show_or_begin),
            (bar.edit_button, self._edit),
            (bar.export_button, self._export),
        ):
            pressed.clicked.connect(lambda _=False, run=run: run())

    def _toggle_settings(self) -> None:
        is_wanted = self.toolbar.settings_button.isChecked()
        self.bring_up("settings") if is_wanted else self.panels.docks["settings"].close()

    def _offer_to_open(self) -> None:
        transfer = self.desk.transfer
        paste = Command(tr("Paste a position"), transfer.paste)
        offer(self.toolbar.open_button, [paste, *transfer.ways_to_open()])

    def _edit(self) -> None:
        self.show_page("board")
        self.desk.board_commands.toggle_editing()
        self.toolbar.edit_button.setChecked(self.desk.panel.editor is not None)

    def _export(self) -> None:
        getattr(self.page, "export", self.desk.exports.ask)()

    def _mark_line(self) -> None:
        line, table = self.desk.panel.line, self.candidates.table
        if (move := line[1].move if line else None) != table.selected_move:
            table.selected_move = move
            table.redraw()

    def _on_review(self) -> None:
        self.desk.game_loop.interrupted.emit()
        self.desk.panel.transport.pause()
        self.show_page("board")
        if is_match(self.desk.document.game, self.desk.document.position):
            self.bring_up("graph")
        self.bring_up("report")

    def _on_practice(self) -> None:
        self.desk.game_loop.interrupted.emit()
        self.desk.panel.transport.pause()
        self.desk.place_wanted.emit(ANALYSE)
        self.bring_up("practice")

    def _show_games(self, wanted: Filter, about: str) -> None:
        self.desk.place(LIBRARY).show_games(wanted, about)  # type: ignore[attr-defined]

    def _on_editing(self) -> None:
        is_editing = self.desk.panel.editor is not None
        self.toolbar.edit_button.setChecked(is_editing)
        for widget in (self.candidates, self.toolbar.analyse_button, self.toolbar.review_button):
            widget.setEnabled(not is_editing)
        self.changed.emit()

    def _on_document(self) -> None:
        if self.desk.document.node is not self._node:
            self._node = self.desk.document.node
            if self.pages.current != "board":
                self.show_page("board")
                self.desk.panel.setFocus()
