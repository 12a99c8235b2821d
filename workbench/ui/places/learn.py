"""Learn: the lessons, beside whichever page a step is about."""

from typing import Self

from PySide6.QtWidgets import QVBoxLayout, QWidget

from engines.support.translation import tr
from workbench.ui.common.pages import Offer, Pages
from workbench.ui.common.panels import LEFT, Panels, Side
from workbench.ui.learn.lessons import Lessons
from workbench.ui.learn.stage import Stage
from workbench.ui.learn.steps_panel import StepsPanel
from workbench.ui.places.desk import LEARN, TRAIN, Desk, Place
from workbench.ui.places.train import TrainPlace
from workbench.widgets.actions import Command, Commands
from workbench.widgets.parts import Part


class LearnPlace(Place, Part):
    def __init__(self, desk: Desk) -> None:
        super().__init__(desk)
        document, analyser = desk.document, desk.analyser
        self.steps_panel = StepsPanel(document, analyser, desk.selector.agent_choices, desk.files)
        desk.add(self.steps_panel, LEARN).setParent(desk.attic)
        stage = Stage(
            document,
            analyser,
            self.steps_panel,
            lambda: self._train().training,
            desk.session,
            desk.transfer,
        )
        self.lessons = desk.add(Lessons(stage, desk.files), LEARN)
        self.lessons.page_wanted.connect(self.show_page)
        self.pages = Pages(self._offer())
        self.pages.changed.connect(self.changed)
        self.panels = desk.add(Panels(self.pages), LEARN)
        self.panels.add("lessons", tr("Lessons"), self.lessons)
        self.panels.arrange(LEARN, [Side(LEFT, 0.23, {"lessons": 1.0})])
        layout = QVBoxLayout(self)
        layout.setContentsMargins(8, 6, 8, 8)
        layout.addWidget(self.panels)
        desk.add(self, LEARN)

    @property
    def page(self) -> QWidget:
        return self.pages.page

    def enter(self) -> None:
        self.lessons.resume()

    def leave(self) -> None:
        self.desk.panel.stop_editing(take_draft=False)
        self.desk.panel.transport.pause()

    def suit_game(self) -> None:
        self.pages.offer(self._offer())

    def show_page(self, name: str) -> None:
        self.pages.show_page(name)

    def bring_up(self, panel: str) -> None:
        self.panels.bring_up(panel)

    def commands(self) -> Commands:
        return {"view": [Command(tr("Next page"), self.pages.show_next, ["Ctrl+PgDown"])]}

    def take_over(self, old: Self) -> None:
        self.show_page(old.pages.current)

    def _train(self) -> TrainPlace:
        place = self.desk.place(TRAIN)
        assert isinstance(place, TrainPlace)
        return place

    def _offer(self) -> Offer:
        return {
            **self.desk.board_pages(),
            "steps": (tr("Step by step"), lambda: self.steps_panel),
            "curves": (tr("Curves"), lambda: self._train().curves_panel),
            "model": (tr("What it learned"), lambda: self._train().model_panel),
        }
