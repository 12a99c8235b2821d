"""Modern falling blocks in the window and on the command line."""

import json

import pytest
from PySide6.QtCore import Qt
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QInputDialog, QMessageBox

from agents import make_agent
from engines.blocks.fumen_pages import Page, encode
from engines.game import Step
from engines.support.spec import parse_spec
from tests.agents.test_perfect_clear import OPENER
from tests.agents.test_tbp import bot_spec, heard, is_gone
from tests.engines.test_blocks import GAME, MODERN, SPIN
from tests.workbench.test_blocks import cells, click, pixels_of
from tests.workbench.test_library import listed
from tests.workbench.test_window import choose, click_cell, paste, press, search_to_the_end, text_of
from workbench.games.blocks.clears_bar import ClearsBar
from workbench.games.blocks.controls import BlocksControls
from workbench.games.blocks.key_settings import KeyDialog
from workbench.games.blocks.real_time import RealTimePlay
from workbench.library import store
from workbench.library.store import Library
from workbench.study.file import read_study, write_study
from workbench.study.tree import Study

Key, SHIFT = Qt.Key, Qt.KeyboardModifier.ShiftModifier


@pytest.fixture
def window(open_window, until):
    opened = open_window(Study.new(GAME, 1))
    search_to_the_end(opened, until, 100_000)
    return opened


def settled(window, until):
    until(lambda: window.analyser.analysis and not window.analyser.is_searching)
    return window.analyser.analysis


def checked(box):
    return [box.currentData()] * (box.currentIndex() >= 0)


def test_the_presets(window, until):
    controls, seen = window.part(BlocksControls), []
    for _ in range(4):
        press(window, Key.Key_M, SHIFT)
        settled(window, until)
        game = window.document.game
        seen.append(
            (
                *checked(controls.presets),
                game.spec,
                *checked(controls.aims),
                len(window.document.position.rows),
            )
        )
    assert seen == [
        ("Modern", MODERN.spec, "attack", 0),
        ("Dig", "blocks:preview=5,hold=true,garbage=100", "dig", 9),
        ("Research", "blocks:height=10,moves=drop,pieces=uniform,preview=0", 0),
        ("Classic", "blocks", 0),
    ]


def test_a_paste_turns_on_what_it_needs_and_says_so(window, until, tmp_path):
    paste(window, "empty TIOL")
    assert (window.document.game.spec, window.analyser.agent_spec) == (
        "blocks:preview=3",
        "planner",
    )
    paste(window, f"v115@{encode([Page(GAME.parse(SPIN).rows, None, '#Q=[T](S)IOLJZSZ')])}")
    assert "hold=true, preview=7, scoring=guideline" in window.panel.message.text()
    best = settled(window, until).candidates[0]
    assert len(best.line) == 8 and "T-spin double" in best.details["clears"]
    choose(window.part(BlocksControls).presets, "Modern")
    assert window.document.game.settings.preview == 7 and "SIOLJZSZ hold=T" in text_of(window)
    choose(window.part(BlocksControls).presets, "Classic")
    (file := tmp_path / "field.txt").write_text("empty T hold=I")
    window.desk.transfer.load_file(file)
    assert window.document.game.settings.hold and "ignored" not in window.panel.message.text()


def test_stepping_through_the_line(window, until):
    paste(window, f"{SPIN}SZ hold=J b2b=1")
    line, view = settled(window, until).candidates[0].line, window.panel.view
    panel, table = window.panel, window.place("analyse").candidates.table
    assert (cells(table)[0], cells(table)[2]) == ("T, columns 2–4", "T-spin double")
    table.selected.emit(line)
    panel.animates_moves, pictures = False, [view.grab().toImage()]
    for step in range(1, 4):
        press(window, Key.Key_Right)
        assert (view.scene.position.placed, view.scene.last_move.move) == (step, line[step - 1])
        assert view.grab().toImage() not in pictures
        pictures.append(view.grab().toImage())
    press(window, Key.Key_Left)
    assert view.grab().toImage() == pictures[2] and panel.line_step == 2
    click_cell(window, 23, 2)  # This only goes back, since that board was a later one.
    assert (panel.line_step, window.document.position.placed) == (0, 0)
    table.selected.emit(line)
    press(window, Key.Key_Right)
    press(window, Key.Key_Right)
    panel.line_bar.play_button.click()
    assert [n.move for n in window.document.node.backward()] == [line[1], line[0], None]
    assert panel.line == []


