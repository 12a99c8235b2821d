"""A class's folder, and a tournament that nothing in it can spoil."""

import csv
import os
import threading
from pathlib import Path

import numpy as np
import psutil
import pytest

from agents.arena.hand_ins import entries_in
from agents.arena.matches import Match
from agents.arena.results import elo_ratings
from benchmarks.tournament import BROKEN, write_class
from engines import make_game
from engines.support import user_code
from tests.doc_examples import ROOT, blocks
from tests.user_files import BET, FIRST, NIM, broken, sample

CHOOSE = "def choose(game, position):\n"
RAISES = CHOOSE + "    return 1 / 0\n"
# Its moves depend on all the moves that it has made before.
COUNTING = (
    "import random\nown = random.Random(1)\n"
    + CHOOSE
    + "    return own.choice(game.legal_moves(position))"
)
# It would change the rules for everyone.
MEDDLING = CHOOSE + "    type(game.rules).sticks = 2\n    game._calls.clear()\n    return 1\n"


@pytest.fixture
def sticks(write, cli):
    cli("new", "game", "sticks.py")
    return "sticks.py"


def by_name(result):
    assert result.status == 0, result.err
    return {record["agent"]: record for record in result.records}


def test_the_broken_cost_only_their_own_games(write, cli, sticks, monkeypatch):
    monkeypatch.setattr(user_code, "CALL_SECONDS", 1)
    for folder, others in (("all", BROKEN), ("honest", ())):
        write_class(Path(folder), 2, others)
        write(f"{folder}/counting.py", COUNTING)
        for name, move in (("strong", "position[0] % 4 or 1"), ("weak", "1")):
            write(f"{folder}/{name}/helper.py", f"def pick(position): return {move}")
            write(
                f"{folder}/{name}/agent.py",
                CHOOSE + "    import helper\n    return helper.pick(position)",
            )
    write("all/meddling.py", MEDDLING), write("all/raises.py", RAISES)
    before = set(psutil.Process().children())
    terms = "--seconds", 0.1, "--seed", 1, "--json", "--games", 6
    alone = by_name(cli("match", sticks, "honest", *terms, "--workers", 1))
    mixed = by_name(cli("match", sticks, "all", *terms, "--csv", "marks.csv"))
    assert set(psutil.Process().children()) <= before

    for name, record in alone.items():
        assert record["against"].items() <= mixed[name]["against"].items()
        assert not mixed[name]["forfeits"] and mixed[name]["against"]["raises"]["wins"] == 6
    assert alone["strong"]["against"]["weak"]["wins"] == 6
    absent = {name for name, record in mixed.items() if not record["loaded"]}
    assert absent == {"syntax_error", "hangs_on_import"}
    assert {name for name, record in mixed.items() if record["withdrawn"]} == BROKEN.keys() - absent
    for name in (*BROKEN, "raises"):
        assert not mixed[name]["wins"] and f"{name}.py, line" in mixed[name]["faults"][0]
    assert mixed["raises"]["against"]["long_c_call"] == {"wins": 0, "draws": 0, "losses": 6}
    marks = {
        row["Agent"]: row
        for row in csv.DictReader(Path("marks.csv").read_text("utf-8-sig").splitlines())
    }
    assert marks.keys() == mixed.keys() and "SyntaxError" in marks["syntax_error"]["Faults"]


def test_the_reference_class(reference, cli, sticks, monkeypatch):
    monkeypatch.setattr(user_code, "CALL_SECONDS", 1)
    records = by_name(
        cli("match", sticks, reference / "class", "--seconds", 0.2, "--games", 2, "--json")
    )
    sound = {name for name, record in records.items() if not record["faults"]}
    assert sound == {name for name, record in records.items() if record["wins"]}
    assert (len(records), len(sound), records["perfect_helper"]["losses"] <= 1) == (14, 6, True)


def test_two_agents_that_fail_late_both_lose(write, cli, sticks):
    late = CHOOSE + "    assert position[0] > 12\n    return 1"
    (record,) = cli("match", sticks, write("a.py", late), write("b.py", late), "--json").records
    assert (record["wins"], record["losses"], record["forfeits"]) == (0, 100, 100)


