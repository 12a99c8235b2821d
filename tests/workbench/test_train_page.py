"""Train's pages: progress, test games, weaknesses and runs; and their commands."""

import shutil
import sys
from unittest.mock import patch

import numpy as np
import pytest
from PySide6.QtCore import Qt
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QInputDialog, QMessageBox

from agents.runs.records import read_tests
from agents.runs.run import Run
from tests.agents.training_helpers import plan, train
from tests.test_formats import FOLDER
from tests.user_files import FIRST
from tests.workbench.test_looks import Looking
from tests.workbench.test_own_files import drop
from tests.workbench.test_studying import answer, click
from tests.workbench.test_window import LEFT, choose
from workbench.study.curves import History, run_plots
from workbench.study.scales import Scale
from workbench.ui.train import runs as columns
from workbench.ui.window.language import LANGUAGES


@pytest.fixture
def run(private_home):
    folder = private_home / "runs" / "one"
    train(run := plan(folder, "linear", iterations=24, games=30, test_games=40))
    return run


@pytest.fixture
def page(run, window):
    choose(window.desk.selector.game_box, "tictactoe")
    window.show_place("train")
    return window.here


def test_the_latest_run_fills_the_page(run, page, until):
    panel, board, last = page.curves_panel, page.dashboard, run.log()[-1]
    assert page.shown.run.folder == run.folder and page.training.settings_panel.isHidden()
    rating = panel.figures.headlines[0]
    assert rating.text == f"{last['rating']:,.0f}" and rating.note.endswith("random play is 0")
    assert panel.tabs.titles[:4] == ["Rating", "Mistakes", "Skills", "Scores"]
    plot = panel.board.plot
    assert plot.levels["random, 0"] == 0 and plot.x_scale(8).is_log and not plot.x_scale(8).share(0)
    assert all(line.edges is not None for each in panel.shown[:4] for line in each.lines)
    assert all(each.y_label and each.legend() for each in panel.shown)
    until(lambda: board.then_and_now.answer and board.self_play.script)
    assert board.then_and_now.captions[0].text().startswith("Untrained: ")
    until(board.self_play.value.text)
    assert "It has stopped improving" in [finding.title for finding in board.findings.findings]
    script = board.self_play.script
    click(board.self_play.open_button)
    assert page.desk.document.study.root.main_line()[-1].position == script.steps[-1].position


def test_a_cell_of_the_cross_table_leads_to_its_games(run, page, window, until):
    grid = page.dashboard.cross_table.grid
    assert grid.steps == [*run.snapshots()] and len(grid.cells) == len(grid.steps) * (
        len(grid.steps) - 1
    )
    QTest.mouseClick(grid, LEFT, pos=grid.box_of(0, 2).center().toPoint())
    games, tally = page.games_page, read_tests(run).between(2, 0)
    assert games.isVisible() and games.table.topLevelItemCount() == tally.games
    assert f"won {tally.wins}, drew {tally.draws} and lost {tally.losses}" in games.summary.text()
    games.table.setCurrentItem(games.table.topLevelItem(tally.games - 1))
    until(games.open_button.isEnabled)
    click(games.open_button)
    study = window.document.study
    winner = study.game.outcome(study.root.main_line()[-1].position).winner
    assert window.panel.isVisible() and study.players[winner] == "Step 2"


def test_a_weakness_is_found_opened_and_trained_on(run, page, window, until):
    page.weakness_page.seconds_box.setValue(4)
    click(page.training.weakness_button)
    weak = page.weakness_page
    until(lambda: len(weak.found) == 2 and not weak.task.is_busy)
    assert weak.isVisible() and weak.verdict.text() == "It has a weakness"
    seat, found = next(pair for pair in zip(weak.seats, weak.found, strict=True) if pair[1].mistake)
    click(seat.open_button)
    node = window.document.node
    assert node.next.move == found.bout.moves[found.mistake.ply] and "first mistake" in node.comment
    window.show_place("train")
    click(weak.train_button)
    until(lambda: window.session.rows and window.session.rows[-1]["step"] > 24)
    line = ", ".join(f'"{run.game.move_text(move)}"' for move in found.bout.moves)
    assert line in (run.folder / "lost_games.json").read_text("utf-8")
    assert Run.open(run.folder).settings.weak_share == 0.5 and page.curves_panel.isVisible()


def test_a_users_agent_is_exploited_from_the_board(window, write, until):
    choose(window.desk.selector.game_box, "tictactoe")
    drop(window, write("first.py", FIRST))
    until(lambda: "first.py" in window.analyser.agent_spec)
    window.commands["Find this agent's weakness"].trigger()
    weak = window.here.weakness_page
    until(lambda: len(weak.found) == 2 and not weak.task.is_busy)
    assert [each.value for each in weak.found] == [1, 1] and weak.train_button.isHidden()
    assert "first.py" in weak.note.text()


def test_one_click_plays_against_the_newest_snapshot(page, window, until):
    click(page.training.play_button)
    assert window.panel.isVisible() and "step-000024" in window.desk.game_loop.seats[-1]


