"""The heatmap: candidates turned into marks, and the legend that explains them."""

import math
from collections.abc import Mapping, Sequence
from dataclasses import dataclass, replace
from enum import StrEnum

from PySide6.QtCore import QPointF, QRectF, Qt
from PySide6.QtGui import QColor, QPainter, QPen

from agents.agent import Analysis, Candidate, Score, ScoreKind
from engines.game import Move, Verdict
from engines.support.settings import Value
from engines.support.translation import tr
from workbench.study.report import is_unsure, score_text, seen_by, short_count
from workbench.study.verdicts import is_wrong, shows_verdict
from workbench.widgets.drawing import draw_disc, draw_text, fitting_pixels, text_scale
from workbench.widgets.theme import INK, Theme, faded

_MOST_LABELS = 9
_ROOM_FOR_TWO = 50  # pixels of a cell
_SMALLEST_PIXELS = 10


class Metric(StrEnum):
    VISITS = "visits"
    PRIOR = "prior"
    VALUE = "value"

    def colour(self, theme: Theme) -> str:
        return str(getattr(theme, self.value))


@dataclass(frozen=True)
class Mark:
    move: Move
    heat: float  # 0 to 1
    rank: int  # from 1
    labels: tuple[str, ...]  # none on a weak move
    verdict: Verdict | None
    details: Mapping[str, Value]
    score: Score | None = None
    line: tuple[Move, ...] = ()
    is_choice: bool = False  # the move that the agent itself would play
    is_wrong: bool = False  # It is that move, and is proven worse than another.
    stderr: float | None = None
    is_unsure: bool = False  # Its score rests on a few visits.


@dataclass(frozen=True)
class Heatmap:
    metric: Metric
    marks: tuple[Mark, ...]
    cold_label: str
    hot_label: str
    middle_label: str = ""


def shown_metric(analysis: Analysis, wanted: Metric) -> Metric:
    """Falls back to the value for an agent that has no visits or no priors."""
    if all(c.score is None and c.prior is not None for c in analysis.candidates):
        wanted = Metric.PRIOR  # A bare policy has nothing else to show.
    amounts = _amounts(analysis, wanted)
    # Moves that were all proven on their first visit would all look equally hot.
    says_nothing = None in amounts or (analysis.is_solved and set(amounts) == {1})
    return Metric.VALUE if says_nothing else wanted


def _amounts(analysis: Analysis, metric: Metric) -> list[float | None]:
    return [c.visits if metric is Metric.VISITS else c.prior for c in analysis.candidates]


def heatmap(
    analysis: Analysis, metric: Metric, side: int | None = None, rings_choice: bool = True
) -> Heatmap | None:
    """The labels are for that `side`, but the heat is always the mover's liking."""
    candidates = analysis.candidates
    if not candidates:
        return None
    metric = shown_metric(analysis, metric)
    middle = ""
    second_labels = [_effort(candidate) for candidate in candidates]
    if metric is Metric.VALUE:
        heats, cold, hot = _value_heats(candidates)
    elif metric is Metric.VISITS:
        visits = [candidate.visits or 0 for candidate in candidates]
        heats = log_shares(visits)
        (low, high) = _log_range(visits)
        cold, middle, hot = map(short_count, (low, math.sqrt(low * high), high))
    else:
        priors = [candidate.prior or 0 for candidate in candidates]
        most = max(priors) or 1
        heats = [math.sqrt(prior / most) for prior in priors]  # It keeps the runners-up visible.
        cold, middle, hot = (f"{share * most:.0%}" for share in (0, 0.25, 1))
        second_labels = [f"{prior:.0%}" for prior in priors]
    hottest = sorted(range(len(heats)), key=lambda rank: -heats[rank])[:_MOST_LABELS]
    marks, chosen = [], analysis.chosen.move
    for rank, candidate in enumerate(seen_by(analysis, side).candidates):
        labels = tuple(filter(None, (_short_score(candidate), second_labels[rank])))
        is_choice = candidate.move == chosen
        marks.append(
            Mark(
                candidate.move,
                heats[rank],
                rank + 1,
                labels if rank == 0 or is_choice or rank in hottest else (),
                candidate.verdict,
                candidate.details,
                candidate.score,
                candidate.line,
                is_choice and rings_choice,
                is_choice and is_wrong(analysis),
                candidate.stderr,
                is_unsure(candidate),
            )
        )
    return Heatmap(metric, tuple(marks), cold, hot, middle)


def plain_heatmap(opinion: Analysis, rings_choice: bool = True) -> Heatmap | None:
    """For a small board, where a move has room for one number: the one that the model plays by."""
    if all(candidate.prior is not None for candidate in opinion.candidates):
        priors = tuple(replace(each, score=None, verdict=None) for each in opinion.candidates)
        opinion = replace(opinion, candidates=priors)
    return heatmap(opinion, Metric.PRIOR, rings_choice=rings_choice)


def log_shares(visits: Sequence[int]) -> list[float]:
    """Put the visits on a logarithmic scale from 0 to 1.

    Ten times the visits always adds the same, so few and many both show.
    """
    low, high = _log_range(visits)
    return [math.log(max(count, low) / low) / math.log(high / low) for count in visits]


