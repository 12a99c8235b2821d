"""The first layer of the networks that see a board as its patterns."""

from typing import Any

import numpy as np
import torch
from torch import nn

from agents.models.row_sums import sum_rows
from engines.compiled import Buffer, kernel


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
        ctx.rows = rows.numpy()
        ctx.shape = table.shape
        totals = torch.empty(len(rows), table.shape[1])
        _sum_rows(table.detach().numpy().ravel(), ctx.rows, totals.numpy())
        return totals

    @staticmethod
    def backward(ctx: Any, *gradients: torch.Tensor) -> tuple[torch.Tensor, None]:
        table = torch.zeros(ctx.shape)
        _spread_gradients(table.numpy(), ctx.rows, np.ascontiguousarray(gradients[0].numpy()))
        return table, None


def pattern_sum(table: torch.Tensor, rows: torch.Tensor) -> torch.Tensor:
    """For each position, the sum of the rows of `table` that its patterns select."""
    if not table.is_cpu:
        return nn.functional.embedding(rows, table).sum(dim=1)
    summed: torch.Tensor = _SumRowsOnCpu.apply(table, rows)  # type: ignore[no-untyped-call]
    return summed
