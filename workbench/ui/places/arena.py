"""Arena: matches, round robins and a class's tournament."""

from pathlib import Path

from PySide6.QtWidgets import QVBoxLayout

from engines.support.user_code import is_code_file
from workbench.ui.arena.page import Arena
from workbench.ui.places.desk import ARENA, Desk, Place


class ArenaPlace(Place):
    def __init__(self, desk: Desk) -> None:
        super().__init__(desk)
        library = desk.keeping.library
        arena = Arena(desk.document, desk.files, desk.selector, desk.code_files, library)
        self.arena = desk.add(arena, ARENA)
        self.setFocusProxy(arena.start_button)
        layout = QVBoxLayout(self)
        layout.setContentsMargins(8, 6, 8, 8)
        layout.addWidget(arena)

    def enter(self) -> None:
        self.arena.follow_open_game()

    def take_files(self, paths: list[Path]) -> bool:
        if is_own := any(path.is_dir() or is_code_file(path) for path in paths):
            self.arena.take_files(paths)
        return is_own
