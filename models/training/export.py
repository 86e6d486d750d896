"""The trained models as ONNX graphs, with PyTorch's outputs on fixed inputs for the tests to hold them to."""

import copy
import json
import warnings
from pathlib import Path

import onnx
import torch
from torch import Tensor, nn

from data import Batch, Example, generator_batch, planner_batch, read_examples
from dualenc import DualEnc
from export_network import ATTENTIONS, Encoder
from export_search import export_search, export_transfers
from onnx_graph import save_halved
from planner import Planner

SAMPLED_OUTPUTS = 200  # of each tensor
GPU_STEPS = 12  # in one call, which has a fixed cost


# The axes that vary, by tensor.
AXES: dict[str, list[str]] = {
    "tokens": ["batch", "tokens"],
    "nodes": ["batch", "nodes", "words"],
    "edges": ["batch", "", "nodes", "nodes"],
    "flags": ["batch", "nodes"],
    "predicates": ["batch", "nodes"],
    "choices": ["batch", "nodes"],
    "breaks": ["batch", "nodes"],
    **{name: ["batch", "tokens"] for name in ("sentenceOf", "slotOf", "copies", "columnOf")},
    "columns": ["columns"],
    "scores": ["batch", "beams"],
    "lstm": ["batch", "beams"],
    "copyMask": ["batch", "", "tokens"],
    "copyColumns": ["batch", "tokens", "columns"],
    **{f"{name}PlanKeys": ["batch", "", "tokens"] for name in ATTENTIONS},
    **{f"{name}GraphKeys": ["batch", "", "nodes"] for name in ATTENTIONS},
    **{f"{name}Values": ["batch", "sources"] for name in ATTENTIONS},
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


def target_scores(model: DualEnc, probe: Example) -> list[float]:
    """Each target's log-probability by the path that training takes, so that the test covers all rearranging."""
    batch = generator_batch([probe], model.sizes)
    words, copy_scores, gate = (tensor[0] for tensor in model(batch))
    written, copied = words.softmax(-1) * (1 - gate.sigmoid()), copy_scores.softmax(-1) * gate.sigmoid()
    return [
        round(float((written[i, target : target + 1].sum() + copied[i, batch["copies"][0] == target].sum()).log()), 6)
        for i, target in enumerate(probe["target"])
    ]


@torch.no_grad()
def export_generator(model: DualEnc, examples: Path, out: Path) -> None:
    """PlanEnc's files go beside DualEnc's, with "planenc-" before their names."""
    prefix = "" if model.design.graph else "planenc-"
    model = copy.deepcopy(model).half().float().eval()  # The files hold 16 bits of each weight.
    probes = read_examples(examples / "generator-probe.jsonl")
    inputs = pick(generator_batch(probes, model.sizes), "tokens", "nodes", "edges", "sentenceOf", "slotOf", "copies")
    inputs |= {"columnOf": inputs["copies"], "columns": torch.arange(64), "scores": torch.zeros(len(probes), 5)}
    encoder, path = Encoder(model), out / f"{prefix}encoder.onnx"
    save_graph(encoder, inputs, encoder.outputs, path)
    save_halved(onnx.load(path), path)
    export_search(model, out / f"{prefix}decoder.onnx", steps=1, eight_bits=True)
    export_search(model, out / f"{prefix}decoder-gpu.onnx", steps=GPU_STEPS, eight_bits=False)
    export_transfers(out)
    expected = [{"input": probe, "scores": target_scores(model, probe)} for probe in probes]
    (out / f"{prefix}generator.expected.json").write_text(json.dumps(expected).replace("-Infinity", "null"))
