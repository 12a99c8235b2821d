"""Board games from four functions: their rules, their text, and their faults."""

import pickle
from contextlib import suppress
from random import Random

import numpy as np
import pytest
from hypothesis import given
from hypothesis import strategies as st

from agents import Budget, make_agent, train
from agents.contract import check_game
from agents.search.perft import perft
from engines import PlyscopeError, make_game
from engines.compiler import machine_code
from engines.support import notices, user_code
from engines.support.errors import UserCodeError
from tests.board_files import ATAXX, BREAKTHROUGH, GOMOKU, KINGS, OTHELLO, THREE, with_line

PLAYS = "    board[move] = player"
# No random game comes here, so the fault is not found when the file is loaded.
RARE = "    if board[0].sum() == 4 and board[1].sum() == -3 and move == (7, 7):"
BEFORE_RARE = "1,1 2,1 1,2 2,2 1,3 2,3 1,5"


@pytest.fixture
def told():
    heard = []
    with notices.listening(lambda notice: heard.append(notice.text)):
        yield heard


def findings(game):
    return {finding.what: finding for finding in check_game(game) if finding.problem}


def their_cells(name, state, action):
    text, player = state.action_to_string(action), state.current_player()
    if name == "gomoku":
        return (divmod(action, 8),)
    squares = [text[n : n + 2] for n in (0, 2) if text != "pass" and len(text) > n + 1]
    cells = [(int(square[1]) - 1, ord(square[0]) - ord("a")) for square in squares]
    # In their Breakthrough the first player starts in the rows 7 and 8.
    assert player in (0, 1)
    return tuple(cells)


@pytest.mark.parametrize(
    ("name", "theirs"),
    [("othello", "othello"), ("gomoku", "gomoku(size=8)"), ("breakthrough", "breakthrough")],
)
def test_the_examples_have_the_rules_of_openspiel(name, theirs):
    pyspiel = pytest.importorskip("pyspiel")
    game, rng = make_game(name), Random(0)
    for number in range(40):
        if number == 5:
            assert not game.is_interpreted  # From here on, the machine code answers.
        state, position = pyspiel.load_game(theirs).new_initial_state(), game.start()
        while not state.is_terminal():
            actions = {their_cells(name, state, a): a for a in state.legal_actions()}
            moves = {game.move_cells(move): move for move in game.legal_moves(position)}
            assert moves.keys() == actions.keys()
            cells = rng.choice(sorted(moves))
            state.apply_action(actions[cells])
            position = game.play(position, moves[cells])
        assert game.result(position) == state.returns()[0]


def test_the_kernels_count_othello_as_published():
    game = make_game("othello")
    counts = [perft(game, game.start(), depth) for depth in range(1, 10)]
    assert counts == [4, 12, 56, 244, 1_396, 8_200, 55_092, 390_216, 3_005_288]


@pytest.mark.parametrize("text", [THREE, ATAXX, KINGS], ids=["three", "ataxx", "kings"])
def test_a_users_game_compiles_and_passes_the_check(write, text):
    game = make_game(write("mine.py", text))
    assert not findings(game)
    assert not game.is_interpreted and game.book.rules.given_up == 0
    assert make_agent(game, "mcts").final_analysis(game.start(), Budget(300)).nodes == 300


def test_numbers_in_capitals_are_settings(write):
    path = write("three.py", THREE)
    game = make_game(f"{path}:size=4")
    assert game.settings.values() == {"size": 4} and game.spec == "three.py:size=4"
    assert len(game.legal_moves(game.start())) == 16  # CELLS has followed.
    assert len(make_game(path).legal_moves(make_game(path).start())) == 9
    assert pickle.loads(pickle.dumps(game)).rows == 4
    with pytest.raises(UserCodeError, match=r"line 8: a board may be 19×19 at most, not 20×20"):
        make_game(f"{path}:size=20")


def test_the_largest_board_is_searched():
    game = make_game("gomoku:size=19")
    position = game.parse("19,15 1,1 19,16 1,2 19,17 1,3 19,18 19,14")
    assert game.move_text(make_agent(game, "mcts:simulations=400").choose(position)) == "19,19"


