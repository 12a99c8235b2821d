"""Learn in the real window: the stepping page, and every lesson to its end."""

import pytest
from hypothesis import given, settings
from PySide6.QtCore import QRectF, Qt
from PySide6.QtTest import QTest

from agents import make_agent
from agents.trace import number
from benchmarks.cut_off import cut_off_texts
from engines import PlyscopeError
from tests.abuse.test_parsers import damaged, result_or_our_error
from tests.workbench.test_backgammon import enter
from tests.workbench.test_studying import click
from tests.workbench.test_window import LEFT, press
from workbench.games.debate.judge_page import JudgePage
from workbench.games.debate.lies_page import LiesPage
from workbench.study.lessons import read_lesson, shipped_lessons
from workbench.study.tree import Study
from workbench.ui.places.desk import ANALYSE, LEARN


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


@pytest.mark.parametrize("path", shipped_lessons(), ids=lambda path: path.stem)
def test_a_lesson_runs_to_its_question(window, until, save_as, path):
    window.show_place(LEARN)
    dock, playback = window.place("learn").lessons, window.place("learn").steps_panel.playback
    dock.open(path)
    for step in dock.lesson.steps:
        click(dock.next_button)
        told = step.directions
        assert dock.text.text() == told.say and window.here.pages.current == told.show
        if told.show == "steps":
            until(lambda: not playback.is_busy)
            assert playback.trace.current and not playback.error
            assert ("cut off unseen" in told.say) == (playback.trace.current.phase == "Cut off")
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
        QTest.qWait(100)  # for the layout
        assert not cut_off_texts(window)
        if told.offer_agent and dock.index == 0:
            save_as("mine.py")
            click(dock.agent_button)
            until(
                lambda: window.analyser.analysis and window.analyser.agent_spec.endswith("mine.py")
            )
    game, position = step.game, step.reading.position
    assert step.answers and window.analyser.analysis is None
    play(window, next(move for move in game.legal_moves(position) if move not in step.answers))
    assert not dock.is_answered and told.hint in dock.feedback.text()
    until(lambda: window.document.position == position)
    play(window, step.answers[0])
    assert dock.is_answered and told.praise in dock.feedback.text() and not window.faults.dialog


@pytest.mark.parametrize("path", shipped_lessons(), ids=lambda path: path.stem)
def test_the_answers_are_right(path):
    step = read_lesson(path).steps[-1]
    # Solving Pig takes half a minute.
    judge = {"pig": "ppo", "backgammon": "best"}.get(step.game.name, "solver")
    found = make_agent(step.game, judge).final_analysis(step.reading.position).candidates
    assert set(step.answers) == (
        {c.move for c in found if c.verdict and c.verdict.result > 0} or {found[0].move}
    )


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
    click(window.place("learn").lessons.next_button)
    assert (
        "a.toml, line 2" in window.place("learn").lessons.feedback.text()
        and not (tmp_path / "ran").exists()
    )


@settings(max_examples=150)
@given(text=damaged([path.read_text("utf-8") for path in shipped_lessons()[:5]]))
def test_any_text_gives_a_lesson_or_our_error(tmp_path, text):
    (tmp_path / "a.toml").write_text(text, "utf-8", errors="replace")
    with result_or_our_error():
        assert read_lesson(tmp_path / "a.toml").steps


def test_the_page_shows_the_searchs_own_numbers(window, until, save_as):
    window.desk.transfer.load_text("44")
    press(window, Qt.Key.Key_F4, Qt.KeyboardModifier.ShiftModifier)
    panel, playback = window.place("learn").steps_panel, window.place("learn").steps_panel.playback
    panel.agent_box.choose("mcts")
    for rounds in (1, 10, 100):
        click(panel.jump_buttons[rounds])
    until(lambda: not playback.is_busy)
    search, rows = playback.trace.search, panel.table.rows
    assert search.root.visits == 111 and list(rows.headings) == ["Move", "N", "Q", "P", "U", "Q+U"]
    for index, child in enumerate(search.root.children):
        q, u = search.q(search.root, child), search.u(search.root, child)
        assert rows.row_at(index)[1:] == [*map(number, (child.visits, q, child.prior, u, q + u))]

    for _ in range(3):
        press(window, Qt.Key.Key_Right)
    step = playback.trace.current
    assert panel.heading.text() == "Simulation 112: Play out" and panel.tree.path[-1] is step.node
    assert panel.source.name == "search/mcts/plain.py" and len(panel.source.extraSelections()) > 1
    until(lambda: window.document.game.outcome(panel.board.scene.position))
    press(window, Qt.Key.Key_Left)
    assert (
        panel.heading.text() == "Simulation 112: Expand"
        and window.document.position.disc_count == 2
    )

    dark = panel.source.document()
    window.commands["Light theme"].trigger()
    assert panel.source.document() is not dark
    child = playback.trace.root.children[3]
    panel.whole_box.setChecked(True)
    assert len(panel.tree.drawing.places) == playback.trace.size
    before = panel.tree.view.m11()
    press(window, Qt.Key.Key_Plus)
    assert panel.tree.view.m11() > before
    panel.tree.fit()
    place = panel.tree.view.map(panel.tree.drawing.box_of(playback.trace.root).center())
    QTest.mouseClick(panel.tree, LEFT, pos=place.toPoint())
    panel.tree.node_chosen.emit(child)
    assert panel.table_name.text() == "After 4" and panel.board.scene.position == child.position
    file = save_as("tree.svg")
    window.commands["Export…"].trigger()
    assert "Simulation 112" in file.read_text("utf-8")
    panel.speed_slider.setValue(99)
    press(window, Qt.Key.Key_Space)
    until(lambda: playback.trace.rounds > 114)


