"""The generator rearranged for search: all that does not depend on the words written so far is computed once.

B: passages, K: beams, L: plan tokens, N: graph nodes, C: candidates, E: slots, S: sentences, D: width.
"""

from typing import NamedTuple

import torch
from torch import Tensor, nn

from dualenc import DualAttention, DualEnc
from eight_bits import LARGEST, product, quantised
from layers import MASKED, present
from onnx_graph import FLOAT, Graph, Value, concat

SENTENCES = 7  # in a passage, at most
ATTENTIONS = ("between", "after")


def one_hot(ids: Tensor, count: int) -> Tensor:
    return (ids.unsqueeze(-1) == torch.arange(count, dtype=ids.dtype)).float()


class Encoder(nn.Module):
    """The encoders, with the attentions' projections and masks worked into their states.

    A step's query is its state [D], its pending slots [E + 1] times their weight, and its sentence, one-hot [S].
    """

    def __init__(self, model: DualEnc) -> None:
        super().__init__()
        self.model = model
        parts = ["PlanKeys", "GraphKeys", "Values"] if model.design.graph else ["PlanKeys", "Values"]
        self.outputs = ["lstm", "copyMask", "copyColumns", *(name + part for name in ATTENTIONS for part in parts)]

    def fold(self, attention: DualAttention, sources: list[tuple[Tensor, Tensor, Tensor]]) -> list[Tensor]:
        """From each encoder's states, slots and mask: keys [B, D + E + 1 + S, L or N]; then values [B, L + N, D]."""
        width = attention.width
        keys, values = [], []
        for i, (states, slots, mask) in enumerate(sources):
            own, scale = slice(i * width, (i + 1) * width), (2 if i == 0 else 1) * width**-0.5
            bias = states @ attention.queries.bias[own, None] * scale
            key = torch.cat([states @ attention.queries.weight[own] * scale, slots, mask + bias], -1)
            keys.append(key.transpose(1, 2))
            values.append(states @ attention.merge.weight[:, width:][:, own].T)
        return [*keys, torch.cat(values, 1)]

    def forward(
        self,
        tokens: Tensor,
        nodes: Tensor,
        edges: Tensor,
        sentence_of: Tensor,
        slot_of: Tensor,
        copies: Tensor,
        column_of: Tensor,
        columns: Tensor,
        scores: Tensor,
    ) -> tuple[Tensor, ...]:
        model, slots = self.model, self.model.sizes.slots + 1
        plan, graph, first = model.encode(tokens, nodes, edges)
        sources = [(plan, one_hot(slot_of, slots), (1 - one_hot(sentence_of, SENTENCES)) * MASKED)]
        if model.design.graph:
            absent = 1 - present(nodes[:, :, :1])
            sources.append((graph, absent * torch.zeros(slots), absent * torch.full([SENTENCES], MASKED)))
        return (
            torch.cat([first, first * 0, first, first * 0], -1).unsqueeze(1) + scores.unsqueeze(-1) * 0,
            (1 - present(copies)).unsqueeze(1) * MASKED,
            (column_of.unsqueeze(-1) == columns).float(),
            *(part for name in ATTENTIONS for part in self.fold(getattr(model, name), sources)),
        )


class Reading(NamedTuple):
    """What the beams read in a step."""

    previous: Value  # [B, K]
    pending: Value  # [B, K, E + 1]: the slots that the sentence owes, and whether it owes none
    sentence: Value  # [B, K, S], one-hot
    candidates: Value  # [B, K, C]: output ids, or the number of outputs for a word that is none of them


def gates_in_order(weights: Tensor) -> Tensor:
    """The three gates, then the content, so that one sigmoid serves."""
    write, keep, content, show = weights.chunk(4)
    return torch.cat([write, keep, show, content])


