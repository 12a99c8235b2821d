"""The `perfect_clear` agent."""

from collections.abc import Iterator, Sequence
from contextlib import closing
from typing import Any

import numpy as np

from agents.agent import Agent, Analysis, Candidate, Meter, Score, ScoreKind, SearchSettings
from agents.jobs.pool import JobPool
from agents.knowledge.blocks.agents import HeuristicAgent
from agents.knowledge.blocks.perfect_clear.solver import (
    Clears,
    ClearSolver,
    pieces_needed,
    usable_pieces,
)
from agents.knowledge.blocks.perfect_clear.tiles import ROWS
from engines.blocks.board import BlocksPosition
from engines.blocks.game import Blocks
from engines.blocks.pieces import NO_SPIN, with_spin
from engines.blocks.placements import Well
from engines.game import Game
from engines.support.errors import SettingError
from engines.support.settings import Settings, Value
from engines.support.translation import counted, tr

_WORTH = 100  # points for a move that leads to one, so that giving it up is a blunder
_LOWEST_FIELD = ROWS + 2  # The spawn is then never blocked.


def finding_text(well: Well, view: BlocksPosition, found: Clears) -> str:
    """How many solutions there are, or why there is none."""
    needed = pieces_needed(well, view).values()
    known = len(usable_pieces(well, view))
    if found.count:
        text = counted(found.count, "solution")
        return text if found.is_complete else tr("{} so far", text)
    if len(view.rows) > ROWS:
        return tr("no perfect clear: the stack is more than four rows high")
    if not needed:
        return tr("no perfect clear: whole pieces cannot fill the empty cells of up to four rows")
    if known < min(needed):
        return tr(
            "a perfect clear takes {} pieces, but the queue and the hold show {}",
            min(needed),
            known,
        )
    if found.is_complete:
        return tr("no perfect clear with the known pieces")
    return tr("no perfect clear so far")


class PerfectClearAgent(Agent):
    name = "perfect_clear"
    title = "Perfect clear"
    description = "Finds every way to empty the field within four lines, with the known pieces."
    explanation = (
        "It first lists every way in which the known pieces can fill the empty cells, like a "
        "jigsaw. For each, it then looks for an order that the queue and the hold allow, in which "
        "every piece can reach its place. Nothing is estimated, so a move that it rules out "
        "cannot lead to a perfect clear. Such moves are ranked by the hand-set weights.",
    )
    settings_type = SearchSettings
    needs = Blocks
    game: Blocks

    def __init__(self, game: Game[Any, Any], settings: Settings, rng: np.random.Generator) -> None:
        if isinstance(game, Blocks) and not self.can_play(game):
            raise SettingError("perfect_clear needs {} rows or more, and no garbage", _LOWEST_FIELD)
        super().__init__(game, settings, rng)
        self._solver = ClearSolver(self.game.well)
        self._heuristic = HeuristicAgent(game, HeuristicAgent.settings_type(), rng)

    @classmethod
    def can_play(cls, game: Game[Any, Any]) -> bool:
        if not isinstance(game, Blocks):
            return False
        return game.well.height >= _LOWEST_FIELD and not game.well.garbage

    def search(
        self, position: BlocksPosition, moves: Sequence[int], meter: Meter
    ) -> Iterator[Analysis]:
        ranked = self._heuristic.final_analysis(position, moves=moves).candidates
        usual_order = sorted((each.move for each in ranked), key=lambda m: not position.is_known(m))
        self._solver.load()
        meter.restart()
        with closing(JobPool(self.workers)) as pool:
            for found in self._solver.solve(position, moves, pool):
                is_last = found.is_complete or meter.is_spent(found.tilings)
                if is_last or meter.snapshot_is_due():
                    yield self._analysis(position, usual_order, found, meter.seconds)
                if is_last:
                    return

    def _analysis(
        self, view: BlocksPosition, moves: Sequence[int], found: Clears, seconds: float
    ) -> Analysis:
        """Until the search is complete, a move without a solution has no score."""
        candidates = []
        for move in moves:
            line = found.by_first_move.get(with_spin(move, NO_SPIN), ())
            score = (
                Score(ScoreKind.POINTS, _WORTH if line else 0)
                if line or found.is_complete
                else None
            )
            details: dict[str, Value] = {"perfect_clear": bool(line)}
            candidates.append(Candidate(move, score, (move, *line[1:]), details=details))
        candidates.sort(key=lambda each: (not each.details["perfect_clear"], len(each.line)))
        return Analysis(
            view,
            tuple(candidates),
            found.tilings,
            seconds,
            {"solutions": found.count},
            is_solved=found.is_complete,
            note=finding_text(self.game.well, view, found),
        )
