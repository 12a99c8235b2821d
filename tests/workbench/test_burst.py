"""Burst Chess in the window, with nothing in the window that knows of it but its painter."""

import pytest
from PySide6.QtCore import QRectF, Qt
from PySide6.QtTest import QTest

from tests.engines.test_burst import GAME, board
from tests.engines.test_contract import random_game
from tests.workbench.test_backgammon import painted_texts, reviewed
from tests.workbench.test_studying import click
from tests.workbench.test_window import (
    CONTROL,
    click_cell,
    paste,
    press,
    search_to_the_end,
    text_of,
)
from workbench.games.catalog import painter_for, view_for
from workbench.games.painter import Scene
from workbench.games.tags import Tag
from workbench.study.file import read_study, write_study
from workbench.study.tree import Study

CHAIN = board(c55=3, c56=3, c57=-3, c99=-1)


@pytest.fixture
def window(open_window):
    return open_window(Study.new(GAME))


def colour_at(view, cell):
    box = view.board_painter.cell_box(view.rect().toRectF(), cell)
    return view.grab().toImage().pixelColor((box.center() * 0.3 + box.topLeft() * 0.7).toPoint())


def test_hovering_shows_what_a_move_takes_and_its_waves_can_be_stepped(window, until):
    paste(window, CHAIN)
    search_to_the_end(window, until, 200)
    view = window.panel.view
    assert {mark.move for mark in view.scene.heat.marks} == {40, 41}
    before = colour_at(view, (4, 7)), colour_at(view, (0, 0))
    QTest.mouseMove(view, view.centre_of((4, 4)).toPoint())
    assert colour_at(view, (4, 7)) != before[0] and colour_at(view, (0, 0)) == before[1]
    click_cell(window, 4, 4)
    press(window, Qt.Key.Key_Escape)
    captions = []
    for _ in range(4):
        captions.append(window.panel.replay.caption.text())
        view.grab()
        press(window, Qt.Key.Key_Comma)
    assert captions == ["Wave 3 of 3", "Wave 2 of 3", "Wave 1 of 3", "Raise 5,5"]
    click_cell(window, 0, 0)
    assert "1,1 is empty" in window.panel.message.text()


def test_a_review_tags_its_own_best_move_and_the_players_view_is_a_switch(window, until):
    window.desk.game_loop.set_speed(99)
    window.desk.seats.begin(GAME, {1: "random", -1: "random"}, is_new=False)
    until(lambda: window.desk.game_loop.is_over or len(window.document.node.line()) > 40)
    place, view = reviewed(window, until), window.panel.view
    blunder, table = place.report.table.mistakes[0].node, place.candidates.table
    place.review.show_move(blunder)
    until(lambda: len(view.scene.tags) == 2)
    tags = {tag.text: tag.move for tag in view.scene.tags}
    assert tags == {"best": blunder.grade.better, "played": blunder.move}
    assert table.moves[0] == blunder.grade.better and "Review" in place.candidates.whose.text()
    assert {"best", "played"} <= painted_texts(view).keys()
    place.candidates.player_box.click()
    until(lambda: "saw it" in place.candidates.whose.text())
    assert table.candidates == list(blunder.reason.analysis.candidates)
    assert [(tag.text, tag.move) for tag in view.scene.tags] == [("played", blunder.move)]
    assert "best" not in painted_texts(view).keys() | painted_texts(table).keys()


@pytest.mark.parametrize(
    "text", [view_for(GAME).poster, "/".join(["1 -1 1 -1 1 -1 1 -1 1"] * 9) + " r"]
)
def test_tags_hide_no_piece_and_not_each_other(qapp, text):
    painter, area, position = painter_for(GAME), QRectF(0, 0, 620, 440), GAME.read(text).position
    pieces = [
        box.adjusted(3, 3, -3, -3)
        for box, level in zip(painter.cell_boxes(area), position.levels, strict=True)
        if level
    ]
    for move in GAME.legal_moves(position):
        tags = Tag(move, "played, best", "win"), Tag(40, "its choice", "muted")
        first, second = painter.tag_boxes(area, Scene(position, tags=tags))
        assert not any(map(first.intersects, [*pieces, second]))
        assert not any(map(second.intersects, pieces)) and area.contains(first.united(second))


def test_edit_mode_sets_levels_and_the_side_to_move(window):
    press(window, Qt.Key.Key_E, CONTROL)
    click(window.panel.editor.brushes.button(4))
    click_cell(window, 0, 1)
    QTest.keyClick(window.panel.editor.fields["To move"], Qt.Key.Key_Down)
    press(window, Qt.Key.Key_Return)
    assert text_of(window) == board("b", c33=3, c77=-3, c12=-2)


def test_a_finished_game_saves_opens_and_is_reviewed(window, cli, tmp_path):
    positions, moves = random_game(GAME, 3)
    for text in (GAME.line_text(moves), GAME.text(positions[-1])):
        paste(window, text)
        assert window.panel.turn.text().endswith("by overflow")
        write_study(tmp_path / "s.plyscope", window.document.study)
        assert read_study(tmp_path / "s.plyscope").first_shown.position == positions[-1]
    (tmp_path / "g.txt").write_text(GAME.line_text(moves[:12]))
    assert len(cli("review", tmp_path / "g.txt", "--json").records) == 12


def test_a_position_that_begins_with_a_minus_is_no_option(cli):
    assert cli("show", "burst", board(c11=-3, c22=1), "--json").records[0]["legal"] == ["2,2"]
