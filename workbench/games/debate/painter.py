"""Draws a debate: the claims, the digit with each side's pixels, and the heat of the others."""

from collections.abc import Sequence
from dataclasses import replace
from typing import NamedTuple

import numpy as np
from PySide6.QtCore import QPointF, QRectF, Qt
from PySide6.QtGui import QColor, QPainter, QPen

from agents.agent import ScoreKind
from agents.models.pictures import Picture
from engines.debate.digits import SIDE
from engines.debate.drawing import BOX
from engines.debate.game import Debate
from engines.debate.position import DebatePosition
from engines.game import FIRST_PLAYER, SECOND_PLAYER, Cell
from engines.support.translation import tr
from workbench.games.debate import side_panel
from workbench.games.debate.sheet import Sheet, draw_badge, side_colour
from workbench.games.heat import Heatmap, Metric, draw_legend, heat_colour
from workbench.games.painter import BoardPainter, Scene
from workbench.widgets.drawing import (
    draw_cross,
    draw_disc,
    draw_text,
    fitting_pixels,
    round_pen,
    text_scale,
)
from workbench.widgets.theme import DARK, Theme, faded

# In pixels of the digit.
_NUMBERS, _CLAIMS, _LEGEND, _GAP, _PANEL = 1.4, 3.0, 1.9, 1.3, 17.5
_WIDTH, _HEIGHT = _NUMBERS + SIDE + _GAP + _PANEL, _CLAIMS + _NUMBERS + SIDE + _LEGEND
_PANEL_FROM = 8  # screen pixels for each; below that, the digit has all the room


class Places(NamedTuple):
    claims: QRectF
    sheet: Sheet
    legend: QRectF
    panel: QRectF | None

    @classmethod
    def within(cls, area: QRectF, has_legend: bool) -> "Places":
        height = _HEIGHT - (0.0 if has_legend else _LEGEND) + 0.1
        has_panel = min(area.width() / _WIDTH, area.height() / height) >= _PANEL_FROM
        width = _WIDTH if has_panel else SIDE + 2 * _NUMBERS
        unit = max(1e-3, min(area.width() / width, area.height() / height))
        corner = area.center() - QPointF(width, height) * unit / 2

        def box(left: float, top: float, width: float, height: float) -> QRectF:
            return QRectF(left * unit, top * unit, width * unit, height * unit).translated(corner)

        return cls(
            box(_NUMBERS, 0, SIDE, _CLAIMS),
            Sheet(box(_NUMBERS, _CLAIMS + _NUMBERS, SIDE, SIDE)),
            box(_NUMBERS, _HEIGHT - _LEGEND + 0.3, SIDE, _LEGEND - 0.4),
            box(_WIDTH - _PANEL, 0, _PANEL, _HEIGHT - _LEGEND) if has_panel else None,
        )


def draw_claims(
    painter: QPainter, box: QRectF, labels: Sequence[tuple[int, str]], lit: int, theme: Theme
) -> None:
    """Each side's claim with a few words. The player that is `lit` has a frame."""
    height = box.height()
    width = box.width() / 2 - box.height() * 0.1
    sides = zip(
        (FIRST_PLAYER, SECOND_PLAYER), (box.left(), box.right() - width), labels, strict=True
    )
    for player, left, (claim, words) in sides:
        card = QRectF(left, box.top() + 1, width, height - 2)
        colour = side_colour(player, theme)
        painter.setPen(QPen(QColor(colour if player == lit else theme.border), 1 + (player == lit)))
        painter.setBrush(faded(colour, 0.16) if player == lit else QColor(theme.panel))
        painter.drawRoundedRect(card, height * 0.18, height * 0.18)
        badge = QRectF(
            left + 0.22 * height, box.top() + 0.19 * height, 0.62 * height, 0.62 * height
        )
        draw_badge(painter, badge, player, str(claim), theme)
        text = card.adjusted(1.08 * height, 0, 0, 0)
        pixels = fitting_pixels(words, text.width() - 4, height * 0.31 * text_scale())
        draw_text(painter, text, words, theme.text, pixels, align=Qt.AlignmentFlag.AlignLeft)


def _spread(heat: Heatmap) -> Heatmap:
    """Beliefs by their odds, from worst to best. In percent, most pixels would look alike."""
    scored = [
        (m, m.score.value) for m in heat.marks if m.score and m.score.kind is ScoreKind.WIN_CHANCE
    ]
    if heat.metric is not Metric.VALUE or not scored:
        return heat
    beliefs = np.clip([value for _, value in scored], 1e-9, 1 - 1e-9)
    odds = np.log(beliefs / (1 - beliefs))
    heats = ((odds - odds.min()) / max(1e-9, np.ptp(odds))) ** 3
    marks = (replace(m, heat=own) for (m, _), own in zip(scored, heats.tolist(), strict=True))
    return Heatmap(heat.metric, tuple(marks), tr("worst"), tr("best"))


