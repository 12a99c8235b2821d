"""The orb puzzle in the window and on the command line."""

import random
from itertools import groupby, pairwise

import numpy as np
import pytest
from PIL import Image
from PySide6.QtCore import QPoint, QPointF, QRect, QRectF, Qt
from PySide6.QtGui import QImage, QPainterPath, QPainterPathStroker
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QAbstractButton, QApplication, QInputDialog, QMenu

from benchmarks.cut_off import cut_off_texts
from engines import make_game
from engines.game import Step
from engines.orbs.board import waves
from engines.orbs.goals import read_goals
from engines.orbs.legs import stages_of
from engines.support.pictures import open_picture
from tests.agents.test_orb_solvers import RICH
from tests.engines.test_screenshots import GAME, PAINTS, phone_screen
from tests.workbench.test_studying import click
from tests.workbench.test_window import CONTROL, LEFT, click_cell, press, text_of
from workbench.games.animation import Animation
from workbench.games.export import Camera, draw_image
from workbench.games.orbs.controls import OrbControls
from workbench.games.orbs.stages import panels_of
from workbench.games.orbs.teams import Teams
from workbench.games.orbs.tray import Tray
from workbench.study.file import read_study, write_study
from workbench.study.tree import Study
from workbench.ui.analyse.export_dialog import ExportDialog
from workbench.ui.analyse.export_subject import Kind
from workbench.widgets.theme import DARK

BOARD = GAME.start(4)
ODD = GAME.parse("H" + "RBGLD" * 5 + "RBGL")
LOOP = f"?patt={BOARD.orbs}&replay=0|1|7|6|0|1|2"
# This path's four fire orbs line up only after a fall.
LATE_BOARD, LATE_PATH = GAME.parse("GLRRHLGDHDHHDBLLDBGHRRLRDRBLGR"), (22, 21)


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
        pictures.add(bytes(window.panel.view.grab().toImage().constBits()))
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


def test_the_dialog_exports_the_best_path_and_can_be_cancelled(window, save_as, until):
    window.desk.exports.animation()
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


def steps_of(board, path, game=GAME):
    return [Step(None, board), Step(path, game.play(board, path))]


@pytest.fixture
def drawn_stages(monkeypatch):
    """Each stage that is drawn: its tray, its cells and its number."""
    drawn, draw = [], Tray.draw_stage

    def noting(tray, painter, stage, number=0):
        drawn.append((tray, stage, number))
        draw(tray, painter, stage, number)

    monkeypatch.setattr(Tray, "draw_stage", noting)
    return drawn


@pytest.mark.parametrize("rules", ["", ":diagonals=true", ":rows=6,columns=7", ":rows=4,columns=5"])
def test_a_sheets_stages_are_equal_and_numbered_and_no_arrowhead_is_hidden(
    qapp, drawn_stages, rules
):
    game, closed = make_game(f"orbs{rules}"), 0
    for seed in range(40):
        board, rng = game.start(seed), random.Random(seed)
        path = (rng.randrange(len(board.orbs)),)
        for _ in range(rng.randint(1, 50)):
            around = board.neighbours(path[-1], game.settings.diagonals)
            path += (rng.choice([c for c in around if (c,) != path[-2:-1] or rng.random() < 0.1]),)
        drawn_stages.clear()
        image = draw_image(*Camera(game, DARK).sheet(steps_of(board, path, game)))
        trays, stages, numbers = zip(*drawn_stages, strict=True)
        assert [*stages] == stages_of(board, path) and numbers == (*range(1, len(stages) + 1),)
        assert len({tray.size for tray in trays}) == 1 and not trays[0].is_small
        for index, (tray, stage) in enumerate(zip(trays, stages, strict=True)):
            assert QRectF(image.rect()).contains(tray.bounds)
            assert not any(tray.bounds.intersects(other.bounds) for other in trays[:index])
            arrow, head, disc = tray.arrow(stage), QPainterPath(), QPainterPath()
            head.addPolygon(arrow.head)
            disc.addEllipse(arrow.start, *[arrow.radius + arrow.width / 4] * 2)
            stroker = QPainterPathStroker()
            stroker.setWidth(arrow.width)
            stroker.setCapStyle(Qt.PenCapStyle.FlatCap)
            # The line may meet the head only at its very end.
            line = QPainterPath(arrow.line)
            last = line.elementCount() - 1
            end, before = (QPointF(e.x, e.y) for e in map(line.elementAt, (last, last - 1)))
            line.setElementPositionAt(last, *((end + before) / 2).toTuple())
            assert not head.intersects(disc) and not head.intersects(stroker.createStroke(line))
            assert tray.box(stage[-1]).contains(arrow.head[0])
            middle = (arrow.head[0] + arrow.head[1] + arrow.head[2]) / 3
            assert image.pixelColor(middle.toPoint()).name() == "#ffffff"
            closed += stage[-1] in stage[:-1]
    assert closed > 20


