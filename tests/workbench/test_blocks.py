"""Falling blocks in the window: analysing, watching and playing in real time."""

import re

import pytest
from PIL import Image
from PySide6.QtCore import QRectF, Qt
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QApplication

from engines.game import Step
from tests.engines.test_blocks import GAME, SPIN
from tests.workbench.test_window import CONTROL, click_cell, paste, press, text_of
from workbench.control import game_loop
from workbench.games.blocks.art import COLOURS
from workbench.games.blocks.reasons import reasons
from workbench.games.columns import MOVE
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


def click(window, qtbot, job):
    button = getattr(window.place("analyse").toolbar, f"{job}_button")
    QTest.mouseClick(button, Qt.MouseButton.LeftButton)
    qtbot.wait(1)


def drop(window, count):
    for _ in range(count):
        press(window, Key.Key_Space)


def cells(table):
    rows, columns = table.model().rowCount(), table.model().columnCount()
    return [table.text_at(row, column) for row in range(rows) for column in range(columns)]


def pixels_of(widget, piece):
    """How many have the piece's full colour."""
    picture = Image.fromqpixmap(widget.grab()).convert("RGB")
    counts = {"#{:02x}{:02x}{:02x}".format(*rgb): n for n, rgb in picture.getcolors(1 << 24)}
    return counts.get(COLOURS[piece], 0)


def test_placements_are_pictures_with_a_players_words(window, qtbot):
    window.resize(1280, 720)
    qtbot.wait(50)
    table, view = window.place("analyse").candidates.table, window.panel.view
    assert cells(table)[:3] == ["T, columns 2–4", "-99.1", "Double"]
    assert pixels_of(table, "T") > 400
    assert view.board_painter.board_box(QRectF(view.rect())).height() > 0.9 * view.height() > 396
    assert table.texts("feature/eroded_cells")[0] == "8 (+18.5)"
    aims = dict(reasons(table.candidates[0].details))
    assert next(iter(aims)) == "Avoiding holes" and round(aims["Clears and attack"]) == 19
    assert len(set(table.texts(MOVE))) > 10


@pytest.mark.parametrize(
    ("text", "played", "better", "reason"),
    [
        ("XX________ OI", "O-spawn-1-1", "O-spawn-2-0", "This leaves a hole."),
        ("XXXXXXXX__ OI", "O-spawn-0-1", "O-spawn-8-0", "Missed a chance to clear 1 line."),
        ("XX________/_X________ OI", "O-spawn-0-2", "O-spawn-2-0", "This buries a hole deeper."),
        (
            "empty IO",
            "I-right-1-2",
            "I-spawn-1-0",
            "This leaves a deep gap that only an I can fill.",
        ),
        (
            "XX________ OI",
            "O-spawn-0-1",
            "O-spawn-8-0",
            "This builds the stack higher than it need be.",
        ),
        ("XX________ OI", "O-spawn-5-0", "O-spawn-2-0", "This makes the top of the stack bumpy."),
        (
            "XX________/X_________ LI",
            "L-spawn-8-0",
            "L-spawn-2-0",
            "Missed a chance to get rid of a hole.",
        ),
        (
            "___XXX____/" * 17 + "___XXX____ OI",
            "O-spawn-4-18",
            "O-spawn-0-0",
            "This ends the game.",
        ),
    ],
)
def test_faults_are_told_plainly(text, played, better, reason):
    position = GAME.parse(text)
    lines = [[GAME.parse_move(position, move)] for move in (played, better)]
    assert all(move in GAME.legal_moves(position) for (move,) in lines)
    assert GAME.presentation.reason(position, *lines).text == reason


