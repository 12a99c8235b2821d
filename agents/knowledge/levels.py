"""The `level` agent: eight opponents for people. A weaker one looks less far and judges less well.

No level throws in a random move. Each takes a win that it sees, and avoids a loss that it sees.
"""

import time
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import replace
from functools import cached_property
from typing import Any, ClassVar, NamedTuple

import numpy as np

from agents.agent import Agent, Analysis, Budget, Candidate, Meter, ScoreKind
from agents.learning.agent import BestAgent
from agents.search.alphabeta.agent import AlphaBetaAgent
from agents.search.alphabeta.plain_agents import PlainAlphaBetaAgent
from agents.search.mcts.agent import MctsAgent
from agents.search.mcts.plain_agents import PlainMctsAgent
from agents.search.results import has_chance
from engines.board.game import BoardGame
from engines.game import Game, ListableGame, Move, Position, SolvableGame, Solver, Verdict
from engines.plain_game import PythonGame
from engines.support.settings import Settings, Value, setting
from engines.support.translation import tr, translatable
from engines.two_player import TwoPlayerGame

NAMES = (
    translatable("Beginner"),
    translatable("Novice"),
    translatable("Casual"),
    translatable("Club player"),
    translatable("Strong"),
    translatable("Expert"),
    translatable("Master"),
    translatable("Champion"),
)
TOP_LEVEL = len(NAMES)
MOST_SECONDS = 0.85  # for a move


class Look(NamedTuple):
    """One way of looking at a position: an agent and its settings."""

    agent: type[Agent]
    values: Mapping[str, Value] = {}


class Rung(NamedTuple):
    look: Look
    noise: float = 0.0  # in each score; for points, as a share of how far the scores differ
    glance: Look | None = None  # a shorter look, which it takes for this share of its moves:
    glances: float = 0.0
    proves: bool = False  # It asks the game's solver whether its choice holds.


def ahead(plies: float, noise: float = 0.0, **values: Value) -> Rung:
    """Alpha-beta. At 1.3 plies it looks two ahead for three moves in ten, and else one."""
    near, far = (Look(AlphaBetaAgent, {"depth": int(plies) + more, **values}) for more in (0, 1))
    return Rung(far, noise, near, 1 - plies % 1) if plies % 1 else Rung(near, noise)


def searching(simulations: int, noise: float = 0.0, proves: bool = False) -> Rung:
    return Rung(Look(BestAgent, {"simulations": simulations, "memory": 8}), noise, proves=proves)


class LevelSettings(Settings):
    n: int = setting(
        3, "From 1, a beginner, to 8, a champion.", 1, TOP_LEVEL, title="Sparring level"
    )


