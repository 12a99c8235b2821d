"""Games in ordinary Python: their notation, their chance, and what a fault in one looks like."""

import pickle
import re
from collections import Counter
from dataclasses import dataclass
from enum import Enum
from random import Random
from typing import NamedTuple

import pytest
from hypothesis import given
from hypothesis import strategies as st

from agents import make_agent
from engines import CHANCE, PlainGame, PlyscopeError, make_game
from engines.catalog import stored_game
from engines.plain.notation import literal, read_literal
from engines.support import user_code
from tests.user_files import BET, NIM, PIG, broken


class Suit(Enum):
    HEARTS, SPADES = 1, 2


class Pair(NamedTuple):
    left: object
    right: object


@dataclass(frozen=True)
class Box:
    content: object


LEAVES = st.none() | st.booleans() | st.integers() | st.floats(-1e9, 1e9) | st.text(max_size=5)
VALUES = st.recursive(
    LEAVES | st.sampled_from([*Suit, CHANCE]),
    lambda inner: (
        st.lists(inner, max_size=3).map(tuple)
        | st.frozensets(inner, max_size=3)
        | st.builds(Pair, inner, inner)
        | st.builds(Box, inner)
    ),
    max_leaves=8,
)


@given(VALUES)
def test_a_literal_is_read_back(value):
    assert read_literal(literal(value), {"Suit": Suit, "Pair": Pair, "Box": Box}) == value


@pytest.mark.parametrize(
    "text",
    [
        "open('made', 'w')",
        "__import__('os').mkdir('made')",
        "Table.__init__()",
        "(" * 500,
        "9**9**9",
    ],
)
def test_a_position_never_runs_code(write, tmp_path, text):
    with pytest.raises(PlyscopeError):
        make_game("pig").parse(text)
    assert not (tmp_path / "made").exists()


@pytest.mark.parametrize(
    "text",
    [
        "((2, 2, 5), 1)",
        "[[2,2,5],1]  # mine",
        "\ufeffMy best game\r\n（（２，２，５），１）\r\n",
        "(0, 1), (1, 2)",
        "(0,1) (1,2)",
        "0 1\n1 2",
    ],
)
def test_a_position_is_its_literal_or_its_moves(write, text):
    assert make_game(write("nim.py", NIM)).parse(text) == ((2, 2, 5), 1)


@pytest.mark.parametrize(
    ("text", "message"),
    [("(0, 1) (0, 3)", "move 2: .*not a legal move"), ("((1, 2), 7)", "not a position .* line 6")],
)
def test_a_wrong_position_is_explained(write, text, message):
    with pytest.raises(PlyscopeError, match=message):
        make_game(write("nim.py", NIM)).parse(text)


def test_the_longest_move_that_fits_is_read():
    class Words(PlainGame):
        player_count = 1

        def start(self, seed=0):
            return ()

        def legal_moves(self, position):
            return ["go", "go on", "on"]

        def play(self, position, move):
            return (*position, move)

        def result(self, position):
            return 0 if len(position) == 3 else None

    assert Words().parse("go on, go, on") == ("go on", "go", "on")
    assert make_agent(Words(), "random").choose(()) in ("go", "go on", "on")


def test_own_text_is_the_notation_only_if_it_can_be_read_back(write):
    shown = NIM + "    def text(self, position):\n        return '-'.join(map(str, position[0]))\n"
    game = make_game(write("shown.py", shown))
    assert "# 3-4-5" in game.presentation.diagram(game.start())
    assert game.parse(game.text(game.start())) == game.start()
    both = (
        shown + "    def parse(self, text):\n        return tuple(map(int, text.split('-'))), 1\n"
    )
    game = make_game(write("both.py", both))
    assert game.text(game.parse("1-2-0")) == "1-2-0" and game.parse("(0, 1)") == ((2, 4, 5), -1)


def test_outcomes_are_drawn_by_their_probabilities(write):
    game, rng = make_game(write("bet.py", BET)), Random(0)
    assert game.chances("bet") == [0.4, 0.6] and game.player("bet") is CHANCE
    drawn = Counter(game.settle("bet", rng) for _ in range(4000))
    assert drawn["won"] == pytest.approx(1600, abs=100)
    agent = make_agent(game, "solver", seed=0)
    assert {agent.choose("bet") for _ in range(30)} == {"won", "lost"}


def test_a_plain_value_in_the_class_is_a_setting(write):
    write("pig.py", PIG)
    game = make_game("pig.py:goal=5")
    assert (game.spec, game.title, game.description) == (
        "pig.py:goal=5",
        "Pig",
        "First to the goal.",
    )
    assert game.outcome(game.parse("roll 5")).winner == 1
    assert pickle.loads(pickle.dumps(game)).spec == game.spec
    with pytest.raises(PlyscopeError, match="did you mean goal"):
        make_game("pig.py:gaol=5")


def test_a_stored_name_never_runs_its_file(write, tmp_path):
    write("nim.py", NIM + "open('ran', 'w').close()\n")
    for spec in ("nim.py", str(tmp_path / "nim.py")):
        with pytest.raises(PlyscopeError, match=r"needs the game .*nim\.py"):
            stored_game(spec)
    assert not (tmp_path / "ran").exists()
    assert stored_game(make_game("nim.py").spec).start() == ((3, 4, 5), 1)


