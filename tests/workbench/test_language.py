import gc
import json
import os
import re
import string
import subprocess
import sys
import threading
import weakref
from pathlib import Path

import pytest
from PySide6.QtCore import QCoreApplication, QEvent
from PySide6.QtGui import QAction, QFontDatabase, QFontInfo
from PySide6.QtWidgets import QAbstractButton, QDialog, QLabel, QTextBrowser, QWidget

import resources
from benchmarks.monkey import LASTING_THREADS
from benchmarks.real_window import in_event_loop, wait
from engines import make_game
from engines.support.errors import FileError
from engines.support.files import check_version
from engines.support.translation import tr
from scripts.translations import texts, translations
from tests.workbench.test_library import listed
from tests.workbench.test_studying import begin
from tests.workbench.test_training import start_training
from workbench.library import store
from workbench.library.queries import Filter
from workbench.library.store import Library
from workbench.study.file import read_study, write_study
from workbench.study.lessons import shipped_lessons
from workbench.study.loading import examples
from workbench.study.tree import Study
from workbench.ui.learn.lessons import Lessons
from workbench.ui.window import preferences
from workbench.ui.window.frame import PLACES, MainWindow
from workbench.ui.window.language import (
    CHINESE,
    CONTEXT,
    ENGLISH,
    JAPANESE,
    LANGUAGES,
    TRANSLATED,
    language_in_use,
    use_language,
)
from workbench.ui.window.switcher import Switcher
from workbench.widgets.theme import LIGHT

HAN_OR_KANA = re.compile("[\u3040-\u30ff\u4e00-\u9fff]")


@pytest.fixture(autouse=True)
def english_afterwards(qapp):
    yield
    use_language(ENGLISH)


@pytest.fixture(params=TRANSLATED)
def language(request):
    use_language(request.param)
    return request.param


@pytest.fixture
def chinese():
    use_language(CHINESE)


@pytest.fixture
def switcher(window):
    return Switcher(window)


@pytest.fixture
def switch(switcher, until, qapp):
    def switch_to(code):
        switcher.window.commands[LANGUAGES[code]].trigger()
        until(lambda: language_in_use() == code)
        qapp.sendPostedEvents(None, QEvent.Type.DeferredDelete)
        return switcher.window

    return switch_to


@pytest.fixture(scope="module")
def all_texts():
    return texts()


def fields(template):
    found = [field[1:] for field in string.Formatter().parse(template) if field[1] is not None]
    return {(name or str(index), *rest) for index, (name, *rest) in enumerate(found)}


def shown_in(window):
    for widget in window.findChildren(QWidget):
        yield from (widget.toolTip(), widget.accessibleName(), widget.windowTitle())
        if isinstance(widget, QLabel | QAbstractButton):
            yield widget.text()
    yield from (action.text() for action in window.findChildren(QAction))


def english_among(shown):
    words = {
        re.sub("</?qt>|TD-Gammon|&", "", text) for text in shown
    }  # A name needs no translation.
    return {text for text in words if re.search("[a-z]{3}", text) and not HAN_OR_KANA.search(text)}


def test_every_text_is_translated_and_compiled(language, all_texts):
    """If not, run `python -m scripts.translations`, fill in the gaps, and run it again."""
    translated = translations(language)
    assert list(translated) == all_texts
    for text, translation in translated.items():
        assert translation and QCoreApplication.translate(CONTEXT, text) == translation, text
        assert fields(text) == fields(translation), text


def test_no_english_is_left_in_the_window(language, window, until):
    seen = set()
    for name in (*PLACES, "analyse"):
        window.show_place(name)
    for example in {example.game: example for example in examples()}.values():
        window.desk.transfer.load_example(example)
        until(lambda: window.analyser.analysis or window.desk.game_loop.is_over)
        window.panel.start_editing()
        seen |= set(shown_in(window))
        window.panel.stop_editing(take_draft=False)
        window.desk.transfer.load_text("?!")
        seen |= set(shown_in(window))
    assert english_among(seen) == {"English"} and len(seen) > 300