def test_a_sum_of_many_cells_does_not_overflow(write):
    text = THREE.partition("def result")[0] + (
        "def result(board, player):\n    count = 0\n    for cell in board.flat:\n"
        "        count += abs(cell)\n    return 1 if count == 200 else None\n"
    )
    game = make_game(f"{write('full.py', text)}:size=15")
    assert game.usual_plies == 201 and not game.is_interpreted


def test_machine_code_is_cached_until_the_file_changes(write, monkeypatch):
    path, compilations, optimised = write("three.py", THREE), [], machine_code._optimised
    monkeypatch.setattr(
        machine_code, "_optimised", lambda *given: compilations.append(1) or optimised(*given)
    )

    def ends(text):
        path.write_text(text)
        game = make_game(path)
        return perft(game, game.start(), 6), len(compilations)

    assert ends(THREE) == (54_720, 1)
    assert ends(THREE + "# a remark\n") == (54_720, 1)
    (cache,) = (path.parent / "__pycache__").glob("three.*.plyscope")
    cache.write_bytes(cache.read_bytes()[:-9])
    assert ends(THREE + "# another\n") == (54_720, 2)
    assert ends(THREE.replace("== SIZE", "> SIZE")) == (60_480, 3)


@pytest.mark.parametrize(
    ("fault", "message"),
    [
        ("board[move[0] + 1, 0] = 0", "IndexError: index 8 is out of bounds"),
        ("raise ValueError('oops')", "ValueError: oops"),
        ("player //= int(board[7, 7])", "ZeroDivisionError"),
        ("play(board, player, move)", "RecursionError"),
        ("while True: pass", "is this an endless loop"),
    ],
)
def test_a_fault_in_the_middle_of_a_search_names_its_line(write, monkeypatch, fault, message):
    monkeypatch.setattr(user_code, "CALL_SECONDS", 1)
    text, line = with_line(GOMOKU, PLAYS, f"{RARE}\n        {fault}")
    game = make_game(write("mine.py", text))
    position = game.parse(BEFORE_RARE)
    for spec in ("mcts:simulations=500", "alphabeta:depth=2")[: 1 if "while" in fault else 2]:
        agent = make_agent(game, spec)
        with pytest.raises(
            UserCodeError, match=rf"^mine.py, line ({line}|{line + 1}): .*({message})"
        ):
            agent.choose(position)
    assert not game.is_interpreted
    # Other positions can still be searched, and nothing wrong was kept.
    won = game.parse("8,4 7,1 8,5 7,2 8,6 7,3 8,8 6,1")
    assert game.move_text(agent.choose(won)) == "8,7"


@pytest.mark.parametrize("learner", ["td", "alphazero", "dqn", "ppo"])
def test_a_fault_ends_training_with_its_line(write, tmp_path, learner):
    rare = "    if board[0, 0] == board[3, 3] == -board[0, 3] == -board[3, 0] == board[1, 2] == 1:"
    text, line = with_line(GOMOKU, PLAYS, f"{rare} raise KeyError(move)")
    with pytest.raises(UserCodeError, match=f"mine.py, line {line}: KeyError"):
        train(make_game(write("mine.py", text)), learner, tmp_path / "run", steps=30, seed=0)


