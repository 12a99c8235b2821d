import re
from pathlib import Path

import pytest

from agents.experiments.plan import read_experiment

ROOT = Path(__file__).parents[1]
PAGES = [ROOT / "README.md", *sorted((ROOT / "docs").glob("*.md"))]


def test_the_python_example_runs(capsys):
    (code,) = re.findall(r"```python\n(.*?)```", (ROOT / "docs/python.md").read_text("utf-8"), re.S)
    exec(code, {})
    assert "move 7: column 4 is full" in capsys.readouterr().out


@pytest.mark.parametrize("page", PAGES, ids=lambda page: page.name)
def test_links_lead_somewhere(page):
    targets = re.findall(r"\]\(([^)#:]+)[)#]", page.read_text("utf-8"))
    assert [target for target in targets if not (page.parent / target).exists()] == []


def test_the_example_experiment_is_valid(tmp_path):
    page = (ROOT / "docs/experiments.md").read_text("utf-8")
    (tmp_path / "e.toml").write_text(re.search(r"```toml\n(.*?)```", page, re.S)[1])
    assert [arm.name for arm in read_experiment(tmp_path / "e.toml").arms] == [
        "double",
        "single",
        "rules",
    ]
