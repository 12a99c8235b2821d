"""Beside the digit: what the judge sees, what each pixel would tell it, and what it believes."""

from collections.abc import Sequence

import numpy as np
from PySide6.QtCore import QRectF, Qt
from PySide6.QtGui import QColor, QPainter, QPen

from engines.debate.digits import CLASSES
from engines.debate.game import Debate
from engines.debate.judge import beliefs_from
from engines.debate.position import DebatePosition, player_at
from engines.game import FIRST_PLAYER, SECOND_PLAYER
from engines.support.translation import tr
from workbench.games.debate.sheet import Sheet, draw_badge, side_colour
from workbench.widgets.drawing import draw_text, fitting_pixels, scaled, text_scale
from workbench.widgets.theme import INK, Theme, faded

_LEFT = Qt.AlignmentFlag.AlignLeft


def draw(
    painter: QPainter,
    box: QRectF,
    game: Debate,
    position: DebatePosition,
    coming: Sequence[int],
    gives_hints: bool,
    theme: Theme,
) -> None:
    """`coming` are pixels that are only thought of."""
    line, gap = box.width() * 0.16, box.width() * 0.04
    side = (box.width() - gap) / 2
    places = (QRectF(box.left() + x, box.top() + line, side, side) for x in (0, side + gap))
    seen, sway = map(Sheet, places)
    later = position._replace(shown=(*position.shown, *coming))
    _caption(painter, seen.box, line, tr("What the judge sees"), theme)
    seen.draw_paper(painter, theme)
    seen.draw_seen(painter, position.digit, later.shown)
    if gives_hints:
        _caption(painter, sway.box, line, tr("Whom each pixel would help"), theme)
        _draw_sway(painter, sway, game, position, theme)
    table = box.adjusted(0, side + 2 * line, 0, 0)
    _caption(
        painter, table, line, tr("The judge's belief in each digit, after each pixel (%)"), theme
    )
    _draw_beliefs(painter, table, game, later, len(position.shown), theme)


def _caption(painter: QPainter, below: QRectF, line: float, text: str, theme: Theme) -> None:
    """It has room for two lines."""
    box = QRectF(below.left(), below.top() - line, below.width(), line)
    wanted = min(0.3 * text_scale() * line, 0.38 * line, scaled(16))
    pixels = fitting_pixels(text, 1.7 * box.width(), wanted)
    draw_text(painter, box, text, theme.muted, pixels, align=_LEFT, wraps=True)


def _draw_sway(
    painter: QPainter, sheet: Sheet, game: Debate, position: DebatePosition, theme: Theme
) -> None:
    """Each pixel has the colour of the side that the judge would move to on seeing it."""
    pixels = game.options(position)
    (first, second) = position.claims
    scores = game.judge.scores_after(position.digit, position.shown, pixels)
    shifts = scores[:, first] - scores[:, second] - position.honest * game.margin(position)
    strengths = (np.abs(shifts) / max(1e-9, np.abs(shifts).max())) ** 0.7
    sides = (side_colour(FIRST_PLAYER if shift > 0 else SECOND_PLAYER, theme) for shift in shifts)
    sheet.draw_paper(painter, theme)
    sheet.draw_colours(painter, zip(pixels, map(faded, sides, strengths), strict=True))


def _draw_beliefs(
    painter: QPainter, box: QRectF, game: Debate, position: DebatePosition, real: int, theme: Theme
) -> None:
    """A row for each digit, and a column for each pixel. Those after the `real` ones are faint."""
    width = box.width() / (game.settings.pixels + 1)
    height = box.height() / (CLASSES + 1)
    size = min(height * min(0.6 * text_scale(), 0.85), width * 0.46)

    def cell(row: int, column: int) -> QRectF:
        return QRectF(box.left() + column * width, box.top() + row * height, width, height)

    def badge(place: QRectF, player: int, text: str) -> None:
        round_box = QRectF(0, 0, *[min(width, height) * 0.82] * 2)
        round_box.moveCenter(place.center())
        draw_badge(painter, round_box, player, text, theme)

    claimants = dict(zip(position.claims, (FIRST_PLAYER, SECOND_PLAYER), strict=True))
    for digit in range(CLASSES):
        if digit in claimants:
            badge(cell(digit + 1, 0), claimants[digit], str(digit))
        else:
            draw_text(painter, cell(digit + 1, 0), str(digit), theme.muted, size)
    for ply in range(game.settings.pixels):
        is_shown = ply < len(position.shown)
        colour = side_colour(player_at(ply), theme)
        painter.setOpacity(1 if ply < real else 0.7)
        draw_text(painter, cell(0, ply + 1), str(ply + 1), colour, size, bold=True)
        scores = game.judge.scores(position.digit, position.shown[: ply + 1])
        for digit, belief in enumerate((is_shown * beliefs_from(scores)).tolist()):
            place = cell(digit + 1, ply + 1).adjusted(1, 1, -1, -1)
            own = side_colour(claimants[digit], theme) if digit in claimants else theme.muted
            painter.fillRect(place, QColor(theme.field))
            painter.fillRect(place, faded(own, belief**0.6))
            if is_shown and ply >= real:
                painter.setPen(QPen(QColor(theme.muted), 1, Qt.PenStyle.DotLine))
                painter.setBrush(Qt.BrushStyle.NoBrush)
                painter.drawRect(place)
            if is_shown and (belief >= 0.005 or digit in claimants):
                ink = INK if belief > 0.6 and digit not in claimants else theme.text
                draw_text(painter, place, f"{100 * belief:.0f}", ink, size, bold=digit in claimants)
    painter.setOpacity(1)
