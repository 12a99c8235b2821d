"""Takes the pictures in docs/images from the real window. Needs a display."""

import os
import threading
import time
from pathlib import Path

from agents import Budget
from agents.arena.matches import Match
from benchmarks.real_window import fresh_window, run_until, wait
from benchmarks.tournament import write_class
from workbench.games.blocks.clears_bar import ClearsBar
from workbench.games.blocks.controls import BlocksControls
from workbench.games.export import Camera
from workbench.games.painter import Scene
from workbench.library import store
from workbench.study.home import home as home_folder
from workbench.study.lessons import shipped_lessons
from workbench.study.loading import examples
from workbench.study.match_report import study_of
from workbench.study.tree import Study
from workbench.ui.arena.page import Arena
from workbench.ui.learn.lessons import Lessons
from workbench.ui.learn.steps_panel import StepsPanel
from workbench.ui.places.analyse import AnalysePlace
from workbench.ui.places.desk import ANALYSE, ARENA, LEARN, LIBRARY, TRAIN
from workbench.ui.places.learn import LearnPlace
from workbench.ui.places.library import LibraryPlace
from workbench.ui.play.review import Review
from workbench.ui.train.controls import TrainingControls
from workbench.ui.train.weakness_page import WeaknessPage
from workbench.ui.window.frame import MainWindow
from workbench.widgets.theme import LIGHT

IMAGES = Path(__file__).parents[1] / "docs" / "images"
_CONNECTING = """import random, time
def choose(game, position):
    time.sleep(0.002)
    wins = lambda p: [m for m in game.legal_moves(p) if game.result(game.play(p, m))]
    moves = game.legal_moves(position)
    if random.random() < SKILL:
        moves = wins(position) or [m for m in moves if not wins(game.play(position, m))] or moves
    return random.choice(moves)
"""
_NEVER_CUTS_FOR_MAX = """
def alphabeta(game, position, alpha, beta):
    if game.result(position) is not None:
        return game.result(position)
    for move in game.legal_moves(position):
        value = alphabeta(game, game.play(position, move), alpha, beta)
        if game.player(position) == 1:
            alpha = max(alpha, value)
        elif (beta := min(beta, value)) <= alpha:
            break
    return alpha if game.player(position) == 1 else beta
"""


def home(window: MainWindow) -> None:
    _settle(window)


def analyse(window: MainWindow) -> None:
    def is_ready() -> bool:
        analysis = window.analyser.analysis
        verdicts = [c.verdict for c in analysis.candidates] if analysis else [None]
        return all(v and v.score is not None for v in verdicts) and not window.analyser.is_searching

    window.show_place(ANALYSE)
    window.analyser.set_budget(Budget(100_000))
    run_until(is_ready)


def review(window: MainWindow) -> None:
    window.desk.transfer.load_text("344316744254673223")
    window.document.study.players = {1: "You", -1: "Level 4"}
    own = window.part(Review)
    own.toggle()
    run_until(lambda: not own.task.is_busy)
    window.document.go_before(window.document.node.line()[17])


def practice(window: MainWindow) -> None:
    place = window.part(AnalysePlace)
    place.cards.practise_game(place)
    place.practice.go_on()
    exercise = place.practice.exercise
    assert exercise
    moves = window.document.game.legal_moves(window.document.position) or ()
    window.panel.play(next(move for move in moves if move not in exercise.answers))
    run_until(lambda: not place.practice.work_in_hand())


def library(window: MainWindow) -> None:
    """A weak level stands in for the user."""
    window.document.close(window.document.tab)
    match = Match(
        window.document.game, ("level:n=3", "level:n=4"), 24, 2, 1, titles=("You", "Level 4")
    )
    games = [study_of(match, game) for game in match.play(threading.Event(), lambda _: None)]
    for age, study in enumerate(games):
        study.date = time.time() - 40_000 * (1 + age)
    store.add(window.desk.keeping.library, games)
    window.show_place(LIBRARY)
    window.part(LibraryPlace).review()
    run_until(lambda: not window.part(LibraryPlace).jobs.task.is_busy)


