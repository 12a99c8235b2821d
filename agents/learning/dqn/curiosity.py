"""Curiosity: a reward for surprises, beside the result of the game."""

import math

import torch
from torch import nn

from agents.models.board_observer import BoardObserver
from agents.models.torch_support import on_device_of
from engines.support.tensor_file import Tensors

_CODE, _HIDDEN = 32, 128
_FORWARD_SHARE = 0.2  # of its loss; the inverse model has the rest


class Curiosity(nn.Module):
    """The intrinsic curiosity module of Pathak and others (2017).

    The inverse model guesses the move from the codes of the positions before and after it, which
    teaches the encoder what moves change. The forward model guesses the next code, and its error
    is the reward: high where the learner has seldom been, but also where the opponent is random.
    """

    def __init__(self, observer: BoardObserver, weight: float) -> None:
        super().__init__()
        self._observer = observer
        self._weight = weight
        inputs = math.prod(observer.spec.shape)
        actions = observer.spec.actions

        def small(inputs: int, outputs: int) -> nn.Sequential:
            return nn.Sequential(nn.Linear(inputs, _HIDDEN), nn.ReLU(), nn.Linear(_HIDDEN, outputs))

        self.encoder = nn.Sequential(nn.Flatten(), small(inputs, _CODE), nn.Tanh())
        self.inverse = small(2 * _CODE, actions)
        self.predictor = small(_CODE + actions, _CODE)

    def reward_and_loss(self, moves: Tensors) -> tuple[torch.Tensor, torch.Tensor]:
        """A move that ends its game has no next position, and so no surprise."""
        code, next_code = (
            self.encoder(on_device_of(self, self._observer.planes(moves[name])))
            for name in ("inputs", "next_inputs")
        )
        actions = on_device_of(self, moves["actions"]).long()
        goes_on = on_device_of(self, moves["signs"] != 0)
        guess = self.inverse(torch.cat([code, next_code], dim=1))
        made = nn.functional.one_hot(actions, self._observer.spec.actions).float()
        expected = self.predictor(torch.cat([code.detach(), made], dim=1))
        surprise = (expected - next_code.detach()).square().mean(dim=1) * goes_on
        confusion = nn.functional.cross_entropy(guess, actions, reduction="none") * goes_on
        loss = torch.lerp(confusion, surprise, _FORWARD_SHARE).mean()
        return self._weight * surprise.detach(), loss
