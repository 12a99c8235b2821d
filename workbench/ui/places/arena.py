"""Arena: matches and round robins."""

from PySide6.QtWidgets import QVBoxLayout

from engines.support.translation import tr
from workbench.ui.places.desk import ARENA, Desk, Place
from workbench.ui.play.arena import Arena
from workbench.widgets.basic import label


class ArenaPlace(Place):
    def __init__(self, desk: Desk) -> None:
        super().__init__(desk)
        self.arena = desk.add(
            Arena(desk.document, desk.files, desk.selector, desk.keeping.library), ARENA
        )
        self.setFocusProxy(self.arena.start_button)
        layout = QVBoxLayout(self)
        layout.setContentsMargins(20, 12, 16, 16)
        layout.addWidget(
            label(tr("Let agents play each other, and see who is stronger"), "headline", wrap=True)
        )
        layout.addWidget(self.arena, 1)

    def enter(self) -> None:
        self.arena.follow_open_game()
