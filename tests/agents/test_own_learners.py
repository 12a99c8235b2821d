"""Users' `learn`, `learn_table` and `network`, from the terminal and from Python."""

import json
import threading
import time
from pathlib import Path
from random import Random

import psutil
import pytest

import agents
from agents import make_agent
from agents.models.own_files import LOADED
from agents.models.store import model_header
from agents.runs.control import Control
from agents.runs.experiments.plan import read_experiment
from agents.runs.experiments.queue import Queue
from agents.runs.run import Run
from engines import PlyscopeError
from tests.agents.test_learning import lines_lost
from tests.agents.training_helpers import checkpoint, train
from tests.user_files import LOOP, NETWORK, Q_LEARNING, broken

BRIEF = "--set", "test_games=2", "--workers", 1, "--seed", 1
MARKS = "open('ran', 'w').close()\n"


def score(game, run, rival="random"):
    return agents.match(game, [run, rival], 200, seed=1)[0]["score"]


def test_the_starters_pass_their_checks_and_learn(write, cli):
    for kind in ("learner", "network"):
        assert cli("new", kind, f"{kind}.py").status == 0
        result = cli("check", f"{kind}.py")
        assert result.status == 0 and "FAIL" not in result.out and "note" not in result.out
    assert len(Path("learner.py").read_text("utf-8").splitlines()) <= 50
    run = agents.train("connect3", "learner.py", "run", steps=6, yields=80, seed=1, workers=1)
    assert score("connect3", run) > 0.9 and run.log["entropy"][-1] < run.log["entropy"][1]
    values = {"network": "network.py", "steps": 10, "yields": 10, "seed": 1, "test_games": 2}
    assert (
        score("pig:target=20", agents.train("pig:target=20", "learner.py", "pig", **values)) > 0.6
    )


@pytest.mark.parametrize("game", ["burst", "nim", "2048", "blocks:height=6", "backgammon"])
def test_a_learner_takes_any_game_that_gives_observations(write, game):
    checks = (
        "assert seen.inputs.shape == (games.count, *games.spec.shape) and seen.legal.any(1).all()"
    )
    write("mine.py", broken(LOOP, "pass", checks))
    run = agents.train(game, "mine.py", "run", steps=2, games=3, test_games=2, workers=1)
    assert run.log["count"][1:] == [1, 2]
    made = run.game
    position = made.settle(made.start(), Random(0))
    assert run.agent().choose(position) in made.legal_moves(position)


def test_any_numbers_become_curves_with_plain_names(write, cli):
    yielded = (
        '{"Mean Reward, =1": torch.tensor(2.0), "step": 7, **({"late": 1} if count > 2 else {})}'
    )
    write("mine.py", broken(LOOP, '{"count": count}', yielded))
    assert cli("train", "tictactoe", "mine.py", "--out", "run", "--steps", 4, *BRIEF).status == 0
    LOADED.clear()
    rows = Run.open(Path("run")).log()
    assert [row["step"] for row in rows] == [0, 1, 2, 3, 4] and "late" not in rows[2]
    assert (rows[4]["mean_reward_1"], rows[4]["my_step"], rows[4]["late"]) == (2, 7, 1)
    assert cli("plot", "run", "--metric", "late", "--out", "late.csv").status == 0
    assert len(Path("late.csv").read_text("utf-8").splitlines()) == 3


def test_a_seed_repeats_and_a_resume_keeps_the_weights_and_says_so(write, cli):
    write("mine.py", broken(LOOP, "pass", "next(network.parameters()).data += torch.rand(())"))
    for out in ("a", "b"):
        words = "train", "tictactoe", "mine.py", "--out", out, "--steps", 2, "--set", "start=10"
        assert cli(*words, "--set", "opponent=rules+pool", *BRIEF).status == 0
    assert checkpoint(Run.open(Path("a"))) == checkpoint(Run.open(Path("b")))
    assert "mine.py" in json.loads(Path("a/run.json").read_text("utf-8"))["code"]

    LOADED.clear()
    write("mine.py", LOOP + MARKS)
    assert cli("match", "tictactoe", "a", "random", "--games", 2).status == 0
    result = cli("train", "--resume", "a", "--steps", 3)
    assert result.status == 2 and "--code mine.py" in result.err and not Path("ran").exists()
    result = cli("train", "--resume", "a", "--steps", 3, "--code", "mine.py")
    assert "resumes from its weights" in result.err and "has changed since" in result.err
    run = agents.open_run("a")
    before, after = (run.agent(step).model.tensors["body.1.weight"] for step in (2, 3))
    assert after == pytest.approx(before + 0.001, abs=1e-5) and run.log["count"][1:] == [11, 12, 11]


