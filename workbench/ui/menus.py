"""Everything that the window can do, by menu."""

from functools import partial
from typing import TYPE_CHECKING

from PySide6.QtWidgets import QMessageBox

from engines.catalog import GAMES
from engines.game import EditableGame
from workbench import __version__
from workbench.boards.heat import Metric
from workbench.boards.theme import THEMES
from workbench.study.loading import examples
from workbench.study.tree import Study
from workbench.ui.actions import Command, Menu
from workbench.ui.layouts import ANALYSE, TRAIN

if TYPE_CHECKING:
    from workbench.ui.window import MainWindow


def menus(window: "MainWindow") -> list[Menu]:
    return [
        build(window) for build in (_file, _edit, _go, _analysis, _train, _view, _examples, _help)
    ]


def _file(window: "MainWindow") -> Menu:
    document = window.document
    return Menu(
        "&File",
        [
            Command("&New game", lambda: document.open(Study.new(document.game)), ["Ctrl+N"]),
            Command("&Open…", window.transfer.ask_for_file, ["Ctrl+O"]),
            None,
            Command("&Quit", window.close, ["Ctrl+Q"]),
        ],
    )


def _edit(window: "MainWindow") -> Menu:
    document, panel, transfer = window.document, window.panel, window.transfer

    def is_editing() -> bool:
        return panel.editor is not None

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
            Command("Cancel editing", lambda: panel.stop_editing(False), ["Esc"], is_editing),
        ],
    )


def _go(window: "MainWindow") -> Menu:
    document, panel = window.document, window.panel

    def is_studying() -> bool:
        return panel.editor is None and window.layouts.current == ANALYSE

    def play_best() -> None:
        if panel.editor:
            panel.stop_editing(take_draft=True)
        elif is_studying() and (analysis := window.analyser.analysis) and analysis.candidates:
            panel.play(analysis.candidates[0].move)

    return Menu(
        "&Go",
        [
            Command("&Back", document.back, ["Left"], is_studying),
            Command("&Forward", document.forward, ["Right"], is_studying),
            Command("To the &start", document.to_start, ["Home"], is_studying),
            Command("To the &end", document.to_end, ["End"], is_studying),
            None,
            Command("&Play the best move", play_best, ["Return", "Enter"]),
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
                window.candidates.toggle,
                ["Space"],
                enabled=lambda: panel.editor is None and window.layouts.current == ANALYSE,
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
        controls.start()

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
