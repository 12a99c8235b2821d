"""Backgammon in the real window and from the command line."""

import re
from itertools import pairwise, product
from random import Random
from unittest.mock import patch

import pytest
from PIL import Image
from PySide6.QtCore import Qt
from PySide6.QtGui import QColor, QPainter
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QApplication

from benchmarks.cut_off import cut_off_texts
from engines.backgammon.board import BAR, OFF
from engines.backgammon.editing import MIDDLE_ROW, ROWS, TRAY_COLUMN, cell_of
from engines.game import Step
from tests.engines.test_backgammon import CUBELESS, GAME, MATCH, OPENING, rolled
from tests.workbench.test_studying import click
from tests.workbench.test_window import CONTROL, LEFT, choose, click_cell, paste, press, text_of
from workbench.games import columns
from workbench.games.backgammon.chances import Chances
from workbench.study.file import read_study
from workbench.study.tree import Study
from workbench.widgets.theme import DARK

Key = Qt.Key
DICE = MIDDLE_ROW, 9
RACE = "XGID=--BBCCCAA------aa-acccba--:0:0:1:00:0:0:0:0:10"


def spot(window, place):
    cell = cell_of(window.document.position.turn, place, 1) if place else (ROWS - 1, TRAY_COLUMN)
    return window.panel.view.centre_of(cell).toPoint()


def tap(window, *places):
    for place in places:
        QTest.mouseClick(window.panel.view, LEFT, pos=spot(window, place))


def drag(window, origin, target):
    view = window.panel.view
    QTest.mousePress(view, LEFT, pos=spot(window, origin))
    QTest.mouseMove(view, spot(window, target))
    assert not view.grab().isNull()
    QTest.mouseRelease(view, LEFT, pos=spot(window, target))


def push(window, label):
    click(next(b for b in window.panel.view.entry_buttons.buttons if b.text() == label))


def enter(window, play):
    for hop in play.replace("*", "").split():
        tap(window, *map(int, hop.split("/")))
    push(window, "Done")


def analysed(window, until):
    until(lambda: window.analyser.analysis and not window.analyser.is_searching)
    return window.analyser.analysis


def reviewed(window, until):
    place = window.place("analyse")
    click(place.toolbar.review_button)
    until(lambda: place.report.table.mistakes and not place.review.task.is_busy)
    return place


def board_box(window):
    view = window.panel.view
    return view.board_painter.board_box(view.rect().toRectF())


def painted_texts(widget):
    """Each with the height of its type, in pixels."""
    found, draw = {}, QPainter.drawText

    def noting(painter, *arguments):
        found[arguments[-1]] = painter.fontInfo().pixelSize()
        draw(painter, *arguments)

    if hasattr(widget, "_still"):
        widget._still.forget()
    with patch.object(QPainter, "drawText", noting):
        widget.grab()
    return found


@pytest.fixture
def board(window):
    window.resize(1280, 720)
    choose(window.desk.selector.game_box, "backgammon")
    paste(window, OPENING)
    return window


def test_a_pasted_id_shows_equities_and_goes_to_other_programs(board, until):
    table = board.place("analyse").candidates.table
    until(lambda: table.texts("depth")[:1] == ["2-ply"])
    best, second, *_ = analysed(board, until).candidates
    assert table.texts(columns.MOVE)[0] == "8/5 6/5"
    loss = best.score.value - second.score.value
    assert float(table.texts("loss")[1]) == pytest.approx(loss, abs=1e-3)
    assert next(c for c in table.columns if c.key == "depth").is_optional
    are_rough = [text.startswith("≈") for text in table.texts(columns.SCORE)]
    assert any(are_rough) and are_rough == [text != "2-ply" for text in table.texts("depth")]
    assert sum(name.startswith("roll/") for name in best.details) == 21
    board.desk.transfer.copy_for("gnubg")
    assert QApplication.clipboard().text().startswith("4HPwATDgc/ABMA:")
    paste(board, OPENING.lower())
    assert "lost its letter case" in board.panel.message.text() and text_of(board) == OPENING


@pytest.mark.parametrize("switches", [(), ("Home boards on the left", "Black at the bottom")])
def test_checkers_are_clicked_or_dragged_until_the_dice_are_picked_up(board, switches):
    before = spot(board, 6)
    for name in switches:
        board.commands[name].trigger()
    after = spot(board, 6)
    assert (after.x() < before.x() and after.y() < before.y()) == bool(switches)
    entry = board.panel.entry
    tap(board, 13)
    assert set(entry.targets(entry.held)) == {10, 9}
    tap(board, 9)
    assert entry.move == "13/9" and text_of(board) == OPENING
    push(board, "Undo")
    tap(board, 24, 24)
    assert entry.partial.hops == ((24, 21),)
    press(board, Key.Key_Z, CONTROL)
    drag(board, 8, 5)
    click_cell(board, *DICE)
    assert "1 must be played" in board.panel.message.text()
    drag(board, 13, 12)
    assert "12 point is blocked" in board.panel.message.text()
    drag(board, 6, 5)
    click_cell(board, *DICE)
    assert board.document.node.move == "8/5 6/5"


