"""The menus that set agents and learners to work. Each command also brings up its dock."""

from collections.abc import Callable
from functools import partial
from typing import TYPE_CHECKING

from engines.support.translation import tr
from workbench.boards.heat import Metric
from workbench.ui.actions import Command, Menu

if TYPE_CHECKING:
    from workbench.ui.window import MainWindow


def _in_dock(
    window: "MainWindow",
    dock: str,
    text: str,
    run: Callable[[], object],
    *keys: str,
    enabled: Callable[[], bool] | None = None,
) -> Command:
    def show_and_run() -> None:
        window.show_dock(dock)
        run()

    return Command(text, show_and_run, keys, enabled)


def analysis_menu(window: "MainWindow") -> Menu:
    analyser, panel, rules = window.analyser, window.panel, window.selector.rules_button

    def heat_command(number: int, metric: Metric) -> Command:
        choose, keys = partial(panel.set_metric, metric), [f"Ctrl+{number}"]
        text = tr("Heat shows {}", tr(metric))
        return Command(text, choose, keys, checked=lambda: panel.heat_metric is metric)

    return Menu(
        tr("&Analysis"),
        [
            Command(
                tr("&Analyse"),
                analyser.toggle,
                ["Space"],
                enabled=lambda: window.is_studying,
                checked=lambda: analyser.is_on,
            ),
            Command(
                tr("Show the solver's &verdicts"),
                lambda: analyser.set_verdicts(not analyser.wants_verdicts),
                ["Ctrl+T"],
                checked=lambda: analyser.wants_verdicts,
            ),
            Command(
                tr("&Search all moves"),
                lambda: analyser.exclude(frozenset()),
                ["Ctrl+Shift+A"],
                enabled=lambda: bool(analyser.excluded),
            ),
            Command(tr("&Copy candidates"), window.candidates.copy, ["Ctrl+Shift+C"]),
            _in_dock(
                window,
                "selector",
                tr("Show or hide the &game's settings"),
                rules.click,
                "Ctrl+Shift+L",
                enabled=lambda: not rules.isHidden(),
            ),
            None,
            *(heat_command(number, metric) for number, metric in enumerate(Metric, start=1)),
        ],
    )


def play_menu(window: "MainWindow") -> Menu:
    referee, review, arena = window.referee, window.review, window.arena
    in_dock = partial(_in_dock, window, enabled=lambda: window.is_studying)
    return Menu(
        tr("&Play"),
        [
            in_dock("play", tr("&New game"), referee.new_game, "Ctrl+Shift+N"),
            in_dock("play", tr("&Play or pause"), referee.toggle, "P"),
            in_dock("play", tr("&One move"), referee.step, "N"),
            in_dock("candidates", tr("&Hint"), window.analyser.reveal, "H"),
            in_dock("play", tr("&Move for me"), referee.move_now, "M"),
            in_dock("play", tr("&Take back"), referee.take_back, "Backspace"),
            in_dock("play", tr("&Faster"), partial(referee.change_speed, 1), "+", "="),
            in_dock("play", tr("&Slower"), partial(referee.change_speed, -1), "-"),
            None,
            in_dock("review", tr("&Review the game, or cancel"), review.toggle, "R"),
            in_dock("review", tr("Ne&xt mistake"), partial(review.to_mistake, 1), "]"),
            in_dock("review", tr("Pre&vious mistake"), partial(review.to_mistake, -1), "["),
            in_dock("review", tr("Pra&ctise on or off"), review.practice_box.toggle, "Shift+R"),
            None,
            in_dock("arena", tr("Start or stop the &arena"), arena.toggle, "Ctrl+Shift+M"),
            in_dock("arena", tr("A&dd an agent to it"), arena.add_agent, "Ctrl+]"),
            in_dock("arena", tr("Remove its &last agent"), arena.remove_agent, "Ctrl+["),
            in_dock(
                "arena",
                tr("&Export its table…"),
                arena.export,
                "Ctrl+Shift+T",
                enabled=arena.export_button.isEnabled,
            ),
        ],
    )


def train_menu(window: "MainWindow") -> Menu:
    coach, controls, runs, experiments = (
        window.coach,
        window.training,
        window.runs,
        window.experiments,
    )
    in_dock = partial(_in_dock, window)

    def is_training() -> bool:
        return coach.training is not None

    return Menu(
        tr("&Train"),
        [
            in_dock(
                "training",
                tr("&Start training"),
                controls.start,
                "Ctrl+R",
                enabled=lambda: not is_training(),
            ),
            Command(
                tr("&Pause training"),
                coach.toggle_pause,
                ["Ctrl+P"],
                is_training,
                lambda: coach.is_paused,
            ),
            Command(tr("S&top training"), coach.stop, ["Ctrl+."], is_training),
            Command(
                tr("Analyse with the &newest snapshot"),
                controls.analyse_newest,
                ["F8"],
                enabled=lambda: coach.newest_snapshot is not None,
            ),
            None,
            in_dock("runs", tr("&Resume the chosen run"), runs.resume_button.click, "Ctrl+Shift+R"),
            in_dock("runs", tr("&Use it as the agent"), runs.analyse_button.click, "Shift+F8"),
            in_dock("runs", tr("&Add a run from elsewhere…"), runs.ask_for_folder, "Ctrl+Shift+O"),
            None,
            in_dock(
                "experiments",
                tr("Start or stop the e&xperiment"),
                experiments.start_button.click,
                "Shift+F7",
            ),
            in_dock(
                "experiments", tr("&Open an experiment…"), experiments.open_button.click, "Ctrl+F7"
            ),
        ],
    )
