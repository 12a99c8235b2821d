"""The race, one candidate's chances and equity, and what each roll is worth."""

from collections.abc import Mapping, Sequence
from functools import partial
from typing import Any

from PySide6.QtCore import QPointF, QRectF, Qt
from PySide6.QtGui import QColor, QPainter, QPen

from agents.agent import ScoreKind
from engines.backgammon.board import OFF, PLAYERS, pips, player_name, roll_text
from engines.backgammon.game import Backgammon
from engines.backgammon.presentation import CHANCES, CUBE_EQUITIES
from engines.game import FIRST_PLAYER
from engines.support.translation import tr
from workbench.games.backgammon import art
from workbench.games.backgammon.columns import cube_verdict, percent, terms_rows
from workbench.games.backgammon.layout import HEIGHT, PANEL_WIDTH, Layout
from workbench.games.heat import Mark
from workbench.games.painter import Scene
from workbench.widgets.drawing import draw_text
from workbench.widgets.theme import INK, Theme, faded

_LEFT, _RIGHT = Qt.AlignmentFlag.AlignLeft, Qt.AlignmentFlag.AlignRight
_LINE, _TEXT, _FACE, _FIGURE = 0.5, 0.33, 0.5, 1.45
_ROLL_CELL = (PANEL_WIDTH - _FACE) / 6
_ROLL_HEIGHT = 0.72
_ROLLS_TOP = HEIGHT - 1.1 - 6 * _ROLL_HEIGHT - _FACE - _LINE
_TERMS_TOP = 6 * _ROLL_HEIGHT + _FACE + _LINE + 0.18  # below the rolls
_WIDEST_SWING = 0.15  # The colours are at their strongest no sooner than this far from the mean.


class _Sheet:
    """Writes line after line down the panel."""

    def __init__(self, painter: QPainter, corner: QPointF, unit: float, theme: Theme) -> None:
        self.painter = painter
        self.theme = theme
        self.unit = unit
        self._corner = corner
        self.y = 0.0

    def box(self, x: float, width: float, height: float = _LINE) -> QRectF:
        unit = self.unit
        return QRectF(x * unit, self.y * unit, width * unit, height * unit).translated(self._corner)

    def write(
        self,
        text: str,
        x: float = 0,
        width: float = PANEL_WIDTH,
        align: Qt.AlignmentFlag = _LEFT,
        role: str = "text",
    ) -> None:
        """A text that is too long is made smaller."""
        box = self.box(x, width)
        pixels = _TEXT * self.unit
        is_bold = role == "bold"
        font = self.painter.font()
        font.setPixelSize(round(pixels))
        font.setBold(is_bold)
        self.painter.setFont(font)
        pixels *= min(
            1, 0.98 * box.width() / (self.painter.fontMetrics().horizontalAdvance(text) or 1)
        )
        colour = self.theme.muted if role == "muted" else self.theme.text
        draw_text(self.painter, box, text, colour, int(pixels + 0.3), is_bold, align)

    def row(self, name: str, cells: Sequence[str], role: str = "text") -> None:
        self.write(name, 0, PANEL_WIDTH - _FIGURE * len(cells), role="muted")
        for index, cell in enumerate(cells):
            self.write(cell, PANEL_WIDTH - _FIGURE * (len(cells) - index), _FIGURE, _RIGHT, role)
        self.y += _LINE


def draw(painter: QPainter, layout: Layout, game: Backgammon, scene: Scene, theme: Theme) -> None:
    """Beside the board, with each player at their own edge."""
    assert layout.panel
    corner = layout.panel.topLeft()
    unit = layout.unit
    sheet = _Sheet(painter, corner, unit, theme)
    for player in PLAYERS:
        sheet.y = HEIGHT - _LINE if (player == FIRST_PLAYER) != layout.is_turned else 0
        _draw_player(sheet, scene.position, player)
    sheet.y = HEIGHT - 2 * _LINE + 0.05
    sheet.write(game.presentation.match_status(scene.position), role="muted")
    sheet.y = 0.75
    if marks := _marks_with_chances(scene):
        rolls = _Sheet(painter, corner + QPointF(0, _ROLLS_TOP * unit), unit, theme)
        _draw_analysis(sheet, rolls, game, scene, marks)
    elif (last := scene.last_move) and last.move is not None and last.position.dice:
        caption = game.presentation.move_caption(last.position, last.move)
        sheet.write(f"{player_name(last.position.turn)} {caption}")