def arena(window: MainWindow) -> None:
    """A made-up class, part of the way through."""
    folder = Path(os.environ["PLYSCOPE_HOME"]) / "class"
    write_class(folder, 12, ["long_c_call", "syntax_error"], _CONNECTING)
    window.show_place(ARENA)
    page = window.part(Arena)
    page.take_files([folder])
    page.terms.seconds_box.setValue(0.2)
    page.start()
    run_until(lambda: len(page.played) > 620)


def _example(window: MainWindow, title: str) -> None:
    window.document.reopen(Study.new(window.document.game))  # so that it needs no further tab
    window.desk.transfer.load_example(next(each for each in examples() if each.title == title))
    _settle(window)


def _settle(window: MainWindow) -> None:
    run_until(lambda: window.analyser.analysis is not None and not window.analyser.is_searching)


def burst(window: MainWindow) -> None:
    window.part(Arena).task.cancel()
    _example(window, "The race")


def blocks(window: MainWindow) -> None:
    _example(window, "A T-spin double")


def perfect_clear(window: MainWindow) -> None:
    _example(window, "A perfect clear")
    window.part(BlocksControls).choose_aim("perfect_clear")
    _settle(window)
    run_until(lambda: not window.part(ClearsBar).task.is_busy)


def backgammon(window: MainWindow) -> None:
    _example(window, "Hit, or make a point?")


def debate(window: MainWindow) -> None:
    _example(window, "A close debate")


def orbs(window: MainWindow) -> None:
    """The screenshot is one of our own, since the games' artwork is their publishers'."""
    window.analyser.set_budget(Budget())
    _example(window, "Nine combos")
    picture = Path(os.environ["PLYSCOPE_HOME"]) / "board.png"
    Camera(window.document.game, LIGHT).write(picture, Scene(window.document.position))
    window.desk.transfer.load_file(picture)
    _settle(window)


def train(window: MainWindow) -> None:
    _example(window, examples()[0].title)
    window.show_place(TRAIN)
    window.part(TrainingControls).start()
    run_until(lambda: bool(window.session.rows) and window.session.rows[-1]["seconds"] > 25)


def model(window: MainWindow) -> None:
    window.session.stop()
    window.here.show_page("model")
    wait(4)


def weakness(window: MainWindow) -> None:
    window.here.find_weakness(window.document.game, "dqn")
    run_until(lambda: not window.part(WeaknessPage).task.is_busy)


def course(window: MainWindow) -> None:
    window.show_place(LEARN)
    run_until(lambda: not window.part(LearnPlace).course.painting.is_busy)


def lesson(window: MainWindow, name: str, step: int) -> None:
    """Its question is answered."""
    lessons = window.part(Lessons)
    lessons.open(next(path for path in shipped_lessons() if path.stem.endswith(name)))
    lessons.go_to(step - 1)
    if lessons.question:
        lessons.answer(lessons.question.right[0])
    run_until(lambda: not window.part(StepsPanel).playback.is_busy)


def steps(window: MainWindow) -> None:
    lesson(window, "tree-search", 5)


def cliff(window: MainWindow) -> None:
    lesson(window, "q-learning", 3)


def exercise(window: MainWindow) -> None:
    (file := home_folder() / "alphabeta.py").write_text(_NEVER_CUTS_FOR_MAX, "utf-8")
    window.desk.transfer.load_file(file)
    run_until(lambda: window.part(LearnPlace).exercises.marks)


def main() -> None:
    with fresh_window() as window:
        for scene in (
            home,
            analyse,
            review,
            practice,
            library,
            arena,
            burst,
            blocks,
            perfect_clear,
            backgammon,
            debate,
            orbs,
            train,
            model,
            weakness,
            course,
            steps,
            cliff,
            exercise,
        ):
            scene(window)
            wait(2)  # for the layout, the graph, and a move's animation
            window.grab().save(str(IMAGES / f"{scene.__name__}.png"))


if __name__ == "__main__":
    main()
