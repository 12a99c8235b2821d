"""Training from the window and from the command line."""

import xml.etree.ElementTree as ElementTree

import pytest
from PIL import Image
from PySide6.QtCore import Qt
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QTextBrowser

from agents.runs.run import Run
from benchmarks.cut_off import cut_off_texts
from tests.agents.training_helpers import checkpoint, plan, train
from tests.workbench.test_window import CONTROL, LEFT, choose, press


def start_training(window, algorithm, **values):
    press(window, Qt.Key.Key_5, CONTROL)
    choose(window.place("train").training.game_box, "tictactoe")
    choose(window.place("train").training.algorithm_box, algorithm)
    for name, value in {"minutes": 0, "test_every": 2, "test_games": 4, **values}.items():
        window.place("train").training.form.fields[name].setValue(value)
    QTest.mouseClick(window.place("train").training.start_button, LEFT)


def test_start_watch_pause_analyse_stop_and_resume(window, until, qtbot):
    controls, session, panel = (
        window.place("train").training,
        window.session,
        window.place("train").curves_panel,
    )
    start_training(window, "alphazero", games=30, simulations=8)
    assert not window.analyser.is_on and not controls.start_button.isEnabled()
    until(
        lambda: (
            len(session.rows) > 3
            and window.place("train").dashboard.self_play.view.scene.position.disc_count
        )
    )
    drawn = {"mistakes", "vs_random", "vs_rules", "vs_snapshots", "policy_loss", "value_loss"}
    until(lambda: panel.board and drawn <= {ln.metric.name for p in panel.shown for ln in p.lines})
    panel.tabs.bar.setCurrentIndex(1)
    panel.board.grab()
    panel.board.scene().sigMouseMoved.emit(panel.board.item.vb.sceneBoundingRect().center())
    assert "Model alone" in panel.readout.text() and " ± " in panel.readout.text()
    qtbot.wait(100)  # for the layout
    assert controls.pause_button.property("role") == "primary" and not cut_off_texts(window)

    QTest.mouseClick(controls.pause_button, LEFT)
    paused_at = session.training.seconds
    qtbot.wait(100)
    assert session.training.seconds == paused_at and controls.pause_button.caption == "Resume"
    QTest.mouseClick(controls.pause_button, LEFT)

    QTest.mouseClick(controls.analyse_button, LEFT)
    first_agent = window.analyser.agent_spec
    assert window.document.game.name == "tictactoe" and window.panel.isVisible()
    until(lambda: window.analyser.agent_spec != first_agent and window.analyser.analysis)
    assert len({c.prior for c in window.analyser.analysis.candidates}) > 1

    press(window, Qt.Key.Key_5, CONTROL)
    QTest.mouseClick(controls.stop_button, LEFT)
    until(lambda: session.training is None)
    assert controls.status.text().startswith("Stopped")
    stopped_at = checkpoint(session.run)[0]
    window.here.show_page("runs")
    QTest.mouseClick(window.place("train").runs.resume_button, LEFT)
    until(lambda: session.rows and session.rows[-1]["step"] > stopped_at)
    window.close()
    assert checkpoint(session.run)[0] > stopped_at


def test_past_runs_overlay_and_lend_their_snapshots(window, until, private_home):
    for name, kind in (("one", "td"), ("two", "linear")):
        train(plan(private_home / "runs" / name, kind, iterations=2))
    press(window, Qt.Key.Key_5, CONTROL)
    window.here.show_page("runs")
    tree = window.here.runs.tree
    for index in range(2):
        tree.topLevelItem(index).setCheckState(0, Qt.CheckState.Checked)
    QTest.mouseClick(window.here.runs.show_button, LEFT)
    assert {line.label for line in window.here.curves_panel.board.plot.lines} == {"one", "two"}
    assert not window.here.dashboard.findings.isVisible()
    QTest.mouseClick(window.here.curves_panel.alone_button, LEFT)
    assert window.here.dashboard.findings.isVisible()
    assert [line.label for line in window.here.curves_panel.board.plot.lines] == ["rating"]
    window.here.show_page("runs")
    run = tree.findItems("one", Qt.MatchFlag.MatchExactly)[0]
    tree.setCurrentItem(run.child(run.childCount() - 1))
    QTest.mouseClick(window.place("train").runs.analyse_button, LEFT)
    until(lambda: window.analyser.analysis)
    assert window.desk.selector.agent_box.currentText() == "Your model one, step 0"
    choose(window.desk.selector.game_box, "connect3")
    assert window.analyser.agent_spec == "best"


def test_a_bad_setting_is_explained_and_so_is_the_algorithm(window, until):
    press(window, Qt.Key.Key_5, CONTROL)
    choose(window.place("train").training.algorithm_box, "alphazero")
    width = window.place("train").training.form.fields["width"]
    width.selectAll()
    QTest.keyClicks(width, "33")  # typed, and never confirmed with Enter
    QTest.mouseClick(window.place("train").training.start_button, LEFT)
    until(lambda: "multiples of 32" in window.place("train").training.status.text())
    assert (
        window.place("train").training.start_button.isEnabled()
        and not window.session.run.folder.exists()
    )
    press(window, Qt.Key.Key_F2)
    page = window.findChild(QTextBrowser).toPlainText()
    assert all(words in page for words in ("better search", "Noise alpha", "policy loss"))


def test_train_resume_plot_and_play_from_the_command_line(cli, qapp, tmp_path):
    first, second = tmp_path / "a b", tmp_path / "二"
    small = "--set", "games=200", "--set", "tuples=6", "--set", "steps=2", "--json"
    for folder in (first, second):
        assert cli("train", "connect3", "td", "--out", folder, *small).records[0]["step"] == 2
    assert cli("train", "--resume", first, "--steps", 3).status == 0
    assert len(Run.open(first).log()) == 4
    analysis = cli("analyze", "connect3", "--agent", f"{first}:simulations=50", "--json").records
    assert analysis[0]["nodes"] == 50

    assert cli("plot", first, "--out", tmp_path / "p.png").status == 0
    assert len(Image.open(tmp_path / "p.png").getcolors(10**6)) > 50
    assert cli("plot", first, second, "--out", tmp_path / "p.svg").status == 0
    assert "二" in "".join(ElementTree.parse(tmp_path / "p.svg").getroot().itertext())


@pytest.mark.parametrize(
    ("arguments", "message"),
    [
        ("train connect4 td --out new --set rate=1", "unknown setting 'rate'"),
        ("train connect4 td --out new --preset huge", "unknown preset 'huge'"),
        ("train connect4 dt --out new", "unknown algorithm"),
        ("train connect4 td --out new --device tpu", "device"),
        ("train connect4 td --out new --minutes 0", "--minutes"),
        ("train connect4 td", "--out RUN"),
        ("train --resume new", "not a run"),
        ("plot new --out p.png", "not a run"),
        ("analyze connect4 --agent new/best.safetensors", "no such model"),
        ("analyze connect4 --agent ~nobody-here/a", "no such model"),
        (f"train connect4 td --out {'a' * 300}", "too long"),
        ("analyze connect:rows=5 --agent td", "no 'td' model ships"),
    ],
)
def test_bad_commands_write_nothing(cli, tmp_path, monkeypatch, arguments, message):
    monkeypatch.chdir(tmp_path)
    status, _, err = cli(*arguments.split())
    assert status == 2 and message in err and not list(tmp_path.iterdir())