def test_an_agent_that_seldom_hangs_stays_in(write, sticks):
    source = (
        "n = 0\n"
        + CHOOSE
        + "    global n\n    n += 1\n    if n > 50: __import__('os')._exit(1)\n    return 1"
    )
    games = Match(make_game(sticks), (str(write("a.py", source)), "random"), 50).play(workers=1)
    lost = [game for game in games if game.forfeits]
    assert 3 < len(lost) < 12 and not any(game.forfeits[0].is_withdrawn for game in lost)


def test_a_slow_pair_is_shared_among_the_cores_and_plays_the_same_games(write, sticks):
    source = (
        "import os, random, time\n" + CHOOSE + "    open(f'{os.getpid()}.pid', 'w').close()\n"
        "    time.sleep(0.02)\n    return random.choice(game.legal_moves(position))"
    )
    match = Match(make_game(sticks), (str(write("a.py", source)), "random"), 20)
    games = match.play(workers=2)
    assert len(list(Path().glob("*.pid"))) == 2 and games == match.play(workers=1)


def test_stop_does_not_wait_for_a_file_that_hangs(write, sticks):
    (stop := threading.Event()).set()
    path = write("a.py", BROKEN["hangs_on_import"])
    assert Match(make_game(sticks), (str(path), "random"), 2).play(stop) == []


def test_a_slip_in_the_command_still_stops_it(write, cli, sticks):
    write("a.py", FIRST), write("bad.py", BROKEN["syntax_error"]), write("empty/notes.txt", "hello")
    for agents, message in (
        (("a.py", "random", "missing.py"), "no such file"),
        (("a.py", "random", "rnadom"), "unknown agent"),
        (("a.py", "bad.py"), "bad.py, line 1: SyntaxError"),
        (("empty",), "holds no agent"),
    ):
        result = cli("match", sticks, *agents)
        assert result.status == 2 and message in result.err


def test_a_class_may_play_a_game_for_one(write, cli):
    write("class/ann.py", FIRST), write("class/bo.py", BROKEN["ends_the_process"])
    write("class/cy.py", "")
    records = by_name(cli("match", write("bet.py", BET), "class", "--json"))
    assert [(r["games"], r["forfeits"]) for r in records.values()] == [(10, 0), (10, 10), (0, 0)]


def test_the_table_fits_a_terminal(write, cli, sticks, monkeypatch):
    monkeypatch.setenv("COLUMNS", "80")
    write_class(Path("class"), 23, ["syntax_error"])
    write(f"class/{'a very long name ' * 6}.py", RAISES)
    result = cli("match", sticks, "class", "--games", 1)
    assert max(map(len, result.out.splitlines())) <= 80 and "276 games" in result.out
    assert "Did not load: syntax_error" in result.out and "ZeroDivisionError" in result.err
    assert result.out.count("student_01") == 3  # in the standings, and in two blocks of columns


def test_a_folder_as_it_is_handed_in(write, tmp_path):
    files = {
        "ann.py": "import ann_scores\n" + FIRST,
        "ann_scores.py": "def evaluate(board, player): return 0",
        "bo/main.py": "from brain import choose",
        "bo/brain.py": FIRST,
        "bo/test_main.py": "from main import choose",
        "bo/.venv/other.py": FIRST,
        "Cy Li_41822_assignsubmission_file_/hw/agent.py": FIRST,
        "deeann_late_1234_56789_agent-1.py": FIRST,
        "HW 3_eli_attempt_2026-03-01-10-11-12_agent.py": FIRST,
        "fay/one.py": FIRST,
        "fay/two.py": FIRST,
        "fay/nim.py": NIM,
        "gus.ipynb": "{}",
        "hal.zip": "PK",
        "ida/report.pdf": "%PDF",
        "jo.py": FIRST.replace("choose", "chose") + "open('ran', 'w')",
        "kim/agent.py": BROKEN["syntax_error"],
        "kim/a_script.py": "from their_library import evaluate",
        "kim/helper.py": "x = 1",
        "lee.py": sample("textbook_1.py"),
        "max.py": NIM,
        "Cy Li_41822_assignsubmission_file_/hw/old/agent.py": FIRST,
        "deeann_late_1234_56790_agent-2.py": FIRST,
        "nim.py": "import nim_rules" + NIM,
        "nim_rules.py": "x = 1",
        "notes.txt": "hello",
        "__MACOSX/._ann.py": "\0",
        "._ann.py": "\0",
    }
    for name, text in files.items():
        (path := tmp_path / "class" / name).parent.mkdir(parents=True, exist_ok=True)
        path.write_text(text)
    (tmp_path / "class/mo.py").write_bytes(f"# é\n{FIRST}".replace("\n", "\r\n").encode("utf-16"))
    entries = entries_in(tmp_path / "class", "nim.py")
    sound = ["ann", "bo", "Cy Li", "deeann (1)", "deeann (2)", "eli", "fay/one", "fay/two", "mo"]
    assert [entry.name for entry in entries if not entry.problem] == sound
    assert entries[1].spec.endswith("main.py") and not os.path.exists("ran")  # noqa: PTH110
    reasons = {
        "gus": "notebook",
        "hal": "unpack",
        "ida": "no agent's .py",
        "max": "no agent",
        "jo": "no agent",
        "kim": "agent.py, line 1: SyntaxError",
        "lee": "aima-python",
    }
    problems = {entry.name: entry.problem for entry in entries if entry.problem}
    assert problems.keys() == reasons.keys() and all(reasons[n] in problems[n] for n in reasons)


