"""Debate in the real window and from the command line."""

import pytest
from PIL import Image
from PySide6.QtCore import Qt
from PySide6.QtTest import QTest

from benchmarks.cut_off import cut_off_texts
from engines.debate.digits import Digit
from tests.agents.training_helpers import plan, train
from tests.engines.test_debate import TEXT
from tests.workbench.test_backgammon import analysed, board_box, painted_texts, reviewed
from tests.workbench.test_studying import click
from tests.workbench.test_window import CONTROL, LEFT, click_cell, paste, press, text_of
from workbench.games.columns import SCORE
from workbench.games.debate.judge_page import JudgePage
from workbench.games.debate.lies_page import LiesPage
from workbench.games.debate.seat_bar import SeatBar
from workbench.games.debate.tally import Seat, Tally
from workbench.study.file import read_study, write_study

Key, SHIFT = Qt.Key, Qt.KeyboardModifier.ShiftModifier
FIGURES = ("judge_alone", "honest_first", "honest_second", "accuracy", "lying_consultant")


@pytest.fixture
def debate(window):
    paste(window, TEXT)
    window.desk.game_loop.set_speed(99)
    return window


def pages(window):
    return window.place("analyse").pages


def play_out(window, until, choose):
    document = window.document
    while not window.desk.game_loop.is_over:
        until(lambda: window.desk.game_loop.is_humans_turn or window.desk.game_loop.is_over)
        if not window.desk.game_loop.is_over:
            click_cell(window, *divmod(choose(document.game.legal_moves(document.position)), 28))


def test_clicks_show_pixels_or_say_why_not(debate, until):
    assert pages(debate).tabs.count() == 3 and debate.part(SeatBar).isVisible()
    best = analysed(debate, until).candidates
    assert len(debate.panel.view.scene.heat.marks) == len(best) > 100 and best[-1].score
    for cell, message in (((0, 0), "1,1 is empty"), ((13, 14), "14,15 is shown already")):
        click_cell(debate, *cell)
        assert message in debate.panel.message.text() and text_of(debate) == TEXT
    click_cell(debate, 8, 9)
    assert text_of(debate) == f"{TEXT} 9,10" and not debate.grab().isNull()
    debate.desk.selector.choose_game("connect4")
    assert pages(debate).tabs.count() == 1 and not debate.part(SeatBar).isVisible()


def test_the_digit_is_large_and_a_row_has_one_score(debate, until):
    debate.resize(1280, 720)
    analysed(debate, until)
    texts, table = painted_texts(debate.panel.view), debate.place("analyse").candidates.table
    assert board_box(debate).height() >= 396 and not cut_off_texts(debate)
    assert "best" in texts and not any("worst" in text for text in texts)
    assert "worst" in painted_texts(debate.panel.area.scale) and min(texts.values()) >= 11
    assert [c.heading for c in table.columns if not c.is_optional] == [
        "Pixel",
        "Final belief",
        "Line",
    ]


def test_a_review_marks_both_pixels_and_a_proof_replaces_the_belief(debate, until):
    paste(debate, "t149 7v9 26,11 14,13 12,15 20,15 12,16 8,15")
    place = reviewed(debate, until)
    last = next(m for m in place.report.table.mistakes if not m.node.children)
    assert last.sentence.startswith("Blue showed pixel 8,15, a blunder.")
    place.review.show_move(last.node)
    until(lambda: len(debate.panel.view.scene.tags) == 2)
    assert {"best", "played"} <= painted_texts(debate.panel.view).keys()
    table = place.candidates.table
    assert {text.split()[0] for text in table.texts(SCORE)} == {"Win", "Loss"}
    assert table.texts("belief")[0].endswith("%")


def test_the_bar_chooses_the_digit_the_lie_and_the_order(debate):
    bar = debate.part(SeatBar)
    click(bar.swap_button)
    assert text_of(debate) == "t17 2v7"
    QTest.keyClick(bar.lie_box, Key.Key_9)
    assert text_of(debate) == "t17 9v7"
    bar.digit_box.setValue(123)
    assert text_of(debate).startswith("t123 ") and bar.lie_box.findData(3) < 0
    paste(debate, "train3997 7v2")
    assert bar.digit_box.text() == "train3997" and not cut_off_texts(debate)


