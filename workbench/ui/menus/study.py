"""The menus that open, change and walk through the study."""

from collections.abc import Callable
from functools import partial
from typing import TYPE_CHECKING

from PySide6.QtWidgets import QApplication

from engines.catalog import GAMES
from engines.game import EditableGame
from engines.support.translation import tr
from workbench.study.loading import examples
from workbench.ui.actions import Command, Menu
from workbench.ui.docks.candidate_table import CandidateTable
from workbench.ui.layouts import ANALYSE

if TYPE_CHECKING:
    from workbench.ui.window import MainWindow


def file_menu(window: "MainWindow") -> Menu:
    files, transfer, exports = window.files, window.transfer, window.exports

    def recent() -> list[Command]:
        return [Command(str(path), partial(transfer.load_file, path)) for path in files.recent]

    return Menu(
        tr("&File"),
        [
            Command(tr("&New study"), transfer.new_study, ["Ctrl+N"]),
            Command(tr("&Open…"), transfer.ask_for_file, ["Ctrl+O"]),
            Menu(tr("Open &recent"), [], recent),
            Command(tr("&Save"), files.save, ["Ctrl+S"]),
            Command(tr("Save &as…"), files.save_as, ["Ctrl+Shift+S"]),
            None,
            Command(tr("Export the &position…"), exports.picture, ["Ctrl+Shift+E"]),
            Command(tr("Export an ani&mation…"), exports.animation, ["Ctrl+Shift+G"]),
            None,
            Command(tr("&Quit"), window.close, ["Ctrl+Q"]),
        ],
    )


def edit_menu(window: "MainWindow") -> Menu:
    document, panel, transfer = window.document, window.panel, window.transfer

    def is_editing() -> bool:
        return panel.editor is not None

    def can_edit() -> bool:
        return window.layouts.current == ANALYSE and isinstance(document.game, EditableGame)

    def cancel() -> None:
        panel.stop_editing(take_draft=False)
        panel.view.animate_last_move(False)
        panel.view.cancel_drag()
        panel.show_position_text()
        window.activateWindow()
        panel.view.setFocus()

    return Menu(
        tr("&Edit"),
        [
            Command(
                tr("&Undo"),
                lambda: (panel.editor or document).undo(),
                ["Ctrl+Z"],
                enabled=lambda: is_editing() or document.can_undo,
            ),
            Command(
                tr("&Redo"),
                lambda: (panel.editor or document).redo(),
                ["Ctrl+Shift+Z", "Ctrl+Y"],
                enabled=lambda: is_editing() or document.can_redo,
            ),
            None,
            Command(tr("&Copy position"), transfer.copy, ["Ctrl+C"]),
            Command(tr("Copy as &grid"), transfer.copy_diagram, ["Ctrl+G"]),
            Command(tr("Copy to &share"), transfer.copy_to_share, ["Ctrl+U"]),
            Command(tr("&Paste position"), transfer.paste, ["Ctrl+V"]),
            Command(tr("&Type a position"), window.focus_position_field, ["Ctrl+L"]),
            None,
            Command(
                tr("&Edit the board"),
                lambda: panel.stop_editing(True) if is_editing() else panel.start_editing(),
                ["Ctrl+E"],
                can_edit,
                is_editing,
            ),
            Command(
                tr("Next &brush"),
                lambda: panel.editor.next_brush() if panel.editor else None,
                ["B"],
                is_editing,
            ),
            Command(
                tr("C&lear the board"),
                lambda: panel.editor.clear() if panel.editor else None,
                ["Shift+Del"],
                is_editing,
            ),
            Command(
                tr("&Hide the screenshot"),
                panel.screenshot.forget,
                ["Ctrl+Shift+H"],
                panel.screenshot.isVisible,
            ),
            Command(tr("C&ancel, or skip the animation"), cancel, ["Esc"]),
        ],
    )


def go_menu(window: "MainWindow") -> Menu:
    document, panel = window.document, window.panel

    def is_studying() -> bool:
        return window.is_studying

    def play_best() -> None:
        if panel.editor:
            panel.stop_editing(take_draft=True)
        elif is_studying() and document.game.is_chance(document.position):
            window.referee.move_now()
        elif is_studying() and (analysis := window.analyser.analysis) and analysis.candidates:
            panel.play(analysis.candidates[0].move)

    def add_best_line() -> None:
        if (analysis := window.analyser.analysis) and analysis.candidates:
            document.add_line(analysis.candidates[0].line)

    def write_comment() -> None:
        window.layouts.bring_up("variations")
        window.variations.comment_field.setFocus()

    return Menu(
        tr("&Go"),
        [
            Command(tr("&Back"), document.back, ["Left"], is_studying),
            Command(tr("&Forward"), document.forward, ["Right"], is_studying),
            Command(tr("To the &start"), document.to_start, ["Home"], is_studying),
            Command(tr("To the &end"), document.to_end, ["End"], is_studying),
            Command(tr("Pre&vious branch"), partial(document.to_branch, -1), ["Up"], is_studying),
            Command(tr("&Next branch"), partial(document.to_branch, 1), ["Down"], is_studying),
            None,
            Command(tr("Earl&ier in the move"), partial(panel.replay.step, -1), [","], is_studying),
            Command(tr("&Later in the move"), partial(panel.replay.step, 1), ["."], is_studying),
            Command(tr("&Replay the move"), panel.replay.toggle, ["/"], is_studying),
            None,
            _cursor_menu(window),
            Command(tr("&Play the best move"), play_best, ["Return", "Enter"]),
            Command(tr("&Add the best line"), add_best_line, ["Ctrl+B"], is_studying),
            Command(tr("Make this the &main line"), document.promote, ["Ctrl+Up"], is_studying),
            Command(tr("&Delete from here"), document.delete, ["Del"], is_studying),
            Command(tr("&Comment"), write_comment, ["C"], is_studying),
        ],
    )


def _cursor_menu(window: "MainWindow") -> Menu:
    """What the mouse does on the board, for the keyboard."""
    view = window.panel.view

    def on_board(text: str, run: Callable[[], None], *keys: str) -> Command:
        return Command(text, run, keys, lambda: window.layouts.current == ANALYSE)

    def offer_menu() -> None:
        if isinstance(table := QApplication.focusWidget(), CandidateTable):
            table.offer_menu(table.hovered_row)
        else:
            view.offer_cursor_menu()

    return Menu(
        tr("C&ursor on the board"),
        [
            on_board(tr("Cursor &left"), partial(view.move_cursor, 0, -1), "Shift+Left"),
            on_board(tr("Cursor &right"), partial(view.move_cursor, 0, 1), "Shift+Right"),
            on_board(tr("Cursor &up"), partial(view.move_cursor, -1, 0), "Shift+Up"),
            on_board(tr("Cursor &down"), partial(view.move_cursor, 1, 0), "Shift+Down"),
            on_board(
                tr("&Play, paint, lift or let go there"),
                view.press_cursor,
                "Shift+Return",
                "Shift+Enter",
            ),
            on_board(tr("The &menu of that cell"), offer_menu, "Shift+F10"),
        ],
    )


def examples_menu(window: "MainWindow") -> Menu:
    by_game: dict[str, list[Command]] = {}
    for example in examples():
        command = Command(tr(example.title), partial(window.transfer.load_example, example))
        by_game.setdefault(GAMES[example.game.partition(":")[0]].title, []).append(command)
    return Menu(tr("E&xamples"), [Menu(tr(title), commands) for title, commands in by_game.items()])
