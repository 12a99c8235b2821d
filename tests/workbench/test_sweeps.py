"""Lists in an experiment's file, and the dialog that writes them."""

import csv
import threading

import pytest
from PySide6.QtWidgets import QDialog

from agents.catalog import algorithm_for
from agents.runs.experiments.plan import read_experiment
from agents.runs.experiments.queue import Queue
from agents.runs.experiments.results import compare
from agents.runs.experiments.sweep import Grid
from engines import make_game
from engines.support.errors import SettingError
from tests.workbench.test_glass_box import choose
from tests.workbench.test_studying import click
from workbench.study.experiment_report import cross_table
from workbench.study.experiment_text import Varied, varying

HEAD = 'game = "tictactoe"\nalgorithm = "linear"\nseeds = 1\nsteps = 1\ngames = 2\n'
SMALL = HEAD + "[settings]\ntest_games = 2\ngames = 2\n"


@pytest.fixture
def read(tmp_path):
    def read(text):
        (tmp_path / "e.toml").write_text(text, "utf-8")
        return read_experiment(tmp_path / "e.toml")

    return read


def folders(**values):
    return [label.folder for label, _ in Grid("", values).arms()]


def test_lists_make_a_grid_without_a_table_of_arms(read):
    arms = read(SMALL + "learning_rate = [1e-3, 0.1]\nexploration = [0, 1.0]").arms
    assert [arm.name for arm in arms] == [
        "learning_rate=0.001, exploration=0",
        "learning_rate=0.001, exploration=1",
        "learning_rate=0.1, exploration=0",
        "learning_rate=0.1, exploration=1",
    ]
    assert (arms[1].settings.learning_rate, arms[1].settings.exploration) == (0.001, 1)


def test_an_arm_may_have_its_own_list_or_its_own_value(read):
    tables = "[arms.a]\n[arms.b]\nexploration = [0.5]\n[arms.c]\nagent = ['random', 'rules']"
    assert [arm.name for arm in read(f"{SMALL}exploration = [0, 1]\n{tables}").arms] == [
        "a, exploration=0",
        "a, exploration=1",
        "b",
        "c, agent=random",
        "c, agent=rules",
    ]


def test_the_algorithm_and_the_budget_can_be_swept(read):
    arms = read(SMALL.replace('"linear"', '["td", "linear"]') + "steps = [2, 3]").arms
    found = [(arm.algorithm, arm.settings.iterations) for arm in arms]
    assert found == [("td", 2), ("td", 3), ("linear", 2), ("linear", 3)]


def test_a_setting_that_is_a_list_is_swept_by_a_list_of_lists(read):
    head = HEAD.replace("linear", "dqn") + "[arms.a]\nopponent = 'curriculum'\n"
    (arm,) = read(head + "curriculum = [1, 0.5]\npromotion = [0.6, 0.7]").arms
    assert (arm.name, arm.settings.curriculum, arm.settings.promotion) == ("a", "1,0.5", "0.6,0.7")
    arms = read(head + "curriculum = [[1, 0.5], [1, 0]]").arms
    assert [arm.settings.curriculum for arm in arms] == ["1,0.5", "1,0"]


def test_folders_are_distinct_short_and_stable():
    values = [0.1, -0.1, 1e-3, 1e-7, "a/b", "a-b", "A-b", "", "x" * 80 + "1", "x" * 80 + "2"]
    names = folders(v=values)
    assert names[:4] == ["v-0.1", "v-minus0.1", "v-0.001", "v-1e-07"]
    assert len(set(names)) == len(values) and max(map(len, names)) <= 60
    assert names == [folders(v=[value])[0] for value in values]
    assert folders(a=[1.0], b=["x/y"]) == folders(b=["x/y"], a=[1])


@pytest.mark.parametrize(
    ("text", "message"),
    [
        (SMALL, "nothing to compare"),
        (SMALL + "exploration = []", "exploration: the list is empty"),
        (SMALL + "exploration = [1e-1, 0.1]", "'0.1' is in the list twice"),
        (SMALL + "exploration = [[0, 1], [1]]", "not a list of lists"),
        (SMALL + "exploration = [{a = 1}]", "not a table"),
        (SMALL + "exploration = [0, 7]", "exploration=7: linear: exploration must be"),
        (SMALL.replace("steps = 1", "steps = [1, 2]"), "lists belong in"),
        (SMALL + "".join(f"s{n} = {[*range(50)]}\n" for n in range(50)), "at most 64 arms"),
        (SMALL + "[arms.'a b']\n[arms.A-B]", "differ only in case or punctuation"),
    ],
    ids=range(9),
)
def test_a_bad_list_is_refused(read, text, message):
    with pytest.raises(SettingError, match=message):
        read(text)


