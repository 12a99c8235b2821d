"""Endless puzzles: positions with a forced win in so many moves, and only one way to begin it."""

import threading
import time
from collections.abc import Iterator
from typing import Any, NamedTuple

from agents.agent import Agent, Analysis, Budget, Candidate
from agents.catalog import make_agent
from agents.search.results import has_chance, is_safe
from agents.search.solver.agent import SolverAgent
from agents.search.solver.plain_agent import TooLargeError, verdict_agent
from engines.game import MAX_RANDOM_PLIES, Game, ListableGame, Move, Position, SolvableGame
from engines.plain_game import PythonGame
from engines.support.errors import SettingError

MOST_MOVES = 10
_PATIENCE_SECONDS = 20
# A position that needs more is passed over. A game's own solver needs few nodes.
_EFFORT, _SOLVER_EFFORT = Budget(simulations=300_000), Budget(simulations=20_000)
_DECOYS = 3  # plausible wrong moves at least, where the game has so many, or a guess would do
_MISTAKES = 4  # that are tried in one position
_PLAYERS = "level:n=3"


class Puzzle(NamedTuple):
    position: Position
    solution: Move
    moves: int  # of the winner, the last one included


def has_puzzles(game: Game[Any, Any]) -> bool:
    """Without running a user's game, which may yet turn out to have chance."""
    return game.player_count == 2 and not (isinstance(game, PythonGame) and game.is_compiled)


class Prover:
    """The game's solver or, where there is none, alpha-beta as deep as the puzzle is long."""

    def __init__(self, game: Game[Any, Any], moves: int) -> None:
        self._game = game
        self._plies = 2 * moves - 1
        spec = verdict_agent(game)
        self._solver = make_agent(game, spec) if spec else None
        if isinstance(self._solver, SolverAgent):
            self._solver.finds_lines = False
        self._search = make_agent(game, f"alphabeta:depth={self._plies}", 0)

    def analysis(
        self, position: Position, budget: Budget, stop: threading.Event | None = None
    ) -> Analysis | None:
        """None unless every win within those moves is among its verdicts."""
        if self._solver:
            try:
                found = self._solver.final_analysis(position, budget, stop)
            except TooLargeError:
                self._solver = None
            else:
                return found if found.is_solved else None
        found = self._search.final_analysis(position, budget, stop)
        is_whole = found.depth == self._plies or all(c.verdict for c in found.candidates)
        return found if is_whole else None


def puzzles(
    game: Game[Any, Any], moves: int, seed: int | None = None, stop: threading.Event | None = None
) -> Iterator[Puzzle]:
    """All different. They come from the ends of games between two casual players."""
    if not (isinstance(game, ListableGame) and has_puzzles(game)) or has_chance(game):
        raise SettingError(
            "{} has no puzzles: they need two players, no chance and a solver", game.name
        )
    player = make_agent(game, _PLAYERS, seed)
    prover = Prover(game, moves)
    stop = stop or threading.Event()
    seen = set[Position]()
    player.warm_up()
    prover.analysis(game.start(), Budget(1))
    deadline = time.monotonic() + _PATIENCE_SECONDS
    while not stop.is_set():
        if time.monotonic() > deadline:
            raise SettingError(
                "{} seconds brought no new win in {} with one solution; try another length",
                _PATIENCE_SECONDS,
                moves,
            )
        ending = _a_game(game, player)[: -2 * moves - 8 : -1]
        if puzzle := next(
            filter(None, (_from(game, p, prover, moves, seen, stop) for p in ending)), None
        ):
            yield puzzle
            deadline = time.monotonic() + _PATIENCE_SECONDS


def _a_game(game: ListableGame[Any, Any], player: Agent) -> list[Position]:
    """Its positions but the last. The first two moves are random, so that games differ."""
    positions = [game.start()]
    while game.outcome(positions[-1]) is None and len(positions) < MAX_RANDOM_PLIES:
        legal = game.legal_moves(positions[-1])
        if len(positions) <= 2:
            move = legal[int(player.rng.integers(len(legal)))]
        else:
            move = player.choose(positions[-1])
        positions.append(game.step(positions[-1], move))
    return positions[:-1]


def _from(
    game: ListableGame[Any, Any],
    position: Position,
    prover: Prover,
    moves: int,
    seen: set[Position],
    stop: threading.Event,
) -> Puzzle | None:
    """Any move may be the mistake that allows the win. A longer win is played on until it fits."""
    effort = _SOLVER_EFFORT if isinstance(game, SolvableGame) else _EFFORT
    decoys = max(1, min(_DECOYS, len(game.legal_moves(game.start())) // 2))
    waiting = [position]
    while waiting:
        if (position := waiting.pop()) in seen:
            continue
        seen.add(position)
        if not (found := prover.analysis(position, effort, stop)):
            continue
        best, *others = found.candidates
        if best.verdict and best.verdict.result and (best.verdict.moves or 0) > moves:
            waiting.append(game.step(position, best.move))
        is_only = not any(c.verdict and c.verdict.result > 0 for c in others)
        # Where the other moves lose at once, as when a threat must be blocked, there is no choice.
        tempting = (c for c in others if moves == 1 or is_safe(game, position, c.move))
        if _ends_in(best, 1, moves) and is_only and len([*tempting]) >= decoys:
            return Puzzle(position, best.move, moves)
        mistakes = [c.move for c in found.candidates if _ends_in(c, -1, moves)]
        after = (game.step(position, move) for move in mistakes[:_MISTAKES])
        waiting += [each for each in after if game.outcome(each) is None]
    return None


def _ends_in(candidate: Candidate, result: int, moves: int) -> bool:
    verdict = candidate.verdict
    return verdict is not None and (verdict.result, verdict.moves) == (result, moves)
