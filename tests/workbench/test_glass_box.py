"""Seeing what was learned, and what the window keeps and names."""

import csv
from unittest.mock import patch

import numpy as np
import pytest
from PySide6.QtCore import Qt
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QApplication, QDialog, QInputDialog, QLabel

from agents.jobs.heartbeat import no_heartbeat
from agents.learning.metrics import MISTAKES
from agents.models.store import model_header
from agents.runs.inspection import Inspection
from engines import make_game
from engines.support.model_file import SHIPPED_FOLDER
from tests.agents.training_helpers import plan, train
from tests.user_files import FIRST
from tests.workbench.test_own_files import drop, forget_files
from tests.workbench.test_studying import begin, click
from tests.workbench.test_window import CONTROL, LEFT, choose, paste, press, search_to_the_end
from workbench.study.curves import seed_band
from workbench.ui.places.desk import TRAIN


@pytest.fixture
def run(private_home):
    train(run := plan(private_home / "runs" / "one", "td", "connect3", iterations=4, test_every=2))
    return run


def test_a_run_begins_with_the_untrained_model_alone(run):
    rows = run.log()
    assert [row["step"] for row in rows] == [0, 1, 2, 3, 4] == [row["games"] / 1500 for row in rows]
    assert rows[0]["mistakes_alone"] > 15 > rows[-1]["mistakes_alone"] and "mistakes" not in rows[3]
    wrong = Inspection(run.game, run.snapshot_file(4)).failed_positions(no_heartbeat)
    assert wrong and all(each.chosen not in each.best_moves for each in wrong)


@pytest.mark.parametrize("file", sorted(SHIPPED_FOLDER.glob("*.safetensors")), ids=lambda f: f.stem)
def test_every_kind_of_model_can_be_looked_into(file):
    game = make_game(model_header(file)["game"])
    position = game.start()
    while game.is_chance(position):
        position = game.play(position, game.legal_moves(position)[0])
    inspection = Inspection(game, file)
    assert {c.move for c in inspection.opinions([position])[0].candidates} == set(
        game.legal_moves(position)
    )
    influence = inspection.influence(position, [(12, 0), (12, 5)])
    assert influence or game.presentation.landmarks()  # Its openings are shown instead.
    assert np.isfinite([*influence.values()]).all()
    pictures = inspection.model.pictures()
    assert pictures and all(np.isfinite(picture.values).all() for picture in pictures)


def test_the_slider_shows_each_snapshot_beside_the_exact_answer(run, window, until, save_as):
    window.show_place(TRAIN)
    window.here.show_page("runs")
    window.here.runs.tree.setCurrentItem(window.here.runs.tree.topLevelItem(0))
    window.here.pages.show_page("model")
    panel = window.place("train").model_panel
    for place, (step, file) in enumerate(run.snapshots().items()):
        panel.slider.setValue(place)
        until(lambda file=file: panel.answer and panel.answer.question.model == file)
        own = Inspection(run.game, file).opinions([run.game.start()])[0]
        assert (
            str(own.model_score) in panel.captions[0].text()
            and f"step {step}" in panel.heading.text()
        )
    panel.slider.setValue(0)
    until(lambda: panel.answer.question.model == run.snapshot_file(0) and panel.answer.worst)
    until(lambda: panel.worst.count() > 1)
    assert panel.captions[1].text().startswith("Exact: win") and panel.pictures.pictures
    worst = panel.answer.worst[1].position
    panel.worst.setCurrentRow(1)
    until(lambda: panel.model_view.scene.position == worst)
    file = save_as("model.svg")
    press(window, Qt.Key.Key_E, CONTROL | Qt.KeyboardModifier.ShiftModifier)
    assert "The model alone" in file.read_text("utf-8")
    click(panel.open_button)
    assert window.document.position == worst and window.panel.isVisible()


