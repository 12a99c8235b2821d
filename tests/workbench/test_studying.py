"""Whole games in the real window: playing, branching, reviewing, saving and the arena."""

from unittest.mock import patch

import pytest
from PIL import Image
from PySide6.QtCore import QEvent, QPoint, Qt, QTimer
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QApplication, QInputDialog, QMenu, QMessageBox

from agents.arena.matches import Match
from engines import make_game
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
from workbench.study import review as reviewing
from workbench.study.file import read_study
from workbench.study.match_report import study_of
from workbench.study.summary import accuracies, size_of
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


def begin(window, first, second="human", is_new=True):
    """A game at full speed."""
    window.desk.game_loop.set_speed(99)
    window.desk.seats.begin(window.document.game, {1: first, -1: second}, is_new)


def move_table(window):
    moves = window.place("analyse").moves
    while moves.isVisible() and moves._is_stale:  # The list follows quick moves a moment later.
        QTest.qWait(10)
    return moves.table


def click_move(window, node):
    table = move_table(window)
    place = table.visualRect(table.cells.index(*table.place_of(node)))
    QTest.mouseClick(table.viewport(), LEFT, pos=place.center())


def listed_moves(window):
    cells = move_table(window).cells
    rows = range(cells.rowCount())
    return list(
        dict.fromkeys(cells.text_at(r, c) for r in rows for c in range(cells.columnCount()))
    )


def tags_of(window):
    return {tag.text: tag.move for tag in window.panel.view.scene.tags}


def test_a_human_plays_an_agent(window, until):
    place, transport = window.place("analyse"), window.panel.transport
    window.desk.game_loop.set_speed(99)
    click(place.toolbar.play_button)
    dialog = window.desk.seats.dialog
    type_agent(window, dialog.pickers[-1], "mcts")
    dialog.pickers[-1].visits_box.setValue(200)
    click(dialog.start_button)
    window.activateWindow()
    until(window.panel.view.hasFocus)
    assert window.analyser.analysis is None and "your move" in place.candidates.table.excuse
    click_cell(window, 0, 3)
    assert window.panel.view.is_animating
    press(window, Key.Key_Escape)
    assert not window.panel.view.is_animating
    until(lambda: len(text_of(window)) == 2)
    assert window.panel.view.scene.heat is None and not window.panel.view.scene.tags
    assert window.document.node.reason.analysis.nodes == 200
    click(transport.hint_button)
    until(lambda: window.panel.view.scene.heat)
    click(transport.move_button)
    until(lambda: len(text_of(window)) == 4)
    assert window.panel.view.scene.heat is None
    press(window, Key.Key_Backspace)
    assert len(text_of(window)) == 2 and window.desk.game_loop.is_playing


def test_a_game_goes_on_after_a_look_back(window, until):
    begin(window, "human", "rules")
    click_cell(window, 0, 3)
    until(lambda: len(text_of(window)) == 2)
    press(window, Key.Key_Left)
    press(window, Key.Key_Right)
    click_cell(window, 0, 0)
    until(lambda: len(text_of(window)) == 4)


def test_watching_two_agents_and_seeing_what_they_saw(window, until, qtbot):
    place, game_loop, heading = window.place("analyse"), window.desk.game_loop, window.panel.heading
    paste(window, "44")
    begin(window, "alphabeta:depth=2", "mcts:simulations=77", is_new=False)
    press(window, Key.Key_P)
    for length in (3, 4):
        press(window, Key.Key_N)
        until(lambda length=length: len(text_of(window)) == length)
    qtbot.wait(50)
    assert len(text_of(window)) == 4 and not game_loop.is_playing
    click(window.panel.transport.run_button)
    until(lambda: game_loop.is_over)
    assert heading.review_button.isVisible() and heading.again_button.isVisible()
    assert " beat " in heading.message.text() or heading.turn.text() == "Draw"
    assert place.moves.names[-1].text() == "Monte Carlo tree search (simulations 77)"

    press(window, Key.Key_Home)
    for _ in range(3):
        press(window, Key.Key_Right)
    until(lambda: window.analyser.analysis)
    assert place.candidates.whose.text().startswith("Best shipped model")
    click(place.candidates.player_box)
    assert window.analyser.analysis.nodes == 77 and not window.analyser.is_searching
    assert "As Monte Carlo tree search (simulations 77) saw it" in place.candidates.whose.text()
    assert tags_of(window) == {"played": window.document.node.next.move}
    qtbot.wait(300)  # The solver answers meanwhile, but the player never knew that.
    assert window.analyser.analysis is window.document.node.next.reason.analysis
    press(window, Key.Key_Space)
    until(lambda: window.analyser.analysis.nodes > 77)


