"""The page Progress: a run's curves, and around them the panels that it has something for."""

from typing import Any

from PySide6.QtGui import QShowEvent
from PySide6.QtWidgets import QWidget

from engines.game import Game
from engines.support.translation import tr
from workbench.control.shown_run import ShownRun
from workbench.control.training import TrainingSession
from workbench.ui.common.pages import Pages
from workbench.ui.common.panels import BOTTOM, RIGHT, Panels, Side
from workbench.ui.train.cross_table import CrossTable
from workbench.ui.train.curves_panel import CurvesPanel
from workbench.ui.train.findings_panel import FindingsPanel
from workbench.ui.train.self_play import SelfPlay
from workbench.ui.train.then_and_now import ThenAndNow
from workbench.widgets.basic import row


class Dashboard(QWidget):
    def __init__(
        self, game: Game[Any, Any], session: TrainingSession, shown: ShownRun, curves: CurvesPanel
    ) -> None:
        super().__init__()
        self._run = shown
        self._curves = curves
        # A lesson borrows the curves, and a page takes them back whenever it is shown.
        self.panels = Panels(Pages({"curves": ("", lambda: curves)}))
        self.cross_table = CrossTable(shown)
        self.findings = FindingsPanel(shown)
        self.then_and_now = ThenAndNow(game, shown)
        self.self_play = SelfPlay(game, session, shown)
        self.panels.add("then_and_now", tr("Then and now"), self.then_and_now)
        self.panels.add("self_play", tr("Self-play"), self.self_play)
        self.panels.add("cross_table", tr("Do newer snapshots win?"), self.cross_table)
        self.panels.add("findings", tr("Findings"), self.findings)
        self.setLayout(row(self.panels))
        for signal in (shown.changed, shown.progressed, curves.runs_changed):
            signal.connect(self._arrange)
        self._arrange()

    def showEvent(self, event: QShowEvent) -> None:
        self._arrange()

    def _arrange(self) -> None:
        shown, sides = self._run, []
        # These panels tell of one run, so they would mislead beside the curves of several.
        if shown.run and shown.rows and not self._curves.is_comparing:
            below = {"then_and_now": 0.5} if shown.snapshots else {}
            below |= {"self_play": 0.5} if self.self_play.has_games else {}
            beside = {"cross_table": 0.47} if shown.tests.fixed else {}
            sides = [Side(RIGHT, 0.26, beside | {"findings": 0.53})]
            sides += [Side(BOTTOM, 0.39, below, is_strip=False)] if below else []
            is_self_play = shown.run.game.player_count == 2 and (
                shown.run.settings.values().get("opponent", "self") == "self"
            )
            title = tr("Self-play") if is_self_play else tr("A training game")
            self.panels.docks["self_play"].setWindowTitle(title)
        names = [name for side in sides for name in side.rows]
        self.panels.arrange("-".join(["progress", *names]), sides)
