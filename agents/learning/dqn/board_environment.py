"""DQN in a two-player game.

What is stored with a move is the position from which its value goes on, and a sign:

    against another   the learner's own next turn, after the reply     +1
    in self-play      the position straight after it, the other side's  −1
    game over         none; the reward holds the result, reply and all   0
"""

import copy
from collections.abc import Callable
from typing import Any

import numpy as np
import torch
from numpy.typing import NDArray
from torch import nn

from agents.jobs.heartbeat import Interrupted
from agents.learning.dqn.board_settings import BoardDqnSettings
from agents.learning.dqn.environment import Environment
from agents.learning.dqn.formulas import epsilon_greedy
from agents.learning.dqn.game_batch import GameBatch, Indices, is_over
from agents.learning.dqn.networks import QModel, QNetwork, q_values
from agents.learning.dqn.opponents import opponents_of
from agents.learning.dqn.rewards import Curiosity, shaping
from agents.learning.observation import NO_MOVE, Observation
from agents.learning.trainer import Context
from agents.models.torch_support import on_device_of
from engines.support.tensor_file import Tensors, prefixed, under
from engines.support.translation import tr
from engines.two_player import ONGOING, TwoPlayerGame

_SEATS = {"first": [0], "second": [1], "both": [0, 1]}
_NOT_DEALT = -1