def test_a_held_piece_is_drawn_once(window, qtbot, until):
    """The S is held, and no other S is in sight. A falling S would treble its pixels."""
    paste(window, "empty OITLJZ hold=S")
    view, game = window.panel.view, window.document.game
    settled(window, until)
    window.analyser.set_on(False)
    move = game.parse_move(window.document.position, "S-spawn-1-0")
    in_hold = pixels_of(view, "S")
    window.panel.pin_line((move,))
    assert 0 < pixels_of(view, "S") < 2.5 * in_hold  # with the rim and the badge of the advice
    assert pixels_of(view, "O") > 1.5 * in_hold
    window.panel.pin_line(())
    click(window, qtbot, "play")
    falling_o = pixels_of(view, "O")
    press(window, Key.Key_C)
    playing = pixels_of(view, "S"), pixels_of(view, "O")
    assert playing[1] < 0.7 * falling_o
    drop_at = window.document.node
    press(window, Key.Key_Space)
    press(window, Key.Key_Escape)
    assert window.document.node.parent is drop_at
    view.hold_at(0.01)
    assert (pixels_of(view, "S"), pixels_of(view, "O")) == playing


def test_pieces_that_nobody_knows_are_faint(window, until):
    paste(window, "empty OITLJZ hold=O")
    paste(window, "empty OOO hold=O")
    view, game, position = window.panel.view, window.document.game, window.document.position
    line = settled(window, until).candidates[0].line
    guessed = set(game.view(position).queue) - {"O"}
    assert guessed and not any(pixels_of(view, piece) for piece in guessed)
    window.panel.animates_moves = False
    window.panel.pin_line(line)
    window.panel.show_step(2)
    assert window.panel.line_step == 2 and not any(pixels_of(view, piece) for piece in guessed)


def test_perfect_clears_are_listed_with_their_chance(window, until):
    bar = window.part(ClearsBar)
    paste(window, f"{OPENER} IOL hold=T")
    assert bar.isHidden()
    choose(window.part(BlocksControls).aims, "perfect_clear")
    until(lambda: "514 of 840" in bar.summary.text())
    assert bar.summary.text().startswith("3 solutions") and bar.list.count() == 3
    QTest.mouseClick(
        bar.list.viewport(),
        Qt.MouseButton.LeftButton,
        pos=bar.list.visualItemRect(bar.list.item(2)).center(),
    )
    assert window.panel.view.scene.shown_line == bar.solutions[2] and not bar.grab().isNull()
    window.panel.show_step(len(bar.solutions[2]))
    window.panel.line_bar.play_button.click()
    assert window.document.position.rows == () and window.document.position.attack >= 10
    paste(window, f"{OPENER} I hold=T")
    until(lambda: "840" in bar.summary.text() and not bar.task.is_busy)
    assert "with one of O L J S Z next: 100.0% (20 of 20)" in bar.summary.text()
    assert bar.list.count() == 0


def test_keys_are_rebound_and_remembered(window, open_window, qtbot, until):
    paste(window, "empty OITL hold=S")
    press(window, Key.Key_K, SHIFT)
    dialog = window.findChild(KeyDialog)
    until(dialog.isActiveWindow)
    for action, key in (
        ("←", Key.Key_A),
        ("hold", Key.Key_Shift),
        ("drop", Key.Key_Up),
        ("↺", Key.Key_Escape),
    ):
        dialog.buttons[action].click()
        QTest.keyClick(dialog.buttons[action], key)
    assert [dialog.buttons[a].text() for a in ("←", "hold", "drop", "↻", "↺")] == [
        "A",
        "Shift",
        "↑",
        "Space",
        "Z",
    ]
    dialog.boxes["arr"].setValue(0)
    dialog.accept()
    with qtbot.waitActive(window):
        window.activateWindow()
    view = window.panel.view
    click(window, qtbot, "play")
    until(lambda: view.scene.controller)
    QTest.keyClick(view, Key.Key_Shift)
    QTest.keyPress(view, Key.Key_A)
    until(lambda: view.scene.controller.falling.x == 1)
    QTest.keyRelease(view, Key.Key_A)
    QTest.keyClick(view, Key.Key_Up)
    assert window.document.position.rows == ("SS________", "_SS_______")
    assert view.scene.stint.seconds > 0.1 and ("A", "Move left") in view.scene.stint.keys
    assert view.scene.stint.start.placed == 0 and not view.grab().isNull()
    settings = window.part(RealTimePlay).settings
    window.close_without_asking()
    again = open_window(Study.new(GAME, 1)).part(RealTimePlay).settings
    assert (again.keys, again.handling) == (settings.keys, settings.handling)


