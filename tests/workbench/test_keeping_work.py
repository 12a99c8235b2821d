"""No work is lost from any tab: not by a crash, a second window or a user's own game."""

import random
import shutil
import signal
import subprocess
import sys
from pathlib import Path

import pytest
from PySide6.QtWidgets import QFileDialog, QMessageBox

from engines import make_game
from tests.user_files import NIM
from tests.workbench.test_library import FORMATS, RED_WINS, YELLOW_WINS, listed
from tests.workbench.test_own_files import forget_files
from tests.workbench.test_studying import answer, begin, click
from tests.workbench.test_window import choose, paste, text_of
from workbench.cli.window import _opened
from workbench.library.queries import Filter
from workbench.library.store import Library
from workbench.study.file import read_study, write_study
from workbench.study.loading import examples
from workbench.study.tree import Study

LONG = "1234567123"  # more than a few moves that were tried out
UNTIL_KILLED = """
import sys
from benchmarks.real_window import run_until
from workbench.library import queries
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
library = window.desk.keeping.library
run_until(
    lambda: len(sys.argv[1])
    in (e.facts.moves for e in queries.entries(library, queries.listed(library, queries.Filter())))
)
print("kept", flush=True)
application.exec()
"""


def play(window, columns):
    for column in columns:
        window.document.play(int(column) - 1)


def kept(window, **wanted):
    assert window.desk.keeping.keeper.flush()
    return listed(Filter(**wanted))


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
    assert "your tabs are restored" in again.panel.message.text()
    tabs = {tab.node.comment: tab for tab in again.document.tabs}
    again.document.switch(tabs[""])
    paste(again, "77")
    assert tabs[""].study.game.text(tabs[""].node.position) == LONG
    for name in ("", "in the pasted tab"):  # These need no question.
        again.desk.files.close_tab(tabs[name])
    answer(QMessageBox.StandardButton.Cancel)
    again.desk.files.close_tab(tabs["in the file's tab"])
    assert again.document.tab is tabs["in the file's tab"] and len(kept(again)) == 3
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
        each.desk.keeping.keeper.flush()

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


def test_a_study_of_a_users_game_is_kept_without_a_question(
    window, open_window, write, tmp_path, monkeypatch
):
    window.desk.transfer.load_file(path := write("nim.py", NIM))
    window.document.comment("mine")
    window.desk.files.close_tab(window.document.tab)
    assert window.close()
    forget_files(tmp_path)
    again, (entry,) = open_window(), listed()
    assert not again.desk.keeping.open_game(entry.id) and "nim.py" in again.panel.message.text()
    assert not (tmp_path / "ran").exists()
    monkeypatch.setattr(QFileDialog, "getOpenFileName", lambda *_: (str(path), ""))
    again.show_place("library")
    again.here.open(entry.id)
    assert again.document.node.comment == "mine"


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


def test_an_entered_game_outlives_a_relaunch_a_paste_and_a_close(window, open_window):
    window.desk.transfer.new_study()
    play(window, LONG)
    assert window.close()
    again = open_window()
    again.desk.files.close_tab(again.document.tab)
    paste(again, "44")
    assert again.close()
    last = open_window()
    last.show_place("home")
    click(last.here.entries[0])
    assert text_of(last) == LONG and len(kept(last)) == 1


def test_positions_examples_and_tries_do_not_clutter_the_library(window, until):
    for text in ("4453", "......./" * 5 + "...X...", "445533"):
        paste(window, text)
        play(window, "11")
    for example in examples():
        window.desk.transfer.load_example(example)
        window.desk.keeping.keeper.flush()
    assert not kept(window)
    window.desk.selector.choose_game("connect4")
    for _ in range(2):
        paste(window, RED_WINS)  # A whole game is more than a position.
        assert len(kept(window)) == 1
        window.desk.files.close_tab(window.document.tab)