def test_a_resume_runs_the_file_as_it_is_now(write, capfd):
    write("mine.py", LOOP)
    run = agents.train("tictactoe", "mine.py", "run", steps=1, test_games=2)
    write("mine.py", broken(LOOP, "count += 1", "count += 777"))
    assert run.resume(steps=2).log["count"][1:] == [1, 777]
    # A run that ends in the middle of a step ends its process quietly.
    run.resume(minutes=0.005)
    assert "Traceback" not in capfd.readouterr().err


def test_a_table_has_no_moves_where_chance_decides(write, cli):
    result = cli("check", write("q.py", Q_LEARNING), "--game", "pig")
    assert result.status == 2 and "chance decides there" in result.out


def test_a_whole_default_says_how_to_get_fractions(write, cli):
    words = "train", "tictactoe", write("mine.py", LOOP), "--out", "run", "--set", "start=0.5"
    assert "unless its default is written as 0.0" in cli(*words).err


def test_an_experiment_never_mixes_two_versions_of_a_file(write, cli):
    plan = 'game = "tictactoe"\nsteps = 1\nseeds = {}\n[arms.a]\nalgorithm = "mine.py"'
    write("mine.py", broken(LOOP, "pass", "1 / 0"))
    assert cli("experiment", write("plan.toml", plan.format(1)), "--out", "out").status == 1
    write("mine.py", LOOP)
    assert cli("experiment", "plan.toml", "--out", "out").status == 0
    first = Queue.among(read_experiment(Path("plan.toml")), Path("kept")).folder
    write("mine.py", broken(LOOP, "count += 1", "count += 777"))
    result = cli("experiment", write("plan.toml", plan.format(2)), "--out", "out")
    assert result.status == 2 and "other code" in result.err and not Path("out/a-2").exists()
    assert Queue.among(read_experiment(Path("plan.toml")), Path("kept")).folder != first


def test_a_learner_takes_one_core_so_that_two_runs_cannot_stall(write, tmp_path):
    code = (
        'import torch\ndef learn(games, network):\n    yield {"cores": torch.get_num_threads()}\n'
    )
    values = {"network": "cnn", "steps": 1, "workers": 2, "test_games": 2}
    run = agents.train("connect3", write("mine.py", code), tmp_path / "run", **values)
    assert run.log["cores"][-1] == 1


def test_a_loop_that_ends_ends_its_run(write, cli):
    write("mine.py", broken(LOOP, "while True", "for _ in range(3)"))
    result = cli("train", "tictactoe", "mine.py", "--out", "run", "--minutes", 5, "--json", *BRIEF)
    assert "end of its loop" in result.records[0]["ended"] and result.records[0]["count"] == 2
    assert Path("run/best.safetensors").exists()


@pytest.mark.parametrize("hang", ["while True: pass", "__import__('time').sleep(999)", "10**10**9"])
def test_stop_works_whatever_the_loop_is_doing(write, tictactoe, hang):
    mark = "open('hangs', 'w').write(str(os.getpid()))"
    lines = "\n            ".join(["if count == 2:", mark, hang])
    write("mine.py", "import os" + broken(LOOP, "pass", lines))
    run = Run.plan(Path("run"), tictactoe, "mine.py", {"steps": 9, "test_games": 2}, 1)
    control, ended = Control(), []
    (thread := threading.Thread(target=lambda: ended.append(train(run, control)))).start()
    while thread.is_alive() and not (Path("hangs").exists() and Path("hangs").read_text()):
        time.sleep(0.02)
    control.stop.set()
    thread.join()
    assert ended[0].startswith("stopped") and checkpoint(run)[0] == 2
    assert not psutil.pid_exists(int(Path("hangs").read_text()))


