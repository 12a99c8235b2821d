"""No work is lost from any tab: not by a crash, a second window or a user's own game."""

import subprocess
import sys
from pathlib import Path

import pytest
from PySide6.QtWidgets import QMessageBox

from tests.user_files import NIM
from tests.workbench.test_own_files import forget_files
from tests.workbench.test_studying import answer
from tests.workbench.test_window import choose, paste, text_of
from workbench.study.file import read_study

LONG = "1234567123"  # more than a few moves that were tried out
UNTIL_KILLED = """
import sys
from benchmarks.real_window import run_until, wait
from workbench.study.recovery import recovery_folder
from workbench.ui.window.app import MainWindow, create_application

application = create_application()
window = MainWindow()
window.show()
document = window.document
saved, pasted = document.tabs
document.switch(saved)
document.comment("in the file's tab")
document.switch(pasted)
document.comment("in the pasted tab")
window.desk.transfer.new_study()
for column in sys.argv[1]:
    document.play(int(column) - 1)
run_until(lambda: len(list(recovery_folder().glob("*.plyscope"))) == 3)
wait(0.5)
print("kept", flush=True)
application.exec()
"""


def play(window, columns):
    for column in columns:
        window.document.play(int(column) - 1)


def comments(window):
    return [tab.node.comment for tab in window.document.tabs]


def test_a_kill_loses_no_tab(window, open_window, save_as):
    path = save_as("a.plyscope")
    window.desk.files.save()
    paste(window, "44")
    assert window.close()
    command = [sys.executable, "-c", UNTIL_KILLED, LONG]
    with subprocess.Popen(command, cwd=Path(__file__).parents[2], stdout=subprocess.PIPE) as victim:
        said = victim.stdout.readline()
        victim.kill()
    assert said.strip() == b"kept"

    again = open_window()
    assert sorted(comments(again)) == ["", "in the file's tab", "in the pasted tab"]
    assert "unsaved when Plyscope last ended" in again.panel.message.text()
    tabs = {tab.node.comment: tab for tab in again.document.tabs}
    again.document.switch(tabs[""])
    paste(again, "77")
    assert tabs[""].study.game.text(tabs[""].node.position) == LONG
    for tab in tabs.values():
        answer(QMessageBox.StandardButton.Cancel)
        again.desk.files.close_tab(tab)
        assert tab in again.document.tabs
    again.document.switch(tabs["in the file's tab"])
    assert again.desk.files.save() and read_study(path).first_shown.comment == "in the file's tab"


def test_a_long_line_is_still_work_after_any_number_of_launches(window, open_window):
    window.desk.transfer.new_study()
    play(window, LONG)
    for _ in range(2):
        assert window.close()
        window = open_window()
    assert text_of(window) == LONG and not window.panel.message.text()
    count = len(window.document.tabs)
    paste(window, "44")
    assert len(window.document.tabs) == count + 1


@pytest.mark.parametrize("closing_order", [1, -1])
def test_two_windows_each_keep_their_tabs(window, open_window, closing_order):
    def write_in_two_tabs(each, name):
        for number in (1, 2):
            each.desk.transfer.new_study()
            each.document.comment(f"{name} {number}")
        each.desk.files.keep_now()

    write_in_two_tabs(window, "earlier")
    assert window.close()
    first, second = open_window(), open_window()
    assert not any(comments(second))
    write_in_two_tabs(first, "first"), write_in_two_tabs(second, "second")
    assert all(each.close() for each in (first, second)[::closing_order])
    assert sorted(filter(None, comments(open_window()))) == [
        f"{name} {number}" for name in ("earlier", "first", "second") for number in (1, 2)
    ]


def test_a_shipped_plain_game_is_kept_like_any_other(window, open_window):
    choose(window.desk.selector.game_box, "nim")
    window.document.comment("mine")
    assert window.close() and "mine" in comments(open_window())


def test_closing_asks_about_a_study_of_a_users_game_in_any_tab(window, write, save_as):
    window.desk.transfer.load_file(write("nim.py", NIM))
    window.document.comment("mine")
    choose(window.desk.selector.game_box, "connect4")
    answer(QMessageBox.StandardButton.Cancel)
    assert not window.close()
    path = save_as("nim.plyscope")
    answer(QMessageBox.StandardButton.Save)
    assert window.close() and read_study(path).root.comment == "mine"


def test_the_work_in_a_users_game_comes_back_when_its_file_is_opened(open_window, write, tmp_path):
    (window := open_window()).desk.transfer.load_file(path := write("nim.py", NIM))
    window.document.comment("mine")
    window.close_without_asking()
    forget_files(tmp_path)
    assert open_window().close()  # A launch in between leaves the copy alone.
    again = open_window()
    assert not any(comments(again)) and not (tmp_path / "ran").exists()
    for _ in range(2):
        again.desk.transfer.load_file(path)
        assert comments(again).count("mine") == 1
