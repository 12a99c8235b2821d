"""The commands of the board: editing it, walking through the study, and the keyboard's cursor."""

from functools import partial

from PySide6.QtWidgets import QApplication

from engines.game import EditableGame
from engines.support.translation import tr
from workbench.control.analyser import Analyser
from workbench.control.game_loop import GameLoop
from workbench.games import painter
from workbench.games.catalog import painter_for, view_for
from workbench.study.document import Document
from workbench.study.turns import begins_game
from workbench.ui.analyse.board_panel import BoardPanel
from workbench.ui.analyse.candidate_table import CandidateTable
from workbench.widgets.actions import Command, Commands, Entry, Menu, Needs
from workbench.widgets.parts import Part


class BoardCommands(Part):
    def __init__(
        self, document: Document, panel: BoardPanel, analyser: Analyser, game_loop: GameLoop
    ) -> None:
        self._document = document
        self._panel = panel
        self._analyser = analyser
        self._game_loop = game_loop

    def commands(self) -> Commands:
        panel = self._panel

        def switch(key: str, text: str, shortcut: str) -> Command:
            return Command(
                tr(text),
                partial(panel.switch, key),
                [shortcut],
                checked=lambda: key in panel.switched_on,
            )

        animate = Command(
            tr("Animate moves"),
            lambda: setattr(panel, "animates_moves", not panel.animates_moves),
            ["Shift+A"],
            checked=lambda: panel.animates_moves,
        )
        return {
            "edit": self._editing(),
            "go": self._walking(),
            "view": [
                animate,
                *(
                    switch(key, *each)
                    for key, each in view_for(self._document.game).switches.items()
                ),
            ],
        }

    def _editing(self) -> list[Entry]:
        document, panel = self._document, self._panel

        def is_editing() -> bool:
            return panel.editor is not None

        entries: list[Entry] = [
            Command(
                tr("Undo"),
                self._undo,
                ["Ctrl+Z"],
                lambda: is_editing() or document.can_undo or panel.entry is not None,
            ),
            Command(
                tr("Redo"),
                lambda: (panel.editor or document).redo(),
                ["Ctrl+Shift+Z", "Ctrl+Y"],
                lambda: is_editing() or document.can_redo,
            ),
            None,
            Command(tr("Type a position"), self.type_position, ["Ctrl+L"]),
        ]
        if isinstance(document.game, EditableGame):
            entries += [
                Command(
                    tr("Edit the board"),
                    self.toggle_editing,
                    ["Ctrl+E"],
                    None,
                    is_editing,
                    Needs.BOARD,
                ),
                Command(
                    tr("Next brush"),
                    lambda: panel.editor.next_brush() if panel.editor else None,
                    ["B"],
                    is_editing,
                ),
                Command(
                    tr("Clear the board"),
                    lambda: panel.editor.clear() if panel.editor else None,
                    ["Shift+Del"],
                    is_editing,
                ),
            ]
        return [*entries, Command(tr("Cancel"), self._cancel, ["Esc"])]

    def toggle_editing(self) -> None:
        self._panel.stop_editing(True) if self._panel.editor else self._panel.start_editing()

    def _walking(self) -> list[Entry]:
        document = self._document
        replay = self._panel.replay
        view = self._panel.view
        command, on_board = partial(Command, needs=Needs.STUDY), partial(Command, needs=Needs.BOARD)
        cursor = [
            on_board(tr("Cursor left"), partial(view.move_cursor, 0, -1), ["Shift+Left"]),
            on_board(tr("Cursor right"), partial(view.move_cursor, 0, 1), ["Shift+Right"]),
            on_board(tr("Cursor up"), partial(view.move_cursor, -1, 0), ["Shift+Up"]),
            on_board(tr("Cursor down"), partial(view.move_cursor, 1, 0), ["Shift+Down"]),
            on_board(
                tr("Click there"),
                view.press_cursor,
                ["Shift+Return", "Shift+Enter"],
            ),
            on_board(tr("Right-click there"), self._offer_menu, ["Shift+F10"]),
        ]
        entries: list[Entry] = [
            command(tr("Back"), partial(self._panel.step, -1), ["Left"]),
            command(tr("Forward"), partial(self._panel.step, 1), ["Right"]),
            command(tr("To the start"), document.to_start, ["Home"]),
            command(tr("To the end"), document.to_end, ["End"]),
            command(tr("Previous variation"), partial(document.to_branch, -1), ["Up"]),
            command(tr("Next variation"), partial(document.to_branch, 1), ["Down"]),
        ]
        if document.game.presentation.record_format:
            entries += [
                command(
                    tr("Previous game of the match"), partial(self._to_game, -1), ["Ctrl+Left"]
                ),
                command(tr("Next game of the match"), partial(self._to_game, 1), ["Ctrl+Right"]),
            ]
        if painter_for(document.game).has_long_moves:
            entries += [
                None,
                command(tr("Earlier in the move"), partial(replay.step, -1), [","]),
                command(tr("Later in the move"), partial(replay.step, 1), ["."]),
                command(tr("Replay the move"), replay.toggle, ["/"]),
            ]
        return [
            *entries,
            None,
            Menu(tr("Cursor on the board"), cursor),
            on_board(tr("Play the best move"), self._play_best, ["Return", "Enter"]),
            command(tr("Show the best line"), self._show_best_line, ["L"]),
            command(tr("Add the best line as a variation"), self._add_best_line, ["Ctrl+B"]),
        ]

    def _undo(self) -> None:
        panel = self._panel
        if entry := self._begun_entry():
            panel.enter(entry.undo)
        else:
            (panel.editor or self._document).undo()

    def _begun_entry(self) -> painter.Entry | None:
        entry = self._panel.view.scene.entry
        return entry if entry and entry.is_begun else None

    def _to_game(self, direction: int) -> None:
        node, game = self._document.node, self._document.game
        _, *nodes = node.onward() if direction > 0 else node.backward()
        starts = (n for n in nodes if begins_game(game, n))
        self._document.go_to(next(starts, None))

    def type_position(self) -> None:
        self._panel.position_field.setFocus()
        self._panel.position_field.selectAll()

    def _cancel(self) -> None:
        panel = self._panel
        panel.stop_editing(take_draft=False)
        panel.pin_line(())
        panel.view.cancel_drag()
        while entry := self._begun_entry():
            panel.enter(entry.undo)
        panel.show_position_text()
        panel.clear_error()
        panel.activateWindow()
        panel.view.setFocus()

    def _play_best(self) -> None:
        if self._panel.editor:
            self._panel.stop_editing(take_draft=True)
        elif self._panel.line:
            self._panel.play_line()
        elif entry := self._begun_entry():
            self._panel.enter(entry.finish)
        elif self._document.game.is_chance(self._document.position):
            self._game_loop.move_now()
        elif (analysis := self._analyser.analysis) and analysis.candidates:
            self._panel.play(analysis.candidates[0].move)

    def _show_best_line(self) -> None:
        if (analysis := self._analyser.analysis) and analysis.candidates:
            self._panel.pin_line(analysis.candidates[0].line)

    def _add_best_line(self) -> None:
        if (analysis := self._analyser.analysis) and analysis.candidates:
            self._document.add_line(analysis.candidates[0].line)

    def _offer_menu(self) -> None:
        if isinstance(table := QApplication.focusWidget(), CandidateTable):
            table.offer_menu(table.hovered_row)
        else:
            self._panel.view.offer_cursor_menu()
