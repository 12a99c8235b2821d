"""The optimiser of every torch learner: Adam (Kingma and Ba 2015).

The update itself is torch's. Its class `torch.optim.Adam` is not used, because making one imports
torch's compiler, which takes a second and 120 MB.
"""

import torch
from torch import nn
from torch.optim.adamw import adamw

from engines.support.tensor_file import Tensors, checked

_STATE = "step", "exp_avg", "exp_avg_sq"  # the updates so far, and the means of g and of g²


class Adam:
    def __init__(self, *parts: nn.Module, beta2: float = 0.999, weight_decay: float = 0.0) -> None:
        """Each part has its own rate. The decay is that of AdamW (Loshchilov and Hutter 2019)."""
        self.rates = [0.001] * len(parts)
        self._parts = [list(part.parameters()) for part in parts]
        self._parameters = [each for part in self._parts for each in part]
        self._beta2 = beta2
        self._weight_decay = weight_decay
        self._states: dict[nn.Parameter, dict[str, torch.Tensor]] = {}

    def zero_grad(self) -> None:
        for each in self._parameters:
            each.grad = None

    @torch.no_grad()
    def step(self) -> None:
        for part, rate in zip(self._parts, self.rates, strict=True):
            gradients = {each: each.grad for each in part if each.grad is not None}
            states = [self._state_of(each) for each in gradients]
            steps, means, squares = ([state[name] for state in states] for name in _STATE)
            adamw(
                [*gradients],
                [*gradients.values()],
                means,
                squares,
                [],
                steps,
                fused=True,
                amsgrad=False,
                beta1=0.9,
                beta2=self._beta2,
                lr=rate,
                weight_decay=self._weight_decay,
                eps=1e-8,
                maximize=False,
            )

    def state(self) -> Tensors:
        return {
            f"{index}/{name}": tensor.cpu().numpy()
            for index, each in enumerate(self._parameters)
            for name, tensor in self._states.get(each, {}).items()
        }

    def restore(self, saved: Tensors) -> None:
        self._states = {}
        for index, each in enumerate(self._parameters):
            if any(f"{index}/{name}" in saved for name in _STATE):
                for name, tensor in self._state_of(each).items():
                    tensor.copy_(
                        torch.tensor(checked(saved, f"{index}/{name}", tuple(tensor.shape)))
                    )

    def _state_of(self, parameter: nn.Parameter) -> dict[str, torch.Tensor]:
        if parameter not in self._states:
            zeros = (
                parameter.new_zeros(()),
                torch.zeros_like(parameter),
                torch.zeros_like(parameter),
            )
            self._states[parameter] = dict(zip(_STATE, zeros, strict=True))
        return self._states[parameter]
