"""The guide's own example, installed as another package would be."""

import json
import os
import re
import subprocess
import sys
import tomllib

import pytest

from tests.doc_examples import ROOT, blocks, commands
from tests.user_files import NIM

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
    points = project["entry-points"]
    points["plyscope.agents"]["broken"] = "nowhere:Nothing"
    points["plyscope.games"]["nim"] = "own_nim:Nim"  # Its name is also one of ours.
    (site / "own_nim.py").write_text(NIM.replace("(3, 4, 5)", "(7, 7)"), "utf-8")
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


def test_a_plain_plug_in_keeps_its_name(run):
    assert (
        run("-c", "import engines; print(engines.make_game('nim').start())").stdout
        == "((7, 7), 1)\n"
    )


def test_it_trains_plays_and_is_drawn(run, tmp_path):
    model = tmp_path / "run"
    site_file = run("-c", "import obstruction; print(obstruction.__file__)").stdout.strip()
    learner = f"alphabeta:depth=1,model={model}"
    ours = [
        ["train", "obstruction", "td", "--out", model, "--steps", 30, "--seed", 1],
        ["analyze", site_file, "3,3", "--agent", "mcts"],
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
