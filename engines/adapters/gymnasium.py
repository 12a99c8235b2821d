"""A game as a Gymnasium environment."""

import pkgutil
from functools import partial
from typing import Any

import gymnasium
import numpy as np
from gymnasium.envs.registration import EnvSpec
from numpy.typing import NDArray

from engines.adapters.episode import Episode
from engines.game import FIRST_PLAYER
from engines.plain.checked import GameSource
from engines.support.errors import SettingError


class GymnasiumEnv(gymnasium.Env[NDArray[np.float32], np.int64]):
    """The learner has the first seat, unless `reset` is given `options={"player": -1}`.

    An action that the mask forbids ends the game, with the reward of its worst loss.
    """

    metadata = {"render_modes": ["ansi"], "render_fps": 2}  # noqa: RUF012

    def __init__(
        self, game: GameSource, opponent: str | None = None, render_mode: str | None = None
    ) -> None:
        self._episode = episode = Episode(game)
        self.game = episode.game
        self.render_mode = render_mode
        self._seat = FIRST_PLAYER
        if opponent and self.game.player_count == 1:
            raise SettingError("{} has one player, so there is no opponent", self.game.name)
        # Found by name: agents build on the engines, which import nothing of theirs.
        self._opponent = pkgutil.resolve_name("agents:make_agent")(self.game, opponent or "random")
        self.observation_space = episode.observation_space()
        self.action_space = gymnasium.spaces.Discrete(episode.action_count)
        again = partial(GymnasiumEnv, self.game, opponent)
        self.spec = EnvSpec("plyscope/Game-v0", again, kwargs={"render_mode": render_mode})

    def reset(
        self, *, seed: int | None = None, options: dict[str, Any] | None = None
    ) -> tuple[NDArray[np.float32], dict[str, Any]]:
        super().reset(seed=seed)
        self._seat = (options or {}).get("player", FIRST_PLAYER)
        if self._seat not in (1, -1)[: self.game.player_count]:
            raise SettingError("{} has no player {}", self.game.name, self._seat)
        self._opponent.rng = self.np_random
        self._opponent.forget()
        self._episode.begin(int(self.np_random.integers(2**31)))
        self._unpaid = self._let_opponent_move()
        return self._episode.observation(self._seat), {"action_mask": self._episode.mask()}

    def step(self, action: Any) -> tuple[NDArray[np.float32], float, bool, bool, dict[str, Any]]:
        episode = self._episode
        move = self._episode.actions().get(int(action))
        is_illegal = move is None and not episode.is_over
        reward = self._unpaid
        self._unpaid = 0.0
        if move is not None:
            reward += episode.play(move) + self._let_opponent_move()
        reward = episode.forfeit(self._seat) if is_illegal else self._seat * reward
        info = {"action_mask": episode.mask(), "illegal": is_illegal}
        return (
            episode.observation(self._seat),
            reward,
            episode.is_over or is_illegal,
            episode.is_cut_off,
            info,
        )

    def action_masks(self) -> NDArray[np.bool_]:
        return self._episode.mask().astype(bool)

    def render(self) -> Any:
        return self.game.presentation.diagram(self._episode.position) if self.render_mode else None

    def _let_opponent_move(self) -> float:
        episode, reward = self._episode, 0.0
        while (
            not (episode.is_over or episode.is_cut_off)
            and self.game.player(episode.position) != self._seat
        ):
            reward += episode.play(self._opponent.choose(episode.position))
        return reward
