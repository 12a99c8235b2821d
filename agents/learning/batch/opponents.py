"""Whom a learner trains against. Each kind of opponent is one small class."""

from abc import ABC, abstractmethod
from collections.abc import Sequence
from typing import TYPE_CHECKING, Any, Protocol, runtime_checkable

import numpy as np

from agents.agent import Agent
from agents.jobs.heartbeat import Heartbeat
from agents.learning.batch.batch import Indices, TurnBatch
from agents.learning.batch.compiled import CompiledBatch
from agents.learning.batch.settings import CURRICULUM, POOL, SELF, BatchSettings
from agents.learning.trainer import AgentMaker
from engines.compiled import Buffer
from engines.game import Game, Move
from engines.support.errors import SettingError, at_place
from engines.support.isolation.process import while_waiting
from engines.support.tensor_file import Tensors, prefixed, under
from engines.two_player import LineGame

if TYPE_CHECKING:  # Settings are checked without torch.
    from agents.models.network import Network

_GAMES_FOR_A_PROMOTION = 300


class Opponent(ABC):
    @abstractmethod
    def choose(
        self, batch: TurnBatch, games: Indices, rng: np.random.Generator
    ) -> Sequence[Move] | Indices: ...

    def end_step(self, number: int, points: float, games: float) -> dict[str, float]:
        """The learner has won so many points in so many games against it. Returns metrics."""
        return {}

    def begin(self) -> None:
        """The learner has been given its first weights."""

    def state(self) -> Tensors:
        return {}

    def restore(self, state: Tensors) -> None:
        pass


class AtRandom(Opponent):
    """What the `random` agent does, but in all the games at once."""

    def choose(
        self, batch: TurnBatch, games: Indices, rng: np.random.Generator
    ) -> Sequence[Move] | Indices:
        return batch.random_moves(games, rng)


@runtime_checkable
class BatchAgent(Protocol):
    """An agent that can move in many compiled games at once, which is far faster."""

    def choose_each(self, states: Buffer, legal: Buffer) -> Indices: ...


class Fixed(Opponent):
    noise = 0.0  # the chance of a random move in place of the agent's

    def __init__(self, agent: Agent, heartbeat: Heartbeat) -> None:
        self._agent = agent
        self._heartbeat = heartbeat

    def choose(
        self, batch: TurnBatch, games: Indices, rng: np.random.Generator
    ) -> Sequence[Move] | Indices:
        self._agent.rng = rng
        moves = list(batch.random_moves(games, rng))
        is_chosen = rng.random(len(games)) >= self.noise
        if isinstance(core := batch.core, CompiledBatch) and isinstance(self._agent, BatchAgent):
            chosen = self._agent.choose_each(core.states[games], core.legal[games])
            return np.where(is_chosen, chosen, np.array(moves))
        with while_waiting(self._heartbeat):  # A user's agent may hang.
            for row in np.flatnonzero(is_chosen).tolist():
                self._heartbeat()
                self._agent.forget()
                moves[row] = self._agent.choose(batch.position(int(games[row])))
        return moves


class Curriculum(Fixed):
    """One agent with ever less noise. The learner moves up once it scores well enough."""

    def __init__(self, agent: Agent, heartbeat: Heartbeat, settings: BatchSettings) -> None:
        super().__init__(agent, heartbeat)
        self._noises = settings.noises
        self._thresholds = settings.thresholds
        self._record = np.zeros(2)  # points and games, since the last look at them
        self._go_to(0)

    def _go_to(self, stage: int) -> None:
        self._stage = min(max(0, stage), len(self._noises) - 1)
        self.noise = self._noises[self._stage]

    def end_step(self, number: int, points: float, games: float) -> dict[str, float]:
        self._record = self._record + np.array([points, games])
        if self._record[1] >= _GAMES_FOR_A_PROMOTION:
            if self._record[0] / self._record[1] >= self._thresholds[self._stage]:
                self._go_to(self._stage + 1)
            self._record = np.zeros(2)
        return {"stage": self._stage + 1}

    def state(self) -> Tensors:
        return {"stage": np.array(self._stage), "record": self._record}

    def restore(self, state: Tensors) -> None:
        self._go_to(int(state["stage"]))
        self._record = state["record"].reshape(2)