class BoardEnvironment(Environment):
    def __init__(
        self, game: TwoPlayerGame[Any], settings: BoardDqnSettings, context: Context
    ) -> None:
        self._game, self._settings, self._context = game, settings, context
        self.discount, self.is_double = settings.discount, settings.double
        self._boards = GameBatch(game, settings.games, settings.history)
        self._rivals = np.full(settings.games, _NOT_DEALT)  # each game's opponent
        self._scores: list[tuple[Indices, NDArray[np.float64]]] = []  # of this round, by opponent
        symmetries = game.encoding.symmetries if settings.mirror else game.encoding.symmetries[:1]
        self._cell_orders = [np.array((*s.cells, game.encoding.cell_count)) for s in symmetries]
        self._move_orders = [np.array(s.moves) for s in symmetries]
        torch.set_num_threads(1 if settings.network == "pattern" else context.pool.workers)

    def new_network(self) -> nn.Module:
        network = QNetwork(self._game, self._settings.network, self._settings.history)
        if self._settings.curiosity:
            network.curiosity = Curiosity(self._game)
        return network

    def begin(self, network: nn.Module) -> None:
        self._network = network
        made = opponents_of(self._game, self._settings, network, self._context)
        self._opponents, self._draws = made
        self._is_mirror = np.array([opponent.is_the_learner for opponent in self._opponents])
        undo, rng = self._mark(), self._context.rng()
        # A turn that is thrown away compiles all that will be needed.
        torch.autograd.backward(self.values(network, self._turn(network, 1, rng)).sum())
        undo()

    def play(self, network: nn.Module, epsilon: float, rng: np.random.Generator) -> Tensors:
        """A slow opponent may be interrupted, and then the round is as if it had not begun."""
        undo = self._mark()
        try:
            turns = [self._turn(network, epsilon, rng) for _ in range(self._settings.turns)]
        except Interrupted:
            undo()
            raise
        while self._scores:
            rivals, scores = self._scores.pop()
            for number, opponent in enumerate(self._opponents):
                opponent.note_scores(scores[rivals == number])
        return {name: np.concatenate([turn[name] for turn in turns]) for name in turns[0]}

    def _turn(self, network: nn.Module, epsilon: float, rng: np.random.Generator) -> Tensors:
        boards, games = self._boards, np.arange(self._settings.games)
        while len(waiting := np.flatnonzero(self._rivals == _NOT_DEALT)):
            self._deal(waiting, rng)
        observation, is_mirror = boards.look(games), self._is_mirror[self._rivals]
        moves = epsilon_greedy(q_values(network, observation), epsilon, rng)
        bonus = shaping(self._settings, boards, games, moves)
        results = boards.play(games, moves)
        answered = games[~is_over(results) & ~is_mirror]
        replies = self._reply(answered, rng)
        results[answered] = np.where(is_over(replies), -replies, ONGOING)

        over = is_over(results)
        following = Observation._make(
            part.copy() for part in observation
        )  # stands in where the game is over
        for name, seen in boards.look(games[~over])._asdict().items():
            getattr(following, name)[~over] = seen
        self.counts["shaping"] += float((bonus / (1 + is_mirror)).sum())
        self._finish(games[over], results[over])
        return {
            "cells": observation.cells,
            "history": observation.history,
            "moves": moves.astype(np.int16),
            "rewards": (bonus + results * over).astype(np.float32),
            "signs": (~over * (1 - 2 * is_mirror)).astype(np.int8),
            **{f"next_{name}": part for name, part in following._asdict().items()},
        }

    def _deal(self, games: Indices, rng: np.random.Generator) -> None:
        """New games, played up to the learner's first turn."""
        self._boards.deal(games, self._settings.opening_plies, rng)
        self._rivals[games] = rng.choice(self._draws, len(games))
        seats = rng.choice(_SEATS[self._settings.seat], len(games))
        theirs = games[
            (self._boards.plies[games] % 2 != seats) & ~self._is_mirror[self._rivals[games]]
        ]
        self._rivals[theirs[is_over(self._reply(theirs, rng))]] = _NOT_DEALT

    def _reply(self, games: Indices, rng: np.random.Generator) -> Indices:
        moves = np.zeros(len(games), np.int64)
        for number, opponent in enumerate(self._opponents):
            if (own := self._rivals[games] == number).any():
                moves[own] = opponent.choose(self._boards, games[own], rng)
        return self._boards.play(games, moves)

    def _finish(self, games: Indices, results: Indices) -> None:
        scores = np.where(self._is_mirror[self._rivals[games]], 0.5, (results + 1) / 2)
        self._scores.append((self._rivals[games], scores))
        self.counts["games"] += len(games)
        self.counts["points"] += float(scores.sum())
        self._rivals[games] = _NOT_DEALT
        for game in games[:1]:
            self.example_game = self._boards.moves[game, : self._boards.plies[game]].tolist()

    def values(self, network: nn.Module, batch: Tensors) -> torch.Tensor:
        cells, history, moves = (
            on_device_of(network, batch[n]) for n in ("cells", "history", "moves")
        )
        values: torch.Tensor = network(cells, history)
        return values.gather(1, moves.long()[:, None])[:, 0]

    def next_values(self, network: nn.Module, batch: Tensors) -> NDArray[np.float32]:
        return q_values(network, Observation._make(batch[f"next_{n}"] for n in Observation._fields))

    def curiosity(self, network: nn.Module, batch: Tensors) -> tuple[Any, Any]:
        if not isinstance(module := getattr(network, "curiosity", None), Curiosity):
            return 0, 0
        given = batch["cells"], batch["moves"].astype(int), batch["next_cells"], batch["signs"] != 0
        surprise, loss = module(*(on_device_of(network, array) for array in given))
        self.counts["curiosity"] += self._settings.curiosity * surprise.mean().item()
        return self._settings.curiosity * surprise, loss

    def prepare(self, batch: Tensors) -> Tensors:
        """Mirrored. The rows are random, so giving each symmetry a slice of them is random too."""
        orders = list(zip(self._cell_orders, self._move_orders, strict=True))
        for index, (cells, moves) in list(enumerate(orders))[1:]:
            part, images = slice(index, None, len(orders)), np.append(np.argsort(moves), NO_MOVE)
            for name, order in (("cells", cells), ("next_cells", cells), ("next_legal", moves)):
                batch[name][part] = batch[name][part][:, order]
            for name in ("moves", "history", "next_history"):
                batch[name][part] = images[batch[name][part]]
        return batch

    def model(self, weights: Tensors) -> QModel:
        return QModel(self._game, self._settings.network, self._settings.history, weights)

    def report(self, number: int, weights: Tensors) -> dict[str, float]:
        settings, counts = self._settings, self.counts
        metrics = {"games": counts["games"]}
        if counts["games"] and not self._is_mirror.all():
            metrics["training_score"] = counts["points"] / counts["games"]
        if counts["games"] and (settings.threat_reward or settings.block_reward):
            metrics |= {"shaping": counts["shaping"] / counts["games"], "win": 1}
        if counts["updates"] and settings.curiosity:
            metrics["curiosity"] = counts["curiosity"] / counts["updates"]
        for opponent in self._opponents:
            metrics |= opponent.end_step(number, self._network)
        return metrics

    def _mark(self) -> Callable[[], None]:
        """A call that puts the games, and what has been counted of them, back as they are now."""
        games, rivals, counts = copy.deepcopy((self._boards.state(), self._rivals, self.counts))

        def undo() -> None:
            self._boards.restore(games)
            self._rivals, self.counts, self._scores = rivals, counts, []

        return undo

    def state(self) -> Tensors:
        state = prefixed("tables", self._boards.state()) | {"rivals": self._rivals}
        for number, opponent in enumerate(self._opponents):
            state |= prefixed(f"opponent{number}", opponent.state())
        return state

    def restore(self, state: Tensors) -> None:
        self._boards.restore(under("tables", state))
        self._rivals[:] = np.where(
            state["rivals"] < len(self._opponents), state["rivals"], _NOT_DEALT
        )
        for number, opponent in enumerate(self._opponents):
            if saved := under(f"opponent{number}", state):
                opponent.restore(saved)

    def check(self, moves: Tensors) -> None:
        encoding = self._game.encoding
        for cells in (moves["cells"], moves["next_cells"]):
            if cells.shape[1] != encoding.cell_count + 1 or cells.max() >= encoding.kind_count:
                raise ValueError(tr("the replay buffer holds cells that this game does not have"))
        if moves["history"].shape[1] != self._settings.history:
            raise ValueError(tr("the replay buffer has another history"))
