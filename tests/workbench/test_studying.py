"""Whole games in the real window: playing, branching, reviewing, saving and the arena."""

from unittest.mock import patch

import pytest
from PIL import Image
from PySide6.QtCore import QPoint, Qt, QTimer
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QApplication, QInputDialog, QMenu, QMessageBox

from agents.arena.matches import Match
from tests.agents.dice import Dice
from tests.workbench.test_window import (
    CONTROL,
    LEFT,
    click_cell,
    paste,
    press,
    search_to_the_end,
    text_of,
)
from workbench.study.file import read_study
from workbench.ui.analyse.export_dialog import ExportDialog

Key, Button = Qt.Key, QMessageBox.StandardButton


def click(widget):
    QTest.mouseClick(widget, LEFT)


def type_agent(window, picker, spec):
    with patch.object(QInputDialog, "getText", return_value=(spec, True)):
        picker.box.setCurrentIndex(picker.box.count() - 1)
        picker.box.activated.emit(picker.box.currentIndex())
    window.panel.view.setFocus()


def click_row(view, row):
    QTest.mouseClick(
        view.viewport(), LEFT, pos=view.visualRect(view.model().index(row, 0)).center()
    )


def answer(button):
    """Click it in the message box that is about to open."""
    QTimer.singleShot(0, lambda: click(QApplication.activeModalWidget().button(button)))


@pytest.fixture
def play(window):
    window.layouts.bring_up("play")
    window.play.speed_slider.setValue(window.play.speed_slider.maximum())
    return window.play


def test_a_human_plays_an_agent(window, play, until):
    type_agent(window, play.pickers[-1], "mcts")
    play.pickers[-1].visits_box.setValue(200)
    click(play.new_button)
    assert (
        window.analyser.analysis is None
        and "Your move" in window.place("analyse").candidates.status.text()
    )
    click_cell(window, 0, 3)
    assert window.panel.view.is_animating
    press(window, Key.Key_Escape)
    assert not window.panel.view.is_animating
    until(lambda: len(text_of(window)) == 2)
    assert (
        window.panel.view.scene.heat is None and window.document.node.reason.analysis.nodes == 200
    )
    press(window, Key.Key_H)
    until(lambda: window.panel.view.scene.heat)
    click(play.move_button)
    until(lambda: len(text_of(window)) == 4)
    assert window.panel.view.scene.heat is None
    press(window, Key.Key_Backspace)
    assert len(text_of(window)) == 2 and window.desk.game_loop.is_playing


def test_watching_two_agents_and_seeing_what_they_saw(window, play, until, qtbot):
    type_agent(window, play.pickers[1], "alphabeta:depth=2")
    type_agent(window, play.pickers[-1], "mcts:simulations=77")
    paste(window, "44")
    for length in (3, 4):
        click(play.step_button)
        until(lambda length=length: len(text_of(window)) == length)
    qtbot.wait(50)
    assert len(text_of(window)) == 4 and not window.desk.game_loop.is_playing
    press(window, Key.Key_P)
    until(lambda: window.desk.game_loop.is_over)
    assert play.play_button.text() == "Play" and not window.grab().isNull()
    press(window, Key.Key_Home)
    for _ in range(3):
        press(window, Key.Key_Right)
    assert window.analyser.analysis.nodes == 77 and not window.analyser.is_searching
    assert (
        "as Monte Carlo tree search (simulations 77) saw it"
        in window.place("analyse").candidates.status.text()
    )
    press(window, Key.Key_Space)
    until(lambda: window.analyser.analysis.nodes > 77)


def test_a_bad_seat_stops_the_game_with_a_message(window, play, until):
    type_agent(window, play.pickers[1], "nobody")
    click(play.play_button)
    until(lambda: "Unknown agent" in window.panel.message.text())
    assert not window.desk.game_loop.is_playing


