"""A student's own `.py` files, from the terminal and in the window."""

import io
import os

import pytest
from PySide6.QtCore import QMimeData, QPointF, Qt, QUrl
from PySide6.QtGui import QDropEvent
from PySide6.QtTest import QTest

from agents import make_agent
from agents.catalog import AGENTS
from engines import make_game
from engines.catalog import GAMES
from tests.user_files import BET, FIRST, LOOP, NETWORK, NIM, PIG, broken
from tests.workbench.test_studying import begin
from workbench.study.file import read_study, write_study
from workbench.study.finding import Finding
from workbench.study.titles import HUMAN
from workbench.study.tree import Study
from workbench.ui.places.desk import TRAIN
from workbench.ui.train.experiment_builder import ExperimentBuilder

MARKS = "open('ran', 'w').close()\n"


def forget_files(tmp_path):
    GAMES.files.clear()
    AGENTS.files.clear()
    for file in tmp_path.glob("*.py"):  # Loading would now leave a mark.
        file.write_text(file.read_text() + MARKS)


def test_the_starters_work_and_overwrite_nothing(write, cli, tmp_path):
    for kind in ("game", "agent"):
        assert cli("new", kind, f"{kind}.py").status == 0
        result = cli("check", f"{kind}.py")
        assert result.status == 0 and "FAIL" not in result.out and "note" not in result.out
    assert "exists already" in cli("new", "agent", "game.py").err
    arguments = "match", "game.py", "agent.py", "random", "--games", 200, "--seed", 1, "--json"
    first, again = cli(*arguments).records[0], cli(*arguments).records[0]
    assert first["score"] > 0.8 and first["against"] == again["against"]


@pytest.mark.parametrize(
    ("source", "explanation"),
    [
        (
            "import random\n" + broken(NIM, "-= move[1]", "-= random.randint(1, move[1])"),
            "two different answers",
        ),
        (NIM + "    def move_text(self, move):\n        return 'take'\n", "both written 'take'"),
        (broken(PIG, "list(position)", "[0] * position[2]"), "features must"),
        (broken(PIG, '= ("roll", "hold")', '= ("roll",)'), "lacks 'hold'"),
        (NIM + "    def cell(self, move):\n        return move\n", "outside the grid"),
        ("def choose(game, position):\n    return 'x'\n", "illegal move"),
        ("def choose(game, position):\n    pass\n", "Is a return missing?"),
        (broken(NIM, "def legal_moves", "def legal_move"), "is legal_move meant to be that?"),
        (broken(NIM, "self, seed=0", "self"), "write start(self, seed=0)"),
    ],
)
def test_check_explains_faults_that_play_would_not_show(write, cli, source, explanation):
    result = cli("check", write("mine.py", source))
    assert result.status == 2 and "FAIL" in result.out and explanation in result.out


def test_check_notices_a_misspelt_optional_method(write, cli):
    result = cli("check", write("bet.py", broken(BET, "def chances", "def chance")))
    assert result.status == 0 and "chance looks like chances" in result.out


def test_check_finds_the_game_that_an_agent_is_for(write, cli):
    assert (
        cli("check", write("mine.py", "def choose(game, position):\n    return 'roll'\n")).status
        == 0
    )


def test_chance_in_show_and_perft(write, cli):
    write("pig.py", PIG)
    (rolling,) = cli("show", "pig.py", "--play", "roll", "--json").records
    assert rolling["legal"] == list("123456") and rolling["chances"] == [1 / 6] * 6
    (after,) = cli("show", "pig.py", "--play", "roll", "--play", 5, "--json").records
    assert after["position"] == "(0, 0, 5, 1, False)"
    assert cli("perft", "pig.py", "--depth", 2).out == "8\n"


def test_terminal_play_throws_the_dice(write, cli, monkeypatch):
    monkeypatch.setattr("sys.stdin", io.StringIO("bet\nundo\nsafe\n"))
    result = cli("play", write("bet.py", BET), "--seed", 1)
    assert "Chance: " in result.out and "the score is 3" in result.out


