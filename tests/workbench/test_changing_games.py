"""What the window shows belongs to the open game, and no key or tab loses any of it."""

import shutil

import pytest
from PySide6.QtCore import Qt
from PySide6.QtWidgets import QApplication, QTabBar

from agents import make_agent
from agents.catalog import AGENTS
from engines import make_game
from engines.catalog import GAMES
from tests.test_formats import FOLDER
from tests.user_files import FIRST, NIM
from tests.workbench.test_own_files import drop, save
from tests.workbench.test_studying import begin
from tests.workbench.test_training import start_training
from tests.workbench.test_window import CONTROL, choose, paste, press, search_to_the_end, table_of
from workbench.games.blocks.key_settings import RESTART
from workbench.games.blocks.real_time import RealTimePlay
from workbench.study.titles import agent_title
from workbench.study.tree import Study
from workbench.widgets.icons import IconButton

Key = Qt.Key


def test_an_agent_has_the_title_that_it_has_in_the_open_game(window):
    box = window.place("arena").arena.entrants.pickers[0].box
    assert "Gammon" not in box.itemText(box.findData("td"))
    assert "Gammon" in agent_title(make_game("backgammon"), "td")


def test_the_default_agents_can_play_every_game(open_window, write):
    window = open_window(Study.new(make_game(write("mine.py", NIM))))
    arena, compare = window.place("arena").arena, window.place("analyse").compare
    arena.entrants.pickers[0].box.choose("td")
    for name in ("mine.py", "connect:rows=4", *(entry.name for entry in GAMES)):
        window.document.open(Study.new(game := make_game(name)))
        window.show_place("arena")
        assert arena.game_box.currentData() == game.name
        for picker in (*arena.entrants.pickers, *(side.picker for side in compare.sides)):
            assert make_agent(game, picker.spec).name != "solver"
        window.show_place("analyse")


@pytest.mark.parametrize("first", ["connect4", "backgammon", "debate"])
def test_settings_stay_with_their_game_where_one_name_is_several_agents(open_window, first):
    specs = {"connect4": "best:memory=41", "backgammon": "best:plies=1", "debate": "best:width=3"}
    window = open_window(Study.new(make_game(first)))
    picker = window.place("analyse").compare.sides[0].picker
    window.analyser.set_on(False)
    window.analyser.set_agent(specs[first])
    picker.box.choose(specs[first])
    for name in sorted(specs.keys() - {first}):
        choose(window.desk.selector.game_box, name)
        assert window.analyser.agent_spec == picker.spec == "best"
    choose(window.desk.selector.game_box, first)
    assert window.analyser.agent_spec == specs[first]


def test_a_limit_set_in_one_game_does_not_reach_the_own_agent_of_another(window):
    window.analyser.set_agent("best:simulations=7")
    choose(window.desk.selector.game_box, "backgammon")
    assert window.analyser.agent_spec == "best"


@pytest.mark.parametrize("meanwhile", ["nothing", "another agent", "another game"])
@pytest.mark.parametrize("edit", ["other=1", "place=False"])
def test_a_setting_that_a_file_no_longer_takes_is_left_out(window, write, until, meanwhile, edit):
    code = FIRST.replace("position):", "position, place=1):")
    selector = window.desk.selector
    window.analyser.set_on(False)
    drop(window, path := write("mine.py", code))
    name = window.analyser.agent_spec
    window.analyser.set_agent(f"{name}:place=2")
    loaded = AGENTS[name]
    if meanwhile == "another game":
        choose(selector.game_box, "burst")
    if meanwhile != "nothing":
        choose(selector.agent_box, "random")
    save(path, code.replace("place=1", edit))
    until(lambda: AGENTS[name] is not loaded)
    if meanwhile == "another game":
        choose(selector.game_box, "connect4")
    elif meanwhile == "another agent":
        choose(selector.agent_box, name)
    assert window.analyser.agent_spec == name


def test_the_search_tree_leaves_a_stored_analysis_alone(window, until):
    paste(window, "44")
    stored = search_to_the_end(window, until, 60_000)
    node = window.document.node
    press(window, Key.Key_Left)
    window.place("analyse").settings.visits_box.setValue(500)
    until(lambda: not window.analyser.is_searching)
    press(window, Key.Key_Right)
    window.here.bring_up("search_tree")
    until(
        lambda: (
            window.place("analyse").search_tree.tree.topLevelItemCount()
            and not window.analyser.is_searching
        )
    )
    assert node.finding.analysis.nodes == window.analyser.analysis.nodes == stored.nodes


