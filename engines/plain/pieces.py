"""The texts in a plain game's grid that stand for pieces of a colour."""

from collections.abc import Sequence

from engines.support.grids import DISCS

FIRST, SECOND = "first", "second"  # in place of a colour: that of a player
_OTHER_COLOURS = {"GREEN": "#3aa76d", "PURPLE": "#9a6fd8", "ORANGE": "#ef8f2b", "BROWN": "#9a6a43"}
_ALWAYS = {
    **{disc: _OTHER_COLOURS.get(name, name.lower()) for name, disc in DISCS.items()},
    **dict.fromkeys("●⬤■⬛♚♛♜♝♞♟⛂⛃", "black"),
    **dict.fromkeys("○◯□⬜♔♕♖♗♘♙⛀⛁", "white"),
    **dict.fromkeys("Xx", FIRST),
    **dict.fromkeys("Oo", SECOND),
}
# These are pieces only in a grid that holds nothing else.
_PAIRS = (
    {"B": "black", "W": "white", "b": "black", "w": "white"},
    {"R": "red", "Y": "yellow"},
    {"R": "red", "B": "blue"},
    {"1": FIRST, "-1": SECOND, "0": ""},
)
PLAIN_DISCS = {*DISCS.values(), *"●⬤■⬛○◯□⬜BWRY", "1", "-1"}  # They need no label on their disc.
_BLANKS = {"", ".", "·", "_"}


def bare(text: str) -> str:
    """Without spaces, and without the mark that asks for an emoji's colours."""
    text = text.strip(" \ufe0e\ufe0f")
    return "" if text in _BLANKS else text


def colours_in(grid: Sequence[Sequence[str]], has_two_players: bool) -> dict[str, str]:
    """The colour of each text in the grid.

    A text that stands for an empty cell has an empty colour.
    """
    texts = {bare(text) for row in grid for text in row} - {""}
    pair = next((pair for pair in _PAIRS if has_two_players and texts <= pair.keys()), {})
    return _ALWAYS | pair
