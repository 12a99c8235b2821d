"""A real Ray instance, on this machine's loopback address."""

import os
import sys
import threading
from contextlib import closing
from functools import partial
from pathlib import Path

import psutil
import pytest

from agents.arena.matches import Match
from agents.jobs import pool as pools
from agents.jobs.heartbeat import no_heartbeat
from agents.jobs.pool import JobPool
from agents.jobs.ray_backend import RayCluster
from agents.runs.experiments.plan import read_experiment
from agents.runs.experiments.queue import Queue
from engines import PlyscopeError, make_game
from tests.agents.training_helpers import checkpoint, plan, train
from tests.workbench.test_experiments import TINY


@pytest.fixture(scope="module")
def cluster():
    """Every pool in these tests gets this one instance, since starting one takes seconds."""
    started = RayCluster("local", 2)
    with pytest.MonkeyPatch.context() as patch:
        patch.setattr(pools, "RayCluster", lambda *_: started)
        patch.setattr(started, "close", lambda: None)
        yield started
    started.close()


def die_once(mark):
    if not Path(mark).exists():
        Path(mark).write_text(str(os.getpid()))
        os._exit(1)
    return os.getpid()


def test_it_stays_on_loopback_and_reports_nothing(cluster):
    import ray

    assert [node["NodeManagerAddress"] for node in ray.nodes()] == ["127.0.0.1"]
    commands = [" ".join(child.cmdline()) for child in psutil.Process().children()]
    assert any("raylet" in command for command in commands)
    assert not any("dashboard.py" in command for command in commands)
    assert os.environ["RAY_USAGE_STATS_ENABLED"] == "0"


@pytest.mark.skipif(sys.platform != "linux", reason="elsewhere, Ray keeps to loopback by itself")
def test_a_ray_that_was_imported_to_listen_to_the_network_is_not_started(cluster, monkeypatch):
    monkeypatch.delenv("RAY_ENABLE_WINDOWS_OR_OSX_CLUSTER")
    with pytest.raises(PlyscopeError, match="listen to the network"):
        RayCluster("local", 1)


def test_a_lost_workers_job_is_done_again_and_our_errors_come_back(cluster, tmp_path):
    with closing(JobPool(ray="local")) as pool:
        (survivor,) = pool.spread([partial(die_once, tmp_path / "mark")], no_heartbeat)
        assert survivor not in (os.getpid(), int((tmp_path / "mark").read_text("utf-8")))
        with pytest.raises(PlyscopeError, match="unknown game"):
            pool.spread([partial(make_game, "chess")], no_heartbeat)


@pytest.mark.parametrize("kind", ["pattern", "genetic"])
def test_training_gives_the_same_weights(cluster, tmp_path, kind):
    here, there = (plan(tmp_path / name, kind, iterations=2) for name in "ab")
    train(here)
    train(there, ray="local")
    assert checkpoint(here) == checkpoint(there)


def test_a_match_gives_the_same_games(cluster):
    match = Match(make_game("connect4"), ("mcts:simulations=50", "rules"), 12, 2, seed=3)
    assert match.play(ray="local") == match.play()


def test_an_experiment_gives_the_same_runs(cluster, tmp_path):
    (tmp_path / "e.toml").write_text(TINY)
    here, there = (Queue(read_experiment(tmp_path / "e.toml"), tmp_path / name) for name in "ab")
    here.train(threading.Event())
    there.train(threading.Event(), ray="local")
    assert list(map(checkpoint, here.runs.values())) == list(map(checkpoint, there.runs.values()))


@pytest.mark.parametrize(("module", "address"), [("ray", "local"), ("grpc", "ray://127.0.0.1:9")])
def test_without_the_extra_the_flag_says_how_to_install_it(monkeypatch, module, address):
    monkeypatch.setitem(sys.modules, module, None)
    with pytest.raises(PlyscopeError, match=r"pip install.*\[ray\]"):
        RayCluster(address, 1)