def test_results_hold_the_swept_values_and_a_longer_list_trains_only_the_new(cli, qapp, tmp_path):
    file = tmp_path / "e.toml"
    out = tmp_path / "out"
    file.write_text(SMALL + "[arms.usual]\n[arms.s]\nexploration = [0.5, 1]")
    records = cli("experiment", file, "--out", out, "--json").records
    assert [record["settings"]["exploration"] for record in records] == [0.2, 0.5, 1]
    stamps = {each: each.stat().st_mtime_ns for each in out.glob("*/checkpoint*")}
    file.write_text(SMALL + "[arms.usual]\n[arms.s]\nexploration = [0, 1.0, 0.5]")
    assert "2. s, exploration=0 " in cli("experiment", file, "--out", out).out
    assert len(stamps) == 3 and stamps == {each: each.stat().st_mtime_ns for each in stamps}
    rows = csv.DictReader((out / "results_by_seed.csv").read_text("utf-8-sig").splitlines())
    assert rows.fieldnames[:3] == ["arm", "seed", "seconds"]
    assert [float(row["exploration"]) for row in rows] == [0.2, 0, 1, 0.5]


def test_many_arms_all_play_the_same_four(read, tmp_path):
    agents = [f"rules:noise={n / 20}" for n in range(17)]
    queue = Queue(read(f"{HEAD}[arms.a]\nagent = {agents}"), tmp_path / "out")
    headings, *rows = cross_table(compare(queue, threading.Event(), workers=1))
    assert (len(headings), len(rows)) == (5, 17)
    assert all(all(row) for row in rows if row[0] not in headings)


def test_a_typed_curriculum_keeps_its_commas(read):
    game = make_game("tictactoe")
    dqn = algorithm_for(game, "dqn")
    (declared,) = (d for d in dqn.settings_type.declarations() if d.name == "curriculum")
    text = varying(game, dqn, {}, [Varied(declared, "", "1,0.5, 1,0")], 1, ("steps", 1))
    assert [arm.settings.curriculum for arm in read(text).arms] == ["1.0,0.5", "1.0,0.0"]


def test_the_window_builds_a_grid(window, until):
    choose(window.desk.selector.game_box, "tictactoe")
    window.show_place("train")
    train = window.place("train")
    choose(train.training.algorithm_box, "linear")
    train.training.form.fields["games"].setValue(2)
    train.training.form.fields["test_games"].setValue(2)
    window.here.bring_up("experiments")
    click(train.experiments.build_button)
    builder = window.findChild(QDialog)
    assert not builder.second.values_field.isEnabled()
    choose(builder.first.setting_box, "exploration")
    choose(builder.second.setting_box, "exploration")
    click(builder.start_button)
    assert "two different settings" in builder.message.text()
    choose(builder.second.setting_box, "learning_rate")
    builder.first.values_field.setText("0 0.5 1")
    builder.second.values_field.setText("0.01 0.1")
    builder.seeds_box.setValue(1)
    assert builder.message.text() == "This makes 6 arms, and 6 runs in all."
    choose(builder.unit_box, "steps")
    click(builder.start_button)
    until(lambda: train.experiments.results)
    settings = [run.settings for run in train.experiments.queue.runs.values()]
    found = [(each.exploration, each.learning_rate) for each in settings]
    assert found == [(0, 0.01), (0, 0.1), (0.5, 0.01), (0.5, 0.1), (1, 0.01), (1, 0.1)]
    panel = train.experiment_panel
    keys = [key.label for key in panel.board.plot.keys]
    assert keys[2:] == ["exploration=1", "learning_rate=0.01", "learning_rate=0.1"]
    assert panel.board.isVisible() and not panel.final.isVisible()
    click(panel.turn_button)
    assert panel.final.isVisible() and panel.final.rows.count == 6 and not panel.board.isVisible()
