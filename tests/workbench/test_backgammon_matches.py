"""Playing and reviewing a backgammon match, in the real window and from the command line."""

import shutil

import pytest
from PySide6.QtTest import QTest

from benchmarks.cut_off import cut_off_texts
from engines import make_game
from engines.backgammon.match_writer import write_match
from engines.game import Step
from tests.agents.test_backgammon_score import CLOSED_OUT, placed
from tests.engines.test_backgammon import GAME, MATCH, rolled
from tests.engines.test_backgammon_matches import at_score
from tests.test_formats import FOLDER
from tests.workbench.test_backgammon import analysed, board, enter, painted_texts, push, reviewed
from tests.workbench.test_studying import click
from tests.workbench.test_window import LEFT, choose, paste
from workbench.games.backgammon.chances import Chances
from workbench.games.backgammon.scoreboard import Scoreboard
from workbench.games.backgammon.switches import TURNED
from workbench.study.deck import Deck
from workbench.study.file import read_study, write_study
from workbench.study.record import Results
from workbench.study.tree import Study
from workbench.ui.arena.page import Arena
from workbench.ui.play.practice import Practice
from workbench.ui.play.report import Listing

__all__ = ["board"]


def sit_down(window, position, opponent="td"):
    window.document.open(Study.from_steps(GAME, [Step(None, position)]))
    window.desk.game_loop.set_speed(99)
    window.desk.seats.begin(GAME, {1: "human", -1: opponent}, is_new=False)
    return window.part(Scoreboard)


def fits(window):
    QTest.qWait(20)  # for the layout
    return not cut_off_texts(window)


def resign(window, size):
    click((scoreboard := window.part(Scoreboard)).resign_button)
    menu = next(
        m for m in scoreboard.resign_button.children() if m.inherits("QMenu") and m.isVisible()
    )
    QTest.mouseClick(menu, LEFT, pos=menu.actionGeometry(menu.actions()[size]).center())


def test_a_position_at_a_score_shows_its_match_chances_and_take_points(board, until):
    paste(board, GAME.text(at_score(2, 4)))
    best = analysed(board, until).candidates[0]
    chance = GAME.presentation.match_chance(board.document.position, 1, best.score.value)
    table = board.place("analyse").candidates.table
    until(lambda: table.texts("match")[:1] == [f"{chance:.1%}"])
    assert 0.6 < chance < 0.75 and fits(board)
    assert {"Take point", "Gammon value"} <= painted_texts(board.part(Chances)).keys()
    scoreboard = board.part(Scoreboard)
    assert [scoreboard.scores[p].text() for p in (1, -1)] == ["7", "5"]
    assert scoreboard.terms.text() == "Match to 9"


def test_a_match_is_chosen_played_to_its_end_and_counted_once(board, until):
    board.desk.game_loop.set_speed(99)
    board.desk.seats.ask_to_play()
    dialog = board.desk.seats.dialog
    choose(dialog.rules.length_box, 3)
    assert not any(tick.isVisible() for tick in dialog.rules.ticks.values())
    click(dialog.start_button)
    scoreboard, heading = board.part(Scoreboard), board.panel.heading
    for lost in (1, 2, 3):
        until(scoreboard.resign_button.isEnabled)
        if (position := board.document.position).is_at_start:  # The opponent should move too.
            board.panel.play(GAME.legal_moves(position)[0])
            until(lambda: board.desk.game_loop.is_humans_turn)
        assert ("Crawford game" in scoreboard.terms.text()) == (lost == 3)
        assert not Results(pytest.fail).read()
        if scoreboard.resign_button.isEnabled():
            resign(board, 0)
        else:  # A weak level may double at once.
            push(board, "Drop")
        until(lambda: board.document.position.points)
        assert scoreboard.scores[-1].text() == str(lost)
        assert heading.next_game_button.isVisible() == (lost < 3)
        assert fits(board)
        if lost < 3:
            click(heading.next_game_button)
    assert heading.turn.text() == "Black wins the match, 3–0"
    (result,) = Results(pytest.fail).read()
    assert (result.game, result.result) == ("backgammon:length=3", -1)


def test_the_board_is_turned_to_a_person_who_plays_black(board):
    def is_turned():
        return TURNED in board.panel.view.board_painter.switched_on

    board.desk.seats.begin(GAME, {1: "td", -1: "human"}, is_new=True)
    assert is_turned() and not board.panel.remembered()[TURNED]
    for expected in (False, True, False):
        board.panel.switch(TURNED)
        assert is_turned() == expected
    board.desk.game_loop.new_game()
    assert is_turned()
    board.desk.seats.begin(GAME, {1: "human", -1: "td"}, is_new=True)
    assert not is_turned()


def test_a_game_that_waits_at_the_opponents_turn_says_so(board, until):
    study = Study.from_steps(GAME, [Step(None, GAME.parse("31"))])
    study.seats = {1: "td", -1: "human"}
    board.document.open(study)
    assert board.panel.message.text() == "The game is paused. Press ▶ to go on."
    click(board.panel.transport.run_button)
    assert not board.panel.message.text()
    until(lambda: board.desk.game_loop.is_humans_turn)


