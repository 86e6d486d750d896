"""Matrix products in 8-bit integers: as ONNX nodes, and imitated in PyTorch, to measure what they cost in accuracy."""

import numpy as np
import torch
from torch import Tensor, nn

from onnx_graph import Operand, Value

LARGEST = 127


def quantised(matrix: Tensor, in_pairs: bool = True) -> tuple[Tensor, Tensor]:
    """Codes, and a scale for each row. AVX2 adds two neighbouring products in 16 bits, so their sum has to fit too."""
    matrix = matrix.detach()
    reach = matrix.abs().amax(1)
    if in_pairs:
        reach = reach.maximum((matrix[:, ::2] + matrix[:, 1::2]).abs().amax(1))
    scales = reach.clamp(min=1e-8) / LARGEST
    return (matrix / scales[:, None]).round().to(torch.int8), scales


def product(inputs: Value, step: float, codes: Operand, scales: Tensor, *bias: Tensor) -> Value:
    """`inputs`, in whole steps of at most `LARGEST`, times `codes` [inputs, outputs]."""
    zero = np.array(128, np.uint8)
    operands: list[Operand] = [codes, step, scales, zero, np.array(0, np.int8), *bias]
    return inputs.op("QuantizeLinear", step, zero).op("MatMulIntegerToFloat", *operands, domain="com.microsoft")


class SmallLinear(nn.Module):
    """A few of a transformer's states are far the largest. So each row of the input has a scale of its own, and a
    column that has a long `reach` is scaled down, and its weights up (SmoothQuant; Xiao et al., 2023)."""

    def __init__(self, linear: nn.Linear, reach: Tensor) -> None:
        super().__init__()
        self.evening = (linear.weight.detach().abs().amax(0).clamp(min=1e-4) / reach.maximum(reach.median())).sqrt()
        self.codes, self.scales = quantised(linear.weight / self.evening)
        self.bias = linear.bias

    def forward(self, inputs: Tensor) -> Tensor:
        inputs = inputs * self.evening
        step = inputs.abs().amax(-1, keepdim=True) / LARGEST
        return ((inputs / step).round() @ self.codes.float().T) * self.scales * step + self.bias

    def nodes(self, inputs: Value) -> Value:
        inputs = inputs * self.evening
        step = inputs.op("Abs").op("ReduceMax", axes=[-1])
        return product(inputs.op("Div", step), 1 / LARGEST, self.codes.T, self.scales) * step + self.bias


class SmallEmbedding(nn.Module):
    def __init__(self, embedding: nn.Embedding) -> None:
        super().__init__()
        self.codes, self.scales = quantised(embedding.weight, in_pairs=False)

    def forward(self, ids: Tensor) -> Tensor:
        return self.codes[ids].float() * self.scales[ids, None]

    def nodes(self, ids: Value) -> Value:
        return ids.graph.constant(self.codes)[ids].float() * ids.graph.constant(self.scales[:, None])[ids]


def shrink(model: nn.Module, *sample: Tensor) -> None:
    """`sample` is an input of the model, which shows how far each layer's inputs reach."""
    reaches: dict[nn.Module, Tensor] = {}

    def note(linear: nn.Module, inputs: tuple[Tensor, ...]) -> None:
        reaches.setdefault(linear, inputs[0].abs().flatten(0, -2).amax(0))

    hooks = [one.register_forward_pre_hook(note) for one in model.modules() if isinstance(one, nn.Linear)]
    model(*sample)
    for hook in hooks:
        hook.remove()
    for module in list(model.modules()):
        for name, child in module.named_children():
            if isinstance(child, nn.Linear):
                setattr(module, name, SmallLinear(child, reaches[child]))
            elif isinstance(child, nn.Embedding):
                setattr(module, name, SmallEmbedding(child))
