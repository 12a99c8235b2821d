"""The orb puzzle in the window and on the command line."""

import numpy as np
import pytest
from PIL import Image
from PySide6.QtCore import QPoint, QPointF, QRect, QRectF, Qt
from PySide6.QtGui import QImage
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QApplication, QInputDialog, QMenu

from agents import Budget
from benchmarks.cut_off import cut_off_texts
from engines import make_game
from engines.orbs.board import waves
from engines.orbs.legs import stages_of
from engines.support.pictures import open_picture
from tests.agents.test_orb_solvers import RICH
from tests.engines.test_screenshots import GAME, PAINTS, phone_screen
from tests.workbench.test_studying import click
from tests.workbench.test_window import CONTROL, LEFT, click_cell, press, text_of
from workbench.games.orbs.controls import OrbControls
from workbench.games.orbs.teams import Teams
from workbench.study.file import read_study, write_study
from workbench.study.tree import Study

BOARD = GAME.start(4)
ODD = GAME.parse("H" + "RBGLD" * 5 + "RBGL")
LOOP = f"?patt={BOARD.orbs}&replay=0|1|7|6|0|1|2"


@pytest.fixture
def window(open_window, until):
    opened = open_window(Study.new(GAME, 4))
    until(lambda: opened.analyser.analysis and not opened.analyser.is_searching)
    return opened


def drag(widget, *points):
    QTest.mousePress(widget, LEFT, pos=points[0].toPoint())
    for point in points[1:]:
        QTest.mouseMove(widget, point.toPoint())
    QTest.mouseRelease(widget, LEFT, pos=points[-1].toPoint())


def test_drag_an_orb_and_compare_with_the_solver(window, until, tmp_path):
    view, best = window.panel.view, window.analyser.analysis.candidates[0]
    assert 2 < len(view.scene.heat.marks) < 7
    row, column = BOARD.cell(best.move[0])
    table = window.place("analyse").candidates.table
    assert table.texts("move")[0] == f"Row {row + 1}, column {column + 1}"
    click_cell(window, 0, 0)
    assert window.document.node.move is None
    drag(view, *map(view.centre_of, [(0, 0), (0, 3), (2, 3), (1, 3)]))
    assert window.document.node.move == (0, 1, 2, 3, 9)
    assert table.excuse.startswith("The path has been played.")
    assert not view.beats[int(view.progress * len(view.beats) + 0.01)].is_drag
    assert GAME.result_text(BOARD, best.move) in window.panel.message.text()
    window.place("analyse").review.toggle()
    until(lambda: window.document.node.grade)
    assert window.document.node.grade.better == best.move
    write_study(tmp_path / "s.plyscope", window.document.study)
    assert read_study(tmp_path / "s.plyscope").root.finding.analysis.candidates[0] == best


def test_step_through_the_swaps_and_the_combos(window):
    stages = stages_of(BOARD, window.analyser.analysis.candidates[0].move)
    press(window, Qt.Key.Key_Return)
    replay, captions, pictures = window.panel.replay, [], set()
    replay.slider.setValue(1)
    while window.panel.view.progress < 1:
        press(window, Qt.Key.Key_Period)
        captions.append(replay.caption.text())
        pictures.add(Image.fromqpixmap(window.panel.view.grab()).tobytes())
    dragging = [f"Stage {n} of {len(stages)}" for n, cells in enumerate(stages, 1) for _ in cells]
    assert captions[1 : len(dragging) + 1] == dragging and len(pictures) == len(captions)
    assert sum(caption.startswith("Combo") for caption in captions) == BOARD.bound


def test_paint_a_board_and_keep_it_when_a_rule_changes(window):
    press(window, Qt.Key.Key_E, CONTROL)
    click(window.panel.editor.brushes.button(6))
    click_cell(window, 0, 1)
    press(window, Qt.Key.Key_Return)
    assert text_of(window) == BOARD.with_orb(1, "J").orbs
    window.desk.selector.game_form.fields["cascades"].click()
    assert window.document.game.spec == "orbs:cascades=false"
    assert text_of(window) == BOARD.with_orb(1, "J").orbs


