"""Positions into and out of the window: files, the clipboard, drops and examples."""

from collections.abc import Callable
from functools import partial
from pathlib import Path
from typing import Any

from PySide6.QtCore import QMimeData, QObject, Signal
from PySide6.QtGui import QImage
from PySide6.QtWidgets import QApplication, QFileDialog

from agents.exercises.catalog import is_homework
from engines.catalog import GAMES
from engines.game import Game, Step
from engines.presentation import Presentation
from engines.support.errors import PlyscopeError, at_place, quoted
from engines.support.pictures import (
    SUFFIXES,
    check_pixels,
    plain_picture,
)
from engines.support.study_file import SUFFIX
from engines.support.translation import tr
from engines.support.user_code import is_code_file
from workbench.control.code_files import CodeFiles
from workbench.library import store
from workbench.study.document import Document
from workbench.study.loading import (
    Example,
    examples,
    lookalike,
    other_readers,
    read_content,
    record_games,
    study_of,
    suited_study,
)
from workbench.study.players import own_side
from workbench.study.tree import Study
from workbench.ui.analyse.board_panel import BoardPanel
from workbench.ui.analyse.files import Files
from workbench.ui.analyse.keeping import Keeping
from workbench.widgets.actions import Command, Commands, Entry, Menu
from workbench.widgets.parts import Part


def local_paths(data: QMimeData | None) -> list[Path]:
    return [Path(url.toLocalFile()) for url in (data.urls() if data else ()) if url.isLocalFile()]


