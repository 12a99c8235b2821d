"""An orb solver's candidates in words: where each starts, and its turns, goals and legs."""

from agents.agent import Analysis, Candidate
from engines.support.translation import counted, tr, translatable
from workbench.games.columns import LINE, MOVE, PRIOR, RANK, SCORE, VERDICT, VISITS, Columns

_HELP = {
    RANK: ("0", translatable("Each path is easier than those above it, or better.")),
    MOVE: ("Start", translatable("The row and the column of the orb to lift.")),
    SCORE: ("Combos", translatable("With those that the falling orbs make.")),
    VISITS: ("Turns", translatable("How often the path changes its direction.")),
    PRIOR: ("Steps", translatable("How many cells the orb moves.")),
    VERDICT: ("✓✓✓✓", translatable("Which of the goals it meets, in their order.")),
    LINE: ("", translatable("Each straight leg, and its length.")),
}


class PathColumns(Columns):
    def help(self, analysis: Analysis | None) -> list[tuple[str, str]]:
        return list(_HELP.values()) if _has_paths(analysis) else super().help(analysis)

    def headings(self, analysis: Analysis | None) -> list[str]:
        return ["#", *path_headings()] if _has_paths(analysis) else super().headings(analysis)

    def row(self, rank: int, candidate: Candidate) -> list[str]:
        return (
            [str(rank), *path_cells(candidate)]
            if is_path(candidate)
            else super().row(rank, candidate)
        )


def _has_paths(analysis: Analysis | None) -> bool:
    return bool(analysis and analysis.candidates and is_path(analysis.candidates[0]))


def is_path(candidate: Candidate) -> bool:
    """Those of an older study or of a user's agent may lack the details, and are shown plainly."""
    return "arrows" in candidate.details


def path_headings() -> list[str]:
    return [tr("Start"), tr("Combos"), tr("Turns"), tr("Steps"), tr("Goals"), tr("Path")]


def path_cells(candidate: Candidate) -> list[str]:
    details = candidate.details
    start, _, legs = str(details["arrows"]).partition(" ")
    if type(thorns := details.get("thorns")) is int:
        legs = f"{counted(thorns, 'thorn')}: {legs}"
    figures = (str(details.get(name, "")) for name in ("combos", "turns", "steps", "goal_marks"))
    return [start, *figures, legs]
