"""The DQN loop: play a few moves, remember them, and learn from random old ones."""

from collections import defaultdict
from dataclasses import replace
from typing import Any

import numpy as np
import torch
from numpy.typing import NDArray
from torch import nn

from agents.learning.batch.batch import Batch, Seen, Step, signs
from agents.learning.batch.build import make_batch
from agents.learning.dqn.curiosity import Curiosity
from agents.learning.dqn.formulas import best_value, epsilon_greedy, q_target
from agents.learning.dqn.settings import BoardDqnSettings, DqnSettings, GeneralDqnSettings
from agents.learning.network_trainer import NetworkTrainer
from agents.learning.replay_buffer import ReplayBuffer, joined, mirror_slices
from agents.learning.trainer import Context, decayed
from agents.models.adam import Adam
from agents.models.blueprint import Blueprint
from agents.models.board_observer import BoardObserver
from agents.models.torch_support import load_checked, load_tensors, seeded, tensors_of
from engines.support.tensor_file import Tensors, prefixed, under
from engines.support.translation import tr


class DqnTrainer(NetworkTrainer):
    def __init__(self, blueprint: Blueprint, settings: DqnSettings, context: Context) -> None:
        self._settings = settings
        self._observer = blueprint.observer
        self._curiosity: Curiosity | None = None
        super().__init__(blueprint, settings, context)
        self._buffer = ReplayBuffer(settings.buffer)
        self._target = self.network.frozen()
        self._rounds = self._updates = 0  # in all steps together
        self.counts = defaultdict[str, float](float)  # in this step
        self.games = self.new_batch()
        self.games.begin(context.rng())
        self.set_target(self.learner.average)
        # A move that is thrown away compiles all that will be needed.
        torch.autograd.backward(self._loss(self._play(1, context.rng())))
        self.games.begin(context.rng())
        self.counts.clear()
        self.learner.adopt(self.learner.average)

    def step(self, number: int) -> dict[str, float]:
        settings, counts = self._settings, self.counts
        self.learner.set_rate(decayed(settings.learning_rate, number, settings.halving_step))
        while counts["rounds"] < settings.rounds:
            rng = self.context.rng(self._rounds)
            with self.games.undone_if_interrupted():
                self._buffer.add(self._play(settings.turns, rng))
            if len(self._buffer) >= min(settings.warm_up, settings.buffer):
                for _ in range(settings.updates):
                    moves = self._buffer.sample(settings.batch_size, rng)
                    counts["loss"] += self.learner.descend(self._loss(self._mirrored(moves)))
                    counts["updates"] += 1
                    self._updates += 1
                    if self._updates % settings.target_sync == 0:
                        self.set_target(self.network.weights())
            self._rounds += 1
            counts["rounds"] += 1
        self.learner.average = self.learner.averaged(settings.averaging, number)
        return self.report(number)

    def _play(self, turns: int, rng: np.random.Generator) -> Tensors:
        """Take ε-greedy moves in every game. Returns a row for each move."""
        seen = self.games.observe()
        played = []
        for _ in range(turns):
            self.context.heartbeat()
            q = self.network.legal_scores(seen.inputs, seen.legal)
            actions = epsilon_greedy(q, self._epsilon, rng)
            step = self.games.step(actions, rng)
            following = self.games.observe()
            inputs, actions = self._observer.for_actions(seen.inputs, actions)
            rewards = step.rewards / np.float32(self._observer.scale)
            move = {"inputs": inputs, "actions": actions.astype(np.int32), "rewards": rewards}
            played.append(move | self.what_followed(seen, step, following))
            seen = following
        return joined(played)

    def what_followed(self, seen: Seen, step: Step, following: Seen) -> Tensors:
        """What `targets` needs to know of a move, beside its reward."""
        return {
            "signs": signs(seen, step, following),
            "next_inputs": following.inputs,
            "next_legal": following.legal,
        }

    def targets(self, moves: Tensors) -> NDArray[Any]:
        """r + γ·max Q(s′, a), with Q from the target network."""
        following = moves["next_inputs"], moves["next_legal"]
        next_q = choosing_q = self._target.legal_scores(*following)
        if isinstance(self._settings, GeneralDqnSettings) and self._settings.double:
            choosing_q = self.network.legal_scores(*following)
        next_value = best_value(next_q, choosing_q)
        targets: NDArray[Any] = q_target(
            moves["rewards"], moves["signs"], next_value, self._settings.discount
        )
        return targets

    def _loss(self, moves: Tensors) -> torch.Tensor:
        """(Q(s, a) − target)²."""
        tensor = self.network.tensor
        targets = tensor(self.targets(moves).astype(np.float32))
        every_q, _ = self.network(moves["inputs"])
        q = every_q.gather(1, tensor(moves["actions"]).long()[:, None])[:, 0]
        if self._curiosity is None:
            return nn.functional.mse_loss(q, targets)
        bonus, curiosity_loss = self._curiosity.reward_and_loss(moves)
        self.counts["curiosity"] += bonus.mean().item()
        return nn.functional.mse_loss(q, targets + bonus) + curiosity_loss

    @property
    def _epsilon(self) -> float:
        settings = self._settings
        floor = min(settings.epsilon, settings.epsilon_floor)
        return max(floor, settings.epsilon * settings.epsilon_decay**self._updates)

    def _mirrored(self, moves: Tensors) -> Tensors:
        observer, settings = self._observer, self._settings
        if isinstance(settings, BoardDqnSettings) and settings.mirror:
            assert isinstance(observer, BoardObserver)
            for symmetry, rows in mirror_slices(len(observer.move_orders)):
                for name in ("inputs", "next_inputs"):
                    moves[name][rows] = observer.mirrored(moves[name][rows], symmetry)
                moves["actions"][rows] = observer.mirrored_moves(moves["actions"][rows], symmetry)
                order = observer.move_orders[symmetry]
                moves["next_legal"][rows] = moves["next_legal"][rows][:, order]
        return moves

    def set_target(self, weights: Tensors) -> None:
        load_tensors(self._target.module, weights)

    def report(self, number: int) -> dict[str, float]:
        metrics = self.games.report(number) | {"epsilon": self._epsilon}
        counts = self.counts
        if counts["updates"]:
            metrics["q_loss"] = counts["loss"] / counts["updates"]
            if self._curiosity:
                metrics["curiosity"] = counts["curiosity"] / counts["updates"]
        self.example_game = self.games.example_game
        counts.clear()
        return metrics

    def new_batch(self) -> Batch:
        settings = self._settings
        assert isinstance(settings, GeneralDqnSettings)
        if isinstance(settings, BoardDqnSettings):
            settings = replace(settings, mirror=False)  # Old moves are mirrored, each time anew.
        return make_batch(self._observer, settings, self.opponents, self.context.weak_spots)

    def new_optimiser(self) -> Adam:
        settings, observer = self._settings, self._observer
        if not (isinstance(settings, BoardDqnSettings) and settings.curiosity):
            return super().new_optimiser()
        assert isinstance(observer, BoardObserver)
        with seeded(self.context.rng(0, 0)):
            self._curiosity = Curiosity(observer, settings.curiosity).to(self.device)
        return Adam(self.network.module, self._curiosity)

    def adopt(self, model: Any) -> None:
        super().adopt(model)
        self.set_target(self.learner.average)

    def state(self) -> Tensors:
        return {
            **super().state(),
            **prefixed("target", self._target.weights()),
            **prefixed("curiosity", tensors_of(self._curiosity) if self._curiosity else {}),
            **prefixed("buffer", self._buffer.state()),
            **prefixed("games", self.games.state()),
            **prefixed("counts", {name: np.array(n) for name, n in self.counts.items() if n}),
            "progress": np.array([self._rounds, self._updates]),
        }

    def restore(self, state: Tensors) -> None:
        super().restore(state)
        self.set_target(self.learner.saved_weights("target", state))
        if self._curiosity:
            load_checked(self._curiosity, under("curiosity", state))
        self._buffer.restore(moves := under("buffer", state))
        if len(self._buffer) and not self.fits(moves):
            raise ValueError(tr("the replay buffer is for another game or network"))
        if games := under("games", state):
            self.games.restore(games)
        self.counts.update({name: float(n) for name, n in under("counts", state).items()})
        self._rounds, self._updates = state["progress"].tolist()

    def fits(self, moves: Tensors) -> bool:
        """Whether saved moves are safe to give to the kernels."""
        return self._observer.fits(moves["inputs"]) and self._observer.fits(moves["next_inputs"])
