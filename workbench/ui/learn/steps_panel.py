"""The page that steps through a search or an update: its tree, its numbers and its code."""

import inspect
from functools import partial
from typing import Self

from PySide6.QtCore import QEvent, QSignalBlocker, Qt, QTimer
from PySide6.QtGui import QHideEvent, QKeyEvent, QShowEvent
from PySide6.QtWidgets import (
    QCheckBox,
    QComboBox,
    QSpinBox,
    QSplitter,
    QVBoxLayout,
    QWidget,
)

from agents.trace import TreeNode
from agents.tracing import USUAL_DEPTH
from agents.tracing.alphabeta import AlphaBetaTrace
from engines.game import Move, Step
from engines.support.errors import PlyscopeError
from engines.support.translation import tr
from workbench.control.analyser import Analyser
from workbench.control.playback import SECONDS_A_PHASE, Playback, Subject
from workbench.games.painter import Scene
from workbench.study.document import Document
from workbench.study.trace_report import children_table, heading
from workbench.ui.analyse.files import Files
from workbench.ui.common.board_view import BoardView
from workbench.ui.learn.source_view import SourceView
from workbench.ui.learn.tree_view import TreeView
from workbench.widgets.actions import Command, Commands
from workbench.widgets.agent_picker import AgentBox, AgentChoices
from workbench.widgets.basic import Strip, WrappingRow, button, row, say, slider, status_label
from workbench.widgets.icons import IconButton
from workbench.widgets.parts import Part
from workbench.widgets.text_table import TextTable

_PLAYOUT_MS, _LONGEST_MOVE_MS = 1_500, 250


