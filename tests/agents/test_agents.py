"""What every agent must do, and the agents that do not search."""

import threading
from functools import reduce
from random import Random

import pytest

from agents import Budget, make_agent
from agents.catalog import AGENTS, agents_for
from agents.knowledge.levels import LevelAgent
from agents.models.store import shipped_file
from engines import PlyscopeError, make_game
from tests.agents.test_tbp import bot_spec

SPECS = [
    "connect4",
    "tictactoe",
    "burst",
    "blocks:height=6",
    "orbs:rows=4,columns=5",
    "othello:size=4",
    "nim",
    "pig:target=12",
    "backgammon",
    "debate:pixels=4",
]
PAIRS = [(spec, agent) for spec in SPECS for agent in agents_for(make_game(spec))]


def test_the_contract_meets_every_agent():
    # The general levels serve users' compiled games, and ours through their subclasses.
    assert {agent for _, agent in PAIRS} | {LevelAgent} == set(AGENTS)


@pytest.mark.parametrize(("spec", "entry"), PAIRS, ids=lambda each: getattr(each, "name", each))
def test_agent_contract(spec, entry):
    game, name = make_game(spec), entry.name
    is_shipped = name == "planner" or shipped_file(game, name)
    if getattr(entry.settings_type, "model", "") == "shipped" and not is_shipped:
        name += ":model=none"
    if name == "tbp":
        name = bot_spec("polite")
    position, budget = game.start(), Budget(simulations=200)
    if legal := game.legal_moves(position):
        position = game.settle(game.play(position, legal[len(legal) // 2]), Random(0))
    legal = game.legal_moves(position)
    analysis = make_agent(game, name, seed=1).final_analysis(position, budget)
    listed = sorted(c.move for c in analysis.candidates)
    assert legal is None or listed == sorted(legal) or (entry.name == "tbp" and listed[0] in legal)
    assert (
        analysis.candidates == make_agent(game, name, 1).final_analysis(position, budget).candidates
    )
    for candidate in analysis.candidates:
        assert candidate.line[0] == candidate.move
        assert candidate.score is None or candidate.score.player == game.player(position)
        reduce(game.play, candidate.line, position)

    agent, stop = make_agent(game, name, seed=1), threading.Event()
    if legal:
        chosen = agent.final_analysis(position, budget, moves=legal[:1]).candidates
        assert [c.move for c in chosen] == [legal[0]]
    stop.set()
    assert agent.final_analysis(position, Budget(), stop).candidates
    for _ in range(50):
        if game.outcome(position):
            assert agent.final_analysis(position).candidates == ()
            break
        position = game.play(position, agent.choose(position, Budget(simulations=10)))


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
