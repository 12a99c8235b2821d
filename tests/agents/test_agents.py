"""What every agent must do, and the agents that do not search."""

import threading

import pytest

from agents import Budget, make_agent
from agents.catalog import agents_for
from engines import PlyscopeError, make_game

PAIRS = [
    (game, agent.name)
    for game in ("connect4", "tictactoe")
    for agent in agents_for(make_game(game))
]


@pytest.mark.parametrize(("game_name", "name"), PAIRS)
def test_agent_contract(game_name, name):
    name = "dqn:model=none" if (game_name, name) == ("tictactoe", "dqn") else name
    game = make_game(game_name)
    position = game.play(game.start(), 3)
    legal, budget = game.legal_moves(position), Budget(simulations=500)
    analysis = make_agent(game, name, seed=1).final_analysis(position, budget)
    assert sorted(c.move for c in analysis.candidates) == legal
    assert (
        analysis.candidates == make_agent(game, name, 1).final_analysis(position, budget).candidates
    )
    for candidate in analysis.candidates:
        assert candidate.line[0] == candidate.move
        assert candidate.score is None or candidate.score.player == game.player(position)
        game.parse(game.line_text([3, *candidate.line]))

    agent, stop = make_agent(game, name), threading.Event()
    chosen = agent.final_analysis(position, budget, moves=legal[:2]).candidates
    assert sorted(c.move for c in chosen) == legal[:2]
    stop.set()
    assert agent.final_analysis(position, Budget(), stop).candidates
    while not game.outcome(position):
        position = game.play(position, agent.choose(position, budget))
    assert agent.final_analysis(position).candidates == ()


@pytest.mark.parametrize(
    ("spec", "text", "columns"),
    [
        ("rules", "", {4}),
        ("rules", "444444", {3, 5}),
        ("rules", "171717", {1}),
        ("rules", "17171", {1}),
        ("rules", "2233", {4}),
        ("rules:forks=true", "5566", {4}),
        ("rules:forks=true", "445", {3}),
        ("rules:noise=1", "171717", set(range(1, 8))),
        ("random", "444444", {1, 2, 3, 5, 6, 7}),
    ],
)
def test_simple_agents(connect4, spec, text, columns):
    agent, position = make_agent(connect4, spec, seed=0), connect4.parse(text)
    assert {agent.choose(position) + 1 for _ in range(80)} == columns


def test_only_the_careful_rules_avoid_playing_under_a_win(connect4):
    position = connect4.parse("......./......./......./......./XXX..../OXO...O")
    assert make_agent(connect4, "rules").choose(position) == 3
    assert make_agent(connect4, "rules:forks=true").choose(position) != 3


@pytest.mark.parametrize(
    ("spec", "message"),
    [
        ("mtcs", "did you mean mcts"),
        ("alphabeta:depth=0", "depth must"),
        ("rules:noise=nan", "0 to"),
    ],
)
def test_bad_agents_are_refused(connect4, spec, message):
    with pytest.raises(PlyscopeError, match=message):
        make_agent(connect4, spec)