def test_each_game_that_is_played_is_kept_even_if_it_is_the_same(window, until):
    for _ in range(2):
        begin(window, "human", "alphabeta:depth=1")
        window.panel.play(3)
        until(lambda: window.desk.game_loop.is_humans_turn)
    assert [(entry.side, entry.facts.moves) for entry in kept(window)] == [(1, 2)] * 2
    window.desk.files.close_tab(window.document.tab)
    window.desk.keeping.open_game(kept(window)[0].id)
    window.panel.play(3)  # It goes on against the same opponent.
    until(lambda: len(text_of(window)) == 4)


def test_a_record_that_is_opened_again_has_its_review(window, write, until):
    window.desk.transfer.load_file(path := write("a.txt", YELLOW_WINS))
    window.here.review.toggle()
    until(lambda: not window.here.review.task.is_busy)
    window.desk.files.close_tab(window.document.tab)
    assert kept(window)[0].facts.is_reviewed
    window.desk.transfer.load_file(path)
    assert window.document.node.grade and len(kept(window)) == 1


def test_a_study_file_opens_as_it_is_and_takes_nothing_from_the_library(window, save_as):
    paste(window, RED_WINS)
    path = save_as("a.plyscope")
    window.desk.files.save()
    window.document.comment("not for the file")
    answer(QMessageBox.StandardButton.Discard)
    window.desk.files.close_tab(window.document.tab)
    assert len(kept(window)) == 1
    window.desk.transfer.load_file(path)
    assert not window.document.node.comment and len(kept(window)) == 1
    window.document.comment("for the file")
    window.desk.files.save()
    window.desk.files.close_tab(window.document.tab)
    assert len(kept(window)) == len(kept(window, search="not for the file")) == 1


@pytest.mark.skipif(not hasattr(signal, "SIGXFSZ"), reason="limits the size of files")
def test_on_a_full_disk_the_window_says_so_asks_and_catches_up(window, until):
    import resource

    warning, limits = window.desk.keeping.warning, resource.getrlimit(resource.RLIMIT_FSIZE)
    assert not kept(window)
    resource.setrlimit(resource.RLIMIT_FSIZE, (Library().path.stat().st_size, limits[1]))
    try:
        window.document.comment(random.Random(1).randbytes(100_000).hex("\n", 40))
        until(warning.isVisible)
        assert "not being kept" in warning.text() and not listed()
        answer(QMessageBox.StandardButton.Cancel)
        assert not window.close()
    finally:
        resource.setrlimit(resource.RLIMIT_FSIZE, limits)
    until(lambda: listed() and not warning.isVisible())


def test_a_library_that_is_damaged_under_an_open_window_gets_its_games_again(window, until):
    window.document.comment("mine")
    assert len(kept(window)) == 1
    with window.desk.keeping.keeper._writing:  # A write in progress would undo the damage.
        Library().path.write_bytes(b"garbage" * 1_000)
    window.document.back()
    until(lambda: "library.damaged-1" in window.notices.text.text() and listed())


def test_recovery_copies_carry_over(open_window, private_home, write, tmp_path):
    (folder := private_home / "recovery").mkdir(parents=True)
    shutil.copy(original := FORMATS / "study-1.plyscope", folder / "a.plyscope")
    (folder / "a.origin").write_text(str(tmp_path / "mine.plyscope"))
    study = Study.new(make_game(game := write("nim.py", NIM)))
    study.root.comment = "in my own game"
    write_study(folder / "b.plyscope", study)
    (folder / "c.plyscope").write_text("{")
    forget_files(tmp_path)
    window = open_window()
    study = window.document.study
    assert study.path.name == "mine.plyscope" and study.is_unsaved and len(kept(window)) == 2
    for name, each in (("old", read_study(original)), ("new", study)):
        write_study(tmp_path / name, each)
    assert (tmp_path / "old").read_bytes() == (tmp_path / "new").read_bytes()
    assert [file.name for file in folder.glob("*.plyscope")] == ["c.plyscope"]
    window.desk.transfer.load_file(game)
    assert "in my own game" in comments(window)


def test_an_unfinished_game_that_the_command_opens_is_kept(open_window, write):
    window = open_window(_opened(write("begun.txt", "4453"), None).study)
    assert [entry.facts.title for entry in kept(window)] == ["begun"]
