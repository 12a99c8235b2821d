"""A class's tournament in the real window."""

from pathlib import Path
from unittest.mock import patch

import psutil
import pytest
from PySide6.QtCore import Qt, QTimer
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QApplication, QFileDialog, QMessageBox, QPushButton

from agents.catalog import AGENTS
from benchmarks.tournament import BROKEN, write_class
from engines.catalog import GAMES
from tests.user_files import FIRST, NIM, broken
from tests.workbench.test_looks import Looking
from tests.workbench.test_own_files import drop, save
from tests.workbench.test_studying import answer
from workbench.study.loading import starter
from workbench.ui.arena.standings import FAULTS, NAME
from workbench.ui.window.language import LANGUAGES


def click_cell(table, row, column):
    point = table.visualRect(table.model().index(row, column)).center()
    QTest.mouseClick(table.viewport(), Qt.MouseButton.LeftButton, pos=point)


def dropped_class(window, folder, honest, others):
    write_class(folder, honest, others)
    (folder / "sticks.py").write_bytes(starter("game", folder / "sticks.py"))
    answer(QMessageBox.StandardButton.Yes)
    drop(window, folder)
    return window.here.arena


def test_a_dropped_folder_plays_and_a_click_opens_its_games(window, until, tmp_path, save_as):
    arena = dropped_class(window, tmp_path / "class", 5, ["ends_the_process", "syntax_error"])
    results, table = arena.results, arena.results.standings
    assert "6 agents will play Sticks" in arena.status.text() and not arena.entrants.pickers
    assert "SyntaxError" in results.faults.model().index(0, 2).data()
    arena.start_button.click()
    until(lambda: not arena.task.is_busy)
    assert "150 of 150 games" in arena.status.text() and not AGENTS.files
    (kept,) = (tmp_path / "home/tournaments").iterdir()
    assert len(kept.read_text("utf-8").splitlines()) == 8
    assert [table.text_at(row, NAME) for row in (5, 6)] == ["ends_the_process", "syntax_error"]
    assert (
        table.text_at(0, NAME) in ("student_04", "student_05") and table.text_at(5, FAULTS) == "out"
    )

    click_cell(table, 5, FAULTS)
    assert results.currentWidget() is results.faults
    assert "line 3: it ended its own process" in results.faults.model().index(0, 2).data()
    results.setCurrentIndex(0)
    click_cell(table, 0, FAULTS + 2)
    pair = {table.text_at(row, NAME) for row in (0, 1)}
    assert results.currentWidget() is results.games and len(results.games.shown) == 10
    file = save_as("games.csv")
    arena.export_button.click()
    assert len(file.read_text("utf-8").splitlines()) == 11
    click_cell(results.games.table, 3, 0)
    assert window.current == "analyse" and {*window.document.study.players.values()} == pair

    window.show_place("arena")
    results.setCurrentIndex(0)
    for key in (Qt.Key.Key_Down, Qt.Key.Key_Return):
        QTest.keyClick(table, key)
    assert len(results.games.shown) == 50


def test_the_board_follows_a_game_and_stop_ends_every_process(write, window, until):
    before = set(psutil.Process().children())
    window.show_place("arena")
    slow = "import time\n" + broken(FIRST, "    return", "    time.sleep(0.1)\n    return")
    write("class/ann.py", slow), write("class/bo.py", slow)
    names = ["class/ann.py", "class/bo.py"]
    with patch.object(QFileDialog, "getOpenFileNames", return_value=(names, "")):
        window.here.arena.ask_for_files()
    (arena := window.here.arena).start_button.click()
    until(lambda: arena.live.view.scene.last_move and "ann" in arena.live.caption.text())
    assert arena.live.isVisible() and "bo" in arena.live.caption.text()
    arena.stop_button.click()
    until(lambda: not arena.task.is_busy)
    assert "Stopped" in arena.status.text() and set(psutil.Process().children()) <= before


def test_a_game_in_the_folder_is_not_run_without_asking(write, window):
    write("class/max.py", NIM + "open('ran', 'w').close()"), write("class/ann.py", FIRST)
    answer(QMessageBox.StandardButton.No)
    drop(window, Path("class").resolve())
    arena = window.here.arena
    assert arena.game_box.game_name == "connect4" and not Path("ran").exists()
    assert "no agent" in arena.entrants.entries()[1].problem


def test_the_class_is_remembered_and_not_run(open_window, tmp_path, write, until):
    write_class(folder := tmp_path / "class", 3, (), FIRST + "open('ran', 'w').close()")
    drop(window := open_window(), folder)
    drop(window, write("nim.py", NIM))
    window.here.arena.terms.seconds_box.setValue(0.3)
    window.close_without_asking()
    GAMES.files.clear()
    (again := open_window()).show_place("arena")
    arena = again.here.arena
    assert [entry.name for entry in arena.entrants.entries()] == [
        f"student_0{n}" for n in (1, 2, 3)
    ]
    assert arena.terms.seconds_box.value() == 0.3 and not (folder / "ran").exists()
    assert arena.game_box.currentText() == "Your game nim.py" and not GAMES.files
    arena.start_button.click()
    until(lambda: "300 of 300 games of Nim" in arena.status.text())


@pytest.mark.parametrize("source", [NIM, FIRST])
def test_a_file_that_hangs_on_import_can_be_cancelled(write, window, source):
    def cancel():
        if dialog := QApplication.activeModalWidget():
            dialog.findChild(QPushButton).click()

    (timer := QTimer(interval=50)).timeout.connect(cancel)
    timer.start()
    drop(window, write("mine.py", f"x = 10**10**9\n{source}"))
    timer.stop()
    assert "you cancelled" in window.panel.message.text()


def test_an_agent_that_crashes_leaves_the_window_alone(write, window, until):
    drop(window, write("mine.py", BROKEN["ends_the_process"]))
    until(lambda: "mine.py, line 3: it ended" in window.panel.message.text())
    assert window.faults.dialog is None


def test_a_mended_helper_is_reloaded(write, window, until):
    helper = write("helper.py", "SIZE = 5")
    drop(window, write("nim.py", "import helper" + broken(NIM, "5)", "helper.SIZE)")))
    save(helper, "SIZE = = 6")
    until(lambda: "helper.py, line 1: SyntaxError" in window.panel.message.text())
    save(helper, "SIZE = 7")
    until(lambda: window.document.position[0] == (3, 4, 7))


@pytest.mark.parametrize("language", LANGUAGES, indirect=True)
def test_no_text_of_a_tournament_is_cut_off(language, window, until, tmp_path):
    arena = dropped_class(window, tmp_path / "class", 6, ["ends_the_process", "syntax_error"])
    looking = Looking(window)
    arena.start_button.click()
    looking.at("loading")
    until(lambda: not arena.task.is_busy)
    for tab in range(3):
        arena.results.setCurrentIndex(tab)
        looking.at(f"tab {tab}")
    arena.terms.show()
    looking.at_dialog("settings")
    assert not looking.found, "\n".join(looking.found)
