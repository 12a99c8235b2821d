"""What a placement earns under `scoring=guideline`. The helpers here also run as plain Python."""

from typing import NamedTuple

from engines.blocks.pieces import NO_SPIN
from engines.compiled import helper
from engines.support.translation import tr, translatable

TETRIS = 4  # lines
# By the kind of spin, and then by the lines. Only a set-up field's full rows reach the repeats.
_POINTS = ((0, 100, 300, 500, 800), (100, 200, 400, 400, 400), (400, 800, 1200, 1600, 1600))
_ATTACK = ((0, 0, 1, 2, 4), (0, 0, 1, 1, 1), (0, 2, 4, 6, 6))
_PERFECT_POINTS, _PERFECT_BACK_TO_BACK, _PERFECT_ATTACK = (0, 800, 1200, 1800, 2000), 3200, 10
_COMBO_POINTS, _COMBO_ATTACK = 50, (0, 0, 1, 1, 2, 2, 3, 3, 4, 4, 4, 5)
_NAMES = (
    (
        "",
        translatable("single"),
        translatable("double"),
        translatable("triple"),
        translatable("tetris"),
    ),
    (
        translatable("T-spin mini"),
        translatable("T-spin mini single"),
        translatable("T-spin mini double"),
    ),
    (
        translatable("T-spin"),
        translatable("T-spin single"),
        translatable("T-spin double"),
        translatable("T-spin triple"),
    ),
)


class Clear(NamedTuple):
    """What one placement did, which may be nothing."""

    lines: int
    spin: int
    is_back_to_back: bool
    combo: int  # the clears just before it
    is_perfect: bool


@helper
def is_difficult(lines: int, spin: int) -> bool:
    return lines >= TETRIS or (lines > 0 and spin != NO_SPIN)


@helper
def clear_of(lines: int, spin: int, combo: int, back_to_back: bool, is_empty: bool) -> Clear:
    """`combo` and `back_to_back` are as they stood before the placement."""
    follows = back_to_back and is_difficult(lines, spin)
    return Clear(min(lines, TETRIS), spin, follows, combo if lines else 0, is_empty)


@helper
def streaks_after(clear: Clear, back_to_back: bool) -> tuple[int, bool]:
    """The combo, and whether the next difficult clear will be back-to-back."""
    if clear.lines:
        return clear.combo + 1, is_difficult(clear.lines, clear.spin)
    return 0, back_to_back


@helper
def plain_points(lines: int) -> int:
    """All that the classic scoring pays."""
    return _POINTS[NO_SPIN][min(lines, TETRIS)]


@helper
def points_of(clear: Clear) -> int:
    points = _POINTS[clear.spin][clear.lines] * (2 + clear.is_back_to_back) // 2
    if clear.is_perfect:
        is_best = clear.is_back_to_back and clear.lines == TETRIS
        points += _PERFECT_BACK_TO_BACK if is_best else _PERFECT_POINTS[clear.lines]
    return points + _COMBO_POINTS * clear.combo


@helper
def attack_of(clear: Clear) -> int:
    """The garbage lines that it would send to an opponent."""
    if clear.is_perfect:
        return _PERFECT_ATTACK
    for_combo = _COMBO_ATTACK[min(clear.combo, len(_COMBO_ATTACK) - 1)]
    return _ATTACK[clear.spin][clear.lines] + clear.is_back_to_back + for_combo


def kind_name(clear: Clear) -> str:
    """Name the kind of a clear, such as "T-spin double". Empty for a placement that did nothing."""
    names = _NAMES[clear.spin]
    return tr(names[min(clear.lines, len(names) - 1)]) if clear.lines or clear.spin else ""


def clear_name(clear: Clear) -> str:
    """Name a clear in full, such as "T-spin double, back-to-back"."""
    parts = (
        kind_name(clear),
        tr("back-to-back") if clear.is_back_to_back else "",
        tr("combo {}", clear.combo) if clear.combo > 0 else "",
        tr("perfect clear") if clear.is_perfect else "",
    )
    return ", ".join(filter(None, parts))
