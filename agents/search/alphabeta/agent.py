"""The `alphabeta` agent: one ply deeper at a time, with a full score for every move."""

from collections.abc import Iterator, Sequence
from typing import Any

import numpy as np

from agents.agent import (
    WIN_POINTS,
    Agent,
    Analysis,
    Candidate,
    Meter,
    Score,
    ScoreKind,
    SearchSettings,
)
from agents.models.evaluator import STATIC, Evaluator, new_scratch
from agents.models.store import find_search_model
from agents.search.alphabeta.compiled import (
    HORIZON_HITS,
    NODES,
    Stack,
    advance,
    begin,
    new_stack,
)
from engines.game import Game, Position, Verdict
from engines.support.errors import SettingError
from engines.support.settings import Settings, setting
from engines.two_player import TwoPlayerGame

_NODES_PER_SLICE = 20_000
MAX_DEPTH = 64


class AlphaBetaSettings(SearchSettings):
    depth: int = setting(6, "How many plies (single moves) to look ahead.", 1, MAX_DEPTH)
    model: str = setting(
        "", "Score with a model instead: td, alphazero, a model file or a run folder."
    )


class AlphaBetaAgent(Agent):
    name = "alphabeta"
    title = "Alpha-beta"
    description = "Looks a fixed depth ahead and scores the board with a hand-made formula."
    explanation = (
        "It tries every move, every reply and so on to a fixed depth, scores the boards there, "
        "and assumes that each side takes what is best for it. As soon as one reply shows a move "
        "to be worse than another already seen, the other replies are skipped. That changes no "
        "result and saves most of the work. It is blind to all that happens past its depth.",
    )
    settings_type = AlphaBetaSettings
    needs = TwoPlayerGame
    game: TwoPlayerGame[Any]
    settings: AlphaBetaSettings

    def __init__(self, game: Game[Any, Any], settings: Settings, rng: np.random.Generator) -> None:
        super().__init__(game, settings, rng)
        self.model = find_search_model(game, self.settings.model) if self.settings.model else None

    def search(self, position: Position, moves: Sequence[int], meter: Meter) -> Iterator[Analysis]:
        """Depth 1 always finishes; a deeper round that the budget cuts short is dropped."""
        compiled = self.model and self.model.compiled()
        if self.model and not compiled:
            raise SettingError("alphabeta cannot use a {} model; use mcts", self.model.network)
        rules = self.game.rules
        evaluator = compiled.evaluator if compiled else Evaluator(STATIC)
        scratch = new_scratch(rules, self.rng)
        stack = new_stack(rules, self.settings.depth)
        stack.states[0] = self.game.state(position)
        advance(stack, rules, evaluator, scratch, 1, 0)
        meter.restart()
        shuffled = self.rng.permutation(moves).tolist()  # Ties fall at random.
        player = self.game.player(position)
        ranked: list[Candidate] = []
        depth_reached = 0

        def snapshot() -> Analysis:
            nodes = int(stack.progress[NODES])
            return Analysis(position, tuple(ranked), nodes, meter.seconds, depth=depth_reached)

        for depth in range(1, self.settings.depth + 1):
            scored = []
            for move in shuffled:
                begin(stack, move)
                stack.progress[HORIZON_HITS] = 0
                finished = False
                while not finished:
                    nodes = int(stack.progress[NODES])
                    if ranked and meter.is_spent(nodes):
                        yield snapshot()
                        return
                    if ranked and meter.snapshot_is_due():
                        yield snapshot()
                    limit = max(1, min(_NODES_PER_SLICE // self.game.cost, meter.nodes_left(nodes)))
                    finished = advance(stack, rules, evaluator, scratch, depth, limit)
                scored.append((float(stack.frames["alpha"][0]), self._candidate(stack, player)))
            scored.sort(key=lambda pair: -pair[0])
            ranked = [candidate for _, candidate in scored]
            depth_reached = depth
            if all(candidate.verdict for candidate in ranked):
                break
        yield snapshot()

    def _candidate(self, stack: Stack, player: int) -> Candidate:
        points = float(stack.frames["alpha"][0]) + 0.0  # Adding zero turns -0.0 into 0.0.
        line = tuple(stack.lines[0, : stack.frames["line_length"][0]].tolist())
        verdict = None
        if (plies := WIN_POINTS - abs(points)) <= MAX_DEPTH:
            verdict = Verdict(1 if points > 0 else -1, moves=(int(plies) + 1) // 2)
        elif stack.progress[HORIZON_HITS] == 0:
            verdict = Verdict(0)
        score = Score(ScoreKind.POINTS, points, player)
        if self.model:
            score = Score(ScoreKind.WIN_CHANCE, (min(1, max(-1, points)) + 1) / 2, player)
        return Candidate(line[0], score, line, verdict=verdict)
