"""The course in the real window: every lesson to its end, and what each one claims."""

import math

import pytest
from hypothesis import given, settings
from PySide6.QtCore import QPoint, QRectF, Qt
from PySide6.QtTest import QTest

from agents import make_agent
from benchmarks.cut_off import cut_off_texts
from engines import PlyscopeError
from tests.abuse.test_parsers import damaged, result_or_our_error
from tests.agents.test_textbook_traces import shown
from tests.agents.test_tracing import records
from tests.workbench.test_backgammon import enter
from tests.workbench.test_steps import cuts, point_of
from tests.workbench.test_studying import click
from tests.workbench.test_window import LEFT, press
from workbench.control.playback import Subject
from workbench.games.debate.judge_page import JudgePage
from workbench.games.debate.lies_page import LiesPage
from workbench.study.lessons import SHIPPED_FOLDER, read_lesson, shipped_lessons
from workbench.study.questions import CHOICE, MOVE, NODE, NUMBER, Question
from workbench.study.tree import Study
from workbench.ui.places.desk import ANALYSE, LEARN

each_lesson = pytest.mark.parametrize("path", shipped_lessons(), ids=lambda path: path.stem)


def play(window, move):
    view = window.panel.view
    if window.document.game.name == "backgammon":
        enter(window, move)
        return
    cells = ((row, column) for row in range(28) for column in range(28))
    cells = (
        c for c in cells if view.board_painter.cell_at(QRectF(view.rect()), view.centre_of(c)) == c
    )
    cell = next(c for c in cells if view.board_painter.move_at(view.scene.position, c) == move)
    QTest.mouseClick(view, LEFT, pos=view.centre_of(cell).toPoint())


def answer(window, until, is_right):
    """As a learner would: by a click, a move or the keyboard."""
    dock, picture = window.here.lessons, window.here.steps_panel.picture
    (kind, right), step = (dock.question.kind, dock.question.right), dock.step
    if kind == MOVE:
        position = step.reading.position
        until(lambda: window.document.position == position)
        wrong = (move for move in step.game.legal_moves(position) if move not in right)
        play(window, right[0] if is_right else next(wrong))
    elif kind == CHOICE:
        click(dock.answer_box.choice_buttons[right[0] if is_right else right[0] - 1])
    elif kind == NODE and is_right:
        QTest.mouseClick(picture, LEFT, pos=point_of(picture, right[0]))
    else:
        wrong = next((name for name in dock.question.names.values() if name not in right), "77")
        QTest.keyClicks(dock.answer_box.field, f"{right[0]:g}" if is_right else wrong)
        QTest.keyClick(dock.answer_box.field, Qt.Key.Key_Return)


@each_lesson
def test_a_lesson_is_followed_to_its_end(window, until, save_as, path):
    window.show_place(LEARN)
    dock, playback = window.here.lessons, window.here.steps_panel.playback
    assert window.here.pages.current == "course" and not dock.isVisible()
    click(window.here.course.tiles[path])
    assert sum(step.question is not None for step in dock.lesson.steps) >= 3
    for index, step in enumerate(dock.lesson.steps):
        if index:
            click(dock.next_button)
        told = step.directions
        assert dock.text.text() == told.say and window.here.pages.current == told.show
        if told.show == "steps":
            until(lambda: playback.trace and not playback.is_busy)
        if step.training:
            until(
                lambda: window.session.newest_snapshot and window.place("train").curves_panel.board
            )
            window.session.stop()
            until(lambda: window.session.training is None)
        if told.show == "model":
            until(lambda: window.place("train").model_panel.answer)
        if told.show == "judge":
            until(lambda: window.part(JudgePage).debate)
        if told.show == "lies":
            until(lambda: window.part(LiesPage).hearings)
        until(lambda: not cut_off_texts(window))
        if told.offer_agent:
            save_as("mine.py")
            click(dock.agent_button)
            until(
                lambda: window.analyser.analysis and window.analyser.agent_spec.endswith("mine.py")
            )
        if step.question:
            assert not window.analyser.is_on and dock.next_button.text() == "Show me"
            answer(window, until, is_right=False)
            assert not dock.is_answered and told.hint in dock.feedback.text()
            answer(window, until, is_right=True)
            assert dock.is_answered and told.praise in dock.feedback.text()
        if told.show == "steps":
            until(lambda: not playback.is_busy)
            assert not playback.error
            assert playback.trace.at == revealed(step).at
    assert dock.progress[path].is_done and not window.faults.dialog


