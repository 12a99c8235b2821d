"""What is to be exported, as it stood when the user asked, and the forms that it can take."""

import threading
from collections.abc import Collection, Sequence
from dataclasses import dataclass, replace
from enum import Enum
from typing import Any, Self

from PySide6.QtCore import QSize

from agents.agent import Analysis, Budget
from agents.catalog import make_agent
from engines.game import Game, Move, Step
from engines.support.errors import SettingError
from engines.support.translation import translatable
from workbench.games.animation import Animation
from workbench.games.catalog import painter_for
from workbench.games.export import Camera
from workbench.games.painter import Scene
from workbench.games.remarks import graded_scene, remark_on, scene_at
from workbench.games.review_page import ReviewPage
from workbench.study.summary import size_of
from workbench.study.tree import Node, Study
from workbench.widgets.pictures import Drawing
from workbench.widgets.theme import Theme


class Kind(Enum):
    REVIEW = translatable("Review page")
    PICTURE = translatable("Picture")
    ANIMATION = translatable("Animation")
    SHEET = translatable("Sheet for a phone")
    RECORD = translatable("Match file")


@dataclass(frozen=True)
class Subject:
    game: Game[Any, Any]
    theme: Theme
    agent: str  # a spec
    budget: Budget | None
    scene: Scene
    switched_on: Collection[str]
    study: Study
    node: Node  # that is showing
    line: Sequence[Node]
    shows_grades: bool = False
    steps: Sequence[Step] = ()  # to animate; none until the board is solved
    unfinished: Analysis | None = None  # of a search that was still running

    @property
    def played(self) -> list[Step]:
        return [Step(node.move, node.position) for node in self.line]

    @property
    def has_grades(self) -> bool:
        return not (self.is_puzzle or self.scene.is_draft) and any(n.grade for n in self.line)

    @property
    def kinds(self) -> list[Kind]:
        if self.scene.is_draft:
            return [Kind.PICTURE]
        has_moves = bool(self.steps) or self.game.outcome(self.scene.position) is None
        applies = {
            Kind.REVIEW: not self.is_puzzle and len(self.line) > 1,
            Kind.PICTURE: True,
            Kind.ANIMATION: has_moves,
            Kind.SHEET: has_moves and painter_for(self.game).sheet_size,
            Kind.RECORD: self.game.presentation.record_format,
        }
        return [kind for kind in Kind if applies[kind]]

    @property
    def is_puzzle(self) -> bool:
        return painter_for(self.game).is_puzzle

    def must_solve(self, kind: Kind) -> bool:
        """A puzzle's picture shows its answer too."""
        shows_moves = self.is_puzzle or kind is Kind.ANIMATION
        return shows_moves and not self.steps and Kind.ANIMATION in self.kinds

    def solved(self, stop: threading.Event) -> Self:
        """This takes a while, so it is for a thread."""
        agent = make_agent(self.game, self.agent)
        found = agent.final_analysis(self.scene.position, self.budget, stop)
        if self.unfinished and self.unfinished.nodes > found.nodes:
            found = self.unfinished
        if not found.candidates:
            raise SettingError("the agent found no move here")
        return self.along(found.candidates[0].line or (found.candidates[0].move,))

    def along(self, line: Sequence[Move]) -> Self:
        steps = [Step(None, self.scene.position)]
        for move in line:
            steps.append(Step(move, self.game.play(steps[-1].position, move)))
        scene = replace(self.scene, preview=tuple(line)) if self.is_puzzle else self.scene
        return replace(self, steps=steps, scene=scene)

    def animation(self, speed: float) -> Animation:
        remarks = [remark_on(self.study, n) for n in self.line] if self.shows_grades else []
        film = Animation(self.game, self.steps, self.theme, speed=speed, agent=self.agent)
        return replace(film, remarks=remarks)

    def page(self) -> ReviewPage:
        if not self.has_grades:
            raise SettingError("review the game first, and it can then be sent as a page")
        return ReviewPage(self.study, self.line, self.theme)

    def still(self, kind: Kind) -> tuple[QSize, Theme, Drawing]:
        """A review page is stood for by its largest mistake."""
        scene = replace(self.scene, spots=())
        if kind is Kind.REVIEW:
            worst = max(self.line[1:], key=size_of)
            remark = remark_on(self.study, worst)
            scene = scene_at(worst.parent or worst)
            scene = remark.on(scene) if remark else scene
        elif self.shows_grades and scene.position is self.node.position:
            scene = graded_scene(self.study, self.node, scene)
        camera = Camera(self.game, self.theme, agent=self.agent, has_captions=bool(scene.caption))
        camera.painter.switched_on = self.switched_on
        return camera.sheet(self.steps) if kind is Kind.SHEET else camera.picture(scene)

    def record_text(self) -> str:
        comments = dict(enumerate(node.comment for node in self.line))
        return self.game.presentation.record_text(self.played, comments, self.study.players)