@pytest.mark.parametrize(
    ("source", "explanation"),
    [
        (broken(LOOP, "pass", "actions = actions * 0"), "line 10: the action 0 is illegal in game"),
        (broken(LOOP, "pass", "actions = actions[:, None]"), "have the shape [256, 1], but"),
        (broken(LOOP, "pass", "actions = actions.float()"), "must be whole numbers"),
        (broken(LOOP, "+= 0.001", "*= torch.nan"), "line 7: the network's weights have become NaN"),
        (broken(LOOP, ": count}", ": torch.nan}"), "line 13: 'count' is NaN"),
        (broken(LOOP, ": count}", ": values}"), "line 13: 'count' must be one number"),
        (broken(LOOP, '{"count": count}', "count"), "yield a dictionary of numbers"),
        (broken(LOOP, 'yield {"count": count}', "pass"), "learn never yields"),
        (broken(LOOP, "while True", "while False"), "it ended without a yield"),
        (broken(LOOP, "start=0", "start"), "line 3: it must begin learn(games, network,"),
        (
            broken(NETWORK, "(summary)[:, 0]", "(summary)"),
            "line 10: the values have the shape [3, 1]",
        ),
        (
            broken(NETWORK, "[:, 0]", ".squeeze()"),
            "the values have the shape [], but must have [1]",
        ),
        (broken(NETWORK, "spec.actions", "1"), "the scores have the shape [3, 1]"),
        (broken(NETWORK, ", self.value(summary)[:, 0]", ""), "must return two tensors"),
        (broken(NETWORK, "math.prod(spec.shape)", "5"), "The inputs had the shape [3, 3, 5, 5]"),
        (broken(NETWORK, "self.policy(summary)", "self.policy(summary).log()"), "scores hold NaN"),
        (broken(NETWORK, "return Net", "Net"), "must return a torch.nn.Module, not None"),
        (broken(Q_LEARNING, "q[after, reply]", "q[after]"), "line 11: write q[position, move]"),
        (broken(Q_LEARNING, "q[after, reply]", "q[after, move]"), "is not a legal move there"),
    ],
    ids=lambda value: value[:36] if "\n" not in value else "",
)
def test_check_explains_a_fault(write, cli, source, explanation):
    result = cli("check", write("mine.py", source))
    assert result.status == 2 and explanation in result.out


def test_a_loop_that_never_reaches_its_yield_is_ended_at_its_line(write, cli):
    write("mine.py", broken(LOOP, "pass", "while True: count += 1"))
    result = cli(
        "train", "tictactoe", "mine.py", "--out", "run", "--set", "yield_seconds=1", *BRIEF
    )
    assert result.status == 2 and "line 9: it has run for 1 seconds without a yield" in result.err


def test_check_notes_what_would_go_unnoticed(write, cli):
    source = broken(broken(LOOP, "+= 0.001", "+= 0"), "start=0", "start=0, steps=5")
    result = cli("check", write("mine.py", source))
    assert (
        result.status == 0 and "changed nothing" in result.out and "defaults: steps" in result.out
    )


def test_check_finds_the_game_that_a_network_was_written_for_and_says_so(write, cli):
    result = cli("check", write("net.py", broken(NETWORK, "spec.actions", "7")))
    assert result.status == 0 and "trying it on connect4" in result.err
    assert "On connect3" in result.out and "must have [3, 5]" in result.out
    assert cli("check", "net.py", "--game", "connect3").status == 2


def test_a_table_learns_tic_tac_toe_perfectly_and_resumes_from_its_table(write, tictactoe):
    write("q.py", Q_LEARNING)
    run = agents.train(tictactoe, "q.py", "run", steps=1, yields=150, rate=1, seed=1, test_games=2)
    size = run.log["size"][-1]
    run.resume(steps=2)
    assert run.log["size"][-1] > size > 5_000
    LOADED.clear()
    assert lines_lost(tictactoe, make_agent(tictactoe, "run/step-000002.safetensors").choose) == 0


