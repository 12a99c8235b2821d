"""The guide's own example, installed as another package would be."""

import os
import re
import subprocess
import sys
import tomllib
from pathlib import Path

import pytest

ROOT = Path(__file__).parents[1]
GUIDE = (ROOT / "docs/adding-a-game.md").read_text("utf-8")


@pytest.fixture(scope="module")
def run(tmp_path_factory):
    site = tmp_path_factory.mktemp("site")
    game, agent = re.findall(r"```python\n(.*?)```", GUIDE, re.S)
    (site / "obstruction.py").write_text(game, "utf-8")
    (site / "first_free.py").write_text(agent, "utf-8")
    project = tomllib.loads(re.search(r"```toml\n(.*?)```", GUIDE, re.S)[1])["project"]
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
        command, environment = [sys.executable, *map(str, arguments)], {"PYTHONPATH": str(site)}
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
    def plyscope(*arguments):
        return run("run_workbench.py", *arguments)

    plyscope("train", "obstruction", "td", "--out", tmp_path / "run", "--steps", 30, "--seed", 1)
    learner = f"{tmp_path / 'run'}:simulations=1"
    match = plyscope(
        "match",
        "obstruction",
        f"alphabeta:depth=1,model={tmp_path / 'run'}",
        "first_free",
        "--opening-plies",
        2,
        "--seed",
        1,
        "--json",
    )
    assert float(re.search(r'"score": ([\d.]+)', match.stdout)[1]) > 0.8
    assert "skipped the agent nowhere:Nothing" in match.stderr
    plyscope("export", "obstruction", "3,3 5,1", "--agent", learner, "--out", tmp_path / "p.svg")
    assert all(
        colour in (tmp_path / "p.svg").read_text("utf-8") for colour in ("#e5543c", "#f5c842")
    )
