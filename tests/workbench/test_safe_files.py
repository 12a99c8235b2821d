"""Nothing that a user has is overwritten, misread in silence, or given away."""

import csv
import os
import re
import shutil

import pytest
from PySide6.QtCore import Qt, QTimer
from PySide6.QtWidgets import QApplication, QInputDialog

from agents.runs.run import Run
from engines import make_game
from engines.game import Key
from engines.orbs.goals import read_goals
from engines.support.spec import without_folders
from tests.engines.test_backgammon import GAME, MATCH
from tests.test_formats import FOLDER
from tests.user_files import FIRST, NIM, SAMPLES, broken, sample
from tests.workbench.test_studying import click
from tests.workbench.test_window import CONTROL, paste, press
from workbench.games.blocks.real_time import RealTimePlay
from workbench.games.debate.tally import Seat, Tally
from workbench.games.orbs.teams import Teams
from workbench.study.deck import Deck
from workbench.study.file import read_study, write_study
from workbench.study.tree import Study

FRENCH = "Réfléchis\n4453".encode("cp1252")
MISERE = broken(NIM, "else -position[1]", "else position[1]")
LOSING_LINE = "(0, 3), (1, 4), (2, 1), (2, 4)"


@pytest.fixture
def files(write, tmp_path):
    write("m.mat", MATCH), write("agent.py", FIRST), write("game.txt", "4453")
    write("notes.json", '{"mine": 1}'), write("text.png", "not a picture")
    write("out/moves.txt", "my own moves"), write("marks.csv", "\ufeffname,mark\nAnn,1")
    shutil.copy(SAMPLES / "white_page_1.png", "a.png")
    shutil.copytree(FOLDER / "run-1-td", "run"), shutil.copytree(FOLDER / "run-1-dqn", "other")
    os.link("a.png", "same.png")
    return lambda: {path: path.read_bytes() for path in tmp_path.rglob("*") if path.is_file()}


@pytest.mark.parametrize(
    "command",
    [
        "review m.mat --out m.mat",
        "review game.txt --out ./game.txt",
        "review game.txt --out notes.json",
        "export orbs a.png --out a.png",
        "export orbs a.png --out same.png",
        "export backgammon m.mat --out m.mat",
        "export connect4 4453 --out text.png",
        "export connect4 4453 --out out",
        "trace orbs a.png --out a.png",
        "match connect4 agent.py random --csv agent.py",
        "match connect4 random random --csv m.mat",
        "match connect4 random random --csv marks.csv",
        "plot run --out marks.csv",
        "plot run --out run/training_log.csv",
        "plot run --out other/training_log.csv",
        "debate --digits 1 --out text.png",
    ],
)
def test_no_output_replaces_an_input_or_another_kind_of_file(files, cli, qapp, command):
    before, result = files(), cli(*command.split())
    assert result.status == 2 and "Choose another name" in result.err
    assert files() == before and not result.out


def test_a_link_or_a_name_of_another_kind_is_refused(files, cli, tmp_path):
    (tmp_path / "link.csv").symlink_to("agent.py"), (tmp_path / "d.png").mkdir()
    before = files()
    has_links = (tmp_path / "link.csv").is_symlink()  # Wine pretends to make one.
    for command in (
        *["match connect4 random random --csv link.csv"] * has_links,
        "match connect4 random random --csv new.py",
        "review game.txt --out new.mat",
        "export connect4 44 --out d.png",
    ):
        assert cli(*command.split()).status == 2 and files() == before, command


@pytest.mark.parametrize("agent", ["agent.py", "random"])
def test_an_agent_without_an_opinion_gives_no_grades_and_erases_none(files, cli, tmp_path, agent):
    fresh = cli("review", "game.txt", "--agent", agent)
    assert "gives no grades" in fresh.err and "best" not in fresh.out
    cli("review", "game.txt", "--out", path := tmp_path / "s.plyscope")
    grades = [node.grade for node in read_study(path).root.onward()]
    assert cli("review", path, "--agent", agent, "--out", path).status == 0
    assert any(grades) and [node.grade for node in read_study(path).root.onward()] == grades


