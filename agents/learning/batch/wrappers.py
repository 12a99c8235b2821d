"""What can be put around a batch: opponents, shaping and mirroring."""

from collections.abc import Sequence
from typing import Any

import numpy as np

from agents.learning.batch.batch import Indices, Seen, Step, TurnBatch, Wrapper
from agents.learning.batch.opponents import Opponents
from agents.learning.batch.settings import BoardBatchSettings
from agents.models.board_observer import BoardObserver
from engines.game import FIRST_PLAYER, SECOND_PLAYER, Move
from engines.support.errors import SettingError
from engines.support.tensor_file import Tensors
from engines.two_player import LineGame

_SEATS = {"first": [FIRST_PLAYER], "second": [SECOND_PLAYER], "both": [FIRST_PLAYER, SECOND_PLAYER]}
_ATTEMPTS = 1_000


class Against(Wrapper):
    """Each game draws an opponent, who replies until it is the learner's turn again.

    The learner's reward includes what came of the replies, so a loss reaches the move that
    allowed it.
    """

    def __init__(self, inner: TurnBatch, opponents: Opponents, seat: str) -> None:
        super().__init__(inner)
        self._opponents = opponents
        self._seats = _SEATS[seat]
        self._is_self = np.array([each is None for each in opponents.each])
        self._rivals = np.zeros(self.count, np.int64)  # each game's opponent

    def deal(self, games: Indices, rng: np.random.Generator) -> None:
        """A game may end before the learner's first turn. It is then dealt again."""
        for _ in range(_ATTEMPTS):
            self.inner.deal(games, rng)
            self._rivals[games] = rng.choice(self._opponents.draws, len(games))
            step = Step(np.zeros(len(games), np.float32), *np.zeros((2, len(games)), bool))
            self._reply(games, rng.choice(self._seats, len(games)), step, rng)
            if not len(games := games[step.is_over]):
                return
        raise SettingError("in that seat, the game ends before the learner has had a turn")

    def play(
        self, games: Indices, moves: Sequence[Move] | Indices, rng: np.random.Generator
    ) -> Step:
        seats = self.players(games)
        step = self.inner.play(games, moves, rng)
        self._reply(games, seats, step, rng)
        rivals = self._rivals[games]
        scores = (np.sign(step.rewards) + 1) / 2
        scores[self._is_self[rivals]] = 0.5
        for number in np.unique(rivals[step.is_over]).tolist():
            own = step.is_over & (rivals == number)
            self.counts[f"points {number}"] += float(scores[own].sum())
            self.counts[f"games {number}"] += int(own.sum())
        return step

    def _reply(self, games: Indices, seats: Indices, step: Step, rng: np.random.Generator) -> None:
        """Adds the replies to `step`. An opponent may move several times in a row."""
        for number, opponent in enumerate(self._opponents.each):
            rows = np.flatnonzero(self._rivals[games] == number)
            while opponent and len(rows := rows[~step.is_over[rows]]):
                if not len(rows := rows[self.players(games[rows]) != seats[rows]]):
                    break
                moves = opponent.choose(self.inner, games[rows], rng)
                reply = self.inner.play(games[rows], moves, rng)
                step.rewards[rows] -= reply.rewards
                step.ended[rows] = reply.ended
                step.cut_off[rows] = reply.cut_off

    def is_self_play(self, games: Indices) -> Any:
        return self._is_self[self._rivals[games]]

    def metrics(self, number: int) -> dict[str, float]:
        metrics = super().metrics(number)
        all_points = 0.0
        all_games = 0.0
        for place, opponent in enumerate(self._opponents.each):
            points, games = self.counts[f"points {place}"], self.counts[f"games {place}"]
            metrics |= opponent.end_step(number, points, games) if opponent else {}
            all_points, all_games = all_points + points, all_games + games
        return metrics | ({"training_score": all_points / all_games} if all_games else {})

    def state(self) -> Tensors:
        return super().state() | {"rivals": self._rivals}

    def restore(self, state: Tensors) -> None:
        """The run may have had other opponents until now."""
        super().restore(state)
        self._rivals[:] = state.get("rivals", 0) % len(self._opponents.each)


class Shaped(Wrapper):
    """Pays the learner for threats and blocks, beside the result of the game."""

    def __init__(self, inner: TurnBatch, game: LineGame[Any], settings: BoardBatchSettings) -> None:
        super().__init__(inner)
        self._game = game
        self._settings = settings

    def play(
        self, games: Indices, moves: Sequence[Move] | Indices, rng: np.random.Generator
    ) -> Step:
        bonus = np.array([*map(self._bonus, games.tolist(), moves)], np.float32)
        is_self_play = self.inner.is_self_play(games) if isinstance(self.inner, Against) else True
        self.counts["shaping"] += float((bonus / (1 + is_self_play)).sum())  # for one side
        step = self.inner.play(games, moves, rng)
        return step._replace(rewards=step.rewards + bonus)

    def _bonus(self, game: int, move: Move) -> float:
        facts = next(f for f in self._game.move_facts(self.position(game)) if f.move == move)
        own = self._settings
        return own.threat_reward * facts.threats + own.block_reward * facts.blocks

    def metrics(self, number: int) -> dict[str, float]:
        games = self.counts["games"]
        own = {"shaping": self.counts["shaping"] / games, "win": 1} if games else {}
        return super().metrics(number) | own


class Mirrored(Wrapper):
    """Shows each game to the learner in a mirror image that is drawn for that game."""

    def __init__(self, inner: TurnBatch, observer: BoardObserver) -> None:
        super().__init__(inner)
        self._observer = observer
        self._images = np.zeros(self.count, np.int64)

    def deal(self, games: Indices, rng: np.random.Generator) -> None:
        self.inner.deal(games, rng)
        self._images[games] = rng.integers(len(self._observer.move_orders), size=len(games))

    def look(self, games: Indices) -> Seen:
        seen = self.inner.look(games)
        orders = self._observer.move_orders
        for symmetry in range(1, len(orders)):
            own = self._images[games] == symmetry
            seen.inputs[own] = self._observer.mirrored(seen.inputs[own], symmetry)
            seen.legal[own] = seen.legal[own][:, orders[symmetry]]
        return seen

    def moves_of(self, games: Indices, actions: Indices) -> Sequence[Move] | Indices:
        return self.inner.moves_of(games, self._observer.move_orders[self._images[games], actions])

    def state(self) -> Tensors:
        return super().state() | {"images": self._images}

    def restore(self, state: Tensors) -> None:
        super().restore(state)
        self._images[:] = state.get("images", 0) % len(self._observer.move_orders)
