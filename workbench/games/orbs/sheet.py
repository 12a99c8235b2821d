"""All that a player needs to drag a path, on one upright page."""

from PySide6.QtCore import QPointF, QRectF, QSize
from PySide6.QtGui import QColor, QPainter

from engines.orbs.allowance import allowance
from engines.orbs.board import OrbPosition, Path
from engines.orbs.game import Orbs
from engines.orbs.goals import Goal, goal_title, goals_met
from engines.orbs.legs import place_text
from engines.support.translation import tr
from workbench.games.orbs.stages import draw_panels, panels_of
from workbench.widgets.drawing import Stamps, draw_text, fitting_pixels
from workbench.widgets.theme import DARK, Theme

SHEET_SIZE = QSize(1080, 1920)  # a phone's screen
_GOALS_IN_A_LINE = 3


def _goal_lines(game: Orbs, board: OrbPosition, path: Path, goals: tuple[Goal, ...]) -> list[str]:
    met = goals_met(goals, board.dragged(path), game.settings.cascades)
    reasons = allowance(goals, board).reasons
    texts = [
        f"{'✓' if met[place] else '✗'} {goal_title(goal)}"
        + (tr(" (impossible)") if place in reasons and not met[place] else "")
        for place, goal in enumerate(goals)
    ]
    starts = range(0, len(texts), _GOALS_IN_A_LINE)
    return ["    ".join(texts[start : start + _GOALS_IN_A_LINE]) for start in starts]


def draw_sheet(
    painter: QPainter,
    area: QRectF,
    game: Orbs,
    board: OrbPosition,
    path: Path,
    goals: tuple[Goal, ...],
    theme: Theme,
) -> None:
    painter.setRenderHint(QPainter.RenderHint.Antialiasing)
    unit = area.width() / 100
    rest = area.adjusted(2 * unit, 3 * unit, -2 * unit, -2 * unit)
    lines = [
        (tr("Start at {}", place_text(board, path[0])), 5.0, True),
        (tr("Keep your thumb down until the last stage ends."), 3.0, False),
        (game.result_text(board, path), 3.6, False),
        *((line, 3.0, False) for line in _goal_lines(game, board, path, goals)),
    ]
    for text, size, is_bold in lines:
        band = QRectF(rest.left(), rest.top(), rest.width(), 1.6 * size * unit)
        pixels = fitting_pixels(text, 0.96 * band.width(), size * unit, is_bold)
        draw_text(painter, band, text, theme.text, pixels, is_bold)
        rest.setTop(band.bottom())
    rest.setTop(rest.top() + 2 * unit)
    panels = panels_of(game, board, path, goals)
    # In any theme, since the screenshot reader would take a bright gap for a column of orbs.
    ground = QRectF(QPointF(area.left(), rest.top() - unit), area.bottomRight())
    painter.fillRect(ground, QColor(DARK.window))
    draw_panels(painter, rest, game, panels, 3.8 * unit, Stamps(), DARK)
