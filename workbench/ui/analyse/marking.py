"""Which moves of the open position get a tag, such as "played" or "best"."""

from agents.agent import Analysis
from engines.game import Move
from engines.support.translation import tr
from workbench.control.analyser import Analyser, Source
from workbench.games.tags import Tag
from workbench.study.grades import Level
from workbench.study.tree import Node
from workbench.study.verdicts import is_wrong

_ROLES = {Level.INACCURACY: "warning", Level.MISTAKE: "loss", Level.BLUNDER: "loss"}


def tags_at(node: Node, analyser: Analyser) -> list[Tag]:
    """A player's own favourite is never called the best."""
    analysis, after = analyser.analysis, node.next
    if analyser.veil or (analysis and analysis.is_chance):
        return []
    played = after.move if after else None
    role = _ROLES.get(after.grade.level, "accent") if after and after.grade else "accent"
    tags = [] if played is None else [Tag(played, tr("played"), role, is_played=True)]
    if not (analysis and analysis.candidates):
        return tags
    if analyser.source is Source.PLAYER:
        return tags or [Tag(analysis.chosen.move, tr("its choice"), "accent")]
    best = analysis.candidates[0].move
    if analyser.source is Source.REVIEW and after and after.grade and after.grade.level:
        best = after.grade.better
    elif _is_as_good(analysis, played):
        best = played
    if best == played:
        tags = [Tag(best, tr("played, best"), "win", is_played=True)]
    else:
        tags.insert(0, Tag(best, tr("best"), "win"))
    if is_wrong(analysis) and analysis.choice not in (played, best):
        tags.append(Tag(analysis.choice, tr("its choice"), "muted"))
    return tags


def _is_as_good(analysis: Analysis, move: Move | None) -> bool:
    best = analysis.candidates[0]
    own = next((each for each in analysis.candidates if each.move == move), None)
    return bool(own and own.score and (own.score, own.verdict) == (best.score, best.verdict))