def test_branch_promote_delete_comment_and_undo(window, until):
    paste(window, "445")
    press(window, Key.Key_Left)
    fork = window.document.node
    click_cell(window, 0, 0)
    press(window, Key.Key_Up)
    assert text_of(window) == "445"
    view = window.variations.view
    QTest.mouseClick(view.viewport(), LEFT, pos=view.centre_of(fork.children[1]).toPoint())
    press(window, Key.Key_Up, CONTROL)
    assert [child.move for child in fork.children] == [0, 4]
    press(window, Key.Key_C)
    QTest.keyClicks(window.variations.comment_field, "<b>no plan</b>")
    assert window.document.node.comment == "<b>no plan</b>" and not window.desk.game_loop.is_playing
    window.panel.view.setFocus()
    press(window, Key.Key_Delete)
    assert text_of(window) == "44" and len(fork.children) == 1
    press(window, Key.Key_Z, CONTROL)
    assert window.variations.comment_field.toPlainText() == "<b>no plan</b>"
    for _ in range(2):
        press(window, Key.Key_Z, CONTROL)
    assert [(child.move, child.comment) for child in fork.children] == [(4, ""), (0, "")]

    line = search_to_the_end(window, until).candidates[0].line
    press(window, Key.Key_B, CONTROL)
    assert tuple(node.move for node in window.document.node.onward())[1:] == line
    assert not view.grab().isNull()


def test_a_position_is_not_analysed_twice(window, until):
    paste(window, "44")
    found = search_to_the_end(window, until)
    press(window, Key.Key_Left)
    press(window, Key.Key_Right)
    assert not window.analyser.is_searching and window.analyser.analysis.seconds == found.seconds


def test_review_graph_mistakes_and_practice(window, until):
    review, graph = window.place("analyse").review, window.place("analyse").graph
    paste(window, "4455667")
    press(window, Key.Key_R)
    click(review.review_button)  # cancels
    until(lambda: not review.task.is_busy)
    click(review.review_button)
    until(lambda: not review.task.is_busy)
    line = window.document.node.line()
    assert all(node.grade for node in line[1:]) and "blunder" in review.summary.text()
    until(lambda: len(window.place("analyse").evaluations.points(line)) == 8)
    assert list(window.place("analyse").evaluations.points(line).values())[-4:] == [1, 1, 1, 1]
    QTest.mouseClick(graph, LEFT, pos=QPoint(round(graph.x_of(4, 7)), 20))
    assert text_of(window) == "4455" and "Better: " in window.panel.message.text()
    press(window, Key.Key_Home)
    press(window, Key.Key_BracketRight)
    assert text_of(window) == "44"
    click(review.next_button)
    assert text_of(window) == "445"

    press(window, Key.Key_R, Qt.KeyboardModifier.ShiftModifier)
    assert window.analyser.analysis is None and "Better" not in review.flagged.item(0).text()
    click_cell(window, 0, line[4].grade.better)
    assert window.panel.message.text().endswith(": best")
    press(window, Key.Key_BracketLeft)
    assert text_of(window) == "44" and "mistake was made" in window.panel.message.text()
    click_row(review.flagged, 1)
    assert text_of(window) == "445"


def test_two_agents_side_by_side(window, until):
    paste(window, "17171")
    window.layouts.bring_up("compare")
    left, right = window.place("analyse").compare.sides
    type_agent(window, right.picker, "rules")
    until(lambda: left.table.rows.candidates and "nodes" in right.status.text())
    assert left.table.rows.candidates[0].visits and right.table.rows.moves[0] == 0
    press(window, Key.Key_Left)
    assert not left.table.rows.candidates


def test_the_search_tree_opens_lazily(window, until):
    paste(window, "44")
    window.layouts.bring_up("search_tree")
    best = search_to_the_end(window, until).candidates[0]
    tree = window.place("analyse").search_tree.tree

    def best_item():
        return tree.findItems(f"Red {best.move + 1}", Qt.MatchFlag.MatchExactly)[0]

    until(lambda: tree.topLevelItemCount() == 7 and best_item().text(1) == f"{best.visits:,}")
    assert best_item().childCount() == 0
    QTest.mouseClick(
        tree.viewport(), LEFT, pos=QPoint(7, tree.visualItemRect(best_item()).center().y())
    )
    until(lambda: best_item().childCount())
    assert best_item().child(0).text(0) == f"Yellow {best.line[1] + 1}"


