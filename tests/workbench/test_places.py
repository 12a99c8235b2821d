"""The frame: Home, the places, the studies' tabs, and what a later launch returns to."""

import pytest
from PySide6.QtCore import Qt, QUrl
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QTabBar

from benchmarks.cut_off import cut_off_texts
from engines.catalog import GAMES
from tests.workbench.test_studying import begin, click
from tests.workbench.test_window import choose, click_cell, paste, text_of
from workbench.study.tree import Study
from workbench.ui.analyse.export_dialog import ExportDialog
from workbench.ui.common.manual import pages


def job(window, title):
    return next(tile for tile in window.here.jobs if tile.title.startswith(title))


def titles(window):
    bar = window.place("analyse").tabs.bar
    return [bar.tabText(index) for index in range(bar.count())]


def test_the_first_launch_is_home_with_a_live_analysis_and_every_game(open_window, until):
    window = open_window()
    home = window.here
    assert list(window.places) == ["home"] and list(home.tiles) == [game.name for game in GAMES]
    until(lambda: home.view.scene.heat)
    until(lambda: all(tile.subject for name, tile in home.tiles.items() if name != "openspiel"))
    click(home.open_button)
    assert window.current == "analyse" and window.here.candidates.table.candidates
    click(window.rail.buttons["home"])
    click(home.tiles["nim"])
    assert (window.current, window.document.game.name) == ("analyse", "nim")


def test_two_clicks_watch_a_game(open_window, until):
    window = open_window()
    click(job(window, "Watch"))
    click(window.desk.seats.dialog.start_button)
    until(lambda: len(text_of(window)) == 2)
    assert window.current == "analyse" and titles(window) == ["Level 4 against Best shipped model"]


def test_one_click_starts_training(open_window, until):
    window = open_window()
    click(job(window, "Train"))
    until(lambda: window.session.rows)
    assert window.current == "train" and window.here.curves_panel.isVisible()
    click(window.rail.buttons["home"])
    assert window.here.entries[0].about == "Training now"


def test_two_clicks_export_an_orb_path(open_window, until):
    window = open_window()
    click(job(window, "Solve"))
    click(window.here.toolbar.export_button)
    until(lambda: (dialog := window.findChild(ExportDialog)) and dialog.isVisible())
    window.findChild(ExportDialog).reject()


def test_an_error_at_home_is_seen_there(open_window):
    window = open_window()
    paste(window, "4444444")
    assert window.current == "home" and "full" in window.notices.text.text()
    paste(window, "44")
    assert window.current == "analyse" and not window.notices.isVisible()


def test_work_gets_a_tab_of_its_own_and_each_has_its_history(window):
    paste(window, "44")
    window.document.comment("mine")
    paste(window, "11")
    click_cell(window, 0, 6)
    paste(window, "22")
    assert len(titles(window)) == 2
    window.here.tabs.bar.setCurrentIndex(0)
    assert (text_of(window), window.document.node.comment) == ("44", "mine")
    window.commands["Next study"].trigger()
    window.commands["Undo"].trigger()
    assert text_of(window) == "117"
    click(window.here.tabs.bar.tabButton(0, QTabBar.ButtonPosition.RightSide))
    assert len(titles(window)) == 1 and text_of(window) == "117"


def test_a_new_board_does_not_push_out_a_typed_game(window):
    paste(window, "4453362211")
    window.document.open(Study.new(window.document.game))
    assert len(titles(window)) == 2
    window.here.tabs.bar.setCurrentIndex(0)
    assert text_of(window) == "4453362211"


def test_a_later_launch_returns_to_the_place_and_to_every_tab(window, open_window, until, save_as):
    paste(window, "44")
    save_as("first.plyscope")
    window.desk.files.save()
    begin(window, "rules", "random")
    until(lambda: window.desk.game_loop.is_over)
    ended = text_of(window)
    window.document.back()
    window.desk.transfer.load_text("XGID=-b----E-C---eE---c-e----B-:0:0:1:31:0:0:0:0:10")
    window.document.switch(window.document.tabs[1])
    before = titles(window)
    window.show_place("arena")
    assert window.close()

    again = open_window()
    assert list(again.places) == ["arena"] and text_of(again) == ended[:-1]
    assert titles(again) == before == ["first", "Rules of thumb against Random", "Backgammon"]
    again.document.to_end()
    assert text_of(again) == ended and not again.panel.message.text().startswith("Restored")