def test_a_file_may_import_one_beside_it_and_sees_it_change(write):
    write("sizes_of_heaps.py", "HEAPS = (1, 2)\n")
    path = write("nim.py", "from sizes_of_heaps import HEAPS\n" + broken(NIM, "(3, 4, 5)", "HEAPS"))
    assert make_game(path).start()[0] == (1, 2)
    write("sizes_of_heaps.py", "HEAPS = (1, 2, 3)\n")
    assert make_game(path).start()[0] == (1, 2, 3)


@pytest.mark.parametrize("encoding", ["utf-8-sig", "utf-16"])
def test_a_file_from_notepad_loads(tmp_path, encoding):
    (tmp_path / "Nim Game.PY").write_bytes(("# 好" + NIM).replace("\n", "\r\n").encode(encoding))
    assert make_game(tmp_path / "Nim Game.PY").spec == "Nim Game.PY"


IN_PLACE = """
from dataclasses import dataclass
from engines import PlainGame
@dataclass(unsafe_hash=True)
class Count:
    left: int
class Down(PlainGame):
    player_count = 1
    def start(self, seed=0): return Count(3)
    def legal_moves(self, position): return [1]
    def play(self, position, move):
        position.left -= move
        return position
    def result(self, position): return None if position.left else 0
"""
FAULTS = {
    "syntax": (broken(NIM, "move):", "move)"), "line 10: SyntaxError"),
    "import": ("import nowhere\n", "line 1: ModuleNotFoundError"),
    "exit": ("import sys\nsys.exit(3)\n", "line 2: SystemExit"),
    "no game": ("x = 1\n", "no game"),
    "two games": (NIM + NIM.replace("class Nim", "class Other"), "Nim, Other"),
    "method missing": (broken(NIM, "def result", "def winner"), "line 3: .* no method result"),
    "signature": (broken(NIM, ", seed=0", ""), "line 4: write start"),
    "deep in a search": (
        broken(NIM, "-= move[1]", "-= move[1] + 0 // (sum(heaps) - 3)"),
        "line 12: ZeroDivisionError",
    ),
    "never ends": (broken(NIM, "-= move[1]", "-= 0"), "line 14: the game never ends"),
    "list": (broken(NIM, "(3, 4, 5), 1", "[3, 4, 5], 1"), "line 4: .*hashable.* in place"),
    "in place": (IN_PLACE, "line 10: play changed its position in place"),
    "no return": (
        broken(NIM, "return tuple(heaps), -position[1]", "pass"),
        "line 10: play returned None",
    ),
    "player 2": (
        broken(NIM, "return position[1]", "return position[1] % 3"),
        "line 6: .*1, -1 or CHANCE, not 2",
    ),
    "player 0": (broken(NIM, "return position[1]", "return 0"), "line 6: .*not 0"),
    "stuck": (
        broken(NIM, "None if any(position[0]) else -position[1]", "None"),
        "line 8: there is no legal move",
    ),
    "result": (
        broken(NIM, "else -position[1]", "else 'won'"),
        "line 14: result must return a number",
    ),
    "sum": (broken(BET, "0.6", "0.5"), "line 11: .*sum to 0.9"),
    "negative": (broken(BET, '0.6, "won": 0.4', '1.4, "won": -0.4'), "line 11: .*from 0 to 1"),
}


@pytest.mark.parametrize("fault", FAULTS)
@pytest.mark.parametrize(
    "command",
    ["analyze mine.py --agent mcts", "match mine.py random random --games 2", "check mine.py"],
)
def test_a_fault_names_the_users_line(write, cli, fault, command):
    source, message = FAULTS[fault]
    write("mine.py", source)
    result = cli(*command.split())
    assert result.status == 2 and result.err.count("\n") == 1
    assert re.search(f"^plyscope: mine.py.*{message}", result.err), result.err


def test_an_endless_loop_is_stopped_at_its_line(write, monkeypatch):
    monkeypatch.setattr(user_code, "CALL_SECONDS", 1)
    with pytest.raises(PlyscopeError, match=r"line 12: .*endless loop"):
        make_game(write("nim.py", broken(NIM, "heaps[move[0]] -= move[1]", "while True: pass")))
    rare = broken(NIM, "heaps[move[0]] -=", "while 99 in heaps: pass\n        heaps[move[0]] -=")
    game = make_game(write("nim.py", rare))
    with pytest.raises(PlyscopeError, match=r"line 12: .*endless loop"):
        game.parse("((99, 1, 1), 1)")


def test_2048_follows_its_rules():
    game = make_game("2048")
    board = ((2, 2, 2, 2), (4, 0, 4, 8), (2, 4, 8, 16), (0, 0, 0, 2))
    after, score, due = game.play((board, 0, 0), "left")
    assert after == ((4, 4, 0, 0), (8, 8, 0, 0), (2, 4, 8, 16), (2, 0, 0, 0)) and (score, due) == (
        16,
        1,
    )
    assert [row[3] for row in game.play((board, 0, 0), "down")[0]] == [2, 8, 16, 2]
    stuck = ((2, 4, 2, 4), (4, 2, 4, 2)) * 2
    assert game.outcome((stuck, 70, 0)).points == 70
