"""Candidates that are scored by what the judge would believe."""

from agents.agent import Analysis, Candidate
from engines.support.translation import tr
from workbench.games.columns import SCORE, Column, Columns
from workbench.study.report import score_text


class BeliefColumns(Columns):
    def offered(self, analysis: Analysis) -> list[Column]:
        if not any(self.game.presentation.is_belief(c.details) for c in analysis.candidates):
            return super().offered(analysis)
        belief = Column(
            "belief",
            tr("Final belief"),
            tr(
                "How far the judge believes the mover's claim rather than the other, at the end "
                "of the line. A proven result takes its place."
            ),
            lambda c: score_text(c, self.is_precise),
            is_optional=True,
        )
        is_proven = all(c.verdict for c in analysis.candidates)
        score = Column(
            SCORE,
            tr("Result") if is_proven else belief.heading,
            tr("With perfect play by both debaters.") if is_proven else belief.meaning,
            lambda c: str(c.verdict) if c.verdict else belief.text(c),
        )
        lead = Column(
            "lead",
            tr("Lead"),
            tr("The judge's score for the mover's claim, less its score for the other."),
            _lead_text,
            is_optional=True,
        )
        more = [*([belief] if is_proven else []), lead, *self.workings(analysis)]
        return [self.move(analysis), score, self.visits(), *more, self.line()]


def _lead_text(candidate: Candidate) -> str:
    lead = candidate.details.get("margin")
    return f"{lead:+.2f}" if isinstance(lead, int | float) else ""