def test_the_intervals_of_a_large_class_hold_the_true_ratings():
    rng, true = np.random.default_rng(1), np.linspace(-400, 400, 30)
    chances, covered = 1 / (1 + 10 ** ((true[None] - true[:, None]) / 400)), []
    for _ in range(20):
        wins = np.triu(rng.binomial(2, chances), 1)
        elos, margins = elo_ratings(wins + np.tril(2 - wins.T, -1))
        covered += [*(abs(elos - true) < margins)]
    assert 0.92 < np.mean(covered) < 0.99


CS50 = """
def initial_state(): return [[None] * 3 for _ in range(3)]
def actions(board): return {(r, c) for r in range(3) for c in range(3) if board[r][c] is None}
def terminal(board): return not actions(board)
def minimax(board): return max(actions(board))
"""
AIMA = """
def alpha_beta_search(state, game):
    def value(s):
        if game.terminal_test(s): return game.utility(s, game.to_move(state))
        values = [value(game.result(s, a)) for a in game.actions(s)]
        return (max if game.to_move(s) == game.to_move(state) else min)(values)
    return max(game.actions(state), key=lambda a: value(game.result(state, a)))
"""
ALPHA_ZERO = """
import numpy as np
class TicTacToeGame:
    def getInitBoard(self): return np.zeros((3, 3))
    def getValidMoves(self, board, player): return board.ravel() == 0
    def getNextState(self, board, player, action):
        return board + player * (np.arange(9) == action).reshape(3, 3), -player
    def getGameEnded(self, board, player):
        sums = [*board.sum(0), *board.sum(1)]
        return player * ((3 in sums) - (-3 in sums)) or (0 if 0 in board else 1e-4)
class RandomPlayer:
    def __init__(self, game): self.game = game
    def play(self, board): return np.flatnonzero(self.game.getValidMoves(board, 1))[-1]
"""


@pytest.mark.parametrize(
    ("source", "form", "block", "move"),
    [
        (CS50, "CS50", 0, "3,2"),
        (AIMA, "aima-python", 1, "1,3"),
        (sample("textbook_1.py").replace("Pebbles", "TicTacToe"), "aima-python", 2, None),
        (ALPHA_ZERO, "alpha-zero-general", 3, "3,2"),
        (ALPHA_ZERO, "alpha-zero-general", 4, None),
    ],
)
def test_a_form_is_named_and_the_manuals_port_works(write, cli, source, form, block, move):
    write("mine.py", "import their_missing_library\n" + source)
    for command in (("check",), ("show",), ("analyze", "tictactoe", "--agent")):
        assert form in (error := cli(*command, "mine.py").err) and "porting.md" in error
    write("mine.py", f"{source}\n{blocks(ROOT / 'docs/porting.md', 'python')[block]}")
    if move is None:
        assert cli("check", "mine.py").status == 0
    else:
        result = cli("analyze", "tictactoe", "1,1 2,2 1,2 3,3", "--agent", "mine.py", "--json")
        assert result.records[0]["candidates"][0]["move"] == move