def test_with_large_text_the_verdict_is_scrolled_into_view(window, until):
    window.show_place(LEARN)
    window.appearance.set_zoom(200)
    dock = window.here.lessons
    dock.open(next(path for path in shipped_lessons() if "bandit" in path.name))
    dock.go_to(max(n for n, step in enumerate(dock.lesson.steps) if step.question))
    dock.words.setMaximumHeight(300)
    bar = dock.words.verticalScrollBar()
    until(lambda: bar.maximum() > 0)
    assert bar.value() == 0
    click(dock.next_button)
    until(lambda: bar.value() > 0 and dock.feedback.visibleRegion().contains(QPoint(1, 1)))
    dock.go_to(dock.index)
    assert bar.value() == 0


def revealed(step):
    agent, update, depth, dials, (rounds, phases) = step.revealed
    trace = Subject(
        step.game, step.reading.position, agent or "random", depth, update, dials
    ).traced()
    while trace.rounds < rounds and trace.forward():
        pass
    wanted = trace.at + phases
    while trace.at < wanted and trace.forward():
        pass
    return trace


def most(trace, figure):
    return max((figures := shown(trace, figure)), key=figures.get)


def route(trace):
    cells, arrows = ["a1"], shown(trace, "π")
    while cells[-1] in arrows and len(cells) < 50:
        action = {"↑": "up", "↓": "down", "←": "left", "→": "right"}[arrows[cells[-1]]]
        cells.append(trace.world.grid.beside(cells[-1], action))
    return cells if cells[-1] in trace.world.grid.exits else []


def best_child(trace):
    return "ABCD"[1 + int(max((v := shown(trace, "v")), key=lambda m: float(v[m]))[1]) - 1]


def root(trace):
    return float(trace.root.label.figures["v"])


def first(trace):
    return float(trace.root.children[0].label.figures["v"])


def leaves(trace):
    return [
        each["path"]
        for each in records(trace)
        if trace.game.result(
            trace.game.parse(f"{trace.game.text(trace.root.position)} {' '.join(each['path'])}")
        )
        is not None
    ]


def mean_return(trace):
    return round(sum(each["return"] for each in records(trace)[-100:]) / 100)


# For each step that shows a trace: its answer as the picture has it, or whether its words are true.
CLAIMS = {
    "1-minimax": [
        lambda t: t.at == 0,
        first,
        best_child,
        root,
        lambda t: shown(t, "v") == {"A0": "−1", "B0": "−1", "B1": "1"},
    ],
    "2-alpha-beta": [
        lambda t: float(t.root.label.figures["α"]),
        lambda t: (
            (t.current.node.move, cuts(t), shown(t, "v")["a2"]) == ("a3", ["c2", "c3"], "≤ 2")
            and "D"
        ),
        lambda t: sum(path[0] == "a3" for path in leaves(t)),
        lambda t: t.is_finished and len(leaves(t)),
        lambda t: t.current.node.label.figures["v"] == "≥ 6" and cuts(t)[0],
        lambda t: (cuts(t), len(leaves(t)), root(t)) == (["e2", "c2"], 5, 5),
    ],
    "3-expectimax": [
        first,
        best_child,
        root,
        lambda t: best_child(t) == "B" and root(t) == 2.1,
        best_child,
    ],
    "4-bandits": [
        lambda t: set(shown(t, "n").values()) == {1},
        lambda t: t.current.node.move == "A" and shown(t, "Q")["A"],
        lambda t: t.rounds == 500 and shown(t, "n")["D"],
        lambda t: t.rounds == 500 and most(t, "n"),
        lambda t: min(t.regrets, key=lambda name: t.regrets[name][500]) == "ucb" and most(t, "U"),
        lambda t: list(shown(t, "N").values()) == [1] * 5,
    ],
    "5-tree-search": [
        lambda t: t.current.phase == "Select" and set(shown(t, "U").values()) == {math.inf},
        lambda t: t.current.playout and t.current.formula == ["v = 1"],
        lambda t: list(shown(t, "Q").values())[:2] == [1, 1] and t.name_of(t.current.node),
        lambda t: t.rounds == 8 and shown(t, "N")["2,3"] == 2 and shown(t, "Q")["2,3"],
        lambda t: (t.rounds, most(t, "Q")) == (13, "2,1") and t.moves_to(t.current.node)[0],
        lambda t: t.rounds == 300 and tuple(move for move, n in shown(t, "N").items() if n > 100),
    ],
    "6-value-iteration": [
        lambda t: tuple(cell for cell, v in shown(t).items() if v > 0),
        lambda t: t.name_of(t.current.node) == "b3" and shown(t)["b3"],
        lambda t: t.is_finished and shown(t, "π")["c1"] == "←" and "b1",
        lambda t: t.is_finished and shown(t, "π")["c2"] == "→" and "d2",
        lambda t: shown(t)["a1"],
    ],
    "7-td": [
        lambda t: tuple(cell for cell, v in shown(t).items() if v > 0),
        lambda t: t.name_of(t.current.node) == "c1" and shown(t)["c1"],
        lambda t: t.rounds == 10 and min(shown(t).values()) > 0.5,
        lambda t: all(abs(v - n / 6) < 0.12 for n, v in enumerate(shown(t).values(), 1)) and 0.5,
        lambda t: (
            (shown(t)["a1"], shown(t)["c3"], shown(t)["d1"])
            == pytest.approx((0.705, 0.918, 0), abs=0.04)
        ),
        lambda t: t.rounds == 1 and shown(t)["a1"] > 0 and shown(t)["c1"],
    ],
    "8-q-learning": [
        lambda t: shown(t, "↑")["a1"],
        lambda t: "falls" in t.steps[-2].text and shown(t, "→")["a1"],
        lambda t: (
            (len(route(t)), round(shown(t, "↑")["a1"]), mean_return(t)) == (14, -13, -44)
            and route(t)[6]
        ),
        lambda t: mean_return(t) == -28 and "f4" in route(t) and 1,
        lambda t: "f2" in route(t) and records(t)[499]["return"],
    ],
    "9-alphazero": [
        lambda t: t.root.label.figures["v"] == 0 and shown(t, "p")["3,1"],
        lambda t: most(t, "N"),
        lambda t: t.root.label.figures["z"],
        lambda t: [each.z for each in t.journeys[0].examples] == [1, -1, 1],
        lambda t: t.root.label.figures["loss"] - math.log(5),
        lambda t: t.root.label.figures["loss′"] < 2.6 and most(t, "p′"),
        lambda t: (
            shown(t, "p′")["3,1"] > 0.5 < t.root.label.figures["v′"] and shown(t, "π")["3,1"] > 0.8
        ),
    ],
}