def test_the_animation_opens_on_the_start_and_pauses_before_each_stage(qapp, drawn_stages):
    path = (8, 9, 15, 14, 8, 9, 10, 9)
    animation = Animation(GAME, steps_of(BOARD, path), DARK, width=400)
    camera, shots, shown = animation.camera(), animation.script(), []
    for scene, milliseconds in shots:
        drawn_stages.clear()
        camera.image(scene)
        shown.append(([(number, stage) for _, stage, number in drawn_stages], milliseconds))
    opening, *stages, _ = [(k, [ms for _, ms in g]) for k, g in groupby(shown, lambda s: s[0])]
    assert [drawn for drawn, _ in stages] == [
        [each] for each in enumerate(stages_of(BOARD, path), 1)
    ]
    for [(_, stage)], (pause, *frames) in stages:
        assert pause >= 1000 and 300 <= sum(frames) / (len(stage) - 1) <= 500
    assert opening[0] == [] and opening[1][0] >= 1500
    first = camera.image(shots[0].scene)
    area = QRectF(first.rect()).adjusted(10, 10, -10, -10)
    boxes = [camera.painter.cell_box(area, BOARD.cell(index)) for index in range(30)]
    rims = [box.center() + QPointF(0.35, 0.35) * box.width() for box in boxes]
    assert [i for i, at in enumerate(rims) if first.pixelColor(at.toPoint()).lightness() > 240] == [
        8
    ]


def test_a_goal_that_needs_a_fall_is_shown_as_it_forms(window, until, tmp_path, save_as):
    window.desk.transfer.load_text(LATE_BOARD.orbs)
    window.analyser.set_agent("beam:goals=four:fire")
    analysed(window, until)
    window.panel.pin_line((LATE_PATH,))
    chips = window.part(OrbControls).chips
    assert chips.chips[0].text() == "✓ Four, fire\nafter 1 fall"
    last = panels_of(GAME, LATE_BOARD, LATE_PATH, read_goals("four:fire"))[-1]
    assert last.formed == ({20, 21, 22, 23},)
    assert [last.board.orbs[cell] for cell in last.formed[0]] == ["R"] * 4
    sheet = save_as("s.svg")
    window.desk.exports.sheet()
    assert "Four, fire: after 1 fall" in sheet.read_text("utf-8")
    window.panel.step(1)
    captions = [beat.caption for beat in window.panel.view.beats]
    assert ("The orbs fall", "✓ Four, fire: after 1 fall") in pairwise(captions)
    pick(chips.chips[0], "In the first wave")
    assert analysed(window, until)["goals_met"] == "four:fire:first"
    assert chips.chips[0].text() == "✓ Four, fire (first wave)"


@pytest.mark.parametrize("way", ["click", "double click", "enter"])
def test_choosing_a_path_keeps_the_others_and_exports_it(window, until, way):
    window.desk.transfer.load_text(RICH)
    window.analyser.set_agent("beam:goals=[cross:heart,row:fire]")
    analysed(window, until)
    table, chips = window.place("analyse").candidates.table, window.part(OrbControls).chips
    paths, marks, size = table.moves, table.texts("goal_marks"), window.panel.view.size()
    row = next(row for row, each in enumerate(marks) if each != marks[0])
    table.scrollTo(index := table.cells.index(row, 0))
    assert not window.panel.replay.isVisible()
    QTest.mouseClick(table.viewport(), LEFT, pos=table.visualRect(index).center())
    if way == "double click":
        QTest.mouseDClick(table.viewport(), LEFT, pos=table.visualRect(index).center())
    elif way == "enter":
        press(window, Qt.Key.Key_Return)
    table.hover(-1)
    QApplication.processEvents()
    assert window.panel.replay.isVisible() == window.panel.view.is_animating == (way != "click")
    assert table.moves == paths and window.panel.view.size() == size
    assert "".join(chip.text()[0] for chip in chips.chips) == marks[row]
    click(window.place("analyse").toolbar.export_button)
    dialog = window.findChild(ExportDialog)
    assert dialog.kind is Kind.ANIMATION and dialog.subject.steps[-1].move == paths[row]
    dialog.reject()