@pytest.mark.parametrize(
    ("old", "new", "message"),
    [
        ("def result(", "def results(", r"needs a function result\(board, player\); is results"),
        ("def play(board, player, move)", "def play(board, move)", r"14: write play\(board, p"),
        ("np.zeros((SIZE, SIZE), np.int8)", "np.zeros(9)", "line 8: a board is rows of numbers"),
        ("[divmod(n, SIZE) for", "[n for", r"line 11: a move is \(row, column\) or"),
        ("[divmod(n, SIZE) for", "[(n, -1) for", r"the move \(0, -1\) is off the board"),
        ("    return [divmod", "    [divmod", "legal_moves must give a list, not None"),
        ("board[move] = player", "board[move] == player", "line 14: play never changes the board"),
        ("board[move] = player", "board[move] = 200", "from -127 to 127, not 200"),
        ("None if 0 in board else 0", "None", "line 17: neither player has a move"),
        ("None if 0 in board else 0", "0", "over before the first move"),
        ("None if 0 in board else 0", "0 not in board", "and then 1, 0 or -1, not False"),
        ("np.sign(total)", "2", "and then 1, 0 or -1, not 2"),
        ("SYMMETRIC = True", "PIECES = {1: ('Fox', 'foxy')}", "line 6: PIECES gives each piece"),
    ],
)
def test_a_slip_is_explained_when_the_file_is_loaded(write, old, new, message):
    with pytest.raises(UserCodeError, match=message):
        make_game(write("mine.py", THREE.replace(old, new)))


def test_a_file_that_cannot_be_compiled_still_runs(write, told, tmp_path):
    text, line = with_line(THREE, PLAYS, "    name = str(move)")
    game = make_game(write("slow.py", text))
    assert game.move_text(make_agent(game, "mcts").choose(game.parse("1,1 2,1 1,2"))) == "1,3"
    assert told == [
        f"slow.py, line {line}: str cannot be compiled. Write it with loops, numbers and lists. "
        "Until then, the game runs as ordinary Python, which is slow"
    ]
    assert train(game, "td", tmp_path / "run", steps=2).log["games"][-1] == 100
    assert [finding.is_fault for finding in findings(game).values()] == [False]


def test_the_check_finds_rules_that_remember(write):
    text = with_line(
        THREE, "    for line in", "    SEEN.append(1)\n    if len(SEEN) > 30: return 0"
    )[0]
    game = make_game(write("odd.py", text + "SEEN = []\n"))
    assert "result gave two different answers" in next(iter(findings(game).values())).problem


def test_machine_code_that_disagrees_with_python_is_not_used(write):
    # Python begins this set with the 1, and compiled code with the 2.
    wrong = "    if next(iter({2, 1})) == 2: player = -player"
    game = make_game(write("odd.py", with_line(THREE, PLAYS, wrong)[0]))
    assert perft(game, game.start(), 6) == 54_720 and game.is_interpreted
    (fault,) = (finding for finding in findings(game).values() if finding.is_fault)
    assert "line 14: when it is compiled, play gives another answer" in fault.problem


@pytest.mark.parametrize(
    ("text", "count", "advice"),
    [
        (OTHELLO, 8, ""),
        (BREAKTHROUGH, 2, ""),
        (BREAKTHROUGH.replace('"mirror"', "True"), 2, 'SYMMETRIC = "mirror"'),
        (
            THREE.replace("range(CELLS)", "range(CELLS - 2)").replace(
                "in board", "in board.ravel()[:7]"
            ),
            1,
            "= False",
        ),
        (THREE.replace("SYMMETRIC = True", ""), 1, ""),
    ],
    ids=["othello", "mirror", "too much", "none", "unclaimed"],
)
def test_only_the_symmetries_that_hold_are_used(write, told, text, count, advice):
    game = make_game(write("mine.py", text))
    assert len(game.encoding.symmetries) == count
    assert [advice in each for each in told] == [True] * bool(advice)
    assert [advice in each.problem for each in findings(game).values()] == [True] * bool(advice)


def test_a_step_that_random_games_never_make_can_be_declared(write):
    jump = "    if board[3, 3] == 2: return [(3, 3, 3, 8)]"
    text = with_line(GOMOKU, "    return [(r, c)", jump)[0].replace("SIZE = 8", "SIZE = 9")
    board = "/".join("0 0 0 2 0 0 0 0 0" if row == 3 else "." * 9 for row in range(9)) + " X"
    with pytest.raises(PlyscopeError, match=r"STEPS = \[\(0, 5\)\]"):
        make_game(write("a.py", text)).parse(board)
    game = make_game(write("b.py", text + "STEPS = [(0, 5)]\n"))
    assert game.line_text(game.legal_moves(game.parse(board))) == "4,4-4,9"


