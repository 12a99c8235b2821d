"""What a review, a table of candidates and a snapshot's caption say must not rest on luck."""

from agents import Budget, make_agent
from agents.agent import Analysis, Candidate, Score, ScoreKind
from agents.runs.inspection import favourites
from workbench.study.finding import Finding
from workbench.study.review import review
from workbench.study.tree import Study
from workbench.study.verdicts import choice_text


def analysis_of(game, *rows):
    candidates = (
        Candidate(move, Score(ScoreKind.WIN_CHANCE, chance, 1), (move,), visits)
        for move, chance, visits in rows
    )
    return Analysis(game.start(), tuple(candidates))


def test_a_review_keeps_a_longer_search_by_the_same_agent(connect4):
    line = Study.from_reading(connect4, connect4.read("44")).root.main_line()
    for node, simulations in zip(line, (50_000, 500), strict=False):
        agent = make_agent(connect4, "mcts", 1)
        found = agent.final_analysis(node.position, Budget(simulations))
        node.finding = Finding.of(connect4, agent.spec, found)
    found = dict(review(connect4, line, "mcts", seed=1))
    assert found[line[0]].analysis is line[0].finding.analysis
    assert found[line[1]].analysis.nodes > line[1].finding.analysis.nodes


def test_a_best_move_with_a_lower_score_is_explained(connect4):
    text = choice_text(connect4, analysis_of(connect4, (3, 0.41, 900), (2, 0.46, 700)))
    assert "3 scores higher" in text
    assert not choice_text(connect4, analysis_of(connect4, (3, 0.41, 900), (2, 0.9, 4)))
    assert not choice_text(connect4, analysis_of(connect4, (3, 0.5, 900), (2, 0.46, 700)))


def test_moves_that_a_model_likes_alike_are_all_its_favourites(connect4):
    opinion = analysis_of(connect4, (3, 0.5, None), (2, 0.5, None), (1, 0.4, None))
    assert favourites(opinion) == [3, 2]


def test_a_game_without_a_solver_says_what_to_do(cli):
    result = cli("analyze", "othello", "--exact")
    assert result.status == 2 and "no exact solver" in result.err