def test_a_review_grades_moves_and_not_luck(write, cli):
    write("pig.py", PIG), write("game.txt", "hold roll 6 roll 1")
    records = cli("review", "game.txt", "--game", "pig.py", "--json").records
    assert [(r["ply"], r["player"], r["grade"]) for r in records] == [
        (1, 1, "blunder"),
        (2, -1, "best"),
        (4, -1, "best"),
    ]


def test_what_is_stored_never_runs_a_file_and_says_which_it_needs(write, cli, qapp, tmp_path):
    write("pig.py", PIG), write("first.py", FIRST)
    assert cli("match", "pig.py", "first.py", "random", "--games", 1, "--save", "games").status == 0
    assert (
        cli("train", "pig.py", "td", "--out", "run", "--steps", 1, "--set", "moves=99").status == 0
    )
    small = "--steps", 1, "--set", "games=2", "--set", "rounds=1", "--set", "test_games=2"
    assert (
        cli(
            "train", "tictactoe", "dqn", "--out", "dqn", *small, "--set", "opponent=first.py"
        ).status
        == 0
    )
    forget_files(tmp_path)
    uses = (
        ("review", "games/game-0001.plyscope"),
        ("train", "--resume", "run", "--steps", 2),
        ("plot", "run", "--out", "p.png"),
    )
    for arguments in uses:
        assert "needs the game pig.py" in cli(*arguments).err
    assert "plays 'pig.py'" in cli("analyze", "pig", "--agent", "run").err
    assert "needs the agent first.py" in cli("train", "--resume", "dqn", "--steps", 2).err
    assert cli("review", "pig.py").status == 2 and not (tmp_path / "ran").exists()
    for arguments in uses:
        assert cli(*arguments, "--game", "pig.py").status == 0


def test_an_experiment_finds_its_files_beside_itself(write, cli, qapp):
    write("class/pig.py", PIG), write("class/first.py", FIRST)
    plan = 'game = "pig.py"\nsteps = 1\nseeds = 1\ngames = 4\n'
    plan += '[arms.td]\nalgorithm = "td"\nmoves = 99\n[arms.mine]\nagent = "first.py"'
    result = cli("experiment", write("class/plan.toml", plan), "--json")
    assert result.status == 0 and "mine" in result.records[0]["against"]


def test_a_stored_line_keeps_moves_that_hold_a_space(write, tmp_path):
    game = make_game(write("nim.py", NIM))
    study = Study.new(game)
    analysis = make_agent(game, "solver").final_analysis(game.start())
    study.root.finding = Finding.of(game, "solver", analysis)
    write_study(tmp_path / "a", study)
    lines = [c.line for c in analysis.candidates]
    assert [c.line for c in read_study(tmp_path / "a").root.finding.analysis.candidates] == lines
    (tmp_path / "a").write_text((tmp_path / "a").read_text().replace("\\t", " "))
    assert [c.line for c in read_study(tmp_path / "a").root.finding.analysis.candidates] == lines
    assert len(lines[0]) > 5


def drop(window, path):
    data = QMimeData()
    data.setUrls([QUrl.fromLocalFile(str(path))])
    buttons = Qt.MouseButton.LeftButton, Qt.KeyboardModifier.NoModifier
    window.dropEvent(QDropEvent(QPointF(9, 9), Qt.DropAction.CopyAction, data, *buttons))


def click_move(window, move):
    view = window.panel.view
    cells = ((row, column) for row in range(12) for column in range(8))
    cell = next(c for c in cells if view.board_painter.move_at(window.document.position, c) == move)
    QTest.mouseClick(view, Qt.MouseButton.LeftButton, pos=view.centre_of(cell).toPoint())


def save(path, text):
    path.write_text(text.lstrip("\n"))
    os.utime(path, ns=(0, path.stat().st_mtime_ns + 10**9))