class Network:
    """One step of the decoder."""

    def __init__(self, graph: Graph, model: DualEnc, eight_bits: bool) -> None:
        self.graph, self.model, self.eight_bits = graph, model, eight_bits
        query = model.width + model.sizes.slots + 1 + SENTENCES
        axes: dict[str, tuple[str | int, ...]] = {
            "Mask": (1, "tokens"),
            "Columns": ("tokens", "columns"),
            "PlanKeys": (query, "tokens"),
            "GraphKeys": (query, "nodes"),
            "Values": ("sources", model.width),
        }
        self.memory = {
            name: graph.input(name, FLOAT, "batch", *shape)
            for name in Encoder(model).outputs
            for ending, shape in axes.items()
            if name.endswith(ending)
        }
        self.lower, self.upper = (
            {name: gates_in_order(weights) for name, weights in lstm.named_parameters()}
            for lstm in (model.lower, model.upper)
        )
        # The lower LSTM's input is a word and the pending slots, so its product is a look-up and a thin matrix.
        inputs = self.lower["weight_ih_l0"].T
        bias = model.progress.bias @ inputs + self.lower["bias_ih_l0"] + self.lower["bias_hh_l0"]
        self.by_word = graph.constant(model.embedding.weight) * (model.width**0.5 / 2) @ inputs + bias
        self.by_pending = model.progress.weight.T @ inputs

    def linear(self, inputs: Value, weights: Tensor, bias: Tensor | None = None, bound: float = 1) -> Value:
        """No input exceeds `bound`. A fixed scale, unlike a measured one, is the same in any batch."""
        if not self.eight_bits:
            return inputs @ weights.T if bias is None else inputs @ weights.T + bias
        codes, scales = quantised(weights)
        return product(inputs, bound / LARGEST, codes.T, scales, *([] if bias is None else [bias]))

    def lstm(self, gates: Value, cell: Value) -> tuple[Value, Value]:
        width = self.model.width
        gates, content = gates.split(3 * width, width)
        write, keep, show = gates.op("Sigmoid").split(width, width, width)
        cell = keep * cell + write * content.op("Tanh")
        return show * cell.op("Tanh"), cell

    def attend(self, name: str, state: Value, reading: Reading, bound: float) -> tuple[Value, Value]:
        """The merged state, and the scores of the plan's tokens."""
        attention: DualAttention = getattr(self.model, name)
        to_pending = state @ attention.queries.weight[-1:].T + attention.queries.bias[-1:]
        query = concat(state, to_pending * reading.pending, reading.sentence)
        scores = query @ self.memory[f"{name}PlanKeys"]
        weights = scores.op("Softmax")
        if self.model.design.graph:
            weights = concat(weights, (query @ self.memory[f"{name}GraphKeys"]).op("Softmax"))
        own = self.linear(state, attention.merge.weight[:, : attention.width], attention.merge.bias, bound)
        return (own + weights @ self.memory[f"{name}Values"]).op("Tanh"), scores

    def step(self, reading: Reading, state: Value) -> tuple[Value, Value]:
        """The candidates' probabilities [B, K, C], and the next state [B, K, 4D]."""
        model = self.model
        lower, lower_cell, upper, upper_cell = state.split(*[model.width] * 4)
        gates = self.by_word[reading.previous] + reading.pending @ self.by_pending
        lower, lower_cell = self.lstm(gates + self.linear(lower, self.lower["weight_hh_l0"]), lower_cell)
        merged, _ = self.attend("between", lower, reading, 1)
        weights = torch.cat([self.upper["weight_ih_l0"], self.upper["weight_hh_l0"]], 1)
        gates = self.linear(concat(merged, upper), weights, self.upper["bias_ih_l0"] + self.upper["bias_hh_l0"])
        upper, upper_cell = self.lstm(gates, upper_cell)
        merged, scores = self.attend("after", upper + merged + lower, reading, 3)

        # One more output, which has no probability, stands for the words that can only be copied.
        outputs = nn.functional.pad(model.embedding.weight[: model.sizes.output], (0, 0, 0, 1))
        words = self.linear(merged, outputs, nn.functional.pad(model.output_bias, (0, 1), value=MASKED)).op("Softmax")
        probabilities = words.op("GatherElements", reading.candidates, axis=2)
        if model.design.copy:
            gate = (merged @ model.copy_gate.weight.T + model.copy_gate.bias).op("Sigmoid")
            copied = (scores + self.memory["copyMask"]).op("Softmax") @ self.memory["copyColumns"]
            probabilities = probabilities + (copied - probabilities) * gate
        return probabilities, concat(lower, lower_cell, upper, upper_cell)
