"""Between positions and the boards that the kernels work on."""

import threading
from functools import lru_cache

import numpy as np

from engines.backgammon.board import BAR, Dice
from engines.backgammon.kernels import BOARD_BYTES, HOP_BITS, OTHER, Plays, list_plays, new_plays
from engines.backgammon.plays import Hop, Sides, blots, play_text
from engines.compiled import Buffer

_GAP = (0,) * (OTHER - BAR - 1)
_THREAD = threading.local()


def board_of(sides: Sides) -> Buffer:
    return np.array((*sides[0], *_GAP, *sides[1], *_GAP), np.int8)


def sides_of(board: Buffer) -> Sides:
    places = board.tolist()
    return tuple(places[: BAR + 1]), tuple(places[OTHER : OTHER + BAR + 1])


def own_plays() -> Plays:
    """The calling thread's room for plays."""
    if not hasattr(_THREAD, "plays"):
        _THREAD.plays = new_plays()
    plays: Plays = _THREAD.plays
    return plays


@lru_cache(maxsize=5_000)
def _unpacked(hops: int) -> tuple[Hop, ...]:
    earlier, last = divmod(hops, 1 << HOP_BITS)
    return (*_unpacked(earlier), divmod(last, BOARD_BYTES // 2)) if hops else ()


def plays_with_boards(sides: Sides, dice: Dice) -> dict[str, Buffer]:
    """Each play's text, and the board that it leaves with the other side on roll."""
    plays = own_plays()
    targets = blots(sides[1])
    count = list_plays(board_of(sides), *dice, plays)
    texts = (play_text(_unpacked(hops), targets) for hops in plays.hops[:count].tolist())
    return dict(zip(texts, plays.boards[:count].copy(), strict=True))


def play_leading_to(sides: Sides, dice: Dice, board: Buffer) -> str:
    plays = plays_with_boards(sides, dice).items()
    return next(play for play, after in plays if after.tobytes() == board.tobytes())
