"""The `rush` agent: a fixed attack that beats shallow search. It is a test, never a teacher."""

from collections.abc import Iterator, Sequence
from dataclasses import replace

from agents.agent import Analysis, Meter
from agents.search.greedy import GreedyAgent
from engines.burst.board import CELLS, DRAW_PLY, SIZE, BurstPosition
from engines.burst.game import Burst
from engines.game import FIRST_PLAYER
from engines.grid_game import read_cell
from engines.support.translation import tr

_RED_MOVES = "33 23 23 43 43 43 33 33 33 33 33 42 42 43 43 53 53 32 32 42 43 33 34"
_SCRIPT = [read_cell(move, SIZE, SIZE) for move in _RED_MOVES.split()]


class RushAgent(GreedyAgent):
    name = "rush"
    title = "Rush"
    description = "Builds a fixed overflow in 23 moves. Once that is upset, it plays greedily."
    needs = Burst
    _upset_at = DRAW_PLY  # the ply at which the script's move was not legal

    def forget(self) -> None:
        self._upset_at = DRAW_PLY

    def search(
        self, position: BurstPosition, moves: Sequence[int], meter: Meter
    ) -> Iterator[Analysis]:
        analysis = next(super().search(position, moves, meter))
        turn = position.ply // 2
        if position.ply <= self._upset_at and turn < len(_SCRIPT):
            # Blue's board is red's turned by 180°.
            move = _SCRIPT[turn] if position.player == FIRST_PLAYER else CELLS - 1 - _SCRIPT[turn]
            self._upset_at = DRAW_PLY if move in moves else position.ply
            ranked = (
                replace(each, details={"why": tr("the script")}) if each.move == move else each
                for each in sorted(analysis.candidates, key=lambda each: each.move != move)
            )
            analysis = replace(analysis, candidates=tuple(ranked))
        yield analysis
