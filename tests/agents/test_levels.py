"""The sparring levels, and the puzzles."""

from itertools import islice

import pytest

from agents import make_agent
from agents import puzzles as puzzling
from agents.arena.matches import Match
from agents.arena.results import standings
from agents.puzzles import puzzles
from engines import PlyscopeError, make_game
from workbench.study.titles import agent_title


def score(game, first, second, games=40, opening_plies=2):
    match = Match(make_game(game), (first, second), games, opening_plies, seed=1)
    return standings(match, match.play())[0].record.score


@pytest.mark.parametrize(
    ("game", "strong", "weak"),
    [("connect4", 3, 1), ("connect4", 6, 4), ("burst", 5, 2), ("nim", 6, 1), ("backgammon", 6, 1)],
)
def test_a_higher_level_wins_more(game, strong, weak):
    assert score(game, f"level:n={strong}", f"level:n={weak}", 20, opening_plies=0) >= 0.65


def test_the_ends_of_the_ladder(connect4):
    assert 0.7 <= score("connect4", "level:n=1", "random", 200) <= 0.95
    champion, solver, position = (
        make_agent(connect4, "level:n=8"),
        make_agent(connect4, "solver"),
        connect4.start(),
    )
    while not (outcome := connect4.outcome(position)):
        position = connect4.play(
            position, (champion if position.player == 1 else solver).choose(position)
        )
    assert outcome.winner == 1


def test_weak_levels_err_only_by_what_they_do_not_see(connect4):
    def columns(level, text):
        agent = make_agent(connect4, f"level:n={level}", 1)
        return {agent.choose(connect4.parse(text)) + 1 for _ in range(60)}

    assert all(columns(level, "171717") == {1} for level in range(1, 9))
    assert len(columns(1, "17171")) > 1 and columns(4, "17171") == {1}
    assert len(columns(3, "445")) > 2 and columns(7, "445") <= {3, 6}
    game = make_game("nim")
    assert all(
        game.outcome(game.play(position, make_agent(game, "level:n=1", 1).choose(position)))
        for position in game.survey.positions
        if any(
            game.result(game.step(position, m)) == game.player(position)
            for m in game.options(position)
        )
    )


def test_levels_are_for_two_players_and_have_names():
    assert [agent_title(make_game("connect4"), f"level:n={n}") for n in (1, 8)] == [
        "Level 1: Beginner",
        "Level 8: Champion",
    ]
    for game, spec, message in (("2048", "level", "cannot play"), ("nim", "level:n=9", "1 to 8")):
        with pytest.raises(PlyscopeError, match=message):
            make_agent(make_game(game), spec)
    other = make_game("connect:rows=5,columns=6")
    assert all(
        make_agent(other, f"level:n={n}", 1).choose(other.parse("16161")) == 0 for n in (5, 6)
    )


@pytest.mark.parametrize(
    ("spec", "moves"),
    [("connect4", 1), ("connect4", 4), ("tictactoe", 2), ("nim", 2), ("burst", 2)],
)
def test_each_puzzle_has_one_solution_of_that_length(spec, moves):
    game = make_game(spec)
    prover = make_agent(game, "alphabeta:depth=3" if spec == "burst" else "solver")
    found = list(islice(puzzles(game, moves, seed=1), 3))
    assert len(set(found)) == 3 and found == list(islice(puzzles(game, moves, seed=1), 3))
    for position, solution, _ in found:
        candidates = prover.final_analysis(game.parse(game.text(position))).candidates
        (win,) = (each for each in candidates if each.verdict and each.verdict.result > 0)
        assert (win.move, win.verdict.moves) == (solution, moves)


def test_the_puzzles_command(cli, monkeypatch):
    records = cli("puzzles", "connect4", "--moves", 3, "--count", 2, "--seed", 5, "--json").records
    for record in records:
        best = cli(
            "analyze", "connect4", record["position"], "--agent", "solver", "--json"
        ).records[0]["candidates"][0]
        assert (best["move"], best["verdict"]) == (record["solution"], "win in 3")
    assert len(records) == 2 and "wins in 3" in cli("puzzles", "connect4").out
    monkeypatch.setattr(puzzling, "_PATIENCE_SECONDS", 0.3)
    for game, message in (
        ("pig", "no chance"),
        ("backgammon", "no chance"),
        ("blocks", "two players"),
        ("tictactoe", "no new win"),
    ):
        result = cli("puzzles", game, "--moves", 7)
        assert result.status == 2 and message in result.err


@pytest.mark.parametrize("moves", [2, 3])
def test_no_puzzle_begins_with_a_forced_block(connect4, moves):
    for position, _, _ in islice(puzzles(connect4, moves, seed=1), 30):
        threats = connect4.presentation.threats(position)
        assert not any(s.player != position.player and not s.is_distant for s in threats)
