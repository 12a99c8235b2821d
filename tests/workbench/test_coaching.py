"""The sparring partner, the coach and practice, in the window."""

import time

import pytest
from PySide6.QtCore import Qt

from agents import make_agent
from tests.workbench.test_library import listed
from tests.workbench.test_library_page import choose_in_menu
from tests.workbench.test_studying import begin, click, tags_of
from tests.workbench.test_window import (
    choose,
    click_cell,
    paste,
    press,
    search_to_the_end,
    table_of,
    text_of,
)
from workbench.games import columns
from workbench.study import review as reviewing
from workbench.study.deck import Deck
from workbench.study.record import Result, Results
from workbench.study.sitting import Stage

Key, SHIFT = Qt.Key, Qt.KeyboardModifier.ShiftModifier


@pytest.fixture
def coached(window, until):
    paste(window, "44325644266513")
    press(window, Key.Key_R)
    until(lambda: not window.place("analyse").review.task.is_busy)
    assert text_of(window) == "44"  # before the largest mistake
    press(window, Key.Key_End)
    return window


def win_a_game(window, until, takes_back=False):
    solver, document = make_agent(window.document.game, "solver"), window.document
    while not window.desk.game_loop.is_over:
        if takes_back and len(document.node.line()) == 3:
            window.panel.play(0)
            window.desk.game_loop.take_back()
        window.panel.play(solver.choose(document.position))
        until(lambda: window.desk.game_loop.is_humans_turn or window.desk.game_loop.is_over)


def suggested_opponent(window):
    click(window.place("analyse").toolbar.play_button)
    dialog = window.desk.seats.dialog
    description, _, record = dialog.note.text().partition("\n")
    assert description == window.document.game.description
    opponent = dialog.pickers[-1].box.currentText()
    dialog.reject()
    return opponent, record


def test_the_record_grows_and_suggests_the_next_level(window, open_window, until):
    heading, game_loop = window.panel.heading, window.desk.game_loop
    assert suggested_opponent(window) == ("Level 2: Novice", "")
    begin(window, "human", "level:n=2")
    win_a_game(window, until, takes_back=True)
    assert Results(print).read() == []
    for wins in (1, 2):
        click(heading.again_button)
        assert game_loop.seats[-1] == "level:n=2"
        win_a_game(window, until)
        if wins == 1:
            assert "won 1, drawn 0 and lost 0" in suggested_opponent(window)[1]
    assert "The next game is against level 3" in window.panel.message.text()
    game_loop.take_back()
    window.panel.play(window.document.node.next.move)  # The same win does not count twice.
    assert Results(print).read() == [Result("connect4", 2, 1)] * 2
    click(heading.again_button)
    assert game_loop.seats[-1] == "level:n=3"
    for game, level in (("nim", 2), ("connect4", 3)):
        choose(window.desk.selector.game_box, game)
        assert suggested_opponent(window)[0].startswith(f"Level {level}")
    assert suggested_opponent(open_window())[0].startswith("Level 3")


def test_a_damaged_record_is_reported_before_a_game(window):
    Results(print).path.write_text("{")
    assert suggested_opponent(window)[0] == "Level 2: Novice"
    assert "record.damaged-1.json" in window.panel.message.text()


def test_reasons_and_threats_are_shown_on_the_board(coached):
    view = coached.panel.view
    assert coached.place("analyse").report.table.mistakes[0].title.startswith("Move 3")
    press(coached, Key.Key_BracketLeft)
    assert text_of(coached) == "443256442665" and "threatening" in coached.panel.message.text()
    assert tags_of(coached) == {"played": 0, "best": 2}
    marked = view.grab().toImage()
    paste(coached, "443256442665")
    assert not view.scene.spots and view.grab().toImage() != marked
    press(coached, Key.Key_T)
    assert [(spot.cell, spot.player) for spot in view.scene.spots] == [((4, 2), -1), ((4, 6), -1)]


