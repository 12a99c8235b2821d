"""Everything that the window can do, by menu."""

from collections.abc import Callable
from functools import partial
from typing import TYPE_CHECKING

from PySide6.QtWidgets import QMessageBox

from engines.catalog import GAMES
from engines.game import EditableGame
from workbench import __version__
from workbench.boards.heat import Metric
from workbench.boards.theme import THEMES
from workbench.study.loading import examples
from workbench.ui.actions import Command, Menu
from workbench.ui.layouts import ANALYSE, TRAIN

if TYPE_CHECKING:
    from workbench.ui.window import MainWindow


def menus(window: "MainWindow") -> list[Menu]:
    return [
        build(window)
        for build in (_file, _edit, _go, _analysis, _play, _train, _view, _examples, _help)
    ]


def _file(window: "MainWindow") -> Menu:
    files, transfer, exports = window.files, window.transfer, window.exports

    def recent() -> list[Command]:
        return [Command(str(path), partial(transfer.load_file, path)) for path in files.recent]

    return Menu(
        "&File",
        [
            Command("&New study", transfer.new_study, ["Ctrl+N"]),
            Command("&Open…", transfer.ask_for_file, ["Ctrl+O"]),
            Menu("Open &recent", [], recent),
            Command("&Save", files.save, ["Ctrl+S"]),
            Command("Save &as…", files.save_as, ["Ctrl+Shift+S"]),
            None,
            Command("Export the &position…", exports.picture, ["Ctrl+Shift+E"]),
            Command("Export an &animation…", exports.animation, ["Ctrl+Shift+G"]),
            None,
            Command("&Quit", window.close, ["Ctrl+Q"]),
        ],
    )


def _play(window: "MainWindow") -> Menu:
    referee, review, layouts = window.referee, window.review, window.layouts

    def in_dock(dock: str, text: str, run: Callable[[], object], key: str) -> Command:
        def show_and_run() -> None:
            layouts.bring_up(dock)
            run()

        return Command(text, show_and_run, [key], lambda: window.is_studying)

    return Menu(
        "&Play",
        [
            in_dock("play", "&New game", referee.new_game, "Ctrl+Shift+N"),
            in_dock("play", "&Play or pause", referee.toggle, "P"),
            in_dock("play", "&One move", referee.step, "N"),
            in_dock("candidates", "&Hint", window.analyser.reveal, "H"),
            in_dock("play", "&Move for me", referee.move_now, "M"),
            in_dock("play", "&Take back", referee.take_back, "Backspace"),
            None,
            in_dock("review", "&Review the game, or cancel", review.toggle, "R"),
            in_dock("review", "Ne&xt mistake", partial(review.to_mistake, 1), "]"),
            in_dock("review", "Pre&vious mistake", partial(review.to_mistake, -1), "["),
            in_dock("review", "Pra&ctise on or off", review.practice_box.toggle, "Shift+R"),
            None,
            in_dock("arena", "Start or stop the &arena", window.arena.toggle, "Ctrl+M"),
        ],
    )


def _edit(window: "MainWindow") -> Menu:
    document, panel, transfer = window.document, window.panel, window.transfer

    def is_editing() -> bool:
        return panel.editor is not None

    def cancel() -> None:
        panel.stop_editing(take_draft=False)
        panel.view.animate_last_move(False)
        panel.view.cancel_drag()
        panel.view.setFocus()

    return Menu(
        "&Edit",
        [
            Command(
                "&Undo",
                lambda: (panel.editor or document).undo(),
                ["Ctrl+Z"],
                enabled=lambda: is_editing() or document.can_undo,
            ),
            Command(
                "&Redo",
                lambda: (panel.editor or document).redo(),
                ["Ctrl+Shift+Z", "Ctrl+Y"],
                enabled=lambda: is_editing() or document.can_redo,
            ),
            None,
            Command("&Copy position", transfer.copy, ["Ctrl+C"]),
            Command("Copy as &grid", transfer.copy_diagram, ["Ctrl+Alt+C"]),
            Command("Copy to &share", transfer.copy_to_share, ["Ctrl+Alt+S"]),
            Command("&Paste position", transfer.paste, ["Ctrl+V"]),
            Command("&Type a position", window.focus_position_field, ["Ctrl+L"]),
            None,
            Command(
                "&Edit the board",
                lambda: panel.stop_editing(True) if is_editing() else panel.start_editing(),
                ["Ctrl+E"],
                enabled=lambda: (
                    window.layouts.current == ANALYSE and isinstance(document.game, EditableGame)
                ),
                checked=is_editing,
            ),
            Command("Cancel, or skip the animation", cancel, ["Esc"]),
        ],
    )


