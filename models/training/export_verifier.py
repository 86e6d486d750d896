"""The verifier as an ONNX graph, with PyTorch's outputs on fixed inputs for the tests to hold it to.

L: pieces, H: heads, W: width. The graph answers one question, so it has no padding.
"""

import json
from pathlib import Path
from typing import cast

import numpy as np
import torch
from torch import Tensor, nn

from deberta import EPSILON, FROZEN, MARKS, REACH, Deberta, Layer
from eight_bits import SmallEmbedding, SmallLinear, shrink
from onnx_graph import FLOAT, INT, Graph, Value


def linear(module: nn.Module, inputs: Value) -> Value:
    return cast(SmallLinear, module).nodes(inputs)


def normalised(norm: nn.LayerNorm, states: Value) -> Value:
    return states.op("LayerNormalization", norm.weight, norm.bias, epsilon=EPSILON)


def gelu(values: Value) -> Value:
    return values.op("Gelu", domain="com.microsoft")


def layer_nodes(layer: Layer, states: Value, positions: Value, distances: Value, window: list[Value]) -> Value:
    """`distances` [H, L, L] index the `window` of the positions."""
    width = layer.first_norm.weight.numel()

    def heads(values: Value, *order: int) -> Value:
        return values.op("Reshape", [-1, layer.heads, width // layer.heads]).op("Transpose", perm=order)

    def projected(module: nn.Module) -> Value:
        """[H, W / H, 2L - 1]. All but the window is constant, so ONNX Runtime computes it on loading."""
        small = cast(SmallLinear, module)
        values = positions * small.evening @ states.graph.constant(small.codes.T).float() * small.scales + small.bias
        return heads(values, 1, 2, 0).op("Slice", *window, [2])

    keys, values = heads(linear(layer.key, states), 1, 0, 2), heads(linear(layer.value, states), 1, 0, 2)
    queries = heads(linear(layer.query, states), 1, 0, 2)
    turned = {"perm": (0, 2, 1)}
    to_position = (queries @ projected(layer.key)).op("GatherElements", distances, axis=2)
    from_position = (keys @ projected(layer.query)).op("GatherElements", distances.op("Transpose", **turned), axis=2)
    scores = queries @ keys.op("Transpose", **turned) + to_position + from_position.op("Transpose", **turned)
    weights = (scores * (3 * width / layer.heads) ** -0.5).op("Softmax")
    mixed = (weights @ values).op("Transpose", perm=(1, 0, 2)).op("Reshape", [-1, width])
    states = normalised(layer.first_norm, states + linear(layer.mix, mixed))
    return normalised(layer.second_norm, states + linear(layer.narrow, gelu(linear(layer.widen, states))))


@torch.no_grad()
def export_verifier(model: Deberta, sample: tuple[Tensor, Tensor], out: Path) -> None:
    """Leaves the model in 8 bits, as the graph has it. `sample` is some real ids and marks."""
    shrink(model, *sample)
    graph = Graph()
    ids = graph.input("ids", INT, "pieces")
    marks = graph.input("marks", INT, "pieces")
    length = ids.op("Shape")
    window = [graph.constant([REACH]) - length, length + [REACH - 1]]  # noqa: RUF005
    places = graph.constant(np.arange(REACH)).op("Slice", [0], length)
    distances = places.unsqueeze() - places + (length - [1]) + np.zeros((model.heads, 1, 1), np.int64)
    states = normalised(model.piece_norm, cast(SmallEmbedding, model.pieces).nodes(ids))
    positions = graph.constant(model.positions)
    for number, layer in enumerate(model.layers):
        if number == FROZEN:
            states = states + cast(SmallEmbedding, model.marks).nodes(marks)
        states = layer_nodes(cast(Layer, layer), states, positions, distances, window)
    whole = linear(model.judge, gelu(linear(model.pool, states.op("Slice", [0], [1], [0]))))
    parts = linear(model.tag, gelu(linear(model.widen, states.op("Slice", [1], [REACH], [0]))))
    graph.output("holds", whole.op("Concat", parts, axis=0), FLOAT)
    graph.save(out / "verifier.onnx")

    expected = []
    for count in (3, 30, 240):
        probe = [1, *range(20, 20 + 7 * count, 7), 2, *range(900, 905), 2]
        own = [place % MARKS for place in range(len(probe))]
        holds = model(torch.tensor([probe]), torch.tensor([own]))[0].sigmoid()
        expected.append(
            {"ids": probe, "marks": own, "first": round(float(holds[0]), 6), "mean": round(float(holds.mean()), 6)}
        )
    (out / "verifier.expected.json").write_text(json.dumps(expected))
