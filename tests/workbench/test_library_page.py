"""The Library place and the explorer, in the window."""

import pytest
from PySide6.QtCore import QMimeData, QPoint, QPointF, Qt, QUrl
from PySide6.QtGui import QDropEvent
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QApplication, QMessageBox, QPushButton

from benchmarks.cut_off import cut_off_texts
from tests.agents.training_helpers import plan, train
from tests.workbench.test_library import RED_WINS, YELLOW_WINS, listed, study_of
from tests.workbench.test_studying import answer, click
from tests.workbench.test_window import paste, text_of
from workbench.library import queries, store
from workbench.library.queries import Filter
from workbench.library.store import Library
from workbench.study.deck import Deck
from workbench.study.file import write_study
from workbench.ui.window.language import LANGUAGES

LEFT, PLAIN = Qt.MouseButton.LeftButton, Qt.KeyboardModifier.NoModifier
GAMES = [(YELLOW_WINS, "Ann", "Bo"), ("1717172", "Ann", "<b>Cy"), (RED_WINS, "Di", "Ann")]


def drop(window, *paths):
    data = QMimeData()
    data.setUrls([QUrl.fromLocalFile(path) for path in paths])
    window.dropEvent(QDropEvent(QPointF(), Qt.DropAction.CopyAction, data, LEFT, PLAIN))


def cell(table, row, column=1):
    return table.visualRect(table.cells.index(row, column)).center()


def column_of(table, column):
    return [table.text_at(row, column).split("\n")[0] for row in range(table.cells.count)]


def pick(box, text):
    box.setCurrentIndex(box.findText(text, Qt.MatchFlag.MatchStartsWith))
    assert box.currentIndex() >= 0
    box.activated.emit(box.currentIndex())


def choose_in_menu(text):
    menu = QApplication.activePopupWidget()
    action = next(each for each in menu.actions() if each.text() == text)
    QTest.mouseClick(menu, LEFT, pos=menu.actionGeometry(action).center())


@pytest.fixture
def page(window, tmp_path, until):
    (folder := tmp_path / "games").mkdir()
    for number, (moves, *names) in enumerate(GAMES):
        study = study_of(moves, players=dict(zip((1, -1), names, strict=True)))
        write_study(folder / f"{number}.plyscope", study)
    (folder / "bad.txt").write_text("44444444")
    drop(window, folder)
    until(lambda: not window.here.jobs.task.is_busy)
    return window.here


def test_a_dropped_folder_is_sorted_filtered_and_searched(page, window, until):
    table, browser = page.table, page.browser
    assert page.status.text().startswith("Added 3 games. bad.txt: move 7")
    assert "--game" not in page.failures[0]
    header = table.horizontalHeader()
    for moves in (["14", "7", "7"], ["7", "7", "14"]):
        place = QPoint(header.sectionViewportPosition(4) + 15, 5)
        QTest.mouseClick(header.viewport(), LEFT, pos=place)
        assert column_of(table, 4) == moves
    assert page.question.buttons[0].text() == "Ann"
    click(page.question.buttons[0])
    assert not page.question.isVisible() and "lost 2" in page.progress.record.text()
    pick(browser.shown_box, "You lost")
    assert sorted(column_of(table, 1)) == ["Ann against Bo", "Di against Ann"]
    QTest.keyClicks(browser.search, "BO")
    until(lambda: column_of(table, 1) == ["Ann against Bo"])
    QTest.mouseDClick(table.viewport(), LEFT, pos=cell(table, 0))
    assert window.current == "analyse" and text_of(window) == YELLOW_WINS


def test_a_long_name_of_a_game_takes_two_lines(window, tmp_path, until):
    (folder := tmp_path / "games").mkdir()
    write_study(folder / "1.plyscope", study := study_of("44", "connect:rows=5,columns=8"))
    window.resize(1280, 720)
    drop(window, folder)
    until(lambda: not window.here.jobs.task.is_busy)
    lines = window.here.table.text_at(0, 2).split("\n")
    assert len(lines) == 2 and " ".join(lines) == study.game.shown_title()


def test_it_asks_for_the_name_only_once(page, open_window):
    click(page.question.none_button)
    (again := open_window()).show_place("library")
    assert not again.here.question.isVisible() and len(again.here.table.games) == 3
    click(again.here.progress.names_button)
    dialog = QApplication.activeModalWidget()
    dialog.list.item(0).setCheckState(Qt.CheckState.Checked)
    click(dialog.ok_button)
    assert queries.own_names(Library()) == {"Ann"}