class StepsPanel(QWidget, Part):
    def __init__(
        self, document: Document, analyser: Analyser, choices: AgentChoices, files: Files
    ) -> None:
        super().__init__()
        self._document, self._analyser, self._files = document, analyser, files
        self._followed = analyser.agent_spec  # The page takes up each new analysing agent.
        self._playout: list[Move] = []
        self.playback = Playback(self)
        self.agent_box = AgentBox(document, tr("Agent"), choices, analyser.agent_spec)
        self.update_box = QComboBox()
        for title, update in (
            (tr("Search"), ""),
            (tr("TD(λ) updates"), "td"),
            (tr("Q-learning updates"), "q"),
        ):
            self.update_box.addItem(title, update)
        self.depth_box = QSpinBox(minimum=1, maximum=64, value=USUAL_DEPTH, prefix=tr("depth "))
        self.depth_box.setKeyboardTracking(False)
        self.speed_slider = slider(tr("Speed"), 0, len(SECONDS_A_PHASE) - 1, 2)
        self.speed_slider.setMinimumWidth(50)
        self.whole_box = QCheckBox(tr("Whole tree"))
        named = {
            self.update_box: tr("What to step through"),
            self.depth_box: tr("Depth"),
            self.speed_slider: tr("Speed"),
            self.whole_box: tr("Whole tree"),
        }
        for control, name in named.items():
            control.setAccessibleName(name)
            control.setFocusPolicy(
                Qt.FocusPolicy.StrongFocus if control is self.depth_box else Qt.FocusPolicy.TabFocus
            )
        self.tree, self.source, self.board = TreeView(), SourceView(), BoardView(document.game)
        self.table = TextTable(tr("The moves' numbers"))
        self.heading, self.text, self.formula = (
            status_label("heading"),
            status_label(),
            status_label("formula"),
        )
        self.file_name, self.table_name = status_label(), status_label()
        self.setFocusProxy(self.tree)
        self._lay_out()

        self._mover = QTimer(self)
        self._mover.timeout.connect(self._play_out)
        self.playback.changed.connect(self._refresh)
        self.agent_box.chosen.connect(self.restart)
        self.update_box.activated.connect(self.restart)
        self.depth_box.valueChanged.connect(self.restart)
        self.speed_slider.valueChanged.connect(self.playback.set_speed)
        self.whole_box.toggled.connect(self._on_whole)
        self.tree.node_chosen.connect(self._show_node)
        document.listeners.append(self._follow)

    def set_up(self, agent: str, update: str = "", depth: int = USUAL_DEPTH) -> None:
        self._followed = self._analyser.agent_spec
        with QSignalBlocker(self.depth_box):
            self.depth_box.setValue(depth)
        self.update_box.setCurrentIndex(self.update_box.findData(update))
        self.agent_box.choose(agent)

    def restart(self) -> None:
        self.playback.begin(self._subject())

    def retire(self) -> None:
        self.playback.close()

    def take_over(self, old: Self) -> None:
        """A trace holds its words, so it is made again and walked to the same step."""
        self.speed_slider.setValue(old.speed_slider.value())
        self.whole_box.setChecked(old.whole_box.isChecked())
        if (shown := old.playback.subject) and shown == old._subject():
            self.set_up(shown.agent, shown.update, shown.depth)
            self.playback.advance(phases=old.playback.trace.at if old.playback.trace else 0)

    def commands(self) -> Commands:
        def command(text: str, run: object, key: str) -> Command:
            return Command(text, run, [key], self.isVisible)  # type: ignore[arg-type]

        playback = self.playback
        return {
            "learn": [
                command(tr("Next phase"), playback.next_phase, "Alt+Right"),
                command(tr("Step back"), playback.back, "Alt+Left"),
                command(tr("1 round on"), partial(playback.advance, 1), "1"),
                command(tr("10 rounds on"), partial(playback.advance, 10), "2"),
                command(tr("100 rounds on"), partial(playback.advance, 100), "3"),
                command(tr("Play or pause the steps"), playback.toggle, "Alt+Down"),
            ]
        }

    def export(self) -> None:
        from workbench.ui.learn.tree_export import export_trace

        kinds, trace = {".svg": "SVG", ".png": "PNG", ".gif": "GIF"}, self.playback.trace
        if trace and (path := self._files.ask_for_name(tr("Export the tree"), "tree", kinds)):
            try:
                export_trace(trace, path, self.tree.theme, self.tree.is_whole)
                say(self.text, tr("exported {}", path.name))
            except PlyscopeError as error:
                say(self.text, str(error), is_error=True)

    def showEvent(self, event: QShowEvent) -> None:
        self._follow()

    def changeEvent(self, event: QEvent) -> None:
        if (
            event.type() in (QEvent.Type.StyleChange, QEvent.Type.FontChange)
            and self.playback.trace
        ):
            self._refresh()  # The source is coloured by the theme.

    def hideEvent(self, event: QHideEvent) -> None:
        self._mover.stop()
        if self.playback.is_playing:
            self.playback.toggle()

    def keyPressEvent(self, event: QKeyEvent) -> None:
        """The keys that walk through a game on the board walk through the steps here."""
        playback, key = self.playback, Qt.Key
        actions = {
            key.Key_Right: playback.next_phase,
            key.Key_Left: playback.back,
            key.Key_Space: playback.toggle,
            key.Key_Home: playback.to_start,
        }
        zooms = {key.Key_Plus: 1.3, key.Key_Equal: 1.3, key.Key_Minus: 1 / 1.3}
        if action := actions.get(event.key()):  # type: ignore[call-overload]
            action()
        elif factor := zooms.get(event.key()):  # type: ignore[call-overload]
            self.tree.zoom(factor)
        else:
            event.ignore()

    def _lay_out(self) -> None:
        playback = self.playback
        self.play_button = IconButton("play", playback.toggle, tr("Play or pause (Space)"))
        self.next_button = button(tr("Next phase"), playback.next_phase, "→")
        self.back_button = IconButton("chevron-left", playback.back, tr("Step back (←)"))
        self.jump_buttons = {n: button(f"+{n}", partial(playback.advance, n)) for n in (1, 10, 100)}
        for jump in self.jump_buttons.values():
            jump.setStyleSheet("padding: 4px 8px")
        start = IconButton("page-first", playback.to_start, tr("To the start (Home)"))
        fit = IconButton("fit-to-screen-outline", self.tree.fit, tr("Fit the tree in the view"))
        export = IconButton("download", self.export, tr("Export the tree"))
        steps = start, self.back_button, self.next_button, *self.jump_buttons.values()

        def column(*parts: QWidget, stretch: QWidget) -> QWidget:
            layout = QVBoxLayout(widget := QWidget())
            layout.setContentsMargins(0, 0, 0, 0)
            layout.setSpacing(2)
            for part in parts:
                layout.addWidget(part, int(part is stretch))
            return widget

        def split(direction: Qt.Orientation, shares: dict[QWidget, int]) -> QSplitter:
            splitter = QSplitter(direction)
            for part in shares:
                splitter.addWidget(part)
            splitter.setSizes([100 * share for share in shares.values()])
            return splitter

        down, story = Qt.Orientation.Vertical, QVBoxLayout()
        story.setContentsMargins(0, 0, 0, 0)
        story.setSpacing(0)
        for line in (self.heading, self.text):
            story.addWidget(line, int(line is self.text), Qt.AlignmentFlag.AlignTop)
        self._code = code = column(self.file_name, self.source, stretch=self.source)
        numbers = column(
            Strip(row(self.formula), lines=5), self.table_name, self.table, stretch=self.table
        )
        left = split(
            down, {column(Strip(story, lines=3), self.tree, stretch=self.tree): 76, code: 24}
        )
        right = split(down, {self.board: 40, numbers: 60})
        layout = QVBoxLayout(self)
        layout.setContentsMargins(8, 4, 8, 6)
        choices = row(self.agent_box, self.update_box, self.depth_box, stretch=self.agent_box)
        controls = row(*steps, self.play_button, self.speed_slider, self.whole_box, fit, export)
        layout.addWidget(WrappingRow(choices, controls))
        layout.addWidget(split(Qt.Orientation.Horizontal, {left: 68, right: 32}), 1)

    def _subject(self) -> Subject:
        game, position = self._document.game, self._document.position
        return Subject(
            game,
            position,
            self.agent_box.spec,
            self.depth_box.value(),
            self.update_box.currentData(),
        )

    def _follow(self) -> None:
        if not self.isVisible():
            return
        shown = self.playback.subject
        is_new_game = shown is not None and shown.game is not self._document.game
        if self._followed != self._analyser.agent_spec or is_new_game:
            self.set_up(self._analyser.agent_spec, depth=self.depth_box.value())
        elif shown != self._subject():
            self.restart()

    def _on_whole(self, is_whole: bool) -> None:
        self.tree.is_whole = is_whole
        self.tree.fit()
        self._refresh()

    def _refresh(self) -> None:
        playback, trace = self.playback, self.playback.trace
        step = trace and trace.current
        self.play_button.set_look("pause" if playback.is_playing else "play")
        self.depth_box.setVisible(
            isinstance(trace, AlphaBetaTrace) or (trace is None and self.depth_box.isVisible())
        )
        self.heading.setText(heading(trace) if trace else "")
        waiting = (
            f"{trace.about} {tr('Press Next phase.')}".strip() if trace else tr("Getting ready…")
        )
        end = " " + tr("That was the last step.") if trace and trace.is_finished else ""
        say(
            self.text,
            playback.error or (step.text + end if step else waiting),
            bool(playback.error),
        )
        self.formula.setText("\n".join(step.formula) if step else "")
        files = [inspect.getfile(module) for module in trace.sources] if trace else []
        self.source.show_lines(step.lines if step else (), files[0] if files else "")
        self.file_name.setText(self.source.name)
        self._code.setVisible(bool(files) or trace is None)
        # Only a TD agent has a part in a table's updates.
        self.agent_box.setVisible(
            not self.update_box.currentData() or self.agent_box.spec[:2] == "td"
        )
        self._show_node(step.node if step else trace.root if trace else None, is_chosen=False)
        if step and step.playout:
            self._playout = list(step.playout)
            self._mover.start(min(_LONGEST_MOVE_MS, max(16, _PLAYOUT_MS // len(step.playout))))

    def _show_node(self, node: TreeNode | None, is_chosen: bool = True) -> None:
        """The table holds a chosen node's moves, and else the root's."""
        trace = self.playback.trace
        self._mover.stop()
        self.tree.show_trace(trace, node)
        if not (trace and node):
            self.table.show_rows((), 0, lambda _: ())
            return
        self.board.set_game(trace.game)
        try:
            position = trace.position_of(node)
        except PlyscopeError as error:
            say(self.text, str(error), is_error=True)
            return
        last = (
            Step(node.move, node.parent.position)
            if node.parent and not self.board.board_painter.is_dragged
            else None
        )
        self.board.show_scene(Scene(position, last))
        parent = node if is_chosen else trace.root
        headings, *rows = children_table(trace, parent)
        self.table.show_rows(headings, len(rows), rows.__getitem__)
        after = " ".join(trace.moves_to(parent)[-4:])
        self.table_name.setText(
            tr("After {}", after) if after else tr("At the root. Click a node for its moves.")
        )

    def _play_out(self) -> None:
        if not self._playout:
            self._mover.stop()
            return
        move, before = self._playout.pop(0), self.board.scene.position
        self.board.show_scene(Scene(self.board.game.step(before, move), Step(move, before)))