def test_a_review_shows_both_placements_and_no_notation(open_window, qtbot, until):
    position = GAME.parse("XX________ OI")
    move = GAME.parse_move(position, "O-spawn-1-1")
    steps = [Step(None, position), Step(move, GAME.play(position, move))]
    window = open_window(Study.from_steps(GAME, steps))
    page = window.place("analyse")
    click(window, qtbot, "review")
    until(lambda: page.report.table.mistakes and not page.review.task.is_busy)
    page.review.show_move(page.report.table.mistakes[0].node)
    until(lambda: len(window.panel.view.scene.tags) == 2)
    told = window.panel.message.text()
    assert told.startswith("The O went into columns 2–3") and "This leaves a hole." in told
    picture = Image.fromqpixmap(window.panel.view.grab()).convert("RGB")
    seen = {"#{:02x}{:02x}{:02x}".format(*rgb) for _, rgb in picture.getcolors(1 << 24)}
    assert {tag.colour(window.panel.view.theme) for tag in window.panel.view.scene.tags} <= seen
    assert pixels_of(page.report.table, "O") > 300
    page.panels.bring_up("moves")
    window.panel.pin_line((move,))
    qtbot.wait(100)
    texts = [*cells(page.candidates.table), *cells(page.report.table), *cells(page.moves.table)]
    assert "Better: the O in" in " ".join(texts)
    assert not re.search(r"O-[a-z]+-", " ".join([*texts, told, window.panel.line_bar.text.text()]))


def test_false_starts_leave_no_tabs_and_real_games_stay(window, qtbot):
    paste(window, "empty seed=1")
    document = window.document
    click(window, qtbot, "play")
    for _ in range(4):
        drop(window, 3)
        abandoned = document.study
        press(window, Key.Key_F12)
        qtbot.wait(1)
        assert (len(document.tabs), document.position.placed) == (1, 0)
    document.undo()
    assert document.study is abandoned and document.position.placed == 3
    click(window, qtbot, "play")
    assert document.study is abandoned and window.desk.game_loop.is_playing
    for key in [Key.Key_Left, Key.Key_Right] * 4:
        for _ in range(5):
            press(window, key)
        drop(window, 1)
    assert document.position.placed == 11 and not window.desk.game_loop.is_over
    press(window, Key.Key_F12)
    assert [tab.study for tab in document.tabs] == [abandoned, document.study]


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
    window.commands["Copy it to share"].trigger()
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
    assert "blunder" in window.place("analyse").report.sides[1][2].text()
    press(window, Key.Key_End)
    press(window, Key.Key_Left)
    click(window, qtbot, "play")
    assert window.desk.game_loop.is_playing and window.document.position.placed > 5
    press(window, Key.Key_Escape)
    press(window, Key.Key_Home)
    assert window.document.node.parent is None


def test_watching_an_agent(window, qtbot, until, monkeypatch):
    monkeypatch.setattr(game_loop, "_KEPT_MOVES", 10)
    click(window, qtbot, "watch")
    window.desk.seats.dialog.start_button.click()
    until(lambda: window.isActiveWindow() or window.activateWindow())
    for _ in range(9):
        press(window, Key.Key_Plus)
    until(lambda: window.document.position.placed > 50)
    assert len(window.document.node.line()) <= 21
    press(window, Key.Key_Escape)
    placed = window.document.position.placed
    qtbot.wait(100)
    press(window, Key.Key_N)
    until(lambda: window.document.position.placed > placed)
    qtbot.wait(100)
    assert window.document.position.placed == placed + 1
    start(window, qtbot)
    press(window, Key.Key_Minus)
    press(window, Key.Key_F12)
    position = window.document.position
    assert (position.rows, position.lines, position.score, window.desk.game_loop.is_playing) == (
        (),
        0,
        0,
        True,
    )
    until(lambda: window.document.position.placed > 2)
    click(window, qtbot, "play")
    assert window.desk.game_loop.humans and window.document.position.placed == 0
    assert ("Space", "Hard drop") in window.panel.view.scene.stint.keys
    drop(window, 1)
    assert window.document.position.placed == 1 and len(window.document.tabs) == 1


def test_the_command_line(cli, qapp, tmp_path):
    result = cli("match", "blocks", "heuristic", "--games", 2, "--max-pieces", 500, "--json")
    assert (result.records[0]["capped"], "cut off" in result.err) == (2, True)
    assert (
        cli("analyze", "blocks", SPIN, "--json").records[0]["candidates"][0]["keys"][-1] == "drop"
    )
    assert cli("analyze", "blocks", SPIN).out.splitlines()[2].split()[1] == "T-reverse-2-1"
    assert cli("export", "blocks", "--plies", 4, "--out", tmp_path / "g.gif").status == 0
    with Image.open(tmp_path / "g.gif") as film:
        assert film.n_frames > 16
