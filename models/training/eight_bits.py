"""Weights stored in 8 bits. ONNX Runtime widens them once, on loading, so all arithmetic stays in floats."""

import torch
from torch import Tensor, nn


class Rows(nn.Module):
    """A matrix with one scale for each row."""

    codes: Tensor
    scales: Tensor

    def __init__(self, matrix: Tensor) -> None:
        super().__init__()
        scales = matrix.detach().abs().amax(1, keepdim=True).clamp(min=1e-8) / 127
        self.register_buffer("codes", (matrix.detach() / scales).round().to(torch.int8))
        self.register_buffer("scales", scales)


class SmallLinear(Rows):
    def __init__(self, linear: nn.Linear) -> None:
        super().__init__(linear.weight)
        self.bias = linear.bias

    def forward(self, inputs: Tensor) -> Tensor:
        return inputs @ (self.codes.float() * self.scales).T + self.bias


class SmallEmbedding(Rows):
    def forward(self, ids: Tensor) -> Tensor:
        return self.codes[ids.long()].float() * self.scales[ids.long()]


def shrink(module: nn.Module) -> None:
    for name, child in module.named_children():
        if isinstance(child, nn.Linear):
            setattr(module, name, SmallLinear(child))
        elif isinstance(child, nn.Embedding):
            setattr(module, name, SmallEmbedding(child.weight))
        else:
            shrink(child)