def test_the_help_is_chinese_and_says_who_translated_it(chinese, window):
    window.show_place("train")
    window.commands[tr("The learning algorithm")].trigger()
    page = window.findChild(QDialog).findChild(QTextBrowser).toPlainText()
    assert "TD-Gammon 的方法" in page and "The" not in page
    assert any("模型翻译" in action.text() for action in window.commands.actions)


def test_each_language_has_its_own_forms_of_characters(language, qapp):
    family = "Noto Sans CJK " + {"zh_CN": "SC", "zh_TW": "TC", "ja": "JP"}[language]
    if not QFontDatabase.hasFamily(family):
        pytest.skip(f"needs {family}")
    assert QFontInfo(qapp.font()).family() == family
    use_language(ENGLISH)
    assert family not in qapp.font().families()


def test_the_kind_of_a_newer_file_is_translated(chinese):
    with pytest.raises(FileError, match="棋谱"):
        check_version("a", "study", 2, 1)


def test_what_is_stored_in_one_language_opens_in_the_other(chinese, window, until, tmp_path):
    window.place("analyse").review.toggle()
    until(lambda: not window.place("analyse").review.task.is_busy)
    write_study(tmp_path / "a", window.document.study, window.document.node)
    use_language(ENGLISH)
    assert read_study(tmp_path / "a").first_shown.grade.level == window.document.node.grade.level


def test_a_switch_keeps_the_work_and_the_look(window, switch, until, save_as, private_home):
    document, path = window.document, save_as("a.plyscope")
    window.desk.files.save_as()
    document.back()
    document.comment("unsaved")
    window.desk.keeping.keeper.flush()
    window.analyser.set_agent("alphabeta:depth=3")
    window.desk.seats.opponents["connect4"] = "random"
    window.appearance.set_theme(LIGHT)
    window.appearance.set_zoom(90)
    window.here.panels.docks["graph"].close()
    window.here.bring_up("notes")
    node, size = document.node, window.size()

    new = switch(CHINESE)
    assert new.isVisible() and new.size() == size and new.windowTitle().startswith("a •")
    assert new.document.node is node and new.document.study.path == path
    assert new.appearance.theme is LIGHT and new.appearance.zoom == 90
    assert (
        new.here.panels.docks["graph"].isHidden() and not new.here.notes.visibleRegion().isEmpty()
    )
    assert (
        new.analyser.agent_spec == "alphabeta:depth=3"
        and new.desk.seats.opponent_in(document.game) == "random"
    )
    assert preferences.language(preferences.open_store()) == CHINESE
    until(lambda: new.analyser.analysis)
    new.document.undo()
    assert node.comment == ""
    assert new.desk.keeping.keeper.flush()
    assert len(listed()) == 1 and not listed(Filter(search="unsaved"))


def test_training_goes_on_through_a_switch(window, switch, until):
    start_training(window, "alphazero", games=30, simulations=8)
    until(lambda: window.session.rows)
    training = window.session.training

    new = switch(JAPANESE)
    steps = len(new.session.rows)
    assert new.session.training is training and new.place("train").curves_panel.isVisible()
    assert (
        new.place("train").training.game.name == "tictactoe"
        and new.place("train").training.form.values()["games"] == 30
    )
    until(lambda: len(new.session.rows) > steps and new.place("train").curves_panel.board)
    new.place("train").training.stop_button.click()
    until(new.place("train").training.start_button.isEnabled)
    assert not new.session.has_failed and HAN_OR_KANA.search(
        new.place("train").training.status.text()
    )