@pytest.mark.parametrize(
    "source",
    [
        "def evaluate(board, mark): return 0\ndef choose(board, mark): return 0\n"
        "def agent(observation, configuration): return configuration.inarow",
        "def my_agent(o, c): return c['inarow']",
        "def agent(obs): return obs.board.index(obs.mark) % 7",
        "class Mine:\n    def __call__(self, obs, config): return obs.board.index(1) % 7\n"
        "agent = Mine()",
        "import numpy as np\ndef smart(obs, config, depth=3): return np.int64(obs.step + 2)",
    ],
)
def test_kaggles_forms_play_as_they_are(write, cli, source):
    result = cli("analyze", "connect4", "51", "--agent", write("main.py", source), "--json")
    assert result.records[0]["candidates"][0]["move"] == "5"


def test_a_student_finds_their_data_and_the_teachers_game_and_keeps_their_log(write, cli, sticks):
    source = (
        "from sticks import Sticks\nmove = int(open('move.txt').read())\nlog = open('log', 'a')\n"
        + CHOOSE
        + "    assert isinstance(game.rules, Sticks)\n    log.write('x')\n    return move"
    )
    Path("class").mkdir()
    for name in ("ann", "bo", "cy"):
        write(f"class/{name}/agent.py", source), write(f"class/{name}/move.txt", "1")
    records = by_name(cli("match", sticks, "class", "--json"))
    assert [record["faults"] for record in records.values()] == [[]] * 3
    assert Path("class/cy/log").read_text() == "x" * 210  # 21 sticks, in 10 pairs of games


ENUM_GAME = "import enum\nTake = enum.Enum('Take', 'ONE TWO')\n" + broken(
    broken(NIM, "(heap, n) for", "(heap, Take(n)) for"), "move[1]", "move[1].value"
).replace("size + 1", "min(size, 2) + 1")


def test_a_student_may_hand_in_a_copy_of_the_game_and_shuffle_its_moves(write, cli):
    own = CHOOSE + "    game.legal_moves(position).reverse()\n"
    own += "    return next(h for h in range(3) if position[0][h]), Take.ONE"
    write("take.py", ENUM_GAME), write("class/pasted.py", ENUM_GAME + own)
    for name, more in (("same", "# a remark"), ("edited", "x = 1")):
        write(f"class/{name}/take.py", ENUM_GAME + more)
        write(f"class/{name}/agent.py", f"from take import Take\n{own}")
    write("class/none.py", f"from take import Take\n{own}")
    records = by_name(cli("match", "take.py", "class", "--json"))
    assert [record["faults"] for record in records.values()] == [[]] * 4
    assert cli("check", "class/none.py", "--game", "take.py").status == 0


def test_where_every_score_is_below_zero_a_crash_does_not_pay(write, cli):
    costly = broken(NIM, "-position[1]\n    def result", "position[1] + 1\n    def result")
    costly = broken(costly, "return position[1]", "return 1") + "    player_count = 1"
    write("class/raises.py", RAISES), write("class/slow.py", FIRST)
    write("class/quick.py", FIRST.replace("[0]", "[-1]"))
    records = by_name(cli("match", write("costly.py", costly), "class", "--json"))
    assert records["quick"]["mean"] > records["slow"]["mean"] >= records["raises"]["mean"]


def test_check_notices_candidates_that_are_not_sorted(write, cli):
    source = (
        "from agents import *\nclass Mine(Agent):\n    def search(self, position, moves, meter):\n"
        "        yield Analysis(position, [Candidate(move, move) for move in moves])"
    )
    assert "Sort the candidates" in cli("check", write("a.py", source), "--game", "tictactoe").out


def test_an_odd_game_favours_no_part_of_the_alphabet(write, cli, sticks):
    write_class(Path("class"), 12, (), FIRST)  # Whoever begins wins.
    records = cli("match", sticks, "class", "--games", 1, "--seed", 1, "--json").records
    assert 24 <= sum(record["wins"] for record in records[:6]) <= 42  # of 66; by name it is 51


def test_a_slow_agent_with_a_memory_plays_a_class_alike_on_any_cores(write, sticks):
    slow = COUNTING.replace("    return", "    __import__('time').sleep(0.02)\n    return")
    # The last pair to begin is a slow one, with a core idle beside it.
    agents = ("random", "random", "random", "random", str(write("slow.py", slow)))
    match = Match(make_game(sticks), agents, 12)
    assert match.play(workers=3) == match.play(workers=1)
