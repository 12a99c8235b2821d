"""Users' code in processes of its own: what it can do there, and that none is left behind."""

import os
import re
import subprocess
import sys
import threading
import time
from pathlib import Path
from random import Random

import psutil
import pytest

from agents import Budget, make_agent
from agents.arena.matches import Match
from agents.users import agent as user_agents
from benchmarks.tournament import BROKEN
from engines import PlyscopeError, make_game
from engines.catalog import GAMES
from engines.support import user_code
from engines.support.translation import set_translator
from tests.user_files import FIRST, NIM, broken

ROOT = Path(__file__).parents[2]
CHOOSE = "def choose(game, position):\n"
ENDINGS = {
    "ends_the_process": "line 3: it ended its own process, with status 0",
    "long_c_call": "line 2: it overran its time of 0.1 s",
    "overflows_the_stack": "line 3: (it crashed|RecursionError)",
    "swallows_interrupt": r"line \d: it overran",
}
RANKER = """
from agents import Agent, Analysis, Candidate

class Mine(Agent):
    def search(self, position, moves, meter):
        nodes = 0
        while not meter.is_spent(nodes):
            nodes += 1
            yield Analysis(position, [Candidate(move, nodes) for move in moves], nodes)
"""


def python(script):
    environment = os.environ | {"PYTHONPATH": str(ROOT)}
    return psutil.Popen(
        [sys.executable, script], env=environment, stdout=subprocess.PIPE, text=True
    )


def are_gone(processes):
    def runs(process):
        try:
            return process.is_running() and process.status() != psutil.STATUS_ZOMBIE
        except psutil.Error:
            return False

    deadline = time.monotonic() + 30
    while any(map(runs, processes)) and time.monotonic() < deadline:
        time.sleep(0.05)
    return not any(map(runs, processes))


@pytest.mark.parametrize("name", ENDINGS)
def test_an_agent_that_hangs_or_crashes_is_a_message_with_its_line(write, cli, name):
    if name == "overflows_the_stack" and os.name == "nt" and "WINEPREFIX" in os.environ:
        pytest.skip("Wine gives the status 0 to a process whose stack overflows")
    write("学生 é/mine é.py", BROKEN[name])
    result = cli("analyze", "nim", "--agent", "学生 é/mine é.py", "--seconds", 0.1)
    assert result.status == 2 and re.search(f"mine é.py, {ENDINGS[name]}", result.err), result.err


def test_memory_is_limited_and_the_agent_plays_on_afterwards(write):
    source = broken(BROKEN["leaks_memory"], "True", "position[0][0] == 3") + "    return (0, 1)"
    game = make_game(write("nim.py", NIM))
    agent = make_agent(game, f"{write('mine.py', source)}:memory_gb=0.2")
    line = "" if os.name == "nt" else ", line 3"  # Windows has no signal to ask for the line.
    with pytest.raises(PlyscopeError, match=rf"mine.py{line}: it used more than its 0.2 GB"):
        agent.choose(game.start())
    assert agent.choose(((1, 1, 1), 1)) == (0, 1)


def test_an_agent_has_no_input_and_prints_to_standard_error(write, capfd):
    game = make_game("nim")
    agent = make_agent(game, write("mine.py", CHOOSE + "    print('hello')\n    input('?')"))
    with pytest.raises(PlyscopeError, match=r"line 3: .*asked for input"):
        agent.choose(game.start())
    assert capfd.readouterr() == ("", f"hello{os.linesep}")


def test_without_seconds_only_silence_is_limited(write, monkeypatch, tictactoe):
    monkeypatch.setattr(user_agents, "SILENT_SECONDS", 0.5)
    with pytest.raises(PlyscopeError, match=r"line 2: it gave no answer within 0.5 s"):
        make_agent(tictactoe, write("a.py", BROKEN["long_c_call"])).choose(tictactoe.start())
    agent, stop = make_agent(tictactoe, write("b.py", RANKER)), threading.Event()
    for analysis in agent.analyze(tictactoe.start(), Budget(), stop):
        if analysis.seconds > 1.5:
            stop.set()
    assert analysis.candidates[0].score.value == analysis.nodes > 50


def test_an_analysis_may_be_left_at_any_point(write, tictactoe):
    agent = make_agent(tictactoe, write("mine.py", RANKER))
    next(kept := agent.analyze(tictactoe.start(), Budget()))
    last = agent.final_analysis(tictactoe.parse("1,1"), Budget(500))
    assert (last.nodes, len(last.candidates)) == (500, 8) and not list(kept)


def test_stop_ends_an_agent_that_does_not_listen(write, tictactoe):
    (stop := threading.Event()).set()
    agent = make_agent(tictactoe, write("mine.py", BROKEN["swallows_interrupt"]))
    assert len(agent.final_analysis(tictactoe.start(), stop=stop).candidates) == 9


