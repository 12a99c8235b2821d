"""Candidates that are scored by equity, in the form that backgammon players know."""

from collections.abc import Mapping
from typing import Any

from agents.agent import Analysis, Candidate, ScoreKind
from agents.search.equities import has_equities
from engines.backgammon.presentation import CUBE_EQUITIES
from engines.support.translation import tr, translatable
from workbench.games.columns import HELP, LINE, MOVE, SCORE, VERDICT, VISITS, Columns

_HELP = {
    MOVE: ("24/18 13/11*", HELP[MOVE][1]),
    SCORE: ("+0.000", translatable("The points to expect for each unit of the cube.")),
    VISITS: (
        "±0.000",
        translatable("How many rolls the search looked ahead, or a rollout's standard error."),
    ),
    VERDICT: ("0.000", translatable("The equity that this move gives up.")),
    LINE: (
        "",
        translatable("The chances of a win, a gammon and a backgammon: the mover's first."),
    ),
}


class EquityColumns(Columns):
    def help(self, analysis: Analysis | None) -> list[tuple[str, str]]:
        own = _HELP if has_equities(analysis) else {}
        return [own.get(index, usual) for index, usual in enumerate(HELP)]

    def headings(self, analysis: Analysis | None) -> list[str]:
        if not (analysis and has_equities(analysis)):
            return super().headings(analysis)
        line = tr("Best play") if analysis.is_chance else tr("Win, gam., bg. %")
        return ["#", tr("Move"), tr("Equity"), tr("Depth"), tr("Prior"), tr("Loss"), line]

    def row(self, rank: int, candidate: Candidate) -> list[str]:
        cells = super().row(rank, candidate)
        if candidate.score and candidate.score.kind is ScoreKind.EQUITY:
            cells[VISITS], cells[VERDICT] = depth_text(candidate), loss_text(candidate)
            cells[LINE] = chances_text(candidate) or cells[LINE]
        return cells

    def short_line(self, candidate: Candidate) -> str:
        return chances_text(candidate, digits=0)

    def summary(self, analysis: Analysis) -> str:
        details = analysis.candidates[0].details if analysis.candidates else {}
        cube = [cube_verdict(details)] if "no_double" in details else []
        return " · ".join([super().summary(analysis), *cube])


def depth_text(candidate: Candidate) -> str:
    """How the score was found: by a rollout, with its standard error, or else by a search."""
    if candidate.stderr is not None:
        return f"±{candidate.stderr:.3f}"
    return "" if candidate.plies is None else tr("{}-ply", candidate.plies)


def loss_text(candidate: Candidate) -> str:
    loss = float(candidate.details.get("loss", 0))
    return f"{loss:.3f}" if loss >= 0.0005 else ""


def chances_text(candidate: Candidate, digits: int = 1) -> str:
    """In percent: a win, a gammon and a backgammon for the mover, and then for the other side."""
    details: Mapping[str, Any] = candidate.details
    if "play" in details or "win" not in details:
        return str(details.get("play", ""))
    own = details["win"], details["gammon"], details["backgammon"]
    other = 1 - details["win"], details["lose_gammon"], details["lose_backgammon"]
    return " – ".join(" ".join(f"{100 * p:.{digits}f}" for p in side) for side in (own, other))


def cube_verdict(details: Mapping[str, Any]) -> str:
    no_double, taken, dropped = (details[name] for name in CUBE_EQUITIES)
    if taken >= dropped:
        return tr("Too good to double") if no_double > dropped else tr("Double, drop")
    return tr("Double, take") if taken > no_double else tr("No double, take")
