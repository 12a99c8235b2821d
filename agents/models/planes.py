"""The input of the networks that see a board as a picture."""

from typing import Any

import torch
from torch import nn

from engines.two_player import TwoPlayerGame


class Planes(nn.Module):
    """Encoded positions as [n, planes, rows, columns]: mine, theirs, and whose turn it is."""

    planes_of_kind: torch.Tensor

    def __init__(self, game: TwoPlayerGame[Any]) -> None:
        super().__init__()
        self._grid = game.encoding.rows, game.encoding.columns
        self.count = len(game.encoding.planes[0]) + 1
        self.register_buffer("planes_of_kind", torch.tensor(game.encoding.planes), persistent=False)

    def forward(self, cells: torch.Tensor) -> torch.Tensor:
        board = nn.functional.embedding(cells[:, :-1].long(), self.planes_of_kind)
        turn = cells[:, -1:, None].float().expand(-1, board.shape[1], 1)
        return torch.cat([board, turn], dim=2).view(len(cells), *self._grid, -1).permute(0, 3, 1, 2)