@pytest.mark.parametrize(
    "command",
    [
        "review game.txt --agent greedy --out s.json",
        "export connect4 4453 --agent greedy --out b.png",
        "export connect4 44 --width 100 --out folder",
        "export backgammon m.mat --out copy.mat",
        "match connect4 random random --games 2 --csv results.txt",
        "plot run --out curves.csv",
    ],
)
def test_a_command_may_replace_its_own_earlier_output(files, cli, qapp, command):
    assert [cli(*command.split()).status for _ in range(2)] == [0, 0]


def test_a_study_is_reviewed_into_itself_and_exported_with_its_names_and_games(
    files, cli, tmp_path
):
    study = Study.from_reading(GAME, whole := GAME.read(MATCH))
    write_study(tmp_path / "s.plyscope", study, study.root)
    assert cli("review", "s.plyscope", "--agent", "td", "--out", "s.plyscope").status == 0
    assert cli("export", "backgammon", "s.plyscope", "--out", "s.mat").status == 0
    again = GAME.read((tmp_path / "s.mat").read_text("utf-8"))
    assert (again.steps, again.comments) == (whole.steps, whole.comments)


@pytest.mark.parametrize(
    ("text", "complaint"),
    [
        (MATCH.replace("Ann Lee : 0", "Ann Lee : 3"), "has already won.*Backgammon"),
        ("XGID=-b----E-C---eE---c-e----B-:0:0:1:71:0:0:0:0:10", "dice must be.*Backgammon"),
        ("3,3 7,7 5,5", "move 3.*Burst"),
        ("v115@9gF8DeF8DeF", "fumen.*blocks"),
        ("HLDHLDHBRBBHHRGDRDRGDBGBDBHGG", "Orb"),
        ("t17 7v7", "Debate"),
        ("4444444", "column 4 is full.*Connect Four"),
        ("Dear diary", "does not look like"),
    ],
    ids=range(8),
)
def test_a_file_gets_the_complaint_of_the_game_that_it_looks_like(write, cli, text, complaint):
    assert re.search(complaint, cli("review", write("file.txt", text)).err)


def test_the_window_does_too_and_a_binary_match_is_named(window, write, cli, tmp_path):
    paste(window, "XGID=-b----E-C---eE---c-e----B-:0:0:1:71:0:0:0:0:10")
    assert "Backgammon: in the XGID, the dice" in window.panel.message.text()
    for name in ("night.xg", "renamed.dat"):
        (tmp_path / name).write_bytes(b"RGMH\1\0\0\0" + bytes(range(256)))
        assert "eXtreme Gammon" in cli("review", name).err
    window.desk.transfer.load_file(write("night.txt", sample("variation_1.txt")))
    assert window.document.game.name == "backgammon"


@pytest.mark.parametrize(
    ("game", "name", "position"),
    [
        ("connect4", "numbered_1.txt", "......./" * 4 + "...O.../..OXX.."),
        ("connect4", "row43_1.csv", "......./" * 4 + "..OOO../.XXXX.."),
        ("tictactoe", "padded_1.txt", "X.O/.X./..."),
        ("blocks", "fumen_1.csv", "/".join(["XXXXXX____"] * 4) + " LO"),
        ("orbs", "white_page_1.png", "DRLBRGGLLGLRRDBRBHDLGBHHBHDHDG"),
        ("orbs", "pale_heart_1.png", "RRGHGBBLBBGDRDBLRLHDDLBGRGDGLR"),
    ],
)
def test_other_programs_forms_are_read(cli, game, name, position):
    assert cli("show", game, SAMPLES / name, "--json").records[0]["position"] == position


def test_their_near_relatives_are_too(cli, connect4, tictactoe):
    (record,) = cli("show", "connect4", "--batch", SAMPLES / "row43_1.csv", "--json").records
    headings, row = sample("row43_1.csv").split()
    turned = "\n".join(",".join(line.split(",")[::-1]) for line in (headings, row))
    for text in (f",{headings}\n7,{row}", f"sep=,\nMy games\n{headings}\n{row}", turned):
        assert connect4.text(connect4.parse(text)) == record["position"]
    for separator in ",;\t":
        sheet = (",,,,,,\n" * 4 + ",,,O,,,\n,,X,X,,,").replace(",", separator)
        assert connect4.text(connect4.parse(sheet)).endswith("/...O.../..XX...")
    for rows, cause in ((f"{row}\n{row}", "--batch"), (row[1:], "has 42 values")):
        assert cause in cli("show", "connect4", f"{headings}\n{rows}").err
    boxed = sample("padded_1.txt").replace("_____|_____|_____", "     |     |\n-----+-----+-----")
    for text in (boxed, sample("padded_1.txt").replace("-", " ")):
        assert tictactoe.text(tictactoe.parse(text)) == "X.O/.X./..."


