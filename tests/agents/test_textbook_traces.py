"""The standard examples give the published numbers, or those of a separate calculation."""

import math
from itertools import pairwise
from random import Random

import numpy as np
import pytest

from agents import make_agent, match, train
from agents.exercises.failure import random_tree
from agents.trace import pseudocode_of
from agents.tracing import trace_of, updates_for
from engines import make_game
from engines.textbook.trees import tree_text, value_of
from tests.agents.test_tracing import records, shape, traced

BOOK = ["a3", "b3", "c3", "a2", "c2", "a1", "b1", "c1", "d1"]


def shown(trace, figure="V"):
    return {trace.name_of(node): node.label.figures[figure] for node in trace.root.children}


def cuts(text):
    return [move for each in records(traced("tree", "alphabeta", text)) for move in each["cut"]]


def test_the_cuts_of_russell_and_norvigs_tree_change_with_its_order():
    assert shown(traced("tree", "alphabeta"), "v") == {"a1": "3", "a2": "≤ 2", "a3": "2"}
    assert shown(traced("tree", "minimax"), "v") == {"a1": "3", "a2": "2", "a3": "2"}
    assert cuts(None) == ["c2", "c3"]
    assert cuts("[[3,12,8],[2,4,6],[2,5,14]]") == ["c2", "c3", "d2", "d3"]
    assert cuts("[[14,5,2],[6,4,2],[12,8,3]]") == []
    assert cuts("[2,[[[1,3]]]]") == ["d2"]  # a deep cut


def test_the_best_order_leaves_as_many_leaves_as_knuth_and_moore_say():
    def uniform(depth):
        return f"[{','.join([uniform(depth - 1)] * 3)}]" if depth else "0"

    found = records(traced("tree", "alphabeta", uniform(4)))
    assert sum(len(each["path"]) == 4 for each in found) == 3**2 + 3**2 - 1


@pytest.mark.parametrize("seed", range(25))
def test_every_value_and_bound_on_a_tree_is_true_at_every_step(seed):
    rng, game = Random(seed), make_game("tree")
    tree = random_tree(rng, 4, lambda: rng.randint(-4, 4), has_chance=seed % 2)
    trace = trace_of(make_agent(game, "alphabeta"), game.parse(tree_text(tree)))
    while trace.forward():
        for node in (node for node, *_ in trace.current.relabelled if "v" in node.label.figures):
            *sign, text = node.label.figures["v"].replace("−", "-").split()
            gap = 0 if text == "?" else float(text) - value_of(node.position.node)
            assert {"≤": gap > -1e-3, "≥": gap < 1e-3, "": abs(gap) < 1e-3}["".join(sign)]
    assert float(text) == pytest.approx(value_of(tree), abs=1e-3) and not sign


@pytest.mark.parametrize(
    ("dials", "values", "arrows"),
    [
        # Russell and Norvig, third edition, figures 17.2 and 17.3
        ({}, [0.812, 0.868, 0.918, 0.762, 0.660, 0.705, 0.655, 0.611, 0.388], "→→→↑↑↑←←←"),
        # Berkeley's CS188, with a discount of 0.9 and no cost of living
        (
            {"gamma": 0.9, "step_reward": 0},
            [0.64, 0.74, 0.85, 0.57, 0.57, 0.49, 0.43, 0.48, 0.28],
            "→→→↑↑↑←↑←",
        ),
    ],
)
def test_value_iteration_gives_the_published_values(dials, values, arrows):
    trace = traced("gridworld", "random", update="value", dials=dials)
    places = max(len(str(value)) for value in values) - 2
    assert [round(shown(trace)[cell], places) for cell in BOOK] == values
    assert "".join(shown(trace, "π").values()) == arrows and trace.is_finished


def test_td_learns_the_random_walk_of_sutton_and_barto():
    spec, dials = (
        "gridworld:map=[G . . S . . +1],slip=0,step_reward=0",
        {"epsilon": 1, "alpha": 0.02},
    )
    for update in ("td", "lambda"):
        late = records(traced(spec, "random", rounds=1_200, update=update, dials=dials))[700:]
        means = np.mean([list(each["values"].values()) for each in late], axis=0)
        assert means == pytest.approx(np.arange(1, 6) / 6, abs=0.06)


def test_td_lambda_at_0_is_td_0():
    zero = traced("gridworld", "random", rounds=20, update="lambda", dials={"decay": 0})
    assert records(zero)[-1]["values"] == pytest.approx(
        records(traced("gridworld", "random", rounds=20, update="td"))[-1]["values"]
    )


def test_q_learning_finds_the_exact_table_of_the_cliff():
    """With α = 1 and no slip, each entry is its move's reward less the moves that remain."""
    q = records(
        traced("cliff", "random", rounds=60, update="q", dials={"alpha": 1, "epsilon": 0.8})
    )
    for cell, entries in q[-1]["q"].items():
        x, y = ord(cell[0]) - ord("a"), int(cell[1]) - 1
        for action, (dx, dy) in {
            "up": (0, 1),
            "down": (0, -1),
            "left": (-1, 0),
            "right": (1, 0),
        }.items():
            to_x, to_y = min(11, max(0, x + dx)), min(3, max(0, y + dy))
            rest = 11 - to_x + to_y if to_y else {0: 13, 11: 0}.get(to_x, 99 + 13)
            assert entries[action] == -1 - rest, (cell, action)


def test_on_the_cliff_q_learning_takes_the_edge_and_sarsa_earns_more():
    """Sutton and Barto's example 6.6 has about −50 and −25."""
    q, sarsa = (traced("cliff", "random", rounds=500, update=each) for each in ("q", "sarsa"))
    assert [shown(q, "π")[f"{column}2"] for column in "abcdefghijkl"] == [*"→" * 11, "↓"]
    means = [np.mean([each["return"] for each in records(t)[200:]]) for t in (q, sarsa)]
    assert -60 < means[0] < -38 and -33 < means[1] < -17