def test_the_opponent_says_that_it_takes(board, until):
    sit_down(board, at_score(5, 5))
    push(board, "Double")
    until(lambda: board.document.position.dice)
    assert board.panel.message.text() == "Black takes. The cube is at 2."


def test_the_opponent_refuses_a_single_game_and_accepts_a_gammon(board, until):
    lost = CLOSED_OUT._replace(white=CLOSED_OUT.black, black=CLOSED_OUT.white)
    sit_down(board, placed(lost, 5, 5))
    resign(board, 0)
    until(lambda: "Black refuses" in board.panel.message.text())
    assert not board.document.position.points
    resign(board, 1)
    until(lambda: board.document.position.points == -2)


@pytest.mark.parametrize("accepts", [True, False])
def test_an_opponent_that_has_lost_offers_to_resign(board, until, accepts):
    scoreboard = sit_down(board, placed(rolled({2: 2, 1: 2}, {6: 9}, (2, 1)), 5, 5), "best")
    enter(board, "2/0 1/0")
    until(scoreboard.accept_button.isVisible)
    assert scoreboard.terms.text() == "Black offers to resign for 1 point."
    click(scoreboard.accept_button if accepts else scoreboard.refuse_button)
    assert board.document.position.points == accepts and not scoreboard.accept_button.isVisible()


def test_a_person_may_refuse_another_persons_resignation(board):
    scoreboard = sit_down(board, at_score(5, 5), "human")
    resign(board, 0)
    assert scoreboard.terms.text() == "White offers to resign for 1 point."
    click(scoreboard.refuse_button)
    assert not board.document.position.points
    resign(board, 1)
    click(scoreboard.accept_button)
    assert board.document.position.points == -2


def test_after_a_take_back_the_game_is_still_the_main_line(board, until):
    scoreboard = sit_down(board, GAME.parse("31"))
    enter(board, "24/21 24/23")
    until(lambda: len(board.document.node.line()) == 5)
    click(take_back := board.panel.transport.take_back_button)
    assert take_back.isVisible() and scoreboard.resign_button.isEnabled()
    enter(board, "8/5 6/5")
    assert [node.move for node in board.document.study.root.children] == ["8/5 6/5", "24/23 24/21"]


def test_a_saved_match_goes_on_with_the_same_sides_and_score(board, until, tmp_path):
    board.desk.game_loop.set_speed(99)
    game = make_game("backgammon:length=5")
    board.document.open(Study.from_steps(game, [Step(None, game.start())]))
    board.desk.seats.begin(game, {1: "level:n=5", -1: "human"}, is_new=False)
    until(board.part(Scoreboard).resign_button.isEnabled)
    resign(board, 2)
    write_study(path := tmp_path / "night.plyscope", board.document.study, board.document.node)
    board.desk.transfer.load_file(path)
    click(board.place("analyse").toolbar.play_button)
    dialog = board.desk.seats.dialog
    assert dialog.here_box.isChecked() and not dialog.rules.isVisible()
    click(dialog.start_button)
    click(board.panel.heading.next_game_button)
    assert board.document.study.players == {1: "Level 5", -1: "You"}
    assert board.document.position.score[:4] == (3, 0, 0, 5)


def test_a_double_that_was_too_good_is_called_so(cli, tmp_path):
    steps = [Step(None, CLOSED_OUT), Step("double", GAME.play(CLOSED_OUT, "double"))]
    write_study(path := tmp_path / "a.plyscope", Study.from_steps(GAME, steps))
    assert "too good: play on for a gammon. Not doubling was better" in cli("review", path).out


def test_two_agents_play_on_from_game_to_game(board, until):
    board.desk.game_loop.set_speed(99)
    board.desk.seats.begin(make_game("backgammon:length=2,cube=false"), {1: "td", -1: "td"}, True)
    until(lambda: not board.desk.game_loop.is_playing)
    assert "wins the match" in board.panel.turn.text()


def test_the_arena_plays_matches_of_the_chosen_length(board, until):
    board.show_place("arena")
    arena = board.part(Arena)
    choose(arena.game_box.rules.length_box, 3)
    for picker in arena.entrants.pickers:
        picker.box.choose("td")
    arena.terms.games_box.setValue(2)
    click(arena.start_button)
    until(lambda: "2 of 2 matches" in arena.status.text())
    arena.results.games.table.activated.emit(arena.results.games.table.model().index(0, 0))
    end = board.document.node.line()[-1].position
    assert end.score.length == 3 and end.score.after(end.points).is_decided


def test_the_editor_sets_the_score(board, until):
    board.panel.start_editing()
    fields = board.panel.editor.fields
    until(fields["Match to"].isVisible)
    assert not fields["White's score"].isVisible()
    QTest.keyClicks(fields["Match to"], "5")
    fields["White's score"].selectAll()
    QTest.keyClicks(fields["White's score"], "4")
    assert fields["Crawford game"].isVisible()
    board.panel.stop_editing(take_draft=True)
    assert board.document.position.score[:4] == (4, 0, 1, 5)


