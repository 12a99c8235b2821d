"""The board, with all that belongs to it: its heading, its editor and its transport bar."""

from collections.abc import Callable, Sequence
from contextlib import suppress
from functools import partial

from PySide6.QtCore import QPoint, Qt, Signal
from PySide6.QtGui import QStandardItemModel
from PySide6.QtWidgets import QVBoxLayout, QWidget

from agents.agent import Analysis
from engines.game import Cell, Controller, EditableGame, Move, Step
from engines.presentation import Spot
from engines.support.errors import PlyscopeError
from engines.support.translation import tr, translatable
from workbench.control.analyser import Analyser
from workbench.control.game_loop import GameLoop
from workbench.games.catalog import all_switches, view_for
from workbench.games.heat import Heatmap, Metric, heatmap, shown_metric
from workbench.games.painter import Entry, Scene, Stint
from workbench.study import report
from workbench.study.document import Document
from workbench.study.evaluation import standing
from workbench.study.titles import HUMAN
from workbench.study.tree import Study
from workbench.ui.analyse.board_area import BoardArea
from workbench.ui.analyse.editor import Editor
from workbench.ui.analyse.heading import Heading, LineBar
from workbench.ui.analyse.marking import tags_at
from workbench.ui.analyse.move_menu import show_move_menu
from workbench.ui.analyse.replay_bar import ReplayBar
from workbench.ui.analyse.screenshot import ScreenshotPane
from workbench.ui.analyse.transport import Transport
from workbench.ui.common.board_view import BoardView
from workbench.widgets.basic import Saved, row, sentence, set_role, tooltip
from workbench.widgets.parts import Part


