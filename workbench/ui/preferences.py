"""What the window remembers between launches. Anything unreadable falls back to its default."""

import os
from contextlib import suppress
from pathlib import Path
from typing import TYPE_CHECKING

import platformdirs
from PySide6.QtCore import QByteArray, QSettings
from PySide6.QtWidgets import QSpinBox

from agents.catalog import AGENTS
from engines.catalog import stored_game
from engines.support.errors import PlyscopeError
from engines.support.spec import parse_spec
from workbench.boards.theme import DARK, THEMES
from workbench.study.tree import Study
from workbench.ui.language import LANGUAGES, system_language

if TYPE_CHECKING:
    from workbench.ui.window import MainWindow

FORMAT_VERSION = 1


def home() -> Path:
    return Path(os.environ.get("PLYSCOPE_HOME") or platformdirs.user_data_dir("plyscope", False))


def open_store() -> QSettings:
    return QSettings(str(home() / "window.ini"), QSettings.Format.IniFormat)


def language(store: QSettings) -> str:
    chosen = str(store.value("language", ""))
    return chosen if chosen in LANGUAGES else system_language()


def last_study(store: QSettings) -> Study | None:
    try:
        game = stored_game(str(store.value("game", "")))
        return Study.from_steps(game, game.read(str(store.value("position", ""))).steps)
    except PlyscopeError:
        return None


def save(window: "MainWindow", store: QSettings) -> None:
    game = window.document.game
    values = {
        "version": FORMAT_VERSION,
        "geometry": window.saveGeometry(),
        "theme": window.theme.name,
        "language": "" if window.language == system_language() else window.language,
        "game": game.spec,
        "position": game.text(window.document.position),
        "agent": window.analyser.agent_spec,
        "verdicts": int(window.analyser.wants_verdicts),
        "heat": window.panel.heat_metric.value,
        "folder": window.files.folder,
        "recent": "\n".join(map(str, window.files.recent)),
        "animation": int(window.panel.animates_moves),
        "runs": "\n".join(map(str, window.runs.added_folders)),
        "limit/kind": window.candidates.limit_box.currentIndex(),
        **{key: box.value() for key, box in _limit_boxes(window).items()},
    }
    for key, value in values.items():
        store.setValue(key, value)
    window.layouts.save(store)
    store.sync()


def restore(window: "MainWindow", store: QSettings) -> None:
    def text(key: str) -> str:
        return str(store.value(key, ""))

    if isinstance(geometry := store.value("geometry"), QByteArray):
        window.restoreGeometry(geometry)
    window.layouts.restore(store)
    window.set_theme(THEMES.get(text("theme"), DARK))
    window.panel.set_metric(text("heat"))
    window.files.folder = text("folder")
    window.files.recent = [Path(line) for line in text("recent").splitlines()]
    window.panel.animates_moves = text("animation") != "0"
    window.runs.added_folders = [Path(line) for line in text("runs").splitlines()]
    window.analyser.set_verdicts(text("verdicts") != "0")
    for key, box in _limit_boxes(window).items():
        with suppress(ValueError, OverflowError):
            box.setValue(int(text(key)))
    if text("limit/kind") in ("1", "2"):
        window.candidates.limit_box.setCurrentIndex(int(text("limit/kind")))
    with suppress(PlyscopeError):
        name, values = parse_spec(text("agent"))
        agent = AGENTS.for_game(name, window.document.game)
        agent.read_settings(values)
        # A snapshot may be gone by now, or be for another game.
        if agent.can_play(window.document.game) and "model" not in values:
            window.analyser.set_agent(text("agent"))


def _limit_boxes(window: "MainWindow") -> dict[str, QSpinBox]:
    candidates = window.candidates
    return {"limit/visits": candidates.visits_box, "limit/seconds": candidates.seconds_box}
