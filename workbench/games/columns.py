"""The table of candidates, the same for the dock, the clipboard and the terminal."""

from collections.abc import Iterator
from typing import Any

from agents.agent import Analysis, Candidate, ScoreKind
from engines.game import Game
from engines.support.translation import tr, translatable
from workbench.study.report import summary
from workbench.study.verdicts import choice_text, is_wrong, shows_verdict

RANK, MOVE, SCORE, VISITS, PRIOR, VERDICT, LINE = range(7)
_SCORE_HEADINGS = {
    ScoreKind.WIN_CHANCE: translatable("Win"),
    ScoreKind.EXACT: translatable("Score"),
    ScoreKind.POINTS: translatable("Points"),
    ScoreKind.COMBOS: translatable("Combos"),
    ScoreKind.EQUITY: translatable("Equity"),
}
# For each column: its widest likely text, and what it means.
HELP = (
    (
        "0000",
        translatable(
            "Proven results come first, then the agent's ranking. "
            "Untick a move to leave it out of the search."
        ),
    ),
    ("00000000", translatable("Hover to preview its line on the board; click to play it.")),
    (
        "Combos",
        translatable(
            "For the side that the dock names. In a win chance, a draw counts as half a win. "
            "Each agent has its own scale of points. A proven result, such as “win in 3”, counts "
            "the winner's moves."
        ),
    ),
    (
        "00,000,000",
        translatable("How many simulations began with this move. More visits, more trust."),
    ),
    ("100%", translatable("How promising the move looked before any search.")),
    (
        "loss in 00",
        translatable("The result with perfect play, and how many more moves the winner makes."),
    ),
    ("", translatable("The play that the agent expects.")),
)


class Columns:
    def __init__(self, game: Game[Any, Any]) -> None:
        self.game = game

    def help(self, analysis: Analysis | None) -> list[tuple[str, str]]:
        return list(HELP)

    def summary(self, analysis: Analysis) -> str:
        return summary(analysis)

    def short_line(self, candidate: Candidate) -> str:
        """For a last column that is too narrow."""
        return ""

    def headings(self, analysis: Analysis | None) -> list[str]:
        kinds = [c.score.kind for c in analysis.candidates if c.score] if analysis else []
        first = analysis.candidates[0] if analysis and analysis.candidates else None
        score = tr(_SCORE_HEADINGS[kinds[0] if kinds else ScoreKind.EXACT])
        is_proven = [*map(shows_verdict, analysis.candidates if analysis else ())]
        score = tr("Result") if is_proven and all(is_proven) else score
        return [
            "#",
            tr("Move"),
            tr("Belief")
            if first and first.score and first.score.is_literal and kinds[0] is ScoreKind.WIN_CHANCE
            else score,
            tr("Visits"),
            tr("Prior"),
            tr("Verdict"),
            tr("Best line"),
        ]

    def rows(self, analysis: Analysis) -> list[list[str]]:
        """The agent's own choice is marked where it is not the first."""
        table = [self.row(rank, each) for rank, each in enumerate(analysis.candidates, start=1)]
        if analysis.choice is not None:
            cells = table[analysis.candidates.index(analysis.chosen)]
            mark = (
                tr("the agent's wrong choice") if is_wrong(analysis) else tr("the agent's choice")
            )
            cells[LINE] = f"← {mark}: {cells[LINE]}"
        return table

    def row(self, rank: int, candidate: Candidate) -> list[str]:
        line, remarks = self.game.line_text(candidate.line), ", ".join(_remarks(candidate))
        cells = [
            str(rank),
            self.game.presentation.move_label(candidate.move),
            str(candidate.score or "?" * (candidate.prior is None or candidate.visits is not None)),
            "" if candidate.visits is None else f"{candidate.visits:,}",
            "" if candidate.prior is None else f"{candidate.prior:.0%}",
            str(candidate.verdict or ""),
            f"{remarks}: {line}" if remarks else line,
        ]
        if shows_verdict(candidate):
            cells[SCORE], cells[VERDICT] = cells[VERDICT], ""
        return cells

    def as_text(self, analysis: Analysis, top: int | None = None) -> str:
        """A heading and an aligned table, without the columns that are empty."""
        game = self.game
        position = game.text(analysis.position) or tr("start")
        heading = f"{tr(game.title)}, {position}: {game.presentation.status(analysis.position)}"
        if not analysis.candidates:
            return heading
        columns = [
            [text.ljust(max(map(len, cells))) for text in cells]
            if index in (VERDICT, LINE)
            else [text.rjust(max(map(len, cells))) for text in cells]
            for index, cells in enumerate(
                zip(self.headings(analysis), *self.rows(analysis)[:top], strict=True)
            )
            if any(cells[1:])
        ]
        table = ["  ".join(cells).rstrip() for cells in zip(*columns, strict=True)]
        return "\n".join(
            filter(None, [heading, *table, choice_text(game, analysis), self.summary(analysis)])
        )


def _remarks(candidate: Candidate) -> Iterator[str]:
    """The details, but for the score itself and those, named with a /, that have a view."""
    if candidate.exact is not None:
        yield tr("the score is exact; the agent's line")
    for name, value in candidate.details.items():
        if isinstance(value, bool):
            yield from [tr(name.replace("_", " "))] * value
        elif "/" not in name and not (candidate.score and name == candidate.score.kind):
            yield value if isinstance(value, str) else f"{value:g} {tr(name)}"
