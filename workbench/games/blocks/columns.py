"""The candidates of falling blocks: a placement, its score, and what its line achieves."""

from functools import partial

from agents.agent import Analysis, Candidate
from engines.blocks.features import feature_title
from engines.blocks.presentation import BlocksPresentation
from engines.support.translation import tr
from workbench.games.columns import Column, Columns


class BlocksColumns(Columns):
    def offered(self, analysis: Analysis) -> list[Column]:
        """The window needs no column of lines, since it draws them on the board."""
        if self.is_precise:
            return super().offered(analysis)
        shown, position = self.game.presentation, analysis.position
        assert isinstance(shown, BlocksPresentation)
        details = analysis.candidates[0].details if analysis.candidates else {}
        features = [key.partition("/")[2] for key in details if key.startswith("feature/")]
        score = self.score(analysis)
        return [
            self.move(analysis),
            score._replace(text=lambda c: f"{c.score.value:.1f}" if c.score else score.text(c)),
            Column(
                "clears",
                tr("Leads to"),
                tr("The best clear in the move's line."),
                lambda c: shown.best_clear(position, c.line or (c.move,)),
            ),
            self.visits(),
            *self.workings(analysis),
            *map(_feature_column, features),
        ]

    def move(self, analysis: Analysis) -> Column:
        """The terminal keeps the moves as they are typed."""
        caption = partial(self.game.presentation.move_caption, analysis.position)
        name = self.game.move_text if self.is_precise else caption
        return super().move(analysis)._replace(text=lambda c: name(c.move))


def _feature_column(name: str) -> Column:
    return Column(
        f"feature/{name}",
        feature_title(name),
        tr("How much there is of it, and in brackets the points beside an average move."),
        partial(_feature_text, name),
        is_optional=True,
    )


def _feature_text(name: str, candidate: Candidate) -> str:
    amount, effect = (candidate.details.get(f"{kind}/{name}") for kind in ("feature", "effect"))
    text = f"{amount:g}" if isinstance(amount, int | float) else ""
    return f"{text} ({effect:+.1f})" if isinstance(effect, int | float) else text
