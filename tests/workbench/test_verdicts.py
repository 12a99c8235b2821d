"""What is proven orders the candidates, and no number of the search's own is shown."""

import re

import pytest
from PySide6.QtCore import Qt

from agents import Budget, make_agent
from agents.catalog import agents_for, is_ready
from engines import make_game
from tests.user_files import MARGIN, NIM, PIG, broken, sample
from tests.workbench.test_studying import tags_of
from tests.workbench.test_window import paste, press, table_of, text_of
from workbench.games import columns
from workbench.games.catalog import columns_for
from workbench.games.heat import Metric, heatmap
from workbench.study.file import read_study, write_study
from workbench.study.loading import examples
from workbench.study.verdicts import with_solution

FIRST = examples()[0].position  # Column 3 wins, 4 draws, and the others lose.
LEFTMOST = "def choose(game, position):\n    return game.legal_moves(position)[0]\n"


def test_the_first_screen_is_in_the_solvers_order_and_then_the_search_stops(window, until):
    analyser, table = window.analyser, table_of(window)
    until(lambda: all(each.verdict for each in analyser.analysis.candidates))
    until(lambda: not analyser.is_searching)
    shown = [*zip(table.texts(columns.MOVE), table.texts(columns.SCORE), strict=True)]
    assert shown[:2] == [("3", "Win in 10"), ("4", "Draw")]
    assert all(score.startswith("Loss in") for _, score in shown[2:])
    assert not any(
        "%" in label for mark in window.panel.view.scene.heat.marks for label in mark.labels
    )


def test_a_search_stops_once_every_move_is_proven_and_goes_on_when_asked(window, until):
    paste(window, "44")
    analyser = window.analyser
    until(lambda: analyser.is_settled)
    assert all(each.verdict for each in analyser.analysis.candidates)
    assert not analyser.is_searching and analyser.analysis.nodes >= 100_000
    assert min(each.visits for each in analyser.analysis.candidates) >= 300
    nodes = analyser.analysis.nodes
    press(window, Qt.Key.Key_Space)
    until(lambda: analyser.analysis.nodes > nodes + 200_000)


def test_a_wrong_choice_stays_marked_and_is_said_to_be_wrong(window, until, write, tmp_path):
    window.desk.transfer.load_file(write("left.py", LEFTMOST))
    analyser = window.analyser
    until(lambda: analyser.analysis and all(each.verdict for each in analyser.analysis.candidates))
    until(lambda: analyser.analysis.choice == 0)
    said = window.place("analyse").candidates.finding.text()
    assert re.search(r"wrong: it would play column 1 \(loss in \d+\), but column 3 is", said)
    assert tags_of(window) == {"best": 2, "its choice": 0}
    write_study(tmp_path / "s.plyscope", window.document.study)
    assert read_study(tmp_path / "s.plyscope").first_shown.finding.analysis.choice == 0
    press(window, Qt.Key.Key_Return)
    assert text_of(window) == FIRST + "3"


def test_exact_orders_and_replaces_in_the_terminal(cli, write):
    arguments = "analyze", "connect4", FIRST, "--exact", "--simulations", 300
    (record,) = cli(*arguments, "--json").records
    ranked = [(each["move"], each["score"]) for each in record["candidates"]]
    assert ranked[:2] == [("3", 1), ("4", 0.5)] and {score for _, score in ranked[2:]} == {0}
    assert any(0 < each.get("estimate", 0) < 1 for each in record["candidates"])
    write("left.py", LEFTMOST)
    assert "The agent is wrong" in cli(*arguments, "--agent", "left.py", "--top", 1).out
    (record,) = cli(*arguments, "--agent", "left.py", "--top", 1, "--json").records
    assert (record["choice"], record["choice_is_wrong"]) == ("1", True)


def test_margins_and_chances_are_exact_too(cli, write):
    write("margin.py", MARGIN), write("pig.py", PIG), write("left.py", LEFTMOST)
    (record,) = cli("analyze", "margin.py", "--exact", "--agent", "greedy", "--json").records
    assert [each["score"] for each in record["candidates"]] == [9, 1, -4, -4]
    assert record["choice"] == "quick" and record["choice_is_wrong"]
    arguments = "analyze", "pig.py", "(0, 0, 19, 1, False)", "--json"
    exact, solved = (
        cli(*arguments, *more).records[0]["candidates"]
        for more in (("--exact", "--agent", "random"), ("--agent", "solver"))
    )
    assert [(c["move"], c["score"]) for c in exact] == [(c["move"], c["score"]) for c in solved]


@pytest.mark.parametrize("spec", ["connect4", "tictactoe", "nim.py"])
def test_no_agent_shows_the_number_that_stands_for_a_win(spec, write, cli):
    write("nim.py", NIM + "    def estimate(self, position):\n        return 0.5")
    game = make_game(spec)
    text = {"connect4": "445566", "tictactoe": "1,1 2,1 1,2 2,2", "nim.py": "((0, 1, 2), 1)"}[spec]
    for agent in (each.name for each in agents_for(game) if is_ready(each, game)):
        found = make_agent(game, agent, 1).final_analysis(game.parse(text), Budget(500))
        scores = " ".join(str(each.score) for each in found.candidates)
        assert not re.search(
            r"999,?9|e\+0|1,?000,?000", columns_for(game).as_text(found) + scores
        ), agent
    for agent in ("alphabeta", "greedy", "minimax:depth=2"):
        assert not re.search(
            r"999,?9|e\+0|1,?000,?000", cli("trace", spec, text, "--agent", agent).out
        )


@pytest.mark.parametrize("spec", ["rules", "alphabeta:depth=2"])
def test_among_points_a_slower_loss_scores_more_and_is_hotter(connect4, spec):
    position = connect4.parse("34431674425467323")
    own, solved = (make_agent(connect4, each).final_analysis(position) for each in (spec, "solver"))
    found = with_solution(connect4, own, solved)
    scores = [each.score.value for each in found.candidates]
    heats = [mark.heat for mark in heatmap(found, Metric.VALUE).marks]
    assert scores == sorted(scores, reverse=True) and heats[0] == heats[4] > heats[5]


def test_nor_does_blocks_and_a_prize_of_a_million_is_a_number(write, cli):
    field = "____XX____/XXXXXXXX_X/XXXXXXX_XX/XXXXXX_XXX/XXXXX_XXXX/XXXX_XXXXX IOT"
    shown = cli(
        "analyze", "blocks:height=6,moves=drop", field, "--agent", "heuristic:lookahead=true"
    )
    assert " loss\n" in shown.out and not re.search(r"\d{6}", shown.out)
    write("prize.py", broken(sample("rare_win.py"), "50", "1_000_000"))
    for agent in ("alphabeta", "mcts", "solver"):
        assert "+1000000" in cli("analyze", "prize.py", "--agent", agent).out, agent


def test_the_solver_tells_its_results_in_words(window, until):
    window.analyser.set_agent("solver")
    until(lambda: window.analyser.analysis and not window.analyser.is_searching)
    assert table_of(window).texts(columns.SCORE)[:2] == ["Win in 10", "Draw"]