def test_a_bot_is_hosted_only_when_the_user_says_so(
    window, open_window, until, monkeypatch, tmp_path
):
    command, offered = parse_spec(bot_spec("polite", log := tmp_path / "log"))[1]["command"], []
    monkeypatch.setattr(
        QInputDialog, "getText", lambda *_, text: (offered.append(text) or command, True)
    )
    press(window, Key.Key_X, SHIFT)
    assert settled(window, until).note == "Scripted" and not window.panel.view.grab().isNull()
    window.close_without_asking()
    assert all(is_gone(*each["pids"]) for each in heard(log) if each["type"] == "pids")
    log.unlink()
    again = open_window()
    settled(again, until)
    assert again.analyser.agent_spec == "heuristic" and not log.exists()

    file, answers = (
        tmp_path / "bots.toml",
        [QMessageBox.StandardButton.Yes, QMessageBox.StandardButton.No],
    )
    spec = json.dumps(bot_spec("polite", log))
    file.write_text(f'game = "blocks"\ngames = 2\nseeds = 1\n[arms.theirs]\nagent = {spec}\n')
    monkeypatch.setattr(
        QMessageBox, "exec", lambda box: offered.append(box.text()) or answers.pop()
    )
    again.place("train").experiments.open(file)
    again.place("train").experiments.toggle()
    assert "scripted_bot.py" in offered[-1] and not (
        again.place("train").experiments.task.is_busy or log.exists()
    )
    again.place("train").experiments.toggle()
    until(lambda: again.place("train").experiments.results)
    choose(again.part(BlocksControls).aims, "tbp")
    assert log.exists() and (offered[0], offered[-1]) == ("", command)


def missed_spin():
    position = MODERN.parse(f"{SPIN}SZ hold=J")
    move = MODERN.parse_move(position, "T-spawn-3-2")
    return Study.from_steps(MODERN, [Step(None, position), Step(move, MODERN.play(position, move))])


def test_a_review_names_what_was_missed(open_window, until, cli, tmp_path):
    write_study(file := tmp_path / "game.plyscope", missed_spin())
    (record,) = cli("review", file, "--json", "--out", file).records
    assert (record["reason"], record["better"]) == ("Missed a T-spin double.", "T-reverse-2-1-spin")
    assert read_study(file).first_shown.grade.reason.text == record["reason"]
    window = open_window(missed_spin())
    review, table = window.place("analyse").review, window.place("analyse").report.table
    review.toggle()
    until(lambda: table.mistakes and not review.task.is_busy)
    assert record["reason"] in table.text_at(0, 0)
    place, tab = window.place("analyse"), window.document.tab
    place.report.practice_button.click()
    window.panel.play(MODERN.parse_move(window.document.position, record["better"]))
    assert place.practice.text.startswith("Right!") and record["reason"] in place.practice.text
    window.document.switch(tab)
    window.document.to_start()
    window.document.play(MODERN.parse_move(window.document.position, "J-spawn-8-2"))
    assert window.document.node.grade  # The packed review still scores every other move.


def test_a_long_review_lists_its_findings_in_order_and_is_kept(open_window, until):
    agent, steps = make_agent(GAME, "heuristic"), [Step(None, position := GAME.start(1))]
    for _ in range(300):
        move = agent.final_analysis(position).candidates[3 * (len(position.rows) < 8)].move
        steps.append(Step(move, position := GAME.play(position, move)))
    window = open_window(Study.from_steps(GAME, steps))
    window.place("analyse").review.toggle()
    until(lambda: not window.place("analyse").review.task.is_busy)
    report, line = window.place("analyse").report, window.document.node.line()
    report.set_order(is_in_order=True)
    plies = [line.index(mistake.node) for mistake in report.table.mistakes]
    assert plies == [ply for ply, node in enumerate(line) if node.grade and node.grade.level] != []
    until(lambda: listed() and listed()[0].facts.is_reviewed)
    assert [n.grade for n in store.read(Library(), listed()[0].id)[0].root.onward()] == [
        n.grade for n in line
    ]


def test_the_command_line(cli):
    def match(game, agent):
        return cli(
            "match", game, agent, "--games", 2, "--max-pieces", 60, "--seed", 1, "--json"
        ).records[0]

    attacking, plain = match(MODERN.spec, "planner:width=20"), match("blocks", "heuristic")
    assert attacking["pieces"] == plain["pieces"] == 60
    assert attacking["attack_per_piece"] > 0.3 > plain["attack_per_piece"] == 0
    dug = match("blocks:garbage=5,hold=true,preview=5", "planner:goal=dig,width=20")
    assert (dug["mean"], dug["capped"]) == (5, 0) and dug["pieces"] < 25
    found = cli(
        "analyze",
        "blocks:hold=true,preview=3",
        f"{OPENER} TIOL",
        "--agent",
        "perfect_clear",
        "--json",
    )
    assert [c["perfect_clear"] for c in found.records[0]["candidates"][:4]] == [True] * 3 + [False]
    shown = cli("show", MODERN.spec, SPIN, "--play", "T-reverse-2-1-spin", "--json").records[0]
    assert (shown["score"], shown["attack"], shown["back_to_back"]) == (1200, 4, True)
