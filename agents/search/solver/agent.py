"""The `solver` agent: the exact score of every move, from the game's own solver."""

from collections.abc import Iterator, Sequence
from dataclasses import replace
from functools import cached_property
from typing import Any

from agents.agent import Agent, Analysis, Budget, Candidate, Meter, Score, ScoreKind, SearchSettings
from engines.game import Move, Position, SolvableGame, Solver
from engines.support.settings import setting

# For verdicts beside another agent's analysis: on a large board the solver would never end.
VERDICT_BUDGET = Budget(seconds=60)


class SolverSettings(SearchSettings):
    book: bool = setting(True, "Use the opening book. Without, early positions take minutes.")


class SolverAgent(Agent):
    name = "solver"
    title = "Exact solver"
    description = "Searches to the end of the game: who wins with perfect play, and how soon."
    explanation = (
        "This is alpha-beta with no limit on depth, so its answer is the truth. It asks only "
        "yes-or-no questions, such as whether the score is at least 3, which are much cheaper "
        "than asking for the score. It remembers the positions that it has solved, and tries the "
        "moves that make most threats first.",
    )
    settings_type = SolverSettings
    needs = SolvableGame
    game: SolvableGame[Any, Any]
    settings: SolverSettings
    finds_lines = True  # They take longer than the verdicts do.

    @cached_property
    def _solver(self) -> Solver:
        return self.game.solver(self.settings.book)

    def forget(self) -> None:
        # What the table holds changes only how much a limited search gets done.
        if self.settings.simulations:
            self._solver.forget()

    def search(self, position: Position, moves: Sequence[Move], meter: Meter) -> Iterator[Analysis]:
        """Stopped early, it leaves the unsolved moves without a score, above the known losses."""
        solver = self._solver
        player = self.game.player(position)
        meter.restart()
        nodes_before = solver.nodes
        order = [move for move in solver.promising_first(position) if move in moves]
        found = {move: Candidate(move, None, (move,)) for move in order}

        def snapshot() -> Analysis:
            ranked = sorted(found.values(), key=lambda c: -c.score.value if c.score else 0.5)
            is_solved = all(candidate.verdict for candidate in ranked)
            nodes = solver.nodes - nodes_before
            return Analysis(position, tuple(ranked), nodes, meter.seconds, is_solved=is_solved)

        for move in order:
            work = solver.judge(position, move)
            while found[move].verdict is None:
                try:
                    next(work)
                except StopIteration as finished:
                    score = Score(ScoreKind.EXACT, finished.value.score, player)
                    found[move] = Candidate(move, score, (move,), verdict=finished.value)
                if meter.is_spent(solver.nodes - nodes_before):
                    yield snapshot()
                    return
                if meter.snapshot_is_due():
                    yield snapshot()
        for move, candidate in found.items() if self.finds_lines else ():
            if candidate.verdict and not meter.is_spent(solver.nodes - nodes_before):
                line = solver.best_line(position, move, candidate.verdict)
                found[move] = replace(candidate, line=tuple(line))
        yield snapshot()