def test_a_dropped_game_is_analysed_played_and_reloaded(write, window, until):
    drop(window, path := write("nim.py", NIM))
    until(lambda: (a := window.analyser.analysis) and str(a.candidates[0].verdict) == "win in 6")
    assert window.desk.selector.game_box.currentText() == "Nim (nim.py)"
    click_move(window, (0, 2))
    window.document.comment("kept")
    click_move(window, (2, 5))
    node = window.document.node

    save(path, broken(NIM, "move):", "move)"))
    until(lambda: "line 10: SyntaxError" in window.panel.message.text())
    assert window.document.node is node

    save(path, broken(NIM, "move):", "move):\n        typo"))
    until(lambda: "NameError" in window.panel.message.text())
    assert window.document.node is node

    save(path, broken(NIM, "(3, 4, 5)", "(3, 4, 2)"))
    until(lambda: "leave out 1 position" in window.panel.message.text())
    assert (window.document.position, window.document.node.comment) == (((1, 4, 2), -1), "kept")
    until(lambda: (a := window.analyser.analysis) and len(a.candidates) == 7)
    window.document.undo()
    assert window.document.node is node and window.faults.dialog is None


def test_a_fault_in_a_search_or_a_move_leaves_the_study_alone(write, window, until):
    drop(
        window,
        write(
            "nim.py",
            broken(NIM, "return None if", "return 1 // (position[0][2] - 1) * 0 or None if"),
        ),
    )
    until(lambda: "line 15: ZeroDivisionError" in window.panel.message.text())
    window.panel.show_note("")
    click_move(window, (2, 4))
    assert "line 15" in window.panel.message.text() and not window.document.node.children
    window.show_place(TRAIN)
    assert (
        "line 15" in window.place("train").training.status.text() and window.faults.dialog is None
    )


def test_a_dropped_agent_analyses_and_is_reloaded(write, window, until):
    def choice():
        return (found := window.analyser.analysis) and found.chosen.move

    window.desk.transfer.load_text("44")
    drop(window, path := write("first.py", FIRST))
    until(lambda: choice() == 0)
    assert window.desk.selector.agent_box.currentText() == "Your agent first.py"
    save(path, FIRST.replace("[0]", "[-1]"))
    until(lambda: choice() == 6)
    save(path, "def choose(game, position):\n    while True: pass\n")
    until(lambda: window.analyser.is_searching)  # Closing the window must still end it.


def test_a_game_with_dice_is_played_reviewed_and_trained_in_the_window(write, window, until):
    drop(window, write("pig.py", PIG))
    click_move(window, "roll")
    until(lambda: "Chance decides" in window.place("analyse").candidates.finding.text())
    click_move(window, 6)
    click_move(window, "roll")
    QTest.keyClick(window.panel.view, Qt.Key.Key_Return)
    assert not window.document.position[4] and window.desk.game_loop.seats[1] == HUMAN

    begin(window, "mcts:simulations=20", "mcts:simulations=20", is_new=False)
    until(lambda: window.desk.game_loop.is_over)
    window.place("analyse").review.toggle()
    until(lambda: not window.place("analyse").review.task.is_busy)
    assert "Accuracy" in window.place("analyse").report.sides[1][2].text()

    window.show_place(TRAIN)
    window.place("train").training.start()
    until(
        lambda: (
            window.session.newest_snapshot
            and window.place("train").dashboard.self_play.view.scene.last_move
        )
    )
    assert window.session.run.game.spec == "pig.py" and window.faults.dialog is None


def test_a_relaunch_runs_no_file(write, open_window, tmp_path):
    drop(window := open_window(), write("nim.py", NIM))
    drop(window, write("first.py", FIRST))
    window.close_without_asking()
    forget_files(tmp_path)
    assert open_window().document.game.name == "connect4" and not (tmp_path / "ran").exists()


