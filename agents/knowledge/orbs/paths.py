"""What both solvers share: the puzzle as the kernels see it, and ranking the paths found."""

from collections.abc import Collection, Iterable, Sequence

import numpy as np

from agents.agent import Analysis, Candidate, Score, ScoreKind
from agents.knowledge.orbs.heuristic import FIRST_WAVE_ONLY, WITH_CASCADES, Puzzle
from engines.game import FIRST_PLAYER
from engines.orbs.bitboard import BITS, bit_numbers, colours_of
from engines.orbs.board import OrbPosition, Path, waves
from engines.orbs.game import Orbs
from engines.support.settings import Value
from engines.support.translation import tr


def favours_of(priority: Sequence[str]) -> dict[str, int]:
    """The last colour counts 1, the one before it 2, and so on."""
    return {orb: len(priority) - place for place, orb in enumerate(priority)}


def puzzle_of(
    board: OrbPosition,
    cascades: bool,
    diagonals: bool,
    avoid: Collection[int] = (),
    priority: Sequence[str] = (),
) -> Puzzle:
    bits = np.array(bit_numbers(board))
    neighbours = np.full((BITS, 8 if diagonals else 4), -1, np.int64)
    for index, bit in enumerate(bits):
        allowed = [cell for cell in board.neighbours(index, diagonals) if cell not in avoid]
        neighbours[bit, : len(allowed)] = bits[allowed]
    favours = np.array([0, *(favours_of(priority).get(orb, 0) for orb in colours_of(board))])
    weights = WITH_CASCADES if cascades else FIRST_WAVE_ONLY
    on_board = int((1 << bits).sum())
    return Puzzle(neighbours, on_board, favours, bool(priority), cascades, weights)


class Ranking:
    """The best path of each group, by favoured combos, combos, fewer steps and orbs cleared."""

    def __init__(
        self, game: Orbs, board: OrbPosition, priority: Sequence[str] = (), by_start: bool = True
    ) -> None:
        self._game, self._board, self._favours = game, board, favours_of(priority)
        self._by_start = by_start
        self._best: dict[int, tuple[tuple[int, int, int, int], Path]] = {}

    def offer(self, paths: Iterable[Path]) -> None:
        for path in paths:
            found = waves(self._board.dragged(path).orbs, self._game.settings.cascades)
            combos = [(wave.orbs[cells[0]], len(cells)) for wave in found for cells in wave.combos]
            favour = sum(self._favours.get(orb, 0) for orb, _ in combos)
            rank = favour, len(combos), 1 - len(path), sum(size for _, size in combos)
            group = path[0] if self._by_start else path[-1]
            if group not in self._best or rank > self._best[group][0]:
                self._best[group] = rank, path

    @property
    def steps_to_bound(self) -> int | None:
        ranks = (rank for rank, _ in self._best.values())
        return min((-rank[2] for rank in ranks if rank[1] == self._board.bound), default=None)

    def analysis(self, nodes: int, seconds: float, **details: int) -> Analysis:
        candidates = tuple(
            Candidate(
                path,
                Score(ScoreKind.COMBOS, combos, FIRST_PLAYER),
                (path,),
                details={"combos": combos, "steps": -fewer_steps, "cleared": cleared},
            )
            for (_, combos, fewer_steps, cleared), path in sorted(self._best.values(), reverse=True)
        )
        bound, at_bound = self._board.bound, self.steps_to_bound is not None
        note = (
            tr("reaches the bound of {}", bound)
            if at_bound
            else tr("short of the bound of {}", bound)
        )
        about: dict[str, Value] = {"bound": bound, "at_bound": at_bound, "note": note}
        return Analysis(self._board, candidates, nodes, seconds, {**details, **about})