def test_paste_a_screenshot_fix_a_cell_and_move_the_frame(open_window, tmp_path):
    window = open_window()
    phone_screen(ODD, paints=PAINTS | {"H": "#bbb"}).save(tmp_path / "s.png")
    QApplication.clipboard().setImage(QImage(str(tmp_path / "s.png")))
    press(window, Qt.Key.Key_V, CONTROL)
    pane = window.panel.screenshot
    assert pane.isVisible() and window.panel.view.scene.doubtful == [(0, 0)]
    assert "row 1, column 1" in window.panel.message.text()
    QTest.mouseClick(pane.view, LEFT, pos=pane.view.cell_box((0, 0)).center().toPoint())
    menu = pane.findChild(QMenu)
    next(action for action in menu.actions() if action.text() == "Heart").trigger()
    menu.close()
    assert window.document.position == ODD and not window.panel.view.scene.doubtful
    cell = pane.view.cell_box((2, 2))
    drag(pane.view, cell.center(), cell.center() + QPoint(0, round(cell.height())))
    assert text_of(window)[:24] == ODD.orbs[6:]

    Image.new("RGB", (300, 300)).save(tmp_path / "black.png")
    before = window.document.position
    window.desk.transfer.load_file(tmp_path / "black.png")
    assert "No orb board" in window.panel.message.text() and window.document.position == before
    assert not window.panel.view.isVisible() and window.analyser.analysis is None
    before, corners = pane.view.handles, pane.view.corners
    drag(pane.view, before[0], before[0] + QPoint(30, 20))
    assert np.isclose(pane.view.corners, corners).all(axis=1).tolist() == [False, True, True, True]
    assert not window.panel.view.isVisible() and pane.view.handles[1:] == before[1:]
    click(pane.read_button)
    assert window.panel.view.isVisible() and len(window.panel.view.scene.doubtful) == 30
    assert window.panel.message.text() == "Check the 30 doubtful cells, which are marked"


def test_the_board_is_large_and_nothing_is_cut_off(window, until):
    window.resize(1280, 720)
    window.analyser.set_budget(Budget(100_000))  # Without a limit, the beam widens for long.
    window.analyser.set_agent("beam:goals=[square:any,connected:any:5:first]")
    analysed(window, until)
    view = window.panel.view
    assert view.board_painter.board_box(QRectF(view.rect())).width() >= 480
    assert not cut_off_texts(window)


def test_the_command_line_reads_screenshots(cli, tmp_path):
    phone_screen(ODD, paints=PAINTS | {"H": "#bbb"}).save(tmp_path / "s.jpg")
    result = cli("analyze", "orbs", tmp_path / "s.jpg", "--json", "--top", 3)
    assert "doubtful" in result.err and result.records[0]["position"][1:] == ODD.orbs[1:]
    best = result.records[0]["candidates"][0]
    shown = cli("show", "orbs", tmp_path / "s.jpg", "--play", best["move"], "--json").records[0]
    assert (shown["legal"], shown["over"], shown["points"]) == (None, True, best["combos"])
    assert len(best["path"]) == best["steps"] + 1
    assert "picture" in cli("show", "connect4", tmp_path / "s.jpg").err


def analysed(window, until):
    until(lambda: window.analyser.analysis and not window.analyser.is_searching)
    return window.analyser.analysis.candidates[0].details


def pick(chip, *titles):
    (menu := chip.menu()).aboutToShow.emit()
    for title in titles:
        # In PySide 6.8, asking an action for its menu would hand that menu to Python to delete.
        inner = [each for each in menu.findChildren(QMenu) if each.title() == title]
        action = next(each for each in menu.actions() if each.text() == title)
        menu = inner[-1] if inner else action.trigger()


