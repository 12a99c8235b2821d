"""The textbook's worlds: their rules, and their texts as people type them."""

from random import Random

import pytest
from hypothesis import given
from hypothesis import strategies as st

from agents import make_agent
from agents.exercises.failure import random_tree
from engines import PlyscopeError, make_game
from engines.textbook.trees import ordered, read_tree, tree_text, value_of
from tests.abuse.test_parsers import damaged, result_or_our_error

BOOK, MAP = "[[3,12,8],[2,4,6],[14,5,2]]", ". . . +1/. # . -1/S . . ."


@pytest.mark.parametrize(
    ("game", "text", "canonical"),
    [
        ("tree", "tree = [\n  [3, 12, 8],  # B\n  [2, 4, 6],\n  [14, 5, 2],\n]\n", BOOK),
        ("tree", "Figure 5.2 (two plies)\n((3 12 8) (2 4 6) (14 5 2))", BOOK),
        ("tree", "｛｛３，１２，８｝，｛２，４，６｝，｛１４，５，２｝｝", BOOK),
        ("tree", "MAX[▼[3,12,8],Min[2,4,6],[14.0,+5,2]]", BOOK),
        ("tree", "[−1.5,[50%:1,1/2:2]]", "[-1.5,chance[1,2]]"),
        ("tree", "[1/3:[1,2],2/3:min[3,4]] A2", "[1/3:[1,2],2/3:min[3,4]] a2"),
        ("tree", "a2, C1", f"{BOOK} a2 c1"),
        ("gridworld", "The 4x3 world\n. . . 1\n. # . −1  # a pit\n\ns . . .\n", MAP),
        ("gridworld", "# Berkeley's book grid\n_,_,_,1\n_,X,_,-1.0\nS,_,_,_,,\n", MAP),
        ("gridworld", "#####\n#S.G#\n# # # # #", "# # # # #/# S . G #/# # # # #"),
        ("gridworld", "# # #\nS\t.\t+10", "# # #/S . +10"),
        ("gridworld", "Up, went up, right", f"{MAP} at=a2 moves=1 going=right"),
        (
            "gridworld",
            """grid = [[' ', " ", ' ', +1],\n[' ','#',' ',-1],\n['S',' ',' ',' ']]""",
            MAP,
        ),
        ("gridworld", "```text\nS . G\n```", "S . G"),
        ("gridworld", "AT=c3", f"{MAP} at=c3"),
        ("bandit", "Three arms\n[20%, .5, 0.80]\nb=1/2", "0.2 0.5 0.8 B=1/2"),
        ("bandit", "A pays b", "0.3 0.5 0.4 0.7 A=1/1 pulling=B"),
    ],
)
def test_text_as_people_type_it(game, text, canonical):
    game = make_game(game)
    assert game.text(game.parse(text)) == canonical


@pytest.mark.parametrize(
    ("game", "text", "cause"),
    [
        ("tree", "[[3,12,8],[2,4,6]", "closing bracket is missing"),
        ("tree", "[3,12],[2,4]", "one pair of brackets"),
        ("tree", "[[3,12),[2]]", "closed by"),
        ("tree", "[[3,l2]]", "'l2' stands where"),
        ("tree", "[[3-4]]", "'3-4' stands where"),
        ("tree", "[[],1]", "empty"),
        ("tree", "[0.33:1,0.33:2,0.33:3]", "sum to 0.99"),
        ("tree", "[0.5:1,2]", "every outcome"),
        ("tree", "[1,0.5:2]", "every outcome"),
        ("tree", "[1/0:1]", "not a probability"),
        ("tree", "[" * 5_000, "20 levels"),
        ("tree", str([1] * 400), "400 nodes"),
        ("tree", "[1e999]", "at most"),
        ("gridworld", "S . .\n. +1", "row 2 from the top has 2 cells"),
        ("gridworld", "S 0 +1", "has a 0"),
        ("gridworld", "S,,+1", "empty cell"),
        ("gridworld", ". o +1\nS . .", "row 1 from the top has 'O'"),
        ("gridworld", ". . +1", "one start"),
        ("gridworld", "S # +1", "no exit can be reached"),
        ("gridworld", "S" + "." * 30 + "G", "20 columns"),
        ("gridworld", "at=b2", "does not fit"),
        ("bandit", "0,3 0,5", "not a probability"),
        ("bandit", "0.5", "from 2 to 12"),
        ("bandit", "0.5 0.2 A=3/2", "not a tally"),
    ],
)
def test_a_slip_names_its_cause(game, text, cause):
    with pytest.raises(PlyscopeError, match=cause):
        make_game(game).parse(text)


@pytest.mark.parametrize("name", ["tree", "gridworld", "bandit"])
@given(text=damaged([BOOK, "[0.9:[1,2],0.1:min[3]] a1", f"{MAP} at=a2 moves=1", "0.2 0.5 B=1/2"]))
def test_any_text_gives_a_world_or_our_error(name, text):
    game = make_game(name)
    with result_or_our_error():
        assert game.parse(game.text(position := game.parse(text))) == position


@given(seed=st.integers(0, 10**6))
def test_a_tree_is_read_back_and_keeps_its_value_in_any_order(seed):
    rng = Random(seed)
    tree = random_tree(rng, 4, lambda: rng.randint(-9, 9), has_chance=True, player=-1)
    assert read_tree(tree_text(tree)) == (tree, [])
    game = make_game("tree")
    above = game.parse(f"min[max[{tree_text(ordered(tree, False), -1)}]]")
    solved = make_agent(game, "solver").final_analysis(above).candidates[0].score.value
    assert -solved == pytest.approx(value_of(tree))
    assert value_of(ordered(tree, True)) == pytest.approx(value_of(tree))


@pytest.mark.parametrize(
    ("spec", "move", "value"),
    [("tree", "a1", 3), ("gridworld", "up", 0.7053), ("cliff:moves=20", "up", -13)],
)
def test_the_default_agent_gives_the_published_value(spec, move, value):
    game = make_game(spec)
    best = make_agent(game).final_analysis(game.start()).candidates[0]
    assert (best.move, best.score.value) == (move, pytest.approx(value, abs=1e-4))


def test_a_pasted_map_is_played_and_not_the_games_own():
    game = make_game("gridworld:slip=0")
    reading = game.read("S . +5")
    assert reading.needs == {"map": "S . +5"}
    assert make_agent(game).final_analysis(reading.position).candidates[0].score.value == 4.92


def test_a_fall_costs_100_and_leads_back_to_the_start():
    game = make_game("cliff")
    fallen = game.parse("up right down")
    assert (fallen.at, game.points(fallen), game.result(fallen)) == ("a1", -102, None)