def test_a_guessed_encoding_is_said_and_another_can_be_named(write, cli, tmp_path):
    (tmp_path / "a.txt").write_bytes(FRENCH)
    guessed = cli("show", "connect4", "a.txt").err
    assert "a.txt is not in Unicode, and was read as" in guessed and "--encoding" in guessed
    named = cli("show", "connect4", "a.txt", "--encoding", "Windows-1252").err
    assert "Réfléchis" in named and "Unicode" not in named
    assert "Привет" in cli_of(cli, tmp_path, "Привет\n44".encode("koi8-r"), "koi8-r")
    assert "Réfléchis" in cli_of(cli, tmp_path, "Réfléchis\n44".encode(), "gbk")
    assert "unknown encoding 'hex'" in cli_of(cli, tmp_path, FRENCH, "hex")
    assert "not text in the encoding ascii" in cli_of(cli, tmp_path, FRENCH, "ascii")


def cli_of(cli, folder, content, encoding):
    (folder / "b.txt").write_bytes(content)
    return cli("show", "connect4", "b.txt", "--encoding", encoding).err


def test_the_window_reopens_a_file_in_another_encoding_and_remembers_it(open_window, tmp_path):
    window = open_window()
    lesson = 'title = "Réfléchis"\n[[step]]\ngame = "nim"\nsay = "Go"\n'
    (path := tmp_path / "mine.toml").write_bytes(lesson.encode("cp1252"))
    window.place("learn").lessons.open(path)
    assert (
        window.notices.isVisible() and "mine.toml is not in Unicode" in window.notices.text.text()
    )
    window.notices.reopen_button.menu().actions()[0].trigger()
    assert window.place("learn").lessons.title.text() == "Réfléchis"
    (match := tmp_path / "m.mat").write_bytes(MATCH.replace("Bo", "Иван").encode("cp1251"))
    window.desk.transfer.load_file(match)
    window.notices.reopen_button.menu().actions()[2].trigger()
    assert window.document.study.players[1] == "Иван"
    window.close_without_asking()
    (later := open_window()).desk.transfer.load_file(match)
    assert later.document.study.players[1] == "Иван"
    assert later.notices.isHidden()


def test_a_relaunch_brings_back_no_empty_notice(open_window, tmp_path):
    (path := tmp_path / "p.txt").write_bytes(FRENCH)
    (window := open_window()).desk.transfer.load_file(path)
    window.show_place("train"), window.show_place("analyse")
    assert window.notices.isVisible()
    window.close_without_asking()
    assert open_window().notices.isHidden()


def press_in_box(text):
    def click_it():
        box = QApplication.activeModalWidget()
        click(next(each for each in box.buttons() if each.text().replace("&", "") == text))

    QTimer.singleShot(0, click_it)


def test_saving_over_a_study_that_has_changed_asks_first(window, save_as):
    path = save_as("s.plyscope")
    press(window, Qt.Key.Key_S, CONTROL)
    theirs = read_study(path)
    theirs.root.comment = "from elsewhere"
    write_study(path, theirs)
    window.document.comment("mine")
    copy = save_as("copy.plyscope")
    press_in_box("Cancel")
    assert not window.desk.files.save() and "from elsewhere" in path.read_text("utf-8")
    window.desk.keeping.keeper.flush()
    press_in_box("Replace")
    assert window.desk.files.save() and "mine" in path.read_text("utf-8")
    assert window.desk.files.save()  # Its own saves are no change.
    write_study(path, theirs)
    press_in_box("Save a copy…")
    assert window.desk.files.save() and "mine" in copy.read_text("utf-8")
    assert "from elsewhere" in path.read_text("utf-8")


