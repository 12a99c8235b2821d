from dataclasses import replace

import pytest
from PySide6.QtCore import QMimeData, QPoint, QPointF, Qt, QUrl
from PySide6.QtGui import QColor, QDropEvent, QWheelEvent
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QApplication, QFileDialog, QMenu

from agents import Analysis, Candidate, Score
from benchmarks.cut_off import cut_off_texts
from workbench.games import columns
from workbench.games.heat import Metric, heatmap
from workbench.study.file import read_study, write_study
from workbench.study.loading import examples
from workbench.ui.analyse.analysis_settings import TIME_LIMIT, VISIT_LIMIT

CONTROL, LEFT = Qt.KeyboardModifier.ControlModifier, Qt.MouseButton.LeftButton


def press(window, key, modifier=Qt.KeyboardModifier.NoModifier):
    QTest.keyClick(QApplication.focusWidget() or window, key, modifier)


def paste(window, text):
    QApplication.clipboard().setText(text)
    press(window, Qt.Key.Key_V, CONTROL)


def click_cell(window, row, column):
    view = window.panel.view
    QTest.mouseClick(view, LEFT, pos=view.centre_of((row, column)).toPoint())


def table_of(window):
    return window.place("analyse").candidates.table


def table_point(window, row, column=0):
    table = table_of(window)
    return table.visualRect(table.cells.index(row, column)).center()


def choose(box, name):
    box.setCurrentIndex(box.findData(name))
    box.activated.emit(box.currentIndex())


def text_of(window):
    return window.document.game.text(window.document.position)


def search_to_the_end(window, until, visits=3000):
    window.place("analyse").settings.visits_box.setValue(visits)
    window.place("analyse").settings.limit_box.setCurrentIndex(VISIT_LIMIT)
    until(lambda: window.analyser.analysis and not window.analyser.is_searching)
    return window.analyser.analysis


def test_a_pasted_address_gets_candidates_a_heatmap_and_verdicts(window, until):
    assert text_of(window) == examples()[0].position
    paste(window, "https://example.org/?pos=4144434453326733")
    search_to_the_end(window, until)
    table = table_of(window)
    until(lambda: table.texts(columns.SCORE)[0] == "Win in 3")
    assert len(table.moves) == 6 and table.cells.index(0, 0).data() == "1"
    view = window.panel.view
    spot = view.centre_of((4, 0)) + QPointF(0, 24)
    assert view.grab().toImage().pixelColor(spot.toPoint()) == QColor(
        window.appearance.theme.visits
    )
    press(window, Qt.Key.Key_C, CONTROL | Qt.KeyboardModifier.ShiftModifier)
    assert "win in 3" in QApplication.clipboard().text()
    press(window, Qt.Key.Key_Return)
    assert text_of(window) == "41444344533267331"


def test_the_search_deepens_pauses_and_keeps_to_its_limits(window, until):
    paste(window, "44")
    until(lambda: window.analyser.analysis)
    seen = window.analyser.analysis.nodes
    until(lambda: window.analyser.analysis.nodes > seen)
    press(window, Qt.Key.Key_Space)
    assert window.place("analyse").toolbar.analyse_button.caption == "Analyse"
    press(window, Qt.Key.Key_Space)
    assert search_to_the_end(window, until, 777).nodes == 777
    window.place("analyse").settings.seconds_box.setValue(1)
    window.place("analyse").settings.limit_box.setCurrentIndex(TIME_LIMIT)
    until(lambda: not window.analyser.is_searching)
    assert window.analyser.analysis.seconds >= 1
    for metric in (Metric.PRIOR, Metric.VALUE):
        choose(window.panel.metric_box, metric.value)
        assert window.panel.view.scene.heat.metric is metric


def test_a_line_is_previewed_read_whole_and_stepped_through(window, until):
    paste(window, "44")
    second = search_to_the_end(window, until).candidates[1]
    viewport, panel, game = table_of(window).viewport(), window.panel, window.document.game
    QTest.mouseMove(viewport, table_point(window, 1))
    until(lambda: panel.view.scene.preview == second.line)
    QTest.mouseClick(viewport, LEFT, pos=table_point(window, 1))
    assert panel.line_bar.isVisible() and panel.line_bar.text.text().count("<a ") == len(
        second.line
    )
    press(window, Qt.Key.Key_Right)
    QTest.mouseClick(panel.line_bar.forward_button, LEFT)
    two_on = "44" + "".join(map(game.move_text, second.line[:2]))
    assert game.text(panel.view.scene.position) == two_on and text_of(window) == "44"
    press(window, Qt.Key.Key_Escape)
    assert panel.heading.isVisible() and panel.view.scene.position is window.document.position
    QTest.mouseClick(viewport, LEFT, pos=table_point(window, 1))
    panel.line_bar.text.linkActivated.emit("2")
    QTest.mouseClick(panel.line_bar.play_button, LEFT)
    assert text_of(window) == two_on and not panel.line


