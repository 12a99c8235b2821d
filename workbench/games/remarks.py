"""A review's word on a move, for the pictures that carry it."""

from dataclasses import replace
from typing import NamedTuple

from engines.game import Step
from engines.presentation import BETTER, PLAYED, Spot
from engines.support.translation import tr
from workbench.games.painter import Scene
from workbench.games.tags import Tag
from workbench.study.grades import Level
from workbench.study.sentences import describe
from workbench.study.tree import Node, Study

ROLES = ("text", "warning", "loss", "loss")  # by level, the names of a theme's colours


class Remark(NamedTuple):
    text: str
    level: Level
    tags: tuple[Tag, ...]
    spots: tuple[Spot, ...]

    def under(self, scene: Scene) -> Scene:
        """Only the words."""
        return replace(scene, caption=self.text, caption_role=ROLES[self.level])

    def on(self, scene: Scene) -> Scene:
        """Mark the scene of the position in which the move was chosen."""
        return replace(self.under(scene), tags=self.tags, spots=self.spots)


def remark_on(study: Study, node: Node) -> Remark | None:
    if (graded := node.grade) is None:
        return None
    tags = [Tag(node.move, tr("played"), "accent", is_played=True)]
    if graded.level:
        played = Tag(node.move, f"{tr('played')} {graded.level.sign}", ROLES[graded.level], True)
        tags = [Tag(graded.better, tr("best"), "win"), played]
    spots = (
        (s for s in graded.reason.spots if s.label not in (PLAYED, BETTER)) if graded.reason else ()
    )
    return Remark(describe(study, node), graded.level, tuple(tags), tuple(spots))


def scene_at(node: Node) -> Scene:
    return Scene(node.position, Step(node.move, node.parent.position) if node.parent else None)


def graded_scene(study: Study, node: Node, scene: Scene) -> Scene:
    """With the grade of the move that comes next or, at the end, of the last."""
    if node.next:
        remark = remark_on(study, node.next)
        return remark.on(scene) if remark else scene
    remark = remark_on(study, node)
    return remark.under(scene) if remark else scene
