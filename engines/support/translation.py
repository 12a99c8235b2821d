"""Text for people. It is English until the window hands its translation to Qt.

`scripts/translations.py` finds the texts by these calls, so their templates must be literals.
"""

from collections.abc import Callable

_translate: Callable[[str], str] = str


def set_translator(translate: Callable[[str], str]) -> None:
    global _translate
    _translate = translate


def is_translated() -> bool:
    return _translate is not str


def tr(template: str, *values: object) -> str:
    """Translated, and then filled in as by `str.format`."""
    text = _translate(template) if template else ""
    return text.format(*values) if values else text


def translatable(text: str) -> str:
    """Marks a text that is kept in English, and goes through `tr` where it is shown."""
    return text


def counted(count: float, noun: str) -> str:
    return tr(counted_template(noun, count == 1), count)


def counted_template(noun: str, is_one: bool) -> str:
    return "{:,.0f} " + noun + ("" if is_one else "s")
