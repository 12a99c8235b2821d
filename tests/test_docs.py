import ast
import doctest
import re
import shlex
from itertools import product

import pytest

from agents import match, train
from agents.catalog import AGENTS, ALGORITHMS
from agents.runs.experiments import plan
from engines import make_game
from tests.doc_examples import ROOT, blocks, commands
from tests.workbench.test_keyboard import keys, load, text_of
from workbench.games.export import Camera
from workbench.games.painter import Scene
from workbench.widgets.theme import LIGHT

PAGES = sorted([*ROOT.glob("*.md"), *ROOT.glob("docs/**/*.md")])
ALGORITHM_PAGES = sorted(ROOT.glob("docs/algorithms/*.md"))
INDEX = ROOT / "docs/algorithms.md"
# They neither search nor learn, or follow no algorithm of their own. agents.md describes them.
WITHOUT_A_PAGE = {"random", "rules", "rush", "level", "tbp", "perfect_clear", "learner"}


def test_the_python_examples_run(capsys, tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    exec("\n".join(blocks(ROOT / "docs/python.md", "python")), {})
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


def test_the_example_of_a_board_game_compiles(write, cli):
    (code,) = blocks(ROOT / "docs/board-games.md", "python")
    write("corners.py", code)
    assert [
        each["message"] for each in cli("check", "corners.py", "--json").records if each["message"]
    ] == []


def test_the_examples_of_learners_learn(write, cli, tmp_path):
    learner, table, network = blocks(ROOT / "docs/own-learners.md", "python")
    for name, code, game, yields in (
        ("learner", learner, "connect3", 100),
        ("table", table, "tictactoe", 60_000),
        ("both", learner + network, "connect3", 100),
    ):
        file = write(f"{name}.py", code)
        assert cli("check", file).status == 0
        run = train(game, file, tmp_path / name, steps=1, seed=1, yields=yields, test_games=2)
        assert match(game, [run, "random"], 200, seed=1)[0]["score"] > 0.8, name


def anchor_of(heading):
    return re.sub(r"[^\w -]", "", heading.lower()).replace(" ", "-")


def briefly(experiment):
    return re.sub(r"^(seeds|steps) = \d+", r"\1 = 1", experiment, flags=re.M)


@pytest.mark.parametrize("page", PAGES, ids=lambda page: page.name)
def test_links_lead_somewhere(page):
    for file, anchor in re.findall(r"\]\(([^)#:]*)(?:#([^)]+))?\)", page.read_text("utf-8")):
        target = page.parent / file if file else page
        assert target.exists(), file
        if anchor:
            headings = re.findall(r"^#+ (.*)", target.read_text("utf-8"), re.M)
            assert anchor in map(anchor_of, headings)


@pytest.mark.parametrize("page", PAGES, ids=lambda page: page.name)
def test_named_code_exists(page):
    """A link such as [`Uct.simulate`](plain.py) names something that its file defines."""
    for name, file in re.findall(r"\[`([\w.]+)`\]\(([^)]+\.py)\)", page.read_text("utf-8")):
        scope = ast.parse((page.parent / file).read_text("utf-8"))
        for part in name.split("."):
            scope = next((node for node in scope.body if getattr(node, "name", "") == part), None)
            assert scope, f"{file} has no {name}"


def test_every_search_and_learner_has_a_page():
    text = INDEX.read_text("utf-8")
    covered = set(re.findall(r"`(\w+)`", "".join(re.findall(r"^\| \[.*", text, re.M))))
    agents, learners = (
        {entry.name for entry in registry if entry.__module__.startswith("agents.")}
        for registry in (AGENTS, ALGORITHMS)
    )
    assert covered == (agents - WITHOUT_A_PAGE) | learners
    assert all(f"`{name}`" in text for name in WITHOUT_A_PAGE)


@pytest.mark.parametrize("page", ALGORITHM_PAGES, ids=lambda page: page.name)
def test_each_algorithm_has_all_its_parts(page):
    parts = "![", "```text", "**Example.", "```pycon", "**Code.", "**Paper", "**Try it.", "```sh"
    for section in page.read_text("utf-8").split("\n## ")[1:]:
        heading = section.partition("\n")[0]
        assert [part for part in parts if part not in section] == [], heading
        assert f"(algorithms/{page.name}#{anchor_of(heading)})" in INDEX.read_text("utf-8")
        (picture,) = re.findall(r"images/algorithms/(.+?)\)", section)
        assert f"--out {picture}" in section


@pytest.mark.parametrize("page", ALGORITHM_PAGES, ids=lambda page: page.name)
def test_the_worked_examples_are_what_the_code_gives(page):
    session = "\n".join(blocks(page, "pycon"))
    examples = doctest.DocTestParser().get_doctest(session, {}, page.name, str(page), 0)
    failed, tried = doctest.DocTestRunner(verbose=False).run(examples)
    assert tried and not failed


def test_the_pictures_stay_small():
    tour = (ROOT / "docs/images/tour.gif").stat().st_size
    others = sum(path.stat().st_size for path in ROOT.glob("docs/images/algorithms/*"))
    assert tour < 1_200_000 and tour + others < 2_500_000


def test_the_keys_of_the_tour_exist(window):
    table = (ROOT / "docs/window.md").read_text("utf-8").partition("## Keys")[2]
    cells = re.findall(r"^\| (.*?) \|", table, re.M)[1:]
    known = set()
    for game, place in product(("connect4", "burst", "backgammon"), ("analyse", "train", "learn")):
        window.desk.selector.choose_game(game)
        window.show_place(place)
        known |= {
            key.toString() for action in window.commands.actions for key in action.shortcuts()
        }
    named = set(re.findall(r"`(.+?)`", " ".join(cells)))
    assert len(named) > 20 and named <= known


def test_the_tutorial_goes_as_it_says(window, until, qapp, cli, tmp_path):
    def verdicts():
        analysis = window.analyser.analysis
        moves = analysis.candidates if analysis else ()
        return {window.document.game.move_text(c.move): str(c.verdict) for c in moves}

    def start(button):
        button.click()
        dialog = window.desk.seats.dialog
        opponent = dialog.pickers[-1].box.currentText()
        dialog.start_button.click()
        window.activateWindow()
        until(window.panel.view.hasFocus)
        return opponent

    place = window.place("analyse")

    # 1. Read an analysis
    until(lambda: (verdicts().get("3"), verdicts().get("4")) == ("win in 10", "draw"))
    keys(window, "Return")
    assert text_of(window) == "34431674425467323"
    keys(window, "Left")
    assert text_of(window) == "3443167442546732"

    # 2. Find the mistakes in a game
    (game,) = blocks(ROOT / "docs/tutorial.md", "text")
    qapp.clipboard().setText(game)
    keys(window, "Ctrl+V")
    assert text_of(window) == game.strip()
    keys(window, "R")
    until(lambda: not window.place("analyse").review.task.is_busy)
    assert {tag.text for tag in window.panel.view.scene.tags} == {"played", "best"}
    assert window.document.node.next is place.report.table.mistakes[0].node

    # 3. Watch a game, and play one
    start(place.toolbar.watch_button)
    until(lambda: len(text_of(window)) == 1)
    assert len(window.document.tabs) == 2
    assert start(place.toolbar.play_button).startswith("Level 2")
    keys(window, "M")
    until(lambda: len(text_of(window)) == 2)
    keys(window, "Backspace")
    assert text_of(window) == ""

    # 4. Watch a search think
    load(window, "Answer the corner")
    keys(window, "Shift+F4")
    steps = window.place("learn").steps_panel
    steps.agent_box.choose("uct")
    until(lambda: not steps.playback.is_busy)
    for phase in ("Select", "Expand", "Play out", "Back up"):
        keys(window, "Right")
        until(lambda: not steps.playback.is_busy)
        assert steps.heading.text() == f"Simulation 1: {phase}"
    for _ in range(5):
        keys(window, "3")
        until(lambda: not steps.playback.is_busy)
    favourite = max(steps.playback.trace.root.children, key=lambda node: node.label.figures["N"])
    assert window.document.game.move_text(favourite.move) == "2,2"

    # 5. Train an agent
    load(window, "One way to win")
    window.show_place("home")
    window.here.jobs[1].click()
    assert (
        window.place("train").training.game.name,
        window.place("train").training.algorithm.name,
    ) == ("connect4", "td")
    until(lambda: len(window.session.rows) > 1)
    window.place("train").training.stop_button.click()
    until(window.place("train").training.start_button.isEnabled)
    window.place("train").training.analyse_button.click()
    assert start(place.toolbar.play_button).startswith("Your model")

    # 6. Change a game
    file = tmp_path / "sticks.py"
    assert cli("new", "game", file).status == 0
    window.desk.transfer.load_file(file)
    until(lambda: verdicts() == {"1": "win in 6", "2": "loss in 5", "3": "loss in 5"})
    file.write_text(file.read_text("utf-8").replace("(1, 2, 3)", "(1, 2)"), "utf-8")
    until(lambda: verdicts() == {"1": "loss in 7", "2": "loss in 7"})