def test_goals_are_chips_and_teams_are_kept(window, until, open_window, monkeypatch):
    window.desk.transfer.load_text(RICH)
    chips, teams = window.part(OrbControls).chips, window.part(Teams)
    pick(chips.add_button, "Cross", "Cross, heart")
    pick(chips.add_button, "Square", "Square, wood")
    pick(chips.add_button, "Colours", "fire")
    pick(chips.chips[2], "And water")
    pick(chips.chips[2], "Make it the top goal")
    assert analysed(window, until)["goals_met"] == "colours:fire+water cross:heart"
    assert [chip.text()[0] for chip in chips.chips] == ["✓", "✓", "✗"]
    assert "impossible" in chips.chips[2].text() and "needs 9 wood" in chips.chips[2].toolTip()
    assert "combos, the most possible" in window.place("analyse").candidates.finding.text()
    pick(chips.chips[2], "Remove")
    monkeypatch.setattr(QInputDialog, "getText", lambda *_: ("<b>火</b>, & co", True))
    click(teams.save_button)
    click(window.part(OrbControls).easy_box)
    assert window.analyser.agent_spec == "beam:goals=[colours:fire+water,cross:heart],easy=true"
    window.close_without_asking()
    again = open_window(Study.new(GAME, 4)).part(OrbControls)
    for index, count in ((0, 0), (1, 2)):
        again.teams.box.setCurrentIndex(index)
        again.teams.box.activated.emit(index)
        assert len(again.chips.chips) == count
    assert again.teams.box.currentText() == "<b>火</b>, & co"


def test_hazards_are_clicked_on_and_bind_the_solver_and_the_mouse(window, until):
    tools, view = window.part(OrbControls).hazards, window.panel.view
    assert not tools.buttons["end"].isVisible() and tools.buttons["blocked"].text() == "Tape"
    tools.preset_box.setCurrentIndex(1)
    for kind, cells in (("start", [(0, 0), (2, 0)]), ("blocked", [(2, 2), (1, 1), (1, 1)])):
        click(tools.buttons[kind])
        for cell in cells:
            click_cell(window, *cell)
    assert text_of(window) == f"{BOARD.orbs} start=12 blocked=14"
    assert len(list(window.document.study.root.subtree())) == 2
    assert analysed(window, until)["arrows"].startswith("r3c1")
    click(tools.buttons["blocked"])
    drag(view, *map(view.centre_of, [(0, 0), (0, 2)]))
    assert window.document.node.move is None
    drag(view, *map(view.centre_of, [(2, 0), (2, 4)]))
    assert window.document.node.move == (12, 13)
    window.document.back()
    click(tools.clear_button)
    assert window.document.position == BOARD


def test_practice_lets_go_when_the_time_is_up_and_then_compares(window, until):
    practice, view = window.part(OrbControls).practice, window.panel.view
    practice.seconds_box.setValue(1)
    click(practice.start_button)
    board = window.document.position
    assert not waves(board.orbs, True) and window.analyser.veil and practice.clock.isVisible()
    QTest.mousePress(view, LEFT, pos=view.centre_of((0, 0)).toPoint())
    QTest.mouseMove(view, view.centre_of((0, 3)).toPoint())
    on_board = view.board_painter.board_box(QRectF(view.rect())).toRect()
    assert practice.clock.parent() is view and on_board.contains(practice.clock.geometry())
    until(lambda: practice.clock.seconds < 1 or window.document.node.move)
    until(lambda: "The solver" in window.panel.message.text())
    QTest.mouseRelease(view, LEFT)
    assert window.document.node.move == (0, 1, 2, 3) and "in 1.0 s" in window.panel.message.text()
    window.document.back()
    assert window.analyser.analysis.candidates[0].score.value >= board.bound - 1


def test_the_json_of_goals(cli):
    (found,) = cli(
        "analyze", "orbs", RICH, "--agent", "beam:goals=[row:fire,row:wood]", "--json"
    ).records
    best = found["candidates"][0]
    assert best["goals_met"] == ["row:fire"] and "needs 6 wood" in found["impossible/row:wood"]
    shown = cli("show", "orbs", RICH, "--play", best["arrows"], "--json").records[0]
    assert shown["points"] == best["combos"] and best["turns"] == best["arrows"].count(" ") - 1