def test_the_transport_shows_a_game_again_and_stops_at_its_end(window, until):
    paste(window, "4455667")
    transport = window.panel.transport
    window.desk.game_loop.set_speed(99)
    click(transport.run_button)
    assert text_of(window) == "" and transport.counter.text() == "Move 1 of 7"
    until(lambda: not transport.is_running)
    assert text_of(window) == "4455667" and transport.counter.text() == "After move 7"


def test_a_bad_seat_stops_the_game_with_a_message(window, until):
    begin(window, "nobody")
    until(lambda: "Unknown agent" in window.panel.message.text())
    assert not window.desk.game_loop.is_playing


def test_branch_promote_delete_comment_and_undo(window, until):
    place = window.place("analyse")
    paste(window, "445")
    press(window, Key.Key_Left)
    fork = window.document.node
    click_cell(window, 0, 0)
    assert listed_moves(window)[2:] == ["3. Column 1", "", "Main line: column 5"]
    press(window, Key.Key_Up)
    assert text_of(window) == "445" and "Or: column 1" in listed_moves(window)
    click_move(window, fork.children[1])
    assert window.document.node is fork and tags_of(window).get("played", 0) == 0
    press(window, Key.Key_Up, CONTROL)
    assert [child.move for child in fork.children] == [0, 4]
    press(window, Key.Key_Right)
    press(window, Key.Key_K, CONTROL)
    QTest.keyClicks(place.notes.field, "<b>no plan</b>")
    assert window.document.node.comment == "<b>no plan</b>" and not window.desk.game_loop.is_playing
    place.bring_up("moves")
    assert "<b>no plan</b>" in listed_moves(window)
    window.panel.view.setFocus()
    press(window, Key.Key_Delete)
    assert text_of(window) == "44" and len(fork.children) == 1
    press(window, Key.Key_Z, CONTROL)
    assert place.notes.field.toPlainText() == "<b>no plan</b>"
    for _ in range(2):
        press(window, Key.Key_Z, CONTROL)
    assert [(child.move, child.comment) for child in fork.children] == [(4, ""), (0, "")]
    window.document.go_to(fork.children[1])
    line = search_to_the_end(window, until).candidates[0].line
    press(window, Key.Key_B, CONTROL)
    assert tuple(node.move for node in window.document.node.onward())[1:] == line


def test_a_position_is_not_analysed_twice(window, until):
    paste(window, "44")
    found = search_to_the_end(window, until)
    press(window, Key.Key_Left)
    press(window, Key.Key_Right)
    assert not window.analyser.is_searching and window.analyser.analysis.seconds == found.seconds


def test_review_graph_and_mistakes(window, until):
    place = window.place("analyse")
    review, report, graph = place.review, place.report, place.graph
    paste(window, "4455667")
    click(window.panel.heading.review_button)
    click(report.review_button)  # cancels
    until(lambda: not review.task.is_busy)
    click(place.toolbar.review_button)
    until(lambda: not review.task.is_busy)
    line = window.document.node.line()
    assert all(node.grade for node in line[1:]) and "Accuracy" in report.sides[1][2].text()
    sizes = [size_of(mistake.node) for mistake in report.table.mistakes]
    assert sizes == sorted(sizes, reverse=True) and sizes[0] > sizes[-1]
    assert window.document.node.next is report.table.mistakes[0].node
    assert list(place.evaluations.points(line).values())[-4:] == [1, 1, 1, 1]

    QTest.mouseClick(graph, LEFT, pos=QPoint(round(graph.x_of(3, 7)), 20))
    assert text_of(window) == "445" and place.candidates.whose.text().startswith("Review by")
    assert window.panel.message.text().startswith("Yellow played column 5, a")
    assert tags_of(window) == {"played": 4, "best": line[4].grade.better}
    press(window, Key.Key_Home)
    press(window, Key.Key_BracketRight)
    assert text_of(window) == "44"
    click(report.next_button)
    assert text_of(window) == "445"

    click_row(report.table, 1)
    assert window.document.node.next is report.table.mistakes[1].node