def test_leaving_a_game_restores_its_study_its_agent_and_its_panels(window):
    place, selector = window.here, window.desk.selector
    paste(window, "4453")
    choose(selector.agent_box, "alphabeta")
    place.panels.docks["compare"].close()
    place.bring_up("report")
    QTest.qWait(20)
    size = place.report.size()
    choose(selector.game_box, "orbs")
    assert not place.graph.isVisible() and not place.toolbar.review_button.isVisible()
    assert "Review the game" not in [a.text().replace("&", "") for a in window.commands.actions]
    choose(selector.game_box, "connect4")
    QTest.qWait(20)
    assert (text_of(window), window.analyser.agent_spec) == ("4453", "alphabeta")
    assert place.graph.isVisible() and not place.panels.is_open("compare")
    assert not place.report.visibleRegion().isEmpty() and place.report.size() == size


@pytest.mark.parametrize("state", [Qt.WindowState.WindowNoState, Qt.WindowState.WindowMaximized])
def test_leaving_full_screen_restores_the_window(window, state):
    window.setWindowState(state)
    for _ in range(2):
        window.commands["Full screen"].trigger()
    assert window.windowState() & ~Qt.WindowState.WindowActive == state


def test_a_floating_panel_goes_and_comes_with_its_place(window):
    dock = window.here.panels.docks["notes"]
    dock.setFloating(True)
    window.show_place("home")
    assert not dock.isVisible()
    window.show_place("analyse")
    assert dock.isVisible() and dock.isFloating()


def test_help_opens_the_tutorial_and_the_manual_with_their_pictures_and_links(window):
    window.commands["Tutorial"].trigger()
    manual = window.help.manual
    assert manual.isVisible() and manual.page.name == "tutorial.md"
    assert manual.contents.count() == len(pages()) > 10
    window.commands["Manual"].trigger()
    picture = manual.browser.loadResource(2, QUrl("images/analyse.png"))
    assert manual.page.name == "window.md" and 0 < picture.width() <= 720
    manual.browser.anchorClicked.emit(QUrl("games.md#burst-chess"))
    top = manual.browser.cursorForPosition(manual.browser.viewport().rect().topLeft())
    assert "Burst Chess" in (top.block().text(), top.block().next().text())
    click(manual.back_button)
    assert manual.page.name == "window.md"


def test_another_game_does_not_push_out_a_position_of_the_users(window):
    paste(window, "4453")
    for name in ("burst", "nim", "pig"):
        window.show_place("home")
        click(window.here.tiles[name])
    assert titles(window) == ["Connect Four", "Pig"]


def test_tabs_take_the_room_that_they_need(window):
    for _ in range(3):
        begin(window, "human", "alphabeta:depth=2")
        window.document.comment("kept")
    QTest.qWait(30)
    assert len(titles(window)) == 3 and not cut_off_texts(window)


def test_no_part_is_shown_the_analysis_of_the_game_before(window, until):
    stale = []

    def look():
        found = window.analyser.analysis
        stale.extend([found] if found and found.position != window.document.position else [])

    window.document.listeners.insert(0, look)
    for game in ("orbs", "connect4", "orbs"):
        window.desk.selector.choose_game(game)
        until(lambda: window.analyser.analysis)
    assert stale == []


def test_a_game_and_another_games_goals_go_on_after_a_launch(window, open_window, until):
    window.desk.selector.choose_game("orbs")
    window.analyser.set_agent(goals := "beam:goals=[cross:water]")
    window.desk.selector.choose_game("connect4")
    begin(window, "human", "rules")
    click_cell(window, 0, 3)
    until(lambda: len(text_of(window)) == 2)
    window.close()

    again = open_window()
    assert again.analyser.veil
    click_cell(again, 0, 0)
    until(lambda: len(text_of(again)) == 4)
    again.desk.selector.choose_game("orbs")
    assert again.analyser.agent_spec == goals


def test_a_launch_seats_no_users_file(window, open_window, write):
    agent = write("mine.py", "def choose(game, position): return game.legal_moves(position)[0]")
    begin(window, "human", str(agent))
    window.document.comment("kept")
    window.close()
    assert not open_window().desk.game_loop.is_seated


def test_turning_to_another_game_never_makes_the_window_grow(window, open_window):
    """In the second window, each game's panels come from what was remembered."""
    for names in (("blocks", "orbs", "backgammon"), ("backgammon", "blocks", "orbs")):
        window.resize(1280, 720)
        for name in names:
            window.desk.selector.choose_game(name)
            QTest.qWait(100)
            assert window.size().toTuple() == (1280, 720), name
        assert window.close()
        window = open_window()