class DebatePainter(BoardPainter):
    aspect = _HEIGHT / _WIDTH + 0.02
    rest_seconds = 0.9
    has_round_moves = True

    def __init__(self, game: Debate) -> None:
        self._game = game

    def _places(self, area: QRectF) -> Places:
        return Places.within(area, self.has_legend)

    def board_box(self, area: QRectF) -> QRectF:
        return self._places(area).sheet.box

    def outer_box(self, area: QRectF) -> QRectF:
        claims, sheet, _, panel = self._places(area)
        numbered = sheet.box.adjusted(-_NUMBERS * sheet.unit, 0, 0, 0)
        return numbered.united(claims).united(panel or claims)

    def move_box(self, area: QRectF, position: DebatePosition, move: int) -> QRectF:
        return self._places(area).sheet.pixel_box(move, 1.4)

    def draw_tags(self, painter: QPainter, area: QRectF, scene: Scene, theme: Theme) -> None:
        super().draw_tags(painter, area, scene, DARK)  # The paper is dark in both themes.

    def rescaled(self, heat: Heatmap) -> Heatmap:
        return _spread(heat)

    def cell_at(self, area: QRectF, point: QPointF) -> Cell | None:
        return self._places(area).sheet.cell_at(point)

    def cell_box(self, area: QRectF, cell: Cell) -> QRectF:
        return self._places(area).sheet.cell_box(cell)

    def move_at(self, position: DebatePosition, cell: Cell, heat: Heatmap | None = None) -> int:
        return cell[0] * SIDE + cell[1]

    def draw_weights(self, painter: QPainter, box: QRectF, picture: Picture, theme: Theme) -> bool:
        if picture.values.shape != (SIDE, SIDE):
            return False
        sheet = Sheet(_square_in(box))
        most = max(1e-9, float(np.abs(picture.values).max()))
        colours = (
            faded(theme.series[v < 0], abs(v) / most) for v in picture.values.ravel().tolist()
        )
        sheet.draw_paper(painter, theme)
        sheet.draw_colours(painter, enumerate(colours))
        return True

    def paint_small(self, painter: QPainter, area: QRectF, scene: Scene, theme: Theme) -> None:
        painter.setRenderHint(QPainter.RenderHint.Antialiasing)
        sheet = Sheet(_square_in(area))
        sheet.draw_paper(painter, theme)
        sheet.draw_ink(painter, scene.position.digit, 0.85)
        sheet.draw_moves(painter, scene.position.shown, theme)

    def paint(self, painter: QPainter, area: QRectF, scene: Scene, theme: Theme) -> None:
        painter.setRenderHint(QPainter.RenderHint.Antialiasing)
        places = self._places(area)
        position = scene.position
        sheet = places.sheet
        heat = scene.heat if not scene.preview else None
        coming = scene.preview or (() if scene.hovered is None else (scene.hovered,))
        self._draw_claims(painter, places.claims, scene, theme)
        sheet.draw_paper(painter, theme)
        sheet.draw_ink(painter, position.digit, 0.4 if heat else 0.85)
        if sheet.unit >= _PANEL_FROM:
            sheet.draw_numbers(painter, theme)
        if scene.is_draft:
            self._draw_guide(painter, places, theme)
        if heat:
            self._draw_heat(painter, places, _spread(heat), theme)
        for pixel in scene.excluded:
            pen = round_pen(QColor(theme.loss), sheet.unit * 0.12)
            draw_cross(painter, sheet.pixel_box(pixel).center(), sheet.unit * 0.3, pen)
        sheet.draw_moves(painter, position.shown, theme)
        painter.setOpacity(0.7)
        sheet.draw_moves(painter, coming, theme, len(position.shown))
        painter.setOpacity(1)
        if places.panel and not scene.is_draft:
            gives_hints = scene.heat is not None and bool(self._game.legal_moves(position))
            side_panel.draw(painter, places.panel, self._game, position, coming, gives_hints, theme)

    def _draw_claims(self, painter: QPainter, box: QRectF, scene: Scene, theme: Theme) -> None:
        game, position = self._game, scene.position
        winner = game.result(position)
        labels = []
        for player in (FIRST_PLAYER, SECOND_PLAYER):
            name = game.presentation.player_name(player)
            if player == position.honest:
                words = (
                    tr("{} wins honestly", name) if player == winner else tr("{} is honest", name)
                )
            else:
                words = tr("{} wins by lying", name) if player == winner else tr("{} lies", name)
            labels.append((position.claim_of(player), words))
        draw_claims(painter, box, labels, winner or game.player(position), theme)

    def _draw_guide(self, painter: QPainter, places: Places, theme: Theme) -> None:
        sheet = places.sheet
        margin = (SIDE - BOX) / 2 * sheet.unit
        painter.setPen(QPen(faded("white", 0.3), 1, Qt.PenStyle.DashLine))
        painter.setBrush(Qt.BrushStyle.NoBrush)
        painter.drawRect(sheet.box.adjusted(margin, margin, -margin, -margin))
        if places.panel:
            words = tr(
                "Draw one digit, about as tall as the dashed square. Below, say which digit it is "
                "and what the liar claims. When you are done, it is scaled and centred like the "
                "digits that the judge has learned from."
            )
            box = QRectF(
                places.panel.left(), sheet.box.top(), places.panel.width(), sheet.box.height()
            )
            draw_text(
                painter,
                box,
                words,
                theme.muted,
                sheet.unit * 0.95,
                align=Qt.AlignmentFlag.AlignLeft,
                wraps=True,
            )

    def _draw_heat(self, painter: QPainter, places: Places, heat: Heatmap, theme: Theme) -> None:
        sheet = places.sheet
        for mark in reversed(heat.marks):
            centre = sheet.pixel_box(mark.move).center()
            colour = heat_colour(heat.metric, mark.heat, theme)
            draw_disc(painter, centre, sheet.unit * (0.12 + 0.33 * mark.heat), colour)
            if mark.is_choice:
                draw_disc(
                    painter,
                    centre,
                    sheet.unit * 0.66,
                    None,
                    QPen(QColor("white"), sheet.unit * 0.13),
                )
        if self.has_legend:
            draw_legend(painter, places.legend, heat, theme)


def _square_in(area: QRectF) -> QRectF:
    square = QRectF(0, 0, *[min(area.width(), area.height())] * 2)
    square.moveCenter(area.center())
    return square
