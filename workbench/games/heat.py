"""The heatmap: candidates turned into marks, and the legend that explains them."""

import math
from collections.abc import Mapping
from dataclasses import dataclass
from enum import StrEnum

from PySide6.QtCore import QPointF, QRectF, Qt
from PySide6.QtGui import QColor, QPainter, QPen

from agents.agent import Analysis, Candidate, Score, ScoreKind
from engines.game import Move, Verdict
from engines.support.settings import Value
from engines.support.translation import tr
from workbench.study.report import seen_by, short_count
from workbench.study.verdicts import is_wrong, shows_verdict
from workbench.widgets.drawing import draw_disc, draw_text
from workbench.widgets.theme import INK, Theme, faded

_LABELLED_HEAT = 0.2
_MOST_LABELS = 9
_FEW_VISITS = 1_000  # With more, the heat follows their logarithm.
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


@dataclass(frozen=True)
class Heatmap:
    metric: Metric
    marks: tuple[Mark, ...]
    cold_label: str
    hot_label: str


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


def heatmap(analysis: Analysis, metric: Metric, side: int | None = None) -> Heatmap | None:
    """The labels are for that `side`, but the heat is always the mover's liking."""
    candidates = analysis.candidates
    if not candidates:
        return None
    metric = shown_metric(analysis, metric)
    if metric is Metric.VALUE:
        heats, cold, hot = _value_heats(candidates)
        second_labels = [_effort(candidate) for candidate in candidates]
    else:
        amounts = _amounts(analysis, metric)
        most = max(amount or 0 for amount in amounts)
        # Either scale keeps the runners-up visible beside a move that has nearly everything.
        heats = [math.sqrt((amount or 0) / (most or 1)) for amount in amounts]
        if metric is Metric.VISITS and most > _FEW_VISITS:
            heats = [(math.log1p(amount or 0) / math.log1p(most)) ** 2 for amount in amounts]
        text = short_count if metric is Metric.VISITS else "{:.0%}".format
        cold, hot, second_labels = text(0), text(most), [text(amount or 0) for amount in amounts]
    threshold = max(_LABELLED_HEAT, sorted(heats)[-_MOST_LABELS:][0])
    marks, chosen = [], analysis.chosen.move
    for rank, (candidate, heat) in enumerate(
        zip(seen_by(analysis, side).candidates, heats, strict=True)
    ):
        labels = tuple(filter(None, (_short_score(candidate), second_labels[rank])))
        is_choice = candidate.move == chosen
        is_strong = rank == 0 or is_choice or heat >= threshold
        marks.append(
            Mark(
                candidate.move,
                heat,
                rank + 1,
                labels if is_strong else (),
                candidate.verdict,
                candidate.details,
                candidate.score,
                candidate.line,
                is_choice,
                is_choice and is_wrong(analysis),
                candidate.stderr,
            )
        )
    return Heatmap(metric, tuple(marks), cold, hot)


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
    score = candidate.score
    if candidate.verdict and shows_verdict(candidate):
        return str(Verdict(candidate.verdict.result))
    if score is None:
        return "?"
    if score.kind is ScoreKind.WIN_CHANCE:
        return f"{score.value:.0%}"
    return str(score)


def draw_mark(painter: QPainter, cell: QRectF, mark: Mark, metric: Metric, theme: Theme) -> None:
    size, centre = cell.width(), cell.center()
    radius = size * (0.29 + 0.07 * mark.heat if mark.labels else 0.08 + 0.16 * mark.heat)
    draw_disc(painter, centre, radius, heat_colour(metric, mark.heat, theme))
    if mark.is_choice:
        draw_disc(painter, centre, size * 0.42, None, ring_pen(mark.is_wrong, size * 0.04, theme))
    ink = INK if mark.heat > 0.55 else theme.text
    offsets = (-0.08, 0.12) if len(mark.labels) == 2 else (0.0,)
    for index, (label, offset) in enumerate(zip(mark.labels, offsets, strict=False)):
        box = cell.translated(0, offset * size)
        draw_text(painter, box, label, ink, size * (0.15 if index else 0.2), bold=not index)
    if mark.verdict and size >= 44 and str(mark.verdict) not in mark.labels:
        _draw_verdict(painter, cell, mark.verdict, theme)


def ring_pen(is_wrong: bool, width: float, theme: Theme) -> QPen:
    """For the ring around the agent's choice. A wrong choice has a broken one."""
    if is_wrong:
        return QPen(QColor(theme.loss), width, Qt.PenStyle.DotLine)
    return QPen(QColor(theme.text), width)


def _draw_verdict(painter: QPainter, cell: QRectF, verdict: Verdict, theme: Theme) -> None:
    size = min(cell.width(), 110)
    tag = QRectF(0, 0, size * 0.8, size * 0.2)
    tag.moveCenter(QPointF(cell.center().x(), cell.bottom() - cell.height() * 0.09))
    colour = theme.result_colour(verdict.result)
    painter.setPen(QPen(faded(colour, 0.7), 1))
    painter.setBrush(QColor(theme.panel))
    painter.drawRoundedRect(tag, tag.height() / 2, tag.height() / 2)
    draw_text(painter, tag, str(verdict), colour, size * 0.135, bold=verdict.result > 0)


def heat_colour(metric: Metric, heat: float, theme: Theme) -> QColor:
    return faded(metric.colour(theme), 0.22 + 0.78 * heat)


def draw_legend(painter: QPainter, area: QRectF, heat: Heatmap, theme: Theme) -> None:
    unit, middle = area.height(), area.center()
    if unit < 1.3 * _SMALLEST_PIXELS:  # Under a small board only the words can be read.
        text = f"{tr(heat.metric).capitalize()}: {heat.cold_label} – {heat.hot_label}"
        line = QRectF(area.left(), area.bottom() - 12, area.width(), 12)
        draw_text(painter, line, text, theme.muted, _SMALLEST_PIXELS)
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
    has_erred = any(mark.is_wrong for mark in heat.marks)
    ring = ring_pen(has_erred, unit * 0.08, theme)
    draw_disc(painter, middle + QPointF(3.6 * unit, 0), unit * 0.28, None, ring)
    label(
        tr("agent's wrong choice") if has_erred else tr("agent's choice"),
        4.2,
        6,
        Qt.AlignmentFlag.AlignLeft,
    )
