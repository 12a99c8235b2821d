"""The window's language, through Qt's translation files."""

from functools import lru_cache, partial

from PySide6.QtCore import QCoreApplication, QLibraryInfo, QLocale, QTranslator

import resources
from engines.support.translation import set_translator

CONTEXT = "Plyscope"
FOLDER = resources.FOLDER / "translations"
ENGLISH, CHINESE = "en", "zh_CN"
# Each in its own language, so that it can be found from the other.
LANGUAGES = {ENGLISH: "English", CHINESE: "简体中文（由模型翻译 · model-translated）"}
NEXT_LAUNCH = "The language changes when Plyscope next opens.\n下次打开 Plyscope 时将切换语言。"


def system_language() -> str:
    first = QLocale(next(iter(QLocale.system().uiLanguages()), ENGLISH))
    return CHINESE if first.script() == QLocale.Script.SimplifiedHanScript else ENGLISH


def use_language(code: str) -> None:
    """For the windows that are made from now on."""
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
