"""Files that a released Plyscope wrote. They are never made again: a new version adds its own."""

import re
import shutil
from contextlib import closing
from pathlib import Path

import numpy as np
import pytest
from PySide6.QtCore import QSettings, Qt

from agents import Budget, make_agent
from agents.catalog import stored_agent
from agents.jobs.heartbeat import no_heartbeat
from agents.jobs.pool import JobPool
from agents.learning.trainer import Context
from agents.runs.experiments.folder import FOLDER_VERSION
from agents.runs.records import read_games, read_tests, replay
from agents.runs.run import CHECKPOINT_FORMAT, RUN_FORMAT_VERSION, Run
from agents.runs.upgrade import upgraded_checkpoint
from agents.search.mcts.agent import MctsAgent
from agents.search.mcts.plain_agents import PlainMctsAgent
from engines import make_game
from engines.game import Key
from engines.support.model_file import MODEL_FORMAT
from tests.agents.training_helpers import checkpoint, resume
from workbench.games.blocks.real_time import RealTimePlay
from workbench.games.orbs.teams import Teams
from workbench.library import database, queries, store
from workbench.library.facts import moves_of
from workbench.library.queries import Filter
from workbench.library.store import Library
from workbench.study import file as study_file
from workbench.study import lessons
from workbench.study.deck import Deck
from workbench.study.file import read_study, write_study
from workbench.study.lessons import read_lesson
from workbench.study.record import Results
from workbench.study.tree import Study

FOLDER = Path(__file__).with_name("formats")


def each(pattern, but=""):
    paths = sorted(path for path in FOLDER.glob(pattern) if path.name != but)
    return pytest.mark.parametrize("path", paths, ids=lambda path: path.name)


def test_the_current_version_of_each_format_has_a_file():
    run = max(RUN_FORMAT_VERSION, CHECKPOINT_FORMAT.version, MODEL_FORMAT.version)
    for name in (
        f"study-{study_file.FORMAT_VERSION}",
        f"run-{run}",
        f"library-{database.FORMAT_VERSION}",
        f"lesson-{lessons.FORMAT_VERSION}",
        f"experiment-{FOLDER_VERSION}",
    ):
        assert list(FOLDER.glob(f"{name}*")), name


def test_a_study_keeps_its_comments_grades_and_reasons():
    nodes = list(read_study(FOLDER / "study-1.plyscope").root.subtree())
    assert len(nodes) == 8 and nodes[4].comment == '<b>=1+1</b> "好"\n\ud83d'
    assert nodes[2].grade.level.word == "blunder"
    assert nodes[4].reason.analysis.candidates[0].visits > 0


# That one was graded as money play. `test_backgammon_matches.py` tests its migration.
@each("study-1*", but="study-1-backgammon.plyscope")
def test_a_study_opens_and_saves_whole(tmp_path, path):
    write_study(tmp_path / "again", read_study(path))
    assert (tmp_path / "again").read_bytes() == path.read_bytes()


@each("run-*")
def test_a_model_plays_as_it_did_and_its_run_resumes(tmp_path, path):
    run = Run.open(shutil.copytree(path, tmp_path / "run"))
    agent = make_agent(run.game, str(run.folder), seed=1)
    start = run.game.start()
    # A tree search's stored score is that of the first move.
    moves = (
        run.game.legal_moves(start)[:1] if isinstance(agent, MctsAgent | PlainMctsAgent) else None
    )
    best = agent.final_analysis(start, Budget(1), moves=moves).candidates
    score = max([each.score.value for each in best if each.score] or [best[0].prior])
    assert score == pytest.approx(float((path / "first_score.txt").read_text("utf-8")), abs=1e-3)
    rows, step = run.log(), checkpoint(run)[0]
    resume(run.folder, step + 1)
    assert run.log()[:-1] == rows and run.log()[-1]["step"] == step + 1


def test_a_run_keeps_its_test_games_its_lost_games_and_its_notes(tmp_path):
    run = Run.open(shutil.copytree(FOLDER / "run-2-rated", tmp_path / "run"))
    tests, lost = read_tests(run), (run.folder / "lost_games.json").read_bytes()
    assert tests.steps == [0, 1, 2] and tests.between(2, "random") == (2, "random", 4, 0, 0)
    for opponent, games in read_games(run, 2).items():
        for played in games:
            assert len(replay(run, 2, opponent, played).steps) >= 5
    resume(run.folder, 3)
    assert read_tests(run).tallies[: len(tests.tallies)] == tests.tallies
    assert (run.folder / "lost_games.json").read_bytes() == lost and run.notes.endswith("好")


@pytest.mark.parametrize(("body", "q"), [("mlp", 0.530068), ("cnn", 0.515137)])
def test_a_released_q_network_gives_the_same_values(tictactoe, body, q):
    agent = make_agent(tictactoe, str(FOLDER / f"model-1-dqn-{body}.safetensors"))
    best = agent.final_analysis(tictactoe.start()).candidates[0]
    assert best.score.value == pytest.approx(q, abs=1e-5)