def draw_alone(
    painter: QPainter,
    corner: QPointF,
    unit: float,
    rolls_at: QPointF,
    game: Backgammon,
    scene: Scene,
    theme: Theme,
) -> None:
    """Draw the chances in a panel of their own.

    The grid of rolls is `rolls_at` units from the corner.
    """
    sheet = _Sheet(painter, corner, unit, theme)
    for player in PLAYERS:
        _draw_player(sheet, scene.position, player)
        sheet.y += _LINE + 0.05
    sheet.y += 0.2
    grid = _Sheet(painter, corner + rolls_at * unit, unit, theme)
    if marks := _marks_with_chances(scene):
        _draw_analysis(sheet, grid, game, scene, marks)
    elif scene.entry and scene.position.dice:
        hint = tr(
            "Drag a checker, or click it and then a lit point. A second click on it plays the "
            "higher die. Click the dice when you are done."
        )
        box = sheet.box(0, rolls_at.x() + PANEL_WIDTH, 4)
        draw_text(painter, box, hint, theme.muted, _TEXT * unit, align=_LEFT, wraps=True)
    if not (scene.is_draft or scene.position.points):
        grid.y, order = _TERMS_TOP, scene.position.mover  # The mover is first, as in the chances.
        grid.row("", [*map(player_name, PLAYERS)][::order], "muted")
        for name, cells in terms_rows(scene.position, game.settings.cube):
            grid.row(name, cells[::order])


def _marks_with_chances(scene: Scene) -> list[Mark]:
    marks = [m for m in scene.heat.marks if m.score] if scene.heat else []
    are_full = all(
        "win" in m.details and m.score.kind is ScoreKind.EQUITY for m in marks if m.score
    )
    return marks if are_full else []


def _draw_player(sheet: _Sheet, position: Any, player: int) -> None:
    own = position.side(player)
    lead = pips(position.side(-player)) - pips(position.side(player))
    art.draw_checker(sheet.painter, sheet.box(0, _LINE), player)
    sheet.write(player_name(player), 0.62, 1.4, role="bold" if player == position.turn else "text")
    race = tr("{} pips", pips(own)) + (f" ({-lead:+})" if lead else "")
    sheet.write(
        race + (tr(", {} off", own[OFF]) if own[OFF] else ""), 2, PANEL_WIDTH - 2, _RIGHT, "muted"
    )


def _draw_analysis(
    sheet: _Sheet, grid: _Sheet, game: Backgammon, scene: Scene, marks: Sequence[Mark]
) -> None:
    """Before a roll the marks are the rolls, and the one that is previewed has been thrown."""
    position = scene.position
    move = next(iter(scene.preview), None)
    is_roll = "play" in marks[0].details
    if is_roll:
        best = max(marks, key=lambda mark: mark.score.value if mark.score else 0)
        move = roll_text(position.dice) if position.dice else best.move
    shown = next((mark for mark in marks if mark.move == move), marks[0])
    _draw_candidate(sheet, shown, position, is_best_roll=is_roll and not position.dice)
    sheet.y += 0.15
    if "no_double" in shown.details:
        _draw_cube(sheet, game, shown.details, position)
    else:
        _draw_equity(sheet, game, shown, position)
    rolls = {name[5:]: float(v) for name, v in shown.details.items() if name.startswith("roll/")}
    if is_roll:
        rolls = {mark.move: mark.score.value for mark in marks if mark.score}
    if rolls:
        roller = -position.turn if position.dice and not is_roll else position.turn
        _draw_rolls(grid, rolls, roller, shown.move if is_roll else "")


def _draw_candidate(sheet: _Sheet, mark: Mark, position: Any, is_best_roll: bool) -> None:
    details, mover = mark.details, position.mover
    is_cube = "no_double" in details
    title = f"{mark.move}: {details['play']}" if "play" in details else mark.move
    title = tr("Best roll, {}", title) if is_best_roll else title
    sheet.write(cube_verdict(position, details) if is_cube else title, role="bold")
    sheet.y += _LINE + 0.1
    win, gammon, backgammon, lose_gammon, lose_backgammon = (float(details[n]) for n in CHANCES)
    _draw_bar(sheet, mover, (gammon, win, 1 - lose_gammon))
    sheet.row("", [player_name(mover), player_name(-mover)], "muted")
    for name, chances in (
        (tr("Win"), (win, 1 - win)),
        (tr("Gammon"), (gammon, lose_gammon)),
        (tr("Backgammon"), (backgammon, lose_backgammon)),
    ):
        sheet.row(name, [f"{chance:.1%}" for chance in chances])