def test_runs_are_sorted_searched_and_annotated(run, page, private_home):
    train(plan(private_home / "runs" / "two", "td", iterations=2))
    shutil.copytree(FOLDER / "run-1-genetic", private_home / "runs" / "old")
    page.show_page("runs")
    tree = page.runs.tree

    def shown(column):
        items = map(tree.topLevelItem, range(tree.topLevelItemCount()))
        return [item.text(column) for item in items if not item.isHidden()]

    assert f"Rating: {run.log()[-1]['rating']:,.0f}" in shown(columns.RESULT)
    tree.sortByColumn(columns.WARNINGS, Qt.SortOrder.DescendingOrder)
    assert (shown(columns.NAME)[0], shown(columns.WARNINGS)[0]) == (
        "one",
        "It has stopped improving",
    )
    with patch.object(QInputDialog, "getText", return_value=("<b>too 小</b>", True)):
        click(page.runs.notes_button)
    page.runs.filter_box.setText("TOO 小")
    assert shown(columns.NOTES) == ["<b>too 小</b>"] == [run.notes]


@pytest.mark.skipif(sys.platform != "linux", reason="would fill the system's own bin")
def test_a_deleted_run_goes_to_the_bin_unless_it_is_being_trained(run, page, tmp_path, monkeypatch):
    monkeypatch.setenv("HOME", str(tmp_path))
    monkeypatch.setenv("XDG_DATA_HOME", str(tmp_path))
    page.show_page("runs")
    answer(QMessageBox.StandardButton.No)
    click(page.runs.delete_button)
    with run.locked():
        answer(QMessageBox.StandardButton.Yes)
        click(page.runs.delete_button)
    assert "nother trainer is using" in page.runs.hint.text() and run.has_begun
    rows = run.log()
    answer(QMessageBox.StandardButton.Yes)
    click(page.runs.delete_button)
    assert not (run.folder.exists() or page.shown.run or page.runs.tree.topLevelItemCount())
    assert Run.open(tmp_path / "Trash/files/one").log() == rows


@pytest.mark.parametrize(
    ("kind", "panels", "pages"),
    [
        ("backgammon_td", "cross_table findings then_and_now self_play", "games weakness"),
        ("ppo", "findings then_and_now", "games"),
        ("judge", "findings then_and_now self_play", "weakness"),
        ("planner", "findings then_and_now", ""),
    ],
)
def test_each_learner_gets_the_panels_that_it_can_fill(
    window, until, tmp_path, kind, panels, pages
):
    train(plan(tmp_path / "run", kind, iterations=2))
    window.show_place("train")
    (page := window.here).runs.add_folder(tmp_path / "run")
    assert page.dashboard.panels.names == panels.split() and page.curves_panel.figures.headlines
    until(lambda: page.dashboard.then_and_now.answer)
    for name in ("games", "weakness"):
        page.show_page(name)
        assert (page.pages.current == name) == (name in pages)
        until(lambda: page.pages.current != "games" or page.games_page.study)


@pytest.mark.parametrize("language", LANGUAGES, indirect=True)
def test_no_text_is_cut_off_with_a_run(language, page, window, until):
    looking, board = Looking(window), page.dashboard
    until(lambda: board.then_and_now.answer and board.self_play.script)
    for plot in page.curves_panel.shown:
        page.curves_panel.choose(plot.title)
        looking.at(plot.title)
    page.training.show_settings(True)
    looking.at("with the settings")
    page.training.show_settings(False)
    page.find_weakness(page.shown.run.game, "random")
    until(lambda: not page.weakness_page.task.is_busy)
    for index in range(page.pages.tabs.count()):
        page.pages.tabs.setCurrentIndex(index)
        looking.at(page.pages.current)
    assert not looking.found, "\n".join(looking.found)


def test_a_log_axis_has_a_place_for_the_untrained_model():
    scale = Scale.logarithmic([0, 100, 100_000], 4)
    assert [*scale.ticks.values()] == ["0", "100", "1k", "10k", "100k"]
    places = scale.share([*scale.ticks])
    assert places[[0, -1]].tolist() == [0, 1] and np.ptp(np.diff(places[1:])) < 1e-9


def test_a_curve_without_a_measured_error_gets_its_scatter(run):
    values = np.linspace(9, 1, 400) + np.random.default_rng(1).normal(0, 0.1, 400)
    rows = [{"step": step, "value_loss": value} for step, value in enumerate(values)]
    ((line,),) = (plot.lines for plot in run_plots([History("", run.metrics(), rows)], "step"))
    assert np.mean(np.diff(line.edges, axis=0)) == pytest.approx(2 * 1.96 * 0.1, rel=0.15)


def test_diagnose_and_exploit_on_the_command_line(cli, run):
    (record,) = cli("diagnose", run.folder, "--json").records
    assert record["findings"][0] | {"message": ""} == {
        "kind": "plateau",
        "is_warning": True,
        "message": "",
    }
    assert "Warning: It has stopped improving" in cli("diagnose", run.folder).out
    first, second = cli("exploit", "tictactoe", "solver", "--json").records
    assert (first["seat"], second["seat"], len(second["line"])) == ("first", "second", 9)
    assert (first["value"], first["exact"], first["is_weakness"]) == (0, True, False)
    assert "It has a weakness" in cli("exploit", "tictactoe", run.folder, "--seconds", 2).out


@pytest.mark.parametrize(
    ("arguments", "message"),
    [
        ("diagnose nowhere", "not a run"),
        ("exploit blocks random", "game for two"),
        ("exploit backgammon:length=3 random", "not a match"),
        ("exploit tictactoe nobody", "unknown agent"),
        ("exploit tictactoe random --seconds 0", "--seconds"),
        ("exploit tictactoe random --seconds nan", "--seconds"),
    ],
)
def test_bad_requests_are_explained(cli, arguments, message):
    status, _, err = cli(*arguments.split())
    assert status == 2 and message in err