def test_plots_are_chosen_compared_named_and_exported(run, window, save_as, private_home):
    train(plan(private_home / "runs" / "two", "td", "connect3", iterations=2, trace_decay=0.1))
    window.show_place(TRAIN)
    window.here.show_page("runs")
    tree, panel = window.place("train").runs.tree, window.place("train").curves_panel
    tree.setCurrentItem(item := tree.findItems("one", Qt.MatchFlag.MatchExactly)[0])
    item.setCheckState(0, Qt.CheckState.Checked)
    with patch.object(QInputDialog, "getText", return_value=("=<b>λ", True)):
        click(window.place("train").runs.rename_button)
    click(window.here.runs.show_button)
    panel.tabs.bar.setCurrentIndex(1)
    plot = panel.board.plot
    assert plot.lines[0].y.tolist() == [row["mistakes_alone"] for row in run.log()]
    assert plot.y_scale(8).high < 100
    bar = panel.tabs.bar
    QTest.mouseClick(bar, LEFT, pos=bar.tabRect(panel.tabs.titles.index("Scores")).center())
    assert panel.board.plot.title == "Score" and panel.axes_button.caption == "Games, log scale"
    next(c for c in panel.axes_commands() if c and c.text == "Log scale across").run()
    assert panel.axes_button.caption == "Games"
    for name in ("a.svg", "a.png", "a.csv"):
        file = save_as(name)
        window.commands["Export…"].trigger()
    svg = file.with_suffix(".svg").read_text("utf-8")
    assert "one seed" in svg and "&lt;b&gt;" in svg
    rows = list(csv.reader(file.read_text("utf-8-sig").splitlines()))
    assert [float(r[1]) for r in rows if r[0] == "vs random"] == [0, 1500, 3000, 6000]
    tree.findItems("two", Qt.MatchFlag.MatchExactly)[0].setCheckState(0, Qt.CheckState.Checked)
    assert (
        "trace_decay" in panel.differences.rows.headings
        and "tuples" not in panel.differences.rows.headings
    )


def test_a_band_holds_only_what_its_seeds_measured():
    logs = [
        [{"step": s, "mistakes": v} for s, v in seed]
        for seed in ([(0, 8), (2, 4), (3, 1)], [(0, 6), (2, 0), (5, 9)])
    ]
    assert seed_band(logs, MISTAKES, "step", 2).T.tolist() == [
        [0, 7, 6, 8, 2],
        [2, 2, 0, 4, 2],
    ]


def test_settings_show_the_few_that_matter_and_apply(window):
    window.show_place(TRAIN)
    form = window.place("train").training.form
    choose(window.place("train").training.algorithm_box, "alphazero")

    def shown():
        return {name for name, field in form.fields.items() if not field.isHidden()}

    assert shown() == {"minutes", "simulations", "learning_rate", "exploration"}
    form.folds["Model"].click()
    assert "width" in shown() and "channels" not in shown()
    form.fields["network"].setCurrentText("resnet")
    assert "width" not in shown() and "channels" in shown()


def test_an_experiment_is_built_run_and_restored(open_window, until):
    window = open_window()
    choose(window.desk.selector.game_box, "nim")
    window.show_place(TRAIN)
    window.here.bring_up("experiments")
    window.place("train").training.form.fields["moves"].setValue(200)
    click(window.place("train").experiments.build_button)
    builder = window.findChild(QDialog)
    choose(builder.first.setting_box, "trace_decay")
    builder.first.values_field.setText("0 2")
    click(builder.start_button)
    assert "from 0 to 1" in builder.message.text()
    builder.first.values_field.setText("0, 0.9")
    builder.seeds_box.setValue(2)
    builder.budget_box.setValue(2)
    choose(builder.unit_box, "steps")
    click(builder.start_button)
    until(lambda: window.place("train").experiments.results)
    runs = window.place("train").experiments.queue.runs.values()
    assert [(r.settings.trace_decay, r.settings.moves, r.seed) for r in runs] == [
        (0, 200, 1),
        (0, 200, 2),
        (0.9, 200, 1),
        (0.9, 200, 2),
    ]
    assert (
        window.place("train")
        .experiment_panel.readout.text()
        .startswith("2 seeds. Line: the mean. Band")
    )
    count = window.place("train").experiments.files.count()
    window.close_without_asking()
    assert open_window().place(TRAIN).experiments.files.count() == count


