"""The manual, in a window of its own. Its pages are the Markdown files of the docs."""

import re
from pathlib import Path

from PySide6.QtCore import Qt, QUrl
from PySide6.QtGui import QDesktopServices, QImage, QTextCursor, QTextDocument
from PySide6.QtWidgets import QDialog, QLineEdit, QListWidget, QTextBrowser, QVBoxLayout, QWidget

import docs
from engines.support.translation import tr
from workbench.widgets.basic import button, label, row
from workbench.widgets.drawing import scaled
from workbench.widgets.icons import IconButton

FOLDER = Path(docs.__file__).parent
TUTORIAL, WINDOW = "tutorial.md", "window.md"
# The others follow in the order of their names.
_FIRST = (
    TUTORIAL,
    WINDOW,
    *("studying.md", "library.md", "games.md", "backgammon.md", "blocks.md", "orbs.md"),
    *("debate.md", "agents.md", "training.md", "strength.md", "experiments.md", "learning.md"),
    *("exercises.md", "algorithms.md", "tournaments.md", "board-games.md", "plain-games.md"),
    *("own-learners.md", "porting.md", "adding-a-game.md", "cli.md", "python.md"),
)
_PICTURE_WIDTH = 720


def pages() -> list[Path]:
    return list(dict.fromkeys([*(FOLDER / name for name in _FIRST), *sorted(FOLDER.glob("*.md"))]))


def _title(page: Path) -> str:
    return page.read_text("utf-8").partition("\n")[0].removeprefix("# ")


def _anchor(heading: str) -> str:
    return re.sub(r"[^\w\- ]", "", heading.lower()).replace(" ", "-")


class _Browser(QTextBrowser):
    def loadResource(self, kind: int, name: QUrl | str) -> object:
        """A picture is made to fit the page. Qt would draw it at its full size."""
        if kind != QTextDocument.ResourceType.ImageResource:
            return None
        image = QImage(self.document().baseUrl().resolved(QUrl(name)).toLocalFile())
        ratio = self.devicePixelRatioF()
        width = min(image.width(), round(min(_PICTURE_WIDTH, self.width() - 60) * ratio))
        image = image.scaledToWidth(width, Qt.TransformationMode.SmoothTransformation)
        image.setDevicePixelRatio(ratio)
        return image


class Manual(QDialog):
    def __init__(self, parent: QWidget) -> None:
        super().__init__(parent)
        self.setWindowTitle(tr("Manual"))
        self._pages = pages()
        self._history = list[tuple[Path, int]]()
        self.page = self._pages[0]
        self.contents = QListWidget()
        self.contents.setWordWrap(True)
        self.contents.setAccessibleName(tr("Contents"))
        self.contents.addItems([*map(_title, self._pages)])
        self.contents.setFixedWidth(scaled(220))
        self.contents.setSpacing(3)
        self.contents.currentRowChanged.connect(self._on_row)
        self.browser = _Browser(openLinks=False)
        self.browser.setAccessibleName(tr("Manual"))
        self.browser.anchorClicked.connect(self._follow)
        self.back_button = IconButton("arrow-left", self._go_back, tr("Back"))
        self.find_field = QLineEdit(placeholderText=tr("Find on this page"))
        self.find_field.setAccessibleName(tr("Find on this page"))
        self.find_field.returnPressed.connect(self._find)
        self.note = label(tr("The manual is in English."), "muted")
        close = button(tr("Close"), self.accept)
        for each in (self.back_button, close):
            each.setAutoDefault(False)
        layout = QVBoxLayout(self)
        layout.addLayout(row(self.back_button, self.find_field, None, self.note, close))
        layout.addLayout(row(self.contents, self.browser, stretch=self.browser), 1)
        self.resize(min(scaled(1_040), parent.width() - 40), parent.height() - 60)

    def open_page(self, page: Path, anchor: str = "") -> None:
        if not self.browser.document().isEmpty():
            self._history.append((self.page, self.browser.verticalScrollBar().value()))
        self._load(page)
        block = self.browser.document().begin()
        while anchor and block.isValid():
            if block.blockFormat().headingLevel() and _anchor(block.text()) == anchor:
                top = self.browser.document().documentLayout().blockBoundingRect(block).top()
                self.browser.verticalScrollBar().setValue(round(top))
                break
            block = block.next()

    def _load(self, page: Path) -> None:
        self.page = page
        document = QTextDocument(self.browser)
        document.setBaseUrl(QUrl.fromLocalFile(page))
        document.setDefaultFont(self.browser.font())
        document.setDocumentMargin(18)
        text = page.read_text("utf-8")
        document.setMarkdown(text if page.suffix == ".md" else f"````\n{text}\n````")
        _space_out(document)
        self.browser.setDocument(document)
        self.back_button.setEnabled(bool(self._history))
        self.contents.blockSignals(True)
        self.contents.setCurrentRow(self._pages.index(page) if page in self._pages else -1)
        self.contents.blockSignals(False)

    def _on_row(self, index: int) -> None:
        self.open_page(self._pages[index])

    def _follow(self, link: QUrl) -> None:
        """A link to the source shows it as text, and so never runs it."""
        if not link.isRelative() and not link.isLocalFile():
            QDesktopServices.openUrl(link)
            return
        target = Path(QUrl.fromLocalFile(self.page).resolved(link).toLocalFile()).resolve()
        if target.is_file() and target.suffix in (".md", ".py", ".toml"):
            self.open_page(target, link.fragment())
        else:
            self.note.setText(tr("{} is in Plyscope's source code.", target.name))

    def _go_back(self) -> None:
        if self._history:
            page, scrolled = self._history.pop()
            self._load(page)
            self.browser.document().size()  # It is laid out only when it is measured.
            self.browser.verticalScrollBar().setValue(scrolled)

    def _find(self) -> None:
        if not self.browser.find(self.find_field.text()):
            self.browser.moveCursor(QTextCursor.MoveOperation.Start)
            self.browser.find(self.find_field.text())


def _space_out(document: QTextDocument) -> None:
    """Qt sets Markdown with no room above a heading, and its tables' cells with no padding."""
    block = document.begin()
    while block.isValid():
        cursor = QTextCursor(block)
        form = block.blockFormat()
        if form.headingLevel():
            form.setTopMargin(scaled(20))
            form.setBottomMargin(scaled(6))
            cursor.setBlockFormat(form)
        if (table := cursor.currentTable()) and table.format().cellPadding() < 5:
            (padded := table.format()).setCellPadding(5)
            table.setFormat(padded)
        block = block.next()