def test_entering_bearing_off_and_the_cube_by_hand(board):
    paste(board, GAME.text(rolled({BAR: 1, 6: 14}, {6: 2, 1: 13}, (5, 3))))
    tap(board, 6)
    assert "must enter first" in board.panel.message.text()
    tap(board, BAR, 17)
    press(board, Key.Key_Return)
    assert board.document.node.move == "bar/17"
    for label in ("Double", "Take", "Throw the dice"):
        push(board, label)
    assert board.document.position.cube == 2 and board.document.position.dice
    paste(board, GAME.text(rolled({2: 1, 1: 1}, {6: 15}, (6, 5))))
    tap(board, 2, OFF, 1, OFF)
    push(board, "Done")
    assert "White wins a gammon" in board.panel.turn.text() and board.panel.entry is None


def test_a_position_is_set_up(board):
    board.panel.start_editing()
    click_cell(board, *cell_of(1, 5, 2))
    press(board, Key.Key_Return)
    assert board.panel.editor and "17 checkers" in board.panel.editor.problem
    click_cell(board, *cell_of(1, 6, 3))
    board.panel.stop_editing(take_draft=True)
    assert board.document.position.white[5:7] == (2, 3)


def test_a_rollout_gives_error_bars_that_a_study_keeps(board, until, save_as):
    last = analysed(board, until).candidates[-1].move
    board.analyser.roll_out(last)

    def errors(analysis):
        return {c.move: c.stderr for c in analysis.candidates if c.stderr}

    # The error bar of two or three games can be of any size.
    until(lambda: sum((c.visits or 0) >= 30 for c in board.analyser.analysis.candidates) == 2)
    click(board.place("analyse").candidates.rollout_button)
    until(lambda: not board.analyser.is_rolling_out)
    found = errors(board.analyser.analysis)
    assert found.keys() == {"8/5 6/5", last} and all(0 < error < 0.5 for error in found.values())
    assert board.place("analyse").candidates.table.texts(columns.SCORE)[0].count("±") == 1
    path = save_as("rolled.plyscope")
    board.commands["Save"].trigger()
    stored = errors(read_study(path).first_shown.finding.analysis)
    assert stored == pytest.approx(found, abs=1e-3)


def test_a_human_plays_the_network(board, until):
    board.desk.game_loop.set_speed(99)
    board.desk.seats.begin(board.document.game, {1: "human", -1: "td"}, is_new=False)
    assert "then press Done" in board.panel.message.text()
    enter(board, "8/5 6/5")
    until(lambda: len(board.document.node.line()) == 5 and board.panel.view.scene.entry)
    push(board, "Roll")
    until(lambda: board.document.position.dice)
    assert board.document.position.turn == 1 and board.analyser.analysis is None
    assert "then press Done" in board.panel.message.text()


def test_a_match_opens_from_any_game_is_reviewed_and_exported(window, until, tmp_path, save_as):
    (path := tmp_path / "night.mat").write_text(MATCH, "utf-8")
    window.desk.transfer.load_file(path)
    press(window, Key.Key_Home)
    press(window, Key.Key_Right, CONTROL)
    assert window.document.position.score[:2] == (1, 0)
    report = reviewed(window, until).report
    listed = "\n".join(mistake.sentence for mistake in report.table.mistakes)
    assert re.search(r"Bo doubled, which is (very )?bad. Not doubling was better by 0\.", listed)
    copy = save_as("copy.mat")
    window.commands["Export the match…"].trigger()
    assert GAME.read(copy.read_text("utf-8")).steps == GAME.read(MATCH).steps
    assert "Ann Lee" in copy.read_text("utf-8")


@pytest.mark.parametrize("seed", [0, 1])
def test_the_graph_and_the_list_show_a_long_game_without_the_cube(board, until, seed):
    steps = [Step(None, CUBELESS.start(seed))] * (1 + seed)
    while len(steps) < 250:
        steps += [Step(None, start := CUBELESS.start()), *CUBELESS.random_moves(start, Random(0))]
    board.document.open(Study.from_steps(CUBELESS, steps))
    line = board.document.node.line()
    plies = board.place("analyse").evaluations.plies(line)
    assert max(after - before for before, after in pairwise(plies)) <= 5
    assert not any(CUBELESS.is_chance(line[ply].position) for ply in plies)
    board.place("analyse").bring_up("moves")
    table = board.place("analyse").moves.table
    until(lambda: len(table.rows) > 20)
    row, turns = [(index, row.turns) for index, row in enumerate(table.rows) if 0 in row.turns][-2]
    table.scrollTo(cell := table.cells.index(row, 0))
    QTest.mouseClick(table.viewport(), LEFT, pos=table.visualRect(cell).center())
    assert board.document.node.next is turns[0].main and board.document.position.dice