def test_two_windows_keep_what_each_has_saved(open_window, monkeypatch, private_home, until, write):
    def save_team(window, name, goals):
        monkeypatch.setattr(QInputDialog, "getText", lambda *_: (name, True))
        window.part(Teams).show_goals(read_goals(goals))
        window.part(Teams).ask_for_name()

    def open_with_games():
        window = open_window()
        for name in ("orbs", "blocks", "debate", "connect4"):
            window.document.open(Study.new(make_game(name)))
        return window

    first, second = open_with_games(), open_with_games()
    save_team(first, "Fire", "row:fire")
    assert "row:fire Fire" in (private_home / "window.ini").read_text("utf-8")
    save_team(second, "Water", "row:water"), save_team(second, "Gone", "row:wood")
    second.part(Teams).delete_button.clicked.emit()
    until(lambda: first.part(Teams).teams.keys() == {"Fire", "Water"})
    first.part(RealTimePlay).settings.bind(Key.HOLD, Qt.Key.Key_X)
    for window, name in ((first, "a.txt"), (second, "b.txt")):
        window.part(Tally).add(Seat.JUDGE, window is first)
        window.desk.transfer.load_file(write(name, "44"))
        window.close_without_asking()
    third = open_with_games()
    assert third.part(Teams).teams.keys() == {"Fire", "Water"}
    assert third.part(RealTimePlay).settings.keys[Key.HOLD] == Qt.Key.Key_X
    assert third.part(Tally)[Seat.JUDGE] == (1, 2)
    assert [path.name for path in third.desk.files.recent] == ["b.txt", "a.txt"]


def test_a_study_names_no_folder_and_tells_agents_apart(write, cli, tmp_path):
    write("game.txt", "1,1 2,2"), write("mine.py", "def evaluate(game, position):\n    return 0")
    shutil.copytree(FOLDER / "run-1-td", "run")
    for agent in (tmp_path / "run", "mine.py"):
        assert cli("review", "game.txt", "--agent", agent, "--out", "s.plyscope").status == 0
        assert tmp_path.name not in (tmp_path / "s.plyscope").read_text("utf-8")
    finding, spec = read_study(tmp_path / "s.plyscope").root.review, str(tmp_path / "mine.py")
    assert finding.agent == "mine.py" and finding.is_by(spec)
    write("mine.py", "def evaluate(game, position):\n    return 1")
    cli("check", "mine.py", "--game", "nim")
    assert not finding.is_by(spec)


def test_nor_do_a_matchs_studies_and_a_run_that_began_from_a_model(write, cli, tmp_path):
    cli("match", "tictactoe", write("mine.py", FIRST), "random", "--games", 2, "--save", "games")
    train = "train", "tictactoe", "td", "--steps", 1, "--set", "test_games=2"
    cli(*train, "--out", first := tmp_path / "runs/first")
    for out in ("runs/near", "other/far"):
        assert cli(*train, "--from", first, "--out", out).status == 0
    for name in ("games/game-0001.plyscope", "runs/near/run.json", "other/far/run.json"):
        assert tmp_path.name not in (tmp_path / name).read_text("utf-8")
    assert Run.open(tmp_path / "runs/near").start_from == str(first.resolve())


def test_a_run_stores_its_opponents_file_by_name_and_resumes(write, cli, tmp_path):
    opponent = f"opponent=self+[{write('code/mine.py', FIRST)}]"
    small = "--set", "test_games=2", "--set", "warm_up=10", "--set", opponent
    assert cli("train", "tictactoe", "dqn", "--out", "run", "--steps", 1, *small).status == 0
    assert tmp_path.name not in (tmp_path / "run/run.json").read_text("utf-8")
    assert Run.open(tmp_path / "run").settings.opponent == "self+[mine.py]"
    assert cli("train", "--resume", "run", "--steps", 2).status == 0


@pytest.mark.parametrize(
    ("spec", "stored"),
    [
        ("/home/ann/my code/mine.py:depth=3", "mine.py:depth=3"),
        (r"C:\Users\ann\mine.py", "mine.py"),
        ("td:model=/home/ann/runs/a/best.safetensors", "td:model=a/best.safetensors"),
        ("td:model=[/home/ann/a,b/m.safetensors]", "td:model=[m.safetensors]"),
        ("tbp:command=python /home/ann/bot.py", "tbp:command=python bot.py"),
        ("td:model=runs/a", "td:model=runs/a"),
    ],
)
def test_every_form_of_a_path_loses_its_folders(spec, stored):
    assert without_folders(spec) == stored