@pytest.mark.parametrize("text", [BOARD.orbs, "RBGLDHJPXM" * 3, GAME.start(8).orbs + "RBGLDH" * 2])
@pytest.mark.parametrize("theme", ["dark", "light"])
def test_our_own_exports_are_read(cli, qapp, tmp_path, text, theme):
    for name, more in (("plan.png", []), ("sheet.png", ["--sheet"]), ("all", ["--speed", 10])):
        arguments = "--agent", "beam:width=300", "--theme", theme, "--out", tmp_path / name
        assert cli("export", "orbs", text, *arguments, *more).status == 0
    assert Image.open(tmp_path / "sheet.png").size == (1080, 1920)
    for name in ("plan.png", "sheet.png", "all/initBoard.png", "all/path01.png", "all/path.gif"):
        assert GAME.see(open_picture(tmp_path / name)).position.orbs == text, name


def test_either_side_in_the_form_changes_the_size(window):
    for field, number, size in (("rows", 6, (6, 7)), ("columns", 5, (4, 5))):
        window.desk.selector.game_form.fields[field].setValue(number)
        assert (window.document.position.rows, window.document.position.columns) == size


def test_hazards_and_a_screenshots_doubts_leave_each_other_alone(window):
    board = ODD.with_orb(29, "H")
    window.panel.screenshot.read(phone_screen(board, paints=PAINTS | {"H": "#bbb"}))
    click(window.part(OrbControls).hazards.buttons["blocked"])
    click_cell(window, 2, 2)
    assert window.panel.view.scene.doubtful == [(0, 0), (4, 5)]
    window.panel.screenshot.offer_fix((0, 0), QPoint())
    menu = window.panel.screenshot.findChild(QMenu)
    next(action for action in menu.actions() if action.text() == "Heart").trigger()
    menu.close()
    assert text_of(window).startswith("H") and text_of(window).endswith("blocked=14")
    assert window.panel.view.scene.doubtful == [(4, 5)]


def test_goals_come_back_with_the_game_and_with_a_study(window, until, tmp_path):
    window.analyser.set_agent(spec := "beam:goals=four:any,easy=true")
    analysed(window, until)
    write_study(tmp_path / "s.plyscope", window.document.study)
    window.document.open(Study.new(make_game("connect4")))
    window.document.undo()
    assert window.analyser.agent_spec == spec
    window.document.open(Study.new(GAME, 1))
    window.analyser.set_agent("beam")
    window.desk.transfer.load_file(tmp_path / "s.plyscope")
    assert window.analyser.agent_spec == spec and len(window.part(OrbControls).chips.chips) == 1


def test_practice_goes_on_with_hazards_and_counts_only_a_drag(window, until):
    controls, view = window.part(OrbControls), window.panel.view
    click(controls.practice.start_button)
    click(controls.hazards.buttons["blocked"])
    click_cell(window, 4, 4)
    click(controls.hazards.buttons["blocked"])
    assert window.analyser.veil and controls.practice.clock.isVisible()
    drag(view, *map(view.centre_of, [(0, 0), (0, 2)]))
    until(lambda: "The solver" in window.panel.message.text())
    click(controls.practice.start_button)
    window.panel.play((0, 1))
    assert not controls.practice.task.is_busy and not controls.practice.clock.isVisible()


def test_pointing_at_a_stage_shows_it_on_the_board(window):
    view = window.panel.view
    board = QRect(view.centre_of((0, 0)).toPoint(), view.centre_of((4, 5)).toPoint())
    area, before = QRectF(view.rect()), view.grab(board).toImage()
    points = (QPointF(x, y) for x in range(0, view.width(), 9) for y in range(0, view.height(), 9))
    QTest.mouseMove(
        view,
        next(p for p in points if view.board_painter.part_at(area, view.scene, p)).toPoint(),
    )
    assert view.grab(board).toImage() != before
    QTest.mouseMove(view, QPoint(1, 1))
    assert view.grab(board).toImage() == before


@pytest.mark.parametrize("other", ["backgammon", "blocks", "debate"])
def test_another_game_may_open_while_a_board_is_edited(window, other):
    click(window.part(OrbControls).hazards.buttons["blocked"])
    press(window, Qt.Key.Key_E, CONTROL)
    window.document.open(study := Study.new(make_game(other)))
    assert window.panel.editor is window.panel.tool is None
    assert window.panel.view.scene.position == study.root.position
