"""Everything can be reached without a mouse, and has a name that a screen reader can say."""

import re

from PySide6.QtCore import QEvent, Qt
from PySide6.QtGui import QAccessible, QKeySequence
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QApplication, QMenu, QWidget

from workbench.study.loading import examples
from workbench.ui.window.frame import PLACES


def keys(window, *sequences):
    for sequence in sequences:
        QTest.keySequence(QApplication.focusWidget() or window, QKeySequence(sequence))


def text_of(window):
    return window.document.game.text(window.document.position)


def load(window, title):
    window.desk.transfer.load_example(next(each for each in examples() if each.title == title))


def test_a_key_has_one_meaning_everywhere(window):
    meanings = {}
    for example in {each.game: each for each in examples()}.values():
        for place in PLACES:
            window.desk.transfer.load_example(example)
            window.show_place(place)
            shortcuts = [
                (k.toString(), a.text()) for a in window.commands.actions for k in a.shortcuts()
            ]
            assert len(dict(shortcuts)) == len(shortcuts) and "" not in dict(shortcuts)
            for key, text in shortcuts:
                meanings.setdefault(key, set()).add(text.replace("&", ""))
            QApplication.sendPostedEvents(None, QEvent.Type.DeferredDelete)
            for menu in (window.menuBar(), *window.menuBar().findChildren(QMenu)):
                letters = re.findall(r"&(\w)", "".join(a.text() for a in menu.actions()).lower())
                assert len(set(letters)) == len(letters), menu.title()
    # Alt and a number goes to the panel at that place in the list.
    shared = {
        k: texts for k, texts in meanings.items() if len(texts) > 1 and not re.match(r"Alt\+\d", k)
    }
    assert shared == {}


def test_every_control_has_a_name(window):
    for place in (*PLACES, "analyse"):
        window.show_place(place)
    window.panel.start_editing()
    unnamed = [
        widget
        for widget in window.findChildren(QWidget)
        if widget.focusPolicy() & Qt.FocusPolicy.TabFocus
        and not (
            widget.focusProxy()
            or widget.objectName().startswith("qt_")
            or widget.window() is not window
        )
        and not widget.accessibleName()
        and not QAccessible.queryAccessibleInterface(widget).text(QAccessible.Text.Name)
    ]
    assert unnamed == []


def test_each_dock_has_a_key_that_opens_it_and_gives_it_the_keyboard(window):
    for dock in window.here.panels.docks.values():
        dock.close()
    for dock in window.here.panels.docks.values():
        (action,) = (
            a
            for a in window.commands.actions
            if a.text().replace("&", "") == dock.windowTitle()
            and a.shortcut().toString().startswith("Alt")
        )
        keys(window, action.shortcut())
        assert dock.isVisible() and window.here.panels.focused is dock, dock.windowTitle()
        keys(window, "Ctrl+Shift+W")
        assert not dock.isVisible()


def test_the_cursor_plays_paints_and_drags(window):
    window.desk.transfer.load_text("4")
    keys(window, "Shift+Left", *["Shift+Left"] * 7, "Shift+Right", "Shift+Return")
    assert text_of(window) == "42"
    keys(window, "Ctrl+E", "Shift+Del", *["Shift+Down"] * 6, "Shift+Return")
    keys(window, "B", "Shift+Up", "Shift+Return", "Return")
    assert text_of(window).endswith("/.O...../.X.....")
    load(window, "Nine combos")
    keys(window, *["Shift+Up", "Shift+Left"] * 6, "Shift+Return", "Shift+Right", "Shift+Down")
    keys(window, "Shift+Return")
    assert window.document.node.move == (0, 1, 7)


def test_a_list_keeps_its_arrows(window, until):
    window.desk.transfer.load_text("44")
    until(lambda: window.analyser.analysis)
    keys(window, "Space", "Alt+1", "Down", "Down", "Left")
    third = window.place("analyse").candidates.table.candidates[2]
    assert text_of(window) == "44" and window.panel.view.scene.preview == third.line
    keys(window, "Shift+F10")
    assert (
        QApplication.activePopupWidget().actions()[0].text()
        == f"Search only column {third.move + 1}"
    )
    QApplication.activePopupWidget().close()
    QApplication.sendEvent(
        window.place("analyse").candidates.table.viewport(), QEvent(QEvent.Type.Leave)
    )
    window.place("analyse").candidates.table.setFocus()
    keys(window.place("analyse").candidates.table, "Return")
    assert text_of(window) == f"44{third.move + 1}"


def test_training_falls_back_to_a_games_first_algorithm(window):
    load(window, "A spin")
    load(window, "Win in three")
    assert window.place("train").training.algorithm.name == "td"


def test_leaving_a_list_ends_its_preview(window):
    keys(window, "Space", "Alt+1")
    assert window.panel.view.scene.preview
    keys(window, "Esc")
    assert window.panel.view.hasFocus() and not window.panel.view.scene.preview
