"""The orb puzzle in the window and on the command line."""

from itertools import pairwise

import pytest
from PIL import Image
from PySide6.QtCore import QPoint, Qt
from PySide6.QtGui import QImage
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QApplication, QMenu

from tests.engines.test_screenshots import GAME, PAINTS, phone_screen
from tests.workbench.test_studying import click
from tests.workbench.test_window import CONTROL, LEFT, click_cell, press, text_of
from workbench.games.animation import Animation
from workbench.games.orbs.path import corners
from workbench.games.theme import DARK
from workbench.study.file import read_study, write_study
from workbench.study.tree import Study
from workbench.ui.analyse.export_dialog import ExportDialog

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
    assert len({mark.heat for mark in view.scene.heat.marks}) > 5
    click_cell(window, 0, 0)
    assert window.document.node.move is None
    drag(view, *map(view.centre_of, [(0, 0), (0, 3), (2, 3), (1, 3)]))
    assert window.document.node.move == (0, 1, 2, 3, 9)
    assert f"{best.score} combos, {len(best.move) - 1} steps" in window.panel.message.text()
    window.review.toggle()
    until(lambda: window.document.node.grade)
    assert window.document.node.grade.better == best.move
    write_study(tmp_path / "s.plyscope", window.document.study)
    assert read_study(tmp_path / "s.plyscope").root.finding.analysis.candidates[0] == best


def test_step_through_the_swaps_and_the_combos(window):
    steps = len(window.analyser.analysis.candidates[0].move) - 1
    press(window, Qt.Key.Key_Return)
    replay, captions, pictures = window.panel.replay, [], set()
    replay.slider.setValue(1)
    while window.panel.view.progress < 1:
        press(window, Qt.Key.Key_Period)
        captions.append(replay.caption.text())
        pictures.add(bytes(window.panel.view.grab().toImage().constBits()))
    assert captions[steps] == f"Step {steps} of {steps}" and len(pictures) == len(captions)
    assert sum(caption.startswith("Combo") for caption in captions) == BOARD.bound


def test_paint_a_board_and_keep_it_when_a_rule_changes(window):
    press(window, Qt.Key.Key_E, CONTROL)
    click(window.panel.editor.brushes.button(6))
    click_cell(window, 0, 1)
    press(window, Qt.Key.Key_Return)
    assert text_of(window) == BOARD.with_orb(1, "J").orbs
    window.selector.game_form.fields["cascades"].click()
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
    window.transfer.load_file(tmp_path / "black.png")
    assert "No orb board" in window.panel.message.text() and window.document.position == before


def test_the_dialog_exports_the_best_path_and_can_be_cancelled(window, save_as, until):
    window.exports.animation()
    dialog, file = window.findChild(ExportDialog), save_as("best.webp")
    dialog.format_box.setCurrentText("WebP")
    dialog.width_box.setValue(200)
    click(dialog.export_button)
    click(dialog.cancel_button)
    until(lambda: not dialog.task.is_busy)
    assert not list(file.parent.glob("*best*"))
    click(dialog.export_button)
    until(lambda: "Exported best.webp" in window.panel.message.text())
    with Image.open(file) as film:
        assert (film.width, film.info["loop"]) == (200, 0) and film.n_frames > 100


def test_stretches_over_the_same_cells_lie_apart():
    points = corners([BOARD.cell(i) for i in (0, 1, 7, 6, 0, 1, 7, 6, 0, 1, 0, 7)])
    middles = [((a[0] + b[0]) / 2, (a[1] + b[1]) / 2) for a, b in pairwise(points)]
    assert len({(round(y, 2), round(x, 2)) for y, x in middles}) == len(middles)


def test_the_command_line_reads_screenshots(cli, tmp_path):
    phone_screen(ODD, paints=PAINTS | {"H": "#bbb"}).save(tmp_path / "s.jpg")
    result = cli("analyze", "orbs", tmp_path / "s.jpg", "--json", "--top", 3)
    assert "doubtful" in result.err and result.records[0]["position"][1:] == ODD.orbs[1:]
    best = result.records[0]["candidates"][0]
    shown = cli("show", "orbs", tmp_path / "s.jpg", "--play", best["move"], "--json").records[0]
    assert (shown["legal"], shown["over"], shown["points"]) == (None, True, best["combos"])
    assert len(best["path"]) == best["steps"] + 1
    assert "picture" in cli("show", "connect4", tmp_path / "s.jpg").err


@pytest.mark.parametrize("suffix", ["gif", "webp", "apng"])
def test_an_animation_begins_with_the_board_and_loops(cli, qapp, tmp_path, suffix):
    assert cli("export", "orbs", LOOP, "--out", tmp_path / f"a.{suffix}").status == 0
    with Image.open(tmp_path / f"a.{suffix}") as film:
        assert film.info["loop"] == 0 and film.n_frames > 6 * 4
        assert GAME.see(film.convert("RGB")).position == BOARD


def test_a_folder_keeps_other_files_and_a_failure_leaves_nothing(cli, qapp, tmp_path):
    (folder := tmp_path / "out").mkdir()
    (folder / "path99.png").write_text("mine")
    assert cli("export", "orbs", LOOP, "--out", folder, "--width", 240).status == 0
    ours = {"initBoard.png", "bestBoard.png", "path01.png", "path02.png", "path.gif", "moves.txt"}
    assert {file.name for file in folder.iterdir()} == ours | {"path99.png"}
    assert "drag: right down left up right right" in (folder / "moves.txt").read_text("utf-8")
    assert cli("export", "orbs", LOOP, "--out", tmp_path / "nowhere" / "a.gif").status == 2
    next(Animation(GAME, GAME.read(LOOP).steps, DARK).write(tmp_path / "unfinished"))
    assert {file.name for file in tmp_path.iterdir()} <= {"out", "home"}
