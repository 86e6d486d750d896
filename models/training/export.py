"""The trained models as three ONNX graphs, with PyTorch's outputs on fixed inputs for the tests to hold them to."""

import json
import warnings
from pathlib import Path

import torch
from torch import Tensor, nn

from data import Batch, generator_batch, planner_batch, read_examples
from dualenc import DualEnc
from planner import Planner

SAMPLED_OUTPUTS = 200  # of each tensor


class Encoder(nn.Module):
    def __init__(self, model: DualEnc) -> None:
        super().__init__()
        self.model = model

    def forward(self, tokens: Tensor, nodes: Tensor, edges: Tensor) -> tuple[Tensor, Tensor, Tensor]:
        plan, graph, first = self.model.encode(tokens, nodes, edges)
        return plan, graph, torch.cat([first, first * 0, first, first * 0], -1)


def lstm_step(lstm: nn.LSTM, inputs: Tensor, hidden: Tensor, cell: Tensor) -> tuple[Tensor, Tensor]:
    """As plain matrix products, which every execution provider has."""
    weights = dict(lstm.named_parameters())
    gates = nn.functional.linear(inputs, weights["weight_ih_l0"], weights["bias_ih_l0"])
    gates = gates + nn.functional.linear(hidden, weights["weight_hh_l0"], weights["bias_hh_l0"])
    write, keep, content, show = torch.split(gates, lstm.hidden_size, -1)
    cell = keep.sigmoid() * cell + write.sigmoid() * content.tanh()
    return show.sigmoid() * cell.tanh(), cell


class DecoderStep(nn.Module):
    """One step for K beams of B passages. The beams take the place of the steps that training runs at once."""

    def __init__(self, model: DualEnc) -> None:
        super().__init__()
        self.model = model

    def forward(
        self,
        previous: Tensor,
        sentence: Tensor,
        pending: Tensor,
        state: Tensor,
        plan: Tensor,
        graph: Tensor,
        nodes: Tensor,
        sentence_of: Tensor,
        slot_of: Tensor,
        copies: Tensor,
    ) -> tuple[Tensor, Tensor, Tensor]:
        """The probabilities of writing each word [B, K, V] and of copying each token [B, K, L]; the next state."""
        model = self.model
        memory = model.memory(plan, graph, nodes, sentence_of, slot_of)
        inputs, view = model.read(previous, sentence, pending, memory)
        lower, lower_cell, upper, upper_cell = torch.split(state, model.width, -1)
        lower, lower_cell = lstm_step(model.lower, inputs, lower, lower_cell)
        merged, _ = model.between(lower, memory, view)
        upper, upper_cell = lstm_step(model.upper, merged, upper, upper_cell)
        words, copied = probabilities(*model.write(upper + merged + lower, memory, view, copies))
        return words, copied, torch.cat([lower, lower_cell, upper, upper_cell], -1)


def probabilities(words: Tensor, copy_scores: Tensor, gate: Tensor) -> tuple[Tensor, Tensor]:
    return words.softmax(-1) * (1 - gate.sigmoid()), copy_scores.softmax(-1) * gate.sigmoid()


# The axes that vary, by tensor.
AXES: dict[str, list[str]] = {
    "tokens": ["batch", "tokens"],
    "nodes": ["batch", "nodes", "words"],
    "edges": ["batch", "", "nodes", "nodes"],
    "flags": ["batch", "nodes"],
    "predicates": ["batch", "nodes"],
    "choices": ["batch", "nodes"],
    "breaks": ["batch", "nodes"],
    "plan": ["batch", "tokens"],
    "graph": ["batch", "nodes"],
    "first": ["batch"],
    **{name: ["batch", "beams"] for name in ("previous", "sentence", "pending", "state", "words", "next")},
    **{name: ["batch", "tokens"] for name in ("sentenceOf", "slotOf", "copies")},
    "copied": ["batch", "beams", "tokens"],
}


def save_graph(module: nn.Module, inputs: Batch, outputs: list[str], path: Path) -> None:
    # WebGPU has no 64-bit integers.
    arguments = tuple(tensor if tensor.is_floating_point() else tensor.int() for tensor in inputs.values())
    axes = {name: {i: axis for i, axis in enumerate(AXES[name]) if axis} for name in [*inputs, *outputs]}
    with warnings.catch_warnings():
        warnings.simplefilter("ignore")
        torch.onnx.export(
            module.eval(),
            arguments,
            path,
            input_names=list(inputs),
            output_names=outputs,
            dynamic_axes=axes,
            opset_version=17,
            dynamo=False,
        )


def pick(batch: Batch, *names: str) -> Batch:
    return {name: batch[name] for name in names}


def largest(tensor: Tensor) -> list[tuple[int, float]]:
    """The places and values of a tensor's largest numbers."""
    top = tensor.flatten().topk(min(SAMPLED_OUTPUTS, tensor.numel()))
    return [(int(place), round(float(value), 6)) for place, value in zip(top.indices, top.values, strict=True)]


@torch.no_grad()
def export_planner(model: Planner, examples: Path, out: Path) -> None:
    probes = read_examples(examples / "planner-probe.jsonl")
    inputs = pick(planner_batch(probes, model.sizes), "nodes", "edges", "flags", "predicates")
    save_graph(model, inputs, ["choices", "breaks"], out / "planner.onnx")
    expected = []
    for probe in probes:
        choices, breaks = model(*pick(planner_batch([probe], model.sizes), *inputs).values())
        facts = len(probe["breaks"])
        expected.append(
            {"input": probe, "choices": largest(choices[:, :facts].exp()), "breaks": largest(breaks[:, :facts])}
        )
    (out / "planner.expected.json").write_text(json.dumps(expected))


@torch.no_grad()
def export_generator(model: DualEnc, examples: Path, out: Path) -> None:
    """PlanEnc's files go beside DualEnc's, with "planenc-" before their names."""
    prefix = "" if model.design.graph else "planenc-"
    probes = read_examples(examples / "generator-probe.jsonl")
    batch = generator_batch(probes, model.sizes)
    inputs = pick(batch, "tokens", "nodes", "edges")
    save_graph(Encoder(model), inputs, ["plan", "graph", "first"], out / f"{prefix}encoder.onnx")
    plan, graph, first = Encoder(model)(*inputs.values())
    inputs = {
        **{name: batch[name][:, :2] for name in ("previous", "sentence", "pending")},
        **{"state": first.unsqueeze(1).repeat(1, 2, 1), "plan": plan, "graph": graph},
        **pick(batch, "nodes", "sentenceOf", "slotOf", "copies"),
    }
    save_graph(DecoderStep(model), inputs, ["words", "copied", "next"], out / f"{prefix}decoder.onnx")
    expected = []
    for probe in probes:
        # From the path that training takes, so that the test covers the rewriting into steps too.
        words, copied = probabilities(*model(generator_batch([probe], model.sizes)))
        expected.append({"input": probe, "words": largest(words), "copied": largest(copied)})
    (out / f"{prefix}generator.expected.json").write_text(json.dumps(expected))