def _log_range(visits: Sequence[int]) -> tuple[int, int]:
    """It starts at a power of ten, and spans one at least."""
    high = max(10, *visits)
    fewest = min([high // 10, *(max(1, count // 2) for count in visits if count)])
    return 10 ** math.floor(math.log10(fewest)), high


def _value_heats(candidates: tuple[Candidate, ...]) -> tuple[list[float], str, str]:
    scores = [candidate.score for candidate in candidates]
    if any(score and score.kind is ScoreKind.WIN_CHANCE for score in scores):
        return [score.value if score else 0 for score in scores], "0%", "100%"
    # Points have no natural scale, so the heat follows their order.
    worths = [(c.score.value,) if c.score else None for c in candidates]
    levels = sorted({worth for worth in worths if worth})
    heats = [((levels.index(worth) + 1) / len(levels)) ** 2 if worth else 0 for worth in worths]
    return heats, tr("worst"), tr("best")


def _effort(candidate: Candidate) -> str:
    return "" if candidate.visits is None else short_count(candidate.visits)


def _short_score(candidate: Candidate) -> str:
    if candidate.verdict and shows_verdict(candidate):
        return str(Verdict(candidate.verdict.result)).capitalize()
    return score_text(candidate)


def draw_mark(painter: QPainter, cell: QRectF, mark: Mark, metric: Metric, theme: Theme) -> None:
    size, centre = cell.width(), cell.center()
    radius = size * (0.4 if mark.labels else 0.1 + 0.2 * mark.heat)
    # The value's green would say that a move which is proven to lose is good.
    is_lost = metric is Metric.VALUE and mark.verdict and mark.verdict.result < 0
    fill = faded(theme.muted, 0.3) if is_lost else heat_colour(metric, mark.heat, theme)
    draw_disc(painter, centre, radius, fill)
    if mark.is_choice:
        draw_disc(painter, centre, size * 0.45, None, ring_pen(mark.is_wrong, size * 0.04, theme))
    ink = INK if mark.heat > 0.62 and not is_lost else theme.muted if mark.is_unsure else theme.text
    offsets = (-0.09, 0.14) if len(mark.labels) == 2 and size >= _ROOM_FOR_TWO else (0.0,)
    for index, (label, offset) in enumerate(zip(mark.labels, offsets, strict=False)):
        share = (0.17 if index else 0.22 if offset else 0.27) * min(1.25, max(1, text_scale()))
        pixels = fitting_pixels(label, 1.7 * radius, size * share, is_bold=not index)
        draw_text(painter, cell.translated(0, offset * size), label, ink, pixels, bold=not index)


def ring_pen(is_wrong: bool, width: float, theme: Theme) -> QPen:
    """The pen for the ring around the agent's choice. A wrong choice has a broken one."""
    if is_wrong:
        return QPen(QColor(theme.loss), width, Qt.PenStyle.DotLine)
    return QPen(QColor(theme.text), width)


def heat_colour(metric: Metric, heat: float, theme: Theme) -> QColor:
    return faded(metric.colour(theme), 0.22 + 0.78 * heat)


def draw_small_legend(painter: QPainter, area: QRectF, text: str, theme: Theme) -> None:
    """Write one line at the bottom of `area`."""
    line = QRectF(area.left(), area.bottom() - 12, area.width(), 12)
    draw_text(painter, line, text, theme.muted, _SMALLEST_PIXELS)


def draw_legend(painter: QPainter, area: QRectF, heat: Heatmap, theme: Theme) -> None:
    unit, middle = area.height(), area.center()
    if unit < 1.3 * _SMALLEST_PIXELS:  # Under a small board only the words can be read.
        text = f"{tr(heat.metric).capitalize()}: {heat.cold_label} – {heat.hot_label}"
        draw_small_legend(painter, area, text, theme)
        return

    def label(text: str, left: float, width: float, align: Qt.AlignmentFlag) -> None:
        box = QRectF(middle.x() + left * unit, area.top(), width * unit, unit)
        draw_text(painter, box, text, theme.muted, unit * 0.5, align=align)

    label(
        f"{tr(heat.metric).capitalize()}   {heat.cold_label}", -8.6, 5, Qt.AlignmentFlag.AlignRight
    )
    for step in range(5):
        centre = middle + QPointF((step * 0.8 - 3.1) * unit, 0)
        colour = heat_colour(heat.metric, step / 4, theme)
        draw_disc(painter, centre, unit * (0.14 + 0.05 * step), colour)
    label(heat.hot_label, 0.7, 2.5, Qt.AlignmentFlag.AlignLeft)
    if not any(mark.is_choice for mark in heat.marks):
        return
    has_erred = any(mark.is_wrong for mark in heat.marks)
    ring = ring_pen(has_erred, unit * 0.08, theme)
    draw_disc(painter, middle + QPointF(3.6 * unit, 0), unit * 0.28, None, ring)
    label(
        tr("agent's wrong choice") if has_erred else tr("agent's choice"),
        4.2,
        6,
        Qt.AlignmentFlag.AlignLeft,
    )