def _draw_equity(sheet: _Sheet, game: Backgammon, mark: Mark, position: Any) -> None:
    assert mark.score is not None
    sheet.row(tr("Equity"), [str(mark.score)], "bold")
    chance = game.presentation.match_chance(position, mark.score.player, mark.score.value)
    if chance is not None:
        sheet.row(tr("Chance to win the match"), [percent(chance)])
    if mark.stderr is not None:
        sheet.row(tr("Standard error"), [f"±{mark.stderr:.3f}"])
    if loss := mark.details.get("loss"):
        sheet.row(tr("Loss"), [f"{loss:.3f}"])
    if "cubeless" in mark.details and chance is None:
        sheet.row(tr("Without the cube"), [f"{mark.details['cubeless']:+.3f}"])


def _draw_bar(sheet: _Sheet, mover: int, ends: Sequence[float]) -> None:
    """The mover's gammons and wins, and then the other side's wins and gammons."""
    shades = {FIRST_PLAYER: ("#ffffff", "#cfcabb"), -FIRST_PLAYER: ("#08090b", "#454a55")}
    colours = *shades[mover], *shades[-mover][::-1]
    for start, end, colour in zip((0, *ends), (*ends, 1), colours, strict=True):
        part = sheet.box(PANEL_WIDTH * start, PANEL_WIDTH * (end - start), 0.3)
        sheet.painter.fillRect(part, QColor(colour))
    sheet.painter.setPen(QPen(QColor(sheet.theme.muted), 1))
    sheet.painter.setBrush(Qt.BrushStyle.NoBrush)
    sheet.painter.drawRect(sheet.box(0, PANEL_WIDTH, 0.3))
    sheet.y += 0.42


def _draw_cube(sheet: _Sheet, game: Backgammon, details: Mapping[str, Any], position: Any) -> None:
    no_double, taken, dropped = (details[name] for name in CUBE_EQUITIES)
    beavered = details.get("double_beaver", taken)
    rows = {
        tr("No double"): no_double,
        tr("Double, beaver") if beavered < taken else tr("Double, take"): min(taken, beavered),
        tr("Double, drop"): dropped,
    }
    chance = partial(game.presentation.match_chance, position, position.turn)
    columns = 1 if chance(0) is None else 2
    title = tr("For {}", player_name(position.turn))
    sheet.row(title, [tr("Equity"), tr("Match")][:columns], "muted")
    right = max(no_double, min(taken, beavered, dropped))
    for name, equity in rows.items():
        cells = [f"{equity:+.3f}", percent(chance(equity))]
        sheet.row(name, cells[:columns], "bold" if equity == right else "text")


def _draw_rolls(sheet: _Sheet, rolls: Mapping[str, float], roller: int, ringed: str) -> None:
    """Blue is better for the roller than the mean of the rolls, and orange is worse."""
    painter = sheet.painter
    theme = sheet.theme
    faces = range(1, 7)
    values = {(a, b): rolls.get(roll_text((max(a, b), min(a, b)))) for a in faces for b in faces}
    known = [value for value in values.values() if value is not None] or [0.0]
    mean = sum(known) / len(known)
    swing = max(_WIDEST_SWING, *(abs(value - mean) for value in known))
    sheet.write(tr("{}'s next roll: {:+.2f} on average", player_name(roller), mean), role="muted")
    sheet.y += _LINE + 0.1
    for face in faces:
        left = _FACE + (face - 0.5) * _ROLL_CELL - 0.2
        art.draw_die(painter, sheet.box(left, 0.4, 0.4), face, roller)
    top = sheet.y + _FACE
    for (row, column), value in values.items():
        sheet.y = top + (row - 1) * _ROLL_HEIGHT
        if column == 1:
            art.draw_die(
                painter, sheet.box(0, 0.4, 0.4).translated(0, 0.16 * sheet.unit), row, roller
            )
        box = sheet.box(_FACE + (column - 1) * _ROLL_CELL, _ROLL_CELL, _ROLL_HEIGHT).adjusted(
            0.5, 0.5, -0.5, -0.5
        )
        painter.fillRect(box, QColor(theme.field))
        if value is None:
            continue
        share = (value - mean) / swing
        painter.fillRect(box, faded("#e69f00" if share < 0 else "#56b4e9", abs(share)))
        text = f"{round(value, 2) + 0.0:.2f}".replace("0.", ".")
        draw_text(painter, box, text, INK if abs(share) > 0.6 else theme.text, 0.28 * sheet.unit)
        if roll_text((max(row, column), min(row, column))) == ringed:
            painter.setPen(QPen(QColor(theme.text), 1.5))
            painter.setBrush(Qt.BrushStyle.NoBrush)
            painter.drawRect(box)
