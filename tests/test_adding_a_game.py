"""The guide's own example, installed as another package would be."""

import json
import os
import re
import subprocess
import sys
import tomllib

import pytest

from tests.doc_examples import ROOT, blocks, commands

GUIDE = ROOT / "docs/adding-a-game.md"
IN_ONE_PROCESS = """
import json, os, sys
from workbench.cli.main import main
os.chdir(sys.argv[1])
sys.exit(max(map(main, json.loads(sys.argv[2]))))
"""


@pytest.fixture(scope="module")
def run(tmp_path_factory):
    site = tmp_path_factory.mktemp("site")
    game, agent = blocks(GUIDE, "python")
    (site / "obstruction.py").write_text(game, "utf-8")
    (site / "first_free.py").write_text(agent, "utf-8")
    project = tomllib.loads(blocks(GUIDE, "toml")[0])["project"]
    points = project["entry-points"] | {
        "plyscope.agents": {"first_free": "first_free:FirstFree", "broken": "nowhere:Nothing"}
    }
    (info := site / "obstruction-1.0.dist-info").mkdir()
    (info / "METADATA").write_text("Metadata-Version: 2.1\nName: obstruction\nVersion: 1.0\n")
    (info / "entry_points.txt").write_text(
        "".join(
            f"[{group}]\n" + "".join(f"{name} = {value}\n" for name, value in entries.items())
            for group, entries in points.items()
        )
    )

    def python(*arguments):
        command = [sys.executable, *map(str, arguments)]
        environment = {"PYTHONPATH": f"{site}{os.pathsep}{ROOT}"}
        result = subprocess.run(
            command, env=os.environ | environment, cwd=ROOT, capture_output=True, text=True
        )
        assert result.returncode == 0, result.stdout + result.stderr
        return result

    return python


def test_it_passes_the_contract_suite(run):
    result = run("-m", "pytest", "-q", "tests/engines/test_contract.py", "-k", "obstruction")
    assert int(re.search(r"(\d+) passed", result.stdout)[1]) >= 8


def test_it_trains_plays_and_is_drawn(run, tmp_path):
    model = tmp_path / "run"
    learner = f"alphabeta:depth=1,model={model}"
    ours = [
        ["train", "obstruction", "td", "--out", model, "--steps", 30, "--seed", 1],
        ["export", "obstruction", "3,3 5,1", "--agent", model, "--out", "p.svg"],
        [
            "match",
            "obstruction",
            learner,
            "first_free",
            "--opening-plies",
            2,
            "--seed",
            1,
            "--json",
        ],
    ]
    lists = json.dumps([[str(word) for word in words] for words in commands(GUIDE) + ours])
    result = run("-c", IN_ONE_PROCESS, tmp_path, lists)
    assert json.loads(result.stdout.splitlines()[-1])["score"] > 0.8
    assert "skipped the agent nowhere:Nothing" in result.stderr
    assert (tmp_path / "runs/obstruction/best.safetensors").exists()
    picture = (tmp_path / "p.svg").read_text("utf-8")
    assert "#e5543c" in picture and "#f5c842" in picture
