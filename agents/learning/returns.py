"""The λ-return, which TD(λ) and AlphaZero both learn values from."""

from typing import Any

from engines.compiled import helper


@helper
def lambda_return(estimate: Any, followed: Any, trace_decay: Any, discount: float) -> Any:
    """Gₜ = γ·((1 − λ)·V + λ·Gₜ₊₁) (Sutton and Barto 2018, chapter 12).

    It blends the `estimate` V, which was made at the time, with the return that really `followed`.
    """
    return discount * (trace_decay * followed + (1 - trace_decay) * estimate)
