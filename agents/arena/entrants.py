"""A match's agents, lent to the threads that play. One that keeps hanging is withdrawn."""

import hashlib
import threading
from collections import Counter
from collections.abc import Iterator, Mapping, Sequence
from contextlib import contextmanager
from pathlib import Path
from typing import Any

import psutil

from agents.agent import Agent
from agents.catalog import unlisted_agent
from agents.users.agent import UserAgent
from engines.game import Game
from engines.support.files import named_paths
from engines.support.settings import Value

MOVE_SECONDS = 10  # for a user's agent, unless it or the match has other seconds
# An entrant is withdrawn once it has lost its process so often, and in such a share of its games.
MOST_LOSSES, _LOSS_SHARE = 3, 1 / 3
_MOST_WAITING, _SPARE_BYTES = 48, 10**9  # processes between games; memory left for other programs


def entrant(
    game: Game[Any, Any], spec: str, seed: int, limits: Mapping[str, Value] | None = None
) -> Agent:
    """An agent for one of many games."""
    agent = unlisted_agent(game, spec, seed, limits or {})
    if isinstance(agent, UserAgent):
        agent.time_limit = MOVE_SECONDS
    agent.workers = 1  # The games are shared out, not the searches.
    return agent


class Entrants:
    """Any thread may call it. An agent that is in two games at once has a twin."""

    def __init__(self, game: Game[Any, Any], seed: int, limits: Mapping[str, Value]) -> None:
        self._game = game
        self._seed = seed
        self._limits = limits
        self.agents: list[Agent] = []
        self.named: dict[str, Path] = {}  # the files that a cluster would need
        self.withdrawn: set[int] = set()
        self._specs: list[str] = []
        self._idle: list[list[Agent]] = []
        self._waiting: set[UserAgent] = set()  # those that have a process, and are in no game
        self._games = Counter[int]()
        self._losses = Counter[int]()
        self._lock = threading.Lock()

    def make(self, spec: str) -> Agent:
        with named_paths() as named:
            agent = entrant(self._game, spec, self._seed, self._limits)
        self.named |= named
        self._rest(agent)
        return agent

    def add(self, spec: str, agent: Agent) -> None:
        self._specs.append(spec)
        self.agents.append(agent)
        self._idle.append([agent])

    @property
    def has_users(self) -> bool:
        return any(isinstance(agent, UserAgent) for agent in self.agents)

    def keys(self) -> list[int]:
        """A part of each one's seed, which does not depend on what other files take part."""
        keys = []
        seen = Counter[str]()
        for agent in self.agents:
            code = (
                f"{agent.fingerprint} {agent.own_values}"
                if isinstance(agent, UserAgent) and agent.file
                else ""
            )
            digest = hashlib.sha256(f"{code} {seen[code]}".encode()).digest()
            keys.append(int.from_bytes(digest[:4]) if code else seen[code])
            seen[code] += 1
        return keys

    @contextmanager
    def seated(self, line_up: Sequence[int]) -> Iterator[dict[int, Agent]]:
        agents = {index: self._lent(index) for index in line_up}
        try:
            yield agents
        finally:
            for index, agent in agents.items():
                self._rest(agent, index in self.withdrawn)
                self._idle[index].append(agent)

    def note_game(self, index: int, has_lost_its_process: bool) -> None:
        with self._lock:
            self._games[index] += 1
            self._losses[index] += has_lost_its_process
            if self._losses[index] >= max(MOST_LOSSES, _LOSS_SHARE * self._games[index]):
                self.withdrawn.add(index)

    def close(self) -> None:
        for agent in self._waiting:
            agent.hang_up()
        while self._waiting:
            self._waiting.pop().close()

    def _lent(self, index: int) -> Agent:
        with self._lock:
            agent = self._idle[index].pop() if self._idle[index] else None
        if not isinstance(first := self.agents[index], UserAgent):
            return agent or entrant(self._game, self._specs[index], self._seed)
        own = agent if isinstance(agent, UserAgent) else first.twin()
        self._waiting.discard(own)
        own.begin_afresh()
        return own

    def _rest(self, agent: Agent, is_done: bool = False) -> None:
        if isinstance(agent, UserAgent):
            is_crowded = len(self._waiting) >= _MOST_WAITING
            if is_done or is_crowded or psutil.virtual_memory().available < _SPARE_BYTES:
                agent.close()
            else:
                self._waiting.add(agent)
