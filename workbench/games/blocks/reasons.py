"""Why a move scores as it does: its features' points, added up by what a player aims for."""

from collections import defaultdict
from collections.abc import Mapping

from PySide6.QtCore import QRectF, Qt

from engines.blocks.features import feature_title
from engines.support.settings import Value
from engines.support.translation import tr, translatable
from workbench.games.blocks.sides import LINE, Column
from workbench.widgets.theme import faded

_AIMS = {
    translatable("Avoiding holes"): (
        "holes hole_depth rows_with_holes column_transitions overhangs highest_hole"
    ),
    translatable("Staying low"): (
        "landing_height summed_height greatest_height lowest_height raised_cells danger topped_out"
    ),
    translatable("Keeping it flat"): (
        "row_transitions wells diversity bumpiness steep_steps edge_height edge_heights "
        "level_pairs single_steps deep_well_cells"
    ),
    translatable("Clears and attack"): (
        "lines eroded_cells attack late_attack plain_clears mini_clears spin_clears "
        "back_to_back combo"
    ),
    translatable("Setting up T-spins"): (
        "wasted_ts notches notch_lines t_slots t_slot_lines t_slot_with_t triple_slots triple_lines"
    ),
    translatable("Setting up a tetris"): "tetris_rows",
    translatable("Holding a T or an I"): "held_t held_i",
    translatable("Digging"): (
        "garbage_cleared dug_out rows_over_hole_1 rows_over_hole_2 rows_over_hole_3 "
        "gaps_over_hole_1 gaps_over_hole_2 gaps_over_hole_3"
    ),
}
_AIM_OF = {name: aim for aim, names in _AIMS.items() for name in names.split()}
_MOST_REASONS = 5
_FIGURE, _LONGEST_BAR = 3.2, 6  # in heights of a letter


def reasons(details: Mapping[str, Value]) -> list[tuple[str, float]]:
    """Each aim with its points, the weightiest first. `effect/NAME` has a feature's points."""
    points = defaultdict[str, float](float)
    for key, value in details.items():
        kind, _, name = key.partition("/")
        if kind == "effect" and name and isinstance(value, int | float):
            points[tr(_AIM_OF[name]) if name in _AIM_OF else feature_title(name)] += value
    telling = [each for each in points.items() if round(each[1], 1)]
    return sorted(telling, key=lambda each: -abs(each[1]))[:_MOST_REASONS]


def draw_reasons(column: Column, details: Mapping[str, Value]) -> None:
    theme = column.theme
    em = column.em
    found = reasons(details)
    if not (found and column.has_room(3 * LINE)):
        return
    column.write(tr("Points beside an average move"), theme.muted)
    words = max(column.width_of(aim) for aim, _ in found)
    longest = min(_LONGEST_BAR * em, column.area.width() - words - (_FIGURE + 0.5) * em)
    for aim, points in found:
        if not column.has_room(LINE):
            return
        box = column.take(LINE)
        colour = theme.win if points > 0 else theme.loss
        column.put(box, aim, theme.text)
        box.setWidth(min(box.width(), words + _FIGURE * em))
        figure = f"{points:+.1f}" if abs(points) < 10 else f"{points:+.0f}"
        column.put(box, figure, colour, align=Qt.AlignmentFlag.AlignRight)
        length = max(0, longest) * abs(points / found[0][1])
        bar = QRectF(box.right() + em / 2, box.center().y() - 0.3 * em, length, 0.6 * em)
        column.painter.fillRect(bar, faded(colour, 0.85))