def test_a_review_of_many_finds_the_frequent_mistake_and_drills_it(page, window, until):
    click(page.question.buttons[0])
    page.open(listed(Filter(search="Bo"))[0].id)
    window.document.comment("written while it waits")
    window.show_place("library")
    click(page.review_button)
    until(lambda: not page.jobs.task.is_busy)
    assert page.status.text() == "Reviewed 3 games"
    assert all("%" in text for text in column_of(page.table, 5))
    assert window.document.node.grade and window.document.node.comment  # The open one has both.
    assert window.desk.keeping.keeper.flush() and len(listed()) == 3
    own = queries.progress(Library(), "connect4")
    assert len(Deck(print).read()) <= sum(count for _, count in own.mistakes)
    kind, count = next(each for each in own.mistakes if each[0] != "Other mistakes")
    games, practise = page.progress.kinds[0].findChildren(QPushButton)
    click(games)
    assert page.browser.narrowed.text() == kind and 0 < len(page.table.games) <= count
    click(practise)
    sitting = window.here.practice.sitting
    assert window.here.practice_panel.title.text() == f"Mistake 1 of {count}"
    assert {card.kind for card in sitting.cards} == {kind}


def test_deleting_goes_to_the_bin(page, window, until):
    table = page.table
    page.open(table.games[0])
    window.document.comment("open, and just edited")
    window.show_place("library")
    QTest.mouseClick(table.viewport(), LEFT, pos=cell(table, 0))
    QTest.mouseClick(table.viewport(), LEFT, Qt.KeyboardModifier.ShiftModifier, cell(table, 1))
    QTest.keyClick(table, Qt.Key.Key_Delete)
    assert window.current == "library" and len(table.games) == 1
    assert window.desk.keeping.keeper.flush() and len(listed()) == 1
    pick(page.browser.place_box, "Bin")
    QTest.mouseClick(table.viewport(), LEFT, pos=cell(table, 0))
    click(page.restore_button)
    assert len(listed(Filter(search="just edited"))) == 1
    answer(QMessageBox.StandardButton.Yes)
    click(page.empty_button)
    assert (len(listed()), len(listed(Filter(None)))) == (2, 0)


def test_the_page_follows_what_a_command_adds_and_a_side_can_be_claimed(window, cli, write, until):
    window.show_place("library")
    cli("library", "add", write("a.txt", RED_WINS))
    table = window.here.table
    until(lambda: column_of(table, 3) == ["Red won"])
    QTest.mouseClick(table.viewport(), LEFT, pos=cell(table, 0))
    table.menu_wanted.emit(table.mapToGlobal(cell(table, 0)))
    choose_in_menu("I played Yellow")
    until(lambda: column_of(table, 3) == ["You lost"])


def test_the_explorer_counts_plays_and_opens(window, until):
    store.add(Library(), [study_of(text) for text in (RED_WINS, "5544336", "4455331")])
    paste(window, "4455")
    window.here.bring_up("explorer")
    table = window.here.explorer.table
    until(lambda: column_of(table, 0) == ["Column 3", "Column 6"])
    assert column_of(table, 2) == ["1 won, 0 drawn, 0 lost"] * 2 and table.text_at(0, 1) == "2"
    QTest.mouseClick(table.viewport(), LEFT, pos=cell(table, 0))
    assert window.current == "library" and len(window.here.table.games) == 2
    QTest.mouseDClick(window.here.table.viewport(), LEFT, pos=cell(window.here.table, 0))
    assert text_of(window) == "4455" and window.document.node.next.move == 2
    until(lambda: len(table.lines) == 2)
    QTest.mouseClick(table.viewport(), LEFT, pos=cell(table, 1, 3))
    until(lambda: text_of(window) == "44556" and column_of(table, 0) == ["Column 6"])
    QTest.mouseClick(table.viewport(), LEFT, pos=cell(table, 0))  # One game opens at once.
    assert window.current == "analyse" and len(window.document.node.line()) == 8


def test_an_arenas_games_and_a_runs_are_explored_apart(window, until, private_home):
    train(run := plan(private_home / "runs" / "mine", "td", games=20, steps=3))
    window.desk.selector.choose_game(run.game.spec)
    window.show_place("arena")
    arena = window.here.arena
    for picker in arena.entrants.pickers:
        picker.box.choose("random")
    arena.terms.games_box.setValue(12)
    click(arena.start_button)
    until(lambda: not arena.task.is_busy)
    arena.results.games.table.activated.emit(arena.results.games.table.rows.index(0, 0))
    window.here.bring_up("explorer")
    explorer = window.here.explorer
    until(lambda: explorer.source_box.count() == 3)
    assert window.desk.keeping.keeper.flush() and not listed() and not explorer.table.lines
    for source, total in (("Arena", "12 games"), ("Self-play of mine", "3 games")):
        pick(explorer.source_box, source)
        until(lambda total=total: explorer.total.text() == total)


@pytest.mark.parametrize("language", LANGUAGES, indirect=True)
def test_no_text_is_cut_off(language, page, window, until):
    window.resize(1280, 720)
    for step in (lambda: None, page.question.buttons[0].click, page.review):
        step()
        until(lambda: not page.jobs.task.is_busy)
        QTest.qWait(50)
        assert not cut_off_texts(window) and window.width() == 1280
    page.progress.kinds[0].findChildren(QPushButton)[1].click()
    window.panel.play(6)
    QTest.qWait(50)
    assert not cut_off_texts(window) and window.width() == 1280