def test_a_game_that_goes_on_for_ever_is_drawn(write):
    game = make_game(write("kings.py", KINGS))
    position = game.parse("2 2 . . . ./....../....../....../....../-2 -2 . . . . X 998")
    found = make_agent(game, "mcts").final_analysis(position)
    assert {each.verdict.result for each in found.candidates} == {0}
    end = game.play(after := game.play(position, found.chosen.move), game.legal_moves(after)[0])
    assert game.outcome(end).description == "Draw after 1,000 moves"


def test_an_estimate_keeps_its_fraction(write):
    text = THREE + "def estimate(board, player):\n    return board[1, 1] / 4\n"
    game = make_game(write("three.py", text))
    for spec in ("greedy", "alphabeta:depth=1"):
        best = make_agent(game, spec).final_analysis(game.parse("1,1")).chosen
        assert (game.move_text(best.move), best.score.value) == ("2,2", 0.25)


def test_pieces_have_names_and_colours(write):
    spores, kings = make_game(write("a.py", ATAXX)), make_game(write("b.py", KINGS))
    assert spores.title == "Spores" and spores.brushes == ["Moss", "Dark orange", "Erase"]
    assert spores.presentation.piece_colours == ("#3aa76d", "#ff8c00")
    assert kings.presentation.status(kings.start()) == "Red to move"
    assert kings.pieces.mark(-2) == "K" and kings.observation(kings.start()).shape == (5, 6, 6)


AFTER = "......../......../......../...OX.../...XXX../......../......../........ O"


@pytest.mark.parametrize(
    "text",
    [
        "5,6",
        "F5",
        "1. (5, 6)",
        "My game\n５，６  # a remark",
        AFTER,
        AFTER.replace("/", "\r\n").replace(" O", "\nWhite to move"),
        AFTER.replace("/", "").replace(".", "-") + ";",
        AFTER.replace("X", "●").replace("O", "○"),
        AFTER.replace("X", "B").replace("O", "W").lower(),
        str(np.array([[".XO".index(c) for c in row] for row in AFTER[:-2].split("/")])).replace(
            "2", "-1"
        )
        + "\nO",
    ],
)
def test_othello_is_read_as_people_write_it(text):
    game = make_game("othello")
    assert game.transposition_key(game.parse(text)) == f"othello {AFTER}"


@pytest.mark.parametrize(
    ("text", "message"),
    [
        (AFTER[:-2], "write who is to move: X for Black or O for White"),
        (AFTER[9:], "the board has 7 rows, not 8"),
        (AFTER[1:], "row 1 has 7 cells, not 8"),
        (AFTER.replace("OX", "OZ"), "cell 4,5: 'z' is not a piece"),
        ("5,6 1,1", "move 2: White cannot play 1,1 here"),
        ("5,6 0,1", "move 2: '0,1' is not a cell from 1,1 to 8,8"),
        ("nan,6 6,4\n3,3", "move 1: a move is written like"),
        ("pass", "Black has a move, and so cannot pass"),
        ("5,6-5,7", "Black cannot play 5,6-5,7 here"),
        ("5,6 6", "row '6' has no column"),
    ],
)
def test_bad_text_names_its_cause(text, message):
    with pytest.raises(PlyscopeError, match=message):
        make_game("othello").read(text)


def test_a_transcript_may_leave_out_its_passes():
    game = make_game("othello")
    position = game.parse("d3c3b3b2f5a3a1c1")
    assert game.line_text(game.legal_moves(position)) == "pass"
    assert game.text(game.parse("d3c3b3b2f5a3a1c1e3")).endswith("1,3 pass 3,5")


@given(
    st.text(" ,-/.\n0123456789XOpassd#", max_size=90), st.sampled_from(["othello", "breakthrough"])
)
def test_any_text_is_read_or_refused(text, name):
    game = make_game(name)
    with suppress(PlyscopeError):
        position = game.parse(text)
        assert game.text(game.parse(game.text(position))) == game.text(position)
