"""A path in stages side by side, each on the board as it then is, and the board that it leaves."""

from collections.abc import Sequence
from typing import NamedTuple

from PySide6.QtCore import QRectF, QSize, QSizeF
from PySide6.QtGui import QPainter

from engines.orbs.allowance import allowance
from engines.orbs.board import OrbPosition, Path
from engines.orbs.game import Orbs
from engines.orbs.goals import Goal, goals_met
from engines.orbs.legs import arrows_text, legs_of, stages_of
from engines.support.translation import counted, tr
from workbench.games.orbs.goal_art import goal_title
from workbench.games.orbs.tray import Tray
from workbench.widgets.drawing import Stamps, draw_text
from workbench.widgets.theme import INK, Theme, faded

SHEET_SIZE = QSize(1080, 1920)  # a phone's screen
_CAPTION, _GAP = 0.24, 0.05  # of a panel's width


class Panel(NamedTuple):
    board: OrbPosition
    before: Path  # the path so far
    stage: Path  # nothing for the result
    caption: str


def panels_of(game: Orbs, board: OrbPosition, path: Path) -> list[Panel]:
    panels, before = [], path[:1]
    for stage in stages_of(board, path):
        words = " ".join(map(str, legs_of(board, stage)))
        panels.append(Panel(board.dragged(before), before, stage, words))
        before += stage[1:]
    combos = counted(game.tally(board, path).combos, "combo")
    return [*panels, Panel(board.dragged(path), path, (), combos)]


def boxes_of(area: QRectF, panels: Sequence[Panel]) -> list[QRectF]:
    """In as many rows as makes them largest."""
    shape = panels[0].board
    tall = shape.rows / shape.columns * (1 - _GAP) + _CAPTION

    def width_with(columns: int) -> float:
        return min(area.width() / columns, area.height() / -(-len(panels) // columns) / tall)

    columns = max(range(1, len(panels) + 1), key=width_with)
    width = width_with(columns)
    first = QRectF(area.center().x() - columns / 2 * width, area.top(), width, width * tall)
    places = (divmod(index, columns) for index in range(len(panels)))
    return [first.translated(column * width, row * width * tall) for row, column in places]


def draw_panel(painter: QPainter, tray: Tray, game: Orbs, panel: Panel, veil: float = 0) -> None:
    if panel.stage:
        tray.draw_orbs(painter, panel.board)
        painter.fillRect(tray.bounds, faded(INK, veil))
        tray.draw_path(painter, panel.stage, panel.before, is_numbered=tray.size >= 19)
    else:
        tray.draw_result(painter, panel.board, game.settings.cascades)


def draw_panels(
    painter: QPainter,
    area: QRectF,
    game: Orbs,
    panels: Sequence[Panel],
    stamps: Stamps,
    theme: Theme,
) -> None:
    for panel, box in zip(panels, boxes_of(area, panels), strict=True):
        width, shape = box.width(), panel.board
        tray = Tray(
            box.adjusted(width * _GAP / 2, 0, -width * _GAP / 2, -width * _CAPTION), shape, stamps
        )
        tray.draw_tiles(painter)
        draw_panel(painter, tray, game, panel, veil=0.4)  # So small a path needs a calm ground.
        caption = QRectF(tray.bounds.bottomLeft(), QSizeF(tray.bounds.width(), width * _CAPTION))
        pixels = min(width * 0.095, 2.6 * width / max(1, len(panel.caption)))  # on two lines
        draw_text(painter, caption, panel.caption, theme.text, pixels, wraps=True)


def _goals_line(game: Orbs, board: OrbPosition, path: Path, goals: Sequence[Goal]) -> str:
    met, reasons = (
        goals_met(goals, board.dragged(path), game.settings.cascades),
        allowance(goals, board).reasons,
    )
    return "    ".join(
        f"{'✓' if met[place] else '✗'} {goal_title(goal)}"
        + tr(" (impossible)") * (place in reasons)
        for place, goal in enumerate(goals)
    )


def draw_sheet(
    painter: QPainter,
    area: QRectF,
    game: Orbs,
    board: OrbPosition,
    path: Path,
    goals: Sequence[Goal],
    theme: Theme,
) -> None:
    """All that a player needs, on one upright page. The first stage is the largest."""
    painter.setRenderHint(QPainter.RenderHint.Antialiasing)
    unit, (first, *others) = area.width() / 100, panels_of(game, board, path)

    def band(top: float, height: float) -> QRectF:
        return QRectF(area.left() + 4 * unit, area.top() + top * unit, 92 * unit, height * unit)

    arrows = arrows_text(board, path)
    title, met = band(1, 6 if goals else 9), _goals_line(game, board, path, goals)
    draw_text(painter, title, game.result_text(board, path), theme.text, 3.7 * unit, bold=True)
    draw_text(painter, band(6.5, 5), met, theme.text, min(3, 160 / (len(met) + 1)) * unit)
    draw_text(
        painter,
        band(11, 12.5),
        arrows,
        theme.text,
        min(4.0, 30 / len(arrows) ** 0.5) * unit,
        wraps=True,
    )
    tray = Tray(band(24, 72), board, Stamps())
    tray.draw_tiles(painter)
    tray.draw_orbs(painter, board)
    tray.draw_path(painter, first.stage)
    draw_text(painter, band(96, 7), first.caption, theme.text, 4.2 * unit)
    draw_panels(painter, band(106, area.height() / unit - 108), game, others, Stamps(), theme)