def test_a_study_in_another_tab_takes_up_the_new_rules_when_it_is_shown(write, window, until):
    drop(window, path := write("nim.py", NIM))
    document = window.document
    document.comment("first")
    first = document.tab
    window.desk.transfer.new_study()
    second = document.tab
    save(path, broken(NIM, "(3, 4, 5)", "(3, 4, 2)"))
    until(lambda: document.position[0] == (3, 4, 2))
    reloaded = document.study
    document.switch(first)
    until(lambda: document.position[0] == (3, 4, 2))
    assert document.node.comment == "first"
    document.switch(second)
    QTest.qWait(700)
    assert document.study is reloaded


def test_a_long_study_is_still_work_after_a_reload(write, window, until):
    drop(window, path := write("nim.py", NIM))
    document = window.document
    for _ in range(10):
        document.play(document.game.legal_moves(document.position)[0])
    before = document.study
    save(path, f"# A remark\n{NIM}")
    until(lambda: document.study is not before)
    assert document.study.holds_work and document.study.is_unsaved


def test_a_dropped_learner_trains_gives_an_opponent_and_follows_its_file(write, window, until):
    window.document.open(Study.new(make_game("tictactoe")))
    drop(window, path := write("mine.py", LOOP))
    place = window.place("train")
    training, form = place.training, place.training.form
    assert window.current == TRAIN and training.algorithm_box.currentText() == "mine.py"
    assert form.fields["start"].isVisible() and "Press Start" in training.status.text()
    form.fields["start"].setValue(500)
    save(path, broken(LOOP, "start=0", "start=0, width=3"))
    until(lambda: "width" in form.fields)
    assert form.values()["start"] == 500 and form.fields["width"].isVisible()

    training.start_button.click()
    until(
        lambda: (
            window.session.newest_snapshot
            and place.dashboard.self_play.view.scene.last_move is not None
        )
    )
    until(lambda: "count" in [plot.title for plot in place.curves_panel.plots("step")])
    assert window.session.rows[1]["count"] > 500
    training.stop_button.click()
    until(lambda: window.session.training is None)

    save(path, LOOP + "def")
    until(window.notices.isVisible)
    save(path, broken(LOOP, "count += 1", "count = -7"))
    until(lambda: "width" not in form.fields and not window.notices.isVisible())
    place.show_page("runs")
    place.runs.resume()
    until(lambda: window.session.rows and window.session.rows[-1].get("count") == -7)
    assert "resumes from its weights" in training.status.text()
    assert training.status.property("role") != "error"
    training.stop_button.click()
    until(lambda: window.session.training is None)
    training.analyse_button.click()
    until(lambda: window.analyser.agent_spec.startswith("learner:") and window.analyser.analysis)
    assert window.faults.dialog is None and not AGENTS.files


def test_a_dropped_network_joins_a_learner_and_an_experiment(write, window, until):
    window.document.open(Study.new(make_game("tictactoe")))
    drop(window, path := write("elsewhere/net.py", NETWORK))
    place = window.place("train")
    training, form = place.training, place.training.form
    assert training.algorithm.name == "alphazero" and form.values()["network"] == str(path)
    assert form.fields["network"].isVisible() and form.fields["units"].isVisible()
    form.fields["units"].setValue(8)
    training.start_button.click()
    until(lambda: window.session.newest_snapshot)
    training.stop_button.click()
    until(lambda: window.session.training is None)
    assert window.session.run.stored_settings()["network"] == "net.py:units=8"

    place.experiments.build()
    builder = place.experiments.findChild(ExperimentBuilder)
    builder.first.setting_box.setCurrentIndex(builder.first.setting_box.findText("Units"))
    builder.first.values_field.setText("4 8")
    builder.start_button.click()
    networks = {run.stored_settings()["network"] for run in place.experiments.queue.runs.values()}
    assert networks == {"net.py:units=4", "net.py:units=8"}
    place.experiments.toggle()
    until(lambda: not place.experiments.task.is_busy)

    form.fields["network"].setCurrentText("pattern")
    until(lambda: "units" not in form.fields)
    assert (
        form.values()
        == training.algorithm.settings_from(training.game, {"preset": "quick"}).values()
    )