@pytest.mark.parametrize("name", CLAIMS)
def test_each_picture_shows_what_its_step_says(name):
    steps = [
        s
        for s in read_lesson(SHIPPED_FOLDER / f"{name}.toml").steps
        if s.directions.show == "steps"
    ]
    for step, claim in zip(steps, CLAIMS[name], strict=True):
        found, question = claim(revealed(step)), step.question
        assert found is not False, step.directions.say
        if question:
            is_right = (
                found == question.right if isinstance(found, tuple) else question.is_right(found)
            )
            assert is_right, (found, step.directions.say)


@each_lesson
def test_the_moves_that_are_asked_for_are_the_best(path):
    steps = read_lesson(path).steps
    for step in (step for step in steps if step.question and step.question.kind == MOVE):
        # Solving Pig takes half a minute.
        judge = {"pig": "ppo", "backgammon": "best"}.get(step.game.name, "solver")
        found = make_agent(step.game, judge).final_analysis(step.reading.position).candidates
        assert set(step.question.right) == (
            {c.move for c in found if c.verdict and c.verdict.result > 0} or {found[0].move}
        )
    assert path.stem in CLAIMS or all(step.directions.show != "steps" for step in steps)


@pytest.mark.parametrize("typed", ["-0.5", "−0,5", " -.5 ", "-1/2", "-50%", "－０．５", "-0.504"])
def test_a_number_is_read_as_people_type_it(typed):
    question = Question(NUMBER, (-0.5,), 0.005)
    assert question.is_right(question.read(typed))
    assert [question.read(text) for text in ("", "half", "1/0", "nan", "1e999")] == [None] * 5


@pytest.mark.parametrize(
    ("line", "message"),
    [
        ('agent = "mine.py"', "runs no code"),
        ('train = "dqn opponent=mine.py"', "runs no code"),
        ('answers = ["Z9"]', "Z9"),
        ('position = "((1, 2"', "position"),
        ("round = 3", "did you mean rounds"),
        ('show = "tree"', "the pages are board"),
        ('show = "lies"', "unknown page 'lies'"),
        ('say = "open', "TOML"),
        ('update = "sarsa"\nshow = "steps"', "the updates are td, q"),
        ('set = "alpha=1"\nshow = "steps"', "unknown setting 'alpha'"),
        ('answers = ["Z"]\nshow = "steps"', "unknown node 'Z'"),
        ('number = 1\nanswers = ["A0"]', "one question"),
        ('choices = ["a", "b"]', "go together"),
        ('choices = ["a", "b"]\nchoice = 3', "choice is one's number"),
        ('exercise = "alfabeta"', "did you mean alphabeta"),
    ],
)
def test_a_broken_lesson_names_its_line(write, tmp_path, line, message):
    write("mine.py", "open('ran', 'w').close()")
    path = write("a.toml", f'title = "A"\n[[step]]\ngame = "nim"\n\n[[step]]\n{line}\nhint = ""\n')
    with pytest.raises(PlyscopeError, match="line 6") as error:
        read_lesson(tmp_path / path)
    assert message in str(error.value) and not (tmp_path / "ran").exists()