class Transfer(QObject, Part):
    """Whatever cannot be read leaves the open position as it is, with a message."""

    opened = Signal()  # There is something new to see on the board.
    learning_opened = Signal(object)  # the file of a learner or a network
    homework_opened = Signal(object)  # the path of an exercise's file
    many_dropped = Signal(object)  # the paths of a folder or of several files

    def __init__(
        self,
        document: Document,
        panel: BoardPanel,
        files: Files,
        keeping: Keeping,
        code_files: CodeFiles,
    ) -> None:
        super().__init__(panel)
        self._keeping = keeping
        self._code_files = code_files
        self.as_last_played: Callable[[Game[Any, Any]], Game[Any, Any]] = lambda game: game
        self.before_loading: Callable[[], object] = lambda: None
        self._document = document
        self._panel = panel
        self._files = files

    def ask_for_file(self) -> None:
        others = " ".join(f"*{suffix}" for suffix in (*record_games(), *SUFFIXES))
        known = f"*{SUFFIX} *.json *.txt *.csv *.tsv *.py {others}"
        kinds = tr("Studies, positions, screenshots, games and agents ({});;All files (*)", known)
        name, _ = QFileDialog.getOpenFileName(self._panel, tr("Open"), self._files.folder, kinds)
        if name:
            self.load_file(Path(name))

    def has_game(self, spec: str) -> bool:
        """A user's game that is not loaded is asked for, since only the user may name its file."""
        name = spec.partition(":")[0]
        if is_code_file(name) and name not in GAMES.files:
            title = tr("Open your game {}, which this needs", name)
            file, _ = QFileDialog.getOpenFileName(self._panel, title, self._files.folder, "*.py")
            if file:
                self.load_file(Path(file))
            if name not in GAMES.files:
                self._panel.show_error(tr("This needs your game {}. Open that file first.", name))
                return False
        return True

    def load_file(self, path: Path) -> None:
        self.before_loading()
        try:
            if is_code_file(path) and is_homework(path):
                self._files.remember(path)
                self.homework_opened.emit(path)
                return
            if is_code_file(path):
                learning = self._code_files.open(path)
                self._files.remember(path)
                self._keeping.restore_waiting()
                self.learning_opened.emit(learning) if learning else self.opened.emit()
                return
            if not isinstance(content := read_content(path), Study | str):
                self.opened.emit()
                self._panel.screenshot.read(content)
                return
            study, notes = self._study_of(content, path)
        except PlyscopeError as error:
            self._panel.show_error(str(error).replace(str(path), path.name, 1))
            return
        self._files.remember(path)
        study.name = "" if study.path else path.stem
        self._open(study, notes)

    def _study_of(self, content: Study | str, path: Path) -> tuple[Study, tuple[str, ...]]:
        try:
            return study_of(content, path, self._document.game, may_adapt=True)
        except PlyscopeError as error:
            if not isinstance(content, str) or path.suffix.lower() in record_games():
                raise
            return self._as_another_game(content, str(error))

    def _as_another_game(self, text: str, complaint: str) -> tuple[Study, tuple[str, ...]]:
        """Text that only one other kind of game can read switches to it."""
        if len(others := other_readers(self._document.game, text)) > 1:
            names = ", ".join(tr(other.title) for other in others)
            raise PlyscopeError("Choose a game first; these can read it: {}. {}", names, complaint)
        if not others and (likely := lookalike(text, self._document.game)):
            with at_place(tr("This looks like {}", tr(likely.title))):
                likely.read(text)
        if not others:
            raise PlyscopeError("{}", complaint)
        try:
            study, notes = suited_study(self.as_last_played(others[0]), text)
        except PlyscopeError:  # It does not fit the rules that the user last chose.
            study, notes = suited_study(others[0], text)
        return study, (tr("read as {}", tr(others[0].title)), *notes)

    def new_study(self) -> None:
        self._document.add_tab(Study.new(self._document.game))

    def load_text(self, text: str) -> None:
        self.before_loading()
        game = self._document.game
        try:
            try:
                study, notes = suited_study(game, text)
            except PlyscopeError as error:
                complaint = tr("Not a position of {}: {}", tr(game.title), error)
                study, notes = self._as_another_game(text, complaint)
        except PlyscopeError as error:
            self._panel.show_error(str(error))
        else:
            self._open(study, notes)

    def load_example(self, example: Example) -> None:
        try:
            self._open(example.study(), (tr(example.note),))
        except PlyscopeError as error:  # Its game may need an extra.
            self._panel.show_error(str(error))

    def load_data(self, data: QMimeData | None) -> None:
        """What was pasted or dropped: files, a picture, an address or text."""
        urls = data.urls() if data else []
        paths = local_paths(data)
        if len(paths) > 1 or any(path.is_dir() for path in paths):
            self.many_dropped.emit(paths)
        elif paths:
            self.load_file(paths[0])
        elif data and data.hasImage():
            self._load_image(QImage(data.imageData()))
        elif text := urls[0].toString() if urls else data and data.text().strip() and data.text():
            self.load_text(text)
        else:
            self._panel.show_error(tr("there is no text, file or picture to read a position from"))

    def paste(self) -> None:
        self.load_data(QApplication.clipboard().mimeData())

    def copy(self) -> None:
        # The start position of some games has no moves to write.
        game, position = self._document.game, self._document.position
        QApplication.clipboard().setText(game.text(position) or game.presentation.diagram(position))
        self._panel.show_note(tr("copied the position"))

    def copy_diagram(self) -> None:
        QApplication.clipboard().setText(
            self._document.game.presentation.diagram(self._document.position)
        )
        self._panel.show_note(tr("copied the board as a grid"))

    def copy_for(self, program: str) -> None:
        text = self._document.game.presentation.other_texts(self._document.position)[program]
        QApplication.clipboard().setText(text)
        self._panel.show_note(tr("copied {}", quoted(text, 60)))

    def copy_to_share(self) -> None:
        nodes = list(self._document.node.backward())[::-1]
        text = self._document.game.presentation.share_text(
            [Step(node.move, node.position) for node in nodes]
        )
        QApplication.clipboard().setText(text)
        self._panel.show_note(tr("copied {}", quoted(text, 60)))

    def ways_to_open(self) -> list[Entry]:
        def recent() -> list[Command]:
            return [Command(str(p), partial(self.load_file, p)) for p in self._files.recent]

        return [
            Command(tr("Open a file…"), self.ask_for_file, ["Ctrl+O"]),
            Menu(tr("Recent files"), [], recent),
            Menu(tr("Examples"), [], self.example_menus),
        ]

    def example_menus(self) -> list[Entry]:
        by_game: dict[str, list[Command]] = {}
        for example in examples():
            command = Command(tr(example.title), partial(self.load_example, example))
            by_game.setdefault(GAMES[example.game.partition(":")[0]].title, []).append(command)
        return [Menu(tr(title), commands) for title, commands in by_game.items()]

    def commands(self) -> Commands:
        shown, position = self._document.game.presentation, self._document.position
        copies: list[Entry] = [
            Command(tr("Copy the position"), self.copy, ["Ctrl+C"]),
            Command(tr("Copy it as a grid"), self.copy_diagram, ["Ctrl+G"]),
        ]
        if type(shown).share_text is not Presentation.share_text:
            copies.append(Command(tr("Copy it to share"), self.copy_to_share, ["Ctrl+U"]))
        for program in shown.other_texts(position):
            copies.append(Command(tr("Copy it for {}", program), partial(self.copy_for, program)))
        return {
            "file": [Command(tr("New board"), self.new_study, ["Ctrl+N"]), *self.ways_to_open()],
            "edit": [*copies, Command(tr("Paste a position"), self.paste, ["Ctrl+V"])],
        }

    def _load_image(self, image: QImage) -> None:
        from PIL import Image

        try:
            check_pixels(image.width(), image.height(), tr("the clipboard"))
        except PlyscopeError as error:
            self._panel.show_error(str(error))
            return
        if image.isNull():
            self._panel.show_error(tr("the picture is empty or damaged"))
            return
        image = image.convertToFormat(QImage.Format.Format_RGBA8888)
        picture = Image.frombytes("RGBA", (image.width(), image.height()), bytes(image.constBits()))
        self.opened.emit()
        self._panel.screenshot.read(plain_picture(picture))

    def _open(self, study: Study, notes: tuple[str, ...]) -> None:
        store.recall(self._keeping.library, study)
        study.own_side = own_side(study, self._keeping.own_names()) if study.players else 0
        self._document.open(study)
        self.opened.emit()
        if notes:
            self._panel.show_note("; ".join(notes))
        self._panel.view.setFocus()