@pytest.mark.parametrize("seed", range(4))
def test_a_loser_who_moves_at_random_never_has_the_higher_accuracy(seed):
    game = make_game("connect3")
    match = Match(game, ("rules", "random"), games=16, opening_plies=0, seed=seed)
    for played in (each for each in match.play() if each.outcome.winner):
        winner, line = played.outcome.winner, list(study_of(match, played).root.onward())
        if played.seats[winner < 0] == 0:
            for node, finding in reviewing.review(game, line):
                reviewing.apply_review(game, node, finding)
            found = accuracies(game, line)
            assert (found[-winner] or 0) <= found[winner], game.text(line[-1].position)


def test_two_agents_side_by_side(window, until):
    paste(window, "17171")
    window.here.bring_up("compare")
    left, right = window.place("analyse").compare.sides
    type_agent(window, right.picker, "rules")
    until(lambda: left.table.candidates and right.picker.spec == "rules" and right.table.moves)
    assert left.table.candidates[0].visits and right.table.moves[0] == 0
    press(window, Key.Key_Left)
    assert not left.table.candidates


def test_the_search_tree_opens_lazily(window, until):
    paste(window, "44")
    window.here.bring_up("search_tree")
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
    window.document.comment("work")
    path = save_as("a&b").with_suffix(".plyscope")
    window.commands["Save"].trigger()
    window.document.comment("more work")
    answer(Button.Cancel)
    window.commands["Close the study"].trigger()
    assert text_of(window) == "441"
    answer(Button.Save)
    window.commands["Close the study"].trigger()
    assert text_of(window) == "" and path.exists()
    recent = next(m for m in window.findChildren(QMenu) if m.title() == "&Recent files")
    recent.aboutToShow.emit()
    recent.actions()[0].trigger()
    assert text_of(window) == "441" and window.windowTitle() == "a&b – Plyscope"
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
    window.desk.keeping.keeper.flush()
    assert open_window().document.node.comment == ""
    window.close_without_asking()
    recovered = open_window()
    assert recovered.document.node.comment == "precious" and recovered.document.study.is_unsaved
    recovered.commands["Close the study"].trigger()
    recovered.close()
    assert open_window().document.node.comment == ""


def test_exports(window, save_as, until):
    paste(window, "4455")
    picture = save_as("p.png")
    press(window, Key.Key_E, CONTROL | Qt.KeyboardModifier.ShiftModifier)
    window.findChild(ExportDialog).reject()
    window.desk.exports.picture()
    QApplication.sendPostedEvents(None, QEvent.Type.DeferredDelete)
    animation = save_as("g.gif")
    window.desk.exports.animation()
    click(window.findChild(ExportDialog).export_button)
    until(lambda: "Exported g.gif" in window.panel.message.text())
    with Image.open(picture) as still, Image.open(animation) as moving:
        assert (still.width, moving.n_frames) == (900, 33)


def test_the_arena(window, save_as, until):
    arena = window.place("arena").arena
    window.show_place("arena")
    type_agent(window, arena.entrants.pickers[0], "alphabeta:depth=3")
    click(arena.add_button)
    arena.terms.games_box.setValue(10)
    click(arena.start_button)
    until(lambda: "30 of 30" in arena.status.text() and not arena.task.is_busy)
    assert arena.results.standings.text_at(2, 0) == "Random"
    table = save_as("r.csv")
    click(arena.export_button)
    assert "vs Rules of thumb" in table.read_text("utf-8")
    arena.results.setCurrentWidget(arena.results.games)
    click_row(arena.results.games.table, 1)
    press(window, Key.Key_End)
    assert window.document.position.moves == arena.played[1].moves


def test_the_arena_draws_a_histogram_for_one_player(window):
    arena = window.place("arena").arena
    window.show_place("arena")
    match, results = Match(Dice(), ("random",), games=50), arena.results
    results.show_results(match, match.play(), [])
    results.setCurrentWidget(results.histogram)
    image = results.histogram.grab().toImage()
    assert len({image.pixel(x, image.height() // 2) for x in range(image.width())}) > 1
    assert results.scores.rows.headings[2:] == ["Mean", "Standard error", "Cut off"]