def _go(window: "MainWindow") -> Menu:
    document, panel = window.document, window.panel

    def is_studying() -> bool:
        return window.is_studying

    def play_best() -> None:
        if panel.editor:
            panel.stop_editing(take_draft=True)
        elif is_studying() and (analysis := window.analyser.analysis) and analysis.candidates:
            panel.play(analysis.candidates[0].move)

    def add_best_line() -> None:
        if (analysis := window.analyser.analysis) and analysis.candidates:
            document.add_line(analysis.candidates[0].line)

    def write_comment() -> None:
        window.layouts.bring_up("variations")
        window.variations.comment_field.setFocus()

    return Menu(
        "&Go",
        [
            Command("&Back", document.back, ["Left"], is_studying),
            Command("&Forward", document.forward, ["Right"], is_studying),
            Command("To the &start", document.to_start, ["Home"], is_studying),
            Command("To the &end", document.to_end, ["End"], is_studying),
            Command("Pre&vious branch", partial(document.to_branch, -1), ["Up"], is_studying),
            Command("&Next branch", partial(document.to_branch, 1), ["Down"], is_studying),
            None,
            Command("Earlier in the move", partial(panel.replay.step, -1), [","], is_studying),
            Command("Later in the move", partial(panel.replay.step, 1), ["."], is_studying),
            Command("&Replay the move", panel.replay.toggle, ["/"], is_studying),
            None,
            Command("&Play the best move", play_best, ["Return", "Enter"]),
            Command("&Add the best line", add_best_line, ["Ctrl+B"], is_studying),
            Command("Make this the &main line", document.promote, ["Ctrl+Up"], is_studying),
            Command("&Delete from here", document.delete, ["Del"], is_studying),
            Command("&Comment", write_comment, ["C"], is_studying),
        ],
    )


def _analysis(window: "MainWindow") -> Menu:
    analyser, panel = window.analyser, window.panel

    def heat_command(number: int, metric: Metric) -> Command:
        choose = partial(panel.set_metric, metric)
        keys = [f"Ctrl+{number}"]
        return Command(
            f"Heat shows {metric}", choose, keys, checked=lambda: panel.heat_metric is metric
        )

    return Menu(
        "&Analysis",
        [
            Command(
                "&Analyse",
                analyser.toggle,
                ["Space"],
                enabled=lambda: window.is_studying,
                checked=lambda: analyser.is_on,
            ),
            Command(
                "Show the solver's &verdicts",
                lambda: analyser.set_verdicts(not analyser.wants_verdicts),
                ["Ctrl+T"],
                checked=lambda: analyser.wants_verdicts,
            ),
            Command(
                "&Search all moves",
                lambda: analyser.exclude(frozenset()),
                ["Ctrl+Shift+A"],
                enabled=lambda: bool(analyser.excluded),
            ),
            Command("&Copy candidates", window.candidates.copy, ["Ctrl+Shift+C"]),
            None,
            *(heat_command(number, metric) for number, metric in enumerate(Metric, start=1)),
        ],
    )


def _train(window: "MainWindow") -> Menu:
    coach, controls = window.coach, window.training

    def is_training() -> bool:
        return coach.training is not None

    def start() -> None:
        window.show_layout(TRAIN)
        window.layouts.bring_up("training")
        controls.start()

    def show_experiments() -> None:
        window.show_layout(TRAIN)
        window.layouts.bring_up("experiments")
        window.experiments.files.setFocus()

    return Menu(
        "&Train",
        [
            Command("&Start training", start, ["Ctrl+R"], lambda: not is_training()),
            Command(
                "&Pause training",
                coach.toggle_pause,
                ["Ctrl+P"],
                is_training,
                lambda: coach.is_paused,
            ),
            Command("S&top training", coach.stop, ["Ctrl+."], is_training),
            None,
            Command(
                "&Analyse with the newest snapshot",
                controls.analyse_newest,
                enabled=lambda: coach.newest_snapshot is not None,
            ),
            Command("E&xperiments", show_experiments, ["F7"]),
            Command("&Explain the algorithm…", controls.explain, ["F1"]),
        ],
    )


def _view(window: "MainWindow") -> Menu:
    def theme_command(name: str) -> Command:
        choose = partial(window.set_theme, THEMES[name])
        text = f"{name.capitalize()} theme"
        return Command(text, choose, checked=lambda: window.theme.name == name)

    def layout_command(name: str, key: str) -> Command:
        choose = partial(window.show_layout, name)
        text = f"{name.capitalize()} layout"
        return Command(text, choose, [key], checked=lambda: window.layouts.current == name)

    return Menu(
        "&View",
        [
            layout_command(ANALYSE, "F5"),
            layout_command(TRAIN, "F6"),
            None,
            *(dock.toggleViewAction() for dock in window.layouts.docks.values()),
            Command("&Reset the layout", window.layouts.reset),
            None,
            *map(theme_command, THEMES),
            Command(
                "Animate &moves",
                lambda: setattr(window.panel, "animates_moves", not window.panel.animates_moves),
                checked=lambda: window.panel.animates_moves,
            ),
        ],
    )


def _examples(window: "MainWindow") -> Menu:
    by_game: dict[str, list[Command]] = {}
    for example in examples():
        command = Command(example.title, partial(window.transfer.load_example, example))
        by_game.setdefault(GAMES[example.game.partition(":")[0]].title, []).append(command)
    return Menu("E&xamples", [Menu(title, commands) for title, commands in by_game.items()])


def _help(window: "MainWindow") -> Menu:
    about = (
        f"Plyscope {__version__}, a workbench for game AI.\n\n"
        "Click the board to play a move, or paste a position with Ctrl+V.\n"
        "Hover over a heading or a setting to see what it means."
    )
    return Menu("&Help", [Command("&About", lambda: QMessageBox.about(window, "Plyscope", about))])
