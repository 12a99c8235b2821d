"""Whom a two-player DQN trains against. Each kind is one small class."""

import copy
from abc import ABC, abstractmethod
from collections.abc import Callable
from typing import TYPE_CHECKING, Any

import numpy as np
from numpy.typing import NDArray

from agents.learning.dqn.board_settings import BoardDqnSettings
from agents.learning.dqn.game_batch import GameBatch, Indices
from agents.learning.trainer import AgentMaker, Context
from engines.support.errors import at_place
from engines.support.isolation.process import while_waiting
from engines.support.spec import split_outside_brackets, without_brackets
from engines.support.tensor_file import Tensors, prefixed, under
from engines.two_player import TwoPlayerGame

if TYPE_CHECKING:
    from torch import nn

SELF, POOL, CURRICULUM = "self", "pool", "curriculum"
_GAMES_FOR_A_PROMOTION = 300


class Opponent(ABC):
    is_the_learner = False

    @abstractmethod
    def choose(self, boards: GameBatch, games: Indices, rng: np.random.Generator) -> Indices: ...

    def note_scores(self, scores: NDArray[np.float64]) -> None:
        """The learner's scores, from 0 to 1, in games against this that have just ended."""

    def end_step(self, number: int, network: "nn.Module") -> dict[str, float]:
        return {}

    def state(self) -> Tensors:
        return {}

    def restore(self, state: Tensors) -> None:
        pass


class Mirror(Opponent):
    """Self-play: the learner moves for both sides, and learns from both."""

    is_the_learner = True

    def choose(self, boards: GameBatch, games: Indices, rng: np.random.Generator) -> Indices:
        raise AssertionError("in self-play, every turn is the learner's")


class Fixed(Opponent):
    def __init__(self, game: TwoPlayerGame[Any], spec: str, context: Context) -> None:
        self._agent, self._heartbeat = context.make_agent(game, spec, 0), context.heartbeat

    def choose(self, boards: GameBatch, games: Indices, rng: np.random.Generator) -> Indices:
        self._agent.rng, moves = rng, []
        for game in games.tolist():
            self._heartbeat()
            self._agent.forget()
            with while_waiting(self._heartbeat):  # A user's agent may hang.
                moves.append(self._agent.choose(boards.position(game)))
        return np.array(moves, np.int64)


class Curriculum(Opponent):
    """Rules agents with ever less noise. The learner moves up once it scores well enough."""

    def __init__(
        self, game: TwoPlayerGame[Any], settings: BoardDqnSettings, context: Context
    ) -> None:
        self._stages = [Fixed(game, f"rules:noise={n}", context) for n in settings.noises]
        self._thresholds, self._stage = settings.thresholds, 0
        self._record = np.zeros(2)  # points and games, since the last look at them

    def choose(self, boards: GameBatch, games: Indices, rng: np.random.Generator) -> Indices:
        return self._stages[self._stage].choose(boards, games, rng)

    def note_scores(self, scores: NDArray[np.float64]) -> None:
        self._record += (scores.sum(), len(scores))

    def end_step(self, number: int, network: "nn.Module") -> dict[str, float]:
        points, games = self._record
        if games >= _GAMES_FOR_A_PROMOTION:
            has_passed = points / games >= self._thresholds[self._stage]
            self._stage = min(self._stage + bool(has_passed), len(self._stages) - 1)
            self._record = np.zeros(2)
        return {"stage": self._stage + 1}

    def state(self) -> Tensors:
        return {"stage": np.array(self._stage), "record": self._record}

    def restore(self, state: Tensors) -> None:
        self._stage = min(max(0, int(state["stage"])), len(self._stages) - 1)
        self._record[:] = state["record"]


class Pool(Opponent):
    """Frozen earlier selves, so that the learner must keep beating what it once beat."""

    def __init__(self, network: "nn.Module", settings: BoardDqnSettings) -> None:
        self._members, self._settings = [copy.deepcopy(network)], settings

    def choose(self, boards: GameBatch, games: Indices, rng: np.random.Generator) -> Indices:
        from agents.learning.dqn.networks import q_values

        moves = np.zeros(len(games), np.int64)
        for place, member in enumerate(self._members):
            if (own := games % len(self._members) == place).any():
                moves[own] = q_values(member, boards.look(games[own])).argmax(axis=1)
        return moves

    def end_step(self, number: int, network: "nn.Module") -> dict[str, float]:
        if number % self._settings.pool_every == 0:
            if len(self._members) >= self._settings.pool_size:
                self._members.pop(np.random.default_rng(number).integers(len(self._members)))
            self._members.append(copy.deepcopy(network))
        return {}

    def state(self) -> Tensors:
        from agents.models.torch_support import tensors_of

        parts = (prefixed(str(n), tensors_of(member)) for n, member in enumerate(self._members))
        return {name: tensor for part in parts for name, tensor in part.items()}

    def restore(self, state: Tensors) -> None:
        from agents.models.torch_support import load_tensors

        count = len({name.partition("/")[0] for name in state})
        self._members = [copy.deepcopy(self._members[0]) for _ in range(count)]
        for number, member in enumerate(self._members):
            load_tensors(member, under(str(number), state))


def _specs(settings: BoardDqnSettings) -> list[str]:
    parts = split_outside_brackets(settings.opponent, "+")
    return [without_brackets(part.strip()) for part in parts] or [""]


def check_opponents(
    game: TwoPlayerGame[Any], settings: BoardDqnSettings, make_agent: AgentMaker
) -> None:
    with at_place("opponent"):
        for spec in set(_specs(settings)) - {SELF, POOL}:
            make_agent(game, "rules" if spec == CURRICULUM else spec, 0)


def opponents_of(
    game: TwoPlayerGame[Any], settings: BoardDqnSettings, network: "nn.Module", context: Context
) -> tuple[list[Opponent], list[int]]:
    """The different ones, and a list to draw from, which has each as often as it is named."""
    makers: dict[str, Callable[[], Opponent]] = {
        SELF: Mirror,
        POOL: lambda: Pool(network, settings),
        CURRICULUM: lambda: Curriculum(game, settings, context),
    }
    specs = _specs(settings)
    different = list(dict.fromkeys(specs))
    made = [makers[s]() if s in makers else Fixed(game, s, context) for s in different]
    return made, [different.index(spec) for spec in specs]
