"""Where a network learns. The tests that need CUDA are skipped without it."""

import numpy as np
import pytest
import torch

import agents
from agents.catalog import make_agent
from agents.models.store import model_header
from agents.runs.run import CHECKPOINT_FORMAT
from tests.agents.training_helpers import plan, resume, train
from workbench.study.loading import starter

needs_cuda = pytest.mark.skipif(not torch.cuda.is_available(), reason="needs CUDA")
TORCH_LEARNERS = [
    *("pattern", "gated", "resnet", "plain_alphazero"),
    *("dqn", "dqn_with_everything", "blocks_dqn", "plain_dqn"),
    *("ppo", "connect_ppo", "plain_ppo", "burst_ppo", "plain_ppo_against", "judge", "debaters"),
]


def device_of(run, step):
    return model_header(run.snapshot_file(step))["training"]["device"]


@pytest.mark.parametrize("kind", ["linear", "plain_td_network"])
def test_a_learner_that_has_no_use_for_a_gpu_records_the_cpu(tmp_path, kind):
    train(run := plan(tmp_path, kind, iterations=1), device="cuda")
    assert device_of(run, 1) == "cpu"


@needs_cuda
@pytest.mark.parametrize("kind", TORCH_LEARNERS)
def test_a_run_moves_between_cuda_and_the_cpu(tmp_path, kind):
    train(run := plan(tmp_path, kind, iterations=1), device="cuda")
    assert device_of(run, 1) == "cuda"
    for step, device in enumerate(["cuda", "cpu", "cuda"], 2):
        resume(tmp_path, step, device=device)
        assert device_of(run, step) == device
    if kind != "judge":
        position = run.game.start()
        move = make_agent(run.game, str(run.snapshot_file(4)), 1).choose(position)
        assert move in run.game.legal_moves(position)


@needs_cuda
@pytest.mark.parametrize("kind", TORCH_LEARNERS)
def test_a_run_resumed_on_cuda_ends_close_to_an_unbroken_one(tmp_path, kind):
    train(whole := plan(tmp_path / "whole", kind, iterations=2), device="cuda")
    train(broken := plan(tmp_path / "broken", kind, iterations=1), device="cuda")
    resume(broken.folder, 2, device="cuda")
    wanted, found = (CHECKPOINT_FORMAT.read(run.checkpoint_file)[1] for run in (whole, broken))
    assert wanted.keys() == found.keys()
    for name in wanted:
        np.testing.assert_allclose(found[name], wanted[name], atol=1e-3, rtol=1e-3, err_msg=name)


@needs_cuda
@pytest.mark.parametrize(
    ("game", "algorithm", "values"),
    [
        ("connect3", "learner", {"steps": 3, "yields": 100}),
        ("connect3", "learner", {"steps": 3, "yields": 50, "opponent": "random+pool"}),
        ("nim", "learner", {"steps": 3, "yields": 50, "opponent": "random"}),
        ("connect3", "alphazero", {"steps": 6}),
        ("connect3", "ppo", {"steps": 15, "opponent": "random"}),
        ("nim", "dqn", {"steps": 4, "games": 16}),
    ],
)
def test_users_files_learn_on_cuda_and_play_on_the_cpu(tmp_path, game, algorithm, values):
    for kind in ("learner", "network"):
        (file := tmp_path / f"{kind}.py").write_bytes(starter(kind, file))
    algorithm = tmp_path / "learner.py" if algorithm == "learner" else algorithm
    own = {"network": tmp_path / "network.py", "test_games": 2, "device": "cuda", "seed": 1}
    run = agents.train(game, algorithm, tmp_path / "run", **values | own)
    last = values["steps"]
    assert model_header(run.folder / f"step-{last:06d}.safetensors")["training"]["device"] == "cuda"
    assert agents.match(game, [run.agent(last), "random"], 100, seed=1)[0]["score"] > 0.8
    assert run.resume(steps=last + 1, device="cpu").log["step"][-1] == last + 1