class LevelAgent(Agent):
    name = "level"
    title = "Sparring partner"
    description = "An opponent for people, at one of eight levels."
    explanation: ClassVar[Sequence[str]] = (
        "A weak level errs as a person does. It looks only a move or two ahead, and its opinion of "
        "each position is a little off. It never plays a random move, and never passes up a win "
        "that it has seen. The top levels search with the strongest model that there is.",
    )
    settings_type = LevelSettings
    needs: ClassVar[type] = TwoPlayerGame
    settings: LevelSettings
    ladder: ClassVar[Sequence[Rung]] = (
        *(
            ahead(plies, noise)
            for plies, noise in ((1, 1), (1.6, 0.7), (2, 0.4), (3, 0.3), (4, 0.1))
        ),
        searching(500),
        searching(3_000),
        searching(20_000, proves=True),
    )

    def __init__(self, game: Game[Any, Any], settings: Settings, rng: np.random.Generator) -> None:
        super().__init__(game, settings, rng)
        self.rung = rung = self.rungs()[self.settings.n - 1]
        self._agents = [self._made(look) for look in (rung.look, rung.glance) if look]

    @classmethod
    def can_play(cls, game: Game[Any, Any]) -> bool:
        return game.player_count == 2 and super().can_play(game)

    @classmethod
    def title_with(cls, values: Mapping[str, Any]) -> str:
        level = cls.read_settings(values).n
        return tr("Level {}: {}", level, tr(NAMES[level - 1]))

    def rungs(self) -> Sequence[Rung]:
        return self.ladder

    def warm_up(self) -> None:
        for agent in self._agents:
            agent.warm_up()
        super().warm_up()

    def search(self, position: Position, moves: Sequence[Move], meter: Meter) -> Iterator[Analysis]:
        agent = self._agents[self.rng.random() < self.rung.glances]
        seconds = min(MOST_SECONDS, meter.budget.seconds or MOST_SECONDS)
        found = self.look(agent, position, moves, seconds, meter)
        ranked = self._misjudged(found.candidates) if self.rung.noise else found.candidates
        if self.rung.proves and isinstance(self.game, SolvableGame):
            ranked = self._proven(position, ranked, seconds - found.seconds, meter)
        yield replace(found, candidates=ranked)

    def look(
        self, agent: Agent, position: Position, moves: Sequence[Move], seconds: float, meter: Meter
    ) -> Analysis:
        agent.rng = self.rng
        agent.forget()  # A tree that is kept would add to its strength.
        return agent.final_analysis(
            position, replace(agent.budget, seconds=seconds), meter.stop, moves, to_play=True
        )

    def _made(self, look: Look) -> Agent:
        return look.agent(self.game, look.agent.read_settings(look.values), self.rng)

    def _misjudged(self, candidates: Sequence[Candidate]) -> tuple[Candidate, ...]:
        """What it has seen to the end stays where it is."""
        guesses = [(c, c.score) for c in candidates if c.score and not _result(c)]
        is_points = any(score.kind is ScoreKind.POINTS for _, score in guesses)
        size = self.rung.noise * (np.std([s.value for _, s in guesses]) if is_points else 1)
        errors = self.rng.normal(0, size, len(guesses)).tolist()
        felt = sorted(
            (
                (score.value + error, each, score)
                for (each, score), error in zip(guesses, errors, strict=True)
            ),
            key=lambda entry: -entry[0],
        )
        ranked = (
            replace(each, score=replace(score, value=_bounded(value, score.kind)))
            for value, each, score in felt
        )
        return tuple(next(ranked) if c.score and not _result(c) else c for c in candidates)

    @cached_property
    def _solver(self) -> Solver:
        assert isinstance(self.game, SolvableGame)
        return self.game.solver()

    def _proven(
        self, position: Position, ranked: Sequence[Candidate], seconds: float, meter: Meter
    ) -> tuple[Candidate, ...]:
        """In the order of its liking, until a win is proven, which is quicker than scoring all."""
        checked = list(ranked)
        solver = self._solver
        deadline = time.perf_counter() + seconds
        for place, each in enumerate(ranked):
            work = solver.result(position, each.move)
            try:
                while (
                    not each.verdict and time.perf_counter() < deadline and not meter.stop.is_set()
                ):
                    next(work)
            except StopIteration as finished:
                checked[place] = replace(each, verdict=Verdict(finished.value))
            if _result(checked[place]) > 0:
                break
        return tuple(sorted(checked, key=lambda each: -_result(each)))


def _result(candidate: Candidate) -> int:
    return candidate.verdict.result if candidate.verdict else 0


def _bounded(value: float, kind: ScoreKind) -> float:
    return min(1.0, max(0.0, value)) if kind is ScoreKind.WIN_CHANCE else value


class PlainLevelAgent(LevelAgent):
    """Few plain games have a formula, so playouts choose among the moves that look safe."""

    needs: ClassVar[type] = PythonGame
    game: ListableGame[Any, Any]
    sight: ClassVar[type[Agent]] = PlainAlphaBetaAgent
    ladder: ClassVar[Sequence[Rung]] = tuple(Rung(Look(PlainMctsAgent)) for _ in NAMES)
    _PLIES = (1, 2, 2, 3, 4, 6, 10, 64)
    _PLAYOUTS = (2, 3, 8, 16, 40, 100, 250, 600)  # for each legal move
    _MOST_NODES = 20_000

    def look(
        self, agent: Agent, position: Position, moves: Sequence[Move], seconds: float, meter: Meter
    ) -> Analysis:
        level = self.settings.n - 1
        decided = list[Candidate]()
        if not has_chance(self.game):
            sight = self._made(Look(self.sight, {"depth": self._PLIES[level]}))
            seen = sight.final_analysis(
                position, Budget(self._MOST_NODES, seconds / 2), meter.stop, moves
            )
            if _result(seen.candidates[0]):
                return seen
            decided = [replace(c, score=None) for c in seen.candidates if _result(c)]
            moves = [c.move for c in seen.candidates if not _result(c)]
            seconds = seconds / 2
        agent.rng = self.rng
        budget = Budget(self._PLAYOUTS[level] * len(moves), seconds)
        agent.forget()
        found = agent.final_analysis(position, budget, meter.stop, moves, to_play=True)
        return replace(found, candidates=(*found.candidates, *decided))


class BoardLevelAgent(PlainLevelAgent):
    """The same with the compiled searches. The top levels use a model, where one ships."""

    needs = BoardGame
    sight = AlphaBetaAgent
    ladder = tuple(Rung(Look(kind, {"memory": 8})) for kind in [MctsAgent] * 6 + [BestAgent] * 2)
    _PLIES = (1, 2, 2, 3, 4, 4, 4, 6)
    _PLAYOUTS = (1, 2, 5, 12, 35, 100, 300, 3_000)