def test_a_switch_waits_for_a_match_and_keeps_its_games(window, switcher, until):
    window.show_place("arena")
    for picker in window.place("arena").arena.entrants.pickers:
        picker.box.choose("random")
    window.place("arena").arena.terms.games_box.setValue(
        window.place("arena").arena.terms.games_box.maximum()
    )
    window.place("arena").arena.toggle()
    window.commands[LANGUAGES[CHINESE]].trigger()
    until(lambda: switcher.notice and window.place("arena").arena.played)
    assert (
        switcher.window is window
        and window.place("arena").arena.task.is_busy
        and window.height() == 720
    )
    assert "Arena" in switcher.notice.text() and HAN_OR_KANA.search(switcher.notice.text())

    window.place("arena").arena.toggle()
    until(lambda: switcher.window is not window)
    assert switcher.window.place("arena").arena.results.games.table.model().rowCount() > 0


def test_a_game_that_is_being_played_goes_on(window, switch, until):
    begin(window, "human", "random")
    new = switch(CHINESE)
    new.panel.play(new.document.game.legal_moves(new.document.position)[0])
    until(lambda: len(new.document.node.line()) == 3)


def test_a_lesson_stays_at_its_step(window, switch, until):
    window.show_place("learn")
    window.here.lessons.open(shipped_lessons()[6])
    window.here.lessons.go_to(1)
    until(lambda: not window.place("learn").steps_panel.playback.is_busy)
    index, at = (
        window.place("learn").lessons.index,
        window.place("learn").steps_panel.playback.trace.at,
    )

    new = switch(CHINESE)
    until(lambda: not new.place("learn").steps_panel.playback.is_busy)
    assert new.place("learn").lessons.index == index and HAN_OR_KANA.search(
        new.place("learn").lessons.text.text()
    )
    assert (
        new.place("learn").steps_panel.isVisible()
        and new.place("learn").steps_panel.playback.trace.at == at > 0
    )


def test_a_users_files_stay_loaded(window, switch, until, write):
    for name in ("game.py", "agent.py"):
        starter = (resources.FOLDER / "starters" / name).read_text("utf-8")
        window.desk.transfer.load_file(path := write(f"my_{name}", starter))
    new = switch(CHINESE)
    assert new.document.game.file.name == "my_game.py" and new.analyser.agent_spec == str(path)
    until(lambda: new.analyser.analysis)


def test_the_old_window_stays_if_the_new_one_fails(window, switcher, qtbot, until, monkeypatch):
    window.place("learn")
    monkeypatch.setattr(Lessons, "take_over", lambda *_: 1 / 0)
    with qtbot.captureExceptions() as errors:
        window.commands[LANGUAGES[CHINESE]].trigger()
        until(lambda: errors)
    assert switcher.window is window and window.isVisible() and language_in_use() == ENGLISH
    QCoreApplication.sendPostedEvents(None, QEvent.Type.DeferredDelete)
    before = window.panel.position_field.text()
    window.document.back()
    assert window.panel.position_field.text() != before


def test_a_switch_after_a_lessons_question_is_answered(switch, window):
    window.show_place("learn")
    (lessons := window.here.lessons).open(shipped_lessons()[0])
    lessons.go_to(last := len(lessons.lesson.steps) - 1)
    window.document.play(lessons.question.right[0])
    assert window.place("learn").lessons.is_answered
    new = switch(CHINESE)
    assert new is not window and (
        new.place("learn").lessons.index,
        new.place("learn").lessons.is_answered,
    ) == (last, True)
    new.place("learn").lessons.go_on()
    assert switch(ENGLISH).place("learn").lessons.title.text() == "Alpha-beta"


def test_switching_leaves_nothing_behind(switch, switcher, qapp, until):
    def count():
        until(lambda: not switcher.window.analyser.is_searching)  # A search has threads of its own.
        gc.collect()
        threads = [t for t in threading.enumerate() if not t.name.startswith(LASTING_THREADS)]
        windows = [each for each in qapp.topLevelWidgets() if isinstance(each, MainWindow)]
        return len(qapp.allWidgets()), len(threads), len(windows)

    gone = weakref.ref(switch(CHINESE))
    widgets, *others = count()
    for code in (JAPANESE, ENGLISH, CHINESE):
        switch(code)
    now, *others_now = count()
    assert others_now == others and gone() is None
    assert now < widgets + 30  # A window has a thousand, and its docks make a few when they settle.