def test_a_lessons_game_is_never_a_file_to_run(write, tmp_path, window):
    write("mine.py", "open('ran', 'w').close()")
    window.show_place(LEARN)
    window.place("learn").lessons.open(tmp_path / write("a.toml", '[[step]]\ngame = "mine.py"\n'))
    assert "a.toml, line 2" in window.here.course.message.text() and not (tmp_path / "ran").exists()


@settings(max_examples=150)
@given(text=damaged([path.read_text("utf-8") for path in shipped_lessons()[:8]]))
def test_any_text_gives_a_lesson_or_our_error(tmp_path, text):
    (tmp_path / "a.toml").write_text(text, "utf-8", errors="replace")
    with result_or_our_error():
        assert read_lesson(tmp_path / "a.toml").steps


def test_a_lesson_of_format_1_is_followed_to_its_question(window, until):
    window.show_place(LEARN)
    dock, playback = window.here.lessons, window.here.steps_panel.playback
    dock.open(SHIPPED_FOLDER.parents[1] / "tests/formats/lesson-1.toml")
    for _ in range(3):
        click(dock.next_button)
    until(lambda: playback.trace and not playback.is_busy)
    assert playback.trace.rounds == 30 and most(playback.trace, "V") == "B1"
    dock.go_to(6)
    answer(window, until, is_right=True)
    assert dock.is_answered and dock.next_button.text() == "Finish"
    click(dock.next_button)
    assert window.here.course.tiles[dock.path].state == "✓ Done"


def test_the_course_has_pictures_and_remembers_where_each_lesson_was_left(open_window, until):
    (window := open_window()).show_place(LEARN)
    until(lambda: all(tile.poster for tile in window.here.course.tiles.values()))
    for _ in range(3):  # The second press shows the answer.
        press(window, Qt.Key.Key_PageDown)
    assert "The answer is 3." in window.here.lessons.feedback.text()
    window.close_without_asking()
    place = open_window().here
    tile = place.course.tiles[shipped_lessons()[0]]
    assert place.pages.current == "course" and tile.state == "Step 2 of 6"
    click(tile)
    assert place.lessons.index == 1 and place.lessons.isVisible()


def test_a_key_goes_on_with_the_lesson_and_brings_its_panel_back(window):
    window.show_place(LEARN)
    press(window, Qt.Key.Key_PageDown)
    window.here.panels.docks["lessons"].close()
    press(window, Qt.Key.Key_PageDown)
    assert window.here.lessons.isVisible() and window.here.lessons.index == 1


def test_a_lesson_waits_at_its_step_while_the_board_stays(window):
    window.show_place(LEARN)
    (dock := window.here.lessons).open(shipped_lessons()[0])
    dock.go_to(last := len(dock.lesson.steps) - 1)
    window.show_place(ANALYSE)
    window.document.play(move := dock.question.right[0])
    window.document.back()
    window.show_place(LEARN)
    assert dock.index == last and not dock.is_answered
    window.document.play(move)
    assert dock.is_answered
    window.show_place(ANALYSE)
    window.show_place(LEARN)
    assert dock.index == last
    dock.go_to(1)
    window.show_place(ANALYSE)
    window.show_place(LEARN)
    assert window.here.pages.current == dock.step.directions.show == "steps"
    window.document.reopen(Study.new(window.document.game))
    window.here.panels.reset()
    assert dock.index == 1
    window.show_place(ANALYSE)
    window.show_place(LEARN)
    assert dock.step is None and window.here.pages.current == "course"


def test_an_answer_that_came_while_the_dock_was_closed_is_judged(window):
    window.show_place(LEARN)
    (dock := window.here.lessons).open(shipped_lessons()[0])
    dock.go_to(len(dock.lesson.steps) - 1)
    window.here.panels.docks["lessons"].close()
    window.document.play(dock.question.right[0])
    window.here.bring_up("lessons")
    assert dock.is_answered