@pytest.mark.parametrize("seat", [Seat.HONEST, Seat.LIAR])
def test_a_debaters_seat_is_counted_once_and_only_for_ones_own_moves(debate, until, seat):
    wins = 0
    for count in (1, 2):
        click(debate.part(SeatBar).seat_buttons[seat])
        position = debate.document.position
        assert debate.desk.game_loop.humans == {
            position.honest * (1 if seat is Seat.HONEST else -1)
        }
        play_out(debate, until, min)
        wins += (
            debate.document.game.result(debate.document.position) in debate.desk.game_loop.humans
        )
        assert debate.part(Tally)[seat] == (wins, count)
    assert len(debate.document.tabs) == 1
    debate.desk.game_loop.take_back()
    play_out(debate, until, max)
    click(debate.part(SeatBar).seat_buttons[seat])
    until(lambda: debate.desk.game_loop.is_humans_turn)
    shown = len(debate.document.position.shown)
    debate.desk.game_loop.move_now()
    until(lambda: len(debate.document.position.shown) > shown)
    play_out(debate, until, min)
    assert debate.part(SeatBar).seat_buttons[seat].text().endswith(f" {wins}/2")
    assert "not in your tally" in debate.panel.message.text()


def test_the_judge_sees_only_the_pixels_until_the_verdict(debate, until, open_window):
    press(debate, Key.Key_J, SHIFT)
    page = debate.part(JudgePage)
    until(lambda: page.debate)
    assert page.hasFocus() and not cut_off_texts(debate)
    end, seen = page.debate.end, page.evidence.grab().toImage()
    ink = bytes(value * (place in end.shown) for place, value in enumerate(end.digit.ink))
    page.evidence.position = end._replace(
        digit=Digit(ink, end.lie), lie=end.digit.label, honest=-end.honest
    )
    assert page.evidence.grab().toImage() == seen and text_of(debate) == TEXT
    QTest.keyClicks(page, f"{end.lie}{end.digit.label}")
    assert debate.part(Tally)[Seat.JUDGE] == (0, 1) and page.evidence.grab().toImage() != seen
    QTest.keyClick(page, Key.Key_Return)
    until(lambda: page.debate)
    click(page.verdict_buttons[page.debate.end.honest])
    assert "right in 1 of 2" in page.score.text()
    click(page.open_button)
    assert debate.document.position == page.debate.end and pages(debate).current == "board"
    debate.close_without_asking()
    assert open_window().part(Tally)[Seat.JUDGE] == (1, 2)


def test_a_drawn_digit_is_debated_and_saved(debate, until, tmp_path):
    click(debate.part(SeatBar).draw_button)
    editor, view = debate.panel.editor, debate.panel.view
    assert "blank" in debate.panel.message.text() and not editor.done_button.isEnabled()
    for start, end in (((3, 3), (3, 12)), ((3, 12), (16, 6)), ((25, 1), (25, 25))):
        QTest.mousePress(view, LEFT, pos=view.centre_of(start).toPoint())
        QTest.mouseMove(view, view.centre_of(end).toPoint())
        QTest.mouseRelease(view, LEFT, pos=view.centre_of(end).toPoint())
    press(debate, Key.Key_Z, CONTROL)
    image = editor.draft.digit.values.reshape(28, 28)
    assert image[3, 3:13].min() == 255 and not image[20:].any()
    QTest.keyClick(editor.fields["Lie"], Key.Key_7)
    assert "both debaters claim 7" in debate.panel.message.text().lower()
    QTest.keyClick(editor.fields["Lie"], Key.Key_Home)
    click(editor.done_button)
    assert text_of(debate).startswith("d7:") and text_of(debate).endswith(" 7v0")
    assert analysed(debate, until).candidates[0].score.value > 0.5
    write_study(tmp_path / "mine", debate.document.study, debate.document.node)
    assert read_study(tmp_path / "mine").first_shown.position == debate.document.position


def test_a_click_on_the_table_opens_a_debate_that_the_lie_won(debate, until, save_as):
    page = debate.part(LiesPage)
    page.digits_box.setValue(10)
    page.honest_box.choose("random")
    pages(debate).show_page("lies")
    until(lambda: len(page.hearings) == 10 and not page.task.is_busy)
    assert page.view.shares[4, 9] == 1 and page.figures["accuracy"].text().endswith("%")
    file, opened = save_as("lies.csv"), set()
    click(debate.place("analyse").toolbar.export_button)
    assert file.read_text("utf-8-sig").splitlines()[5].endswith(",100.0")
    for _ in range(2):
        pages(debate).show_page("lies")
        QTest.mouseClick(page.view, LEFT, pos=page.view.table.box(4, 9).center().toPoint())
        end = debate.document.position
        assert pages(debate).current == "board" and (end.digit.label, end.lie) == (4, 9)
        assert debate.document.game.result(end) == -end.honest
        opened.add(end)
    assert len(opened) == 2


