"""`train`, `open_run` and `match`, as scripts and notebooks call them."""

import _thread
import logging
import signal
import subprocess
import sys
import threading
import time
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path

import pandas as pd
import pytest

from agents import make_agent, match, open_run, train
from agents.api.waiting import interruptibly
from agents.runs.run import Run
from agents.search.random import RandomAgent
from engines import PlyscopeError, make_game
from engines.catalog import GAMES
from tests.agents.training_helpers import checkpoint, contents
from tests.doc_examples import ROOT
from tests.sticks import Sticks

SMALL = {"games": 300, "tuples": 8, "length": 5, "test_games": 4, "workers": 1}
PLAIN = {"moves": 100, "test_games": 4}


def small_run(out, **changes):
    return train("tictactoe", "td", out, **{"steps": 4, "seed": 1} | SMALL | changes)


def timeless(records):
    return [record | {"seconds": 0} for record in records]


@pytest.fixture(scope="module")
def run(tmp_path_factory):
    return small_run(tmp_path_factory.mktemp("runs") / "a run, rate=1")


@pytest.fixture
def interrupt_when():
    """Presses the stop button as soon as a condition holds."""
    before = signal.signal(signal.SIGINT, signal.default_int_handler)  # A background job has none.

    def press(condition):
        while not condition():
            time.sleep(0.01)
        _thread.interrupt_main()

    yield lambda condition: threading.Thread(target=press, args=[condition], daemon=True).start()
    signal.signal(signal.SIGINT, before)


def test_importing_stays_light():
    code = (
        "import sys, agents, workbench;"
        "assert 'train' in dir(agents) and 'show' in dir(workbench);"
        "assert not {'numpy', 'numba', 'torch', 'PySide6'} & sys.modules.keys()"
    )
    assert subprocess.run([sys.executable, "-c", code], cwd=ROOT).returncode == 0


def test_the_log_is_the_table_of_the_file(run):
    log = pd.DataFrame(run.log)
    saved = pd.read_csv(run.folder / "training_log.csv")
    pd.testing.assert_frame_equal(log, saved[log.columns], check_dtype=False)
    assert list(log.step) == [0, 1, 2, 3, 4]
    assert list(log.dropna(subset="vs_random").step) == run.snapshots == [0, 1, 2, 4]


def test_a_run_describes_itself(run):
    opened = open_run(str(run.folder))
    assert "td on tictactoe, step 4" in repr(opened)
    assert (opened.seed, opened.algorithm, opened.game.spec) == (1, "td", "tictactoe")
    assert opened.settings == run.settings and opened.settings["tuples"] == 8


def test_it_trains_as_the_command_does(run, cli, tmp_path):
    settings = [f"--set={name}={value}" for name, value in SMALL.items() if name != "workers"]
    options = "--steps", 4, "--seed", 1, "--workers", 1, "--out", tmp_path / "a"
    assert cli("train", "tictactoe", "td", *options, *settings).status == 0
    assert checkpoint(Run.open(tmp_path / "a")) == checkpoint(Run.open(run.folder))


def test_its_agents(run, tictactoe):
    start = tictactoe.start()
    assert run.agent().choose(start) in tictactoe.legal_moves(start)
    early = run.agent(step=1, simulations=9)
    assert early.budget.simulations == 9 and "step-000001" in early.spec
    with pytest.raises(PlyscopeError, match=r"no snapshot of step '3'.*\[0, 1, 2, 4\]"):
        run.agent(step=3)


def test_a_second_call_loses_nothing(run):
    before = contents(run.folder)
    with pytest.raises(PlyscopeError, match=r"here already.*open_run"):
        small_run(run.folder)
    with pytest.raises(PlyscopeError, match="reached its 4 steps"):
        run.resume()
    assert contents(run.folder) == before


