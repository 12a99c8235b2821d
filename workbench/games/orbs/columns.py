"""An orb solver's candidates: where each path starts, and its combos, turns, goals and legs."""

from functools import partial

from agents.agent import Analysis, Candidate
from engines.orbs.board import OrbPosition
from engines.orbs.legs import place_text
from engines.support.translation import tr
from workbench.games.columns import MOVE, Column, Columns


class PathColumns(Columns):
    def offered(self, analysis: Analysis) -> list[Column]:
        """An older study's analysis, or that of a user's agent, may lack the details."""
        if not all("arrows" in each.details for each in analysis.candidates):
            return super().offered(analysis)
        start = _notation if self.is_precise else partial(_start, analysis.position)
        return [
            Column(MOVE, tr("Start orb"), tr("The orb to lift. Rows count from the top."), start),
            self.score(analysis),
            _detail("goal_marks", tr("Goals"), tr("Which of the goals it meets, in their order.")),
            _detail("thorns", tr("Thorns"), tr("How often a thorn is moved.")),
            _detail("turns", tr("Turns"), tr("How often the path changes its direction.")),
            _detail("steps", tr("Steps"), tr("How many cells the orb moves.")),
            Column(
                "path",
                tr("Path"),
                tr("Each straight leg, and its length."),
                _legs,
                is_optional=True,
                is_prose=True,
            ),
        ]

    def finding(self, analysis: Analysis) -> str:
        return "" if self.is_precise else analysis.note or ""


def _detail(name: str, heading: str, meaning: str) -> Column:
    return Column(name, heading, meaning, lambda each: str(each.details.get(name, "")))


def _start(board: OrbPosition, candidate: Candidate) -> str:
    place = place_text(board, candidate.move[0])
    return place[:1].upper() + place[1:]


def _notation(candidate: Candidate) -> str:
    """With the legs, this can be typed as a move."""
    return str(candidate.details["arrows"]).partition(" ")[0]


def _legs(candidate: Candidate) -> str:
    return str(candidate.details["arrows"]).partition(" ")[2]
