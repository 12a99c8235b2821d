"""Rewards besides the result of the game: shaping, and curiosity."""

from typing import Any

import numpy as np
import torch
from numpy.typing import NDArray
from torch import nn

from agents.learning.dqn.board_settings import BoardDqnSettings
from agents.learning.dqn.game_batch import GameBatch, Indices
from agents.models.planes import Planes
from engines.two_player import LineGame, TwoPlayerGame

_CODE, _HIDDEN = 32, 128
_FORWARD_SHARE = 0.2  # of curiosity's loss; the inverse model has the rest


def shaping(
    settings: BoardDqnSettings, boards: GameBatch, games: Indices, moves: Indices
) -> NDArray[np.float32]:
    """For moves that are about to be made."""
    rewards, game = np.zeros(len(games), np.float32), boards.game
    if (settings.threat_reward or settings.block_reward) and isinstance(game, LineGame):
        for row, (index, move) in enumerate(zip(games.tolist(), moves.tolist(), strict=True)):
            facts = next(f for f in game.move_facts(boards.position(index)) if f.move == move)
            rewards[row] = (
                settings.threat_reward * facts.threats + settings.block_reward * facts.blocks
            )
    return rewards


class Curiosity(nn.Module):
    """The intrinsic curiosity module of Pathak and others (2017).

    The inverse model guesses the move from the codes of the positions before and after it, which
    teaches the encoder what moves change. The forward model guesses the next code, and its error
    is the reward: high where the learner has seldom been, but also where the opponent is random.
    """

    def __init__(self, game: TwoPlayerGame[Any]) -> None:
        super().__init__()
        planes, self._moves = Planes(game), game.move_count

        def small(inputs: int, outputs: int) -> nn.Sequential:
            return nn.Sequential(nn.Linear(inputs, _HIDDEN), nn.ReLU(), nn.Linear(_HIDDEN, outputs))

        inputs = planes.count * game.encoding.cell_count
        self.encoder = nn.Sequential(planes, nn.Flatten(), small(inputs, _CODE), nn.Tanh())
        self.inverse = small(2 * _CODE, self._moves)
        self.predictor = small(_CODE + self._moves, _CODE)

    def forward(
        self,
        cells: torch.Tensor,
        moves: torch.Tensor,
        next_cells: torch.Tensor,
        goes_on: torch.Tensor,
    ) -> tuple[torch.Tensor, torch.Tensor]:
        """Each move's surprise, and the loss. A move that ends its game has no next position."""
        code, next_code = self.encoder(cells), self.encoder(next_cells)
        guess = self.inverse(torch.cat([code, next_code], dim=1))
        made = nn.functional.one_hot(moves, self._moves).float()
        expected = self.predictor(torch.cat([code.detach(), made], dim=1))
        surprise = (expected - next_code.detach()).square().mean(dim=1) * goes_on
        confusion = nn.functional.cross_entropy(guess, moves, reduction="none") * goes_on
        return surprise.detach(), torch.lerp(confusion, surprise, _FORWARD_SHARE).mean()
