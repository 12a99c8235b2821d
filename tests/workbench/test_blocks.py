"""Falling blocks in the window: analysing, watching and playing in real time."""

import pytest
from PIL import Image
from PySide6.QtCore import Qt
from PySide6.QtWidgets import QApplication

from tests.engines.test_blocks import GAME, SPIN
from tests.workbench.test_studying import type_agent
from tests.workbench.test_window import CONTROL, click_cell, paste, press, text_of
from workbench.control import game_loop
from workbench.study.tree import Study

Key = Qt.Key


@pytest.fixture
def window(open_window, until):
    opened = open_window(Study.from_reading(GAME, GAME.read(SPIN)))
    until(lambda: opened.analyser.analysis)
    return opened


def best(window):
    analysis = window.analyser.analysis
    return analysis and GAME.move_text(analysis.candidates[0].move)


def start(window, qtbot):
    press(window, Key.Key_P)
    qtbot.wait(1)


def test_weights_are_edited_live_and_a_click_plays_the_best_placement_there(window, until):
    fields = window.desk.selector.agent_form.fields
    assert best(window) == "T-reverse-2-1"
    assert window.panel.view.scene.heat.marks[0].details["feature/eroded_cells"] == 8
    fields["landing_height"].setValue(90)
    until(lambda: best(window) not in (None, "T-reverse-2-1"))
    fields["weights"].setCurrentText("bcts")
    until(lambda: best(window) == "T-reverse-2-1")
    assert fields["landing_height"].value() == -12.63
    click_cell(window, 23, 2)
    assert window.document.position.lines == 2
    for beat in range(count := len(window.panel.view.beats)):
        window.panel.view.hold_at((beat + 0.5) / count)
        window.panel.view.grab()
    assert window.panel.replay.caption.text() == "The full rows clear"


def test_painting_the_queue_and_fumens(window):
    press(window, Key.Key_E, CONTROL)
    click_cell(window, 21, 9)
    queue = window.panel.editor.fields["Queue"]
    queue.textEdited.emit("sq")
    assert "'Q'" in window.panel.message.text() and not window.panel.editor.done_button.isEnabled()
    queue.textEdited.emit("sz")
    press(window, Key.Key_Return)
    assert text_of(window) == "XX_______X/X___XXXXXX/XX_XXXXXXX SZ"
    window.document.play(GAME.legal_moves(window.document.position)[0])
    rows = window.document.position.rows
    window.commands["Copy to share"].trigger()
    paste(window, QApplication.clipboard().text())
    press(window, Key.Key_Right)
    assert (
        QApplication.clipboard().text().startswith("v115@")
        and window.document.position.rows == rows
    )


def test_a_person_plays_in_real_time_and_reviews_the_game(window, qtbot, until):
    paste(window, "empty OITL")
    start(window, qtbot)
    for key in [Key.Key_Left] * 9 + [Key.Key_Space, Key.Key_Up] + [Key.Key_Right] * 9:
        press(window, key)
    controller = window.panel.view.scene.controller
    y = controller.falling.y
    until(lambda: controller.falling.y < y)
    press(window, Key.Key_Escape)
    assert not window.desk.game_loop.is_playing and window.document.position.placed == 1
    press(window, Key.Key_E, CONTROL)
    press(window, Key.Key_Escape)
    assert window.panel.editor is None and not window.desk.game_loop.is_playing
    press(window, Key.Key_Escape)
    press(window, Key.Key_Space)
    assert window.document.position.rows == ("OO_______I",) * 2 + ("_________I",) * 2
    while not window.desk.game_loop.is_over:
        press(window, Key.Key_Space)
    press(window, Key.Key_R)  # The keys are the window's again, so this reviews.
    until(lambda: window.document.node.grade and not window.place("analyse").review.task.is_busy)
    assert "blunder" in window.place("analyse").review.summary.text()
    press(window, Key.Key_Left)
    start(window, qtbot)
    press(window, Key.Key_Escape)
    press(window, Key.Key_Home)
    assert window.document.node.parent is None


def test_watching_an_agent(window, qtbot, until, monkeypatch):
    monkeypatch.setattr(game_loop, "_KEPT_MOVES", 10)
    window.layouts.bring_up("play")
    type_agent(window, window.play.pickers[1], "heuristic")
    start(window, qtbot)
    for _ in range(9):
        press(window, Key.Key_Plus)
    until(lambda: window.document.position.placed > 50)
    assert len(window.document.node.line()) <= 21
    press(window, Key.Key_M)
    placed = window.document.position.placed
    qtbot.wait(100)
    press(window, Key.Key_Space)
    until(lambda: window.document.position.placed > placed)
    qtbot.wait(100)
    assert window.document.position.placed == placed + 1
    press(window, Key.Key_Minus)
    press(window, Key.Key_F12)
    position = window.document.position
    assert (position.rows, position.lines, position.score, window.desk.game_loop.is_playing) == (
        (),
        0,
        0,
        True,
    )


def test_the_command_line(cli, qapp, tmp_path):
    result = cli("match", "blocks", "heuristic", "--games", 2, "--max-pieces", 500, "--json")
    assert (result.records[0]["capped"], "cut off" in result.err) == (2, True)
    assert (
        cli("analyze", "blocks", SPIN, "--json").records[0]["candidates"][0]["keys"][-1] == "drop"
    )
    assert cli("export", "blocks", "--plies", 4, "--out", tmp_path / "g.gif").status == 0
    with Image.open(tmp_path / "g.gif") as film:
        assert film.n_frames > 16