def test_ones_own_model_is_named_played_and_restored(run, open_window, write, tmp_path):
    window = open_window()
    drop(window, write("first.py", FIRST))
    choose(window.desk.selector.game_box, "blocks")
    window.desk.selector.game_form.fields["height"].setValue(12)
    window.place(TRAIN).analyse_with(run, run.best_file)
    spec = window.analyser.agent_spec
    click(window.place("analyse").toolbar.play_button)
    opponent = window.desk.seats.dialog.pickers[-1].box
    assert opponent.spec == spec
    assert (
        window.desk.selector.agent_box.currentText() == "Your model one" == opponent.currentText()
    )
    window.desk.seats.dialog.reject()
    for move in (0, 1):
        window.panel.play(move)
    window.document.back()
    window.panel.play(2)
    window.document.comment("mine")
    assert window.close()  # with no question, since nothing is lost
    forget_files(tmp_path)

    again = open_window()
    assert again.document.node.comment == "mine" and len(again.document.node.parent.children) == 2
    assert again.analyser.agent_spec == spec and not (tmp_path / "ran").exists()
    choose(again.desk.selector.game_box, "blocks")
    assert again.document.game.spec == "blocks:height=12"
    choose(again.desk.selector.agent_box, str(tmp_path / "first.py"))
    assert again.desk.selector.agent_box.currentText() == "Your agent first.py"


def test_text_that_one_game_can_read_switches_to_it(window):
    paste(window, "v115@9gF8DeF8DeF8DeF8NeAgH")
    assert window.document.game.name == "blocks"


def test_an_error_clears_once_it_is_mended(window, until):
    choose(window.desk.selector.agent_box, "mcts")
    field = window.desk.selector.agent_form.fields["model"]
    for text, role in (("nothing", "error"), ("", "muted")):
        field.setText(text)
        field.editingFinished.emit()
        until(lambda role=role: window.panel.message.property("role") == role)


def test_a_letter_is_a_shortcut_in_a_number_box(window):
    window.here.bring_up("settings")
    (field := window.desk.selector.agent_form.fields["memory"]).setFocus()
    assert field.hasFocus()
    QTest.keyClick(window.windowHandle(), Qt.Key.Key_P)
    assert window.desk.seats.dialog.isVisible()  # Nobody is seated yet.


def test_no_status_line_is_clipped_at_any_text_size(window, qtbot):
    usual = QApplication.font().pointSizeF()
    for _ in range(2):
        window.commands["Larger text"].trigger()
    window.panel.show_error("many words " * 30)
    labels = [
        each
        for each in window.findChildren(QLabel)
        if not each.visibleRegion().isEmpty() and each.wordWrap()
    ]
    qtbot.waitUntil(
        lambda: all(each.heightForWidth(each.width()) <= each.height() for each in labels)
    )
    assert window.panel.message.font().pointSizeF() == pytest.approx(1.3 * usual)
    press(window, Qt.Key.Key_F11)
    assert window.isFullScreen()


def test_the_graph_fills_itself_by_one_agent_and_hides_in_a_game(window, until):
    line, evaluations = window.document.node.line(), window.place("analyse").evaluations
    until(lambda: len(evaluations.points(line)) == len(line))
    choose(window.desk.selector.agent_box, "random")
    assert not evaluations.points(line)
    choose(window.desk.selector.agent_box, "mcts")
    until(lambda: len(evaluations.points(line)) > 3)
    begin(window, "human", "random", is_new=False)
    assert evaluations.is_hidden and not evaluations.points(line)


def test_a_higher_limit_goes_on_with_the_same_tree(window, until):
    search_to_the_end(window, until, 3_000)  # first, so that no search gets beyond that
    paste(window, "44")
    search_to_the_end(window, until, 3_000)
    window.place("analyse").settings.visits_box.setValue(5_000)
    until(lambda: window.analyser.analysis and window.analyser.analysis.nodes == 5_000)
    assert window.analyser.analysis.kept == 3_000
