"""The `solver` of a debate: who wins after each pixel, if both sides then try every pixel."""

from collections.abc import Generator, Iterator, Sequence
from typing import Any

from agents.agent import Agent, Analysis, Candidate, Meter, Score, ScoreKind, SearchSettings
from agents.knowledge.debate.agents import wins_by
from agents.knowledge.debate.search import Search
from agents.search.solver.agent import SolverAgent
from engines.debate.digits import PLACES
from engines.debate.game import Debate
from engines.debate.position import DebatePosition
from engines.game import Move, Position, Verdict

_QUICK_PLIES = 4  # So many take a kernel some hundredths of a second at most.
_WINDOW = 1e-9  # Only the sign of a margin matters.


class DebateSolver(Agent):
    name, title = SolverAgent.name, SolverAgent.title
    description = "Proves who wins after each pixel. The first of six pixels takes some seconds."
    explanation = (
        "In a debate, a pixel wins if every reply loses. The solver tries the most promising "
        "replies first, and stops at the first that wins.",
    )
    needs = Debate
    settings_type = SearchSettings
    game: Debate

    def search(self, position: Position, moves: Sequence[Move], meter: Meter) -> Iterator[Analysis]:
        search = self._search(position)
        allowed = set(moves)
        found = dict[int, int]()
        pixels = search.promising_first()[0]
        search.values(pixels[:0], 1, 0)  # The kernel loads before the clock runs.
        meter.restart()
        order = [pixel for pixel in pixels.tolist() if pixel in allowed]
        nodes = 0

        def analysis() -> Analysis:
            ranked = sorted(order, key=lambda pixel: -found.get(pixel, 0))
            candidates = tuple(_candidate(p, found.get(p), search.player) for p in ranked)
            is_solved = len(found) == len(order)
            return Analysis(position, candidates, nodes, meter.seconds, is_solved=is_solved)

        def solve_all() -> Iterator[int]:
            for pixel in order:
                found[pixel] = 1 if (yield from self._wins(position, search, pixel)) else -1

        for more in solve_all():
            if meter.is_spent(nodes := nodes + more):
                break
            if meter.snapshot_is_due():
                yield analysis()
        yield analysis()

    def _wins(
        self, position: DebatePosition, search: Search, pixel: Any
    ) -> Generator[int, None, bool]:
        """Yields the nodes that it searches, a few at a time, so that the caller can give up."""
        if self.game.settings.pixels - len(position.shown) <= _QUICK_PLIES:
            before = search.nodes
            values = search.values([pixel], PLACES, 0, _WINDOW)[0]
            yield max(1, search.nodes - before)
            return wins_by(values[0], search.player == position.honest)
        after = self.game.step(position, pixel)
        replies = self._search(after)
        for reply in replies.promising_first()[0].tolist():
            if (yield from self._wins(after, replies, reply)):
                return False
        return True

    def _search(self, position: DebatePosition) -> Search:
        return Search(self.game.judge, position, self.game.settings.pixels)


def _candidate(pixel: int, result: int | None, player: int) -> Candidate:
    if result is None:
        return Candidate(pixel, None, (pixel,))
    score = Score(ScoreKind.EXACT, result, player)
    verdict = Verdict(result, score=result)
    return Candidate(pixel, score, (pixel,), verdict=verdict)
