"""A path in panels of one size: each stage on the board as it then is, and what comes of it."""

import math
from collections.abc import Sequence
from functools import lru_cache
from typing import NamedTuple

from PySide6.QtCore import QRectF
from PySide6.QtGui import QPainter

from engines.orbs.board import OrbPosition, Path, waves
from engines.orbs.game import Orbs
from engines.orbs.goals import Forming, Goal, formings, goal_title
from engines.orbs.legs import stages_of
from engines.support.translation import counted, tr
from workbench.games.orbs.tray import Tray
from workbench.widgets.drawing import Stamps, draw_text, fitting_pixels
from workbench.widgets.theme import INK, Theme, faded

_GAP = 0.08  # of a panel's width
_LINE = 1.5  # a title's height over the size of its letters
_VEIL = 0.36


class Panel(NamedTuple):
    board: OrbPosition
    titles: tuple[str, ...]  # The first that fits is used.
    stage: Path = ()
    number: int = 0  # the stage's, from 1
    formed: tuple[frozenset[int], ...] = ()  # the combos that complete goals


def forming_text(forming: Forming) -> str:
    title = goal_title(forming.goal)
    return tr("{}: after {}", title, counted(forming.wave, "fall")) if forming.wave else title


@lru_cache(maxsize=16)
def panels_of(
    game: Orbs, board: OrbPosition, path: Path, goals: tuple[Goal, ...] = ()
) -> tuple[Panel, ...]:
    """The stages, the board that they leave, and each later wave in which a goal forms."""
    panels = []
    stages = stages_of(board, path)
    cascades = game.settings.cascades
    for number, stage in enumerate(stages, start=1):
        titles = tr("Stage {} of {}", number, len(stages)), tr("Stage {}", number), str(number)
        panels.append(Panel(board, titles, stage, number))
        board = board.dragged(stage)
    combos = counted(game.tally(board).combos, "combo")
    panels.append(Panel(board, (tr("Let go: {}", combos), combos)))
    late = [each for each in formings(goals, board, cascades).values() if each.wave]
    for number, wave in enumerate(waves(board.orbs, cascades)):
        if own := [each for each in late if each.wave == number]:
            names = " · ".join(goal_title(e.goal) for e in own)
            falls = counted(number, "fall")
            titles = tr("{}: after {}", names, falls), tr("After {}", falls), falls
            formed = tuple(cells for each in own for cells in each.combos)
            panels.append(Panel(OrbPosition(wave.orbs), titles, formed=formed))
    return tuple(panels)


def boxes_of(area: QRectF, panels: Sequence[Panel], pixels: float) -> list[QRectF]:
    """Each board's, in as many rows as makes them largest. A title of `pixels` fits above each."""
    shape, title = panels[0].board, pixels * _LINE
    tall = shape.rows / shape.columns * (1 - _GAP)

    def width_with(columns: int) -> float:
        height = area.height() / math.ceil(len(panels) / columns) - title
        return max(1, min(area.width() / columns, height / (tall + _GAP / 2)))

    columns = max(range(1, len(panels) + 1), key=width_with)
    width = width_with(columns)
    left = area.center().x() - (columns - _GAP) / 2 * width
    height = width * (tall + _GAP / 2)
    first = QRectF(left, area.top() + title, width * (1 - _GAP), width * tall)
    places = (divmod(index, columns) for index in range(len(panels)))
    return [first.translated(column * width, row * (height + title)) for row, column in places]


def draw_panel(painter: QPainter, tray: Tray, game: Orbs, panel: Panel, veil: float = 0) -> None:
    tray.draw_orbs(painter, panel.board)
    painter.fillRect(tray.bounds, faded(INK, 0.0 if panel.formed else veil))
    if panel.stage:
        tray.draw_stage(painter, panel.stage, panel.number)
    elif panel.formed:
        tray.single_out(painter, panel.formed)
    else:
        tray.draw_combos(painter, panel.board, game.settings.cascades)


def draw_panels(
    painter: QPainter,
    area: QRectF,
    game: Orbs,
    panels: Sequence[Panel],
    pixels: float,
    stamps: Stamps,
    theme: Theme,
) -> None:
    """A path is clearer on dim orbs. But a large first stage is the board to find on the phone."""
    for panel, box in zip(panels, boxes_of(area, panels, pixels), strict=True):
        tray = Tray(box, panel.board, stamps)
        tray.draw_tiles(painter)
        draw_panel(painter, tray, game, panel, _VEIL if panel.number != 1 or tray.is_small else 0.0)
        above = QRectF(box.left(), box.top() - pixels * _LINE, box.width(), pixels * _LINE)
        sizes = {title: fitting_pixels(title, box.width(), pixels) for title in panel.titles}
        least = max(min(pixels, 11), 0.65 * pixels)
        title = next((each for each, size in sizes.items() if size >= least), panel.titles[-1])
        draw_text(painter, above, title, theme.text, sizes[title])
