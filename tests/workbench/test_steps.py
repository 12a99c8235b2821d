"""The page Step by step, in the real window."""

import gc
import weakref

import pytest
from PySide6.QtCore import QPointF, QRectF, Qt
from PySide6.QtGui import QImage, QPainter
from PySide6.QtTest import QTest

from agents.trace import MAX, MIN, number
from benchmarks.cut_off import cut_off_texts
from engines.textbook.trees import read_tree
from tests.agents.test_textbook_traces import SEARCHER, shown
from tests.workbench.test_studying import click
from tests.workbench.test_window import LEFT, press
from workbench.games.textbook.tree_art import TreeArt
from workbench.ui.learn.side_tabs import EDIT, PSEUDOCODE, SOURCE, TABLE
from workbench.ui.places.desk import LEARN
from workbench.widgets.theme import LIGHT


def point_of(picture, name):
    """Where a click names that node, cell or arm."""
    area, view = picture.area, picture.view
    grid = (
        QPointF(x, y) for y in range(0, picture.height(), 12) for x in range(0, picture.width(), 12)
    )
    points = [p for p in grid if picture.drawing.name_at(area, view, p) == name]
    return points[len(points) // 2].toPoint()


@pytest.fixture
def world(window, until):
    def open_world(name):
        window.show_place(LEARN)
        window.here.show_page("course")
        click(window.here.course.world_buttons[name])
        panel = window.here.steps_panel
        until(lambda: panel.playback.trace and not panel.playback.is_busy)
        return panel

    return open_world


def settled(panel, until):
    until(lambda: panel.playback.trace and not panel.playback.is_busy)
    return panel.playback.trace


def cuts(trace):
    return [move for step in trace.steps[: trace.at] for move in (step.record or {}).get("cut", ())]


def test_the_page_shows_the_searchs_own_numbers(window, until, save_as):
    window.desk.transfer.load_text("44")
    press(window, Qt.Key.Key_F4, Qt.KeyboardModifier.ShiftModifier)
    panel, playback = window.place("learn").steps_panel, window.place("learn").steps_panel.playback
    panel.agent_box.choose("mcts")
    for rounds in (1, 10, 100):
        click(panel.jump_buttons[rounds])
    until(lambda: not playback.is_busy)
    panel.tabs.bar.setCurrentIndex(TABLE)
    search, rows = playback.trace.search, panel.tabs.table.rows
    assert search.root.visits == 111 and list(rows.headings) == ["Move", "N", "Q", "P", "U", "Q+U"]
    for index, child in enumerate(search.root.children):
        q, u = search.q(search.root, child), search.u(search.root, child)
        assert rows.row_at(index)[1:] == [*map(number, (child.visits, q, child.prior, u, q + u))]

    panel.tabs.bar.setCurrentIndex(SOURCE)
    for _ in range(3):
        press(window, Qt.Key.Key_Right)
    step = playback.trace.current
    assert (
        panel.heading.text() == "Simulation 112: Play out" and panel.picture.path[-1] is step.node
    )
    assert (
        panel.tabs.source.name == "search/mcts/plain.py"
        and len(panel.tabs.source.extraSelections()) > 1
    )
    until(lambda: window.document.game.outcome(panel.board.scene.position))
    press(window, Qt.Key.Key_Left)
    assert (
        panel.heading.text() == "Simulation 112: Expand"
        and window.document.position.disc_count == 2
    )

    dark = panel.tabs.source.document()
    window.commands["Light theme"].trigger()
    assert panel.tabs.source.document() is not dark
    child = playback.trace.root.children[3]
    panel.whole_box.setChecked(True)
    panel.picture.grab()
    assert len(panel.picture.drawing.layout.places) == playback.trace.size
    before = panel.picture.view.m11()
    press(window, Qt.Key.Key_Plus)
    assert panel.picture.view.m11() > before
    panel.picture.fit()
    place = panel.picture.view.map(panel.picture.drawing.box_of(playback.trace.root).center())
    QTest.mouseClick(panel.picture, LEFT, pos=place.toPoint())
    panel.picture.node_chosen.emit(child)
    assert panel.tabs.caption.text() == "After 4" and panel.board.scene.position == child.position
    file = save_as("tree.svg")
    window.commands["Export…"].trigger()
    assert "Simulation 112" in file.read_text("utf-8")
    panel.speed_slider.setValue(99)
    press(window, Qt.Key.Key_Space)
    until(lambda: playback.trace.rounds > 114)


def test_reordering_a_tree_changes_its_cuts(window, world, until):
    panel = world("tree")
    assert panel.tabs.bar.currentIndex() == PSEUDOCODE and panel.agent_box.spec == "alphabeta"
    start, end = (point_of(panel.picture, name) for name in ("d3", "d1"))
    QTest.mousePress(panel.picture, LEFT, pos=start)
    QTest.mouseMove(panel.picture, end)
    QTest.mouseRelease(panel.picture, LEFT, pos=end)
    assert cuts(settled(panel, until)) == ["c2", "c3", "d2", "d3"]
    panel.tabs.bar.setCurrentIndex(EDIT)
    editor = panel.tabs.editor
    assert editor.field.toPlainText() == "[[3,12,8],[2,4,6],[2,14,5]]"
    click(editor.buttons[1])
    assert cuts(settled(panel, until)) == []

    editor.field.setPlainText("[[5, 7], [4, 9]")
    until(lambda: "closing bracket" in editor.help.text())
    editor.field.setPlainText(typed := "[[5, 7],\n [4, 9]]")
    until(lambda: window.document.game.text(window.document.position) == "[[5,7],[4,9]]")
    assert shown(settled(panel, until), "v") == {"a1": "5", "a2": "≤ 4"}
    assert editor.field.toPlainText() == typed and not cut_off_texts(window)


def test_a_slider_runs_the_same_sweeps_again_and_a_map_can_be_drawn(window, world, until):
    panel = world("gridworld")
    click(panel.jump_buttons[1])
    assert shown(settled(panel, until))["c3"] == pytest.approx(0.76)
    before = panel.picture.grab().toImage()
    panel.dial_row.sliders["slip"].setValue(0)
    assert shown(settled(panel, until))["c3"] == pytest.approx(0.96)
    assert panel.playback.trace.rounds == 1 and panel.picture.grab().toImage() != before

    panel.tabs.bar.setCurrentIndex(EDIT)
    panel.tabs.editor.field.setPlainText("S . 5")
    until(lambda: window.document.game.settings.map == "S . +5")
    assert shown(settled(panel, until)) == pytest.approx({"a1": -0.04, "b1": 4.96})
    panel.update_box.setCurrentIndex(panel.update_box.findData("sarsa"))
    panel.update_box.activated.emit(panel.update_box.currentIndex())
    assert settled(panel, until).dials.slip == 0
    assert list(panel.dial_row.sliders) == ["alpha", "gamma", "epsilon", "slip", "step_reward"]


@pytest.mark.parametrize("name", ["tree", "gridworld", "cliff", "bandit", "tictactoe"])
def test_each_world_is_drawn_and_exported_in_large_text(window, world, until, save_as, name):
    panel = world(name)
    click(panel.jump_buttons[10])
    settled(panel, until)
    for zoom in (100, 150):
        window.appearance.set_zoom(zoom)
        until(lambda: not cut_off_texts(window))
        assert window.minimumSizeHint().width() <= window.width() == 1280
    file = save_as("steps.svg")
    window.commands["Export…"].trigger()
    assert panel.heading.text() in file.read_text("utf-8")


def test_a_users_agent_is_drawn(window, world, until, write):
    world("tree")
    window.desk.transfer.load_file(write("mine.py", SEARCHER))
    panel = window.here.steps_panel
    until(lambda: panel.agent_box.spec.endswith("mine.py"))
    click(panel.jump_buttons[100])
    assert shown(settled(panel, until), "v") == {"a1": 3, "a2": 2, "a3": 2}
    first = panel.playback.trace
    write("mine.py", SEARCHER.replace("else min", "else max"))
    until(lambda: panel.playback.trace not in (first, None))
    assert shown(settled(panel, until), "v") == {"a1": 12, "a2": 6, "a3": 14}
    panel.playback.seek(1)
    assert panel.tabs.source.lit == [5] and panel.tabs.bar.currentIndex() == SOURCE


def test_a_leaf_shows_a_long_number(qapp):
    def picture(text):
        image = QImage(600, 500, QImage.Format.Format_RGB32)
        image.fill(0)
        with QPainter(image) as painter:
            TreeArt(read_tree(text)[0], QRectF(image.rect())).draw(painter, LIGHT)
        return image

    assert picture("[-999999999,1]") != picture("[-999999990,1]")


@pytest.mark.parametrize("zoom", [100, 150, 200])
def test_on_a_projector_the_root_stays_in_view_and_the_numbers_grow(window, until, zoom):
    window.desk.transfer.load_text("44")
    press(window, Qt.Key.Key_F4, Qt.KeyboardModifier.ShiftModifier)
    panel = window.place(LEARN).steps_panel
    panel.set_up("mcts", place=(1_000, 1))
    trace = settled(panel, until)
    window.appearance.set_zoom(zoom)
    panel.picture.grab()
    picture, drawing = panel.picture, panel.picture.drawing
    assert len(picture.path) > 4 and picture.view.m11() >= 0.8 * zoom / 100
    for node in (trace.root, picture.path[-1]):
        assert picture.area.contains(picture.view.mapRect(drawing.box_of(node)))
    assert (trace.role_of(trace.root), trace.role_of(picture.path[1])) == (MAX, MIN)
    by_visits = sorted(trace.root.children, key=lambda node: node.label.figures["N"])
    widths = [drawing.edge_width(node) for node in by_visits]
    assert widths == sorted(widths) and widths[-1] > 2 * widths[0]


@pytest.mark.parametrize("tab", [PSEUDOCODE, SOURCE])
def test_the_running_line_is_in_sight(window, world, until, tab):
    panel = world("tree")
    window.appearance.set_zoom(150)
    panel.tabs.bar.setCurrentIndex(tab)
    view = panel.tabs.pseudocode if tab == PSEUDOCODE else panel.tabs.source
    assert panel.picture.hasFocus()
    for _ in range(16):
        press(window, Qt.Key.Key_Right)
        settled(panel, until)
        window.grab()
        running = view.lit[-1 if tab == PSEUDOCODE else 0]
        block = view.document().findBlockByNumber(running - 1)
        box = view.blockBoundingGeometry(block).translated(view.contentOffset())
        assert 0 <= box.center().y() <= view.viewport().height()


def test_a_long_trace_is_freed_while_hidden_and_comes_back_at_its_step(window, until):
    window.desk.selector.choose_game("cliff")
    window.show_place("learn")
    window.here.show_search()
    playback = window.here.steps_panel.playback
    window.here.steps_panel.set_up(update="q", place=(200, 3))
    until(lambda: playback.trace and not playback.is_busy)
    at, text, freed = playback.trace.at, playback.trace.current.text, weakref.ref(playback.trace)
    assert at > 10_000
    window.show_place("home")
    gc.collect()
    assert freed() is None
    window.show_place("learn")
    until(lambda: playback.trace and not playback.is_busy)
    assert (playback.trace.at, playback.trace.current.text) == (at, text)