def test_a_sitting_has_only_the_users_mistakes_from_the_first_on(window, until):
    paste(window, "1717122")
    press(window, Key.Key_R)
    until(lambda: not window.here.review.task.is_busy)
    cards = Deck(print).read()
    yellows = [card.position for card in cards if len(card.position) % 2]
    assert 0 < len(yellows) < len(cards)
    click(window.here.report.practice_button)
    choose_in_menu("I played Yellow")
    assert [card.position for card in Deck(print).read()] == yellows
    for number, position in enumerate(sorted(yellows, key=len), start=1):
        assert window.here.practice_panel.title.text() == f"Mistake {number} of {len(yellows)}"
        assert text_of(window) == position
        click(window.here.practice_panel.next_button)
    assert window.here.practice.sitting is None


def test_a_wrong_answer_is_refuted_on_the_board_and_a_right_one_celebrated(coached, until):
    practice, panel = coached.here.practice, coached.here.practice_panel
    press(coached, Key.Key_R, SHIFT)
    choose_in_menu("I played Red")
    click(panel.next_button)
    click_cell(coached, 0, 5)
    until(lambda: coached.document.game.outcome(coached.document.position))
    assert text_of(coached).startswith("443256442665") and len(text_of(coached)) == 16
    assert coached.panel.message.text() == (
        "Not quite. Now Yellow can win in 3 moves. It starts with column 5."
    )
    assert coached.analyser.analysis is None and not practice.celebration.isVisible()
    click(panel.again_button)
    assert text_of(coached) == "4432564426" and not coached.document.node.children
    click_cell(coached, 0, 4)
    assert practice.celebration.isVisible() and practice.streak.now == 0
    click(panel.next_button)
    click_cell(coached, 0, 2)
    assert coached.panel.message.text().startswith("Right! In the game: Red played column 1.")
    assert (panel.next_button.text(), practice.streak.now) == ("Finish", 1)
    click(panel.next_button)
    assert panel.status.text() == "You found 1 of 2 at the first try."


def test_the_deck_and_the_streak(coached, open_window, until, monkeypatch):
    practice, panel, message = (
        coached.here.practice,
        coached.here.practice_panel,
        coached.panel.message,
    )
    assert panel.deck_text.text() == "3 of 3 are due"
    press(coached, Key.Key_D)
    assert text_of(coached) == "44" and coached.analyser.analysis is None
    assert coached.here.evaluations.is_hidden
    click_cell(coached, 0, 3)
    assert text_of(coached) == "444" and message.text().endswith("This card comes back in 1 day.")
    press(coached, Key.Key_D)
    click_cell(coached, 0, 5)
    click_cell(coached, 0, 4)  # A click on the refutation only returns to the question.
    assert text_of(coached) == "4432564426"
    press(coached, Key.Key_D)
    press(coached, Key.Key_H)
    until(
        lambda: message.text().startswith("The answer is column 3.") and coached.analyser.analysis
    )
    assert [card.streak for card in Deck(print).read()] == [1, 0, 0]
    press(coached, Key.Key_C, SHIFT)
    assert practice.sitting is None and not panel.card_button.isEnabled()
    later = time.time() + 3_600
    monkeypatch.setattr(time, "time", lambda: later)
    press(coached, Key.Key_D)
    assert (text_of(coached), panel.title.text()) == ("4432564426", "Mistake 1 of 1")
    paste(coached, "11")
    assert practice.is_waiting and not coached.analyser.veil
    press(coached, Key.Key_D)
    assert text_of(coached) == "4432564426" and coached.analyser.veil
    assert coached.close()
    again = open_window()
    assert "4432564426" not in [
        t.study.game.text(t.study.root.position) for t in again.document.tabs
    ]
    assert again.here.practice_panel.streak.text() == "Right in a row: 0. Your best: 1."


def test_a_wrong_play_in_backgammon_meets_its_worst_roll(window, until):
    window.desk.selector.choose_game("backgammon")
    paste(window, "31: 24/21 24/23")
    press(window, Key.Key_R)
    until(lambda: not window.here.review.task.is_busy)
    press(window, Key.Key_R, SHIFT)
    choose_in_menu("Practise both sides")
    window.panel.play("8/4")
    until(lambda: len([*window.document.node.backward()]) == 5)
    *_, roll, reply = (node.move for node in window.document.node.line())
    assert "*" in reply and f"a roll of {roll}" in window.panel.message.text()