def test_training_shows_openings_and_weights(board, until):
    board.show_place("train")
    place = board.place("train")
    choose(place.training.game_box, "backgammon")
    for name, value in {"minutes": 0, "games": 64, "test_every": 2, "test_games": 20}.items():
        place.training.form.fields[name].setValue(value)
    click(place.training.start_button)
    until(lambda: len(board.session.rows) > 4 and place.curves_panel.board)
    board.session.stop()
    until(lambda: board.session.training is None)
    drawn = {line.metric.name for plot in place.curves_panel.shown for line in plot.lines}
    assert {"points_vs_heuristic", "bearoff_loss"} <= drawn
    place.pages.show_page("model")
    panel = place.model_panel
    until(lambda: panel.answer and panel.answer.openings)
    headings, *rows = panel.answer.openings
    assert headings[1:3] == ["Default agent", "Step 0"] and len(rows) == 15
    assert ["31", "8/5 6/5"] in [row[:2] for row in rows]
    assert any(cell != "·" for row in rows for cell in row[3:])
    panel.tabs.setCurrentWidget(panel.pictures)
    assert panel.pictures.pictures[0].title.startswith("Hidden unit") and not board.grab().isNull()


def test_the_board_is_wide_and_its_figures_have_a_panel(board, until):
    best = analysed(board, until).candidates[0]
    assert board_box(board).width() >= 640 and not cut_off_texts(board)
    texts = painted_texts(board.part(Chances))
    assert {"Gammon", f"{best.details['win']:.1%}", str(best.score)} <= texts.keys()
    assert min(texts.values()) >= 11 and "Gammon" not in painted_texts(board.panel.view)
    paste(board, RACE)
    analysed(board, until)
    assert {"No double", "Double, take", "Double, drop"} <= painted_texts(
        board.part(Chances)
    ).keys()


def test_the_played_and_the_best_play_have_arrows_and_labels(board, until):
    enter(board, "24/21 24/23")
    place = reviewed(board, until)
    place.review.show_move(place.report.table.mistakes[0].node)
    view = board.panel.view
    until(lambda: [tag.move for tag in view.scene.tags] == ["8/5 6/5", "24/23 24/21"])
    assert {"best", "played"} <= painted_texts(view).keys()
    picture = view.grab().toImage()
    for tag, rows in zip(view.scene.tags, ((0.6, 1), (0, 0.4)), strict=True):
        points = product(
            range(picture.width()), range(*(int(r * picture.height()) for r in rows), 4)
        )
        assert QColor(tag.colour(DARK)) in (picture.pixelColor(*point) for point in points)
    assert place.report.table.mistakes[0].sentence.startswith("White rolled 31 and played 24/")


def test_the_cube_is_told_in_a_players_words():
    shown, position = GAME.presentation, GAME.read(RACE).position
    doubled = GAME.play(position, "double")
    assert [shown.move_told(position, move) for move in ("double", "roll")] == [
        "White doubled",
        "White did not double",
    ]
    assert shown.move_told(doubled, "take") == "Black took the double"
    assert (shown.move_caption(doubled, "drop"), shown.move_phrase(doubled, "take")) == (
        "Drops",
        "taking",
    )


def test_review_separates_luck_from_skill(cli, write):
    records = cli("review", write("m.mat", MATCH.replace("3 point", "0 point")), "--json").records
    by_move = {record["move"]: record for record in records}
    assert by_move["8/5 6/5"]["loss"] == 0 and by_move["8/5 6/5"]["luck"] > 0.1
    assert by_move["drop"]["loss"] > 0.08 and by_move["drop"]["grade"] in ("mistake", "blunder")


def test_a_match_reports_points_a_game(cli):
    spec = "backgammon:cube=false"
    record = cli("match", spec, "td", "random", "--games", 20, "--seed", 1, "--json").records[0]
    assert record["points"] > 1.5 and 0 < record["points_stderr"] < 0.5


def test_exports(cli, qapp, tmp_path):
    for name, *options in (("a.png", OPENING), ("a.gif", "--plies", 4), ("a.mat", "--plies", 900)):
        result = cli("export", "backgammon", *options, "--agent", "td", "--out", tmp_path / name)
        assert result.status == 0
    with Image.open(tmp_path / "a.png") as still, Image.open(tmp_path / "a.gif") as moving:
        assert still.width == 900 and moving.n_frames > 4
    assert GAME.outcome(GAME.read((tmp_path / "a.mat").read_text("utf-8")).steps[-1].position)