class Pool(Opponent):
    """Frozen earlier selves, so that the learner must keep beating what it once beat."""

    def __init__(self, network: "Network", settings: BatchSettings) -> None:
        self._network = network
        self._settings = settings
        self.begin()

    def begin(self) -> None:
        self._members = [self._network.frozen()]

    def choose(self, batch: TurnBatch, games: Indices, rng: np.random.Generator) -> list[Move]:
        moves: dict[int, Move] = {}
        for place, member in enumerate(self._members):
            if len(own := games[games % len(self._members) == place]):
                inputs, legal, _ = batch.look(own)
                actions = member.legal_scores(inputs, legal).argmax(axis=1)
                moves.update(zip(own.tolist(), batch.moves_of(own, actions), strict=True))
        return [moves[game] for game in games.tolist()]

    def end_step(self, number: int, points: float, games: float) -> dict[str, float]:
        if number % self._settings.pool_every == 0:
            if len(self._members) >= self._settings.pool_size:
                self._members.pop(np.random.default_rng(number).integers(len(self._members)))
            self._members.append(self._network.frozen())
        return {}

    def state(self) -> Tensors:
        parts = (prefixed(str(n), member.weights()) for n, member in enumerate(self._members))
        return {name: tensor for part in parts for name, tensor in part.items()}

    def restore(self, state: Tensors) -> None:
        count = len({name.partition("/")[0] for name in state})
        self._members = [self._network.frozen(under(str(n), state)) for n in range(count)]


class Opponents:
    """All that the setting `opponent` names. None stands for the learner itself."""

    def __init__(
        self,
        game: Game[Any, Any],
        settings: BatchSettings,
        network: "Network",
        make_agent: AgentMaker,
        heartbeat: Heartbeat,
    ) -> None:
        def made(spec: str) -> Opponent | None:
            if spec == SELF:
                return None
            if spec == POOL:
                return Pool(network, settings)
            if spec == "random":
                return AtRandom()
            agent = make_agent(game, _agent_spec(game, spec), 0)
            agent.warm_up()
            if spec == CURRICULUM:
                return Curriculum(agent, heartbeat, settings)
            return Fixed(agent, heartbeat)

        different = list(dict.fromkeys(settings.opponents))
        self.each = [made(spec) for spec in different]
        self.draws = [different.index(spec) for spec in settings.opponents]

    def begin(self) -> None:
        for opponent in filter(None, self.each):
            opponent.begin()

    def state(self) -> Tensors:
        state: Tensors = {}
        for number, opponent in enumerate(self.each):
            state |= prefixed(f"opponent{number}", opponent.state() if opponent else {})
        return state

    def restore(self, state: Tensors) -> None:
        for number, opponent in enumerate(self.each):
            if opponent and (saved := under(f"opponent{number}", state)):
                opponent.restore(saved)


def _agent_spec(game: Game[Any, Any], spec: str) -> str:
    if spec != CURRICULUM:
        return spec
    return "rules" if isinstance(game, LineGame) else "greedy"


def agent_specs(game: Game[Any, Any], settings: BatchSettings) -> list[str]:
    """The agents among the opponents."""
    return [_agent_spec(game, spec) for spec in settings.opponents if spec not in (SELF, POOL)]


def check_opponents(game: Game[Any, Any], settings: BatchSettings, make_agent: AgentMaker) -> None:
    with at_place("opponent"):
        if game.player_count == 1 and set(settings.opponents) != {SELF}:
            raise SettingError("{} is a game for one player", game.name)
        for spec in dict.fromkeys(agent_specs(game, settings)):
            make_agent(game, spec, 0)
