"""What would surprise someone who is new to the window."""

import numpy as np
from PySide6.QtCore import QPoint, QPointF, QRectF, Qt
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QScrollArea

from engines import make_game
from engines.game import Step
from tests.engines.test_screenshots import GAME as ORBS
from tests.user_files import MARGIN
from tests.workbench.test_training import start_training
from tests.workbench.test_window import choose, paste, press, text_of
from workbench.games.catalog import painter_for
from workbench.games.export import Camera
from workbench.games.painter import Choice, Scene
from workbench.study.evaluation import points_at_top
from workbench.study.finding import Finding
from workbench.study.plots import smoothed
from workbench.ui.common.entry_buttons import EntryButtons
from workbench.ui.window.app import show_within_screen
from workbench.widgets.theme import DARK


def scroll_down_over(window, widget):
    place = QPointF(widget.mapTo(window, widget.rect().center()))
    QTest.wheelEvent(window.windowHandle(), place, QPoint(0, -120))


def test_the_wheel_scrolls_a_form_and_changes_only_what_has_the_focus(window, qtbot):
    choose(window.desk.selector.game_box, "blocks")
    window.here.bring_up("settings")
    form, area = (
        window.desk.selector.agent_form,
        window.here.panels.docks["settings"].findChild(QScrollArea),
    )
    field, bar = form.fields["landing_height"], area.verticalScrollBar()
    qtbot.waitUntil(lambda: field.isVisible() and bar.maximum() > 0)
    for box in (window.desk.selector.game_box, window.desk.selector.agent_box):
        scroll_down_over(window, box)
        assert (window.document.game.name, window.analyser.agent_spec) == ("blocks", "heuristic")
    for control in (window.here.settings.limit_box, form.fields["weights"], field):
        area.ensureWidgetVisible(control, 0, 5)
        before = bar.value()
        scroll_down_over(window, control)
        assert bar.value() > before and window.analyser.agent_spec == "heuristic"
    area.ensureWidgetVisible(field, 0, 5)
    field.setFocus()
    scroll_down_over(window, field)
    assert "landing_height" in window.analyser.agent_spec
    marked = [name for name, text in form.captions.items() if text.property("role") == "changed"]
    assert marked == ["landing_height"]


def test_a_window_too_large_for_the_screen_is_maximised(window):
    room = window.screen().availableGeometry().size()
    for size, is_maximised in ((room, True), (room * 0.9, False)):
        window.showNormal()
        window.setMinimumSize(1, 1)
        window.resize(size)
        show_within_screen(window)
        assert window.isMaximized() == is_maximised


def test_a_remembered_size_is_kept(window, open_window):
    window.close_without_asking()
    again = open_window()
    again.resize(again.screen().availableGeometry().size())
    show_within_screen(again)
    assert not again.isMaximized()


def test_a_snapshot_replaces_a_recalled_analysis(window, until):
    choose(window.desk.selector.game_box, "tictactoe")
    until(lambda: window.analyser.analysis)
    document, seen = window.document, window.analyser.analysis
    document.play(seen.candidates[0].move)
    document.node.reason = Finding.of(document.game, "mcts", seen)
    document.back()
    window.here.candidates.player_box.setChecked(True)
    assert window.analyser.is_recalling
    start_training(window, "td", games=50, iterations=2)
    until(lambda: window.session.training is None)
    until(lambda: window.place("train").curves_panel.board)
    window.place("train").training.analyse_newest()
    assert window.analyser.is_searching and not window.analyser.is_borrowed


def test_a_constant_is_drawn_flat():
    rows = [{"seconds": step, "x": 0.03} for step in range(100)]
    assert np.ptp(smoothed(np.array([row["x"] for row in rows]), 9)) == 0


def test_a_mistyped_position_does_not_change_the_game(window):
    paste(window, "4444444")
    assert window.panel.message.text().startswith("Not a position of Connect Four")


