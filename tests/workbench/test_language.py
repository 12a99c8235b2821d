import re
import string

import pytest
from PySide6.QtCore import QCoreApplication
from PySide6.QtGui import QAction
from PySide6.QtWidgets import QAbstractButton, QDialog, QLabel, QTextBrowser, QWidget

from scripts.translations import texts, translations
from workbench.study.file import read_study, write_study
from workbench.study.loading import examples
from workbench.ui.window import preferences
from workbench.ui.window.language import CHINESE, CONTEXT, ENGLISH, use_language

HAN = re.compile("[\u4e00-\u9fff]")


@pytest.fixture
def chinese(qapp):
    use_language(CHINESE)
    yield
    use_language(ENGLISH)


def fields(template):
    found = [field[1:] for field in string.Formatter().parse(template) if field[1] is not None]
    return {(name or str(index), *rest) for index, (name, *rest) in enumerate(found)}


def test_every_text_is_translated_and_compiled(chinese):
    """If not, run `python -m scripts.translations`, fill in the gaps, and run it again."""
    translated = translations()
    assert list(translated) == texts()
    for text, translation in translated.items():
        assert translation and QCoreApplication.translate(CONTEXT, text) == translation, text
        assert fields(text) == fields(translation), text


def test_no_english_is_left_in_the_window(chinese, window, until):
    def shown():
        for widget in window.findChildren(QWidget):
            yield from (widget.toolTip(), widget.accessibleName(), widget.windowTitle())
            if isinstance(widget, QLabel | QAbstractButton):
                yield widget.text()
        yield from (action.text() for action in window.findChildren(QAction))

    seen = set()
    for example in {example.game: example for example in examples()}.values():
        window.transfer.load_example(example)
        until(lambda: window.analyser.analysis or window.game_loop.is_over)
        window.panel.start_editing()
        seen |= set(shown())
        window.panel.stop_editing(take_draft=False)
        window.transfer.load_text("?!")
        seen |= set(shown())
    english = {text for text in seen if re.search("[a-z]{3}", text) and not HAN.search(text)}
    assert english == {"English"} and len(seen) > 300


def test_the_help_is_chinese_and_says_who_translated_it(chinese, window):
    window.commands["学习算法"].trigger()
    page = window.findChild(QDialog).findChild(QTextBrowser).toPlainText()
    assert "TD-Gammon 的方法" in page and "The" not in page
    assert any("模型翻译" in action.text() for action in window.commands.actions)


def test_what_is_stored_in_one_language_opens_in_the_other(chinese, window, until, tmp_path):
    window.review.toggle()
    until(lambda: not window.review.task.is_busy)
    write_study(tmp_path / "a", window.document.study)
    window.appearance.language = CHINESE
    window.close_without_asking()
    use_language(ENGLISH)
    assert read_study(tmp_path / "a").first_shown.grade.level == window.document.node.grade.level
    assert preferences.language(preferences.open_store()) == CHINESE
