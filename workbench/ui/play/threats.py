"""The switch that shows each side's threats on the board."""

from collections.abc import Sequence
from contextlib import suppress

from PySide6.QtCore import Qt
from PySide6.QtWidgets import QCheckBox

from engines.presentation import Spot
from engines.support.errors import PlyscopeError
from engines.support.translation import tr
from workbench.study.document import Document
from workbench.study.reasons import threats
from workbench.study.tree import Node
from workbench.ui.analyse.board_panel import BoardPanel
from workbench.widgets.actions import Command, Commands
from workbench.widgets.basic import Saved, tooltip
from workbench.widgets.parts import Part


class ThreatsBox(QCheckBox, Part):
    def __init__(self, document: Document, panel: BoardPanel) -> None:
        super().__init__(tr("Show threats"))
        self._document = document
        self._found: tuple[Node | None, Sequence[Spot]] = None, ()
        self.setFocusPolicy(Qt.FocusPolicy.TabFocus)
        self.setToolTip(tooltip(tr("Mark what each side threatens, in its colour (T)")))
        self.toggled.connect(panel.refresh)
        panel.spot_sources.append(self._spots)

    def commands(self) -> Commands:
        show = Command(tr("Show threats"), self.toggle, ["T"], checked=self.isChecked)
        return {"analysis": [show]} if self._applies() else {}

    def remembered(self) -> dict[str, object]:
        return {"threats": int(self.isChecked())}

    def restore(self, saved: Saved) -> None:
        self.setChecked(saved("threats") == "1")

    def _applies(self) -> bool:
        return self._document.game.player_count == 2

    def _spots(self) -> Sequence[Spot]:
        node = self._document.node
        if not (self.isChecked() and self._applies()):
            return ()
        if self._found[0] is not node:
            self._found = node, ()
            with suppress(PlyscopeError):  # The analysis reports a fault in a user's rules.
                self._found = node, threats(self._document.game, node.position)
        return self._found[1]
