"""Carries out a lesson's step in the real window, with the parts that a user works by hand."""

from collections.abc import Callable
from dataclasses import dataclass, replace
from typing import TYPE_CHECKING

from workbench.control.analyser import Analyser
from workbench.control.training import TrainingSession
from workbench.study.document import Document
from workbench.study.lessons import LessonStep
from workbench.study.tree import Study
from workbench.ui.analyse.transfer import Transfer
from workbench.ui.learn.steps_panel import StepsPanel

if TYPE_CHECKING:
    from workbench.ui.train.controls import TrainingControls


@dataclass
class Stage:
    document: Document
    analyser: Analyser
    steps_panel: StepsPanel
    training: Callable[[], "TrainingControls"]  # They are built only for a lesson that trains.
    session: TrainingSession
    transfer: Transfer

    def set_position(self, step: LessonStep) -> None:
        document = self.document
        is_there = (
            document.game.spec == step.game.spec and document.position == step.reading.position
        )
        if not is_there:
            document.open(replace(Study.from_reading(step.game, step.reading), is_example=True))

    def set_analysis(self, step: LessonStep, is_answered: bool) -> None:
        """It would give the answer away, so it waits for that."""
        told = step.directions
        analyses = told.show == "board" and (is_answered or not step.question)
        if told.agent and analyses:
            self.analyser.set_agent(told.agent)
        self.analyser.set_on(analyses and bool(told.agent or told.offer_agent))

    def perform(self, step: LessonStep, is_answered: bool) -> None:
        """From the trace's start, so that a step looks the same however it was reached."""
        self.set_analysis(step, is_answered)
        stepping = step.revealed if is_answered else step.stepping
        if stepping and step.directions.show == "steps":
            self.steps_panel.set_up(*stepping)