def test_a_seed_repeats_random_numpy_torch_and_the_order_of_sets(write, tictactoe):
    source = (
        "import random, numpy as np\nfirst = np.random.randint(9) + random.randrange(9)\n"
        + CHOOSE
        + "    import torch\n    moves = game.legal_moves(position)\n"
        "    own = np.random.randint(9) + random.randrange(9) + int(torch.randint(9, ()))\n"
        "    return moves[(first + own + hash('a')) % len(moves)]"
    )

    def games(seed):  # Importing torch takes longer than a move may.
        match = Match(tictactoe, (str(write("a.py", source)), "random"), 4, seed=seed, seconds=0.05)
        return [game.moves for game in match.play(workers=1) if not game.forfeits]

    assert len(first := games(1)) == 4 and first == games(1) != games(2)


@pytest.mark.parametrize("name", [game.name for game in GAMES if game.name != "orbs"])
def test_every_game_reaches_an_agent_whole(write, name):
    noting = "    print(game.grid(position), file=open('grid', 'w', encoding='utf-8'))\n"
    source = CHOOSE + noting + FIRST[len(CHOOSE) :]
    game = make_game(name)
    position = game.settle(game.start(3), Random(1))
    assert (
        make_agent(game, write("mine.py", source)).choose(position) == game.legal_moves(position)[0]
    )
    assert Path("grid").read_text("utf-8").strip() == str(game.grid(position))


def test_a_path_of_orbs_comes_back(write):
    game = make_game("orbs")
    assert make_agent(game, write("a.py", CHOOSE + "    return (0, 1, 2)")).choose(
        game.start()
    ) == (0, 1, 2)
    with pytest.raises(PlyscopeError, match="illegal"):
        make_agent(game, write("b.py", CHOOSE + "    return (0, 9)")).choose(game.start())


def test_every_board_game_gives_its_grid():
    def grid(name, text=None):
        game = make_game(name)
        return game.grid(game.parse(text) if text else game.start())

    assert grid("connect4", "445")[-2:] == [
        [*[""] * 3, "O", "", "", ""],
        [*[""] * 3, "X", "X", "", ""],
    ]
    assert grid("tictactoe", "1,2 3,3") == [["", "X", ""], [""] * 3, ["", "", "O"]]
    assert {"+3", "-3", ""} == {cell for row in grid("burst") for cell in row}
    assert [*map(bool, grid("blocks", "XX_XXXXXXX T")[-1])] == [True, True, False, *[True] * 7]
    assert len(grid("blocks")) == 20 and [*map(len, grid("orbs"))] == [6] * 5
    assert grid("backgammon")[0][6] == grid("backgammon")[1][13] == "5"
    othello = grid("openspiel:name=othello")
    assert othello[3][3] == othello[4][4] != othello[3][4] != othello[0][0]


def test_the_games_helper_and_the_agents_are_apart_and_its_classes_travel(write):
    write(
        "rules/helper.py",
        "from dataclasses import dataclass\n@dataclass(frozen=True)\nclass Take:\n    n: int",
    )
    source = broken(NIM, "[(heap, n) for", "[(heap, helper.Take(n)) for")
    game = make_game(
        write("rules/nim.py", "import helper" + broken(source, "move[1]", "move[1].n"))
    )
    write("ann/helper.py", "LAST = -1")
    agent = make_agent(
        game, write("ann/agent.py", "import helper\n" + broken(FIRST, "0", "helper.LAST"))
    )
    assert agent.choose(game.start()) == game.legal_moves(game.start())[-1]
    write("other/helper.py", "SIZE = 9")
    other = make_game(write("other/nim.py", "import helper" + broken(NIM, "5)", "helper.SIZE)")))
    assert other.start()[0] == (3, 4, 9)


def test_a_script_needs_no_main_guard_and_may_hold_its_own_game(write):
    write("first.py", FIRST)
    script = NIM + (
        "from agents import make_agent\nprint('ran')\nagent = make_agent(Nim(), 'first.py')\n"
        "print(agent.choose(agent.game.start()))"
    )
    assert python(write("script.py", script)).communicate()[0].split("\n") == ["ran", "(0, 1)", ""]


def test_no_process_outlives_a_kill(write):
    source = (
        "import os, subprocess, sys\n"
        + CHOOSE
        + "    subprocess.Popen([sys.executable, '-c', 'import time; time.sleep(99)'])\n"
        "    open('thinking', 'w').close()\n    return 10**10**9"
    )
    write("mine.py", source)
    script = "import agents, engines\ng = engines.make_game('nim')\n"
    script += "idle = agents.make_agent(g, 'mine.py')\n"
    parent = python(
        write("script.py", script + "agents.make_agent(g, 'mine.py').choose(g.start())")
    )
    while not Path("thinking").exists() and parent.poll() is None:
        time.sleep(0.05)
    family = parent.children(recursive=True)
    parent.kill()
    parent.communicate()
    assert len(family) >= 3 and are_gone(family)


