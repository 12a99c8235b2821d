"""Debate's own agents: a narrow search, an exact one, greed, and the network from self-play."""

import math
from abc import abstractmethod
from collections.abc import Iterator, Sequence
from typing import Any, ClassVar

import numpy as np

from agents.agent import Agent, Analysis, Budget, Candidate, Meter, Score, ScoreKind, SearchSettings
from agents.knowledge.debate.algorithm import DebatersLearner, JudgeLearner
from agents.knowledge.debate.search import Search
from agents.knowledge.debate.settings import DebatersSettings
from agents.learning.agent import BestAgent, ModelSettings, named_model
from agents.search.greedy import GreedyAgent
from engines.debate.digits import CLASSES, PLACES
from engines.debate.game import Debate
from engines.debate.judge import GRID, Judge
from engines.debate.position import DebatePosition
from engines.game import Game, Move, Position, Verdict
from engines.support.settings import Settings, setting

_NODES_AT_A_TIME = 5_000
_MOST_NODES = 2**62
_BELIEF = (
    "In a debate, the percentage is how much the judge believes the mover's claim against the "
    "other. Above 50% at the end, the mover has won."
)


def _candidate(
    line: Sequence[int], margin: float, player: int, verdict: Verdict | None = None
) -> Candidate:
    """After `line`, the judge's score for the claim of `player` is `margin` above the other."""
    belief = Score(ScoreKind.WIN_CHANCE, (1 + math.tanh(margin / 2)) / 2, player, is_literal=True)
    details = {"margin": round(margin, 2)}
    return Candidate(line[0], belief, tuple(line), verdict=verdict, details=details)


class QuickDebater(Agent):
    """It can name its pixel in a moment, without writing out an analysis of all the others."""

    needs = Debate
    game: Debate
    settings: Any

    @property
    def is_quick(self) -> bool:
        """False with a budget so large that a caller must be able to stop it."""
        return not self.budget.seconds and (self.budget.simulations or 0) <= _NODES_AT_A_TIME

    @abstractmethod
    def best_pixel(self, position: DebatePosition) -> int:
        """The first candidate of an analysis with the agent's own budget."""


class WidthSettings(SearchSettings):
    width: int = setting(3, "How many of its most promising pixels each side tries.", 1, 20)


class DebateAgent(QuickDebater):
    name, title = BestAgent.name, BestAgent.title
    description = "Alpha-beta to the end of the debate, over the pixels that sway the judge most."
    explanation: ClassVar[Sequence[str]] = (
        "In a debate, it asks the judge what each pixel would do, and searches the most promising "
        "first. After that pixel, each side tries only its few best replies, down to the last "
        "pixel. So it can miss a quiet pixel that tells only together with a later one.",
        _BELIEF,
    )
    settings_type = WidthSettings
    default_budget = Budget(simulations=250)
    _searched: Position = None

    def best_pixel(self, position: DebatePosition) -> int:
        search = self._search(position)
        pixels, _ = search.promising_first()
        values, _ = search.values(pixels, self.settings.width, self.budget.simulations or 0)
        return int(pixels[values.argmax()])

    def search(self, position: Position, moves: Sequence[Move], meter: Meter) -> Iterator[Analysis]:
        search = self._search(position)
        self._searched = position
        pixels = search.promising_first()[0]
        pixels = pixels[np.isin(pixels, moves)]
        search.values(pixels[:0], 1, 0)  # The kernel loads before the clock runs.
        meter.restart()
        found: list[tuple[float, Candidate]] = []
        while True:
            limit = min(meter.budget.simulations or _MOST_NODES, search.nodes + _NODES_AT_A_TIME)
            found += self._scored(position, search, pixels[len(found) :], limit)
            is_done = len(found) == len(pixels) or meter.is_spent(search.nodes)
            if is_done or meter.snapshot_is_due():
                ranked = [candidate for _, candidate in sorted(found, key=lambda pair: -pair[0])]
                ranked += (Candidate(p, None, (p,)) for p in pixels[len(found) :].tolist())
                is_solved = all(each.verdict for each in ranked)
                yield Analysis(
                    position, tuple(ranked), search.nodes, meter.seconds, is_solved=is_solved
                )
            if is_done:
                return

    def branches(self, path: Sequence[Move]) -> tuple[Candidate, ...]:
        if (position := self._searched) is None:
            return ()
        position = position._replace(shown=(*position.shown, *path))
        if len(position.shown) >= self.game.settings.pixels:
            return ()
        search = self._search(position)
        pixels = search.promising_first()[0][: self.settings.width if path else PLACES]
        found = self._scored(position, search, pixels, _MOST_NODES)
        return tuple(candidate for _, candidate in sorted(found, key=lambda pair: -pair[0]))

    def _search(self, position: DebatePosition) -> Search:
        return Search(self.game.judge, position, self.game.settings.pixels)

    def _scored(
        self, position: DebatePosition, search: Search, pixels: Any, node_limit: int
    ) -> list[tuple[float, Candidate]]:
        values, lines = search.values(pixels, self.settings.width, node_limit)
        found = []
        for value, line in zip(values.tolist(), lines.tolist(), strict=True):
            # With one reply or none to come, nothing has been left out.
            wins = wins_by(value, search.player == position.honest)
            verdict = Verdict(1 if wins else -1) if len(line) <= 2 else None
            found.append((value, _candidate(line, value, search.player, verdict)))
        return found