@pytest.mark.parametrize("update", ["value", "td", "lambda", "q", "sarsa"])
def test_the_sums_that_are_shown_are_right(update):
    dials = {"gamma": 0.9, "slip": 0.3}
    for step in traced("gridworld", "random", rounds=4, update=update, dials=dials).steps:
        for line in " ".join(
            f"\n{each}" if each[0] != " " else each for each in step.formula
        ).split("\n"):
            parts = line.replace("−", "-").replace("·", "*").replace("←", "=").split("=")
            if len(parts) > 1 and "*" in parts[-2]:
                assert eval(parts[-2].strip("↑↓→ ")) == pytest.approx(float(parts[-1]), abs=0.003)


def test_a_bandits_estimates_bonuses_and_regrets():
    found = records(traced("bandit", "random", rounds=1_000, update="ucb"))
    for total, (before, pull) in enumerate(pairwise(found[3:]), start=4):
        bonuses = [0.5 * math.sqrt(math.log(total) / n) for n in before["pulls"]]
        assert before["u"] == pytest.approx(bonuses)
        assert "ABCD"[np.argmax(np.add(before["q"], before["u"]))] == pull["arm"]
    for index, arm in enumerate("ABCD"):
        rewards = [each["reward"] for each in found if each["arm"] == arm]
        assert found[-1]["q"][index] == pytest.approx(np.mean(rewards))
    assert found[3]["regret"] == pytest.approx(dict.fromkeys(("greedy", "epsilon", "ucb"), 0.9))
    regret, half = found[-1]["regret"], found[499]["regret"]
    assert regret["ucb"] < regret["epsilon"] < regret["greedy"]
    assert regret["ucb"] < 1.4 * half["ucb"] and regret["greedy"] > 1.9 * half["greedy"]


def test_inside_alphazero_the_loss_is_the_papers_and_the_network_learns():
    trace = traced("tictactoe", "random", "1,1 2,2 3,3 1,3", rounds=20, update="alphazero")
    for game in (found := records(trace)):
        pi = np.divide(game["visits"], 50)
        for outputs in (game["before"], game["after"]):
            loss = (game["z"] - outputs["v"]) ** 2 - pi @ np.log(outputs["p"])
            assert outputs["loss"] == pytest.approx(loss, abs=1e-4)
    for earlier, later in pairwise(found):
        assert later["before"]["p"] == earlier["after"]["p"] and later["buffer"] > earlier["buffer"]
    block = found[0]["moves"].index("3,1")
    assert found[0]["before"]["p"][block] == pytest.approx(0.2) and found[0]["z"] == 1
    assert found[-1]["after"]["p"][block] > 0.5 and found[-1]["after"]["v"] > 0.3


@pytest.mark.parametrize("name", ["tree", "gridworld", "bandit", "tictactoe"])
def test_every_update_lights_its_pseudocode_and_can_be_stepped_back(name):
    game = make_game(name)
    for update in updates_for(game):
        trace = trace_of(make_agent(game, "random", 1), game.start(), update=update)
        shapes = [shape(trace.root)]
        while trace.at < 20 and trace.forward():
            shapes[trace.at :] = [shape(trace.root)]
            assert not trace.at or any(is_lit for _, is_lit in pseudocode_of(trace))
        while trace.back():
            assert shape(trace.root) == shapes[trace.at]


def test_a_slider_that_does_not_exist_is_named(cli):
    assert "did you mean alpha" in cli("trace", "cliff", "--update", "q", "--set", "alfa=1").err
    assert "from 0 to 1" in cli("trace", "cliff", "--update", "q", "--set", "alpha=2").err
    assert "the updates are greedy" in cli("trace", "bandit", "--update", "q").err


def test_a_gridworld_is_an_ordinary_game_to_train_on(tmp_path):
    run = train("gridworld", "td", tmp_path / "run", steps=12, seed=1, test_games=5)
    learned, blind = (match("gridworld", [a], 200, seed=1)[0]["mean"] for a in (run, "random"))
    assert learned > 0.55 and blind < -1


SEARCHER = """
def value(game, position):
    if game.result(position) is not None:
        return game.result(position), None
    pick = max if game.player(position) == 1 else min
    return pick((value(game, game.play(position, m))[0], m) for m in game.legal_moves(position))

def choose(game, position):
    return value(game, position)[1]
"""


def test_a_users_search_is_drawn_with_its_values(write):
    own = traced("tree", write("mine.py", SEARCHER))
    assert own.size == 13 and shown(own, "v") == {"a1": 3, "a2": 2, "a3": 2}
    assert records(own)[-1]["path"] == ["a1"] and own.is_finished
    long = traced("tictactoe", write("mine.py", SEARCHER), "2,2")
    assert "first 10,000 steps" in long.about and records(long)[-1]["chosen"]


def test_a_users_playouts_count_as_visits_and_a_class_is_drawn_too(write):
    blind = write(
        "blind.py", "def choose(game, position):\n    return game.legal_moves(position)[0]"
    )
    assert "shows no tree" in traced("nim", blind).about
    source = """
from agents import Agent, Analysis, Candidate

class Mine(Agent):
    def search(self, position, moves, meter):
        for move in (moves[1], moves[0], moves[1]):
            self.game.play(position, move)
        yield Analysis(position, (Candidate(moves[1], 1),))
"""
    assert shown(traced("connect4", write("mine.py", source)), "N") == {"2": 2, "1": 1}
