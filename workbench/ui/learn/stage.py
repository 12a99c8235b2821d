"""Carries out a lesson's step in the real window, with the parts that a user works by hand."""

from collections.abc import Callable
from dataclasses import dataclass, replace
from typing import TYPE_CHECKING

from workbench.control.analyser import Analyser
from workbench.control.training import TrainingSession
from workbench.study.document import Document
from workbench.study.lessons import Lesson, LessonStep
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

    def set_analysis(self, step: LessonStep) -> None:
        told, analyses = step.directions, step.directions.show == "board" and not step.answers
        if told.agent and analyses:
            self.analyser.set_agent(told.agent)
        self.analyser.set_on(analyses and bool(told.agent or told.offer_agent))

    def perform(self, lesson: Lesson, index: int, may_train: bool) -> None:
        step = lesson.steps[index]
        self.set_analysis(step)
        if step.directions.show == "steps":
            self._trace(lesson.steps[: index + 1])
        if step.training and may_train:
            self.training().start_with(*step.training)

    def _trace(self, steps: tuple[LessonStep, ...]) -> None:
        """From the trace's start, so that a step looks the same however it was reached."""
        told = [step.directions for step in steps if step.directions.show == "steps"]
        told = told[max((i for i, each in enumerate(told) if each.agent), default=0) :]
        first = told[0]
        update = "" if first.update == "none" else first.update
        self.steps_panel.set_up(first.agent or self.analyser.agent_spec, update, first.depth)
        last_jump = max((i for i, each in enumerate(told) if each.rounds), default=0)
        phases = sum(each.phases for each in told[last_jump:])
        self.steps_panel.playback.advance(sum(each.rounds for each in told), phases)
