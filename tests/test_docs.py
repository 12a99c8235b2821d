import re
import shlex

import pytest

from agents.runs.experiments import plan
from engines import make_game
from scripts import algorithms_page
from tests.doc_examples import ROOT, blocks, commands
from workbench.games.export import Camera
from workbench.games.painter import Scene
from workbench.games.theme import LIGHT

PAGES = sorted([*ROOT.glob("*.md"), *ROOT.glob("docs/*.md")])


def test_the_python_example_runs(capsys):
    (code,) = blocks(ROOT / "docs/python.md", "python")
    exec(code, {})
    assert "move 7: column 4 is full" in capsys.readouterr().out


@pytest.mark.parametrize(
    "page",
    # The guide's commands need its game, and test_adding_a_game.py runs them.
    [page for page in PAGES if commands(page) and page.name != "adding-a-game.md"],
    ids=lambda page: page.name,
)
def test_the_commands_run(page, cli, qapp, tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    orbs = make_game("orbs")
    Camera(orbs, LIGHT, 300).write(tmp_path / "screenshot.png", Scene(orbs.start(1)))
    (example,) = blocks(ROOT / "docs/experiments.md", "toml")
    (tmp_path / "mine.toml").write_text(briefly(example), "utf-8")
    (shipped := tmp_path / "shipped").mkdir()
    for path in plan.shipped_experiments():
        (shipped / path.name).write_text(briefly(path.read_text("utf-8")), "utf-8")
    monkeypatch.setattr(plan, "SHIPPED_FOLDER", shipped)
    for arguments in commands(page):
        result = cli(*arguments)
        assert result.status == 0, (shlex.join(arguments), result.err)
        if "--out" in arguments:
            assert (tmp_path / arguments[arguments.index("--out") + 1]).exists()
        else:
            assert result.out


def test_the_examples_of_plain_games_run(write, cli):
    game, *agents, environment = blocks(ROOT / "docs/plain-games.md", "python")
    for code in agents:
        write("pig.py", game), write("mine.py", code)
        assert (
            cli("check", "pig.py").status == cli("check", "mine.py", "--game", "pig.py").status == 0
        )
    exec(environment, names := {})
    assert names["observation"].shape == (6, 7, 3)


def briefly(experiment):
    return re.sub(r"^(seeds|steps) = \d+", r"\1 = 1", experiment, flags=re.M)


@pytest.mark.parametrize("page", PAGES, ids=lambda page: page.name)
def test_links_lead_somewhere(page):
    for file, anchor in re.findall(r"\]\(([^)#:]*)(?:#([^)]+))?\)", page.read_text("utf-8")):
        target = page.parent / file if file else page
        assert target.exists(), file
        if anchor:
            headings = re.findall(r"^#+ (.*)", target.read_text("utf-8"), re.M)
            assert anchor in [re.sub(r"[^\w -]", "", h.lower()).replace(" ", "-") for h in headings]


def test_the_algorithms_page_is_the_help():
    assert algorithms_page.PAGE.read_text("utf-8") == algorithms_page.page()


def test_the_keys_of_the_tour_exist(window):
    table = (ROOT / "docs/window.md").read_text("utf-8").partition("## Keys")[2]
    cells = re.findall(r"^\| (.*?) \|", table, re.M)[1:]
    keys = {key.toString() for action in window.commands.actions for key in action.shortcuts()}
    named = set(re.findall(r"`(.+?)`", " ".join(cells)))
    assert len(named) > 20 and named <= keys
