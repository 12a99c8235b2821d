"""An algorithm's source, with the lines that have just run lit up."""

import linecache
from collections import Counter
from collections.abc import Sequence
from pathlib import Path
from typing import Any

from PySide6.QtGui import (
    QColor,
    QFontDatabase,
    QTextCharFormat,
    QTextCursor,
    QTextDocument,
    QTextFormat,
)
from PySide6.QtWidgets import QPlainTextDocumentLayout, QPlainTextEdit, QTextEdit

from agents.trace import SourceLine
from engines.support.translation import tr
from workbench.widgets.theme import current_theme, faded


class SourceView(QPlainTextEdit):
    def __init__(self) -> None:
        super().__init__(readOnly=True)
        self.setObjectName("source")
        self.theme, self.file = current_theme(), ""
        self.lit: list[int] = []
        self._documents: dict[tuple[str, str], Any] = {}
        self.setAccessibleName(tr("Source code"))
        self.setTabChangesFocus(True)

    @property
    def name(self) -> str:
        return "/".join(Path(self.file).parts[-3:])

    def show_lines(self, lines: Sequence[SourceLine], usual_file: str) -> None:
        """Of several files, the one in which most lines ran."""
        self.file = Counter(file for file, _ in lines).most_common(1)[0][0] if lines else usual_file
        self.lit = [number for file, number in lines if file == self.file]
        if (key := (self.file, self.theme.name)) not in self._documents:
            self._documents[key] = self._coloured()
        document, font = (
            self._documents[key],
            QFontDatabase.systemFont(QFontDatabase.SystemFont.FixedFont),
        )
        font.setPointSizeF(self.font().pointSizeF())
        if document.defaultFont() != font:
            document.setDefaultFont(font)
        if document is not self.document():
            self.setDocument(document)
        self.setExtraSelections([self._highlight(number) for number in self.lit])
        if self.lit:
            # The bar counts rows, of which a long line fills several.
            top = document.findBlockByNumber(max(0, self.lit[0] - 2))
            self.verticalScrollBar().setValue(top.firstLineNumber())

    def _highlight(self, number: int) -> Any:
        selection: Any = QTextEdit.ExtraSelection()
        selection.format.setBackground(faded(self.theme.accent, 0.25))
        selection.format.setProperty(QTextFormat.Property.FullWidthSelection, True)
        selection.cursor = QTextCursor(self.document().findBlockByNumber(number - 1))
        selection.cursor.movePosition(
            QTextCursor.MoveOperation.NextBlock, QTextCursor.MoveMode.KeepAnchor
        )
        return selection

    def _coloured(self) -> Any:
        from pygments.lexers.python import PythonLexer
        from pygments.token import Token

        theme, document = self.theme, QTextDocument(self)
        document.setDocumentLayout(QPlainTextDocumentLayout(document))
        colours = {
            Token.Keyword: theme.prior,
            Token.Comment: theme.muted,
            Token.String: theme.win,
            Token.Name.Function: theme.accent,
        }
        cursor, source = QTextCursor(document), "".join(linecache.getlines(self.file))
        for kind, text in PythonLexer(stripnl=False).get_tokens(source):
            style = QTextCharFormat()
            style.setForeground(
                QColor(next((c for k, c in colours.items() if kind in k), theme.text))
            )
            cursor.insertText(text, style)
        return document
