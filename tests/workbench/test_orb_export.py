"""Exporting an orb path: the dialog, the animation and the sheet."""

import random
from itertools import groupby, pairwise

import pytest
from PIL import Image
from PySide6.QtCore import QPointF, QRectF, Qt
from PySide6.QtGui import QPainterPath, QPainterPathStroker
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QAbstractButton, QApplication

from benchmarks.cut_off import cut_off_texts
from engines import make_game
from engines.game import Step
from engines.orbs.goals import read_goals
from engines.orbs.legs import stages_of
from tests.agents.test_orb_solvers import RICH
from tests.engines.test_screenshots import GAME
from tests.workbench.test_orbs import BOARD, LOOP, analysed, pick
from tests.workbench.test_studying import click
from tests.workbench.test_window import LEFT, press
from workbench.games.animation import Animation
from workbench.games.export import Camera
from workbench.games.orbs.controls import OrbControls
from workbench.games.orbs.stages import panels_of
from workbench.games.orbs.tray import Tray
from workbench.study.tree import Study
from workbench.ui.analyse.export_dialog import ExportDialog
from workbench.ui.analyse.export_subject import Kind
from workbench.widgets.pictures import draw_image
from workbench.widgets.theme import DARK

# This path's four fire orbs line up only after a fall.
LATE_BOARD, LATE_PATH = GAME.parse("GLRRHLGDHDHHDBLLDBGHRRLRDRBLGR"), (22, 21)


@pytest.fixture
def window(open_window, until):
    opened = open_window(Study.new(GAME, 4))
    until(lambda: opened.analyser.analysis and not opened.analyser.is_searching)
    return opened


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
    short = LOOP.partition("|7")[0]
    assert cli("export", "orbs", short, "--out", folder, "--width", 240).status == 0
    assert {file.name for file in folder.glob("path*.png")} == {"path01.png", "path99.png"}
    assert cli("export", "orbs", LOOP, "--out", tmp_path / "nowhere" / "a.gif").status == 2
    next(Animation(GAME, GAME.read(LOOP).steps, DARK).write(tmp_path / "unfinished"))
    assert {file.name for file in tmp_path.iterdir()} <= {"out", "home"}


def test_a_sheet_says_which_goals_are_met(cli, qapp, tmp_path):
    agent, out = "beam:goals=[cross:heart,square:wood]", tmp_path / "s.svg"
    assert cli("export", "orbs", RICH, "--sheet", "--agent", agent, "--out", out).status == 0
    text = out.read_text("utf-8")
    assert "✓ Cross, heart" in text and "✗ Square, wood (impossible)" in text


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