def test_a_review_lists_errors_luck_and_games_apart(board, until, write):
    board.desk.transfer.load_file(write("night.mat", MATCH))
    place = reviewed(board, until)
    report = place.report
    errors = report.table.mistakes
    assert errors[0].title.startswith("Game 2, move") and "of the match" in errors[0].title
    assert errors[0].sentence.startswith("Bo ") and not any("lucky" in e.sentence for e in errors)
    assert not any("dropped the double, which is bad" in e.sentence for e in errors)  # as for money
    for (_, name, tally), player in zip(report.sides.values(), ("Bo", "Ann Lee"), strict=True):
        assert player in name.text() and "Accuracy" not in tally.text()
        assert all(word in tally.text().lower() for word in ("error rate", "plays", "cube"))
    assert fits(board)
    click(report.filters[Listing.LUCK])
    assert report.table.mistakes and all("lucky" in e.sentence for e in report.table.mistakes)
    click(report.filters[Listing.GAMES])
    second = report.games.visualRect(report.games.model().index(1, 0)).center()
    QTest.mouseClick(report.games.viewport(), LEFT, pos=second)
    assert board.document.position.is_at_start and board.document.position.score[:2] == (1, 0)
    line = board.document.node.line()
    points = place.evaluations.points(line)
    assert abs(points[min(points)]) < 0.1 and points[len(line) - 1] == 1
    assert all(value > 0.1 for ply, value in points.items() if line[ply].position.score.white)


def test_a_study_that_was_graded_as_money_play_is_graded_again(window, until, tmp_path):
    path = shutil.copy(
        original := FOLDER / "study-1-backgammon.plyscope", tmp_path / "old.plyscope"
    )
    nodes = list(read_study(original).root.subtree())
    assert len(nodes) == 17 and not any(node.grade or node.review for node in nodes)
    assert nodes[14].comment == "Game 2\nWhite: Bo\nBlack: Ann"
    window.desk.transfer.load_file(path)
    study, task = window.document.study, window.place("analyse").review.task
    until(lambda: any(node.grade for node in study.root.subtree()) and not task.is_busy)
    assert study.players == {1: "Bo", -1: "Ann"} and path.read_bytes() == original.read_bytes()
    write_study(tmp_path / "new.plyscope", study)
    again = read_study(tmp_path / "new.plyscope")
    assert not again.is_outdated and sum(bool(node.review) for node in again.root.subtree()) == 15


def test_cards_that_were_made_as_money_play_are_worked_out_again(open_window, until, private_home):
    private_home.mkdir()
    shutil.copy(FOLDER / "deck-1-match.json", (deck := Deck(pytest.fail)).path)
    drop, play = deck.read()
    window = open_window()
    window.show_place("analyse")
    practice = window.part(Practice)
    window.here.cards.practise_due()
    until(lambda: practice.exercise)
    (card,) = deck.read()
    assert drop.played == "drop" and "1 card left the deck" in window.panel.message.text()
    assert card.key == play.key and card.answers[0] != play.answers[0]
    assert practice.exercise.answers[0] == card.answers[0]


def test_analyze_gives_the_match_chance_beside_the_equity(cli):
    text = GAME.text(at_score(1, 1))
    best = cli("analyze", "backgammon", text, "--json").records[0]["candidates"][0]
    assert best["match_chance"] == pytest.approx((1 + best["score"]) / 2, abs=1e-3)
    assert "Take point" in cli("analyze", "backgammon", GAME.text(at_score(4, 2))).out


def test_review_names_the_players_and_numbers_moves_by_game(cli, write):
    path = write("m.mat", MATCH)
    out, luck = (cli("review", path, *flags).out for flags in ((), ("--luck",)))
    assert "Game 2, move 4: Bo doubled, which is very bad" in out and "lucky" not in out
    assert "accuracy" not in out and "Bo rolled 66: lucky" in luck and "doubled" not in luck
    records = cli("review", path, "--json").records
    double = next(r for r in records if (r["game"], r["move"]) == (2, "double"))
    assert (double["number"], double["decision"]) == (4, "cube")
    assert 0 < double["match_loss"] < double["loss"]


def test_match_and_export_play_whole_matches(cli, qapp, tmp_path):
    spec = "backgammon:length=3"
    result = cli("match", spec, "td", "random", "--games", 10, "--seed", 1)
    assert "10 matches" in result.out
    path = tmp_path / "a.mat"
    assert cli("export", spec, "--agent", "td", "--plies", 1_000, "--out", path).status == 0
    reading = GAME.read(path.read_text("utf-8"))
    assert "wins the match" in GAME.presentation.status(reading.position)
    assert write_match(reading.steps, {}) == path.read_text("utf-8")


def test_a_match_is_played_in_the_terminal(cli, monkeypatch):
    answers = iter(["resign", "resign gammon", "quit"])
    monkeypatch.setattr("builtins.input", lambda *_: next(answers))
    result = cli("play", "backgammon:length=3", "--human", "first", "--agent", "td", "--seed", 1)
    assert "Black wins 1 point" in result.out and "Black wins the match, 3–0" in result.out