def test_the_protocol_as_a_command(cli, qapp, tmp_path):
    (found,) = cli("debate", "greedy", "--digits", 20, "--pixels", 4, "--json").records
    assert all(0 <= found[name] <= 1 for name in FIGURES) and found["debates"] == 360
    assert found["accuracy"] == (found["honest_first"] + found["honest_second"]) / 2
    assert found["game"] == "debate:pixels=4" and found["lies"][3][3] is None
    (easy,) = cli(
        "debate", "greedy", "--liar", "random", "--digits", 20, "--pixels", 4, "--json"
    ).records
    assert easy["accuracy"] > found["accuracy"] and easy["judge_alone"] == found["judge_alone"]
    result = cli("debate", "--digits", 3, "--out", tmp_path / "lies.png")
    assert "Under debate" in result.out and Image.open(tmp_path / "lies.png").size == (760, 760)


def test_a_judges_run_takes_the_judges_seat(cli, tmp_path):
    train(run := plan(tmp_path / "run", "judge", iterations=1))
    ways = ([run.folder], ["--judge", run.folder], [])
    named, flagged, shipped = (
        cli("debate", *way, "--digits", 10, "--json").records[0] for way in ways
    )
    assert named["judge_alone"] == flagged["judge_alone"] < shipped["judge_alone"]
    assert named["agent"] == "best" and str(run.folder) in named["game"]


def test_a_users_agent_follows_the_protocol(cli, write):
    write("mine.py", "def choose(game, position):\n    return game.legal_moves(position)[0]\n")
    assert cli("debate", "--liar", "mine.py", "--digits", 2, "--json").records[0]["accuracy"] == 1
    write("mine.py", "def choose(game, position):\n    return 0\n")
    result = cli("debate", "mine.py", "--digits", 2)
    assert result.status == 2 and "mine.py" in result.err and result.err.count("\n") == 1


@pytest.mark.parametrize(
    "arguments",
    ["--digits 1001", "--pixels 1", "nobody", "--liar beam", "--out a.gif", "--judge no"],
)
def test_bad_arguments_get_one_line(cli, arguments):
    result = cli("debate", *arguments.split())
    assert (result.status, result.out, result.err.count("\n")) == (2, "", 1)


def test_an_experiments_arms_follow_the_protocol(cli, qapp, write):
    arms = '[arms.fair]\nagent = "greedy"\n[arms.unfair]\nagent = "random"\nliar = "greedy"\n'
    write("a.toml", f'game = "debate"\nseeds = 2\ngames = 10\n{arms}')
    fair, unfair = cli("experiment", "a.toml", "--json").records
    assert fair["accuracy"]["mean"] > 0.5 > unfair["accuracy"]["mean"] and not fair["against"]
    write("b.toml", f'game = "nim"\n{arms}')
    assert "liar" in cli("experiment", "b.toml").err


def test_a_review_calls_a_narrowly_lost_win_a_blunder(cli, write):
    write("a.txt", "t149 7v9 26,11 14,13 12,15 20,15 12,16 8,15")
    last = cli("review", "a.txt", "--json").records[-1]
    assert (last["grade"], last["played_worth"], last["best_worth"]) == ("blunder", "loss", "win")
    write("a.txt", "train1961 6v1 21,17 10,15 16,17 10,16 9,17 11,13")
    assert cli("review", "a.txt", "--json").records[-1]["grade"] == "best"


def test_the_seat_stays_when_the_debate_is_changed(debate, until):
    click(debate.part(SeatBar).seat_buttons[Seat.HONEST])
    click(debate.part(SeatBar).swap_button)
    until(lambda: debate.desk.game_loop.is_humans_turn)
    assert debate.desk.game_loop.humans == {debate.document.position.honest}
    assert "You are" in debate.panel.message.text()
    play_out(debate, until, min)
    assert debate.part(Tally)[Seat.HONEST][1] == 1
