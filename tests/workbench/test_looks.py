"""Nothing is cut off, and the board is large, in every game, language and size."""

import random

import pytest
from PySide6.QtCore import QRectF
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QApplication, QDialog

from agents import Budget
from benchmarks.cut_off import cut_off_texts
from engines.catalog import GAMES
from workbench.games.catalog import view_for
from workbench.study.loading import examples
from workbench.study.tree import Node, Study
from workbench.ui.window.frame import PLACES
from workbench.ui.window.language import LANGUAGES
from workbench.widgets.basic import label
from workbench.widgets.drawing import write
from workbench.widgets.painted_table import PaintedTable

SIZES = (1280, 720), (1920, 1080)


def one_example_of_each_game():
    """The first of each, and every further set of rules."""
    return list({each.game: each for each in reversed(examples())}.values())


class Looking:
    def __init__(self, window):
        self.window, self.found = window, []

    def at(self, what, dialog=None):
        for size in SIZES[:1] if dialog else SIZES:
            self.window.resize(*size)
            QTest.qWait(5)
            for _ in range(3):  # A strip that grows moves its neighbours in turn.
                QApplication.processEvents()
            texts = cut_off_texts(dialog or self.window)
            texts += ["the window is too large"] * (self.window.size().toTuple() != size)
            self.found += [f"{what} at {size[0]}: {text}" for text in texts]

    def at_dialog(self, what):
        dialog = next(d for d in self.window.findChildren(QDialog) if d.isVisible())
        self.at(what, dialog)
        dialog.reject()

    def at_each_panel(self, what):
        place = self.window.here
        for name in place.panels.names:
            place.bring_up(name)
            self.at(f"{what}, {name}")
        place.panels.reset()


def play_some_moves(document):
    rng = random.Random(1)
    for _ in range(6):
        if moves := document.game.legal_moves(document.position):
            document.play(rng.choice(list(moves)))


@pytest.mark.parametrize("language", LANGUAGES, indirect=True)
def test_no_text_is_cut_off_in_any_game(language, window, until, monkeypatch):
    # Showing that page starts its debates, which would go on beside the rest of the test.
    monkeypatch.setattr("workbench.games.debate.lies_page._USUAL_DIGITS", 5)
    place, looking, desk = window.here, Looking(window), window.desk
    window.analyser.set_budget(Budget(300, 0.2))
    for example in one_example_of_each_game():
        name = example.game
        desk.transfer.load_example(example)
        until(lambda: window.analyser.analysis and not window.analyser.is_searching)
        looking.at_each_panel(name)
        window.panel.pin_line(window.analyser.analysis.candidates[0].line)
        looking.at(f"{name}, a line")
        window.panel.start_editing()
        looking.at(f"{name}, editing")
        window.panel.stop_editing(take_draft=False)
        for page in reversed(desk.board_pages()):
            place.show_page(page)
            looking.at(f"{name}, {page}")
        desk.exports.ask()
        looking.at_dialog(f"{name}, export")
        if not view_for(window.document.game).can_be_played:
            continue
        desk.seats.ask_to_watch()
        looking.at_dialog(f"{name}, watch")
        window.document.reopen(Study(window.document.game, Node(window.document.position)))
        play_some_moves(window.document)
        place.review.toggle()
        until(lambda: not place.review.task.is_busy)
        window.document.back()
        for panel in ("report", "moves"):
            place.bring_up(panel)
            looking.at(f"{name}, reviewed, {panel}")
        window.document.close(window.document.tab)
        desk.seats.begin(window.document.game, {1: "human", -1: "random"}, is_new=True)
        looking.at(f"{name}, playing")
        window.panel.transport.pause()
    assert not looking.found, "\n".join(looking.found)


@pytest.mark.parametrize("language", LANGUAGES, indirect=True)
def test_no_text_is_cut_off_in_any_place(language, window):
    looking = Looking(window)
    window.desk.seats.ask_to_play()
    looking.at_dialog("play")
    for name in PLACES:
        window.show_place(name)
        looking.at(name)
        if name in ("train", "learn"):
            looking.at_each_panel(name)
            for index in range(window.here.pages.tabs.count()):
                window.here.pages.tabs.setCurrentIndex(index)
                looking.at(f"{name}, {window.here.pages.current}")
    assert not looking.found, "\n".join(looking.found)


def test_the_finder_does_find_text_that_is_cut_off(window):
    class Cramped(PaintedTable):
        def paint_row(self, painter, box, row):
            write(painter, box, "painted far too long for its row", "white")

        def text_at(self, row, column):
            return ""

    table, words = Cramped("table"), label("a label that is far too long")
    table.reshape([("", "")], 1)
    for widget in (table, words):
        widget.setParent(window)
        widget.setGeometry(300, 300, 110, 80)
        widget.show()
    found = " ".join(cut_off_texts(window))
    assert "far too long for its row" in found and "a label that is" in found


def test_the_board_is_the_hero_in_every_game(window):
    window.resize(*SIZES[0])
    view = window.panel.view
    for entry in GAMES:
        window.desk.selector.choose_game(entry.name)
        QTest.qWait(30)
        box = view.board_painter.board_box(QRectF(view.rect()))
        assert max(box.width(), box.height()) >= 0.55 * 720, entry.name
    window.desk.selector.choose_game("backgammon")
    QTest.qWait(30)
    assert view.board_painter.board_box(QRectF(view.rect())).width() >= 0.5 * 1280
