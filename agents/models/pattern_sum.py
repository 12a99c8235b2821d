"""The first layer of the networks that see a board as its patterns."""

from typing import Any

import numpy as np
import torch
from torch import nn

from agents.models.pattern_rows import embedding_shape, row_finder
from agents.models.row_sums import sum_rows
from engines.compiled import Buffer, kernel
from engines.two_player import TwoPlayerGame


@kernel
def _sum_rows(table: Buffer, rows: Buffer, totals: Buffer) -> None:
    for sample in range(len(rows)):
        sum_rows(table, rows[sample], None, rows.shape[1], totals.shape[1], totals[sample])


@kernel
def _spread_gradients(table: Buffer, rows: Buffer, gradients: Buffer) -> None:
    # Pattern by pattern, so that the rows being added to stay in the cache.
    for pattern in range(rows.shape[1]):
        for sample in range(len(rows)):
            row, gradient = table[rows[sample, pattern]], gradients[sample]
            for lane in range(len(row)):
                row[lane] += gradient[lane]


class _SumRowsOnCpu(torch.autograd.Function):
    """What `embedding_bag` does. On a CPU, its backward pass takes most of the training time."""

    @staticmethod
    def forward(ctx: Any, table: torch.Tensor, rows: torch.Tensor) -> torch.Tensor:
        ctx.rows, ctx.shape = rows.numpy(), table.shape
        totals = torch.empty(len(rows), table.shape[1])
        _sum_rows(table.detach().numpy().ravel(), ctx.rows, totals.numpy())
        return totals

    @staticmethod
    def backward(ctx: Any, *gradients: torch.Tensor) -> tuple[torch.Tensor, None]:
        table = torch.zeros(ctx.shape)
        _spread_gradients(table.numpy(), ctx.rows, np.ascontiguousarray(gradients[0].numpy()))
        return table, None


class PatternSum(nn.Module):
    """Encoded positions [n, cells + 1] to the sum of the rows that their patterns select."""

    starts: torch.Tensor
    place_values: torch.Tensor

    def __init__(self, game: TwoPlayerGame[Any], width: int) -> None:
        super().__init__()
        finder = row_finder(game.encoding)
        self.register_buffer("starts", torch.from_numpy(finder.starts), persistent=False)
        place_values = torch.from_numpy(finder.place_values).float()
        self.register_buffer("place_values", place_values, persistent=False)
        self.embedding = nn.Parameter(torch.zeros(embedding_shape(game, width)))

    def summed(self, cells: torch.Tensor) -> torch.Tensor:
        rows = self.starts + (cells.float() @ self.place_values).int()
        if not cells.is_cpu:
            return nn.functional.embedding(rows, self.embedding).sum(dim=1)
        summed: torch.Tensor = _SumRowsOnCpu.apply(self.embedding, rows)  # type: ignore[no-untyped-call]
        return summed

    def forward(self, cells: torch.Tensor) -> Any:
        return self.summed(cells)