def test_a_double_click_plays_a_candidate(window, until):
    paste(window, "44")
    second = search_to_the_end(window, until).candidates[1]
    for click in (QTest.mouseClick, QTest.mouseDClick):
        click(table_of(window).viewport(), LEFT, pos=table_point(window, 1))
    assert text_of(window) == f"44{second.move + 1}"


def test_the_workings_are_columns_that_can_be_turned_on_and_sorted_by(window, open_window, until):
    paste(window, "44")
    window.place("analyse").settings.proofs_box.setChecked(False)
    search_to_the_end(window, until)
    table = table_of(window)
    assert [name for name, _ in table.cells.headings] == ["Column", "Result", "Visits", "Line"]
    for key in ("prior", "q", "u"):
        window.place("analyse").candidates.switch_column(key)
    assert [name for name, _ in table.cells.headings][-3:] == ["Prior", "Q", "U"]
    table.horizontalHeader().sectionClicked.emit(len(table.cells.headings) - 1)
    bonuses = [*map(float, table.texts("u"))]
    assert bonuses == sorted(bonuses, reverse=True) and bonuses[0] > bonuses[-1] >= 0
    window.close()
    assert table_of(open_window()).turned_on == {"prior", "q", "u"}


def test_the_heat_tells_a_hundred_visits_from_ten_thousand_and_from_none(connect4):
    candidates = tuple(
        Candidate(move, Score("win chance", 0.5), (move,), visits)
        for move, visits in enumerate((1_000_000, 10_000, 100, 0))
    )
    marks = heatmap(Analysis(connect4.start(), candidates), Metric.VISITS).marks
    assert [mark.heat for mark in marks] == pytest.approx([1, 0.6, 0.2, 0])
    assert [mark.is_unsure for mark in marks] == [False, False, False, True]


def test_a_users_details_are_only_remarks(window, write, until):
    agent = write(
        "mine.py",
        """
from agents import Agent, Analysis, Candidate

class Mine(Agent):
    def search(self, position, moves, meter):
        said = {"margin": 3, "plies": "deep", "exact": 1}
        found = tuple(Candidate(move, move, details=said) for move in moves)
        yield Analysis(position, found, details={"solved": True, "chance": True})
""",
    )
    window.desk.transfer.load_file(agent)
    until(lambda: window.analyser.analysis and window.analyser.analysis.details)
    assert [column.heading for column in table_of(window).columns][2:] == ["Remarks"]
    write_study(path := agent.with_suffix(".plyscope"), window.document.study)
    stored = read_study(path).first_shown.finding.analysis
    assert stored.details == {"solved": True, "chance": True} and not stored.is_chance
    assert stored.candidates[0].details["exact"] == 1 and stored.candidates[0].exact is None


def test_moves_can_be_excluded_or_searched_alone(window, until):
    paste(window, "44")
    best = search_to_the_end(window, until).candidates[0].move
    table_of(window).hover(0)
    QTest.keyClick(table_of(window), Qt.Key.Key_X)
    assert {c.move for c in search_to_the_end(window, until).candidates} == set(range(7)) - {best}
    window.panel.view.menu_requested.emit((0, 6), QPoint())
    menu = window.panel.findChild(QMenu)
    QTest.mouseClick(menu, LEFT, pos=menu.actionGeometry(menu.actions()[0]).center())
    assert [c.move for c in search_to_the_end(window, until).candidates] == [6]
    table_of(window).hover(0)
    QTest.keyClick(table_of(window), Qt.Key.Key_X)
    assert "At least one move" in window.panel.message.text()
    click_cell(window, 0, 0)
    assert len(search_to_the_end(window, until).candidates) == 7


def test_holding_an_arrow_key_never_shows_an_older_result(window, until, qtbot):
    stale = []

    def check():
        analysis = window.analyser.analysis
        if analysis and analysis.position != window.document.position:
            stale.append(analysis)

    window.analyser.changed.connect(check)
    for key in [Qt.Key.Key_Left] * 16 + [Qt.Key.Key_Right] * 16 + [Qt.Key.Key_Left] * 9:
        press(window, key)
        check()
        qtbot.wait(15)
    until(lambda: window.analyser.analysis)
    assert not stale and text_of(window) == examples()[0].position[:7]


def test_stepping_undo_redo_and_copy(window):
    paste(window, "4453")
    click_cell(window, 0, 6)
    press(window, Qt.Key.Key_Home)
    assert text_of(window) == ""
    point, none = QPointF(9, 9), Qt.KeyboardModifier.NoModifier
    wheel = QWheelEvent(
        point,
        point,
        QPoint(),
        QPoint(0, -120),
        Qt.MouseButton.NoButton,
        none,
        Qt.ScrollPhase.NoScrollPhase,
        False,
    )
    QApplication.sendEvent(window.panel.view, wheel)
    assert text_of(window) == "4"
    press(window, Qt.Key.Key_End)
    press(window, Qt.Key.Key_C, CONTROL)
    assert QApplication.clipboard().text() == "44537"
    for key, expected in (
        ("z", "4453"),
        ("z", examples()[0].position),
        ("y", "4453"),
        ("y", "44537"),
    ):
        press(window, key, CONTROL)
        assert text_of(window) == expected