def test_a_window_whose_home_was_full_is_freed(switch):
    window = switch(JAPANESE)
    for name in ("connect4", "tictactoe"):
        window.document.add_tab(Study.new(make_game(name)))
        window.document.comment("to be kept")
        window.desk.keeping.keeper.flush()
    window.show_place("home")
    assert tr("Open an example") not in [tile.title for tile in window.here.entries]
    gone = weakref.ref(window)
    del window
    switch(ENGLISH)
    gc.collect()
    assert gone() is None


MAXIMISED = """
from benchmarks.real_window import Qt, fresh_window, run_until, wait
from workbench.ui.window.switcher import Switcher

with fresh_window() as window:
    switcher = Switcher(window)
    window.resize(900, 600)
    window.showMaximized()
    wait(0.1)
    window.show_place("analyse")
    panels = window.here.panels
    panels.resizeDocks([panels.docks["candidates"]], [1100], Qt.Orientation.Horizontal)
    wait(0.1)
    window.show_place("train")
    window.appearance.choose_language("ja")
    run_until(lambda: switcher.window is not window)
    wait(0.3)
    assert switcher.window.isMaximized() and switcher.window.current == "train"
"""


def test_a_maximised_window_survives_a_switch_in_another_place(tmp_path):
    screen = {"name": "large", "x": 0, "y": 0, "width": 1920, "height": 1080}
    (tmp_path / "screens.json").write_text(json.dumps({"screens": [screen]}))
    own = {
        "QT_QPA_PLATFORM": "offscreen:configfile=screens.json",
        "PYTHONPATH": str(Path(resources.__file__).parents[1]),
        # glibc then spoils freed memory, so that any use of it crashes.
        "MALLOC_PERTURB_": "165",
        "GLIBC_TUNABLES": "glibc.malloc.tcache_count=0",
    }
    command = [sys.executable, "-c", MAXIMISED]
    assert subprocess.call(command, cwd=tmp_path, env=os.environ | own, timeout=120) == 0


def test_a_switch_waits_until_a_dialogs_caller_has_finished(window, switcher, until):
    def ask():
        window.commands[LANGUAGES[CHINESE]].trigger()
        wait(0.4)  # a nested loop, as is left of a dialog that has just been answered
        windows.append(switcher.window)

    windows = []
    in_event_loop(ask)
    until(lambda: switcher.window is not window)
    assert windows == [window]


def test_a_lesson_keeps_its_step_through_a_switch_in_another_place(window, switch):
    window.show_place("learn")
    window.here.lessons.open(shipped_lessons()[0])
    window.here.lessons.go_to(2)
    window.show_place("analyse")
    (new := switch(CHINESE)).show_place("learn")
    assert new.place("learn").lessons.index == 2


def test_a_switch_leaves_no_english(window, switch):
    assert english_among(shown_in(switch(CHINESE))) == {"English"}


@pytest.mark.parametrize("place", PLACES)
def test_a_switch_keeps_every_tab_with_every_place_built(window, switch, private_home, place):
    document = window.document
    for name in ("orbs", "blocks", "debate", "backgammon", "nim"):
        document.open(Study.new(make_game(name)))
        document.comment(name)
    for name in (*PLACES, place):
        window.show_place(name)
    window.desk.keeping.keeper.flush()
    tabs, front = list(document.tabs), document.tab

    new = switch(JAPANESE)
    assert new.current == place and new.places.keys() == PLACES.keys()
    assert new.document.tabs == tabs and new.document.tab is front
    new.show_place("analyse")
    for index, tab in enumerate(tabs):
        new.here.tabs.bar.setCurrentIndex(index)
        assert new.panel.view.game is tab.study.game
        new.document.comment(f"{tab.node.comment}!")
    assert new.close()
    copies = (store.read(Library(), entry.id)[0] for entry in listed())
    assert sorted(copy.first_shown.comment for copy in copies) == sorted(
        t.node.comment for t in tabs
    )
