"""What a player can tell of the pieces that come after the known ones."""

import math
from collections.abc import Iterator
from dataclasses import replace
from itertools import permutations, product
from random import Random
from typing import NamedTuple

from engines.blocks.board import BlocksPosition
from engines.blocks.pieces import PIECES, dealt_piece
from engines.blocks.placements import Well

_SIZE = len(PIECES)
_SEEDS_TRIED = 500  # Where the bags begin as the count says, one in 35 fits at worst.


class Bag(NamedTuple):
    """The next `left` pieces are different ones of `pool`, and then whole bags follow."""

    pool: str = PIECES
    left: int = _SIZE
    is_uniform: bool = False  # Every piece is drawn anew.

    def count(self, length: int) -> int:
        """How many queues of that length may follow. All are equally likely."""
        return math.prod(math.perm(len(pool), size) for pool, size in self._draws(length))

    def queues(self, length: int) -> Iterator[str]:
        orders = (map("".join, permutations(*draw)) for draw in self._draws(length))
        return map("".join, product(*orders))

    def draw(self, length: int, rng: Random) -> str:
        return "".join(piece for draw in self._draws(length) for piece in rng.sample(*draw))

    def _draws(self, length: int) -> Iterator[tuple[str, int]]:
        pool, left = self.pool, self.left
        while length > 0:
            yield pool, (size := 1 if self.is_uniform else min(left, length))
            pool = PIECES
            left = _SIZE
            length = length - size


def bag_after(well: Well, position: BlocksPosition, known: str) -> Bag:
    """`known` is the start of the position's queue. The count of pieces says where bags begin.

    If that puts a piece twice into one bag, the nearest beginning that does not is taken.
    """
    first = position.placed + bool(position.hold)
    for start in range(first, first + _SIZE if well.from_bags else first):
        in_bags = [((start + place) // _SIZE, piece) for place, piece in enumerate(known)]
        if len(set(in_bags)) < len(known):
            continue
        end = start + len(known)
        dealt = "".join(
            PIECES[dealt_piece(position.seed, i, True)] for i in range(end - end % _SIZE, end)
        )
        gone = known[max(0, len(known) - len(dealt)) :]
        if position.placed and dealt.endswith(gone):
            gone = dealt  # The game follows its seed, and its player has seen these.
        elif position.placed == 0 and len(gone) < len(dealt):
            gone += position.hold
        return Bag("".join(piece for piece in PIECES if piece not in gone), _SIZE - len(dealt))
    return Bag(is_uniform=True)


def fitting_seed(well: Well, position: BlocksPosition) -> int:
    """The first that goes on from the queue as its bag allows, or 0 if none does."""
    bag = bag_after(well, position, position.queue)
    known = len(position.queue)
    for seed in range(0 if bag.is_uniform else _SEEDS_TRIED):
        following = replace(position, seed=seed).upcoming(well, known + bag.left)[known:]
        if len(set(following) & set(bag.pool)) == bag.left:
            return seed
    return 0
