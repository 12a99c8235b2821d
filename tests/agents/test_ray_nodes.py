"""Two Ray nodes on the loopback address. Each has its own folder, and neither is the user's."""

import json
import os
import pickle
import signal
import socket
import subprocess
import sys
import time
from pathlib import Path

import pytest

from agents import open_run
from agents.jobs.ray_backend import taken_port
from agents.models.store import load_model
from tests.agents.training_helpers import plan, train
from tests.workbench.test_experiments import TINY

ROOT = Path(__file__).parents[2]
ENVIRONMENT = {
    "PYTHONPATH": str(ROOT),
    "GRPC_ENABLE_FORK_SUPPORT": "0",  # See training.md.
    "RAY_USAGE_STATS_ENABLED": "0",
}
# It notes where it was loaded from, so that a test can see that the node had a copy.
AGENT = """
from pathlib import Path
from choice import pick
Path("loaded-from").write_text(__file__)

def choose(game, position):
    return pick(game.legal_moves(position))
"""
pytestmark = pytest.mark.skipif(sys.platform != "linux", reason="Ray's clusters are for Linux")


@pytest.fixture(scope="module")
def nodes(tmp_path_factory):
    from ray.cluster_utils import Cluster

    with socket.create_server(("127.0.0.1", 0)) as free:
        port = free.getsockname()[1]
    folders = [tmp_path_factory.mktemp("node") for _ in range(2)]
    with pytest.MonkeyPatch.context() as changes, taken_port() as taken:
        for name, value in ENVIRONMENT.items():
            changes.setenv(name, value)
        cluster = Cluster()
        # No API server starts, as in ray_backend.py.
        head = {"dashboard_host": "127.0.0.1", "dashboard_port": taken, "include_dashboard": False}
        head["ray_client_server_port"] = port
        for folder, own in zip(folders, (head, {}), strict=True):
            changes.chdir(folder)
            cluster.add_node(num_cpus=1, node_ip_address="127.0.0.1", **own)
    yield {"direct": cluster.address, "client": f"ray://127.0.0.1:{port}", "folders": folders}
    cluster.shutdown()


def start(*arguments):
    command = [sys.executable, ROOT / "run_workbench.py", *arguments]
    pipes = {"stdout": subprocess.PIPE, "stderr": subprocess.PIPE}
    return subprocess.Popen(command, env=os.environ | ENVIRONMENT, text=True, **pipes)


def results(*arguments):
    out, err = (process := start(*arguments, "--json")).communicate()
    assert process.returncode == 0, err
    return [json.loads(line) | {"seconds": 0} for line in out.splitlines()]


def results_here(cli, *arguments):
    return [record | {"seconds": 0} for record in cli(*arguments, "--json").records]


@pytest.mark.parametrize(("way", "game"), [("direct", "sticks.py"), ("client", "tictactoe")])
def test_the_files_that_a_match_names_travel_with_it(nodes, write, cli, tmp_path, way, game):
    write("mine.py", AGENT)
    write("choice.py", "def pick(moves):\n    return moves[-1]\n")
    write("sticks.py", (ROOT / "resources/games/nim.py").read_text("utf-8"))
    assert (
        cli("train", game, "td", "--out", "run", "--steps", 1, "--set", "test_games=2").status == 0
    )
    match = "match", game, "mine.py", "run:simulations=4", "--games", "8", "--seed", "1"
    assert results(*match, "--ray", nodes[way]) == results_here(cli, *match)
    notes = [note for folder in nodes["folders"] for note in folder.glob("loaded-from")]
    assert notes and all(str(tmp_path) not in note.read_text("utf-8") for note in notes)


def test_ctrl_c_keeps_an_experiments_finished_and_unfinished_work(nodes, write, tmp_path):
    """The first run never ends, and must not keep the others' results from coming home."""
    write("games.txt", "1,1 2,1 1,2 2,2 1,3\n")
    slow = '[arms.slow]\nsteps = 1000000\n\n[arms.warm]\nalgorithm = "alphazero"\ngames = 2\n'
    text = TINY.replace("[1, 2]", "1").replace("tuples = 8", "").partition("[arms.few]")[0]
    write("e.toml", f'{text}{slow}warm_start = "games.txt"\n')
    process = start("experiment", "e.toml", "--out", "out", "--ray", nodes["direct"])
    while not (done := [*tmp_path.glob("out/*/done")]):
        assert process.poll() is None, process.communicate()
        time.sleep(0.1)
    process.send_signal(signal.SIGINT)
    assert "1 of 2 runs are done" in process.communicate()[1]
    assert done[0].parent.name.startswith("warm")
    assert [*tmp_path.glob("out/slow*/checkpoint.safetensors")]


def test_a_users_network_travels_with_self_play(nodes, cli, tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    assert cli("new", "network", "net.py").status == 0
    command = "train", "tictactoe", "alphazero", "--steps", "1", "--seed", "1"
    for setting in ("network=net.py", "games=4", "simulations=4", "test_games=2"):
        command += "--set", setting
    results(*command, "--out", "there", "--ray", nodes["direct"])
    results_here(cli, *command, "--out", "here", "--workers", "1")
    there, here = (open_run(tmp_path / name).log for name in ("there", "here"))
    assert there["policy_loss"][-1] == pytest.approx(here["policy_loss"][-1], rel=1e-3)


def test_a_users_learner_and_network_travel_with_an_experiment(nodes, cli, write):
    assert cli("new", "learner", "mine.py").status == cli("new", "network", "net.py").status == 0
    write(
        "e.toml",
        'game = "tictactoe"\nalgorithm = "mine.py"\nseeds = 1\nsteps = 2\ngames = 10\n'
        '[settings]\nnetwork = ["mlp", "net.py"]\ntest_games = 2\n',
    )
    there = results("experiment", "e.toml", "--out", "there", "--ray", nodes["direct"])
    assert len(there) == 2
    assert there == results_here(cli, "experiment", "e.toml", "--out", "here")


def test_a_torch_network_travels_as_arrays(tmp_path):
    train(run := plan(tmp_path, "resnet", iterations=1))
    model = load_model(run.best_file, run.game)
    sent = pickle.dumps(model)
    assert b"torch" not in sent.replace(b"agents.models.torch_models", b"")
    assert pickle.loads(sent).pack()[1].keys() == model.pack()[1].keys()