@pytest.mark.parametrize(
    ("game", "algorithm", "values"),
    [
        ("connect3", "ppo", {"steps": 15, "opponent": "random"}),
        ("connect3", "dqn", {"steps": 5, "epsilon_decay": 0.99, "batch_size": 256}),
        ("connect3", "alphazero", {"steps": 6}),
        ("nim", "ppo", {"steps": 10, "games": 32, "opponent": "random"}),
        ("nim", "dqn", {"steps": 4, "games": 16}),
        ("nim", "alphazero", {"steps": 4, "games": 24}),
    ],
)
def test_our_learners_train_a_users_network(write, game, algorithm, values):
    write("net.py", NETWORK)
    own = {"network": "net.py", "units": 96, "test_games": 2, "test_every": 100}
    run = agents.train(game, algorithm, "run", seed=1, workers=1, **values | own)
    budget = {"simulations": 16} if algorithm == "alphazero" else {}
    agent = run.agent(values["steps"], **budget)
    assert agent.model.tensors["policy.weight"].shape[1] == 96 and score(game, agent) > 0.85


def test_a_model_names_its_networks_file_and_never_runs_it_unasked(write, cli, tmp_path):
    write("code/net.py", NETWORK + LOOP)
    words = "train", "tictactoe", "code/net.py", "--out", "run", "--steps", 1, "--set", "units=8"
    assert cli(*words, *BRIEF).status == 0
    stored = json.dumps(model_header(Path("run"))) + Path("run/run.json").read_text("utf-8")
    assert "net.py:units=8" in stored and "code/" not in stored and str(tmp_path) not in stored

    LOADED.clear()
    write("net.py", NETWORK + MARKS)
    analyse = "analyze", "tictactoe", "2,2", "--agent", "mcts:model=run,simulations=50", "--json"
    result = cli(*analyse)
    assert result.status == 2 and "--code net.py" in result.err
    assert cli("plot", "run", "--out", "run.png").status == 0
    with pytest.raises(PlyscopeError, match="code="):
        agents.open_run("run").agent()
    assert not Path("ran").exists()

    result = cli(*analyse, "--code", "code/net.py")
    priors = [each["prior"] for each in result.records[0]["candidates"]]
    assert len(set(priors)) > 1 and not result.err
    LOADED.clear()
    assert "net.py has changed since" in cli(*analyse, "--code", "net.py").err
    LOADED.clear()
    write("net.py", broken(NETWORK, "nn.ReLU()", "nn.ReLU(), nn.Linear(units, units)"))
    assert "has other layers" in cli(*analyse, "--code", "net.py").err


def test_an_experiment_sweeps_users_files_of_one_name(write, cli):
    write("a/mine.py", LOOP), write("b/mine.py", broken(LOOP, "count += 1", "count += 2"))
    write("net.py", NETWORK)
    plan = """
        game = "tictactoe"
        seeds = 1
        steps = 1
        games = 2
        [settings]
        test_games = 2
        [arms.a]
        algorithm = "a/mine.py"
        start = [10, 20]
        [arms.b]
        algorithm = "b/mine.py"
        [arms.ours]
        algorithm = "ppo"
        network = "net.py"
        units = 8
    """
    for _ in range(2):  # The second time, all is found done.
        result = cli("experiment", write("plan.toml", plan), "--out", "out", "--json")
        assert result.status == 0 and all(len(each["against"]) == 3 for each in result.records)
        assert [each["count"]["mean"] for each in result.records[:3]] == [11, 21, 2]
        LOADED.clear()
    assert cli("plot", "out", "--metric", "count", "--out", "count.pdf").status == 0


@pytest.mark.parametrize(
    ("words", "message"),
    [
        (["net.py"], "only a network here"),
        (["ppo", "--set", "network=mine.py"], "no network(spec) here"),
        (["ppo", "--set", "network=net.py:unit=3"], "did you mean units?"),
        (["ppo", "--set", "network=missing.py"], "no such file"),
        (["mine.py", "--set", "strat=3"], "did you mean start?"),
    ],
)
def test_a_slip_is_refused_before_anything_is_written(write, cli, words, message):
    write("mine.py", LOOP), write("net.py", NETWORK)
    result = cli("train", "tictactoe", *words, "--out", "run")
    assert result.status == 2 and message in result.err and not Path("run").exists()
