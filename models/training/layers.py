"""Layers that the planner and the generator share. B: batch, N: nodes, R: edge types, D: width."""

import torch
from torch import Tensor, nn

from data import PAD

MASKED = -1e4  # a score that softmax turns into zero


def masked_mean(values: Tensor, mask: Tensor) -> Tensor:
    """[..., n, D] and [..., n] to [..., D]."""
    weights = mask.unsqueeze(-1)
    return (values * weights).sum(-2) / weights.sum(-2).clamp(min=1)


def present(ids: Tensor) -> Tensor:
    return (ids > PAD).float()


class Dropout(nn.Module):
    """Dropout from uniform noise, which a CPU draws several times faster than nn.Dropout's."""

    def __init__(self, rate: float) -> None:
        super().__init__()
        self.rate = rate

    def forward(self, values: Tensor) -> Tensor:
        if not self.training:
            return values
        return values * (torch.rand_like(values) >= self.rate).float().div_(1 - self.rate)


class RelationalGraphLayer(nn.Module):
    """Equation 1 of the paper, over a dense adjacency."""

    def __init__(self, inputs: int, outputs: int, edge_types: int) -> None:
        super().__init__()
        self.weights = nn.Linear(edge_types * inputs, outputs)

    def forward(self, states: Tensor, edges: Tensor) -> Tensor:
        """states [B, N, D]; edges [B, R, N, N], with a 1 at (type, to, from)."""
        normalised = edges / edges.sum(-1, keepdim=True).clamp(min=1)
        messages = normalised @ states.unsqueeze(1)  # [B, R, N, D]
        return torch.relu(self.weights(messages.transpose(1, 2).flatten(2)))
