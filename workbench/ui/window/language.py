"""The window's language, through Qt's translation files."""

from functools import cache, lru_cache, partial

from PySide6.QtCore import QCoreApplication, QLibraryInfo, QLocale, QTranslator
from PySide6.QtGui import QFontDatabase
from PySide6.QtWidgets import QApplication

import resources
from engines.support.translation import set_translator
from workbench.widgets.drawing import use_font

CONTEXT = "Plyscope"
FOLDER = resources.FOLDER / "translations"
ENGLISH, CHINESE, TRADITIONAL_CHINESE, JAPANESE = "en", "zh_CN", "zh_TW", "ja"
# Each in its own language, so that it can be found from the others.
LANGUAGES = {
    ENGLISH: "English",
    CHINESE: "简体中文（由模型翻译 · model-translated）",
    TRADITIONAL_CHINESE: "繁體中文（由模型翻譯 · model-translated）",
    JAPANESE: "日本語（モデルによる翻訳 · model-translated）",
}
TRANSLATED = [code for code in LANGUAGES if code != ENGLISH]
# The three draw many of the same characters differently. For Linux, Windows and macOS.
_FONTS = {
    CHINESE: ("Noto Sans CJK SC", "Microsoft YaHei UI", "PingFang SC"),
    TRADITIONAL_CHINESE: ("Noto Sans CJK TC", "Microsoft JhengHei UI", "PingFang TC"),
    JAPANESE: ("Noto Sans CJK JP", "Yu Gothic UI", "Hiragino Sans"),
}
_in_use = ENGLISH


def system_language() -> str:
    first = QLocale(next(iter(QLocale.system().uiLanguages()), ENGLISH))
    return {
        QLocale.Script.SimplifiedHanScript: CHINESE,
        QLocale.Script.TraditionalHanScript: TRADITIONAL_CHINESE,
        QLocale.Script.JapaneseScript: JAPANESE,
    }.get(first.script(), ENGLISH)


def language_in_use() -> str:
    return _in_use


def in_language(code: str, text: str) -> str:
    """Translate a text as `tr` would if that language were in use."""
    translator = QTranslator()
    translator.load(code, str(FOLDER))
    return translator.translate(CONTEXT, text) or text


def use_language(code: str) -> None:
    """Set the language of the windows that are made from now on."""
    global _in_use
    _in_use = code
    application = QCoreApplication.instance()
    assert application is not None
    for old in application.findChildren(QTranslator):
        application.removeTranslator(old)
        old.deleteLater()
    qt_folder = QLibraryInfo.path(QLibraryInfo.LibraryPath.TranslationsPath)
    for name, folder in ((f"qtbase_{code}", qt_folder), (code, str(FOLDER))):
        translator = QTranslator(application)
        if translator.load(name, folder):
            application.installTranslator(translator)
    # Cached, since Qt builds each text anew and painters ask many times a second.
    set_translator(lru_cache(4_096)(partial(QCoreApplication.translate, CONTEXT)))
    _prefer_fonts_of(code)


@cache
def _system_families() -> list[str]:
    return QApplication.font().families()


def _prefer_fonts_of(code: str) -> None:
    """Ahead of the system's font, whose lines are too low and whose fallback knows no language."""
    font = QApplication.font()
    families = [*filter(QFontDatabase.hasFamily, _FONTS.get(code, ())), *_system_families()]
    if families != font.families():
        font.setFamilies(families)
        use_font(font)
