"""The page that steps through a search or an update: its picture, its numbers and its code."""

from collections.abc import Mapping
from functools import partial
from pathlib import Path
from typing import Self

from PySide6.QtCore import QEvent, QSignalBlocker, Qt, QTimer
from PySide6.QtGui import QHideEvent, QKeyEvent, QShowEvent
from PySide6.QtWidgets import QCheckBox, QSpinBox, QSplitter, QVBoxLayout, QWidget

from agents.trace import TreeNode
from agents.tracing import MAX_ROUNDS, USUAL_DEPTH, dials_for, updates_for, usual_update
from engines.game import Move, Step
from engines.support.errors import PlyscopeError
from engines.support.settings import Value
from engines.support.translation import tr
from engines.support.user_code import SUFFIX, file_version
from workbench.control.analyser import Analyser
from workbench.control.playback import SECONDS_A_PHASE, Playback, Subject
from workbench.games.catalog import view_for
from workbench.games.painter import Scene
from workbench.study.document import Document
from workbench.study.trace_report import heading
from workbench.ui.analyse.files import Files
from workbench.ui.common.board_view import BoardView
from workbench.ui.learn.dial_row import DialRow
from workbench.ui.learn.side_tabs import SOURCE, TABLE, SideTabs
from workbench.ui.learn.trace_view import TraceView
from workbench.widgets.actions import Command, Commands
from workbench.widgets.agent_picker import AgentBox, AgentChoices, TitleBox
from workbench.widgets.basic import (
    Strip,
    WrappingRow,
    button,
    row,
    say,
    scrolling,
    set_role,
    slider,
    status_label,
)
from workbench.widgets.drawing import scaled
from workbench.widgets.icons import IconButton
from workbench.widgets.parts import Part

_PLAYOUT_MS, _LONGEST_MOVE_MS = 1_500, 250
_ACROSS, _DOWN = Qt.Orientation.Horizontal, Qt.Orientation.Vertical


