"""A game as a PettingZoo environment, in which the players take turns."""

from typing import Any

import numpy as np
from gymnasium import spaces
from pettingzoo import AECEnv

from engines.adapters.episode import Episode
from engines.plain.checked import GameSource

_SIGNS = {"player_0": 1, "player_1": -1}


class PettingZooEnv(AECEnv):  # type: ignore[misc]
    """An action that the mask forbids ends the game, with the reward of its worst loss."""

    metadata = {"name": "plyscope_v0", "render_modes": ["ansi"], "is_parallelizable": False}  # noqa: RUF012

    def __init__(self, game: GameSource, render_mode: str | None = None) -> None:
        super().__init__()
        self._episode = episode = Episode(game)
        self.game = episode.game
        self.render_mode = render_mode
        self._rng = np.random.default_rng()
        self.possible_agents = list(_SIGNS)[: self.game.player_count]
        self.action_spaces = {
            name: spaces.Discrete(episode.action_count) for name in self.possible_agents
        }
        self.observation_spaces = {
            name: spaces.Dict(
                observation=episode.observation_space(),
                action_mask=spaces.Box(0, 1, (episode.action_count,), np.int8),
            )
            for name in self.possible_agents
        }

    def observation_space(self, agent: str) -> spaces.Dict:
        return self.observation_spaces[agent]

    def action_space(self, agent: str) -> Any:
        return self.action_spaces[agent]

    def reset(self, seed: int | None = None, options: dict[str, Any] | None = None) -> None:
        if seed is not None:
            self._rng = np.random.default_rng(seed)
        self._episode.begin(int(self._rng.integers(2**31)))
        self.agents = list(self.possible_agents)
        self._cumulative_rewards = dict.fromkeys(self.agents, 0.0)
        self.infos: dict[str, Any] = {name: {} for name in self.agents}
        self._report(0.0, is_forfeit=False)

    def observe(self, agent: str) -> dict[str, Any]:
        """The board as that agent sees it. Only the mask of the player to move has any moves."""
        mask = self._episode.mask() * np.int8(agent == self.agent_selection)
        return {"observation": self._episode.observation(_SIGNS[agent]), "action_mask": mask}

    def step(self, action: Any) -> None:
        mover = self.agent_selection
        if self.terminations[mover] or self.truncations[mover]:
            self._was_dead_step(action)
            return
        self._cumulative_rewards[mover] = 0.0
        if (move := self._episode.actions().get(int(action))) is None:
            self._report(_SIGNS[mover] * self._episode.forfeit(_SIGNS[mover]), is_forfeit=True)
        else:
            self._report(self._episode.play(move), is_forfeit=False)
        self._accumulate_rewards()

    def render(self) -> str | None:
        return self.game.presentation.diagram(self._episode.position) if self.render_mode else None

    def close(self) -> None:
        pass

    def _report(self, reward: float, is_forfeit: bool) -> None:
        episode = self._episode
        self.rewards = {name: _SIGNS[name] * reward for name in self.agents}
        self.terminations = dict.fromkeys(self.agents, episode.is_over or is_forfeit)
        self.truncations = dict.fromkeys(self.agents, episode.is_cut_off)
        self.agent_selection: str = self.agents[self.game.player(episode.position) < 0]