def test_save_prompt_and_recent_files(window, save_as, until):
    paste(window, "44")
    click_cell(window, 0, 0)
    found = search_to_the_end(window, until)
    answer(Button.Cancel)
    window.commands["New study"].trigger()
    assert text_of(window) == "441" and "•" in window.windowTitle()
    path = save_as("a&b").with_suffix(".plyscope")
    answer(Button.Save)
    window.commands["New study"].trigger()
    assert text_of(window) == "" and path.exists()
    recent = next(m for m in window.findChildren(QMenu) if m.title() == "Open &recent")
    recent.aboutToShow.emit()
    recent.actions()[0].trigger()
    assert text_of(window) == "441" and window.windowTitle() == "a&b.plyscope – Plyscope"
    assert window.analyser.analysis.nodes == found.nodes and not window.analyser.is_searching

    window.document.comment("kept")
    damaged = path.with_name("bad.plyscope")
    damaged.write_bytes(path.read_bytes()[:90])
    window.desk.transfer.load_file(damaged)
    assert "bad.plyscope, line" in window.panel.message.text() and text_of(window) == "441"
    answer(Button.Cancel)
    assert not window.close()
    window.commands["Save"].trigger()
    assert read_study(path).first_shown.comment == "kept" and "•" not in window.windowTitle()


def test_unsaved_work_is_recovered_only_from_a_window_that_is_gone(window, open_window):
    window.document.comment("precious")
    window.desk.files.autosave()
    assert open_window().document.node.comment == ""
    window.close_without_asking()
    recovered = open_window()
    assert recovered.document.node.comment == "precious" and recovered.document.study.is_unsaved
    answer(Button.Discard)
    recovered.commands["New study"].trigger()
    recovered.close()
    assert open_window().document.node.comment == ""


def test_exports(window, save_as, until):
    paste(window, "4455")
    picture = save_as("p.png")
    press(window, Key.Key_E, CONTROL | Qt.KeyboardModifier.ShiftModifier)
    animation = save_as("g.gif")
    press(window, Key.Key_G, CONTROL | Qt.KeyboardModifier.ShiftModifier)
    click(window.findChild(ExportDialog).export_button)
    until(lambda: "Exported g.gif" in window.panel.message.text())
    with Image.open(picture) as still, Image.open(animation) as moving:
        assert (still.width, moving.n_frames) == (900, 33)


def test_the_arena(window, save_as, until):
    arena = window.place("arena").arena
    window.layouts.bring_up("arena")
    type_agent(window, arena.pickers[0], "alphabeta:depth=3")
    click(arena.add_button)
    arena.games_box.setValue(10)
    click(arena.start_button)
    until(lambda: "30 of 30" in arena.status.text() and not arena.task.is_busy)
    assert arena.results.rows.index(2, 0).data() == "Random"
    table = save_as("r.csv")
    click(arena.export_button)
    assert "vs Rules of thumb" in table.read_text("utf-8")
    arena.tabs.setCurrentWidget(arena.games)
    click_row(arena.games, 1)
    press(window, Key.Key_End)
    assert window.document.position.moves == arena.played[1].moves


def test_the_arena_draws_a_histogram_for_one_player(window):
    arena = window.place("arena").arena
    window.layouts.bring_up("arena")
    arena.match = Match(Dice(), ("random",), games=50)
    arena.played = arena.match.play()
    arena.task.ended.emit("")
    arena.tabs.setCurrentWidget(arena.histogram)
    image = arena.histogram.grab().toImage()
    assert len({image.pixel(x, image.height() // 2) for x in range(image.width())}) > 1
    assert arena.results.rows.headings[2:] == ["Mean", "Standard error", "Cut off"]