@pytest.mark.parametrize("state", ["paused", "hidden", "starting"])
def test_export_solves_the_board(window, until, save_as, state):
    window.analyser.set_on(state != "paused")
    if state == "hidden":
        click(window.part(OrbControls).practice.start_button)
    else:
        window.desk.transfer.load_text(RICH)
    assert window.analyser.analysis is None
    window.desk.exports.ask()
    dialog, board = window.findChild(ExportDialog), window.document.position
    assert dialog.solver.is_busy and not dialog.export_button.isEnabled()
    until(dialog.export_button.isEnabled)
    assert GAME.tally(board, dialog.subject.steps[-1].move).combos >= board.bound - 1
    click(dialog.kind_buttons[Kind.SHEET])
    file = save_as("s.png")
    click(dialog.export_button)
    assert Image.open(file).size == (1080, 1920)


def test_the_dialog_may_be_closed_while_it_solves(window, until):
    window.analyser.set_on(False)
    window.desk.transfer.load_text(RICH)
    window.desk.exports.sheet()
    click(window.findChild(ExportDialog).cancel_button)
    until(lambda: not window.findChild(ExportDialog))
    assert window.panel.message.property("role") != "error"


@pytest.mark.parametrize(
    ("game", "own"), [("orbs", [Kind.SHEET]), ("connect4", []), ("backgammon", [Kind.RECORD])]
)
def test_one_dialog_previews_the_kinds_that_apply(window, until, game, own):
    window.document.open(Study.new(make_game(game)))
    texts = " ".join(action.text().replace("&", "") for action in window.commands.actions)
    assert ("a sheet" in texts, "Export the match" in texts) == (
        game == "orbs",
        game == "backgammon",
    )
    window.desk.exports.ask()
    dialog = window.findChild(ExportDialog)
    assert [*dialog.kind_buttons] == [Kind.PICTURE, Kind.ANIMATION, *own]
    for kind, each in dialog.kind_buttons.items():
        click(each)
        until(lambda: not dialog.solver.is_busy)
        assert dialog.preview.image.isNull() == (kind is Kind.RECORD) and not cut_off_texts(dialog)
        assert kind is Kind.RECORD or dialog.export_button.isEnabled()
    dialog.reject()


def test_the_board_is_large_and_nothing_is_cut_off(window, until):
    window.resize(1280, 720)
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
    assert {file.name for file in folder.iterdir()} == ours | {"sheet.png", "path99.png"}
    assert "arrows: r1c1 →1 ↓1 ←1 ↑1 →2" in (folder / "moves.txt").read_text("utf-8")
    assert "drag: right down left up right right" in (folder / "moves.txt").read_text("utf-8")
    assert cli("export", "orbs", LOOP, "--out", tmp_path / "nowhere" / "a.gif").status == 2
    next(Animation(GAME, GAME.read(LOOP).steps, DARK).write(tmp_path / "unfinished"))
    assert {file.name for file in tmp_path.iterdir()} <= {"out", "home"}


def analysed(window, until):
    until(lambda: window.analyser.analysis and not window.analyser.is_searching)
    return window.analyser.analysis.candidates[0].details


def pick(chip, *titles):
    (menu := chip.menu()).aboutToShow.emit()
    for title in titles:
        action = next(each for each in menu.actions() if each.text() == title)
        menu = action.menu() or action.trigger()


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


def test_a_sheet_says_which_goals_are_met(cli, qapp, tmp_path):
    agent, out = "beam:goals=[cross:heart,square:wood]", tmp_path / "s.svg"
    assert cli("export", "orbs", RICH, "--sheet", "--agent", agent, "--out", out).status == 0
    text = out.read_text("utf-8")
    assert "✓ Cross, heart" in text and "✗ Square, wood (impossible)" in text


@pytest.mark.parametrize("other", ["backgammon", "blocks", "debate"])
def test_another_game_may_open_while_a_board_is_edited(window, other):
    click(window.part(OrbControls).hazards.buttons["blocked"])
    press(window, Qt.Key.Key_E, CONTROL)
    window.document.open(study := Study.new(make_game(other)))
    assert window.panel.editor is window.panel.tool is None
    assert window.panel.view.scene.position == study.root.position


def test_the_command_line_solves_before_it_exports(cli, qapp, tmp_path):
    assert cli("export", "orbs", BOARD.orbs, "--sheet", "--out", tmp_path / "s.svg").status == 0
    assert f"Let go: {BOARD.bound} combos" in (tmp_path / "s.svg").read_text("utf-8")


def test_two_clicks_lead_from_home_to_the_animation(open_window, until):
    window = open_window()
    buttons = window.place("home").findChildren(QAbstractButton)
    click(next(b for b in buttons if "Solve an orb board" in b.text() + b.accessibleName()))
    click(window.place("analyse").toolbar.export_button)
    dialog = window.findChild(ExportDialog)
    until(dialog.export_button.isEnabled)
    assert dialog.kind is Kind.ANIMATION and not dialog.preview.image.isNull()
    dialog.reject()