class BoardPanel(QWidget, Part):
    text_entered = Signal(str)
    editing_changed = Signal()
    refreshed = Signal()
    failed = Signal(str)  # An error is showing.

    def __init__(self, document: Document, analyser: Analyser, game_loop: GameLoop) -> None:
        super().__init__()
        self._document = document
        self._analyser = analyser
        self._game_loop = game_loop
        self._preview: tuple[Move, ...] = ()
        self._resume_after_editing = False
        self._controller: Controller | None = None
        self._stint: Stint | None = None
        self._found: Analysis | None = None
        self._heat: Heatmap | None = None
        self._node = document.node
        self.line: list[Step] = []  # that the user has chosen to look at, from the position on
        self.line_step = 0  # how many of its moves are shown as made
        self.editor: Editor | None = None
        self.entry: Entry | None = None
        self.tool: Callable[[Cell], None] | None = None  # takes the clicks on the board
        self.gates: list[Callable[[Move], bool]] = []  # each may turn down a move of the user's
        self.spot_sources: list[Callable[[], Sequence[Spot]]] = []
        self._switches: set[str] = set()  # as the user has set them
        self._turned_back: Study | None = None  # where the user has undone their seat's switch
        self.animates_moves = True
        self.heat_metric = Metric.VISITS  # as the user wants it; an agent may have no such thing

        self.view = BoardView(document.game, has_legend=False)
        self.view.setFocusPolicy(Qt.FocusPolicy.StrongFocus)
        self.setFocusProxy(self.view)
        self.area = BoardArea(self.view)
        self.replay = ReplayBar(self.view)
        self.screenshot = ScreenshotPane(document)
        self.heading = Heading()
        self.line_bar = LineBar()
        self.turn = self.heading.turn
        self.message = self.heading.message
        self.transport = Transport(document, analyser, game_loop)
        self.metric_box = self.area.scale.box
        self.position_field = self.transport.field
        self._lay_out()
        self._connect()
        self._show_node()

    def _lay_out(self) -> None:
        boards = row()
        boards.addWidget(self.screenshot, 3)
        boards.addWidget(self.area, 7)
        self._column = QVBoxLayout(self)
        self._column.setContentsMargins(0, 0, 0, 0)
        self._column.setSpacing(4)
        for strip in (self.heading, self.line_bar):
            strip.set_margins(8, 0)
            self._column.addWidget(strip)
        self._column.addLayout(boards, 1)
        self._column.addWidget(self.replay)
        self._column.addWidget(self.transport)

    def _connect(self) -> None:
        view, analyser = self.view, self._analyser
        view.pressed.connect(self._on_press)
        view.dragged.connect(self._on_drag)
        view.hover_changed.connect(self.refresh)
        view.menu_requested.connect(self._on_menu)
        view.wheeled.connect(self.step)
        view.dropped.connect(self._on_drop)
        view.released.connect(self._on_release)
        view.chosen.connect(self.enter)
        self.screenshot.noted.connect(self.show_note)
        self.screenshot.failed.connect(self.show_error)
        self.screenshot.changed.connect(self._on_screenshot)
        self.metric_box.activated.connect(lambda: self.set_metric(self.metric_box.currentData()))
        self.position_field.textEdited.connect(self.clear_error)
        self.position_field.returnPressed.connect(
            lambda: self.text_entered.emit(self.position_field.text())
        )
        self.transport.stepped.connect(self.step)
        self.line_bar.step_wanted.connect(self.show_step)
        self.line_bar.play_wanted.connect(self.play_line)
        self.line_bar.closed.connect(partial(self.pin_line, ()))
        self._document.listeners.append(self._on_document)
        self._game_loop.changed.connect(self._on_game_loop)
        analyser.veils.append(
            lambda: tr("No board has been read yet.") if self.screenshot.is_unread else ""
        )
        analyser.changed.connect(self.refresh)
        analyser.restarted.connect(lambda: self.pin_line(()) if self.line else None)

    def add_bar(self, bar: QWidget) -> None:
        """A game's own controls, under the board."""
        self._column.insertWidget(self._column.indexOf(self.transport), bar)

    def set_metric(self, metric: str) -> None:
        self.metric_box.setCurrentIndex(max(0, self.metric_box.findData(str(metric))))
        self.heat_metric = Metric(self.metric_box.currentData())
        self.refresh()

    def show_position_text(self) -> None:
        self.position_field.setText(self._document.game.text(self._document.position))
        self.position_field.setCursorPosition(0)

    def show_note(self, text: str, role: str = "muted") -> None:
        set_role(self.message, role)
        self.message.setText(sentence(text))
        self.message.setToolTip("")

    def show_error(self, text: str) -> None:
        if self.line:
            self.pin_line(())
        self.show_note(text, "error")
        self.message.setToolTip(tooltip(text))  # A long one may not fit.
        self.failed.emit(text)

    def clear_error(self) -> None:
        if self.message.property("role") == "error" and self.editor is None:
            self.show_note("")

    def preview(self, line: tuple[Move, ...]) -> None:
        self._preview = line if self._document.node is self._node else ()
        self.refresh()

    def pin_line(self, moves: tuple[Move, ...]) -> None:
        """Show it, to be stepped through, until the position or the agent changes."""
        game = self._document.game
        steps = [Step(None, self._document.position)]
        with suppress(PlyscopeError):
            for move in moves:
                steps.append(Step(move, game.play(steps[-1].position, move)))
        self.line = steps if len(steps) > 1 and not self.editor else []
        self.show_step(0)
        if self.line:
            self.view.setFocus()

    def show_step(self, step: int) -> None:
        is_next = step == self.line_step + 1 < len(self.line)
        self.line_step = max(0, min(step, len(self.line) - 1))
        if self.line:
            self.line_bar.show_line(self._document.game, self.line, self.line_step)
        self.heading.setVisible(not self.line)
        self.line_bar.setVisible(bool(self.line))
        self.refresh()
        self.replay.refresh()
        self.view.animate_last_move(self.animates_moves and is_next)

    def play_line(self) -> None:
        for move, _ in self.line[1 : max(1, self.line_step) + 1]:
            self.play(move)

    def step(self, direction: int) -> None:
        """Through the line that is showing, or else through the game."""
        if self.line and self.line_step + direction >= 0:
            self.show_step(self.line_step + direction)
        elif self.line:
            self.pin_line(())
        elif not self.editor:
            (self._document.forward if direction > 0 else self._document.back)()

    def show_controller(self, controller: Controller | None, stint: Stint | None = None) -> None:
        if controller or stint or self._stint:
            self._controller = controller
            self._stint = stint
            self.refresh()

    def play(self, move: Move) -> None:
        found = self._analyser.analysis if self.view.board_painter.is_puzzle else None
        if found and any(each.move == move for each in found.candidates):
            self.pin_line((move,))
            self.show_step(1)
        else:
            self._make(move)

    def _make(self, move: Move) -> None:
        try:
            self._document.game.play(self._document.position, move)  # An illegal move is no answer.
            if all(gate(move) for gate in self.gates):
                self._document.play(move)
        except PlyscopeError as error:
            self.show_error(str(error))

    def enter(self, step: Callable[[], Move | None]) -> None:
        """Take one step of the entry, and play its move if that completes it."""
        try:
            move = step()
        except PlyscopeError as error:
            self.show_error(str(error))
        else:
            self.clear_error()
            if move is not None:
                is_seen = bool(self.entry and self.entry.is_begun)
                node = self._node
                self.play(move)
                if self._node is node:  # It was turned down, so the entry starts again.
                    self.entry = self.view.board_painter.entry(node.position)
                else:
                    self.view.animate_last_move(self.animates_moves and not is_seen)
        self.refresh()

    def switch(self, key: str) -> None:
        if key == self._seat_switch:
            self._turned_back = self._document.study
            self._switches.discard(key)
        else:
            self._switches ^= {key}
        self.refresh()

    @property
    def switched_on(self) -> set[str]:
        return self._switches | ({self._seat_switch} - {""})

    @property
    def _seat_switch(self) -> str:
        study = self._document.study
        people = [player for player, spec in study.seats.items() if spec == HUMAN]
        people = people or [study.own_side]
        if len(people) != 1 or study is self._turned_back:
            return ""
        return view_for(study.game).seat_switches.get(people[0], "")

    def start_editing(self) -> None:
        game = self._document.game
        if self.editor or not isinstance(game, EditableGame):
            return
        self.pin_line(())
        self.transport.pause()
        self.editor = Editor(game, self._document.position, self.view)
        self.editor.changed.connect(self._on_draft)
        self.editor.finished.connect(self.stop_editing)
        self.transport.hide()
        self._column.addWidget(self.editor)
        self._resume_after_editing = self._analyser.is_on
        self._analyser.set_on(False)
        self._dress()
        self._on_draft()
        self.editing_changed.emit()

    def stop_editing(self, take_draft: bool) -> None:
        editor = self.editor
        if editor is None or (take_draft and editor.problem):
            return
        self.editor = None
        editor.hide()
        editor.deleteLater()
        self.transport.show()
        if take_draft and editor.draft != self._document.position:
            self._document.set_up(editor.result)
        self._show_node()
        self._analyser.set_on(self._resume_after_editing)
        self.view.setFocus()
        self.editing_changed.emit()

    def refresh(self) -> None:
        game = self._document.game
        node = self._document.node
        analyser = self._analyser
        if self.editor and node is not self._node:
            return  # Another listener heard first. The draft may be of another game.
        self.view.set_game(game)
        self.view.board_painter.switched_on = self.switched_on
        self.view.board_painter.agent = analyser.agent_spec
        if node is not self._node:  # These were for the position before.
            self._preview = ()
            self.entry = None
            self._controller = None
            self._stint = None
            self.line = []
            self.line_step = 0
        is_open = self.editor is None and game.outcome(node.position) is None
        is_dragged = self.view.board_painter.is_dragged
        self.view.allows_drags = is_dragged and is_open and not (self.tool or self.line_step)
        if self.editor:
            self.view.show_scene(Scene(self.editor.draft, is_draft=True))
            return
        found = analyser.analysis
        is_news = analyser.is_searching and self._heat is not None and found is not self._found
        self._found = found
        self._heat = heatmap(found, self.heat_metric, analyser.side, False) if found else None
        if self._heat or not analyser.is_searching:  # They stay calm between two searches.
            self._show_metrics(found if self._heat else None)
            self.area.scale.show_heat(self._heat and self.view.board_painter.rescaled(self._heat))
            self.area.bar.show_value(standing(game, node, found) if game.player_count > 1 else None)
        self.view.show_scene(self._scene(), may_wait=is_news)
        self.refreshed.emit()

    def _scene(self) -> Scene:
        node = self._document.node
        analyser = self._analyser
        step = self.line_step
        if step:
            move, position = self.line[step]
            return Scene(position, Step(move, self.line[step - 1].position), line=self.line)
        hovered = self._move_at(self.view.hovered_cell) if self.view.hovered_cell else None
        is_move = self.view.board_painter.is_dragged or hovered in analyser.legal_moves
        preview = tuple(move for move, _ in self.line[1:]) or self._preview
        is_taken = self._game_loop.is_playing and not self._game_loop.is_humans_turn
        return Scene(
            position=node.position,
            last_move=Step(node.move, node.parent.position) if node.parent else None,
            heat=self._heat,
            preview=preview,
            hovered=hovered if is_move else None,
            controller=self._controller,
            stint=self._stint,
            tags=() if preview else tags_at(node, analyser),
            spots=() if preview else [spot for source in self.spot_sources for spot in source()],
            doubtful=self.screenshot.doubtful_cells,
            excluded=analyser.excluded,
            entry=None if is_taken else self.entry,
        )

    def work_in_hand(self) -> str:
        return translatable("Editing") if self.editor is not None else ""

    def remembered(self) -> dict[str, object]:
        switches = {key: int(key in self._switches) for key in all_switches()}
        return {"heat": self.heat_metric.value, "animation": int(self.animates_moves), **switches}

    def restore(self, saved: Saved) -> None:
        self.set_metric(saved("heat"))
        self.animates_moves = saved("animation") != "0"
        self._switches = {key for key in all_switches() if saved(key) == "1"}
        self.refresh()

    def _show_metrics(self, analysis: Analysis | None) -> None:
        """The list names what the heat does show, and greys out what this analysis lacks."""
        items = self.metric_box.model()
        assert isinstance(items, QStandardItemModel)
        shown = {each: shown_metric(analysis, each) if analysis else each for each in Metric}
        for index, metric in enumerate(Metric):
            items.item(index).setEnabled(shown[metric] is metric)
        self.metric_box.setCurrentIndex([*Metric].index(shown[self.heat_metric]))

    def _on_game_loop(self) -> None:
        """Hurry the animation in a game between agents, so that it ends before the next move."""
        game_loop = self._game_loop
        is_watching = game_loop.is_playing and not game_loop.humans
        self.view.longest_seconds = 0.8 * game_loop.seconds_a_move if is_watching else None
        self._note_pause()
        self.refresh()

    def _note_pause(self) -> None:
        """Without it, a person who comes back to a game would wait for the opponent for ever."""
        loop = self._game_loop
        text = tr("The game is paused. Press ▶ to go on.")
        is_still = not (loop.is_playing or loop.is_thinking or loop.is_humans_turn)
        if self.message.text() in ("", text):
            self.show_note(text if loop.humans and loop.is_under_way and is_still else "")

    def _on_document(self) -> None:
        node = self._document.node
        if node is not self._node:
            is_next = node.parent is self._node
            self._node = node
            self.stop_editing(take_draft=False)
            self._show_node()
            self.view.animate_last_move(self.animates_moves and is_next)
        elif not self.editor:
            self.refresh()  # Another move may come next.

    def _show_node(self) -> None:
        game, node = self._document.game, self._document.node
        self._preview = ()
        self._controller = None
        self._stint = None
        self.view.set_game(game)
        outcome = game.outcome(node.position)
        self.entry = None if outcome else self.view.board_painter.entry(node.position)
        self.heading.dot.show_player(
            game, outcome.winner if outcome else game.player(node.position)
        )
        self.turn.setText(game.presentation.status(node.position))
        self.show_position_text()
        self.view.setAccessibleDescription(f"{self.turn.text()}. {self.position_field.text()}")
        self.show_note(report.beside_the_best(game, node))
        self._note_pause()
        self.pin_line(())
        self._dress()

    def _dress(self) -> None:
        """One-player games have nobody to be ahead, and no visits or priors."""
        is_contest = self._document.game.player_count > 1 and not self.editor
        self.area.dress(is_contest, is_contest and self.view.board_painter.has_heat_metrics)

    def _on_screenshot(self) -> None:
        """A picture that was refused must not seem to be the board that was open before."""
        if (is_unread := self.screenshot.is_unread) != self.view.isHidden():
            for widget in (self.view, self.area, self.turn, self.transport):
                widget.setHidden(is_unread)
            self.replay.refresh()
            self._analyser.reconsider()
        self.refresh()

    def _on_draft(self) -> None:
        assert self.editor is not None
        self.turn.setText(tr("Editing"))
        if problem := self.editor.problem:
            self.show_error(problem)
        elif self.editor.is_drawing:
            self.show_note(tr("Drag to draw. Ctrl+Z takes back a stroke."))
        else:
            status = self._document.game.presentation.status(self.editor.draft)
            self.show_note(tr("{}. Click or drag to paint; click again to erase.", status))
        self.refresh()
        self.view.animate_last_move(False)

    def _move_at(self, cell: Cell) -> Move | None:
        return self.view.board_painter.move_at(self._document.position, cell, self._heat)

    def _on_press(self, cell: Cell) -> None:
        if self.editor:
            self.editor.press(cell)
        elif self.line_step:  # The board shows a later position, which a click must not play in.
            self.pin_line(())
        elif self.tool:
            self.tool(cell)
        elif entry := self.view.scene.entry:
            self.view.animate_last_move(False)
            self.enter(partial(entry.press, cell))
        elif not self.view.board_painter.is_dragged and (move := self._move_at(cell)) is not None:
            self.play(move)

    def _on_release(self, cell: Cell | None) -> None:
        if (entry := self.view.scene.entry) and entry.is_holding:
            self.enter(partial(entry.release, cell))

    def _on_drop(self, move: Move) -> None:
        """The user has just seen the drag, so its animation starts where that ends."""
        node = self._node
        self._make(move)
        seen = sum(beat.is_drag for beat in self.view.beats)
        self.view.animate_last_move(self.animates_moves and self._node is not node, seen)

    def _on_drag(self, cell: Cell) -> None:
        if self.editor:
            self.editor.drag_to(cell)

    def _on_menu(self, cell: Cell, at: QPoint) -> None:
        if self.screenshot.is_current and not self.editor:
            self.screenshot.offer_fix(cell, at)
        elif not self.editor and (move := self._move_at(cell)) is not None:
            show_move_menu(self, at, self._document, self._analyser, move)
