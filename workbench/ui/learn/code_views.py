"""An algorithm's pseudocode and its source, with the lines that have just run lit up."""

from collections import Counter
from collections.abc import Sequence
from contextlib import suppress
from pathlib import Path
from typing import Any

from PySide6.QtCore import Qt
from PySide6.QtGui import (
    QColor,
    QFontDatabase,
    QResizeEvent,
    QTextCharFormat,
    QTextCursor,
    QTextDocument,
    QTextFormat,
)
from PySide6.QtWidgets import QPlainTextDocumentLayout, QPlainTextEdit, QTextEdit

from agents.trace import SourceLine
from engines.support.errors import PlyscopeError
from engines.support.files import read_text, stamp_of
from engines.support.translation import tr
from workbench.widgets.drawing import text_font, text_metrics
from workbench.widgets.theme import current_theme, faded

_Move = QTextCursor.MoveOperation
_MOST_KEPT, _MOST_BYTES = 12, 200_000  # coloured files, and the size of one
_NEAR = 12  # lines
_SMALLEST, _LARGEST = 0.87, 1.3  # sizes of pseudocode, beside the usual text


class _CodeView(QPlainTextEdit):
    def __init__(self, name: str) -> None:
        super().__init__(readOnly=True)
        self.theme = current_theme()
        self.lit: list[int] = []  # from 1
        self.setAccessibleName(name)
        self.setTabChangesFocus(True)
        self.setFocusPolicy(Qt.FocusPolicy.TabFocus)

    def light(self, numbers: Sequence[int], running: int) -> None:
        """The `running` line is scrolled to, with as many of the others as there is room for."""
        self.lit = list(numbers)
        self._running = running
        self.setExtraSelections([self._highlight(number) for number in self.lit])
        self._scroll()

    def resizeEvent(self, event: QResizeEvent) -> None:
        super().resizeEvent(event)
        self._scroll()

    def _scroll(self) -> None:
        if not self.lit:
            return
        near = [number for number in self.lit if abs(number - self._running) <= _NEAR]
        for number in (max(near) + 1, min(near) - 1, max(near), self._running):
            if (block := self.document().findBlockByNumber(number - 1)).isValid():
                self.setTextCursor(QTextCursor(block))
                self.ensureCursorVisible()

    def _highlight(self, number: int) -> Any:
        selection: Any = QTextEdit.ExtraSelection()
        selection.format.setBackground(faded(self.theme.accent, 0.25))
        selection.format.setProperty(QTextFormat.Property.FullWidthSelection, True)
        selection.cursor = QTextCursor(self.document().findBlockByNumber(number - 1))
        selection.cursor.movePosition(_Move.NextBlock, QTextCursor.MoveMode.KeepAnchor)
        return selection


class PseudocodeView(_CodeView):
    def __init__(self) -> None:
        super().__init__(tr("Pseudocode"))

    def show_lines(self, lines: Sequence[tuple[str, bool]]) -> None:
        if (text := "".join(f"{line}\n" for line, _ in lines)) != self.toPlainText():
            self.setPlainText(text)
        self._fit()
        lit = [number for number, (_, has_run) in enumerate(lines, start=1) if has_run]
        self.light(lit, lit[-1] if lit else 0)

    def resizeEvent(self, event: QResizeEvent) -> None:
        self._fit()
        super().resizeEvent(event)

    def _fit(self) -> None:
        """A broken line would hide the indents, so the type gives way a little."""
        lines = self.toPlainText().splitlines() or [""]
        metrics = text_metrics()
        across = (self.width() - 34) / max(1, *map(metrics.horizontalAdvance, lines))
        down = (self.height() - 16) / (1.05 * (len(lines) + 1) * metrics.lineSpacing())
        font = text_font(round(max(_SMALLEST, min(across, max(1, down), _LARGEST)), 2))
        if self.document().defaultFont() != font:
            self.document().setDefaultFont(font)


class SourceView(_CodeView):
    def __init__(self) -> None:
        super().__init__(tr("Source code"))
        self.file = ""
        self._documents: dict[tuple[str, str, str], Any] = {}
        self.setLineWrapMode(QPlainTextEdit.LineWrapMode.NoWrap)

    @property
    def name(self) -> str:
        return "/".join(Path(self.file).parts[-3:])

    def show_lines(self, lines: Sequence[SourceLine], usual_file: str) -> None:
        """Light the lines, in the file in which most of them ran."""
        self.file = Counter(file for file, _ in lines).most_common(1)[0][0] if lines else usual_file
        lit = [number for file, number in lines if file == self.file]
        if (key := (self.file, stamp_of(Path(self.file)), self.theme.name)) not in self._documents:
            if len(self._documents) > _MOST_KEPT:
                for old in (
                    each for each in self._documents.values() if each is not self.document()
                ):
                    old.deleteLater()
                self._documents = {k: d for k, d in self._documents.items() if d is self.document()}
            self._documents[key] = self._coloured()
        document = self._documents[key]
        font = QFontDatabase.systemFont(QFontDatabase.SystemFont.FixedFont)
        font.setPointSizeF(self.font().pointSizeF())
        if document.defaultFont() != font:
            document.setDefaultFont(font)
        if document is not self.document():
            self.setDocument(document)
        self.light(lit, lit[0] if lit else 0)

    def _coloured(self) -> Any:
        from pygments.lexers.python import PythonLexer
        from pygments.token import Token

        theme = self.theme
        document = QTextDocument(self)
        document.setDocumentLayout(QPlainTextDocumentLayout(document))
        colours = {
            Token.Keyword: theme.prior,
            Token.Comment: theme.muted,
            Token.String: theme.win,
            Token.Name.Function: theme.accent,
        }
        cursor = QTextCursor(document)
        source = ""
        with suppress(PlyscopeError):  # A student's file may be anything, or gone.
            source = read_text(Path(self.file), _MOST_BYTES)
        for kind, text in PythonLexer(stripnl=False).get_tokens(source):
            style = QTextCharFormat()
            style.setForeground(
                QColor(next((c for k, c in colours.items() if kind in k), theme.text))
            )
            cursor.insertText(text, style)
        return document