def test_escape_drops_text_that_was_refused(window):
    window.commands["Type a position"].trigger()
    QTest.keyClicks(window.panel.position_field, "9x\r")
    press(window, Qt.Key.Key_Escape)
    assert window.panel.position_field.text() == text_of(window)


def test_an_orb_animation_draws_the_path(qapp):
    board, camera = ORBS.start(1), Camera(ORBS, DARK, 400)

    def while_lifting(path):
        scene = Scene(ORBS.play(board, path), Step(path, board), progress=0.001)
        return camera.image(scene)

    assert while_lifting((0, 1, 2)) != while_lifting((0, 6, 12))


def test_an_analysis_is_never_shown_with_another_game(window, until):
    """A box that a change of game hides gives up the focus, and so acts in mid-change."""
    until(lambda: window.document.node.finding)
    seen = []
    window.document.listeners.insert(0, window.analyser.reconsider)
    window.analyser.changed.connect(lambda: seen.append(window.analyser.analysis))
    choose(window.desk.selector.game_box, "orbs")
    assert seen and not any(seen)


def test_a_game_for_points_tells_the_margin_everywhere(window, until, write):
    window.desk.transfer.load_file(write("pick.py", MARGIN))
    window.analyser.set_agent("solver")
    until(lambda: window.analyser.analysis and window.analyser.analysis.is_solved)
    best, game = window.analyser.analysis.candidates[0], window.document.game
    assert (best.move, str(best.verdict), best.score.value) == ("slow", "win", 9)
    window.document.play("quick")
    top, line = points_at_top(game), window.document.node.line()
    assert window.place("analyse").evaluations.points(line) == {0: min(1, 9 / top), 1: 1 / top}
    assert game.presentation.move_told(game.start(), "quick") == "Player 1 chose “quick”"


def test_the_list_names_what_the_heat_shows_and_keeps_the_wish(window, until):
    panel = window.panel
    for agent, shown in (("alphabeta", "value"), ("mcts", "visits")):
        window.analyser.set_agent(agent)
        until(lambda: window.analyser.analysis)
        assert panel.metric_box.currentData() == panel.view.scene.heat.metric == shown
        assert panel.metric_box.model().item(0).isEnabled() == (shown == "visits")
        assert panel.remembered()["heat"] == "visits"
    window.analyser.set_agent("alphabeta")
    until(lambda: window.analyser.analysis)
    window.analyser.set_on(False)
    window.analyser.set_agent("mcts")
    assert panel.metric_box.currentData() == "visits"


def test_a_plain_board_stays_in_its_place_when_the_game_ends(qapp):
    game, area = make_game("nim"), QRectF(0, 0, 600, 500)
    painter, position = painter_for(game), game.start()
    before = painter.cell_box(area, (0, 0))
    for move in ("A0", "B0", "C0"):
        painter.fit(position := game.play(position, game.parse_move(position, move)))
        assert painter.cell_box(area, (0, 0)) == before
    assert game.outcome(position)


def test_an_experiment_names_its_game_and_arms_before_it_starts(window):
    dock = window.place("train").experiments
    dock.files.setCurrentRow(0)
    plan = dock.queue.experiment
    assert all(name in dock.plan.text() for name in (plan.game.title, *(a.name for a in plan.arms)))


def test_a_late_click_on_a_button_that_has_gone_does_nothing(window, qtbot):
    buttons = EntryButtons(window.panel.view)
    buttons.show_choices([Choice("Done", lambda: None)], QPointF(50, 50))
    with qtbot.assertNotEmitted(buttons.chosen), qtbot.waitSignal(buttons.buttons[0].clicked):
        buttons.buttons[0].animateClick()
        buttons.show_choices((), QPointF())


def test_the_solvers_table_goes_with_its_game(window, until):
    until(lambda: window.analyser._solver._agent)
    choose(window.desk.selector.game_box, "blocks")
    until(lambda: window.analyser._solver._agent is None)