def test_resuming_from_another_thread_and_folder(run, tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    with ThreadPoolExecutor(1) as pool:
        half = pool.submit(small_run, "half", steps=2).result()
    monkeypatch.chdir(tmp_path.parent)
    assert half.resume(steps=4, workers=1) is half
    assert checkpoint(Run.open(half.folder)) == checkpoint(Run.open(run.folder))
    half.resume(minutes=0.003, exploration=0.3)
    assert half.log["step"][-1] > 4 and half.settings == open_run(half).settings
    assert half.settings["exploration"] == 0.3


def test_the_stop_button_leaves_a_run_that_resumes_exactly(tmp_path, interrupt_when):
    interrupt_when((tmp_path / "a" / "step-000002.safetensors").exists)
    with pytest.raises(KeyboardInterrupt) as caught:
        small_run(tmp_path / "a", steps=100_000)
    assert "resume()" in caught.value.__notes__[0]
    assert signal.getsignal(signal.SIGINT) is signal.default_int_handler
    stopped = open_run(tmp_path / "a")
    steps = stopped.log["step"][-1] + 2
    stopped.resume(steps=steps, workers=1)
    unbroken = small_run(tmp_path / "b", steps=steps)
    assert checkpoint(Run.open(stopped.folder)) == checkpoint(Run.open(unbroken.folder))


@pytest.mark.parametrize("has_begun", [False, True])
def test_an_interrupt_while_the_work_starts_ends_it_too(monkeypatch, has_begun):
    begun, stop, ended, start = threading.Event(), threading.Event(), [], threading.Thread.start

    def work():
        begun.set()
        ended.append(stop.wait(30))

    def start_and_interrupt(thread):
        if has_begun:
            start(thread)
            begun.wait()
        raise KeyboardInterrupt

    with monkeypatch.context() as patch, pytest.raises(KeyboardInterrupt):
        patch.setattr(threading.Thread, "start", start_and_interrupt)
        interruptibly(work, stop)
    assert stop.is_set() and ended == [True] * has_begun


def test_presets_first_weights_and_progress(run, tmp_path, caplog):
    with caplog.at_level(logging.INFO, "plyscope"):
        later = small_run(tmp_path / "a", steps=1, preset="quick", start_from=run, device="CPU")
    assert Path(Run.open(later.folder).start_from).name == run.folder.name
    assert "step 1, " in caplog.text and "vs_random" in caplog.text


class Pile(Sticks):
    def __init__(self, size):
        self.count = size


@pytest.mark.parametrize("game", [Sticks, Pile(10)], ids=["class", "object"])
def test_a_game_from_the_notebook(game, tmp_path):
    run = train(game, "td", tmp_path / "a", steps=1, **PLAIN).resume(steps=2)
    with pytest.raises(PlyscopeError, match="needs your game"):
        open_run(run.folder)
    with pytest.raises(PlyscopeError, match="not of nim"):
        open_run(run.folder, game="nim")
    opened = open_run(run.folder, game=game).resume(steps=3)
    assert opened.game.start() == (game.count, 1) and opened.log["step"][-1] == 3
    (record,) = match(game, [opened.agent(), "random"], 4, seed=1)
    assert record["wins"] + record["losses"] == 4 and not GAMES.files


def test_a_namesake_of_our_game_never_opens_with_our_rules(tmp_path, cli):
    class Nim(Sticks):
        pass

    run = train(Nim, "td", tmp_path / "a", steps=1, **PLAIN).resume(steps=2)
    with pytest.raises(PlyscopeError, match="needs your game nim"):
        open_run(tmp_path / "a")
    assert cli("train", "--resume", tmp_path / "a", "--steps", 3).status == 2
    assert open_run(tmp_path / "a", game=Nim).game.start() == (7, 1)
    assert run.game.start() == (7, 1) != make_game("nim").start()


def test_a_game_from_a_file_keeps_its_settings(write):
    file = write("sticks.py", (ROOT / "tests/sticks.py").read_text())
    train("sticks.py:count=5", "td", "a", steps=1, **PLAIN)
    GAMES.files.clear()
    assert open_run("a", game=file).game.start() == (5, 1)


@pytest.mark.parametrize(
    ("changes", "message"),
    [
        ({"game": None}, "a game is a name"),
        ({"algorithm": "tdd"}, "did you mean td"),
        ({"algorithm": print}, "algorithm must be a name or a path"),
        ({"out": None}, "out must be a name or a path"),
        ({"steps": 0}, "steps must be a whole number from 1"),
        ({"minutes": float("nan")}, "minutes must be a number above 0"),
        ({"seed": -1}, "seed must be a whole number"),
        ({"workers": 0}, "workers must be"),
        ({"device": "gpu"}, "device must be one of"),
        ({"preset": "fast"}, "unknown preset"),
        ({"tupels": 3}, "did you mean tuples"),
    ],
)
def test_bad_training_is_refused_before_anything_is_written(changes, message, tmp_path):
    usual = {"game": "tictactoe", "algorithm": "td", "out": tmp_path / "a", "steps": 1}
    with pytest.raises(PlyscopeError, match=message):
        train(**usual | changes)
    assert not (tmp_path / "a").exists()


def test_what_is_no_run_is_refused(tmp_path):
    with pytest.raises(PlyscopeError, match="not a run"):
        open_run(tmp_path)
    (tmp_path / "run.json").write_text("[]")
    with pytest.raises(PlyscopeError, match="damaged"):
        open_run(tmp_path, game=Sticks)


@pytest.mark.parametrize(
    ("game", "agents"),
    [
        ("tictactoe", ["rules", "random"]),
        ("tictactoe", ["random", "mine.py", "broken.py", "random"]),
        ("tictactoe", ["class"]),
        ("2048", ["random"]),
    ],
)
def test_a_match_gives_what_the_command_prints(game, agents, cli, write):
    for name in ("mine.py", "class/ann.py", "class/bob.py"):
        write(name, "def choose(game, position):\n    return game.legal_moves(position)[0]\n")
    write("broken.py", "def choose(:")
    printed = cli("match", game, *agents, "--games", 3, "--seed", 5, "--json").records
    assert printed and timeless(match(game, agents, 3, 5)) == timeless(printed)


def test_runs_paths_and_agents_play_alike(run, tictactoe):
    forms = run, run.folder, run.agent(), make_agent(tictactoe, run.folder)
    found = [match(tictactoe, [form, "random"], 2, seed=1, max_plies=2)[0] for form in forms]
    assert found[0]["agent"] == str(run.folder)
    assert all(record["against"] == found[0]["against"] and record["loaded"] for record in found)


def test_an_agent_from_a_file_keeps_its_settings(write, tictactoe):
    write("mine.py", "def choose(game, position, move=0):\n    return 1 / (move - 5)\n")
    (record,) = match(tictactoe, [make_agent(tictactoe, "mine.py:move=5"), "random"], 2)
    assert record["forfeits"] == 2 and "ZeroDivisionError" in record["faults"][0]


def test_repeated_games_are_pointed_out(caplog):
    match(type("Short", (Sticks,), {"count": 1}), ["random", "random"], 10)
    assert "only 2 of the 10 games differ" in caplog.text


def test_a_match_can_be_stopped(interrupt_when):
    interrupt_when(lambda: any(each.name == "plyscope-work" for each in threading.enumerate()))
    with pytest.raises(KeyboardInterrupt):
        match(Sticks, ["uct", "uct"], 100_000)


def test_bad_matches_are_refused(tictactoe, connect4):
    class Mine(RandomAgent):
        pass

    random = make_agent(tictactoe, "random")
    for agents, options, message in [
        ("random", {}, "must be a list"),
        (["random"], {}, "at least two"),
        ([print, "random"], {}, "in a .py file"),
        ([Mine(tictactoe, random.settings, random.rng), "random"], {}, "not come from make_agent"),
        ([make_agent(connect4, "random"), "random"], {}, "made for connect4"),
        (["randum", "random"], {}, "did you mean random"),
        (["random", "random"], {"games": 2.5}, "games must be a whole number"),
        (["random", "random"], {"seconds": "1"}, "seconds must be a number"),
    ]:
        with pytest.raises(PlyscopeError, match=message):
            match(tictactoe, agents, **options)