def test_a_key_goes_on_with_the_lesson_and_brings_its_panel_back(window):
    window.show_place(LEARN)
    window.here.panels.docks["lessons"].close()
    press(window, Qt.Key.Key_PageDown)
    lessons = window.here.lessons
    assert lessons.isVisible() and lessons.index == 0
    assert lessons.box.count() == len(shipped_lessons())


def test_a_lesson_waits_at_its_step_while_the_board_stays(window):
    dock = window.place("learn").lessons
    window.show_place(LEARN)
    dock.go_to(last := len(dock.lesson.steps) - 1)
    window.show_place(ANALYSE)
    window.document.play(dock.step.answers[0])
    window.document.back()
    window.show_place(LEARN)
    assert dock.index == last and not dock.is_answered
    window.document.play(dock.step.answers[0])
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
    assert dock.step is None


def test_an_answer_that_came_while_the_dock_was_closed_is_judged(window):
    dock = window.place("learn").lessons
    window.show_place(LEARN)
    dock.go_to(len(dock.lesson.steps) - 1)
    window.here.panels.docks["lessons"].close()
    window.document.play(dock.step.answers[0])
    window.here.bring_up("lessons")
    assert dock.is_answered


def test_a_lesson_fits_a_projector_in_large_text(window, until, qtbot):
    window.show_place(LEARN)
    window.place("learn").steps_panel.set_up("alphabeta")
    window.here.pages.show_page("steps")
    until(lambda: window.place("learn").steps_panel.depth_box.isVisible())
    window.appearance.set_zoom(150)
    qtbot.wait(50)
    assert window.minimumSizeHint().width() <= window.width() == 1280
    panel = window.place("learn").steps_panel
    assert panel.next_button.y() > panel.agent_box.geometry().bottom()


def test_a_deep_path_names_the_moves_that_are_out_of_view(window, until):
    window.desk.transfer.load_text("44")
    press(window, Qt.Key.Key_F4, Qt.KeyboardModifier.ShiftModifier)
    panel, playback = window.place("learn").steps_panel, window.place("learn").steps_panel.playback
    panel.agent_box.choose("mcts")
    playback.advance(1, 1)
    until(lambda: not playback.is_busy)
    assert not panel.tree.moves_above
    window.appearance.set_zoom(200)
    playback.advance(1_000, 1)
    until(lambda: not playback.is_busy)
    first = playback.trace.name_of(panel.tree.path[1])
    assert panel.tree.moves_above[:2] == ["start", first]


def test_the_keyboard_follows_a_lesson_to_its_page_and_the_code_is_in_sight(window, until):
    window.show_place(LEARN)
    panel = window.here.steps_panel
    window.here.lessons.go_to(1)
    assert panel.tree.hasFocus()
    for _ in range(12):
        until(lambda: not panel.playback.is_busy)
        QTest.qWait(10)
        assert panel.source.firstVisibleBlock().blockNumber() == panel.source.lit[0] - 2
        press(window, Qt.Key.Key_Right)


def test_larger_text_enlarges_the_tree(window, until):
    window.show_place(LEARN)
    panel = window.here.steps_panel
    window.here.lessons.go_to(2)
    until(lambda: not panel.playback.is_busy)
    usual = panel.tree.view.m11()
    window.appearance.set_zoom(150)
    assert panel.tree.view.m11() > 1.2 * usual