def test_the_graph_comes_back_when_the_computer_ends_the_game(window, until):
    paste(window, "2171617")
    begin(window, "human", "solver", is_new=False)
    until(lambda: window.desk.game_loop.is_over)
    assert not window.place("analyse").evaluations.is_hidden and not window.analyser.veil


def test_a_column_of_one_game_does_not_stay_for_the_next(window, until):
    def headings():
        return {column.heading for column in table_of(window).columns}

    usual = headings()
    choose(window.desk.selector.game_box, "debate")
    until(lambda: window.analyser.analysis and headings() - usual)
    own = headings() - usual
    window.analyser.set_on(False)
    choose(window.desk.selector.game_box, "burst")
    assert not own & {*headings(), *(name for name, _ in table_of(window).cells.headings)}


def test_another_games_runs_leave_the_training_pages(window, until, tmp_path):
    start_training(window, "td", iterations=3)
    panel, self_play = window.place("train").model_panel, window.place("train").dashboard.self_play
    until(lambda: not window.session.training)
    window.here.pages.show_page("model")
    until(lambda: panel.answer)
    self_play.caption.setText("From step 3")
    window.place("train").runs.add_folder(shutil.copytree(FOLDER / "run-1-td", tmp_path / "old"))
    assert window.place("train").curves_panel.plots("step")
    choose(window.place("train").training.game_box, "burst")
    assert not (panel.answer or panel.run or panel.worst.count() or panel.captions[0].text())
    assert "step" not in self_play.caption.text() + panel.heading.text()
    assert not self_play.isVisible() and window.here.pages.current == "curves"
    assert not window.place("train").curves_panel.plots("step")


@pytest.fixture
def playing(open_window, qtbot):
    window = open_window(Study.new(make_game("blocks"), 1))
    window.desk.seats.begin(window.document.game, {1: "human"}, is_new=False)
    qtbot.wait(1)
    for _ in range(3):
        press(window, Key.Key_Space)
    assert window.document.position.placed == 3
    return window


def test_r_pauses_a_game_of_blocks_and_reviews_it(playing, until):
    press(playing, Key.Key_R)
    until(lambda: playing.document.node.grade and not playing.place("analyse").review.task.is_busy)
    assert (
        playing.document.node.line()[-1].position.placed == 3
        and not playing.desk.game_loop.is_playing
    )
    settings = playing.part(RealTimePlay).settings
    settings.restore(lambda key: str(int(Key.Key_R)) * (key == "keys/restart"))
    assert settings.keys[RESTART] == Key.Key_F12


def test_f12_starts_another_game_after_the_end(playing):
    while not playing.desk.game_loop.is_over:
        press(playing, Key.Key_Space)
    press(playing, Key.Key_F12)
    assert playing.document.position.placed == 0 and playing.desk.game_loop.is_playing


def test_undo_brings_back_a_short_game_that_a_new_one_has_replaced(playing):
    press(playing, Key.Key_F12)
    assert playing.document.position.placed == 0 and playing.desk.game_loop.is_playing
    playing.commands["Undo"].trigger()
    assert playing.document.position.placed == 3


def test_play_keeps_the_game_that_is_being_played(playing):
    press(playing, Key.Key_N, CONTROL | Qt.KeyboardModifier.ShiftModifier)
    assert 3 in [tab.node.position.placed for tab in playing.document.tabs]
    assert playing.desk.game_loop.is_playing


def test_a_row_of_tabs_that_a_game_does_not_need_offers_no_menu(window, qtbot):
    choose(window.desk.selector.game_box, "orbs")
    qtbot.wait(50)
    spare = [bar for bar in window.here.panels.findChildren(QTabBar) if not bar.count()]
    assert spare and not any(b.isVisible() for bar in spare for b in bar.findChildren(IconButton))
    buttons = [button for bar in spare for button in bar.findChildren(IconButton)]
    for button in buttons:
        button.click()
    assert buttons and not QApplication.activePopupWidget()