class StepsPanel(QWidget, Part):
    def __init__(
        self, document: Document, analyser: Analyser, choices: AgentChoices, files: Files
    ) -> None:
        super().__init__()
        self._document = document
        self._analyser = analyser
        self._files = files
        self._followed = ""  # The page takes up each new analysing agent.
        self._dials: dict[str, Value] = {}  # that the user or a lesson has turned
        self._next_place = 0, 0  # where the next trace is to start: its rounds and phases
        self._shape: object = None
        self._playout: list[Move] = []
        self.playback = Playback(self)
        self.agent_box = AgentBox(document, tr("Agent"), choices, analyser.agent_spec)
        self.update_box = TitleBox(tr("What to step through"))
        self.depth_box = QSpinBox(minimum=1, maximum=64, value=USUAL_DEPTH, prefix=tr("depth "))
        self.depth_box.setKeyboardTracking(False)
        self.depth_box.setAccessibleName(tr("Depth"))
        self.depth_box.setFocusPolicy(Qt.FocusPolicy.StrongFocus)
        self.speed_slider = slider(tr("Speed"), 0, len(SECONDS_A_PHASE) - 1, 2)
        self.speed_slider.setMinimumWidth(50)
        self.speed_slider.setToolTip(tr("Speed"))
        self.whole_box = QCheckBox(tr("Whole tree"))
        for control in (self.speed_slider, self.whole_box):
            control.setFocusPolicy(Qt.FocusPolicy.TabFocus)
        self.picture = TraceView()
        self.dial_row = DialRow()
        self.tabs = SideTabs(document)
        self.board = BoardView(document.game, has_legend=False)
        self.heading = status_label("heading")
        self.text = status_label("")
        self.formula = status_label("formula")
        self.setFocusProxy(self.picture)
        self._lay_out()

        self._mover = QTimer(self)
        self._mover.timeout.connect(self._play_out)
        self.playback.changed.connect(self._refresh)
        self.agent_box.chosen.connect(self.restart)
        self.update_box.activated.connect(self._on_update)
        self.depth_box.valueChanged.connect(self.restart)
        self.speed_slider.valueChanged.connect(self.playback.set_speed)
        self.whole_box.toggled.connect(self._on_whole)
        self.dial_row.turned.connect(self._on_dial)
        self.picture.node_chosen.connect(self._on_node)
        self.picture.rewritten.connect(self.tabs.editor.open_text)
        self.tabs.editor.changing.connect(self._keep_place)
        self.tabs.bar.currentChanged.connect(self._arrange)
        document.listeners.append(self._follow)
        analyser.changed.connect(self._follow)

    def set_up(
        self,
        agent: str = "",
        update: str = "",
        depth: int = USUAL_DEPTH,
        dials: Mapping[str, Value] = {},
        place: tuple[int, int] = (0, 0),
    ) -> None:
        """Without an agent or an update, it shows what is usual in the open game."""
        game = self._document.game
        self._followed = self._analyser.agent_spec
        self.update_box.clear()
        self.update_box.addItem(tr("Search"), "")
        for name, each in updates_for(game).items():
            self.update_box.addItem(tr(each.title), name)
        update = update or ("" if agent else usual_update(game))
        self.update_box.setCurrentIndex(max(0, self.update_box.findData(update)))
        self._dials = dict(dials)
        with QSignalBlocker(self.depth_box), QSignalBlocker(self.agent_box):
            self.depth_box.setValue(depth)
            self.agent_box.choose(agent or self._usual_agent())
        if self._subject() != self.playback.subject or not self.playback.trace:
            self.playback.begin(self._subject())
        self.playback.seek(*place)

    def restart(self) -> None:
        place = self._next_place
        self._next_place = (0, 0)
        self.playback.begin(self._subject())
        self.playback.seek(*place)

    def retire(self) -> None:
        self.playback.close()

    def take_over(self, old: Self) -> None:
        """A trace holds its words, so it is made again and walked to the same step."""
        self.speed_slider.setValue(old.speed_slider.value())
        self.whole_box.setChecked(old.whole_box.isChecked())
        self.tabs.choose(old.tabs.bar.currentIndex())
        if (shown := old.playback.subject) and shown == old._subject():
            self.set_up(
                old.agent_box.spec, shown.update, shown.depth, shown.dials, old.playback.place
            )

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
        from workbench.ui.learn.trace_export import export_trace

        kinds, trace = {".svg": "SVG", ".png": "PNG", ".gif": "GIF"}, self.playback.trace
        if trace and (path := self._files.ask_for_name(tr("Export the picture"), "steps", kinds)):
            try:
                export_trace(trace, path, self.picture.theme, self.picture.is_whole)
                say(self.text, tr("exported {}", path.name))
            except PlyscopeError as error:
                say(self.text, str(error), is_error=True)

    def showEvent(self, event: QShowEvent) -> None:
        self._follow()
        self.playback.take_up()

    def changeEvent(self, event: QEvent) -> None:
        is_new_look = event.type() in (QEvent.Type.StyleChange, QEvent.Type.FontChange)
        if is_new_look and self.playback.trace:
            self._refresh()  # The code is coloured by the theme.

    def hideEvent(self, event: QHideEvent) -> None:
        self._mover.stop()
        if self.playback.is_playing:
            self.playback.toggle()
        if not event.spontaneous() and self.playback.set_aside():
            self.picture.show_trace(None, None)
            self.tabs.show_trace(None, None)

    def keyPressEvent(self, event: QKeyEvent) -> None:
        """The keys that walk through a game on the board walk through the steps here."""
        playback, key = self.playback, Qt.Key
        actions = {
            key.Key_Right: playback.next_phase,
            key.Key_Left: playback.back,
            key.Key_Space: playback.toggle,
            key.Key_Home: partial(playback.seek, 0),
        }
        zooms = {key.Key_Plus: 1.3, key.Key_Equal: 1.3, key.Key_Minus: 1 / 1.3}
        if action := actions.get(event.key()):  # type: ignore[call-overload]
            action()
        elif factor := zooms.get(event.key()):  # type: ignore[call-overload]
            self.picture.zoom(factor)
        else:
            event.ignore()

    def _lay_out(self) -> None:
        playback = self.playback
        self.play_button = IconButton("play", playback.toggle, tr("Play or pause (Space)"))
        self.next_button = button(tr("Next phase"), playback.next_phase, "→")
        self.back_button = IconButton("chevron-left", playback.back, tr("Step back (←)"))
        self.jump_buttons = {n: button(f"+{n}", partial(playback.advance, n)) for n in (1, 10, 100)}
        for jump in self.jump_buttons.values():
            jump.setStyleSheet("padding: 3px 7px")
            jump.setToolTip(tr("Go on by whole rounds, such as simulations or episodes"))
        start = IconButton("page-first", partial(playback.seek, 0), tr("To the start (Home)"))
        fit = IconButton(
            "fit-to-screen-outline", self.picture.fit, tr("Fit the picture in the view")
        )
        export = IconButton("download", self.export, tr("Export the picture"))
        steps = start, self.back_button, self.next_button, *self.jump_buttons.values()
        story = QVBoxLayout()
        story.setContentsMargins(0, 0, 0, 0)
        story.setSpacing(0)
        for line in (self.heading, self.text):
            story.addWidget(line, int(line is self.text), Qt.AlignmentFlag.AlignTop)
        main = QVBoxLayout(stage := QWidget())
        main.setContentsMargins(0, 0, 0, 0)
        main.setSpacing(2)
        main.addWidget(Strip(story, lines=3))
        main.addWidget(self.picture, 1)
        self.formula.setAlignment(Qt.AlignmentFlag.AlignTop)
        self._side = QSplitter()
        self._whole = QSplitter()
        for part in (self.board, self.tabs, scrolling(self.formula)):
            self._side.addWidget(part)
        self._whole.addWidget(stage)
        self._whole.addWidget(self._side)
        layout = QVBoxLayout(self)
        layout.setContentsMargins(8, 0, 0, 0)
        choices = row(self.update_box, self.agent_box, self.depth_box, self.whole_box, None)
        controls = row(*steps, self.play_button, self.speed_slider, fit, export)
        layout.addWidget(WrappingRow(choices, controls))
        layout.addWidget(self.dial_row)
        layout.addWidget(self._whole, 1)
        self.dial_row.hide()

    def _arrange(self) -> None:
        """A wide picture has the code below it. The source needs more room than pseudocode."""
        if not (drawing := self.picture.drawing) and self._shape:
            return
        is_wide, has_board = (drawing.is_wide, drawing.has_board) if drawing else (False, True)
        has_source = self.tabs.bar.currentIndex() == SOURCE
        if self._shape != (shape := (is_wide, has_board, has_source)):
            self._shape = shape
            self.board.setVisible(has_board)
            self.whole_box.setVisible(has_board)
            self._whole.setOrientation(_DOWN if is_wide else _ACROSS)
            self._side.setOrientation(_ACROSS if is_wide else _DOWN)
            self._whole.setSizes([5_000, 5_000] if has_source and not is_wide else [6_400, 3_600])
            sizes = [2_700, 4_900, 2_400] if has_board else [0, 6_000, 4_000]
            self._side.setSizes([0, 7_000, 3_000] if has_source else sizes)

    def _usual_agent(self) -> str:
        own = view_for(self._document.game).stepped_agent
        return own if own and SUFFIX not in self._analyser.agent_spec else self._analyser.agent_spec

    def _subject(self) -> Subject:
        document = self._document
        update = self.update_box.currentData()
        spec = self.agent_box.spec
        # Only a TD agent has a part in a table's updates.
        agent = "random" if update and not (update == "td" and spec.startswith("td")) else spec
        file = Path(agent.partition(SUFFIX)[0] + SUFFIX)
        return Subject(
            *(document.game, document.position, agent, self.depth_box.value(), update or ""),
            dict(self._dials),
            file_version(file) if SUFFIX in agent else (),
        )

    def _follow(self) -> None:
        if not self.isVisible():
            return
        shown, game = self.playback.subject, self._document.game
        is_same = shown is not None and shown.game is game
        # A world that was edited is another game, but the page goes on as it was.
        is_edited = (
            shown and not is_same and shown.game.name == game.name and view_for(game).text_help
        )
        if not (is_edited or (is_same and self._followed == self._analyser.agent_spec)):
            self.set_up(depth=self.depth_box.value())
        elif shown != self._subject():
            self._followed = self._analyser.agent_spec
            if shown and shown._replace(version=()) == self._subject()._replace(version=()):
                self._keep_place()  # The agent's file was saved.
            self.restart()
        elif any(self._next_place):  # The edit has changed nothing.
            place = self._next_place
            self._next_place = (0, 0)
            self.playback.seek(*place)

    def _keep_place(self, goes_to_end: bool = False) -> None:
        """So that the user sees at once what a change does."""
        trace = self.playback.trace
        is_at_end = trace and trace.has_end and (goes_to_end or trace.is_finished)
        self._next_place = (MAX_ROUNDS - 1, 0) if is_at_end else self.playback.place

    def _on_dial(self, name: str, value: Value) -> None:
        self._dials[name] = value
        self._keep_place()
        self.restart()

    def _on_update(self) -> None:
        """A slider that the user has moved stays, if the next update has it too."""
        own = dials_for(self._document.game, self.update_box.currentData(), {}).values()
        self._dials = {name: value for name, value in self._dials.items() if name in own}
        self.restart()

    def _on_whole(self, is_whole: bool) -> None:
        self.picture.is_whole = is_whole
        self.picture.fit()

    def _on_node(self, node: TreeNode) -> None:
        self._show_node(node)
        self.tabs.show_trace(self.playback.trace, node)
        self.tabs.choose(TABLE if node.children else self.tabs.bar.currentIndex())

    def _refresh(self) -> None:
        playback, trace = self.playback, self.playback.trace
        self.play_button.set_look("pause" if playback.is_playing else "play")
        self.agent_box.setVisible(self._subject().agent == self.agent_box.spec)
        for box in (self.agent_box, self.update_box):
            box.setMinimumWidth(min(box.sizeHint().width(), scaled(260)))
        old = self.picture.drawing
        if (
            not (trace or playback.error)
            and old
            and type(old.trace.game) is type(self._document.game)
        ):
            return  # The last picture stays until the next is ready, so that nothing flickers.
        step = trace and trace.current
        self.depth_box.setVisible(bool(trace and trace.has_depth))
        self.heading.setText(heading(trace) if trace else "")
        waiting = (
            f"{trace.about} {tr('Press Next phase.')}".strip() if trace else tr("Getting ready…")
        )
        end = " " + tr("That was the last step.") if trace and trace.is_finished else ""
        say(self.text, playback.error or (step.text + end if step else waiting))
        set_role(self.text, "error" if playback.error else "")
        sums = "\n".join(step.formula) if step else ""
        self.formula.setText(sums or tr("A step's sums are worked out here."))
        set_role(self.formula, "formula" if sums else "no formula")
        self.dial_row.show_dials(trace.dials) if trace else self.dial_row.hide()
        self.tabs.show_trace(trace, None)
        self._show_node(step.node if step else trace.root if trace else None)
        self._arrange()
        if step and step.playout and self.board.isVisible():
            self._playout = list(step.playout)
            self._mover.start(min(_LONGEST_MOVE_MS, max(16, _PLAYOUT_MS // len(step.playout))))

    def _show_node(self, node: TreeNode | None) -> None:
        trace = self.playback.trace
        self._mover.stop()
        self.picture.show_trace(trace, node)
        if not (trace and node and self.picture.drawing and self.picture.drawing.has_board):
            return
        self.board.set_game(trace.game)
        try:
            position = trace.position_of(node)
        except PlyscopeError as error:
            say(self.text, str(error), is_error=True)
            return
        is_move = node.parent and not self.board.board_painter.is_dragged
        last = Step(node.move, node.parent.position) if node.parent and is_move else None
        self.board.show_scene(Scene(position, last))

    def _play_out(self) -> None:
        if not self._playout:
            self._mover.stop()
            return
        move = self._playout.pop(0)
        before = self.board.scene.position
        self.board.show_scene(Scene(self.board.game.step(before, move), Step(move, before)))
