"""An orb solver's candidates: where each path starts, and its combos, turns, goals and legs."""

from agents.agent import Analysis, Candidate
from engines.support.translation import counted, tr
from workbench.games.columns import MOVE, Column, Columns


class PathColumns(Columns):
    def offered(self, analysis: Analysis) -> list[Column]:
        """Those of an older study or of a user's agent may lack the details."""
        if not all("arrows" in each.details for each in analysis.candidates):
            return super().offered(analysis)
        return [
            Column(MOVE, tr("Start"), tr("The row and the column of the orb to lift."), _start),
            self.score(analysis),
            _detail("turns", tr("Turns"), tr("How often the path changes its direction.")),
            _detail("steps", tr("Steps"), tr("How many cells the orb moves.")),
            _detail("goal_marks", tr("Goals"), tr("Which of the goals it meets, in their order.")),
            Column(
                "path", tr("Path"), tr("Each straight leg, and its length."), _legs, is_prose=True
            ),
        ]

    def finding(self, analysis: Analysis) -> str:
        return "" if self.is_precise else analysis.note or ""


def _detail(name: str, heading: str, meaning: str) -> Column:
    return Column(name, heading, meaning, lambda each: str(each.details.get(name, "")))


def _start(candidate: Candidate) -> str:
    return str(candidate.details["arrows"]).partition(" ")[0]


def _legs(candidate: Candidate) -> str:
    legs, thorns = (
        str(candidate.details["arrows"]).partition(" ")[2],
        candidate.details.get("thorns"),
    )
    return f"{counted(thorns, 'thorn')}: {legs}" if type(thorns) is int else legs
