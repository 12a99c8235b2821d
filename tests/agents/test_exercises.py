"""Right solutions pass, slips fail on a small example, and a broken file costs only itself."""

import csv

import pytest

from agents.exercises.catalog import EXERCISES
from agents.exercises.failure import size_of
from agents.exercises.marking import HandIn, mark
from engines.textbook.trees import Tree, names_in
from tests.homework import MINIMAX, RIGHT, SOFT, WRONG, changed


def each(solutions):
    pairs = [(name, style) for name, styles in solutions.items() for style in styles]
    return pytest.mark.parametrize(("name", "style"), pairs)


def marked(write, name, text):
    return mark(EXERCISES[name], HandIn("", write("mine.py", text)))


@each(RIGHT)
def test_a_right_solution_passes(write, name, style):
    assert (found := marked(write, name, RIGHT[name][style])).passed, found.message


@each(WRONG)
def test_a_slip_is_caught_on_a_small_example(write, name, style):
    found = marked(write, name, WRONG[name][style])
    assert not found.passed and "must give" not in found.message
    world = found.failure.world
    assert size_of(world) <= 9 if isinstance(world, Tree) else len(world.cells) <= 12


@pytest.mark.parametrize(
    ("name", "style", "place", "words"),
    [
        ("minimax", "always alternates", "B", "where Max moves: max(1, 2) = 2"),
        ("alphabeta", "max for both", "A", "returns 2, but the value is 1"),
        ("alphabeta", "never cuts", "b2", "at B, α = 2 has reached β = 1"),
        ("alphabeta", "cuts the wrong way", "a2", "never looks at a2"),
        ("alphabeta", "0 is no result", "a1", "with the result 0, but your code returns ∞"),
        ("alphabeta", "backwards", "a2", "tries a2 before a1"),
        ("expectimax", "plain mean", "A", "0.25·1 + 0.75·2 = 1.75"),
        ("uct", "max for both", "a1", "in simulation 3, at A, Min should take a2"),
        ("value_iteration", "discounts the reward", "a1", "Your value is 0.9"),
        ("q_learning", "no rate", "a1", "= −0.05. Your table has Q(a1, ↑) = −0.1"),
    ],
)
def test_a_failure_says_where_the_two_part(write, name, style, place, words):
    message, world, yours, right, parting, _ = marked(write, name, WRONG[name][style]).failure
    assert (names_in(world).nodes[parting] if isinstance(world, Tree) else parting) == place
    assert words in message and (yours.get(parting) != right.get(parting) or style == "backwards")


@pytest.mark.parametrize("name", EXERCISES)
def test_a_skeleton_loads_and_does_not_pass(cli, tmp_path, name):
    file = tmp_path / "mine.py"
    assert cli("new", "exercise", name, file).status == 0
    result = cli("grade", name, file, "--json")
    assert result.status == 1 and "not written yet" in result.records[0]["message"]
    assert "exists already" in cli("new", "exercise", name, file).err


def test_a_class_is_marked_into_a_table_and_broken_files_cost_only_themselves(write, cli, tmp_path):
    head = "def alphabeta(game, position, alpha, beta):\n    "
    files = {
        "ann_1234_5678_alphabeta.py": (SOFT + "\nprint('hello')", "right on all"),
        "ann_1234_5679_minimax.py": (MINIMAX, None),
        "bo/work.py": ("from cuts import *\nalphabeta = search", "right on all"),
        "bo/cuts.py": (SOFT.replace("alphabeta", "search"), None),
        "bo/test_work.py": ("assert False", None),
        "=cy.py": (WRONG["alphabeta"]["max for both"], "but the value is 1"),
        "di.py": ("def alphabeta(game:", "line 1: SyntaxError"),
        "ed.py": (head + "while True: pass", "line 2: still running"),
        "flo.py": (head + "return input()", "asked for input"),
        "gus.py": (head + "import os; os._exit(3)", "ended its own process"),
        "hal.py": (head + "return alphabeta(game, position, alpha, beta)", "RecursionError"),
        "ida.py": (SOFT.replace("alphabeta", "alpha_beta"), "Is alpha_beta meant"),
        "jo.py": (
            "def alphabeta(position): pass",
            "must be alphabeta(game, position, alpha, beta)",
        ),
        "kim.py": (head + "return 1, 'move'", "must return a number"),
        "lee.ipynb": ("{}", "this is a notebook"),
        "mo/notes.txt": ("sorry", "holds no .py file"),
    }
    (tmp_path / "class").mkdir()
    for name, (text, _) in files.items():
        write(f"class/{name}", text)
    result = cli("grade", "alpha-beta", "class", "--csv", "marks.csv", "--json")
    with (tmp_path / "marks.csv").open(encoding="utf-8-sig") as table:
        rows = {row["student"]: row for row in csv.DictReader(table)}
    expected = {n.split("/")[0].split("_")[0].split(".")[0]: w for n, (_, w) in files.items() if w}
    expected["'=cy"] = expected.pop("=cy")
    assert rows.keys() == expected.keys() and len(result.records) == len(rows)
    for student, words in expected.items():
        assert words in rows[student]["message"] and str(tmp_path) not in str(rows[student])
        assert rows[student]["passed"] == str(int(student in ("ann", "bo")))
    assert result.status == 1 and "2 of 13 passed" in result.err


def test_check_does_not_call_a_wrong_alpha_beta_ready(write, cli):
    wrong = WRONG["alphabeta"]["max for both"]
    assert "is ready" in cli("check", write("right.py", SOFT)).out
    assert cli("check", write("alone.py", wrong)).status == 2
    agent = changed(
        wrong, "import math", "import math\ndef choose(g, p): return g.legal_moves(p)[0]"
    )
    result = cli("check", write("agent.py", agent))
    assert result.status == 0 and "is ready" not in result.out and "the value is 1" in result.out


def test_a_failure_is_drawn_from_the_terminal(write, cli, qapp, tmp_path):
    cli("grade", "alphabeta", write("mine.py", WRONG["alphabeta"]["never cuts"]), "--out", "a.svg")
    assert "≤ 1" in (tmp_path / "a.svg").read_text("utf-8")