@each("run-1-*")
def test_an_upgraded_checkpoint_loses_no_weights_moments_or_moves(tmp_path, path):
    """It is read and written again without a step, so the same numbers must be in it."""
    run = Run.open(shutil.copytree(path, tmp_path / "run"))
    old = CHECKPOINT_FORMAT.read(run.checkpoint_file)[1]
    with closing(JobPool(1)) as pool:
        context = Context(1, pool, no_heartbeat, stored_agent)
        trainer = run.algorithm.trainer(run.game, run.settings, context)
        trainer.restore(upgraded_checkpoint(run.algorithm.name, old))
        new = trainer.state()
    if "buffer/options" in old and old["buffer/options"].shape[1] == 1:
        del old["buffer/observations"]  # They were stored twice.
    for part in ("network|curiosity", "optimiser", "buffer", "(task/)?opponent"):
        sums = [
            sum(
                np.abs(t.astype(float)).sum()
                for n, t in each.items()
                if re.match(part, n) and "/step" not in n and not re.search("/\\d/curiosity", n)
            )
            for each in (old, new)
        ]
        assert sums[1] == pytest.approx(sums[0], rel=1e-6)


@each("experiment-*")
def test_an_experiment_is_found_done(cli, qapp, tmp_path, path):
    folder = shutil.copytree(path, tmp_path / "copy")
    log = (folder / "out/only-1/training_log.csv").read_bytes()
    result = cli("experiment", folder / "plan.toml", "--out", folder / "out", "--json")
    assert result.status == 0 and result.records[0]["arm"] == "only"
    assert (folder / "out/only-1/training_log.csv").read_bytes() == log


def test_the_deck_and_the_record_open_whole(private_home):
    private_home.mkdir()
    for kept in (Deck(pytest.fail), Results(pytest.fail)):
        shutil.copy(original := FOLDER / f"{kept.path.stem}-1.json", kept.path)
        with kept.changing() as entries:
            assert len(entries) == 3
        assert kept.path.read_bytes() == original.read_bytes()


def test_the_lessons_open_whole():
    steps = read_lesson(FOLDER / "lesson-1.toml").steps
    assert len(steps) == 7 and steps[4].training[0] == "td"
    assert steps[-1].question.right == ((0, 1),) and steps[2].stepping.place == (0, 3)
    cover, steps = vars(read_lesson(FOLDER / "lesson-2.toml")).values()
    assert [step.question.right for step in steps] == [("c2",), (-0.25,), (1,), ((1, 2),)]
    assert cover.picture == 1 and steps[2].directions.exercise == "q_learning"
    assert steps[2].revealed[1:] == ("q", 3, {"alpha": "0.25", "step_reward": "-1"}, (20, 0))


@pytest.mark.parametrize("is_filled", [False, True])
def test_the_windows_settings_keep_their_teams_keys_and_recent_files(
    open_window, private_home, is_filled
):
    """The released file has no teams, own keys or recent files, so they are added to a copy."""
    private_home.mkdir()
    text = (FOLDER / "window-1.ini").read_text("utf-8")
    teams = {"Fire", "Two waters"} if is_filled else set()
    recent = [Path("a.plyscope"), Path("b c.txt")] * is_filled
    if is_filled:
        text = text.replace("orb_teams=", r"orb_teams=row:fire Fire\nrow:water Two waters")
        text = text.replace("recent=", r"recent=a.plyscope\nb c.txt")
        text = text.replace("hold=67", "hold=88").replace("das=150", "das=95")
    (file := private_home / "window.ini").write_text(text, "utf-8")

    def stored():
        store = QSettings(str(file), QSettings.Format.IniFormat)
        # R, which started a new game, now reviews one.
        keys = [k for k in store.allKeys() if k.startswith(("keys/", "handling/"))]
        return {k: store.value(k) for k in (*keys, "orb_teams", "recent") if k != "keys/restart"}

    before = stored()
    window = open_window()
    assert window.current == "analyse" and window.here.panels.is_open("candidates")
    assert window.document.game.text(window.document.position) == "3443167442546732"
    assert window.close() and stored() == before

    for _ in range(2):
        window = open_window()
        for name in ("orbs", "blocks"):
            window.document.open(Study.new(make_game(name)))
        settings = window.part(RealTimePlay).settings
        assert window.part(Teams).teams.keys() == teams and window.desk.files.recent == recent
        assert settings.keys[Key.HOLD] == (Qt.Key.Key_X if is_filled else Qt.Key.Key_C)
        assert settings.handling.das == (95 if is_filled else 150)
        assert window.close() and stored().items() >= before.items()


def test_the_library_opens_whole_and_goes_on(cli, open_window, private_home, tmp_path):
    private_home.mkdir()
    shutil.copy(FOLDER / "library-1.sqlite", (library := Library()).path)
    entries = queries.entries(library, queries.listed(library, Filter()))
    assert len(entries) == 12 and len(queries.listed(library, Filter(None))) == 1
    for entry in (each for each in entries if each.facts.title.startswith("study-1")):
        original = read_study(file := FOLDER / f"{entry.facts.title}.plyscope")
        for name, study in (("a", original), ("b", store.read(library, entry.id)[0])):
            write_study(tmp_path / name, study, study.root)
        assert (tmp_path / "a").read_bytes() == (tmp_path / "b").read_bytes()
        # Today's fingerprints and keys are those that were stored.
        assert cli("library", "add", file, "--json").records[0]["known"] == 1
        for key, move, *_ in moves_of(original):
            assert move in [tally.move for tally in queries.explore(library, key)]
    assert queries.own_names(library) == {"Ann"}
    assert ("Missed a block", 1) in queries.progress(library, "connect4").mistakes
    assert cli("library", "explore", "tictactoe", "--collection", "arena", "--json").records
    document = open_window().document
    assert [tab.study.game.text(tab.node.position) for tab in document.tabs] == ["443256", "4453"]