def test_new_rules_drop_what_no_longer_holds(write, cli, tmp_path):
    write("nim.py", NIM), write("game.txt", LOSING_LINE)
    assert cli("review", "game.txt", "--game", "nim.py", "--out", "s.plyscope").status == 0
    path = tmp_path / "s.plyscope"
    make_game(write("nim.py", f'"""Nim."""\n# A remark\n{NIM}\n\n'))
    assert read_study(path).root.review and not read_study(path).notes
    make_game(write("nim.py", MISERE))
    nodes = list((study := read_study(path)).root.onward())
    assert len(nodes) == 5 and not any(node.grade or node.review for node in nodes)
    assert "have changed" in study.notes[0] and study.path is None
    make_game(write("nim.py", broken(NIM, "range(1, size + 1)", "range(1, min(3, size) + 1)")))
    assert len(list((study := read_study(path)).root.onward())) == 2
    assert "leave out 3 positions" in study.notes[-1]
    whole = path.read_bytes()
    assert "would be lost" in cli("review", path, "--game", "nim.py", "--out", path).err
    assert path.read_bytes() == whole


def test_a_helper_beside_the_game_is_part_of_its_rules(write):
    write("nim.py", "import nim_heaps\n" + broken(NIM, "(3, 4, 5)", "nim_heaps.HEAPS"))
    prints = set()
    for number, text in enumerate(("HEAPS = 1, 2", "HEAPS = (1, 2)  # small", "HEAPS = 1, 3")):
        os.utime(write("nim_heaps.py", text), (number, number))
        prints.add(make_game("nim.py").fingerprint)
    assert len(prints) == 2


def test_cards_of_old_rules_leave_the_deck(window, write, cli):
    write("nim.py", NIM), write("game.txt", LOSING_LINE)
    cli("review", "game.txt", "--game", "nim.py")
    assert Deck(pytest.fail).read()
    make_game(write("nim.py", MISERE))
    window.place("analyse").cards.practise_due()
    assert not Deck(pytest.fail).read() and "rules" in window.panel.message.text()


def test_a_model_of_old_rules_says_so(write, cli):
    write("nim.py", NIM)
    cli("train", "nim.py", "td", "--steps", 1, "--set", "test_games=2", "--out", "run")
    assert not cli("analyze", "nim.py", "--agent", "run").err
    write("nim.py", MISERE)
    assert "run learned older rules of nim.py" in cli("analyze", "nim.py", "--agent", "run").err
    assert "have changed" in cli("train", "--resume", "run", "--game", "nim.py", "--steps", 2).err


def test_an_experiment_has_tables_of_plain_numbers(write, cli, qapp, tmp_path):
    plan = 'game = "tictactoe"\nalgorithm = "td"\nseeds = 2\nsteps = 1\ngames = 4\n'
    write(
        "plan.toml", plan + '[settings]\ntest_games = 2\n[arms.td]\n[arms.idle]\nagent = "random"'
    )
    summary = cli("experiment", "plan.toml", "--out", "out", "--json").records[0]

    def rows(name):
        return list(csv.DictReader((tmp_path / "out" / name).read_text("utf-8-sig").splitlines()))

    seeds, matches = rows("results_by_seed.csv"), rows("cross_play_by_seed.csv")
    assert [(row["arm"], row["seed"]) for row in seeds] == [("td", "1"), ("td", "2")]
    mean = sum(float(row["mistakes"]) for row in seeds) / 2
    assert mean == pytest.approx(summary["mistakes"]["mean"])
    scores = [float(row["score"]) for row in matches if row["arm"] == "td"]
    assert len(matches) == 4 and sum(scores) / 2 == summary["against"]["idle"]["mean"]


@pytest.mark.parametrize(
    "log", ["step,seconds,mistakes\n0,0,\n", "step,seconds,mistakes\n0,0,nan\n"]
)
def test_plot_never_writes_a_blank_picture(files, write, cli, qapp, tmp_path, log):
    write("run/training_log.csv", log)
    assert "no measurement" in cli("plot", "run", "--out", "blank.png").err
    assert not (tmp_path / "blank.png").exists()