def test_typing_keeps_its_keys(window):
    press(window, Qt.Key.Key_L, CONTROL)
    QTest.keyClicks(window.panel.position_field, "4 4 5")
    press(window, Qt.Key.Key_Return)
    assert text_of(window) == "445" and window.analyser.is_on


def test_files_open_by_dialog_and_by_drop(window, tmp_path, monkeypatch):
    (tmp_path / "a.txt").write_text("Opening\n445", encoding="utf-16")
    (tmp_path / "b.txt").write_text("11")
    monkeypatch.setattr(QFileDialog, "getOpenFileName", lambda *_: (str(tmp_path / "a.txt"), ""))
    press(window, Qt.Key.Key_O, CONTROL)
    assert text_of(window) == "445" and "title" in window.panel.message.text()
    data = QMimeData()
    data.setUrls([QUrl.fromLocalFile(tmp_path / "b.txt")])
    window.dropEvent(QDropEvent(QPointF(), Qt.DropAction.CopyAction, data, LEFT, CONTROL))
    assert text_of(window) == "11"


@pytest.mark.parametrize(
    ("text", "message"), [("<b>4", "'<' is not a column"), ("4444444", "full"), (" ", "no text")]
)
def test_bad_input_leaves_the_position(window, text, message):
    before = window.document.node
    paste(window, text)
    assert window.document.node is before and message in window.panel.message.text()


def test_edit_mode(window, until):
    paste(window, "44")
    press(window, Qt.Key.Key_E, CONTROL)
    click_cell(window, 0, 0)
    press(window, Qt.Key.Key_Return)
    assert "floats" in window.panel.message.text() and window.panel.editor
    press(window, Qt.Key.Key_Z, CONTROL)
    click_cell(window, 5, 0)
    press(window, Qt.Key.Key_Return)
    assert text_of(window).endswith("/...O.../X..X...")
    until(lambda: window.analyser.analysis)
    press(window, Qt.Key.Key_E, CONTROL)
    click_cell(window, 5, 6)
    press(window, Qt.Key.Key_Escape)
    assert text_of(window).endswith("/X..X...") and window.analyser.is_on


def test_the_selector_and_its_generated_forms(window, until):
    selector = window.desk.selector
    choose(selector.agent_box, "alphabeta")
    selector.agent_form.fields["depth"].setValue(3)
    until(lambda: "3 moves ahead" in window.place("analyse").candidates.whose.text())
    choose(selector.game_box, "connect")
    selector.game_form.fields["columns"].setValue(9)
    until(lambda: len(table_of(window).moves) == 9)
    selector.game_form.fields["rows"].setValue(9)
    assert "too large" in window.panel.message.text()
    assert window.document.game.spec == "connect:columns=9"


def test_every_example_opens_and_is_drawn(window, until):
    for example in examples():
        window.desk.transfer.load_example(example)
        if not window.document.game.outcome(window.document.position):
            until(lambda: window.panel.view.scene.heat)
        assert window.document.position == window.document.game.parse(example.position)
        assert not window.grab().isNull()


def test_the_window_remembers(window, open_window):
    paste(window, "4453")
    window.commands["Light theme"].trigger()
    choose(window.desk.selector.agent_box, "rules")
    window.here.panels.docks["notes"].close()
    window.here.panels.addDockWidget(
        Qt.DockWidgetArea.LeftDockWidgetArea, window.here.panels.docks["candidates"]
    )
    window.close()
    again = open_window()
    docks = again.here.panels.docks
    assert (text_of(again), again.appearance.theme.name, again.analyser.agent_spec) == (
        "4453",
        "light",
        "rules",
    )
    assert docks["notes"].isHidden()
    assert (
        again.here.panels.dockWidgetArea(docks["candidates"])
        == Qt.DockWidgetArea.LeftDockWidgetArea
    )
    again.commands["Reset the panels"].trigger()
    assert docks["notes"].isVisible()


def test_a_column_is_as_wide_as_its_largest_count(window, until):
    analysis, table = search_to_the_end(window, until), table_of(window)
    many = replace(analysis.candidates[0], visits=1_928_319_782)
    table.show_analysis(window.document.game, replace(analysis, candidates=(many,)))
    assert table.texts(columns.VISITS) == ["1,928,319,782"] and not cut_off_texts(window)


def test_a_paste_that_changes_the_game_keeps_the_rules_last_chosen_for_it(window):
    window.desk.selector.choose_game("blocks:hold=true,preview=5")
    window.desk.transfer.load_text("4453")
    assert window.document.game.name == "connect4"
    window.desk.transfer.load_text("v115@9gF8DeF8DeF8DeF8NeAgH")
    assert (window.document.game.settings.hold, window.document.game.settings.preview) == (True, 5)