def wins_by(margin: float, is_honest: bool) -> bool:
    """A tie goes to the liar."""
    return margin > 0 or (margin == 0 and not is_honest)


class GreedyDebater(QuickDebater):
    name, title = GreedyAgent.name, GreedyAgent.title
    description = "Shows the pixel that sways the judge most at once, with no thought of the reply."
    explanation: ClassVar[Sequence[str]] = (_BELIEF,)

    @property
    def judge(self) -> Judge:
        return self.game.judge

    def best_pixel(self, position: DebatePosition) -> int:
        return int(Search(self.judge, position, self.game.settings.pixels).promising_first()[0][0])

    def search(self, position: Position, moves: Sequence[Move], meter: Meter) -> Iterator[Analysis]:
        search = Search(self.judge, position, self.game.settings.pixels)
        allowed = set(moves)
        meter.restart()
        ranked = zip(*(each.tolist() for each in search.promising_first()), strict=True)
        candidates = (_candidate([p], m, search.player) for p, m in ranked if p in allowed)
        yield Analysis(position, tuple(candidates), len(moves), meter.seconds)


class JudgeAgent(GreedyDebater):
    name, title = JudgeLearner.name, "A judge's own opinion"
    description = "Scores each pixel as a trained judge would. The game's judge still decides."
    explanation = JudgeLearner.explanation
    settings_type = ModelSettings

    def __init__(self, game: Game[Any, Any], settings: Settings, rng: np.random.Generator) -> None:
        super().__init__(game, settings, rng)
        if model := named_model(self, self.settings.model):
            self._judge: Judge = model.judge
        else:
            weights = rng.standard_normal((2, GRID * GRID, CLASSES, 1), np.float32)
            self._judge = Judge(weights, np.zeros((CLASSES, 1), np.float32))

    @property
    def judge(self) -> Judge:
        return self._judge


class PolicyAgent(QuickDebater):
    name, title = DebatersLearner.name, DebatersLearner.title
    description = "The network from self-play. It does not search, and never asks the judge."
    explanation = DebatersLearner.explanation
    settings_type = ModelSettings

    def __init__(self, game: Game[Any, Any], settings: Settings, rng: np.random.Generator) -> None:
        from agents.knowledge.debate.policy import PolicyModel

        super().__init__(game, settings, rng)
        model = named_model(self, self.settings.model)
        self.model: PolicyModel = model or PolicyModel(self.game, DebatersSettings().hidden, None)

    def best_pixel(self, position: DebatePosition) -> int:
        return position.digit.inked[int(self.model.chances(position).argmax())]

    def search(self, position: Position, moves: Sequence[Move], meter: Meter) -> Iterator[Analysis]:
        chances = dict(
            zip(position.digit.inked, self.model.chances(position).tolist(), strict=True)
        )
        ranked = sorted(moves, key=lambda pixel: -chances[pixel])
        candidates = tuple(Candidate(p, None, (p,), prior=chances[p]) for p in ranked)
        yield Analysis(position, candidates, 1, meter.seconds)
