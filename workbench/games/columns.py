"""The table of candidates, the same for the window, the clipboard and the terminal."""

from collections.abc import Callable, Iterator
from typing import Any, NamedTuple

from agents.agent import Analysis, Candidate, ScoreKind
from engines.game import Game
from engines.support.translation import tr, translatable
from workbench.study import report
from workbench.study.verdicts import choice_text, is_wrong, own_score

# The keys of the columns that the window draws in a way of their own.
MOVE, SCORE, VISITS, LINE = "move", "score", "visits", "line"

_SCORES = {
    ScoreKind.WIN_CHANCE: (
        translatable("Result"),
        translatable(
            "The chance of a win, in which a draw counts as half. A proven result takes its "
            "place: “Win in 3” counts the winner's moves."
        ),
    ),
    ScoreKind.EXACT: (
        translatable("Result"),
        translatable("With perfect play. “Win in 3” counts the winner's moves."),
    ),
    ScoreKind.POINTS: (
        translatable("Score"),
        translatable("More is better. Each agent has its own scale."),
    ),
    ScoreKind.COMBOS: (translatable("Combos"), translatable("More is better.")),
    ScoreKind.EQUITY: (
        translatable("Equity"),
        translatable("The points to expect for each unit of the stake."),
    ),
}


class Column(NamedTuple):
    key: str
    heading: str
    meaning: str
    text: Callable[[Candidate], str]
    order: Callable[[Candidate], float] | None = None  # for sorting, the greatest first
    is_optional: bool = False  # The window shows it only once the user has turned it on.
    is_prose: bool = False  # It may be cut short, since a tooltip has the whole.


class Columns:
    """The columns that any game has. A game's own class may replace them."""

    def __init__(self, game: Game[Any, Any], is_precise: bool = False) -> None:
        self.game = game
        self.is_precise = is_precise

    def of(self, analysis: Analysis) -> list[Column]:
        """Without those that would be empty."""
        return [c for c in self.offered(analysis) if any(map(c.text, analysis.candidates))]

    def offered(self, analysis: Analysis) -> list[Column]:
        return [
            self.move(analysis),
            self.score(analysis),
            self.visits(),
            *self.workings(analysis),
            self.remarks(),
            self.line(),
        ]

    def finding(self, analysis: Analysis) -> str:
        """A sentence about the position as a whole, for under the table."""
        return ""

    def move(self, analysis: Analysis) -> Column:
        shown = self.game.presentation
        heading = tr("Outcome") if analysis.is_chance else tr(shown.move_heading)
        name = shown.move_name
        meaning = tr("Click a move to see its line, and double-click it to play it.")
        return Column(MOVE, heading, meaning, lambda c: name(analysis.position, c.move))

    def score(self, analysis: Analysis) -> Column:
        kind = next((c.score.kind for c in analysis.candidates if c.score), ScoreKind.EXACT)
        heading, meaning = map(tr, _SCORES[kind])
        return Column(SCORE, heading, meaning, lambda c: report.score_text(c, self.is_precise))

    def visits(self) -> Column:
        return Column(
            VISITS,
            tr("Visits"),
            tr("How many simulations began with this move. The bars are on a log scale."),
            lambda c: "" if c.visits is None else f"{c.visits:,}",
            lambda c: c.visits or 0,
        )

    def workings(self, analysis: Analysis) -> list[Column]:
        """The prior, Q and U. A prior that is all that an agent gives is always shown."""
        has_scores = any(c.score or c.verdict for c in analysis.candidates)
        prior = Column(
            "prior",
            tr("Probability") if analysis.is_chance else tr("Prior"),
            tr("How likely this outcome is.")
            if analysis.is_chance
            else tr("How promising the move looked before any search."),
            lambda c: "" if c.prior is None else f"{c.prior:.0%}",
            lambda c: c.prior or 0,
            is_optional=has_scores and not analysis.is_chance,
        )
        q = Column(
            "q",
            "Q",
            tr("The mean result of the move's simulations. A win is 1 and a loss is −1."),
            lambda c: "" if c.bonus is None or not c.score else f"{_q(c):+.3f}",
            _q,
            is_optional=True,
        )
        u = Column(
            "u",
            "U",
            tr("The bonus for exploring. The search next tries the move with the greatest Q + U."),
            lambda c: "" if c.bonus is None else f"{c.bonus:.3f}",
            lambda c: c.bonus or 0,
            is_optional=True,
        )
        return [prior] if self.is_precise else [prior, q, u]

    def remarks(self) -> Column:
        return Column(
            "remarks",
            tr("Remarks"),
            tr("What the agent says about the move."),
            lambda c: ", ".join(_remarks(c)),
            is_prose=True,
        )

    def line(self) -> Column:
        return Column(
            LINE,
            tr("Line"),
            tr("The play that the agent expects. Click it to step through it."),
            lambda c: self.game.line_text(c.line) if len(c.line) > 1 else "",
            is_prose=True,
        )

    def as_text(self, analysis: Analysis, top: int | None = None) -> str:
        """A heading and an aligned table."""
        game = self.game
        position = game.text(analysis.position) or tr("start")
        heading = f"{tr(game.title)}, {position}: {game.presentation.status(analysis.position)}"
        if not (candidates := analysis.candidates[:top]):
            return heading
        columns = [_aligned(["#", *map(str, range(1, len(candidates) + 1))], str.rjust)]
        for column in self.of(analysis):
            texts = [column.heading, *map(column.text, candidates)]
            columns.append(_aligned(texts, str.ljust if column.is_prose else str.rjust))
        table = ["  ".join(cells).rstrip() for cells in zip(*columns, strict=True)]
        if analysis.choice is not None and analysis.chosen in candidates:
            mark = (
                tr("the agent's wrong choice") if is_wrong(analysis) else tr("the agent's choice")
            )
            table[1 + candidates.index(analysis.chosen)] += f"  ← {mark}"
        facts = report.effort(analysis), *report.circumstances(analysis), analysis.note
        footing = (
            choice_text(game, analysis),
            self.finding(analysis),
            " · ".join(filter(None, facts)),
        )
        return "\n".join(filter(None, [heading, *table, *footing]))


def _aligned(texts: list[str], pad: Callable[[str, int], str]) -> list[str]:
    return [pad(text, max(map(len, texts))) for text in texts]


def _q(candidate: Candidate) -> float:
    if (score := own_score(candidate)) is None:
        return 0
    return 2 * score.value - 1 if score.kind is ScoreKind.WIN_CHANCE else score.value


def _remarks(candidate: Candidate) -> Iterator[str]:
    """A detail with a / in its name belongs to a family, which only a game's own view can show."""
    if candidate.exact is not None:
        yield tr("the score is exact")
    for name, value in candidate.details.items():
        if isinstance(value, bool):
            if value:
                yield tr(name.replace("_", " "))
        elif "/" not in name:
            yield value if isinstance(value, str) else f"{tr(name)} {value:g}"
