"""How training games begin: at random, or where the model has lost. And how much they differ."""

from collections import deque
from collections.abc import Hashable, Iterable, Sequence
from typing import Any

from agents.models.evaluator import Scratch
from engines.compiled import Buffer, kernel
from engines.game import Game, Move, replayed
from engines.random_bits import random_below
from engines.two_player import ONGOING, Rules, copy_state, play, safe_moves

OPENING_PLIES, RECENT_GAMES = 6, 100


@kernel
def play_opening(rules: Rules, scratch: Scratch, state: Buffer, plies: int, moves: Buffer) -> int:
    """Play up to `plies` random moves that do not decide the game. Returns how many it played."""
    for ply in range(plies):
        count = safe_moves(rules, state, scratch.moves)
        if count < 1:
            return ply
        moves[ply] = scratch.moves[random_below(scratch.random_state, count)]
        copy_state(rules, state, scratch.state)
        if play(rules, scratch.state, moves[ply]) != ONGOING:
            return ply
        copy_state(rules, scratch.state, state)
    return plies


class WeakSpots:
    """Games that the model has lost. A share of the training games begins somewhere in them."""

    def __init__(self) -> None:
        self.share = 0.0
        self.texts: Sequence[Sequence[str]] = ()
        self._lines: list[list[Move]] = []

    def use(self, game: Game[Any, Any], texts: Sequence[Sequence[str]], share: float) -> None:
        if texts != self.texts:
            lines = ([step.move for step in replayed(game, game.start(), t)][1:] for t in texts)
            self.texts = texts
            self._lines = [line for line in lines if line]
        self.share = share if self._lines else 0.0

    def start(self, fraction: float) -> Sequence[Move]:
        """The moves to the position that a random number from 0 to 1 picks."""
        place, rest = divmod(fraction * len(self._lines), 1)
        line = self._lines[int(place)]
        return line[: int(rest * len(line))]


class RecentOpenings:
    """Counts the different openings among the latest training games."""

    def __init__(self) -> None:
        self.latest = deque[Hashable](maxlen=RECENT_GAMES)

    def add(self, games: Iterable[Sequence[Move]]) -> None:
        self.latest.extend(tuple(moves[:OPENING_PLIES]) for moves in games)

    def metrics(self) -> dict[str, float]:
        is_full = len(self.latest) == RECENT_GAMES
        return {"openings": len(set(self.latest))} if is_full else {}