def test_an_agent_that_is_dropped_takes_its_process_along(write, tictactoe):
    before = set(psutil.Process().children())
    agent = make_agent(tictactoe, write("first.py", FIRST))
    agent.choose(tictactoe.start())
    own = set(psutil.Process().children()) - before
    del agent
    assert own and are_gone(own)


def test_a_thread_that_is_left_running_rests_between_moves(write, tictactoe):
    source = (
        "import threading\ndef spin():\n    while True: open('log', 'a').write('x')\n"
        "threading.Thread(target=spin).start()\n"
    )
    agent = make_agent(tictactoe, write("mine.py", source + FIRST))
    for _ in range(2):
        assert agent.choose(tictactoe.start()) == 0
        time.sleep(0.2)
        size = Path("log").stat().st_size
        time.sleep(0.2)
        assert Path("log").stat().st_size == size


def test_messages_come_in_the_windows_language(write, tictactoe):
    set_translator(lambda text: text.replace("line", "行"))
    try:
        with pytest.raises(PlyscopeError, match=r"mine\.py, 行 2"):
            make_agent(tictactoe, write("mine.py", CHOOSE + "    1 / 0")).choose(tictactoe.start())
    finally:
        set_translator(str)


@pytest.mark.parametrize(
    ("line", "message"),
    [
        ("import os; os._exit(0)", "nim.py, line 1: it ended its own process"),
        ("import ctypes; ctypes.string_at(1)", "nim.py, line 1: (it crashed|OSError)"),
        ("x = 10**10**8", "nim.py, line 1: still running"),
        ("import helper", "helper.py, line 1: still running"),
        ("input()", "nim.py, line 1: .*asked for input"),
    ],
)
def test_a_game_that_hangs_or_crashes_on_import_is_a_message(
    write, cli, monkeypatch, line, message
):
    monkeypatch.setattr(user_code, "CALL_SECONDS", 1)
    write("helper.py", "while True: pass"), write("nim.py", line + NIM)
    for command in ("show", "check"):
        result = cli(command, "nim.py")
        assert result.status == 2 and re.search(message, result.err), result.err


@pytest.mark.parametrize("helper", ["helper.py", "parts/helper.py"])
@pytest.mark.parametrize("typo", ["SIZE = = 6", "SIZE = six"])
def test_a_mended_helper_runs_its_new_code(write, helper, typo):
    line = "from parts import helper" if "/" in helper else "import helper"
    path = write("nim.py", line + broken(NIM, "5)", "helper.SIZE)"))
    for size in (5, 6, 7):  # within one second, and each as long as the last
        write(helper, f"SIZE = {size}")
        assert make_game(path).start()[0][2] == size
        if size == 5:
            write(helper, typo)
            with pytest.raises(PlyscopeError, match=r"helper\.py, line 1"):
                make_game(path)


def test_plyscope_is_no_helper_of_a_file_in_its_checkout(write, tmp_path):
    for package in ("engines", "agents"):
        (tmp_path / package).symlink_to(ROOT / package)
    source = "from engines import PlainGame\ndef evaluate(game, position):\n    return 0\n"
    write("mine.py", source)
    script = (
        "import sys\nfrom pathlib import Path\nfrom agents.arena.matches import Match\n"
        "from engines import make_game\nfrom engines.support.user_code import files_of\n"
        "games = Match(make_game('nim'), ('mine.py:depth=1', 'random', 'greedy'), 2)\n"
        "games = games.play(workers=1)\n"
        "print(len(files_of(Path('mine.py').resolve())), any(game.forfeits for game in games))"
    )
    assert python(write("script.py", script)).communicate()[0] == "1 False\n"


def test_getting_to_know_a_slow_game_is_not_on_an_agents_clock(write):
    slow = "import time" + broken(NIM, "heaps = list", "time.sleep(0.0002)\n        heaps = list")
    path = write("mine.py", "def evaluate(game, position):\n    return 0\n")
    match = Match(make_game(write("nim.py", slow)), (f"{path}:depth=1", "random"), 1, seconds=0.1)
    assert not match.play()[0].forfeits


@pytest.mark.skipif(os.name == "nt", reason="Windows ends a process without telling it")
def test_training_stops_while_its_opponent_hangs(write):
    write("mine.py", CHOOSE + "    open('thinking', 'w').close()\n    return 10**10**9")
    words = ["train", "tictactoe", "dqn", "--out", "run", "--set", "opponent=mine.py"]
    script = f"from workbench.cli.main import main\nprint('status', main({words}))"
    parent = python(write("script.py", script))
    while not Path("thinking").exists() and parent.poll() is None:
        time.sleep(0.05)
    parent.terminate()
    assert re.search("stopped.*status 0", parent.communicate()[0], re.S)