@pytest.mark.parametrize(
    ("game", "prover"), [("connect4", "solver"), ("burst", "alphabeta:depth=5"), ("nim", "solver")]
)
def test_a_puzzle_is_played_to_its_end(window, until, game, prover):
    choose(window.desk.selector.game_box, game)
    practice, document, seen = window.here.practice, window.document, []
    window.analyser.changed.connect(
        lambda: seen.append(practice.exercise and window.analyser.analysis)
    )
    press(window, Key.Key_U)
    for left in (3, 2, 1):
        until(lambda: practice.exercise and practice.exercise.stage is Stage.ASKING)
        assert f"to win in {left}" in window.panel.message.text()
        node = document.node
        best, *others = make_agent(document.game, prover).final_analysis(node.position).candidates
        if left == 3:
            window.panel.play(others[-1].move)
            until(lambda: len([*document.node.backward()]) == 3)
            assert "answers with" in window.panel.message.text()
            document.to_start()
            until(lambda: practice.exercise.stage is Stage.ASKING)
        window.panel.play(best.move)
    assert document.game.outcome(document.position) and window.panel.message.text() == "Solved!"
    assert not any(seen) and not window.panel.heading.review_button.isVisible()
    tabs = len(document.tabs)
    press(window, Key.Key_D)  # No question stands between two puzzles, and none is kept.
    until(lambda: window.here.practice_panel.title.text() == "Puzzle 2 of 5")
    assert window.desk.keeping.keeper.flush() and not listed() and len(document.tabs) == tabs


def test_looking_again(window, until, monkeypatch):
    monkeypatch.setattr(reviewing, "_SHORTEST_SECONDS", 0.1)
    monkeypatch.setattr(reviewing, "_TIMES_AS_LONG", 2)
    monkeypatch.setattr(reviewing, "_ROLLED_OUT", 1)
    choose(window.desk.selector.game_box, "backgammon")
    document = window.document
    for move in ("31", "24/21 24/23"):
        document.play(document.game.parse_move(document.position, move))
    press(window, Key.Key_R)
    until(lambda: not window.place("analyse").review.task.is_busy)
    document.to_end()
    window.commands["Look again at the mistakes, for longer"].trigger()
    until(lambda: not window.place("analyse").review.task.is_busy)
    document.to_end()
    candidates = document.node.parent.review.analysis.candidates
    assert next(c for c in candidates if c.move == document.node.move).stderr
    assert document.node.grade.better == "8/5 6/5" and len(Deck(print).read()) == 1


def test_one_sides_view(window, until):
    paste(window, "17171")
    search_to_the_end(window, until)
    until(lambda: all(each.verdict for each in window.analyser.analysis.candidates))
    table, view, shown = table_of(window), window.panel.view, []
    for side in range(3):
        window.place("analyse").settings.side_box.setCurrentIndex(side)
        mark = view.scene.heat.marks[-1]
        shown.append((table.texts(columns.SCORE)[-1].lower(), str(mark.verdict), mark.heat))
    mover, red, yellow = shown
    assert mover == yellow and mover[:2] == ("loss in 1", "loss in 1")
    assert red == ("win in 1", "win in 1", mover[2])


def test_cards_follow_in_one_tab_unless_the_user_has_written_on_one(coached):
    document = coached.document
    for _ in range(2):
        press(coached, Key.Key_D)
    assert len(document.tabs) == 2
    document.comment("mine")
    press(coached, Key.Key_D)
    assert [tab.node.comment for tab in document.tabs] == ["", "mine", ""]


def test_a_new_sitting_takes_the_place_of_one_that_waits(coached):
    game = coached.document.tab
    for _ in range(2):
        coached.document.switch(game)
        click(coached.here.practice_panel.card_button)
        assert text_of(coached) == "44" and len(coached.document.tabs) == 2
